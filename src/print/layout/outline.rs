//! Closed paths: rounded boxes, capsules and the edges of shaped grids.

use std::f32::consts::FRAC_1_SQRT_2;

use crate::print::geometry::{Bounds, Point};
use crate::print::page::Segment;
use crate::search::{Cell, Grid};

/// A quarter circle about `centre`, from the tip of one radius to the tip of the next. The radii are given
/// as offsets from the centre.
fn quarter(centre: Point, from: Point, to: Point) -> Segment {
    /// How far along its tangent a control point is, in radii, for the curve's middle to lie on the circle.
    const CONTROL: f32 = 4.0 / 3.0 * (2.0 * FRAC_1_SQRT_2 - 1.0);
    let mix = |a: f32, b: f32| Point::new(centre.x + a * from.x + b * to.x, centre.y + a * from.y + b * to.y);
    Segment::Curve([mix(1.0, CONTROL), mix(CONTROL, 1.0), mix(0.0, 1.0)])
}

pub fn rectangle(Bounds { left, top, right, bottom }: Bounds) -> Vec<Segment> {
    vec![
        Segment::Move(Point::new(left, top)),
        Segment::Line(Point::new(right, top)),
        Segment::Line(Point::new(right, bottom)),
        Segment::Line(Point::new(left, bottom)),
        Segment::Close,
    ]
}

pub fn rounded_box(edges: Bounds, radius: f32) -> Vec<Segment> {
    let Bounds { left, top, right, bottom } = edges.grown(-radius);
    let mut path = vec![Segment::Move(Point::new(left, edges.top))];
    let mut from = Point::new(0.0, -radius);
    // Clockwise, about the centre of each corner in turn.
    for (x, y) in [(right, top), (right, bottom), (left, bottom), (left, top)] {
        let to = Point::new(-from.y, from.x);
        path.push(Segment::Line(Point::new(x + from.x, y + from.y)));
        path.push(quarter(Point::new(x, y), from, to));
        from = to;
    }
    path
}

/// Each end is a single curve, which is within 2% of a half circle. Capsules are much of a book's size.
pub fn capsule(start: Point, end: Point, radius: f32) -> Vec<Segment> {
    const CONTROL: f32 = 4.0 / 3.0;
    let dx = end.x - start.x;
    let dy = end.y - start.y;
    let scale = radius / (dx * dx + dy * dy).sqrt();
    // In radii from a centre, along the line and across it.
    let near = |centre: Point, along: f32, across: f32| {
        Point::new(
            centre.x + (along * dx + across * dy) * scale,
            centre.y + (along * dy - across * dx) * scale,
        )
    };
    vec![
        Segment::Move(near(start, 0.0, 1.0)),
        Segment::Line(near(end, 0.0, 1.0)),
        Segment::Curve([near(end, CONTROL, 1.0), near(end, CONTROL, -1.0), near(end, 0.0, -1.0)]),
        Segment::Line(near(start, 0.0, -1.0)),
        Segment::Curve([near(start, -CONTROL, -1.0), near(start, -CONTROL, 1.0), near(start, 0.0, 1.0)]),
    ]
}

/// In cells: every edge between two cells that have letters.
pub fn cell_lines(grid: &Grid) -> Vec<Segment> {
    let mut path = Vec::new();
    for (Cell { row, col }, _) in grid.letters() {
        let corner = Point::new(col as f32, row as f32);
        if grid.get(Cell { row, col: col + 1 }).is_some() {
            path.extend([Segment::Move(Point::new(corner.x, corner.y - 1.0)), Segment::Line(corner)]);
        }
        if grid.get(Cell { row: row + 1, col }).is_some() {
            path.extend([Segment::Move(Point::new(corner.x - 1.0, corner.y)), Segment::Line(corner)]);
        }
    }
    path
}

/// In cells: every edge between a cell with a letter and one without.
pub fn shape_edges(grid: &Grid) -> Vec<Segment> {
    let mut path = Vec::new();
    for (Cell { row, col }, _) in grid.letters() {
        let top_left = Point::new(col as f32 - 1.0, row as f32 - 1.0);
        let bottom_right = Point::new(col as f32, row as f32);
        let top_right = Point::new(bottom_right.x, top_left.y);
        let bottom_left = Point::new(top_left.x, bottom_right.y);
        let sides = [
            (Cell { row: row - 1, col }, top_left, top_right),
            (Cell { row: row + 1, col }, bottom_left, bottom_right),
            (Cell { row, col: col - 1 }, top_left, bottom_left),
            (Cell { row, col: col + 1 }, top_right, bottom_right),
        ];
        for (neighbour, from, to) in sides {
            if grid.get(neighbour).is_none() {
                path.extend([Segment::Move(from), Segment::Line(to)]);
            }
        }
    }
    path
}
