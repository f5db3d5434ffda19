//! Finds the fonts that the user asked for: a file, a face in a file, or the name of an installed font.

use std::collections::BTreeSet;
use std::collections::hash_map::Entry;
use std::path::Path;
use std::sync::{Arc, PoisonError};

use fontdb::{Database, FaceInfo, Query, Source};

use super::is_larger;
use crate::diagnostic::{AddContext, Result, did_you_mean};
use crate::jobs::{Context, input};
use crate::print::{BuiltInFont, Face, Family, FontData, Supplier, Weight};
use crate::words::text::{closest, one_line, skeleton};

/// A collection of every weight of a Chinese, Japanese and Korean font is about half of this.
const MAX_MEGABYTES: usize = 256;

/// `choice` is a file, `FILE#NAME`, or a name. Each is loaded once, so that the chapters of a book embed one copy.
pub fn load_font(context: &Context, choice: &Path) -> Result<Family> {
    let mut loaded = context.fonts.lock().unwrap_or_else(PoisonError::into_inner);
    Ok(match loaded.entry(choice.to_owned()) {
        Entry::Occupied(known) => known.get().clone(),
        Entry::Vacant(new) => new.insert(load(choice, context)?).clone(),
    })
}

fn load(choice: &Path, context: &Context) -> Result<Family> {
    let text = choice.to_string_lossy();
    let (file, name) = match text.rsplit_once('#') {
        _ if choice.exists() => (choice, None),
        Some((file, name)) => (Path::new(file), Some(name)),
        None if looks_like_a_file(choice) => (choice, None),
        None => return by_name(&text),
    };
    ensure!(
        !is_larger(file, MAX_MEGABYTES << 20),
        failure!("font_too_large", "{} is larger than the limit of {MAX_MEGABYTES} MB", file.display();
            "name a .ttf or .otf file of one font")
    );
    let data = Arc::new(input::read_bytes(context.input(file))?);
    from_file(data, file, name, context).with_context(|| format!("cannot use {}", file.display()))
}

fn looks_like_a_file(choice: &Path) -> bool {
    const EXTENSIONS: [&str; 6] = ["ttf", "otf", "ttc", "otc", "woff", "woff2"];
    let extension = choice.extension().unwrap_or_default();
    choice.components().count() > 1 || EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn from_file(data: FontData, file: &Path, name: Option<&str>, context: &Context) -> Result<Family> {
    let mut fonts = Database::new();
    fonts.load_font_source(Source::Binary(Arc::clone(&data)));
    let first = fonts.faces().next().and_then(|face| family_names(face).next());
    let name = match (name, first) {
        (Some(name), _) => name,
        (None, Some(first)) if fonts.len() > 1 => {
            let others: Vec<String> = families(&fonts).into_iter().filter(|other| other != first).collect();
            if !others.is_empty() {
                context.warning(warning!("several_fonts",
                    "{} holds several fonts, and \"{first}\" is used", file.display();
                    "for another, write \"FILE#NAME\" with one of: ", others.join(", ")));
            }
            first
        }
        // One face, or a file that is no font, of which this gives the reason.
        (None, _) => return Ok(Family::of_face(data, 0)?),
    };
    match find(&fonts, name) {
        Some(faces) => open(&fonts, faces),
        None => {
            let way_out = match families(&fonts).join(", ") {
                families if families.is_empty() => "name a .ttf or .otf file".into(),
                families => format!("after the #, put one of: {families}"),
            };
            Err(failure!("font_not_in_file", "it has no font called \"{}\"", one_line(name); way_out))
        }
    }
}

/// The built-in fonts come first, so that their names give the same pages on every computer.
fn by_name(name: &str) -> Result<Family> {
    if let Some(font) = BuiltInFont::named(name) {
        return Ok(font.family()?);
    }
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    let Some(faces) = find(&fonts, name) else {
        let installed = families(&fonts);
        let known = installed.iter().map(String::as_str).chain(BuiltInFont::ALL.map(BuiltInFont::name));
        let closest = closest(name, known).map(str::to_owned);
        bail!(failure!("unknown_font", "there is no file or installed font called \"{}\"", one_line(name);
            did_you_mean(&closest).unwrap_or(way_out!["install it, or name its .ttf or .otf file"])));
    };
    open(&fonts, faces).with_context(|| format!("cannot use {}", one_line(name)))
}

/// The regular and bold faces of a family, or one face for both if the name is its own, as "Noto Serif Bold" is.
fn find<'a>(fonts: &'a Database, name: &str) -> Option<[&'a FaceInfo; 2]> {
    let wanted = skeleton(name);
    let Some(family) = fonts.faces().flat_map(family_names).find(|family| skeleton(family) == wanted) else {
        let face = fonts.faces().find(|face| skeleton(&face.post_script_name) == wanted)?;
        return Some([face, face]);
    };
    let nearest = |weight: Weight| {
        let families = &[fontdb::Family::Name(family)];
        let query = Query { families, weight: fontdb::Weight(weight.number()), ..Query::default() };
        fonts.face(fonts.query(&query)?)
    };
    Some([nearest(Weight::Regular)?, nearest(Weight::Bold)?])
}

fn open(fonts: &Database, [regular, bold]: [&FaceInfo; 2]) -> Result<Family> {
    let open_face = |face: &FaceInfo, weight| {
        let data: FontData = match &face.source {
            Source::Binary(data) => Arc::clone(data),
            _ => {
                let bytes = fonts.with_face_data(face.id, |bytes, _| bytes.to_vec());
                Arc::new(bytes.ok_or_else(|| failure!("unreadable_font_file", "its file cannot be read"))?)
            }
        };
        Result::<_>::Ok(Face::new(data, face.index, weight, Supplier::User)?)
    };
    Ok(Family::new(open_face(regular, Weight::Regular)?, open_face(bold, Weight::Bold)?)?)
}

/// The name of the face's family in English, and then in any other languages.
fn family_names(face: &FaceInfo) -> impl Iterator<Item = &str> {
    face.families.iter().map(|(name, _language)| name.as_str())
}

fn families(fonts: &Database) -> Vec<String> {
    let names: BTreeSet<&str> = fonts.faces().filter_map(|face| family_names(face).next()).collect();
    names.into_iter().map(one_line).collect()
}
