-- What the word lists decided about a move, as JSON, such as the word that it dealt.
ALTER TABLE moves ADD COLUMN ruling TEXT;

-- Set when all of a board's games have the same answers, so that only a player's first can be ranked.
-- For a word search it is the puzzle's ID.
ALTER TABLE boards ADD COLUMN challenge TEXT;
UPDATE boards SET challenge = key WHERE game = 'search';
CREATE INDEX boards_by_challenge ON boards (challenge, venue);

-- The facts are what the title says, as JSON.
ALTER TABLE boards ADD COLUMN facts TEXT NOT NULL DEFAULT '{}';

-- A puzzle played by its clues, or with no list, now has a board of its own.
UPDATE boards SET facts = json_object('subject', title, 'show', 'words') WHERE game = 'search';
INSERT INTO boards (venue, game, key, title, challenge, facts)
    SELECT DISTINCT venue, game, key || '/' || (setup ->> 'show'),
        title || iif(setup ->> 'show' = 'clues', ', by clues', ', with no list'),
        challenge, json_set(facts, '$.show', setup ->> 'show')
    FROM boards JOIN games ON board_id = boards.id WHERE setup ->> 'show' <> 'words';
UPDATE games SET board_id = new.id FROM boards AS old, boards AS new
    WHERE old.id = board_id AND setup ->> 'show' <> 'words'
        AND new.venue = old.venue AND new.game = old.game AND new.key = old.key || '/' || (setup ->> 'show');
UPDATE scores SET board_id = games.board_id FROM games WHERE games.id = game_id AND games.board_id <> scores.board_id;

-- Scrambles are now ranked by levels. The scores that were ranked by points keep their boards, under a new key and
-- title, and the games that are still open move to new ones. An old key is the list, a slash and one digit.
UPDATE boards SET
    key = key || '/points',
    title = title || ' (0.1.0, ranked by points)',
    facts = json_object('subject', substr(key, 1, length(key) - 2), 'level', substr(key, -1) + 0, 'ranked_by', 'points')
    WHERE game = 'scramble';
INSERT INTO boards (venue, game, key, title, facts)
    SELECT DISTINCT venue, game, (facts ->> 'subject') || '/' || (facts ->> 'level'),
        (facts ->> 'subject') || ', from level ' || (facts ->> 'level'), json_set(facts, '$.ranked_by', 'levels')
    FROM boards JOIN games ON board_id = boards.id WHERE game = 'scramble' AND state = 'open';
UPDATE games SET board_id = new.id, setup = json_set(setup, '$.list', new.facts ->> 'subject')
    FROM boards AS old, boards AS new
    WHERE old.id = board_id AND state = 'open' AND old.game = 'scramble'
        AND new.venue = old.venue AND new.game = old.game AND new.key || '/points' = old.key;

-- On a board that is ranked by levels, the merit is -(levels * 2^32 + ranking points), and this has all of the points.
ALTER TABLE scores ADD COLUMN points INTEGER;

-- Counting a large board for each game that ends would hold up every move behind it.
ALTER TABLE boards ADD COLUMN score_count INTEGER NOT NULL DEFAULT 0;
UPDATE boards SET score_count = (SELECT count(*) FROM scores WHERE board_id = boards.id AND NOT struck);
CREATE TRIGGER score_added AFTER INSERT ON scores WHEN NOT new.struck BEGIN
    UPDATE boards SET score_count = score_count + 1 WHERE id = new.board_id;
END;
CREATE TRIGGER score_struck AFTER UPDATE OF struck ON scores BEGIN
    UPDATE boards SET score_count = score_count + old.struck - new.struck WHERE id = new.board_id;
END;

-- When a finished game ended, in seconds since the Unix epoch. Of an old unranked one, only the start is known.
ALTER TABLE games ADD COLUMN ended_at INTEGER;
UPDATE games SET ended_at = started_ms / 1000 WHERE state = 'finished';
UPDATE games SET ended_at = set_at FROM scores WHERE game_id = games.id;
CREATE INDEX games_by_board ON games (board_id);
CREATE INDEX games_in_order ON games (player_id);

-- daily is the date whose puzzle it is on a server.
ALTER TABLE puzzles ADD COLUMN daily TEXT;
UPDATE puzzles SET daily = substr(name, 7) FROM settings WHERE name LIKE 'daily %' AND value = puzzles.id;
DELETE FROM settings WHERE name LIKE 'daily %';
CREATE UNIQUE INDEX puzzles_by_day ON puzzles (daily) WHERE daily IS NOT NULL;
ALTER TABLE puzzles ADD COLUMN has_clues INTEGER NOT NULL DEFAULT FALSE;
UPDATE puzzles SET has_clues = NOT EXISTS
    (SELECT 1 FROM json_each(record, '$.words') WHERE value ->> 'clue' IS NULL AND NOT value ->> 'secret');

-- What a server player's name has in common with those that look like it.
ALTER TABLE players ADD COLUMN look TEXT;
CREATE INDEX players_by_look ON players (look);

-- What a player last chose in the menu.
CREATE TABLE preferences (
    player_id INTEGER NOT NULL REFERENCES players,
    name      TEXT NOT NULL,
    value     TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) STRICT, WITHOUT ROWID;

-- A move that cannot change its game is not stored, but it has a number, and the next move follows on from it.
ALTER TABLE games ADD COLUMN last_unstored_move INTEGER NOT NULL DEFAULT 0;
