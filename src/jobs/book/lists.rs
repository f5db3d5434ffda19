//! Reads the lists of a book from a table or a folder, and gathers all of their faults.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::faults::Faults;
use super::limits::{MAX_CELLS, MAX_PUZZLES};
use super::settings::ListSettings;
use super::untidied::Untidied;
use super::{BookError, Caution};
use crate::diagnostic::{AddContext, Diagnostic, Result};
use crate::dictionary::title_for;
use crate::import::puzzles::{self, Holds};
use crate::import::{ListRow, is_picture_name};
use crate::jobs::pictures::PictureColumn;
use crate::jobs::unusable::{IfUnusable, Skippable};
use crate::jobs::words::WordChoice;
use crate::jobs::{Context, input};
use crate::print::AnyPuzzle;
use crate::search::PuzzleSpec;
use crate::words::text::one_line;
use crate::words::{Entry, Unusable, Word, WordList, theme_name};

/// What a file gives a book.
pub enum ListOrPuzzles {
    List(Box<BookList>),
    Finished(Vec<AnyPuzzle>),
}

/// One list of a book.
pub struct BookList {
    pub words: WordList,
    pub untidied: Untidied,
    pub settings: ListSettings,
    /// The chapter that its table puts it in.
    pub chapter: Option<String>,
}

impl BookList {
    pub fn new(words: WordList) -> Self {
        Self { words, untidied: Untidied::default(), settings: ListSettings::default(), chapter: None }
    }

    /// Takes the row's word and settings, and gives back its faults.
    fn take_from(
        &mut self,
        context: &Context,
        row: ListRow,
        choice: &WordChoice,
        folder: &Path,
        pictures: &mut PictureColumn,
        left_out: &mut Vec<Unusable>,
    ) -> Vec<Diagnostic> {
        let mut faults = self.settings.take_from(context, row, folder);
        let entry = row.entry();
        match Word::new(&entry, choice.language).and_then(|_| pictures.read(&row)) {
            Ok(picture) => {
                self.words.entries.to_mut().push(Entry { picture, ..entry });
                self.untidied.push(row);
            }
            Err(fault) if choice.if_unusable() == IfUnusable::Refuse => {
                faults.push(Skippable(fault.into()).into());
            }
            Err(fault) => left_out.push(Unusable { line: Some(row.line), fault }),
        }
        faults
    }
}

pub fn read(
    context: &Context,
    path: &Path,
    choice: &WordChoice,
    faults: &mut Faults,
) -> Result<Vec<ListOrPuzzles>> {
    let mut found = Vec::new();
    for file in files_at(path)? {
        if holds_puzzles(&file) {
            found.extend(faults.note(read_finished(context, &file)).map(ListOrPuzzles::Finished));
        } else {
            let lists = read_file(context, &file, choice, faults);
            let lists = faults.note(lists).unwrap_or_default();
            found.extend(lists.into_iter().map(|list| ListOrPuzzles::List(Box::new(list))));
        }
    }
    Ok(found)
}

/// A list for each theme that the file names, or else one that is named after the file.
fn read_file(
    context: &Context,
    path: &Path,
    choice: &WordChoice,
    faults: &mut Faults,
) -> Result<Vec<BookList>> {
    let file = input::read_list(context.input(path), &choice.reading)?;
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut table = ListSorter { file_title: title_of(path), ..ListSorter::default() };
    let mut left_out = Vec::new();
    let mut pictures = PictureColumn::new(context, path, choice.picture_use());
    let remarks = file.visit(|row| {
        let position = table.position_of(row, |title| {
            context.warning(Caution::ThemeResumed { file: file.name.clone(), line: row.line, title });
        });
        for fault in
            table.lists[position].take_from(context, row, choice, folder, &mut pictures, &mut left_out)
        {
            faults.push(fault.context(format!("{} line {}", file.name, row.line)));
        }
        Ok(())
    })?;
    context.warnings(remarks);
    pictures.warn(&file.name);
    choice.if_unusable().tell(context, Some(&file.name), &left_out);
    ensure!(
        !table.lists.is_empty(),
        failure!("empty_book_list", "{} has no words", file.name; "add some or remove it")
    );
    Ok(table.into_lists())
}

/// Sorts the rows of a table into lists. A theme or a chapter may be named on its first row only, as with
/// merged cells.
#[derive(Default)]
struct ListSorter {
    lists: Vec<BookList>,
    /// By the names of the chapter and the theme.
    positions: HashMap<(String, String), usize>,
    current: Option<usize>,
    /// The lists that have been found to come in several runs of rows.
    resumed: HashSet<usize>,
    file_title: String,
    theme: Option<String>,
    chapter: Option<String>,
}

impl ListSorter {
    /// The position of the row's list. `resume` is told the title of a list that goes on after another.
    fn position_of(&mut self, row: ListRow, resume: impl FnOnce(String)) -> usize {
        if !row.theme.is_empty() {
            self.theme = Some(one_line(row.theme));
        }
        if !row.chapter.is_empty() {
            self.chapter = Some(one_line(row.chapter));
        }
        let title = self.theme.as_ref().or(self.chapter.as_ref()).unwrap_or(&self.file_title);
        let key = (theme_name(self.chapter.as_deref().unwrap_or_default()), theme_name(title));
        let position = *self.positions.entry(key).or_insert(self.lists.len());
        if position == self.lists.len() {
            let words = WordList { title: Some(title.clone()), ..WordList::given(Vec::new()) };
            self.lists.push(BookList { chapter: self.chapter.clone(), ..BookList::new(words) });
        } else if self.current != Some(position) && self.resumed.insert(position) {
            resume(title.clone());
        }
        self.current = Some(position);
        position
    }

    /// The lists of each chapter together, under the spelling and in the order in which it was first named.
    fn into_lists(self) -> Vec<BookList> {
        let mut chapters: Vec<Vec<BookList>> = Vec::new();
        let mut positions = HashMap::new();
        for mut list in self.lists {
            let position =
                *positions.entry(list.chapter.as_deref().map(theme_name)).or_insert(chapters.len());
            match chapters.get_mut(position) {
                Some(earlier) => {
                    list.chapter.clone_from(&earlier[0].chapter);
                    earlier.push(list);
                }
                None => chapters.push(vec![list]),
            }
        }
        chapters.into_iter().flatten().collect()
    }
}

fn title_of(file: &Path) -> String {
    if file == Path::new("-") {
        return PuzzleSpec::DEFAULT_TITLE.to_owned();
    }
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    // A number that only puts the files in order is not part of the title.
    let after_number = name.trim_start_matches(|character: char| character.is_ascii_digit());
    let unnumbered =
        after_number.strip_prefix(['-', '_', ' ', '.']).map(|rest| rest.trim_start_matches(['-', ' ']));
    title_for(unnumbered.filter(|rest| !rest.is_empty()).unwrap_or(&name))
}

/// The file itself, or those in the folder, with 2 before 10.
fn files_at(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let listing = path.read_dir().and_then(|files| files.map(|file| Ok(file?.path())).collect());
    let mut files: Vec<PathBuf> = listing.with_context(|| format!("cannot read {}", path.display()))?;
    let name = |file: &Path| file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_hidden = |file: &Path| name(file).starts_with(['.', '~']) || input::is_system_file(file);
    // The pictures that the lists name may lie beside them.
    files.retain(|file| file.is_file() && !is_hidden(file) && !is_picture_name(&name(file)));
    files.sort_by(|a, b| alphanumeric_sort::compare_str(name(a), name(b)).then(a.cmp(b)));
    ensure!(
        !files.is_empty(),
        failure!("empty_folder", "{} has no files", path.display(); "put a word list in it for each puzzle")
    );
    Ok(files)
}

/// Whether a file holds puzzles, and not a list of words, which may be JSON too.
pub fn holds_puzzles(path: &Path) -> bool {
    // Only a real file can be looked at now and read again later.
    path.is_file() && input::open(path).is_ok_and(|file| puzzles::holds(file) == Holds::Puzzles)
}

/// Reads finished puzzles of either game, which a book prints as they are.
pub fn read_finished(context: &Context, path: &Path) -> Result<Vec<AnyPuzzle>> {
    let mut puzzles = Vec::new();
    let mut cells = 0;
    input::visit_puzzles(context.input(path), |json| {
        let puzzle = AnyPuzzle::from_json(json)?;
        cells += puzzle.cell_count();
        ensure!(cells <= MAX_CELLS, BookError::TooManyCells(MAX_CELLS));
        ensure!((puzzles.len() as u64) < MAX_PUZZLES, BookError::TooManyPuzzles);
        puzzles.push(puzzle);
        Ok(())
    })?;
    Ok(puzzles)
}
