//! A comma between digits, which may part two numbers or be part of one.

use super::error::{Result, Undecided};
use super::reading::{InputFormat, Reading};
use crate::words::Language;
use crate::words::number::has_thousands;

#[derive(Debug, thiserror::Error)]
#[error("{0} could be one number or several; write {ways}", ways = ways_to_write(.0))]
pub struct AmbiguousNumber(String);

diagnose!(AmbiguousNumber, _ => failure!("ambiguous_number"));

fn ways_to_write(number: &str) -> String {
    let (joined, parted) = (number.replace(',', ""), number.replace(',', ", "));
    if has_thousands(number, ',') {
        format!("{joined} for one, or {parted} for several")
    } else {
        format!("{parted} for two, since a grid has no decimal comma")
    }
}

/// The runs of digits in a text that have a comma within them.
fn runs_with_commas(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.split(|character: char| !character.is_numeric() && character != ',');
    runs.map(|run| run.trim_matches(',')).filter(|run| run.contains(','))
}

/// Refuses a text that is to be split at its commas, if that might cut up a number such as 12,500.
pub fn check(text: &str) -> Result<(), AmbiguousNumber> {
    match runs_with_commas(text).find(|run| has_thousands(run, ',')) {
        Some(number) => Err(AmbiguousNumber(number.to_owned())),
        None => Ok(()),
    }
}

/// The words that were typed as arguments. People paste lists with their commas.
pub fn split_arguments(arguments: &[String]) -> Result<Vec<String>, AmbiguousNumber> {
    for argument in arguments {
        check(argument)?;
        // Where spaces part the entries, the comma of 12,50 is likelier to be a decimal one.
        if arguments.len() > 1
            && let Some(decimal) = runs_with_commas(argument).find(|run| run.matches(',').count() == 1)
        {
            return Err(AmbiguousNumber(decimal.to_owned()));
        }
    }
    let is_noun = |text: &str| Language::end_of_plural(text) == Some(text.len());
    let pieces = arguments
        .iter()
        .flat_map(|words| words.splitn(if is_noun(words) { 1 } else { usize::MAX }, ','))
        .map(str::trim);
    Ok(pieces.filter(|word| !word.is_empty()).map(str::to_owned).collect())
}

/// Offers the readings of a file that would be split at its commas, if each could be part of a number or is
/// followed by a space.
pub(super) fn check_lines(lines: &[&str]) -> Result<()> {
    // A spreadsheet puts quotes around a number that has a comma, which leaves no doubt.
    let has_quotes = lines.iter().any(|line| line.contains('"'));
    let commas_in = |text: &str| text.matches(',').count();
    let numbers: Vec<&str> =
        lines.iter().flat_map(|line| runs_with_commas(line)).filter(|run| has_thousands(run, ',')).collect();
    let in_numbers: usize = numbers.iter().map(|number| commas_in(number)).sum();
    let before_spaces: usize = lines.iter().map(|line| line.matches(", ").count()).sum();
    let all: usize = lines.iter().map(|line| commas_in(line)).sum();
    let Some(first) = numbers.first().filter(|_| !has_quotes && in_numbers + before_spaces == all) else {
        return Ok(());
    };
    let split_at = |delimiter: &str| Reading { delimiter: Some(delimiter.into()), ..Reading::default() };
    let whole = match before_spaces {
        0 => InputFormat::Lines.into(),
        _ => Reading { format: Some(InputFormat::List), ..split_at(", ") },
    };
    bail!(Undecided {
        doubt: format!("has {first}, which could be one number or several; write {}", ways_to_write(first)),
        readings: vec![whole, InputFormat::List.into(), split_at(",")],
    })
}
