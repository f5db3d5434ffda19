//! Which cells of a grid hold letters.

use include_dir::{Dir, include_dir};

use super::{Cell, Size};

static DRAWINGS: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/shapes");

#[derive(Clone, Debug)]
pub enum Shape {
    Rectangle,
    /// Figures added and cut away in order, on a square canvas that stretches to the grid.
    Drawing(Vec<(Ink, Figure)>),
    /// A user's picture, in reading order.
    Mask {
        size: Size,
        inside: Vec<bool>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Add,
    Cut,
}

#[derive(Clone, Debug)]
pub enum Figure {
    Ellipse { centre: Point, radii: Point },
    Polygon(Vec<Point>),
}

/// Whole numbers, so that a shape has the same cells on every platform.
type Point = (i64, i64);

/// At 15x15, cells are ten units wide with their centres at 5, 15, … 145.
const CANVAS: i64 = 150;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum MaskError {
    #[error("it marks no cells; draw the shape with # and leave the rest as spaces or dots")]
    Blank,
    #[error("it is larger than the limit of {max}x{max} cells", max = Size::MAX_SIDE)]
    TooLarge,
    #[error("it uses both {0} and {1}; draw the shape with one mark and leave the rest as spaces or dots")]
    MixedMarks(char, char),
}

impl Shape {
    pub fn names() -> Vec<&'static str> {
        let mut names: Vec<_> =
            DRAWINGS.files().filter_map(|file| file.path().file_stem()?.to_str()).collect();
        names.sort_unstable();
        names
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        if name == "rectangle" || name == "square" {
            return Some(Self::Rectangle);
        }
        let drawing = DRAWINGS.get_file(format!("{name}.txt"))?.contents_utf8()?;
        drawing.lines().map(parse_figure).collect::<Option<_>>().map(Self::Drawing)
    }

    /// Reads a picture in which spaces, dots and the like are outside, and one other mark is inside.
    pub fn from_mask(picture: &str) -> Result<Self, MaskError> {
        let picture = &without_delimiters(picture);
        let is_mark = |character: char| !character.is_whitespace() && !".·-_0".contains(character);
        let mut marks = picture.chars().filter(|&c| is_mark(c)).map(|c| c.to_ascii_uppercase());
        let mark = marks.next().ok_or(MaskError::Blank)?;
        if let Some(other) = marks.find(|&other| other != mark) {
            return Err(MaskError::MixedMarks(mark, other));
        }
        let mut marked: Vec<(usize, usize)> = Vec::new();
        for (row, line) in picture.lines().enumerate() {
            marked.extend(line.chars().zip(0..).filter(|&(c, _)| is_mark(c)).map(|(_, col)| (row, col)));
        }
        let top = marked.iter().map(|mark| mark.0).min().unwrap_or(0);
        let left = marked.iter().map(|mark| mark.1).min().unwrap_or(0);
        // A picture typed with a space after every cell has ink in every other column only.
        let is_spaced = |line: &str| line.chars().skip(1 - left % 2).step_by(2).all(char::is_whitespace);
        let pitch = if picture.lines().all(is_spaced) { 2 } else { 1 };
        let is_double_spaced = picture.lines().skip(top + 1).step_by(2).all(|line| line.trim().is_empty());
        let row_pitch = if is_double_spaced { 2 } else { 1 };
        let cells: Vec<_> =
            marked.iter().map(|mark| ((mark.0 - top) / row_pitch, (mark.1 - left) / pitch)).collect();
        let (height, width) =
            cells.iter().fold((0, 0), |most, cell| (most.0.max(cell.0 + 1), most.1.max(cell.1 + 1)));
        let size = Size::new(width, height).ok_or(MaskError::TooLarge)?;
        let mut inside = vec![false; size.area()];
        cells.iter().for_each(|(row, col)| inside[row * width + col] = true);
        Ok(Self::Mask { size, inside })
    }

    /// The size that a mask was drawn at.
    pub(super) fn own_size(&self) -> Option<Size> {
        match self {
            Self::Mask { size, .. } => Some(*size),
            _ => None,
        }
    }

    /// Whether the centre of a cell lies in the shape, stretched to `size`.
    pub(super) fn includes(&self, size: Size, cell: Cell) -> bool {
        match self {
            Self::Rectangle => true,
            Self::Mask { size: drawn, inside } => {
                let row = (2 * cell.row - 1) * drawn.height() / (2 * size.height());
                let col = (2 * cell.col - 1) * drawn.width() / (2 * size.width());
                inside[row * drawn.width() + col]
            }
            Self::Drawing(figures) => {
                let centre = ((2 * cell.col as i64 - 1) * CANVAS, (2 * cell.row as i64 - 1) * CANVAS);
                let scale = (2 * size.width() as i64, 2 * size.height() as i64);
                let last = figures.iter().rfind(|(_, figure)| figure.holds(centre, scale));
                last.is_some_and(|(ink, _)| *ink == Ink::Add)
            }
        }
    }

    pub(super) fn cell_count(&self, size: Size) -> usize {
        match self {
            Self::Rectangle => size.area(),
            _ => size.cells().filter(|&cell| self.includes(size, cell)).count(),
        }
    }
}

/// A picture saved from a spreadsheet, with a dot for each empty cell. Any other is left as it is.
fn without_delimiters(picture: &str) -> String {
    const DELIMITERS: [char; 3] = [',', ';', '\t'];
    let fields = |line| str::split(line, DELIMITERS).map(|field| field.trim_matches([' ', '"']));
    let is_table = picture.contains(DELIMITERS)
        && picture.lines().flat_map(fields).all(|field| field.chars().count() <= 1);
    if !is_table {
        return picture.to_owned();
    }
    let row = |line| fields(line).map(|field| field.chars().next().unwrap_or('.')).chain(['\n']);
    picture.lines().flat_map(row).collect()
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
                let ((dx, dy), (rx, ry)) = (from_point(centre), (radii.0 * scale.0, radii.1 * scale.1));
                let square = |value: i64| i128::from(value).pow(2);
                square(dx * ry) + square(dy * rx) <= square(rx * ry)
            }
            Self::Polygon(corners) => {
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
