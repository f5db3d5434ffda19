//! Tells a user who printed no key how to get one.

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
    context.notice(format!("For the answers, run: wordyard {}", quoted.join(" ")));
}
