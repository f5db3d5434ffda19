//! Two measures of the generator that are not rows: what a second thread gains, and how tightly it packs.

use anyhow::Result;

use crate::inputs::{Build, Input, list};
use crate::rows::HARD_LIST;
use crate::table::{ROUNDS, label, rounded};
use crate::usage::{self, Usage, median};

/// Each line of a ladder file is a list whose letters are that percentage of a 15x15 grid.
const LADDER: [u32; 5] = [100, 110, 120, 130, 140];

pub fn two_jobs(builds: &[&Build]) -> Result<()> {
    for (number, build) in builds.iter().enumerate() {
        let elapsed = |jobs: u32| {
            let home = build.home(Input::List("classroom"), 1)?;
            let arguments = format!("{HARD_LIST} --size 15 --count 5000 --jobs {jobs}");
            usage::run(&build.binary, &arguments, home.path()).map(|usage| usage.elapsed)
        };
        let gains: Result<Vec<f64>> =
            (0..ROUNDS).map(|_| Ok(elapsed(1)?.div_duration_f64(elapsed(2)?))).collect();
        println!("Two jobs give {} times the throughput of one{}.\n", rounded(median(gains?)), label(number));
    }
    Ok(())
}

pub fn ladder(builds: &[&Build]) -> Result<()> {
    let line = |heading: &str, cells: &[String]| println!("| {heading} | {} |", cells.join(" | "));
    line("Letters, as a share of the cells", &LADDER.map(|percent| format!("{percent}%")));
    println!("|{}", "---|".repeat(1 + LADDER.len()));
    for (number, build) in builds.iter().enumerate() {
        let (mut solved, mut times) = (Vec::new(), Vec::new());
        for percent in LADDER {
            let runs = pack(build, percent)?;
            solved.push(runs.iter().filter(|run| run.has_succeeded).count().to_string());
            times.push(rounded(median(runs.iter().map(|run| run.cpu.as_secs_f64() * 1e3))) + " ms");
        }
        line(&format!("Solved, of ten{}", label(number)), &solved);
        line(&format!("Median time{}", label(number)), &times);
    }
    println!();
    Ok(())
}

fn pack(build: &Build, percent: u32) -> Result<Vec<Usage>> {
    let home = build.home(Input::Nothing, 1)?;
    let run = |words| {
        let arguments =
            format!("search generate {words} --size 15 --difficulty hard --seed 1 --jobs 1 --format json");
        Ok(usage::attempt(&build.binary, &arguments, home.path())?.0)
    };
    list(&format!("ladder-{percent}"))?.lines().map(run).collect()
}
