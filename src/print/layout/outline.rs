//! Closed paths: rounded boxes, capsules and the edges of shaped grids.

use std::f32::consts::FRAC_1_SQRT_2;

use crate::print::page::{Bounds, Point, Segment};
use crate::search::{Cell, Grid};

/// A quarter circle about `centre`, from the tip of one radius to the tip of the next.
fn quarter(centre: Point, from: Point, to: Point) -> Segment {
    const CONTROL: f32 = 4.0 / 3.0 * (2.0 * FRAC_1_SQRT_2 - 1.0);
    let mix = |a: f32, b: f32| (centre.0 + a * from.0 + b * to.0, centre.1 + a * from.1 + b * to.1);
    Segment::Curve([mix(1.0, CONTROL), mix(CONTROL, 1.0), mix(0.0, 1.0)])
}

pub fn rounded_box(edges: Bounds, radius: f32) -> Vec<Segment> {
    let (left, top) = (edges.left + radius, edges.top + radius);
    let (right, bottom) = (edges.right - radius, edges.bottom - radius);
    let (mut path, mut from) = (vec![Segment::Move((left, edges.top))], (0.0, -radius));
    for centre in [(right, top), (right, bottom), (left, bottom), (left, top)] {
        let to = (-from.1, from.0);
        path.extend([Segment::Line((centre.0 + from.0, centre.1 + from.1)), quarter(centre, from, to)]);
        from = to;
    }
    path
}

/// Each end is a single curve, which is within 2% of a half circle. Capsules are much of a book's size.
pub fn capsule(start: Point, end: Point, radius: f32) -> Vec<Segment> {
    const CONTROL: f32 = 4.0 / 3.0;
    let (dx, dy) = (end.0 - start.0, end.1 - start.1);
    let scale = radius / (dx * dx + dy * dy).sqrt();
    // In radii from a centre, along the line and across it.
    let near = |(x, y): Point, along: f32, across: f32| {
        (x + (along * dx + across * dy) * scale, y + (along * dy - across * dx) * scale)
    };
    vec![
        Segment::Move(near(start, 0.0, 1.0)),
        Segment::Line(near(end, 0.0, 1.0)),
        Segment::Curve([near(end, CONTROL, 1.0), near(end, CONTROL, -1.0), near(end, 0.0, -1.0)]),
        Segment::Line(near(start, 0.0, -1.0)),
        Segment::Curve([near(start, -CONTROL, -1.0), near(start, -CONTROL, 1.0), near(start, 0.0, 1.0)]),
    ]
}

/// In cells: every edge between a cell with a letter and one without.
pub fn shape_edges(grid: &Grid) -> Vec<Segment> {
    let mut path = Vec::new();
    for (Cell { row, col }, _) in grid.letters() {
        let (left, top, right, bottom) = (col as f32 - 1.0, row as f32 - 1.0, col as f32, row as f32);
        let edges = [
            (row - 1, col, (left, top), (right, top)),
            (row + 1, col, (left, bottom), (right, bottom)),
            (row, col - 1, (left, top), (left, bottom)),
            (row, col + 1, (right, top), (right, bottom)),
        ];
        for (.., from, to) in
            edges.into_iter().filter(|&(row, col, ..)| grid.get(Cell { row, col }).is_none())
        {
            path.extend([Segment::Move(from), Segment::Line(to)]);
        }
    }
    path
}
