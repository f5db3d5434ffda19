//! What a page says. Text, CSV and the page layout all print these same words.

use anyhow::{Context, Result};

use super::{Content, Hint, Side};
use crate::id::PuzzleId;
use crate::scramble::{Scramble, Sheet};
use crate::search::{Answer, Direction, Puzzle, Show};
use crate::words::text::{count, one_line};
use crate::words::{Letter, word_lengths};

pub struct Wording<'a> {
    pub side: Side,
    pub title: String,
    pub instructions: String,
    pub body: Body<'a>,
    pub list: Vec<Item>,
    pub closing: Option<Closing>,
    pub footer: String,
}

pub enum Body<'a> {
    Grid(&'a Puzzle),
    Scrambles(Vec<ScrambleRow<'a>>),
}

/// One entry of the list of words, clues or answers.
pub struct Item {
    pub number: Option<usize>,
    pub text: String,
    /// Where the answer is, for keys that cannot draw it.
    pub place: Option<String>,
}

pub enum Closing {
    /// A label, and a blank for each letter of each word.
    Blanks(&'static str, Vec<usize>),
    Text(String),
}

pub struct ScrambleRow<'a> {
    pub letters: &'a [Letter],
    pub answer: ScrambleAnswer,
    pub clue: Option<&'a str>,
}

pub enum ScrambleAnswer {
    Blanks { word_lengths: Vec<usize>, first_letter: Option<Letter> },
    Given(String),
}

fn heading(title: &str, side: Side) -> String {
    match side {
        Side::Puzzle => title.to_owned(),
        Side::Key if title.is_empty() => "Answers".to_owned(),
        Side::Key => format!("{title}: answers"),
    }
}

fn footer(number: u64, id: PuzzleId, seed: &str) -> String {
    format!("Puzzle {number}, ID {id}, seed {}", one_line(seed))
}

pub fn search(puzzle: &Puzzle, side: Side, show: Show) -> Result<Wording<'_>> {
    puzzle.check_can_show(show)?;
    let origin = puzzle.origin();
    let item = |(number, Answer { word, line, secret }): (usize, Answer)| {
        let number = (show == Show::Clues && !secret).then_some(number);
        let text = match (side, show, secret) {
            (Side::Key, _, true) => format!("{} (secret)", word.text),
            (Side::Key, ..) | (_, Show::Words, false) => word.text.clone(),
            (_, Show::Clues, false) => {
                let lengths: Vec<_> =
                    word_lengths(&word.text, origin.language).iter().map(usize::to_string).collect();
                format!("{} ({})", word.clue.as_deref()?, lengths.join(", "))
            }
            _ => return None,
        };
        Some(Item { number, text, place: (side == Side::Key).then(|| line.to_string()) })
    };
    let closing = puzzle.message().map(|message| match side {
        Side::Puzzle => Closing::Blanks("Message:", word_lengths(&message.text, origin.language)),
        Side::Key => Closing::Text(format!("Message: {}", message.text)),
    });
    Ok(Wording {
        side,
        title: heading(&origin.title, side),
        instructions: if side == Side::Puzzle { search_instructions(puzzle, show) } else { String::new() },
        body: Body::Grid(puzzle),
        list: (1..).zip(puzzle.sorted_answers(show)).filter_map(item).collect(),
        closing,
        footer: footer(origin.number, puzzle.id(), &origin.seed),
    })
}

fn search_instructions(puzzle: &Puzzle, show: Show) -> String {
    let noun = if puzzle.is_number_search() { "number" } else { "word" };
    let listed = count(puzzle.answers().count() - puzzle.secret_count(), noun);
    let mut sentences = vec![match show {
        Show::Words => format!("Find the {listed} below."),
        Show::Clues => format!("Solve the clues to find {listed}."),
        Show::Count => format!("Find {listed} hidden in the grid."),
    }];
    sentences.push(format!("Look {}.", Direction::describe(&puzzle.origin().directions)));
    if puzzle.secret_count() > 0 {
        sentences.push(format!(
            "Then look for {} not on the list.",
            count(puzzle.secret_count(), &format!("secret {noun}"))
        ));
    }
    if puzzle.message().is_some() {
        sentences.push(match puzzle.origin().difficulty.shuffles_message() {
            true => "Unscramble the leftover letters to spell a message.".into(),
            false => "The leftover letters, read row by row, spell a message.".into(),
        });
    }
    sentences.join(" ")
}

pub fn scramble(sheet: &Sheet, side: Side, content: Content) -> Result<Wording<'_>> {
    let mut rows = Vec::new();
    for Scramble { word, letters, also } in &sheet.scrambles {
        let no_clue = || {
            format!("\"{}\" has no clue; give the list a clue column, or choose another --hint", word.text)
        };
        let clue =
            (content.hint == Hint::Clue).then(|| word.clue.as_deref().with_context(no_clue)).transpose()?;
        let answer = match side {
            Side::Puzzle => ScrambleAnswer::Blanks {
                word_lengths: word_lengths(&word.text, sheet.language),
                first_letter: word.letters.first().copied().filter(|_| content.hint == Hint::FirstLetter),
            },
            Side::Key if also.is_empty() => ScrambleAnswer::Given(word.text.clone()),
            Side::Key => ScrambleAnswer::Given(format!(
                "{} (or {})",
                word.text,
                sheet.language.lowercase(&also.join(", "))
            )),
        };
        rows.push(ScrambleRow { letters, answer, clue: clue.filter(|_| side == Side::Puzzle) });
    }
    let mut bank: Vec<_> = sheet
        .scrambles
        .iter()
        .map(|it| &it.word)
        .filter(|_| content.word_bank && side == Side::Puzzle)
        .collect();
    bank.sort_by_cached_key(|word| sheet.language.sort_key(&word.letters));
    let instructions = match (side, bank.is_empty()) {
        (Side::Key, _) => "",
        (Side::Puzzle, true) => "Unscramble each set of letters to make a word.",
        (Side::Puzzle, false) => "Unscramble each set of letters to make a word from the list below.",
    };
    Ok(Wording {
        side,
        title: heading(&sheet.title, side),
        instructions: instructions.into(),
        body: Body::Scrambles(rows),
        list: bank
            .into_iter()
            .map(|word| Item { number: None, text: word.text.clone(), place: None })
            .collect(),
        closing: None,
        footer: footer(sheet.number, sheet.id, &sheet.seed),
    })
}

impl Item {
    /// The number and the text.
    pub fn label(&self) -> String {
        self.number.map_or_else(|| self.text.clone(), |number| format!("{number}. {}", self.text))
    }
}

/// `_ _ _   _ _`, for formats that cannot draw lines.
pub fn typed_blanks(word_lengths: &[usize]) -> Vec<String> {
    word_lengths.iter().map(|&length| vec!["_"; length].join(" ")).collect()
}

impl ScrambleRow<'_> {
    pub fn spaced_letters(&self) -> String {
        Vec::from_iter(self.letters.iter().map(ToString::to_string)).join(" ")
    }
}

impl ScrambleAnswer {
    pub fn typed(&self) -> String {
        match self {
            Self::Given(answer) => answer.clone(),
            Self::Blanks { word_lengths, first_letter } => {
                let blanks = typed_blanks(word_lengths).join("   ");
                first_letter
                    .map_or_else(|| blanks.clone(), |letter| blanks.replacen('_', &letter.to_string(), 1))
            }
        }
    }
}
