//! A wheel as JSON. Its words are read as stored, so a later word list cannot change it.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::lexicon::Tally;
use super::{Target, Wheel, WheelDifficulty};
use crate::date::Date;
use crate::id::{FORMAT_VERSION, HeaderError, PuzzleId, PuzzleKind};
use crate::words::Language;
use crate::words::text::one_line;

/// Several times as many as any nine letters make.
const MAX_WORDS: usize = 2000;

#[derive(Serialize, Deserialize)]
struct WheelRecord {
    format: u32,
    kind: PuzzleKind,
    id: PuzzleId,
    title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    theme: Option<String>,
    #[serde(skip_deserializing)]
    language: Language,
    seed: String,
    number: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    generator: u32,
    difficulty: WheelDifficulty,
    /// The centre is in the middle, and the others are in their order round the rim.
    letters: Vec<char>,
    center: char,
    #[serde(skip_deserializing)]
    targets: Vec<Target>,
    words: Vec<String>,
    also: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum WheelRecordError {
    #[error("it is damaged, or is not a puzzle file ({0})")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Header(#[from] HeaderError),
    #[error("it does not have {0} letters from A to Z, with its center among them")]
    WrongLetters(usize),
    #[error("\"{0}\" is not a word that its letters make, or is listed twice")]
    WrongWord(String),
    #[error("it has no word that uses every letter, or more than {MAX_WORDS} words")]
    WrongWords,
    #[error("its ID is {stated}, but its letters and words give {actual}, so it was changed or damaged")]
    WrongId { stated: PuzzleId, actual: PuzzleId },
}

diagnose! { WheelRecordError,
    Self::Header(error) => error.diagnosis(),
    Self::Json(_) | Self::WrongLetters(_) | Self::WrongWord(_) | Self::WrongWords => failure!("damaged_wheel"),
    Self::WrongId { .. } => failure!("changed_wheel"),
}

impl Serialize for Wheel {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut letters = self.rim.clone();
        letters.insert(self.rim.len() / 2, self.centre);
        let record = WheelRecord {
            format: FORMAT_VERSION,
            kind: PuzzleKind::Wheel,
            id: self.id,
            title: self.title.clone(),
            theme: self.theme.clone(),
            language: Language::ENGLISH,
            seed: self.seed.clone(),
            number: self.number,
            date: self.date,
            generator: self.generator,
            difficulty: self.difficulty,
            letters,
            center: self.centre,
            targets: self.targets().into(),
            words: self.words.clone(),
            also: self.also.clone(),
        };
        record.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Wheel {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        WheelRecord::deserialize(deserializer)?.validate().map_err(serde::de::Error::custom)
    }
}

impl Wheel {
    /// Reads a wheel, and refuses it if it is damaged. Its title and the order of its rim may have been edited.
    pub fn from_json(json: &str) -> Result<Self, WheelRecordError> {
        PuzzleKind::Wheel.check(json)?;
        serde_json::from_str::<WheelRecord>(json)?.validate()
    }
}

impl WheelRecord {
    fn validate(mut self) -> Result<Wheel, WheelRecordError> {
        let count = self.difficulty.letter_count();
        let centre = self.center.to_ascii_uppercase();
        let mut rim = Vec::from_iter(self.letters.iter().map(char::to_ascii_uppercase));
        let tally = Tally::of(&String::from_iter(&rim));
        let position = std::iter::once(count / 2).chain(0..count).find(|&at| rim.get(at) == Some(&centre));
        match position {
            Some(position) if rim.len() == count && rim.iter().all(char::is_ascii_uppercase) => {
                rim.remove(position)
            }
            _ => bail!(WheelRecordError::WrongLetters(count)),
        };
        let has_full_word = self.words.iter().any(|word| word.len() == count);
        ensure!(
            has_full_word && self.words.len() + self.also.len() <= MAX_WORDS,
            WheelRecordError::WrongWords
        );
        for list in [&mut self.words, &mut self.also] {
            list.iter_mut().for_each(|word| word.make_ascii_lowercase());
            list.sort_unstable();
        }
        let mut seen = std::collections::HashSet::new();
        for word in self.words.iter().chain(&self.also) {
            let is_right = word.len() >= self.difficulty.shortest_word()
                && word.contains(centre.to_ascii_lowercase())
                && tally.can_make(word);
            ensure!(is_right && seen.insert(word), WheelRecordError::WrongWord(one_line(word)));
        }
        let Self { id, seed, number, date, generator, difficulty, words, also, .. } = self;
        let (title, theme) = (one_line(&self.title), self.theme.as_deref().map(one_line));
        let wheel =
            Wheel { id, title, theme, seed, number, date, generator, difficulty, centre, rim, words, also };
        let actual = wheel.identify();
        ensure!(actual == id, WheelRecordError::WrongId { stated: id, actual });
        Ok(wheel)
    }
}
