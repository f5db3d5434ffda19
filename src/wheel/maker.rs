//! Chooses the letters and the centre of each wheel, so that no batch has a wheel twice.

use std::fmt;
use std::ops::RangeInclusive;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::Wheel;
use super::lexicon::{EVERYDAY, REAL, Tally};
use super::rim::capital;
use crate::id::PuzzleId;
use crate::random::{GENERATOR_VERSION, Random};
use crate::search::Difficulty;
use crate::words::text::{count, one_line};
use crate::words::{BlockList, Language, ListKind, Repeats, Turns, WordList, WordSpec, real_words};

/// Each month of dailies has so many full words to itself. About five in six of them make a wheel.
const WORDS_FOR_A_MONTH: usize = 56;
/// How many of a word's centres the dailies use before they begin again, which is after ten and a half years.
const DAILY_ROUNDS: usize = 2;

#[derive(Clone, Debug)]
pub struct WheelSpec {
    /// Where the word that uses every letter comes from.
    pub words: WordSpec,
    pub seed: String,
    /// Without one, the list's own title is used.
    pub title: Option<String>,
    pub difficulty: WheelDifficulty,
    /// These take turns with the first.
    pub later_difficulties: Vec<WheelDifficulty>,
    /// No letters are on two of any so many wheels in a row.
    pub window: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WheelDifficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WheelError {
    #[error("a word wheel is in English only")]
    NotEnglish,
    #[error("{0} has no word of {letters} letters", letters = .1.letter_count())]
    NoFullWord(Source, WheelDifficulty),
    #[error("no word of {letters} letters in {0} holds from {min} to {max} everyday words",
        letters = .1.letter_count(), min = .1.word_counts().start(), max = .1.word_counts().end())]
    NoWheel(Source, WheelDifficulty),
    #[error("each wheel of {0} would spell a blocked word, however its letters were set")]
    AllBlocked(Source),
    #[error("{0} makes only {wheels}", wheels = count(*.1, "different wheel"))]
    RunsOut(Source, usize),
    #[error("{0} makes only {wheels} whose letters are so far apart", wheels = count(*.1, "different wheel"))]
    WindowTooLong(Source, usize),
}

/// What a message calls a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source(ListKind);

diagnose! { WheelError,
    Self::NotEnglish => misuse!("wheel_is_english"; "use English words, with no other ", Language),
    Self::NoFullWord(..) | Self::NoWheel(..) =>
        failure!("no_word_for_wheel"; "choose other words or another ", Difficulty, ", or give none"),
    Self::AllBlocked(_) => failure!("wheels_spell_blocked"; "choose other words, or take the shortest out of ", Block),
    Self::WindowTooLong(..) => failure!("wheels_too_close"; "lower ", NoRepeatsWithin, " or ", Count, ", or give more words"),
    Self::RunsOut(..) => failure!("wheels_run_out"; "lower ", Count, ", or give more words"),
}

impl fmt::Display for Source {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            ListKind::BuiltInTheme(name)
            | ListKind::ImportedTheme(name)
            | ListKind::CopiedTheme { name, .. } => {
                write!(formatter, "the theme \"{name}\"")
            }
            ListKind::Everyday => formatter.write_str("the list of everyday words"),
            ListKind::Given | ListKind::Numbers => formatter.write_str("the list"),
        }
    }
}

/// The nearest to a word search's.
impl From<Difficulty> for WheelDifficulty {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Easy,
            Difficulty::Medium => Self::Medium,
            Difficulty::Hard | Difficulty::Expert => Self::Hard,
        }
    }
}

impl From<WheelDifficulty> for Difficulty {
    fn from(difficulty: WheelDifficulty) -> Self {
        match difficulty {
            WheelDifficulty::Easy => Self::Easy,
            WheelDifficulty::Medium => Self::Medium,
            WheelDifficulty::Hard => Self::Hard,
        }
    }
}

impl WheelDifficulty {
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub(super) fn letter_count(self) -> usize {
        if self == Self::Easy { 7 } else { 9 }
    }

    pub(super) fn shortest_word(self) -> usize {
        if self == Self::Easy { 3 } else { 4 }
    }

    /// How many everyday words a wheel may have.
    fn word_counts(self) -> RangeInclusive<usize> {
        if self == Self::Hard { 40..=60 } else { 15..=60 }
    }
}

impl WheelSpec {
    /// For wheels of any everyday word.
    pub fn new(seed: &str) -> Self {
        let words = WordSpec::new(WordList::everyday());
        Self {
            words,
            seed: seed.to_owned(),
            title: None,
            difficulty: WheelDifficulty::default(),
            later_difficulties: Vec::new(),
            window: None,
        }
    }

    pub fn title(&self) -> &str {
        self.title.as_deref().or(self.words.list.title.as_deref()).unwrap_or(Wheel::DEFAULT_TITLE)
    }
}

/// Makes the wheels of one spec. Wheel n depends on nothing but the spec and n.
pub struct WheelMaker {
    /// One for each list at each difficulty.
    series: Vec<Series>,
    /// For each wheel: its series, the position of its full word there, and its centre.
    dealt: Vec<(usize, usize, char)>,
}

/// The wheels that a batch has so far, whichever list they come from.
struct Used {
    wheels: FxHashSet<(Tally, char)>,
    /// By letters: the number of the latest wheel that has them.
    latest: FxHashMap<Tally, u64>,
    /// How many wheels later the same letters may come again.
    least_gap: u64,
}

/// The wheels that come from one list.
struct Series {
    /// All but its letters and words.
    model: Wheel,
    source: Source,
    blocked: BlockList,
    has_own_blocked: bool,
    /// Those that may use every letter, in the order in which they are tried. No two have the same letters.
    full_words: Vec<String>,
    /// The next of them, and which of its centres. Every word has a turn before any has a second.
    next: usize,
    round: usize,
    dealt: usize,
}

impl WheelMaker {
    /// Deals the wheels up to `last_number`, which is quick beside making them.
    pub fn new(mut spec: WheelSpec, last_number: u64) -> Result<Self, WheelError> {
        let least_gap =
            if spec.words.repeats == Repeats::Never { u64::MAX } else { spec.window.unwrap_or(0) };
        let lists = Turns::new(spec.words.take(), Ok::<_, WheelError>)?;
        let difficulties =
            Vec::from_iter([spec.difficulty].into_iter().chain(spec.later_difficulties.iter().copied()));
        let mut used = Used { wheels: FxHashSet::default(), latest: FxHashMap::default(), least_gap };
        let mut maker = Self { series: Vec::new(), dealt: Vec::new() };
        let mut positions = FxHashMap::default();
        for (number, &difficulty) in (1..=last_number).zip(difficulties.iter().cycle()) {
            let words = lists.get(number);
            let position =
                *positions.entry((words.turn.first_number(), difficulty)).or_insert(maker.series.len());
            if position == maker.series.len() {
                maker.series.push(Series::new(&WheelSpec {
                    words: words.clone(),
                    difficulty,
                    ..spec.clone()
                })?);
            }
            let (word, centre) = maker.series[position].deal(number, &mut used)?;
            maker.dealt.push((position, word, centre));
        }
        Ok(maker)
    }

    /// Makes wheel `number`, counted from 1 to the last that was dealt.
    pub fn wheel(&self, number: u64) -> Result<Wheel, WheelError> {
        let dealt = self.dealt.get(number.wrapping_sub(1) as usize);
        let &(series, word, centre) =
            dealt.ok_or(WheelError::RunsOut(Source(ListKind::Given), self.dealt.len()))?;
        Ok(self.series[series].wheel(word, centre, number))
    }
}

impl Used {
    /// Adds a wheel, unless it has come before or its letters have come too lately.
    fn admits(&mut self, letters: Tally, centre: char, number: u64) -> bool {
        let is_too_soon = self.latest.get(&letters).is_some_and(|latest| number - latest < self.least_gap);
        let is_added = !is_too_soon && self.wheels.insert((letters, centre));
        if is_added {
            self.latest.insert(letters, number);
        }
        is_added
    }
}

/// The wheel of a day of a month, both counted from 0. A batch would have to deal every earlier day's first.
pub fn daily_wheel(seed: &str, month: i32, day: usize) -> Result<Wheel, WheelError> {
    let series = Series::new(&WheelSpec::new(seed))?;
    let months_a_round = series.full_words.len() / WORDS_FOR_A_MONTH;
    let month = month.rem_euclid((months_a_round * DAILY_ROUNDS) as i32) as usize;
    let (round, first) = (month / months_a_round, month % months_a_round * WORDS_FOR_A_MONTH);
    let words = (first..series.full_words.len()).chain(0..first);
    let mut wheels = words.filter_map(|word| Some((word, *series.centres(word).get(round)?)));
    let (word, centre) = wheels.nth(day).ok_or_else(|| series.runs_out())?;
    Ok(series.wheel(word, centre, 1))
}

impl Series {
    fn new(spec: &WheelSpec) -> Result<Self, WheelError> {
        let WheelSpec { words, seed, difficulty, .. } = spec;
        let language = words.language();
        ensure!(language.may_be_english() && language.graphemes().is_empty(), WheelError::NotEnglish);
        let source = Source(words.list.kind.clone());
        let blocked = BlockList::with_scripts(Language::ENGLISH, &[], &words.blocked);
        let mut full_words = full_words(&words.list, difficulty.letter_count());
        ensure!(!full_words.is_empty(), WheelError::NoFullWord(source, *difficulty));
        Random::new(seed, "full words", words.turn.first_number()).shuffle(&mut full_words);
        let mut seen = FxHashSet::from_iter(words.excluded.iter().map(|word| Tally::of(word)));
        full_words.retain(|word| seen.insert(Tally::of(word)));
        let model = Wheel {
            id: PuzzleId::of(""),
            title: one_line(spec.title()),
            theme: words.list.title.as_deref().map(one_line),
            seed: seed.clone(),
            number: 0,
            date: None,
            generator: GENERATOR_VERSION,
            difficulty: *difficulty,
            centre: 'A',
            rim: Vec::new(),
            words: Vec::new(),
            also: Vec::new(),
        };
        let has_own_blocked = !words.blocked.is_empty();
        Ok(Self { model, source, blocked, has_own_blocked, full_words, next: 0, round: 0, dealt: 0 })
    }

    /// The position of the next full word that the batch admits, and its centre.
    fn deal(&mut self, number: u64, used: &mut Used) -> Result<(usize, char), WheelError> {
        while self.round < self.model.difficulty.letter_count() {
            while self.next < self.full_words.len() {
                let word = self.next;
                self.next += 1;
                let Some(&centre) = self.centres(word).get(self.round) else { continue };
                // Only a user's own list of very short words could leave no clean order.
                if self.has_own_blocked && self.spare_rim(&self.unmixed(word, centre, number)).is_none() {
                    continue;
                }
                if used.admits(Tally::of(&self.full_words[word]), centre, number) {
                    self.dealt += 1;
                    return Ok((word, centre));
                }
            }
            (self.next, self.round) = (0, self.round + 1);
        }
        let has_window = (2..u64::MAX).contains(&used.least_gap);
        Err(match self.runs_out() {
            WheelError::RunsOut(source, dealt) if has_window => WheelError::WindowTooLong(source, dealt),
            error => error,
        })
    }

    fn runs_out(&self) -> WheelError {
        match self.dealt {
            0 if self.has_own_blocked
                && (0..self.full_words.len()).any(|word| !self.centres(word).is_empty()) =>
            {
                WheelError::AllBlocked(self.source.clone())
            }
            0 => WheelError::NoWheel(self.source.clone(), self.model.difficulty),
            dealt => WheelError::RunsOut(self.source.clone(), dealt),
        }
    }

    fn is_blocked(&self, word: &str) -> bool {
        self.blocked.contains(&Vec::from_iter(word.chars().map(capital)))
    }

    /// The full word is among them, even if it is a theme's own.
    fn everyday_within<'a>(&self, full_word: &'a str) -> Vec<&'a str> {
        let mut words = EVERYDAY.within(full_word, self.model.shortest());
        if let Err(position) = words.binary_search(&full_word) {
            words.insert(position, full_word);
        }
        words.retain(|word| !self.is_blocked(word));
        words
    }

    /// The letters of a full word that leave the right number of words, in the order of their turns.
    fn centres(&self, word: usize) -> Vec<char> {
        let full_word = &self.full_words[word];
        if self.is_blocked(full_word) {
            return Vec::new();
        }
        let words = self.everyday_within(full_word);
        let mut centres = Vec::from_iter(full_word.chars());
        centres.sort_unstable();
        centres.dedup();
        centres.retain(|&centre| {
            let with_centre =
                words.iter().filter(|word| word.bytes().any(|letter| char::from(letter) == centre));
            self.model.difficulty.word_counts().contains(&with_centre.count())
        });
        Random::new(&self.model.seed, full_word, 0).shuffle(&mut centres);
        centres
    }

    fn wheel(&self, word: usize, centre: char, number: u64) -> Wheel {
        let mut wheel = self.unmixed(word, centre, number);
        let random = &mut Random::new(&self.model.seed, "rim", number);
        if let Some(rim) = wheel.clean_rim(&self.blocked, random).or_else(|| self.spare_rim(&wheel)) {
            wheel.rim = rim;
        }
        wheel
    }

    /// A clean order that does not depend on the wheel's number.
    fn spare_rim(&self, wheel: &Wheel) -> Option<Vec<char>> {
        wheel.clean_rim(&self.blocked, &mut Random::new(&wheel.id.to_string(), "spare rim", 0))
    }

    /// Its rim still spells the full word.
    fn unmixed(&self, word: usize, centre: char, number: u64) -> Wheel {
        let full_word = &self.full_words[word];
        let mut words = self.everyday_within(full_word);
        words.retain(|word| word.contains(centre));
        let mut also =
            Vec::from_iter(REAL.iter().flat_map(|real| real.within(full_word, self.model.shortest())));
        also.retain(|word| {
            word.contains(centre) && words.binary_search(word).is_err() && !self.is_blocked(word)
        });
        also.sort_unstable();
        let mut wheel = Wheel {
            number,
            centre: centre.to_ascii_uppercase(),
            rim: full_word.replacen(centre, "", 1).to_ascii_uppercase().chars().collect(),
            words: words.into_iter().map(str::to_owned).collect(),
            also: also.into_iter().map(str::to_owned).collect(),
            ..self.model.clone()
        };
        wheel.id = wheel.identify();
        wheel
    }
}

/// The words of a list that could use every letter, in lower case.
fn full_words(list: &WordList, length: usize) -> Vec<String> {
    if list.kind == ListKind::Everyday {
        return EVERYDAY.words().filter(|word| word.len() == length).map(str::to_owned).collect();
    }
    // A built-in theme has names and phrases, which no player would try. The user's own words are taken as meant.
    let original = list.kind.original().and_then(crate::words::built_in::theme);
    let is_built_in =
        |text: &str| original.as_ref().is_some_and(|it| it.entries.iter().any(|entry| entry.text == text));
    let is_fair =
        |text: &str| !is_built_in(text) || (!text.contains(char::is_uppercase) && real_words::contains(text));
    let texts = list.entries.iter().map(|entry| entry.text.as_str());
    let plain =
        texts.filter(|text| text.len() == length && text.bytes().all(|byte| byte.is_ascii_alphabetic()));
    plain.filter(|text| is_fair(text)).map(str::to_ascii_lowercase).collect()
}
