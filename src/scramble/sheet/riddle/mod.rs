//! The riddle scramble: some letters of each answer are circled, and those unscramble to a message.

mod choose;
mod circles;

use std::ops::RangeInclusive;

use super::{Ending, SheetError, SheetSpec};
use crate::random::Random;
use crate::scramble::{Pattern, Scrambler};
use crate::words::text::join_with_and;
use crate::words::{
    Candidate, Entry, Language, Notice, Offer, Pool, Repeats, Supply, Surroundings, Word, WordError,
};

/// A draw looks at no more of a pool than this, which is plenty to hold every letter.
const MAX_CANDIDATES: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Riddle {
    /// The message, with the question as its clue if there is one.
    pub answer: Word,
    /// For each word of the sheet, the indexes of its circled letters, in order.
    pub circled: Vec<Vec<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RiddleError {
    #[error("the message cannot be used: {0}")]
    BadMessage(WordError),
    #[error("the message has {0} letters, more than the limit of {max}", max = Riddle::MAX_LETTERS)]
    MessageTooLong(usize),
    #[error("the words are short of {} for the message", join_with_and(.0))]
    MissingLetters(Vec<String>),
    #[error("\"{0}\" could also be unscrambled as {1}, which would put other letters in the circles")]
    TwoSolutions(String, String),
    #[error("the message has {letters} letters, too few to have one circled in each of {words} words")]
    TooManyWords { letters: usize, words: usize },
    #[error("no {0} of the words hold all of the message's letters")]
    TooFewWords(usize),
    #[error("the words cannot spell any of the built-in endings")]
    NoFinale,
    #[error("the circled letters would spell a blocked word")]
    RudeCircles,
    #[error("with no repeats, the words run out at sheet {0}")]
    RunsOut(u64),
}

diagnose! { RiddleError,
    Self::BadMessage(_) => failure!("bad_riddle"; "give another ", Message),
    Self::MessageTooLong(_) => failure!("riddle_too_long"; "shorten it"),
    Self::MissingLetters(_) => failure!("riddle_lacks_letters";
        "add words that have those letters and no anagram, or change the ", Message),
    Self::TwoSolutions(..) =>
        failure!("two_solutions"; "replace it, or add ", Pick, " to draw only words with one solution"),
    Self::TooManyWords { .. } => failure!("too_many_words_for_riddle"; "lower ", Pick, ", or leave it out"),
    Self::TooFewWords(_) => failure!("too_few_words_for_riddle"; "add words, or change ", Pick),
    Self::NoFinale => failure!("no_finale"; "add words, or give a ", Message),
    Self::RudeCircles => failure!("circles_spell_blocked_word"; "add words, or give another ", Message),
    Self::RunsOut(_) => failure!("riddle_words_run_out"; "lower ", Count, ", or leave out ", NoRepeats),
}

impl Riddle {
    /// Fifteen words with four circles each still fit a page.
    pub const MAX_LETTERS: usize = 60;

    pub fn question(&self) -> Option<&str> {
        self.answer.clue.as_deref()
    }
}

pub struct RiddleMaker {
    /// What may be spelt. Sheet n tries the nth first, so that a batch repeats none before it must.
    messages: Vec<Word>,
    lengths: RangeInclusive<usize>,
    supply: Supply,
    surroundings: Surroundings,
    /// With no repeats, each sheet depends on those before it, so the words of all are chosen at once.
    dealt: Option<Vec<Choice>>,
}

/// Words that hold all the letters of a message.
#[derive(Clone)]
struct Choice {
    words: Vec<Word>,
    message: Word,
}

impl RiddleMaker {
    pub fn new(
        spec: SheetSpec,
        last_number: u64,
        scrambler: &Scrambler,
        notices: &mut Vec<Notice>,
    ) -> Result<Self, SheetError> {
        let mut messages = messages(&spec, scrambler, notices)?;
        Random::new(&spec.seed, "riddles", 0).shuffle(&mut messages);
        let repeats = spec.words.repeats;
        let surroundings = spec.words.surroundings();
        let supply = Supply::new(spec.words, &scrambler.blocked, notices)?;
        let mut maker =
            Self { messages, lengths: spec.difficulty.riddle_lengths(), supply, surroundings, dealt: None };
        match &maker.supply {
            Supply::Fixed(words) => check_one_solution_each(words, scrambler)?,
            Supply::Drawn(pool) if repeats == Repeats::Never => {
                maker.dealt = Some(maker.deal(pool, &spec.seed, last_number, scrambler)?);
            }
            Supply::Drawn(_) | Supply::Dealt(_) => {}
        }
        Ok(maker)
    }

    /// The words of sheet `number` in their order, and their circles.
    pub fn make(
        &self,
        number: u64,
        scrambler: &Scrambler,
        random: &mut Random,
    ) -> Result<(Vec<Word>, Riddle), SheetError> {
        let dealt =
            self.dealt.as_ref().and_then(|dealt| dealt.get(usize::try_from(number).ok()?.checked_sub(1)?));
        let Choice { words, message } = match (dealt, self.supply.offer(number)?) {
            (Some(choice), _) => choice.clone(),
            (None, Offer::Exactly(words)) => {
                let candidate = |word: &Word| Candidate::new(word.clone(), scrambler.language);
                let listed: Vec<Candidate> = words.iter().map(candidate).collect();
                let if_clear = |message: &Word| {
                    let candidate = candidate(message);
                    let is_clear = !listed.iter().any(|word| word.clashes_with(&candidate));
                    if is_clear { choose::all(words, message) } else { Err(RiddleError::NoFinale) }
                };
                self.first_that_works(number, if_clear)
                    .or_else(|_| self.first_that_works(number, |message| choose::all(words, message)))?
            }
            (None, Offer::DrawFrom(pool)) => {
                let usable = pool.shuffled(random.fork()).filter(|word| is_usable(word, scrambler));
                let candidates: Vec<Word> = usable.take(MAX_CANDIDATES).collect();
                pool.check_draw(candidates.len())?;
                self.draw(number, &candidates, pool.pick, random)?
            }
        };
        let (words, circled) = circles::place(words, &message.letters, &scrambler.blocked, random)?;
        Ok((words, Riddle { answer: message, circled }))
    }

    fn deal(
        &self,
        pool: &Pool,
        seed: &str,
        last_number: u64,
        scrambler: &Scrambler,
    ) -> Result<Vec<Choice>, RiddleError> {
        let mut random = Random::new(seed, "slices", 0);
        let mut unseen = pool.shuffled(random.fork()).filter(|word| is_usable(word, scrambler));
        let mut candidates: Vec<Word> = Vec::new();
        let mut dealt = Vec::new();
        for number in 1..=last_number {
            candidates.extend(unseen.by_ref().take(MAX_CANDIDATES - candidates.len()));
            let choice = match self.draw(number, &candidates, pool.pick, &mut random) {
                Err(_) if number > 1 => return Err(RiddleError::RunsOut(number)),
                outcome => outcome?,
            };
            candidates.retain(|word| !choice.words.contains(word));
            dealt.push(choice);
        }
        Ok(dealt)
    }

    fn draw(
        &self,
        number: u64,
        candidates: &[Word],
        pick: Option<usize>,
        random: &mut Random,
    ) -> Result<Choice, RiddleError> {
        self.first_that_works(number, |message| {
            choose::from_pool(candidates, message, pick, &self.lengths, &self.surroundings, random)
        })
    }

    fn first_that_works(
        &self,
        number: u64,
        mut words_for: impl FnMut(&Word) -> Result<Vec<Word>, RiddleError>,
    ) -> Result<Choice, RiddleError> {
        if let [only] = &self.messages[..] {
            return Ok(Choice { words: words_for(only)?, message: only.clone() });
        }
        let count = self.messages.len();
        let own = (number.saturating_sub(1) % count.max(1) as u64) as usize;
        // If its own fails, a sheet takes one from the far end, which is the last that another will want.
        let others = self.messages.iter().rev().cycle().skip(own).take(count);
        for message in self.messages.get(own).into_iter().chain(others) {
            if let Ok(words) = words_for(message) {
                return Ok(Choice { words, message: message.clone() });
            }
        }
        Err(RiddleError::NoFinale)
    }
}

/// Each answer, with its question as the clue.
pub fn built_in_riddles() -> impl Iterator<Item = Entry> {
    let lines =
        include_str!("../../../../data/riddles.txt").lines().filter_map(|line| line.split_once(" | "));
    lines.map(|(question, rest)| {
        Entry::with_clues(rest.split(" | ").next().unwrap_or(rest), vec![question.into()])
    })
}

fn messages(
    spec: &SheetSpec,
    scrambler: &Scrambler,
    notices: &mut Vec<Notice>,
) -> Result<Vec<Word>, RiddleError> {
    let language = scrambler.language;
    if let Ending::Message { text, riddle } = &spec.ending {
        let message = message(&Entry::with_clues(text, Vec::from_iter(riddle.clone())), language)?;
        if scrambler.blocked.forbids(text) {
            notices.push(Notice::Blocked(message.text.clone()));
        }
        return Ok(vec![message]);
    }
    let entries: Vec<Entry> = if language.may_be_english() {
        built_in_riddles().collect()
    } else {
        spec.words.list.sayings.iter().map(Entry::new).collect()
    };
    let is_clean = |entry: &&Entry| {
        !scrambler.blocked.forbids(&entry.text)
            && !entry.clues.iter().any(|clue| scrambler.blocked.forbids(clue))
    };
    Ok(entries.iter().filter(is_clean).filter_map(|entry| message(entry, language).ok()).collect())
}

fn message(entry: &Entry, language: Language) -> Result<Word, RiddleError> {
    let length = language.letters(&entry.text).len();
    if length > Riddle::MAX_LETTERS {
        return Err(RiddleError::MessageTooLong(length));
    }
    Word::new(entry, language).map_err(RiddleError::BadMessage)
}

/// A pool gives only single words that have one solution.
fn is_usable(word: &Word, scrambler: &Scrambler) -> bool {
    Pattern::of(&word.text, word.length(), scrambler.language).is_unbroken()
        && scrambler.has_one_solution(word)
        && scrambler.can_scramble(word)
}

fn check_one_solution_each(words: &[Word], scrambler: &Scrambler) -> Result<(), RiddleError> {
    for word in words {
        if let Some(other) = scrambler.other_answers(word).into_iter().next() {
            return Err(RiddleError::TwoSolutions(word.text.clone(), other));
        }
    }
    Ok(())
}
