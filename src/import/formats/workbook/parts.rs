//! Finds the parts of an Excel package, each of which lists those that it refers to.

use std::collections::{HashMap, HashSet};

use super::gather::{DAMAGED, Listed};
use crate::import::error::Result;
use crate::import::package::{Package, Xml, attribute};

struct Link {
    /// The last word of its type, such as `worksheet`.
    kind: String,
    part: String,
}

/// The parts that one part refers to, by their IDs.
pub struct Links(HashMap<String, Link>);

impl Links {
    /// Those of the package itself, if the name is empty.
    pub fn of(package: &mut Package, part: &str) -> Result<Self> {
        let (folder, file) = part.rsplit_once('/').unwrap_or(("", part));
        let list = resolve(folder, &format!("_rels/{file}.rels"));
        let mut links = HashMap::new();
        if package.has(&list) {
            package.walk(&list, |step| {
                if let Xml::Open("Relationship", tag) = step {
                    let [id, kind, target] =
                        ["Id", "Type", "Target"].map(|name| attribute(tag, name).unwrap_or_default());
                    let kind = kind.rsplit('/').next().unwrap_or_default().to_owned();
                    links.insert(id, Link { kind, part: resolve(folder, &target) });
                }
                Ok(())
            })?;
        }
        Ok(Self(links))
    }

    /// The part of a kind of which there is only one. Some programs leave it unlisted, under its usual name.
    pub fn only(&self, kind: &str, usual_name: &str, package: &Package) -> Option<String> {
        let listed = self.0.values().filter(|link| link.kind == kind).map(|link| link.part.as_str()).min();
        listed
            .into_iter()
            .chain([usual_name])
            .find(|part| !part.is_empty() && package.has(part))
            .map(Into::into)
    }

    /// The part with a sheet's cells, and then any part with its comments.
    pub fn parts_of_sheet(package: &mut Package, sheet: String) -> Result<Vec<String>> {
        let comments = Self::of(package, &sheet)?.only("comments", "", package);
        Ok([sheet].into_iter().chain(comments).collect())
    }

    /// Turns the ID of each sheet into the name of its part. Charts and macros have no cells to read.
    pub fn worksheets(&self, sheets: Vec<Listed<String>>) -> Result<Vec<Listed<String>>> {
        let mut seen = HashSet::new();
        let mut worksheets = Vec::new();
        for sheet in sheets {
            let link = self.0.get(&sheet.location).filter(|link| seen.insert(&link.part)).ok_or(DAMAGED)?;
            if !["chartsheet", "dialogsheet", "Macrosheet"].iter().any(|kind| link.kind.ends_with(kind)) {
                worksheets.push(Listed { location: link.part.clone(), ..sheet });
            }
        }
        Ok(worksheets)
    }
}

fn resolve(folder: &str, target: &str) -> String {
    let folder = if target.starts_with('/') { "" } else { folder };
    let mut path = Vec::new();
    for step in folder.split('/').chain(target.split(['/', '\\'])) {
        match step {
            "" | "." => {}
            ".." => drop(path.pop()),
            _ => path.push(step),
        }
    }
    path.join("/")
}
