//! Sheets as Word documents.

use serde_json::Value;

use crate::support::Home;

fn open(home: &Home, name: &str) -> Vec<Value> {
    let document = docx_rs::read_docx(&std::fs::read(home.path(name)).unwrap()).unwrap();
    let json: Value = serde_json::from_str(&document.json()).unwrap();
    json["document"]["children"].as_array().unwrap().clone()
}

/// All of the text inside an element.
fn text(element: &Value) -> String {
    match element {
        Value::Object(fields) if element["type"] == "text" => {
            fields["data"]["text"].as_str().unwrap().to_owned()
        }
        Value::Object(fields) => fields.values().map(text).collect(),
        Value::Array(items) => items.iter().map(text).collect(),
        _ => String::new(),
    }
}

#[test]
fn the_grid_is_a_table_of_square_cells_that_hold_the_puzzles_letters() {
    let (home, command) =
        (Home::new(), "search generate --theme animals --shape heart --size 15x14 --seed 1");
    home.ok(&format!("{command} -o sheet.docx"));
    let elements = open(&home, "sheet.docx");
    let is_grid =
        |element: &&Value| element["data"]["grid"].as_array().is_some_and(|widths| widths.len() == 15);
    let table = &elements.iter().find(is_grid).unwrap()["data"];
    let puzzle = home.json(command).remove(0);
    let rows = table["rows"].as_array().unwrap();
    assert_eq!(rows.len(), 14);
    for (row, expected) in rows.iter().zip(puzzle["grid"].as_array().unwrap()) {
        assert_eq!(row["data"]["property"]["rowHeight"].as_f64(), table["grid"][0].as_f64());
        let cells = row["data"]["cells"].as_array().unwrap().iter().map(text);
        assert!(cells.eq(expected.as_array().unwrap().iter().map(|cell| cell.as_str().unwrap_or_default())));
    }
}

#[test]
fn markup_in_the_users_text_stays_text_and_a_seed_gives_the_same_bytes() {
    let (home, markup) = (Home::new(), "</w:t><w:br/> & <b>");
    home.write("words.tsv", format!("word\tclue\nrabbit\t{markup}\npenguin\tBird\n"));
    for command in ["search generate --show clues", "scramble generate --hint clue --message pet"] {
        let options =
            format!("--words-file words.tsv --title '{markup}' --note '{markup}' --count 3 --seed 1");
        home.ok(&format!("{command} {options} -o one.docx"));
        home.ok(&format!("{command} {options} -o two.docx"));
        assert_eq!(text(&open(&home, "one.docx").into()).matches(markup).count(), 9, "{command}");
        assert!(
            std::fs::read(home.path("one.docx")).unwrap() == std::fs::read(home.path("two.docx")).unwrap()
        );
    }
}

#[test]
fn what_word_cannot_hold_is_refused() {
    let home = Home::new();
    home.run("search generate cat --size 64x5 -o a.docx").failed(1, &["Word allows 63", "PDF"]);
    home.run("search generate cat --size 50 -o a.docx").failed(1, &["under 7.5 pt", "--paper"]);
    home.ok("search generate cat --size 50 --paper a3 -o a.docx");
    home.run("search generate cat --size 50 --paper a3 --count 200 -o a.docx")
        .failed(1, &["500000 cells", "{n}"]);
    home.run("search generate cat --count 401 -o a.docx").failed(1, &["limit of 400"]);
}

#[test]
fn hebrew_runs_from_the_right_and_no_table_is_left_to_be_mirrored() {
    let home = Home::new();
    home.ok("search generate כלב חתול --language he --title 'חיות ABC!' --key -o sheet.docx");
    let mut archive = zip::ZipArchive::new(std::fs::File::open(home.path("sheet.docx")).unwrap()).unwrap();
    let xml = std::io::read_to_string(archive.by_name("word/document.xml").unwrap()).unwrap();
    let tables = Vec::from_iter(xml.split("<w:tblPr>").skip(1));
    assert_eq!(tables.len(), 5);
    assert!(tables.iter().all(|table| table.starts_with(r#"<w:bidiVisual w:val="0" />"#)));
    let is_from_right = |text: &str| {
        xml.split("<w:r>").find(|run| run.contains(&format!(">{text}</w:t>"))).unwrap().contains("<w:rtl />")
    };
    assert_eq!(["חיות ", "ABC", "!"].map(is_from_right), [true, false, true]);
}
