//! Finds the lists in a JSON value, however they are wrapped and grouped.

use serde_json::value::RawValue;

use super::raw::{JsonFields, cells, fields_of, is_array, is_object, items_of, text};
use crate::import::error::{OVER_LIMIT, Result, Undecided};
use crate::import::reading::{Column, Reading};
use crate::import::record::CellText;
use crate::import::remark::{RemarkKind, excerpt};
use crate::import::row::{Findings, join_names};
use crate::import::vocabulary::Term;
use crate::import::{judge, table};

/// How many objects may be wrapped around a list.
const MAX_DEPTH: usize = 4;
/// Each list is judged on its own, and has a copy of its heading.
const MAX_LISTS: usize = 100_000;
const MAX_HEADING_BYTES: usize = 1000;
/// How many of an object's keys, and of the items under each, are judged.
const SAMPLE_SIZE: usize = 20;
/// The keys that name a group of words, the likeliest first.
pub const NAME_KEYS: [&str; 8] = ["theme", "title", "name", "label", "topic", "category", "week", "id"];
/// With one of these keys, a group is a row of a book's table.
const BOOK_KEYS: [&str; 5] = ["theme", "difficulty", "size", "shape", "message"];

pub enum JsonList<'a> {
    Items(Vec<&'a RawValue>),
    /// Each key is a word. Its value is a clue, a list of clues, or an object that has them.
    Map(JsonFields<'a>),
}

pub struct ListFinder<'a> {
    /// The user's reading, less a word column that turns out to name a list.
    pub reading: Reading,
    /// Each list, with the heading that it is under.
    pub lists: Vec<(String, JsonList<'a>)>,
    pub findings: Findings,
}

impl<'a> ListFinder<'a> {
    pub fn find(values: Vec<&'a RawValue>, reading: &Reading) -> Result<Self> {
        let mut finder = Self { reading: reading.clone(), lists: Vec::new(), findings: Findings::default() };
        match values[..] {
            [only] => finder.search(only, "", 0)?,
            _ => finder.search_items(values, "", 0)?,
        }
        Ok(finder)
    }

    fn found(&mut self, heading: &str, list: JsonList<'a>) -> Result<()> {
        ensure!(
            self.lists.len() < MAX_LISTS,
            failure!(OVER_LIMIT, "it has more than the limit of {MAX_LISTS} lists"; "split it")
        );
        self.lists.push((heading.to_owned(), list));
        Ok(())
    }

    fn search(&mut self, value: &'a RawValue, heading: &str, depth: usize) -> Result<()> {
        ensure!(
            heading.len() <= MAX_HEADING_BYTES,
            failure!(
                OVER_LIMIT,
                "the heading \"{}\" is longer than the limit of {MAX_HEADING_BYTES} bytes",
                excerpt(heading)
            )
        );
        match fields_of(value) {
            Some(fields) if depth > MAX_DEPTH => self.found(heading, JsonList::Map(fields)),
            Some(fields) if fields.len() <= 3 && has_word(value) && self.has_clues(value) => {
                self.found(heading, JsonList::Items(vec![value]))
            }
            Some(fields) => self.search_object(fields, heading, depth),
            None => self.search_items(items_of(value), heading, depth),
        }
    }

    fn search_items(&mut self, items: Vec<&'a RawValue>, heading: &str, depth: usize) -> Result<()> {
        let groups: Option<Vec<_>> = items.iter().map(|item| group_in(item)).collect();
        if let Some(groups) = groups
            && depth <= MAX_DEPTH
        {
            for (name, words) in groups {
                self.search(words, &join_names(heading, &name), depth + 1)?;
            }
            return Ok(());
        }
        // YAML is often typed with a dash before each key.
        let lone_field = |item: &&'a RawValue| fields_of(item).filter(|fields| fields.len() == 1)?.pop();
        match items.iter().map(lone_field).collect::<Option<JsonFields>>() {
            Some(fields)
                if fields.len() > 1
                    && fields[0].0 != fields[1].0
                    && !matches!(Term::of(&fields[0].0), Some(Term::SureWord | Term::Word | Term::Clue)) =>
            {
                self.search_object(fields, heading, depth + 1)
            }
            _ => self.found(heading, JsonList::Items(items)),
        }
    }

    fn search_object(&mut self, fields: JsonFields<'a>, heading: &str, depth: usize) -> Result<()> {
        let arrays: JsonFields = fields.iter().filter(|(_, value)| is_array(value)).cloned().collect();
        let objects: JsonFields = fields.iter().filter(|(_, value)| is_object(value)).cloned().collect();
        let names: Vec<&CellText> = arrays.iter().map(|(name, _)| name).collect();
        let word_column = self.reading.word_column.as_ref();
        if let Some(named) = word_column.and_then(|column| column.in_header(&names)) {
            self.reading.word_column = None;
            return self.search(arrays[named].1, heading, depth + 1);
        }
        let hold_text = arrays.iter().all(|(_, array)| cells(array).is_ok());
        if hold_text && !arrays.is_empty() && word_column.is_some_and(|column| column.position() == Some(0)) {
            return self.found(heading, JsonList::Map(fields));
        } else if let Some((_, words)) =
            fields.iter().find(|(name, value)| name.eq_ignore_ascii_case("words") && is_array(value))
        {
            return self.search(words, heading, depth + 1);
        } else if fields.iter().all(|(_, value)| has_word(value)) {
            return self.found(heading, JsonList::Items(fields.iter().map(|(_, entry)| *entry).collect()));
        }
        let are_wrappers = objects.iter().all(|(_, object)| !self.has_clues(object));
        match (&arrays[..], &objects[..]) {
            ([], [(_, only)]) if are_wrappers => self.search(only, heading, depth + 1),
            ([], [_, _, ..]) if are_wrappers => self.search_sections(objects, heading, depth),
            ([], _) => self.found(heading, JsonList::Map(fields)),
            ([(name, only)], _) => {
                if fields.len() > 1 && hold_text {
                    self.findings.remarks.push(RemarkKind::OnlyKeyRead(name.to_string()));
                }
                self.search(only, heading, depth + 1)
            }
            _ if !hold_text || self.reading.reads_all || self.reading.section.is_some() => {
                self.search_sections(arrays, heading, depth)
            }
            _ if self.are_keys_words(&arrays)? => self.found(heading, JsonList::Map(fields)),
            _ => self.search_sections(arrays, heading, depth),
        }
    }

    fn search_sections(&mut self, sections: JsonFields<'a>, heading: &str, depth: usize) -> Result<()> {
        for (name, value) in sections {
            self.search(value, &join_names(heading, &name), depth + 1)?;
        }
        Ok(())
    }

    /// Whether keys with a list under each are words with their clues, or headings with their words.
    fn are_keys_words(&mut self, arrays: &JsonFields<'a>) -> Result<bool> {
        let sample = &arrays[..arrays.len().min(SAMPLE_SIZE)];
        let keys: Vec<&CellText> = sample.iter().map(|(key, _)| key).collect();
        let lists =
            sample.iter().map(|(_, array)| items_of(array).into_iter().take(SAMPLE_SIZE).filter_map(text));
        let (as_words, as_headings) = judge::costs_of_keys(&keys, &lists.flatten().collect::<Vec<_>>());
        let keys_as_words = Reading::of_column(Column::at(0));
        let best = as_words.min(as_headings);
        let other = as_words.max(as_headings);
        if judge::is_tie(best, other) {
            let each_list = keys.iter().map(|key| Reading::of_section(key.to_string()));
            let readings = [keys_as_words].into_iter().chain(each_list).chain([Reading::of_all()]).collect();
            let doubt = "could hold words and their clues, or lists under headings".into();
            bail!(Undecided { doubt, readings });
        } else if judge::is_close(best, other) {
            self.findings.rivals.push(if as_words < as_headings { Reading::of_all() } else { keys_as_words });
        }
        Ok(as_words < as_headings)
    }

    fn has_clues(&self, object: &RawValue) -> bool {
        clues_in(object, &self.reading).is_some()
    }
}

/// The name and the words of an object such as `{"title": "Week 1", "words": [...]}`.
fn group_in(item: &RawValue) -> Option<(String, &RawValue)> {
    let fields = fields_of(item)?;
    let field =
        |name: &str| fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| *value);
    let words = field("words").filter(|words| is_array(words))?;
    let has_columns = BOOK_KEYS.into_iter().any(|key| field(key).is_some())
        || clues_in(item, &Reading::default()).is_some_and(is_array);
    if has_columns && cells(words).is_ok() {
        return None;
    }
    let name = NAME_KEYS.into_iter().find_map(|key| text(field(key)?));
    Some((name.unwrap_or_default().into_owned(), words))
}

fn has_word(object: &RawValue) -> bool {
    fields_of(object).is_some_and(|fields| fields.iter().any(|(key, _)| key.eq_ignore_ascii_case("word")))
}

pub fn clues_in<'a>(object: &'a RawValue, reading: &Reading) -> Option<&'a RawValue> {
    let (keys, values): (Vec<CellText>, Vec<&RawValue>) = fields_of(object)?.into_iter().unzip();
    values.get(table::clue_column(&keys, reading).ok()??).copied()
}
