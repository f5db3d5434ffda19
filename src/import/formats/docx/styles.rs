//! The styles of a Word document, and the properties that they share with its runs.

use quick_xml::events::BytesStart;

use crate::import::error::Result;
use crate::import::formats::document::BlockKind;
use crate::import::package::{Package, Xml, attribute, is_on, value};
use crate::import::shown::{Look, NamedStyle, NamedStyles, Position};

const PART: &str = "word/styles.xml";

pub fn set_property(look: &mut Look, name: &str, tag: &BytesStart) {
    match name {
        "vanish" => look.is_hidden = Some(is_on(tag)),
        // Text has one line through it or two, and turning one kind off leaves the other.
        "strike" => look.is_struck = Some(is_on(tag) || look.is_struck == Some(true)),
        "dstrike" if is_on(tag) => look.is_struck = Some(true),
        "vertAlign" => look.position = Some(Position::named(&value(tag))),
        _ => {}
    }
}

pub fn read_styles(package: &mut Package) -> Result<NamedStyles> {
    let mut styles = NamedStyles::default();
    if !package.has(PART) {
        return Ok(styles);
    }
    let mut open: Option<(String, NamedStyle)> = None;
    package.walk(PART, |step| {
        match (step, &mut open) {
            (Xml::Open("style", tag), _) => {
                open = attribute(tag, "styleId").map(|id| (id, NamedStyle::default()))
            }
            // What follows these is the style before a tracked change, or applies to only a part of a table.
            (Xml::Close("style") | Xml::Open("rPrChange" | "tblStylePr", _), _) => {
                styles.by_id.extend(open.take())
            }
            (Xml::Open("name", tag), Some((_, style))) => style.name = value(tag),
            (Xml::Open("basedOn", tag), Some((_, style))) => style.parent = Some(value(tag)),
            (Xml::Open(name, tag), Some((_, style))) => set_property(&mut style.look, name, tag),
            _ => {}
        }
        Ok(())
    })?;
    Ok(styles)
}

/// A built-in style's name is in English, whereas its ID is in the language of the author's Word.
pub fn english_name(styles: &NamedStyles, id: &str) -> String {
    let name = styles.by_id.get(id).map(|style| style.name.as_str()).filter(|name| !name.is_empty());
    name.unwrap_or(id).to_lowercase().replace(' ', "")
}

/// What the built-in style of this name makes a paragraph.
pub fn kind_of_style(name: &str) -> Option<BlockKind> {
    if name.starts_with("heading") || name.ends_with("title") {
        Some(BlockKind::Heading)
    } else if name.starts_with("listbullet") || name.starts_with("listnumber") {
        // "List Bullet 2" is nested in "List Bullet".
        let level = name.chars().last()?.to_digit(10).unwrap_or(1);
        Some(BlockKind::Item(level.saturating_sub(1) as usize))
    } else {
        None
    }
}
