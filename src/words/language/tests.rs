use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use super::spelling::{is_point, plain_forms};
use super::*;
use crate::random::Random;
use crate::words::text::is_unprintable;

fn language(tag: &str) -> Language {
    if tag.is_empty() { Language::default() } else { tag.parse().unwrap() }
}

fn cells(language: Language, text: &str) -> String {
    language.cell_texts(text).join(" ")
}

#[test]
fn words_follow_the_conventions_of_their_language() {
    for (tag, text, expected) in [
        ("", "o'clock", "O C L O C K"),
        ("", "café", "C A F É"),
        ("", "cafe\u{301}", "C A F É"),
        ("", "किताब", "कि ता ब"),
        ("", "ねこ", "ね こ"),
        ("", "კატა", "კ ა ტ ა"),
        ("", "ဆရာ", "ဆ ရာ"),
        ("", "ကျောင်း", "ကျော င်း"),
        ("", "ပန်း ပန်", "ပ န်း ပ န်"),
        ("", "น้ำตา", "น้ำ ต า"),
        ("", "ＣＡＴ H₂O ｶﾞｽ", "C A T H 2 O ガ ス"),
        ("en", "café", "C A F E"),
        ("en", "yoga योग", "Y O G A यो ग"),
        ("fr", "Œuf cœur", "O E U F C O E U R"),
        ("es", "pingüino añejó", "P I N G U I N O A Ñ E J O"),
        ("de", "Fuß Ärger", "F U S S A E R G E R"),
        ("nl", "ĳs Bijé", "IJ S B IJ E"),
        ("nl", "bijou, Fiji, minijurk, bij", "B I J O U F I J I M I N I J U R K B IJ"),
        ("pl", "żółć", "Ż Ó Ł Ć"),
        ("tr", "ılık İzmir Işık millî", "I L I K İ Z M İ R I Ş I K M İ L L İ"),
        ("el", "ήλιος προϊόν", "Η Λ Ι Ο Σ Π Ρ Ο Ι Ο Ν"),
        ("ru", "ё\u{301}жик ча\u{301}й", "Ё Ж И К Ч А Й"),
    ] {
        assert_eq!(cells(language(tag), text), expected);
    }
}

#[test]
fn hebrew_and_arabic_lose_their_vowel_marks_and_nothing_else() {
    for (tag, text, expected) in [
        ("he", "שָׁלוֹם", "שלום"),
        ("ar", "أَسَد", "أسد"),
        ("ar", "مَدْرَسَة", "مدرسة"),
        ("ar", "كتـــاب", "كتاب"),
        ("ar", "س\u{FEFC}م", "سلام"),
    ] {
        let one_to_a_cell: Vec<String> = expected.chars().map(String::from).collect();
        assert_eq!(language(tag).cell_texts(text), one_to_a_cell);
        assert_eq!(Language::default().cell_texts(text), one_to_a_cell);
    }
    assert_eq!(language("he").with_accents(Some(Accents::Keep)).cell_texts("דָּג").len(), 2);
    assert_ne!(language("he").with_accents(Some(Accents::Keep)).spelled("דָּג"), "דג");
}

#[test]
fn accents_can_be_kept_or_dropped() {
    for (tag, accents, text, expected) in [
        ("de", Accents::Keep, "Äpfel süß", "Ä P F E L S Ü S S"),
        ("fr", Accents::Keep, "œuf été", "O E U F É T É"),
        ("es", Accents::Keep, "añejó", "A Ñ E J Ó"),
        ("es", Accents::Drop, "añejó", "A Ñ E J O"),
        ("tr", Accents::Keep, "kâğıt İz", "K Â Ğ I T İ Z"),
        ("", Accents::Drop, "añejó œuf ά чай ガス किताब", "A N E J O O E U F Α Ч А Й ガ ス कि ता ब"),
    ] {
        assert_eq!(cells(language(tag).with_accents(Some(accents)), text), expected);
    }
}

/// The letters of every script in Unicode, and the signs that go with them.
fn scripts() -> BTreeMap<&'static str, (Vec<char>, Vec<char>)> {
    let mut scripts: BTreeMap<_, (Vec<char>, Vec<char>)> = BTreeMap::new();
    for character in ('\0'..='\u{323AF}').filter(|&it| !is_unprintable(it)) {
        if matches!(character.script(), Script::Common | Script::Inherited | Script::Unknown) {
            continue;
        }
        let (letters, signs) = scripts.entry(character.script().full_name()).or_default();
        if is_combining_mark(character) {
            signs.push(character);
        } else if character.is_alphabetic() && !character.nfkd().any(|part| part == ' ' || part == '\u{640}')
        {
            // The rest are old codes for a sign shown over a space or a tatweel, which Unicode files under letters.
            letters.push(character);
        }
    }
    scripts.retain(|_, (letters, _)| !letters.is_empty());
    scripts
}

#[test]
fn in_every_script_the_cells_of_a_word_join_up_to_the_word() {
    // The changes that the manual lists: case, variant forms, vowel marks, and what is no letter or sign.
    let as_listed = |text: &str| -> String {
        let is_kept = |&it: &char| (it.is_alphanumeric() || is_combining_mark(it)) && !is_point(it);
        let caseless = plain_forms(text).to_lowercase().to_uppercase();
        caseless.nfd().filter(is_kept).filter(|it| !matches!(it, '\u{640}' | '\u{2BC}')).nfd().collect()
    };
    let scripts = scripts();
    assert!(scripts.len() >= 160, "{}", scripts.len());
    for (name, (letters, signs)) in scripts {
        let mut random = Random::new("scripts", name, 0);
        // Every sign gets a turn, and then a hundred more words are drawn.
        let turns = signs.iter().map(Some).chain([None; 100]);
        for sign in turns {
            let mut word = String::new();
            for _ in 0..4 {
                word.extend(random.pick(&letters));
                word.extend(sign.or(random.pick(&signs)));
            }
            let cells = Language::default().cell_texts(&word);
            assert_eq!(as_listed(&cells.concat()), as_listed(&word), "{name}: {}", word.escape_unicode());
            assert!(!cells.iter().any(|cell| cell.starts_with(is_combining_mark)), "{name}: {word}");
        }
    }
}

#[test]
fn every_alphabet_survives_lower_case() {
    for language in Language::all() {
        for (letter, _) in language.frequencies() {
            assert_eq!(language.cell(&language.lowercase_letter(letter).to_string()), Some(letter));
        }
    }
}

#[test]
fn a_list_in_lower_case_keeps_the_capitals_that_are_part_of_a_word() {
    for (tag, typed, listed) in [
        ("de", "Februar", "Februar"),
        ("de", "STRAßE", "straße"),
        ("el", "ΗΛΙΟΣ", "ηλιος"),
        ("tr", "IŞIK", "ışık"),
    ] {
        assert_eq!(language(tag).lowercase_if_all_capitals(typed), listed);
    }
}

#[test]
fn a_list_in_capitals_follows_its_language() {
    for (tag, typed, listed) in
        [("tr", "kedi ılık", "KEDİ ILIK"), ("el", "ήλιος", "ΗΛΙΟΣ"), ("fr", "été", "ÉTÉ")]
    {
        assert_eq!(language(tag).in_capitals(typed), listed);
    }
}

#[test]
fn lists_sort_as_their_dictionaries_do() {
    for (language, sorted) in [
        (language("es"), ["nube", "ñame", "oso"]),
        (language(""), ["eau", "école", "effet"]),
        (language("fr").with_accents(Some(Accents::Keep)), ["eau", "école", "effet"]),
        (language("pl"), ["lwy", "łan", "mak"]),
    ] {
        assert!(sorted.is_sorted_by_key(|word| language.sort_key(&language.letters(word))), "{sorted:?}");
    }
}

#[test]
fn each_difference_between_a_word_and_its_cells_is_found() {
    let replaced =
        |letter: &str, cells: &str| Respelling::Replaced { letter: letter.into(), cells: cells.into() };
    for (tag, text, expected) in [
        ("de", "Füße", vec![replaced("Ü", "UE"), replaced("ß", "SS")]),
        ("es", "año", vec![]),
        ("es", "león", vec![Respelling::AccentDropped]),
        ("", "león", vec![]),
        ("nl", "ijs", vec![Respelling::Digraph("IJ".into())]),
        ("he", "דָג", vec![Respelling::PointDropped]),
        ("el", "φως", vec![]),
        ("tr", "iğne", vec![]),
    ] {
        assert_eq!(language(tag).respellings(text, &language(tag).letters(text)), expected, "{text}");
    }
    let lower_case = ['φ', 'ω', 'σ'].map(Letter::from);
    assert_eq!(language("el").respellings("φως", &lower_case), [replaced("ς", "σ")]);
}

#[test]
fn a_player_may_leave_out_what_people_usually_do() {
    let accepts = |typed, word| language("ru").accepts(typed, &language("ru").letters(word));
    assert!(accepts("елка", "ёлка") && accepts("ёлка", "ёлка"));
    assert!(!accepts("ёль", "ель") && !accepts("чаи", "чай") && !accepts("елк", "ёлка"));
}
