//! Every pair of features, since faults lie where two of them meet. Each pair gives a sound result, or is
//! listed as refused and says why.

mod features;
mod jobs;
mod shown;

use std::panic::catch_unwind;

use features::{OWN_BLOCKED_WORDS, PRIVATE_NOTE, PUPILS, REFUSED};
use jobs::Job;
use serde_json::Value;
pub use shown::Shown;

use crate::print::pages::{grid_letters, string, words};
use crate::search::{judge, winding_judge};
use crate::support::Home;

#[test]
fn every_pair_of_features_gives_a_sound_result() {
    let jobs = jobs::covering();
    let failed = jobs.iter().filter(|job| catch_unwind(|| assert_sound(job)).is_err());
    let failed: Vec<_> = failed.map(|job| job.names().join(", ")).collect();
    assert!(failed.is_empty(), "{} of {} jobs failed: {failed:#?}", failed.len(), jobs.len());
}

#[test]
fn a_pair_that_cannot_work_is_refused_and_writes_nothing() {
    for &(one, other, reason) in REFUSED {
        let (job, home) = (Job::with([one, other], |_| 0), home_with_files());
        job.make(&home);
        let before = home.files();
        let run = job.print(&home);
        assert!(matches!(run.code, Some(1 | 2)), "{one} with {other}: {:?} {}", run.code, run.stderr);
        assert!(run.stderr.contains(reason), "{one} with {other}: {}", run.stderr);
        assert_eq!(home.files(), before, "{one} with {other}");
    }
}

fn home_with_files() -> Home {
    let home = Home::new();
    features::files().into_iter().for_each(|(name, content)| home.write(name, content));
    home
}

fn assert_sound(job: &Job) {
    println!("{}", job.names().join(", "));
    let home = home_with_files();
    job.make(&home).succeeded();
    let lines = home.read("puzzles.json");
    let puzzles: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let blocked: &[&str] = if job.has("own block list") { &OWN_BLOCKED_WORDS } else { &[] };
    if job.has("winding") {
        winding_judge::passed(&lines, blocked);
    } else if job.has("search") {
        judge::passed(&lines, blocked);
    } else {
        puzzles.iter().for_each(|sheet| assert_scrambled(sheet, blocked));
    }

    job.print(&home).succeeded();
    let read = |name: &str| Shown::read(&home.path(&format!("{name}.{}", job.extension())));
    if job.has("file for each pupil") {
        for (index, pupil) in PUPILS.into_iter().enumerate() {
            let Some(sheet) = read(pupil) else { continue };
            assert_sheet(job, &sheet, &puzzles[index..=index], &[pupil]);
        }
    } else if let Some(sheet) = read("sheet") {
        assert_sheet(job, &sheet, &puzzles, if job.is_for_class() { &PUPILS } else { &[] });
    }
    if let Some(keys) = read("keys") {
        assert_keys(job, &keys, &puzzles);
    }
}

fn assert_scrambled(sheet: &Value, blocked: &[&str]) {
    let sorted = |text: &Value| {
        let mut letters = Vec::from_iter(string(text).chars().filter(|letter| letter.is_alphanumeric()));
        letters.sort_unstable();
        letters
    };
    for word in words(sheet) {
        let scrambled = string(&word["scrambled"]).to_lowercase();
        assert_eq!(sorted(&word["scrambled"]), sorted(&word["answer"]));
        assert_ne!(word["scrambled"], word["answer"]);
        assert!(!blocked.iter().any(|blocked| scrambled.contains(blocked)), "{word}");
    }
}

fn assert_sheet(job: &Job, sheet: &Shown, puzzles: &[Value], pupils: &[&str]) {
    let text = &sheet.0;
    assert!(!text.contains(PRIVATE_NOTE), "{text}");
    if job.has("json") {
        let ids = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["id"].take());
        assert!(ids.eq(puzzles.iter().map(|puzzle| string(&puzzle["id"]).to_lowercase())), "{text}");
        return;
    }
    for pupil in PUPILS {
        assert_eq!(sheet.has_word(pupil), pupils.contains(&pupil), "{pupil} in {text}");
    }
    let rows = Vec::from_iter(puzzles.iter().flat_map(letters_to_solve));
    for row in &rows {
        assert!(sheet.has_letters(row), "no {row} in {text}");
    }

    let sheet = sheet.without_rows(&rows);
    let lists_answers = job.has("both") || job.has("search") && job.has("words") && !job.has("winding");
    for word in puzzles.iter().flat_map(words) {
        // One puzzle's clue may name a word that only another puzzle hides.
        let is_in_all =
            puzzles.iter().all(|puzzle| words(puzzle).iter().any(|other| other["text"] == word["text"]));
        if lists_answers || is_in_all {
            assert_eq!(sheet.has_word(string(&word["text"])), lists_answers, "{word} in {text}");
        }
    }
}

/// The rows of a grid, or the scrambles of a sheet.
fn letters_to_solve(puzzle: &Value) -> Vec<String> {
    match puzzle["grid"].as_array() {
        Some(rows) => rows.iter().map(|row| grid_letters(&serde_json::json!({ "grid": [row] }))).collect(),
        None => words(puzzle).iter().map(|word| without_final_forms(string(&word["scrambled"]))).collect(),
    }
}

/// A final form would tell which letter is last. In Hebrew, each comes just before its ordinary form.
fn without_final_forms(text: &str) -> String {
    let ordinary =
        |letter| if "ךםןףץ".contains(letter) { char::from_u32(letter as u32 + 1) } else { None };
    text.chars().map(|letter| ordinary(letter).unwrap_or(letter)).collect()
}

/// A key names the answers that its sheet keeps back.
fn assert_keys(job: &Job, keys: &Shown, puzzles: &[Value]) {
    let text = &keys.0;
    assert!(!text.contains(PRIVATE_NOTE), "{text}");
    if job.has("search") && job.has_any(&["words", "both"]) {
        return;
    }
    for word in puzzles.iter().flat_map(words) {
        let spellings = [&word["text"], &word["answer"]];
        assert!(spellings.iter().any(|spelling| keys.has_letters(string(spelling))), "no {word} in {text}");
    }
}
