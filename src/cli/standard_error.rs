//! Writes notices, warnings and errors to standard error, as text or as lines of JSON.

use std::io::{self, Write};
use std::sync::OnceLock;

use clap::error::ErrorKind;
use serde::Serialize;
use serde_json::{Map, Value};

use super::advice::explain;
use crate::diagnostic::{Code, Diagnose, Diagnostic, internal};
use crate::words::text::defused;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum DiagnosticsFormat {
    Text,
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Notice,
    Warning,
    Error,
}

/// Like standard error itself, it belongs to the whole process.
static FORMAT: OnceLock<DiagnosticsFormat> = OnceLock::new();

/// The first choice stands, so the command line's must come before that of the file of defaults.
pub fn choose(format: DiagnosticsFormat) {
    if FORMAT.set(format).is_ok() && format == DiagnosticsFormat::Json {
        std::panic::set_hook(Box::new(|panic| report(Level::Error, &internal(panic))));
    }
}

pub fn is_json() -> bool {
    FORMAT.get() == Some(&DiagnosticsFormat::Json)
}

#[derive(Serialize)]
struct Line {
    level: Level,
    code: Code,
    message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    details: Vec<Line>,
    #[serde(flatten)]
    fields: Map<String, Value>,
}

impl Line {
    fn new(level: Level, diagnostic: &Diagnostic) -> Self {
        Self {
            level,
            code: diagnostic.diagnosis.code,
            message: defused(&explain(diagnostic)).to_string(),
            details: diagnostic.diagnosis.details.iter().map(|detail| Self::new(level, detail)).collect(),
            fields: Map::new(),
        }
    }
}

pub fn report(level: Level, diagnostic: &Diagnostic) {
    report_with(level, diagnostic, Map::new());
}

/// Only JSON has the fields, so they repeat what the message says.
pub fn report_with(level: Level, diagnostic: &Diagnostic, fields: Map<String, Value>) {
    let line = Line { fields, ..Line::new(level, diagnostic) };
    let text = match level {
        _ if is_json() => serde_json::to_string(&line).unwrap_or_default(),
        Level::Error => format!("error: {}", line.message),
        Level::Notice | Level::Warning => line.message,
    };
    _ = io::stderr().write_all((text + "\n").as_bytes());
}

/// For JSON, what clap found wrong. Otherwise clap prints its error or its help, and exits.
pub fn usage_error_or_exit(error: clap::Error) -> Diagnostic {
    if !is_json() || !error.use_stderr() {
        error.exit();
    }
    let text = error.to_string();
    let message = if error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        "a command is needed; --help lists them"
    } else {
        let ends = ["\n\nUsage:", "\n\nFor more information"].into_iter().filter_map(|tail| text.rfind(tail));
        text[..ends.min().unwrap_or(text.len())].trim_start_matches("error: ").trim_end()
    };
    Diagnostic { message: message.to_owned(), diagnosis: error.diagnosis() }
}
