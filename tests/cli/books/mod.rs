//! Book files, stable puzzles, large print and covers.

mod cover;
mod file;
mod large_print;
mod limits;
mod locked;
mod series;
mod stable;
mod themes;
mod together;

use serde_json::Value;

use crate::support::Home;

const PETS: &str =
    "theme,word,clue\nPets,cat,It purrs\nPets,dog,It barks\nBirds,owl,It hoots\nBirds,wren,It is small\n";
const SEA: &str = "theme,word\nSea,crab\nSea,whale\nShore,sand\nShore,shell\n";

/// A home with `book.toml` and the tables `pets.csv` and `sea.csv`.
fn with_book(toml: &str) -> Home {
    let home = Home::new();
    home.write("book.toml", toml);
    home.write("pets.csv", PETS);
    home.write("sea.csv", SEA);
    home
}

fn field<'a>(puzzles: &'a [Value], name: &str) -> Vec<&'a str> {
    puzzles.iter().map(|puzzle| puzzle[name].as_str().unwrap()).collect()
}

/// What a run that must succeed tells the user.
#[track_caller]
fn notices(home: &Home, arguments: &str) -> String {
    home.run(arguments).failed(0, &[])
}

fn edit(home: &Home, name: &str, from: &str, to: &str) {
    let text = home.read(name);
    assert!(text.contains(from), "no {from} in {name}");
    home.write(name, text.replace(from, to));
}

/// A grey PNG picture.
fn picture(width: u32, height: u32) -> Vec<u8> {
    let mut pixmap = tiny_skia::Pixmap::new(width, height).unwrap();
    pixmap.fill(tiny_skia::Color::from_rgba8(90, 90, 90, 255));
    pixmap.encode_png().unwrap()
}
