//! Reads JSON by laying it out as a table. Values stay unparsed until their row is wanted, to save memory.

mod find;
mod raw;

use find::{JsonList, ListFinder, NAME_KEYS, clues_in};
use raw::{cells, check_size, fields_of, is_array, is_object, line_counter, text};
use serde_json::value::RawValue;

use crate::import::error::{ListError, MAX_COLUMNS, MAX_ENTRIES, OVER_LIMIT, Result, Undecided};
use crate::import::reading::{Column, Reading};
use crate::import::record::{self, CellText, Provenance, Record};
use crate::import::row::{Findings, ListRow, RowSink};
use crate::import::{choose, table};

type LineOf<'a> = &'a mut dyn FnMut(&RawValue) -> usize;

pub fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|character| !character.is_whitespace());
    // An Anki note may begin with `{{c1::`, which no JSON does.
    matches!(
        (marks.next(), marks.next()),
        (Some('['), Some('"' | '[' | '{' | ']')) | (Some('{'), Some('"' | '}'))
    )
}

pub fn read(text: &str, reading: &Reading, sink: RowSink) -> Result<Findings> {
    check_size(text)?;
    let values = serde_json::Deserializer::from_str(text).into_iter().take(MAX_ENTRIES + 2);
    let values: Vec<&RawValue> = values
        .collect::<Result<_, _>>()
        .map_err(|fault| ListError::Invalid { language: "JSON", fault: fault.to_string() })?;
    // The first may be a header.
    ensure!(values.len() <= MAX_ENTRIES + 1, ListError::TooManyEntries);
    let ListFinder { reading, lists, mut findings } = ListFinder::find(values, reading)?;
    let mut line_of = line_counter(text);
    for (heading, list) in lists {
        let sink = &mut |row: ListRow| {
            sink(if heading.is_empty() { row } else { ListRow { section: &heading, ..row } })
        };
        findings.absorb(read_list(list, &mut line_of, &reading, sink)?);
    }
    Ok(findings)
}

fn read_list(list: JsonList, line_of: LineOf, reading: &Reading, sink: RowSink) -> Result<Findings> {
    match list {
        JsonList::Map(fields) => {
            let rows = fields.iter().map(|(word, value)| {
                let clues = clues_in(value, reading).unwrap_or(value);
                Ok(spread(line_of(value), vec![vec![word.clone()], cells(clues)?], [0, 1]))
            });
            read_below(vec!["word".into(), "clue".into()], rows, &Reading::default(), sink)
        }
        JsonList::Items(items) if items.iter().any(|item| is_object(item)) => {
            read_objects(&items, line_of, reading, sink)
        }
        JsonList::Items(items) => {
            let is_table = items.first().is_some_and(|item| is_array(item));
            let records = items.iter().map(|item| Ok(Record::new(line_of(item), cells(item)?)));
            let provenance = if is_table { Provenance::Table } else { Provenance::Headless };
            choose::read_records(records, reading, provenance, sink)
        }
    }
}

fn read_objects(items: &[&RawValue], line_of: LineOf, reading: &Reading, sink: RowSink) -> Result<Findings> {
    let header = keys_of(items)?;
    let word = match &reading.word_column {
        Some(column) => column.find(&header, header.len())?,
        None => table::word_column(&header).ok_or_else(|| Undecided {
            doubt: "does not say which of its keys holds the words".into(),
            readings: (0..header.len()).map(|key| Reading::of_column(Column::under(&header, key))).collect(),
        })?,
    };
    let clue = table::clue_column(&header, reading)?.filter(|&clue| clue != word);
    let rows = items.iter().map(|&item| {
        // A bare string among the objects is a word.
        let fields = fields_of(item).unwrap_or_else(|| vec![(header[word].clone(), item)]);
        let mut columns = Vec::new();
        for (index, heading) in header.iter().enumerate() {
            columns.push(match fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(heading)) {
                Some((_, value)) if index == word || Some(index) == clue => cells(value)?,
                Some((_, value)) => vec![text(value).unwrap_or(value.get().into())],
                None => Vec::new(),
            });
        }
        Ok(spread(line_of(item), columns, [word, clue.unwrap_or(word)]))
    });
    let reading = Reading { word_column: Some(Column::at(word)), ..reading.clone() };
    read_below(with_titles_as_lists(header.clone(), word, &reading), rows, &reading, sink)
}

/// Where each object has several words and the lists are to be told apart, its title names its list.
fn with_titles_as_lists<'a>(
    mut header: Vec<CellText<'a>>,
    word: usize,
    reading: &Reading,
) -> Vec<CellText<'a>> {
    let position = |key: &str| header.iter().position(|heading| heading.eq_ignore_ascii_case(key));
    let title = NAME_KEYS.into_iter().find_map(position).filter(|_| position("words") == Some(word));
    // These are the headings by which a table names its sections and its themes.
    match title {
        Some(title) if reading.section.is_some() => header[title] = "list".into(),
        Some(title) if reading.reads_all => header[title] = "theme".into(),
        _ => {}
    }
    header
}

/// Every key that any of the objects has, in order.
fn keys_of<'a>(items: &[&'a RawValue]) -> Result<Vec<CellText<'a>>> {
    let mut keys: Vec<CellText> = Vec::new();
    for (key, _) in items.iter().filter_map(|item| fields_of(item)).flatten() {
        if !keys.iter().any(|known| known.eq_ignore_ascii_case(&key)) {
            keys.push(key);
            ensure!(
                keys.len() <= MAX_COLUMNS,
                failure!(OVER_LIMIT, "it has more than the limit of {MAX_COLUMNS} different keys")
            );
        }
    }
    ensure!(!keys.is_empty(), failure!("empty_objects", "its objects are empty"; "give each a \"word\""));
    Ok(keys)
}

/// The records for an item whose columns may hold lists. A single word or clue is repeated on them all.
fn spread<'a>(
    line: usize,
    columns: Vec<Vec<CellText<'a>>>,
    word_and_clue: [usize; 2],
) -> impl Iterator<Item = Record<'a>> {
    (0..columns.iter().map(Vec::len).fold(1, usize::max)).map(move |row| {
        let cell = |(index, column): (usize, &Vec<CellText<'a>>)| {
            let is_repeated = column.len() == 1 && word_and_clue.contains(&index);
            column.get(if is_repeated { 0 } else { row }).cloned().unwrap_or_default()
        };
        Record::new(line, columns.iter().enumerate().map(cell).collect())
    })
}

/// Reads each item's records, under a header that is on no line of the file.
fn read_below<'a>(
    header: Vec<CellText<'a>>,
    items: impl Iterator<Item = Result<impl Iterator<Item = Record<'a>>>>,
    reading: &Reading,
    sink: RowSink,
) -> Result<Findings> {
    let records = [Ok(Record::new(0, header))].into_iter().chain(record::flatten(items));
    choose::read_records(records, reading, Provenance::Headed, sink)
}
