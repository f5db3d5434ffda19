//! A list file: what its reader yields, and which other readings are worth offering.

use std::collections::HashSet;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::error::{AMBIGUOUS_LIST, ListError, MAX_ENTRIES, ReadError, Undecided};
use super::formats::{ListContent, ListInput};
use super::reading::Reading;
use super::remark::{Examples, Offer, Remark, RemarkKind, choice_among, excerpt, quoted};
use super::row::{Findings, ListRow, RowSink, TextMeter, join_names};
use super::tidy::Tidier;
use super::typed::most;
use crate::diagnostic::{Diagnostic, Result};
use crate::words::escapes::without_escapes;
use crate::words::text::{count, skeleton};

/// Enough for a sheet or a column for each week of a year.
const MAX_OFFERS: usize = 60;

/// A list that has been read from its file and can be gone through any number of times.
pub struct ListFile {
    pub name: String,
    reading: Reading,
    content: ListContent,
}

/// How a list was understood.
pub struct Understanding {
    pub words: Examples,
    pub clues: usize,
    pub remarks: Vec<Remark>,
    /// Whether each line was one word, so that no summary is needed.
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
struct ListSummary {
    words: Examples,
    clues: usize,
    first_clue: String,
    findings: Findings,
}

/// Another reading that was tried, and worked.
struct Trial {
    offer: Offer,
    /// Readings with the same digest gave the same rows.
    digest: u64,
}

impl ListFile {
    /// The name is for messages, and its extension may tell the format.
    pub fn new(name: String, input: ListInput, reading: &Reading) -> Result<Self> {
        let content = ListContent::new(&name, input, reading).map_err(ReadError::without_offers)?;
        Ok(Self { name, reading: reading.clone(), content })
    }

    /// Words that were given one by one, which have only to be tidied.
    pub fn of_words(name: &str, words: &[String]) -> Self {
        let content = ListContent::Words(words.to_vec());
        Self { name: name.to_owned(), reading: Reading::default(), content }
    }

    /// The same file, to be read with all of its sheets, columns and sections.
    pub fn with_every_list(self) -> Self {
        Self { reading: self.reading.and(&Reading::of_all()), ..self }
    }

    /// Reads the file in this way from now on, and gives back the way that it had.
    pub(super) fn replace_reading(&mut self, reading: Reading) -> Reading {
        std::mem::replace(&mut self.reading, reading)
    }

    /// The whole of the file, if it is text or JSON.
    pub fn text(&self) -> Option<&str> {
        match &self.content {
            ListContent::Text { text, .. } | ListContent::Json(text) => Some(text),
            _ => None,
        }
    }

    /// Hands each row to `sink`, with no remark on the columns that only a book reads.
    pub fn visit(&self, sink: impl FnMut(ListRow) -> Result<()>) -> Result<Vec<Remark>> {
        let mut remarks = self.understand(sink)?.remarks;
        remarks.retain(|remark| !matches!(remark.kind, RemarkKind::BookColumns(_)));
        Ok(remarks)
    }

    /// Hands each row to a `sink` that takes words, clues and themes, and sums up what it was given.
    pub fn understand(&self, mut sink: impl FnMut(ListRow) -> Result<()>) -> Result<Understanding> {
        let ListSummary { words, clues, findings, .. } =
            self.read(&self.reading, &mut |row| Ok(sink(row)?)).map_err(|fault| self.explain(fault))?;
        let mut kinds = findings.remarks;
        if !findings.rivals.is_empty() {
            let taken = self.try_reading(Reading::default()).map_err(|fault| self.explain(fault))?;
            let offers = self.offers(findings.rivals, Some(taken.digest));
            if !offers.is_empty() {
                kinds.push(RemarkKind::Doubt { words: words.clone(), offers });
            }
        }
        let is_plain = findings.is_plain && kinds.is_empty();
        let remarks = kinds.into_iter().map(|kind| Remark { file: self.name.clone(), kind }).collect();
        Ok(Understanding { words, clues, remarks, is_plain })
    }

    /// Whether it plainly has several lists, when it is read as the user asked.
    pub fn has_several_lists(&self) -> bool {
        let says_so = |remark: &Remark| match &remark.kind {
            RemarkKind::SectionsMerged(_) => true,
            RemarkKind::Doubt { offers, .. } => offers.iter().any(|offer| offer.reading.reads_all),
            _ => false,
        };
        self.understand(|_| Ok(()))
            .map_or_else(|fault| fault.is(AMBIGUOUS_LIST), |it| it.remarks.iter().any(says_so))
    }

    /// Hands over the rows of a list that has been understood, without trying its other readings again.
    pub fn replay(&self, mut sink: impl FnMut(ListRow) -> Result<()>) -> Result<()> {
        self.read(&self.reading, &mut |row| Ok(sink(row)?)).map_err(|fault| self.explain(fault))?;
        Ok(())
    }

    /// Adds the file's name to an error. If the reader could not decide, this adds the readings that work.
    fn explain(&self, fault: ReadError) -> Diagnostic {
        match fault {
            ReadError::Undecided(Undecided { doubt, readings }) => {
                failure!(AMBIGUOUS_LIST, "{} {doubt}", self.name; choice_among(&self.offers(readings, None)))
            }
            ReadError::Failed(fault) => fault.context(&self.name),
        }
    }

    /// Tries each reading on the whole file, and keeps those that work and give something new.
    fn offers(&self, readings: Vec<Reading>, taken_digest: Option<u64>) -> Vec<Offer> {
        let mut digests: HashSet<u64> = taken_digest.into_iter().collect();
        let trials = readings.into_iter().take(MAX_OFFERS).flat_map(|reading| self.trials_of(&reading));
        // A column that is mostly empty is not where the words are.
        let gives_words = |trial: &Trial| most(&trial.offer.words.first, |word| !word.is_empty());
        let useful = trials.filter(|trial| gives_words(trial) && digests.insert(trial.digest));
        useful.take(MAX_OFFERS).map(|trial| trial.offer).collect()
    }

    /// Tries a reading. If that is ambiguous too, as a sheet with several lists is, it tries each further choice.
    fn trials_of(&self, addition: &Reading) -> Vec<Trial> {
        match self.try_reading(addition.clone()) {
            Ok(trial) => vec![trial],
            Err(ReadError::Undecided(Undecided { readings, .. })) => {
                let additions = readings.iter().take(MAX_OFFERS).map(|more| addition.and(more));
                additions.filter_map(|addition| self.try_reading(addition).ok()).collect()
            }
            Err(ReadError::Failed(_)) => Vec::new(),
        }
    }

    /// Reads the file as the user asked, with an addition.
    fn try_reading(&self, addition: Reading) -> Result<Trial, ReadError> {
        let mut hasher = DefaultHasher::new();
        let ListSummary { words, first_clue, .. } = self.read(&self.reading.and(&addition), &mut |row| {
            (row.word, row.clue, row.theme).hash(&mut hasher);
            Ok(())
        })?;
        Ok(Trial { offer: Offer { reading: addition, words, first_clue }, digest: hasher.finish() })
    }

    fn read(&self, reading: &Reading, sink: RowSink) -> Result<ListSummary, ReadError> {
        let mut summary = ListSummary::default();
        let mut meter = TextMeter::default();
        let mut sections = SectionFilter::new(reading);
        let mut tidier = Tidier::new(reading);
        let is_verbatim = self.content.is_verbatim(reading);
        let mut findings = self.content.read(reading, &mut |row| {
            let row = ListRow { untidied: Some((row.word, row.clue)).filter(|_| !is_verbatim), ..row };
            meter.add(&row)?;
            if !sections.admit(row.section) {
                return Ok(());
            }
            // JSON and workbooks spell a colour code in their own ways, and its bracket would begin a note.
            let word = without_escapes(row.word);
            let row = ListRow { word: &word, ..row };
            let Some(mut row) = (if is_verbatim { Some(row) } else { tidier.tidy(row) }) else {
                return Ok(());
            };
            let own_theme;
            if reading.reads_all {
                own_theme = join_names(row.theme, row.section);
                row.theme = &own_theme;
            }
            summary.count(&row)?;
            sink(row)
        })?;
        findings.remarks.extend(sections.finish(reading)?);
        findings.remarks.extend(tidier.remarks());
        Ok(ListSummary { findings, ..summary })
    }
}

impl ListSummary {
    fn count(&mut self, row: &ListRow) -> Result<(), ReadError> {
        if self.words.count == 0 {
            self.first_clue = excerpt(row.clue);
        }
        self.words.add(|| excerpt(row.word));
        self.clues += usize::from(!row.clue.is_empty());
        ensure!(self.words.count <= MAX_ENTRIES, ListError::TooManyEntries);
        Ok(())
    }
}

/// Follows the headings that the rows stand under, and picks out the one that was asked for.
#[derive(Default)]
struct SectionFilter {
    /// The skeleton of the heading that was asked for.
    wanted: Option<String>,
    current: String,
    is_current_wanted: bool,
    has_found: bool,
    seen: HashSet<String>,
    in_order: Vec<String>,
}

impl SectionFilter {
    fn new(reading: &Reading) -> Self {
        let wanted = reading.section.as_deref().map(skeleton);
        Self { is_current_wanted: wanted.is_none(), wanted, ..Self::default() }
    }

    /// Whether a row under this heading is wanted.
    fn admit(&mut self, heading: &str) -> bool {
        if heading != self.current {
            heading.clone_into(&mut self.current);
            self.is_current_wanted = self.wanted.as_ref().is_none_or(|wanted| *wanted == skeleton(heading));
            self.has_found |= self.is_current_wanted;
            if !heading.is_empty() && self.seen.insert(skeleton(heading)) {
                self.in_order.push(heading.to_owned());
            }
        }
        self.is_current_wanted
    }

    fn finish(self, reading: &Reading) -> Result<Option<RemarkKind>, ReadError> {
        if let Some(wanted) = reading.section.as_ref().filter(|_| !self.has_found) {
            let readings = self.in_order.into_iter().map(Reading::of_section).collect();
            bail!(Undecided { doubt: format!("has no list under \"{wanted}\""), readings });
        }
        let are_merged = self.in_order.len() > 1 && reading.section.is_none() && !reading.reads_all;
        let headings = self.in_order.iter().map(|heading| quoted(heading));
        Ok(are_merged.then(|| RemarkKind::SectionsMerged(headings.collect())))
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
        "/ˈkæt/",
        "/",
        " f.",
        "12,500",
    ];

    proptest! {
        #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_text_is_read_or_refused_and_every_offer_gives_the_words_that_it_shows(
            pieces in prop::collection::vec(prop::sample::select(PIECES), 0..40),
            name in prop::sample::select(&["a.txt", "a.txt", "a.csv", "a.md", "a.yaml", "a.dic"][..]),
        ) {
            let input = || ListInput::File(pieces.concat().into_bytes());
            let understand = |reading: &Reading| ListFile::new(name.into(), input(), reading)?.understand(|_| Ok(()));
            let offers = match understand(&Reading::default()) {
                Ok(mut understood) => match understood.remarks.pop().map(|remark| remark.kind) {
                    Some(RemarkKind::Doubt { offers, .. }) => offers,
                    _ => Vec::new(),
                },
                Err(_) => match ListFile::new(name.into(), input(), &Reading::default()) {
                    Ok(file) => match file.try_reading(Reading::default()) {
                        Err(ReadError::Undecided(doubt)) => file.offers(doubt.readings, None),
                        _ => Vec::new(),
                    },
                    Err(_) => Vec::new(),
                },
            };
            for offer in offers {
                prop_assert_eq!(understand(&offer.reading).unwrap().words, offer.words);
            }
        }
    }
}
