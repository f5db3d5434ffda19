//! The columns that today's rules work out from other columns.
//!
//! They are renewed after the last migration of every upgrade, when the schema is the one that this code knows.
//! A release that changes one of the rules adds a migration, even an empty one, so that they are renewed.

use super::Store;
use super::players::look;
use crate::diagnostic::Result;

impl Store {
    pub(super) fn renew_derived_columns(&self) -> Result<()> {
        self.renew_looks()?;
        self.respell_words()
    }

    fn renew_looks(&self) -> Result<()> {
        let sql = "SELECT id, name FROM players WHERE venue = 'server'";
        let players: Vec<(i64, String)> = self.all(sql, [], |row| Ok(row.try_into()?))?;
        for (id, name) in players {
            self.execute("UPDATE players SET look = ? WHERE id = ?", (look(&name), id))?;
        }
        Ok(())
    }

    /// Release 0.1.0 spelt some words differently in a grid: it lost Burmese signs, for one, and kept the ₂ of H₂O.
    /// No word in plain ASCII has changed.
    fn respell_words(&self) -> Result<()> {
        for theme in self.themes()? {
            let sql = "SELECT id, text FROM words WHERE theme_id = ? AND length(text) <> octet_length(text)";
            let words: Vec<(i64, String)> = self.all(sql, [theme.id], |row| Ok(row.try_into()?))?;
            for (id, text) in words {
                // If another word has the same spelling, both stay. A puzzle takes only one of them.
                let sql = "UPDATE OR IGNORE words SET answer = ?1 WHERE id = ?2 AND answer <> ?1";
                self.execute(sql, (theme.language.spelled(&text), id))?;
            }
        }
        Ok(())
    }
}
