-- A player now has a token for each device on which they have signed in. `id` orders them by age.
CREATE TABLE tokens (
    id        INTEGER PRIMARY KEY,
    hash      BLOB NOT NULL UNIQUE,
    player_id INTEGER NOT NULL REFERENCES players
) STRICT;
CREATE INDEX tokens_by_player ON tokens (player_id);
INSERT INTO tokens (hash, player_id) SELECT token_hash, id FROM players WHERE token_hash IS NOT NULL;

-- code_hash is a salt and then a hash. A player who joined before there were personal codes has none.
CREATE TABLE new_players (
    id        INTEGER PRIMARY KEY,
    venue     TEXT NOT NULL CHECK (venue IN ('local', 'server')),
    name      TEXT NOT NULL,
    name_key  TEXT NOT NULL,
    banned    INTEGER NOT NULL DEFAULT FALSE,
    look      TEXT,
    code_hash BLOB,
    UNIQUE (venue, name_key)
) STRICT;
INSERT INTO new_players (id, venue, name, name_key, banned, look)
    SELECT id, venue, name, name_key, banned, look FROM players;
DROP TABLE players;
ALTER TABLE new_players RENAME TO players;
CREATE INDEX players_by_look ON players (look);
