//! Gives built-in clues to a list that is to be shown by its clues, and lacks them.

use std::collections::HashSet;

use super::Context;
use crate::diagnostic::Result;
use crate::dictionary::built_in_clues;
use crate::import::{Reading, quoted};
use crate::search::MISSING_CLUE;
use crate::words::text::{count, join_some};
use crate::words::{Challenge, Entry, ListKind, WordSpec};

/// A fixed list needs a clue for every word. A pool that has any clues of its own keeps to those words.
pub fn supply(context: &Context, spec: &mut WordSpec, challenge: Challenge, reading: &Reading) -> Result<()> {
    let is_pool = spec.is_pool();
    let audience = spec.audience.unwrap_or(challenge.usual_audience());
    for list in spec.lists_mut() {
        let has_clue = |entry: &Entry| !entry.clues.is_empty();
        let is_own = matches!(list.kind, ListKind::Given | ListKind::ImportedTheme(_));
        let has_enough =
            if is_pool { list.entries.iter().any(has_clue) } else { list.entries.iter().all(has_clue) };
        if !is_own || has_enough {
            continue;
        }
        // A word that is listed twice may have its clue the second time.
        let spelled = |entry: &Entry| list.language.spelled(&entry.text);
        let clued: HashSet<String> = list.entries.iter().filter(|it| has_clue(it)).map(spelled).collect();
        let words = Vec::from_iter(list.entries.iter().map(|entry| list.language.noun(&entry.text).word));
        let found = built_in_clues(&words, list.language, challenge, audience);

        let (mut kept, mut lacking, mut has_supplied) = (Vec::new(), Vec::new(), false);
        for (entry, clue) in list.entries.iter().zip(found) {
            match clue {
                _ if !clued.is_empty() && clued.contains(&spelled(entry)) => kept.push(entry.clone()),
                Some(clue) => {
                    kept.push(Entry { clues: vec![clue], ..entry.clone() });
                    has_supplied = true;
                }
                None => lacking.push(entry.text.as_str()),
            }
        }
        if !lacking.is_empty() {
            let facts = describe(&lacking);
            ensure!(
                !kept.is_empty(),
                failure!(MISSING_CLUE, "{facts}"; "use a list that has a clue beside each word, or do not ask for clues")
            );
            ensure!(
                is_pool || reading.skips_unusable,
                failure!(MISSING_CLUE, "{facts}"; "write a clue beside each such word in the list, or add ", SkipUnusable)
            );
            context.omission(format!("{facts}; leaving out {}", count(lacking.len(), "word")));
        }
        if has_supplied {
            context.warning(warning!("built_in_clues", "The words that have no clue take built-in ones";
                "read them before you hand them out, since a word may have another meaning"));
        }
        list.entries = kept.into();
    }
    Ok(())
}

fn describe(lacking: &[&str]) -> String {
    let has = if lacking.len() == 1 { "has" } else { "have" };
    format!(
        "{} {has} no clue, in the list or among the built-in words",
        join_some(lacking.iter().map(|word| quoted(word)))
    )
}
