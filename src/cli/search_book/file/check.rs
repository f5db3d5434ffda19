//! Finds the keys of a book file that are mistyped, misplaced or at odds with another.

use clap::{Arg, Args, Command};
use toml::Value;

use super::settings::{Section, Sections, Setting};
use super::{Kind, OUTPUTS, Reader, SOURCES, kind_of, option};
use crate::cli::Misuse;
use crate::cli::config::keys;
use crate::cli::options::OutputOptions;

/// Options that every chapter's command has, but that hold for a whole book.
const WHOLE_BOOK: [&str; 9] =
    ["output", "format", "key", "key-file", "paper", "dpi", "logo", "start-at", "jobs"];
/// These options of a chapter apply to finished puzzles too, as do those of the pages.
const FOR_FINISHED_PUZZLES: [&str; 5] = ["puzzles", "kind", "subtitle", "block", "hint"];

impl Reader<'_> {
    fn command_for(&self, kind: Kind) -> &Command {
        match kind {
            Kind::Search => &self.search,
            Kind::Scramble => &self.scramble,
        }
    }

    /// Takes every setting that has a fault out of its section, and notes the fault.
    pub(super) fn check(&self, sections: &mut Sections) {
        let Sections { top, chapters, faults } = sections;
        let mut sift = |section: &mut Section, check: &dyn Fn(&Setting) -> Result<(), Misuse>| {
            let mut sound: Vec<Setting> = Vec::new();
            for setting in std::mem::take(&mut section.settings) {
                match check(&setting).and_then(|()| self.check_clashes(&setting, &sound)) {
                    Ok(()) => sound.push(setting),
                    Err(fault) => faults.add(setting.line.unwrap_or_default(), fault.into()),
                }
            }
            section.settings = sound;
        };
        sift(top, &|setting| self.check_value(setting, &self.commands()));
        for chapter in chapters {
            let kind = kind_of(chapter.get("kind").or(top.get("kind")));
            let has_title = chapter.get("title").is_some();
            let is_finished = chapter.get("puzzles").is_some();
            sift(chapter, &|setting| {
                self.check_in_chapter(setting, kind)?;
                check_has_effect(&setting.name, has_title, is_finished)
            });
        }
    }

    /// A value is sound if any of the commands takes it.
    fn check_value(&self, setting: &Setting, commands: &[&Command]) -> Result<(), Misuse> {
        let mut first_fault = None;
        for option in commands.iter().filter_map(|command| option(command, &setting.name)) {
            match self.arguments(option, setting).and_then(|_| self.check_files(option, setting)) {
                Ok(()) => return Ok(()),
                Err(fault) => _ = first_fault.get_or_insert(fault),
            }
        }
        Err(first_fault.unwrap_or_else(|| self.unknown(&setting.name)))
    }

    fn unknown(&self, name: &str) -> Misuse {
        let known = self.commands().into_iter().flat_map(keys::all_options).filter_map(Arg::get_long);
        let Some(in_cover) = name.strip_prefix("cover-") else { return keys::unknown(name, known) };
        if known.clone().any(|known| known == in_cover) {
            return Misuse(format!("\"{in_cover}\" is not a key of [cover]; move it above that heading"));
        }
        keys::unknown(in_cover, known.filter_map(|name| name.strip_prefix("cover-")).chain(["file"]))
    }

    fn check_in_chapter(&self, setting: &Setting, kind: Option<Kind>) -> Result<(), Misuse> {
        let name = setting.name.as_str();
        let has = |command| option(command, name).is_some();
        if WHOLE_BOOK.contains(&name) || (has(&self.top) && !has(&self.search)) {
            return Err(Misuse(format!(
                "\"{name}\" holds for the whole book; move it above the first heading"
            )));
        }
        match kind {
            Some(Kind::Search) if has(&self.scramble) && !has(&self.search) => {
                Err(Misuse(format!("\"{name}\" is for scrambles; add kind = \"scramble\", or remove it")))
            }
            Some(Kind::Scramble) if has(&self.search) && !has(&self.scramble) => {
                Err(Misuse(format!("\"{name}\" is for word searches; remove it, or the chapter's kind")))
            }
            Some(kind) => self.check_value(setting, &[self.command_for(kind)]),
            None => self.check_value(setting, &[&self.search, &self.scramble]),
        }
    }

    /// A missing file is found here, where its line is known.
    fn check_files(&self, option: &Arg, setting: &Setting) -> Result<(), Misuse> {
        if !keys::is_always_a_path(option) || OUTPUTS.contains(&setting.name.as_str()) {
            return Ok(());
        }
        let values = setting.value.as_array().map_or(std::slice::from_ref(&setting.value), Vec::as_slice);
        match values
            .iter()
            .filter_map(Value::as_str)
            .find(|name| *name != "-" && !self.folder.join(name).exists())
        {
            Some(name) => Err(Misuse(format!(
                "there is no file \"{name}\"; check its name, which counts from the book file's folder"
            ))),
            None => Ok(()),
        }
    }

    fn check_clashes(&self, setting: &Setting, earlier: &[Setting]) -> Result<(), Misuse> {
        match earlier.iter().find(|other| self.clash(setting, other)) {
            Some(other) => {
                Err(Misuse(format!("\"{}\" cannot go with \"{}\"; keep one", setting.name, other.name)))
            }
            None => Ok(()),
        }
    }
}

/// Refuses a key that this chapter would ignore, although another could use it.
fn check_has_effect(name: &str, has_title: bool, is_finished: bool) -> Result<(), Misuse> {
    if name == "subtitle" && !has_title {
        return Err(Misuse(
            "\"subtitle\" goes under a chapter's title; add one, or move it above the first heading".into(),
        ));
    }
    let is_for_pages = || option(&OutputOptions::augment_args(Command::new("")), name).is_some();
    // A second source is reported as a clash.
    if is_finished && !FOR_FINISHED_PUZZLES.contains(&name) && !SOURCES.contains(&name) && !is_for_pages() {
        return Err(Misuse(format!("\"{name}\" cannot change puzzles that are finished; remove it")));
    }
    Ok(())
}
