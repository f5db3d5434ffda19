-- The record is the whole puzzle as a puzzle file has it. The other columns repeat what a listing shows.
CREATE TABLE puzzles (
    id         TEXT PRIMARY KEY,
    title      TEXT NOT NULL,
    difficulty TEXT NOT NULL,
    size       TEXT NOT NULL,
    word_count INTEGER NOT NULL,
    saved_at   INTEGER NOT NULL DEFAULT (unixepoch()),
    published  INTEGER NOT NULL DEFAULT FALSE,
    record     TEXT NOT NULL
) STRICT;
