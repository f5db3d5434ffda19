-- The venue keeps what a server refereed apart from what was played on this machine, which anyone could edit.
CREATE TABLE players (
    id         INTEGER PRIMARY KEY,
    venue      TEXT NOT NULL CHECK (venue IN ('local', 'server')),
    name       TEXT NOT NULL,
    name_key   TEXT NOT NULL,
    token_hash BLOB UNIQUE,
    banned     INTEGER NOT NULL DEFAULT FALSE,
    UNIQUE (venue, name_key)
) STRICT;

-- The key is a puzzle's ID, or a scramble's word list and starting level.
CREATE TABLE boards (
    id    INTEGER PRIMARY KEY,
    venue TEXT NOT NULL CHECK (venue IN ('local', 'server')),
    game  TEXT NOT NULL CHECK (game IN ('search', 'scramble')),
    key   TEXT NOT NULL,
    title TEXT NOT NULL,
    UNIQUE (venue, key, game)
) STRICT;

-- The setup and the standing are JSON. played_ms is the time on a local game's clock when it was left.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY,
    player_id  INTEGER NOT NULL REFERENCES players,
    board_id   INTEGER NOT NULL REFERENCES boards,
    setup      TEXT NOT NULL,
    started_ms INTEGER NOT NULL,
    played_ms  INTEGER NOT NULL DEFAULT 0,
    state      TEXT NOT NULL DEFAULT 'open' CHECK (state IN ('open', 'finished', 'abandoned')),
    standing   TEXT
) STRICT;
CREATE INDEX games_by_player ON games (player_id, board_id);

CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games,
    number  INTEGER NOT NULL,
    at_ms   INTEGER NOT NULL,
    move    TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) STRICT, WITHOUT ROWID;

-- Lower merit is better: it is a search's milliseconds, or a scramble's points made negative.
CREATE TABLE scores (
    id        INTEGER PRIMARY KEY,
    board_id  INTEGER NOT NULL REFERENCES boards,
    player_id INTEGER NOT NULL REFERENCES players,
    game_id   INTEGER REFERENCES games,
    merit     INTEGER NOT NULL,
    hints     INTEGER NOT NULL,
    set_at    INTEGER NOT NULL DEFAULT (unixepoch()),
    struck    INTEGER NOT NULL DEFAULT FALSE
) STRICT;
CREATE INDEX scores_by_board ON scores (board_id, merit) WHERE NOT struck;
CREATE INDEX scores_by_player ON scores (player_id, board_id, merit) WHERE NOT struck;

-- A server's secret seed, and the ID of each day's puzzle.
CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
