//! Randomness from the operating system. Everything else that is random follows from a seed.

use rand::TryRng;
use rand::rngs::SysRng;

use crate::diagnostic::Code;

#[derive(Debug, thiserror::Error)]
#[error("the system gave no random numbers")]
pub struct NoEntropy;

pub const NO_ENTROPY: Code = "no_entropy";

diagnose!(NoEntropy, _ => failure!(NO_ENTROPY; "name a seed with ", Seed));

/// Bytes that nobody can predict.
pub fn secret_bytes<const N: usize>() -> Result<[u8; N], NoEntropy> {
    let mut bytes = [0; N];
    SysRng.try_fill_bytes(&mut bytes).map_err(|_| NoEntropy)?;
    Ok(bytes)
}

/// The letters and digits of a new seed. Those that are mistaken for each other in print are left out.
const LETTERS: &[u8] = b"abcdefghjkmnpqrstuvwxyz";
const DIGITS: &[u8] = b"23456789";
/// Each pair of a letter and a digit is one of 184, so eight of them hold just over 60 bits.
const PAIRS: usize = 8;

/// A new seed, such as `k7m2-q9t4-x3b8-d5f6`. There are too many for anyone to find a published puzzle's
/// by trying them all. Letters and digits take turns, so that a seed spells no word on a child's sheet.
pub fn fresh_seed() -> Result<String, NoEntropy> {
    Ok(seed_of(u128::from_le_bytes(secret_bytes()?)))
}

fn seed_of(mut number: u128) -> String {
    let mut seed = String::new();
    for pair in 0..PAIRS {
        if pair > 0 && pair % 2 == 0 {
            seed.push('-');
        }
        for characters in [LETTERS, DIGITS] {
            let count = characters.len() as u128;
            seed.push(char::from(characters[(number % count) as usize]));
            number /= count;
        }
    }
    seed
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_of_sixty_bits_changes_the_seed() {
        let seeds: HashSet<String> = (0..=60).map(|bit| seed_of(1 << bit)).collect();
        assert_eq!(seeds.len(), 61);
        assert_eq!(seed_of(0), "a2a2-a2a2-a2a2-a2a2");
        assert_eq!(seed_of(184_u128.pow(8) - 1), "z9z9-z9z9-z9z9-z9z9");
    }
}
