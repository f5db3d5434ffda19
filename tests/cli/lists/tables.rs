//! A table gives the same theme however it was saved, or a message that names the flag to settle it.

use super::{POND, POND_WORDS, assert_refused, import, imported, offers};
use crate::support::Home;

const ROWS: [[&str; 2]; 4] = [
    ["otter", "\"It swims, and plays\""],
    ["ice cream", "A cold treat"],
    ["café", "Where coffee is sold"],
    ["heron", "A tall bird"],
];

/// The pond's rows below some top lines, with `W` and `C` in the pattern standing for word and clue.
fn saved(top: &str, pattern: &str) -> String {
    let row = |[word, clue]: [&str; 2]| pattern.replace('W', word).replace('C', clue);
    top.to_owned() + &ROWS.map(row).concat()
}

#[test]
fn saved_differently() {
    for (top, pattern) in [
        ("word;clue\n", "W;C\n"),
        ("word\tclue\n", "W\tC\n"),
        ("sep=;\nword;clue\n", "W;C\n"),
        ("word,clue\r", "W,C\r"),
        ("\n,\nword,clue\n\n", "W,C\n,\n\n"),
        ("Pond life\n\nword,clue\n", "W,C\n"),
        ("Week 3;Mrs Heron, room 4\nword;clue\n", "W;C\n"),
        ("Name:,Date:\nTerm,Definition\n", "W,C\n"),
        ("clue,word\n", "C,W\n"),
        (" WORDS , Clues \n", " W , C \n"),
        ("\"Word\",\"Clue 1\"\n", "\"W\",C\n"),
        ("No.,Word,Level,Meaning,\n", "7,W,easy,C,\n"),
        ("Wort;Übersetzung\n", "W;C\n"),
        ("English,Spanish\n", "W,C\n"),
        ("", "W,C\n"),
        ("", "W, C\n"),
        ("", ",W,C,,\n"),
        ("", "C,W\n"),
        ("Pond life,\nWeek 3,\n", "W,C\n"),
    ] {
        for name in ["pond.csv", "pond.txt"] {
            assert_eq!(imported(name, saved(top, pattern)), POND, "{name}: {top:?} {pattern:?}");
        }
    }
}

#[test]
fn a_byte_order_mark_and_crlf_join_no_word() {
    let text = saved("\u{FEFF}word,clue\r\n", "W,C\r\n");
    assert_eq!(imported("pond.csv", &text), POND);
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(imported("pond.csv", Vec::from_iter(text.encode_utf16().flat_map(bytes_of))), POND);
    }
}

#[test]
fn columns_are_named_by_heading_number_or_letter() {
    let text = saved("Pond life\nRank,Note,Sight\n", "first,C,W\n");
    for flags in ["--word-column sight --clue-column NOTE", "--word-column 3 --clue-column b --header-line 2"]
    {
        assert_eq!(imported(&format!("a.csv {flags}"), &text), POND);
    }
    assert_refused("a.csv --word-column 4", &text, &["no column \"4\"", "1 to 3"]);
    assert_refused("a.csv --header-line 40", &text, &["--header-line"]);
}

#[test]
fn an_ambiguous_file_names_the_flags_that_settle_it() {
    let text = "cat, dog\nhen, cow\n";
    assert_refused("a.txt", text, &["--input-format list", "--clue-column 2"]);
    assert_eq!(imported("a.txt --input-format list", text), "word,clue\ncat,\ndog,\nhen,\ncow,\n");
    assert_eq!(imported("a.txt --clue-column 2", text), "word,clue\ncat,dog\nhen,cow\n");
}

#[test]
fn a_flag_settles_how_a_doubtful_file_is_read() {
    let words = "word,clue\ncat,\ndog,\nhen,\ncow,\n";
    for (text, flag, expected) in [
        ("cat dog hen cow", "--delimiter space", words),
        ("cat dog hen cow", "--input-format lines", "word,clue\ncat dog hen cow,\n"),
        ("cat, dog, big red hen\ncow\n", "--input-format list", &words.replace("hen", "big red hen")),
        (
            "hen,It lays eggs\nanswer,question\n",
            "--header-line 0",
            "word,clue\nhen,It lays eggs\nanswer,question\n",
        ),
        (
            "cat, dog, back\nhen, cow, ox\n",
            "--header-line 0",
            "word,clue\ncat,\ndog,\nback,\nhen,\ncow,\nox,\n",
        ),
        ("cat: soft, shy, sly", "--delimiter \": \"", "word,clue\ncat,\"soft, shy, sly\"\n"),
        ("Week 3,Room 4\nterm,hint\nhen,Lays\n", "--header-line 2", "word,clue\nhen,Lays\n"),
    ] {
        assert_eq!(imported(&format!("a.txt {flag}"), text), expected);
        // With no flag, that reading is taken or offered.
        let home = Home::new();
        let run = import(&home, "a.txt", text);
        let is_offered = offers(&run.stderr)
            .iter()
            .any(|(options, _)| imported(&format!("a.txt {options}"), text) == expected);
        assert!(is_offered || home.ok("dict export list") == expected, "{text}: {}", run.stderr);
    }
}

#[test]
fn a_clue_is_never_cut_at_an_unquoted_separator() {
    for (top, line) in [("word,clue\n", "line 2"), ("", "line 1")] {
        let text = saved(top, "W,C\n").replace('"', "");
        assert_refused("a.csv", &text, &[line, "put quotes around", "--split-once"]);
        assert_eq!(imported("a.csv --split-once", text), POND);
    }
}

#[test]
fn a_stray_quote_swallows_nothing() {
    let export = imported("a.csv", "word,clue\ncat,\"Purrs\ndog,\"Woof\" it says\nhen,Lays\n");
    assert_eq!(export, "word,clue\ncat,\"\"\"Purrs\"\ndog,\"\"\"Woof\"\" it says\"\nhen,Lays\n");
}

#[test]
fn what_is_guessed_or_left_out_is_told() {
    for (text, notice) in [
        ("Pond life\nword,clue\ncat,Purrs\n", "\"Pond life\" (line 1) is left out"),
        ("word\nletter\nbook\n", "--header-line 0  # word, letter, book"),
        ("Pond life\n\notter\nheron\n", "--header-line 1  # otter, heron"),
        ("word,clue,notes\ncat,Purrs,Soft\n", "column \"notes\" is left out"),
        ("cat,It purrs softly,pet,soft\nhen,It lays eggs,,\n", "columns 3 and 4 are left out"),
        ("It purrs softly,cat\nIt lays eggs,hen\n", "--word-column 1  # It purrs softly"),
    ] {
        let run = import(&Home::new(), "a.csv", text);
        assert!(run.code == Some(0) && run.stderr.contains(notice), "{text}: {}", run.stderr);
    }
    assert_eq!(import(&Home::new(), "a.csv", POND).stderr, "");
    assert_eq!(imported("a.csv --header-line 1", saved("Pond life\n\n", "W\n")), POND_WORDS);
    assert_eq!(imported("a.txt", "cat\n\nword\n\nhen\n"), "word,clue\ncat,\nword,\nhen,\n");
    assert_eq!(imported("a.csv --header-line 0", "word\nbook\n"), "word,clue\nword,\nbook,\n");
}

#[test]
fn a_header_with_nothing_below_it_is_not_a_list() {
    assert_refused("list.csv", "theme,word,clue,size\n", &["no words"]);
    assert_refused("list.csv", "No.,Spelling\n1,\n2,\n", &["it has no word"]);
}
