//! What a release promises: its manual is true, its layers hold, and what earlier releases wrote still opens.

mod error_codes;
mod layers;
mod manual;
mod migrations;
mod schemas;
mod source;
mod spelling;
mod stored;

use std::path::{Path, PathBuf};

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files with an extension, in a folder and below it.
fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let below = entries.flat_map(|path| if path.is_dir() { files_in(&path, extension) } else { vec![path] });
    below.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}
