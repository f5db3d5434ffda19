//! Which way up a photograph is. A camera stores its pixels as the sensor was held, and notes how to turn them.

use exif::{In, Reader, Tag};

/// How to get from the stored pixels to the upright picture: the swap comes first, and then the flips.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub swaps_axes: bool,
    flips_across: bool,
    flips_down: bool,
}

impl Orientation {
    /// A picture whose EXIF data does not say is taken to be upright.
    pub fn from_exif(exif: Vec<u8>) -> Self {
        // Cameras write faulty fields of their own, which must not hide this one.
        let outcome = Reader::new().continue_on_error(true).read_raw(exif);
        let fields = outcome.or_else(|error| error.distill_partial_result(|_faults| {})).ok();
        let code =
            fields.and_then(|fields| fields.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0));
        Self {
            swaps_axes: matches!(code, Some(5..=8)),
            flips_across: matches!(code, Some(2 | 3 | 6 | 7)),
            flips_down: matches!(code, Some(3 | 4 | 7 | 8)),
        }
    }

    /// Turns a square of side 1 within its own bounds. The numbers are in the order of PDF and SVG.
    pub fn matrix(self) -> [f32; 6] {
        let (across, left) = if self.flips_across { (-1.0, 1.0) } else { (1.0, 0.0) };
        let (down, top) = if self.flips_down { (-1.0, 1.0) } else { (1.0, 0.0) };
        if self.swaps_axes {
            [0.0, down, across, 0.0, left, top]
        } else {
            [across, 0.0, 0.0, down, left, top]
        }
    }

    /// Turns pixels of three bytes each. The width and height are those of the upright picture.
    pub fn upright(self, stored: Vec<u8>, width: usize, height: usize) -> Vec<u8> {
        if self == Self::default() {
            return stored;
        }
        let mut upright = Vec::with_capacity(stored.len());
        for row in 0..height {
            let y = if self.flips_down { height - 1 - row } else { row };
            for column in 0..width {
                let x = if self.flips_across { width - 1 - column } else { column };
                let index = if self.swaps_axes { x * height + y } else { y * width + x };
                upright.extend_from_slice(&stored[3 * index..3 * index + 3]);
            }
        }
        upright
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pixels_and_the_matrix_agree_with_each_of_the_eight_codes() {
        // Each is stored as the rows "abc" and "def".
        let expected = ["abcdef", "cbafed", "fedcba", "defabc", "adbecf", "daebfc", "fcebda", "cfbead"];
        for (code, expected) in (1..).zip(expected) {
            let exif = [&b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..], &[code], &[0; 6]].concat();
            let orientation = Orientation::from_exif(exif);
            let (width, height) = if code < 5 { (3, 2) } else { (2, 3) };
            let stored = b"abcdef".iter().flat_map(|&pixel| [pixel; 3]).collect();
            let upright = Vec::from_iter(orientation.upright(stored, width, height).into_iter().step_by(3));
            assert_eq!(upright, expected.as_bytes(), "code {code}");

            let [a, b, c, d, e, f] = orientation.matrix();
            for (index, pixel) in b"abcdef".iter().enumerate() {
                let x = ((index % 3) as f32 + 0.5) / 3.0;
                let y = ((index / 3) as f32 + 0.5) / 2.0;
                let column = ((a * x + c * y + e) * width as f32) as usize;
                let row = ((b * x + d * y + f) * height as f32) as usize;
                assert_eq!(upright[row * width + column], *pixel, "code {code}");
            }
        }
    }
}
