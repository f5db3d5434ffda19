//! The keys that a book file may have, and the faults of those that are mistyped, misplaced or at odds.

use std::path::PathBuf;

use clap::{Args, CommandFactory, Parser, ValueEnum};
use toml::Value;

use super::sections::{BookFile, FileSection};
use crate::cli::layers::{OptionSet, Setting, unknown_key};
use crate::cli::options::{
    BatchOptions, BookOptions, Declare, Declared, FileUse, OutputOptions, Scope, ScrambleSheetOptions,
    SearchOptions, WheelSheetOptions,
};
use crate::diagnostic::Diagnostic;

#[derive(Parser)]
pub struct TopKeys {
    #[command(flatten)]
    pub book: BookOptions,
    #[command(flatten)]
    pub batch: BatchOptions,
    #[command(flatten)]
    pub output: OutputOptions,
}

/// What a chapter has besides the options of its kind of puzzle.
#[derive(Parser)]
pub struct ChapterKeys {
    #[arg(long, ignore_case = true, scope = Scope::Command)]
    kind: Option<ChapterKind>,
    #[arg(long, scope = Scope::Source, file = FileUse::Read)]
    pub lists: Option<PathBuf>,
    #[arg(long, scope = Scope::Source, file = FileUse::Read)]
    pub puzzles: Option<PathBuf>,
    #[arg(long, scope = Scope::Title)]
    pub subtitle: Option<String>,
    #[arg(long, scope = Scope::Page, file = FileUse::Read)]
    pub chapter_picture: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum ChapterKind {
    #[default]
    Search,
    Scramble,
    Wheel,
}

impl ChapterKind {
    /// None, if the setting is not a kind.
    pub fn of(setting: Option<&Setting>) -> Option<Self> {
        setting.map_or(Some(Self::default()), |setting| Self::from_str(setting.value.as_str()?, true).ok())
    }
}

pub struct BookKeys {
    pub top: OptionSet,
    search: OptionSet,
    scramble: OptionSet,
    wheel: OptionSet,
    /// The options of all four.
    pub all: Vec<Declared>,
}

impl BookKeys {
    pub fn new() -> Self {
        let top = OptionSet::new(TopKeys::command());
        let search = OptionSet::new(SearchOptions::augment_args(ChapterKeys::command()));
        let scramble = OptionSet::new(ScrambleSheetOptions::augment_args(ChapterKeys::command()));
        let wheel = OptionSet::new(WheelSheetOptions::augment_args(ChapterKeys::command()));
        let all = [&top.options[..], &search.options, &scramble.options, &wheel.options].concat();
        Self { all, top, search, scramble, wheel }
    }

    pub fn of_chapter(&self, kind: ChapterKind) -> &OptionSet {
        match kind {
            ChapterKind::Search => &self.search,
            ChapterKind::Scramble => &self.scramble,
            ChapterKind::Wheel => &self.wheel,
        }
    }

    pub fn scope_of(&self, setting: &Setting) -> Option<Scope> {
        setting.options_in(&self.all).next().map(|option| option.scope)
    }

    /// Takes every setting that has a fault out of the file, and notes the fault.
    pub fn check(&self, BookFile { top, chapters, faults }: &mut BookFile) {
        let mut keep_sound = |part: &mut FileSection, check: &dyn Fn(&Setting) -> Result<(), Diagnostic>| {
            for setting in std::mem::take(&mut part.settings) {
                match check(&setting).and_then(|()| self.check_clashes(&setting, &part.settings)) {
                    Ok(()) => part.settings.push(setting),
                    Err(fault) => faults.push((setting.line().unwrap_or_default(), fault)),
                }
            }
        };
        keep_sound(top, &|setting| self.check_value(setting, &self.all));
        for chapter in chapters {
            let kind = ChapterKind::of(chapter.get("kind").or(top.get("kind")));
            let has_title = chapter.get("title").is_some();
            let is_finished = chapter.get("puzzles").is_some();
            keep_sound(chapter, &|setting| {
                self.check_in_chapter(setting, kind)?;
                self.check_has_effect(setting, has_title, is_finished)
            });
        }
    }

    /// A value is sound if any of the options of its name takes it.
    fn check_value(&self, setting: &Setting, options: &[Declared]) -> Result<(), Diagnostic> {
        let mut first_fault = None;
        for option in setting.options_in(options) {
            match setting.arguments(option).and_then(|_| check_files(setting, option)) {
                Ok(()) => return Ok(()),
                Err(fault) => _ = first_fault.get_or_insert(fault),
            }
        }
        Err(first_fault.unwrap_or_else(|| self.unknown(&setting.name)))
    }

    fn unknown(&self, name: &str) -> Diagnostic {
        let known = self.all.iter().map(Declared::name);
        let Some(in_cover) = name.strip_prefix("cover-") else { return unknown_key(name, known) };
        if known.clone().any(|known| known == in_cover) {
            return misuse!("key_outside_cover", "\"{in_cover}\" is not a key of [cover]";
                "move it above that heading");
        }
        unknown_key(in_cover, known.filter_map(|name| name.strip_prefix("cover-")).chain(["file"]))
    }

    fn check_in_chapter(&self, setting: &Setting, kind: Option<ChapterKind>) -> Result<(), Diagnostic> {
        let (fault, way_out) = match (kind, self.search.takes(setting), self.scramble.takes(setting)) {
            _ if self.scope_of(setting) == Some(Scope::Document) => {
                ("holds for the whole book", "move it above the first heading")
            }
            (Some(ChapterKind::Search), false, true) => {
                ("is for scrambles", "add kind = \"scramble\", or remove it")
            }
            (Some(ChapterKind::Scramble), true, false) => {
                ("is for word searches", "remove it, or the chapter's kind")
            }
            (Some(ChapterKind::Wheel), true, _) | (Some(ChapterKind::Wheel), _, true)
                if !self.wheel.takes(setting) =>
            {
                ("is not for wheels", "remove it, or the chapter's kind")
            }
            (Some(kind), ..) => return self.check_value(setting, &self.of_chapter(kind).options),
            (None, ..) => return self.check_value(setting, &self.all),
        };
        Err(misuse!("misplaced_key", "\"{}\" {fault}", setting.name; way_out))
    }

    /// Refuses a key that this chapter would ignore, although another could use it.
    fn check_has_effect(
        &self,
        setting: &Setting,
        has_title: bool,
        is_finished: bool,
    ) -> Result<(), Diagnostic> {
        let (fault, way_out) = match self.scope_of(setting) {
            _ if setting.name == "subtitle" && !has_title => {
                ("goes under a chapter's title", "add one, or move it above the first heading")
            }
            Some(Scope::Reading | Scope::NewPuzzle | Scope::Batch) if is_finished => {
                ("cannot change puzzles that are finished", "remove it")
            }
            _ => return Ok(()),
        };
        Err(misuse!("key_without_effect", "\"{}\" {fault}", setting.name; way_out))
    }

    fn check_clashes(&self, setting: &Setting, earlier: &[Setting]) -> Result<(), Diagnostic> {
        let Some(other) = earlier.iter().find(|other| setting.clashes_with(other, &self.all)) else {
            return Ok(());
        };
        Err(misuse!("keys_clash", "\"{}\" cannot go with \"{}\"", setting.name, other.name; "keep one"))
    }
}

/// A missing file is found here, where its line is known.
fn check_files(setting: &Setting, option: &Declared) -> Result<(), Diagnostic> {
    let values = setting.value.as_array().map_or(std::slice::from_ref(&setting.value), Vec::as_slice);
    let is_missing = |name: &&str| setting.path_of(name, option).is_some_and(|path| !path.exists());
    match values.iter().filter_map(Value::as_str).find(is_missing) {
        Some(name) if option.file == Some(FileUse::Read) => {
            Err(misuse!("missing_file_in_book", "there is no file \"{name}\"";
            "check its name, which counts from the book file's folder"))
        }
        _ => Ok(()),
    }
}
