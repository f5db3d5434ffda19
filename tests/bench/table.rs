//! Times the rows, and prints them as a Markdown table.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::inputs::Build;
use crate::rows::{REFERENCE, Row, Work};
use crate::usage::{self, Usage, median};

/// Each figure is the median of this many.
pub const ROUNDS: usize = 3;

/// One run of everything that a row compares. They follow each other closely, since a machine's speed drifts.
struct Round {
    unit_seconds: f64,
    small: Option<Usage>,
    large: Usage,
    /// The other build on the large input, if there is one and it can do the work.
    other: Option<Usage>,
}

pub fn print(rows: &[Row], this: &Build, other: Option<&Build>) -> Result<()> {
    let mut headings =
        vec!["Work", "Items", "Small", "Large", "Units an item", "Large ÷ small", "Peak memory"];
    headings.extend(other.map(|_| "This ÷ other"));
    println!("| {} |\n|{}", headings.join(" | "), "---|".repeat(headings.len()));
    let mut units = Vec::new();
    for row in rows {
        if let Work::Peer(program, _) = row.work
            && Command::new(program).arg("--version").output().is_err()
        {
            eprintln!("{program} is not installed, so its row is passed over.");
            continue;
        }
        let rounds: Vec<Round> = (0..ROUNDS).map(|_| round(row, this, other)).collect::<Result<_>>()?;
        println!("| {} |", cells(row, &rounds)[..headings.len()].join(" | "));
        units.extend(rounds.iter().map(|round| round.unit_seconds));
    }
    println!("\nA unit took {} µs.\n", rounded(median(units) * 1e6));
    Ok(())
}

fn round(row: &Row, this: &Build, other: Option<&Build>) -> Result<Round> {
    let (&large, smaller) = row.sizes.split_last().context("a row has no size")?;
    let other = other.filter(|_| matches!(row.work, Work::Wordyard(_)));
    let puzzles = REFERENCE.sizes[0];
    Ok(Round {
        unit_seconds: measure(&REFERENCE, puzzles, this)?.cpu.as_secs_f64() / f64::from(puzzles),
        small: smaller.first().map(|&small| measure(row, small, this)).transpose()?,
        large: measure(row, large, this)?,
        other: other.and_then(|other| measure(row, large, other).ok()),
    })
}

fn measure(row: &Row, size: u32, build: &Build) -> Result<Usage> {
    let home = build.home(row.input, size)?;
    let run = |program: &Path, arguments: &str| {
        usage::run(program, &arguments.replace("{size}", &size.to_string()), home.path())
    };
    match &row.work {
        Work::Wordyard(arguments) => run(&build.binary, arguments),
        Work::Peer(program, arguments) => run(Path::new(program), arguments),
        Work::Function(_) => {
            run(&env::current_exe()?, &format!("--call {} {size}", shlex::try_quote(row.name)?))
        }
    }
}

fn cells(row: &Row, rounds: &[Round]) -> [String; 8] {
    // A cell is left empty unless every round has its figure.
    let cell = |unit: &str, figure: &dyn Fn(&Round) -> Option<f64>| {
        let figures: Option<Vec<f64>> = rounds.iter().map(figure).collect();
        figures.map(|figures| rounded(median(figures)) + unit).unwrap_or_default()
    };
    let seconds = |usage: Usage| usage.cpu.as_secs_f64();
    [
        row.name.into(),
        Vec::from_iter(row.sizes.iter().map(u32::to_string)).join(", "),
        cell(" ms", &|round| Some(seconds(round.small?) * 1e3)),
        cell(" ms", &|round| Some(seconds(round.large) * 1e3)),
        cell("", &|round| Some(seconds(round.large) / f64::from(*row.sizes.last()?) / round.unit_seconds)),
        cell("", &|round| Some(seconds(round.large) / seconds(round.small?))),
        cell(" MB", &|round| Some(round.large.peak_bytes? as f64 / 1e6)),
        cell("", &|round| Some(seconds(round.large) / seconds(round.other?))),
    ]
}

/// What tells the second build's figures from the first's.
pub fn label(build: usize) -> &'static str {
    if build == 0 { "" } else { ", other build" }
}

/// To at least two digits that are not leading zeros.
pub fn rounded(figure: f64) -> String {
    let decimals = (1.0 - figure.log10().floor()).clamp(0.0, 4.0) as usize;
    format!("{figure:.decimals$}")
}
