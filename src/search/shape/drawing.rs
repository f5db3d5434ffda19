//! The built-in shapes: figures added and cut away in order, on a square that stretches to the grid.

use include_dir::{Dir, include_dir};

use crate::search::{Cell, Size};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/shapes");

/// The side of the square. At 15x15, cells are ten units wide with their centres at 5, 15, … 145.
const SIDE: i64 = 150;

#[derive(Clone, Debug)]
pub struct Drawing {
    pub name: String,
    figures: Vec<(Ink, Figure)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ink {
    Add,
    Cut,
}

#[derive(Clone, Debug)]
enum Figure {
    Ellipse { centre: Point, radii: Point },
    Polygon(Vec<Point>),
}

/// Whole numbers, so that a shape has the same cells on every platform.
type Point = (i64, i64);

impl Drawing {
    pub fn names() -> Vec<&'static str> {
        let mut names: Vec<_> = FILES.files().filter_map(|file| file.path().file_stem()?.to_str()).collect();
        names.sort_unstable();
        names
    }

    pub fn named(name: String) -> Option<Self> {
        let text = FILES.get_file(format!("{name}.txt"))?.contents_utf8()?;
        Some(Self { name, figures: text.lines().map(parse_figure).collect::<Option<_>>()? })
    }

    /// Whether the centre of a cell lies in the drawing, stretched to `size`.
    pub fn includes(&self, size: Size, cell: Cell) -> bool {
        let centre = ((2 * cell.col as i64 - 1) * SIDE, (2 * cell.row as i64 - 1) * SIDE);
        let scale = (2 * size.width() as i64, 2 * size.height() as i64);
        let last = self.figures.iter().rfind(|(_, figure)| figure.holds(centre, scale));
        last.is_some_and(|(ink, _)| *ink == Ink::Add)
    }
}

/// `add polygon 0,0 150,0 75,150` or `cut ellipse 75,75 30,20`.
fn parse_figure(line: &str) -> Option<(Ink, Figure)> {
    let mut fields = line.split_whitespace();
    let ink = if fields.next()? == "cut" { Ink::Cut } else { Ink::Add };
    let kind = fields.next()?;
    let point =
        |field: &str| field.split_once(',').and_then(|(x, y)| Some((x.parse().ok()?, y.parse().ok()?)));
    let points: Vec<Point> = fields.map(point).collect::<Option<_>>()?;
    match (kind, &points[..]) {
        ("ellipse", &[centre, radii]) => Some((ink, Figure::Ellipse { centre, radii })),
        ("polygon", _) => Some((ink, Figure::Polygon(points))),
        _ => None,
    }
}

impl Figure {
    /// Whether the figure, multiplied by `scale`, holds the point. Its edge counts, which keeps symmetry.
    fn holds(&self, (x, y): Point, scale: Point) -> bool {
        let from_point = |&(px, py): &Point| (px * scale.0 - x, py * scale.1 - y);
        match self {
            Self::Ellipse { centre, radii } => {
                let (dx, dy) = from_point(centre);
                let (rx, ry) = (radii.0 * scale.0, radii.1 * scale.1);
                let square = |value: i64| i128::from(value).pow(2);
                square(dx * ry) + square(dy * rx) <= square(rx * ry)
            }
            Self::Polygon(corners) => {
                // A ray from the point crosses the edge an odd number of times if it starts inside.
                let mut inside = false;
                for (a, b) in
                    corners.iter().map(from_point).zip(corners.iter().cycle().skip(1).map(from_point))
                {
                    let side = a.0 * b.1 - a.1 * b.0;
                    if side == 0 && a.0 * b.0 + a.1 * b.1 <= 0 {
                        return true;
                    }
                    inside ^= (a.1 > 0) != (b.1 > 0) && (side > 0) == (b.1 > a.1);
                }
                inside
            }
        }
    }
}
