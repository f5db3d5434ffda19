//! A PNG or JPEG picture, such as a logo.

mod metadata;
mod orientation;
mod shrink;

use std::fmt;
use std::sync::Arc;

use imagesize::ImageType;
use metadata::Stripped;
use orientation::Orientation;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::geometry::Bounds;

const MAX_MEGABYTES: usize = 50;
/// A phone's photograph has 12 to 50 megapixels, and a Letter cover at 600 dpi has 36.
const MAX_MEGAPIXELS: usize = 52;
const MAX_SIDE: usize = 16_000;

/// A picture that is known to decode. Its pixels are not kept, since a book may have many pictures.
pub struct Picture {
    pub kind: PictureKind,
    /// The file, less all that is not needed to draw it.
    pub bytes: Arc<Vec<u8>>,
    orientation: Orientation,
    /// In pixels, when it is upright.
    pub width: u32,
    pub height: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureKind {
    Png,
    Jpeg,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("it is not a PNG or JPEG picture")]
    UnknownKind,
    #[error("it is larger than the limit of {MAX_MEGABYTES} MB")]
    FileTooLarge,
    #[error(
        "at {width} by {height} pixels, it is over the limit of {MAX_MEGAPIXELS} million, or {MAX_SIDE} a side"
    )]
    TooManyPixels { width: usize, height: usize },
    #[error("the picture is damaged or cut short")]
    Damaged,
}

diagnose! { PictureError,
    Self::UnknownKind | Self::Damaged =>
        failure!("unreadable_picture"; "open it in a picture editor, and save it as PNG or JPEG"),
    Self::FileTooLarge | Self::TooManyPixels { .. } =>
        failure!("picture_too_large"; "save a smaller copy; 300 pixels to the inch print sharply"),
}

impl Picture {
    pub const MAX_BYTES: usize = MAX_MEGABYTES << 20;

    /// Reads a file's contents. The limits are checked on its header, before anything is decoded.
    pub fn new(bytes: Vec<u8>) -> Result<Self, PictureError> {
        let kind = match imagesize::image_type(&bytes) {
            Ok(ImageType::Png) => PictureKind::Png,
            Ok(ImageType::Jpeg) => PictureKind::Jpeg,
            _ => return Err(PictureError::UnknownKind),
        };
        if bytes.len() > Self::MAX_BYTES {
            return Err(PictureError::FileTooLarge);
        }
        let imagesize::ImageSize { width, height } =
            imagesize::blob_size(&bytes).map_err(|_| PictureError::Damaged)?;
        if width.max(height) > MAX_SIDE || width * height > MAX_MEGAPIXELS * 1_000_000 {
            return Err(PictureError::TooManyPixels { width, height });
        }
        let stripped = match kind {
            PictureKind::Png => metadata::strip_png(&bytes),
            PictureKind::Jpeg => metadata::strip_jpeg(&bytes),
        };
        let Stripped { bytes, exif } = stripped.ok_or(PictureError::Damaged)?;
        let orientation = exif.map(Orientation::from_exif).unwrap_or_default();
        let (width, height) = if orientation.swaps_axes { (height, width) } else { (width, height) };
        let picture =
            Self { kind, bytes: bytes.into(), orientation, width: width as u32, height: height as u32 };
        picture.stored_pixels()?;
        Ok(picture)
    }

    /// Red, green and blue for each pixel of the upright picture, row by row. What was transparent is white,
    /// since printers refuse transparency.
    pub fn rgb(&self) -> Result<Vec<u8>, PictureError> {
        Ok(self.orientation.upright(self.stored_pixels()?, self.width as usize, self.height as usize))
    }

    pub fn pixel_count(&self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The width and height of `bytes`, which may lie on its side.
    pub fn stored_size(&self) -> (u32, u32) {
        if self.orientation.swaps_axes { (self.height, self.width) } else { (self.width, self.height) }
    }

    /// As [`Self::rgb`], but the way up that `bytes` is.
    pub fn stored_pixels(&self) -> Result<Vec<u8>, PictureError> {
        let decoded = match self.kind {
            PictureKind::Png => decode_png(&self.bytes),
            PictureKind::Jpeg => decode_jpeg(&self.bytes),
        };
        decoded
            .filter(|rgb| !rgb.is_empty() && rgb.len() == 3 * self.pixel_count())
            .ok_or(PictureError::Damaged)
    }

    /// The matrix that takes `bytes`, drawn in a square of side 1, to the bounds and sets them upright.
    pub fn matrix_into(&self, bounds: Bounds) -> [f32; 6] {
        let [a, b, c, d, e, f] = self.orientation.matrix();
        let width = bounds.width();
        let height = bounds.height();
        [a * width, b * height, c * width, d * height, bounds.left + e * width, bounds.top + f * height]
    }

    /// The largest width and height in its own proportions that fit the room.
    pub fn size_within(&self, max_width: f32, max_height: f32) -> (f32, f32) {
        let scale = (max_width / self.width as f32).min(max_height / self.height as f32);
        (self.width as f32 * scale, self.height as f32 * scale)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:?} of {}x{}", self.kind, self.width, self.height)
    }
}

fn decode_png(bytes: &[u8]) -> Option<Vec<u8>> {
    let pixmap = tiny_skia::Pixmap::decode_png(bytes).ok()?;
    let mut rgb = Vec::with_capacity(3 * pixmap.pixels().len());
    for pixel in pixmap.pixels() {
        // The colours come multiplied by their opacity, so only the white background is left to add.
        let paper = u8::MAX - pixel.alpha();
        rgb.extend([pixel.red(), pixel.green(), pixel.blue()].map(|colour| colour.saturating_add(paper)));
    }
    Some(rgb)
}

fn decode_jpeg(bytes: &[u8]) -> Option<Vec<u8>> {
    let options = DecoderOptions::default().set_strict_mode(true).jpeg_set_out_colorspace(ColorSpace::RGB);
    JpegDecoder::new_with_options(ZCursor::new(bytes), options).decode().ok()
}
