//! Closed paths: rounded boxes, capsules and the edges of shaped grids.

use std::collections::BTreeSet;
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

/// A corner of a cell, as the cells to its left and above it.
type Vertex = (usize, usize);

/// In cells: a closed path around each piece of a shaped grid and each hole in it, with rounded corners.
pub fn shape_edges(grid: &Grid, radius: f32) -> Vec<Segment> {
    // Each side with no letter beyond it, going clockwise around its cell, so that the sides join end to start.
    let mut sides: BTreeSet<(Vertex, Vertex)> = BTreeSet::new();
    for (Cell { row, col }, _) in grid.letters() {
        let corners = [(col - 1, row - 1), (col, row - 1), (col, row), (col - 1, row)];
        let neighbours = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)];
        for (side, (row, col)) in neighbours.into_iter().enumerate() {
            if grid.get(Cell { row, col }).is_none() {
                sides.insert((corners[side], corners[(side + 1) % 4]));
            }
        }
    }
    let mut path = Vec::new();
    while let Some((start, mut end)) = sides.pop_first() {
        let mut ring = vec![start];
        while end != start
            && let Some(&side) = sides.range((end, (0, 0))..).next()
        {
            sides.remove(&side);
            ring.push(end);
            end = side.1;
        }
        path.extend(rounded_ring(&ring, radius));
    }
    path
}

/// A closed path through vertices that are each one cell from the next.
fn rounded_ring(ring: &[Vertex], radius: f32) -> Vec<Segment> {
    let point = |index: usize| {
        let (x, y) = ring[index % ring.len()];
        Point::new(x as f32, y as f32)
    };
    let step = |from: Point, to: Point| Point::new((to.x - from.x) * radius, (to.y - from.y) * radius);
    let mut path = Vec::new();
    for index in 0..ring.len() {
        let corner = point(index + 1);
        let arriving = step(point(index), corner);
        let leaving = step(corner, point(index + 2));
        if arriving == leaving {
            continue;
        }
        let before = Point::new(corner.x - arriving.x, corner.y - arriving.y);
        path.push(if path.is_empty() { Segment::Move(before) } else { Segment::Line(before) });
        let centre = Point::new(before.x + leaving.x, before.y + leaving.y);
        path.push(quarter(centre, Point::new(-leaving.x, -leaving.y), arriving));
    }
    path.push(Segment::Close);
    path
}
