//! Looks into JSON values that have not been parsed.

use std::fmt;

use anyhow::Result;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::import::error::ListError;
use crate::import::record::Cell;

/// An object's fields in order. Unlike a map, it keeps a key that is repeated.
pub type JsonFields<'a> = Vec<(Cell<'a>, &'a RawValue)>;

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
pub fn cells(value: &RawValue) -> Result<Vec<Cell<'_>>> {
    let cell = |item| {
        text(item).ok_or_else(|| {
            let start = String::from_iter(item.get().split_whitespace().flat_map(str::chars).take(30));
            ListError::NestedValue { start }
        })
    };
    Ok(items_of(value).into_iter().map(cell).collect::<Result<_, _>>()?)
}

/// The text of a string, a number or the like.
pub fn text(value: &RawValue) -> Option<Cell<'_>> {
    match value.get() {
        "null" | "[]" | "{}" => Some(Cell::default()),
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
