//! The riddle scramble: some letters of each answer are circled, and those unscramble to a message.

mod choose;
mod circles;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::row_order::RowOrder;
use super::{Ending, SheetError, SheetSpec};
use crate::random::Random;
use crate::scramble::{Pattern, Scrambler};
use crate::words::text::join_with_and;
use crate::words::{
    Candidate, Entry, Language, Notice, Offer, Pool, Supply, Surroundings, Turn, Word, WordError, built_in,
};

/// A draw looks at no more of a pool than this, which is plenty to hold every letter.
const MAX_CANDIDATES: usize = 400;
/// Fewer words than this seldom hold the letters of a message, so a draw then looks beyond its audience.
const MIN_CANDIDATES: usize = 15;
/// How many of a pool's words are tried as the message, once no riddle is left.
const SPARE_WORDS_TRIED: usize = 20;
/// A saying has no question to point to it, so nobody could unscramble a longer one.
const MAX_SAYING_LETTERS: usize = 24;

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
    /// What may be spelt, with the riddles that suit the theme first. The list's nth sheet tries the nth first, so that
    /// a batch repeats none before it must.
    messages: Vec<Word>,
    /// Whether the program chooses the message.
    is_finale: bool,
    seed: String,
    turn: Turn,
    lengths: RangeInclusive<usize>,
    supply: Supply,
    rows: RowOrder,
    surroundings: Surroundings,
    /// With no repeats, what [`Self::deal`] has given each sheet, and the answers of those words.
    dealt: Vec<Choice>,
    dealt_answers: HashSet<String>,
}

/// The words of a sheet in their order, and their circles.
type Choice = (Vec<Word>, Riddle);

impl RiddleMaker {
    pub fn new(
        spec: SheetSpec,
        scrambler: &Scrambler,
        notices: &mut Vec<Notice>,
    ) -> Result<Self, SheetError> {
        let messages = messages(&spec, scrambler, notices)?;
        let (turn, surroundings) = (spec.words.turn, spec.words.surroundings());
        let rows = RowOrder::of(&spec.words);
        let supply = Supply::new(spec.words, &scrambler.blocked, notices)?;
        if let Supply::Fixed(words) = &supply {
            check_one_solution_each(words, scrambler)?;
        }
        Ok(Self {
            messages,
            is_finale: spec.ending == Ending::Finale,
            seed: spec.seed,
            turn,
            lengths: spec.difficulty.riddle_lengths(),
            supply,
            rows,
            surroundings,
            dealt: Vec::new(),
            dealt_answers: HashSet::new(),
        })
    }

    /// The words of sheet `number` in their order, and their circles.
    pub fn make(
        &self,
        number: u64,
        scrambler: &Scrambler,
        random: &mut Random,
    ) -> Result<Choice, SheetError> {
        let dealt = self.turn.item_for(number, &self.dealt);
        let messages = self.messages_for(number);
        Ok(match (dealt, self.supply.offer(number)?) {
            (Some(choice), _) => choice.clone(),
            (None, Offer::Exactly(words)) => {
                let candidate = |word: &Word| Candidate::new(word.clone(), scrambler.language);
                let listed: Vec<Candidate> = words.iter().map(candidate).collect();
                let if_clear = |message: &Word, _: &mut Random| {
                    let candidate = candidate(message);
                    let is_clear = !listed.iter().any(|word| word.clashes_with(&candidate));
                    if is_clear { choose::all(words, message) } else { Err(RiddleError::NoFinale) }
                };
                first_that_works(&messages, scrambler, &self.rows, random, if_clear).or_else(|_| {
                    first_that_works(&messages, scrambler, &self.rows, random, |message, _| {
                        choose::all(words, message)
                    })
                })?
            }
            (None, Offer::DrawFrom(pool)) => {
                let usable = pool.shuffled(random.fork()).filter(|word| is_usable(word, scrambler));
                let candidates: Vec<Word> = usable.take(MAX_CANDIDATES).collect();
                pool.check_draw(candidates.len())?;
                self.draw(pool, &candidates, &messages, scrambler, random)?
            }
        })
    }

    /// Gives the next sheet words that no earlier one has, and a finale that is not among `used_finales`.
    pub fn deal(
        &mut self,
        number: u64,
        scrambler: &Scrambler,
        used_finales: &mut HashSet<String>,
    ) -> Result<(), RiddleError> {
        let Supply::Drawn(pool) = &self.supply else { return Ok(()) };
        let random = &mut Random::new(&self.seed, "slices", number);
        let is_free = |word: &Word| !self.dealt_answers.contains(&word.answer) && is_usable(word, scrambler);
        let candidates = Vec::from_iter(pool.shuffled(random.fork()).filter(is_free).take(MAX_CANDIDATES));
        let mut messages = Vec::from_iter(&self.messages);
        // A word's clue serves as its riddle.
        if self.is_finale {
            messages.retain(|message| !used_finales.contains(&message.answer));
            let is_unused = |word: &&Word| !used_finales.contains(&word.answer);
            messages.extend(candidates.iter().filter(is_unused).take(SPARE_WORDS_TRIED));
        }
        let (words, riddle) = match self.draw(pool, &candidates, &messages, scrambler, random) {
            Err(_) if number > 1 => return Err(RiddleError::RunsOut(number)),
            outcome => outcome?,
        };
        used_finales.insert(riddle.answer.answer.clone());
        self.dealt_answers.extend(words.iter().chain([&riddle.answer]).map(|word| word.answer.clone()));
        self.dealt.push((words, riddle));
        Ok(())
    }

    /// Words that are beyond the audience are taken only if the others spell no message.
    fn draw(
        &self,
        pool: &Pool,
        candidates: &[Word],
        messages: &[&Word],
        scrambler: &Scrambler,
        random: &mut Random,
    ) -> Result<Choice, RiddleError> {
        let mut draw_from = |words: &[Word]| {
            first_that_works(messages, scrambler, &self.rows, random, |message, random| {
                choose::from_pool(words, message, pool.pick, &self.lengths, &self.surroundings, random)
            })
        };
        let needed = MIN_CANDIDATES.max(pool.pick.unwrap_or_default());
        let suitable = pool.no_further_than_needed(candidates.iter().cloned(), needed).count();
        match draw_from(&candidates[..suitable]) {
            Err(_) if suitable < candidates.len() => draw_from(candidates),
            outcome => outcome,
        }
    }

    /// In the order in which the sheet tries them.
    fn messages_for(&self, number: u64) -> Vec<&Word> {
        let count = self.messages.len();
        let own = (self.turn.count_up_to(number).saturating_sub(1) % count.max(1) as u64) as usize;
        // If its own fails, a sheet takes one from the far end, which is the last that another will want.
        let others = (0..count).rev().cycle().skip(own).take(count).filter(|&index| index != own);
        std::iter::once(own).chain(others).filter_map(|index| self.messages.get(index)).collect()
    }
}

fn first_that_works(
    messages: &[&Word],
    scrambler: &Scrambler,
    rows: &RowOrder,
    random: &mut Random,
    mut words_for: impl FnMut(&Word, &mut Random) -> Result<Vec<Word>, RiddleError>,
) -> Result<Choice, RiddleError> {
    let mut choose = |message: &Word| {
        let words = words_for(message, random)?;
        let (words, circled) = circles::place(words, &message.letters, &scrambler.blocked, rows, random)?;
        Ok((words, Riddle { answer: message.clone(), circled }))
    };
    match messages {
        [only] => choose(only),
        _ => messages.iter().find_map(|message| choose(message).ok()).ok_or(RiddleError::NoFinale),
    }
}

/// The finales in random order, with those that suit the theme first. A riddle's question is its answer's clue.
fn finales(spec: &SheetSpec) -> Vec<Entry> {
    let list = &spec.words.list;
    // Lists that take turns must not all start with the same riddle.
    let mut random = Random::new(&spec.seed, "riddles", spec.words.turn.first_number());
    if !list.language.may_be_english() {
        let is_short = |saying: &&String| list.language.letters(saying).len() <= MAX_SAYING_LETTERS;
        let mut sayings = Vec::from_iter(list.sayings.iter().filter(is_short).map(Entry::new));
        random.shuffle(&mut sayings);
        return sayings;
    }
    let mut riddles = Vec::from_iter(built_in::riddles());
    random.shuffle(&mut riddles);
    if let Some(name) = list.kind.original() {
        riddles.sort_by_cached_key(|riddle| riddle.themes().all(|theme| theme != name));
    }
    riddles.iter().map(|riddle| Entry::with_clues(riddle.answer, vec![riddle.question.into()])).collect()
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
    let is_clean = |entry: &&Entry| {
        !scrambler.blocked.forbids(&entry.text)
            && !entry.clues.iter().any(|clue| scrambler.blocked.forbids(clue))
    };
    let finales = finales(spec);
    let messages = finales.iter().filter(is_clean).filter_map(|entry| message(entry, language).ok());
    Ok(messages.filter(|message| !spec.words.used_finales.contains(&message.answer)).collect())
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
    Pattern::of(word.hidden_text(), word.length(), scrambler.language).is_unbroken()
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
