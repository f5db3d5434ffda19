//! Checks the grids in a puzzle file, or one that was typed as text.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

use super::pictures::PictureUse;
use super::unusable::{IfUnusable, UsableCheck};
use super::words::{read_block_files, read_entries, tidy_entries};
use super::{Context, input};
use crate::diagnostic::{AddContext, Result};
use crate::import::grid::TypedGrid;
use crate::import::puzzles::{self, Holds};
use crate::import::{self, Reading};
use crate::search::record::PuzzleRecord;
use crate::search::verify::{Course, Report, Verifier};
use crate::search::winding::check::BrokenRule;
use crate::search::{Grid, Layout, Place};
use crate::words::text::count;
use crate::words::{Articles, BlockList, Entry, Language, Supply, SupplyError, Word, WordList};

#[derive(Default)]
pub struct CheckSpec {
    pub file: PathBuf,
    /// The words to look for, instead of those in a puzzle file.
    pub words_file: Option<PathBuf>,
    pub reading: Reading,
    /// When one is named, it overrules each puzzle's own.
    pub language: Language,
    pub articles: Articles,
    /// That of a typed grid. A puzzle file states its own.
    pub layout: Layout,
    pub block_files: Vec<PathBuf>,
}

/// What was found in one grid.
pub struct Verdict {
    pub report: Report,
    /// What is wrong with the puzzle's file, apart from its words.
    pub damage: Option<String>,
}

impl Verdict {
    pub fn has_passed(&self) -> bool {
        self.report.is_clean() && self.damage.is_none()
    }
}

/// Gives `sink` a verdict on each grid, as it is read.
pub fn run(context: &Context, spec: &CheckSpec, mut sink: impl FnMut(Verdict) -> Result<()>) -> Result<()> {
    let stdin_twice = spec.file == Path::new("-") && spec.words_file.as_ref() == Some(&spec.file);
    ensure!(
        !stdin_twice,
        misuse!("standard_input_twice", "the grid and the words cannot both come from standard input")
    );
    let entries = match &spec.words_file {
        Some(path) => {
            let check = UsableCheck::new(spec.language, IfUnusable::of(&spec.reading, false));
            Some(read_entries(context, path, &spec.reading, check, PictureUse::Ignored)?)
        }
        None => None,
    };
    let extra_blocked = read_block_files(context, &spec.block_files, spec.language)?;
    let mut inspector =
        Inspector { context, entries, extra_blocked, articles: spec.articles, last_verifier: None };

    let name = input::name_of(&spec.file);
    let mut stream = BufReader::new(input::open(&spec.file)?);
    let first_bytes = stream.fill_buf().with_context(|| format!("cannot read {name}"))?;
    // A damaged puzzle is still no typed grid, and its reader says best what is wrong with it.
    if puzzles::holds(first_bytes) != Holds::NoObjects {
        return puzzles::visit(&name, stream, |json| {
            let record = PuzzleRecord::from_json(json)?;
            let language = spec.language.or(record.language);
            let grid = record.grid()?;
            let report =
                inspector.check(&grid, language, record.course(), Some(record.keyed_words(&grid)?))?;
            let has_own_words = inspector.entries.is_none() && language == record.language;
            let validity =
                if has_own_words { record.check_with(&report.words) } else { record.validate().map(drop) };
            let damage = validity.err().map(|fault| fault.to_string());
            notice_avoided(context, &report);
            sink(Verdict { report, damage })
        });
    }
    let TypedGrid { grid, words } = import::grid::read(&name, stream, spec.reading.encoding, spec.language)?;
    context.notice(format!("Read a {} grid.", grid.size()));
    if inspector.entries.is_none() && !words.is_empty() {
        context.notice(format!("Looking for the {} listed beside it.", count(words.len(), "word")));
        inspector.entries = Some(tidy_entries(context, &name, &words)?);
    }
    let is_winding = spec.layout == Layout::Winding;
    let course = if is_winding { Course::Winding } else { Course::ANY_DIRECTION };
    let report = inspector.check(&grid, spec.language, course, None)?;
    notice_avoided(context, &report);
    let is_unfilled = is_winding && report.is_clean() && !report.fills(&grid);
    sink(Verdict { report, damage: is_unfilled.then(|| BrokenRule::NotFilled.to_string()) })
}

/// A word of the second tier is for the user to judge, so it gets a notice and fails nothing.
fn notice_avoided(context: &Context, report: &Report) {
    let mut found = Vec::new();
    for finding in &report.avoided {
        found.extend(finding.places.iter().map(|place| format!("{} ({place})", finding.text)));
    }
    if !found.is_empty() {
        context.notice(format!("The grid spells what may upset some readers: {}.", found.join(", ")));
    }
}

/// Checks one grid after another against the same spec.
struct Inspector<'a> {
    context: &'a Context,
    entries: Option<Vec<Entry>>,
    extra_blocked: Vec<String>,
    articles: Articles,
    /// Making a verifier costs more than using it, and the puzzles of a file tend to share a language.
    last_verifier: Option<CachedVerifier>,
}

struct CachedVerifier {
    language: Language,
    scripts: Vec<Language>,
    verifier: Verifier,
}

impl Inspector<'_> {
    fn check(
        &mut self,
        grid: &Grid,
        language: Language,
        course: Course,
        keyed: Option<(Vec<Word>, Vec<Place>)>,
    ) -> Result<Report> {
        let is_first = self.last_verifier.is_none();
        let scripts = BlockList::scripts_of(grid.letters().map(|(_, letter)| letter));
        let cached = match self.last_verifier.take() {
            Some(last) if last.language == language && last.scripts == scripts => last,
            _ => {
                let blocked = BlockList::with_scripts(language, &scripts, &self.extra_blocked);
                CachedVerifier { language, scripts, verifier: Verifier::new(blocked, language) }
            }
        };
        let verifier = &self.last_verifier.insert(cached).verifier;

        let Some(entries) = &self.entries else {
            let (words, key) = keyed.ok_or_else(|| {
                misuse!("grid_without_words", "a plain grid needs its words"; "name them with ", WordsFile)
            })?;
            return Ok(verifier.verify(course, grid, &words, &key)?);
        };
        let mut notices = Vec::new();
        let mut list = WordList::given(entries.clone());
        list.choose_language(language);
        list.part_entries(self.articles);
        let words = match Supply::spell_all(&list.entries, language, verifier.blocked(), &mut notices) {
            // The usual way out is to draw from the list, which a check cannot do.
            Err(fault @ SupplyError::TooMany(_)) => {
                bail!(failure!("too_many_to_check", "{fault}"; "split the list, and check each part"))
            }
            words => words?,
        };
        if is_first {
            self.context.warnings(notices);
        }
        Ok(verifier.verify(course, grid, &words, &[])?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::Scratch;

    #[test]
    fn a_typed_grid_is_judged_word_by_word() {
        let scratch = Scratch::new();
        let spec = CheckSpec {
            file: scratch.write("grid.txt", "CAT\nCAT\nDOG\n"),
            words_file: Some(scratch.write("words.txt", "cat\ndog\nhen\n")),
            ..CheckSpec::default()
        };
        let mut times_found = Vec::new();
        let count_places = |verdict: Verdict| {
            assert!(!verdict.has_passed());
            times_found.extend(verdict.report.words.iter().map(|finding| finding.places.len()));
            Ok(())
        };
        run(&scratch.context, &spec, count_places).unwrap();
        assert_eq!(times_found, [2, 1, 0]);
    }
}
