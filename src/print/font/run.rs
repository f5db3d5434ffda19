//! A line of text as glyphs.

use std::ops::Range;
use std::sync::Arc;

use super::Face;
use crate::print::geometry::Bounds;

/// Lengths are in ems, from the left end of the baseline.
pub struct Run {
    /// In the order in which it is read.
    pub text: String,
    /// From left to right, whichever way the text is read.
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    /// What the glyphs cover, which may be more than their width.
    pub extent: Bounds,
}

pub struct Glyph {
    pub face: Arc<Face>,
    pub id: u32,
    pub advance: f32,
    /// To the right and up.
    pub offset: (f32, f32),
    /// The bytes of the text that it shows.
    pub source: Range<usize>,
}
