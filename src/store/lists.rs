//! The user's themes, and cached definitions.

use anyhow::Result;
use rusqlite::Row;

use super::Store;
use crate::words::{Entry, Language, Word};

#[derive(Clone, Debug)]
pub struct ThemeInfo {
    pub id: i64,
    pub name: String,
    pub title: String,
    pub language: Language,
    pub credit: Option<String>,
}

/// What adding a word changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added {
    Word,
    Clue,
    Nothing,
}

/// The senses of a word, and who is to be credited for them.
#[derive(Clone, Debug)]
pub struct Definitions {
    pub credit: String,
    pub senses: Vec<String>,
}

fn theme_info(row: &Row) -> Result<ThemeInfo> {
    let (id, name, title, tag, credit): (_, _, _, Option<String>, _) = row.try_into()?;
    Ok(ThemeInfo {
        id,
        name,
        title,
        language: tag.map(|tag| tag.parse()).transpose()?.unwrap_or_default(),
        credit,
    })
}

/// Moves clues to their entry in the order of their IDs. Ordering them in SQL would sort the whole theme.
fn give_clues(entry: Option<&mut Entry>, clues: &mut Vec<(i64, String)>) {
    if let Some(entry) = entry {
        clues.sort_unstable();
        entry.clues.reserve_exact(clues.len());
        entry.clues.extend(clues.drain(..).map(|(_, clue)| clue));
    }
}

impl Store {
    pub fn themes(&self) -> Result<Vec<ThemeInfo>> {
        self.all("SELECT id, name, title, language, credit FROM themes ORDER BY name", [], theme_info)
    }

    pub fn theme(&self, name: &str) -> Result<Option<ThemeInfo>> {
        self.first("SELECT id, name, title, language, credit FROM themes WHERE name = ?", [name], theme_info)
    }

    pub fn create_theme(
        &self,
        name: &str,
        title: &str,
        language: Language,
        credit: Option<&str>,
    ) -> Result<ThemeInfo> {
        let sql = "INSERT INTO themes (name, title, language, credit) VALUES (?, ?, ?, ?)";
        self.execute(sql, (name, title, language.tag(), credit))?;
        let id = self.connection.last_insert_rowid();
        Ok(ThemeInfo { id, name: name.into(), title: title.into(), language, credit: credit.map(Into::into) })
    }

    pub fn remove_theme(&self, theme: &ThemeInfo) -> Result<()> {
        self.execute("DELETE FROM themes WHERE id = ?", [theme.id]).map(drop)
    }

    /// How many words a theme has, and how many of them have a clue.
    pub fn count_words(&self, theme: &ThemeInfo) -> Result<(usize, usize)> {
        let sql =
            "SELECT count(*), count(*) FILTER (WHERE EXISTS (SELECT 1 FROM clues WHERE word_id = words.id))
                   FROM words WHERE theme_id = ?";
        let counts = self.first(sql, [theme.id], |row| Ok(<(u32, u32)>::try_from(row)?))?.unwrap_or_default();
        Ok((counts.0 as usize, counts.1 as usize))
    }

    pub fn add_word(&self, theme: &ThemeInfo, word: &Word, clue: &str) -> Result<Added> {
        let sql = "INSERT OR IGNORE INTO words (theme_id, answer, text) VALUES (?, ?, ?)";
        if self.execute(sql, (theme.id, &word.answer, &word.text))? > 0 {
            if !clue.is_empty() {
                let sql = "INSERT OR IGNORE INTO clues (word_id, text) VALUES (?, ?)";
                self.execute(sql, (self.connection.last_insert_rowid(), clue))?;
            }
            return Ok(Added::Word);
        }
        let sql = "INSERT OR IGNORE INTO clues (word_id, text)
                   SELECT id, ? FROM words WHERE answer = ? AND theme_id = ?";
        let has_new_clue = !clue.is_empty() && self.execute(sql, (clue, &word.answer, theme.id))? > 0;
        Ok(if has_new_clue { Added::Clue } else { Added::Nothing })
    }

    /// A theme's words and their clues, in the order they were added.
    pub fn entries(&self, theme: &ThemeInfo) -> Result<Vec<Entry>> {
        let sql = "SELECT words.id, words.text, clues.id, clues.text FROM words
                   LEFT JOIN clues ON word_id = words.id WHERE theme_id = ? ORDER BY words.id";
        let mut statement = self.connection.prepare(sql)?;
        let mut rows = statement.query([theme.id])?;
        let mut entries = Vec::new();
        let mut last_word = None;
        let mut clues = Vec::new();
        while let Some(row) = rows.next()? {
            let word: i64 = row.get(0)?;
            if last_word.replace(word) != Some(word) {
                give_clues(entries.last_mut(), &mut clues);
                entries.push(Entry::new(row.get::<_, String>(1)?));
            }
            if let Some(id) = row.get(2)? {
                clues.push((id, row.get(3)?));
            }
        }
        give_clues(entries.last_mut(), &mut clues);
        Ok(entries)
    }

    pub fn clues(&self, theme: &ThemeInfo, answer: &str) -> Result<Vec<String>> {
        let sql = "SELECT clues.text FROM words JOIN clues ON word_id = words.id
                   WHERE answer = ? AND theme_id = ? ORDER BY clues.id";
        self.all(sql, (answer, theme.id), |row| Ok(row.get(0)?))
    }

    pub fn cached_definitions(&self, word: &str) -> Result<Option<Definitions>> {
        self.first("SELECT credit, senses FROM definitions WHERE word = ?", [word], |row| {
            Ok(Definitions { credit: row.get(0)?, senses: serde_json::from_str(&row.get::<_, String>(1)?)? })
        })
    }

    pub fn cache_definitions(&self, word: &str, found: &Definitions) -> Result<()> {
        let senses = serde_json::to_string(&found.senses)?;
        self.execute("INSERT OR REPLACE INTO definitions VALUES (?, ?, ?)", (word, &found.credit, senses))
            .map(drop)
    }
}
