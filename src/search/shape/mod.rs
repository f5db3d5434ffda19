//! Which cells of a grid hold letters.

mod drawing;
mod mask;
#[cfg(feature = "print")]
mod silhouette;

use drawing::Drawing;

use super::{Cell, Size};

/// Each cell of a silhouette is judged at so many points across and down, which keeps its edge smooth.
const SAMPLES_PER_SIDE: usize = 3;

#[derive(Clone, Debug)]
pub enum Shape {
    Rectangle,
    /// A built-in shape, which stretches to any size.
    Drawing(Drawing),
    /// Typed by a user. It has a size of its own, and stretches to any other.
    Mask(Bitmap),
    /// From a picture. It keeps its proportions at any size.
    Silhouette(Bitmap),
}

#[derive(Clone, Debug)]
pub struct Bitmap {
    size: Size,
    /// In reading order.
    inside: Vec<bool>,
}

impl Shape {
    pub fn names() -> Vec<&'static str> {
        Drawing::names()
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_lowercase();
        if name == "rectangle" || name == "square" {
            return Some(Self::Rectangle);
        }
        Drawing::named(name).map(Self::Drawing)
    }

    /// The name of a built-in drawing.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Drawing(drawing) => Some(&drawing.name),
            Self::Rectangle | Self::Mask(_) | Self::Silhouette(_) => None,
        }
    }

    pub fn from_mask(picture: &str) -> Result<Self, mask::MaskError> {
        mask::read(picture).map(Self::Mask)
    }

    #[cfg(feature = "print")]
    pub fn from_png(png: &[u8]) -> Result<Self, silhouette::SilhouetteError> {
        silhouette::read(png).map(Self::Silhouette)
    }

    /// The size that a mask was drawn at.
    pub(super) fn own_size(&self) -> Option<Size> {
        match self {
            Self::Mask(bitmap) => Some(bitmap.size),
            Self::Rectangle | Self::Drawing(_) | Self::Silhouette(_) => None,
        }
    }

    /// A size in the shape's own proportions.
    pub(super) fn size_with_longer_side(&self, side: usize) -> Option<Size> {
        let square = Size::new(side, side)?;
        match self {
            Self::Rectangle | Self::Drawing(_) => Some(square),
            Self::Mask(bitmap) | Self::Silhouette(bitmap) => Some(bitmap.fitted_into(square)),
        }
    }

    /// Whether a cell of a grid of this size is in the shape.
    pub(super) fn includes(&self, size: Size, cell: Cell) -> bool {
        match self {
            Self::Rectangle => true,
            Self::Drawing(drawing) => drawing.includes(size, cell),
            Self::Mask(bitmap) => bitmap.at(cell.row - 1, size.height(), cell.col - 1, size.width()),
            Self::Silhouette(bitmap) => bitmap.covers_most_of(size, cell),
        }
    }

    pub(super) fn cell_count(&self, size: Size) -> usize {
        match self {
            Self::Rectangle => size.area(),
            _ => size.cells().filter(|&cell| self.includes(size, cell)).count(),
        }
    }
}

impl Bitmap {
    /// With `#` for a cell that is inside, and `.` for one that is not.
    pub fn rows(&self) -> Vec<String> {
        let mark = |&is_inside: &bool| if is_inside { '#' } else { '.' };
        self.inside.chunks(self.size.width()).map(|row| row.iter().map(mark).collect()).collect()
    }

    /// Whether the middle of one part is inside, when the bitmap is cut into `rows` by `cols` parts.
    fn at(&self, row: usize, rows: usize, col: usize, cols: usize) -> bool {
        let row = (2 * row + 1) * self.size.height() / (2 * rows);
        let col = (2 * col + 1) * self.size.width() / (2 * cols);
        self.inside[row * self.size.width() + col]
    }

    /// The largest size within `bounds` that has the bitmap's proportions.
    fn fitted_into(&self, bounds: Size) -> Size {
        let rounded = |numerator: usize, denominator: usize| (numerator + denominator / 2) / denominator;
        let width = rounded(bounds.height() * self.size.width(), self.size.height());
        let height = rounded(bounds.width() * self.size.height(), self.size.width());
        Size::new(width.clamp(1, bounds.width()), height.clamp(1, bounds.height())).unwrap_or(bounds)
    }

    /// Whether the bitmap, fitted into the middle of a grid, covers most of a cell.
    fn covers_most_of(&self, size: Size, cell: Cell) -> bool {
        let fitted = self.fitted_into(size);
        let row = cell.row.saturating_sub((size.height() - fitted.height()) / 2);
        let col = cell.col.saturating_sub((size.width() - fitted.width()) / 2);
        if !fitted.contains(Cell { row, col }) {
            return false;
        }
        let samples = |position: usize| (position - 1) * SAMPLES_PER_SIDE..position * SAMPLES_PER_SIDE;
        let rows = fitted.height() * SAMPLES_PER_SIDE;
        let cols = fitted.width() * SAMPLES_PER_SIDE;
        let mut inside = 0;
        for row in samples(row) {
            inside += samples(col).filter(|&col| self.at(row, rows, col, cols)).count();
        }
        2 * inside > SAMPLES_PER_SIDE * SAMPLES_PER_SIDE
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(shape: &Shape, size: &str) -> String {
        let size: Size = size.parse().unwrap();
        size.cells().map(|cell| if shape.includes(size, cell) { '#' } else { '.' }).collect()
    }

    #[test]
    fn a_mask_stretches_and_a_silhouette_keeps_its_proportions() {
        let bitmap = mask::read("##..\n####").unwrap();
        assert_eq!(drawn(&Shape::Mask(bitmap.clone()), "4"), ["##..", "##..", "####", "####"].concat());
        let silhouette = Shape::Silhouette(bitmap);
        assert_eq!(drawn(&silhouette, "4"), ["....", "##..", "####", "...."].concat());
        assert_eq!(silhouette.size_with_longer_side(10), Size::new(10, 5));
    }
}
