//! What one run of a program costs.
//!
//! The system tells a process only the peak memory of the largest of all its children. So each run is started by a
//! new copy of the benchmark, which has no other child.

use std::env;
use std::fs::File;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

pub const DATABASE: &str = "wordyard.db";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Usage {
    pub cpu: Duration,
    pub elapsed: Duration,
    pub peak_bytes: Option<u64>,
    pub has_succeeded: bool,
}

/// Runs a program with a folder as its home, and none of the user's settings. Also gives what it said on
/// standard error.
pub fn attempt(program: &Path, arguments: &str, home: &Path) -> Result<(Usage, String)> {
    let mut command = Command::new(env::current_exe()?);
    command.arg("--watch").arg(program).args(shlex::split(arguments).context("a quote is not closed")?);
    command.current_dir(home).env_clear();
    command
        .envs(env::vars_os().filter(|(name, _)| {
            name.eq_ignore_ascii_case("PATH") || name.eq_ignore_ascii_case("SYSTEMROOT")
        }));
    command.env("HOME", home).env("WORDYARD_DB", DATABASE).env("WORDYARD_PLAYER", "player");
    let output = command.output()?;
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    ensure!(output.status.success(), "{} did not start: {said}", program.display());
    Ok((serde_json::from_slice(&output.stdout)?, said))
}

/// As [`attempt`], for a run that must succeed.
pub fn run(program: &Path, arguments: &str, home: &Path) -> Result<Usage> {
    let (usage, said) = attempt(program, arguments, home)?;
    ensure!(usage.has_succeeded, "`{} {arguments}` failed: {said}", program.display());
    Ok(usage)
}

/// Runs a program as this process's only child, and prints its [`Usage`].
pub fn watch(program: &str, arguments: &[String]) -> Result<()> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::null()).stdout(File::create("stdout")?);
    let started = Instant::now();
    let has_succeeded = command.status()?.success();
    let elapsed = started.elapsed();
    let (cpu, peak_bytes) = cpu_and_peak_bytes()?.unzip();
    println!(
        "{}",
        serde_json::to_string(&Usage { cpu: cpu.unwrap_or(elapsed), elapsed, peak_bytes, has_succeeded })?
    );
    Ok(())
}

#[cfg(unix)]
fn cpu_and_peak_bytes() -> Result<Option<(Duration, u64)>> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let cpu = Duration::from_micros((usage.user_time() + usage.system_time()).num_microseconds().try_into()?);
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Ok(Some((cpu, unit * u64::try_from(usage.max_rss())?)))
}

#[cfg(not(unix))]
fn cpu_and_peak_bytes() -> Result<Option<(Duration, u64)>> {
    Ok(None)
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}
