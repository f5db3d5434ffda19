//! Worksheets, books and saved puzzles.
