-- How each player is doing with each word that they have drilled. The theme and the word are text, and refer to no
-- row, so that progress outlasts a list's removal and serves built-in themes too. Days are written as YYYY-MM-DD.
CREATE TABLE drilled_words (
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    theme      TEXT NOT NULL,
    word       TEXT NOT NULL,
    step       INTEGER NOT NULL,
    due        TEXT NOT NULL,
    last_asked TEXT NOT NULL,
    asked      INTEGER NOT NULL,
    missed     INTEGER NOT NULL,
    PRIMARY KEY (player_id, theme, word)
) STRICT, WITHOUT ROWID;
