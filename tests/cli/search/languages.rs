//! Alphabets, their conventions and their filler.

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use super::{generate, generate_one};
use crate::support::{Home, solver};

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
        ("he", "שלום כלב", ('א'..='ת').collect()),
        ("ar", "أسد مدرسة", ('ء'..='غ').chain('ف'..='ي').collect()),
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
fn words_of_another_alphabet_are_refused() {
    Home::new().run("search generate кошка --language de").failed(1, &["кошка", "--language"]);
}

const HEBREW: &str = "כלב חתול סוס ארנב כבשה תרנגול פרה עורב";
const ARABIC: &str = "كلب قطة حصان أرنب خروف دجاجة بقرة غراب";

fn directions_used(arguments: &str) -> Vec<String> {
    let words = generate(&format!("{arguments} --count 5")).into_iter().flat_map(|puzzle| puzzle.words);
    let directions: BTreeSet<String> = words.map(|word| word.direction).collect();
    directions.into_iter().collect()
}

#[test]
fn forwards_is_west_in_a_right_to_left_script_but_the_compass_stays() {
    for words in [&format!("{HEBREW} --language he"), HEBREW, ARABIC, "ܫܠܡܐ ܟܬܒܐ ܡܠܟܐ ܢܘܗܪܐ"]
    {
        assert_eq!(directions_used(&format!("{words} --difficulty easy")), ["S", "W"], "{words}");
    }
    assert_eq!(directions_used(&format!("{HEBREW} --directions E")), ["E"]);
    assert_eq!(directions_used("--numbers --language he --difficulty easy"), ["E", "S"]);
}

#[test]
fn a_message_is_read_from_the_right_and_the_file_reads_back() {
    let home = Home::new();
    for (words, tag, message) in [(HEBREW, "he", "כל הכבוד"), (ARABIC, "ar", "أحسنت يا بطل")]
    {
        let arguments = format!("{words} --language {tag} --message '{message}' --seed 1");
        let puzzle = generate_one(&arguments);
        assert!(puzzle.right_to_left);
        assert_eq!(puzzle.leftover(), message.replace(' ', ""));
        let file = home.ok(&format!("search generate {arguments} --format json"));
        assert_eq!(home.feed("search print - --format json", file.clone()).succeeded(), file);
    }
}

#[test]
fn accents_can_be_kept_or_dropped_and_the_file_says_which() {
    let home = Home::new();
    for (arguments, answer, accents) in [
        ("Bär --language de", "BAER", "drop"),
        ("Bär --language de --accents keep", "BÄR", "keep"),
        ("café", "CAFÉ", "keep"),
        ("café --accents drop", "CAFE", "drop"),
    ] {
        let command = format!("search generate {arguments} --seed 1");
        let puzzle = &home.json(&command)[0];
        assert_eq!([&puzzle["words"][0]["answer"], &puzzle["accents"]], [answer, accents]);
        let read_back = home.feed("search print - --format json", puzzle.to_string()).succeeded();
        assert_eq!(read_back, home.ok(&format!("{command} --format json")));
    }
    let theme = &home.json("search generate --theme german-animals --accents keep --pick 40 --seed 1")[0];
    assert_eq!([&theme["language"], &theme["accents"]], ["de", "keep"]);
    assert!(theme["grid"].to_string().contains(['Ä', 'Ö', 'Ü']));
}

#[test]
fn words_merge_when_they_are_the_same_word_and_only_then() {
    assert_eq!(generate_one("ပန်း ပန် ဆရာ").answers(), ["ပန်း", "ပန်", "ဆရာ"]);
    assert_eq!(generate_one("ＣＡＴ cat H₂O").answers(), ["CAT", "H2O"]);
}

#[test]
fn a_finale_is_in_the_language_of_its_puzzle() {
    let data =
        |name: &str| std::fs::read_to_string(format!("{}/data/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    for (arguments, file) in [
        (&*format!("{HEBREW} --language he"), "languages/he.sayings"),
        ("Hund Katze Maus Pferd Vogel Fisch Hase Igel --language de", "languages/de.sayings"),
        ("--theme spanish-animals", "themes/es/animals.txt"),
    ] {
        let puzzle = &Home::new().json(&format!("search generate {arguments} --finale --seed 1"))[0];
        let saying = puzzle["message"]["text"].as_str().unwrap();
        assert!(data(file).lines().any(|line| line.trim_start_matches("saying: ") == saying), "{saying}");
    }
}

#[test]
fn a_right_to_left_puzzle_is_played_to_its_message() {
    let home = Home::new();
    let options = format!("{ARABIC} --language ar --difficulty easy --message 'أحسنت يا بطل' --seed 1");
    let puzzle = &home.json(&format!("search generate {options}"))[0];
    home.write("puzzle.json", puzzle.to_string());
    // The first alef is typed without its hamza, as many people do.
    let moves =
        Vec::from_iter(solver::words(puzzle).iter().map(solver::ends)).join("\n") + "\nاحسنت يا بطل\n";
    let shown = home.feed("search play puzzle.json", moves).succeeded();
    for expected in
        ["Look across from the right, and down.", "row by row from the right", "Solved: أحسنت يا بطل"]
    {
        assert!(shown.contains(expected), "{shown}");
    }
}
