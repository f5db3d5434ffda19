//! Reads the cells of an OpenDocument spreadsheet, which stores the text that each one shows.
//!
//! The format repeats rows and cells by a count, so that a few hundred bytes can stand for gigabytes.

use quick_xml::events::BytesStart;

use super::gather::{Gatherer, MIN_POINTS, Place};
use crate::import::error::{MAX_COLUMNS, Result};
use crate::import::package::{Package, Xml, attribute, number};
use crate::import::remark::OmissionKind;
use crate::import::shown::{Look, NamedStyle, NamedStyles, Position, ShownText};

pub fn gather(package: &mut Package, gatherer: &mut Gatherer) -> Result<()> {
    let mut reader = OdsReader::default();
    for part in ["styles.xml", "content.xml"] {
        if package.has(part) {
            package.walk(part, |step| reader.take(step, gatherer))?;
        }
    }
    Ok(())
}

/// The styles of sheets, rows, columns, cells and runs of text. Any of these can be hidden.
#[derive(Default)]
struct OdsStyles {
    named: NamedStyles,
    /// The name of the one being read.
    open: Option<String>,
}

impl OdsStyles {
    fn take(&mut self, name: &str, tag: &BytesStart) {
        if name == "style" {
            self.open = attribute(tag, "style:name");
            let style =
                NamedStyle { parent: attribute(tag, "style:parent-style-name"), ..NamedStyle::default() };
            self.named.by_id.extend(self.open.clone().map(|name| (name, style)));
        }
        let Some(NamedStyle { look, .. }) =
            self.open.as_ref().and_then(|name| self.named.by_id.get_mut(name))
        else {
            return;
        };
        let is = |name, value: &str| attribute(tag, name).map(|found| found == value);
        match name {
            "table-properties" => look.is_hidden = is("table:display", "false"),
            "table-row-properties" => look.is_hidden = attribute(tag, "style:row-height").map(is_too_small),
            "table-column-properties" => {
                look.is_hidden = attribute(tag, "style:column-width").map(is_too_small)
            }
            "text-properties" => {
                look.is_hidden = is("text:display", "none");
                let line = ["style:text-line-through-style", "style:text-line-through-type"];
                look.is_struck = line.into_iter().find_map(|name| is(name, "none")).map(|is_plain| !is_plain);
                look.position = attribute(tag, "style:text-position").map(position);
            }
            _ => {}
        }
    }

    /// The look of the style that an attribute names.
    fn look(&self, tag: &BytesStart, name: &str) -> Option<Look> {
        Some(self.named.look(&attribute(tag, name)?))
    }

    /// Whether a sheet, a row or a column is hidden, filtered out or of no size.
    fn hides(&self, tag: &BytesStart) -> bool {
        attribute(tag, "table:visibility").is_some_and(|visibility| visibility != "visible")
            || self.look(tag, "table:style-name").is_some_and(|look| look.is_hidden == Some(true))
    }
}

fn is_too_small(length: String) -> bool {
    let units = [("cm", 28.35), ("mm", 2.835), ("in", 72.0), ("pt", 1.0)];
    units.into_iter().any(|(unit, points)| {
        length
            .strip_suffix(unit)
            .and_then(|size| size.parse().ok())
            .is_some_and(|size: f64| size * points < MIN_POINTS)
    })
}

/// From a value such as `super 58%`, `-33% 58%` or `0% 100%`.
fn position(value: String) -> Position {
    match value.split(' ').next().unwrap_or_default() {
        "0%" => Position::Baseline,
        shift if shift == "sub" || shift.starts_with('-') => Position::Lowered,
        _ => Position::Raised,
    }
}

#[derive(Default)]
struct OdsReader {
    styles: OdsStyles,
    /// The name of the sheet being read.
    sheet: Option<String>,
    /// The look of each column's cells, where they have no style of their own.
    column_looks: Vec<Option<Look>>,
    columns_listed: usize,
    row_look: Option<Look>,
    next: Place,
    row_repeats: usize,
    /// The row's cells that hold anything, each with its column.
    cells: Vec<(usize, ShownText)>,
    cell: Option<OdsCell>,
    /// How many tags are open, from one that is passed over.
    skip_depth: usize,
}

struct OdsCell {
    repeats: usize,
    /// A number, a date or the like. Some programs give it without the text that shows it.
    value: Option<String>,
    is_error: bool,
    has_formula: bool,
    has_paragraph: bool,
    shown: ShownText,
    look: Look,
    /// The looks of the paragraph and the spans that are open.
    spans: Vec<Look>,
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    number(tag, name).unwrap_or(1)
}

impl OdsReader {
    fn take(&mut self, step: Xml, gatherer: &mut Gatherer) -> Result<()> {
        match step {
            Xml::Open(..) if self.skip_depth > 0 => self.skip_depth += 1,
            Xml::Close(_) if self.skip_depth > 0 => self.skip_depth -= 1,
            Xml::Text(_) if self.skip_depth > 0 => {}
            // A drawing that is anchored in a cell is no part of its text.
            Xml::Open(_, tag) if tag.name().as_ref().starts_with("draw:") => self.skip_depth = 1,
            Xml::Open(name, tag) if self.cell.is_some() => self.open_in_cell(name, tag),
            Xml::Open(name, tag) => self.open(name, tag, gatherer),
            Xml::Close(name) => self.close(name, gatherer)?,
            Xml::Text(text) => self.cell.iter_mut().for_each(|cell| cell.write(text)),
        }
        Ok(())
    }

    fn open(&mut self, name: &str, tag: &BytesStart, gatherer: &mut Gatherer) {
        match name {
            // These keep copies of cells that were changed, or that are in other files.
            "tracked-changes" | "dde-links" => self.skip_depth = 1,
            "table" => {
                let name = attribute(tag, "table:name").unwrap_or_default();
                self.sheet = gatherer.admits(&name, self.styles.hides(tag)).then_some(name);
                self.skip_depth = usize::from(self.sheet.is_none());
                (self.next, self.columns_listed) = (Place::default(), 0);
                self.column_looks.clear();
            }
            "table-column" => {
                let first = self.columns_listed;
                self.columns_listed =
                    first.saturating_add(repeats(tag, "table:number-columns-repeated").max(1));
                if self.styles.hides(tag) {
                    gatherer.hide_columns(first, self.columns_listed - 1);
                }
                let look = self.styles.look(tag, "table:default-cell-style-name");
                self.column_looks.resize(self.columns_listed.min(MAX_COLUMNS), look);
            }
            "table-row" => {
                self.row_repeats = repeats(tag, "table:number-rows-repeated");
                self.row_look = self.styles.look(tag, "table:default-cell-style-name");
                self.next.column = 0;
                if self.styles.hides(tag) {
                    gatherer.hide_rows(self.next.row, self.row_repeats);
                }
            }
            "table-cell" | "covered-table-cell" => self.open_cell(tag, gatherer),
            _ => self.styles.take(name, tag),
        }
    }

    fn open_cell(&mut self, tag: &BytesStart, gatherer: &mut Gatherer) {
        let end = |start: usize, name| start.saturating_add(repeats(tag, name).saturating_sub(1));
        let last = Place {
            row: end(self.next.row, "table:number-rows-spanned"),
            column: end(self.next.column, "table:number-columns-spanned"),
        };
        if last != self.next {
            gatherer.merge(self.next, last);
        }
        let values = ["office:value", "office:string-value", "office:date-value", "office:boolean-value"];
        let is_error = |name| attribute(tag, name).as_deref() == Some("error");
        let own_look = self.styles.look(tag, "table:style-name");
        let column_look = self.column_looks.get(self.next.column).copied().flatten();
        self.cell = Some(OdsCell {
            repeats: repeats(tag, "table:number-columns-repeated"),
            value: values.iter().find_map(|name| attribute(tag, name)),
            is_error: is_error("office:value-type") || is_error("calcext:value-type"),
            has_formula: attribute(tag, "table:formula").is_some(),
            has_paragraph: false,
            shown: ShownText::default(),
            look: own_look.or(self.row_look).or(column_look).unwrap_or_default(),
            spans: Vec::new(),
        });
    }

    fn open_in_cell(&mut self, name: &str, tag: &BytesStart) {
        let Some(cell) = &mut self.cell else { return };
        match name {
            "annotation" => {
                cell.shown.omit(OmissionKind::Comment);
                self.skip_depth = 1;
            }
            "ruby-text" => self.skip_depth = 1,
            "p" | "span" => {
                if name == "p" && std::mem::replace(&mut cell.has_paragraph, true) {
                    cell.shown.push_plain("\n");
                }
                let look = self.styles.look(tag, "text:style-name").unwrap_or_default();
                cell.spans.push(look.within(cell.spans.last().copied().unwrap_or(cell.look)));
            }
            "s" | "tab" => cell.write(" "),
            "line-break" => cell.write("\n"),
            _ => {}
        }
    }

    fn close(&mut self, name: &str, gatherer: &mut Gatherer) -> Result<()> {
        match name {
            "style" => self.styles.open = None,
            "p" | "span" => self.cell.iter_mut().for_each(|cell| _ = cell.spans.pop()),
            "table-cell" | "covered-table-cell" => {
                let Some(cell) = self.cell.take() else { return Ok(()) };
                let (first, repeats, shown) = (self.next.column, cell.repeats, cell.finish());
                self.next.column = first.saturating_add(repeats);
                if !shown.text.trim().is_empty() || !shown.omissions.is_empty() {
                    // One past the limit is enough to have the row refused.
                    for column in (first..self.next.column).take(MAX_COLUMNS + 1) {
                        gatherer.put(Place { column, ..self.next }, &shown)?;
                        self.cells.push((column, shown.clone()));
                    }
                }
            }
            "table-row" => {
                let copies = if self.cells.is_empty() { 0 } else { self.row_repeats };
                for offset in 1..copies {
                    let row = self.next.row.saturating_add(offset);
                    for (column, shown) in &self.cells {
                        gatherer.put(Place { row, column: *column }, shown)?;
                    }
                }
                self.cells.clear();
                self.next.row = self.next.row.saturating_add(self.row_repeats);
            }
            "table" => self.sheet.take().map_or(Ok(()), |name| gatherer.end_sheet(name))?,
            _ => {}
        }
        Ok(())
    }
}

impl OdsCell {
    fn write(&mut self, text: &str) {
        if let Some(&look) = self.spans.last() {
            self.shown.push(text, look);
        }
    }

    fn finish(mut self) -> ShownText {
        let shows_nothing = self.shown.text.trim().is_empty() && self.shown.omissions.is_empty();
        match self.value.filter(|value| !value.trim().is_empty()) {
            _ if self.is_error => return ShownText::omitted(OmissionKind::Error),
            Some(value) if !self.has_paragraph => self.shown.push(&value, self.look),
            Some(_) if shows_nothing => self.shown.omit(OmissionKind::HiddenText),
            None if self.has_formula && !self.has_paragraph => self.shown.omit(OmissionKind::UnsavedResult),
            _ => {}
        }
        self.shown
    }
}
