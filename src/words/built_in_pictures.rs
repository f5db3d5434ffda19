//! The pictures of the built-in words. `data/README.md` gives the format of their file.

use std::collections::{HashMap, HashSet};

use super::{Entry, Language, ListKind, SupplyError, WordList, WordPicture, WordSpec, built_in};

/// Each theme's name, and its words with their emoji.
pub fn by_theme() -> impl Iterator<Item = (&'static str, impl Iterator<Item = (&'static str, &'static str)>)>
{
    include_str!("../../data/pictures.txt").lines().filter_map(|line| {
        let (theme, pairs) = line.split_once('\t')?;
        Some((theme, pairs.split('\t').filter_map(|pair| pair.split_once('='))))
    })
}

fn of_theme(name: &str) -> HashMap<&'static str, &'static str> {
    by_theme().filter(|(theme, _)| *theme == name).flat_map(|(_, pairs)| pairs).collect()
}

/// The emoji that the themes of a language give to each word, which is in lower case. The most usual is first.
fn by_word(language: Language) -> HashMap<String, Vec<&'static str>> {
    let is_in_language = |name: &str| {
        built_in::find(name).is_some_and(|theme| match theme.language().tag() {
            None => language.may_be_english(),
            tag => tag == language.tag(),
        })
    };
    let mut emoji_of: HashMap<String, Vec<&str>> = HashMap::new();
    for (word, emoji) in by_theme().filter(|(name, _)| is_in_language(name)).flat_map(|(_, pairs)| pairs) {
        emoji_of.entry(word.to_lowercase()).or_default().push(emoji);
    }
    for emoji in emoji_of.values_mut() {
        let all = emoji.clone();
        emoji.sort_by_key(|one| std::cmp::Reverse(all.iter().filter(|other| *other == one).count()));
    }
    emoji_of
}

impl WordList {
    /// Gives a built-in theme its pictures. Any other list that has none, unless it is a copy, takes those of the same built-in words.
    /// Says whether it did that, since a word may have been meant in another sense.
    pub fn add_built_in_pictures(&mut self) -> bool {
        let is_copy = matches!(self.kind, ListKind::CopiedTheme { .. });
        if is_copy || self.entries.iter().any(|entry| entry.picture.is_some()) {
            return false;
        }
        let ListKind::BuiltInTheme(name) = &self.kind else { return self.borrow_pictures() };
        let own = of_theme(name);
        for entry in self.entries.to_mut() {
            entry.picture = own.get(entry.text.as_str()).and_then(|emoji| WordPicture::of_emoji(emoji));
        }
        false
    }

    /// Takes from a copy the pictures of its original, whose puzzles have them only if they are shown.
    pub fn drop_copied_pictures(&mut self) {
        let ListKind::CopiedTheme { original, .. } = &self.kind else { return };
        let own = of_theme(original);
        let is_copied = |entry: &Entry| {
            entry
                .picture
                .as_ref()
                .is_some_and(|picture| own.get(entry.text.as_str()) == Some(&picture.as_str()))
        };
        self.entries.change(is_copied, |entry| entry.picture = None);
    }

    /// No two words get the same picture.
    fn borrow_pictures(&mut self) -> bool {
        let emoji_of = by_word(self.language);
        let mut taken = HashSet::new();
        let mut chosen = HashMap::new();
        let is_known = |entry: &Entry| emoji_of.contains_key(&entry.text.to_lowercase());
        self.entries.change(is_known, |entry| {
            let choose = |word: &String| emoji_of[word].iter().find(|emoji| taken.insert(**emoji));
            let emoji = chosen.entry(entry.text.to_lowercase()).or_insert_with_key(choose);
            entry.picture = emoji.and_then(|emoji| WordPicture::of_emoji(emoji));
        });
        !taken.is_empty()
    }

    pub fn keep_pictured(&mut self) {
        self.entries.keep("pictured", |entry| entry.picture.is_some());
    }
}

impl WordSpec {
    /// Takes the words that have no picture out of a pool, and says how many there were. A fixed list stays whole.
    pub fn drop_unpictured(&mut self) -> Result<usize, SupplyError> {
        if !self.is_pool() {
            return Ok(0);
        }
        let mut dropped = 0;
        for list in self.lists_mut() {
            let offered = list.entries.len();
            list.keep_pictured();
            if list.entries.is_empty() {
                return Err(SupplyError::NoPictures(list.name().map(str::to_owned)));
            }
            dropped += offered - list.entries.len();
        }
        Ok(dropped)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_picture_is_of_a_word_of_its_theme_and_no_other_there_has_it() {
        let mut faults = Vec::new();
        for (name, pairs) in by_theme() {
            let theme = built_in::theme(name).unwrap_or_else(|| panic!("{name} is no theme"));
            let mut seen = HashSet::new();
            for (word, emoji) in pairs {
                let is_listed = theme.entries.iter().any(|entry| entry.text == word);
                if !(is_listed && WordPicture::of_emoji(emoji).is_some() && seen.insert(emoji)) {
                    faults.push(format!("{name} {word}"));
                }
            }
        }
        assert_eq!(faults, [""; 0]);
    }

    #[test]
    fn an_own_list_borrows_pictures_in_its_language_and_never_one_twice() {
        let pictures = |words: &[&str], tag: &str| {
            let mut list = WordList::given(words.iter().copied().map(Entry::new).collect());
            list.choose_language(tag.parse().unwrap());
            list.add_built_in_pictures();
            Vec::from_iter(list.entries.iter().map(|it| it.picture.as_ref().map_or("-", |it| it.as_str())))
                .concat()
        };
        assert_eq!(pictures(&["Giraffe", "because", "giraffe", "Hund"], "en"), "🦒-🦒-");
        assert_eq!(pictures(&["grapes", "grape"], "en"), "🍇-");
        assert_eq!(pictures(&["Hund", "dog"], "de"), "🐕-");
    }
}
