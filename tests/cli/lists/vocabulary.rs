//! Vocabulary lists and quizzes, which say more about each word than a puzzle has use for.

use super::{assert_refused, import, imported, offers, words, words_in};
use crate::support::Home;

#[test]
fn a_mark_of_gender_stays_out_of_the_grid() {
    let home = Home::new();
    import(&home, "a.csv", "porta f.;gate\nliberi, m. pl.;children\nvitamin C;It is in fruit\n").succeeded();
    for source in ["--words-file a.csv", "--theme list --pick 3", "'porta f.' 'liberi m.' 'vitamin C'"] {
        let puzzle = home.ok(&format!("search generate {source} --format json"));
        for answer in ["PORTA", "LIBERI", "VITAMINC"] {
            assert!(puzzle.contains(&format!("\"answer\":\"{answer}\"")), "{source}: {puzzle}");
        }
    }
}

#[test]
fn a_column_of_genders_is_not_the_clue() {
    assert_eq!(
        imported("a.csv", "porta,f.,gate\nhortus,m.,garden\n"),
        "word,clue\nporta,gate\nhortus,garden\n"
    );
}

#[test]
fn two_words_in_one_cell_get_a_notice() {
    let text =
        "word;clue\nlaufen;run\nreden, sprechen;talk\n\"holen; bringen\";fetch\nto go, to walk;gehen\n";
    let said =
        "\"reden, sprechen\" (line 3), \"holen; bringen\" (line 4) and \"to go, to walk\" (line 5) would be";
    import(&Home::new(), "a.csv", text).failed(0, &[said]);
}

#[test]
fn a_pronunciation_is_neither_a_word_nor_a_clue() {
    let rows = [
        ("ladder", "ˈlædə", "You climb it"),
        ("pen", "pen", "It holds ink"),
        ("harbour", "ˈhɑːbə", "A place for ships"),
    ];
    let expected = "word,clue\nladder,You climb it\npen,It holds ink\nharbour,A place for ships\n";
    for (name, pattern) in [
        ("a.csv", "W,/S/,M\n"),
        ("a.txt", "W,/S/,M\n"),
        ("a.csv", "W;/S/;M\n"),
        ("a.csv", "W,M,/S/\n"),
        ("a.csv", "/S/,W,M\n"),
        ("a.txt", "W\t[S]\tM\t\n"),
        ("a.txt", "W\tS\tM\n"),
        ("a.txt", "W\t/S/ M\n"),
        ("a.txt", "W /S/\tM\n"),
        ("a.txt", "W /S/ M\n"),
        ("a.txt", "W /S/ - M\n"),
        ("a.txt", "W - /S/ - M\n"),
        ("a.txt", "W\n/S/\nM\n"),
        ("a.txt", "W\n[S]\nM\n"),
        ("a.txt", "W\n\n/S/\n\nM\n\n"),
        ("a.jsonl", "{\"word\": \"W /S/\", \"clue\": \"M\"}\n"),
    ] {
        let line =
            |(word, sound, meaning)| pattern.replace('S', sound).replace('W', word).replace('M', meaning);
        assert_eq!(imported(name, rows.map(line).concat()), expected, "{pattern}");
    }
    let text = "kettle\n/ˈketl/\nvesipannu\nspoon\n/spuːn/\nknife\n/naɪf/\nveitsi\n";
    assert_eq!(imported("a.txt", text), "word,clue\nkettle,vesipannu\nspoon,\nknife,veitsi\n");
    assert_eq!(imported("a.csv --clue-column 2", "ladder,/ˈlædə/\n"), "word,clue\nladder,/ˈlædə/\n");
}

#[test]
fn a_bar_in_a_verb_does_not_part_it_from_its_meaning() {
    for sign in ["~", "=", "-", "->"] {
        let text = format!(
            "malen {sign} paint\nsingen {sign} sing\nlesen {sign} read\nauf|stehen {sign} rise\nein|kaufen {sign} shop\n"
        );
        assert_eq!(words("a.txt", text), "malen|singen|lesen|auf|stehen|ein|kaufen", "{sign}");
    }
    let message = import(&Home::new(), "a.txt", "auf|stehen ~ rise\nein|kaufen ~ shop\n").stderr;
    assert!(
        offers(&message).iter().any(|(_, words)| words.starts_with("auf|stehen, ein|kaufen")),
        "{message}"
    );
}

#[test]
fn a_number_above_the_words_is_left_out_only_if_it_counts_them() {
    let list = Vec::from_iter((0..200).map(|number| format!("plum{number}")));
    assert_eq!(words("a.txt", format!("200\n{}", list.join("\n"))), list.join("|"));
    let text = "1984\nDune\nEmma\n";
    assert_eq!(words("a.txt", text), "1984|Dune|Emma");
    assert_eq!(offers(&import(&Home::new(), "a.txt", text).stderr), [("--header-line 1", "Dune, Emma")]);
}

#[test]
fn the_key_of_a_quiz_names_its_word() {
    for text in [
        "Question #,Question Text,Answer 1,Answer 2,Time Limit (sec),Correct Answer(s)\n1,Who barks?,cat,dog,20,2\n2,Who moos?,cow,hen,20,1\n",
        "Pets quiz,,,\nQuestion - max 120 characters,Answer 1 - max 75,Answer 2 - max 75,Correct answer(s) - choose one\nWho barks?,cat,dog,2\nWho moos?,cow,hen,1\n",
        "Question Type,Question,Option A,Option B,Answer\nChoice,Who barks?,cat,dog,B\nChoice,Who moos?,cow,hen,a\n",
        "Question,Answer 1,Answer 2,Correct\nWho barks?,cat,dog,2.0\nWho moos?,cow,hen,1.0\n",
        "Question,A,B,Key\nWho barks?,cat,dog,dog\nWho moos?,cow,hen,cow\n",
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\nWho barks?,dog,cat,pig\nWho moos?,cow,hen,ant\n",
        "Frage;Antwort 1;Antwort 2;Lösung\nWho barks?;cat;dog;2\nWho moos?;cow;hen;1\n",
    ] {
        assert_eq!(imported("a.csv", text), "word,clue\ndog,Who barks?\ncow,Who moos?\n", "{text}");
    }
    let header = "Question,Answer 1,Answer 2,Answer 3,Correct\n";
    assert_eq!(words("a.csv", format!("{header}Who flies?,owl,pig,bat,\"1,3\"\n")), "owl|bat");
    assert_refused(
        "a.csv",
        format!("{header}Who flies?,owl,pig,ant,0\nWho barks?,cat,dog,hen,1\n"),
        &["columns"],
    );
}

#[test]
fn a_dictionary_gives_no_word_that_it_never_suggests() {
    let home = Home::new();
    home.write("a.aff", "SET UTF-8\nNOSUGGEST !\n");
    import(&home, "a.dic --quiet", "3\napple/S\nrudeword/S!\ncloud\n").failed(0, &["left out 1 stem"]);
    assert_eq!(words_in(&home.ok("dict export list")), "apple|cloud");
}

#[test]
fn each_titled_list_is_a_theme_whatever_settings_it_has() {
    let text = r#"{"puzzles": [{"title": "Trees", "words": ["oak", "ash"], "size": 8},
        {"title": "Go Fish!", "words": ["cod", "eel"]}]}"#;
    let home = Home::new();
    home.write("a.json", text);
    home.ok("dict import a.json --all");
    assert_eq!(words_in(&home.ok("dict export trees")), "oak|ash");
    assert_eq!(words_in(&home.ok("dict export go-fish")), "cod|eel");
    assert_eq!(words("a.json --section Trees", text), "oak|ash");
    let book = home.json("search book --words-file a.json --all");
    assert_eq!((&book[0]["width"], &book[1]["title"]), (&8.into(), &"Go Fish!".into()));
}

#[test]
fn text_that_is_not_utf8_is_refused_with_the_encoding_of_each_language() {
    let text = b"\xbfaba;frog\n\x9cnieg;snow\n";
    assert_refused("a.txt", text, &["windows-1250  Polish", "windows-1251  Russian"]);
    assert_eq!(words("a.csv --encoding windows-1250", text), "żaba|śnieg");
}
