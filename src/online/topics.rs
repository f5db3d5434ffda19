//! Which of Wiktionary's categories a topic may be, and which of a category's words are well known.

use crate::wheel;
use crate::words::real_words;

const MAX_NAMES: usize = 5;
/// In bytes. The service refuses a title that is much longer.
const MAX_NAME_LENGTH: usize = 200;
/// No title may hold these.
const NOT_IN_TITLES: [char; 8] = ['#', '<', '>', '[', ']', '{', '}', '|'];

/// The best known first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Familiarity {
    Everyday,
    Real,
    /// A name or a phrase that is spelt with real words, such as "Mars" or "barn owl".
    MadeOfRealWords,
    Unknown,
}

impl Familiarity {
    pub fn of(text: &str) -> Self {
        if wheel::is_everyday(text) {
            Self::Everyday
        } else if text.bytes().all(|byte| byte.is_ascii_lowercase()) && real_words::contains(text) {
            Self::Real
        } else if text.split([' ', '-']).all(real_words::contains) {
            Self::MadeOfRealWords
        } else {
            Self::Unknown
        }
    }
}

/// A category also lists endings such as "-ology", abbreviations and symbols.
pub fn is_word_or_phrase(title: &str) -> bool {
    title.split([' ', '-']).all(|part| {
        let mut letters = part.chars();
        letters.next().is_some_and(char::is_alphabetic) && letters.all(char::is_lowercase)
    })
}

/// The names to try, the likeliest first. Most are like "Musical instruments", and some like "Ancient Rome".
pub fn category_names(topic: &str) -> Vec<String> {
    let typed = Vec::from_iter(topic.split_whitespace()).join(" ");
    if typed.is_empty() || typed.len() > MAX_NAME_LENGTH || typed.contains(NOT_IN_TITLES) {
        return Vec::new();
    }
    let lower = typed.to_lowercase().replace(['-', '_'], " ");
    let with_capitals = Vec::from_iter(lower.split(' ').map(with_capital)).join(" ");
    let mut names = Vec::new();
    for form in [typed, lower.clone()].into_iter().chain(in_other_number(&lower)).chain([with_capitals]) {
        let name = with_capital(&form);
        if !names.contains(&name) && names.len() < MAX_NAMES {
            names.push(name);
        }
    }
    names
}

fn with_capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The regular plurals of a singular, or the singulars of a plural.
fn in_other_number(noun: &str) -> Vec<String> {
    let takes_es = |stem: &str| ["ss", "us", "x", "z", "ch", "sh"].iter().any(|end| stem.ends_with(end));
    if takes_es(noun) {
        vec![format!("{noun}es")]
    } else if let Some(stem) = noun.strip_suffix("ies") {
        vec![format!("{stem}y")]
    } else if let Some(stem) = noun.strip_suffix('s') {
        let shorter = stem.strip_suffix('e').filter(|shorter| takes_es(shorter));
        shorter.into_iter().chain([stem]).map(str::to_owned).collect()
    } else if let Some(stem) = noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        vec![format!("{stem}ies")]
    } else if noun.ends_with('o') {
        vec![format!("{noun}es"), format!("{noun}s")]
    } else {
        vec![format!("{noun}s")]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_topic_is_tried_in_each_likely_case_and_number() {
        for (topic, names) in [
            ("bird", "Bird|Birds"),
            ("BIRDS", "BIRDS|Birds|Bird"),
            ("berry", "Berry|Berries"),
            ("toy", "Toy|Toys"),
            ("fishes", "Fishes|Fish|Fishe"),
            ("grass", "Grass|Grasses"),
            ("volcano", "Volcano|Volcanoes|Volcanos"),
            (" ancient  rome", "Ancient rome|Ancient romes|Ancient Rome"),
            ("a|b", ""),
            (" ", ""),
        ] {
            assert_eq!(category_names(topic).join("|"), names);
        }
    }

    #[test]
    fn words_are_ranked_by_the_lists_that_have_them() {
        use Familiarity::*;
        let ranks = ["aardvark", "zebra", "auk", "barn owl", "Mars", "zorbling"].map(Familiarity::of);
        assert_eq!(ranks, [Everyday, Everyday, Real, MadeOfRealWords, MadeOfRealWords, Unknown]);
    }
}
