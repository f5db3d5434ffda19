//! Word documents, Markdown and YAML go through the same readers as text and JSON.

use super::{POND, POND_WORDS, archive, assert_refused, fixture, import, imported, words};
use crate::support::Home;

pub fn word_document(body: &str) -> Vec<u8> {
    archive(&[("word/document.xml", &format!("<w:document><w:body>{body}</w:body></w:document>"))])
}

#[test]
fn word_tables_and_bold_headings() {
    let table = imported("a.docx", fixture("key-words.docx"));
    assert!(
        table.starts_with("word,clue\nlegion,A large unit of soldiers\nvilla,") && table.lines().count() == 4,
        "{table}"
    );
    assert_eq!(words("a.docx", fixture("groups.docx")), "rain|train|paint|eight|weigh|vein");
    assert_eq!(words("a.docx --section 'Blue group'", fixture("groups.docx")), "eight|weigh|vein");
    assert_refused("a.docx", &fixture("groups.docx")[..600], &["not a Word document, or it is damaged"]);
}

#[test]
fn word_text_is_what_shows_on_the_page() {
    let item = |runs: &str| {
        format!(
            "<w:p><w:pPr><w:tabs><w:tab/></w:tabs><w:numPr><w:ilvl w:val=\"0\"/></w:numPr></w:pPr>{runs}</w:p>"
        )
    };
    let body = [
        "<w:p><w:r><w:t>Learn these.</w:t></w:r></w:p>".to_owned(),
        item("<w:r><w:t>ot</w:t></w:r><w:del><w:r><w:t>x</w:t></w:r></w:del><w:r><w:t>ter</w:t></w:r>"),
        item("<w:r><w:t>ice cream</w:t><w:br/><w:t>caf&#233;</w:t></w:r>"),
        item("<w:r><w:instrText>PAGE</w:instrText><w:t>heron</w:t></w:r>"),
    ];
    assert_eq!(imported("with-no-extension", word_document(&body.concat())), POND_WORDS);
}

#[test]
fn markdown() {
    for text in [
        "## Unit 1\n\n| EN | About |\n|---|---|\n| `otter` | It swims, and plays |\n| ice cream | A cold treat |\n\
         | café | Where coffee is sold |\n| [heron](heron.md) | A tall bird |\n",
        "---\ntags: [pond]\n---\n\nKey terms.\n\n- **otter**: It swims, and plays\n- **ice cream**: A cold treat\n\
         - [x] **café**: Where coffee is sold\n- **heron**: A *tall* bird\n",
    ] {
        assert_eq!(imported("a.md", text), POND, "{text}");
    }
    assert_eq!(imported("a.md", "# Pond\n\notter\nice cream\n\n```\ncafé\nheron\n```\n"), POND_WORDS);
}

#[test]
fn the_marks_of_a_document_are_never_read_as_words_or_clues() {
    let headings = "# One\n\notter, It swims\n\n# Two, and more\n\nnewt, It crawls\n";
    assert_eq!(words("a.md --delimiter , --clue-column 2", headings), "otter|newt");
    let table = "| otter | It swims |\n|---|---|\n| newt | It crawls |\n";
    assert_eq!(imported("a.md --input-format quizlet", table), "word,clue\notter,It swims\nnewt,It crawls\n");
}

#[test]
fn yaml() {
    for text in [
        "week1:\n  - otter\n  - ice cream\nweek2:\n  - café\n  - heron\n",
        "pupil:\n  - word: otter\n    wrong: [oter]\n  - word: ice cream\n  - word: café\n  - word: heron\n",
        "title: Pond\nunits:\n  - name: One\n    words: [otter, ice cream]\n  - name: Two\n    words: [café, heron]\n",
        "otter\nice cream\ncafé\nheron\n",
    ] {
        assert_eq!(imported("a.yaml", text), POND_WORDS, "{text}");
    }
    assert_eq!(
        imported("a.yml", "- no: nein\n- on: auf\n- 007: spy\n"),
        "word,clue\nno,nein\non,auf\n007,spy\n"
    );
    assert!(
        import(&Home::new(), "a.yml", "# Pond\n\n- newt\n- x\n")
            .succeeded()
            .contains("a.yml line 4, skipped")
    );
    assert_refused("a.yml", "words:\n  - [newt\n", &["not valid YAML", "line"]);
    assert_refused("a.yml", "newt: It swims\nfrog\n", &["not valid YAML", "--input-format"]);
    assert_eq!(words("a.yml --input-format list", "newt: It swims\nfrog\n"), "newt: It swims|frog");
}

#[test]
fn words_nested_in_json_groups() {
    let text = r#"[{"label": "Week 1", "words": [{"word": "pond", "hint": "Wet"}, {"word": "reed"}]}]"#;
    assert_eq!(imported("a.json", text), "word,clue\npond,Wet\nreed,\n");
}

#[test]
fn a_list_above_a_rule_is_no_heading() {
    for text in [
        "# Week 1\notter\nice cream\n---\n# Week 2\ncafé\n---\n# Week 3\nheron\n",
        "otter\nice cream\n---\ncafé\n---\nheron\n",
        "Pond\n====\nAnimals\n-------\notter\nice cream\n\nOthers\n---\ncafé\nheron\n",
    ] {
        assert_eq!(imported("a.md", text), POND_WORDS, "{text}");
        assert_eq!(imported("a.md --input-format lines", text), POND_WORDS, "{text}");
    }
}

const WEEKS: &str = "# Week 1\n\n- because - why\n- friend - a pal\n\n---\n\n# Week 2\n\n| Word | Meaning |\n|---|---|\n\
                     | run | go fast |\n| baby | infant |\n\n# Week 3\n\nLearn these for Friday.\n\nsaid, were, there\n\n\
                     # Extra\n\nyacht\n";

#[test]
fn each_section_is_read_in_its_own_layout() {
    assert_eq!(
        imported("a.md", WEEKS),
        "word,clue\nbecause,why\nfriend,a pal\nrun,go fast\nbaby,infant\nsaid,\nwere,\nthere,\n"
    );
    assert_eq!(words("a.md --section 'Week 1'", WEEKS), "because|friend");
    assert_eq!(words("a.md --section 'Week 3'", WEEKS), "said|were|there");
    let home = Home::new();
    import(&home, "a.md --all", WEEKS).succeeded();
    assert_eq!(super::words_in(&home.ok("dict export list-week-3")), "said|were|there");
    let paragraph = |text: &str| format!("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>");
    let body = ["Week 1", "because - why", "friend - a pal", "Week 2", "said, were, there"].map(paragraph);
    assert_eq!(words("a.docx", word_document(&body.concat())), "because|friend|said|were|there");
}

#[test]
fn a_section_that_is_left_out_is_named_and_can_be_read() {
    let notices = import(&Home::new(), "a.md", WEEKS).stderr;
    assert!(notices.contains("under \"Extra\" is left out") && notices.contains("--section"), "{notices}");
    assert_eq!(words("a.md --section Extra", WEEKS), "yacht");
}
