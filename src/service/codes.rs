//! What people type to get in: a player's personal code, and a server's invitation.

use std::fmt;
use std::str::FromStr;

use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::entropy::{NoEntropy, secret_bytes};

/// Letters and digits take turns. There is no vowel, and no digit that stands for one, so a code spells nothing.
/// No two of them are mistaken for each other, in either case.
const LETTERS: &[u8] = b"cdfjkmnprtvwxy";
const DIGITS: &[u8] = b"256789";
/// It gives some 700 million codes. It is odd, so a code ends in a letter as it begins, and keeps its order in
/// right-to-left text.
const LENGTH: usize = 9;
const GROUP: usize = 3;
const SALT_BYTES: usize = 16;

/// What counts of a typed code: not its case, spaces or dashes, nor the width of an Asian keyboard's letters.
fn essence(typed: &str) -> String {
    let is_gap = |character: char| {
        character.is_whitespace() || matches!(character, '-' | '\u{2010}'..='\u{2015}' | '−')
    };
    typed.nfkc().filter(|&character| !is_gap(character)).flat_map(char::to_lowercase).collect()
}

/// A personal code, such as `k7m-2x9-t5c`. With a name, it signs a player in on any device.
pub struct PersonalCode(String);

/// All that is stored of a personal code: a salt, and then the hash of the salt and the code.
pub struct CodeHash(pub Vec<u8>);

impl PersonalCode {
    pub fn random() -> Result<(Self, CodeHash), NoEntropy> {
        Self::for_secret(&secret_bytes::<32>()?)
    }

    /// A new code that [`CodeHash::recover`] gives again to whoever has the secret, so that a reply which
    /// carried it can be sent twice.
    pub fn for_secret(secret: &[u8]) -> Result<(Self, CodeHash), NoEntropy> {
        let salt = secret_bytes::<SALT_BYTES>()?;
        let code = Self::derived(&salt, secret);
        let hash = CodeHash::new(&salt, &code.0);
        Ok((code, hash))
    }

    fn derived(salt: &[u8], secret: &[u8]) -> Self {
        let digest = Sha256::new().chain_update("personal code").chain_update(salt).chain_update(secret);
        let mut number = digest.finalize().iter().take(16).fold(0, |sum, &byte| sum << 8 | u128::from(byte));
        let mut code = String::new();
        for (place, characters) in (0..LENGTH).zip([LETTERS, DIGITS].into_iter().cycle()) {
            if place > 0 && place % GROUP == 0 {
                code.push('-');
            }
            let count = characters.len() as u128;
            code.push(char::from(characters[(number % count) as usize]));
            number /= count;
        }
        Self(code)
    }
}

impl fmt::Display for PersonalCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

impl CodeHash {
    fn new(salt: &[u8], typed: &str) -> Self {
        let hash = Sha256::new().chain_update(salt).chain_update(essence(typed)).finalize();
        Self([salt, &hash].concat())
    }

    fn salt(&self) -> &[u8] {
        self.0.get(..SALT_BYTES).unwrap_or_default()
    }

    pub fn accepts(&self, typed: &str) -> bool {
        Self::new(self.salt(), typed).0 == self.0
    }

    /// The code, if it was made for this secret.
    pub fn recover(&self, secret: &[u8]) -> Option<PersonalCode> {
        Some(PersonalCode::derived(self.salt(), secret)).filter(|code| self.accepts(&code.0))
    }
}

/// The code without which nobody can join a closed server.
#[derive(Clone)]
pub struct Invitation(String);

#[derive(Debug, thiserror::Error)]
#[error("an empty invitation would let anyone join")]
pub struct EmptyInvitation;

impl FromStr for Invitation {
    type Err = EmptyInvitation;

    fn from_str(text: &str) -> Result<Self, EmptyInvitation> {
        Some(essence(text)).filter(|code| !code.is_empty()).map(Self).ok_or(EmptyInvitation)
    }
}

impl Invitation {
    pub fn accepts(&self, typed: &str) -> bool {
        // Hashes are compared, so that the time taken says nothing about the code.
        Sha256::digest(essence(typed)) == Sha256::digest(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn codes_differ_and_have_nothing_to_spell_with_or_to_misread() {
        let codes: HashSet<String> =
            (0..1000_u32).map(|number| PersonalCode::derived(b"salt", &number.to_le_bytes()).0).collect();
        assert_eq!(codes.len(), 1000);
        for code in codes {
            assert!(code.len() == 11 && !code.contains(|it| "aeiou0134lsbgqz".contains(it)), "{code}");
            let kinds: Vec<bool> = essence(&code).chars().map(char::is_alphabetic).collect();
            assert!(kinds.windows(2).all(|pair| pair[0] != pair[1]), "{code}");
        }
    }

    #[test]
    fn a_code_is_known_however_it_is_typed() {
        let hash = CodeHash::new(&[7; SALT_BYTES], "k7m-2x9-t5c");
        for typed in ["k7m2x9t5c", " K7M 2X9 T5C ", "k7m–2x9—t5c", "ｋ７ｍ－２ｘ９－ｔ５ｃ"] {
            assert!(hash.accepts(typed), "{typed}");
        }
        assert!(!hash.accepts("k7m-2x9-t5d") && !hash.accepts("") && !CodeHash(Vec::new()).accepts(""));
    }
}
