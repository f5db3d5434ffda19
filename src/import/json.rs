//! Reads JSON by laying it out as a table. Values stay unparsed until their row is wanted, to save memory.

use std::fmt;

use anyhow::{Result, bail, ensure};
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::table::{self, Cell, MAX_COLUMNS, Provenance, Record};
use super::{ListError, Reading, RemarkKind, Remarks, Sink};

/// How many objects may be wrapped around the list.
const MAX_WRAPPERS: usize = 4;

/// An object's fields in order. Unlike a map, it keeps a key that is repeated.
type Fields<'a> = Vec<(Cell<'a>, &'a RawValue)>;

/// What holds the words.
enum List<'a> {
    Items(Vec<&'a RawValue>),
    /// Each key is a word. Its value is a clue, a list of clues, or an object that has them.
    Map(Fields<'a>),
}

pub fn is_json(text: &str) -> bool {
    let mut marks = text.chars().filter(|character| !character.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('[' | '{'), Some('"' | '[' | '{' | ']' | '}')))
}

pub fn read(text: &str, reading: &Reading, sink: Sink) -> Result<Remarks> {
    let values: Result<Vec<&RawValue>, _> = serde_json::Deserializer::from_str(text).into_iter().collect();
    let values = values.map_err(ListError::NotJson)?;
    let mut reading = reading.clone();
    let mut remarks = Remarks::new();
    let list = match values[..] {
        [only] => find_list(only, &mut reading, &mut remarks, MAX_WRAPPERS)?,
        _ => List::Items(values),
    };
    remarks.extend(read_list(list, text, &reading, sink)?);
    Ok(remarks)
}

fn read_list(list: List, text: &str, reading: &Reading, sink: Sink) -> Result<Remarks> {
    let mut line_of = line_counter(text);
    match list {
        List::Map(fields) => {
            let rows = fields.iter().map(|(word, value)| {
                let clues = clues_in(value, reading).unwrap_or(value);
                Ok(spread(line_of(value), vec![vec![word.clone()], cells(clues)?]))
            });
            table::read_below(&["word".into(), "clue".into()], flatten(rows), &Reading::default(), sink)
        }
        List::Items(items) if items.iter().any(|item| item.get().starts_with('{')) => {
            read_objects(&items, line_of, reading, sink)
        }
        List::Items(items) => {
            let is_table = items.first().is_some_and(|item| item.get().starts_with('['));
            let records = items.iter().map(|item| Ok(Record { line: line_of(item), cells: cells(item)? }));
            table::read(
                records,
                reading,
                if is_table { Provenance::Table } else { Provenance::Headless },
                sink,
            )
        }
    }
}

fn find_list<'a>(
    value: &'a RawValue,
    reading: &mut Reading,
    remarks: &mut Remarks,
    wrappers: usize,
) -> Result<List<'a>> {
    let Some(fields) = fields_of(value) else { return Ok(List::Items(items_of(value))) };
    let starting = |mark| fields.iter().filter(move |(_, value)| value.get().starts_with(mark)).cloned();
    let (names, lists): (Vec<Cell>, Vec<&RawValue>) = starting('[').unzip();
    if let Some(named) = reading.word_column.as_ref().and_then(|column| column.in_header(&names)) {
        reading.word_column = None;
        return Ok(List::Items(items_of(lists[named])));
    }
    let wants_first = reading.word_column.as_ref().is_some_and(|column| column.position() == Some(0));
    let holds_only_text = |list: &&RawValue| cells(list).is_ok();
    let only_object = starting('{').next().filter(|_| starting('{').nth(1).is_none()).map(|(_, inner)| inner);
    let wrapped = only_object.filter(|inner| wrappers > 0 && clues_in(inner, reading).is_none());
    match (names.iter().position(|name| name.eq_ignore_ascii_case("words")), wrapped, &lists[..]) {
        (.., [_, ..]) if wants_first && lists.iter().all(holds_only_text) => Ok(List::Map(fields)),
        (Some(words), ..) => Ok(List::Items(items_of(lists[words]))),
        _ if fields.len() <= 3 && has_word(value) && clues_in(value, reading).is_some() => {
            Ok(List::Items(vec![value]))
        }
        _ if fields.iter().all(|(_, entry)| has_word(entry)) => {
            Ok(List::Items(fields.iter().map(|(_, entry)| *entry).collect()))
        }
        (_, Some(inner), []) => find_list(inner, reading, remarks, wrappers - 1),
        (.., []) => Ok(List::Map(fields)),
        (.., [only]) => {
            if fields.len() > 1 && holds_only_text(only) {
                remarks.push(RemarkKind::OnlyKeyRead(names[0].to_string()));
            }
            Ok(List::Items(items_of(only)))
        }
        _ => bail!(ListError::SeveralLists(names.iter().take(8).map(Cell::to_string).collect())),
    }
}

fn read_objects(
    items: &[&RawValue],
    mut line_of: impl FnMut(&RawValue) -> usize,
    reading: &Reading,
    sink: Sink,
) -> Result<Remarks> {
    let mut header: Vec<Cell> = Vec::new();
    for (key, _) in items.iter().filter_map(|item| fields_of(item)).flatten() {
        if !header.iter().any(|known| known.eq_ignore_ascii_case(&key)) {
            header.push(key);
            ensure!(
                header.len() <= MAX_COLUMNS,
                "it has more than the limit of {MAX_COLUMNS} different keys"
            );
        }
    }
    ensure!(!header.is_empty(), "its objects are empty; give each a \"word\"");
    let word = table::word_column(&header, reading)?;
    let clue = table::clue_column(&header, reading)?.filter(|&clue| clue != word);
    let rows = items.iter().map(|&item| {
        // A bare string among the objects is a word.
        let fields = fields_of(item).unwrap_or_else(|| vec![(header[word].clone(), item)]);
        let column = |(index, heading): (usize, &Cell)| match fields
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(heading))
        {
            Some((_, value)) if index == word || Some(index) == clue => cells(value),
            Some((_, value)) => Ok(vec![text(value).unwrap_or(value.get().into())]),
            None => Ok(Vec::new()),
        };
        Ok(spread(line_of(item), header.iter().enumerate().map(column).collect::<Result<_>>()?))
    });
    table::read_below(&header, flatten(rows), reading, sink)
}

/// The records for an item whose columns may hold lists. A single value is repeated on them all.
fn spread<'a>(line: usize, columns: Vec<Vec<Cell<'a>>>) -> impl Iterator<Item = Record<'a>> {
    (0..columns.iter().map(Vec::len).fold(1, usize::max)).map(move |row| {
        let cell = |column: &Vec<Cell<'a>>| column.get(if column.len() == 1 { 0 } else { row }).cloned();
        Record { line, cells: columns.iter().map(|column| cell(column).unwrap_or_default()).collect() }
    })
}

fn flatten<'a>(
    items: impl Iterator<Item = Result<impl Iterator<Item = Record<'a>>>>,
) -> impl Iterator<Item = Result<Record<'a>>> {
    items.flat_map(|item| {
        let (records, fault) = item.map_or_else(|fault| (None, Some(fault)), |records| (Some(records), None));
        records.into_iter().flatten().map(Ok).chain(fault.map(Err))
    })
}

fn has_word(object: &RawValue) -> bool {
    fields_of(object).is_some_and(|fields| fields.iter().any(|(key, _)| key.eq_ignore_ascii_case("word")))
}

fn clues_in<'a>(object: &'a RawValue, reading: &Reading) -> Option<&'a RawValue> {
    let (keys, values): (Vec<Cell>, Vec<&RawValue>) = fields_of(object)?.into_iter().unzip();
    values.get(table::clue_column(&keys, reading).ok()??).copied()
}

/// Gives the line that each value starts on. It must be asked in the order of the text.
fn line_counter(text: &str) -> impl FnMut(&RawValue) -> usize {
    let (mut counted, mut line) = (0, 1);
    move |value| {
        let start = value.get().as_ptr().addr() - text.as_ptr().addr();
        line += text.get(counted..start).unwrap_or_default().matches('\n').count();
        counted = start;
        line
    }
}

/// The items of an array, or else the value alone.
fn items_of(value: &RawValue) -> Vec<&RawValue> {
    let items = value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok());
    items.flatten().unwrap_or_else(|| vec![value])
}

fn cells(value: &RawValue) -> Result<Vec<Cell<'_>>> {
    let cell = |item| {
        text(item).ok_or_else(|| {
            let start = String::from_iter(item.get().split_whitespace().flat_map(str::chars).take(30));
            ListError::NestedValue { start }
        })
    };
    Ok(items_of(value).into_iter().map(cell).collect::<Result<_, _>>()?)
}

/// The text of a string, a number or the like.
fn text(value: &RawValue) -> Option<Cell<'_>> {
    match value.get() {
        "null" | "[]" | "{}" => Some(Cell::default()),
        nested if nested.starts_with(['[', '{']) => None,
        quoted if quoted.starts_with('"') => {
            Some(serde_json::from_str::<String>(quoted).ok()?.trim().to_owned().into())
        }
        other => Some(other.into()),
    }
}

fn fields_of(value: &RawValue) -> Option<Fields<'_>> {
    struct InOrder;

    impl<'a> Visitor<'a> for InOrder {
        type Value = Fields<'a>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Fields<'a>, Map::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    let object = Some(value.get()).filter(|json| json.starts_with('{'))?;
    serde_json::Deserializer::from_str(object).deserialize_map(InOrder).ok()
}
