-- A game that counts as it goes has one score, which each word brings up to date.
CREATE INDEX scores_by_game ON scores (game_id);

-- The days, as YYYY-MM-DD, on which such a game gained points. They make its player's streak.
CREATE TABLE scoring_days (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    day     TEXT NOT NULL,
    PRIMARY KEY (game_id, day)
) STRICT, WITHOUT ROWID;
