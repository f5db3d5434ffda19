//! Reads the sheets of an Excel or OpenDocument workbook, as their owner sees them.
//!
//! Each format has a reader here because the libraries for them give a cell's stored value, and do not tell
//! whether it is hidden or struck out.

mod binary;
mod excel;
mod gather;
mod number_format;
mod ods;
mod parts;
mod xls;
mod xlsb;
mod xlsx;

use gather::{Gatherer, KIND, Sheet, UNKNOWN, is_named};

use crate::import::choose;
use crate::import::error::{Result, Undecided};
use crate::import::package::{Allowance, Package};
use crate::import::reading::Reading;
use crate::import::record::{Provenance, Record, width_of};
use crate::import::remark::{OmissionKind, RemarkKind, excerpt, quoted};
use crate::import::row::{Findings, ListRow, RowSink, join_names};
use crate::import::shown::Omissions;
use crate::words::text::count;

pub struct Workbook {
    sheets: Vec<Sheet>,
    hidden_sheets: usize,
}

impl Workbook {
    /// If one sheet is wanted, the others may be passed over.
    pub fn open(bytes: &[u8], wanted: Option<&str>) -> Result<Self> {
        let mut gatherer = Gatherer::new(Allowance::for_file(bytes), wanted);
        if Package::begins(bytes) {
            let mut package = Package::open(bytes, KIND)?;
            if package.has("content.xml") {
                ods::gather(&mut package, &mut gatherer)?;
            } else if package.has(xlsb::WORKBOOK) {
                xlsb::gather(&mut package, &mut gatherer)?;
            } else {
                xlsx::gather(&mut package, &mut gatherer)?;
            }
        } else {
            xls::gather(bytes, &mut gatherer)?;
        }
        Ok(Self { sheets: gatherer.sheets, hidden_sheets: gatherer.hidden_sheets })
    }

    /// The sheets that have a list, and those that have only headings.
    fn filled_sheets(&self) -> (Vec<&Sheet>, Vec<&Sheet>) {
        let filled = self.sheets.iter().filter(|sheet| !sheet.rows.is_empty());
        let longest = filled.clone().max_by_key(|sheet| sheet.rows.len());
        filled.partition(|sheet| !longest.is_some_and(|longest| sheet.has_only_headings(longest)))
    }

    /// The sheet of a workbook that may have only one list. `None` if it is empty.
    pub fn only_sheet(&self) -> Result<Option<&Sheet>> {
        let (filled, _) = self.filled_sheets();
        ensure!(
            filled.len() <= 1,
            failure!("too_many_sheets", "it has {} sheets", filled.len();
                "save the one that you want in a file of its own")
        );
        Ok(filled.first().copied())
    }

    pub fn read(&self, reading: &Reading, sink: RowSink) -> Result<Findings> {
        let (filled, with_only_headings) = self.filled_sheets();
        let mut unused = Omissions::default();
        for sheet in with_only_headings {
            unused.add(OmissionKind::SheetOfHeadings, || quoted(&sheet.name));
        }
        let each_sheet =
            || filled.iter().map(|sheet| Reading { sheet: Some(sheet.name.clone()), ..Reading::default() });
        if let Some(wanted) = &reading.sheet {
            let Some(sheet) = self.sheets.iter().find(|sheet| is_named(&sheet.name, wanted)) else {
                let doubt = format!("has no sheet \"{wanted}\"");
                bail!(Undecided { doubt, readings: each_sheet().collect() });
            };
            return Ok(sheet.read(reading, sink)?.after(sheet.omissions.remarks()));
        }
        let findings = match &filled[..] {
            [] => Findings::default(),
            [only] => only.read(reading, sink)?,
            _ if reading.reads_all => read_all(&filled, reading, sink)?,
            _ => bail!(Undecided {
                doubt: format!("has a list on each of {}", count(filled.len(), "sheet")),
                readings: each_sheet().chain([Reading::of_all()]).collect(),
            }),
        };
        Ok(findings.after(self.remarks().into_iter().chain(unused.remarks())))
    }

    /// What was left out of all the sheets.
    pub fn remarks(&self) -> Vec<RemarkKind> {
        let mut omissions = Omissions::default();
        for _ in 0..self.hidden_sheets {
            omissions.add(OmissionKind::HiddenSheet, String::new);
        }
        if let [only] = &self.sheets[..] {
            return [omissions.remarks(), only.omissions.remarks()].concat();
        }
        for sheet in &self.sheets {
            omissions.add_sheet(&excerpt(&sheet.name), &sheet.omissions);
        }
        omissions.remarks()
    }
}

fn read_all(sheets: &[&Sheet], reading: &Reading, sink: RowSink) -> Result<Findings> {
    let mut findings = Findings::default();
    for sheet in sheets {
        // A heading over a whole sheet adds nothing to the sheet's name.
        let has_sections = sheet.has_sections(reading);
        let found = sheet.read(reading, &mut |row| {
            let theme = &join_names(&sheet.name, row.theme);
            sink(ListRow { theme, section: if has_sections { row.section } else { "" }, ..row })
        });
        findings.absorb(found.map_err(|fault| fault.context(format!("sheet \"{}\"", sheet.name)))?);
    }
    Ok(findings)
}

impl Sheet {
    fn has_sections(&self, reading: &Reading) -> bool {
        let mut first = None;
        let mut has_second = false;
        let outcome = self.read(reading, &mut |row| {
            has_second |= first.get_or_insert_with(|| row.section.to_owned()) != row.section;
            Ok(())
        });
        outcome.is_ok() && has_second
    }

    /// Whether it is yet to be filled in: under at most a title, it has the header of the longest sheet.
    fn has_only_headings(&self, longest: &Self) -> bool {
        let Some((header, titles)) = self.rows.split_last() else { return false };
        let has_title = matches!(titles, [title] if title.alone().is_some() && header.alone().is_none());
        (titles.is_empty() || has_title)
            && longest.rows.len() > self.rows.len()
            && longest.rows[titles.len()].cells == header.cells
    }

    fn read(&self, reading: &Reading, sink: RowSink) -> Result<Findings> {
        // A sheet does not store the empty cells at the end of a row.
        let width = width_of(&self.rows);
        let padded = self.rows.iter().map(|row| {
            Ok(Record { cells: (0..width).map(|column| row.cell(column).into()).collect(), ..*row })
        });
        choose::read_records(padded, reading, Provenance::Sheet, &mut |row| {
            let texts = [row.word, row.clue, row.theme, row.section, row.message, row.chapter, row.note];
            if texts.contains(&UNKNOWN)
                && let Some(place) = self.unknown.iter().rfind(|place| place.line() <= row.line)
            {
                bail!(failure!("unknown_number_format",
                        "there is no telling what {} shows in its number format", place.name();
                        "type it as text, or save the sheet as CSV"));
            }
            if self.omissions.took_word_of(&row) { Ok(()) } else { sink(row) }
        })
    }
}
