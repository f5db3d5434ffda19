//! Noto Emoji, whose pictures are outlines that print well in black.

use std::sync::{Arc, LazyLock};

use super::{Face, FontError, Run, Supplier, Weight};
use crate::print::geometry::Bounds;
use crate::words::TextDirection;

static FACE: LazyLock<Result<Arc<Face>, FontError>> = LazyLock::new(|| {
    let bytes: &[u8] = include_bytes!("../../../data/fonts/NotoEmoji-Regular.ttf");
    Face::new(Arc::new(bytes), 0, Weight::Regular, Supplier::Emoji).map(Arc::new)
});

/// The emoji as one glyph, if the font has it.
pub fn shape_emoji(emoji: &str) -> Option<Run> {
    // An outline has no colour to ask for, and no skin tone.
    let text = emoji.replace(|it| matches!(it, '\u{FE0E}' | '\u{FE0F}' | '\u{1F3FB}'..='\u{1F3FF}'), "");
    let whole = 0..text.len();
    let mut run = Run { text, glyphs: Vec::new(), width: 0.0, extent: Bounds::EMPTY };
    FACE.as_ref().ok()?.append(whole, TextDirection::LeftToRight, &mut run).ok()?;
    (run.glyphs.len() == 1 && run.extent.width() > 0.0 && run.extent.height() > 0.0).then_some(run)
}
