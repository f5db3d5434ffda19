//! What follows a game: a recap, a result to share, and the choice of what to do next.

use std::cmp::Ordering;
use std::io;
use std::time::Duration;

use super::Console;
use super::console::styles::{FAINT, STRONG};
use super::console::{Input, Prompt};
use crate::diagnostic::Result;
use crate::game::{Score, clock};
use crate::scores::{Standing, Stats};
use crate::scramble::game::{self as scramble, Failure};
use crate::search::game as search;
use crate::wheel::game as wheel;
use crate::words::text::count;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    PlayAgain,
    Menu,
    /// The game was left unfinished. That is back to the menu, if the menu started it.
    Back,
    Quit,
}

/// What the player is told about a finished game.
pub struct Summary {
    pub recap: Vec<String>,
    /// None for a scramble in which no word was played.
    pub share: Option<String>,
    /// The score and the rank.
    pub result: String,
}

impl Summary {
    pub fn of_search(view: &search::View, standing: &Standing) -> Self {
        let mut recap = Vec::new();
        if let Score::Milliseconds(time) = standing.score()
            && view.recap.as_ref().is_some_and(|recap| !recap.gave_up)
        {
            recap.push(against_par(Duration::from_millis(time), Duration::from_millis(view.par_ms)));
        }
        let extras = view.winding.as_ref().map_or(0, |winding| winding.extra_words.len());
        let earned = extras / search::EXTRAS_FOR_A_HINT;
        let unused = view.winding.as_ref().map_or(0, |winding| winding.free_hints as usize);
        let hints = match (view.hints as usize, earned.saturating_sub(unused)) {
            (0, 0) => "no hints".into(),
            (paid, 0) => count(paid, "hint"),
            (0, free) => count(free, "free hint"),
            (paid, free) => format!("{}, {free} of them free", count(paid + free, "hint")),
        };
        let (found, words) = (view.found_count(), count(view.words.len(), "word"));
        let found = if found < view.words.len() { format!("{found} of {words}") } else { words };
        recap.push(format!("You found {found} with {hints}."));
        if extras > 0 {
            recap.push(format!("You also found {}.", count(extras, "extra word")));
        }
        recap.extend(longest_hunt(view));
        let share = view.recap.as_ref().map(|recap| recap.share.clone());
        Self { recap, share, result: format!("Your time: {}. {standing}", standing.score()) }
    }

    pub fn of_scramble(view: &scramble::View, standing: &Standing) -> Self {
        let result = standing.to_string();
        let Some(game) = &view.recap else { return Self { recap: Vec::new(), share: None, result } };
        let played = || game.words.iter().filter(|word| word.failure != Some(Failure::Quit));
        if played().next().is_none() {
            return Self { recap: Vec::new(), share: None, result };
        }
        let mut recap = vec![format!(
            "You solved {} of {}.",
            game.right_answers().count(),
            count(played().count(), "word")
        )];
        if let Some(best) = game.right_answers().max_by_key(|word| word.points) {
            recap.push(format!("Best word: {}, for {}.", best.answer, Score::Points(best.points)));
        }
        let missed: Vec<&str> =
            played().filter(|word| word.failure.is_some()).map(|word| word.answer.as_str()).collect();
        if !missed.is_empty() {
            recap.push(format!("Missed: {}.", missed.join(", ")));
        }
        if game.ranking_points < view.score {
            let points = Score::Points(game.ranking_points);
            let was_helped = game.right_answers().any(|word| word.letters_given > 0);
            let unhelped = if was_helped { ", and none that a letter helped" } else { "" };
            recap
                .push(format!("Boards count only as many words as each level asks for{unhelped}: {points}."));
        }
        Self { recap, share: Some(game.share.clone()), result }
    }

    pub fn of_wheel(view: &wheel::View, standing: &Standing) -> Self {
        let everyday = view.word_count.saturating_sub(view.remaining_count());
        let bonus = match view.found.iter().filter(|word| word.is_bonus).count() {
            0 => String::new(),
            bonus => format!(" and {}", count(bonus, "bonus word")),
        };
        let all = count(view.word_count, "everyday word");
        let found = match view.rating() {
            _ if everyday == view.word_count => format!("Every word! You found all {all}{bonus}."),
            Some(rating) => format!("{}! You found {everyday} of {all}{bonus}.", rating.name()),
            None => format!("You found {everyday} of {all}{bonus}."),
        };
        let missed = view.recap.iter().flat_map(|recap| &recap.missed).map(String::as_str);
        let (full, others): (Vec<_>, Vec<_>) = missed.partition(|word| word.len() == view.rim.len() + 1);
        let mut recap = vec![found];
        if !others.is_empty() {
            recap.push(format!("Missed: {}.", others.join(", ")));
        }
        if !full.is_empty() {
            recap.push(format!("Missed with every letter: {}.", full.join(", ").to_uppercase()));
        }
        let share = view.recap.as_ref().map(|recap| recap.share.clone());
        Self { recap, share, result: format!("Your score: {}. {standing}", standing.score()) }
    }

    /// Adds what the game did for the player's record, given that record from before it and after.
    pub fn with_record(mut self, before: &Stats, after: &Stats) -> Self {
        for best in &after.bests {
            let old =
                before.bests.iter().find(|old| (old.game, &old.category) == (best.game, &best.category));
            if let Some(old) = old.filter(|old| old.merit != best.merit) {
                self.recap
                    .push(format!("A new personal best ({})! The old one was {}.", best.category, old.merit));
            }
        }
        if after.streak > 1 {
            self.recap.push(format!("You have played {} days in a row.", after.streak));
        } else if after.streak > before.streak {
            self.recap.push("Play again tomorrow to start a streak.".into());
        }
        self
    }

    /// The result comes last, where a program that reads the game expects it.
    pub fn print(&self, console: &Console) -> io::Result<()> {
        for line in &self.recap {
            console.tell(line)?;
        }
        if let Some(share) = &self.share {
            console.say(format!("\n{}\n{share}\n", console.paint(FAINT, "To share:")))?;
        }
        console.tell(console.paint(STRONG, &self.result))
    }
}

fn against_par(time: Duration, par: Duration) -> String {
    let time = Duration::from_secs(time.as_secs());
    match time.cmp(&par) {
        Ordering::Less => format!("You beat par ({}) by {}!", clock(par), clock(par - time)),
        Ordering::Equal => format!("You matched par ({})!", clock(par)),
        Ordering::Greater => format!("Par was {}; you took {} more.", clock(par), clock(time - par)),
    }
}

/// The word that was found the longest after the one before it.
fn longest_hunt(view: &search::View) -> Option<String> {
    let mut finds: Vec<_> =
        view.words.iter().filter_map(|word| Some((word.found_ms?, word.text.as_ref()?))).collect();
    finds.sort();
    let mut previous = 0;
    let mut hunts = Vec::new();
    for (found_ms, text) in finds {
        hunts.push((Duration::from_millis(found_ms - previous), text));
        previous = found_ms;
    }
    let (time, text) = hunts.into_iter().max()?;
    if view.words.len() < 2 || time.as_secs() == 0 {
        return None;
    }
    Some(format!("Hardest to find: {text} ({}).", clock(time)))
}

/// Plain mode never waits here, since a program may be at the other end.
pub fn ask_next(console: &mut Console) -> Result<Next> {
    if console.is_plain() {
        return Ok(Next::Quit);
    }
    console.say("")?;
    loop {
        console.tell("Play again? Enter for yes, m for the menu, q to quit.")?;
        let Input::Line(line) = console.ask(&Prompt::default())? else { return Ok(Next::Quit) };
        match line.trim_start_matches('/').to_lowercase().as_str() {
            "" | "y" | "yes" | "p" => return Ok(Next::PlayAgain),
            "m" | "menu" => return Ok(Next::Menu),
            "q" | "quit" | "exit" | "n" | "no" => return Ok(Next::Quit),
            _ => {}
        }
    }
}
