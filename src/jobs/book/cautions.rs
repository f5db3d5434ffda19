//! What the author of a book may not have meant. None of it stops the book being made.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use crate::print::Paper;
use crate::print::layout::Stock;

/// The paperbacks that Amazon KDP prints, in hundredths of an inch.
const TRIM_WIDTHS: RangeInclusive<u32> = 400..=850;
const TRIM_HEIGHTS: RangeInclusive<u32> = 600..=1169;
const MIN_PAGES: usize = 24;

#[derive(Debug, thiserror::Error)]
pub enum Caution {
    #[error("{0} is not printed, since its chapter has no title page")]
    UnusedPicture(String),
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
    Self::UnusedPicture(_) =>
        warning!("unused_picture"; "give the chapter a title, in a book file or in a table's chapter column"),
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
