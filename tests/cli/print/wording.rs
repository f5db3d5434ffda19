//! The fixed text of pages: its language, the user's own, and the note on spelling.

use std::collections::BTreeSet;

use super::pages::svg_pages;
use crate::support::Home;

/// The page's text on one line.
fn page(home: &Home, arguments: &str) -> String {
    Vec::from_iter(home.ok(&format!("{arguments} --seed 1")).split_whitespace()).join(" ")
}

#[test]
fn the_english_file_can_be_printed_edited_and_used() {
    let home = Home::new();
    let english = home.ok("wording");
    home.write("same.ftl", &english);
    assert_eq!(
        page(&home, "search generate cat --key --wording same.ftl"),
        page(&home, "search generate cat --key")
    );

    let edited = english.replace("Look across and down.", "Go <right> & down!").replace('\n', "\r\n");
    home.write("mine.ftl", format!("\u{FEFF}{edited}"));
    let pages = svg_pages(&home, "search generate cat --difficulty easy --wording mine.ftl");
    assert!(pages[0].prose().contains("Go <right> & down!"));
}

#[test]
fn a_mistake_in_a_wording_file_is_refused_with_a_way_out() {
    let home = Home::new();
    let deeply_nested = format!("name = {}$a{}", "{".repeat(1000), "}".repeat(1000));
    for (content, phrases) in [
        (&b"answer = Key"[..], &["did you mean \"answers\""][..]),
        (b"key-title = Key to { $titel }", &["$titel", "it may use $title"]),
        (b"name = Nom\ndate = { $", &["line 2"]),
        (b"name = Pr\xe9nom", &["save it as plain text in UTF-8"]),
        (deeply_nested.as_bytes(), &["other than text"]),
    ] {
        home.write("mine.ftl", content);
        assert!(home.run("search generate cat --wording mine.ftl").failed(1, phrases).contains("mine.ftl"));
    }
    home.run("search generate cat --page-language sv").failed(2, &["\"sv\"", "--wording"]);
    home.run("search generate cat --page-language German").failed(2, &["a tag"]);
}

#[test]
fn a_page_says_how_its_grid_differs_from_its_list() {
    let home = Home::new();
    for (arguments, note) in [
        ("search generate Äpfel Bär Fuß --language de", "In this puzzle, Ä=AE, ß=SS."),
        ("scramble generate schön --language de", "In this puzzle, Ö=OE."),
        (
            "search generate Hund Katze Maus Pferd Vogel Fisch --message Grüße --language de",
            "In this puzzle, Ü=UE, ß=SS.",
        ),
        ("search generate Straße Februar --lowercase", "In this puzzle, ß=ss."),
        ("search generate ΗΛΙΟΣ --language el --lowercase", "In this puzzle, ς=σ."),
        ("search generate león --language es --instructions Go!", "Go! Accents are left out."),
        ("search generate ijs --language nl", "IJ counts as one letter."),
        ("search generate דָג", "Vowel marks are left out."),
    ] {
        let page = page(&home, &format!("{arguments} --page-language en"));
        assert!(page.contains(note), "{page}");
    }
    for arguments in ["Äpfel Bär --language de --accents keep", "año --language es", "café"] {
        let page = page(&home, &format!("search generate {arguments} --page-language en"));
        assert!(!page.contains("In this puzzle"), "{page}");
        assert!(!page.contains("left out"), "{page}");
    }
}

#[test]
fn a_list_in_lower_case_keeps_its_capitals_and_its_final_sigma() {
    let home = Home::new();
    assert!(page(&home, "search generate Straße Februar HUND --lowercase").contains("Februar hund Straße"));
    assert!(page(&home, "search generate ΗΛΙΟΣ φως --language el --lowercase").contains("ηλιος φως"));
}

#[test]
fn a_row_of_a_text_grid_keeps_its_order_where_text_is_reordered() {
    let (home, command) = (Home::new(), "search generate שלום --size 4 --seed 1");
    let page = home.ok(command);
    for row in home.json(command)[0]["grid"].as_array().unwrap() {
        let cells: Vec<&str> = row.as_array().unwrap().iter().map(|cell| cell.as_str().unwrap()).collect();
        let seen = |line: &str| {
            let order = unicode_bidi::ParagraphBidiInfo::new(line, None);
            order.reorder_line(0..line.len()).replace('\u{200E}', "")
        };
        assert!(
            page.lines().filter(|line| !line.is_empty()).any(|line| seen(line) == cells.join(" ")),
            "{page}"
        );
    }
}

/// The words in Latin letters, in lower case. IDs and the names of columns are all capitals, and are left out.
fn latin_words(text: &str) -> BTreeSet<String> {
    let words = text.split(|it: char| !it.is_alphabetic());
    words.filter(|word| word.contains(|it: char| it.is_ascii_lowercase())).map(str::to_lowercase).collect()
}

/// The words of a catalogue's phrases, without its comments and the names of its phrases and placeholders.
fn translated_words(catalogue: &str) -> BTreeSet<String> {
    let mut text = String::new();
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        let value = line.split_once(['=', ']']).map_or(line, |(_, value)| value);
        text.extend(value.split(' ').filter(|word| !word.starts_with('$')).flat_map(|word| [word, " "]));
    }
    latin_words(&text)
}

#[test]
fn no_english_is_left_on_any_kind_of_page() {
    // The puzzles are in Armenian, so every Latin word on a page is part of its fixed text.
    let home = Home::new();
    let words = ["կատու", "ձուկ", "արջուկ", "նապաստակ", "թռչուն", "աղվես", "գայլ", "առյուծ"];
    home.write(
        "Կենդանիներ.csv",
        format!("word,clue\n{}", words.map(|word| format!("{word},կենդանի\n")).concat()),
    );
    home.write("class.txt", "Անի\n");
    let list = "--words-file Կենդանիներ.csv";
    // Each is made once, and printed in every language.
    for (file, command) in [
        ("clues", format!("search generate {list} --secret-word մուկ --directions E,SE,N")),
        ("message", format!("search generate {list} --message 'Շատ լավ' --pad-message")),
        ("numbers", "search generate --numbers --pick 3".to_owned()),
        ("scramble", format!("scramble generate {list}")),
        ("riddle", format!("scramble generate {list} --pick 3 --message կատակ --riddle Ինչ")),
    ] {
        home.ok(&format!("{command} --seed 1 -o {file}.json"));
    }
    for tag in ["es", "fr", "de", "it", "pt", "nl", "pl", "tr", "el", "ru", "he", "ar"] {
        let mut printed = String::new();
        for command in [
            "search print clues.json --show clues --names class.txt",
            "search print message.json numbers.json",
            "scramble print scramble.json riddle.json --word-bank",
        ] {
            printed += &home.ok(&format!("{command} --key --page-language {tag}"));
        }
        for command in ["search print message.json --key", "search book Կենդանիներ.csv --author Անի --seed 1"]
        {
            for page in svg_pages(&home, &format!("{command} --page-language {tag}")) {
                printed += &format!("{} ", page.prose());
            }
        }
        let translated = translated_words(&home.ok(&format!("wording {tag}")));
        assert_eq!(Vec::from_iter(latin_words(&printed).difference(&translated)), [""; 0], "{tag}");
    }
}

#[test]
fn a_page_is_in_the_language_of_its_words_unless_another_is_named() {
    let home = Home::new();
    assert!(page(&home, "search generate --theme spanish-animals --key").contains(": soluciones"));
    assert!(page(&home, "search generate Hund --language de").starts_with("Wortsuchrätsel"));
    assert!(page(&home, "search generate Hund --language de --page-language fr").starts_with("Mots mêlés"));
    home.ok("search generate Hund --language de -o saved.json");
    assert!(home.ok("search print saved.json").starts_with("Wortsuchrätsel"));
}
