//! Tells a user who printed no key how to get one.

use std::path::Path;

use super::layers::{Layers, end_of_options};
use crate::jobs::Context;
use crate::jobs::output::{FileName, OutputSpec};
use crate::platform::quote;
use crate::print::Format;

/// Gives the same command with a key, and with the `added` arguments for what the run chose for itself, such as a seed.
pub fn give(context: &Context, layers: &Layers, output: &OutputSpec, mut added: Vec<String>) {
    if output.writes_keys() {
        return;
    }
    let typed = Vec::from_iter(layers.arguments.iter().map(|word| word.to_string_lossy().into_owned()));
    let (options, rest) = typed.split_at(end_of_options(&layers.arguments));

    match key_file(output) {
        Some(path) => added.extend(["--key-file".to_owned(), path]),
        None => added.push("--key".to_owned()),
    }
    let quoted = |words: &[String]| Vec::from_iter(words.iter().map(|word| quote(word))).join(" ");
    let command = format!("wordyard {}", quoted(&[options, &added, rest].concat()));
    let notice = match context.inputs().iter().find(|path| is_used_up(path)) {
        None => format!("For the answers, run: {command}"),
        Some(path) if path == Path::new("-") || path == Path::new("/dev/stdin") => {
            format!("For the answers, pipe the same input into: {command}")
        }
        // The shell's name for such a pipe means nothing to the next command.
        Some(_) => format!("For the answers, run the same command with {}", quoted(&added)),
    };
    context.notice(notice);
}

/// A web page, or a file for each pupil, is handed out whole, so its answers need a file of their own.
fn key_file(output: &OutputSpec) -> Option<String> {
    let path = output.path.as_deref().filter(|path| *path != "-")?;
    let is_handed_out = matches!(output.main_format(), Ok(Format::Html))
        || FileName::parse(path).is_ok_and(|name| name.has_file_per_puzzle());
    let name = format!("answers-{}", path.file_name()?.display());
    is_handed_out.then(|| path.with_file_name(name).display().to_string())
}

/// Whether an input can be read only once, as standard input and other pipes can.
fn is_used_up(path: &Path) -> bool {
    path == "-" || path == "/dev/stdin" || path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
}
