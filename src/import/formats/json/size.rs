//! Refuses JSON that is too large, in one quick pass before any of it is held in memory.

use anyhow::{Result, ensure};

use crate::import::error::{ListError, MAX_ENTRIES};

/// Enough for the most entries, with several fields each.
const MAX_VALUES: usize = 20_000_000;
const MAX_NESTING: usize = 100;

/// Values are counted by the commas and brackets outside strings. Faults of syntax are left to the parser.
pub fn check(json: &str) -> Result<()> {
    let mut values = 0;
    // The commas so far in each array or object that is open.
    let mut open: Vec<usize> = Vec::new();
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => skip_string(&mut bytes),
            b'[' | b'{' => {
                values += 1;
                open.push(0);
                ensure!(
                    open.len() <= MAX_NESTING,
                    "it is nested deeper than the limit of {MAX_NESTING} levels; flatten it"
                );
            }
            b']' | b'}' => _ = open.pop(),
            b',' => {
                values += 1;
                if let Some(commas) = open.last_mut() {
                    *commas += 1;
                    ensure!(*commas <= MAX_ENTRIES, ListError::TooManyEntries);
                }
            }
            _ => {}
        }
        ensure!(values <= MAX_VALUES, "it has more than the limit of {MAX_VALUES} values; split it");
    }
    Ok(())
}

fn skip_string(bytes: &mut impl Iterator<Item = u8>) {
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => return,
            b'\\' => _ = bytes.next(),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_outside_strings_counts() {
        let brackets = "[".repeat(MAX_NESTING + 1);
        assert!(check(&brackets).is_err());
        assert!(check(&format!(r#"["\"{brackets}"]"#)).is_ok());
        assert!(check(&format!(r#"["\\"{brackets}"#)).is_err());
    }

    #[test]
    fn an_array_may_have_the_most_entries_and_a_header() {
        assert!(check(&format!("[{}0]", "0,".repeat(MAX_ENTRIES))).is_ok());
        assert!(check(&format!("[{}0]", "0,".repeat(MAX_ENTRIES + 1))).is_err());
    }
}
