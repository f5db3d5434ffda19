//! Reads the Markdown of a book's introduction, blurb and the like into passages that the layout can set.

use std::sync::Arc;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::Picture;
use crate::diagnostic::{AddContext, Result};
use crate::words::text::one_line;

pub struct Prose {
    /// The file's name, for messages.
    pub name: String,
    pub passages: Vec<Passage>,
}

pub enum Passage {
    /// Level 1 is the largest.
    Heading {
        level: usize,
        text: String,
    },
    Paragraph(ProseParagraph),
    Picture(NamedPicture),
    Rule,
}

#[derive(Default)]
pub struct ProseParagraph {
    pub pieces: Vec<Piece>,
    /// How many lists and quotations it is inside.
    pub depth: usize,
    /// What starts an item of a list.
    pub marker: Option<Marker>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Bullet,
    Number(u64),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Piece {
    /// It has no spaces. A word is several of these where its emphasis changes.
    Text(String, Emphasis),
    Space,
    LineBreak,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Emphasis {
    pub is_bold: bool,
    pub is_italic: bool,
}

#[derive(Clone)]
pub struct NamedPicture {
    pub name: String,
    pub picture: Arc<Picture>,
}

impl Prose {
    /// `load` gives the picture that a link names.
    pub fn parse(
        name: &str,
        markdown: &str,
        mut load: impl FnMut(&str) -> Result<NamedPicture>,
    ) -> Result<Self> {
        let mut builder = ProseBuilder::default();
        let options = Options::ENABLE_SMART_PUNCTUATION | Options::ENABLE_TABLES;
        for (event, bytes) in Parser::new_ext(markdown, options).into_offset_iter() {
            let place = || format!("{name} line {}", markdown[..bytes.start].matches('\n').count() + 1);
            builder.take(event, &mut load).with_context(place)?;
        }
        Ok(Self { name: name.to_owned(), passages: builder.passages })
    }

    /// The heading that it starts with, which the contents list.
    pub fn title(&self) -> Option<&str> {
        match self.passages.first() {
            Some(Passage::Heading { text, .. }) => Some(text),
            _ => None,
        }
    }
}

#[derive(Default)]
struct ProseBuilder {
    passages: Vec<Passage>,
    pieces: Vec<Piece>,
    /// The marker for the next item of each open list.
    lists: Vec<Marker>,
    marker: Option<Marker>,
    // How many of each are open.
    quotations: usize,
    bold: usize,
    italic: usize,
    pictures: usize,
    is_in_code_block: bool,
    is_in_comment: bool,
    /// The address of each open link, and the index of its first piece.
    links: Vec<(String, usize)>,
}

impl ProseBuilder {
    fn take(&mut self, event: Event, load: &mut impl FnMut(&str) -> Result<NamedPicture>) -> Result<()> {
        match event {
            Event::Start(tag) => self.open(tag, load)?,
            Event::End(tag) => self.close(tag),
            // A picture's description is for those who cannot see it.
            _ if self.pictures > 0 => {}
            Event::Text(text) | Event::Code(text) => self.add_text(&text),
            Event::SoftBreak => self.pieces.push(Piece::Space),
            Event::HardBreak => self.pieces.push(Piece::LineBreak),
            Event::Rule => self.passages.push(Passage::Rule),
            Event::Html(html) | Event::InlineHtml(html) => self.add_html(&html),
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, tag: Tag, load: &mut impl FnMut(&str) -> Result<NamedPicture>) -> Result<()> {
        match tag {
            Tag::Strong => self.bold += 1,
            Tag::Emphasis => self.italic += 1,
            Tag::Link { dest_url, .. } => self.links.push((dest_url.into_string(), self.pieces.len())),
            Tag::Image { dest_url, .. } => {
                self.end_paragraph();
                self.passages.push(Passage::Picture(load(&dest_url)?));
                self.pictures += 1;
            }
            Tag::List(first) => {
                self.end_paragraph();
                self.lists.push(first.map_or(Marker::Bullet, Marker::Number));
            }
            Tag::Item => {
                self.marker = self.lists.last().copied();
                if let Some(Marker::Number(next)) = self.lists.last_mut() {
                    *next += 1;
                }
            }
            Tag::BlockQuote(_) => {
                self.end_paragraph();
                self.quotations += 1;
            }
            Tag::CodeBlock(_) => {
                self.end_paragraph();
                self.is_in_code_block = true;
            }
            Tag::Table(_) => {
                bail!(failure!("table_in_text", "a table cannot be printed";
                        "write it as a list, or put in a picture of it"))
            }
            _ => self.end_paragraph(),
        }
        Ok(())
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong => self.bold -= 1,
            TagEnd::Emphasis => self.italic -= 1,
            TagEnd::Image => self.pictures -= 1,
            TagEnd::Link => self.end_link(),
            TagEnd::Heading(level) => self.end_heading(level),
            TagEnd::List(_) => _ = self.lists.pop(),
            TagEnd::BlockQuote(_) => self.quotations -= 1,
            _ => {
                self.end_paragraph();
                self.is_in_code_block = false;
            }
        }
    }

    fn add_text(&mut self, text: &str) {
        let emphasis = Emphasis { is_bold: self.bold > 0, is_italic: self.italic > 0 };
        for part in text.split_inclusive([' ', '\t', '\n']) {
            let word = one_line(part);
            if !word.is_empty() {
                self.pieces.push(Piece::Text(word, emphasis));
            }
            if part.ends_with('\n') && self.is_in_code_block {
                self.pieces.push(Piece::LineBreak);
            } else if part.ends_with([' ', '\t', '\n']) {
                self.pieces.push(Piece::Space);
            }
        }
    }

    /// Only line breaks and comments mean anything. Any other markup is printed as it was typed.
    fn add_html(&mut self, html: &str) {
        let tag = html.trim().to_lowercase();
        // A comment comes a line at a time.
        if self.is_in_comment || tag.starts_with("<!--") {
            let after = html.split_once("-->").map(|(_, after)| after);
            self.is_in_comment = after.is_none();
            self.add_text(after.unwrap_or_default());
        } else if ["<br>", "<br/>", "<br />"].contains(&tag.as_str()) {
            self.pieces.push(Piece::LineBreak);
        } else {
            self.add_text(html);
        }
    }

    /// A link's address is printed after its text, unless the text already includes it.
    fn end_link(&mut self) {
        let Some((address, start)) = self.links.pop() else { return };
        let bare = address.trim_start_matches("mailto:").trim_end_matches('/');
        let bare = bare.split_once("://").map_or(bare, |(_, rest)| rest);
        if self.pictures == 0 && !plain_text(self.pieces.get(start..).unwrap_or_default()).contains(bare) {
            self.add_text(&format!(" ({bare})"));
        }
    }

    fn end_heading(&mut self, level: HeadingLevel) {
        let text = plain_text(&self.pieces);
        self.pieces.clear();
        if !text.is_empty() {
            self.passages.push(Passage::Heading { level: level as usize, text });
        }
    }

    fn end_paragraph(&mut self) {
        let pieces = std::mem::take(&mut self.pieces);
        if pieces.iter().any(|piece| matches!(piece, Piece::Text(..))) {
            let depth = self.lists.len() + self.quotations;
            self.passages.push(Passage::Paragraph(ProseParagraph {
                pieces,
                depth,
                marker: self.marker.take(),
            }));
        }
    }
}

fn plain_text(pieces: &[Piece]) -> String {
    let mut text = String::new();
    for piece in pieces {
        match piece {
            Piece::Text(part, _) => text.push_str(part),
            Piece::Space | Piece::LineBreak => text.push(' '),
        }
    }
    one_line(&text)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each passage on a line, with `*` after bold text and `/` after italic.
    fn outline(markdown: &str) -> Vec<String> {
        let piece = |piece: &Piece| match piece {
            Piece::Text(text, Emphasis { is_bold, is_italic }) => {
                format!("{text}{}{}", "*".repeat(usize::from(*is_bold)), "/".repeat(usize::from(*is_italic)))
            }
            Piece::Space => " ".into(),
            Piece::LineBreak => "|".into(),
        };
        let passage = |passage: &Passage| match passage {
            Passage::Heading { level, text } => format!("h{level} {text}"),
            Passage::Paragraph(ProseParagraph { pieces, depth, marker }) => {
                format!("{depth} {marker:?} {}", String::from_iter(pieces.iter().map(piece)))
            }
            Passage::Picture(picture) => picture.name.clone(),
            Passage::Rule => "rule".into(),
        };
        let prose = Prose::parse("a.md", markdown, |_| bail!(failure!("test", "no picture"))).unwrap();
        prose.passages.iter().map(passage).collect()
    }

    #[test]
    fn headings_emphasis_and_nested_lists_are_read() {
        let markdown =
            "# A *big* day\n\nIt's **so *very* good**.  \nYes\n\n3. one\n   - inner\n4. two\n\n---\n";
        let expected = [
            "h1 A big day",
            "0 None It’s so* very*/ good*.|Yes",
            "1 Some(Number(3)) one",
            "2 Some(Bullet) inner",
            "1 Some(Number(4)) two",
            "rule",
        ];
        assert_eq!(outline(markdown), expected);
    }

    #[test]
    fn a_link_gives_its_address_once_and_markup_stays_text() {
        let markdown = "[Our shop](https://example.com/) <https://example.org> <b>x<br>y<!-- note -->";
        assert_eq!(outline(markdown), ["0 None Our shop (example.com) https://example.org <b>x|y"]);
    }

    #[test]
    fn a_comment_of_several_lines_is_not_printed() {
        assert_eq!(outline("<!--\nAsk the editor.\n\nSoon.\n-->\n\nHello"), ["0 None Hello"]);
    }

    #[test]
    fn what_cannot_be_printed_is_refused_with_its_line() {
        for markdown in ["Text\n\n![a](b.png)", "Text\n\n| a |\n|---|\n| b |"] {
            let fault =
                Prose::parse("a.md", markdown, |_| bail!(failure!("test", "no picture"))).err().unwrap();
            assert!(fault.message.starts_with("a.md line 3: "), "{fault}");
        }
    }
}
