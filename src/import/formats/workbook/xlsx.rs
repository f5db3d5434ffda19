//! Reads the cells of an `.xlsx` or `.xlsm` workbook.

use quick_xml::events::BytesStart;
use ssfmt::DateSystem;

use super::excel::{RichText, Style, Tables, Value, is_too_narrow};
use super::gather::{DAMAGED, Gatherer, Listed, MIN_POINTS, Place};
use super::parts::Links;
use crate::import::error::Result;
use crate::import::package::{Package, Xml, attribute, is_on, number, value};
use crate::import::remark::OmissionKind;
use crate::import::shown::{Look, Position};

pub fn gather(package: &mut Package, gatherer: &mut Gatherer) -> Result<()> {
    let workbook =
        Links::of(package, "")?.only("officeDocument", "xl/workbook.xml", package).ok_or(DAMAGED)?;
    let links = Links::of(package, &workbook)?;
    let mut tables = Tables::default();
    let sheets = links.worksheets(list_sheets(package, &workbook, &mut tables)?)?;
    if let Some(part) = links.only("styles", "xl/styles.xml", package) {
        read_styles(package, &part, &mut tables)?;
    }
    if let Some(part) = links.only("sharedStrings", "xl/sharedStrings.xml", package) {
        let mut reader = TextReader::default();
        package.walk(&part, |step| {
            match step {
                Xml::Close("si") => {
                    gatherer.allowance.spend(size_of::<RichText>())?;
                    tables.strings.push(std::mem::take(&mut reader.text));
                }
                step => reader.take(&step),
            }
            Ok(())
        })?;
    }
    for sheet in gatherer.admitted(sheets) {
        let mut reader = XlsxReader::default();
        for part in Links::parts_of_sheet(package, sheet.location)? {
            package.walk(&part, |step| reader.take(&step, &tables, gatherer))?;
        }
        gatherer.end_sheet(sheet.name)?;
    }
    Ok(())
}

fn is_set(tag: &BytesStart, name: &str) -> bool {
    matches!(attribute(tag, name).as_deref(), Some("1" | "true"))
}

fn list_sheets(package: &mut Package, workbook: &str, tables: &mut Tables) -> Result<Vec<Listed<String>>> {
    let mut sheets = Vec::new();
    package.walk(workbook, |step| {
        match step {
            Xml::Open("workbookPr", tag) if is_set(tag, "date1904") => {
                tables.date_system = DateSystem::Date1904
            }
            Xml::Open("sheet", tag) => sheets.push(Listed {
                name: unescape(attribute(tag, "name").unwrap_or_default()),
                is_hidden: attribute(tag, "state").is_some_and(|state| state != "visible"),
                location: attribute(tag, "id").ok_or(DAMAGED)?,
            }),
            _ => {}
        }
        Ok(())
    })?;
    Ok(sheets)
}

fn read_styles(package: &mut Package, part: &str, tables: &mut Tables) -> Result<()> {
    // The same tags have other uses in other lists.
    let mut list = None;
    package.walk(part, |step| {
        match (list, step) {
            (None, Xml::Open(name, _)) => {
                list = ["numFmts", "fonts", "cellXfs", "dxfs"].into_iter().find(|it| *it == name)
            }
            (Some(open), Xml::Close(name)) if name == open => list = None,
            (Some("numFmts"), Xml::Open("numFmt", tag)) => {
                let code = unescape(attribute(tag, "formatCode").unwrap_or_default());
                tables.add_number_format(number(tag, "numFmtId").unwrap_or(0), &code);
            }
            (Some("fonts"), Xml::Open("font", _)) => tables.fonts.push(Look::PLAIN),
            (Some("fonts"), Xml::Open(name, tag)) => {
                if let Some(font) = tables.fonts.last_mut() {
                    set_font_property(font, name, tag);
                }
            }
            (Some("dxfs"), Xml::Open("dxf", _)) => tables.striking_styles.push(false),
            (Some("dxfs"), Xml::Open("strike", tag)) => {
                if let Some(strikes) = tables.striking_styles.last_mut() {
                    *strikes = is_on(tag);
                }
            }
            (Some("cellXfs"), Xml::Open("xf", tag)) => tables.add_style(Style {
                font: number(tag, "fontId").unwrap_or(0),
                number_format: number(tag, "numFmtId").unwrap_or(0),
            }),
            _ => {}
        }
        Ok(())
    })
}

fn set_font_property(font: &mut Look, name: &str, tag: &BytesStart) {
    match name {
        "strike" => font.is_struck = Some(is_on(tag)),
        "vertAlign" => font.position = Some(Position::named(&value(tag))),
        _ => {}
    }
}

/// Gathers a string from its runs.
#[derive(Default)]
struct TextReader {
    text: RichText,
    /// The text of the open `t`.
    piece: Option<String>,
    /// Whether it is in the reading above a Japanese word.
    is_in_reading: bool,
}

impl TextReader {
    fn take(&mut self, step: &Xml) {
        let RichText { text, runs } = &mut self.text;
        match *step {
            Xml::Open("rPh", _) => self.is_in_reading = true,
            Xml::Close("rPh") => self.is_in_reading = false,
            _ if self.is_in_reading => {}
            Xml::Open("t", _) => self.piece = Some(String::new()),
            Xml::Text(more) => self.piece.iter_mut().for_each(|piece| piece.push_str(more)),
            Xml::Close("t") => text.push_str(&unescape(self.piece.take().unwrap_or_default())),
            Xml::Open("r", _) => runs.push((text.len(), Look::default())),
            Xml::Open(name, tag) => match runs.last_mut() {
                // A run that has a font takes nothing from the cell's.
                Some((_, look)) if name == "rPr" => *look = Look::PLAIN,
                Some((_, look)) => set_font_property(look, name, tag),
                None => {}
            },
            Xml::Close(_) => {}
        }
    }
}

/// Excel writes a character that XML cannot hold as `_x000D_`.
fn unescape(text: String) -> String {
    if !text.contains("_x") {
        return text;
    }
    let mut plain = String::new();
    let mut rest = text.as_str();
    while let Some((before, after)) = rest.split_once("_x") {
        plain.push_str(before);
        let escape = after.split_at_checked(4).and_then(|(digits, after)| {
            Some((char::from_u32(u32::from_str_radix(digits, 16).ok()?)?, after.strip_prefix('_')?))
        });
        match escape {
            Some((character, _)) => plain.push(character),
            None => plain.push_str("_x"),
        }
        rest = escape.map_or(after, |(_, after)| after);
    }
    plain + rest
}

/// The cell that a name such as `B7` stands for.
fn place_named(name: &str) -> Option<Place> {
    let (letters, digits) = name.split_at(name.find(|sign: char| !sign.is_ascii_alphabetic())?);
    let column = letters.bytes().try_fold(0_usize, |column, letter| {
        column.checked_mul(26)?.checked_add(usize::from(letter.to_ascii_uppercase() - b'A') + 1)
    })?;
    Some(Place { row: digits.parse::<usize>().ok()?.checked_sub(1)?, column: column.checked_sub(1)? })
}

fn place_in(tag: &BytesStart, name: &str) -> Option<Place> {
    place_named(attribute(tag, name)?.split([':', ' ']).next()?)
}

#[derive(Default)]
struct XlsxReader {
    /// Where the next cell is, if it does not say.
    next: Place,
    cell: Option<XlsxCell>,
    inline: TextReader,
    /// The first cell of the conditional format being read.
    ruled: Place,
}

#[derive(Default)]
struct XlsxCell {
    kind: String,
    style: usize,
    has_formula: bool,
    value: Option<String>,
    is_in_value: bool,
}

impl XlsxReader {
    fn take(&mut self, step: &Xml, tables: &Tables, gatherer: &mut Gatherer) -> Result<()> {
        match (step, &mut self.cell) {
            (Xml::Open("cfRule", tag), None) => {
                if number(tag, "dxfId").and_then(|id: usize| tables.striking_styles.get(id)) == Some(&true) {
                    gatherer.omit(self.ruled, OmissionKind::StrikingRule)?;
                }
            }
            (Xml::Open("comment", tag), None) => {
                gatherer.omit(place_in(tag, "ref").ok_or(DAMAGED)?, OmissionKind::Comment)?
            }
            (Xml::Open(name, tag), None) => self.open(name, tag, gatherer),
            (Xml::Close("row"), None) => {
                self.next = Place { row: self.next.row.saturating_add(1), column: 0 }
            }
            (_, None) => {}
            (Xml::Open("f", _), Some(cell)) => cell.has_formula = true,
            (Xml::Open("v", _), Some(cell)) => (cell.is_in_value, cell.value) = (true, Some(String::new())),
            (Xml::Close("v"), Some(cell)) => cell.is_in_value = false,
            (Xml::Text(text), Some(XlsxCell { is_in_value: true, value: Some(value), .. })) => {
                value.push_str(text)
            }
            (Xml::Close("c"), Some(_)) => self.end_cell(tables, gatherer)?,
            (step, Some(_)) => self.inline.take(step),
        }
        Ok(())
    }

    fn open(&mut self, name: &str, tag: &BytesStart, gatherer: &mut Gatherer) {
        let index = |name| number::<usize>(tag, name)?.checked_sub(1);
        match name {
            "c" => {
                self.next = place_in(tag, "r").unwrap_or(self.next);
                let (kind, style) = (attribute(tag, "t").unwrap_or_default(), number(tag, "s").unwrap_or(0));
                self.cell = Some(XlsxCell { kind, style, ..XlsxCell::default() });
            }
            "row" => {
                self.next.row = index("r").unwrap_or(self.next.row);
                if is_set(tag, "hidden") || number(tag, "ht").is_some_and(|points: f64| points < MIN_POINTS) {
                    gatherer.hide_rows(self.next.row, 1);
                }
            }
            "col" if is_set(tag, "hidden") || number(tag, "width").is_some_and(is_too_narrow) => {
                if let Some(first) = index("min") {
                    gatherer.hide_columns(first, index("max").unwrap_or(first));
                }
            }
            "conditionalFormatting" => self.ruled = place_in(tag, "sqref").unwrap_or_default(),
            "mergeCell" => {
                let area = attribute(tag, "ref").unwrap_or_default();
                if let Some((first, last)) = area.split_once(':')
                    && let (Some(first), Some(last)) = (place_named(first), place_named(last))
                {
                    gatherer.merge(first, last);
                }
            }
            _ => {}
        }
    }

    fn end_cell(&mut self, tables: &Tables, gatherer: &mut Gatherer) -> Result<()> {
        let XlsxCell { kind, style, has_formula, value, .. } = self.cell.take().unwrap_or_default();
        let (place, inline) = (self.next, std::mem::take(&mut self.inline.text));
        self.next.column = place.column.saturating_add(1);
        // Only a formula that gives text can have an empty result.
        let value = match (kind.as_str(), value.filter(|value| kind == "str" || !value.trim().is_empty())) {
            _ if !inline.text.is_empty() => Value::Text(inline),
            (_, None) if has_formula => return gatherer.omit(place, OmissionKind::UnsavedResult),
            (_, None) => return Ok(()),
            ("s", Some(index)) => Value::Shared(index.trim().parse().map_err(|_| DAMAGED)?),
            ("b", Some(truth)) => Value::Truth(!matches!(truth.trim(), "0" | "false")),
            ("e", Some(_)) => Value::Error,
            ("" | "n", Some(text)) => text.trim().parse().map_or_else(|_| Value::text(text), Value::Number),
            (_, Some(text)) => Value::text(unescape(text)),
        };
        tables.put(gatherer, place, style, &value)
    }
}
