//! What a file shows to its reader, whatever its format.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use crate::print::pages::pages_of_svg;
use crate::support::docx;

/// Text in lower case.
pub struct Shown(pub String);

impl Shown {
    /// The text of a file, or nothing for a picture, which is only seen to have ink on it.
    pub fn read(path: &Path) -> Option<Self> {
        let text = || std::fs::read_to_string(path).unwrap();
        let shown = match path.extension().unwrap().to_str().unwrap() {
            "pdf" => pdf(path),
            "svg" => pages_of_svg(&text()).iter().map(|page| page.prose() + " ").collect(),
            "docx" => docx::text(path),
            "html" => html(&text()),
            "png" => {
                assert_has_ink(path);
                return None;
            }
            _ => text(),
        };
        Some(Self(shown.to_lowercase()))
    }

    /// Whether the text has this word by itself. A PDF holds right-to-left text backwards.
    pub fn has_word(&self, word: &str) -> bool {
        let wanted = [words(&word.to_lowercase()), words(&backwards(&word.to_lowercase()))];
        let shown = words(&self.0);
        shown.contains(&wanted[0]) || !word.is_ascii() && shown.contains(&wanted[1])
    }

    /// Whether the text has these letters in a row, in either direction and however they are spaced.
    pub fn has_letters(&self, letters: &str) -> bool {
        let (shown, wanted) = (letters_of(&self.0), letters_of(letters));
        shown.contains(&wanted) || shown.contains(&backwards(&wanted))
    }

    /// The text without one line for each of these rows. In a PDF, a grid's letters run together as words do.
    pub fn without_rows(&self, rows: &[String]) -> Self {
        let mut lines = Vec::from_iter(self.0.lines());
        for row in rows {
            if let Some(index) = lines.iter().position(|line| letters_of(line) == letters_of(row)) {
                lines.remove(index);
            }
        }
        Self(lines.join("\n"))
    }
}

fn letters_of(text: &str) -> String {
    text.to_lowercase().chars().filter(|character| character.is_alphanumeric()).collect()
}

/// The words of a text, with one space before and after each.
fn words(text: &str) -> String {
    let words = text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    format!(" {} ", Vec::from_iter(words).join(" "))
}

fn backwards(text: &str) -> String {
    text.chars().rev().collect()
}

fn pdf(path: &Path) -> String {
    let document = lopdf::Document::load(path).unwrap();
    document.extract_text(&Vec::from_iter(document.get_pages().into_keys())).unwrap()
}

/// What each game opens with. The answers that it needs in order to judge a move are not shown.
fn html(page: &str) -> String {
    let records = page.split(r#"class="puzzle">"#).skip(1).map(|rest| rest.split('<').next().unwrap());
    let decode = |record| serde_json::from_slice(&BASE64_STANDARD.decode(record).unwrap()).unwrap();
    records.map(|record| opening_text(&decode(record))).collect()
}

fn opening_text(value: &Value) -> String {
    match value {
        Value::String(text) => format!("{text} "),
        Value::Array(items) => items.iter().map(opening_text).collect(),
        Value::Object(fields) => fields
            .iter()
            .filter(|(name, _)| !["solved", "message"].contains(&name.as_str()))
            .map(|(_, field)| opening_text(field))
            .collect(),
        _ => String::new(),
    }
}

fn assert_has_ink(path: &Path) {
    let mut reader = png::Decoder::new(BufReader::new(File::open(path).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    assert!(pixels.iter().any(|&value| value < 200), "{path:?} is blank");
}
