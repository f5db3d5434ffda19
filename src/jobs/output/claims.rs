//! Keeps an output from replacing a file that the job reads, or another of its outputs.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::OutputError;
use crate::jobs::Context;

/// The files that a job reads or has begun to write.
pub struct Claims {
    inputs: Vec<PathBuf>,
    outputs: HashSet<PathBuf>,
}

impl Claims {
    pub fn new(context: &Context) -> Self {
        let files = context.inputs().into_iter().filter(|path| path.is_file());
        Self { inputs: files.map(|path| resolve(&path)).collect(), outputs: HashSet::new() }
    }

    /// Refuses a path that is taken, and otherwise takes it.
    pub fn claim(&mut self, path: &Path) -> Result<(), OutputError> {
        self.check(path)?;
        self.outputs.insert(resolve(path));
        Ok(())
    }

    pub fn check(&self, path: &Path) -> Result<(), OutputError> {
        let resolved = resolve(path);
        if self.inputs.contains(&resolved) {
            Err(OutputError::OverwritesInput(path.to_owned()))
        } else if self.outputs.contains(&resolved) {
            Err(OutputError::SameFile)
        } else {
            Ok(())
        }
    }
}

/// The absolute path of a file, with any links and `..` resolved, even if it does not exist yet.
pub fn resolve(path: &Path) -> PathBuf {
    if let Ok(existing) = path.canonicalize() {
        return existing;
    }
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let folder = absolute.parent().and_then(|folder| folder.canonicalize().ok());
    match (folder, absolute.file_name()) {
        (Some(folder), Some(name)) => folder.join(name),
        _ => absolute,
    }
}
