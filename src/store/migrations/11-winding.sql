-- Whether a puzzle is a straight word search or a winding board. A server has a daily of each kind.
ALTER TABLE puzzles ADD COLUMN kind TEXT NOT NULL DEFAULT 'search';
DROP INDEX puzzles_by_day;
CREATE UNIQUE INDEX puzzles_by_day ON puzzles (daily, kind) WHERE daily IS NOT NULL;
