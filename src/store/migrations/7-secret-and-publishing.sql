-- A server's secret was part of each daily puzzle's seed, which a footer prints. The server makes a new one. A day
-- whose games have been dealt keeps them, since its puzzle is stored and so is its scramble's seed.
UPDATE puzzles SET record = replace(record, value, '') FROM settings WHERE name = 'secret' AND instr(record, value);
DELETE FROM settings WHERE name = 'secret';

-- How a game shows the puzzle's words, unless it is told otherwise. Wednesdays and Saturdays were played by clues.
ALTER TABLE puzzles ADD COLUMN show TEXT NOT NULL DEFAULT 'words';
UPDATE puzzles SET show = 'clues', record = json_set(record, '$.show', 'clues')
    WHERE strftime('%w', daily) IN ('3', '6') AND has_clues AND json_valid(record);

-- What tells a published puzzle from others of its title: its number in its batch, unless two would have the same.
ALTER TABLE puzzles ADD COLUMN number INTEGER;
UPDATE puzzles SET number = min(iif(json_valid(record), CAST(record ->> 'number' AS INTEGER)), 4294967295) WHERE published;
UPDATE puzzles SET number = place
    FROM (SELECT id, row_number() OVER (PARTITION BY title ORDER BY rowid) AS place FROM puzzles WHERE published) AS places
    WHERE places.id = puzzles.id
        AND title IN (SELECT title FROM puzzles WHERE published GROUP BY title HAVING count(DISTINCT number) < count(*));
CREATE INDEX puzzles_by_title ON puzzles (title, number) WHERE published;
UPDATE boards SET
    title = number || '. ' || boards.title,
    facts = json_set(facts, '$.subject', number || '. ' || puzzles.title)
    FROM puzzles
    WHERE venue = 'server' AND challenge = puzzles.id AND published AND json_valid(facts)
        AND puzzles.title IN (SELECT title FROM puzzles WHERE published GROUP BY title HAVING count(*) > 1);

-- The hints of a finished game, which outlast its moves. An old game that still has its moves keeps those instead.
ALTER TABLE games ADD COLUMN hints INTEGER;
UPDATE games SET hints = scores.hints FROM scores
    WHERE scores.game_id = games.id AND NOT EXISTS (SELECT 1 FROM moves WHERE moves.game_id = games.id);
