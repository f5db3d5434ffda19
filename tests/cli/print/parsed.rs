//! A PDF as it is read by a parser that shares no code with the writer.

use lopdf::{Dictionary, Document};

use super::pages::{Pdf, grid_letters};
use crate::support::Home;

/// The text of a page without its white space, which a PDF gives as positions.
fn letters_on(document: &Document, page: u32) -> String {
    document.extract_text(&[page]).unwrap().split_whitespace().collect()
}

/// The name of a font, and the font program that the file holds for it.
fn embedded(document: &Document, font: &Dictionary) -> (String, Vec<u8>) {
    let descendants = font.get_deref(b"DescendantFonts", document).unwrap().as_array().unwrap();
    let descendant = document.dereference(&descendants[0]).unwrap().1.as_dict().unwrap();
    let descriptor = descendant.get_deref(b"FontDescriptor", document).unwrap().as_dict().unwrap();
    let program = descriptor.get_deref(b"FontFile2", document).unwrap().as_stream().unwrap();
    let name = descriptor.get(b"FontName").unwrap().as_name().unwrap();
    (String::from_utf8(name.to_vec()).unwrap(), program.get_plain_content().unwrap())
}

#[test]
fn another_parser_finds_the_text_and_the_embedded_fonts() {
    let home = Home::new();
    let command = "search generate кошка ёжик чай --title 'Café Ζώα' --key --seed 1";
    let document = Document::load_mem(&Pdf::made_by(&home, command).0).unwrap();
    assert_eq!(document.get_pages().len(), 2);

    let sheet = letters_on(&document, 1);
    for part in ["CaféΖώα", &grid_letters(&home.json(command)[0]), "ёжиккошкачай"] {
        assert!(sheet.contains(part), "no {part} in {sheet}");
    }
    assert!(letters_on(&document, 2).starts_with("CaféΖώα:answers"));

    for page in document.page_iter() {
        let mut names = Vec::new();
        for font in document.get_page_fonts(page).unwrap().values() {
            let (name, program) = embedded(&document, font);
            assert!(program.starts_with(&[0, 1, 0, 0]), "{name} is a TrueType font");
            // A subset's name starts with six letters and a plus.
            names.push(name.split_once('+').unwrap().1.to_owned());
        }
        names.sort();
        assert_eq!(names, ["DejaVuSans", "DejaVuSans-Bold"]);
    }
}
