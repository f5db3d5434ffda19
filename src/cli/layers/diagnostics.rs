//! Finds `--diagnostics` before the options are parsed, since it says how a fault in them is reported.

use std::ffi::OsString;

use clap::ValueEnum;

use super::setting::option_name;
use crate::cli::standard_error::DiagnosticsFormat;

fn named(name: &str) -> Option<DiagnosticsFormat> {
    DiagnosticsFormat::from_str(name, true).ok()
}

pub fn typed_in(options: &[OsString]) -> Option<DiagnosticsFormat> {
    (0..options.len()).rev().find_map(|at| match options[at].to_str()?.strip_prefix("--diagnostics")? {
        "" => named(options.get(at + 1)?.to_str()?),
        rest => named(rest.strip_prefix('=')?),
    })
}

/// A file that is not valid TOML is read a line at a time.
pub fn set_in(file_of_defaults: &str) -> Option<DiagnosticsFormat> {
    let value_in = |table: toml::Table| {
        let (_, value) = table.iter().find(|(key, _)| option_name(key) == "diagnostics")?;
        named(value.as_str()?)
    };
    match file_of_defaults.parse() {
        Ok(table) => value_in(table),
        Err(_) => file_of_defaults.lines().find_map(|line| value_in(line.parse().ok()?)),
    }
}
