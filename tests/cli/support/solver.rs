//! Plays the games from their keys.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::Value;

use super::Home;

/// The rows and columns of a word in a puzzle file, from its first letter.
pub fn cells(word: &Value) -> Vec<(i64, i64)> {
    let (direction, number) = (word["direction"].as_str().unwrap(), |name| word[name].as_i64().unwrap());
    let step = |forwards, backwards| {
        i64::from(direction.contains(forwards)) - i64::from(direction.contains(backwards))
    };
    (0..number("length"))
        .map(|index| (number("row") + index * step('S', 'N'), number("col") + index * step('E', 'W')))
        .collect()
}

pub fn cell_name((row, col): (i64, i64)) -> String {
    let letter = |index: i64| char::from(b'A' + index as u8);
    if col <= 26 {
        format!("{}{row}", letter(col - 1))
    } else {
        format!("{}{}{row}", letter((col - 1) / 26 - 1), letter((col - 1) % 26))
    }
}

pub fn words(puzzle: &Value) -> &[Value] {
    puzzle["words"].as_array().unwrap()
}

/// A word's two ends, as typed.
pub fn ends(word: &Value) -> String {
    let cells = cells(word);
    format!("{} {}", cell_name(cells[0]), cell_name(cells[cells.len() - 1]))
}

/// The lines that win a puzzle.
pub fn solution(puzzle: &Value) -> String {
    let message = puzzle["message"]["text"].as_str().map(str::to_owned);
    words(puzzle).iter().map(ends).chain(message).map(|line| line + "\n").collect()
}

/// Makes a puzzle, and writes it to `puzzle.json`.
pub fn puzzle_file(home: &Home, options: &str) -> Value {
    let puzzle = home.json(&format!("search generate --seed 1 {options}")).remove(0);
    home.write("puzzle.json", puzzle.to_string());
    puzzle
}

/// A built-in word with these letters.
pub fn unscramble(letters: &str) -> String {
    let sorted = |word: &str| {
        let mut letters = word.to_lowercase().into_bytes();
        letters.sort_unstable();
        letters
    };
    let list = std::fs::read_to_string(format!(
        "{}/data/scramble/{}.txt",
        env!("CARGO_MANIFEST_DIR"),
        letters.len()
    ))
    .unwrap();
    list.lines()
        .map(|line| &line[..letters.len()])
        .find(|word| sorted(word) == sorted(letters))
        .unwrap()
        .to_owned()
}

/// Plays a scramble through a pipe. `reply` is given the letters of each announcement.
pub fn play_scramble(home: &Home, options: &str, mut reply: impl FnMut(&str) -> String) -> String {
    let mut game = home
        .command(&format!("scramble play {options} --quiet"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut keyboard, mut transcript) = (game.stdin.take().unwrap(), String::new());
    for line in BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap) {
        transcript += &format!("{line}\n");
        if let Some((_, letters)) = line.split_once("Unscramble: ") {
            writeln!(keyboard, "{}", reply(letters)).unwrap();
        }
    }
    assert!(game.wait().unwrap().success(), "{transcript}");
    transcript
}

/// The lines that finish a winding board.
pub fn typed_words(board: &Value) -> String {
    words(board).iter().map(|word| format!("{}\n", word["answer"].as_str().unwrap())).collect()
}
