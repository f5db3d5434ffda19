//! Remembers what a book's covers were made from, so that a rebuild can say when one changes or does not fit.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Caution;
use super::recipe::hash;
use crate::jobs::output::resolve;
use crate::print::Paper;

/// What the size of a cover follows from.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct BookSize {
    pages: usize,
    /// In points.
    paper: [f32; 2],
}

impl BookSize {
    pub fn new(pages: usize, paper: Paper) -> Self {
        // 6x9in and 152.4x228.6mm are one size.
        Self { pages, paper: [paper.width, paper.height].map(f32::round) }
    }
}

/// The covers that have been made for a book, as its lock file has them.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Covers(Vec<MadeCover>);

#[derive(Clone, Serialize, Deserialize)]
struct MadeCover {
    /// From the lock file's folder, so that the folder can be moved and names no user.
    file: String,
    made_for: BookSize,
    /// A hash of the letters of its small grids, if it has any.
    grids: Option<String>,
    #[serde(skip)]
    has_new_grid: bool,
}

impl Covers {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether the cover that this build makes has another grid than it had.
    pub fn has_new_grid(&self) -> bool {
        self.0.iter().any(|cover| cover.has_new_grid)
    }

    /// Notes the cover that this build makes, if any, with the letters of its grids, and gives
    /// a caution for each other that does not fit.
    pub fn update(&mut self, lock: &Path, made: Option<(&Path, &str)>, size: BookSize) -> Vec<Caution> {
        let folder = lock.parent().unwrap_or(Path::new(""));
        if let Some((path, letters)) = made.filter(|&(path, _)| path != "-") {
            let file = path_from(&resolve(&Path::new(".").join(folder)), &resolve(path));
            let grids = (!letters.is_empty()).then(|| hash(letters));
            let place = self.0.iter().position(|cover| cover.file == file);
            // A cover under a new name takes over from the newest one.
            let former = place.map(|place| &self.0[place]).or(self.0.last());
            let has_new_grid = grids.is_some() && former.is_some_and(|former| former.grids != grids);
            let cover = MadeCover { file, made_for: size, grids, has_new_grid };
            match place {
                Some(place) => self.0[place] = cover,
                None => self.0.push(cover),
            }
        }
        let mut cautions = Vec::new();
        self.0.retain(|MadeCover { file, made_for, .. }| {
            if *made_for == size {
                return true;
            }
            let file = folder.join(file);
            let is_there = file.exists();
            // One that is gone may be at the printer's, so it is mentioned once unless another takes its place.
            if is_there || made.is_none() {
                cautions.push(if made_for.paper == size.paper {
                    Caution::CoverForOtherPages { file, then: made_for.pages, now: size.pages }
                } else {
                    Caution::CoverForOtherPaper(file)
                });
            }
            is_there
        });
        cautions
    }
}

/// Both paths are absolute. The result has `/` between its parts on every system.
fn path_from(folder: &Path, file: &Path) -> String {
    let shared = folder.iter().zip(file).take_while(|(one, other)| one == other).count();
    let up = folder.iter().skip(shared).map(|_| Path::new("..").as_os_str());
    // On Windows, a file on another drive shares nothing.
    let path: PathBuf = if shared == 0 { file.into() } else { up.chain(file.iter().skip(shared)).collect() };
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
