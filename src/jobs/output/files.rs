//! Reads the pictures and other files that pages are made from.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context as _, Result};

use crate::jobs::{Context, input};
use crate::print::{Picture, PictureError};

/// Lets a file be refused before it is read. The size of a pipe is not known until then.
pub fn is_larger(path: &Path, max_bytes: usize) -> bool {
    path.metadata().is_ok_and(|file| file.len() > max_bytes as u64)
}

pub fn read_picture(context: &Context, path: &Path) -> Result<Arc<Picture>> {
    let picture = if is_larger(path, Picture::MAX_BYTES) {
        Err(PictureError::FileTooLarge)
    } else {
        Picture::new(input::read_bytes(context.input(path))?)
    };
    picture.map(Arc::new).with_context(|| format!("cannot use {}", path.display()))
}
