//! Reads the stems of a Hunspell dictionary: `word/FLAGS morphology` lines below a count.
//!
//! The `.aff` file beside it names its encoding, and the flags of the entries that are not words, or are vulgar.

use encoding_rs::{Encoding, UTF_8};

use crate::import::decode::decode;
use crate::import::error::Result;
use crate::import::remark::RemarkKind;
use crate::import::row::{Findings, ListRow, RowSink};
use crate::import::typed::numbered_lines;

pub struct Dictionary {
    text: String,
    affixes: Affixes,
}

/// What an `.aff` file says about entries. Its affixes are not expanded.
#[derive(Default)]
struct Affixes {
    notation: FlagNotation,
    /// The flags of misspellings, of stems that occur only inside compounds, and of vulgar words.
    non_word_flags: Vec<String>,
    /// An entry may have the number of a set of flags in place of its own. These say which sets mark a non-word.
    non_word_sets: Vec<bool>,
}

#[derive(Clone, Copy, Default)]
enum FlagNotation {
    #[default]
    OneCharacter,
    TwoCharacters,
    Numbers,
}

impl Dictionary {
    pub fn new(
        name: &str,
        stems: &[u8],
        affixes: &[u8],
        encoding: Option<&'static Encoding>,
    ) -> Result<Self> {
        let encoding = encoding.or_else(|| declared_encoding(affixes));
        // Comments in these files are often in another encoding, which does no harm.
        let affixes = Affixes::parse(&encoding.unwrap_or(UTF_8).decode(affixes).0);
        Ok(Self { text: decode(name, stems, encoding)?, affixes })
    }

    pub fn read(&self, sink: RowSink) -> Result<Findings> {
        let mut lines =
            numbered_lines(&self.text).filter(|(_, line)| !line.starts_with(['\t', '#'])).peekable();
        lines.next_if(|(_, line)| {
            line.split_whitespace().next().is_some_and(|count| count.parse::<u64>().is_ok())
        });
        let mut non_words = 0;
        for (line, entry) in lines {
            let (word, flags) = split_entry(entry);
            if self.affixes.marks_non_word(flags) {
                non_words += 1;
            } else if word.contains('\\') {
                sink(ListRow { line, word: &word.replace("\\/", "/"), ..ListRow::default() })?;
            } else if !word.is_empty() {
                sink(ListRow { line, word, ..ListRow::default() })?;
            }
        }
        let remarks = if non_words > 0 { vec![RemarkKind::NonWordsLeftOut(non_words)] } else { Vec::new() };
        Ok(Findings { remarks, ..Findings::default() })
    }
}

/// The `SET` line is in ASCII, whatever it names.
fn declared_encoding(affix_bytes: &[u8]) -> Option<&'static Encoding> {
    let text = UTF_8.decode(affix_bytes).0;
    let name = text.lines().find_map(|line| line.strip_prefix("SET")?.split_whitespace().next())?;
    let label = if name == "TIS620-2533" { "tis-620" } else { name.trim_start_matches("microsoft-") };
    Encoding::for_label_no_replacement(label.as_bytes())
}

/// An entry's word and its flags. A slash that is part of the word has a backslash before it.
fn split_entry(entry: &str) -> (&str, &str) {
    let entry = entry.split('\t').next().unwrap_or(entry);
    match entry.match_indices('/').find(|&(slash, _)| !entry[..slash].ends_with('\\')) {
        Some((slash, _)) => (entry[..slash].trim(), entry[slash + 1..].split(' ').next().unwrap_or_default()),
        None => {
            // Morphology, such as `po:noun`, may follow a space instead of a tab.
            let before_morphology = entry.split_once(':').and_then(|(before, _)| before.rsplit_once(' '));
            (before_morphology.map_or(entry, |(word, _)| word).trim(), "")
        }
    }
}

impl Affixes {
    fn parse(text: &str) -> Self {
        let mut affixes = Self::default();
        let mut flag_sets = Vec::new();
        for line in text.lines() {
            let mut fields = line.split_whitespace();
            match (fields.next(), fields.next()) {
                (Some("FLAG"), Some("long")) => affixes.notation = FlagNotation::TwoCharacters,
                (Some("FLAG"), Some("num")) => affixes.notation = FlagNotation::Numbers,
                (Some("FORBIDDENWORD" | "ONLYINCOMPOUND" | "NOSUGGEST"), Some(flag)) => {
                    affixes.non_word_flags.push(flag.into());
                }
                // The first of these lines is their count, so the sets are numbered from 1.
                (Some("AF"), Some(flags)) => flag_sets.push(flags),
                _ => {}
            }
        }
        affixes.non_word_sets = flag_sets.into_iter().map(|set| affixes.has_non_word_flag(set)).collect();
        affixes
    }

    fn marks_non_word(&self, flags: &str) -> bool {
        match flags.parse::<usize>().ok().and_then(|number| self.non_word_sets.get(number)) {
            Some(&is_marked) => is_marked,
            None => self.has_non_word_flag(flags),
        }
    }

    fn has_non_word_flag(&self, flags: &str) -> bool {
        self.non_word_flags.iter().any(|flag| match self.notation {
            FlagNotation::OneCharacter => flags.contains(flag),
            FlagNotation::TwoCharacters => {
                flags.char_indices().step_by(2).any(|(start, _)| flags[start..].starts_with(flag))
            }
            FlagNotation::Numbers => flags.split(',').any(|number| number == flag),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_is_found_in_each_notation_and_never_across_two_flags() {
        for (affixes, marked, unmarked) in [
            ("FORBIDDENWORD d", "Sd", "SD"),
            ("FLAG long\nFORBIDDENWORD Fw", "ZbFw", "ZFwb"),
            ("FLAG num\nONLYINCOMPOUND 12", "3,12", "1,2,123"),
            ("AF 2\nAF S\nAF Sd\nFORBIDDENWORD d", "2", "1"),
        ] {
            let affixes = Affixes::parse(affixes);
            assert!(affixes.marks_non_word(marked) && !affixes.marks_non_word(unmarked), "{marked}");
        }
    }

    #[test]
    fn an_escaped_slash_is_part_of_the_word() {
        assert_eq!(split_entry("km\\/u/Ab po:noun"), ("km\\/u", "Ab"));
    }
}
