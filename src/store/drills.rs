//! Each player's progress in the drill.

use std::collections::HashMap;

use rusqlite::Row;

use super::{Fault, PlayerId, Store};
use crate::diagnostic::Result;
use crate::scores::Date;
use crate::scramble::drill::{Grade, WordProgress};

const SELECT_PROGRESS: &str =
    "SELECT word, step, due, last_asked, asked, missed FROM drilled_words WHERE player_id = ? AND theme = ?";

fn word_progress(row: &Row) -> Result<WordProgress, Fault> {
    let day = |column| row.get::<_, String>(column)?.parse::<Date>().map_err(Fault::unreadable_row);
    Ok(WordProgress {
        step: row.get("step")?,
        due: day("due")?.into(),
        last_asked: day("last_asked")?.into(),
        asked: row.get("asked")?,
        missed: row.get("missed")?,
    })
}

impl Store {
    /// The themes in which the player has answered a word, in order.
    pub fn drilled_themes(&self, player: PlayerId) -> Result<Vec<String>> {
        let sql = "SELECT DISTINCT theme FROM drilled_words WHERE player_id = ? ORDER BY theme";
        self.all(sql, [player.0], |row| Ok(row.get(0)?))
    }

    /// By the key of each word.
    pub fn drill_progress(&self, player: PlayerId, theme: &str) -> Result<HashMap<String, WordProgress>> {
        let rows =
            self.all(SELECT_PROGRESS, (player.0, theme), |row| Ok((row.get("word")?, word_progress(row)?)));
        Ok(rows?.into_iter().collect())
    }

    /// Starts from what is stored now, since another session may have asked the word meanwhile.
    pub fn grade_word(
        &self,
        player: PlayerId,
        theme: &str,
        key: &str,
        grade: Grade,
        today: Date,
    ) -> Result<WordProgress> {
        self.write(|| {
            let before = self.first(
                &format!("{SELECT_PROGRESS} AND word = ?"),
                (player.0, theme, key),
                word_progress,
            )?;
            let after = WordProgress::after(before, grade, today.into());
            let (due, last_asked) = (after.due.to_string(), after.last_asked.to_string());
            self.execute(
                "INSERT OR REPLACE INTO drilled_words VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (player.0, theme, key, after.step, due, last_asked, after.asked, after.missed),
            )?;
            Ok(after)
        })
    }
}
