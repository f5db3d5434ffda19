//! Reads and words all that a book says besides its puzzles.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use percent_encoding::percent_decode_str;

use super::faults::Faults;
use super::limits::{MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS, MAX_TEXT_MEGABYTES};
use super::{BookError, BookSpec, CoverSpec, MatterSpec, Unstated, cautions};
use crate::diagnostic::Result;
use crate::import::NOT_TEXT;
use crate::jobs::output::{is_larger, read_picture};
use crate::jobs::{Context, input};
use crate::print::layout::{Chapter, Cover, CoverPicture, Matter, Stock};
use crate::print::markdown::{NamedPicture, Prose};
use crate::print::wording::translated_title;
use crate::print::{AnyPuzzle, Phrases, Picture};
use crate::search::Puzzle;
use crate::words::text::{one_line, printable};

/// The files that a spec names, less any that has a fault.
pub struct Texts {
    front: Vec<Prose>,
    back: Vec<Prose>,
    /// One for each chapter of the spec.
    pub chapter_pictures: Vec<Option<NamedPicture>>,
    pub cover: Option<Cover>,
}

impl Texts {
    pub fn read(context: &Context, spec: &BookSpec, faults: &mut Faults) -> Self {
        let mut pictures = Pictures::default();
        let mut read_all = |paths: &[PathBuf]| {
            paths.iter().filter_map(|path| faults.note(read_prose(context, path, &mut pictures))).collect()
        };
        let front = read_all(&spec.matter.front);
        let back = read_all(&spec.matter.back);
        let paths = spec.chapters.iter().map(|chapter| chapter.picture.as_deref());
        // Chapters that inherit a picture share its fault, and one message about it is enough.
        let mut read = HashMap::new();
        let mut read_once =
            |path| read.entry(path).or_insert_with(|| faults.note(pictures.get(context, path))).clone();
        let chapter_pictures = paths.map(|path| path.and_then(&mut read_once)).collect();
        Self {
            front,
            back,
            chapter_pictures,
            cover: spec
                .cover
                .as_ref()
                .map(|cover| read_cover(context, cover, spec.stock, &mut pictures, faults)),
        }
    }

    pub fn take_matter(
        &mut self,
        context: &Context,
        spec: &MatterSpec,
        chapters: &[Chapter],
        phrases: &Phrases,
    ) -> Matter {
        let tidied = |text: &Option<String>| text.as_deref().map(one_line).filter(|text| !text.is_empty());
        let puzzles =
            Vec::from_iter(chapters.iter().flat_map(|chapter| &chapter.entries).map(|entry| &entry.puzzle));
        let mut matter = Matter {
            title: spec.title.as_deref().map_or_else(|| usual_title(&puzzles, phrases), one_line),
            subtitle: tidied(&spec.subtitle),
            cover_subtitle: tidied(&spec.subtitle),
            author: tidied(&spec.author),
            series: tidied(&spec.series),
            volume: spec.volume,
            copyright: spec.copyright.as_deref().map(printable).filter(|text| !text.is_empty()),
            // People copy the number with its label.
            isbn: tidied(&spec.isbn)
                .map(|isbn| isbn.trim_start_matches("ISBN").trim_start_matches([':', ' ']).to_owned()),
            front: std::mem::take(&mut self.front),
            back: std::mem::take(&mut self.back),
            contents: spec.contents,
            has_how_to_play: spec.has_how_to_play,
        };
        context.warnings(matter.isbn.as_deref().and_then(cautions::isbn));
        if spec.unstated == Unstated::Supplied {
            matter.has_how_to_play |= spec.front.is_empty();
            if spec.subtitle.is_none() {
                matter.subtitle = Some(usual_subtitle(&puzzles, phrases));
                matter.cover_subtitle =
                    Some(kind_of_book(&puzzles, phrases)).filter(|kind| *kind != matter.title);
            }
            if let (None, Some(author)) = (&spec.copyright, &matter.author) {
                let notice = phrases.with("copyright", &[("author", author.into())]);
                matter.copyright = Some(format!("{notice}\n{}", phrases.get("rights-reserved")));
            }
        }
        matter
    }
}

/// The title that all of the puzzles have, or else a general one.
fn usual_title(puzzles: &[&AnyPuzzle], phrases: &Phrases) -> String {
    match puzzles.split_first() {
        Some((first, rest)) if rest.iter().all(|puzzle| puzzle.title() == first.title()) => {
            translated_title(first.title(), phrases)
        }
        _ if puzzles.iter().all(|puzzle| puzzle.as_search().is_some()) => phrases.get("word-search-book"),
        _ => phrases.get("puzzle-book"),
    }
}

fn kind_of_book(puzzles: &[&AnyPuzzle], phrases: &Phrases) -> String {
    let all_are =
        |test: fn(&Puzzle) -> bool| puzzles.iter().all(|puzzle| puzzle.as_search().is_some_and(test));
    phrases.get(if all_are(Puzzle::is_number_search) {
        "number-search"
    } else if all_are(Puzzle::is_winding) {
        "winding-words"
    } else if all_are(|_| true) {
        "word-search-book"
    } else {
        "puzzle-book"
    })
}

fn usual_subtitle(puzzles: &[&AnyPuzzle], phrases: &Phrases) -> String {
    let searches = Vec::from_iter(puzzles.iter().filter_map(|puzzle| puzzle.as_search()));
    let id = if searches.len() < puzzles.len() || searches.iter().all(|puzzle| puzzle.is_winding()) {
        "book-of-puzzles"
    } else if searches.iter().all(|puzzle| puzzle.is_number_search()) {
        "book-of-number-searches"
    } else {
        "book-of-word-searches"
    };
    phrases.with(id, &[("count", puzzles.len().into())])
}

fn read_cover(
    context: &Context,
    spec: &CoverSpec,
    stock: Stock,
    pictures: &mut Pictures,
    faults: &mut Faults,
) -> Cover {
    let picture = spec.picture.as_deref().and_then(|path| faults.note(pictures.get(context, path)));
    let kind = if spec.is_picture_whole { CoverPicture::WholeFront } else { CoverPicture::Illustration };
    let blurb = spec.blurb.as_deref().and_then(|path| faults.note(read_prose(context, path, pictures)));
    Cover {
        picture: picture.map(kind),
        blurb,
        stock,
        design: spec.design,
        colour: spec.colour.unwrap_or(spec.design.usual_colour()),
    }
}

/// Its pictures are looked for from its own folder.
fn read_prose(context: &Context, path: &Path, pictures: &mut Pictures) -> Result<Prose> {
    let name = input::name_of(path);
    let markdown = read_utf8(context.input(path))?;
    let folder = path.parent().unwrap_or(Path::new(""));
    let prose = Prose::parse(&name, &markdown, |link| {
        ensure!(
            !link.contains("://"),
            failure!("picture_is_a_link", "{link} is not a file";
                "save the picture beside the text, and name that")
        );
        pictures.get(context, &folder.join(&*percent_decode_str(link).decode_utf8_lossy()))
    })?;
    ensure!(
        !prose.passages.is_empty(),
        failure!("empty_book_text", "{name} has no text"; "add some or leave it out")
    );
    Ok(prose)
}

/// The pictures that have been read, so that an ornament which is used many times is held and embedded once.
#[derive(Default)]
struct Pictures {
    by_path: HashMap<PathBuf, Arc<Picture>>,
    pixels: usize,
    bytes: usize,
}

impl Pictures {
    fn get(&mut self, context: &Context, path: &Path) -> Result<NamedPicture> {
        let name = path.display().to_string();
        if let Some(picture) = self.by_path.get(path) {
            return Ok(NamedPicture { name, picture: Arc::clone(picture) });
        }
        let picture = read_picture(context, path)?;
        self.pixels += picture.pixel_count();
        self.bytes += picture.bytes.len();
        ensure!(
            self.pixels <= MAX_PICTURE_MEGAPIXELS * 1_000_000 && self.bytes <= MAX_PICTURE_MEGABYTES << 20,
            BookError::TooManyPictures
        );
        self.by_path.insert(path.to_owned(), Arc::clone(&picture));
        Ok(NamedPicture { name, picture })
    }
}

/// Reads a book file or a Markdown file.
pub fn read_utf8(path: &Path) -> Result<String> {
    let name = input::name_of(path);
    ensure!(!is_larger(path, MAX_TEXT_MEGABYTES << 20), BookError::TextTooLarge(name));
    let text = input::read_text(path).map_err(|fault| {
        // The way out for a word list, which is to name its encoding, does not apply here.
        if fault.is(NOT_TEXT) { BookError::NotText(name.clone()).into() } else { fault }
    })?;
    ensure!(text.len() <= MAX_TEXT_MEGABYTES << 20, BookError::TextTooLarge(name));
    Ok(text)
}
