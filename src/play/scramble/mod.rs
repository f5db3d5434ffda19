//! The scramble at a prompt.

mod command;
pub mod drill;
pub mod json;
mod prompt;
mod sounds;

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use command::{COMMANDS, Command, WILL_PAUSE};
use sounds::play_sound;

use super::console::styles::{BAD, FAINT, GOOD, NOTE, STRONG};
use super::console::{Input, Prompt, is_quit};
use super::sound::Sound;
use super::{Console, Speaker};
use crate::diagnostic::Result;
use crate::referee::Referee;
use crate::scramble::Level;
use crate::scramble::game::{Event, Failure, GameEnd, Move, ScrambleGame, View};
use crate::words::spell;
use crate::words::text::{count, join_with_and};

/// Plays to the end. `notices` are shown between words.
pub fn play(
    referee: &mut dyn Referee<ScrambleGame>,
    console: &mut Console,
    speaker: &Speaker,
    notices: &Receiver<String>,
) -> Result<()> {
    console.tell(format!("Make a word before time runs out. Commands: {}", COMMANDS.join(" ")))?;
    console.tell(level_heading(console, referee.turn().view.level))?;
    let mut announced = Vec::new();
    let mut wants_pause = false;
    while referee.turn().standing.is_none() {
        let view = &referee.turn().view;
        if view.letters.is_empty() {
            for notice in notices.try_iter() {
                console.tell(notice)?;
            }
            announced.clear();
            let is_quitting = std::mem::take(&mut wants_pause) && !pause(console)?;
            referee.submit(if is_quitting { Move::Quit } else { Move::Next })?;
        } else {
            let deadline = Instant::now() + Duration::from_millis(view.milliseconds_left);
            if announced != view.letters || console.is_plain() {
                announced.clone_from(&view.letters);
                console.tell(announcement(console, view))?;
            }
            let action = read_move(console, speaker, view, deadline, &mut wants_pause)?;
            referee.submit(action)?;
        }
        for event in &referee.turn().events {
            console.tell(narrate(console, event, &referee.turn().view))?;
        }
        play_sound(&referee.turn().events, speaker);
    }
    Ok(())
}

/// Whether these events end the game at the player's wish.
pub fn has_quit(events: &[Event]) -> bool {
    events.contains(&Event::Ended { how: GameEnd::Quit })
}

/// Waits between two words, when no clock runs. Tells whether the player goes on.
fn pause(console: &mut Console) -> Result<bool> {
    console.tell("\nPaused. Enter deals the next word, and /quit ends the game.")?;
    let Input::Line(line) = console.ask(&Prompt::default())? else { return Ok(false) };
    Ok(!is_quit(&line))
}

fn read_move(
    console: &mut Console,
    speaker: &Speaker,
    view: &View,
    deadline: Instant,
    wants_pause: &mut bool,
) -> Result<Move> {
    loop {
        let line = match ask(console, speaker, view, deadline)? {
            Input::Line(line) => line,
            Input::TimeUp => return Ok(Move::TimeUp),
            Input::Quit | Input::Suspend => return Ok(Move::Quit),
        };
        match Command::parse(&line, view) {
            Command::Nothing => {}
            Command::Move(action) => return Ok(action),
            Command::Pause => {
                *wants_pause = true;
                console.tell(WILL_PAUSE)?;
            }
            Command::Tell(text) => console.tell(text)?,
        }
    }
}

fn ask(console: &mut Console, speaker: &Speaker, view: &View, deadline: Instant) -> Result<Input> {
    let completions = COMMANDS.map(String::from).to_vec();
    let prompt = Prompt { completions, ..prompt::countdown(console, view, deadline) };
    let until_warning = deadline.saturating_duration_since(Instant::now()).checked_sub(prompt::warning(view));
    let _alarm = until_warning.map(|delay| speaker.set_alarm(delay, Sound::TimeRunningOut));
    console.ask(&prompt)
}

fn level_heading(console: &Console, level: Level) -> String {
    let rules = format!(
        "{} letters. Get {} in a row to {}.",
        level.letters(),
        level.run(),
        if level.next().is_some() { "go on" } else { "win" }
    );
    format!("\n{} {rules}", console.paint(STRONG, format!("Level {level}:")))
}

fn announcement(console: &Console, view: &View) -> String {
    let View { level, score, right_run, failed_run, .. } = view;
    let run = if *failed_run > 0 { format!("failed {failed_run}") } else { format!("right {right_run}") };
    let status = format!(
        "Level {level}, score {score}, {run} of {}, {}s left.",
        level.run(),
        view.milliseconds_left.div_ceil(1000)
    );
    let lengths: Vec<String> = view.lengths.iter().map(ToString::to_string).collect();
    let phrase = if lengths.len() > 1 {
        format!(" Words of {} letters.", join_with_and(&lengths))
    } else {
        String::new()
    };
    format!(
        "\n{}{phrase} Unscramble: {}",
        console.paint(FAINT, status),
        console.paint(STRONG, spell(&view.letters))
    )
}

fn narrate(console: &Console, event: &Event, view: &View) -> String {
    let offer = if view.can_take_letter { " /letter gives a letter." } else { "" };
    match event {
        Event::Right { answer, misplaced, seconds_left, points } => {
            let sum = format!(
                "{misplaced} letters moved x {seconds_left}s left = {}",
                count(*points as usize, "point")
            );
            format!("{} {answer}: {sum}.", console.paint(GOOD, "Right!"))
        }
        Event::Failed { why, answer, also } => {
            let why = match why {
                Failure::Wrong => "Wrong.",
                Failure::Skipped => "Skipped.",
                Failure::TimeUp => "Time is up.",
                Failure::Quit => "Stopped.",
            };
            let others = if also.is_empty() { String::new() } else { format!(" (or {})", also.join(", ")) };
            format!("{} It was {answer}{others}.", console.paint(BAD, why))
        }
        Event::Typo => format!("Those are not the letters; use each of {} once.", spell(&view.letters)),
        Event::NotAccepted => "That word is not used in this game; find another.".into(),
        Event::Hint { text, is_only } => {
            let only =
                if *is_only { format!("\nThat is its only definition.{offer}") } else { String::new() };
            format!("{} {text}{only}", console.paint(NOTE, "Hint:"))
        }
        Event::NoDefinition => format!("This word has no definition.{offer}"),
        Event::Letter { .. } => {
            let start: Vec<_> = view.known.iter().flatten().copied().collect();
            let cost = if start.len() == 1 { " This word now adds no points to your rank." } else { "" };
            format!("{} It starts with {}.{cost}", console.paint(NOTE, "Letter:"), spell(&start))
        }
        Event::NoMoreLetters => "No more than half of a word's letters are given.".into(),
        Event::TimeGained { seconds } => format!("Bonus: you now have {seconds} seconds a word."),
        Event::TimeLost { seconds } => format!("Penalty: you now have {seconds} seconds a word."),
        Event::LevelReached { level } => level_heading(console, *level),
        Event::Ended { how } => {
            let how = match how {
                GameEnd::Won => console.paint(GOOD, "You win!"),
                GameEnd::Lost => {
                    console.paint(BAD, format!("Game over: {} failed in a row.", view.failed_run))
                }
                GameEnd::Quit => "Game ended.".into(),
            };
            format!("\n{how} Final score: {}, at level {}.", count(view.score as usize, "point"), view.level)
        }
    }
}
