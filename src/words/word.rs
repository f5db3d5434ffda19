//! A word as it was typed, and as it is spelled in cells.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::text::{gives_away, one_line};
use super::{Articles, Audience, Credit, Language, Letter, WordPicture, number, spell};

/// A word or phrase from a list, with any clues, before a language has spelled it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub text: String,
    pub clues: Vec<String>,
    pub picture: Option<WordPicture>,
    /// The credit for the clue at each position. It ends at the last clue that has one, so it is usually empty.
    pub credits: Vec<Option<Credit>>,
    /// A word that has none suits everyone.
    pub audience: Option<Audience>,
    /// Such as "der" for "Hund", or "(to)" for "run". It is no part of the text.
    pub article: Option<Box<str>>,
    /// Such as "-e". Nor is this.
    pub plural: Option<Box<str>>,
}

impl Entry {
    pub fn new(text: impl Into<String>) -> Self {
        Self::with_clues(text, Vec::new())
    }

    pub fn with_clues(text: impl Into<String>, clues: Vec<String>) -> Self {
        Self { text: text.into(), clues, ..Self::default() }
    }

    /// The text with any article and plural, as a list shows it.
    pub fn listed(&self) -> String {
        let article = self.article.as_deref().unwrap_or_default();
        let gap = if article.is_empty() || article.ends_with(['\'', '’']) { "" } else { " " };
        let plural = self.plural.as_ref().map(|plural| format!(", {plural}")).unwrap_or_default();
        format!("{article}{gap}{}{plural}", self.text)
    }

    /// Whether [`Self::part`] may change it.
    pub fn has_parts(&self, language: Language) -> bool {
        self.article.is_some() || (!language.may_be_english() && language.noun(&self.text).word != self.text)
    }

    /// Leaves in the text just what is to be hidden.
    pub fn part(&mut self, language: Language, articles: Articles) {
        let text = std::mem::take(&mut self.text);
        let noun = language.noun(&text);
        let is_in_brackets = self.article.as_ref().is_some_and(|article| article.ends_with([')', ']', '）']));
        self.text = noun.word.to_owned();
        self.plural = self.plural.take().or(noun.plural.map(Box::from));
        self.article = match (self.article.take(), noun.article) {
            (Some(own), Some(typed)) if is_in_brackets => Some(format!("{own} {typed}").into()),
            (own, typed) => typed.map(Box::from).or(own),
        };
        if articles == Articles::Keep && !is_in_brackets {
            self.text = Self { article: self.article.take(), ..Self::new(&self.text) }.listed();
        }
    }

    /// The text, article and plural as one text, from which they can be parted again in this language.
    pub fn in_one_text(&self, language: Language) -> String {
        let listed = self.listed();
        if (self.article.is_none() && self.plural.is_none()) || language.noun(&listed).word == self.text {
            return listed;
        }
        match (&self.article, &self.plural) {
            (Some(article), _) => format!("({article}) {}", self.text),
            (None, _) => self.text.clone(),
        }
    }

    pub fn add_clue(&mut self, clue: String, credit: Option<Credit>) {
        if credit.is_some() {
            self.credits.resize(self.clues.len(), None);
            self.credits.push(credit);
        }
        self.clues.push(clue);
    }

    pub fn put_clue_first(&mut self, clue: String) {
        if !self.credits.is_empty() {
            self.credits.insert(0, None);
        }
        self.clues.insert(0, clue);
    }

    pub fn credited_clues(&self) -> impl Iterator<Item = (&str, Option<&Credit>)> {
        let credits = self.credits.iter().map(Option::as_ref).chain(std::iter::repeat(None));
        self.clues.iter().map(String::as_str).zip(credits)
    }

    /// The credit for one of the clues, which is given on one line.
    fn credit_for(&self, clue: &str) -> Option<Credit> {
        let (_, credit) = self.clues.iter().zip(&self.credits).find(|(own, _)| one_line(own) == clue)?;
        credit.clone()
    }

    /// The first clue that does not give the word away, or else the first of all.
    fn best_clue(&self) -> Option<Clue> {
        let mut clues = self.clues.iter().filter_map(|clue| Clue::new(clue));
        if self.clues.len() == 1 {
            return clues.next();
        }
        clues.min_by_key(|clue| gives_away(clue, &self.text))
    }
}

/// What stands for a word that the solver is not told. In JSON it is its text.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum Clue {
    Text(String),
    /// A word's picture, where that is shown in place of its clue.
    #[serde(skip)]
    Picture(WordPicture),
}

impl Serialize for Clue {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

/// Every clue can be read as text, for whatever can show nothing else. That of a picture is its emoji, or empty.
impl Deref for Clue {
    type Target = str;

    fn deref(&self) -> &str {
        match self {
            Self::Text(text) => text,
            Self::Picture(picture) => picture.emoji().unwrap_or_default(),
        }
    }
}

impl Clue {
    /// A clue that is safe to print, unless the text is blank.
    pub fn new(text: &str) -> Option<Self> {
        let text = one_line(text);
        (!text.is_empty()).then_some(Self::Text(text))
    }
}

/// A further question to a word's answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OtherClue {
    pub clue: String,
    /// How many of the puzzle's words were typed before it, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<usize>,
}

/// A word that can go into a puzzle: at least two cells, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// As typed, for the list.
    pub text: String,
    /// The part of the text that the letters spell, if that is not all of it.
    pub hidden: Option<String>,
    pub letters: Vec<Letter>,
    /// The letters run together.
    pub answer: String,
    pub clue: Option<Clue>,
    /// Other questions that have this number as their answer.
    pub more_clues: Vec<OtherClue>,
    /// Goes wherever the clue is shown.
    pub credit: Option<Credit>,
    pub picture: Option<WordPicture>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("\"{0}\" has fewer than two letters")]
    TooShort(String),
    #[error("\"{0}…\" is longer than the limit of {max} letters", max = Word::MAX_LETTERS)]
    TooLong(String),
    #[error("\"{0}\" is not in the {1} alphabet")]
    WrongAlphabet(String, Language),
    #[error("{}", number::describe_fault(.0, .1))]
    NotWhole(String, String),
    #[error("\"{0}\" has no picture")]
    NoPicture(String),
    #[error("the picture for \"{0}\" cannot be used ({1})")]
    BadPicture(String, String),
}

diagnose! { WordError,
    Self::TooShort(_) => failure!("word_too_short"; "remove it"),
    Self::TooLong(_) => failure!("word_too_long"; "shorten or remove it"),
    Self::WrongAlphabet(..) =>
        failure!("wrong_alphabet"; "name its own language with ", Language, ", or none"),
    Self::NotWhole(..) => failure!("not_a_whole_number"; "change it to a whole number or remove it"),
    Self::NoPicture(_) | Self::BadPicture(..) => failure!("unusable_picture";
        "in a list's picture column, give each word an emoji or the path of a PNG or JPEG file"),
}

impl Word {
    pub const MAX_LETTERS: usize = 300;

    pub fn new(entry: &Entry, language: Language) -> Result<Self, WordError> {
        let text = one_line(&entry.text);
        let mut letters = language.letters(&text);
        if number::is_one_digit(&text) && !entry.clues.is_empty() {
            letters.insert(0, '0'.into());
        } else if letters.len() == 1 {
            // EAR cannot be hidden in one cell.
            letters = language.without_graphemes().letters(&text);
        }
        let text = language.without_parting_hyphens(text);
        if letters.len() > Self::MAX_LETTERS {
            return Err(WordError::TooLong(text.chars().take(20).collect()));
        }
        if text.contains(char::is_numeric) && !number::keeps_its_value(&text) {
            return Err(WordError::NotWhole(text, spell(&letters)));
        }
        if letters.len() < 2 {
            return Err(WordError::TooShort(text));
        }
        // One letter of the alphabet is enough, so that a borrowed word such as "π day" passes.
        let belongs = |&letter: &Letter| {
            letter.is_digit()
                || language.writes(letter)
                || letter.with_text(|cell| language.graphemes().contains(cell))
        };
        if language.is_named() && !letters.iter().any(belongs) {
            return Err(WordError::WrongAlphabet(text, language));
        }
        let clue = entry.best_clue();
        let credit = clue.as_ref().and_then(|clue| entry.credit_for(clue));
        let mut more_clues = Vec::new();
        if letters.iter().all(|letter| letter.is_digit()) {
            let others = entry.clues.iter().map(|other| one_line(other));
            let others = others.filter(|other| !other.is_empty() && Some(&**other) != clue.as_deref());
            more_clues.extend(others.map(|clue| OtherClue { clue, after: None }));
        }
        let word =
            Self { clue, credit, more_clues, picture: entry.picture.clone(), ..Self::spelt(text, letters) };
        if entry.article.is_none() && entry.plural.is_none() {
            return Ok(word);
        }
        let (article, plural) = (entry.article.clone(), entry.plural.clone());
        let listed = one_line(&Entry { article, plural, ..Entry::new(&word.text) }.listed());
        Ok(Self { text: listed, hidden: Some(word.text), ..word })
    }

    /// A word whose letters are known, with no clue.
    pub fn spelt(text: String, letters: Vec<Letter>) -> Self {
        Self {
            text,
            hidden: None,
            answer: spell(&letters),
            letters,
            clue: None,
            more_clues: Vec::new(),
            credit: None,
            picture: None,
        }
    }

    /// Whether an entry can be a word, found more quickly than by making one.
    pub fn check(entry: &Entry, language: Language) -> Result<(), WordError> {
        let text = &entry.text;
        let is_plain = language.may_be_english()
            && (2..=Self::MAX_LETTERS).contains(&text.len())
            && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if is_plain { Ok(()) } else { Self::new(entry, language).map(drop) }
    }

    /// The text without any article or plural.
    pub fn hidden_text(&self) -> &str {
        self.hidden.as_deref().unwrap_or(&self.text)
    }

    pub fn is_number(&self) -> bool {
        self.letters.iter().all(|letter| letter.is_digit())
    }

    pub fn length(&self) -> usize {
        self.letters.len()
    }

    pub fn lowercased(&self, language: Language) -> Self {
        let letters: Vec<_> = self.letters.iter().map(|&letter| language.lowercase_letter(letter)).collect();
        Self {
            text: language.lowercase_if_all_capitals(&self.text),
            hidden: self.hidden.as_deref().map(|hidden| language.lowercase_if_all_capitals(hidden)),
            answer: spell(&letters),
            letters,
            ..self.clone()
        }
    }
}

/// How many letters each word of a phrase has.
pub fn word_lengths(text: &str, language: Language) -> Vec<usize> {
    text.split(' ').map(|word| language.letters(word).len()).filter(|&length| length > 0).collect()
}

/// Something a user should know about their list that does not stop the job.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Merged {
        repeat: String,
        kept: String,
    },
    /// Another word than the one that is kept, but one that a grid writes in the same way.
    AccentTwin {
        left_out: String,
        kept: String,
    },
    Blocked(String),
    /// The word that was asked to span a winding board, and the letters that would take.
    TooShortToSpan {
        word: String,
        needed: usize,
    },
}

diagnose! { Notice,
    // Nothing is lost when "Cat" is merged with "cat", but "we're" is when it is merged with "were".
    Self::Merged { repeat, kept } if repeat.to_lowercase() == kept.to_lowercase() => warning!("word_twice"),
    Self::Merged { .. } => omission!("words_merged"),
    Self::AccentTwin { .. } => omission!("accent_twin"; Accents.set_to("keep"), " makes room for both"),
    Self::Blocked(_) => warning!("listed_word_is_blocked"),
    Self::TooShortToSpan { .. } => warning!("too_short_to_span"; "choose a longer word, or a narrower ", Size),
}

impl std::error::Error for Notice {}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Merged { repeat, kept } => {
                write!(formatter, "\"{repeat}\" repeats \"{kept}\", so they were merged")
            }
            Self::AccentTwin { left_out, kept } => {
                write!(
                    formatter,
                    "\"{left_out}\" is left out, since without accents it is written as \"{kept}\" is"
                )
            }
            Self::Blocked(word) => {
                write!(formatter, "\"{word}\" is on the block list, but is used as you asked")
            }
            Self::TooShortToSpan { word, needed } => {
                write!(
                    formatter,
                    "\"{word}\" will not touch two opposite sides, which takes {needed} letters"
                )
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_refused_if_its_digits_alone_would_be_another() {
        let is_refused =
            |text| matches!(Word::new(&Entry::new(text), Language::default()), Err(WordError::NotWhole(..)));
        for text in ["12.5", "-150", "−15", ".25", "12,5", "0,125", "3/4", "$1,234.50"] {
            assert!(is_refused(text), "{text}");
        }
        let sums = ["5+7", "9-4", "100 - 2500", "6×7", "7 x 2 = 14", "8÷2", "2^10", "1,2,3", "√16", "<10"];
        let amounts =
            ["3:30", "３：３０", "1:02:03", "3:30 pm", "2.5 kg", "-5 °C", "50%", "٥٠٪", "5'11", "١٢٫٥"];
        let fractions = ["½", "1½", "1 1/2", "½ cup of milk", "5²", "10⁶"];
        for text in sums.into_iter().chain(amounts).chain(fractions) {
            assert!(is_refused(text), "{text}");
        }
        for text in ["56", "1,000", "1.000.000", "555-1234", "4/7/1776", "1999.", "Web 2.0"] {
            assert!(!is_refused(text), "{text}");
        }
        let numbers =
            ["12 500", "1'000", "1,00,000", "$50", "90°", "1914–1918", "2027-01-02", "(020) 7946-0000"];
        for text in numbers.into_iter().chain(["3-D", "B-52", "H₂O", "5 x 7", "9-to-5", "3:10 to Yuma"]) {
            assert!(!is_refused(text), "{text}");
        }
    }
}
