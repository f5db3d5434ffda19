//! The names that flags give to the values of the lower layers, which know nothing of clap.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::game::GameKind;
use crate::import::InputFormat;
use crate::print::layout::{Contents, CoverDesign, Stock};
use crate::print::table::TableFormat;
use crate::print::{Format, Hint, KeyStyle, KeysPerPage, Listing, PuzzlesPerPage, Style};
use crate::scramble::SheetDifficulty;
use crate::search::{Difficulty, Layout, Show};
use crate::wheel::WheelDifficulty;
use crate::words::{Accents, Articles, Audience, ListOrder};

/// Implements `ValueEnum` from a table of `Variant => "name"`, each with any `| "alias"` and `: "help"`.
/// The `match` inside makes the compiler point to a table that lacks a variant.
macro_rules! value_names {
    ($type:ty { $($variant:ident => $name:literal $(| $alias:literal)* $(: $help:literal)?,)+ } $(unnamed $hidden:ident)?) => {
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                &[$(Self::$variant),+]
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                match self {
                    $(Self::$variant => Some(PossibleValue::new($name)$(.alias($alias))*$(.help($help))?),)+
                    $(Self::$hidden => None,)?
                }
            }
        }
    };
}

value_names!(Difficulty {
    Easy => "easy": "Across and down",
    Medium => "medium": "Across and down, forwards and backwards",
    Hard => "hard": "All eight directions",
    Expert => "expert": "Mostly backwards and diagonal, among near misses",
});

value_names!(SheetDifficulty {
    Easy => "easy": "Short words, with the first letter in place",
    Medium => "medium": "Any words",
    Hard => "hard": "Long words, mixed as far as they can be",
});

value_names!(WheelDifficulty {
    Easy => "easy": "Seven letters, and words of three or more",
    Medium => "medium": "Nine letters, and words of four or more",
    Hard => "hard": "The same, with 40 to 60 words to find",
});

value_names!(Layout {
    Woven => "woven": "Words cross, spread out, and keep off each other's sides and the edges",
    Scattered => "scattered": "Words fall where they may, which is several times as fast",
    Winding => "winding": "Words bend through neighbouring cells, and use every cell once",
});

value_names!(Show {
    Words => "words": "The words themselves",
    Clues => "clues": "A clue to each word",
    Pictures => "pictures": "An emoji for each word, or in a browser any picture",
    Count => "count": "Only how many there are",
});

value_names!(GameKind {
    Search => "search",
    Scramble => "scramble",
    Winding => "winding",
    Wheel => "wheel",
});

value_names!(Audience {
    Infants => "infants": "Ages 5 to 7",
    Children => "children": "Ages 8 to 12",
    Adults => "adults": "Teenagers and adults",
});

value_names!(Accents {
    Keep => "keep": "É and Ä have cells of their own",
    Drop => "drop": "É is E, and in German Ä is AE",
});

value_names!(Articles {
    Keep => "keep": "\"der Hund\" is hidden as DERHUND",
    Drop => "drop": "It is listed in full, and hidden as HUND",
});

value_names!(Format {
    Text => "text",
    Json => "json",
    Csv => "csv",
    Pdf => "pdf",
    Svg => "svg",
    Png => "png",
    Docx => "docx",
    Html => "html",
});

value_names!(TableFormat {
    Table => "table",
    Csv => "csv",
    Json => "json",
});

value_names!(Hint {
    None => "none",
    FirstLetter => "first-letter",
    Clue => "clue",
});

value_names!(Listing {
    Words => "words": "The words themselves",
    Clues => "clues": "A clue to each word",
    Count => "count": "Only how many there are",
    Both => "both": "Each word with its clue",
    NoVowels => "no-vowels": "The words with their vowels missing",
    Scrambled => "scrambled": "The words with their letters out of order",
    Pictures => "pictures": "A picture of each word",
});

value_names!(ListOrder {
    Sorted => "sorted": "By the alphabet, and numbers by their value; a scramble sheet's rows are shuffled",
    Typed => "typed": "As in your list",
});

value_names!(Style {
    Plain => "plain": "Light capitals, and the list as it was typed",
    Classic => "classic": "A puzzle book's heavy capitals",
    Infant => "infant": "Big lower-case letters, and room to write",
});

value_names!(KeyStyle {
    Outline => "outline": "A line around each answer",
    Shade => "shade": "A grey band behind each answer",
});

value_names!(PuzzlesPerPage {
    One => "1",
    Two => "2",
    Four => "4",
});

value_names!(KeysPerPage {
    One => "1",
    Two => "2",
    Four => "4",
    Six => "6",
} unnamed Fitting);

value_names!(Contents {
    Chapters => "chapters",
    Puzzles => "puzzles",
    None => "none",
} unnamed Fitting);

value_names!(CoverDesign {
    Grid => "grid": "A large grid on a card, with its words in bright colours",
    Tiles => "tiles": "The title in letter tiles, above a wall of them",
    Classic => "classic": "A framed label in serif type",
});

value_names!(Stock {
    White => "white",
    Cream => "cream",
});

value_names!(InputFormat {
    Lines => "lines": "One word or phrase a line, never split",
    List => "list" | "text" | "txt" | "plain": "Words separated by commas or line ends, with no clues",
    Csv => "csv": "A table with a word and its clue in each row",
    Tsv => "tsv": "The same, separated by tabs",
    Xlsx => "xlsx" | "xls": "An Excel workbook",
    Ods => "ods": "An OpenDocument spreadsheet",
    Docx => "docx" | "word": "A Word document",
    Markdown => "markdown" | "md": "A Markdown document",
    Json => "json": "A list of words or of objects, or a map from word to clue",
    Yaml => "yaml" | "yml": "The same as JSON, in YAML",
    Anki => "anki": "Anki's \"Notes in Plain Text\"",
    Quizlet => "quizlet": "Quizlet's exported text",
    Hunspell => "hunspell" | "dic": "A Hunspell .dic file",
    Crossword => "crossword": "A crossword list of word;score lines",
    Wordnet => "wordnet": "A WordNet database folder",
});
