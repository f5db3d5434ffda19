-- What a copy of a built-in theme has beyond an imported one. `original` names the theme that was copied. The
-- graphemes have commas between them, and the sayings are a JSON array.
ALTER TABLE themes ADD COLUMN original TEXT;
ALTER TABLE themes ADD COLUMN graphemes TEXT NOT NULL DEFAULT '';
ALTER TABLE themes ADD COLUMN sayings TEXT NOT NULL DEFAULT '[]';

-- Only a word that has an audience or an article has a row.
CREATE TABLE word_details (
    word_id  INTEGER PRIMARY KEY REFERENCES words ON DELETE CASCADE,
    audience TEXT,
    article  TEXT
) STRICT;
