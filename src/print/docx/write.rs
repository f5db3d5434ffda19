//! Saves sheets as a DOCX file. The library escapes all text.

use std::io::Cursor;

use anyhow::{Context, Result};
use docx_rs::{self as word, BuildXML};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::model::{
    Cell, DocxSheet, Element, LINE_HEIGHT, Logo, MARGIN, Paragraph, Role, RowHeight, Setup, Table,
};
use crate::print::page::{Align, Ink};
use crate::print::png;
use crate::words::TextDirection;
use crate::words::text_direction::has_right_to_left;

/// Word measures pictures in English Metric Units.
const EMUS_IN_A_POINT: f32 = 12_700.0;
/// In eighths of a point.
const RULE_WIDTH: usize = 8;

/// The name of a style that stands for the `rtl` property until a run is XML.
const RIGHT_TO_LEFT: &str = "right-to-left";

/// Word measures pages and tables in twentieths of a point.
fn twips(points: f32) -> usize {
    (points * 20.0).round() as usize
}

/// Each sheet starts a page.
pub fn write(sheets: &[DocxSheet]) -> Result<Vec<u8>> {
    let setup = &sheets.first().context("a document needs a sheet")?.setup;
    let mut package = empty_document(setup)?.build();
    let empty = String::from_utf8(package.document)?;
    let (opening, closing) = empty.split_once("<w:body>").context("a document needs a body")?;
    // The library takes kilobytes to hold a cell, so each element becomes XML as soon as it is made.
    let mut document = format!("{opening}<w:body>");
    for (index, sheet) in sheets.iter().enumerate() {
        // A table cannot start a page or end a document, so thin paragraphs do both.
        document += &xml(gap(1.0).page_break_before(index > 0))?;
        for element in &sheet.elements {
            document += &match element {
                Element::Paragraph(text) => xml(paragraph(text, setup))?,
                Element::Table(cells) => xml(table(cells, setup))?,
                Element::Gap(height) => xml(gap(*height))?,
            };
        }
    }
    document += &xml(gap(1.0))?;
    document += closing;
    package.document = document.into_bytes();
    let mut bytes = Cursor::new(Vec::new());
    package.pack(&mut bytes)?;
    Ok(bytes.into_inner())
}

/// Adds two properties that the library lacks. Users' text cannot match, since its `<` is escaped.
fn xml(element: impl BuildXML) -> Result<String> {
    let xml = String::from_utf8(element.build())?;
    // Columns are given from the left. Unless a table says so, LibreOffice may mirror one that holds Hebrew or Arabic.
    let xml = xml.replace("<w:tblPr>", r#"<w:tblPr><w:bidiVisual w:val="0" />"#);
    Ok(xml.replace(&format!(r#"<w:rStyle w:val="{RIGHT_TO_LEFT}" />"#), "<w:rtl />"))
}

fn empty_document(setup: &Setup) -> Result<word::Docx> {
    let paper = setup.paper;
    let edge = twips(MARGIN) as i32;
    let top = twips(MARGIN + setup.logo.as_ref().map_or(0.0, |logo| logo.height)) as i32;
    let margins =
        word::PageMargin::new().top(top).bottom(edge).left(edge).right(edge).header(edge * 5 / 6).footer(0);
    let mut document = word::Docx::new()
        .page_size(twips(paper.width) as u32, twips(paper.height) as u32)
        .page_margin(margins)
        .default_fonts(fonts(&setup.body_font));
    if paper.width > paper.height {
        document = document.page_orient(word::PageOrientationType::Landscape);
    }
    if let Some(logo) = &setup.logo {
        document = document.header(header(logo)?);
    }
    Ok(document)
}

fn header(Logo { picture, width, height, direction }: &Logo) -> Result<word::Header> {
    let image = word::Pic::new_with_dimensions(png::encode_picture(picture)?, picture.width, picture.height)
        .size((width * EMUS_IN_A_POINT) as u32, (height * EMUS_IN_A_POINT) as u32);
    let side =
        if direction.is_right_to_left() { word::AlignmentType::Left } else { word::AlignmentType::Right };
    let line = word::Paragraph::new().align(side).add_run(word::Run::new().add_image(image));
    Ok(word::Header::new().add_paragraph(line))
}

fn fonts(name: &str) -> word::RunFonts {
    word::RunFonts::new().ascii(name).hi_ansi(name).cs(name).east_asia(name)
}

fn line_of(height: f32) -> word::LineSpacing {
    word::LineSpacing::new()
        .line_rule(word::LineSpacingType::Exact)
        .line(twips(height) as i32)
        .before(0)
        .after(0)
}

fn gap(height: f32) -> word::Paragraph {
    word::Paragraph::new().line_spacing(line_of(height))
}

fn hex(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb();
    format!("{red:02X}{green:02X}{blue:02X}")
}

/// The stretches of a paragraph that each run one way. Word places spaces and punctuation by their run's direction.
fn stretches(Paragraph { text, direction, .. }: &Paragraph) -> Vec<(&str, TextDirection)> {
    if !direction.is_right_to_left() && !has_right_to_left(text) {
        return vec![(text, TextDirection::LeftToRight)];
    }
    let base = if direction.is_right_to_left() { Level::rtl() } else { Level::ltr() };
    let mut stretches = Vec::new();
    let mut rest = text.as_str();
    // There is a level for each byte.
    for levels in
        ParagraphBidiInfo::new(text, Some(base)).levels.chunk_by(|one, next| one.is_rtl() == next.is_rtl())
    {
        let (stretch, later) = rest.split_at(levels.len());
        let direction =
            if levels[0].is_rtl() { TextDirection::RightToLeft } else { TextDirection::LeftToRight };
        stretches.push((stretch, direction));
        rest = later;
    }
    stretches
}

fn run(stretch: &str, direction: TextDirection, text: &Paragraph, setup: &Setup) -> word::Run {
    // Type is sized in half points.
    let mut run = word::Run::new().add_text(stretch).size((text.size * 2.0) as usize);
    if direction.is_right_to_left() {
        run = run.style(RIGHT_TO_LEFT);
    }
    match text.role {
        Role::Body => {}
        Role::Heading => run = run.fonts(fonts(&setup.heading_font)),
        Role::Grid => run = run.fonts(fonts(&setup.grid_font)),
    }
    if text.is_bold {
        run = run.bold();
    }
    if text.ink != Ink::BLACK {
        run = run.color(hex(text.ink));
    }
    run
}

fn paragraph(text: &Paragraph, setup: &Setup) -> word::Paragraph {
    let mut paragraph = word::Paragraph::new().line_spacing(line_of(text.size * LINE_HEIGHT));
    for (stretch, direction) in stretches(text) {
        paragraph = paragraph.add_run(run(stretch, direction, text, setup));
    }
    if text.direction.is_right_to_left() {
        paragraph.property = paragraph.property.bidi(true);
    }
    match text.align {
        Align::Left => paragraph,
        Align::Centre => paragraph.align(word::AlignmentType::Center),
        Align::Right => paragraph.align(word::AlignmentType::Right),
    }
}

fn table(Table { widths, rows }: &Table, setup: &Setup) -> word::Table {
    let widths: Vec<usize> = widths.iter().map(|&width| twips(width)).collect();
    let mut table = word::Table::without_borders(Vec::new());
    for row in rows {
        let cells = row.cells.iter().zip(&widths).map(|(content, &width)| cell(content, width, setup));
        let (height, rule) = match row.height {
            RowHeight::Exactly(height) => (height, word::HeightRule::Exact),
            RowHeight::AtLeast(height) => (height, word::HeightRule::AtLeast),
        };
        let row = word::TableRow::new(cells.collect()).row_height(twips(height) as f32).height_rule(rule);
        table = table.add_row(row.cant_split());
    }
    table
        .width(widths.iter().sum(), word::WidthType::Dxa)
        .set_grid(widths)
        .layout(word::TableLayoutType::Fixed)
        .align(word::TableAlignmentType::Center)
        .margins(word::TableCellMargins::new().margin(0, 0, 0, 0))
}

fn cell(content: &Cell, width: usize, setup: &Setup) -> word::TableCell {
    use word::TableCellBorderPosition::{Bottom, Left, Right, Top};

    let mut cell = word::TableCell::new()
        .width(width, word::WidthType::Dxa)
        .vertical_align(word::VAlignType::Center)
        .add_paragraph(paragraph(&content.paragraph, setup));
    let wanted = content.borders;
    let mut borders = word::TableCellBorders::with_empty();
    for (is_ruled, edge) in
        [(wanted.top, Top), (wanted.right, Right), (wanted.bottom, Bottom), (wanted.left, Left)]
    {
        if is_ruled {
            borders = borders.set(word::TableCellBorder::new(edge).size(RULE_WIDTH));
        }
    }
    if content.is_shaded {
        cell = cell.shading(word::Shading::new().fill(hex(Ink::SHADE)));
    }
    cell.set_borders(borders)
}
