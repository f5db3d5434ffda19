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

use anyhow::{Result, bail, ensure};
use gather::{Gatherer, KIND, Sheet, UNKNOWN, is_named};

use crate::import::choose;
use crate::import::error::Undecided;
use crate::import::package::{Allowance, Package};
use crate::import::reading::Reading;
use crate::import::record::{Provenance, Record};
use crate::import::remark::{OmissionKind, RemarkKind, excerpt};
use crate::import::row::{Findings, ListRow, RowSink, join_names};
use crate::import::shown::{Omissions, Unread};
use crate::words::text::count;

pub struct Workbook {
    sheets: Vec<Sheet>,
    hidden_sheets: usize,
}

/// The rows of a workbook that has them all on one sheet, and the remarks on what was left out of them.
pub fn only_rows(bytes: &[u8]) -> Result<(Vec<Record<'static>>, Unread, Vec<RemarkKind>)> {
    let mut workbook = Workbook::open(bytes, None)?;
    let remarks = workbook.remarks();
    workbook.sheets.retain(|sheet| !sheet.rows.is_empty());
    workbook.sheets.sort_by_key(|sheet| sheet.rows.len());
    let Some(longest) = workbook.sheets.pop() else { return Ok((Vec::new(), Unread::default(), remarks)) };
    ensure!(
        workbook.sheets.iter().all(|sheet| sheet.has_only_headings(&longest)),
        "it has {} sheets; save the one that you want in a file of its own",
        workbook.sheets.len() + 1
    );
    Ok((longest.rows, longest.unread, remarks))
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

    pub fn read(&self, reading: &Reading, sink: RowSink) -> Result<Findings> {
        let mut filled: Vec<&Sheet> = self.sheets.iter().filter(|sheet| !sheet.rows.is_empty()).collect();
        let mut unused = Omissions::default();
        if let Some(longest) = filled.iter().copied().max_by_key(|sheet| sheet.rows.len()) {
            for sheet in filled.extract_if(.., |sheet| sheet.has_only_headings(longest)) {
                unused.add(OmissionKind::SheetOfHeadings, || format!("\"{}\"", excerpt(&sheet.name)));
            }
        }
        let each_sheet =
            || filled.iter().map(|sheet| Reading { sheet: Some(sheet.name.clone()), ..Reading::default() });
        if let Some(wanted) = &reading.sheet {
            let Some(sheet) = self.sheets.iter().find(|sheet| is_named(&sheet.name, wanted)) else {
                bail!(Undecided {
                    doubt: format!("has no sheet \"{wanted}\""),
                    readings: each_sheet().collect()
                });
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
    fn remarks(&self) -> Vec<RemarkKind> {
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
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let padded = self.rows.iter().map(|row| {
            Ok(Record { cells: (0..width).map(|column| row.cell(column).into()).collect(), ..*row })
        });
        choose::read_records(padded, reading, Provenance::Sheet, &mut |row| {
            let texts = [row.word, row.clue, row.theme, row.section, row.message, row.chapter, row.note];
            if texts.contains(&UNKNOWN)
                && let Some(place) = self.unknown.iter().rfind(|place| place.line() <= row.line)
            {
                bail!(
                    "there is no telling what {} shows in its number format; type it as text, or save the sheet as CSV",
                    place.name()
                );
            }
            if self.omissions.took_word_of(&row) { Ok(()) } else { sink(row) }
        })
    }
}
