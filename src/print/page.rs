//! A page as a list of positioned marks. The layout makes the list, and each back end only draws it.

use std::sync::Arc;

use super::font::Run;
use super::geometry::{Bounds, Point};
use super::paper::Paper;

pub struct Page {
    pub paper: Paper,
    /// In the order in which they are drawn.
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

/// A line with round ends.
pub struct Stroke {
    pub path: Vec<Segment>,
    pub width: f32,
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

/// Rounds a position to a twentieth of a point, which is finer than any printer and short to write.
pub fn rounded(position: f32) -> f32 {
    (position * 20.0).round() / 20.0
}

impl Align {
    /// How far from the left of something so wide its anchor is.
    pub fn offset(self, width: f32) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => width / 2.0,
            Self::Right => width,
        }
    }
}

impl Ink {
    /// From 0, black, to 255. The grey is dark enough to survive a photocopier.
    pub fn lightness(self) -> u8 {
        match self {
            Self::Black => 0,
            Self::Grey => 110,
        }
    }
}

impl Text {
    pub fn width(&self) -> f32 {
        self.run.width * self.size
    }

    pub fn left(&self) -> f32 {
        self.at.x - self.align.offset(self.width())
    }

    fn extent(&self) -> Bounds {
        let in_ems = self.run.extent;
        Bounds {
            left: self.left() + in_ems.left * self.size,
            top: self.at.y + in_ems.top * self.size,
            right: self.left() + in_ems.right * self.size,
            bottom: self.at.y + in_ems.bottom * self.size,
        }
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

/// Bounds that hold a path. A curve never leaves the bounds of its control points.
pub fn path_bounds(path: &[Segment]) -> Bounds {
    path.iter().flat_map(Segment::points).copied().fold(Bounds::EMPTY, Bounds::including)
}

impl Mark {
    /// All of the mark's ink lies within this.
    pub fn extent(&self) -> Bounds {
        match self {
            Self::Text(text) => text.extent(),
            Self::Stroke(stroke) => path_bounds(&stroke.path).grown(stroke.width / 2.0),
        }
    }

    pub fn shift(&mut self, by: Point) {
        let shift = |point: &mut Point| *point = Point::new(rounded(point.x + by.x), rounded(point.y + by.y));
        match self {
            Self::Text(text) => shift(&mut text.at),
            Self::Stroke(stroke) => stroke.path.iter_mut().flat_map(Segment::points_mut).for_each(shift),
        }
    }
}
