//! Sets of choices that between them hold every pair, and the commands that they stand for.

use std::collections::BTreeSet;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::features::{CROWDED, Choice, FEATURES, FORMATS, REFUSED};
use crate::support::{Home, Run};

/// The names of two choices, in the order of their features.
type Pair = [&'static str; 2];

/// One choice for each feature.
pub struct Job {
    choices: Vec<&'static Choice>,
    seed: usize,
}

/// Every pair of choices from two features, apart from those that are refused.
fn pairs_that_work() -> BTreeSet<Pair> {
    let mut pairs = BTreeSet::new();
    for (index, feature) in FEATURES.iter().enumerate() {
        for later in FEATURES[index + 1..].iter().copied().flatten() {
            pairs.extend(feature.iter().map(|choice| [choice.name, later.name]));
        }
    }
    pairs.retain(|&pair| !is_refused(pair));
    pairs
}

fn is_refused(pair: Pair) -> bool {
    REFUSED.iter().any(|(one, other, _)| pair.contains(one) && pair.contains(other))
}

/// Jobs that hold every pair that works. None holds a refused pair, since a refusal would leave the
/// job's other pairs untried.
pub fn covering() -> Vec<Job> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let (mut left, mut jobs) = (pairs_that_work(), Vec::new());
    while let Some(&wanted) = left.first() {
        let mut pick = |choices: usize| random.next_u32() as usize % choices;
        let best = (0..200)
            .map(|_| Job { seed: jobs.len(), ..Job::with(wanted, &mut pick) })
            .filter(|job| !job.pairs().any(is_refused))
            .filter(|job| !CROWDED.iter().any(|choices| choices.iter().all(|name| job.has(name))))
            .max_by_key(|job| job.pairs().filter(|pair| left.contains(pair)).count())
            .unwrap_or_else(|| panic!("no job was found for {wanted:?}"));
        best.pairs().for_each(|pair| _ = left.remove(&pair));
        jobs.push(best);
    }
    jobs
}

impl Job {
    /// A job with this pair. For each other feature, `pick` is given the number of choices and takes one.
    pub fn with(pair: Pair, mut pick: impl FnMut(usize) -> usize) -> Self {
        let choices = FEATURES.iter().map(|feature| {
            let wanted = feature.iter().find(|choice| pair.contains(&choice.name));
            wanted.unwrap_or_else(|| &feature[pick(feature.len())])
        });
        let job = Self { choices: choices.collect(), seed: 0 };
        assert!(pair.iter().all(|name| job.has(name)), "{pair:?} are not choices of two features");
        job
    }

    fn pairs(&self) -> impl Iterator<Item = Pair> {
        self.choices
            .iter()
            .enumerate()
            .flat_map(|(index, one)| self.choices[index + 1..].iter().map(|other| [one.name, other.name]))
    }

    pub fn has(&self, name: &str) -> bool {
        self.choices.iter().any(|choice| choice.name == name)
    }

    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.has(name))
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.choices.iter().map(|choice| choice.name).collect()
    }

    pub fn extension(&self) -> &'static str {
        FORMATS.iter().map(|format| format.name).find(|name| self.has(name)).unwrap()
    }

    pub fn is_for_class(&self) -> bool {
        self.has_any(&["class", "file for each pupil", "groups", "same puzzle"])
    }

    /// Writes the job's puzzles to `puzzles.json`, with none of its options for printing.
    pub fn make(&self, home: &Home) -> Run {
        home.run(&format!("{} -o puzzles.json", self.command_that_makes(home)))
    }

    /// Writes the sheets to `sheet.EXTENSION`, or a file for each pupil, and their keys apart.
    pub fn print(&self, home: &Home) -> Run {
        let command = if self.has("print") {
            // Only a word search has letters that are first chosen when it is printed.
            let needs_block_list = self.has("search") && self.has("own block list");
            let block = if needs_block_list { "--block blocked.txt" } else { "" };
            // A class that decided the puzzles is named again, since a puzzle file has no names.
            let mut making = self.choices.iter().map(|choice| choice.making);
            let class = making.find(|options| options.starts_with("--names")).unwrap_or_default();
            format!("{} print puzzles.json {block} {class}", self.kind())
        } else {
            self.command_that_makes(home)
        };
        let extension = self.extension();
        let sheet = if self.has("file for each pupil") { "{name}" } else { "sheet" };
        let is_given = |choice: &Choice| !self.has("print") && choice.making == choice.printing;
        let options = self.options(|choice| if is_given(choice) { "" } else { choice.printing });
        home.run(&format!("{command} {options} -o '{sheet}.{extension}' --key-file keys.{extension}"))
    }

    fn kind(&self) -> &'static str {
        if self.has("scramble") { "scramble" } else { "search" }
    }

    fn options(&self, part: impl Fn(&Choice) -> &'static str) -> String {
        Vec::from_iter(self.choices.iter().map(|choice| part(choice))).join(" ")
    }

    fn command_that_makes(&self, home: &Home) -> String {
        let (kind, seed) = (self.kind(), self.seed);
        let options = self.options(|choice| choice.making);
        let count = if self.is_for_class() { 2 } else { 1 };
        if self.has("book file") {
            let chapter = as_keys(&format!("--kind {kind} {options}"));
            home.write("book.toml", format!("title = 'Volume'\nseed = {seed}\n[[chapter]]\n{chapter}"));
            "search book book.toml".to_owned()
        } else if self.has("book") {
            let kind = if self.has("scramble") { "--kind scramble" } else { "" };
            format!("search book {kind} {options} --seed {seed} --count {count}")
        } else {
            format!("{kind} generate {options} --seed {seed} --count {count}")
        }
    }
}

/// Long options as the keys of a book file.
fn as_keys(options: &str) -> String {
    let key = |option: &str| match option.trim().split_once(' ') {
        Some((name, value)) => format!("{name} = '{value}'\n"),
        None => format!("{} = true\n", option.trim()),
    };
    options.split("--").skip(1).map(key).collect()
}
