//! The words that must not appear unasked.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashSet;

use super::avoided::avoided_words;
use super::text::tokens;
use super::{Accents, Entry, Language, Letter, spell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockList {
    language: Language,
    /// The other scripts in use, by the languages that stand for them.
    scripts: Vec<Language>,
    /// Shared until a word is added.
    spelled: Arc<Spelled>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Spelled {
    in_order: Vec<Vec<Letter>>,
    lookup: FxHashSet<Vec<Letter>>,
    /// The length of the longest word.
    longest: usize,
}

/// How words begin that mark a dictionary sense as unfit for a classroom.
const UNFIT_STEMS: &str = "derogat disparag erotic genital homosex intercourse narcotic obscen offensive pejorat \
                           profan prostitut sexual slang slur vulgar";

impl BlockList {
    /// A list that blocks nothing.
    pub fn empty() -> Self {
        Self { language: Language::default(), scripts: Vec::new(), spelled: Arc::default() }
    }

    /// The built-in list of the language, or the English one when none is named.
    pub fn new(language: Language) -> Self {
        // Each list of a book asks for it, and spelling it takes longer than making a puzzle.
        static BY_LANGUAGE: LazyLock<Mutex<HashMap<Language, BlockList>>> = LazyLock::new(Mutex::default);
        let build = || {
            let mut list = Self { language, scripts: Vec::new(), spelled: Arc::default() };
            let built_in = if language.is_named() { language } else { Language::ENGLISH };
            list.extend(built_in.blocked_words().lines());
            list
        };
        let mut lists = BY_LANGUAGE.lock().unwrap_or_else(PoisonError::into_inner);
        Self { language, ..lists.entry(language.without_graphemes()).or_insert_with(build).clone() }
    }

    /// The languages, other than English, whose lists are used for the scripts of these letters.
    pub fn scripts_of(letters: impl Iterator<Item = Letter>) -> Vec<Language> {
        let letters: HashSet<Letter> = letters.filter(|letter| letter.code() > 0x7F).collect();
        let is_used = |script: &Language| {
            *script != Language::ENGLISH && letters.iter().any(|&letter| script.writes(letter))
        };
        Language::FOR_SCRIPTS.into_iter().filter(is_used).collect()
    }

    /// As [`Self::new`] with the user's own words added. With no language named, other scripts bring
    /// their lists too, since their filler could spell those words.
    pub fn with_scripts(language: Language, scripts: &[Language], extra: &[String]) -> Self {
        let mut list = Self::new(language);
        list.scripts = scripts.to_vec();
        if !language.is_named() {
            for script in scripts {
                list.extend(script.blocked_words().lines());
            }
        }
        list.extend(extra.iter().map(String::as_str));
        list
    }

    /// As [`Self::with_scripts`], for the scripts that a list is written in.
    pub fn for_entries(language: Language, entries: &[Entry], extra: &[String]) -> Self {
        Self::for_texts(language, entries.iter().map(|entry| &entry.text), extra)
    }

    pub fn for_texts<'a>(
        language: Language,
        texts: impl Iterator<Item = &'a String>,
        extra: &[String],
    ) -> Self {
        let characters: HashSet<char> =
            texts.filter(|text| !text.is_ascii()).flat_map(|text| text.chars()).collect();
        let letters = characters.into_iter().flat_map(char::to_uppercase).map(Letter::from);
        Self::with_scripts(language, &Self::scripts_of(letters), extra)
    }

    fn extend<'a>(&mut self, texts: impl IntoIterator<Item = &'a str>) {
        // A word is as rude without its accents as with them.
        let plain = self.language.without_graphemes();
        let spellings = [plain, plain.with_accents(Some(Accents::Drop))];
        for letters in texts.into_iter().flat_map(|text| spellings.map(|language| language.letters(text))) {
            if letters.len() >= 2 && !self.spelled.lookup.contains(&letters) {
                let spelled = Arc::make_mut(&mut self.spelled);
                spelled.longest = spelled.longest.max(letters.len());
                spelled.lookup.insert(letters.clone());
                spelled.in_order.push(letters);
            }
        }
    }

    pub fn words(&self) -> &[Vec<Letter>] {
        &self.spelled.in_order
    }

    pub fn contains(&self, letters: &[Letter]) -> bool {
        self.spelled.lookup.contains(&*self.ungrouped(letters))
    }

    /// The letters as the list has them, with each group such as SH taken apart.
    fn ungrouped<'a>(&self, letters: &'a [Letter]) -> Cow<'a, [Letter]> {
        if self.language.graphemes().is_empty() {
            Cow::Borrowed(letters)
        } else {
            Cow::Owned(self.language.without_graphemes().letters(&spell(letters)))
        }
    }

    /// The second tier of words that goes with this list. An empty list has none.
    pub fn avoided(&self) -> Arc<Vec<Vec<Letter>>> {
        type Cache = HashMap<(Language, Vec<Language>), Arc<Vec<Vec<Letter>>>>;
        static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);
        if self.words().is_empty() {
            return Arc::default();
        }
        let language = self.language.without_graphemes();
        let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        let cached = cache.entry((language, self.scripts.clone()));
        Arc::clone(cached.or_insert_with(|| Arc::new(avoided_words(language, &self.scripts))))
    }

    /// Whether the text is a blocked word, or has one among its words. GRASS does not count.
    pub fn forbids(&self, text: &str) -> bool {
        let blocked = |text| self.spelled.lookup.contains(&self.language.without_graphemes().letters(text));
        blocked(text) || tokens(text).any(|token| token != text && blocked(token))
    }

    /// Whether an English dictionary sense is unfit for a classroom, by its words or by its label.
    pub fn forbids_sense(&self, definition: &str) -> bool {
        let is_unfit = |token: &str| UNFIT_STEMS.split(' ').any(|stem| token.starts_with(stem));
        self.forbids(definition) || tokens(&definition.to_lowercase()).any(is_unfit)
    }

    /// Whether a blocked word can be read, left to right, anywhere in the letters.
    pub fn occurs_in(&self, letters: &[Letter]) -> bool {
        let letters = self.ungrouped(letters);
        (2..=letters.len().min(self.spelled.longest))
            .any(|length| letters.windows(length).any(|run| self.spelled.lookup.contains(run)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn derived_forms_are_blocked_and_innocent_words_that_hold_a_blocked_one_are_not() {
        let list = BlockList::new(Language::ENGLISH);
        // They are written backwards, so that nobody meets them by accident.
        for backwards in ["mrotstihs", "sdawkcuf", "regnomerohw", "tseiknaw", "sezzel", "decaf-tihs"] {
            assert!(list.forbids(&String::from_iter(backwards.chars().rev())), "{backwards}");
        }
        assert!(!["class", "grape", "butter", "sextant"].iter().any(|word| list.forbids(word)));
    }
}
