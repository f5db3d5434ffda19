//! Makes a theme from the words that Datamuse links to a topic.

use std::ops::RangeInclusive;

use super::Context;
use crate::diagnostic::{Result, internal};
use crate::dictionary::{Existing, Importer, Tally};
use crate::import::ListRow;
use crate::online::Datamuse;
use crate::words::text::gives_away;
use crate::words::{Entry, Language, Word};

/// Later words have little to do with the topic.
const MAX_WORDS: usize = 80;
/// The lengths that suit both games.
const LENGTHS: RangeInclusive<usize> = 3..=15;

pub struct FetchSpec {
    pub topic: String,
    /// The name of the theme to make or add to.
    pub theme: String,
}

pub fn run(context: &Context, spec: &FetchSpec) -> Result<Tally> {
    let entries = Datamuse::from_environment().words_about(&spec.topic)?;
    store_suitable(context, spec, entries)
}

fn store_suitable(context: &Context, spec: &FetchSpec, mut entries: Vec<Entry>) -> Result<Tally> {
    entries.retain(|entry| {
        Word::new(entry, Language::ENGLISH).is_ok_and(|word| LENGTHS.contains(&word.length()))
    });
    entries.truncate(MAX_WORDS);
    ensure!(
        !entries.is_empty(),
        failure!("no_words_online", "Datamuse has no words about \"{}\"", spec.topic; "try a broader topic")
    );
    let store = context.store()?;
    let mut tallies = store.write(|| {
        let mut importer = Importer::new(&store, Language::default(), Existing::Keep);
        for (line, entry) in (1..).zip(&entries) {
            let clue = entry.clues.iter().find(|clue| !gives_away(clue, &entry.text));
            let clue = clue.map_or("", String::as_str);
            let row = ListRow {
                line,
                word: &entry.text,
                clue,
                credit: Datamuse::CLUE_CREDIT,
                ..ListRow::default()
            };
            importer.add(&spec.theme, &spec.topic, row)?;
        }
        importer.finish()
    })?;
    tallies.pop().ok_or_else(|| internal("no theme was made"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::Scratch;

    #[test]
    fn short_words_and_clues_that_give_the_word_away_are_left_out() {
        let scratch = Scratch::new();
        let spec = FetchSpec { topic: "volcano".into(), theme: "Hot rock".into() };
        let lava = Entry::with_clues("lava", vec!["A lava flow".into(), "Molten rock".into()]);
        store_suitable(&scratch.context, &spec, vec![Entry::new("aa"), lava]).unwrap();
        let stored = scratch.context.theme("hot-rock").unwrap().entries;
        let mut expected = Entry::new("lava");
        expected.add_clue("Molten rock".into(), crate::words::Credit::new(Datamuse::CLUE_CREDIT));
        assert_eq!(stored[..], [expected]);
    }
}
