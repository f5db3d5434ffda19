//! Where a text, such as a clue, gives a word away, and how it is shown without doing so.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::{Clue, Language, Word};

/// It is the same for every word, so that it does not show a word's length.
const BLANK: &str = "___";
/// A word of so many letters stands out in a compound, as SNOW does in "snowman". ANT in "antelope" does not.
const SHORTEST_IN_COMPOUND: usize = 4;
/// The rest of a compound has at least so many letters: "mother" is no compound of MOTH, nor "be an" of BEAN.
const SHORTEST_PART: usize = 3;
/// These are shorter, but leave the word in plain sight, as "unhappy" does.
const SHORT_PREFIXES: [&str; 6] = ["un", "re", "in", "im", "il", "ir"];
/// The first generator whose draws keep answers out of each other's clues.
const FIRST_BLANKING_GENERATOR: u32 = 3;
/// No language's ending takes more bytes than this.
const LONGEST_ENDING: usize = 8;

/// A clue, a title or a word, made ready to be compared with many others.
#[derive(Clone, Debug)]
pub struct Prose {
    language: Language,
    /// Its words, folded and run together.
    folded: String,
    tokens: Vec<Token>,
    /// The edges of all its tokens. They rule out most words at once.
    edges: Edges,
    /// The edges of the whole text. A text that mentions this one has one of them.
    outer_edges: Edges,
}

/// A bit for each way of starting, and one for each way of ending.
#[derive(Clone, Copy, Debug)]
struct Edges {
    starts: u128,
    ends: u128,
}

/// One word of a text or, in a script that has no spaces, one letter.
#[derive(Clone, Debug)]
struct Token {
    in_text: Range<usize>,
    in_folded: Range<usize>,
}

impl Prose {
    pub fn new(text: &str, language: Language) -> Self {
        let mut folded = String::with_capacity(text.len());
        let mut tokens = Vec::with_capacity(text.len() / 4 + 1);
        for_each_token(text, |in_text| {
            let start = folded.len();
            language.fold_into(&text[in_text.clone()], &mut folded);
            tokens.push(Token { in_text, in_folded: start..folded.len() });
        });
        let edges_of = |range: &Range<usize>| {
            let bytes = folded.as_bytes();
            let starts = edge_bit(bytes[range.start..].first_chunk());
            Edges { starts, ends: edge_bit(bytes[..range.end].last_chunk()) }
        };
        let mut edges = Edges { starts: edge_bit(None), ends: 0 };
        for Edges { starts, ends } in tokens.iter().map(|token| edges_of(&token.in_folded)) {
            edges.starts |= starts;
            edges.ends |= ends;
        }
        let outer_edges = edges_of(&(0..folded.len()));
        Self { language, folded, tokens, edges, outer_edges }
    }

    /// Whether it holds the word or phrase, in any of its forms or as part of a compound.
    #[inline]
    pub fn gives_away(&self, word: &Self) -> bool {
        self.may_mention(word) && self.forms_of(word).chain(self.compounds_of(word)).next().is_some()
    }

    #[inline]
    fn may_mention(&self, word: &Self) -> bool {
        (self.edges.starts & word.outer_edges.starts) | (self.edges.ends & word.outer_edges.ends) != 0
    }

    /// Where the text has the word, its plural or another plain inflection. A number is never looked for, since
    /// a sum needs all of its own.
    fn forms_of(&self, word: &Self) -> impl Iterator<Item = Range<usize>> {
        let is_wanted = self.may_mention(word) && word.folded.contains(char::is_alphabetic);
        let firsts = 0..if is_wanted { self.tokens.len() } else { 0 };
        firsts.filter_map(move |first| self.form_at(&self.tokens[first..], word))
    }

    /// The form of the word that starts at the first of these tokens.
    fn form_at(&self, tokens: &[Token], word: &Self) -> Option<Range<usize>> {
        let first = tokens.first()?;
        let start = first.in_folded.start;
        if self.folded.as_bytes().get(start) != word.folded.as_bytes().first() {
            return None;
        }
        let may_join = |token: &Token| {
            word.tokens.len() > 1 || self.folded[token.in_folded.clone()].chars().count() >= SHORTEST_PART
        };
        for (index, last) in tokens.iter().enumerate() {
            let run = &self.folded[start..last.in_folded.end];
            if run.len() > word.folded.len() + LONGEST_ENDING
                || (index > 0 && !(may_join(first) && may_join(last)))
            {
                break;
            }
            if self.language.are_forms_of_one_word(run, &word.folded) {
                return Some(first.in_text.start..last.in_text.end);
            }
        }
        None
    }

    /// Where the text has a longer word that begins or ends with this one.
    fn compounds_of(&self, word: &Self) -> impl Iterator<Item = Range<usize>> {
        let is_compound = |token: &&Token| {
            let whole = &self.folded[token.in_folded.clone()];
            let is_part = |rest: &str| rest.chars().count() >= SHORTEST_PART;
            let (before, after) = (whole.strip_suffix(&word.folded), whole.strip_prefix(&word.folded));
            (after.is_some_and(is_part)
                || before.is_some_and(|it| is_part(it) || SHORT_PREFIXES.contains(&it)))
                && word.folded.chars().filter(|letter| letter.is_alphabetic()).count() >= SHORTEST_IN_COMPOUND
        };
        self.tokens.iter().filter(is_compound).map(|token| token.in_text.clone())
    }
}

/// Forms of a word start alike for [`Language::SHORTEST_STEM`] letters, and so for as many bytes. A text that is
/// shorter has bit 0, which is set among the starts of every text.
fn edge_bit(edge: Option<&[u8; Language::SHORTEST_STEM]>) -> u128 {
    let hash = |edge: &[u8; 3]| edge.iter().fold(0, |hash, &byte| 31 * hash + u32::from(byte));
    1 << edge.map_or(0, |edge| 1 + hash(edge) % 127)
}

fn for_each_token(text: &str, mut take: impl FnMut(Range<usize>)) {
    let mut start = None;
    for (position, character) in text.char_indices().chain([(text.len(), ' ')]) {
        if !character.is_ascii() && is_combining_mark(character) {
            continue;
        }
        if let Some((first_position, first)) = start
            && (!character.is_alphanumeric() || runs_on(first) || runs_on(character))
        {
            take(first_position..position);
            start = None;
        }
        if start.is_none() && character.is_alphanumeric() {
            start = Some((position, character));
        }
    }
}

/// Whether a letter is of a script in which no space marks the end of a word.
fn runs_on(letter: char) -> bool {
    match letter {
        // Thai, Lao, Tibetan, Myanmar and Khmer.
        '\u{E00}'..='\u{109F}' | '\u{1780}'..='\u{17FF}' => true,
        // Kana and Han.
        '\u{3040}'..='\u{9FFF}' | '\u{20000}'..='\u{3FFFF}' => true,
        // Hangul, in which a particle joins the word before it.
        '\u{AC00}'..='\u{D7A3}' => true,
        _ => false,
    }
}

/// The answers of one puzzle, which its clues must not show.
pub struct Answers {
    language: Language,
    words: Vec<Prose>,
}

impl Answers {
    /// `generator` made the puzzle. One from before [`FIRST_BLANKING_GENERATOR`] may have been proofed or printed
    /// with each other's answers in its clues, and keeps them.
    pub fn new<'a>(words: impl IntoIterator<Item = &'a Word>, language: Language, generator: u32) -> Self {
        let words = words.into_iter().filter(|_| generator >= FIRST_BLANKING_GENERATOR);
        Self { language, words: words.map(|word| Prose::new(word.hidden_text(), language)).collect() }
    }

    /// For a word that is asked by itself, whose clue has only that word to hide.
    pub fn none(language: Language) -> Self {
        Self { language, words: Vec::new() }
    }

    /// A word's clue, as it is shown to someone who has yet to find the word.
    pub fn clue_for(&self, word: &Word) -> Option<Clue> {
        match word.clue.as_ref()? {
            Clue::Text(text) => Some(Clue::Text(self.blanked(text, word).into_owned())),
            picture @ Clue::Picture(_) => Some(picture.clone()),
        }
    }

    /// A clue to `word`, with a blank for that word and for each of the other answers.
    pub fn blanked<'a>(&self, clue: &'a str, word: &Word) -> Cow<'a, str> {
        let prose = Prose::new(clue, self.language);
        let word = Prose::new(word.hidden_text(), self.language);
        let own: Vec<_> = prose.forms_of(&word).chain(prose.compounds_of(&word)).collect();
        let others = self.words.iter().filter(|other| prose.may_mention(other));
        let all: Vec<_> = others.flat_map(|other| prose.forms_of(other)).chain(own.clone()).collect();
        if all.is_empty() {
            return Cow::Borrowed(clue);
        }
        // Blanks alone are no clue. So "cold" stays as the clue to HOT, and "hotel" for HOTEL keeps one letter.
        let says_something = |clue: &String| clue.contains(char::is_alphanumeric);
        let first_letter = || {
            let start = prose.tokens.first().map_or(0, |token| token.in_text.start);
            format!("{}{BLANK}", clue[start..].graphemes(true).next().unwrap_or_default())
        };
        let mut choices = [all, own].into_iter().map(|ranges| with_blanks(clue, ranges));
        Cow::Owned(choices.find(says_something).unwrap_or_else(first_letter))
    }
}

/// Ranges that overlap share one blank.
fn with_blanks(text: &str, mut ranges: Vec<Range<usize>>) -> String {
    ranges.sort_by_key(|range| range.start);
    let mut shown = String::new();
    let mut done = 0;
    for range in ranges {
        if range.start >= done {
            shown.push_str(&text[done..range.start]);
            shown.push_str(BLANK);
        }
        done = done.max(range.end);
    }
    shown + &text[done..]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Entry;

    fn gives_away(tag: &str, text: &str, word: &str) -> bool {
        let language = tag.parse().unwrap_or_default();
        Prose::new(text, language).gives_away(&Prose::new(word, language))
    }

    /// The clue to the first of the words.
    fn shown(clue: &str, words: &[&str]) -> String {
        let word = |text: &&str| Word::new(&Entry::new(*text), Language::default()).unwrap();
        let words: Vec<Word> = words.iter().map(word).collect();
        Answers::new(&words, Language::default(), FIRST_BLANKING_GENERATOR)
            .blanked(clue, &words[0])
            .into_owned()
    }

    #[test]
    fn each_form_of_a_word_gives_the_other_away() {
        let english = "cat/Cats fox/foxes leaf/leaves berry/berries bake/baking baked/bakes swim/swimming \
                       mouse/mice fly/flies fireman/firemen ox/oxen café/CAFE ice-cream/icecreams кошка/кошки";
        for (tag, pairs) in
            [("", english), ("es", "lápiz/lápices gato/gatas"), ("de", "Fuß/Füsse Haus/Häuser")]
        {
            for (one, other) in pairs.split_whitespace().filter_map(|pair| pair.split_once('/')) {
                assert!(gives_away(tag, &format!("1 {one}, 2"), other), "{one} for {other}");
                assert!(gives_away(tag, &format!("1 {other}, 2"), one), "{other} for {one}");
            }
        }
    }

    #[test]
    fn a_word_that_only_shares_letters_gives_nothing_away() {
        for (text, word) in
            [("the", "thing"), ("mother", "moth"), ("plant", "ant"), ("can be an", "bean"), ("12 x 1", "12")]
        {
            assert!(!gives_away("", text, word), "{text} for {word}");
        }
    }

    #[test]
    fn a_clue_has_a_blank_for_each_answer() {
        assert_eq!(shown("A cat's kittens", &["cat", "kitten"]), "A ___'s ___");
        assert_eq!(shown("Two polar bears!", &["seal", "polar bear", "bear"]), "Two ___!");
        assert_eq!(shown("It makes a snowman", &["snow"]), "It makes a ___");
        assert_eq!(shown("Not unhappy", &["happy"]), "Not ___");
        assert_eq!(shown("我喜欢熊猫。", &["熊猫"]), "我喜欢___。");
        assert_eq!(shown("A rainbow has it", &["red", "rain"]), "A rainbow has it");
    }

    #[test]
    fn a_clue_is_never_blanks_alone() {
        assert_eq!(shown("cold", &["hot", "cold"]), "cold");
        assert_eq!(shown("hotel", &["Hotel"]), "h___");
    }
}
