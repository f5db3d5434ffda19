//! Reads the TOML of a book file into settings that remember their lines.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::cli::Misuse;
use crate::cli::config::keys::option_name;
use crate::jobs::book::Faults;
use crate::jobs::book::{BookError, MAX_CHAPTERS, read_utf8};
use crate::words::text::closest;

/// One key, with its value.
#[derive(Clone)]
pub struct Setting {
    /// The name of the long option.
    pub name: String,
    pub value: toml::Value,
    /// With none, it is from the command line.
    pub line: Option<usize>,
}

/// The top of the file, or a chapter.
#[derive(Default)]
pub struct Section {
    pub line: usize,
    pub settings: Vec<Setting>,
}

#[derive(Default)]
pub struct Sections {
    /// The keys of `[cover]` are here too, as `cover-picture` and so on.
    pub top: Section,
    pub chapters: Vec<Section>,
    pub faults: LineFaults,
}

/// The faults of a book file, by their lines.
#[derive(Default)]
pub struct LineFaults(BTreeMap<usize, Vec<anyhow::Error>>);

impl LineFaults {
    pub fn add(&mut self, line: usize, fault: anyhow::Error) {
        self.0.entry(line).or_default().push(fault);
    }
}

impl Section {
    pub fn get(&self, name: &str) -> Option<&Setting> {
        self.settings.iter().find(|setting| setting.name == name)
    }
}

impl Sections {
    /// Fails only if the file cannot be read at all.
    pub fn read(path: &Path) -> Result<Self> {
        let text = read_utf8(path)?;
        let mut reader = Reader { lines: Lines::new(&text), sections: Self::default() };
        let (table, errors) = DeTable::parse_recoverable(&text);
        let lines = Vec::from_iter(text.lines());
        let mut bad_lines = HashSet::new();
        for error in &errors {
            let line = reader.lines.number(error.span().unwrap_or_default());
            // One slip tends to give several errors on its line.
            if bad_lines.insert(line) {
                let typed = lines.get(line - 1).copied().unwrap_or_default();
                reader.fault(
                    line,
                    format!("{}; {}", error.message().trim_end_matches('.'), way_out(typed, error.message())),
                );
            }
        }
        reader.read_top(table.into_inner());
        let mut sections = reader.sections;
        ensure!(sections.chapters.len() <= MAX_CHAPTERS, BookError::TooManyChapters);
        sections.forget_lines(&bad_lines);
        Ok(sections)
    }

    /// Drops what was guessed about lines that are not TOML.
    fn forget_lines(&mut self, bad_lines: &HashSet<usize>) {
        for section in self.chapters.iter_mut().chain([&mut self.top]) {
            section.settings.retain(|setting| !setting.line.is_some_and(|line| bad_lines.contains(&line)));
        }
    }

    /// Whether any line of a chapter has a fault.
    pub fn is_faulty(&self, chapter: usize) -> bool {
        let end = self.chapters.get(chapter + 1).map_or(usize::MAX, |next| next.line);
        self.faults.0.range(self.chapters[chapter].line..end).next().is_some()
    }

    /// Adds the faults to those of the book, in the order of their lines.
    pub fn report(self, path: &Path, faults: &mut Faults) {
        for (line, of_line) in self.faults.0 {
            for fault in of_line {
                faults.push(fault.context(format!("{} line {line}", path.display())));
            }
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

/// Where each line starts.
struct Lines(Vec<usize>);

impl Lines {
    fn new(text: &str) -> Self {
        Self([0].into_iter().chain(text.match_indices('\n').map(|(offset, _)| offset + 1)).collect())
    }

    fn number(&self, span: Range<usize>) -> usize {
        self.0.partition_point(|&start| start <= span.start)
    }
}

struct Reader {
    lines: Lines,
    sections: Sections,
}

impl Reader {
    fn fault(&mut self, line: usize, message: String) {
        // A line is given only its first fault.
        self.sections.faults.0.entry(line).or_insert_with(|| vec![Misuse(message).into()]);
    }

    fn read_top(&mut self, table: DeTable) {
        let mut top = Section { line: 1, settings: Vec::new() };
        for (key, value) in table {
            let name = option_name(key.get_ref());
            let line = self.lines.number(key.span());
            match (name.as_str(), value.get_ref()) {
                ("chapter", DeValue::Array(chapters)) if is_tables(value.get_ref()) => {
                    for chapter in chapters {
                        self.read_chapter(chapter);
                    }
                }
                ("chapter", DeValue::Table(_)) => self.read_chapter(&value),
                ("cover", DeValue::Table(cover)) => {
                    for (key, value) in cover {
                        let name = match option_name(key.get_ref()).as_str() {
                            "file" => "cover".to_owned(),
                            "colour" => "cover-color".to_owned(),
                            other => format!("cover-{other}"),
                        };
                        self.add(&mut top, name, key.span(), value);
                    }
                }
                _ if is_tables(value.get_ref()) => {
                    let heading = if closest(&name, ["chapter", "cover"]) == Some("cover") {
                        "[cover]"
                    } else {
                        "[[chapter]]"
                    };
                    self.fault(line, format!("\"{name}\" is not a heading; did you mean {heading}?"));
                }
                _ => self.add(&mut top, name, key.span(), &value),
            }
        }
        self.sections.top = self.in_order(top);
        self.sections.chapters.sort_by_key(|chapter| chapter.line);
    }

    fn read_chapter(&mut self, chapter: &Spanned<DeValue>) {
        let mut section = Section { line: self.lines.number(chapter.span()), settings: Vec::new() };
        for (key, value) in chapter.get_ref().as_table().into_iter().flatten() {
            self.add(&mut section, option_name(key.get_ref()), key.span(), value);
        }
        let section = self.in_order(section);
        self.sections.chapters.push(section);
    }

    fn add(&mut self, section: &mut Section, name: String, key: Range<usize>, value: &Spanned<DeValue>) {
        let line = self.lines.number(key);
        match toml::Value::deserialize(ValueDeserializer::from(value.clone())) {
            Ok(value) => section.settings.push(Setting { name, value, line: Some(line) }),
            Err(_) => self.fault(line, format!("the value of \"{name}\" cannot be read; put it in quotes")),
        }
    }

    /// The section with its settings in the order of their lines, less any that is given again.
    fn in_order(&mut self, mut section: Section) -> Section {
        section.settings.sort_by_key(|setting| setting.line);
        let mut names = HashSet::new();
        section.settings.retain(|Setting { name, line, .. }| {
            let is_first = names.insert(name.clone());
            if !is_first {
                self.fault(line.unwrap_or_default(), format!("\"{name}\" is given twice; keep one"));
            }
            is_first
        });
        section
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
