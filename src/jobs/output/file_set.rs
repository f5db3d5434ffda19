//! The files that a name with placeholders stands for.

use std::collections::HashMap;

use super::claims::Claims;
use super::error::{MAX_OPEN_FILES, OutputError};
use super::file_name::PathPattern;
use super::staging::{Staging, Stream};
use crate::diagnostic::Result;
use crate::print::{Document, FileFormat, Part, Placeholder, PlaceholderValues, Side};

pub struct FileSet {
    pattern: PathPattern,
    format: FileFormat,
    /// Numbers are padded to this many digits, so that the files sort in order.
    digits: usize,
    staging: Staging,
    puzzles_per_file: usize,
    /// The files that have room for more puzzles, and how many each has. If they are named for their
    /// themes, each theme has its own.
    open: HashMap<Option<String>, (Box<Document<Stream>>, usize)>,
}

impl FileSet {
    /// Files for puzzles whose numbers end at `last_number`, of which `per_page` fit on a page.
    pub fn new(
        pattern: PathPattern,
        format: FileFormat,
        last_number: u64,
        per_page: usize,
        staging: Staging,
    ) -> Self {
        let has = |placeholder| pattern.template.has(placeholder);
        let puzzles_per_file = if has(Placeholder::Name) || has(Placeholder::Id) {
            // A pupil's file holds nobody else's sheet, even if the page has room for it.
            1
        } else if has(Placeholder::Number) || has(Placeholder::Date) {
            per_page
        } else {
            usize::MAX
        };
        Self {
            digits: last_number.to_string().len(),
            staging,
            pattern,
            format,
            puzzles_per_file,
            open: HashMap::new(),
        }
    }

    /// A file that several puzzles share is named for the first.
    pub fn write(
        &mut self,
        claims: &mut Claims,
        values: &PlaceholderValues,
        parts: Vec<(Side, Part)>,
    ) -> Result<()> {
        let theme = self.pattern.template.has(Placeholder::Theme).then(|| values.theme.clone());
        let (mut document, count) = match self.open.remove(&theme) {
            Some(open) => open,
            None => {
                ensure!(self.open.len() < MAX_OPEN_FILES, OutputError::TooManyThemes);
                let path = self.pattern.next_path(values, self.digits);
                claims.claim(&path)?;
                (Box::new(Document::new(self.format, self.staging.create(&path)?)), 0)
            }
        };
        push_all(&mut document, parts)?;
        if count + 1 == self.puzzles_per_file {
            return document.finish();
        }
        self.open.insert(theme, (document, count + 1));
        Ok(())
    }

    /// Gives the files, ready to be put in place.
    pub fn finish(self) -> Result<Staging> {
        self.open.into_values().try_for_each(|(document, _)| document.finish())?;
        Ok(self.staging)
    }
}

pub fn push_all(document: &mut Document<Stream>, parts: Vec<(Side, Part)>) -> Result<()> {
    for (side, part) in parts {
        document.push(side, part)?;
        document.check_length()?;
    }
    Ok(())
}
