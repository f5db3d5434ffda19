//! Times the real executable, start-up included: `cargo bench --bench generate`.
#![allow(clippy::expect_used)]

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const RUNS: usize = 5;

fn main() {
    throughput();
    scaling();
    ladder();
}

fn throughput() {
    for (name, size, count) in [("classroom", 15, 20_000), ("big100", 50, 2000), ("big500", 100, 400)] {
        for (layout, count) in [("scattered", count), ("woven", count / 10)] {
            let each = median_time(&format!("{} --layout {layout}", list(name)), size, count, 1) / count;
            println!(
                "{name} at {size}x{size}, {layout}: {each:.1?} each, {:.0} a second",
                1.0 / each.as_secs_f64()
            );
        }
    }
}

fn scaling() {
    let [one, two] = [1, 2].map(|jobs| median_time(&list("classroom"), 15, 10_000, jobs));
    println!("two jobs: {:.2} times the throughput of one", one.div_duration_f32(two));

    let [small, large] =
        [(500, 100), (2000, 200)].map(|(words, size)| median_time(&english(words), size, 100, 1));
    println!("2,000 words at 200x200: {:.2} times as long as 500 at 100x100", large.div_duration_f32(small));
}

/// Each line of a ladder file is a list whose letters are that percentage of a 15x15 grid.
fn ladder() {
    for percent in [100, 110, 120, 130, 140] {
        let lists = list(&format!("ladder-{percent}"));
        let (solved, times): (Vec<_>, Vec<_>) = lists.lines().map(|words| run(words, 15, 1, 1)).unzip();
        let (solved, tried) = (solved.iter().filter(|&&solved| solved).count(), solved.len());
        println!("{percent}% full: {solved} of {tried} solved, median {:.0?}", median(times));
    }
}

fn read(path: &str) -> String {
    fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).expect(path)
}

fn list(name: &str) -> String {
    read(&format!("tests/fixtures/lists/{name}.txt"))
}

/// So many words of four letters or more, from all over the dictionary.
fn english(count: usize) -> String {
    let dictionary = read("data/scramble/answers.txt");
    let words: Vec<_> = dictionary.lines().filter(|word| (4..=9).contains(&word.len())).collect();
    Vec::from_iter(words.iter().copied().step_by(words.len() / count).take(count)).join(" ")
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn median_time(arguments: &str, size: usize, count: u32, jobs: usize) -> Duration {
    let time = |_| {
        let (has_succeeded, time) = run(arguments, size, count, jobs);
        assert!(has_succeeded, "the batch at {size}x{size} failed");
        time
    };
    median((0..RUNS).map(time).collect())
}

/// Writes a batch of hard puzzles to a file as JSON, from words and any other arguments. Returns
/// whether that succeeded, and how long it took.
fn run(arguments: &str, size: usize, count: u32, jobs: usize) -> (bool, Duration) {
    let options =
        format!("--size {size} --count {count} --jobs {jobs} --difficulty hard --seed 1 --format json");
    let mut command = Command::new(env!("CARGO_BIN_EXE_wordyard"));
    command.args(["search", "generate"]).args(arguments.split_whitespace()).args(options.split(' '));
    command.stdout(tempfile::tempfile().expect("a temporary file")).stderr(Stdio::null());
    let started = Instant::now();
    (command.status().expect("the executable").success(), started.elapsed())
}
