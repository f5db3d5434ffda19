use serde_json::{Value, json};

use super::*;
use crate::words::Letter;
use crate::words::spell;

/// A puzzle file with the right ID. Cells are separated by spaces, and each word runs east from the start
/// of its row.
fn file(language: &str, rows: &[&str], words: &[(&str, usize)], message: Value) -> Value {
    let grid: Vec<Vec<_>> = rows.iter().map(|row| row.split(' ').collect()).collect();
    let keyed = |(&(text, length), row): (&(&str, usize), usize)| json!({"text": text, "clue": null, "secret": false, "row": row, "col": 1, "direction": "E", "length": length});
    let mut file = json!({
        "format": 1, "kind": "search", "id": "0000-0000-00", "title": "Test", "seed": "1", "number": 1,
        "language": language.parse::<Language>().ok(), "generator": 1, "difficulty": "hard", "directions": ["E"],
        "width": grid[0].len(), "height": grid.len(), "grid": grid, "message": message,
        "words": Vec::from_iter(words.iter().zip(1..).map(keyed)),
    });
    if let Err(RecordError::WrongId { actual, .. }) = read(&file) {
        file["id"] = json!(actual);
    }
    file
}

fn read(file: &Value) -> Result<Puzzle, RecordError> {
    Puzzle::from_json(&file.to_string())
}

fn cells(letters: &[Letter]) -> String {
    Vec::from_iter(letters.iter().map(Letter::to_string)).join(" ")
}

#[test]
fn a_stored_word_keeps_its_cells_however_its_language_would_spell_it() {
    for (language, text, row) in [
        ("nl", "bijou", "B IJ O U"),
        ("nl", "ijs", "I J S"),
        ("de", "Bär", "B Ä R"),
        ("de", "Bär", "B A E R"),
        ("fr", "œuf", "Œ U F"),
        ("", "H₂O", "H ₂ O"),
        ("", "H₂O", "H 2 O"),
        ("", "ＣＡＴ", "Ｃ Ａ Ｔ"),
        ("", "ဆရာ", "ဆ ရ"),
        ("", "ဆရာ", "ဆ ရာ"),
    ] {
        let length = row.split(' ').count();
        let file = file(language, &[row], &[(text, length)], Value::Null);
        let puzzle = read(&file).unwrap();
        let word = puzzle.answers().next().unwrap().word;
        assert_eq!(cells(&word.letters), row);
        assert_eq!(puzzle.word_lengths(word), [length]);
        assert_eq!(json!(puzzle.id()), file["id"]);
    }
}

#[test]
fn a_stored_message_keeps_its_cells_whether_in_order_or_shuffled() {
    for leftover in ["F I J I IJ S", "IJ S I F J I"] {
        let message = json!({"text": "Fiji ijs", "answer": "FIJIIJS"});
        let file = file("nl", &["K A T T E N", leftover], &[("katten", 6)], message);
        let puzzle = read(&file).unwrap();
        assert_eq!(spell(&puzzle.message().unwrap().letters), "FIJIIJS");
        assert_eq!(puzzle.message_lengths().iter().sum::<usize>(), 6);
        assert!(puzzle.is_message("fiji, ijs!") && !puzzle.is_message("fiji"));
        assert_eq!(json!(puzzle.id()), file["id"]);
    }
}

#[test]
fn a_file_in_lower_case_is_the_same_puzzle() {
    for (language, text, row) in
        [("tr", "ılık iz", "I L I K İ Z"), ("el", "φως", "Φ Ω Σ"), ("", "კატა", "კ ა ტ ა")]
    {
        let puzzle = read(&file(language, &[row], &[(text, row.split(' ').count())], Value::Null)).unwrap();
        let json = String::from_utf8(puzzle.lowercased().to_json().unwrap()).unwrap();
        assert_eq!(Puzzle::from_json(&json).unwrap().grid(), puzzle.grid());
    }
}

#[test]
fn a_word_that_was_changed_for_another_is_refused() {
    let file = file("", &["C A T"], &[("dog", 3)], Value::Null);
    assert!(matches!(read(&file), Err(RecordError::NotAtKey(..))));
}

#[test]
fn a_word_must_be_there_exactly_once_even_under_a_matching_id() {
    let twice = file("", &["C A T", "C A T"], &[("cat", 3)], Value::Null);
    assert!(matches!(read(&twice), Err(RecordError::Repeated(_, 2))));

    let mut nested = file("", &["C A T S", "C A T X"], &[("cats", 4), ("cat", 3)], Value::Null);
    assert!(read(&nested).is_ok());
    nested["words"][1]["row"] = json!(1);
    assert!(matches!(read(&nested), Err(RecordError::InsideAnother(_))));
}

#[test]
fn a_blocked_word_is_reported_but_does_not_make_a_file_invalid() {
    let list = BlockList::new(Language::ENGLISH);
    let rude = list.words().iter().find(|word| word.len() == 4).unwrap();
    let puzzle = read(&file("", &["Z O O M", &cells(rude)], &[("zoom", 4)], Value::Null)).unwrap();
    assert!(puzzle.blocked_words().unwrap().iter().any(|finding| finding.text == spell(rude)));
}

#[test]
fn a_shuffled_message_is_refused_at_a_difficulty_that_reads_it_in_order() {
    let mut file = file("", &["C A T", "S E Y"], &[("cat", 3)], json!({"text": "Yes", "answer": "YES"}));
    assert!(read(&file).is_ok());
    file["difficulty"] = json!("easy");
    assert!(matches!(read(&file), Err(RecordError::MessageOutOfOrder(_))));
}

#[test]
fn a_damaged_file_interns_no_letters() {
    let cluster = "Q\u{301}\u{302}\u{303}";
    let mut file = file("", &["C A T X"], &[("cat", 3)], Value::Null);
    for cell in [cluster, "NOT A LETTER"] {
        file["grid"][0][3] = json!(cell);
        assert!(read(&file).is_err());
        assert!(!Letter::is_interned(cell));
    }
}
