//! The styles of a Word document, and the properties that they share with its runs.

use std::collections::HashMap;

use anyhow::Result;
use quick_xml::events::BytesStart;

use crate::import::formats::document::BlockKind;
use crate::import::package::{Package, Xml, attribute};
use crate::import::shown::{Look, Position};

const PART: &str = "word/styles.xml";
/// Styles inherit through no more than this many, which also ends a circle of them.
const MAX_ANCESTORS: usize = 16;

/// By their IDs.
#[derive(Default)]
pub struct Styles(HashMap<String, Style>);

#[derive(Default)]
struct Style {
    /// In English for a built-in style, whereas the ID is in the language of the author's Word.
    name: String,
    parent: Option<String>,
    look: Look,
}

pub fn value(tag: &BytesStart) -> String {
    attribute(tag, "val").unwrap_or_default()
}

pub fn is_on(tag: &BytesStart) -> bool {
    !matches!(value(tag).as_str(), "0" | "false" | "off")
}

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

impl Styles {
    pub fn read(package: &mut Package) -> Result<Self> {
        let mut styles = Self::default();
        if !package.has(PART) {
            return Ok(styles);
        }
        let mut open: Option<(String, Style)> = None;
        package.walk(PART, |step| {
            match (step, &mut open) {
                (Xml::Open("style", tag), _) => {
                    open = attribute(tag, "styleId").map(|id| (id, Style::default()))
                }
                // What follows these is the style's past, or holds for only a part of a table.
                (Xml::Close("style") | Xml::Open("rPrChange" | "tblStylePr", _), _) => {
                    styles.0.extend(open.take())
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

    pub fn look(&self, id: &str) -> Look {
        let line = std::iter::successors(self.0.get(id), |style| self.0.get(style.parent.as_ref()?));
        line.take(MAX_ANCESTORS).fold(Look::default(), |look, style| look.within(style.look))
    }

    fn name(&self, id: &str) -> String {
        let name = self.0.get(id).map(|style| style.name.as_str()).filter(|name| !name.is_empty());
        name.unwrap_or(id).to_lowercase().replace(' ', "")
    }

    pub fn is_bold(&self, id: &str) -> bool {
        self.name(id) == "strong"
    }

    /// What a built-in style makes a paragraph.
    pub fn kind(&self, id: &str) -> Option<BlockKind> {
        let name = self.name(id);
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
}
