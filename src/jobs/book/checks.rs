//! What is checked before a book is written, besides whether it can be.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::BookError;
use super::faults::Faults;
use super::plan::BookPlan;
use super::recipe::plain;
use crate::jobs::Context;
use crate::print::layout::Stock;
use crate::print::{AnyPuzzle, Paper};

/// The paperbacks that Amazon KDP prints, in hundredths of an inch.
const TRIM_WIDTHS: RangeInclusive<u32> = 400..=850;
const TRIM_HEIGHTS: RangeInclusive<u32> = 600..=1169;
const MIN_PAGES: usize = 24;
/// Two lists repeat each other if this many in a hundred of the longer one's words are in both.
const REPEAT_PERCENT: usize = 90;

/// Something that the author may not have meant. It does not stop the book being made.
#[derive(Debug, thiserror::Error)]
pub enum Caution {
    #[error("The book has {pages} pages, and Amazon KDP prints from {} to {} at this size, on {} paper", range.start(), range.end(), name_of(*stock))]
    PageCount { pages: usize, range: RangeInclusive<usize>, stock: Stock },
    #[error(
        "The book is {0:.2} x {1:.2} in, and Amazon KDP prints from 4 to 8.5 in wide and from 6 to 11.69 in high"
    )]
    TrimSize(f32, f32),
    #[error("The cover {} no longer fits: its spine is for {then} pages, and the book has {now}", file.display())]
    CoverForOtherPages { file: PathBuf, then: usize, now: usize },
    #[error("The cover {} no longer fits: it is for another size of paper", .0.display())]
    CoverForOtherPaper(PathBuf),
    #[error("The list \"{later}\" repeats \"{earlier}\": {shared} of its {words} words are the same")]
    RepeatedList { earlier: String, later: String, shared: usize, words: usize },
    #[error(
        "{file} line {line}: \"{title}\" comes again after another theme, and its rows are taken as one list"
    )]
    ThemeResumed { file: String, line: usize, title: String },
    #[error("Puzzle {puzzle} spells \"{word}\", which is on the block list")]
    SpellsBlockedWord { puzzle: String, word: String },
    #[error("The ISBN {0} does not have 13 digits that agree with its last one")]
    Isbn(String),
}

diagnose! { Caution,
    Self::PageCount { pages, range, .. } if pages < range.start() =>
        warning!("too_few_pages_to_print"; "to print it there, add puzzles"),
    Self::PageCount { .. } =>
        warning!("too_many_pages_to_print"; "to print it there, make it two books or raise ", KeysPerPage),
    Self::TrimSize(..) =>
        warning!("trim_size"; "to print it there, choose a ", Paper, " such as 6x9in or letter"),
    Self::CoverForOtherPages { file, .. } | Self::CoverForOtherPaper(file) =>
        warning!("cover_no_longer_fits"; "make it again with ", Cover.set_to(file.display())),
    Self::RepeatedList { .. } => warning!("repeated_list"; "if that is not meant, change one"),
    Self::ThemeResumed { .. } =>
        warning!("theme_resumed"; "for two puzzles, give the themes different names"),
    Self::SpellsBlockedWord { .. } => warning!("spells_blocked_word";
        "if it is from a file, make that again with ", Block, "; if not, add ", Update),
    Self::Isbn(_) => warning!("doubtful_isbn"; "check that it was copied rightly"),
}

fn name_of(stock: Stock) -> &'static str {
    match stock {
        Stock::White => "white",
        Stock::Cream => "cream",
    }
}

pub fn printers_limits(pages: usize, paper: Paper, stock: Stock) -> Option<Caution> {
    let (width, height) = paper.in_inches();
    let trim = [width, height].map(|inches| (inches * 100.0).round() as u32);
    if !TRIM_WIDTHS.contains(&trim[0]) || !TRIM_HEIGHTS.contains(&trim[1]) {
        return Some(Caution::TrimSize(width, height));
    }
    let (on_white, on_cream) = match trim {
        [825, 600 | 825] => (800, 750),
        [850, 850 | 1100] => (590, 550),
        [827, 1169] => (780, 730),
        _ => (828, 776),
    };
    let range = match stock {
        Stock::White => MIN_PAGES..=on_white,
        Stock::Cream => MIN_PAGES..=on_cream,
    };
    if range.contains(&pages) { None } else { Some(Caution::PageCount { pages, range, stock }) }
}

pub fn isbn(text: &str) -> Option<Caution> {
    let digits = Vec::from_iter(text.chars().filter_map(|character| character.to_digit(10)));
    let sum: u32 = digits.iter().zip([1, 3].into_iter().cycle()).map(|(digit, weight)| digit * weight).sum();
    if digits.len() == 13 && sum.is_multiple_of(10) { None } else { Some(Caution::Isbn(text.to_owned())) }
}

/// Pools are meant to be used again, and so is a list that makes both a word search and a scramble.
pub fn warn_of_repeated_lists(context: &Context, plan: &BookPlan) {
    let mut lists_with_word: HashMap<_, Vec<usize>> = HashMap::new();
    let mut lengths = HashMap::new();
    for (index, series) in plan.series.iter().enumerate() {
        let spec = series.template.words();
        if spec.is_pool() {
            continue;
        }
        let game = std::mem::discriminant(&series.template);
        let words: HashSet<_> = spec.list.entries.iter().map(|entry| (game, plain(&entry.text))).collect();
        let mut shared: HashMap<usize, usize> = HashMap::new();
        for &earlier in words.iter().filter_map(|word| lists_with_word.get(word)).flatten() {
            *shared.entry(earlier).or_default() += 1;
        }
        let is_repeat = |(earlier, shared): &(usize, usize)| {
            shared * 100 >= REPEAT_PERCENT * words.len().max(lengths[earlier])
        };
        if let Some((earlier, shared)) = shared.into_iter().filter(is_repeat).min() {
            context.warning(Caution::RepeatedList {
                earlier: plan.series[earlier].template.title().to_owned(),
                later: series.template.title().to_owned(),
                shared,
                words: words.len(),
            });
            continue;
        }
        lengths.insert(index, words.len());
        for word in words {
            lists_with_word.entry(word).or_default().push(index);
        }
    }
}

/// No two puzzles of a book may be the same.
pub fn find_twins(puzzles: &[Option<AnyPuzzle>], faults: &mut Faults) {
    let mut first_with_id = HashMap::new();
    let mut told = HashSet::new();
    for puzzle in puzzles.iter().flatten() {
        let first: &AnyPuzzle = first_with_id.entry(puzzle.id()).or_insert(puzzle);
        if first.number() != puzzle.number() && told.insert(puzzle.title()) {
            faults.push(BookError::Twins { earlier: first.name(), later: puzzle.name() }.into());
        }
    }
}
