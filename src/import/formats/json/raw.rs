//! Looks into JSON values that have not been parsed.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::import::error::{ListError, MAX_ENTRIES, OVER_LIMIT, Result};
use crate::import::record::CellText;

/// Enough for the most entries, with several fields each.
const MAX_VALUES: usize = 20_000_000;
const MAX_NESTING: usize = 100;

/// An object's fields in order. Unlike a map, it keeps a key that is repeated.
pub type JsonFields<'a> = Vec<(CellText<'a>, &'a RawValue)>;

pub fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

pub fn is_object(value: &RawValue) -> bool {
    value.get().starts_with('{')
}

/// Gives the line that each value starts on. It must be asked in the order of the text.
pub fn line_counter(text: &str) -> impl FnMut(&RawValue) -> usize {
    let (mut counted, mut line) = (0, 1);
    move |value| {
        let start = value.get().as_ptr().addr() - text.as_ptr().addr();
        line += text.get(counted..start).unwrap_or_default().matches('\n').count();
        counted = start;
        line
    }
}

/// The items of an array, or else the value alone.
pub fn items_of(value: &RawValue) -> Vec<&RawValue> {
    if is_array(value)
        && let Ok(items) = serde_json::from_str(value.get())
    {
        return items;
    }
    vec![value]
}

/// The texts in a list, or else the text of the value alone.
pub fn cells(value: &RawValue) -> Result<Vec<CellText<'_>>> {
    let cell = |item| {
        text(item).ok_or_else(|| {
            let start = String::from_iter(item.get().split_whitespace().flat_map(str::chars).take(30));
            ListError::NestedValue { start }
        })
    };
    Ok(items_of(value).into_iter().map(cell).collect::<Result<_, _>>()?)
}

/// The text of a string, a number or the like.
pub fn text(value: &RawValue) -> Option<CellText<'_>> {
    match value.get() {
        "null" | "[]" | "{}" => Some(CellText::default()),
        nested if nested.starts_with(['[', '{']) => None,
        quoted if quoted.starts_with('"') => {
            Some(serde_json::from_str::<String>(quoted).ok()?.trim().to_owned().into())
        }
        other => Some(other.into()),
    }
}

pub fn fields_of(value: &RawValue) -> Option<JsonFields<'_>> {
    struct InOrder;

    impl<'a> Visitor<'a> for InOrder {
        type Value = JsonFields<'a>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<JsonFields<'a>, Map::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    if !is_object(value) {
        return None;
    }
    serde_json::Deserializer::from_str(value.get()).deserialize_map(InOrder).ok()
}

/// Refuses JSON that is too large, in one quick pass before any of it is held in memory.
///
/// Values are counted by the commas and brackets outside strings. Faults of syntax are left to the parser.
pub fn check_size(json: &str) -> Result<()> {
    let mut values = 0;
    // The commas so far in each array or object that is open.
    let mut open: Vec<usize> = Vec::new();
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => skip_string(&mut bytes),
            b'[' | b'{' => {
                values += 1;
                open.push(0);
                ensure!(
                    open.len() <= MAX_NESTING,
                    failure!(OVER_LIMIT, "it is nested deeper than the limit of {MAX_NESTING} levels";
                        "flatten it")
                );
            }
            b']' | b'}' => _ = open.pop(),
            b',' => {
                values += 1;
                if let Some(commas) = open.last_mut() {
                    *commas += 1;
                    ensure!(*commas <= MAX_ENTRIES, ListError::TooManyEntries);
                }
            }
            _ => {}
        }
        ensure!(
            values <= MAX_VALUES,
            failure!(OVER_LIMIT, "it has more than the limit of {MAX_VALUES} values"; "split it")
        );
    }
    Ok(())
}

fn skip_string(bytes: &mut impl Iterator<Item = u8>) {
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => return,
            b'\\' => _ = bytes.next(),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_outside_strings_counts() {
        let brackets = "[".repeat(MAX_NESTING + 1);
        assert!(check_size(&brackets).is_err());
        assert!(check_size(&format!(r#"["\"{brackets}"]"#)).is_ok());
        assert!(check_size(&format!(r#"["\\"{brackets}"#)).is_err());
    }

    #[test]
    fn an_array_may_have_the_most_entries_and_a_header() {
        assert!(check_size(&format!("[{}0]", "0,".repeat(MAX_ENTRIES))).is_ok());
        assert!(check_size(&format!("[{}0]", "0,".repeat(MAX_ENTRIES + 1))).is_err());
    }
}
