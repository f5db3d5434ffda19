//! Finds the lists of a class's groups among the columns, sheets or sections of one file.

use std::collections::HashMap;

use super::file::ListFile;
use super::names::{Agreement, GroupName};
use super::reading::{InputFormat, Reading};
use super::remark::{Examples, Remark, RemarkKind};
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

/// A word as it was read, with the heading that it stands under.
struct Row {
    line: usize,
    entry: Entry,
    picture: String,
    list: String,
}

/// What shows where one list ends and the next begins.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Division {
    /// The file's own columns, sheets and sections.
    AsRead,
    /// A group's name, which the reader took for a word.
    AtGroupNames,
}

impl GroupLists {
    /// The file's lists, by the reading that gives one to the most groups.
    pub fn find(file: &mut ListFile, groups: &[GroupName]) -> Result<Self> {
        let asked = file.replace_reading(Reading::default());
        let mut read_with = |addition: &Reading, division| {
            file.replace_reading(addition.and(&asked));
            Self::read(file, groups, division)
        };
        let mut best = read_with(&Reading::of_all(), Division::AsRead);
        for (addition, division) in other_readings() {
            let (found, words) = best.as_ref().map_or((0, 0), |it| (it.lists_found(), it.word_count()));
            if words > MAX_WORDS_TRIED_AGAIN || best.as_ref().is_ok_and(Self::is_complete) {
                break;
            }
            // One word of a list may be a group's name by chance, unless it is typed as the heading of them all.
            let is_sure = |other: &Self| {
                other.lists_found() > 1 || division == Division::AtGroupNames && other.unheaded.is_empty()
            };
            if let Ok(other) = read_with(&addition, division)
                && other.lists_found() > found
                && is_sure(&other)
            {
                best = Ok(other);
            }
        }
        file.replace_reading(asked);
        best
    }

    /// How many of the lists are some group's.
    pub fn lists_found(&self) -> usize {
        (0..self.lists.len()).filter(|list| self.matches.iter().any(|lists| lists.contains(list))).count()
    }

    fn is_complete(&self) -> bool {
        self.lists.len() > 1 && self.matches.iter().all(|lists| lists.len() == 1)
    }

    fn word_count(&self) -> usize {
        self.unheaded.len() + self.lists.iter().map(|list| list.entries.len()).sum::<usize>()
    }

    fn read(file: &ListFile, groups: &[GroupName], division: Division) -> Result<Self> {
        let mut rows = Vec::new();
        let understood = file.understand(|row| {
            rows.push(Row {
                line: row.line,
                entry: row.entry(),
                picture: row.picture.to_owned(),
                list: one_line(row.theme),
            });
            Ok(())
        })?;
        let mut found = Self::default();
        let mut positions = HashMap::new();
        if division == Division::AtGroupNames {
            rows = divided_at_names(rows, groups);
        }
        for Row { line, entry, picture, list: name } in rows {
            if name.is_empty() {
                found.unheaded.push(entry.text);
                continue;
            }
            let position = *positions.entry(name.to_lowercase()).or_insert(found.lists.len());
            if position == found.lists.len() {
                ensure!(
                    position < MAX_LISTS,
                    failure!("too_many_lists", "it has more than the limit of {MAX_LISTS} lists for a class")
                );
                found.lists.push(NamedList { name, entries: Vec::new() });
            }
            found.lists[position].entries.push((line, entry, picture));
        }
        found.matches = matches(groups, &found.lists);
        let remarks = understood.remarks.into_iter().filter(|remark| !found.explains(&remark.kind));
        found.remarks = remarks.collect();
        found.leave_out_titles(&file.name, groups);
        Ok(found)
    }

    /// A sheet may have its group's name in its first cell too, which must not be hidden as a word.
    fn leave_out_titles(&mut self, file: &str, groups: &[GroupName]) {
        let mut titles = Examples::default();
        for (group, own) in groups.iter().zip(&self.matches) {
            let &[position] = own.as_slice() else { continue };
            let entries = &mut self.lists[position].entries;
            if let [(line, first, _), (_, next, _), ..] = entries.as_slice()
                && names_group(first, group)
                && stands_out(first, next)
            {
                titles.add_line(*line, &first.text);
                entries.remove(0);
            }
        }
        let remark = titles.remark(RemarkKind::LinesLeftOut);
        self.remarks.extend(remark.map(|kind| Remark { file: file.to_owned(), kind }));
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

/// The groups' names may show a header, labels or headings that the file alone does not.
fn other_readings() -> impl Iterator<Item = (Reading, Division)> {
    let as_runs = || Reading::from(InputFormat::List);
    let by_column = Reading { reads_groups: true, ..Reading::of_all() };
    let headers = (1..=MAX_HEADER_LINE).map(|line| Reading { header_line: Some(line), ..Reading::of_all() });
    let as_read = [by_column, as_runs().and(&Reading::of_all())].into_iter().chain(headers);
    let literal = [Reading::default(), as_runs()].map(|it| Reading { header_line: Some(0), ..it });
    as_read.map(|it| (it, Division::AsRead)).chain(literal.map(|it| (it, Division::AtGroupNames)))
}

/// Takes the groups' names out of the words, and puts each word under the last of them.
fn divided_at_names(rows: Vec<Row>, groups: &[GroupName]) -> Vec<Row> {
    let is_heading = |place: usize| {
        let (row, Some(next)) = (&rows[place], rows.get(place + 1)) else { return false };
        let above = rows[..place].last().map(|it| it.line);
        let follows_gap = above.is_none_or(|line| line + 1 < row.line);
        let begins_run = above != Some(row.line) && next.line == row.line;
        (follows_gap || begins_run || stands_out(&row.entry, &next.entry))
            && groups.iter().any(|group| names_group(&row.entry, group))
    };
    let mut headings = Vec::from_iter((0..rows.len()).map(is_heading));
    // Any first word follows a gap, so that shows nothing unless other headings agree.
    if let ([first, next, ..], [is_first, others @ ..]) = (&rows[..], &mut headings[..]) {
        *is_first &= others.contains(&true) || stands_out(&first.entry, &next.entry);
    }
    let (mut words, mut list) = (Vec::new(), String::new());
    for (row, is_heading) in rows.into_iter().zip(headings) {
        if is_heading {
            list = one_line(&row.entry.text);
        } else {
            words.push(Row { list: list.clone(), ..row });
        }
    }
    words
}

/// "Red" and "Red group, week 3" do, but "red squirrel" does not.
fn names_group(entry: &Entry, group: &GroupName) -> bool {
    let name = GroupName::new(&entry.text);
    let is_named = |agreement| agreement < Agreement::Within || name.is_like_a_heading();
    entry.clues.is_empty() && group.agreement(&name).is_some_and(is_named)
}

/// Whether an entry is typed as a heading would be, and unlike the word below it.
fn stands_out(entry: &Entry, next: &Entry) -> bool {
    let has_capital = |entry: &Entry| entry.text.starts_with(char::is_uppercase);
    GroupName::new(&entry.text).is_like_a_heading() || has_capital(entry) && !has_capital(next)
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
