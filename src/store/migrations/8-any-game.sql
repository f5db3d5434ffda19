-- The program names the games, so `game` loses its list of them, and a new game needs no migration.
-- The table is made again under its own name, since the triggers on scores refer to it.
CREATE TABLE old_boards AS SELECT * FROM boards;
DROP TABLE boards;
CREATE TABLE boards (
    id          INTEGER PRIMARY KEY,
    venue       TEXT NOT NULL CHECK (venue IN ('local', 'server')),
    game        TEXT NOT NULL CHECK (game <> ''),
    key         TEXT NOT NULL,
    title       TEXT NOT NULL,
    challenge   TEXT,
    facts       TEXT NOT NULL DEFAULT '{}',
    score_count INTEGER NOT NULL DEFAULT 0,
    UNIQUE (venue, key, game)
) STRICT;
INSERT INTO boards SELECT id, venue, game, key, title, challenge, facts, score_count FROM old_boards;
DROP TABLE old_boards;
CREATE INDEX boards_by_challenge ON boards (challenge, venue);
