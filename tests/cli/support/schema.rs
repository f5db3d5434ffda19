//! Holds the server's replies to its OpenAPI description, and puzzles to their schemas.
//! A field that is not described is a failure too.

use std::sync::LazyLock;

use serde_json::Value;

pub static DESCRIPTION: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../../src/service/openapi.json")).unwrap());

static PUZZLE_SCHEMAS: LazyLock<[Value; 4]> = LazyLock::new(|| {
    [
        include_str!("../../../man/schemas/search.schema.json"),
        include_str!("../../../man/schemas/winding.schema.json"),
        include_str!("../../../man/schemas/scramble.schema.json"),
        include_str!("../../../man/schemas/wheel.schema.json"),
    ]
    .map(|text| serde_json::from_str(text).unwrap())
});

/// Of a batch, so many puzzles are checked from the start, and about as many from the rest.
const SAMPLE: usize = 20;

fn resolve(node: &Value) -> &Value {
    node["$ref"].as_str().map_or(node, |target| DESCRIPTION.pointer(&target[1..]).unwrap())
}

fn conforms(value: &Value, schema: &Value) -> bool {
    let schema = resolve(schema);
    let list = |name: &str| schema[name].as_array().map(Vec::as_slice);
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "array",
        Value::Object(_) => "object",
    };
    let matching = |options: &[Value]| options.iter().filter(|option| conforms(value, option)).count();
    let is_within = |amount: Option<f64>, least: &str, most: &str| {
        amount.is_none_or(|amount| {
            schema[least].as_f64().is_none_or(|least| amount >= least)
                && schema[most].as_f64().is_none_or(|most| amount <= most)
        })
    };
    let is_allowed_null = value.is_null() && list("type").is_some_and(|kinds| kinds.contains(&kind.into()));
    let has_described_fields = |described: &serde_json::Map<_, _>| {
        value
            .as_object()
            .into_iter()
            .flatten()
            .all(|(name, field)| described.get(name).is_some_and(|schema| conforms(field, schema)))
    };
    (schema["type"].is_null()
        || schema["type"] == kind
        || list("type").is_some_and(|kinds| kinds.contains(&kind.into())))
        && list("enum").is_none_or(|values| values.contains(value))
        && schema.get("const").is_none_or(|only| only == value)
        && is_within(value.as_f64(), "minimum", "maximum")
        && is_within(value.as_array().map(|items| items.len() as f64), "minItems", "maxItems")
        && list("oneOf").is_none_or(|options| matching(options) == 1)
        && list("anyOf").is_none_or(|options| matching(options) > 0)
        && (is_allowed_null
            || list("required")
                .unwrap_or_default()
                .iter()
                .all(|name| value.get(name.as_str().unwrap()).is_some()))
        && schema["properties"].as_object().is_none_or(has_described_fields)
        && value.as_array().into_iter().flatten().all(|item| conforms(item, &schema["items"]))
}

fn schema_of(puzzle: &Value) -> Option<&'static Value> {
    PUZZLE_SCHEMAS.iter().find(|schema| schema["properties"]["kind"]["const"] == puzzle["kind"])
}

/// A listing's rows may have a kind too, but no format.
pub fn is_puzzle(value: &Value) -> bool {
    schema_of(value).is_some() && value.get("format").is_some()
}

pub fn is_described_puzzle(puzzle: &Value) -> bool {
    schema_of(puzzle).is_some_and(|schema| conforms(puzzle, schema))
}

/// Holds JSON Lines of puzzles to their schemas: all of a small batch, and a sample of a large one.
#[track_caller]
pub fn assert_puzzles_described(lines: &str) {
    let step = lines.lines().count().div_ceil(SAMPLE).max(1);
    for line in lines.lines().take(SAMPLE).chain(lines.lines().skip(SAMPLE).step_by(step)) {
        assert!(
            is_described_puzzle(&serde_json::from_str(line).unwrap()),
            "man/schemas does not describe {line}"
        );
    }
}

pub fn assert_described(method: &str, path: &str, sent: Option<&str>, status: u16, reply: &Value) {
    let mut parts: Vec<&str> = path.split('?').next().unwrap().split('/').collect();
    if let ["", "v1", "games", game, ..] = &mut parts[..] {
        *game = "{game}";
    }
    let Some(operation) = DESCRIPTION["paths"][parts.join("/")].get(method.to_lowercase()) else {
        return assert!(matches!(status, 404 | 405), "{method} {path} is not described, but gave {status}");
    };
    let response = operation["responses"]
        .get(status.to_string())
        .unwrap_or_else(|| panic!("{path}: {status} is not described"));
    let schema = |of| &resolve(of)["content"]["application/json"]["schema"];
    assert!(conforms(reply, schema(response)), "{path} gave {reply}");
    if let Some(sent) = sent.filter(|_| status < 300) {
        assert!(
            conforms(&serde_json::from_str(sent).unwrap(), schema(&operation["requestBody"])),
            "{path} took {sent}"
        );
    }
}
