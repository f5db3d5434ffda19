//! Sets a book, and stages it with its keys, its cover and its lock file.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::covers::BookSize;
use super::error::check_length;
use super::faults::Faults;
use super::lock::Lock;
use super::matter::Texts;
use super::plan::PlannedChapter;
use super::{BookError, BookSpec, Caution, cautions};
use crate::diagnostic::{Diagnostic, Result};
use crate::jobs::Context;
use crate::jobs::output::{Destinations, OutputError, paged_format};
use crate::print::layout::{Book, BookEntry, Chapter, CoverPage, Interior, KeyPlace, Typesetter};
use crate::print::{AnyPuzzle, FILE_TOO_LONG, Format, Page, PageSpec, Part, Printout, Side};
use crate::words::text::{count, one_line};

/// A book whose puzzles have been made.
struct Manuscript<'a> {
    spec: &'a BookSpec,
    chapters: Vec<PlannedChapter<'a>>,
    setter: Typesetter,
    /// One for each chapter of the spec.
    setters: Vec<Typesetter>,
}

/// A book's files, in the order in which they go in place, and what to tell the user once they have.
pub struct Staged {
    pub files: Destinations,
    pub summary: Vec<String>,
    pub unfit_covers: Vec<Caution>,
}

pub fn stage(
    context: &Context,
    spec: &BookSpec,
    chapters: Vec<PlannedChapter>,
    texts: Texts,
    mut lock: Option<&mut Lock>,
    mut faults: Faults,
) -> Result<Staged> {
    let output = &spec.output;
    let format = output.main_format()?;
    let key_format = output.key_format()?;
    let manuscript = Manuscript::new(spec, chapters)?;
    let (interior, cover) = match [format].into_iter().chain(key_format).find(|format| format.has_pages()) {
        Some(format) => manuscript.set(context, format, texts, &mut faults)?,
        None => (Interior::default(), None),
    };
    faults.report()?;
    let Interior { pages, key_pages, report } = interior;
    context.warnings(report.remarks);

    let mut summary = Vec::new();
    let mut unfit_covers = Vec::new();
    let mut files = Destinations::new(context, spec.page.dpi);
    if format.has_pages() {
        check_length(pages.len() as u64)?;
        let paper = spec.page.paper;
        context.warnings(cautions::printers_limits(pages.len(), paper, spec.stock));
        if let Some(lock) = &mut lock {
            let made = spec.cover.as_ref().zip(cover.as_ref());
            let made = made.map(|(spec, cover)| (spec.path.as_path(), cover.grid_letters.as_str()));
            unfit_covers = lock.note_cover(made, BookSize::new(pages.len(), paper));
        }
        summary.push(manuscript.summary(pages.len()));
        files.add_pages(output.path.as_deref(), format, pages).map_err(for_book)?;
    } else {
        // These formats have no pages to bind, so they get the puzzles and their keys alone.
        let has_keys = output.with_keys || key_format.is_none();
        let sides: &[Side] = if has_keys { &[Side::Puzzle, Side::Key] } else { &[Side::Puzzle] };
        files.add_parts(output.path.as_deref(), format, manuscript.parts(format, sides)).map_err(for_book)?;
    }
    match key_format {
        Some(format) if format.has_pages() => {
            files.add_pages(output.key_path.as_deref(), format, key_pages).map_err(for_book)?;
        }
        Some(format) => files
            .add_parts(output.key_path.as_deref(), format, manuscript.parts(format, &[Side::Key]))
            .map_err(for_book)?,
        None => {}
    }
    if let (Some(CoverPage { page, .. }), Some(cover)) = (cover, &spec.cover) {
        ensure!(
            !matches!(files.claims.check(&cover.path), Err(OutputError::SameFile)),
            BookError::CoverOverBook
        );
        summary.push(cover_summary(&page));
        files.add_pages(
            Some(&cover.path),
            paged_format(&cover.path).ok_or(BookError::CoverFormat)?,
            vec![page],
        )?;
    }
    if let Some(lock) = lock {
        write_lock(&mut files, lock)?;
    }
    Ok(Staged { files, summary, unfit_covers })
}

/// A chapter with no title has no page for a picture.
fn warn_of_unused_pictures(context: &Context, chapters: &[Chapter]) {
    let names = |has_title: bool| {
        let chapters = chapters.iter().filter(|chapter| chapter.title.is_some() == has_title);
        BTreeSet::from_iter(chapters.filter_map(|chapter| Some(chapter.picture.as_ref()?.name.clone())))
    };
    context.warnings(names(false).difference(&names(true)).cloned().map(Caution::UnusedPicture));
}

fn cover_summary(cover: &Page) -> String {
    let (width, height) = cover.paper.in_inches();
    format!("The cover is {width:.3} x {height:.3} in, with its bleed.")
}

impl<'a> Manuscript<'a> {
    fn new(spec: &'a BookSpec, chapters: Vec<PlannedChapter<'a>>) -> Result<Self> {
        let first_puzzle = |of_spec: Option<usize>| {
            let own = chapters.iter().filter(|chapter| of_spec.is_none_or(|index| chapter.spec == index));
            own.flat_map(|chapter| &chapter.entries).map(|entry| &entry.puzzle).next()
        };
        // The fixed text follows the language of the first puzzle, unless the author chose another.
        let setter_of = |page: &PageSpec, of_spec| {
            let language = first_puzzle(of_spec).map(AnyPuzzle::language).unwrap_or_default();
            Typesetter::new(page.for_language(language).into_owned())
        };
        let setter = setter_of(&spec.page, None)?;
        let setters = spec.chapters.iter().enumerate().map(|(index, it)| setter_of(&it.page, Some(index)));
        let setters = setters.collect::<Result<_, _>>()?;
        Ok(Self { spec, chapters, setter, setters })
    }

    /// A chapter's entries, in the case in which the format prints them, and listed as the chapter has them.
    fn entries(&self, chapter: &PlannedChapter, format: Format) -> Vec<BookEntry> {
        let page = &self.spec.chapters[chapter.spec].page;
        let cased = |BookEntry { puzzle, note }: &BookEntry| BookEntry {
            puzzle: if format.is_lower_case(page) { puzzle.in_lower_case() } else { puzzle.clone() }
                .listed_for(page),
            note: note.clone(),
        };
        chapter.entries.iter().map(cased).collect()
    }

    /// The interior, and any cover.
    fn set(
        &self,
        context: &Context,
        format: Format,
        mut texts: Texts,
        faults: &mut Faults,
    ) -> Result<(Interior, Option<CoverPage>)> {
        let tidied = |text: Option<&str>| text.map(one_line).filter(|text| !text.is_empty());
        let chapter = |planned: &PlannedChapter| Chapter {
            title: tidied(planned.title.as_deref()),
            subtitle: tidied(planned.subtitle),
            picture: texts.chapter_pictures[planned.spec].clone(),
            setter: &self.setters[planned.spec],
            entries: self.entries(planned, format),
        };
        let chapters = Vec::from_iter(self.chapters.iter().map(chapter));
        warn_of_unused_pictures(context, &chapters);
        let matter = texts.take_matter(context, &self.spec.matter, &chapters, &self.setter.page.phrases);
        let book =
            Book { matter: &matter, chapters: &chapters, setter: &self.setter, keys: self.key_place()? };
        check_length(book.least_pages() as u64)?;
        let mut interior = book.lay_out();
        let Interior { pages, report, .. } = &mut interior;
        faults.add_misfits(std::mem::take(&mut report.misfits));
        let cover = texts.cover.map(|cover| cover.lay_out(&book, pages.len(), &mut report.remarks));
        let cover = cover.and_then(|cover| faults.note(cover));
        Ok((interior, cover))
    }

    /// The keys are at the back unless they go only to a file of their own.
    fn key_place(&self) -> Result<KeyPlace> {
        let output = &self.spec.output;
        Ok(match output.key_format()? {
            None => KeyPlace::Back,
            Some(format) if format.has_pages() && output.with_keys => KeyPlace::Both,
            Some(format) if format.has_pages() => KeyPlace::Apart,
            Some(_) if output.with_keys => KeyPlace::Back,
            Some(_) => KeyPlace::Nowhere,
        })
    }

    /// These sides of every puzzle, in a format that has no pages.
    fn parts(&self, format: Format, sides: &[Side]) -> impl Iterator<Item = Result<Vec<(Side, Part)>>> {
        let entries = self.chapters.iter().flat_map(|chapter| {
            chapter.entries.iter().map(|entry| (entry, &self.setters[chapter.spec].page))
        });
        entries.enumerate().map(move |(place, (entry, page))| {
            let puzzle = &entry.puzzle;
            let printout =
                Printout::new(puzzle.clone(), Cow::Owned(entry.page(page)), place, puzzle.number());
            let mut parts = printout.parts(format, sides)?;
            for (_, part) in &mut parts {
                if let (Part::Html(part), Some(title)) = (part, &self.spec.matter.title) {
                    part.set_book_title(&one_line(title));
                }
            }
            Ok(parts)
        })
    }

    fn summary(&self, pages: usize) -> String {
        let puzzles = count(self.chapters.iter().map(|chapter| chapter.entries.len()).sum(), "puzzle");
        match &self.spec.output.path {
            // A book file need not name its output.
            Some(path) if self.spec.lock.is_some() => {
                format!("{puzzles} on {pages} pages, in {}.", path.display())
            }
            _ => format!("{puzzles} on {pages} pages."),
        }
    }
}

/// The usual way out of a file that is too long, which is a file for each puzzle, does not apply to a book.
fn for_book(fault: Diagnostic) -> Diagnostic {
    if fault.is(FILE_TOO_LONG) { BookError::TooLongForFormat(fault).into() } else { fault }
}

fn write_lock(files: &mut Destinations, lock: &Lock) -> Result<()> {
    ensure!(
        files.claims.check(&lock.path).is_ok(),
        failure!("overwrites_lock", "{} is the book's lock file", lock.path.display();
            "write somewhere else")
    );
    // It goes in place first, so that a build which is killed leaves no page whose puzzle is not locked.
    lock.new_text()?.map_or(Ok(()), |text| files.add_bytes(&lock.path, text.as_bytes()))
}
