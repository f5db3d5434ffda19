CREATE TABLE themes (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL UNIQUE,
    title    TEXT NOT NULL,
    language TEXT,
    credit   TEXT
) STRICT;

-- The answer is the word as its theme's language spells it in a grid, so repeats merge.
CREATE TABLE words (
    id       INTEGER PRIMARY KEY,
    theme_id INTEGER NOT NULL REFERENCES themes ON DELETE CASCADE,
    answer   TEXT NOT NULL,
    text     TEXT NOT NULL,
    UNIQUE (answer, theme_id)
) STRICT;
CREATE INDEX words_by_theme ON words (theme_id);

CREATE TABLE clues (
    id      INTEGER PRIMARY KEY,
    word_id INTEGER NOT NULL REFERENCES words ON DELETE CASCADE,
    text    TEXT NOT NULL,
    UNIQUE (word_id, text)
) STRICT;

-- What the online dictionaries said. The senses are a JSON array of strings.
CREATE TABLE definitions (
    word   TEXT PRIMARY KEY,
    credit TEXT NOT NULL,
    senses TEXT NOT NULL
) STRICT;
