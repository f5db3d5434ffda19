//! The ways in which something can fail to fit its page. Nothing is ever clipped, or set too small to read.

use crate::search::Size;

#[derive(Debug, thiserror::Error)]
pub enum LayoutError {
    #[error("\"{0}\" would reach into the margin")]
    TextInMargin(String),
    #[error("a line would reach into the margin")]
    LineInMargin,
    #[error("some text is too long for a page")]
    TextTooLong,
    #[error("the heading and note take more than half the page")]
    HeadingTooTall,
    #[error("a {size} grid does not fit this paper in type of {min_type} pt or more")]
    GridTooLarge { size: Size, min_type: f32 },
    #[error("the sheet cannot be read at {per_page} to a page")]
    SheetTooLarge { per_page: usize },
    #[error("a scramble sheet has no grid to print alone")]
    NoGrid,
    #[error("its key would be too small to read")]
    KeyTooSmall,
    #[error("the boxes of the longest word do not fit across the page")]
    BoxesTooWide,
    #[error("the title and author do not fit their page")]
    TitlePageTooFull,
}
