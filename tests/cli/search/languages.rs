//! Alphabets, their conventions and their filler.

use unicode_width::UnicodeWidthStr;

use super::{generate, generate_one};
use crate::support::Home;

fn all_filler(arguments: &str) -> String {
    generate(&format!("{arguments} --size 10 --count 20")).iter().map(|puzzle| puzzle.leftover()).collect()
}

#[test]
fn every_language_fills_from_its_own_alphabet_and_keeps_its_block_list() {
    let latin = |extra| format!("ABCDEFGHIJKLMNOPQRSTUVWXYZ{extra}");
    let cases = [
        ("en", "café house", latin("")),
        ("es", "niño árbol", latin("Ñ")),
        ("fr", "cœur école", latin("")),
        ("de", "Fuß Bär", latin("")),
        ("it", "città gatto", latin("")),
        ("pt", "maçã coração", latin("Ç")),
        ("nl", "ijsbeer fiets", latin("")),
        ("pl", "żółw gęś", latin("ĄĆĘŁŃÓŚŹŻ")),
        ("tr", "ışık çiçek", latin("ÇĞİÖŞÜ")),
        ("el", "ήλιος γάτα", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ".into()),
        ("ru", "ёжик чай", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ".into()),
    ];
    for (tag, words, alphabet) in cases {
        let filler = all_filler(&format!("{words} --language {tag}"));
        assert_eq!(filler.chars().find(|&letter| !alphabet.contains(letter)), None, "{tag}");
    }
}

#[test]
fn nino_ano_and_pina_are_not_marked_by_their_tilde() {
    assert!(all_filler("niño año piña --language es").matches('Ñ').count() > 40);
    assert!(all_filler("niño año piña").matches('Ñ').count() > 40);
}

#[test]
fn fuss_and_baer_are_spelled_out_in_the_grid_but_listed_as_typed() {
    let puzzle = generate_one("Fuß Bär --language de");
    assert_eq!((puzzle.answers(), puzzle.texts()), (vec!["FUSS", "BAER"], vec!["Fuß", "Bär"]));
}

#[test]
fn cyrillic_words_get_cyrillic_filler() {
    assert!(all_filler("кошка ёжик чай").chars().all(|letter| ('Ё'..='Я').contains(&letter)));
}

#[test]
fn a_devanagari_cell_holds_a_whole_cluster() {
    let puzzle = generate_one("किताब नमस्ते");
    assert_eq!(Vec::from_iter(puzzle.words.iter().map(|word| word.length)), [3, 3]);
    assert!(puzzle.grid.iter().flatten().flatten().any(|cell| cell == "स्ते"));
}

#[test]
fn kana_get_kana_filler_and_their_columns_line_up() {
    assert!(all_filler("ねこ いぬ").chars().all(|letter| ('ぁ'..='ゖ').contains(&letter)));
    // Wide and narrow letters in one grid are the hard case.
    let page = Home::new().ok("search generate ねこ いぬ cat --size 6 --seed 1");
    let columns = |row: &str| {
        let starts = row.char_indices().filter(|&(_, letter)| letter != ' ');
        Vec::from_iter(starts.map(|(at, _)| row[..at].width() / 3))
    };
    assert_eq!(page.lines().filter(|row| columns(row) == [0, 1, 2, 3, 4, 5]).count(), 6, "{page}");
}

#[test]
fn right_to_left_words_and_words_of_another_alphabet_are_refused() {
    let home = Home::new();
    home.run("search generate שלום").failed(1, &["right to left"]);
    home.run("search generate кошка --language de").failed(1, &["кошка", "--language"]);
}
