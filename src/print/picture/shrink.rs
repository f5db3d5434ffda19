//! Makes a picture small enough for a puzzle to carry.

use super::{Picture, PictureError};
use crate::words::WordPicture;

impl Picture {
    /// An upright copy on white, with nothing in it but pixels.
    pub fn for_word(&self) -> Result<WordPicture, PictureError> {
        let rgb = self.rgb()?;
        let longest = self.width.max(self.height);
        let mut side = longest.min(WordPicture::MAX_SIDE);
        loop {
            let [width, height] = [self.width, self.height].map(|length| (length * side / longest).max(1));
            let pixels = averaged(
                &rgb,
                (self.width as usize, self.height as usize),
                (width as usize, height as usize),
            );
            if let Some(small) = encoded(&pixels, width, height) {
                return Ok(small);
            }
            // A photograph compresses far better with 32 levels of each colour, which print much the same.
            let coarse = Vec::from_iter(pixels.iter().map(|&level| level & 0xF8 | level >> 5));
            if let Some(small) = encoded(&coarse, width, height) {
                return Ok(small);
            }
            side = side * 7 / 8;
            if side == 0 {
                return Err(PictureError::Damaged);
            }
        }
    }
}

/// Each new pixel is the mean of the old ones that it covers. The new size is never the larger.
fn averaged(rgb: &[u8], (old_width, old_height): (usize, usize), (width, height): (usize, usize)) -> Vec<u8> {
    let mut pixels = Vec::with_capacity(3 * width * height);
    for y in 0..height {
        let rows = y * old_height / height..(y + 1) * old_height / height;
        for x in 0..width {
            let (left, right) = (x * old_width / width, (x + 1) * old_width / width);
            let mut sums = [0; 3];
            for row in rows.clone() {
                let (covered, _) =
                    rgb[3 * (row * old_width + left)..3 * (row * old_width + right)].as_chunks::<3>();
                for pixel in covered {
                    sums = [0, 1, 2].map(|channel| sums[channel] + usize::from(pixel[channel]));
                }
            }
            pixels.extend(sums.map(|sum| (sum / (rows.len() * (right - left))) as u8));
        }
    }
    pixels
}

/// None if the file would be too large.
fn encoded(rgb: &[u8], width: u32, height: u32) -> Option<WordPicture> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().ok()?.write_image_data(rgb).ok()?;
    WordPicture::of_png(&bytes)
}
