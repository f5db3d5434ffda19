//! The files that a row starts from. They come from a seed or from the repository.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::reference::Random;
use crate::usage::{self, DATABASE};

/// How many words the theme of [`Input::Chapters`] has.
const LARGE_THEME: u32 = 100_000;

/// Each has as many puzzles, words or scores as the row's size.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    Nothing,
    /// One of the lists in `tests/fixtures/lists`, whole, as `words.txt`.
    List(&'static str),
    /// Words from all over the dictionary, in `words.txt`.
    English,
    /// In `words.txt`.
    RandomWords,
    /// Random words, imported as the theme `words`.
    Theme,
    /// The same with a clue for each word, and a player who has drilled half of them.
    DrilledTheme,
    /// A `book.toml` whose chapters all draw on one large imported theme.
    Chapters,
    /// In `puzzles.json`.
    Puzzles,
    SavedPuzzles,
    /// Scramble sheets, in `sheets.json`.
    Sheets,
    /// All on one board, with ten to a player.
    Scores,
}

/// One build of wordyard. It makes its own inputs, since another build might not read its database.
pub struct Build {
    pub binary: PathBuf,
    inputs: TempDir,
}

impl Build {
    pub fn new(binary: PathBuf) -> Result<Self> {
        Ok(Self { binary, inputs: TempDir::new()? })
    }

    /// A new home with a copy of the input, so that no run meets what another left. The input is made only once.
    pub fn home(&self, input: Input, size: u32) -> Result<TempDir> {
        let original = self.inputs.path().join(format!("{input:?} {size}").replace('"', ""));
        if !original.exists() {
            let folder = TempDir::new_in(self.inputs.path())?;
            self.make(input, size, folder.path())?;
            fs::rename(folder.path(), &original)?;
        }
        let home = TempDir::new()?;
        copy_files(&original, home.path())?;
        Ok(home)
    }

    fn make(&self, input: Input, size: u32, folder: &Path) -> Result<()> {
        let run = |arguments: &str| usage::run(&self.binary, arguments, folder).map(drop);
        let write = |name: &str, text: String| Ok(fs::write(folder.join(name), text)?);
        let batch = format!("generate --theme ocean --seed 1 --count {size}");
        match input {
            Input::Nothing => Ok(()),
            Input::List(name) => write("words.txt", list(name)?),
            Input::English => write("words.txt", english(size as usize)?),
            Input::RandomWords => write("words.txt", random_words(size as usize)),
            Input::Theme => {
                self.make(Input::RandomWords, size, folder)?;
                run("dict import words.txt")
            }
            Input::DrilledTheme => {
                self.make(Input::Theme, size, folder)?;
                // Starting a drill makes the player.
                run("scramble play --drill --theme words")?;
                store_progress(&folder.join(DATABASE))
            }
            Input::Chapters => {
                copy_files(self.home(Input::Theme, LARGE_THEME)?.path(), folder)?;
                let chapter = |number| format!("[[chapter]]\ntitle = 'Part {number}'\ntheme = 'words'\n");
                write("book.toml", format!("seed = '1'\n{}", String::from_iter((1..=size).map(chapter))))
            }
            Input::Puzzles => run(&format!("search {batch} -o puzzles.json")),
            Input::SavedPuzzles => run(&format!("search {batch} --save")),
            Input::Sheets => run(&format!("scramble {batch} -o sheets.json")),
            Input::Scores => {
                // Starting a game makes its board, and the first player.
                run("search play --theme ocean --seed 1")?;
                store_scores(&folder.join(DATABASE), size)
            }
        }
    }
}

fn copy_files(from: &Path, to: &Path) -> Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}

fn read(path: &str) -> Result<String> {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
        .with_context(|| format!("cannot read {path}"))
}

pub fn list(name: &str) -> Result<String> {
    read(&format!("tests/fixtures/lists/{name}.txt"))
}

fn english(count: usize) -> Result<String> {
    let dictionary = read("data/scramble/answers.txt")?;
    let words = Vec::from_iter(dictionary.lines().filter(|word| (4..=9).contains(&word.len())));
    Ok(Vec::from_iter(words.iter().copied().step_by(words.len() / count).take(count)).join("\n"))
}

/// Different words of three to twelve letters, in no order.
fn random_words(count: usize) -> String {
    let mut random = Random(1);
    let mut seen = HashSet::new();
    let words = std::iter::repeat_with(|| {
        String::from_iter((0..3 + random.below(10)).map(|_| char::from(random.letter())))
    });
    words.filter(|word| seen.insert(word.clone())).take(count).map(|word| word + "\n").collect()
}

fn store_progress(database: &Path) -> Result<()> {
    Ok(rusqlite::Connection::open(database)?.execute_batch(
        "INSERT INTO clues (word_id, text) SELECT id, 'Meaning ' || id FROM words;
         INSERT INTO drilled_words
             SELECT 1, 'words', lower(text), 1 + id % 5, date('now', (id % 30 - 10) || ' days'), '2020-01-01', 5, 1
             FROM words WHERE id % 2 = 0;",
    )?)
}

fn store_scores(database: &Path, count: u32) -> Result<()> {
    let players = count / 10;
    Ok(rusqlite::Connection::open(database)?.execute_batch(&format!(
        "CREATE TEMP TABLE numbers AS WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count}) SELECT i FROM n;
         INSERT INTO players (venue, name, name_key) SELECT 'local', 'old' || i, 'old' || i FROM numbers WHERE i < {players};
         INSERT INTO scores (board_id, player_id, merit, hints) SELECT 1, 1 + i % {players}, 20000 + i * 7919 % 600000, 0 FROM numbers;"
    ))?)
}
