//! Each kind of file gives the words that a person would pick from it.

use super::{POND, POND_WORDS, archive, assert_refused, fixture, import, imported};
use crate::support::Home;

#[test]
fn typed_lists() {
    for text in [
        "otter\nice cream\ncafé\nheron\n",
        "  otter \n\n# Treats, hot and cold\nice cream\ncafe\u{301}\nheron",
        "otter, ice cream, café, heron",
        "otter; ice cream; café; heron;",
        "otter、ice cream、café、heron",
        "otter, ice cream, café,\nheron\n",
        "\"otter\", \"ice cream\", \"café\", \"heron\"",
        "1. otter\n2. ice cream\n3) café\n- heron\n",
        "Week 3 spelling\n\notter\nice cream\ncafé\nheron\n",
        "Pond:\notter, ice cream, café, heron\n",
        "Pond\n\nWords\notter\nice cream\ncafé\nheron\n",
        "Words\notter, ice cream, café, heron\n",
        "```text\notter\nice cream\ncafé\nheron\n```\n",
    ] {
        assert_eq!(imported("pond.txt", text), POND_WORDS, "{text}");
    }
}

#[test]
fn typed_clues() {
    for separator in [" - ", ": ", " = ", "\t"] {
        let text =
            "otter|It swims, and plays\nice cream|A cold treat\ncafé|Where coffee is sold\nheron|A tall bird";
        assert_eq!(imported("pond.txt", text.replace('|', separator)), POND, "{separator}");
    }
}

#[test]
fn workbooks() {
    assert_eq!(imported("pond.xlsx", fixture("pond.xlsx")), POND);
    assert_eq!(imported("pond.ods", fixture("pond.ods")), POND);
    assert_eq!(imported("both.xlsx --sheet pond", fixture("two-sheets.xlsx")), POND);
    let farm = imported("both.xlsx --sheet Farm --input-format list", fixture("two-sheets.xlsx"));
    assert_eq!(farm, "word,clue\ncow,\nTRUE,\n1066,\nhen,\n");
    assert_refused("both.xlsx", fixture("two-sheets.xlsx"), &["--sheet Pond", "--sheet Farm"]);
    assert_refused("cut.xlsx", &fixture("pond.xlsx")[..900], &["damaged", "--input-format"]);
}

#[test]
fn json_words() {
    let words = r#"["otter", "ice cream", "caf\u00e9", null, "heron"]"#;
    for text in [
        words.to_owned(),
        format!(r#"{{"description": "A pond", "sights": {words}}}"#),
        format!(r#"{{"tags": ["wet"], "Words": {words}}}"#),
        format!(r#"{{"name": "Pond", "data": {{"words": {words}}}}}"#),
        format!(r#"[{{"theme": "Pond", "words": {words}}}]"#),
        r#"[{"name": "otter", "kin": ["mink", "stoat"]}, "ice cream", {"Name": "café"}, "heron"]"#.into(),
    ] {
        let home = Home::new();
        import(&home, "pond.json", &text).succeeded();
        assert_eq!(home.ok("dict export list"), POND_WORDS, "{text}");
    }
    assert_eq!(imported("pond.txt", words), POND_WORDS);
}

#[test]
fn json_clues() {
    for text in [
        r#"[{"word": "cat", "clues": ["Purrs", "Mews"]}, {"word": "dog", "clues": "Barks"}]"#,
        r#"{"term":"cat","hint":"Purrs"} {"hint":"Mews","term":"cat"} {"term":"dog","hint":"Barks"}"#,
        r#"[["word", "clue"], ["cat", "Purrs"], ["cat", "Mews"], ["dog", "Barks"]]"#,
        r#"{"1": {"word": "cat", "clues": ["Purrs", "Mews"]}, "2": {"word": "dog", "clues": ["Barks"]}}"#,
        r#"{"cat": "Purrs", "dog": "Barks", "cat": "Mews"}"#,
        r#"{"cat": {"clues": ["Purrs", "Mews"]}, "dog": {"clue": "Barks"}}"#,
    ] {
        assert_eq!(imported("pets.json", text), "word,clue\ncat,Purrs\ncat,Mews\ndog,Barks\n", "{text}");
    }
    assert_eq!(imported("one.json", r#"{"word": "cat", "clue": "Purrs"}"#), "word,clue\ncat,Purrs\n");
}

#[test]
fn unclear_json_names_the_way_out() {
    let lists = r#"{"cat": ["Purrs", "Mews"], "dog": ["Barks"]}"#;
    assert_refused("a.json", lists, &["--section dog", "--word-column 1"]);
    assert_eq!(imported("a.json --word-column dog", lists), "word,clue\nBarks,\n");
    assert_eq!(imported("a.json --word-column 1", lists), "word,clue\ncat,Purrs\ncat,Mews\ndog,Barks\n");
    let mixed = r#"{"cat": ["Purrs", "Mews"], "dog": "Barks"}"#;
    assert!(import(&Home::new(), "a.json", mixed).stderr.contains("only \"cat\" is read"));
    assert_eq!(imported("a.json --word-column 1", mixed), imported("a.json --word-column 1", lists));
    assert_refused(
        "a.json",
        r#"[{"es": "gato", "en": "cat"}]"#,
        &["--word-column es  # gato", "--word-column en  # cat"],
    );
    assert_refused("a.json", r#"[{"word": {"en": "cat"}}]"#, &["{\"en\":\"cat\"}", "--word-column"]);
    assert_refused("a.json", "[\"cat\",\n]", &["not valid JSON", "line 2"]);
    assert_refused("a.json", "{\"a\":".repeat(50_000) + "1" + &"}".repeat(50_000), &["flatten"]);
}

#[test]
fn anki() {
    let text = "#separator:Semicolon\n#html:true\n#guid column:1\n#tags column:4\n# Two decks\n\
        \"a#;b\";<b>otter</b>;It swims, and plays[sound:otter.mp3];mammal\n\
        c;\"ice&nbsp;cream\";\"<img src=\"\"cone.png\"\">A cold treat\";\n\
        d;café;Where coffee<br>is sold;\n\
        e;heron;<div>A tall bird</div>;bird\n";
    assert_eq!(imported("notes.txt", text), POND);
    assert_refused("notes.txt", text.replace("Semicolon", "Tab"), &["line 6", "--delimiter"]);
}

#[test]
fn anki_headers_name_the_columns_and_need_not_name_the_separator() {
    for text in [
        "#separator:Semicolon\n#columns:Notes;Back;Front\nseen in May;It purrs;cat\nseen in June;It barks;dog\n",
        "#deck:Pets\n#notetype:Basic\n#tags:animals\ncat\tIt purrs\ndog\tIt barks\n",
        "#html:true\ncat;It purrs\ndog;It barks\n",
    ] {
        assert_eq!(imported("notes.txt", text), "word,clue\ncat,It purrs\ndog,It barks\n", "{text}");
    }
}

#[test]
fn anki_gaps_become_words_and_readings_are_left_out() {
    let cloze = "#html:true\nThe {{c1::heart::organ}} pumps {{c2::<b>blood</b>}}.\tSee page 4\n";
    assert_eq!(
        imported("notes.txt", cloze),
        "word,clue\nheart,The ____ pumps blood. (organ)\nblood,The heart pumps ____.\n"
    );
    let readings = "#html:true\n食[た]べ 物[もの]\tfood\n<ruby>先生<rp>(</rp><rt>せんせい</rt><rp>)</rp></ruby>\tteacher\n";
    assert_eq!(imported("notes.txt", readings), "word,clue\n食べ物,food\n先生,teacher\n");
}

#[test]
fn quizlet_with_any_separators() {
    let expected = "word,clue\npony,\"a small horse; ridden, often\"\nlamb,a young sheep\nkid,a young goat\n";
    for (field, row) in [("\t", ";"), ("---", "\n"), ("::", "##"), (":", "\n\n"), (" > ", "|")] {
        let cards = ["pony@a small horse; ridden, often", "lamb@a young sheep", "kid@a young goat"];
        let text = cards.join(row).replace('@', field);
        assert_eq!(imported("a.txt", &text), expected, "{text}");
    }
    let two_lines = "pony\ta small horse\nridden by children\nlamb\ta young sheep\n";
    assert_eq!(
        imported("a.txt", two_lines),
        "word,clue\npony,\"a small horse\nridden by children\"\nlamb,a young sheep\n"
    );
}

#[test]
fn hunspell_follows_its_affix_file() {
    let home = Home::new();
    home.write("pl.aff", "SET ISO8859-2\nFORBIDDENWORD d\nONLYINCOMPOUND c\nNEEDAFFIX n\n");
    let run = import(&home, "pl.dic", b"4 # by a club\n\xbf\xf3\xb3w/A\nzolw/Ad\nste/c\nkot/n\n");
    assert!(run.stderr.contains("left out 2 stems"), "{}", run.stderr);
    assert_eq!(home.ok("dict export list"), "word,clue\nżółw,\nkot,\n");
}

#[test]
fn a_file_of_another_kind_is_named_for_what_it_is() {
    assert_refused("a.pdf", "%PDF-1.4\n1 0 obj\n", &["a.pdf is a PDF", "copy its words"]);
    assert_refused("a.ipuz", r#"{"version": "http://ipuz.org/v2", "kind": []}"#, &["is an ipuz puzzle"]);
    assert_refused("a.txt", "{\\rtf1 cat}", &["is an RTF document"]);
    assert_refused("a.htm", "<!DOCTYPE html>\n<p>cat</p>", &["is a web page"]);
    assert_refused(
        "a.apkg",
        archive(&[("collection.anki2", "")]),
        &["is an Anki package", "Notes in Plain Text"],
    );
}

#[test]
fn quizlet() {
    let expected = "word,clue\ncat,\"\"\"Mew\"\" it says, softly\"\ndog,Barks\n";
    assert_eq!(imported("a.txt", "cat\t\"Mew\" it says, softly\ndog\tBarks\n"), expected);
    let one_line = "cat,\"Mew\" it says, softly;dog,Barks";
    assert_eq!(imported("a.txt", one_line), expected);
    assert_eq!(imported("a.txt --input-format quizlet", one_line), expected);
}

#[test]
fn hunspell() {
    assert_eq!(
        imported("en.dic", "\n4\n\tLicence\notter/SM\nice cream\tpo:noun\ncafé po:noun\nheron/S\n"),
        POND_WORDS
    );
}

#[test]
fn crossword_scores_are_not_clues() {
    assert_eq!(imported("a.dict", "otter;50\nice cream;60\ncafé;25\nheron;50\n"), POND_WORDS);
    assert_eq!(imported("a.txt", "CAT;50\nDOG;60;Barks; wags\n"), "word,clue\nCAT,\nDOG,Barks; wags\n");
    assert_eq!(imported("a.txt --clue-column 2", "one;1\ntwo;2\n"), "word,clue\none,1\ntwo,2\n");
}

#[test]
fn wordnet_leaves_out_offensive_senses() {
    let synsets = [
        "10 n 01 disparagement 0 000 | belittling talk",
        "05 n 01 Sea_Otter 0 000 | a swimming mammal; \"it floats\"",
        "18 n 01 sea_otter 0 001 ;u 00000000 n 0000 | a lazy person",
    ];
    let mut data = String::from("  1 WordNet 9.0 Copyright 2020 by Its Makers.  \n");
    let (first, mut offsets) = (format!("{:08}", data.len()), Vec::new());
    for synset in synsets {
        offsets.push(format!("{:08}", data.len()));
        data += &format!("{:08} {}\n", data.len(), synset.replace("00000000", &first));
    }
    let home = Home::new();
    home.write("net/data.noun", data);
    home.write(
        "net/index.noun",
        format!("  1 Licence\nsea_otter n 3 0 3 0 {} {} 99999999\n", offsets[1], offsets[2]),
    );
    home.ok("dict import net");
    assert_eq!(
        home.ok("dict export net"),
        "word,clue,clue credit\nSea Otter,a swimming mammal,WordNet 9.0 Copyright 2020 by Its Makers.\n"
    );
    home.run("dict import .").failed(1, &["not WordNet's"]);
}

#[test]
fn other_encodings_are_named_and_never_guessed() {
    let latin = b"otter\nice cream\ncaf\xe9\nheron\n";
    assert_refused("a.txt", latin, &["--encoding"]);
    assert_eq!(imported("a.txt --encoding windows-1252", latin), POND_WORDS);
    assert_refused("a.txt", b"c\0a\0t\0", &["--encoding"]);
}

#[test]
fn a_words_file_goes_through_the_same_readers() {
    let home = Home::new();
    home.write("pond.ods", fixture("pond.ods"));
    let puzzles = home.json("search generate --words-file pond.ods --seed 1");
    let words = puzzles[0]["words"].as_array().unwrap();
    assert_eq!(words.len(), 4);
    assert!(words.iter().any(|word| word["text"] == "heron" && word["clue"] == "A tall bird"));
}

#[test]
fn one_entry_past_the_limit_is_refused() {
    assert_refused("a.txt --input-format lines", "ab\n".repeat(2_000_001), &["limit of 2000000 entries"]);
}
