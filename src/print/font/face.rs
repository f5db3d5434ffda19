//! One face of a font file, and the shaping of text that is all in one script and one direction.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use harfrust::{
    Direction, Feature, FontRef, GlyphBuffer, Script, ShapeOptions, ShapePlan, ShaperData, ShaperInstance,
    Tag, UnicodeBuffer,
};
use skrifa::instance::{Location, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::outline::OutlinePen;
use skrifa::raw::TableProvider;
use skrifa::string::StringId;
use skrifa::{GlyphId, MetadataProvider};

use super::{BuiltInFont, FontError};
use crate::print::geometry::{Bounds, Point};
use crate::words::TextDirection;
use crate::words::text::one_line;

/// The bytes of a font file, which its faces share.
pub type FontData = Arc<dyn AsRef<[u8]> + Send + Sync>;

pub struct Face {
    pub data: FontData,
    /// Its place in a collection, and otherwise 0.
    pub index: u32,
    pub supplier: Supplier,
    /// The weight that it stands for on the page.
    pub weight: Weight,
    /// That weight on the axes of a variable font, whose default weight may be very light.
    location: Location,
    shaper: ShaperData,
    instance: ShaperInstance,
    /// Shaping plans are kept, because making one costs far more than using it.
    plans: Mutex<HashMap<(Script, Direction), ShapePlan>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supplier {
    BuiltIn(BuiltInFont),
    /// The built-in font of pictures, which sets no text.
    Emoji,
    User,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    /// On OpenType's scale, from 100 to 900.
    pub fn number(self) -> u16 {
        match self {
            Self::Regular => 400,
            Self::Bold => 700,
        }
    }
}

/// A line of text as glyphs. Lengths are in ems, from the left end of the baseline.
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

impl Face {
    pub fn new(data: FontData, index: u32, weight: Weight, supplier: Supplier) -> Result<Self, FontError> {
        let tables = parse(&data, index)?;
        check_usable(&tables)?;
        let location = tables.axes().location([("wght", f32::from(weight.number()))]);
        let shaper = ShaperData::new(&tables);
        let instance = ShaperInstance::from_coords(&tables, location.coords().iter().copied());
        Ok(Self { data, index, supplier, weight, location, shaper, instance, plans: Mutex::default() })
    }

    pub(super) fn tables(&self) -> Result<FontRef<'_>, FontError> {
        parse(&self.data, self.index)
    }

    /// What other programs call the font.
    pub fn family_name(&self) -> Option<String> {
        let names = self.tables().ok()?.localized_strings(StringId::FAMILY_NAME);
        Some(one_line(&names.english_or_first()?.to_string()))
    }

    pub fn is_variable(&self) -> bool {
        !self.location.coords().is_empty()
    }

    /// How heavy it looks. A regular face may stand for bold, when the user's file has no other.
    pub(super) fn actual_weight(&self) -> Result<Weight, FontError> {
        if self.is_variable() {
            return Ok(self.weight);
        }
        let is_bold = self.tables()?.attributes().weight >= skrifa::attribute::Weight::SEMI_BOLD;
        Ok(if is_bold { Weight::Bold } else { Weight::Regular })
    }

    fn metrics_in_ems<'a>(&'a self, tables: &FontRef<'a>) -> GlyphMetrics<'a> {
        tables.glyph_metrics(Size::new(1.0), &self.location)
    }

    /// In ems.
    pub(super) fn cap_height(&self) -> Result<f32, FontError> {
        /// For fonts that have no Latin letters to measure.
        const USUAL: f32 = 0.7;
        let tables = self.tables()?;
        let capital = tables.charmap().map('H').and_then(|glyph| self.metrics_in_ems(&tables).bounds(glyph));
        Ok(capital.map_or(USUAL, |bounds| bounds.y_max))
    }

    /// Traces a glyph for type of this size, with y upwards from the baseline. Outlines are rounded to a 64th, so
    /// trace them large, such as at 1,000, and scale them down.
    pub fn trace(&self, glyph: u32, size: f32, pen: &mut impl OutlinePen) -> Result<(), FontError> {
        let outline = self.tables()?.outline_glyphs().get(GlyphId::new(glyph)).ok_or(FontError::Damaged)?;
        outline.draw((Size::new(size), &self.location), pen).map_err(|_| FontError::Damaged)?;
        Ok(())
    }

    /// Adds the glyphs for a piece of the run's text, to the right of those that it has.
    pub(super) fn append(
        self: &Arc<Self>,
        piece: Range<usize>,
        direction: TextDirection,
        run: &mut Run,
    ) -> Result<(), FontError> {
        let tables = self.tables()?;
        let metrics = self.metrics_in_ems(&tables);
        let units_per_em = tables.head().map_err(|_| FontError::Damaged)?.units_per_em().max(1);
        let in_ems = |units: i32| units as f32 / f32::from(units_per_em);
        let shaped = self.shape(&tables, &run.text[piece.clone()], direction);

        // A cluster is the characters that some glyphs show together. It ends where the next one starts.
        let start_of = |cluster: u32| piece.start + cluster as usize;
        let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(|info| start_of(info.cluster)).collect();
        starts.sort_unstable();
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = start_of(info.cluster);
            let next = starts.get(starts.partition_point(|&other| other <= start));
            let source = start..next.copied().unwrap_or(piece.end);
            let id = GlyphId::new(info.glyph_id);
            let ink = metrics.bounds(id);
            let is_blank = ink.is_none_or(|ink| ink.x_min == ink.x_max);
            let characters = run.text.get(source.clone()).unwrap_or_default();
            if id == GlyphId::NOTDEF {
                let missing = characters.chars().find(|&it| tables.charmap().map(it).is_none());
                return Err(FontError::MissingGlyph(missing.unwrap_or(char::REPLACEMENT_CHARACTER)));
            }
            if is_blank
                && has_pictures(&tables)
                && let Some(first) = characters.trim().chars().next()
            {
                return Err(FontError::ColourGlyph(first));
            }

            let advance = in_ems(position.x_advance);
            let offset = (in_ems(position.x_offset), in_ems(position.y_offset));
            if let Some(ink) = ink {
                // A font's y runs up, and a page's runs down.
                let origin = Point::new(run.width + offset.0, -offset.1);
                let top_left = Point::new(origin.x + ink.x_min, origin.y - ink.y_max);
                let bottom_right = Point::new(origin.x + ink.x_max, origin.y - ink.y_min);
                run.extent = run.extent.including(top_left).including(bottom_right);
            }
            run.glyphs.push(Glyph { face: Arc::clone(self), id: info.glyph_id, advance, offset, source });
            run.width += advance;
        }
        Ok(())
    }

    fn shape(&self, tables: &FontRef, text: &str, direction: TextDirection) -> GlyphBuffer {
        let shaper = self.shaper.shaper(tables).instance(Some(&self.instance)).build();
        let direction = match direction {
            TextDirection::LeftToRight => Direction::LeftToRight,
            TextDirection::RightToLeft => Direction::RightToLeft,
        };
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        // Text with no letters has no script to guess, yet the buffer and the plan must name the same one.
        let script = buffer.script();
        buffer.set_script(script);
        // Puzzles are about single letters, so "fi" must not be joined.
        let features = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        let new_plan = || ShapePlan::new(&shaper, direction, Some(script), None, &features);
        let plan = plans.entry((script, direction)).or_insert_with(new_plan);
        shaper.shape(buffer, ShapeOptions::new().plan(Some(plan)).features(&features))
    }
}

fn parse(data: &FontData, index: u32) -> Result<FontRef<'_>, FontError> {
    FontRef::from_index((**data).as_ref(), index).map_err(|_| FontError::NotAFont)
}

fn check_usable(tables: &FontRef) -> Result<(), FontError> {
    // Otherwise a file cut short would seem to lack every letter, and the stand-in would print the page.
    let mut records = tables.table_directory.table_records().iter();
    let is_whole = records.all(|record| record.length() == 0 || tables.table_data(record.tag()).is_some());
    if !is_whole || tables.head().is_err() {
        return Err(FontError::Damaged);
    }
    if has_pictures(tables) && tables.outline_glyphs().format().is_none() {
        return Err(FontError::OnlyPictures);
    }
    tables.os2().map_or(Ok(()), |os2| check_licence(os2.fs_type()))
}

/// Whether the font has any of the tables that hold colour glyphs.
fn has_pictures(tables: &FontRef) -> bool {
    [b"CBDT", b"COLR", b"SVG ", b"sbix"].into_iter().any(|tag| tables.table_data(Tag::new(tag)).is_some())
}

/// Reads the `fsType` field of the OS/2 table.
fn check_licence(permissions: u16) -> Result<(), FontError> {
    /// The low four bits. Where an old font sets several, the most generous one counts.
    const USAGE: u16 = 0x000F;
    const RESTRICTED: u16 = 0x0002;
    const NO_SUBSETTING: u16 = 0x0100;
    const BITMAPS_ONLY: u16 = 0x0200;
    if permissions & USAGE == RESTRICTED || permissions & BITMAPS_ONLY != 0 {
        Err(FontError::EmbeddingForbidden)
    } else if permissions & NO_SUBSETTING != 0 {
        Err(FontError::SubsettingForbidden)
    } else {
        Ok(())
    }
}
