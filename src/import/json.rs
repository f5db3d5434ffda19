//! Reads JSON by laying it out as a table. A row's line number is its position in the list.

use anyhow::{Context, Result, bail};
use serde_json::{Map, Value};

use super::table::{self, Hint, Record};
use super::{Reading, Remarks, Sink};
use crate::words::text::join_with_and;

pub fn read(text: &str, reading: &Reading, sink: Sink) -> Result<Remarks> {
    let values: Result<Vec<Value>, _> = serde_json::Deserializer::from_str(text).into_iter().collect();
    let mut values = values.context("it is not valid JSON; mend it, or name its real --input-format")?;
    let mut reading = reading.clone();
    let items = match values.as_mut_slice() {
        [Value::Array(items)] => std::mem::take(items),
        [Value::Object(fields)] => items_in(std::mem::take(fields), &mut reading)?,
        _ => values,
    };
    let mut header: Vec<String> = Vec::new();
    for key in items.iter().take(1000).filter_map(Value::as_object).flat_map(Map::keys).take(10_000) {
        header.extend((!header.contains(key)).then(|| key.clone()));
    }
    if header.is_empty() {
        let cells = |item: &Value| {
            item.as_array().map_or_else(|| vec![cell(item)], |row| row.iter().map(cell).collect())
        };
        let records = (1..).zip(&items).map(|(line, item)| Ok(Record { line, cells: cells(item) }));
        return table::read(records, &reading, Hint::Headless, sink);
    }
    let word_key = table::word_heading(&header, &reading)?;
    let records = (1..).zip(&items).flat_map(|(line, item)| {
        rows_of(item, &header, word_key).into_iter().map(move |cells| Ok(Record { line, cells }))
    });
    table::read_below(&header, records, &reading, sink).map(|()| Remarks::new())
}

/// The one list in an object or, if it has none, its pairs of word and clue.
fn items_in(mut fields: Map<String, Value>, reading: &mut Reading) -> Result<Vec<Value>> {
    let lists: Vec<String> =
        fields.iter().filter(|(_, value)| value.is_array()).map(|(key, _)| key.clone()).collect();
    let named = reading.word_column.take_if(|column| lists.contains(&column.0)).map(|column| column.0);
    let key = match (named, &lists[..]) {
        (Some(named), _) => named,
        (None, []) => {
            return Ok(fields
                .into_iter()
                .map(|(word, clue)| Value::Array(vec![word.into(), clue]))
                .collect());
        }
        (None, [only]) => only.clone(),
        (None, _) if lists.iter().any(|key| key == "words") => "words".into(),
        (None, _) => bail!(
            "it holds the lists {}; choose one with --word-column",
            join_with_and(&lists[..lists.len().min(8)])
        ),
    };
    Ok(fields.get_mut(&key).and_then(Value::as_array_mut).map(std::mem::take).unwrap_or_default())
}

/// The rows for one item: several if it has a list of clues. A bare string is a word.
fn rows_of(item: &Value, header: &[String], word_key: usize) -> Vec<Vec<String>> {
    let value = |column: usize| match item {
        Value::Object(fields) => fields.get(&header[column]),
        word => (column == word_key).then_some(word),
    };
    let clues = table::clue_heading(header)
        .and_then(value)
        .and_then(Value::as_array)
        .map_or(1, |clues| clues.len().max(1));
    let cell_in = |row: usize, column| match value(column) {
        Some(Value::Array(items)) => items.get(row).map(cell),
        other => other.map(cell),
    };
    (0..clues)
        .map(|row| (0..header.len()).map(|column| cell_in(row, column).unwrap_or_default()).collect())
        .collect()
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}
