//! Sets a line of text that may mix scripts, directions and fonts.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use skrifa::MetadataProvider;
use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;

use super::{BuiltInFont, Face, FontError, Run, Supplier};
use crate::print::geometry::Bounds;
use crate::words::TextDirection;
use crate::words::text_direction::is_direction_control;

/// A book repeats the same letters and phrases on every page. The limit keeps a long batch in constant memory.
const MAX_CACHED_RUNS: usize = 50_000;

pub struct Typeface {
    pub face: Arc<Face>,
    /// DejaVu Sans, for what another face lacks.
    stand_in: Option<Arc<Face>>,
    /// The height of a capital, in ems.
    pub cap_height: f32,
    runs: Mutex<HashMap<String, Arc<Run>>>,
}

/// A stretch of text that one call to the shaper can set.
struct Stretch<'a> {
    bytes: Range<usize>,
    face: &'a Arc<Face>,
    scripts: ScriptGroup,
}

/// A shaper follows the rules of one script at a time, so text is split where this changes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ScriptGroup {
    /// Latin, Greek and Cyrillic, with spaces and plain punctuation. They need only kerning and accents.
    Simple,
    Other,
}

impl Typeface {
    pub(super) fn new(face: Face) -> Result<Self, FontError> {
        let stand_in = match face.supplier {
            Supplier::BuiltIn(BuiltInFont::DejaVuSans) => None,
            _ => Some(BuiltInFont::DejaVuSans.face(face.actual_weight()?)?),
        };
        let cap_height = face.cap_height()?;
        Ok(Self {
            face: Arc::new(face),
            stand_in: stand_in.map(Arc::new),
            cap_height,
            runs: Mutex::default(),
        })
    }

    /// Sets one line. Its first letter decides its direction, unless [`TextDirection::impose`] has marked it.
    pub fn shape(&self, text: &str) -> Result<Arc<Run>, FontError> {
        let mut runs = self.runs.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(run) = runs.get(text) {
            return Ok(Arc::clone(run));
        }
        let mut run = Run { text: text.to_owned(), glyphs: Vec::new(), width: 0.0, extent: Bounds::EMPTY };
        for (stretch, direction) in stretches_from_left(text) {
            let mut pieces = self.pieces(text, stretch)?;
            if direction.is_right_to_left() {
                pieces.reverse();
            }
            for piece in pieces {
                piece.face.append(piece.bytes, direction, &mut run)?;
            }
        }
        let run = Arc::new(run);
        if runs.len() < MAX_CACHED_RUNS {
            runs.insert(text.to_owned(), Arc::clone(&run));
        }
        Ok(run)
    }

    /// Splits a stretch of the text where its font or script changes. Direction marks are left out.
    fn pieces(&self, text: &str, stretch: Range<usize>) -> Result<Vec<Stretch<'_>>, FontError> {
        if self.stand_in.is_none() && text.is_ascii() {
            return Ok(vec![Stretch { bytes: stretch, face: &self.face, scripts: ScriptGroup::Simple }]);
        }
        let covered = self.face.tables()?.charmap();
        let mut pieces: Vec<Stretch> = Vec::new();
        for (offset, cluster) in text[stretch.clone()].grapheme_indices(true) {
            let Some(first) = cluster.chars().next().filter(|&it| !is_direction_control(it)) else {
                continue;
            };
            let start = stretch.start + offset;
            let bytes = start..start + cluster.len();
            let face = match &self.stand_in {
                Some(stand_in) if self.may_borrow(first) && covered.map(first).is_none() => stand_in,
                _ => &self.face,
            };
            let scripts = if first < '\u{530}' { ScriptGroup::Simple } else { ScriptGroup::Other };
            match pieces.last_mut() {
                Some(last)
                    if last.bytes.end == start && Arc::ptr_eq(last.face, face) && last.scripts == scripts =>
                {
                    last.bytes.end = bytes.end;
                }
                _ => pieces.push(Stretch { bytes, face, scripts }),
            }
        }
        Ok(pieces)
    }

    /// Many fonts for other scripts have no Latin letters or punctuation, which a page's own wording needs. But a
    /// user's font that lacks the script of their words is the wrong font, and they should be told.
    fn may_borrow(&self, character: char) -> bool {
        let is_latin_or_punctuation = matches!(character, ' '..='\u{24F}' | '\u{2010}'..='\u{203A}');
        is_latin_or_punctuation || self.face.supplier != Supplier::User
    }
}

/// The stretches of a line that each run one way, in the order in which they are seen.
fn stretches_from_left(text: &str) -> Vec<(Range<usize>, TextDirection)> {
    if text.is_ascii() {
        return vec![(0..text.len(), TextDirection::LeftToRight)];
    }
    let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let with_direction = |stretch: Range<usize>| {
        let is_right_to_left = levels[stretch.start].is_rtl();
        (stretch, if is_right_to_left { TextDirection::RightToLeft } else { TextDirection::LeftToRight })
    };
    stretches.into_iter().map(with_direction).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shaped(font: BuiltInFont, text: &str) -> Arc<Run> {
        font.family().unwrap().regular.shape(text).unwrap()
    }

    /// The characters that the glyphs show, from the left.
    fn as_seen(text: &str) -> Vec<String> {
        let run = shaped(BuiltInFont::DejaVuSans, text);
        run.glyphs.iter().map(|glyph| text[glyph.source.clone()].to_owned()).collect()
    }

    fn glyph_ids(text: &str) -> Vec<u32> {
        shaped(BuiltInFont::DejaVuSans, text).glyphs.iter().map(|glyph| glyph.id).collect()
    }

    #[test]
    fn mixed_text_is_put_in_the_order_in_which_it_is_seen() {
        let (alef, bet) = ("\u{5D0}", "\u{5D1}");
        assert_eq!(as_seen(&format!("ab {alef}{bet}!")), ["a", "b", " ", bet, alef, "!"]);
        assert_eq!(as_seen(&format!("{alef}{bet} ab 12!")), ["!", "a", "b", " ", "1", "2", " ", bet, alef]);
        assert_eq!(as_seen(&TextDirection::RightToLeft.impose("12.")), [".", "1", "2"]);
    }

    #[test]
    fn brackets_still_enclose_right_to_left_text() {
        assert_eq!(glyph_ids("\u{5D0}(3)")[..3], glyph_ids("(3)"));
    }

    #[test]
    fn arabic_letters_join_in_a_word_and_stand_alone_in_a_cell() {
        let (alone, joined) = (glyph_ids("ب"), glyph_ids("ببب"));
        assert_eq!(joined, ["\u{FE90}", "\u{FE92}", "\u{FE91}"].map(|form| glyph_ids(form)[0]));
        assert!(!joined.contains(&alone[0]));
    }

    #[test]
    fn andika_borrows_the_scripts_that_it_lacks() {
        let run = shaped(BuiltInFont::Andika, "aש");
        let suppliers: Vec<Supplier> = run.glyphs.iter().map(|glyph| glyph.face.supplier).collect();
        assert_eq!(suppliers, [BuiltInFont::Andika, BuiltInFont::DejaVuSans].map(Supplier::BuiltIn));
    }
}
