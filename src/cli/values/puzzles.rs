use crate::game::GameKind;
use crate::scramble::SheetDifficulty;
use crate::search::{Difficulty, Layout, Show};
use crate::words::Accents;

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

value_names!(Layout {
    Woven => "woven": "Words cross, spread out, and keep off each other's sides and the edges",
    Scattered => "scattered": "Words fall where they may, which is several times as fast",
});

value_names!(Show {
    Words => "words": "The words themselves",
    Clues => "clues": "A clue to each word",
    Count => "count": "Only how many there are",
});

value_names!(GameKind {
    Search => "search",
    Scramble => "scramble",
});

value_names!(Accents {
    Keep => "keep": "É and Ä have cells of their own",
    Drop => "drop": "É is E, and in German Ä is AE",
});
