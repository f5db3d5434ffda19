//! How large a book may be. All of it is held in memory, whatever its format.

pub const MAX_PUZZLES: u64 = 100_000;
/// In all of its grids. On pages a cell is drawn twice, for the puzzle and its key, and takes far more memory.
pub const MAX_CELLS: usize = 50_000_000;
pub const MAX_CELLS_ON_PAGES: usize = 5_000_000;
pub const MAX_CHAPTERS: usize = 2000;
/// For the book file and each Markdown file. It is several hundred pages of text.
pub const MAX_TEXT_MEGABYTES: usize = 1;
/// For the pictures of the Markdown files and the cover together: some 40 photographs, or 60 whole pages at 300 dpi.
pub const MAX_PICTURE_MEGAPIXELS: usize = 500;
pub const MAX_PICTURE_MEGABYTES: usize = 250;
/// A larger one could not be read again.
pub const MAX_LOCK_MEGABYTES: usize = 256;
