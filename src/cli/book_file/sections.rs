//! Reads the TOML of a book file into settings that remember their lines.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::path::Path;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::cli::layers::{Layer, Setting, option_name};
use crate::diagnostic::{Diagnostic, Result};
use crate::jobs::book::{BookError, Faults, MAX_CHAPTERS, read_utf8};
use crate::words::text::closest;

pub struct BookFile {
    /// The keys of `[cover]` are here too, as `cover-picture` and so on.
    pub top: FileSection,
    /// A file with none has one that is empty.
    pub chapters: Vec<FileSection>,
    /// Each with its line.
    pub faults: Vec<(usize, Diagnostic)>,
}

/// The top of the file, or a chapter.
pub struct FileSection {
    pub line: usize,
    pub settings: Vec<Setting>,
}

impl FileSection {
    pub fn get(&self, name: &str) -> Option<&Setting> {
        self.settings.iter().find(|setting| setting.name == name)
    }
}

impl BookFile {
    /// Fails only if the file cannot be read at all.
    pub fn read(path: &Path) -> Result<Self> {
        let text = read_utf8(path)?;
        let mut reader = TomlReader {
            folder: path.parent().unwrap_or(Path::new("")),
            line_ends: text.match_indices('\n').map(|(offset, _)| offset).collect(),
            faults: BTreeMap::new(),
        };
        let (table, errors) = DeTable::parse_recoverable(&text);
        let lines = Vec::from_iter(text.lines());
        for error in &errors {
            let line = reader.line_of(error.span().unwrap_or_default());
            let way_out = way_out(lines.get(line - 1).copied().unwrap_or_default(), error.message());
            reader.fault(line, misuse!("book_syntax", "{}", error.message().trim_end_matches('.'); way_out));
        }
        let bad_lines = HashSet::<usize>::from_iter(reader.faults.keys().copied());
        let (mut top, mut chapters) = reader.read_parts(table.get_ref());
        ensure!(chapters.len() <= MAX_CHAPTERS, BookError::TooManyChapters);
        // What the parser made of a line that is not TOML is only a guess.
        for part in chapters.iter_mut().chain([&mut top]) {
            part.settings.retain(|setting| !setting.line().is_some_and(|line| bad_lines.contains(&line)));
        }
        if chapters.is_empty() {
            chapters.push(FileSection { line: 1, settings: Vec::new() });
        }
        let faults = reader.faults.into_iter().collect();
        Ok(Self { top, chapters, faults })
    }

    /// Whether any line of a chapter has a fault.
    pub fn is_faulty(&self, chapter: usize) -> bool {
        let end = self.chapters.get(chapter + 1).map_or(usize::MAX, |next| next.line);
        self.faults.iter().any(|(line, _)| (self.chapters[chapter].line..end).contains(line))
    }

    /// Adds the faults to those of the book, in the order of their lines.
    pub fn report(mut self, path: &Path, faults: &mut Faults) {
        self.faults.sort_by_key(|(line, _)| *line);
        for (line, fault) in self.faults {
            faults.push(fault.context(format!("{} line {line}", path.display())));
        }
    }
}

/// How to mend a line that is not TOML.
fn way_out(line: &str, message: &str) -> &'static str {
    if message.contains("duplicate") && line.trim_start().starts_with('[') {
        "begin each chapter with [[chapter]], and have only one [cover]"
    } else if message.contains("duplicate") {
        "keep one, or begin a new chapter with [[chapter]]"
    } else if line.contains(['“', '”', '„', '‘', '’']) && !line.contains('"') {
        "use straight quotes, as in title = \"Garden Days\""
    } else if line.contains('\\') {
        "write / between folders, or put the text in 'single quotes'"
    } else if line.trim_start().starts_with('[') {
        "a heading is [[chapter]] or [cover]"
    } else {
        "write a key, = and a value, with text in quotes, as in paper = \"6x9in\""
    }
}

struct TomlReader<'a> {
    folder: &'a Path,
    line_ends: Vec<usize>,
    /// Only the first of each line, since one slip tends to give several.
    faults: BTreeMap<usize, Diagnostic>,
}

/// A key as the name of an option, with the key's line and its value.
type NamedValue<'a> = (String, usize, &'a Spanned<DeValue<'a>>);

impl TomlReader<'_> {
    fn line_of(&self, span: Range<usize>) -> usize {
        self.line_ends.partition_point(|&end| end < span.start) + 1
    }

    fn fault(&mut self, line: usize, fault: Diagnostic) {
        self.faults.entry(line).or_insert(fault);
    }

    fn values_in<'a>(&self, table: Option<&'a DeTable<'a>>) -> Vec<NamedValue<'a>> {
        let values = table.into_iter().flatten();
        values.map(|(key, value)| (option_name(key.get_ref()), self.line_of(key.span()), value)).collect()
    }

    /// The top, and the chapters.
    fn read_parts(&mut self, table: &DeTable) -> (FileSection, Vec<FileSection>) {
        let (mut top, mut chapters) = (Vec::new(), Vec::new());
        for (name, line, value) in self.values_in(Some(table)) {
            match (name.as_str(), value.get_ref()) {
                ("chapter", DeValue::Array(tables)) if is_tables(value.get_ref()) => chapters.extend(tables),
                ("chapter", DeValue::Table(_)) => chapters.push(value),
                ("cover", DeValue::Table(cover)) => {
                    let values = self.values_in(Some(cover)).into_iter();
                    top.extend(values.map(|(name, line, value)| (cover_option(&name), line, value)));
                }
                (_, tables) if is_tables(tables) => {
                    let is_cover = closest(&name, ["chapter", "cover"]) == Some("cover");
                    let heading = if is_cover { "[cover]" } else { "[[chapter]]" };
                    let way_out = format!("did you mean {heading}?");
                    self.fault(line, misuse!("unknown_heading", "\"{name}\" is not a heading"; way_out));
                }
                _ => top.push((name, line, value)),
            }
        }
        chapters.sort_by_key(|chapter| self.line_of(chapter.span()));
        let chapters = chapters.into_iter().map(|chapter| {
            let values = self.values_in(chapter.get_ref().as_table()).into_iter();
            let values = values.map(|(name, line, value)| (chapter_option(name), line, value));
            self.part(self.line_of(chapter.span()), values.collect())
        });
        let chapters = chapters.collect();
        (self.part(1, top), chapters)
    }

    /// Its settings are in the order of their lines, less any that is given again.
    fn part(&mut self, first_line: usize, mut values: Vec<NamedValue>) -> FileSection {
        values.sort_by_key(|&(_, line, _)| line);
        let mut names = HashSet::new();
        let mut settings = Vec::new();
        for (name, line, value) in values {
            let layer = Layer::BookFile { folder: self.folder.to_owned(), line };
            match toml::Value::deserialize(ValueDeserializer::from(value.clone())) {
                Ok(value) if names.insert(name.clone()) => settings.push(Setting { name, value, layer }),
                Ok(_) => self.fault(line, misuse!("key_twice", "\"{name}\" is given twice"; "keep one")),
                Err(_) => self.fault(
                    line,
                    misuse!("unreadable_value", "the value of \"{name}\" cannot be read";
                        "put it in quotes"),
                ),
            }
        }
        FileSection { line: first_line, settings }
    }
}

/// The option that a key of `[[chapter]]` stands for.
fn chapter_option(key: String) -> String {
    if key == "picture" { "chapter-picture".to_owned() } else { key }
}

/// The option that a key of `[cover]` stands for.
fn cover_option(key: &str) -> String {
    match key {
        "file" => "cover".to_owned(),
        "colour" => "cover-color".to_owned(),
        other => format!("cover-{other}"),
    }
}

/// Whether it is what follows a heading in single or double brackets.
fn is_tables(value: &DeValue) -> bool {
    match value {
        DeValue::Table(_) => true,
        DeValue::Array(items) => !items.is_empty() && items.iter().all(|item| item.get_ref().is_table()),
        _ => false,
    }
}
