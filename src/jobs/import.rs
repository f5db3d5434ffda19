//! Makes themes from the user's list files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::pictures::{PictureColumn, PictureUse};
use super::words::no_words;
use super::{Context, input};
use crate::diagnostic::Result;
use crate::dictionary::{Existing, Importer, Tally};
use crate::import::{ListFile, ListRow, MAX_ENTRIES, Reading, join_names};
use crate::store::Store;
use crate::words::{Language, Word, WordPicture};

#[derive(Clone, Debug, Default)]
pub struct ImportSpec {
    pub files: Vec<PathBuf>,
    pub reading: Reading,
    /// The theme for every word, in place of a table's theme column or the file's name. When every list in
    /// a file is read, it goes before each list's own name.
    pub theme: Option<String>,
    /// When one is named, it overrules a `language` column.
    pub language: Language,
    pub existing: Existing,
    /// Whether to tell what would be imported without touching the database.
    pub is_dry_run: bool,
}

/// Stores every word or none, and tells what became of each theme's rows.
pub fn run(context: &Context, spec: &ImportSpec) -> Result<Vec<Tally>> {
    let first_pass = FirstPass::of(context, spec)?;
    // With no usable word the import fails, and says why, without leaving a database behind.
    let store =
        if spec.is_dry_run || !first_pass.has_usable_word { Store::in_memory()? } else { context.store()? };
    store.write(|| {
        let mut importer = Importer::new(&store, spec.language, spec.existing);
        let mut progress = context.progress(first_pass.rows as u64, "words");
        for (path, list, pictures) in &first_pass.lists {
            let default_name = match &spec.theme {
                Some(theme) => theme.clone(),
                None => file_stem(path)?,
            };
            list.replay(|row| {
                progress.advance();
                let row =
                    ListRow { picture: pictures.get(row.picture).map_or("", WordPicture::as_str), ..row };
                match &spec.theme {
                    _ if row.theme.is_empty() => importer.add(&default_name, &list.name, row),
                    Some(prefix) if spec.reading.reads_all => {
                        importer.add(&join_names(prefix, row.theme), &list.name, row)
                    }
                    Some(theme) => importer.add(theme, &list.name, row),
                    None => importer.add(row.theme, &list.name, row),
                }
            })?;
        }
        importer.finish()
    })
}

fn file_stem(path: &Path) -> Result<String> {
    Ok(std::path::absolute(path)?.file_stem().unwrap_or_default().to_string_lossy().into_owned())
}

/// Goes through the files to find their faults before the database is locked or made.
#[derive(Default)]
struct FirstPass {
    /// Each with its pictures, by the cells that name them.
    lists: Vec<(PathBuf, ListFile, HashMap<String, WordPicture>)>,
    rows: usize,
    has_usable_word: bool,
}

impl FirstPass {
    fn of(context: &Context, spec: &ImportSpec) -> Result<Self> {
        let mut first_pass = Self::default();
        // A wildcard names such files along with the lists.
        let has_lists = !spec.files.iter().all(|path| input::is_system_file(path));
        for path in &spec.files {
            if has_lists && input::is_system_file(path) {
                context.notice(format!("Passing over {}, which is not a list.", path.display()));
            } else {
                first_pass.add(context, spec, path)?;
            }
        }
        Ok(first_pass)
    }

    fn add(&mut self, context: &Context, spec: &ImportSpec, path: &Path) -> Result<()> {
        let list = input::read_list(
            path,
            &Reading { keeps_notes: true, reads_language: true, ..spec.reading.clone() },
        )?;
        let rows_before = self.rows;
        let mut names_themes = false;
        let mut column = PictureColumn::new(context, path, PictureUse::Kept);
        let mut pictures = HashMap::new();
        let understood = list.understand(|row| {
            if let Some(picture) = column.read(&row)? {
                pictures.insert(row.picture.to_owned(), picture);
            }
            self.rows += 1;
            self.has_usable_word = self.has_usable_word || Word::new(&row.entry(), spec.language).is_ok();
            names_themes |= !row.theme.is_empty();
            Ok(())
        })?;
        context.warnings(understood.remarks);
        column.warn(&list.name);
        ensure!(self.rows > rows_before, no_words(&list.name));
        ensure!(
            self.rows <= MAX_ENTRIES,
            failure!("import_too_large", "the files have more than the limit of {MAX_ENTRIES} entries";
                "import them one by one")
        );
        ensure!(
            path != "-" || spec.theme.is_some() || names_themes,
            misuse!("nameless_input", "standard input has no name"; "give the theme one with ", Theme)
        );
        self.lists.push((path.to_owned(), list, pictures));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::Scratch;
    use crate::words::Entry;

    fn spec_for(scratch: &Scratch, name: &str, content: &str) -> ImportSpec {
        ImportSpec { files: vec![scratch.write(name, content)], ..ImportSpec::default() }
    }

    fn words_of(scratch: &Scratch, theme: &str) -> Vec<String> {
        scratch.context.theme(theme).unwrap().entries.iter().map(|entry| entry.text.clone()).collect()
    }

    #[test]
    fn an_empty_theme_cell_continues_the_theme_above() {
        let scratch = Scratch::new();
        run(&scratch.context, &spec_for(&scratch, "a.csv", "theme,word\nCats,lion\n,puma\nHens,bantam\n"))
            .unwrap();
        assert_eq!(words_of(&scratch, "cats"), ["lion", "puma"]);
        assert_eq!(words_of(&scratch, "hens"), ["bantam"]);
    }

    #[test]
    fn themes_whose_rows_alternate_keep_their_own_words_and_clues() {
        let scratch = Scratch::new();
        let rows = "theme,word,clue\nCats,lion,\nHens,bantam,A small hen\nCats,puma,\nHens,pullet,\n";
        run(&scratch.context, &spec_for(&scratch, "a.csv", rows)).unwrap();
        let entries = |theme| scratch.context.theme(theme).unwrap().entries.to_vec();
        assert_eq!(entries("cats"), ["lion", "puma"].map(Entry::new));
        assert_eq!(
            entries("hens"),
            [Entry::with_clues("bantam", vec!["A small hen".into()]), Entry::new("pullet")]
        );
    }

    #[test]
    fn a_dry_run_counts_the_rows_and_makes_no_database() {
        let scratch = Scratch::new();
        let spec = ImportSpec { is_dry_run: true, ..spec_for(&scratch, "pond.txt", "newt\nNewt\nx\nfrog\n") };
        let tally = &run(&scratch.context, &spec).unwrap()[0];
        assert_eq!((tally.added, tally.merged, tally.skipped), (2, 1, 1));
        assert!(!scratch.path("wordyard.db").exists());
    }

    #[test]
    fn a_list_with_no_usable_word_replaces_nothing() {
        let scratch = Scratch::new();
        run(&scratch.context, &spec_for(&scratch, "pond.txt", "newt\nfrog\n")).unwrap();
        let spec = ImportSpec { existing: Existing::Replace, ..spec_for(&scratch, "pond.txt", "x\ny\n") };
        assert!(run(&scratch.context, &spec).is_err());
        assert_eq!(words_of(&scratch, "pond"), ["newt", "frog"]);
    }
}
