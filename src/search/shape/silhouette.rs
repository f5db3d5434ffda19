//! A shape from a picture: whatever stands out from its background.

use super::Bitmap;
use crate::search::Size;

/// The largest picture that is read. A photograph from a phone has about a quarter as many.
const MAX_PIXELS: u64 = 50_000_000;
/// A picture with at least one clear pixel in so many is a cut-out, and not a page with rounded corners.
const CLEAR_SHARE: usize = 20;
/// How far a pixel's red, green or blue must be from the background's, out of 255, to be in the figure. Yellow
/// on white is, and a pale shadow is not.
const MIN_CONTRAST: u8 = 64;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SilhouetteError {
    #[error("it is damaged, or is not a PNG picture ({0})")]
    Damaged(String),
    #[error("it has {0}x{1} pixels, which is past the limit of {max} million; scale it down", max = MAX_PIXELS / 1_000_000)]
    TooLarge(u32, u32),
    #[error("nothing in it stands out; use a solid figure on a plain or transparent background")]
    Blank,
}

diagnose!(SilhouetteError, _ => failure!("unusable_silhouette"));

pub fn read(png: &[u8]) -> Result<Bitmap, SilhouetteError> {
    // A small file can unpack to gigabytes, so the size in its header is looked at first.
    let number_at = |offset: usize| png.get(offset..)?.first_chunk().copied().map(u32::from_be_bytes);
    if let (Some(width), Some(height)) = (number_at(16), number_at(20))
        && png.get(12..16) == Some(b"IHDR")
        && u64::from(width) * u64::from(height) > MAX_PIXELS
    {
        return Err(SilhouetteError::TooLarge(width, height));
    }
    let picture =
        tiny_skia::Pixmap::decode_png(png).map_err(|error| SilhouetteError::Damaged(error.to_string()))?;
    let width = picture.width() as usize;
    let in_figure = find_figure(picture.data().as_chunks().0, width);
    cropped(&in_figure, width).ok_or(SilhouetteError::Blank)
}

/// For each pixel, given as red, green, blue and opacity, whether it is part of the figure.
fn find_figure(pixels: &[[u8; 4]], width: usize) -> Vec<bool> {
    let is_opaque = |&[.., opacity]: &[u8; 4]| opacity >= 128;
    if pixels.iter().filter(|pixel| !is_opaque(pixel)).count() * CLEAR_SHARE >= pixels.len() {
        return pixels.iter().map(is_opaque).collect();
    }
    // A figure that was cropped closely may fill a corner or two, so the lightest is taken for the background.
    let corners = [0, width - 1, pixels.len() - width, pixels.len() - 1].map(|index| pixels[index]);
    let lightness = |pixel: &[u8; 4]| pixel.iter().map(|&part| u32::from(part)).sum::<u32>();
    let background = corners.into_iter().filter(is_opaque).max_by_key(lightness).unwrap_or([255; 4]);
    let stands_out =
        |pixel: &[u8; 4]| (0..3).any(|part| pixel[part].abs_diff(background[part]) >= MIN_CONTRAST);
    pixels.iter().map(|pixel| is_opaque(pixel) && stands_out(pixel)).collect()
}

/// The box around the figure, scaled down to at most the size of the largest grid.
fn cropped(in_figure: &[bool], width: usize) -> Option<Bitmap> {
    let rows = || in_figure.chunks(width);
    let top = rows().position(|row| row.contains(&true))?;
    let bottom = rows().rposition(|row| row.contains(&true))?;
    let left = rows().filter_map(|row| row.iter().position(|&is_in| is_in)).min()?;
    let right = rows().filter_map(|row| row.iter().rposition(|&is_in| is_in)).max()?;

    let pitch = (bottom - top).max(right - left) / Size::MAX_SIDE + 1;
    let size = Size::new((right - left) / pitch + 1, (bottom - top) / pitch + 1)?;
    let pixel = |row: usize, col: usize| in_figure[(top + row * pitch) * width + left + col * pitch];
    let inside: Vec<bool> = size.cells().map(|cell| pixel(cell.row - 1, cell.col - 1)).collect();
    inside.contains(&true).then_some(Bitmap { size, inside })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A 40x30 picture of an L, 20 wide and 10 high, with its top right quarter missing.
    fn picture(figure: [u8; 4], background: [u8; 4]) -> Vec<u8> {
        let mut picture = tiny_skia::Pixmap::new(40, 30).unwrap();
        for (index, pixel) in picture.data_mut().as_chunks_mut().0.iter_mut().enumerate() {
            let (row, col) = (index / 40, index % 40);
            let is_in = (5..15).contains(&row) && (8..28).contains(&col) && (row >= 10 || col < 18);
            *pixel = if is_in { figure } else { background };
        }
        picture.encode_png().unwrap()
    }

    #[test]
    fn a_figure_is_found_in_any_colour_on_any_plain_background() {
        let [black, white, yellow, clear] = [[0, 0, 0, 255], [255; 4], [255, 230, 0, 255], [0; 4]];
        for (figure, background) in
            [(black, white), (white, black), (yellow, white), (black, clear), (white, clear)]
        {
            let bitmap = read(&picture(figure, background)).unwrap();
            assert_eq!(bitmap.size.to_string(), "20x10");
            assert_eq!(bitmap.inside.iter().filter(|&&is_in| is_in).count(), 150);
            assert!(bitmap.inside[0] && !bitmap.inside[19]);
        }
    }

    #[test]
    fn a_blank_damaged_or_huge_picture_is_refused() {
        let mut png = picture([255; 4], [255; 4]);
        assert_eq!(read(&png).unwrap_err(), SilhouetteError::Blank);
        assert!(matches!(read(&png[..40]), Err(SilhouetteError::Damaged(_))));
        png[16..24].copy_from_slice(&[0, 0, 128, 0, 0, 0, 128, 0]);
        assert_eq!(read(&png).unwrap_err(), SilhouetteError::TooLarge(32768, 32768));
    }
}
