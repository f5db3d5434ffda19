//! Finds the shape that a user names.

use std::path::Path;

use anyhow::{Context as _, Result, bail};

use super::Context;
use crate::import;
use crate::search::Shape;
use crate::words::text::closest;

/// A built-in shape, or else the mask in a file.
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
        bail!("\"{name}\" is neither a shape nor a file; {way_out}");
    }
    let mask = import::read_text(context.input(path), None)?;
    Shape::from_mask(&mask).with_context(|| format!("cannot use {name} as a shape"))
}
