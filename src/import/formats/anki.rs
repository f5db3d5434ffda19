//! Reads Anki's "Notes in Plain Text": `#name:value` lines, then a note a row.

use std::cell::RefCell;
use std::collections::HashSet;

use crate::import::error::{ListError, MAX_COLUMNS, MAX_ENTRY_MEGABYTES, OVER_LIMIT, Result};
use crate::import::reading::Reading;
use crate::import::record::{self, CellText, Provenance, Record};
use crate::import::row::{Findings, ListRow, RowSink};
use crate::import::shown::{Omissions, ShownText};
use crate::import::text::Records;
use crate::import::typed::numbered_lines;
use crate::import::{choose, html, table};

const SETTING_NAMES: [&str; 6] = ["separator", "html", "tags", "columns", "notetype", "deck"];
/// How many gaps of one cloze note become words. Each has a copy of the note as its clue.
const MAX_GAPS: usize = 50;
const BLANK: &str = "____";

#[derive(Default)]
struct ExportSettings<'a> {
    separator: Option<&'a str>,
    is_plain_text: bool,
    /// The names of the columns, and the line that gives them.
    columns: Option<(usize, &'a str)>,
    /// The columns of the GUID, note type, deck and tags, counted from 1.
    not_fields: HashSet<usize>,
    deck_column: Option<usize>,
    last_line: usize,
}

/// The line, name and value of each setting.
fn setting_lines(text: &str) -> impl Iterator<Item = (usize, String, &str)> {
    numbered_lines(text).map_while(|(number, line)| {
        let (name, value) = line.strip_prefix('#')?.split_once(':')?;
        Some((number, name.to_lowercase(), value.trim()))
    })
}

pub fn is_export(text: &str) -> bool {
    let is_known = |name: &str| SETTING_NAMES.contains(&name) || name.ends_with(" column");
    setting_lines(text).any(|(_, name, _)| is_known(&name))
        || text.lines().next().is_some_and(|line| line.contains("{{c1::"))
}

impl<'a> ExportSettings<'a> {
    fn parse(text: &'a str) -> Self {
        let mut settings = Self::default();
        for (line, name, value) in setting_lines(text) {
            settings.last_line = line;
            match name.as_str() {
                "separator" => settings.separator = Some(separator_named(value)),
                "html" => settings.is_plain_text = value.eq_ignore_ascii_case("false"),
                "columns" => settings.columns = Some((line, value)),
                "deck column" => settings.deck_column = value.parse().ok(),
                _ => {}
            }
            if name.ends_with(" column") {
                settings.not_fields.extend(value.parse::<usize>());
            }
        }
        settings
    }

    /// The records of a note: one, or one for each of its gaps.
    fn records_of(&self, note: &Record, omissions: &mut Omissions) -> Result<Vec<Record<'static>>> {
        ensure!(note.cells.len() > self.not_fields.len(), ListError::MissingCells { line: note.line });
        ensure!(note.cells.len() <= MAX_COLUMNS, ListError::TooManyColumns);
        let fields = self.fields_of(note, omissions);
        // This is checked before each gap gets its copy.
        ensure!(
            fields.iter().map(|field| field.len()).sum::<usize>() <= MAX_ENTRY_MEGABYTES << 20,
            failure!(
                OVER_LIMIT,
                "the note on line {} is longer than the limit of {MAX_ENTRY_MEGABYTES} MB",
                note.line
            )
        );
        Ok(spread_gaps(Record::new(note.line, fields)))
    }

    fn deck_of(&self, note: &Record) -> Option<String> {
        Some(note.cell(self.deck_column?.checked_sub(1)?).replace("::", " "))
    }

    /// A note's fields as plain text, with its other columns emptied.
    fn fields_of(&self, note: &Record, omissions: &mut Omissions) -> Vec<CellText<'static>> {
        let field = |(column, cell): (usize, &CellText)| {
            if self.not_fields.contains(&column) {
                return CellText::default();
            }
            let shown =
                if self.is_plain_text { ShownText::plain(cell.as_ref()) } else { html::to_shown(cell) };
            omissions.add_line(note.line, &shown.omissions);
            without_readings(&without_sounds(&shown.text)).into()
        };
        (1..).zip(&note.cells).map(field).collect()
    }
}

fn separator_named(name: &str) -> &str {
    match name.to_lowercase().as_str() {
        "tab" | "" => "\t",
        "comma" => ",",
        "semicolon" => ";",
        "space" => " ",
        "pipe" => "|",
        "colon" => ":",
        _ => name,
    }
}

pub fn read(text: &str, reading: &Reading, sink: RowSink) -> Result<Findings> {
    let settings = ExportSettings::parse(text);
    let separator = match reading.delimiter.as_deref().or(settings.separator) {
        Some(separator) => separator.to_owned(),
        None => {
            let start: usize = text.split_inclusive('\n').take(settings.last_line).map(str::len).sum();
            detect_separator(&text[start..])
        }
    };
    let header = settings
        .columns
        .map(|(line, names)| Record::new(line, names.split(&separator).map(CellText::from).collect()));
    // Unless a column's name says otherwise, the first two fields are the word and its clue.
    let header =
        header.filter(|header| reading.names_a_column() || table::word_column(&header.cells).is_some());
    let provenance = if header.is_some() { Provenance::Headed } else { Provenance::Headless };

    let notes =
        Records::new(text, &separator).filter(|note| note.line > settings.last_line && !note.is_comment());
    // Each deck, with the line on which its notes begin. Records are read a little ahead of the rows.
    let decks: RefCell<Vec<(usize, String)>> = RefCell::default();
    let omissions: RefCell<Omissions> = RefCell::default();
    let records = notes.map(|note| {
        let mut decks = decks.borrow_mut();
        if let Some(deck) = settings.deck_of(&note)
            && decks.last().is_none_or(|(_, last)| *last != deck)
        {
            decks.push((note.line, deck));
        }
        settings.records_of(&note, &mut omissions.borrow_mut())
    });
    let records = header.map(Ok).into_iter().chain(record::flatten(records));
    let findings = choose::read_records(records, reading, provenance, &mut |row| {
        if omissions.borrow().took_word_of(&row) {
            return Ok(());
        }
        let decks = decks.borrow();
        let begun = &decks[..decks.partition_point(|(line, _)| *line <= row.line)];
        sink(ListRow { section: begun.last().map_or("", |(_, deck)| deck), ..row })
    })?;
    Ok(findings.after(omissions.into_inner().remarks()))
}

/// Anki's own separator is the tab, which is never part of a field.
fn detect_separator(notes: &str) -> String {
    let first_note = notes.trim_start().lines().next().unwrap_or_default();
    if first_note.contains('\t') || first_note.contains("{{c") {
        return "\t".into();
    }
    choose::find_separator(notes).unwrap_or_else(|| "\t".into())
}

/// A cloze note, `The {{c1::heart::organ}} pumps`, gives a record for each gap: its answer, then its clue.
fn spread_gaps(note: Record<'static>) -> Vec<Record<'static>> {
    let Some((column, pieces)) =
        note.cells.iter().enumerate().find_map(|(column, cell)| Some((column, ClozePiece::parse(cell)?)))
    else {
        return vec![note];
    };
    let gaps = pieces.iter().enumerate().filter(|(_, piece)| piece.is_gap).take(MAX_GAPS);
    let record = |(index, gap): (usize, &ClozePiece)| {
        let shown =
            pieces.iter().enumerate().map(|(other, piece)| if other == index { BLANK } else { piece.text });
        let mut clue: String = shown.collect();
        if !gap.hint.is_empty() {
            clue += &format!(" ({})", gap.hint);
        }
        let mut cells = note.cells.clone();
        cells.resize(cells.len().max(column + 2), CellText::default());
        cells[column] = gap.text.trim().to_owned().into();
        cells[column + 1] = clue.into();
        Record::new(note.line, cells)
    };
    gaps.map(record).collect()
}

/// A gap in a cloze note, or the text between two.
struct ClozePiece<'a> {
    text: &'a str,
    hint: &'a str,
    is_gap: bool,
}

impl<'a> ClozePiece<'a> {
    /// `None` if the field has no gap.
    fn parse(field: &'a str) -> Option<Vec<Self>> {
        let plain = |text| Self { text, hint: "", is_gap: false };
        let mut pieces = Vec::new();
        let mut rest = field;
        while let Some((before, after)) = rest.split_once("{{c")
            && let Some((gap, after)) = after.split_once("}}")
            && let Some((_number, content)) = gap.split_once("::")
        {
            let (text, hint) = content.split_once("::").unwrap_or((content, ""));
            pieces.extend([plain(before), Self { text, hint, is_gap: true }]);
            rest = after;
        }
        if pieces.is_empty() {
            return None;
        }
        pieces.push(plain(rest));
        Some(pieces)
    }
}

fn without_sounds(field: &str) -> String {
    let mut parts = field.split("[sound:");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after));
    String::from_iter([first].into_iter().chain(rest)).trim().to_owned()
}

/// `食[た]べ 物[もの]` is 食べ物: a reading follows its characters, and a space marks where they begin.
fn without_readings(field: &str) -> String {
    let is_ideograph = |character: char| matches!(character, '\u{3005}' | '\u{3400}'..='\u{9FFF}');
    let mut text = String::new();
    for piece in field.split_inclusive(']') {
        match piece.rsplit_once('[') {
            Some((before, _)) if piece.ends_with(']') && before.ends_with(is_ideograph) => {
                let (earlier, base) = before.rsplit_once(' ').unwrap_or(("", before));
                text.extend([earlier, base]);
            }
            _ => text.push_str(piece),
        }
    }
    text
}
