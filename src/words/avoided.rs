//! The second, wider tier of unwelcome words: misspellings, mild insults, hate numbers, and English words in
//! other languages' grids, whether in Latin letters or in letters that look like them.
//!
//! They are only kept from appearing in a grid by accident. Many are ordinary words, so nothing here keeps one
//! out of a pool, a scramble or a player's name.

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Language, Letter};

/// Shorter numbers than this are too common to mean anything, and are the answers to a great many sums.
const MIN_DIGITS: usize = 4;

/// The words to avoid in a grid of this language, with letters of these other scripts.
pub(super) fn avoided_words(language: Language, scripts: &[Language]) -> Vec<Vec<Letter>> {
    let spelled = |speller: Language, list: Language| -> Vec<Vec<Letter>> {
        let texts = list.blocked_words() + "\n" + &list.avoided_words();
        texts.lines().map(|text| speller.letters(text)).collect()
    };
    let english = spelled(Language::ENGLISH, Language::ENGLISH);
    let mut words = Vec::new();
    if !language.may_be_english() {
        words.extend(spelled(language, language));
        // Turkish has two letters for the English I, and a reader takes either for it.
        words.extend(spelled(language, Language::ENGLISH));
    }
    for &script in scripts {
        words.extend(spelled(language, script));
    }
    for script in Language::FOR_SCRIPTS {
        let is_used = scripts.contains(&script) || language.tag() == script.tag();
        if is_used && script != Language::ENGLISH {
            words.extend(look_alikes(&english, |letter| script.writes(letter)));
        }
    }
    let numbers = look_alikes(&english, Letter::is_digit);
    words.extend(numbers.into_iter().filter(|number| number.len() >= MIN_DIGITS));
    words.extend(Language::avoided_numbers().lines().map(|number| Language::ENGLISH.letters(number)));

    words.splice(..0, english);
    let mut seen = FxHashSet::with_capacity_and_hasher(words.len(), FxBuildHasher);
    let is_kept = Vec::from_iter(words.iter().map(|word| word.len() >= 2 && seen.insert(word)));
    words.into_iter().zip(is_kept).filter_map(|(word, is_kept)| is_kept.then_some(word)).collect()
}

/// Every way to imitate the words with the letters of one other alphabet.
fn look_alikes(words: &[Vec<Letter>], is_in_alphabet: impl Fn(Letter) -> bool) -> Vec<Vec<Letter>> {
    let mut table: FxHashMap<Letter, Vec<Letter>> = FxHashMap::default();
    for (latin, others) in Language::look_alikes() {
        let usable = others.split_whitespace().map(Letter::new).filter(|&other| is_in_alphabet(other));
        table.insert(Letter::new(latin), usable.collect());
    }
    let stand_ins = |letter: &Letter| table.get(letter).map_or(&[][..], Vec::as_slice);

    let mut all = Vec::new();
    for word in words.iter().filter(|word| word.iter().all(|letter| !stand_ins(letter).is_empty())) {
        let mut imitations = vec![Vec::new()];
        for letter in word {
            let starts = std::mem::take(&mut imitations);
            for start in starts {
                imitations.extend(stand_ins(letter).iter().map(|&next| [start.as_slice(), &[next]].concat()));
            }
        }
        all.extend(imitations);
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    fn avoids(tag: &str, cells: &str) -> bool {
        let letters: Vec<_> = cells.chars().map(Letter::from).collect();
        avoided_words(tag.parse().unwrap_or_default(), &[]).contains(&letters)
    }

    #[test]
    fn mild_words_and_hate_numbers_are_avoided_in_every_language() {
        for tag in ["", "en", "es", "de", "tr"] {
            assert!(avoids(tag, "DIE") && avoids(tag, "1488"), "{tag}");
            assert!(!avoids(tag, "CAT") && !avoids(tag, "88") && !avoids(tag, "455"), "{tag}");
        }
        assert!(avoids("tr", "DİE"));
    }

    #[test]
    fn an_english_word_is_avoided_in_the_letters_that_look_like_it() {
        let cyrillic = "\u{41D}\u{41E}\u{415}";
        let greek = "\u{397}\u{39F}\u{395}";
        assert!(avoids("ru", cyrillic) && avoids("el", greek));
        assert!(!avoids("en", cyrillic));
    }
}
