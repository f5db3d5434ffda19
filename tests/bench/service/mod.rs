//! A bounded load on a real score server on loopback, with a million scores already stored.
//!
//! It uses only what release 0.1.0 had, so that any two builds can be compared in one run.

mod nuisances;
mod players;
mod server;

use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use players::{Load, PLAYERS, Played};
use server::{STORED_SCORES, Site};

use crate::table::{label, rounded};

/// Moves have begun to queue at a rate if more than one in a hundred takes longer than this.
const QUEUEING: Duration = Duration::from_millis(50);
const RATES: [u32; 13] = [250, 375, 500, 750, 1000, 1500, 2000, 3000, 4000, 6000, 8000, 12_000, 16_000];
/// A rate is given up after it has failed this many times, so that one stall of the machine does not end a climb.
const TRIES: u32 = 2;

#[derive(Args)]
#[group(id = "load")]
pub struct Options {
    /// Moves a second on the service
    #[arg(long, default_value_t = 1000)]
    rate: u32,
    /// How long each load on the service lasts
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=60))]
    seconds: u32,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Measure {
    /// How long moves take at the rate.
    Moves,
    /// How long boards take to read.
    Reads,
    /// How long moves take while other clients stall, flood and read boards.
    Crowded,
    /// The highest rate at which moves do not queue.
    Headroom,
    /// Whether every acknowledged move outlives a kill under load.
    Kill,
}

impl Measure {
    pub fn name(self) -> String {
        format!("service {self:?}").to_lowercase()
    }

    pub fn is_default(self) -> bool {
        matches!(self, Self::Moves | Self::Reads)
    }
}

fn percentile(times: &[Duration], percent: usize) -> Duration {
    let mut times = times.to_vec();
    times.sort_unstable();
    times.get(times.len().saturating_sub(1) * percent / 100).copied().unwrap_or(Duration::MAX)
}

fn percentiles(times: &[Duration]) -> String {
    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile(times, percent).as_secs_f64() * 1000.0);
    format!("median {median:.1} ms, p99 {p99:.1} ms, worst {worst:.1} ms")
}

fn print_row(request: &str, times: &[Duration]) {
    let cells =
        [50, 99, 100].map(|percent| rounded(percentile(times, percent).as_secs_f64() * 1000.0) + " ms");
    println!("| {request} | {} |", cells.join(" | "));
}

fn print_moves(load: Load, played: &Played, label: &str) {
    let made = played.times.len();
    print_row(
        &format!("A move, at {} a second{label} ({made} of {} made)", load.rate, load.moves()),
        &played.times,
    );
}

fn report(load: Load, played: &Played) -> String {
    let made = played.times.len();
    format!("{} moves a second, {made} of {} made: {}", load.rate, load.moves(), percentiles(&played.times))
}

fn keeps_up(load: Load, played: &Played) -> bool {
    played.times.len() == load.moves() as usize && percentile(&played.times, 99) < QUEUEING
}

fn moves(site: &Site, load: Load) -> Result<Played> {
    let server = site.fresh_server()?;
    let players = players::join(&server, &site.puzzles)?;
    Ok(players::play(players, load))
}

fn crowded(site: &Site, load: Load, label: &str) -> Result<()> {
    let server = site.fresh_server()?;
    let players = players::join(&server, &site.puzzles)?;
    let (played, nuisance) =
        nuisances::during(&server, &site.puzzles, load.longest(), || players::play(players, load))?;
    print_moves(load, &played, &format!(", crowded{label}"));
    eprintln!("Meanwhile {nuisance}.");
    Ok(())
}

/// Climbs the rates with all of the sites in turn, so that each meets the same state of the machine.
fn headroom(sites: &[Site], seconds: u32) -> Result<()> {
    println!();
    let mut highest = vec![0; sites.len()];
    let mut previous = 0;
    for rate in RATES {
        let load = Load { rate, seconds };
        for (site, highest) in sites.iter().zip(&mut highest).filter(|(_, highest)| **highest == previous) {
            for _ in 0..TRIES {
                let played = moves(site, load)?;
                println!("  {}: {}", site.binary.display(), report(load, &played));
                if keeps_up(load, &played) {
                    *highest = rate;
                    break;
                }
            }
        }
        previous = rate;
    }
    for (site, highest) in sites.iter().zip(&highest) {
        println!("{} keeps a p99 under {QUEUEING:?} up to {highest} moves a second", site.binary.display());
    }
    if let [this, other] = highest[..]
        && other > 0
    {
        println!("ratio: {:.1}", f64::from(this) / f64::from(other));
    }
    Ok(())
}

fn kill(site: &Site, load: Load, label: &str) -> Result<()> {
    let mut server = site.fresh_server()?;
    let players = players::join(&server, &site.puzzles)?;
    let played = thread::scope(|scope| {
        scope.spawn(|| {
            thread::sleep(players::LEAD_IN + Duration::from_secs(load.seconds.into()) / 2);
            server.kill();
        });
        players::play(players, load)
    });
    ensure!((1..load.moves() as usize).contains(&played.times.len()), "the kill did not come under load");
    let server = site.restart(server)?;
    let lost = players::moves_lost(&server, &played)?;
    let acknowledged: u64 = played.games.iter().map(|game| game.moves).sum();
    println!(
        "\nKilled with {acknowledged} moves acknowledged in {} games{label}: {lost} lost.",
        played.games.len()
    );
    ensure!(lost == 0, "acknowledged moves were lost");
    Ok(())
}

fn reads(site: &Site, label: &str) -> Result<()> {
    let server = site.fresh_server()?;
    let agent = server::agent();
    for (name, path) in nuisances::reads(&site.puzzles) {
        let mut times = Vec::new();
        for _ in 0..100 {
            let started = Instant::now();
            server::body(agent.get(format!("{}{path}", server.url)).call()?)?;
            times.push(started.elapsed());
        }
        print_row(&format!("{name}{label}"), &times);
    }
    Ok(())
}

pub fn run(measures: &[Measure], options: &Options, binaries: &[&Path]) -> Result<()> {
    let load = Load { rate: options.rate, seconds: options.seconds };
    let sites = Site::prepare(binaries)?;
    let each_site = |run: &dyn Fn(&Site, &str) -> Result<()>| {
        sites.iter().enumerate().try_for_each(|(number, site)| run(site, label(number)))
    };
    println!("The service has {PLAYERS} players, and {STORED_SCORES} scores stored.");
    if measures.iter().any(|measure| !matches!(measure, Measure::Headroom | Measure::Kill)) {
        println!("\n| Request | Median | 99th percentile | Worst |\n|---|---|---|---|");
    }
    for measure in measures {
        match measure {
            Measure::Moves => each_site(&|site, label| {
                print_moves(load, &moves(site, load)?, label);
                Ok(())
            })?,
            Measure::Reads => each_site(&reads)?,
            Measure::Crowded => each_site(&|site, label| crowded(site, load, label))?,
            Measure::Headroom => headroom(&sites, options.seconds)?,
            Measure::Kill => each_site(&|site, label| kill(site, load, label))?,
        }
    }
    Ok(())
}
