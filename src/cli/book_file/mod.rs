//! Makes the spec of a book from the layers of its file and of the command line.

mod keys;
mod sections;

use std::collections::BTreeMap;
use std::path::Path;

use clap::FromArgMatches;
use keys::{BookKeys, ChapterKeys, ChapterKind, TopKeys};
use sections::{BookFile, FileSection};

use super::layers::{Layers, Setting, overlay};
use super::options::{
    self, Declared, MakingOptions, Scope, ScrambleSheetOptions, SearchOptions, WheelSheetOptions,
};
use crate::diagnostic::{self, Diagnostic, Result};
use crate::jobs::Context;
use crate::jobs::book::{BookSpec, ChapterSpec, Faults, Source, Unstated};

/// These may change while a chapter stays the same one. The lock file has a hash of its other keys.
const NOT_IDENTIFYING: [&str; 4] = ["title", "subtitle", "chapter-picture", "count"];

/// Whatever has a fault is left out of the spec, so that the job can still check the rest.
pub fn read(context: &Context, path: &Path, layers: &Layers, faults: &mut Faults) -> Result<BookSpec> {
    let keys = BookKeys::new();
    let mut file = BookFile::read(context.input(path))?;
    keys.check(&mut file);
    let top = overlay(&file.top.settings, &layers.command_line, &keys.all);
    let inherited = Vec::from_iter(top.iter().filter(|it| keys.scope_of(it) != Some(Scope::Title)).cloned());
    // A book must not depend on one machine's preferences, so it takes nothing else from the defaults.
    let block_lists = layers.defaults.iter().filter(|it| keys.scope_of(it) == Some(Scope::BlockList));

    let mut chapters = Vec::new();
    for (index, part) in file.chapters.iter().enumerate() {
        // The fault that it has may be a mistyped source, and one message about that is enough.
        if file.is_faulty(index) {
            continue;
        }
        let mut settings = overlay(&inherited, &part.settings, &keys.all);
        settings.extend(block_lists.clone().cloned());
        match chapter(context, &keys, path, part, &settings) {
            Ok(chapter) => chapters.push(chapter),
            Err(fault) => file.faults.push((part.line, fault)),
        }
    }
    let spec = || {
        let TopKeys { book, batch, output } = TopKeys::from_arg_matches(&keys.top.parse(&top)?)?;
        book.spec(context, &batch, &output, chapters, Unstated::LeftOut)
    };
    let spec = spec();
    // Every chapter inherits a fault of the top, such as a missing font, and one message about it is enough.
    if let Err(of_top) = &spec {
        file.faults.retain(|(_, fault)| fault.message != of_top.message);
    }
    file.report(path, faults);
    match faults.note(spec.map_err(|fault| fault.context(path.display().to_string()))) {
        Some(spec) => Ok(spec),
        None => bail!(std::mem::take(faults)),
    }
}

/// Names as keys the options to which a chapter can give a value, since a flag would not override that value.
/// An option that was typed on the command line stays a flag.
pub fn word_as_keys(error: &mut Diagnostic, layers: &Layers) {
    let keys = BookKeys::new();
    let is_key = |name: &str| {
        let is_of_chapter = |option: &Declared| {
            option.name() == name && !matches!(option.scope, Scope::Document | Scope::Command)
        };
        let takes_value = |option: &&Declared| option.arg.get_action().takes_values();
        keys.all.iter().filter(takes_value).any(is_of_chapter)
            && layers.command_line.iter().all(|typed| typed.name != name)
    };
    for part in &mut error.diagnosis.way_out.0 {
        if let diagnostic::Fragment::Option(option, value) = part
            && is_key(&option.name())
        {
            *part = diagnostic::Fragment::Text(match value {
                Some(value) => format!("{} = {}", option.name(), serde_json::Value::from(value.as_str())),
                None => format!("\"{}\"", option.name()),
            });
        }
    }
    error.diagnosis.details.iter_mut().for_each(|detail| word_as_keys(detail, layers));
}

/// `settings` are the part's own, over those that it inherits.
fn chapter(
    context: &Context,
    keys: &BookKeys,
    path: &Path,
    part: &FileSection,
    settings: &[Setting],
) -> Result<ChapterSpec> {
    let kind = ChapterKind::of(settings.iter().find(|it| it.name == "kind")).unwrap_or_default();
    let source = settings.iter().find(|it| keys.scope_of(it) == Some(Scope::Source) && !it.is_off());
    ensure!(
        source.is_some() || kind == ChapterKind::Wheel,
        misuse!("chapter_without_words", "the chapter has no words";
            "give it lists, a theme or puzzles, as in theme = \"garden\"")
    );
    let matches = keys.of_chapter(kind).parse(settings)?;
    let ChapterKeys { lists, puzzles, subtitle, chapter_picture: picture, .. } =
        ChapterKeys::from_arg_matches(&matches)?;
    let options: Box<dyn MakingOptions> = match kind {
        ChapterKind::Search => Box::new(SearchOptions::from_arg_matches(&matches)?),
        ChapterKind::Scramble => Box::new(ScrambleSheetOptions::from_arg_matches(&matches)?),
        ChapterKind::Wheel => Box::new(WheelSheetOptions::from_arg_matches(&matches)?),
    };
    let (chapter, title) = (options::chapter(context, &*options, lists)?, options.output().book_title()?);
    let place =
        Some(format!("{} line {}", path.display(), source.and_then(Setting::line).unwrap_or(part.line)));
    let source = puzzles.map_or(chapter.source, Source::Finished);
    Ok(ChapterSpec { place, title, subtitle, picture, settings: identity_of(part), source, ..chapter })
}

/// A chapter's own keys and values, in the order of their names.
fn identity_of(chapter: &FileSection) -> String {
    let settings = chapter.settings.iter().filter(|it| !NOT_IDENTIFYING.contains(&it.name.as_str()));
    let by_name: BTreeMap<_, _> = settings.map(|it| (&it.name, &it.value)).collect();
    serde_json::to_string(&by_name).unwrap_or_default()
}
