//! Reads the words and definitions in a WordNet database folder, leaving out offensive senses.

use std::path::Path;

use anyhow::{Result, ensure};

use super::read_text;
use super::table::Record;
use crate::words::{BlockList, Language};

/// The usage domains that mark a sense as offensive.
const OFFENSIVE_DOMAINS: [&str; 3] = ["obscenity", "ethnic_slur", "disparagement"];

pub fn records(folder: &Path) -> Result<Vec<Record<'static>>> {
    ensure!(
        folder.join("index.noun").exists(),
        "it is a folder, but not WordNet's; name the files in it instead"
    );
    let blocked = BlockList::new(Language::ENGLISH);
    let nouns = read_text(&folder.join("data.noun"), None)?;
    let mut records = vec![Record { line: 0, cells: vec!["word".into(), "clue".into()] }];
    for part in ["noun", "verb", "adj", "adv"]
        .into_iter()
        .filter(|part| folder.join(format!("index.{part}")).exists())
    {
        let index = read_text(&folder.join(format!("index.{part}")), None)?;
        let data = read_text(&folder.join(format!("data.{part}")), None)?;
        // The licence at the top of each file is indented.
        for (line, text) in (1..).zip(index.lines()).filter(|(_, text)| !text.starts_with(' ')) {
            let mut fields = text.split_whitespace();
            let lemma = fields.next().unwrap_or_default();
            // A line ends with the offsets of its senses, the commonest first.
            for synset in
                fields.filter(|field| field.len() == 8).filter_map(|offset| synset_at(&data, offset))
            {
                let Some((head, gloss)) = synset.split_once('|') else { continue };
                let definition = gloss.split("; \"").next().unwrap_or_default().trim();
                let mut domains =
                    head.split(" ;u ").skip(1).filter_map(|pointer| synset_at(&nouns, pointer.get(..8)?));
                let is_offensive =
                    |domain: &str| domain.split(' ').take(16).any(|word| OFFENSIVE_DOMAINS.contains(&word));
                if !domains.any(is_offensive) && !blocked.forbids_sense(definition) {
                    let as_written = head
                        .split(' ')
                        .skip(4)
                        .find(|word| word.eq_ignore_ascii_case(lemma))
                        .unwrap_or(lemma);
                    records.push(Record {
                        line,
                        cells: vec![as_written.replace('_', " ").into(), definition.to_owned().into()],
                    });
                }
            }
        }
    }
    Ok(records)
}

fn synset_at<'a>(data: &'a str, offset: &str) -> Option<&'a str> {
    data.get(offset.parse::<usize>().ok()?..)?.lines().next().filter(|line| line.starts_with(offset))
}
