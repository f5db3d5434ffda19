-- What the word lists decided about a move, as JSON, such as the word that it dealt.
ALTER TABLE moves ADD COLUMN ruling TEXT;

-- Set when all of a board's games have the same answers, so that only a player's first can be ranked.
-- For a word search it is the puzzle's ID.
ALTER TABLE boards ADD COLUMN challenge TEXT;
UPDATE boards SET challenge = key WHERE game = 'search';
CREATE INDEX boards_by_challenge ON boards (challenge, venue);
