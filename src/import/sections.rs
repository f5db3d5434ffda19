//! The lists of a file that stand under headings.

use std::collections::HashSet;

use anyhow::{Result, bail};

use super::error::Undecided;
use super::reading::Reading;
use super::remark::{Examples, RemarkKind, excerpt};
use crate::words::text::skeleton;

/// Follows the headings that the rows stand under, and picks out the one that was asked for.
pub struct Sections<'a> {
    reading: &'a Reading,
    current: String,
    is_wanted: bool,
    has_found: bool,
    seen: HashSet<String>,
    in_order: Vec<String>,
}

impl<'a> Sections<'a> {
    pub fn new(reading: &'a Reading) -> Self {
        let is_wanted = reading.section.is_none();
        Self {
            reading,
            current: String::new(),
            is_wanted,
            has_found: is_wanted,
            seen: HashSet::new(),
            in_order: Vec::new(),
        }
    }

    /// Whether a row under this heading is wanted.
    pub fn admit(&mut self, heading: &str) -> bool {
        if heading != self.current {
            heading.clone_into(&mut self.current);
            self.is_wanted =
                self.reading.section.as_ref().is_none_or(|wanted| skeleton(wanted) == skeleton(heading));
            self.has_found |= self.is_wanted;
            if !heading.is_empty() && self.seen.insert(skeleton(heading)) {
                self.in_order.push(heading.to_owned());
            }
        }
        self.is_wanted
    }

    pub fn finish(self) -> Result<Option<RemarkKind>> {
        match &self.reading.section {
            Some(wanted) if !self.has_found => {
                let readings = self.in_order.into_iter().map(Reading::of_section).collect();
                bail!(Undecided { doubt: format!("has no list under \"{wanted}\""), readings })
            }
            None if self.in_order.len() > 1 && !self.reading.reads_all => {
                let mut headings = Examples::default();
                for heading in &self.in_order {
                    headings.add(|| format!("\"{}\"", excerpt(heading)));
                }
                Ok(Some(RemarkKind::SectionsMerged(headings)))
            }
            _ => Ok(None),
        }
    }
}
