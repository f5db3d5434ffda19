//! Spells the words of imported themes again.
//!
//! A word is looked up and merged by its spelling in a grid. Release 0.1.0 spelt some words differently: it lost
//! Burmese signs, for one, and kept the ₂ of H₂O. No word in plain ASCII has changed.

use anyhow::Result;

use crate::store::Store;

pub fn respell_words(store: &Store) -> Result<()> {
    for theme in store.themes()? {
        let sql = "SELECT id, text FROM words WHERE theme_id = ? AND length(text) <> octet_length(text)";
        let words: Vec<(i64, String)> = store.all(sql, [theme.id], |row| Ok(row.try_into()?))?;
        for (id, text) in words {
            // If another word now has the same spelling, both stay. A puzzle takes only one of them.
            let sql = "UPDATE OR IGNORE words SET answer = ? WHERE id = ?";
            store.execute(sql, (theme.language.spelled(&text), id))?;
        }
    }
    Ok(())
}
