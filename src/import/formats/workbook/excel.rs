//! What Excel's three formats share: styles and strings that cells refer to by number.

use std::collections::HashMap;

use ssfmt::DateSystem;

use super::gather::{DAMAGED, Gatherer, MIN_POINTS, Place};
use super::number_format::NumberFormat;
use crate::import::error::Result;
use crate::import::remark::OmissionKind;
use crate::import::shown::{Look, ShownText};

/// Far more than Excel allows. Each takes memory once it is parsed.
const MAX_NUMBER_FORMATS: usize = 4096;

/// A text in which some runs have a font of their own.
#[derive(Default)]
pub struct RichText {
    pub text: String,
    /// The byte at which each run starts, in order. What is before the first has the cell's font.
    pub runs: Vec<(usize, Look)>,
}

pub enum Value {
    Text(RichText),
    /// The number of one of the workbook's strings.
    Shared(usize),
    Number(f64),
    Truth(bool),
    Error,
}

impl Value {
    pub fn text(text: String) -> Self {
        Self::Text(RichText { text, runs: Vec::new() })
    }
}

#[derive(Clone, Copy, Default)]
pub struct Style {
    pub font: usize,
    pub number_format: usize,
}

#[derive(Default)]
pub struct Tables {
    pub fonts: Vec<Look>,
    pub styles: Vec<Style>,
    pub strings: Vec<RichText>,
    /// Whether each style of the conditional formats strikes text out.
    pub striking_styles: Vec<bool>,
    pub date_system: DateSystem,
    number_formats: HashMap<usize, NumberFormat>,
}

/// Whether a column that is so many digits wide shows nothing.
pub fn is_too_narrow(digits: f64) -> bool {
    const POINTS_PER_DIGIT: f64 = 5.25;
    digits * POINTS_PER_DIGIT < MIN_POINTS
}

impl Tables {
    pub fn add_number_format(&mut self, id: usize, code: &str) {
        if self.number_formats.len() < MAX_NUMBER_FORMATS {
            self.number_formats.insert(id, NumberFormat::of_code(code));
        }
    }

    /// A file lists its own number formats before the styles that use them.
    pub fn add_style(&mut self, style: Style) {
        let id = style.number_format;
        if self.number_formats.len() < MAX_NUMBER_FORMATS {
            self.number_formats.entry(id).or_insert_with(|| NumberFormat::built_in(id));
        }
        self.styles.push(style);
    }

    pub fn font(&self, index: usize) -> Look {
        self.fonts.get(index).copied().unwrap_or(Look::PLAIN)
    }

    /// Gives the gatherer what a value shows in a style.
    pub fn put(&self, gatherer: &mut Gatherer, place: Place, style: usize, value: &Value) -> Result<()> {
        let (font, format) = match self.styles.get(style) {
            Some(style) => (self.font(style.font), self.number_formats.get(&style.number_format)),
            None => (Look::PLAIN, Some(&NumberFormat::General)),
        };
        let format = format.unwrap_or(&NumberFormat::Unknown);
        let mut shown = ShownText::default();
        let mut write = |text: &RichText| {
            text.write(&mut shown, font, format.hides_text());
            // What is left out is not kept, but going through it again for each cell takes time.
            gatherer.allowance.spend(text.runs.len() + text.text.len().saturating_sub(shown.text.len()))
        };
        match *value {
            Value::Text(ref text) => write(text)?,
            Value::Shared(index) => write(self.strings.get(index).ok_or(DAMAGED)?)?,
            Value::Number(number) => match format.show(number, self.date_system) {
                Some(text) if text.is_empty() => shown.omit(OmissionKind::HiddenText),
                Some(text) => shown.push(&text, font),
                None => match font.omission() {
                    Some(omission) => shown.omit(omission),
                    None => return gatherer.put_unknown(place),
                },
            },
            Value::Truth(_) if format.hides_text() => shown.omit(OmissionKind::HiddenText),
            Value::Truth(is_true) => {
                // LibreOffice saves the words of its language as a number format.
                let named = format.show(f64::from(u8::from(is_true)), self.date_system);
                let named = named.filter(|name| name.starts_with(char::is_alphabetic));
                shown.push(named.as_deref().unwrap_or(if is_true { "TRUE" } else { "FALSE" }), font);
            }
            Value::Error => shown.omit(OmissionKind::Error),
        }
        gatherer.put(place, &shown)
    }
}

impl RichText {
    fn write(&self, shown: &mut ShownText, font: Look, is_hidden: bool) {
        let (mut start, mut look) = (0, font);
        for &(end, next) in self.runs.iter().chain([&(self.text.len(), font)]) {
            let run = self.text.get(start..end).unwrap_or_default();
            shown.push(run, Look { is_hidden: Some(is_hidden), ..look.within(font) });
            (start, look) = (end.max(start), next);
        }
    }
}
