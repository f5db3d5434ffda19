-- A word's picture as a puzzle file has it: an emoji, or a small PNG as a data URL. It is never a path.
CREATE TABLE pictures (
    word_id INTEGER PRIMARY KEY REFERENCES words ON DELETE CASCADE,
    picture TEXT NOT NULL
) STRICT;
