//! The record of a scramble sheet.

use serde::Serialize;
use serde_json::{Value, json};

use super::message::{PageMessage, shuffles};
use super::{HtmlPart, PagePicture};
use crate::diagnostic::Result;
use crate::print::wording::{self, Item};
use crate::print::{Hint, PageSpec, Phrases, Side};
use crate::scramble::{Pattern, Riddle, Scramble, Sheet, ordinary};
use crate::web::PuzzleKind;
use crate::words::{Answers, Language, Word, spell};

#[derive(Serialize)]
struct SheetRecord {
    opening: Value,
    solved: Vec<Value>,
    message: Option<PageMessage>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pictures: Vec<PagePicture>,
}

pub fn sheet(sheet: &Sheet, side: Side, page: &PageSpec) -> Result<HtmlPart> {
    let wording = wording::scramble(sheet, side, page)?;
    let answers_to_blank = sheet.answers_to_blank();
    let words: Vec<Value> =
        (0..sheet.scrambles.len()).map(|row| unsolved(sheet, row, page.hint, &answers_to_blank)).collect();
    let bank: Vec<String> = wording.bank.iter().map(Item::label).collect();
    let riddle = sheet.riddle.as_ref();
    let opening = json!({
        "title": wording.title,
        "language": sheet.language,
        "words": words,
        "bank": bank,
        "riddle": riddle.and_then(Riddle::question),
    });
    let solved = |Scramble { word, also, .. }: &Scramble| json!({"text": word.text, "letters": word.letters, "also": also});
    let pictured = sheet.scrambles.iter().filter(|_| side == Side::Puzzle && page.shows_pictures());
    let pictures = pictured.filter_map(|it| PagePicture::of(&it.word, &answers_to_blank).transpose());
    let record = SheetRecord {
        pictures: pictures.collect::<Result<_>>()?,
        opening,
        solved: sheet.scrambles.iter().map(solved).collect(),
        message: riddle.map(|riddle| message(&riddle.answer, sheet, page)),
    };
    let notes = match side {
        Side::Puzzle => vec![wording.instructions.clone()],
        Side::Key => answers(sheet, &wording.phrases),
    };
    HtmlPart::new(PuzzleKind::SHEET, &sheet.title, sheet.number, &wording, notes, record)
}

/// A word as the player first sees it.
fn unsolved(sheet: &Sheet, row: usize, hint: Hint, to_blank: &Answers) -> Value {
    let Scramble { word, letters, .. } = &sheet.scrambles[row];
    let mut known = vec![None; word.length()];
    if hint == Hint::FirstLetter {
        known[0] = Some(word.letters[0]);
    }
    let circled: &[usize] = sheet.riddle.as_ref().map_or(&[], |riddle| &riddle.circled[row]);
    json!({
        "letters": ordinary(letters),
        "lengths": lengths(word, sheet.language),
        "known": known,
        "circled": circled,
        "clue": to_blank.clue_for(word).filter(|_| hint == Hint::Clue),
        "text": null,
        "was_hinted": false,
    })
}

fn message(answer: &Word, sheet: &Sheet, page: &PageSpec) -> PageMessage {
    PageMessage {
        text: answer.text.clone(),
        letters: answer.letters.clone(),
        lengths: lengths(answer, sheet.language),
        in_order: false,
        by_word: false,
        shuffles: shuffles(&answer.letters, &[answer.length()], sheet.id, sheet.language, &page.blocked),
    }
}

fn lengths(word: &Word, language: Language) -> Vec<usize> {
    Pattern::of(word.hidden_text(), word.length(), language)
        .words()
        .iter()
        .map(|letters| letters.len())
        .collect()
}

fn answers(sheet: &Sheet, phrases: &Phrases) -> Vec<String> {
    let answer = |scramble: &Scramble| format!("{}: {}", spell(&scramble.letters), scramble.word.text);
    let mut answers: Vec<String> = sheet.scrambles.iter().map(answer).collect();
    if let Some(riddle) = &sheet.riddle {
        answers.push(phrases.with("message-answer", &[("message", (&riddle.answer.text).into())]));
    }
    answers
}
