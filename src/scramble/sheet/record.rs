//! A scramble sheet as JSON. As with a word search, its letters are read as stored and never spelt afresh.

use serde::{Deserialize, Serialize, Serializer};
use unicode_segmentation::UnicodeSegmentation;

use super::{Riddle, Sheet, identify};
use crate::date::Date;
use crate::id::{FORMAT_VERSION, HeaderError, PuzzleId, PuzzleKind};
use crate::scramble::{Scramble, SheetDifficulty};
use crate::words::stored::{arranged_to_spell, capitals, could_spell, hidden_part, is_one_letter};
use crate::words::text::one_line;
use crate::words::{
    Clue, Credit, Language, Letter, ListOrder, Supply, TooManyClusters, Word, WordPicture, spell,
};

#[derive(Serialize, Deserialize)]
struct SheetRecord {
    format: u32,
    kind: PuzzleKind,
    id: PuzzleId,
    title: String,
    #[serde(flatten, with = "crate::words::tag_and_accents")]
    language: Language,
    seed: String,
    number: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    generator: u32,
    #[serde(default)]
    difficulty: SheetDifficulty,
    #[serde(default, skip_serializing_if = "ListOrder::is_sorted")]
    order: ListOrder,
    message: Option<MessageRecord>,
    words: Vec<WordRecord>,
}

#[derive(Serialize, Deserialize)]
struct MessageRecord {
    text: String,
    answer: String,
    riddle: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct WordRecord {
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    hidden: Option<String>,
    answer: String,
    clue: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clue_credit: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<WordPicture>,
    scrambled: String,
    /// The same, a tile at a time, where groups of letters would leave that in doubt.
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles: Option<Vec<String>>,
    also: Vec<String>,
    /// The answer, a cell at a time. Release 0.1.0 did not write it.
    letters: Option<Vec<String>>,
    /// Positions in the answer, counted from 1.
    #[serde(default)]
    circled: Vec<usize>,
}

#[derive(Debug, thiserror::Error)]
pub enum SheetRecordError {
    #[error("it is damaged, or is not a scramble sheet ({0})")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Header(#[from] HeaderError),
    #[error("it has {0} words, and a sheet has from 1 to {max}", max = Supply::MAX_WORDS)]
    WordCount(usize),
    #[error("the letters given for \"{0}\" are not that word's")]
    WrongLetters(String),
    #[error(transparent)]
    TooManyClusters(#[from] TooManyClusters),
    #[error("its circled letters do not spell its message")]
    WrongMessage,
    #[error("its ID is {stated}, but its scrambles and answers give {actual}, so it was changed or damaged")]
    WrongId { stated: PuzzleId, actual: PuzzleId },
}

diagnose! { SheetRecordError,
    Self::Header(error) => error.diagnosis(),
    Self::TooManyClusters(error) => error.diagnosis(),
    Self::Json(_) | Self::WordCount(_) | Self::WrongLetters(_) | Self::WrongMessage | Self::WrongId { .. } =>
        failure!("damaged_sheet"),
}

impl Serialize for Sheet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let word_record = |(row, Scramble { word, letters, also }): (usize, &Scramble)| WordRecord {
            text: word.text.clone(),
            hidden: word.hidden.clone(),
            answer: word.answer.clone(),
            clue: word.clue.as_deref().map(str::to_owned),
            clue_credit: word.credit.as_ref().map(Credit::to_string),
            picture: word.picture.clone(),
            scrambled: spell(letters),
            tiles: (!self.language.graphemes().is_empty())
                .then(|| letters.iter().map(Letter::to_string).collect()),
            also: also.clone(),
            letters: Some(word.letters.iter().map(Letter::to_string).collect()),
            circled: self
                .riddle
                .iter()
                .flat_map(|riddle| &riddle.circled[row])
                .map(|index| index + 1)
                .collect(),
        };
        let message_record = |Riddle { answer, .. }: &Riddle| MessageRecord {
            text: answer.text.clone(),
            answer: answer.answer.clone(),
            riddle: answer.clue.as_deref().map(str::to_owned),
        };
        let record = SheetRecord {
            format: FORMAT_VERSION,
            kind: PuzzleKind::Scramble,
            id: self.id,
            title: self.title.clone(),
            language: self.language,
            seed: self.seed.clone(),
            number: self.number,
            date: self.date,
            generator: self.generator,
            difficulty: self.difficulty,
            order: self.order,
            message: self.riddle.as_ref().map(message_record),
            words: self.scrambles.iter().enumerate().map(word_record).collect(),
        };
        record.serialize(serializer)
    }
}

impl Sheet {
    /// Reads a sheet, and refuses it if it is damaged. Its title, clues and riddle may have been edited.
    pub fn from_json(json: &str) -> Result<Self, SheetRecordError> {
        PuzzleKind::Scramble.check(json)?;
        serde_json::from_str::<SheetRecord>(json)?.validate()
    }
}

impl SheetRecord {
    fn validate(self) -> Result<Sheet, SheetRecordError> {
        if !(1..=Supply::MAX_WORDS).contains(&self.words.len()) {
            return Err(SheetRecordError::WordCount(self.words.len()));
        }
        let scrambles: Vec<Scramble> =
            self.words.iter().map(|word| word.scramble(self.language)).collect::<Result<_, _>>()?;
        let riddle = match &self.message {
            Some(message) => Some(self.riddle(message, &scrambles).ok_or(SheetRecordError::WrongMessage)?),
            None => None,
        };
        let actual = identify(&scrambles, riddle.as_ref());
        if actual != self.id {
            return Err(SheetRecordError::WrongId { stated: self.id, actual });
        }
        Ok(Sheet {
            id: self.id,
            title: one_line(&self.title),
            language: self.language,
            seed: self.seed,
            number: self.number,
            date: self.date,
            generator: self.generator,
            difficulty: self.difficulty,
            order: self.order,
            scrambles,
            riddle,
        })
    }

    fn riddle(&self, message: &MessageRecord, scrambles: &[Scramble]) -> Option<Riddle> {
        let mut circled = Vec::new();
        let mut cells = Vec::new();
        for (stored, scramble) in self.words.iter().zip(scrambles) {
            let indexes: Vec<usize> =
                stored.circled.iter().map(|position| position.checked_sub(1)).collect::<Option<_>>()?;
            if !indexes.is_sorted_by(|earlier, later| earlier < later) {
                return None;
            }
            for &index in &indexes {
                cells.push(scramble.word.letters.get(index)?.to_string());
            }
            circled.push(indexes);
        }
        let answer = capitals(&message.answer, self.language);
        if !(1..=Riddle::MAX_LETTERS).contains(&cells.len())
            || !could_spell(&message.text, &answer, self.language)
        {
            return None;
        }
        let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
        let as_spelt = self.language.cell_texts(&message.text);
        let arranged =
            in_order_of(&cells, &as_spelt, &answer).or_else(|| arranged_to_spell(&cells, &answer))?;
        let clue = message.riddle.as_deref().and_then(Clue::new);
        let answer = Word {
            clue,
            ..Word::spelt(one_line(&message.text), arranged.into_iter().map(Letter::new).collect())
        };
        Some(Riddle { answer, circled })
    }
}

impl WordRecord {
    fn scramble(&self, language: Language) -> Result<Scramble, SheetRecordError> {
        let text = one_line(&self.text);
        let wrong = || SheetRecordError::WrongLetters(text.clone());
        let answer = capitals(&self.answer, language);
        let hidden = hidden_part(&text, self.hidden.as_deref());
        let cells: Vec<String> = match &self.letters {
            Some(cells) => cells.iter().map(|cell| capitals(cell, language)).collect(),
            None => cells_of_first_release(&answer, language),
        };
        let is_word = (2..=Word::MAX_LETTERS).contains(&cells.len())
            && cells.iter().all(|cell| is_one_letter(cell, language))
            && cells.concat() == answer
            && could_spell(hidden, &answer, language);
        if !is_word {
            return Err(wrong());
        }
        let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
        let shown = capitals(&self.scrambled, language);
        let tiles = Vec::from_iter(self.tiles.iter().flatten().map(|tile| capitals(tile, language)));
        let scrambled = in_order_of(&cells, &tiles, &shown)
            .or_else(|| arranged_to_spell(&cells, &shown))
            .ok_or_else(wrong)?;
        let hidden = (hidden != text).then(|| one_line(hidden));
        let letters_of =
            |cells: Vec<&str>| cells.into_iter().map(Letter::from_untrusted).collect::<Result<Vec<_>, _>>();
        let clue = self.clue.as_deref().and_then(Clue::new);
        let credit = clue.as_ref().and(self.clue_credit.as_deref()).and_then(Credit::new);
        Ok(Scramble {
            letters: letters_of(scrambled)?,
            word: Word {
                hidden,
                clue,
                credit,
                picture: self.picture.clone(),
                ..Word::spelt(text, letters_of(cells)?)
            },
            also: self.also.iter().map(|other| capitals(&one_line(other), language)).collect(),
        })
    }
}

/// `order`, if it has just these cells and spells `text`.
fn in_order_of<'a>(cells: &[&str], order: &'a [String], text: &str) -> Option<Vec<&'a str>> {
    let order = Vec::from_iter(order.iter().map(String::as_str));
    let mut sorted = [cells.to_vec(), order.clone()];
    sorted.iter_mut().for_each(|cells| cells.sort_unstable());
    (sorted[0] == sorted[1] && order.concat() == text).then_some(order)
}

/// In release 0.1.0 a cell was a grapheme, or in Dutch any IJ.
fn cells_of_first_release(answer: &str, language: Language) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for grapheme in answer.graphemes(true) {
        match cells.last_mut() {
            Some(last) if last == "I" && grapheme == "J" && language.tag() == Some("nl") => last.push('J'),
            _ => cells.push(grapheme.to_owned()),
        }
    }
    cells
}
