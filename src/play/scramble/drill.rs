//! The drill at a prompt.

use super::prompt;
use crate::diagnostic::Result;
use crate::play::console::styles::{BAD, FAINT, GOOD, NOTE, STRONG};
use crate::play::console::{Input, Prompt};
use crate::play::sound::Sound;
use crate::play::{Console, Speaker};
use crate::scores::Date;
use crate::scramble::drill::{Event, Grade, Move, Question, Remark, Session, Tally, WordProgress};
use crate::words::spell;
use crate::words::text::{count, join_with_and};
use crate::words::text_direction::isolated_if_needed;

const COMMANDS: [&str; 6] = ["/hint", "/letter", "/shuffle", "/skip", "/help", "/quit"];
const HELP: &str = "\
Type the word that has the meaning. There is no clock.
A wrong order is a miss, and the word comes back. Other letters are only a typo.
  /hint     another meaning, free
  /letter   the next letter; the word then comes back tomorrow
  /shuffle  mix the letters again
  /skip     see the answer, which counts as a miss
  /quit     stop; every answer so far is saved";

/// Plays until the session is over or the player quits. `record` saves each answer before the player hears of it.
pub fn play(
    session: &mut Session,
    theme: &str,
    console: &mut Console,
    speaker: &Speaker,
    mut record: impl FnMut(&str, Grade) -> Result<WordProgress>,
) -> Result<()> {
    let new = session.waiting().filter(|question| question.is_new).count();
    let heading = console.paint(STRONG, format!("Drill: {}.", isolated_if_needed(theme)));
    console.tell(format!("\n{heading} {} due, {new} new.", session.waiting().len() - new))?;
    console.tell(format!("Type each word. Commands: {}", COMMANDS.join(" ")))?;
    let mut is_announced = false;
    while let Some(question) = session.question() {
        if !is_announced || console.is_plain() {
            console.tell(announcement(console, question, session.waiting().len()))?;
        }
        let Some(action) = read_move(console, question)? else { break };
        let letters = letters(question);
        let Some(event) = session.apply(&action) else { break };
        is_announced = !matches!(event, Event::Graded { .. } | Event::Shuffled);
        let reply = match event {
            Event::Graded { question, grade, remark } => {
                let progress = record(&question.key, grade)?;
                speaker.play(if grade == Grade::Missed { Sound::Wrong } else { Sound::Right });
                let verdict = match (grade, action) {
                    (Grade::Missed, Move::Skip) => console.paint(BAD, "Skipped.") + " It is",
                    (Grade::Missed, _) => console.paint(BAD, "Wrong.") + " It is",
                    _ => console.paint(GOOD, "Right!"),
                };
                outcome(console, &verdict, &question, grade, remark, progress)
            }
            Event::Typo => format!("Those are not the letters; use each of {letters} once."),
            Event::OtherWord => "That fits too, but another word is wanted here. Try again.".into(),
            Event::Hint(text) => format!("{} {}", console.paint(NOTE, "Hint:"), isolated_if_needed(&text)),
            Event::NoOtherMeaning => {
                "There is no more to tell of its meaning. /letter gives a letter.".into()
            }
            Event::Letters(start) => {
                let label = console.paint(NOTE, "Letter:");
                format!("{label} It starts with {}.", isolated_if_needed(&spell(&start)))
            }
            Event::NoMoreLetters => "No more than half of a word's letters are given.".into(),
            Event::NoOtherOrder => "These letters have no other order to show.".into(),
            Event::Shuffled => continue,
        };
        console.tell(reply)?;
    }
    Ok(())
}

/// None if the player quits.
fn read_move(console: &mut Console, question: &Question) -> Result<Option<Move>> {
    loop {
        let completions = COMMANDS.map(String::from).to_vec();
        let prompt = Prompt { completions, ..prompt::untimed(console, &question.tiles()) };
        let Input::Line(line) = console.ask(&prompt)? else { return Ok(None) };
        return Ok(Some(match prompt::as_command(&line, &COMMANDS, question.letters()).as_str() {
            "" => continue,
            "/hint" | "?" => Move::Hint,
            "/letter" => Move::Letter,
            "/shuffle" => Move::Shuffle,
            "/skip" => Move::Skip,
            "/quit" | "/exit" | "/q" => return Ok(None),
            "/help" => {
                console.tell(HELP)?;
                continue;
            }
            other if other.starts_with('/') => {
                console.tell(format!("The commands are {}.", COMMANDS.join(" ")))?;
                continue;
            }
            _ => Move::Answer(line),
        }));
    }
}

fn letters(question: &Question) -> String {
    let words = Vec::from_iter(question.tiles().iter().map(|word| spell(word)));
    isolated_if_needed(&words.join(" ")).into_owned()
}

fn announcement(console: &Console, question: &Question, words_left: usize) -> String {
    let sort = match question {
        Question { misses: 1.., .. } => "again",
        Question { is_new: true, .. } => "new",
        _ => "due",
    };
    let status = console.paint(FAINT, format!("{words_left} to go, {sort}."));
    let meaning = match question.clue() {
        Some(clue) => format!("Meaning: {}", console.paint(STRONG, isolated_if_needed(clue))),
        None => "The list gives no meaning for this one.".into(),
    };
    let task = if question.tiles().is_empty() {
        let lengths = Vec::from_iter(question.lengths().iter().map(ToString::to_string));
        format!("Type it from memory: {} letters.", join_with_and(&lengths))
    } else if question.is_scrambled() {
        format!("Unscramble: {}", letters(question))
    } else {
        format!("It cannot be scrambled, so copy it: {}", letters(question))
    };
    format!("\n{status} {meaning}\n{task}")
}

/// The word as it is spelt, and its meaning.
fn explained(console: &Console, question: &Question) -> String {
    let answer = console.paint(STRONG, isolated_if_needed(&question.answer()));
    match question.meaning() {
        Some(meaning) => format!("{answer}: {}", isolated_if_needed(meaning)),
        None => answer,
    }
}

fn outcome(
    console: &Console,
    verdict: &str,
    question: &Question,
    grade: Grade,
    remark: Option<Remark>,
    progress: WordProgress,
) -> String {
    if grade == Grade::Missed {
        return format!("{verdict} {}", explained(console, question));
    }
    let remark = match remark {
        Some(Remark::Accents) => " Mind the accents.",
        Some(Remark::Article) => " Mind the article.",
        None => "",
    };
    let answer = console.paint(STRONG, isolated_if_needed(&question.answer()));
    let next = format!("(back {})", from_now(progress.due.into(), progress.last_asked.into()));
    format!("{verdict} {answer} {}{remark}", console.paint(FAINT, next))
}

fn from_now(day: Date, today: Date) -> String {
    match day.days_since(today) {
        1 => "tomorrow".into(),
        days => format!("in {days} days"),
    }
}

/// How many words are at each stage, and when there is more to do.
pub fn standing(theme: &str, tally: &Tally, today: Date) -> String {
    let Tally { new, learning, known, due, next_due } = *tally;
    let stages = format!("{}: {new} new, {learning} being learnt, {known} known.", isolated_if_needed(theme));
    match next_due {
        Some(_) if due > 0 => format!("{stages}\n{} due now.", count(due, "word")),
        Some(day) => {
            format!("{stages}\nNothing is due now. The next review is {}.", from_now(day.into(), today))
        }
        None => stages,
    }
}

/// How the session went, with the words to look at again.
pub fn recap(console: &Console, session: &Session) -> Vec<String> {
    let answered = session.answered();
    let graded = |wanted| answered.iter().filter(move |(_, grade)| *grade == wanted);
    let mut lines = Vec::new();
    if !answered.is_empty() {
        let (right, words) = (graded(Grade::Right).count(), count(answered.len(), "word"));
        lines.push(format!("You knew {right} of {words} at the first try."));
    }
    for (grade, heading) in [(Grade::Missed, "Missed:"), (Grade::Helped, "With a letter's help:")] {
        lines.extend(graded(grade).next().map(|_| heading.to_owned()));
        lines.extend(graded(grade).map(|(question, _)| format!("  {}", explained(console, question))));
    }
    lines
}
