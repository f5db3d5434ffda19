//! Writes YAML out as JSON, with each value on the line that it had, for the JSON reader.

use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::{DuplicateKeyPolicy, Spanned};

use crate::diagnostic::Diagnostic;
use crate::import::error::{ListError, OVER_LIMIT, Result};

/// Both limits count an alias as a copy of what it stands for, since a few lines of aliases can stand for gigabytes.
const MAX_VALUES: usize = 500_000;
const MAX_TEXT_MEGABYTES: usize = 16;
/// The start and the end of a list or a map count too.
const MAX_ALIASED_VALUES: usize = 50_000;
const MAX_NESTING: usize = 64;

enum Node {
    Scalar(Value),
    List(Vec<Spanned<Node>>),
    Map(Vec<(String, Spanned<Node>)>),
}

/// `None` if the YAML has no list and no map. It is then plain lines, which YAML would join into one text.
pub fn to_json(text: &str) -> Result<Option<String>> {
    let options = serde_saphyr::options! {
        // "no" and "on" are words.
        strict_booleans: true,
        leading_zero_numbers_as_strings: true,
        // A word may come again with another clue.
        duplicate_keys: DuplicateKeyPolicy::PassThrough,
        with_snippet: false,
        alias_limits: serde_saphyr::alias_limits! { max_total_replayed_events: MAX_ALIASED_VALUES },
        budget: serde_saphyr::budget! {
            max_depth: MAX_NESTING,
            max_nodes: MAX_VALUES,
            max_documents: MAX_VALUES,
            max_events: MAX_VALUES * 3,
            max_total_scalar_bytes: MAX_TEXT_MEGABYTES << 20,
            enforce_alias_anchor_ratio: false,
        },
    };
    let documents: Vec<Spanned<Node>> =
        serde_saphyr::from_str_multiple_with_options(text, options).map_err(|fault| refusal(&fault))?;
    if documents.iter().all(|document| matches!(document.value, Node::Scalar(_))) {
        return Ok(None);
    }
    let mut writer = Writer { yaml: text, json: String::new(), line: 1 };
    for document in &documents {
        writer.write(document);
        writer.json.push(' ');
    }
    Ok(Some(writer.json))
}

fn refusal(fault: &serde_saphyr::Error) -> Diagnostic {
    use serde_saphyr::Error::{AliasError, AliasReplayLimitExceeded, Budget};
    match fault {
        AliasError { error, .. } => refusal(error),
        Budget { breach: BudgetBreach::Depth { .. }, .. } => {
            failure!(OVER_LIMIT, "it is nested deeper than the limit of {MAX_NESTING} levels";
                    "flatten it")
        }
        Budget { .. } | AliasReplayLimitExceeded { .. } => failure!(OVER_LIMIT,
            "it has more than the limit of {MAX_VALUES} values or {MAX_TEXT_MEGABYTES} MB of text, \
             or {MAX_ALIASED_VALUES} values from aliases";
            "save it as JSON or CSV"),
        _ => ListError::Invalid { language: "YAML", fault: fault.to_string() }.into(),
    }
}

struct Writer<'a> {
    yaml: &'a str,
    json: String,
    line: u64,
}

impl Writer<'_> {
    /// What was typed for a number or the like, since `True`, `1e3` and `- null` are words as they stand.
    fn as_typed(&self, node: &Spanned<Node>, value: &Value) -> Option<Value> {
        let span = node.defined.span();
        let (before, rest) = self.yaml.split_at_checked(usize::try_from(span.byte_offset()?).ok()?)?;
        let typed = rest.get(..usize::try_from(span.byte_len()?).ok()?)?;
        let is_word = match value {
            Value::Bool(_) | Value::Number(_) => true,
            Value::Null => before.ends_with("- "),
            _ => false,
        };
        if is_word && typed.starts_with(char::is_alphanumeric) { Some(typed.into()) } else { None }
    }

    fn write(&mut self, node: &Spanned<Node>) {
        while self.line < node.referenced.line() {
            self.json.push('\n');
            self.line += 1;
        }
        match &node.value {
            Node::Scalar(value) => {
                self.json += &self.as_typed(node, value).as_ref().unwrap_or(value).to_string()
            }
            Node::List(items) => {
                self.json.push('[');
                for (index, item) in items.iter().enumerate() {
                    self.json += if index == 0 { "" } else { "," };
                    self.write(item);
                }
                self.json.push(']');
            }
            Node::Map(fields) => {
                self.json.push('{');
                for (index, (key, value)) in fields.iter().enumerate() {
                    self.json += if index == 0 { "" } else { "," };
                    self.json += &format!("{}:", Value::from(key.as_str()));
                    self.write(value);
                }
                self.json.push('}');
            }
        }
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("text, a list or a map")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Scalar(Value::Null))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Scalar(value.into()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node, E> {
        Ok(Node::Scalar(value.into()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        Ok(Node::Scalar(value.into()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node, E> {
        Ok(Node::Scalar(value.into()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Node, E> {
        Ok(Node::Scalar(value.into()))
    }

    fn visit_seq<Items: SeqAccess<'de>>(self, mut list: Items) -> Result<Node, Items::Error> {
        std::iter::from_fn(|| list.next_element().transpose()).collect::<Result<_, _>>().map(Node::List)
    }

    fn visit_map<Map: MapAccess<'de>>(self, mut map: Map) -> Result<Node, Map::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Node::Map)
    }
}
