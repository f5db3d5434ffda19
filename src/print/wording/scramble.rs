//! What a scramble sheet says.

use super::{Body, Item, ScrambleAnswer, ScrambleRow, Wording, WordingError, footer, in_list_case};
use crate::print::{Content, Hint, Phrases, Side, Style};
use crate::scramble::{Scramble, Sheet};
use crate::words::{Language, TextDirection, Word, word_lengths};

pub fn scramble<'a>(sheet: &'a Sheet, side: Side, content: &Content) -> Result<Wording<'a>, WordingError> {
    let content = &*content.for_language(sheet.language);
    let phrases = &content.phrases;
    let mut rows = Vec::new();
    for scramble in &sheet.scrambles {
        let word = &scramble.word;
        if content.hint == Hint::Clue && word.clue.is_none() {
            return Err(WordingError::NoClueForHint(word.text.clone()));
        }
        rows.push(match side {
            Side::Puzzle => solvers_row(scramble, sheet.language, content.hint),
            Side::Key => answer_row(scramble, sheet.language, phrases),
        });
    }
    let has_bank = content.word_bank && side == Side::Puzzle;
    let instructions = phrases.get(if has_bank { "unscramble-with-bank" } else { "unscramble" });
    let footer = footer(sheet.number, sheet.id, &sheet.seed, phrases);
    let words = || sheet.scrambles.iter().map(|it| (it.word.text.as_str(), it.word.letters.as_slice()));
    let wording = Wording {
        letter_direction: TextDirection::of_most(words().map(|(text, _)| text)),
        bank: if has_bank { word_bank(sheet, content.style) } else { Vec::new() },
        ..Wording::new(side, content, &sheet.title, instructions, Body::Scrambles(rows), footer)
    };
    Ok(wording.noting_spelling(words(), sheet.language))
}

fn solvers_row(scramble: &Scramble, language: Language, hint: Hint) -> ScrambleRow<'_> {
    let word = &scramble.word;
    let (first_letter, clue) = match hint {
        Hint::None => (None, None),
        Hint::FirstLetter => (word.letters.first().copied(), None),
        Hint::Clue => (None, word.clue.as_deref()),
    };
    let answer = ScrambleAnswer::Blanks { word_lengths: word_lengths(&word.text, language), first_letter };
    ScrambleRow { letters: &scramble.letters, answer, clue }
}

fn answer_row<'a>(scramble: &'a Scramble, language: Language, phrases: &Phrases) -> ScrambleRow<'a> {
    let word = &scramble.word.text;
    let answer = if scramble.also.is_empty() {
        word.clone()
    } else {
        let others = language.lowercase(&phrases.list(&scramble.also));
        phrases.with("scramble-answers", &[("word", word.into()), ("others", (&others).into())])
    };
    ScrambleRow { letters: &scramble.letters, answer: ScrambleAnswer::Given(answer), clue: None }
}

/// The answers in alphabetical order, since the order of the rows would give them away.
fn word_bank(sheet: &Sheet, style: Style) -> Vec<Item> {
    let mut words: Vec<&Word> = sheet.scrambles.iter().map(|scramble| &scramble.word).collect();
    words.sort_by_cached_key(|word| sheet.language.sort_key(&word.letters));
    words.into_iter().map(|word| Item::new(in_list_case(word, style))).collect()
}
