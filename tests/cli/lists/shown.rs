//! A file is read as its owner sees it. What is left out is named, and never quoted.

use super::documents::word_document;
use super::{archive, assert_refused, fixture, import, imported, words};
use crate::support::Home;

/// Asserts what a file gives, that these things are said, and that the word "private" is not.
#[track_caller]
fn assert_read(arguments: &str, content: impl AsRef<[u8]>, rows: &str, notices: &[&str]) {
    let home = Home::new();
    let run = import(&home, arguments, content);
    let said = run.stderr.clone() + &run.stdout;
    run.succeeded();
    assert_eq!(home.ok("dict export list"), format!("word,clue\n{rows}"), "{arguments}: {said}");
    assert!(!said.contains("private"), "{said}");
    for notice in notices {
        assert!(said.contains(notice), "{arguments} lacks \"{notice}\": {said}");
    }
}

/// A workbook of one sheet, whose second style has this number format.
fn workbook(sheet: &str, format: &str) -> Vec<u8> {
    let styles = format!(
        r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="{format}"/></numFmts>
           <cellXfs><xf/><xf numFmtId="164"/></cellXfs><dxfs><dxf><strike/></dxf></dxfs></styleSheet>"#
    );
    archive(&[
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="One" r:id="a"/></sheets></workbook>"#),
        ("xl/_rels/workbook.xml.rels", r#"<Relationship Id="a" Type="worksheet" Target="one.xml"/>"#),
        ("xl/styles.xml", &styles),
        ("xl/one.xml", &format!("<worksheet>{sheet}</worksheet>")),
    ])
}

/// Rows of cells with commas between them. A cell that starts with `<` is XML.
fn rows(rows: &[&str]) -> String {
    let cell = |cell: &str| match cell.starts_with('<') {
        true => cell.to_owned(),
        false => format!(r#"<c t="inlineStr"><is><t>{cell}</t></is></c>"#),
    };
    rows.iter().map(|row| format!("<row>{}</row>", String::from_iter(row.split(',').map(cell)))).collect()
}

#[test]
fn every_kind_of_workbook_gives_what_it_shows() {
    let rows = "otter,It swims\ncafé,Кафе\nsofa,A long seat\ncouch,A long seat\nhalf past three,3:30\nhalf,50%\n\
                third,1/3\nbond,007\nchristmas,25 December\nnine,3²\nheron,\nnewt,\n";
    let notices = [
        "1 hidden sheet is left out",
        "hidden rows 3, 4 and 5 are left out",
        "hidden column B is left out",
        "hidden text is left out of cell C17",
        "struck-out text is left out of cell C2, cell A6, cell C6 and 1 more",
        "the comment on cell C7 is left out",
        "the error in cell C16 is left out",
    ];
    for name in ["shown.xlsx", "shown.xls", "shown.ods"] {
        assert_read(name, fixture(name), rows, &notices);
        assert_read(&format!("{name} --word-column A --clue-column C"), fixture(name), rows, &[]);
        assert_eq!(words(&format!("{name} --sheet notes --header-line 0"), fixture(name)), "secret|notes");
    }
}

#[test]
fn a_binary_workbook_gives_what_it_shows() {
    assert_read(
        "shown.xlsb",
        fixture("shown.xlsb"),
        "otter,It swims\nsofa,A long seat\ncouch,A long seat\nhalf,50%\nheron,\n",
        &[
            "hidden row 3 is",
            "hidden column B is",
            "struck-out text is left out of cell C2",
            "error in cell C8",
        ],
    );
}

#[test]
fn a_class_list_gives_no_hidden_name_or_note() {
    let hidden = rows(&["Left School"]).replace("<row>", r#"<row ht="0">"#);
    let columns = r#"<cols><col min="2" max="2" width="0"/></cols>"#;
    let sheet =
        [columns, &rows(&["Ada Okafor,foster care"]), &hidden, &rows(&["Ben Li,foster care"])].concat();
    let home = Home::new();
    home.write("class.xlsx", workbook(&sheet, "0"));
    let run = home.run("search generate cat dog --names class.xlsx -o '{name}.svg'");
    assert!(run.stderr.contains("hidden row 2") && run.stderr.contains("hidden column B"), "{}", run.stderr);
    let files = home.files().concat().to_lowercase();
    assert!(files.contains("okafor") && files.contains("ben"), "{files}");
    assert!(!files.contains("foster") && !files.contains("school"), "{files}");
}

#[test]
fn a_merged_cell_is_read_from_a_hidden_row_and_hides_what_it_covers() {
    let hidden = rows(&["private,A long seat"]).replace("<row>", r#"<row hidden="1">"#);
    let sheet =
        [&rows(&["word,clue"]), &hidden, &rows(&["sofa,private", "couch"]), r#"<mergeCell ref="B2:B4"/>"#];
    assert_read(
        "a.xlsx",
        workbook(&sheet.concat(), "0"),
        "sofa,A long seat\ncouch,A long seat\n",
        &["hidden text"],
    );
}

#[test]
fn a_formula_with_no_result_is_named() {
    let sheet = rows(&["otter", "<c><f>B1</f><v/></c>", "heron"]);
    assert_read(
        "a.xlsx",
        workbook(&sheet, "0"),
        "otter,\nheron,\n",
        &["formula in cell A2, with no saved result"],
    );
}

#[test]
fn a_number_format_that_cannot_be_followed_is_refused_only_where_it_is_read() {
    let book = |header, format| workbook(&rows(&[header, r#"noël,<c s="1"><v>46381</v></c>"#]), format);
    assert_refused("a.xlsx", book("word,clue", "[$-40C]d mmmm"), &["cell B2", "type it as text"]);
    assert_eq!(imported("a.xlsx", book("word,added", "[$-40C]d mmmm")), "word,clue\nnoël,\n");
    assert_eq!(imported("a.xlsx", book("word,clue", "[$-40C]dd/mm")), "word,clue\nnoël,25/12\n");
}

#[test]
fn a_sheet_with_only_headings_is_no_list() {
    assert_eq!(words("a.xlsx", fixture("headings-only-sheets.xlsx")), "delta|glacier|plateau");
}

#[test]
fn a_row_goes_with_its_struck_out_word_and_a_striking_rule_is_told() {
    let struck = r#"<c t="inlineStr"><is><r><rPr><strike/></rPr><t>private</t></r></is></c>,It digs"#;
    let home = Home::new();
    home.write("a.xlsx", workbook(&rows(&["word,clue", "otter,It swims", struck, "heron,It wades"]), "0"));
    home.ok("search generate --words-file a.xlsx");
    let rule = r#"<conditionalFormatting sqref="A1:A9"><cfRule dxfId="0"/></conditionalFormatting>"#;
    let book = workbook(&(rows(&["otter", "heron"]) + rule), "0");
    assert_read("a.xlsx", book, "otter,\nheron,\n", &["conditional format from cell A1 is not applied"]);
}

fn run(properties: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

#[test]
fn word_leaves_out_what_is_hidden_struck_out_or_deleted() {
    let styles = r#"<w:style w:styleId="a"><w:rPr><w:vanish/></w:rPr></w:style>
                    <w:style w:styleId="b"><w:basedOn w:val="a"/></w:style>"#;
    let lines = [
        run("", "otter") + &run(r#"<w:rStyle w:val="b"/>"#, " private"),
        run("<w:strike/>", "private") + &run("", " receive"),
        run("<w:dstrike/>", "private") + &run("", ": It digs"),
        run("", "heron") + "<w:del><w:r><w:delText>private</w:delText></w:r></w:del><w:commentReference/>",
        run("<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>", "newt"),
    ];
    let body = lines.map(|line| format!("<w:p>{line}</w:p>")).concat();
    assert_read(
        "a.docx",
        archive(&[("word/document.xml", &body), ("word/styles.xml", styles)]),
        "otter,\nreceive,\nheron,\nnewt,\n",
        &["hidden text is left out of line 1", "line 2 and line 3", "deleted text", "comment on line 4"],
    );
}

#[test]
fn word_tables_keep_their_columns_and_their_fractions() {
    assert_read("a.docx", fixture("fractions.docx"), "half,1/2\nquarter,1/4\nnine,The value of 3²\n", &[]);
    let merged = "otter,It swims\nbadger,It digs\nstoat,It hunts\nmole,It tunnels\n";
    assert_read("a.docx", fixture("merged-cell.docx"), merged, &[]);

    let cell = |properties, text| format!("<w:tc>{properties}<w:p>{}</w:p></w:tc>", run("", text));
    let rows = [
        cell("", "word") + &cell(r#"<w:gridSpan w:val="2"/>"#, "clue"),
        cell(r#"<w:gridSpan w:val="2"/>"#, "sofa") + &cell(r#"<w:vMerge w:val="restart"/>"#, "A long seat"),
        cell(r#"<w:gridSpan w:val="2"/>"#, "couch") + &cell("<w:vMerge/>", ""),
    ];
    let table = format!("<w:tbl>{}</w:tbl>", rows.map(|row| format!("<w:tr>{row}</w:tr>")).concat());
    assert_read("a.docx", word_document(&table), "sofa,A long seat\ncouch,A long seat\n", &[]);

    let sum = "<w:p><m:oMath><m:nary><m:e><m:r><m:t>k</m:t></m:r></m:e></m:nary></m:oMath></w:p>";
    assert_refused("a.docx", word_document(sum), &["the equation on line 1"]);
}

#[test]
fn word_headings_are_known_in_any_language() {
    assert_eq!(words("a.docx --section Farben", fixture("german-headings.docx")), "rot|blau|gelb|grau");
}

#[test]
fn markdown_is_read_between_rules_and_inside_html() {
    for text in [
        "- otter\n\n---\n## Week 2\n- weasel\n- stoat\n\n---\n## Week 3\n- mink\n",
        "---\n- otter\n- weasel\n- stoat\n\n---\n- mink\n",
        "- otter\n\n<details>\n<summary>Week 2</summary>\n- weasel\n- stoat\n</details>\n\n- mink\n",
        "<ul><li>otter<li>weasel</li>\n<li hidden>private<li>stoat</ul>\n<!--\nprivate > x\n-->\n\n- mink\n",
        "- otter\n- ~~private~~: It digs\n- ~~private~~ weasel\n- stoat <s>private</s>\n- mink\n",
    ] {
        assert_read("a.md", text, "otter,\nweasel,\nstoat,\nmink,\n", &[]);
    }
    assert_read(
        "a.md",
        "---\nby: private\n---\n- otter\n- ~~private~~\n",
        "otter,\n",
        &["lines 1 to 3", "line 5"],
    );
    let table = "# Seats\n\n<table>\n<tr><th>word<th>clue\n<tr><td>sofa<td rowspan=2>A long seat\n<tr><td>couch\n</table>\n";
    assert_read("a.md", table, "sofa,A long seat\ncouch,A long seat\n", &[]);
}

#[test]
fn a_bold_start_is_offered_as_the_word_and_as_a_part_of_it() {
    let text = "- **spoon** `cuchara`\n- **ice cream** helado\n- **oven** _horno_\n";
    assert_refused("a.md", text, &["--clue-column 2", "--input-format list"]);
    assert_read("a.md --clue-column 2", text, "spoon,cuchara\nice cream,helado\noven,horno\n", &[]);
    assert_eq!(words("a.md --input-format list", "- **der** Hund\n- **die** Katze\n"), "der Hund|die Katze");
}

#[test]
fn anki_fields_leave_out_what_a_card_does_not_show() {
    let text = "#separator:tab\notter\tIt swims<span style='display: none'>private</span>\n\
                <s>private</s>\tIt digs\nnine\t3<sup>2</sup>\n";
    assert_read("a.txt", text, "otter,It swims\nnine,3²\n", &["hidden text is left out of line 2", "line 3"]);
}

#[test]
fn a_pupil_whose_name_is_struck_out_gets_no_sheet() {
    let cell = |runs: &str| format!("<c t=\"inlineStr\"><is>{runs}</is></c>");
    let plain = |text: &str| format!("<r><t>{text}</t></r>");
    let struck = |text: &str| format!("<r><rPr><strike/></rPr><t>{text}</t></r>");
    let sheet = [
        [plain("Surname"), plain("Forename"), plain("Preferred name")],
        [plain("Leftwich"), struck("Lara"), plain("Lolly")],
        [struck("Finch") + &plain("Otter"), plain("Adaline"), plain("Ada")],
    ]
    .map(|row| format!("<row>{}</row>", row.map(|runs| cell(&runs)).concat()));
    let home = Home::new();
    home.write("class.xlsx", workbook(&format!("<sheetData>{}</sheetData>", sheet.concat()), "0"));
    for options in ["", "--names-column 3,1"] {
        let run = home.run(&format!("search generate cat dog --names class.xlsx {options}"));
        assert!(run.stderr.contains("no sheet is made for line 2"), "{}", run.stderr);
        let page = run.succeeded();
        assert!(page.contains("Ada Otter") && !page.contains("Lolly"), "{page}");
    }
}
