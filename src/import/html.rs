//! Reads the HTML in flash cards, Markdown and dictionary replies, as a browser would show it.

use std::borrow::Cow;

use quick_xml::events::attributes::Attributes;

use super::remark::OmissionKind;
use super::shown::{Look, Position, ShownText};
use crate::words::text::one_line;

/// The tags that part the text before them from the text after.
const BLOCKS: [&str; 14] =
    ["br", "hr", "p", "div", "li", "ol", "ul", "dt", "dd", "tr", "td", "th", "blockquote", "pre"];
/// These have no content, and so no end tag.
const EMPTY: [&str; 9] = ["br", "hr", "img", "input", "wbr", "meta", "link", "col", "source"];
/// The end tag of these may be left out before the next of their kind.
const SELF_ENDING: [&str; 7] = ["p", "li", "dt", "dd", "tr", "td", "th"];
/// What is inside these is not read. `rt` and `rp` hold the reading above a Japanese word.
const UNREAD: [&str; 4] = ["style", "script", "rt", "rp"];
/// How far out an end tag looks for its start.
const MAX_UNCLOSED: usize = 64;

pub fn to_text(html: &str) -> String {
    to_shown(html).text
}

/// The text on one line, and what was left out of it.
pub(super) fn to_shown(html: &str) -> ShownText {
    let mut shown = ShownText::default();
    let mut elements = Elements::default();
    for (_, piece) in pieces(html) {
        elements.follow(&piece);
        match piece {
            Markup::Text(text) if !elements.is_unread() => shown.push(&decode(text), elements.look()),
            Markup::Start(Tag { name, .. }) | Markup::End(name) if is_block(&name) => shown.push_plain(" "),
            Markup::Comment => shown.omit(OmissionKind::Comment),
            _ => {}
        }
    }
    shown.text = one_line(&shown.text);
    shown
}

pub(super) fn is_block(name: &str) -> bool {
    BLOCKS.contains(&name)
}

pub(super) fn decode(text: &str) -> Cow<'_, str> {
    html_escape::decode_html_entities(text)
}

pub(super) enum Markup<'a> {
    /// With its entities yet to be decoded.
    Text(&'a str),
    Start(Tag<'a>),
    End(String),
    Comment,
}

pub(super) struct Tag<'a> {
    /// In lower case.
    pub name: String,
    attributes: &'a str,
}

/// Each piece, with the byte at which it starts.
pub(super) fn pieces(html: &str) -> impl Iterator<Item = (usize, Markup<'_>)> {
    let mut rest = html;
    std::iter::from_fn(move || {
        let start = html.len() - rest.len();
        let first = rest.chars().next()?.len_utf8();
        let (piece, after) = split_markup(rest).unwrap_or_else(|| {
            let (text, after) = rest.split_at(rest[first..].find('<').map_or(rest.len(), |end| first + end));
            (Markup::Text(text), after)
        });
        rest = after;
        Some((start, piece))
    })
}

/// The tag or the comment at the start of a text, and what follows it.
fn split_markup(text: &str) -> Option<(Markup<'_>, &str)> {
    if let Some(comment) = text.strip_prefix("<!--") {
        return Some((Markup::Comment, comment.split_once("-->").map_or("", |(_, after)| after)));
    }
    let opens_tag = |next: char| next.is_ascii_alphabetic() || next == '/' || next == '!';
    let (tag, after) = split_tag(text.strip_prefix('<').filter(|inside| inside.starts_with(opens_tag))?)?;
    if let Some(name) = tag.strip_prefix('/') {
        return Some((Markup::End(name.trim().to_ascii_lowercase()), after));
    }
    let (name, attributes) =
        tag.split_once(|next: char| next.is_whitespace() || next == '/').unwrap_or((tag, ""));
    Some((Markup::Start(Tag { name: name.to_ascii_lowercase(), attributes }), after))
}

/// Splits at the `>` that ends a tag, which is not one inside a quoted attribute.
fn split_tag(text: &str) -> Option<(&str, &str)> {
    let mut is_quoted = false;
    for (position, character) in text.char_indices() {
        match character {
            '"' => is_quoted = !is_quoted,
            '>' if !is_quoted => return Some((&text[..position], &text[position + 1..])),
            '<' if !is_quoted => return None,
            _ => {}
        }
    }
    None
}

impl Tag<'_> {
    /// Empty if the attribute is there with no value.
    pub fn attribute(&self, wanted: &str) -> Option<Cow<'_, str>> {
        let mut attributes = Attributes::html(self.attributes, 0);
        let mut well_formed = attributes.with_checks(false).flatten();
        Some(well_formed.find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case(wanted))?.value)
    }

    fn look(&self) -> Look {
        let mut look = Look::default();
        match self.name.as_str() {
            "s" | "strike" | "del" => look.is_struck = Some(true),
            "template" => look.is_hidden = Some(true),
            "sup" => look.position = Some(Position::Raised),
            "sub" => look.position = Some(Position::Lowered),
            _ => {}
        }
        look.is_hidden = look.is_hidden.or(self.attribute("hidden").map(|_| true));
        let style = self.attribute("style").unwrap_or_default().to_ascii_lowercase();
        for (property, value) in style.split(';').filter_map(|rule| rule.split_once(':')) {
            let value = value.trim().trim_end_matches("!important").trim_end();
            let is_zero =
                value.trim_end_matches(|unit: char| unit.is_alphabetic() || unit == '%').parse() == Ok(0.0);
            match (property.trim(), value) {
                ("display", "none") | ("visibility", "hidden" | "collapse") => look.is_hidden = Some(true),
                ("font-size" | "opacity", _) if is_zero => look.is_hidden = Some(true),
                ("text-decoration" | "text-decoration-line", _) if value.contains("line-through") => {
                    look.is_struck = Some(true);
                }
                _ => {}
            }
        }
        look
    }
}

/// The elements that are open, from the outermost.
#[derive(Default)]
pub(super) struct Elements(Vec<Element>);

struct Element {
    name: String,
    look: Look,
    is_unread: bool,
}

impl Elements {
    pub fn follow(&mut self, piece: &Markup) {
        match piece {
            Markup::Start(tag) if !EMPTY.contains(&tag.name.as_str()) => {
                self.0.pop_if(|last| last.name == tag.name && SELF_ENDING.contains(&tag.name.as_str()));
                let is_unread = self.is_unread() || UNREAD.contains(&tag.name.as_str());
                self.0.push(Element {
                    name: tag.name.clone(),
                    look: tag.look().within(self.look()),
                    is_unread,
                });
            }
            Markup::End(name) => {
                if let Some(depth) =
                    self.0.iter().rev().take(MAX_UNCLOSED).position(|open| open.name == *name)
                {
                    self.0.truncate(self.0.len() - depth - 1);
                }
            }
            _ => {}
        }
    }

    pub fn look(&self) -> Look {
        self.0.last().map(|element| element.look).unwrap_or_default()
    }

    pub fn is_unread(&self) -> bool {
        self.0.last().is_some_and(|element| element.is_unread)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn tags_and_styles_go_and_entities_are_decoded() {
        let html = r#"<style>.a{}</style>A <a title="x > y">pe<b>t</b></a>&nbsp;&amp;<br/>1 < 2"#;
        assert_eq!(super::to_text(html), "A pet & 1 < 2");
    }
}
