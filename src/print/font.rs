//! Fonts, and turning text into positioned glyphs.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use harfrust::{
    Direction, Feature, FontRef, Script, ShapeOptions, ShapePlan, ShaperData, Tag, UnicodeBuffer,
};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};

/// The two weights that pages use.
pub struct Fonts {
    pub regular: Typeface,
    pub bold: Typeface,
}

pub struct Typeface {
    file: Arc<FontFile>,
    shaper: ShaperData,
    /// The height of a capital, in ems.
    pub cap_height: f32,
    cache: Mutex<Cache>,
}

pub struct FontFile {
    pub bytes: Cow<'static, [u8]>,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Regular,
    Bold,
    /// From `--font`. It serves for both weights.
    Custom,
}

#[derive(Default)]
struct Cache {
    runs: HashMap<String, Arc<Run>>,
    /// Making a plan costs far more than using one.
    plans: HashMap<Script, ShapePlan>,
}

/// A piece of text as glyphs. Lengths are in ems.
pub struct Run {
    pub font: Arc<FontFile>,
    pub text: String,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

pub struct Glyph {
    pub id: u32,
    pub advance: f32,
    pub offset: (f32, f32),
    /// The bytes of the text that it shows.
    pub source: Range<usize>,
}

#[derive(Debug, thiserror::Error)]
#[error("the font has no glyph for \"{0}\" (U+{code:04X}); name a font that has it with --font FILE", code = u32::from(*.0))]
pub struct MissingGlyph(char);

const MOST_RUNS_CACHED: usize = 50_000;

impl Fonts {
    /// DejaVu Sans, which covers Latin, Greek and Cyrillic.
    pub fn built_in() -> Result<Self> {
        let face = |bytes, role| Typeface::new(Arc::new(FontFile { bytes: Cow::Borrowed(bytes), role }));
        Ok(Self {
            regular: face(dejavu::sans::regular(), Role::Regular)?,
            bold: face(dejavu::sans::bold(), Role::Bold)?,
        })
    }

    pub fn custom(bytes: Vec<u8>) -> Result<Self> {
        let file = Arc::new(FontFile { bytes: bytes.into(), role: Role::Custom });
        Ok(Self { regular: Typeface::new(Arc::clone(&file))?, bold: Typeface::new(file)? })
    }
}

impl AsRef<[u8]> for FontFile {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Typeface {
    fn new(file: Arc<FontFile>) -> Result<Self> {
        let font =
            FontRef::from_index(&file.bytes, 0).ok().context("it is not a TrueType or OpenType font")?;
        let capital = font
            .charmap()
            .map('H')
            .and_then(|glyph| font.glyph_metrics(Size::new(1.0), LocationRef::default()).bounds(glyph));
        let cap_height = capital.map_or(0.7, |bounds| bounds.y_max);
        Ok(Self { shaper: ShaperData::new(&font), cap_height, cache: Mutex::default(), file })
    }

    pub fn shape(&self, text: &str) -> Result<Arc<Run>> {
        let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(run) = cache.runs.get(text) {
            return Ok(Arc::clone(run));
        }
        let shaper = self.shaper.shaper(&FontRef::from_index(&self.file.bytes, 0)?).build();
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        let script = buffer.script();
        let is_right_to_left = buffer.direction() == Direction::RightToLeft;
        anyhow::ensure!(
            !is_right_to_left,
            "\"{text}\" is written right to left, which pages do not support; reword it"
        );
        buffer.set_script(script);
        // Puzzles are about single letters, so "fi" must not be joined.
        let features = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let plan = || ShapePlan::new(&shaper, Direction::LeftToRight, Some(script), None, &features);
        let plan = cache.plans.entry(script).or_insert_with(plan);
        let shaped = shaper.shape(buffer, ShapeOptions::new().plan(Some(plan)).features(&features));

        let in_ems = |units: i32| units as f32 / shaper.units_per_em().max(1) as f32;
        let mut glyphs = Vec::new();
        for (index, (info, position)) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()).enumerate()
        {
            let later = shaped.glyph_infos()[index..].iter().find(|later| later.cluster > info.cluster);
            let source = info.cluster as usize..later.map_or(text.len(), |later| later.cluster as usize);
            if info.glyph_id == 0 {
                return Err(self.missing_from(text.get(source).unwrap_or(text)).into());
            }
            let offset = (in_ems(position.x_offset), in_ems(position.y_offset));
            glyphs.push(Glyph { id: info.glyph_id, advance: in_ems(position.x_advance), offset, source });
        }
        let width = glyphs.iter().map(|glyph| glyph.advance).sum();
        let run = Arc::new(Run { font: Arc::clone(&self.file), text: text.to_owned(), glyphs, width });
        if cache.runs.len() < MOST_RUNS_CACHED {
            cache.runs.insert(text.to_owned(), Arc::clone(&run));
        }
        Ok(run)
    }

    fn missing_from(&self, cluster: &str) -> MissingGlyph {
        let font = FontRef::from_index(&self.file.bytes, 0).ok();
        let lacks =
            |&character: &char| font.as_ref().is_none_or(|font| font.charmap().map(character).is_none());
        MissingGlyph(
            cluster.chars().find(lacks).or(cluster.chars().next()).unwrap_or(char::REPLACEMENT_CHARACTER),
        )
    }
}
