//! What is timed.

use std::hint::black_box;

use anyhow::{Result, bail};
use wordyard::{Format, Pages, Printer, Puzzle, WordSearch};

use crate::inputs::Input::{self, *};
use crate::reference;

pub struct Row {
    pub name: &'static str,
    /// How many items the small and the large input have. Work that has no input has only one size.
    pub sizes: &'static [u32],
    pub input: Input,
    pub work: Work,
}

/// In a command's arguments, `{size}` is the number of items.
pub enum Work {
    Wordyard(String),
    /// Another program, which is passed over if it is not installed.
    Peer(&'static str, &'static str),
    Function(fn(u32) -> Result<()>),
}

pub const REFERENCE: Row = Row {
    name: "reference",
    sizes: &[20_000],
    input: Nothing,
    work: Work::Function(reference::write_puzzles),
};

const SQLITE_IMPORT: Work =
    Work::Peer("sqlite3", "peer.db 'CREATE TABLE words (word TEXT UNIQUE)' '.import words.txt words'");

/// A large input should take about half a second.
#[rustfmt::skip]
pub fn all() -> Vec<Row> {
    let row = |name, sizes, input, work| Row { name, sizes, input, work };
    let run = |arguments: &str| Work::Wordyard(arguments.into());
    let generate = |options| run(&format!("search generate --seed 1 --jobs 1 --format json {options}"));
    let batch = |options| run(&format!("search generate --seed 1 --jobs 1 --format json --count {{size}} {options}"));
    let list = |options| run(&format!("{HARD_LIST} --jobs 1 --count {{size}} {options}"));
    let print = |output| run(&format!("search print puzzles.json -o {output}"));
    vec![
        row("generate theme", &[100, 1000], Nothing, batch("--theme ocean")),
        row("generate finale", &[10, 100], Nothing, batch("--theme ocean --finale")),
        row("generate hard", &[100, 1000], Nothing, batch("--theme ocean --difficulty hard")),
        row("generate shape", &[50, 500], Nothing, batch("--theme ocean --shape heart")),
        row("generate woven classroom", &[200, 2000], List("classroom"), list("--size 15")),
        row("generate woven big100", &[100, 1000], List("big100"), list("--size 50")),
        row("generate woven big500", &[20, 200], List("big500"), list("--size 100")),
        row("generate scattered classroom", &[2000, 20_000], List("classroom"), list("--size 15 --layout scattered")),
        row("generate scattered big100", &[400, 4000], List("big100"), list("--size 50 --layout scattered")),
        row("generate scattered big500", &[100, 1000], List("big500"), list("--size 100 --layout scattered")),
        row("generate winding", &[100, 1000], Nothing, batch("--theme ocean --layout winding")),
        row("generate from a long list", &[200, 2000], English, generate("--words-file words.txt --count 20")),
        row("generate from an imported theme", &[10_000, 100_000], Theme, generate("--theme words")),
        row("print text", &[200, 2000], Puzzles, print("out.txt")),
        row("print json", &[200, 2000], Puzzles, print("out.json")),
        row("print csv", &[200, 2000], Puzzles, print("out.csv")),
        row("print pdf", &[20, 200], Puzzles, print("out.pdf")),
        row("print svg", &[20, 200], Puzzles, print("{n}.svg")),
        row("print png", &[2, 20], Puzzles, print("{n}.png")),
        row("print docx", &[20, 200], Puzzles, print("out.docx")),
        row("print html", &[20, 200], Puzzles, print("out.html")),
        row("print pictures", &[20, 200], Nothing, run("search generate --theme animals --show pictures --seed 1 --jobs 1 --count {size} -o out.pdf")),
        row("search check", &[200, 2000], Puzzles, run("search check puzzles.json")),
        row("search list", &[200, 2000], SavedPuzzles, run("search list")),
        row("book", &[20, 200], Nothing, run("search book --theme ocean --seed 1 --jobs 1 --count {size} -o out.pdf")),
        row("book of chapters on a large theme", &[2, 20], Chapters, run("search book book.toml --jobs 1 -o out.pdf")),
        row("scramble generate", &[200, 2000], Nothing, run(SHEETS)),
        row("scramble print", &[20, 200], Sheets, run("scramble print sheets.json -o out.pdf")),
        row("wheel generate", &[200, 2000], Nothing, run("wheel generate --seed 1 --jobs 1 --count {size} --format json")),
        row("wheel pdf", &[20, 200], Nothing, run("wheel generate --seed 1 --jobs 1 --count {size} --key -o out.pdf")),
        row("wheel play", &[1], Nothing, run("wheel play --daily")),
        row("search play", &[1], Nothing, run("search play --theme ocean --seed 1")),
        row("search play an imported theme", &[10_000, 100_000], Theme, run("search play --theme words --seed 1")),
        row("scramble play", &[1], Nothing, run("scramble play --theme ocean --seed 1")),
        row("scramble play an imported theme", &[30_000, 300_000], Theme, run("scramble play --theme words --seed 1")),
        row("scramble play a drill", &[10_000, 100_000], DrilledTheme, run("scramble play --drill --theme words")),
        row("dict import", &[30_000, 300_000], RandomWords, run("dict import words.txt")),
        row("dict import's peer, sqlite3", &[30_000, 300_000], RandomWords, SQLITE_IMPORT),
        row("dict export", &[30_000, 300_000], Theme, run("dict export words")),
        row("dict list", &[30_000, 300_000], Theme, run("dict list")),
        row("dict progress", &[10_000, 100_000], DrilledTheme, run("dict progress words")),
        row("dict remove", &[10_000, 100_000], Theme, run("dict remove words")),
        row("dict define", &[30_000, 300_000], Theme, run("dict define whale")),
        row("scores", &[10_000, 100_000], Scores, run("scores --format csv")),
        row("scores stats", &[10_000, 100_000], Scores, run("scores stats")),
        row("scores publish", &[20, 200], Puzzles, run("scores publish puzzles.json")),
        row("backup", &[30_000, 300_000], Theme, run("backup copy.db")),
        row("library generate", &[50, 500], Nothing, Work::Function(library_generate)),
        row("library read", &[200, 2000], Puzzles, Work::Function(library_read)),
        row("library pdf", &[20, 200], Puzzles, Work::Function(library_pdf)),
        row("library scramble", &[100, 1000], Nothing, Work::Function(library_scramble)),
    ]
}

pub const HARD_LIST: &str = "search generate --words-file words.txt --difficulty hard --seed 1 --format json";
const SHEETS: &str = "scramble generate --theme ocean --seed 1 --jobs 1 --count {size} --format json";

/// Does the work of a row in this process.
pub fn call(name: &str, size: u32) -> Result<()> {
    match all().into_iter().chain([REFERENCE]).find(|row| row.name == name) {
        Some(Row { work: Work::Function(function), .. }) => function(size),
        _ => bail!("no row named {name} calls a function"),
    }
}

/// Each puzzle has a request of its own, as in a program that serves them.
fn library_generate(count: u32) -> Result<()> {
    for seed in 0..count {
        black_box(WordSearch::from_theme("ocean")?.seed(&seed.to_string()).generate()?.to_json()?);
    }
    Ok(())
}

fn read_puzzles() -> Result<Vec<Puzzle>> {
    Ok(std::fs::read_to_string("puzzles.json")?.lines().map(Puzzle::from_json).collect::<Result<_, _>>()?)
}

fn library_read(_count: u32) -> Result<()> {
    black_box(read_puzzles()?);
    Ok(())
}

fn library_pdf(_count: u32) -> Result<()> {
    black_box(Printer::new("a4")?.print(&read_puzzles()?, Format::Pdf, Pages::Puzzle)?);
    Ok(())
}

fn library_scramble(count: u32) -> Result<()> {
    black_box(WordSearch::from_theme("ocean")?.seed("1").scramble_sheets(count.into())?);
    Ok(())
}
