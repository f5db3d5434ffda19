//! Finds the shape that a user names.

use std::path::Path;

use super::{Context, input};
use crate::diagnostic::{AddContext, Result};
use crate::import;
use crate::search::Shape;
use crate::words::text::closest;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";
const PICTURE_EXTENSIONS: [&str; 8] = ["png", "jpg", "jpeg", "gif", "bmp", "webp", "svg", "heic"];

/// A built-in shape, or else the picture or the mask in a file.
pub fn load(context: &Context, name: &str) -> Result<Shape> {
    if let Some(shape) = Shape::named(name) {
        return Ok(shape);
    }
    let path = Path::new(name);
    if !path.exists() {
        let names = Shape::names();
        let way_out = match closest(name, names.clone()) {
            Some(meant) => format!("did you mean {meant}?"),
            None => format!("choose from {}", names.join(", ")),
        };
        bail!(failure!("unknown_shape", "\"{name}\" is neither a shape nor a file"; way_out));
    }
    let bytes = input::read_bytes(context.input(path))?;
    from_bytes(name, &bytes).with_context(|| format!("cannot use {name} as a shape"))
}

fn from_bytes(name: &str, bytes: &[u8]) -> Result<Shape> {
    if bytes.starts_with(PNG_SIGNATURE) {
        return Ok(Shape::from_png(bytes)?);
    }
    let extension = Path::new(name).extension().unwrap_or_default();
    let is_picture = PICTURE_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known));
    ensure!(!is_picture, failure!("shape_not_png", "it is not a PNG picture"; "save it as one"));
    Ok(Shape::from_mask(&import::decode(name, bytes, None)?)?)
}
