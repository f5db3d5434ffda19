use std::collections::HashSet;

use serde_json::{Value, json};

use super::riddle::RiddleError;
use super::*;
use crate::scramble::same_letters;
use crate::words::real_words;
use crate::words::text::gives_away;
use crate::words::{BlockList, Letter, Repeats, WordSpec, built_in};

fn theme(name: &str) -> SheetSpec {
    SheetSpec::new(WordSpec::new(built_in::theme(name).unwrap()), "1")
}

fn given(words: &[&str]) -> SheetSpec {
    SheetSpec::new(WordSpec::of_words(words.iter().copied()), "1")
}

fn message(text: &str) -> Ending {
    Ending::Message { text: text.into(), riddle: Some("Guess what?".into()) }
}

fn sheets(spec: SheetSpec, count: u64) -> Result<Vec<Sheet>, SheetError> {
    let maker = SheetMaker::new(spec, count)?;
    (1..=count).map(|number| maker.sheet(number)).collect()
}

fn circled_letters(sheet: &Sheet) -> Vec<Letter> {
    let rows = sheet.scrambles.iter().zip(&sheet.riddle.as_ref().unwrap().circled);
    rows.flat_map(|(scramble, indexes)| indexes.iter().map(|&index| scramble.word.letters[index])).collect()
}

#[test]
fn every_theme_gives_riddle_scrambles_whose_circles_spell_the_answer_and_whose_words_have_one_solution() {
    let difficulties = [SheetDifficulty::Easy, SheetDifficulty::Medium, SheetDifficulty::Hard];
    for (name, difficulty) in built_in::theme_names().into_iter().zip(difficulties.into_iter().cycle()) {
        let spec = SheetSpec { ending: Ending::Finale, difficulty, seed: name.into(), ..theme(name) };
        for sheet in sheets(spec, 3).unwrap() {
            let riddle = sheet.riddle.as_ref().unwrap();
            assert!(same_letters(&circled_letters(&sheet), &riddle.answer.letters), "{name}");
            assert_ne!(circled_letters(&sheet), riddle.answer.letters, "{name}");
            assert!(riddle.circled.iter().all(|indexes| !indexes.is_empty()), "{name}");
            for Scramble { word, .. } in sheet.scrambles.iter().filter(|_| sheet.language.may_be_english()) {
                let is_itself = |real: &&str| real.eq_ignore_ascii_case(&word.answer);
                assert!(real_words::anagrams(&word.answer).iter().all(is_itself), "{}", word.text);
            }
        }
    }
}

#[test]
fn the_built_in_riddles_are_plenty_and_clean_and_a_batch_does_not_repeat_them() {
    let blocked = BlockList::new(Language::ENGLISH);
    assert!(built_in::riddles().count() >= 400);
    for built_in::BuiltInRiddle { question, answer, .. } in built_in::riddles() {
        assert!(!blocked.forbids(answer) && !blocked.forbids(question), "{question}");
        assert!(!gives_away(question, answer), "{question}");
    }
    let batch = sheets(SheetSpec { ending: Ending::Finale, ..theme("animals") }, 20).unwrap();
    let answers: HashSet<&str> =
        batch.iter().map(|sheet| sheet.riddle.as_ref().unwrap().answer.text.as_str()).collect();
    assert_eq!(answers.len(), 20);
}

#[test]
fn riddle_scrambles_keep_to_the_number_picked_and_can_avoid_repeats() {
    let mut spec = SheetSpec { ending: message("Real stars"), ..theme("animals") };
    spec.words.pick = Some(5);
    spec.words.repeats = Repeats::Never;
    let batch = sheets(spec.clone(), 4).unwrap();
    let words: HashSet<&str> =
        batch.iter().flat_map(|sheet| &sheet.scrambles).map(|it| it.word.text.as_str()).collect();
    assert_eq!(words.len(), 20);
    assert!(matches!(sheets(spec, 50), Err(SheetError::Riddle(RiddleError::RunsOut(_)))));
}

#[test]
fn a_fixed_list_is_refused_if_it_lacks_a_letter_or_a_word_has_two_solutions() {
    let fault = |words: &[&str], text| match sheets(SheetSpec { ending: message(text), ..given(words) }, 1) {
        Err(SheetError::Riddle(fault)) => Some(fault),
        _ => None,
    };
    assert_eq!(fault(&["rabbit", "monkey"], "boat"), None);
    assert_eq!(
        fault(&["rabbit", "monkey"], "zoo"),
        Some(RiddleError::MissingLetters(vec!["Z".into(), "O".into()]))
    );
    assert_eq!(
        fault(&["rabbit", "lemon"], "boat"),
        Some(RiddleError::TwoSolutions("lemon".into(), "MELON".into()))
    );
}

#[test]
fn easy_sheets_have_short_words_that_start_rightly_and_hard_ones_long_words_well_mixed() {
    let scrambles = |difficulty| {
        let batch = sheets(SheetSpec { difficulty, ..theme("animals") }, 5).unwrap();
        batch.into_iter().flat_map(|sheet| sheet.scrambles).collect::<Vec<_>>()
    };
    let easy = scrambles(SheetDifficulty::Easy);
    assert!(easy.iter().all(|it| it.word.length() <= 5 && it.letters != it.word.letters));
    assert!(easy.iter().filter(|it| it.word.length() > 3).all(|it| it.letters[0] == it.word.letters[0]));
    let hard = scrambles(SheetDifficulty::Hard);
    assert!(hard.iter().all(|it| it.word.length() >= 7 && it.letters[0] != it.word.letters[0]));
}

#[test]
fn each_word_of_a_phrase_is_scrambled_apart_and_only_the_phrase_is_right() {
    for sheet in sheets(given(&["it's", "sit", "el perro"]), 20).unwrap() {
        let of = |text: &str| sheet.scrambles.iter().find(|it| it.word.text == text).unwrap();
        assert_eq!(of("it's").also, [""; 0]);
        let phrase = of("el perro");
        assert_eq!(spell(&phrase.letters[..2]), "LE");
        assert_ne!(spell(&phrase.letters[2..]), "PERRO");
    }
}

#[test]
fn a_sheet_reads_back_as_it_was_written_even_in_lower_case() {
    let mut dutch = given(&["ijsbeer", "konijn", "olifant"]);
    dutch.words.list.language = "nl".parse().unwrap();
    for spec in [SheetSpec { ending: message("Fijn"), ..dutch }, given(&["किताब", "el perro", "lemon"])]
    {
        let sheet = sheets(spec, 1).unwrap().remove(0);
        let read_back = |sheet: &Sheet| Sheet::from_json(&serde_json::to_string(sheet).unwrap()).unwrap();
        assert_eq!(read_back(&sheet), sheet);
        assert_eq!(read_back(&sheet.lowercased()).id, sheet.id);
    }
}

#[test]
fn a_damaged_sheet_is_refused() {
    let sheet =
        sheets(SheetSpec { ending: message("boat"), ..given(&["rabbit", "monkey"]) }, 1).unwrap().remove(0);
    let changes = [
        ("/words/0/text", json!("badger")),
        ("/words/0/scrambled", json!("ABCDEF")),
        ("/words/0/letters", json!(["RABBIT"])),
        ("/words/0/circled", json!([0])),
        ("/words/0/circled", json!([99])),
        ("/words", json!([])),
        ("/message/text", json!("ship")),
        ("/message", Value::Null),
        ("/kind", json!("search")),
        ("/format", json!(99)),
    ];
    for (pointer, value) in changes {
        let mut file = json!(sheet);
        *file.pointer_mut(pointer).unwrap() = value;
        assert!(Sheet::from_json(&file.to_string()).is_err(), "{pointer}");
    }
}
