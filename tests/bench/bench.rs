//! The benchmark: every command, layout and format, the library, and the score service.
//!
//! `cargo bench -- --help` lists its options. To time something new, add a line to `rows.rs`.

mod generator;
mod inputs;
mod reference;
mod rows;
mod service;
mod table;
mod usage;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::{Parser, ValueEnum};
use inputs::Build;
use service::Measure;

#[derive(Parser)]
#[command(bin_name = "cargo bench --", about = "Times wordyard, and prints Markdown tables")]
struct Options {
    /// Run only what has one of these words in its name
    words: Vec<String>,
    /// Print the names, and run nothing
    #[arg(long)]
    list: bool,
    /// Another wordyard to measure in turn with this one
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// The wordyard to measure. The library's rows always time the source that cargo built
    #[arg(long, value_name = "FILE", default_value = env!("CARGO_BIN_EXE_wordyard"))]
    binary: PathBuf,
    #[command(flatten)]
    load: service::Options,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
    /// The benchmark starts itself with this, to measure one command
    #[arg(long, hide = true, num_args = 1.., allow_hyphen_values = true)]
    watch: Vec<String>,
    /// And with this, to do the work of a row that calls a function
    #[arg(long, hide = true, num_args = 2, value_names = ["ROW", "SIZE"])]
    call: Vec<String>,
}

const TWO_JOBS: &str = "two jobs";
const LADDER: &str = "ladder";

impl Options {
    fn wants(&self, name: &str) -> bool {
        self.words.is_empty() || self.words.iter().any(|word| name.contains(word.as_str()))
    }

    /// The service's other loads are long, and run only when they are named.
    fn wants_load(&self, measure: Measure) -> bool {
        let is_named = self.words.iter().any(|word| measure.name().ends_with(&format!(" {word}")));
        is_named
            || self.words.contains(&measure.name())
            || (measure.is_default() && self.wants(&measure.name()))
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    if let [program, arguments @ ..] = &options.watch[..] {
        return usage::watch(program, arguments);
    }
    if let [name, size] = &options.call[..] {
        return rows::call(name, size.parse()?);
    }

    let rows = Vec::from_iter(rows::all().into_iter().filter(|row| options.wants(row.name)));
    let loads =
        Vec::from_iter(Measure::value_variants().iter().copied().filter(|&load| options.wants_load(load)));
    if options.list {
        rows::all().iter().map(|row| row.name).chain([TWO_JOBS, LADDER]).for_each(|name| println!("{name}"));
        Measure::value_variants().iter().for_each(|load| println!("{}", load.name()));
        return Ok(());
    }
    ensure!(
        !rows.is_empty() || !loads.is_empty() || options.wants(TWO_JOBS) || options.wants(LADDER),
        "no name has any of those words; --list prints the names"
    );

    let whole_path =
        |path: &PathBuf| fs::canonicalize(path).with_context(|| format!("cannot find {}", path.display()));
    let this = Build::new(whole_path(&options.binary)?)?;
    let other = options.against.as_ref().map(|path| Build::new(whole_path(path)?)).transpose()?;
    let builds = Vec::from_iter([Some(&this), other.as_ref()].into_iter().flatten());
    if !rows.is_empty() {
        table::print(&rows, &this, other.as_ref())?;
    }
    if options.wants(TWO_JOBS) {
        generator::two_jobs(&builds)?;
    }
    if options.wants(LADDER) {
        generator::ladder(&builds)?;
    }
    if !loads.is_empty() {
        let binaries = Vec::from_iter(builds.iter().map(|build| build.binary.as_path()));
        service::run(&loads, &options.load, &binaries)?;
    }
    Ok(())
}
