//! Judges what a player typed for a scramble.

use super::{Scramble, Scrambler, same_letters};
use crate::words::{Accents, Language, Letter, spell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The letters of the word, or of another that is known.
    Right(Vec<Letter>),
    /// The right letters in an order that is no word.
    Wrong,
    /// Other letters.
    Typo,
    /// The right letters, but a blocked word.
    Blocked,
}

impl Scrambler {
    pub fn judge(&self, scramble: &Scramble, text: &str) -> Verdict {
        if self.is_typed_as(&scramble.word.text, &scramble.word.letters, text) {
            return Verdict::Right(scramble.word.letters.clone());
        }
        let Some(letters) = self.read_answer(text, &scramble.letters) else { return Verdict::Typo };
        if letters == scramble.word.letters || scramble.also.contains(&spell(&letters)) {
            Verdict::Right(letters)
        } else if self.blocked.forbids(&self.language.spelled(text)) {
            Verdict::Blocked
        } else {
            Verdict::Wrong
        }
    }

    /// Whether a player who typed this meant the word that has this spelling and these letters.
    pub(super) fn is_typed_as(&self, spelling: &str, letters: &[Letter], typed: &str) -> bool {
        // Not every keyboard has the accents that the tiles may show.
        let unaccented = || self.language.with_accents(Some(Accents::Drop)).letters(spelling);
        self.language.accepts(typed, letters) || self.language.accepts(typed, &unaccented())
    }

    /// The letters of an answer, if they are exactly those that were dealt.
    fn read_answer(&self, text: &str, dealt: &[Letter]) -> Option<Vec<Letter>> {
        // Looking among the dealt letters, instead of making new ones, keeps typing from filling memory.
        let dealt_letter = |cell: String| {
            let meant = dealt.iter().copied().filter(|letter| letter.is_typed_as(&cell));
            meant.min_by_key(|letter| letter.with_text(|text| text != cell))
        };
        // Either spelling may give the letters shown: a Turkish i is İ, but an English one filling in is I.
        for language in [self.language, Language::default()] {
            let letters: Option<Vec<_>> = language.cell_texts(text).into_iter().map(dealt_letter).collect();
            if letters.as_ref().is_some_and(|letters| same_letters(letters, dealt)) {
                return letters;
            }
        }
        None
    }
}
