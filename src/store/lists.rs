//! The user's themes, and cached definitions.

use std::collections::HashMap;

use rusqlite::Row;

use super::{Fault, Store};
use crate::diagnostic::Result;
use crate::words::{Audience, Credit, Entry, Graphemes, Language, Word, WordPicture};

pub struct ThemeInfo {
    pub id: i64,
    pub name: String,
    pub title: String,
    pub language: Language,
}

/// What a theme has only if it was copied or edited.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ThemeDetails {
    /// The built-in theme that it is a copy of.
    pub original: Option<String>,
    pub graphemes: Graphemes,
    pub sayings: Vec<String>,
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

/// A word of a theme, among those that have its answer.
struct Twin {
    id: i64,
    text: String,
    number: i64,
}

fn same_word<'a>(twins: &'a [Twin], text: &str, language: Language) -> Option<&'a Twin> {
    let typed_alike = twins.iter().find(|twin| twin.text == text);
    typed_alike.or_else(|| twins.iter().find(|twin| !language.differ_by_accents(&twin.text, text)))
}

fn theme_info(row: &Row) -> Result<ThemeInfo, Fault> {
    let (id, name, title, tag): (_, _, _, Option<String>) = row.try_into()?;
    let language = tag.map(|tag| tag.parse()).transpose().map_err(Fault::unreadable_row)?;
    Ok(ThemeInfo { id, name, title, language: language.unwrap_or_default() })
}

/// Moves clues to their entry in the order of their IDs. Ordering them in SQL would sort the whole theme.
fn give_clues(entry: Option<&mut Entry>, clues: &mut Vec<(i64, String, Option<Credit>)>) {
    if let Some(entry) = entry {
        clues.sort_unstable_by_key(|&(id, ..)| id);
        entry.clues.reserve_exact(clues.len());
        for (_, clue, credit) in clues.drain(..) {
            entry.add_clue(clue, credit);
        }
    }
}

impl Store {
    pub fn themes(&self) -> Result<Vec<ThemeInfo>> {
        self.all("SELECT id, name, title, language FROM themes ORDER BY name", [], theme_info)
    }

    pub fn theme(&self, name: &str) -> Result<Option<ThemeInfo>> {
        self.first("SELECT id, name, title, language FROM themes WHERE name = ?", [name], theme_info)
    }

    pub fn create_theme(&self, name: &str, title: &str, language: Language) -> Result<ThemeInfo> {
        self.execute(
            "INSERT INTO themes (name, title, language) VALUES (?, ?, ?)",
            (name, title, language.tag()),
        )?;
        let id = self.connection.last_insert_rowid();
        Ok(ThemeInfo { id, name: name.into(), title: title.into(), language })
    }

    pub fn theme_details(&self, theme: &ThemeInfo) -> Result<ThemeDetails> {
        let sql = "SELECT original, graphemes, sayings FROM themes WHERE id = ?";
        let details = self.first(sql, [theme.id], |row| {
            Ok(ThemeDetails {
                original: row.get(0)?,
                graphemes: row.get_ref(1)?.as_str()?.parse().map_err(Fault::unreadable_row)?,
                sayings: serde_json::from_str(row.get_ref(2)?.as_str()?)?,
            })
        });
        Ok(details?.unwrap_or_default())
    }

    pub fn set_theme_details(&self, theme: &ThemeInfo, details: &ThemeDetails) -> Result<()> {
        // The last comma keeps the one group NONE from being read as "none".
        let graphemes = String::from_iter(details.graphemes.groups().into_iter().map(|group| group + ","));
        let sql = "UPDATE themes SET original = ?, graphemes = ?, sayings = ? WHERE id = ?";
        self.execute(sql, (&details.original, graphemes, serde_json::to_string(&details.sayings)?, theme.id))
            .map(drop)
    }

    /// Every player's progress in its drill goes with it, in place of any that a removed theme left under the name.
    pub fn rename_theme(&self, theme: &ThemeInfo, name: &str, title: &str) -> Result<()> {
        self.execute("UPDATE themes SET name = ?, title = ? WHERE id = ?", (name, title, theme.id))?;
        let run = |sql| self.execute(sql, (name, &theme.name)).map(drop);
        run("UPDATE OR REPLACE drilled_words SET theme = ? WHERE theme = ?")?;
        run("UPDATE preferences SET value = ? WHERE name = 'drill' AND value = ?")?;
        run("UPDATE preferences SET value = json_set(value, '$.theme', ?)
             WHERE name = 'menu' AND iif(json_valid(value), value ->> 'theme') = ?")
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

    /// A word is merged with one that has its answer, unless their accents differ.
    pub fn add_word(
        &self,
        theme: &ThemeInfo,
        word: &Word,
        clue: &str,
        credit: Option<&Credit>,
    ) -> Result<Added> {
        let insert = |twin: i64| {
            let sql = "INSERT OR IGNORE INTO words (theme_id, answer, text, twin) VALUES (?, ?, ?, ?)";
            self.execute(sql, (theme.id, &word.answer, &word.text, twin))
        };
        // Most words are new, so they are inserted before anything is looked up.
        if insert(0)? == 0 {
            let twins = self.twins(theme, &word.answer)?;
            if let Some(same) = same_word(&twins, &word.text, theme.language) {
                return Ok(if self.add_clue(same.id, clue, credit)? { Added::Clue } else { Added::Nothing });
            }
            insert(twins.last().map_or(0, |last| last.number + 1))?;
        }
        self.add_clue(self.connection.last_insert_rowid(), clue, credit)?;
        Ok(Added::Word)
    }

    /// Adds a word with all that its entry has.
    pub fn add_entry(&self, theme: &ThemeInfo, word: &Word, entry: &Entry) -> Result<()> {
        self.add_word(theme, word, "", None)?;
        let twins = self.twins(theme, &word.answer)?;
        let Some(&Twin { id, .. }) = same_word(&twins, &word.text, theme.language) else { return Ok(()) };
        for (clue, credit) in entry.credited_clues() {
            self.add_clue(id, clue, credit)?;
        }
        if let Some(picture) = &entry.picture {
            self.set_picture(theme, word, picture)?;
        }
        if entry.audience.is_some() || entry.article.is_some() {
            let sql = "INSERT OR REPLACE INTO word_details VALUES (?, ?, ?)";
            self.execute(sql, (id, entry.audience.map(Audience::name), entry.article.as_deref()))?;
        }
        Ok(())
    }

    fn add_word_details(&self, theme: &ThemeInfo, entries: &mut [Entry]) -> Result<()> {
        let sql = "SELECT text, audience, article FROM word_details CROSS JOIN words ON words.id = word_id
                   WHERE theme_id = ?";
        let read = |row: &Row| {
            let audience = row.get_ref(1)?.as_str_or_null()?.and_then(Audience::named);
            Ok((row.get(0)?, (audience, row.get_ref(2)?.as_str_or_null()?.map(Box::<str>::from))))
        };
        let mut details: HashMap<String, _> = self.all(sql, [theme.id], read)?.into_iter().collect();
        if !details.is_empty() {
            for entry in entries {
                (entry.audience, entry.article) = details.remove(&entry.text).unwrap_or_default();
            }
        }
        Ok(())
    }

    /// Gives a word of the theme a picture, in place of any other. Says whether that changed anything.
    pub fn set_picture(&self, theme: &ThemeInfo, word: &Word, picture: &WordPicture) -> Result<bool> {
        let twins = self.twins(theme, &word.answer)?;
        let Some(same) = same_word(&twins, &word.text, theme.language) else { return Ok(false) };
        let sql =
            "INSERT INTO pictures VALUES (?1, ?2) ON CONFLICT DO UPDATE SET picture = ?2 WHERE picture <> ?2";
        Ok(self.execute(sql, (same.id, picture.as_str()))? > 0)
    }

    fn add_pictures(&self, theme: &ThemeInfo, entries: &mut [Entry]) -> Result<()> {
        // A cross join starts from the pictures, which are few beside the words of a dictionary.
        let sql =
            "SELECT text, picture FROM pictures CROSS JOIN words ON words.id = word_id WHERE theme_id = ?";
        let read = |row: &Row| Ok((row.get(0)?, WordPicture::parse(row.get_ref(1)?.as_str()?)));
        let pictures: HashMap<String, _> = self.all(sql, [theme.id], read)?.into_iter().collect();
        if !pictures.is_empty() {
            entries.iter_mut().for_each(|entry| entry.picture = pictures.get(&entry.text).cloned().flatten());
        }
        Ok(())
    }

    fn twins(&self, theme: &ThemeInfo, answer: &str) -> Result<Vec<Twin>> {
        let sql = "SELECT id, text, twin FROM words WHERE answer = ? AND theme_id = ? ORDER BY twin";
        self.all(sql, (answer, theme.id), |row| {
            Ok(Twin { id: row.get(0)?, text: row.get(1)?, number: row.get(2)? })
        })
    }

    /// Says whether the clue is new. One that is there already may still gain its credit.
    fn add_clue(&self, word: i64, clue: &str, credit: Option<&Credit>) -> Result<bool> {
        if clue.is_empty() {
            return Ok(false);
        }
        let is_new =
            self.execute("INSERT OR IGNORE INTO clues (word_id, text) VALUES (?, ?)", (word, clue))? > 0;
        if let Some(credit) = credit {
            self.execute("INSERT OR IGNORE INTO credits (text) VALUES (?)", [credit.as_str()])?;
            let sql = "UPDATE clues SET credit_id = (SELECT id FROM credits WHERE text = ?)
                       WHERE word_id = ? AND text = ?";
            self.execute(sql, (credit.as_str(), word, clue))?;
        }
        Ok(is_new)
    }

    fn credits(&self) -> Result<HashMap<i64, Option<Credit>>> {
        let read = |row: &Row| Ok((row.get(0)?, Credit::new(&row.get::<_, String>(1)?)));
        Ok(self.all("SELECT id, text FROM credits", [], read)?.into_iter().collect())
    }

    /// A theme's words with all that they have, in the order they were added.
    pub fn entries(&self, theme: &ThemeInfo) -> Result<Vec<Entry>> {
        // Looking for the clues of each word would be most of the work for a large theme that has none.
        let sql = "SELECT text FROM words WHERE theme_id = ?1 AND NOT EXISTS
                       (SELECT 1 FROM clues WHERE word_id BETWEEN (SELECT min(id) FROM words WHERE theme_id = ?1)
                                                              AND (SELECT max(id) FROM words WHERE theme_id = ?1))
                   ORDER BY id";
        let bare = self.all(sql, [theme.id], |row| Ok(Entry::new(row.get::<_, String>(0)?)))?;
        let mut entries = if bare.is_empty() { self.entries_with_clues(theme)? } else { bare };
        self.add_pictures(theme, &mut entries)?;
        self.add_word_details(theme, &mut entries)?;
        Ok(entries)
    }

    fn entries_with_clues(&self, theme: &ThemeInfo) -> Result<Vec<Entry>> {
        let sql = "SELECT words.id, words.text, clues.id, clues.text, credit_id FROM words
                   LEFT JOIN clues ON word_id = words.id WHERE theme_id = ? ORDER BY words.id";
        let credits = self.credits()?;
        let mut entries = Vec::new();
        let mut last_word = None;
        let mut clues = Vec::new();
        self.all(sql, [theme.id], |row| {
            let word: i64 = row.get(0)?;
            if last_word.replace(word) != Some(word) {
                give_clues(entries.last_mut(), &mut clues);
                entries.push(Entry::new(row.get::<_, String>(1)?));
            }
            if let Some(id) = row.get(2)? {
                let credit = row.get::<_, Option<i64>>(4)?.and_then(|id| credits.get(&id)?.clone());
                clues.push((id, row.get(3)?, credit));
            }
            Ok(())
        })?;
        give_clues(entries.last_mut(), &mut clues);
        Ok(entries)
    }

    /// The clues of a word. If the theme has it only with other accents, they are those of each such word.
    pub fn clues(&self, theme: &ThemeInfo, text: &str) -> Result<Vec<(String, Option<Credit>)>> {
        let twins = self.twins(theme, &theme.language.spelled(text))?;
        let words = same_word(&twins, text, theme.language).map_or(twins.as_slice(), std::slice::from_ref);
        let sql = "SELECT clues.text, coalesce(credits.text, '') FROM clues
                   LEFT JOIN credits ON credit_id = credits.id WHERE word_id = ? ORDER BY clues.id";
        let mut clues = Vec::new();
        for word in words {
            clues.extend(
                self.all(sql, [word.id], |row| Ok((row.get(0)?, Credit::new(&row.get::<_, String>(1)?))))?,
            );
        }
        Ok(clues)
    }

    pub fn cached_definitions(&self, word: &str) -> Result<Option<Definitions>> {
        let sql = "SELECT credit, senses FROM definitions WHERE word = ?";
        let row: Option<(String, String)> = self.first(sql, [word], |row| Ok(row.try_into()?))?;
        // A damaged entry counts as missing, and is replaced when the word is next looked up.
        Ok(row.and_then(|(credit, senses)| {
            Some(Definitions { credit, senses: serde_json::from_str(&senses).ok()? })
        }))
    }

    pub fn cache_definitions(&self, word: &str, found: &Definitions) -> Result<()> {
        let senses = serde_json::to_string(&found.senses)?;
        self.execute("INSERT OR REPLACE INTO definitions VALUES (?, ?, ?)", (word, &found.credit, senses))
            .map(drop)
    }
}
