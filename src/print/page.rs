//! A page as a list of positioned text and strokes. Lengths are in points, from the top left.

use std::str::FromStr;
use std::sync::Arc;

use super::font::Run;

pub const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub width: f32,
    pub height: f32,
}

pub struct Page {
    pub paper: Paper,
    pub marks: Vec<Mark>,
}

pub enum Mark {
    Text(Text),
    Stroke(Stroke),
}

pub struct Text {
    /// The point on the baseline that `align` refers to.
    pub at: Point,
    pub align: Align,
    pub size: f32,
    pub ink: Ink,
    pub run: Arc<Run>,
}

pub struct Stroke {
    pub path: Vec<Segment>,
    pub width: f32,
}

pub type Point = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Black,
    Grey,
}

#[derive(Clone, Copy)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points and its end.
    Curve([Point; 3]),
}

#[derive(Debug, thiserror::Error)]
#[error(
    "paper is a4, a5, a3, letter, legal, or a size from 3 to 48 inches a side, such as 6x9in or 148x210mm"
)]
pub struct BadPaper;

impl Paper {
    pub const A4: Self = Self { width: 210.0 * MILLIMETRE, height: 297.0 * MILLIMETRE };
    pub const LETTER: Self = Self { width: 8.5 * INCH, height: 11.0 * INCH };

    /// The usual paper where a locale such as `en_US.UTF-8` or `es-MX` is from.
    pub fn for_locale(locale: &str) -> Self {
        const LETTER_REGIONS: [&str; 14] =
            ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "NI", "PA", "PR", "SV", "BZ"];
        let uses_letter =
            locale.split(['_', '-', '.', '@']).skip(1).any(|part| LETTER_REGIONS.contains(&part));
        if uses_letter { Self::LETTER } else { Self::A4 }
    }
}

impl FromStr for Paper {
    type Err = BadPaper;

    fn from_str(text: &str) -> Result<Self, BadPaper> {
        let text = text.to_lowercase();
        let sides = match text.as_str() {
            "a4" => return Ok(Self::A4),
            "letter" => return Ok(Self::LETTER),
            "a5" => "148x210mm",
            "a3" => "297x420mm",
            "legal" => "8.5x14in",
            other => other,
        };
        let in_unit = |(suffix, unit)| Some((sides.strip_suffix(suffix)?, unit));
        let (sides, unit) =
            [("in", INCH), ("mm", MILLIMETRE)].into_iter().find_map(in_unit).ok_or(BadPaper)?;
        let side = |text: &str| {
            Some(text.trim().parse::<f32>().ok()? * unit)
                .filter(|side| (3.0 * INCH..=48.0 * INCH).contains(side))
        };
        let (width, height) = sides.split_once('x').ok_or(BadPaper)?;
        Ok(Self { width: side(width).ok_or(BadPaper)?, height: side(height).ok_or(BadPaper)? })
    }
}

impl Bounds {
    /// Inside out, so that it lies within any bounds, and including a point gives that point.
    pub const EMPTY: Self =
        Self { left: f32::INFINITY, top: f32::INFINITY, right: f32::NEG_INFINITY, bottom: f32::NEG_INFINITY };

    pub fn including(self, (x, y): Point) -> Self {
        Self {
            left: self.left.min(x),
            top: self.top.min(y),
            right: self.right.max(x),
            bottom: self.bottom.max(y),
        }
    }

    pub fn contains(self, other: Self) -> bool {
        self.left <= other.left
            && self.top <= other.top
            && other.right <= self.right
            && other.bottom <= self.bottom
    }
}

impl Ink {
    /// From 0, black, to 255. The grey is dark enough to survive a photocopier.
    pub fn lightness(self) -> u8 {
        if self == Self::Black { 0 } else { 110 }
    }
}

impl Text {
    pub fn width(&self) -> f32 {
        self.run.width * self.size
    }

    pub fn left(&self) -> f32 {
        self.at.0 - self.width() * [0.0, 0.5, 1.0][self.align as usize]
    }
}

impl Segment {
    pub fn points(&self) -> &[Point] {
        match self {
            Self::Move(point) | Self::Line(point) => std::slice::from_ref(point),
            Self::Curve(points) => points,
        }
    }

    pub fn points_mut(&mut self) -> &mut [Point] {
        match self {
            Self::Move(point) | Self::Line(point) => std::slice::from_mut(point),
            Self::Curve(points) => points,
        }
    }
}

impl Mark {
    /// All of the mark's ink lies within this.
    pub fn extent(&self) -> Bounds {
        match self {
            Self::Text(text) => {
                let Bounds { left, top, right, bottom } = text.run.extent;
                let (x, y) = (|ems| text.left() + ems * text.size, |ems| text.at.1 + ems * text.size);
                Bounds { left: x(left), top: y(top), right: x(right), bottom: y(bottom) }
            }
            Self::Stroke(Stroke { path, width }) => {
                let points = path.iter().flat_map(Segment::points).copied();
                let (Bounds { left, top, right, bottom }, half) =
                    (points.fold(Bounds::EMPTY, Bounds::including), width / 2.0);
                Bounds { left: left - half, top: top - half, right: right + half, bottom: bottom + half }
            }
        }
    }

    /// Moves the mark, to a twentieth of a point: finer than any printer, and short to write.
    pub fn shift(&mut self, by: Point) {
        let shift = |point: &mut Point| {
            *point = (((point.0 + by.0) * 20.0).round() / 20.0, ((point.1 + by.1) * 20.0).round() / 20.0)
        };
        match self {
            Self::Text(text) => shift(&mut text.at),
            Self::Stroke(stroke) => stroke.path.iter_mut().flat_map(Segment::points_mut).for_each(shift),
        }
    }
}
