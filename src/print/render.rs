//! The one renderer, under commands, books and the library: puzzles and a [`PageSpec`] go in, and bytes come out.
//!
//! Each puzzle becomes a [`Printout`], whose parts any thread may render. A [`Document`] then joins the parts.

use std::borrow::Cow;

use super::layout::{self, Typesetter};
use super::wording::{Wording, translated_title};
use super::{
    AnyPuzzle, Document, FileFormat, Format, NameLine, PageSpec, Part, PlaceholderValues, Side, csv, docx,
    text,
};
use crate::diagnostic::Result;

/// How many characters of names a shared key has room for. It is enough for a whole class.
const MAX_NAMES_LENGTH: usize = 500;

/// A puzzle with the title, the listing and the pupil's name that its page gives it.
pub struct Printout<'a> {
    pub puzzle: AnyPuzzle,
    page: Cow<'a, PageSpec>,
}

impl<'a> Printout<'a> {
    /// `place` counts the puzzles that are printed together from 0, and `number` is what `{n}` stands for.
    pub fn new(puzzle: AnyPuzzle, page: Cow<'a, PageSpec>, place: usize, number: u64) -> Self {
        let mut puzzle = puzzle.listed_for(&page);
        if let Some(title) = &page.title {
            let values = PlaceholderValues::of(&puzzle, &page, place, number);
            puzzle = puzzle.retitled(&title.fill(|placeholder| values.text(placeholder)));
        }
        let name_line = page.names.get(place).cloned().map(NameLine::Filled);
        let page = match name_line {
            Some(name_line) => Cow::Owned(PageSpec { name_line, ..page.into_owned() }),
            None => page,
        };
        Self { puzzle, page }
    }

    /// For the one key of several pupils who have the same puzzle. In its title, `{name}` is the first of them.
    pub fn for_shared_key(puzzle: AnyPuzzle, page: &PageSpec, names: &[&str], number: u64) -> Self {
        let phrases = page.phrases.for_language(puzzle.language());
        let first = |count: usize| {
            let more = (names.len() > count).then_some("…");
            phrases.list(&Vec::from_iter(names.iter().copied().take(count).chain(more).map(str::to_owned)))
        };
        let mut length = 0;
        let fitting = names.iter().take_while(|name| {
            length += name.chars().count();
            length <= MAX_NAMES_LENGTH
        });
        let name_line = NameLine::Shared(first(fitting.count()));
        let page = PageSpec { names: [first(1)].into(), ..page.clone() };
        let Self { puzzle, page } = Self::new(puzzle, Cow::Owned(page), 0, number);
        Self { puzzle, page: Cow::Owned(PageSpec { name_line, ..page.into_owned() }) }
    }

    /// These sides of the puzzle, ready to be added to a [`Document`].
    pub fn parts(&self, format: Format, sides: &[Side]) -> Result<Vec<(Side, Part)>> {
        let lower_case = format.is_lower_case(&self.page).then(|| self.puzzle.in_lower_case());
        let puzzle = lower_case.as_ref().unwrap_or(&self.puzzle);
        let sides = sides.iter().take(if format.holds_key() { 1 } else { sides.len() });
        sides.map(|&side| Ok((side, part(puzzle, side, format, &self.page)?))).collect()
    }
}

impl PlaceholderValues {
    /// `place` and `number` are as for [`Printout::new`].
    pub fn of(puzzle: &AnyPuzzle, page: &PageSpec, place: usize, number: u64) -> Self {
        let theme = translated_title(puzzle.title(), &page.phrases.for_language(puzzle.language()));
        Self { number, id: puzzle.id(), theme, date: puzzle.date(), name: page.names.get(place).cloned() }
    }
}

/// One file that has these sides of each puzzle. Each puzzle comes with its page.
pub fn to_bytes(
    puzzles: impl IntoIterator<Item = (AnyPuzzle, PageSpec)>,
    format: FileFormat,
    sides: &[Side],
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut document = Document::new(format, &mut bytes);
    for (place, (puzzle, page)) in puzzles.into_iter().enumerate() {
        let printout = Printout::new(puzzle, Cow::Owned(page), place, place as u64 + 1);
        for (side, part) in printout.parts(format.format, sides)? {
            document.push(side, part)?;
        }
    }
    document.finish()?;
    Ok(bytes)
}

fn part(puzzle: &AnyPuzzle, side: Side, format: Format, page: &PageSpec) -> Result<Part> {
    let wording = || puzzle.wording(side, page);
    // A key's grid is never larger than its puzzle's, which is measured even if it is not printed.
    let setter = |puzzle_cell: fn(&Wording, &Typesetter) -> Option<f32>| -> Result<Typesetter> {
        let setter = Typesetter::new(page.clone())?;
        if side == Side::Puzzle || puzzle.as_search().is_none() {
            return Ok(setter);
        }
        let for_solver = puzzle.wording(Side::Puzzle, page).ok();
        Ok(setter.for_key(for_solver.and_then(|wording| puzzle_cell(&wording, &setter))))
    };
    Ok(match format {
        Format::Json => {
            let mut line = puzzle.json()?;
            line.push(b'\n');
            Part::Bytes(line)
        }
        Format::Text => Part::Bytes(text::page(wording()?.as_text()?).into_bytes()),
        Format::Csv => Part::Bytes(csv::page(wording()?.as_text()?)?),
        Format::Html => Part::Html(puzzle.html(side, page)?),
        Format::Docx => Part::Docx(Box::new(docx::sheet(&wording()?, &setter(docx::puzzle_cell)?)?)),
        Format::Pdf | Format::Svg | Format::Png => {
            Part::Worksheet(layout::worksheet(&wording()?, &setter(layout::puzzle_cell)?)?)
        }
    })
}
