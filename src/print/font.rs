//! Fonts, and turning text into positioned glyphs.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, ensure};
use harfrust::{
    Direction, Feature, FontRef, Script, ShapeOptions, ShapePlan, ShaperData, Tag, UnicodeBuffer,
};
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::raw::TableProvider;
use skrifa::{GlyphId, MetadataProvider};
use unicode_segmentation::UnicodeSegmentation;

use super::geometry::{Bounds, Point};

/// The two weights that pages use.
pub struct Fonts {
    pub regular: Typeface,
    pub bold: Typeface,
}

pub struct Typeface {
    font: Font,
    /// Many fonts for other scripts have no Latin letters, which the page's own wording needs.
    stand_in: Option<Font>,
    /// The height of a capital, in ems.
    pub cap_height: f32,
    runs: Mutex<HashMap<String, Arc<Run>>>,
}

struct Font {
    file: Arc<FontFile>,
    shaper: ShaperData,
    /// Making a plan costs far more than using one.
    plans: Mutex<HashMap<Script, ShapePlan>>,
}

pub struct FontFile {
    pub bytes: Cow<'static, [u8]>,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Regular,
    Bold,
    /// The user's own. It serves for both weights.
    Custom,
}

/// A piece of text as glyphs. Lengths are in ems, from the start of its baseline.
pub struct Run {
    pub text: String,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    /// What the glyphs cover, which may be more than their width.
    pub extent: Bounds,
}

pub struct Glyph {
    pub font: Arc<FontFile>,
    pub id: u32,
    pub advance: f32,
    /// To the right and up.
    pub offset: (f32, f32),
    /// The bytes of the text that it shows.
    pub source: Range<usize>,
}

#[derive(Debug, thiserror::Error)]
pub enum FontError {
    #[error("it is not a TrueType or OpenType font")]
    NotAFont,
    #[error("the font is damaged or cut short")]
    Damaged,
    #[error("the font has no glyph for \"{0}\" (U+{code:04X})", code = u32::from(*.0))]
    MissingGlyph(char),
    #[error("\"{0}\" is written right to left, which pages do not support")]
    RightToLeft(String),
}

/// A book repeats the same letters and phrases on every page. The limit keeps a long batch in constant memory.
const MAX_RUNS_CACHED: usize = 50_000;
/// Latin, Greek and Cyrillic, which need no shaping beyond kerning and accents, come before this.
const FIRST_OF_OTHER_SCRIPTS: char = '\u{530}';

impl Fonts {
    /// DejaVu Sans, which covers Latin, Greek and Cyrillic.
    pub fn built_in() -> Result<Self> {
        let face = |bytes, role| Typeface::new(Font::built_in(bytes, role)?, None);
        Ok(Self {
            regular: face(dejavu::sans::regular(), Role::Regular)?,
            bold: face(dejavu::sans::bold(), Role::Bold)?,
        })
    }

    pub fn custom(bytes: Vec<u8>) -> Result<Self> {
        let file = Arc::new(FontFile { bytes: bytes.into(), role: Role::Custom });
        // Otherwise a file cut short would seem to lack every letter, and the stand-in would print the page.
        ensure!(is_whole(&file.tables()?), FontError::Damaged);
        let face = || {
            let stand_in = Font::built_in(dejavu::sans::regular(), Role::Regular)?;
            Typeface::new(Font::new(Arc::clone(&file))?, Some(stand_in))
        };
        Ok(Self { regular: face()?, bold: face()? })
    }
}

impl FontFile {
    fn tables(&self) -> Result<FontRef<'_>> {
        Ok(FontRef::from_index(&self.bytes, 0).map_err(|_| FontError::NotAFont)?)
    }
}

impl AsRef<[u8]> for FontFile {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Run {
    pub fn uses(&self, role: Role) -> Option<&FontFile> {
        self.glyphs.iter().map(|glyph| &*glyph.font).find(|font| font.role == role)
    }
}

fn is_whole(tables: &FontRef) -> bool {
    let mut records = tables.table_directory.table_records().iter();
    tables.head().is_ok()
        && records.all(|record| record.length() == 0 || tables.table_data(record.tag()).is_some())
}

fn metrics_in_ems<'a>(tables: &FontRef<'a>) -> GlyphMetrics<'a> {
    tables.glyph_metrics(Size::new(1.0), LocationRef::default())
}

impl Typeface {
    fn new(font: Font, stand_in: Option<Font>) -> Result<Self> {
        let tables = font.file.tables()?;
        let capital = tables.charmap().map('H').and_then(|glyph| metrics_in_ems(&tables).bounds(glyph));
        let cap_height = capital.map_or(0.7, |bounds| bounds.y_max);
        Ok(Self { font, stand_in, cap_height, runs: Mutex::default() })
    }

    pub fn shape(&self, text: &str) -> Result<Arc<Run>> {
        let mut runs = self.runs.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(run) = runs.get(text) {
            return Ok(Arc::clone(run));
        }
        let mut run = Run { text: text.to_owned(), glyphs: Vec::new(), width: 0.0, extent: Bounds::EMPTY };
        for (font, piece) in self.pieces(text)? {
            font.append(piece, &mut run)?;
        }
        let run = Arc::new(run);
        if runs.len() < MAX_RUNS_CACHED {
            runs.insert(text.to_owned(), Arc::clone(&run));
        }
        Ok(run)
    }

    /// Splits text where its font or script changes, since a shaper follows the rules of one script at a time.
    fn pieces(&self, text: &str) -> Result<Vec<(&Font, Range<usize>)>> {
        if self.stand_in.is_none() && text.is_ascii() {
            return Ok(vec![(&self.font, 0..text.len())]);
        }
        let covered = self.font.file.tables()?.charmap();
        let needs_stand_in =
            |first: char| (first.is_ascii() || matches!(first, '©' | '–')) && covered.map(first).is_none();
        let kind = |cluster: &str| {
            (cluster.starts_with(needs_stand_in), cluster.starts_with(|first| first < FIRST_OF_OTHER_SCRIPTS))
        };
        let clusters = Vec::from_iter(text.graphemes(true).map(|cluster| (kind(cluster), cluster.len())));
        let mut end = 0;
        let pieces = clusters.chunk_by(|one, other| one.0 == other.0).map(|alike| {
            let (start, ((is_lacking, _), _)) = (end, alike[0]);
            end += alike.iter().map(|(_, length)| length).sum::<usize>();
            (self.stand_in.as_ref().filter(|_| is_lacking).unwrap_or(&self.font), start..end)
        });
        Ok(pieces.collect())
    }
}

impl Font {
    fn new(file: Arc<FontFile>) -> Result<Self> {
        Ok(Self { shaper: ShaperData::new(&file.tables()?), plans: Mutex::default(), file })
    }

    fn built_in(bytes: &'static [u8], role: Role) -> Result<Self> {
        Self::new(Arc::new(FontFile { bytes: Cow::Borrowed(bytes), role }))
    }

    /// Adds the glyphs for a piece of the run's text.
    fn append(&self, piece: Range<usize>, run: &mut Run) -> Result<()> {
        let tables = self.file.tables()?;
        let (shaper, metrics) = (self.shaper.shaper(&tables).build(), metrics_in_ems(&tables));
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&run.text[piece.clone()]);
        buffer.guess_segment_properties();
        ensure!(
            buffer.direction() != Direction::RightToLeft,
            FontError::RightToLeft(run.text[piece].to_owned())
        );
        let script = buffer.script();
        buffer.set_script(script);
        // Puzzles are about single letters, so "fi" must not be joined.
        let features = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        let plan = || ShapePlan::new(&shaper, Direction::LeftToRight, Some(script), None, &features);
        let plan = plans.entry(script).or_insert_with(plan);
        let shaped = shaper.shape(buffer, ShapeOptions::new().plan(Some(plan)).features(&features));

        let in_ems = |units: i32| units as f32 / shaper.units_per_em().max(1) as f32;
        let infos = shaped.glyph_infos();
        for (index, (info, position)) in infos.iter().zip(shaped.glyph_positions()).enumerate() {
            let next = infos[index..].iter().find(|later| later.cluster > info.cluster);
            let end = next.map_or(piece.end, |next| piece.start + next.cluster as usize);
            let source = piece.start + info.cluster as usize..end;
            if info.glyph_id == 0 {
                let mut cluster = run.text.get(source).unwrap_or_default().chars();
                let missing = cluster.find(|&character| tables.charmap().map(character).is_none());
                return Err(FontError::MissingGlyph(missing.unwrap_or(char::REPLACEMENT_CHARACTER)).into());
            }
            let (advance, offset) =
                (in_ems(position.x_advance), (in_ems(position.x_offset), in_ems(position.y_offset)));
            if let Some(outline) = metrics.bounds(GlyphId::new(info.glyph_id)) {
                let (x, y) = (run.width + offset.0, -offset.1);
                let corners = [
                    Point::new(x + outline.x_min, y - outline.y_max),
                    Point::new(x + outline.x_max, y - outline.y_min),
                ];
                run.extent = corners.into_iter().fold(run.extent, Bounds::including);
            }
            run.glyphs.push(Glyph {
                font: Arc::clone(&self.file),
                id: info.glyph_id,
                advance,
                offset,
                source,
            });
            run.width += advance;
        }
        Ok(())
    }
}
