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
}

#[test]
fn words_nested_in_json_groups() {
    let text = r#"[{"label": "Week 1", "words": [{"word": "pond", "hint": "Wet"}, {"word": "reed"}]}]"#;
    assert_eq!(imported("a.json", text), "word,clue\npond,Wet\nreed,\n");
}
