//! Judges any grid, ours or not: is each word there exactly once, and is anything rude there?
//!
//! `search check`, the reader of puzzle files and `scores publish` all rest on [`Verifier::verify`]. An
//! occurrence counts unless it lies wholly inside a place that another word has: RAIN inside RAINBOW is not
//! a second RAIN, and ASS inside GRASS is not rude.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::report::MAX_OCCURRENCES;
pub use super::report::{Finding, Report, TooManyOccurrences};
use super::scan::{Found, Scanner};
use super::span::{ByDirection, Span};
pub use super::winding::check::CannotCheck;
use super::winding::check::{self, Unwelcome};
use super::{Direction, Grid, Line, Place, Puzzle, Size};
use crate::words::{BlockList, Language, Word, spell};

/// Making one costs more than using it, so keep it for grids that share a block list.
pub struct Verifier {
    blocked: BlockList,
    language: Language,
    scanner: Arc<Scanner>,
    for_winding: OnceLock<Vec<Unwelcome>>,
}

/// How the words of a grid run.
#[derive(Clone, Copy)]
pub enum Course<'a> {
    /// With the directions that its page names.
    Straight(&'a [Direction]),
    Winding,
}

impl Course<'_> {
    pub const ANY_DIRECTION: Self = Self::Straight(&Direction::ALL);
}

impl Verifier {
    pub fn new(blocked: BlockList, language: Language) -> Self {
        Self { scanner: Scanner::new(&blocked, language), blocked, language, for_winding: OnceLock::new() }
    }

    pub fn blocked(&self) -> &BlockList {
        &self.blocked
    }

    /// Whether the grid spells no blocked or avoided word at all, not even inside a longer word.
    pub fn finds_nothing_in(&self, grid: &Grid) -> bool {
        self.scanner.scan(grid, 0, |_, _| {})
    }

    /// Finds the words. `key` has a place for each word, or is empty; it settles which place is whose when
    /// one word is another reversed, and which end a palindrome starts from.
    pub fn verify(
        &self,
        course: Course,
        grid: &Grid,
        words: &[Word],
        key: &[Place],
    ) -> Result<Report, CannotCheck> {
        match course {
            Course::Straight(directions) => Ok(self.verify_straight(directions, grid, words, key)?),
            Course::Winding => {
                let unwelcome = self.for_winding.get_or_init(|| Unwelcome::all(&self.blocked, self.language));
                check::verify(grid, words, key, (&self.blocked, unwelcome), self.language)
            }
        }
    }

    /// The blocked words that a puzzle spells outside its own words.
    pub fn blocked_in(&self, puzzle: &Puzzle) -> Result<Vec<Finding>, CannotCheck> {
        let course = if puzzle.is_winding() { Course::Winding } else { Course::ANY_DIRECTION };
        Ok(self.verify(course, &puzzle.grid, &puzzle.words, &puzzle.places)?.blocked)
    }

    fn verify_straight(
        &self,
        directions: &[Direction],
        grid: &Grid,
        words: &[Word],
        key: &[Place],
    ) -> Result<Report, TooManyOccurrences> {
        let directions = directions_that_count(words, directions);
        let mut places = vec![Vec::new(); words.len()];
        let mut blocked = Vec::new();
        let mut avoided = Vec::new();
        let is_complete =
            self.scanner.with_words(words).scan(grid, MAX_OCCURRENCES, |found, span| match found {
                Found::Word(index) if counts(&words[index], span, directions) => {
                    places[index].push(grid.size().line(span))
                }
                Found::Word(_) => {}
                Found::Blocked(index) => blocked.push((index, grid.size().line(span))),
                Found::Avoided => avoided.push(grid.size().line(span)),
            });
        if !is_complete {
            return Err(TooManyOccurrences);
        }
        let first_places = Vec::from_iter(places.iter().map(|own| own.first().copied()));
        let taken = keep_own_places(grid.size(), words, key, &mut places);
        blocked.retain(|&(_, line)| !taken.covers(line));
        avoided.retain(|&line| !taken.covers(line));
        avoided.sort_by_key(|line| (line.start(), line.direction));

        let finding = |(word, lines): (&Word, Vec<Line>)| Finding {
            text: word.text.clone(),
            places: lines.into_iter().map(Place::Straight).collect(),
            inside: None,
        };
        let mut findings = Vec::from_iter(words.iter().zip(places).map(finding));
        for (index, first_place) in first_places.into_iter().enumerate() {
            if let Some(line) = first_place.filter(|_| findings[index].places.is_empty()) {
                findings[index].inside = word_around(line, &findings);
            }
        }
        let as_read = |line| Finding {
            text: spell(&grid.read(line).unwrap_or_default()),
            places: vec![Place::Straight(line)],
            inside: None,
        };
        Ok(Report {
            words: findings,
            blocked: self.findings(blocked),
            avoided: avoided.into_iter().map(as_read).collect(),
        })
    }

    /// Groups the occurrences of blocked words by word.
    fn findings(&self, mut occurrences: Vec<(usize, Line)>) -> Vec<Finding> {
        occurrences.sort_by_key(|&(index, line)| (index, line.start()));
        let finding = |of_one_word: &[(usize, Line)]| Finding {
            text: spell(&self.blocked.words()[of_one_word[0].0]),
            places: of_one_word.iter().map(|&(_, line)| Place::Straight(line)).collect(),
            inside: None,
        };
        occurrences.chunk_by(|a, b| a.0 == b.0).map(finding).collect()
    }
}

impl Puzzle {
    /// The words of today's built-in block lists that the grid spells outside its own words. A puzzle that
    /// was made under shorter lists may have some, so they do not make it invalid.
    pub fn blocked_words(&self) -> Result<Vec<Finding>, CannotCheck> {
        let language = self.origin.language;
        let scripts = BlockList::scripts_of(self.grid.letters().map(|(_, letter)| letter));
        Verifier::new(BlockList::with_scripts(language, &scripts, &[]), language).blocked_in(self)
    }
}

/// A second copy of a word counts in any direction. But 18 read backwards is 81, so in a grid of numbers a copy counts
/// only in the directions that the page names.
pub(super) fn directions_that_count<'a>(words: &[Word], named: &'a [Direction]) -> &'a [Direction] {
    if words.iter().all(Word::is_number) { named } else { &Direction::ALL }
}

/// Whether an occurrence can be read in one of these directions. A scan reports a palindrome from only one end.
pub(super) fn counts(word: &Word, span: Span, directions: &[Direction]) -> bool {
    let is_palindrome = || word.letters.iter().eq(word.letters.iter().rev());
    directions.contains(&span.direction())
        || (directions.contains(&span.direction().opposite()) && is_palindrome())
}

/// The longer word whose place the line is part of.
fn word_around(line: Line, words: &[Finding]) -> Option<String> {
    let holds = |place: &Place| {
        let has = |end| place.cells().any(|cell| cell == end);
        place.cells().count() > line.length && has(line.start()) && has(line.end())
    };
    words.iter().find(|word| word.places.iter().any(holds)).map(|word| word.text.clone())
}

/// Goes from the longest word to the shortest, and drops the places that lie inside an earlier word's.
fn keep_own_places(size: Size, words: &[Word], key: &[Place], places: &mut [Vec<Line>]) -> TakenLines {
    let positions = LazyCell::new(|| -> HashMap<_, usize> {
        words.iter().map(|word| word.letters.as_slice()).zip(0..).collect()
    });
    let mut longest_first: Vec<usize> = (0..words.len()).collect();
    longest_first.sort_by_key(|&index| Reverse(words[index].length()));

    let mut taken = TakenLines::new(size);
    for index in longest_first {
        let own = &mut places[index];
        let keyed = key.get(index).and_then(Place::line);
        own.retain(|&line| !taken.covers(line));
        for line in own.iter_mut() {
            if let Some(keyed) = keyed
                && keyed.has_same_cells(*line)
            {
                *line = keyed;
            }
        }
        // TEN and NET occur on the same lines. The first of them leaves one line for the second.
        let reversal_comes_later = || {
            let reversed = Vec::from_iter(words[index].letters.iter().rev().copied());
            positions.get(reversed.as_slice()).is_some_and(|&other| other > index)
        };
        if own.len() > 1 && reversal_comes_later() {
            own.sort_by_key(|&line| (keyed != Some(line), line.direction));
            own.pop();
        }
        own.sort_by_key(|line| (line.start(), line.direction));
        for &line in own.iter() {
            taken.add(line);
        }
    }
    taken
}

/// The lines that words have. It takes the same memory however many there are.
struct TakenLines {
    size: Size,
    /// By slot and direction: how many cells a taken line goes on for from there.
    reach: Vec<ByDirection<u16>>,
}

impl TakenLines {
    fn new(size: Size) -> Self {
        Self { size, reach: vec![ByDirection::default(); size.slot_count()] }
    }

    fn add(&mut self, line: Line) {
        let line = from_first_cell(line);
        for (index, cell) in line.cells().enumerate() {
            let reach = &mut self.reach[self.size.slot(cell)][line.direction];
            *reach = (*reach).max((line.length - index) as u16);
        }
    }

    fn covers(&self, line: Line) -> bool {
        let line = from_first_cell(line);
        usize::from(self.reach[self.size.slot(line.start())][line.direction]) >= line.length
    }
}

/// The same cells, from whichever end comes first in the grid.
fn from_first_cell(line: Line) -> Line {
    if line.start() <= line.end() { line } else { line.reversed() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::testing::{grid, words};

    /// How often each word counts, and how often the blocked word TAB does.
    fn counts(rows: &str, texts: &str) -> (Vec<usize>, usize) {
        let language = Language::default();
        let verifier = Verifier::new(BlockList::with_scripts(language, &[], &["tab".into()]), language);
        let report = verifier.verify(Course::ANY_DIRECTION, &grid(rows), &words(texts), &[]).unwrap();
        let blocked = report.blocked.iter().map(|finding| finding.places.len()).sum();
        (report.words.iter().map(|finding| finding.places.len()).collect(), blocked)
    }

    #[test]
    fn words_are_missing_found_or_repeated() {
        assert_eq!(counts("CAT CAT DOG", "cat dog hen"), (vec![2, 1, 0], 0));
    }

    #[test]
    fn a_word_inside_another_needs_a_place_of_its_own() {
        assert_eq!(counts("RAINBOW", "rain rainbow"), (vec![0, 1], 0));
        assert_eq!(counts("RAINBOW XXXNIAR", "rain rainbow"), (vec![1, 1], 0));
    }

    #[test]
    fn a_palindrome_counts_once_and_a_word_and_its_reversal_need_two_lines() {
        assert_eq!(counts("LEVEL", "level"), (vec![1], 0));
        assert_eq!(counts("TEN", "ten net"), (vec![1, 0], 0));
        assert_eq!(counts("TEN TEN", "ten net"), (vec![1, 1], 0));
    }

    #[test]
    fn a_grid_and_a_list_of_one_letter_are_refused_before_they_fill_the_memory() {
        let rows = vec!["A".repeat(300); 300].join(" ");
        let verifier = Verifier::new(BlockList::empty(), Language::default());
        assert!(
            verifier.verify(Course::ANY_DIRECTION, &grid(&rows), &words("aa aaa aaaa aaaaa"), &[]).is_err()
        );
    }

    #[test]
    fn a_verifier_forgets_the_words_of_one_grid_and_keeps_its_block_list() {
        let language = Language::default();
        let verifier = Verifier::new(BlockList::with_scripts(language, &[], &["tab".into()]), language);
        // These share the blocked word's part of the filter.
        verifier.verify(Course::ANY_DIRECTION, &grid("CABS"), &words("cabs tabs ta"), &[]).unwrap();
        let report =
            verifier.verify(Course::ANY_DIRECTION, &grid("TABS CABS DOGX"), &words("dog"), &[]).unwrap();
        assert_eq!(Vec::from_iter(report.blocked.iter().map(|finding| &finding.text)), ["TAB"]);
        assert_eq!(report.words[0].places.len(), 1);
    }

    #[test]
    fn a_blocked_word_counts_only_outside_the_listed_ones() {
        assert_eq!(counts("BATH", "bath"), (vec![1], 0));
        assert_eq!(counts("BATH", "at"), (vec![1], 1));
    }
}
