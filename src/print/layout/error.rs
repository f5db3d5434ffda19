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
    #[error("the wheel does not fit this paper with its lines or its answers")]
    WheelTooLarge,
    #[error("a scramble sheet has no grid to print alone")]
    NoGrid,
    #[error("a wheel's key is a list of words, with no picture to print alone")]
    WheelKeyIsList,
    #[error("its key would be too small to read")]
    KeyTooSmall,
    #[error("the boxes of the longest word do not fit across the page")]
    BoxesTooWide,
    #[error("the title and author do not fit their page")]
    TitlePageTooFull,
}

diagnose! { LayoutError,
    Self::TextInMargin(_) =>
        no_room!("text_in_margin"; "reword it, or use larger ", Paper, " or another ", Font),
    Self::LineInMargin => no_room!("line_in_margin"; "use larger ", Paper),
    Self::TextTooLong => no_room!("text_too_long"; "shorten it, or use larger ", Paper),
    Self::HeadingTooTall => no_room!("heading_too_tall";
        "shorten ", Title, ", ", Instructions, " or ", Note, ", or use larger ", Paper),
    Self::GridTooLarge { .. } => no_room!("grid_too_large"; "use a smaller ", Size, " or larger ", Paper),
    Self::SheetTooLarge { .. } => no_room!("sheet_too_large";
        "lower ", PerPage, ", or use a smaller ", Size, ", fewer words or larger ", Paper),
    Self::WheelTooLarge => no_room!("wheel_too_large"; "use larger ", Paper),
    Self::NoGrid | Self::WheelKeyIsList => failure!("sheet_has_no_grid"; "leave out ", GridOnly),
    Self::KeyTooSmall => no_room!("key_too_small"; "lower ", KeysPerPage, ", or use larger ", Paper),
    Self::BoxesTooWide => no_room!("boxes_too_wide"; "use shorter words or larger ", Paper),
    Self::TitlePageTooFull => no_room!("title_page_too_full"; "shorten them, or use larger ", Paper),
}
