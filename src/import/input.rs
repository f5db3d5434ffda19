//! Gets bytes or text from a file or from standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};

use super::FileError;
use super::formats::foreign;
use crate::words::escapes::without_escapes;

const MAX_MEGABYTES: u64 = 256;
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;

/// What to call an input in a message.
pub fn name_of(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path)
        .with_context(|| format!("cannot open {}; check its name and permissions", path.display()))?;
    Ok(Box::new(file))
}

fn too_large(name: &str) -> String {
    format!("{name} is larger than the limit of {MAX_MEGABYTES} MB; split it")
}

fn read_all(name: &str, input: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_BYTES + 1).read_to_end(&mut bytes).with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, too_large(name));
    Ok(bytes)
}

fn open_bounded(path: &Path) -> Result<Box<dyn Read>> {
    ensure!(!path.metadata().is_ok_and(|file| file.len() > MAX_BYTES), too_large(&name_of(path)));
    open(path)
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    read_all(&name_of(path), open_bounded(path)?)
}

pub fn read_text(path: &Path, encoding: Option<&'static Encoding>) -> Result<String> {
    decode(&name_of(path), open_bounded(path)?, encoding)
}

/// The text of an input, with `\n` for every line end and no escape sequences. A byte-order mark overrules `encoding`.
pub fn decode(name: &str, input: impl Read, encoding: Option<&'static Encoding>) -> Result<String> {
    decode_bytes(name, &read_all(name, input)?, encoding)
}

pub fn decode_bytes(name: &str, bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<String> {
    foreign::check_bytes(name, bytes)?;
    let (text, used, is_malformed) = encoding.unwrap_or(UTF_8).decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(FileError::NotText { name: name.to_owned(), encoding: used.name() }.into());
    }
    // They go before the text is split, since a colour code may hold a semicolon.
    let text = without_escapes(&text);
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() })
}

/// Whether a file is one that a system or an editor leaves in a folder, beside the user's own.
pub fn is_system_file(path: &Path) -> bool {
    const NAMES: [&str; 7] =
        ["desktop.ini", "thumbs.db", "ehthumbs.db", "ehthumbs_vista.db", ".ds_store", ".directory", "icon\r"];
    // The lock files of Office and LibreOffice, and the attributes that macOS keeps beside a file.
    const STARTS: [&str; 3] = ["~$", ".~lock", "._"];
    // An editor's backup, and the streams of a Windows file once it is copied to another system.
    const ENDS: [&str; 3] = ["~", ":zone.identifier", ":encryptable"];
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    NAMES.contains(&name.as_str())
        || STARTS.iter().any(|start| name.starts_with(start))
        || ENDS.iter().any(|end| name.ends_with(end))
}
