//! The rules of one session. Each word is asked once, and a miss again after a few others.

use std::collections::VecDeque;

use jiff::civil::Date;

use super::{Course, Grade, Question};
use crate::random::Random;
use crate::scramble::{Scrambler, Verdict};
use crate::words::text::{one_line, skeleton};
use crate::words::{BlockList, Entry, Letter};

/// How many other words come between a miss and its return.
const WORDS_BETWEEN: usize = 3;
/// After so many, a word is left for the next session, so that this one ends.
const MAX_MISSES: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Answer(String),
    /// Asks for the word's next meaning.
    Hint,
    /// Asks for the word's next letter.
    Letter,
    Shuffle,
    Skip,
}

#[derive(Clone, Debug)]
pub enum Event {
    /// The word is done with, for now.
    Graded {
        question: Box<Question>,
        grade: Grade,
        remark: Option<Remark>,
    },
    /// Not the letters shown.
    Typo,
    /// A word that suits the question as well as the one that is wanted.
    OtherWord,
    Hint(String),
    NoOtherMeaning,
    /// All that have been given, from the start of the word.
    Letters(Vec<Letter>),
    /// Half of the word has been given.
    NoMoreLetters,
    Shuffled,
    NoOtherOrder,
}

/// What was amiss with an answer that counts as right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Accents,
    Article,
}

pub struct Session {
    scrambler: Scrambler,
    random: Random,
    /// The one in play is the first.
    waiting: VecDeque<Question>,
    /// Each word that has been answered, with its first grade.
    answered: Vec<(Question, Grade)>,
}

impl Session {
    /// `define` gives the meanings of a word that has no clue.
    pub fn new(course: &Course, today: Date, seed: &str, define: impl Fn(&str) -> Vec<String>) -> Self {
        let blocked = BlockList::for_entries(course.language, &course.entries, &[]);
        let scrambler = Scrambler::sharing(course.entries.clone(), course.language, blocked);
        let mut random = Random::new(seed, "drill", 0);
        let mut waiting = VecDeque::new();
        for word in course.choose(today, &mut random) {
            let mut entry = course.entries[word.position].clone();
            if entry.clues.is_empty() {
                entry.clues = define(&entry.text);
            }
            let is_new = word.progress.is_none();
            waiting.extend(Question::new(word.key.clone(), is_new, &entry, &scrambler, &mut random));
        }
        Self { scrambler, random, waiting, answered: Vec::new() }
    }

    /// None once the session is over.
    pub fn question(&self) -> Option<&Question> {
        self.waiting.front()
    }

    /// The question in play, and those after it.
    pub fn waiting(&self) -> impl ExactSizeIterator<Item = &Question> {
        self.waiting.iter()
    }

    /// Each word that has been answered, with its first grade.
    pub fn answered(&self) -> &[(Question, Grade)] {
        &self.answered
    }

    /// None once the session is over.
    pub fn apply(&mut self, action: &Move) -> Option<Event> {
        let question = self.waiting.front_mut()?;
        Some(match action {
            Move::Answer(text) => return self.answer(text),
            Move::Skip => return self.grade(Grade::Missed, None),
            Move::Hint if question.meanings.len() < 2 => Event::NoOtherMeaning,
            Move::Hint => {
                question.meaning_shown = (question.meaning_shown + 1) % question.meanings.len();
                Event::Hint(question.meanings[question.meaning_shown].blanked.clone())
            }
            Move::Letter if question.letters_given == question.letters().len() / 2 => Event::NoMoreLetters,
            Move::Letter => {
                question.letters_given += 1;
                Event::Letters(question.scramble.word.letters[..question.letters_given].to_vec())
            }
            Move::Shuffle if question.reshuffle(&self.scrambler, &mut self.random) => Event::Shuffled,
            Move::Shuffle => Event::NoOtherOrder,
        })
    }

    fn answer(&mut self, text: &str) -> Option<Event> {
        let question = self.waiting.front()?;
        let (article, text) = self.split_article(question, text);
        let word = &question.scramble.word;
        match self.scrambler.judge(&question.scramble, text) {
            Verdict::Right(letters) if letters == word.letters => {
                let is_other_article =
                    |typed| question.article.as_deref().map(skeleton) != Some(skeleton(typed));
                let remark = if article.is_some_and(is_other_article) {
                    Some(Remark::Article)
                } else {
                    self.scrambler.language.differ_by_accents(text, &word.text).then_some(Remark::Accents)
                };
                self.grade(if question.letters_given > 0 { Grade::Helped } else { Grade::Right }, remark)
            }
            // With no meaning to go by, nothing tells one anagram from another.
            Verdict::Right(_) if question.meanings.is_empty() => Some(Event::OtherWord),
            _ if self.is_synonym(question, text) => Some(Event::OtherWord),
            Verdict::Typo if question.has_tiles() => Some(Event::Typo),
            _ => self.grade(Grade::Missed, None),
        }
    }

    /// A word that has an article may be typed with one, which is not among its tiles.
    fn split_article<'a>(&self, question: &Question, text: &'a str) -> (Option<&'a str>, &'a str) {
        let has_the_letters = |text| self.scrambler.judge(&question.scramble, text) != Verdict::Typo;
        let can_split = question.article.is_some() && !has_the_letters(text);
        match text.split_once([' ', '\'', '’']).filter(|_| can_split) {
            Some((article, rest)) => (Some(article), rest),
            None => (None, text),
        }
    }

    /// Whether the text is another word of the list that has the meaning which was shown.
    fn is_synonym(&self, question: &Question, text: &str) -> bool {
        let Some(meaning) = question.meaning() else { return false };
        let meaning = meaning.to_lowercase();
        let has_meaning =
            |entry: &&Entry| entry.clues.iter().any(|clue| one_line(clue).to_lowercase() == meaning);
        let is_typed = |entry: &Entry| {
            self.scrambler.is_typed_as(&entry.text, &self.scrambler.language.letters(&entry.text), text)
        };
        self.scrambler.listed.entries.iter().filter(has_meaning).any(is_typed)
    }

    fn grade(&mut self, grade: Grade, remark: Option<Remark>) -> Option<Event> {
        let mut question = self.waiting.pop_front()?;
        if question.misses == 0 {
            self.answered.push((question.clone(), grade));
        }
        if grade == Grade::Missed {
            question.misses += 1;
            if question.misses < MAX_MISSES {
                self.ask_again(question.clone());
            }
        }
        Some(Event::Graded { question: Box::new(question), grade, remark })
    }

    fn ask_again(&mut self, mut question: Question) {
        question.reshuffle(&self.scrambler, &mut self.random);
        (question.meaning_shown, question.letters_given) = (0, 0);
        self.waiting.insert(WORDS_BETWEEN.min(self.waiting.len()), question);
    }
}
