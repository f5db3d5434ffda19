//! Opens files and standard input, and hands their bytes to the readers in `import`.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::diagnostic::{AddContext, Result};
use crate::import::names::Register;
use crate::import::{self, Column, InputFormat, ListFile, ListInput, Reading, WORDNET_FILES};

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
        .map_err(|error| {
        failure!("cannot_open", "cannot open {}: {error}", path.display(); "check its name and permissions")
    })?;
    Ok(Box::new(file))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let name = name_of(path);
    let too_large =
        || failure!("file_too_large", "{name} is larger than the limit of {MAX_MEGABYTES} MB"; "split it");
    ensure!(!path.metadata().is_ok_and(|file| file.len() > MAX_BYTES), too_large());
    let mut bytes = Vec::new();
    open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes).with_context(|| format!("cannot read {name}"))?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, too_large());
    Ok(bytes)
}

/// The text of a file in UTF-8, or in the encoding that its byte-order mark names.
pub fn read_text(path: &Path) -> Result<String> {
    import::decode(&name_of(path), &read_bytes(path)?, None)
}

pub fn read_list(path: &Path, reading: &Reading) -> Result<ListFile> {
    ListFile::new(name_of(path), list_input(path, reading)?, reading)
}

/// The bytes of a list file and of any that belongs with it, or those of a WordNet folder.
pub fn list_input(path: &Path, reading: &Reading) -> Result<ListInput> {
    let by_name =
        if path.is_dir() { Some(InputFormat::Wordnet) } else { InputFormat::of_name(&name_of(path)) };
    Ok(match reading.format.or(by_name) {
        Some(InputFormat::Wordnet) => {
            let present = WORDNET_FILES.as_flattened().iter().filter(|name| path.join(name).exists());
            let files = present.map(|&name| Ok((name, read_bytes(&path.join(name))?)));
            ListInput::Wordnet(files.collect::<Result<_>>()?)
        }
        Some(InputFormat::Hunspell) => {
            let affix_path = path.with_extension("aff");
            let affixes = if affix_path.is_file() { read_bytes(&affix_path)? } else { Vec::new() };
            ListInput::Hunspell { stems: read_bytes(path)?, affixes }
        }
        _ => ListInput::File(read_bytes(path)?),
    })
}

pub fn read_register(path: &Path, columns: &[Column]) -> Result<Register> {
    import::names::read(&name_of(path), &read_bytes(path)?, columns)
}

/// Hands the JSON of each puzzle in a file to `sink`, without holding them all.
pub fn visit_puzzles(path: &Path, sink: impl FnMut(&str) -> Result<()>) -> Result<()> {
    import::puzzles::visit(&name_of(path), open(path)?, sink)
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
