//! A shape that a user has typed, with a mark for each cell.

use super::Bitmap;
use crate::search::Size;

/// What people type for a cell outside the shape, besides a space.
const BLANKS: &str = ".·-_0";
/// The largest grid takes a tenth of this, even with quotes and a comma for every cell.
const MAX_MEGABYTES: usize = 4;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum MaskError {
    #[error("it marks no cells; draw the shape with # and leave the rest as spaces or dots")]
    Blank,
    #[error("it is larger than the limit of {max}x{max} cells", max = Size::MAX_SIDE)]
    TooLarge,
    #[error("it is larger than the limit of {MAX_MEGABYTES} MB for a mask")]
    TooManyBytes,
    #[error("it uses both {0} and {1}; draw the shape with one mark and leave the rest as spaces or dots")]
    MixedMarks(char, char),
}

diagnose!(MaskError, _ => failure!("unusable_mask"));

fn is_mark(character: char) -> bool {
    !character.is_whitespace() && !BLANKS.contains(character)
}

/// Reads a picture in which spaces, dots and the like are outside, and one other mark is inside.
pub fn read(picture: &str) -> Result<Bitmap, MaskError> {
    if picture.len() > MAX_MEGABYTES << 20 {
        return Err(MaskError::TooManyBytes);
    }
    let picture = &without_delimiters(picture);
    let mut marks = picture.chars().filter(|&c| is_mark(c)).map(|c| c.to_ascii_uppercase());
    let mark = marks.next().ok_or(MaskError::Blank)?;
    if let Some(other) = marks.find(|&other| other != mark) {
        return Err(MaskError::MixedMarks(mark, other));
    }
    let mut marked: Vec<(usize, usize)> = Vec::new();
    for (row, line) in picture.lines().enumerate() {
        marked.extend(line.chars().zip(0..).filter(|&(c, _)| is_mark(c)).map(|(_, col)| (row, col)));
    }
    let top = marked.iter().map(|&(row, _)| row).min().unwrap_or(0);
    let left = marked.iter().map(|&(_, col)| col).min().unwrap_or(0);

    // A picture typed with a space after every cell has marks in every other column only.
    let is_spaced = |line: &str| line.chars().skip(1 - left % 2).step_by(2).all(char::is_whitespace);
    let col_pitch = if picture.lines().all(is_spaced) { 2 } else { 1 };
    let is_double_spaced = picture.lines().skip(top + 1).step_by(2).all(|line| line.trim().is_empty());
    let row_pitch = if is_double_spaced { 2 } else { 1 };
    for (row, col) in &mut marked {
        *row = (*row - top) / row_pitch;
        *col = (*col - left) / col_pitch;
    }

    let height = marked.iter().map(|&(row, _)| row + 1).max().unwrap_or(0);
    let width = marked.iter().map(|&(_, col)| col + 1).max().unwrap_or(0);
    let size = Size::new(width, height).ok_or(MaskError::TooLarge)?;
    let mut inside = vec![false; size.area()];
    for (row, col) in marked {
        inside[row * width + col] = true;
    }
    Ok(Bitmap { size, inside })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_huge_file_is_refused_before_its_marks_are_listed() {
        let padded = |bytes: usize| "#".to_owned() + &" ".repeat(bytes - 1);
        assert!(read(&padded(4 << 20)).is_ok());
        assert_eq!(read(&padded((4 << 20) + 1)).unwrap_err(), MaskError::TooManyBytes);
    }
}
