//! A list file: what its reader yields, and which other readings are worth offering.

use std::collections::HashSet;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::error::Undecided;
use super::formats::Content;
use super::tidy::Tidier;
use super::{
    AmbiguousList, Examples, Findings, MAX_ENTRIES, Offer, Reading, Remark, RemarkKind, Row, Sink, excerpt,
    join_names, name_of,
};
use crate::words::text::{count, skeleton};

/// Enough for a sheet or a column for each week of a year.
const MAX_OFFERS: usize = 60;
/// A word and its clue together.
const MAX_ENTRY_MEGABYTES: usize = 1;

/// A list that has been read from its file and can be gone through any number of times.
pub struct ListFile {
    pub name: String,
    reading: Reading,
    content: Content,
}

/// How a list was understood.
pub struct Understanding {
    pub words: Examples,
    pub clues: usize,
    pub remarks: Vec<Remark>,
    /// Whether each line was one word, so that there is nothing to tell.
    pub is_plain: bool,
}

impl fmt::Display for Understanding {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let clues = if self.clues == 0 { "no clues".to_owned() } else { count(self.clues, "clue") };
        write!(formatter, "read {} and {clues}: {}", count(self.words.count, "word"), self.words)
    }
}

/// What a reading gave.
#[derive(Default)]
struct Outcome {
    words: Examples,
    clues: usize,
    first_clue: String,
    /// Readings with the same digest gave the same rows.
    digest: u64,
    findings: Findings,
}

impl ListFile {
    /// Opens a file, a WordNet folder, or standard input if the path is `-`.
    pub fn open(path: &Path, reading: &Reading) -> Result<Self> {
        Ok(Self { name: name_of(path), reading: reading.clone(), content: Content::open(path, reading)? })
    }

    /// Words that were given one by one, which have only to be tidied.
    pub fn of_words(name: &str, words: &[String]) -> Self {
        Self { name: name.to_owned(), reading: Reading::default(), content: Content::Words(words.to_vec()) }
    }

    /// The whole of the file, if it is text or JSON.
    pub fn text(&self) -> Option<&str> {
        match &self.content {
            Content::Text { text, .. } | Content::Json(text) => Some(text),
            _ => None,
        }
    }

    /// Hands each row to a `sink` that has a use for all of its fields, or for none but the word.
    pub fn visit(&self, sink: impl FnMut(Row) -> Result<()>) -> Result<Vec<Remark>> {
        let mut remarks = self.understand(sink)?.remarks;
        remarks.retain(|remark| !matches!(remark.kind, RemarkKind::BookColumns(_)));
        Ok(remarks)
    }

    /// Hands each row to a `sink` that takes words, clues and themes, and sums up what it was given.
    pub fn understand(&self, mut sink: impl FnMut(Row) -> Result<()>) -> Result<Understanding> {
        let Outcome { words, clues, digest, findings, .. } = match self.read(&self.reading, &mut sink) {
            Ok(outcome) => outcome,
            Err(fault) => match fault.downcast::<Undecided>() {
                Ok(Undecided { doubt, readings }) => {
                    bail!(AmbiguousList {
                        file: self.name.clone(),
                        doubt,
                        offers: self.offers(readings, None)
                    })
                }
                Err(fault) => return Err(fault.context(self.name.clone())),
            },
        };
        let mut kinds = findings.remarks;
        let offers = self.offers(findings.rivals, Some(digest));
        if !offers.is_empty() {
            kinds.push(RemarkKind::Doubt { words: words.clone(), offers });
        }
        let is_plain = findings.is_plain && kinds.is_empty();
        let remarks = kinds.into_iter().map(|kind| Remark { file: self.name.clone(), kind }).collect();
        Ok(Understanding { words, clues, remarks, is_plain })
    }

    /// Tries each reading on the whole file, and keeps those that work and give something new.
    fn offers(&self, readings: Vec<Reading>, taken_digest: Option<u64>) -> Vec<Offer> {
        let mut digests: HashSet<u64> = taken_digest.into_iter().collect();
        let mut offers = Vec::new();
        for reading in readings.into_iter().take(MAX_OFFERS) {
            for (reading, outcome) in self.try_reading(reading) {
                if outcome.words.count > 0 && offers.len() < MAX_OFFERS && digests.insert(outcome.digest) {
                    offers.push(Offer { reading, words: outcome.words, first_clue: outcome.first_clue });
                }
            }
        }
        offers
    }

    /// A reading that leaves a doubt of its own, as a sheet of several columns does, gives way to those that settle it.
    fn try_reading(&self, addition: Reading) -> Vec<(Reading, Outcome)> {
        let attempt = |addition: &Reading| self.read(&self.reading.and(addition), &mut |_| Ok(()));
        match attempt(&addition).map_err(anyhow::Error::downcast::<Undecided>) {
            Ok(outcome) => vec![(addition, outcome)],
            Err(Ok(undecided)) => {
                let additions = undecided.readings.iter().take(MAX_OFFERS).map(|more| addition.and(more));
                additions.filter_map(|addition| Some((addition.clone(), attempt(&addition).ok()?))).collect()
            }
            Err(Err(_)) => Vec::new(),
        }
    }

    fn read(&self, reading: &Reading, sink: Sink) -> Result<Outcome> {
        let mut outcome = Outcome::default();
        let mut hasher = DefaultHasher::new();
        let mut sections = Sections::new(reading);
        let mut tidier = Tidier::new(reading);
        let is_verbatim = self.content.is_verbatim(reading);
        let mut findings = self.content.read(reading, &mut |row| {
            ensure!(
                row.word.len() + row.clue.len() <= MAX_ENTRY_MEGABYTES << 20,
                "the entry on line {} is longer than the limit of {MAX_ENTRY_MEGABYTES} MB",
                row.line
            );
            if !sections.admit(row.section) {
                return Ok(());
            }
            let mut row = if is_verbatim { row } else { tidier.tidy(row) };
            let own_theme;
            if reading.reads_all {
                own_theme = join_names(row.theme, row.section);
                row.theme = &own_theme;
            }
            (row.word, row.clue, row.theme).hash(&mut hasher);
            outcome.count(&row)?;
            sink(row)
        })?;
        findings.remarks.extend(sections.finish()?);
        findings.remarks.extend(tidier.remarks());
        Ok(Outcome { digest: hasher.finish(), findings, ..outcome })
    }
}

impl Outcome {
    fn count(&mut self, row: &Row) -> Result<()> {
        if self.words.count == 0 {
            self.first_clue = excerpt(row.clue);
        }
        self.words.add(|| excerpt(row.word));
        self.clues += usize::from(!row.clue.is_empty());
        ensure!(
            self.words.count <= MAX_ENTRIES,
            "it has more than the limit of {MAX_ENTRIES} entries; split it"
        );
        Ok(())
    }
}

/// Follows the headings that the rows stand under, and picks out the one that was asked for.
struct Sections<'a> {
    reading: &'a Reading,
    current: String,
    is_wanted: bool,
    has_found: bool,
    seen: HashSet<String>,
    in_order: Vec<String>,
}

impl<'a> Sections<'a> {
    fn new(reading: &'a Reading) -> Self {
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

    fn admit(&mut self, heading: &str) -> bool {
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

    fn finish(self) -> Result<Option<RemarkKind>> {
        match &self.reading.section {
            Some(wanted) if !self.has_found => {
                let under = |heading| Reading { section: Some(heading), ..Reading::default() };
                let readings = self.in_order.into_iter().map(under).collect();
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Whatever means something to one of the readers.
    const PIECES: &[&str] = &[
        "\n",
        "\n",
        "\n",
        "\n\n",
        ",",
        ", ",
        ";",
        "\t",
        " ",
        "  ",
        " - ",
        "—",
        ": ",
        ":",
        "|",
        "\"",
        "# ",
        "- ",
        "1. ",
        "2",
        "---",
        "(",
        ")",
        "[",
        "]",
        "{{c1::",
        "}}",
        "**",
        "#html:true\n",
        "sep=;\n",
        "word",
        "clue",
        "Week 1",
        "Week 2",
        "cat",
        "dog",
        "Hen",
        "It purrs softly.",
        "café",
        "кот",
        "猫",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_text_is_read_or_refused_and_every_offer_gives_the_words_that_it_shows(
            pieces in prop::collection::vec(prop::sample::select(PIECES), 0..40),
            name in prop::sample::select(&["a.txt", "a.txt", "a.csv", "a.md", "a.yaml", "a.dic"][..]),
        ) {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join(name);
            std::fs::write(&path, pieces.concat()).unwrap();
            let understand = |reading: &Reading| ListFile::open(&path, reading)?.understand(|_| Ok(()));
            let offers = match understand(&Reading::default()) {
                Ok(mut understood) => match understood.remarks.pop().map(|remark| remark.kind) {
                    Some(RemarkKind::Doubt { offers, .. }) => offers,
                    _ => Vec::new(),
                },
                Err(fault) => fault.downcast::<AmbiguousList>().map(|list| list.offers).unwrap_or_default(),
            };
            for offer in offers {
                prop_assert_eq!(understand(&offer.reading).unwrap().words, offer.words);
            }
        }
    }
}
