//! What a scramble sheet says.

use super::slots::{Slot, typed_slots};
use super::{Body, Item, Wording, WordingError, check_text_length, credit, footer, in_list_case};
use crate::print::{Hint, PageSpec, Phrases, Side, Style};
use crate::scramble::{Pattern, Riddle, Scramble, Sheet, ordinary, same_letters};
use crate::words::real_words::is_obscure;
use crate::words::{
    Answers, Clue, Credit, Language, Letter, MissingPictures, TextDirection, Word, WordPicture,
};

pub struct ScrambleRow {
    /// The mixed letters of each word of the answer.
    pub words: Vec<Vec<Letter>>,
    pub answer: ScrambleAnswer,
    pub clue: Option<Clue>,
    pub picture: Option<WordPicture>,
}

pub enum ScrambleAnswer {
    Blanks(Vec<Slot>),
    Given(String),
}

/// A riddle scramble. On its key, the blanks have their letters in them.
pub struct RiddleBody<'a> {
    pub rows: Vec<RiddleRow<'a>>,
    /// What to do with the circled letters. A key has none.
    pub prompt: String,
    pub question: &'a str,
    pub answer: Vec<Slot>,
    /// The message as it was typed, for a key that has no room for boxes.
    pub answer_text: &'a str,
}

pub struct RiddleRow<'a> {
    pub words: Vec<Vec<Letter>>,
    pub slots: Vec<Slot>,
    pub clue: Option<Clue>,
    pub picture: Option<WordPicture>,
    /// The answer as it was typed, for a key that has no room for boxes.
    pub answer_text: &'a str,
}

pub fn scramble<'a>(sheet: &'a Sheet, side: Side, page: &PageSpec) -> Result<Wording<'a>, WordingError> {
    let page = &*page.for_language(sheet.language);
    let phrases = &page.phrases;
    let message = sheet.riddle.as_ref().map(|riddle| &riddle.answer);
    check_text_length(&sheet.title, sheet.scrambles.iter().map(|it| &it.word).chain(message), page)?;
    ensure!(page.order.is_none_or(|order| order == sheet.order), WordingError::RowsAreFixed);
    let unclued = sheet.scrambles.iter().find(|scramble| scramble.word.clue.is_none());
    if let Some(scramble) = unclued.filter(|_| page.hint == Hint::Clue) {
        return Err(WordingError::NoClueForHint(scramble.word.text.clone()));
    }
    if page.shows_pictures() {
        MissingPictures::check(sheet.scrambles.iter().map(|scramble| &scramble.word))?;
    }
    let to_blank = (side == Side::Puzzle && page.hint == Hint::Clue).then(|| sheet.answers_to_blank());
    let writer = RowWriter { sheet, side, page, to_blank };
    let body = match &sheet.riddle {
        Some(riddle) => Body::Riddle(writer.riddle(riddle)),
        None => Body::Scrambles(sheet.scrambles.iter().map(|scramble| writer.row(scramble)).collect()),
    };
    let has_bank = page.word_bank && side == Side::Puzzle;
    let instructions = phrases.get(if has_bank { "unscramble-with-bank" } else { "unscramble" });
    let footer = footer(sheet.number, sheet.id, &sheet.seed, phrases);
    let words = || sheet.scrambles.iter().map(|it| (it.word.hidden_text(), it.word.letters.as_slice()));
    let sources = Credit::line_for(sheet.scrambles.iter().map(|scramble| &scramble.word.credit));
    let wording = Wording {
        letter_direction: TextDirection::of_most(words().map(|(text, _)| text)),
        bank: if has_bank { word_bank(sheet, page.style) } else { Vec::new() },
        credit: credit(sources.filter(|_| page.hint == Hint::Clue), phrases),
        ..Wording::new(side, page, &sheet.title, instructions, body, footer)
    };
    Ok(wording.noting_spelling(words(), sheet.language))
}

struct RowWriter<'a, 'c> {
    sheet: &'a Sheet,
    side: Side,
    page: &'c PageSpec,
    /// Present when the rows have clues.
    to_blank: Option<Answers>,
}

impl<'a> RowWriter<'a, '_> {
    fn row(&self, scramble: &Scramble) -> ScrambleRow {
        let answer = match self.side {
            Side::Puzzle => ScrambleAnswer::Blanks(self.slots(&scramble.word, &[])),
            Side::Key => ScrambleAnswer::Given(self.answers(scramble, &self.page.phrases)),
        };
        ScrambleRow {
            words: mixed_words(scramble, self.sheet.language),
            answer,
            clue: self.clue(scramble),
            picture: self.picture(scramble),
        }
    }

    fn riddle(&self, riddle: &'a Riddle) -> RiddleBody<'a> {
        let row = |(scramble, circled): (&'a Scramble, &Vec<usize>)| RiddleRow {
            words: mixed_words(scramble, self.sheet.language),
            slots: self.slots(&scramble.word, circled),
            clue: self.clue(scramble),
            picture: self.picture(scramble),
            answer_text: &scramble.word.text,
        };
        let prompt = match (self.side, riddle.question()) {
            (Side::Key, _) => String::new(),
            (Side::Puzzle, Some(_)) => self.page.phrases.get("circles-answer-riddle"),
            (Side::Puzzle, None) => self.page.phrases.get("circles-spell-message"),
        };
        let message = &riddle.answer;
        let blank = |index: usize| Slot::Blank {
            letter: if self.side == Side::Key { Some(message.letters[index]) } else { None },
            is_circled: true,
        };
        RiddleBody {
            rows: self.sheet.scrambles.iter().zip(&riddle.circled).map(row).collect(),
            prompt,
            question: riddle.question().unwrap_or_default(),
            answer: Slot::for_pattern(&pattern(message, self.sheet.language), blank),
            answer_text: &message.text,
        }
    }

    fn clue(&self, scramble: &Scramble) -> Option<Clue> {
        self.to_blank.as_ref()?.clue_for(&scramble.word)
    }

    fn picture(&self, scramble: &Scramble) -> Option<WordPicture> {
        scramble.word.picture.clone().filter(|_| self.side == Side::Puzzle && self.page.shows_pictures())
    }

    fn slots(&self, word: &Word, circled: &[usize]) -> Vec<Slot> {
        Slot::for_pattern(&pattern(word, self.sheet.language), |index| {
            let is_given = self.side == Side::Key || (index == 0 && self.page.hint == Hint::FirstLetter);
            let letter = if is_given { Some(word.letters[index]) } else { None };
            Slot::Blank { letter, is_circled: circled.contains(&index) }
        })
    }

    /// The word, and any other that a pupil might rightly have written.
    fn answers(&self, scramble: &Scramble, phrases: &Phrases) -> String {
        let word = &scramble.word.text;
        let others: Vec<String> = scramble
            .also
            .iter()
            .filter(|other| self.is_fair_answer(other, &scramble.word))
            .cloned()
            .collect();
        if others.is_empty() {
            return word.clone();
        }
        let others = self.sheet.language.lowercase(&phrases.list(&others));
        phrases.with("scramble-answers", &[("word", word.into()), ("others", (&others).into())])
    }

    fn is_fair_answer(&self, other: &str, word: &Word) -> bool {
        let fits_hint = match self.page.hint {
            Hint::None => true,
            Hint::FirstLetter => other.starts_with(&word.letters[0].to_string()),
            Hint::Clue => false,
        };
        let is_on_sheet = self.sheet.scrambles.iter().any(|scramble| scramble.word.answer == other);
        let is_rare = self.sheet.language.may_be_english() && is_obscure(other);
        fits_hint && !self.page.shows_pictures() && (is_on_sheet || !(self.page.word_bank || is_rare))
    }
}

fn pattern(word: &Word, language: Language) -> Pattern {
    Pattern::of(word.hidden_text(), word.length(), language)
}

/// The scramble cut into words, unless it mixes their letters together, as sheets from release 0.1.0 do.
fn mixed_words(scramble: &Scramble, language: Language) -> Vec<Vec<Letter>> {
    let parts = pattern(&scramble.word, language).words();
    if parts
        .iter()
        .all(|part| same_letters(&scramble.letters[part.clone()], &scramble.word.letters[part.clone()]))
    {
        parts.into_iter().map(|part| ordinary(&scramble.letters[part])).collect()
    } else {
        vec![ordinary(&scramble.letters)]
    }
}

/// The answers in alphabetical order, since the order of the rows would give them away.
fn word_bank(sheet: &Sheet, style: Style) -> Vec<Item> {
    let mut words: Vec<&Word> = sheet.scrambles.iter().map(|scramble| &scramble.word).collect();
    words.sort_by_cached_key(|word| sheet.language.sort_key(&word.letters));
    words.into_iter().map(|word| Item::new(in_list_case(word, sheet.language, style))).collect()
}

/// Such as `L E / R O P R E`.
fn spaced(words: &[Vec<Letter>]) -> String {
    let spaced_word = |word: &Vec<Letter>| Vec::from_iter(word.iter().map(Letter::to_string)).join(" ");
    Vec::from_iter(words.iter().map(spaced_word)).join(" / ")
}

impl ScrambleRow {
    pub fn spaced_letters(&self) -> String {
        spaced(&self.words)
    }

    /// Its emoji and its clue, for formats that have nothing but text.
    pub fn typed_clue(&self) -> String {
        let emoji = self.picture.as_ref().and_then(WordPicture::emoji);
        Vec::from_iter(emoji.into_iter().chain(self.clue.as_deref())).join(" ")
    }
}

impl ScrambleAnswer {
    /// The answer or its blanks, for formats that cannot draw lines.
    pub fn typed(&self) -> String {
        match self {
            Self::Given(answer) => answer.clone(),
            Self::Blanks(slots) => typed_slots(slots),
        }
    }
}

impl RiddleBody<'_> {
    /// The rows as those of a plain sheet, for formats that set the two alike.
    pub fn plain_rows(&self) -> Vec<ScrambleRow> {
        let plain = |row: &RiddleRow| ScrambleRow {
            words: row.words.clone(),
            answer: ScrambleAnswer::Blanks(row.slots.clone()),
            clue: row.clue.clone(),
            picture: row.picture.clone(),
        };
        self.rows.iter().map(plain).collect()
    }
}
