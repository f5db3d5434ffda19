//! A page as a list of positioned marks. The layout makes the list, and each back end only draws it.

use std::sync::Arc;

use super::font::Run;
use super::geometry::{Bounds, Point};
use super::paper::Paper;
use super::picture::Picture;

/// How far slanted text leans for each unit of its height.
pub const SLANT: f32 = 0.2;

pub struct Page {
    pub paper: Paper,
    /// In the order in which they are drawn.
    pub marks: Vec<Mark>,
    pub background: Background,
}

/// What lies behind the marks, in the formats that have no paper of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    White,
    None,
}

pub enum Mark {
    Text(Text),
    /// Text turned a quarter clockwise about its anchor, so that it reads downwards, as on a spine.
    Sideways(Text),
    /// Text that leans to the right by [`SLANT`], which gives italics in any font.
    Slanted(Text),
    Stroke(Stroke),
    Fill(Fill),
    /// A picture, stretched to the bounds.
    Picture(Arc<Picture>, Bounds),
}

pub struct Text {
    /// The point on the baseline that `align` refers to.
    pub at: Point,
    pub align: Align,
    pub size: f32,
    pub ink: Ink,
    pub run: Arc<Run>,
}

/// A line with round ends. Its corners are sharp.
pub struct Stroke {
    pub path: Vec<Segment>,
    pub width: f32,
    pub ink: Ink,
}

/// The inside of a path.
pub struct Fill {
    pub path: Vec<Segment>,
    pub ink: Ink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// From 0, black, to 255. A printer needs only its black ink for it.
    Grey(u8),
    /// Red, green and blue.
    Colour([u8; 3]),
}

#[derive(Clone, Copy)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points and its end.
    Curve([Point; 3]),
    /// A line back to the last move.
    Close,
}

/// Rounds a position to a twentieth of a point, which is finer than any printer and short to write.
pub fn rounded(position: f32) -> f32 {
    (position * 20.0).round() / 20.0
}

impl Page {
    /// A page of white paper.
    pub fn new(paper: Paper, marks: Vec<Mark>) -> Self {
        Self { paper, marks, background: Background::White }
    }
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
    pub const BLACK: Self = Self::Grey(0);
    /// For text of less importance. It is dark enough to survive a photocopier.
    pub const GREY: Self = Self::Grey(100);
    /// For lines between cells, and lines to cut along.
    pub const PALE: Self = Self::Grey(165);
    /// For bands behind black letters.
    pub const SHADE: Self = Self::Grey(208);

    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Grey(lightness) => [lightness; 3],
            Self::Colour(rgb) => rgb,
        }
    }
}

impl Text {
    /// The matrix that slants it about its baseline, in the order that PDF and SVG both give one.
    pub fn slant(&self) -> [f32; 6] {
        [1.0, 0.0, -SLANT, 1.0, SLANT * self.at.y, 0.0]
    }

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
            Self::Close => &[],
        }
    }

    pub fn points_mut(&mut self) -> &mut [Point] {
        match self {
            Self::Move(point) | Self::Line(point) => std::slice::from_mut(point),
            Self::Curve(points) => points,
            Self::Close => &mut [],
        }
    }
}

/// Bounds that hold a path.
pub fn path_bounds(path: &[Segment]) -> Bounds {
    let midway = |one: Point, other: Point| Point::new((one.x + other.x) / 2.0, (one.y + other.y) / 2.0);
    let mut bounds = Bounds::EMPTY;
    let mut pen = Point::new(0.0, 0.0);
    for segment in path {
        // A curve never leaves the bounds of its control points, and those of its two halves lie closer to it.
        if let Segment::Curve([first, second, end]) = *segment {
            let [early, middle, late] = [midway(pen, first), midway(first, second), midway(second, end)];
            let controls = [early, midway(early, middle), midway(middle, late), late];
            bounds = controls.into_iter().fold(bounds, Bounds::including);
        }
        if let Some(&end) = segment.points().last() {
            pen = end;
            bounds = bounds.including(end);
        }
    }
    bounds
}

impl Mark {
    /// The mark's text, whichever way it runs.
    pub fn text(&self) -> Option<&Text> {
        match self {
            Self::Text(text) | Self::Sideways(text) | Self::Slanted(text) => Some(text),
            Self::Stroke(_) | Self::Fill(_) | Self::Picture(..) => None,
        }
    }

    /// All of the mark's ink lies within this.
    pub fn extent(&self) -> Bounds {
        match self {
            Self::Text(text) => text.extent(),
            Self::Sideways(text) => {
                let Point { x, y } = text.at;
                let upright = text.extent();
                Bounds {
                    left: x - (upright.bottom - y),
                    top: y + (upright.left - x),
                    right: x - (upright.top - y),
                    bottom: y + (upright.right - x),
                }
            }
            Self::Stroke(stroke) => path_bounds(&stroke.path).grown(stroke.width / 2.0),
            Self::Slanted(text) => {
                let upright = text.extent();
                let lean_at = |y: f32| (text.at.y - y) * SLANT;
                Bounds {
                    left: upright.left + lean_at(upright.bottom),
                    right: upright.right + lean_at(upright.top),
                    ..upright
                }
            }
            Self::Fill(fill) => path_bounds(&fill.path),
            Self::Picture(_, bounds) => *bounds,
        }
    }

    pub fn shift(&mut self, by: Point) {
        self.move_points(|point| Point::new(point.x + by.x, point.y + by.y));
    }

    /// Moves the mark to the other side of something so wide. Letters and pictures still face the same way.
    pub fn mirror(&mut self, width: f32) {
        self.move_points(|point| Point::new(width - point.x, point.y));
        if let Self::Text(text) | Self::Slanted(text) = self {
            text.align = match text.align {
                Align::Left => Align::Right,
                Align::Centre => Align::Centre,
                Align::Right => Align::Left,
            };
        }
    }

    fn move_points(&mut self, to: impl Fn(Point) -> Point) {
        let moved = |point| {
            let Point { x, y } = to(point);
            Point::new(rounded(x), rounded(y))
        };
        match self {
            Self::Text(text) | Self::Sideways(text) | Self::Slanted(text) => text.at = moved(text.at),
            Self::Stroke(Stroke { path, .. }) | Self::Fill(Fill { path, .. }) => {
                for point in path.iter_mut().flat_map(Segment::points_mut) {
                    *point = moved(*point);
                }
            }
            Self::Picture(_, bounds) => {
                let corners = [Point::new(bounds.left, bounds.top), Point::new(bounds.right, bounds.bottom)];
                *bounds = corners.map(moved).into_iter().fold(Bounds::EMPTY, Bounds::including);
            }
        }
    }
}
