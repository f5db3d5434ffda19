-- Words that differ only by their accents, such as papá and papa, have one answer. `twin` numbers them from 0.
CREATE TABLE new_words (
    id       INTEGER PRIMARY KEY,
    theme_id INTEGER NOT NULL REFERENCES themes ON DELETE CASCADE,
    answer   TEXT NOT NULL,
    text     TEXT NOT NULL,
    twin     INTEGER NOT NULL DEFAULT 0,
    UNIQUE (answer, theme_id, twin)
) STRICT;
INSERT INTO new_words (id, theme_id, answer, text) SELECT id, theme_id, answer, text FROM words;
DROP TABLE words;
ALTER TABLE new_words RENAME TO words;
CREATE INDEX words_by_theme ON words (theme_id);

-- Whom a licence asks to have named wherever a clue is shown. It belongs to the clue, since a theme may mix sources.
CREATE TABLE credits (
    id   INTEGER PRIMARY KEY,
    text TEXT NOT NULL UNIQUE
) STRICT;
ALTER TABLE clues ADD COLUMN credit_id INTEGER REFERENCES credits;

-- Only `dict fetch` gave a theme a credit. Clues that were imported into such a theme cannot be told from its own.
INSERT INTO credits (id, text)
    SELECT 1, 'Wiktionary (CC BY-SA 4.0, creativecommons.org/licenses/by-sa/4.0), Datamuse API'
    WHERE EXISTS (SELECT 1 FROM themes WHERE credit IS NOT NULL);
UPDATE clues SET credit_id = 1
    WHERE word_id IN (SELECT words.id FROM themes JOIN words ON theme_id = themes.id WHERE credit IS NOT NULL);
ALTER TABLE themes DROP COLUMN credit;
