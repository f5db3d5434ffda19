//! Puzzles to play in a browser. A file is the front end, followed by one record for each puzzle.
//!
//! The `Entry` type of `src/web/file/main.js` describes a record as the script reads it.

mod file;
mod message;
mod pictures;
mod search;
mod sheet;
mod wheel;

use std::collections::{BTreeMap, HashSet};

use base64::prelude::{BASE64_STANDARD, Engine};
pub use file::HtmlFile;
use html_escape::{encode_double_quoted_attribute, encode_text};
pub use pictures::PagePicture;
pub use search::search;
use serde::Serialize;
use serde_json::Value;
pub use sheet::sheet;
pub use wheel::wheel;

use super::wording::{Closing, Item, Wording, translated_title};
use super::{Phrases, Side};
use crate::diagnostic::Result;
use crate::id::PuzzleId;
use crate::web::{FrontEnd, PuzzleKind};

/// The letter W on a tile.
const ICON: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E\
    %3Crect width='16' height='16' rx='3' fill='%23ffd98a'/%3E\
    %3Cpath d='M3 4l2.5 8L8 6l2.5 6L13 4' fill='none' stroke='%2333260a' stroke-width='1.7'/%3E%3C/svg%3E";

/// One side of one puzzle.
pub struct HtmlPart {
    kind: PuzzleKind,
    /// The first part of a file gives it its title and its language.
    title: String,
    phrases: Phrases,
    book_title: Option<String>,
    record: String,
}

#[derive(Serialize)]
struct PageEntry<'a, G> {
    kind: &'static str,
    /// Names the puzzle's progress in the browser's storage.
    key: String,
    /// The puzzle's own, without the word that a key adds.
    title: String,
    number: u64,
    name: Option<&'a str>,
    notes: Vec<String>,
    is_key: bool,
    #[serde(flatten)]
    game: G,
}

impl HtmlPart {
    /// `notes` are what is said beside the game, or on a key its answers.
    fn new(
        kind: PuzzleKind,
        title: &str,
        number: u64,
        wording: &Wording,
        mut notes: Vec<String>,
        game: impl Serialize,
    ) -> Result<Self> {
        notes.splice(0..0, wording.typed_name());
        notes.extend([wording.note.clone(), wording.credit.clone()]);
        notes.retain(|note| !note.is_empty());
        // A puzzle that is listed in another way, or is for another pupil, is another game. A file that is made
        // again finds the progress of the old one, for as long as the game and its notes are written the same.
        let key = PuzzleId::of(serde_json::to_vec(&(&game, &notes))?).to_string();
        let game = compacted(serde_json::to_value(game)?);
        let name = wording.name_line.name();
        let title = translated_title(title, &wording.phrases);
        let record = PageEntry {
            kind: kind.name,
            key,
            title,
            number,
            name,
            notes,
            is_key: wording.side == Side::Key,
            game,
        };
        let record = embedded(r#"class="puzzle""#, &record)?;
        Ok(Self {
            kind,
            title: wording.title.clone(),
            phrases: wording.phrases.clone(),
            book_title: None,
            record,
        })
    }

    /// Makes the file a book, which opens at its contents under this title.
    pub fn set_book_title(&mut self, title: &str) {
        self.book_title = Some(title.to_owned());
    }

    /// What comes before the first record of a file.
    fn opening(&self, front_end: &FrontEnd) -> Result<String> {
        let mut text = opening(front_end, self.book_title.as_ref().unwrap_or(&self.title), &self.phrases)?;
        if let Some(title) = &self.book_title {
            text += &embedded(r#"id="book""#, title)?;
        }
        // The script removes this. A `noscript` would stay hidden where a frame's policy forbids only inline scripts.
        let advice = self.phrases.get("play-open-file");
        Ok(text + &format!("<p class=\"needs-script\">{}</p>\n", encode_text(&advice)))
    }
}

/// The lines of a key.
fn answers(wording: &Wording) -> Vec<String> {
    let mut answers: Vec<String> = wording.list.iter().map(Item::label).collect();
    if let Some(Closing::Text(message)) = &wording.closing {
        answers.push(message.clone());
    }
    answers
}

/// Leaves out what the script can supply, to keep the file small: what only play fills in, which is the same for
/// every word, and what a solved word repeats of the listed one.
fn compacted(mut game: Value) -> Value {
    const PROGRESS: [&str; 4] = ["found", "found_ms", "hinted_start", "hinted_direction"];
    for index in 0.. {
        let Some(Value::Object(word)) = game.pointer_mut(&format!("/opening/words/{index}")) else { break };
        word.retain(|field, _| !PROGRESS.contains(&field.as_str()));
        word.retain(|field, value| field != "secret" || *value == true);
        let listed = word.clone();
        if let Some(Value::Object(solved)) = game.pointer_mut(&format!("/solved/{index}")) {
            solved.retain(|field, value| {
                !["text", "answer"].contains(&field.as_str()) || listed.get(field) != Some(value)
            });
        }
    }
    game
}

/// A document up to the data that its script will read. HTML needs no closing tags.
pub fn opening(front_end: &FrontEnd, title: &str, phrases: &Phrases) -> Result<String> {
    let tag = phrases.tag();
    let language = encode_double_quoted_attribute(&tag);
    let direction = if phrases.direction().is_right_to_left() { "rtl" } else { "ltr" };
    let title = encode_text(if title.is_empty() { "wordyard" } else { title });
    let phrases = embedded(r#"id="phrases""#, &phrases_for(&front_end.script, phrases))?;
    Ok(format!(
        r#"<!doctype html>
<html lang="{language}" dir="{direction}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="{ICON}">
<style>{style}</style>
<script type="module">{script}</script>
<body>
{phrases}"#,
        policy = front_end.policy,
        style = front_end.style,
        script = front_end.script,
    ))
}

/// The phrases that a script names in quotes, and those of the directions, whose names it puts together.
fn phrases_for(script: &str, phrases: &Phrases) -> BTreeMap<&'static str, String> {
    let quoted: HashSet<&str> = script.split('"').collect();
    let mut texts = phrases.unfilled(|id| quoted.contains(id) || id.starts_with("direction-"));
    // The script cannot choose between the variants of a phrase, so it is given this one by another name.
    let first_letters = [("step", 1_usize.into()), ("count", "{count}".into())];
    texts.insert("message-padded-first", phrases.with("message-padded", &first_letters));
    texts
}

/// An element that holds data for the script. In Base64, no user's text can be taken for markup, and no
/// answer can be read at a glance.
pub fn embedded(attribute: &str, data: &impl Serialize) -> Result<String> {
    let encoded = BASE64_STANDARD.encode(serde_json::to_vec(data)?);
    Ok(format!("<script type=\"text/plain\" {attribute}>{encoded}</script>\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scripts_and_the_catalogue_name_the_same_phrases() {
        let scripts =
            FrontEnd::of_file(&crate::web::all_kinds()).script.clone() + &FrontEnd::of_server().script;
        let used = HashSet::<&str>::from_iter(scripts.split('"').filter(|text| text.starts_with("play-")));
        let for_no_script = ["play-open-file", "play-needs-script"];
        let known = Phrases::default().unfilled(|id| id.starts_with("play-") && !for_no_script.contains(&id));
        assert_eq!(used, known.into_keys().collect());
    }
}
