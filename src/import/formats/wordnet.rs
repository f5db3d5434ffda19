//! Reads the words and definitions in a WordNet database folder, leaving out offensive senses.
//!
//! For each part of speech, an `index` file has a line for each word, which ends with the positions of its
//! senses in the `data` file, the commonest first. WordNet calls the line of a sense a synset.

use std::collections::HashMap;

use crate::import::decode::decode;
use crate::import::error::{ListError, MAX_ENTRIES, Result};
use crate::import::record::Record;
use crate::import::row::{ListRow, TextMeter};
use crate::words::{BlockList, Language};

/// The index and the data of each part of speech.
pub const WORDNET_FILES: [[&str; 2]; 4] = [
    ["index.noun", "data.noun"],
    ["index.verb", "data.verb"],
    ["index.adj", "data.adj"],
    ["index.adv", "data.adv"],
];
/// A position in a data file is a byte offset, written with this many digits.
const OFFSET_DIGITS: usize = 8;
/// The offset, file number, part of speech and word count come before a synset's words.
const FIELDS_BEFORE_WORDS: usize = 4;
/// The usage domains that mark a sense as offensive.
const OFFENSIVE_DOMAINS: [&str; 3] = ["obscenity", "ethnic_slur", "disparagement"];
/// A domain's names are among the first so many fields of its synset.
const DOMAIN_NAME_FIELDS: usize = 16;
/// The credit for a database that has lost its licence.
const BARE_CREDIT: &str = "WordNet, Princeton University";

/// Those of [`WORDNET_FILES`] that a folder has, by name.
pub type WordnetFiles = HashMap<&'static str, Vec<u8>>;

pub struct Wordnet {
    pub records: Vec<Record<'static>>,
    /// The copyright notice, which its licence asks to have on every copy of its text.
    pub credit: String,
}

/// The notices in the licence at the top of a file, whose lines are indented and numbered. They differ between
/// releases, and between WordNet and the databases that were made from it.
fn credit_in(file: &str) -> String {
    let licence = file.lines().take_while(|line| line.starts_with(' '));
    let has_notice = |line: &&str| {
        line.split_once("Copyright ").is_some_and(|(_, year)| year.starts_with(char::is_numeric))
    };
    let notices =
        licence.filter(has_notice).map(|line| line.trim_start().trim_start_matches(char::is_numeric).trim());
    let notices = Vec::from_iter(notices);
    if notices.is_empty() { BARE_CREDIT.to_owned() } else { notices.join(" ") }
}

pub fn read(files: WordnetFiles) -> Result<Wordnet> {
    ensure!(
        files.contains_key("index.noun"),
        failure!("not_wordnet", "it is a folder, but not WordNet's"; "name the files in it instead")
    );
    let blocked = BlockList::new(Language::ENGLISH);
    let decoded = files.into_iter().map(|(name, bytes)| Ok((name, decode(name, &bytes, None)?)));
    let texts: HashMap<&str, String> = decoded.collect::<Result<_>>()?;
    let text_of = |name| texts.get(name).ok_or_else(|| failure!("wordnet_file_missing", "it has no {name}"));
    let nouns = text_of("data.noun")?;
    let mut records = vec![Record::new(0, vec!["word".into(), "clue".into()])];
    let mut senses = 0;
    let mut meter = TextMeter::default();
    for [index, data] in WORDNET_FILES {
        let Some(index) = texts.get(index) else { continue };
        let data = text_of(data)?;
        // The licence at the top of each file is indented.
        for (line, text) in (1..).zip(index.lines()).filter(|(_, text)| !text.starts_with(' ')) {
            let mut fields = text.split_whitespace();
            let lemma = fields.next().unwrap_or_default();
            let offsets = fields.filter(|field| field.len() == OFFSET_DIGITS);
            for synset in offsets.filter_map(|offset| Synset::at(data, offset)) {
                senses += 1;
                ensure!(senses <= MAX_ENTRIES, ListError::TooManyEntries);
                meter.add(&ListRow { line, word: lemma, clue: synset.definition, ..ListRow::default() })?;
                if !synset.is_marked_offensive(nouns) && !blocked.forbids_sense(synset.definition) {
                    let cells = vec![synset.spelling_of(lemma).into(), synset.definition.to_owned().into()];
                    records.push(Record::new(line, cells));
                }
            }
        }
    }
    Ok(Wordnet { records, credit: credit_in(nouns) })
}

struct Synset<'a> {
    /// Its words, and its pointers to other synsets.
    fields: &'a str,
    definition: &'a str,
}

impl<'a> Synset<'a> {
    fn at(data: &'a str, offset: &str) -> Option<Self> {
        let start: usize = offset.parse().ok()?;
        let line = data.get(start..)?.lines().next().filter(|line| line.starts_with(offset))?;
        let (fields, gloss) = line.split_once('|')?;
        // Quoted examples follow the definition.
        let definition = gloss.split("; \"").next().unwrap_or_default().trim();
        Some(Self { fields, definition })
    }

    /// A `;u` pointer leads to a usage domain, which is a noun.
    fn is_marked_offensive(&self, nouns: &str) -> bool {
        let pointers = self.fields.split(" ;u ").skip(1);
        let domains = pointers.filter_map(|pointer| Synset::at(nouns, pointer.get(..OFFSET_DIGITS)?));
        let mut names = domains.flat_map(|domain| domain.fields.split(' ').take(DOMAIN_NAME_FIELDS));
        names.any(|name| OFFENSIVE_DOMAINS.contains(&name))
    }

    /// The index has every word in lower case, but a synset keeps its capitals.
    fn spelling_of(&self, lemma: &str) -> String {
        let mut words = self.fields.split(' ').skip(FIELDS_BEFORE_WORDS);
        words.find(|word| word.eq_ignore_ascii_case(lemma)).unwrap_or(lemma).replace('_', " ")
    }
}
