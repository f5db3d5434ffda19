//! Makes a theme from the words that Datamuse links to a topic, or else from those that Wiktionary lists under it.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::Context;
use crate::diagnostic::{Result, internal};
use crate::dictionary::{Existing, Importer, Tally};
use crate::import::ListRow;
use crate::online::{Datamuse, Familiarity, OnlineError, Pause, Source, Wiktionary};
use crate::random::Random;
use crate::words::text::{gives_away, skeleton};
use crate::words::{Entry, Language, Word};

/// Later words have little to do with the topic.
const MAX_WORDS: usize = 80;
/// The lengths that suit both games.
const LENGTHS: RangeInclusive<usize> = 3..=15;
/// Little-known words are taken from Wiktionary only to make up so many.
const ENOUGH_WORDS: usize = 12;
/// How often a fetch waits for a busy service, and how long in all.
const MAX_PAUSES: usize = 3;
const MAX_PAUSED: Duration = Duration::from_secs(60);

pub struct FetchSpec {
    pub topic: String,
    /// The name of the theme to make or add to.
    pub theme: String,
}

pub struct Fetched {
    pub tally: Tally,
    pub source: Source,
}

/// Nothing is stored until all the words have come.
pub fn run(context: &Context, spec: &FetchSpec) -> Result<Fetched> {
    let mut patience = Patience { context, pauses_left: MAX_PAUSES, time_left: MAX_PAUSED };
    // How Datamuse refuses a request without a key is not documented, so any failure counts.
    let (entries, source) = match from_datamuse(&spec.topic, &mut patience) {
        Ok(entries) => (entries, Source::Datamuse),
        Err(error) => {
            context.notice(format!("{error}. Asking Wiktionary instead, whose words come without clues."));
            (from_wiktionary(context, &spec.topic, &mut patience)?, Source::Wiktionary)
        }
    };
    Ok(Fetched { tally: store_suitable(context, spec, entries, source)?, source })
}

/// How much more a fetch will wait for busy services.
struct Patience<'a> {
    context: &'a Context,
    pauses_left: usize,
    time_left: Duration,
}

impl Patience<'_> {
    /// Returns false at once if the pause is more than is left.
    fn wait_out(&mut self, pause: &Pause) -> bool {
        if self.pauses_left == 0 || pause.length > self.time_left {
            return false;
        }
        self.pauses_left -= 1;
        self.time_left -= pause.length;
        self.context.notice(format!("{pause}. Waiting."));
        std::thread::sleep(pause.length);
        true
    }
}

fn from_datamuse(topic: &str, patience: &mut Patience) -> std::result::Result<Vec<Entry>, OnlineError> {
    let datamuse = Datamuse::from_environment();
    loop {
        match datamuse.words_about(topic) {
            Err(error) if error.pause().is_some_and(|pause| patience.wait_out(&pause)) => {}
            outcome => return outcome,
        }
    }
}

/// The best-known words of the topic, in alphabetical order.
fn from_wiktionary(context: &Context, topic: &str, patience: &mut Patience) -> Result<Vec<Entry>> {
    let category =
        Wiktionary::from_environment().words_about(topic, &mut |pause| patience.wait_out(pause))?;
    if category.is_cut_short {
        context.notice("Wiktionary has more pages than one fetch may ask for, so only the first were read.");
    }
    let mut entries = Vec::from_iter(category.words.into_iter().map(Entry::new).filter(has_suitable_length));
    // They come in alphabetical order, and those that are kept should not all begin with A.
    Random::new("", "fetch", 0).shuffle(&mut entries);
    entries.sort_by_cached_key(|entry| Familiarity::of(&entry.text));
    let mut seen = HashSet::new();
    entries.retain(|entry| seen.insert(skeleton(&entry.text)));
    let well_known = entries.partition_point(|entry| Familiarity::of(&entry.text) <= Familiarity::Real);
    entries.truncate(well_known.clamp(ENOUGH_WORDS, MAX_WORDS));
    entries.sort_by_cached_key(|entry| entry.text.to_lowercase());
    Ok(entries)
}

fn has_suitable_length(entry: &Entry) -> bool {
    Word::new(entry, Language::ENGLISH).is_ok_and(|word| LENGTHS.contains(&word.length()))
}

fn store_suitable(
    context: &Context,
    spec: &FetchSpec,
    mut entries: Vec<Entry>,
    source: Source,
) -> Result<Tally> {
    entries.retain(has_suitable_length);
    entries.truncate(MAX_WORDS);
    let (service, advice) = match source {
        Source::Datamuse => ("Datamuse", "try a broader topic"),
        Source::Wiktionary => ("Wiktionary", "try the name of a kind of thing, such as birds or tools"),
    };
    ensure!(
        !entries.is_empty(),
        failure!("no_words_online", "{service} has no words about \"{}\"", spec.topic; advice)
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
        store_suitable(&scratch.context, &spec, vec![Entry::new("aa"), lava], Source::Datamuse).unwrap();
        let stored = scratch.context.theme("hot-rock").unwrap().entries;
        let mut expected = Entry::new("lava");
        expected.add_clue("Molten rock".into(), crate::words::Credit::new(Datamuse::CLUE_CREDIT));
        assert_eq!(stored[..], [expected]);
    }
}
