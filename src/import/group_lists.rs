//! Finds the lists of a class's groups among the columns, sheets or sections of one file.

use std::collections::HashMap;

use super::file::ListFile;
use super::names::{Agreement, GroupName};
use super::reading::{InputFormat, Reading};
use super::remark::{Remark, RemarkKind};
use crate::diagnostic::Result;
use crate::words::Entry;
use crate::words::text::{one_line, skeleton};

/// How far down the groups' names are looked for, if they were not taken for headings.
const MAX_HEADER_LINE: usize = 4;
/// A file with more words is read in one way only.
const MAX_WORDS_TRIED_AGAIN: usize = 10_000;
const MAX_LISTS: usize = 1000;

#[derive(Default)]
pub struct GroupLists {
    pub lists: Vec<NamedList>,
    /// The words that stand under no heading.
    pub unheaded: Vec<String>,
    pub remarks: Vec<Remark>,
    /// For each group, the positions of the lists that name it best. There should be one.
    pub matches: Vec<Vec<usize>>,
}

pub struct NamedList {
    pub name: String,
    /// Each with its line, and the cell that names its picture.
    pub entries: Vec<(usize, Entry, String)>,
}

impl GroupLists {
    /// The file's lists, by the reading that gives one to the most groups.
    pub fn find(file: &mut ListFile, groups: &[GroupName]) -> Result<Self> {
        let asked = file.replace_reading(Reading::default());
        let mut read_with = |addition: &Reading| {
            file.replace_reading(addition.and(&asked).and(&Reading::of_all()));
            Self::read(file, groups)
        };
        let mut best = read_with(&Reading::default());
        // The groups' names show a header, or labels before runs of words, that the file alone does not.
        let headers =
            (1..=MAX_HEADER_LINE).map(|line| Reading { header_line: Some(line), ..Reading::default() });
        for addition in headers.chain([InputFormat::List.into()]) {
            let (found, words) = best.as_ref().map_or((0, 0), |it| (it.lists_found(), it.word_count()));
            if words > MAX_WORDS_TRIED_AGAIN || best.as_ref().is_ok_and(Self::is_complete) {
                break;
            }
            // One word of a first line may be a group's name by chance.
            if let Ok(other) = read_with(&addition)
                && other.lists_found() > found.max(1)
            {
                best = Ok(other);
            }
        }
        file.replace_reading(asked);
        best
    }

    /// How many lists a group has.
    pub fn lists_found(&self) -> usize {
        (0..self.lists.len()).filter(|list| self.matches.iter().any(|lists| lists.contains(list))).count()
    }

    fn is_complete(&self) -> bool {
        self.lists.len() > 1 && self.matches.iter().all(|lists| lists.len() == 1)
    }

    fn word_count(&self) -> usize {
        self.unheaded.len() + self.lists.iter().map(|list| list.entries.len()).sum::<usize>()
    }

    fn read(file: &ListFile, groups: &[GroupName]) -> Result<Self> {
        let mut found = Self::default();
        let mut positions = HashMap::new();
        let understood = file.understand(|row| {
            if row.theme.is_empty() {
                found.unheaded.push(row.word.to_owned());
                return Ok(());
            }
            let name = one_line(row.theme);
            let position = *positions.entry(name.to_lowercase()).or_insert(found.lists.len());
            if position == found.lists.len() {
                ensure!(
                    position < MAX_LISTS,
                    failure!("too_many_lists", "it has more than the limit of {MAX_LISTS} lists for a class")
                );
                found.lists.push(NamedList { name, entries: Vec::new() });
            }
            found.lists[position].entries.push((row.line, row.entry(), row.picture.to_owned()));
            Ok(())
        })?;
        found.matches = matches(groups, &found.lists);
        let remarks = understood.remarks.into_iter().filter(|remark| !found.explains(&remark.kind));
        found.remarks = remarks.collect();
        Ok(found)
    }

    /// Whether a remark only says, or doubts, that the lists' names are headings.
    fn explains(&self, remark: &RemarkKind) -> bool {
        let is_heading =
            |line: &String| self.lists.iter().any(|it| skeleton(line).contains(&skeleton(&it.name)));
        match remark {
            RemarkKind::LinesLeftOut(lines) => {
                lines.count <= self.lists.len() && lines.first.iter().all(is_heading)
            }
            RemarkKind::Doubt { offers, .. } => !offers.iter().any(|offer| offer.reading.names_a_column()),
            _ => false,
        }
    }
}

fn matches(groups: &[GroupName], lists: &[NamedList]) -> Vec<Vec<usize>> {
    let headings = Vec::from_iter(lists.iter().map(|list| GroupName::new(&list.name)));
    let agreements_of = |group: &GroupName| {
        let each = headings.iter().enumerate();
        Vec::from_iter(each.filter_map(|(list, heading)| Some((group.agreement(heading)?, list))))
    };
    let agreements = Vec::from_iter(groups.iter().map(agreements_of));
    // The list of "Dark red" is not also that of "Red".
    let is_taken =
        |list: usize| agreements.iter().flatten().any(|it| it.1 == list && it.0 < Agreement::Within);
    let best_of = |found: &Vec<(Agreement, usize)>| {
        let open =
            || found.iter().filter(|&&(agreement, list)| agreement < Agreement::Within || !is_taken(list));
        let best = open().map(|it| it.0).min();
        open().filter(|it| Some(it.0) == best).map(|it| it.1).collect()
    };
    agreements.iter().map(best_of).collect()
}
