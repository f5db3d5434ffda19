//! Finds the article before a noun and the plural after it, which are listed and not hidden.

use super::Language;
use crate::words::text::without_accents;

/// Whether an article goes into the grid with its noun.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Articles {
    /// "der Hund" is hidden as DERHUND.
    Keep,
    /// It is listed in full, and hidden as HUND.
    #[default]
    Drop,
}

/// What begins the ending of a plural, as in `-e` and `¨-er`.
const ENDING_MARKS: [char; 5] = ['-', '–', '¨', '~', '⸚'];
/// A plural that is written out starts with so many of its noun's letters.
const SHARED_LETTERS: usize = 2;

/// The parts of an entry such as `das Pferd, -e`.
#[derive(Debug, PartialEq, Eq)]
pub struct Noun<'a> {
    pub article: Option<&'a str>,
    pub word: &'a str,
    pub plural: Option<&'a str>,
}

impl Language {
    /// English has no parts, since its articles tell a learner nothing and begin many titles.
    pub fn noun(self, text: &str) -> Noun<'_> {
        let (article, rest) = self.split_article(text);
        let is_plural = |(word, after): &(&str, &str)| self.is_plural_of(word, after.trim());
        match rest.split_once(',').filter(|_| !self.may_be_english()).filter(is_plural) {
            Some((word, plural)) => Noun { article, word: word.trim_end(), plural: Some(plural.trim()) },
            None => Noun { article, word: rest, plural: None },
        }
    }

    /// How a listed text is spelt in a grid, with its article and without.
    pub fn answers_for(self, listed: &str) -> [String; 2] {
        let after_bracket = listed.split_once(") ").filter(|_| listed.starts_with('('));
        [self.spelled(listed), self.spelled(self.noun(after_bracket.map_or(listed, |(_, rest)| rest)).word)]
    }

    fn split_article(self, text: &str) -> (Option<&str>, &str) {
        let Some(table) = self.table() else { return (None, text) };
        let is_article = |start: &str| {
            let start = start.trim_end().replace('’', "'");
            start.split('/').all(|part| table.articles.contains(&part.to_owned()))
        };
        // The second gap is tried first, for "de la".
        let ends = text.match_indices([' ', '\'', '’']).map(|(at, gap)| at + gap.len()).take(3);
        let has_word = |rest: &str| {
            rest.chars().take_while(|&it| it != ',').filter(|it| it.is_alphanumeric()).nth(1).is_some()
        };
        match ends.filter(|&end| is_article(&text[..end]) && has_word(&text[end..])).last() {
            Some(end) => (Some(text[..end].trim_end()), text[end..].trim_start()),
            None => (None, text),
        }
    }

    fn is_plural_of(self, word: &str, text: &str) -> bool {
        if text.starts_with(ENDING_MARKS) || text.starts_with("\"-") {
            return true;
        }
        let start =
            |text: &str| String::from_iter(without_accents(text).to_lowercase().chars().take(SHARED_LETTERS));
        let (_, plural) = self.split_article(text);
        plural.split(' ').count() == word.split(' ').count()
            && !plural.contains([',', '.', '!', '?'])
            && start(plural) == start(word)
    }

    /// Where the plural ends, if a line of a list starts with an article, a noun and its plural in any language.
    pub fn end_of_plural(line: &str) -> Option<usize> {
        let (noun, after) = line.split_once(", ")?;
        let language = Self::all().find(|language| language.split_article(noun).0.is_some())?;
        let (_, word) = language.split_article(noun);
        let is_in_plural = |it: char| it.is_alphabetic() || it == '"' || ENDING_MARKS.contains(&it);
        let (_, plural) = language.split_article(after);
        let length = plural.find(|it| !is_in_plural(it)).unwrap_or(plural.len());
        let is_one_word = word.chars().all(|it| it.is_alphabetic() || it == '-');
        let end = line.len() - plural.len() + length;
        // In `der Hund, Hunter's friend`, more of a clue follows.
        let is_all =
            !line[end..].trim_start_matches(' ').starts_with(|it: char| it.is_alphabetic() || it == '\'');
        let has_mark = plural.starts_with(ENDING_MARKS) || plural.starts_with('"');
        let is_like_plural =
            has_mark || plural.starts_with(char::is_uppercase) == word.starts_with(char::is_uppercase);
        (is_one_word && is_all && is_like_plural && language.is_plural_of(word, &plural[..length]))
            .then_some(end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_article_in_lower_case_and_a_plural_are_parted_from_their_noun() {
        let cases = [
            ("de", "das Pferd, -e", "das|Pferd|-e"),
            ("de", "die Maus, die Mäuse", "die|Maus|die Mäuse"),
            ("de", "Lehrer, -", "|Lehrer|-"),
            ("de", "reden, sprechen", "|reden, sprechen|"),
            ("de", "Die Zauberflöte", "|Die Zauberflöte|"),
            ("de", "der", "|der|"),
            ("fr", "l’école", "l’|école|"),
            ("fr", "de l'eau", "de l'|eau|"),
            ("fr", "le cheval, chevaux", "le|cheval|chevaux"),
            ("fr", "aujourd'hui", "|aujourd'hui|"),
            ("es", "el/la estudiante", "el/la|estudiante|"),
            ("en", "the cat, cats", "|the cat, cats|"),
        ];
        for (tag, text, expected) in cases {
            let Noun { article, word, plural } = tag.parse::<Language>().unwrap().noun(text);
            assert_eq!(format!("{}|{word}|{}", article.unwrap_or(""), plural.unwrap_or("")), expected);
        }
    }
}
