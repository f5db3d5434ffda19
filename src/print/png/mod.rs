//! Draws pages as PNG. The format has no pages, so several are set one below the other, as in SVG.

mod band;
mod glyphs;
mod shapes;

use std::io::Write;

use tiny_skia::PremultipliedColorU8;

use self::band::Band;
use self::shapes::Tracer;
use super::geometry::INCH;
use super::page::{Background, Ink, Mark, Page};
use super::picture::Picture;
use crate::diagnostic::{INTERNAL, Result};

/// A3 at 600 dpi has 70 million pixels.
const MAX_MEGAPIXELS: u64 = 150;
const INCHES_IN_A_METRE: f32 = 39.37;

diagnose! { png::EncodingError,
    Self::IoError(error) => error.diagnosis(),
    _ => failure!(INTERNAL),
}

pub fn draw(pages: &[Page], dpi: u16, out: impl Write) -> Result<()> {
    let scale = f32::from(dpi) / INCH;
    let pixels = |points: f32| ((points * scale).round() as u32).max(1);
    let width = pixels(pages.iter().map(|page| page.paper.width).fold(0.0, f32::max));
    let heights: Vec<u32> = pages.iter().map(|page| pixels(page.paper.height)).collect();
    for &height in &heights {
        let area = u64::from(width) * u64::from(height);
        ensure!(
            area <= MAX_MEGAPIXELS * 1_000_000,
            failure!("too_many_pixels",
                "a page of {width} by {height} pixels is over the limit of {MAX_MEGAPIXELS} million";
                "lower ", Dpi)
        );
    }

    let colour_type = colour_type(pages);
    let mut encoder = png::Encoder::new(out, width, heights.iter().sum());
    encoder.set_color(colour_type);
    encoder.set_compression(png::Compression::Fast);
    // A layout program places the picture at its true size by this.
    let per_metre = (f32::from(dpi) * INCHES_IN_A_METRE).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let mut tracer = Tracer::new(dpi);
    let mut band = Band::new(width)?;
    let mut samples = Vec::new();
    for (page, height) in pages.iter().zip(heights) {
        let shapes = tracer.shapes_of(page)?;
        for top in (0..height).step_by(Band::HEIGHT as usize) {
            band.paint(top, page.background, &shapes);
            for row in band.rows().take((height - top) as usize) {
                samples.clear();
                add_samples(row, colour_type, &mut samples);
                stream.write_all(&samples)?;
            }
        }
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

/// A picture as a PNG file of its own, whatever kind it came as.
pub fn encode_picture(picture: &Picture) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width, picture.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&picture.rgb()?)?;
    Ok(bytes)
}

/// The fewest channels that hold the pages. A grey picture also prints in black ink alone.
fn colour_type(pages: &[Page]) -> png::ColorType {
    let has_colour = |mark: &Mark| match mark {
        Mark::Text(text) | Mark::Sideways(text) | Mark::Slanted(text) => matches!(text.ink, Ink::Colour(_)),
        Mark::Stroke(stroke) => matches!(stroke.ink, Ink::Colour(_)),
        Mark::Fill(fill) => matches!(fill.ink, Ink::Colour(_)),
        Mark::Picture(..) => true,
    };
    let is_coloured = pages.iter().flat_map(|page| &page.marks).any(has_colour);
    let is_transparent = pages.iter().any(|page| page.background == Background::None);
    match (is_coloured, is_transparent) {
        (false, false) => png::ColorType::Grayscale,
        (false, true) => png::ColorType::GrayscaleAlpha,
        (true, false) => png::ColorType::Rgb,
        (true, true) => png::ColorType::Rgba,
    }
}

fn add_samples(row: &[PremultipliedColorU8], colour_type: png::ColorType, samples: &mut Vec<u8>) {
    // An opaque pixel is the same whether or not it is premultiplied.
    let opaque = row.iter();
    let translucent = row.iter().map(|pixel| pixel.demultiply());
    match colour_type {
        png::ColorType::Grayscale => samples.extend(opaque.map(|it| it.red())),
        png::ColorType::Rgb => samples.extend(opaque.flat_map(|it| [it.red(), it.green(), it.blue()])),
        png::ColorType::GrayscaleAlpha => samples.extend(translucent.flat_map(|it| [it.red(), it.alpha()])),
        _ => samples.extend(translucent.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()])),
    }
}
