//! Leaves letters out of a word, for the solver to fill in.

use unicode_segmentation::UnicodeSegmentation;

use crate::words::text::without_accents;
use crate::words::{BlockList, Language, Letter};

/// Those of the Latin, Greek and Cyrillic alphabets, without their accents.
const VOWELS: &str = "aeiouıæøœαεηιουωаеиоуыэюяіє";
pub const MISSING_LETTER: &str = "_";

pub struct Gapped {
    pub text: String,
    /// Whether a gap stands for something other than a vowel.
    pub lacks_other_letters: bool,
}

/// The text with a gap for each vowel. It has other gaps if it has no vowel, or if those would make it look like
/// a blocked word.
pub fn with_gaps(text: &str, language: Language, blocked: &BlockList) -> Gapped {
    let clusters = Vec::from_iter(text.graphemes(true));
    let places = |is_wanted: fn(&str) -> bool| {
        Vec::from_iter((0..clusters.len()).filter(|&place| is_wanted(clusters[place])))
    };
    let letters = places(|cluster| cluster.contains(char::is_alphanumeric));
    let mut vowels = places(is_vowel);
    if vowels.is_empty() {
        // In a word such as "lynx", y is the vowel.
        vowels = places(|cluster| cluster.eq_ignore_ascii_case("y"));
    }
    let shown = |gaps: &[usize]| -> String {
        let show = |(place, &cluster)| if gaps.contains(&place) { MISSING_LETTER } else { cluster };
        clusters.iter().enumerate().map(show).collect()
    };
    // A blocked word that the user listed on purpose looks like itself whatever it loses.
    let is_wanted_anyway = blocked.forbids(text);
    let gaps = choices(&vowels, &letters)
        .find(|gaps| is_wanted_anyway || !looks_blocked(&shown(gaps), language, blocked))
        .unwrap_or_else(|| letters.clone());
    Gapped { text: shown(&gaps), lacks_other_letters: gaps.iter().any(|gap| !vowels.contains(gap)) }
}

fn is_vowel(letter: &str) -> bool {
    let letter = letter.to_lowercase();
    // Unicode builds the consonant й from the vowel и.
    letter != "й" && without_accents(&letter).starts_with(|first| VOWELS.contains(first))
}

/// Where the gaps might go, the best first: at the vowels, at all but one of them, at every second letter, or at
/// any one letter.
fn choices(vowels: &[usize], letters: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    let all_but_one = (0..vowels.len()).map(|kept| [&vowels[..kept], &vowels[kept + 1..]].concat());
    let every_second = letters.iter().copied().skip(1).step_by(2).collect();
    let any_one = letters.iter().rev().map(|&place| vec![place]);
    let all = [vowels.to_vec()].into_iter().chain(all_but_one).chain([every_second]).chain(any_one);
    all.filter(|gaps| !gaps.is_empty())
}

/// Whether the letters that are left spell a blocked word, or a reader would fill the gaps to make one.
fn looks_blocked(shown: &str, language: Language, blocked: &BlockList) -> bool {
    let mut parts = shown.split([' ', '-']).chain([shown]).filter(|part| part.contains(MISSING_LETTER));
    blocked.occurs_in(&language.letters(shown))
        || parts.any(|part| {
            let cells = cells_of(part, language);
            blocked.words().iter().any(|word| suggests(&cells, word))
        })
}

/// `None` for a gap.
fn cells_of(shown: &str, language: Language) -> Vec<Option<Letter>> {
    let run = |text| Vec::from_iter(language.letters(text).into_iter().map(Some));
    Vec::from_iter(shown.split(MISSING_LETTER).map(run)).join(&None)
}

/// A reader tries vowels in the gaps. Between a first and a last letter, which is how rude words are often
/// printed, any letter will do.
fn suggests(cells: &[Option<Letter>], word: &[Letter]) -> bool {
    let has_both_ends = matches!(cells, [Some(_), .., Some(_)]);
    let agrees = |(cell, letter): (&Option<Letter>, &Letter)| cell.is_none_or(|shown| shown == *letter);
    let fills = |(cell, letter): (&Option<Letter>, &Letter)| cell.is_some() || letter.with_text(is_vowel);
    cells.len() == word.len()
        && cells.iter().zip(word).all(agrees)
        && (has_both_ends || cells.iter().zip(word).all(fills))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn gapped(text: &str, blocked: &[&str]) -> String {
        let blocked = Vec::from_iter(blocked.iter().map(|&word| word.to_owned()));
        let language = Language::default();
        with_gaps(text, language, &BlockList::with_scripts(language, &[], &blocked)).text
    }

    #[test]
    fn vowels_go_in_every_alphabet_that_has_them() {
        assert_eq!(gapped("Ice cream", &[]), "_c_ cr__m");
        assert_eq!(gapped("Bär élève yoyo", &[]), "B_r _l_v_ y_y_");
        assert_eq!(gapped("LYNX", &[]), "L_NX");
        assert_eq!(gapped("чайка ёж γάτα", &[]), "ч_йк_ _ж γ_τ_");
    }

    #[test]
    fn a_word_with_no_vowel_loses_other_letters() {
        assert_eq!(
            ["TV", "DVD", "R2-D2", "שלום"].map(|text| gapped(text, &[])),
            ["T_", "D_D", "R_-D_", "ש_ו_"]
        );
    }

    #[test]
    fn gaps_never_make_a_word_look_like_a_blocked_one() {
        assert_eq!(gapped("duck", &[]), "d_c_");
        assert_eq!(gapped("rubber duck", &[]), "r_bb_r duck");
        assert_eq!(gapped("melon", &["milan"]), "mel_n");
        assert_eq!(gapped("melon", &["mln"]), "mel_n");
        assert_eq!(gapped("melon", &["melon"]), "m_l_n");
    }
}
