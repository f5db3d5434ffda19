use crate::print::layout::{Contents, Stock};
use crate::print::table::TableFormat;
use crate::print::{Format, Hint, KeyStyle, KeysPerPage, Listing, PuzzlesPerPage, Style};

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

value_names!(Stock {
    White => "white",
    Cream => "cream",
});
