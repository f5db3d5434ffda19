//! Tells a user who printed no key how to get one.

use std::path::Path;

use crate::jobs::Context;
use crate::jobs::output::OutputSpec;
use crate::platform::quote;

/// Gives the same command with `--key`, and with the seed if the run chose one for itself.
pub fn give(context: &Context, output: &OutputSpec, new_seed: Option<&str>) {
    if output.writes_keys() {
        return;
    }
    let typed: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let end_of_options = typed.iter().position(|word| word == "--").unwrap_or(typed.len());
    let (options, rest) = typed.split_at(end_of_options);

    let mut words: Vec<&str> = options.iter().map(String::as_str).collect();
    if let Some(seed) = new_seed {
        words.extend(["--seed", seed]);
    }
    words.push("--key");
    words.extend(rest.iter().map(String::as_str));
    let quoted: Vec<String> = words.into_iter().map(quote).collect();
    let command = format!("wordyard {}", quoted.join(" "));
    let notice = match context.inputs().iter().find(|path| is_used_up(path)) {
        None => format!("For the answers, run: {command}"),
        Some(path) if path == Path::new("-") || path == Path::new("/dev/stdin") => {
            format!("For the answers, pipe the same input into: {command}")
        }
        // The shell's name for such a pipe means nothing to the next command.
        Some(_) => {
            let seed = new_seed.map(|seed| format!("--seed {} ", quote(seed))).unwrap_or_default();
            format!("For the answers, run the same command with {seed}--key")
        }
    };
    context.notice(notice);
}

/// Whether an input can be read only once, as standard input and other pipes can.
fn is_used_up(path: &Path) -> bool {
    path == "-" || path == "/dev/stdin" || path.metadata().is_ok_and(|it| !it.is_file() && !it.is_dir())
}
