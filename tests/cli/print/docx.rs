//! Sheets as Word documents.

use crate::support::{Home, docx};

#[test]
fn the_grid_is_a_table_of_square_cells_that_hold_the_puzzles_letters() {
    let (home, command) =
        (Home::new(), "search generate --theme animals --shape heart --size 15x14 --seed 1");
    home.ok(&format!("{command} -o sheet.docx"));
    let xml = docx::part(&home.path("sheet.docx"), "document");
    let table = xml.split("<w:tbl>").find(|table| table.matches("<w:gridCol ").count() == 15).unwrap();
    let side = table.split_once("<w:gridCol w:w=\"").unwrap().1.split('"').next().unwrap();
    assert_eq!(table.matches(&format!(r#"<w:gridCol w:w="{side}"/>"#)).count(), 15);
    let puzzle = home.json(command).remove(0);
    let rows = Vec::from_iter(table.split_once("</w:tbl>").unwrap().0.split("<w:tr>").skip(1));
    assert_eq!(rows.len(), 14);
    for (row, expected) in rows.iter().zip(puzzle["grid"].as_array().unwrap()) {
        assert!(row.contains(&format!(r#"<w:trHeight w:val="{side}" w:hRule="exact"/>"#)));
        let cells = row.split("<w:tc>").skip(1).map(|cell| docx::runs(cell).concat());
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
        assert_eq!(docx::text(&home.path("one.docx")).matches(markup).count(), 9, "{command}");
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
    assert!(docx::part(&home.path("sheet.docx"), "styles").contains(r#"<w:lang w:val="he""#));
    let xml = docx::part(&home.path("sheet.docx"), "document");
    let tables = Vec::from_iter(xml.split("<w:tblPr>").skip(1));
    assert_eq!(tables.len(), 5);
    assert!(tables.iter().all(|table| table.starts_with(r#"<w:bidiVisual w:val="0"/>"#)));
    let is_from_right = |text: &str| {
        xml.split("<w:r>").find(|run| run.contains(&format!(">{text}</w:t>"))).unwrap().contains("<w:rtl/>")
    };
    assert_eq!(["חיות ", "ABC", "!"].map(is_from_right), [true, false, true]);
}
