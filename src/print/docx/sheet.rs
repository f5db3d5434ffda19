//! Turns what a page says into paragraphs and tables, sized to fit one page wherever that is legible.

use std::sync::Arc;

use super::model::{
    Borders, DocxCell, DocxSheet, DocxTable, Element, Logo, MARGIN, PageSetup, Paragraph, Role, RowHeight,
    TableRow, height_of,
};
use super::{DocxError, LETTER, MAX_COLUMNS, grid, pictures, scrambles, wheel};
use crate::print::font::{BuiltInFont, Family, Supplier};
use crate::print::layout::Typesetter;
use crate::print::page::Ink;
use crate::print::wording::{Body, Closing, GridBody, Item, Wording, typed_blanks};
use crate::print::{NameLine, Side};

const GAP: f32 = 10.0;
/// Kept free at the foot of the page, for the rules of tables and for programs that round differently.
const SLACK: f32 = 12.0;
const LOGO_WIDTH: f32 = 130.0;
const LOGO_HEIGHT: f32 = 44.0;
const MAX_CELL: f32 = 60.0;
/// A winding board is tall for its letters, and would otherwise leave its list only the smallest type.
const MAX_WINDING_CELL: f32 = 46.0;
/// A grid gives up room to a larger list only while its cells stay this large.
const COMFORTABLE_CELL: f32 = 22.0;
const MAX_TEXT: f32 = 18.0;
const MAX_LIST_COLUMNS: usize = 4;

pub fn sheet(wording: &Wording, setter: &Typesetter) -> Result<DocxSheet, DocxError> {
    let setup = setup(setter, wording);
    let page = SheetBuilder::new(wording, setter, &setup);
    let direction = wording.letter_direction;
    let elements = match &wording.body {
        Body::Grid(body) => page.with_grid(body)?,
        Body::Wheel(body) => page.largest_fitting(|size| wheel::elements(body, size, page.width)),
        Body::Scrambles(rows) => page.largest_fitting(|size| {
            scrambles::rows(rows, size, setter.picture_side(3.2 * size), page.width, direction)
        }),
        Body::Riddle(body) => page.largest_fitting(|size| {
            scrambles::riddle(body, size, setter.picture_side(2.4 * size), page.width, direction)
        }),
    };
    for element in &elements {
        if let Element::Table(table) = element
            && table.widths.len() > MAX_COLUMNS
        {
            return Err(DocxError::TooManyColumns(table.widths.len()));
        }
    }
    Ok(DocxSheet { setup, elements })
}

/// The size of the cells on a puzzle's sheet. None if it has no grid or does not fit.
pub fn puzzle_cell(wording: &Wording, setter: &Typesetter) -> Option<f32> {
    let Body::Grid(body) = &wording.body else { return None };
    let (cell, _) = SheetBuilder::new(wording, setter, &setup(setter, wording)).grid_sizes(body).ok()?;
    Some(cell)
}

fn setup(setter: &Typesetter, wording: &Wording) -> PageSetup {
    let logo = setter.page.logo.as_ref().map(|picture| {
        let (width, height) = picture.size_within(LOGO_WIDTH, LOGO_HEIGHT);
        Logo { picture: Arc::clone(picture), width, height, direction: wording.direction }
    });
    PageSetup {
        paper: setter.page.paper,
        language: wording.phrases.tag(),
        logo,
        body_font: font_name(&setter.fonts.body),
        heading_font: font_name(&setter.fonts.heading),
        grid_font: font_name(&setter.fonts.grid),
    }
}

/// A document only names its fonts, so the built-in ones are replaced by similar ones that Windows and macOS have.
fn font_name(family: &Family) -> String {
    let face = &family.regular.face;
    match face.supplier {
        Supplier::BuiltIn(BuiltInFont::Andika) => "Comic Sans MS".to_owned(),
        Supplier::BuiltIn(BuiltInFont::DejaVuSans) | Supplier::Emoji => "Verdana".to_owned(),
        Supplier::User => face.family_name().unwrap_or_else(|| "Verdana".to_owned()),
    }
}

struct SheetBuilder<'a> {
    wording: &'a Wording<'a>,
    setter: &'a Typesetter,
    width: f32,
    height: f32,
}

impl<'a> SheetBuilder<'a> {
    fn new(wording: &'a Wording, setter: &'a Typesetter, setup: &PageSetup) -> Self {
        let logo_height = setup.logo.as_ref().map_or(0.0, |logo| logo.height);
        Self {
            wording,
            setter,
            width: setter.page.paper.width - 2.0 * MARGIN,
            height: setter.page.paper.height - 2.0 * MARGIN - logo_height - SLACK,
        }
    }

    /// The sizes to try for a list or for scrambles, the largest first.
    fn sizes(&self) -> Vec<f32> {
        self.setter.sizes.steps().filter(|&size| size <= MAX_TEXT).collect()
    }

    fn with_grid(&self, body: &GridBody) -> Result<Vec<Element>, DocxError> {
        let (cell, text_size) = self.grid_sizes(body)?;
        Ok(self.around(vec![Element::Table(grid::table(body, cell, self.setter.page.style))], text_size))
    }

    /// The size of a grid's cells, and that of the text around it.
    fn grid_sizes(&self, body: &GridBody) -> Result<(f32, f32), DocxError> {
        let (columns, rows) = grid::dimensions(body);
        if columns > MAX_COLUMNS {
            return Err(DocxError::TooManyColumns(columns));
        }
        let min_letter = self.setter.sizes.min_letter;
        let max_cell = if body.is_winding { MAX_WINDING_CELL } else { MAX_CELL };
        let widest_cell = (self.width / columns as f32).min(max_cell).min(self.setter.sizes.max_cell);
        let cell_in = |height: f32| widest_cell.min(height / rows as f32).floor();
        let cell_beside =
            |text_size| cell_in(self.height - height_of(&self.around(Vec::new(), text_size), self.width));

        let sizes = self.sizes();
        let first_leaving = |cell: f32| sizes.iter().copied().find(|&size| cell_beside(size) >= cell.floor());
        let smallest = sizes.last().copied().unwrap_or(min_letter);
        let text_size = first_leaving(COMFORTABLE_CELL.max(widest_cell * 0.85).min(widest_cell))
            .or_else(|| first_leaving(COMFORTABLE_CELL.max(min_letter / LETTER)))
            .unwrap_or(smallest);
        let mut cell = cell_beside(text_size);
        if cell * LETTER < min_letter {
            // The list runs on to the next page, and leaves this one to the grid.
            cell = cell_in(self.height - height_of(&self.heading(), self.width));
        }
        if cell * LETTER < min_letter {
            return Err(DocxError::LettersTooSmall(min_letter));
        }
        Ok((cell, text_size))
    }

    /// The sheet around a body in the largest type that keeps it on one page, or else in the smallest.
    fn largest_fitting(&self, body: impl Fn(f32) -> Vec<Element>) -> Vec<Element> {
        let mut elements = Vec::new();
        for size in self.sizes() {
            elements = self.around(body(size), size.min(self.setter.sizes.body));
            if height_of(&elements, self.width) <= self.height {
                return elements;
            }
        }
        // Pictures stop shrinking before type does, so small type beside them would save little.
        if self.setter.page.shows_pictures() {
            elements = self.around(body(MAX_TEXT), self.setter.sizes.body);
        }
        elements
    }

    fn heading(&self) -> Vec<Element> {
        let Wording { title, instructions, .. } = self.wording;
        let sizes = self.setter.sizes;
        let mut elements = Vec::from_iter(self.name_line());
        elements.push(Element::Gap(GAP));
        if !title.is_empty() {
            let heading =
                Paragraph { role: Role::Heading, is_bold: true, ..Paragraph::new(title, sizes.title) };
            elements.push(Element::Paragraph(heading));
        }
        if !instructions.is_empty() {
            elements.push(Element::Paragraph(Paragraph::new(instructions, sizes.note)));
        }
        elements.push(Element::Gap(GAP));
        elements
    }

    /// The heading, the body, and all that follows it in type of this size.
    fn around(&self, body: Vec<Element>, size: f32) -> Vec<Element> {
        let wording = self.wording;
        let sizes = self.setter.sizes;
        let mut elements = self.heading();
        elements.extend(body);
        let mut add = |element| elements.extend([Element::Gap(GAP), element]);
        if wording.list.iter().any(|item| item.picture().is_some()) {
            add(Element::Table(pictures::list(
                &wording.list,
                self.setter,
                size,
                self.width,
                wording.letter_direction,
            )));
        } else if !wording.list.is_empty() {
            add(self.list(&wording.list, size, wording.has_answer_lines));
        }
        if !wording.bank.is_empty() {
            add(self.list(&wording.bank, size, false));
        }
        match &wording.closing {
            Some(Closing::Text(text)) => add(Element::Paragraph(Paragraph::new(text, size))),
            Some(Closing::Blanks(label, lengths)) => {
                let text = format!("{label} {}", scrambles::widened(&typed_blanks(lengths).join("   ")));
                // The blanks run the way that the message does, whatever the language of the label.
                add(Element::Paragraph(Paragraph {
                    direction: wording.letter_direction,
                    ..Paragraph::new(text, size)
                }));
            }
            None => {}
        }
        for line in wording.note.lines() {
            add(Element::Paragraph(Paragraph::new(line, sizes.note)));
        }
        if !wording.credit.is_empty() {
            add(Element::Paragraph(Paragraph::new(&wording.credit, sizes.small)));
        }
        if !wording.footer.is_empty() {
            add(Element::Paragraph(Paragraph {
                ink: Ink::GREY,
                ..Paragraph::new(&wording.footer, sizes.small)
            }));
        }
        elements
    }

    /// Labels, each beside a ruled cell to write in.
    fn name_line(&self) -> Option<Element> {
        let wording = self.wording;
        if wording.name_line == NameLine::Omitted {
            return None;
        }
        let size = self.setter.sizes.note;
        let mut fields = vec![(wording.name_label(), wording.name_line.name().unwrap_or_default(), 0.65)];
        if wording.side == Side::Puzzle {
            fields.push((wording.phrases.get("date"), "", 0.35));
        }
        let mut widths = Vec::new();
        let mut cells = Vec::new();
        for (label, value, share) in fields {
            let label = Paragraph::new(label, size);
            let label_width = label.width() + size;
            widths.extend([label_width, (self.width * share - label_width).max(size)]);
            let value = Paragraph {
                is_bold: true,
                direction: wording.direction,
                ..Paragraph::new(value, size).at_start()
            };
            cells.extend([
                DocxCell::new(label),
                DocxCell { borders: Borders::BOTTOM, ..DocxCell::new(value) },
            ]);
        }
        let rows = vec![TableRow { height: RowHeight::AtLeast(size * 1.8), cells }];
        Some(Element::Table(DocxTable { widths, rows }.facing(wording.direction)))
    }

    /// Items down as many columns as the widest allows. A key gives each answer's place, since shading cannot.
    fn list(&self, items: &[Item], size: f32, has_answer_lines: bool) -> Element {
        let direction = Item::direction_of(items);
        let entry = |item: &Item| {
            let text = match &item.place {
                Some(place) => format!("{}: {place}", item.label()),
                None if has_answer_lines => format!("{}  ____________", item.label()),
                None => item.label(),
            };
            let paragraph = Paragraph { direction, ..Paragraph::new(text, size) };
            // The columns are wider than bare words need, which would otherwise stand left of the grid.
            if paragraph.text == item.text() { paragraph } else { paragraph.at_start() }
        };
        let entries: Vec<Paragraph> = items.iter().map(entry).collect();
        let widest = entries.iter().map(Paragraph::width).fold(0.0, f32::max) + size;
        let most_columns = ((self.width / widest) as usize).clamp(1, MAX_LIST_COLUMNS);
        let row_count = entries.len().div_ceil(most_columns);
        let columns = entries.len().div_ceil(row_count);
        let column_width = (self.width / columns as f32).min(widest + 2.0 * size);
        let row = |row: usize| {
            let across = (0..columns).map(|column| entries.get(column * row_count + row));
            let height = across.clone().flatten().map(|entry| entry.height(column_width)).fold(0.0, f32::max);
            let cells =
                across.map(|entry| entry.cloned().map_or_else(DocxCell::empty, DocxCell::new)).collect();
            TableRow { height: RowHeight::AtLeast(height + 1.0), cells }
        };
        let table =
            DocxTable { widths: vec![column_width; columns], rows: (0..row_count).map(row).collect() };
        Element::Table(table.facing(direction))
    }
}
