//! Makes the spec of a book from its file. Each key becomes the long option of its name, so clap checks it
//! exactly as it checks what is typed, and a new option needs nothing here.

mod check;
mod settings;
mod typed;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::{Arg, Command, CommandFactory, Parser, ValueEnum};
use toml::Value;

use super::options::{BookOptions, SearchOptions};
use crate::cli::Misuse;
use crate::cli::config::{self, keys};
use crate::cli::options::{BatchOptions, OutputOptions};
use crate::cli::scramble_generate::ScrambleSheetOptions;
use crate::jobs::Context;
use crate::jobs::book::Faults;
use crate::jobs::book::{BookSpec, ChapterSpec, LockSpec, Source, Unstated};
use settings::{Section, Sections, Setting};

/// At the top these are the book's own, and so no chapter takes them from there.
const NOT_INHERITED: [&str; 2] = ["title", "subtitle"];
/// A chapter has its words from one of these.
const SOURCES: [&str; 6] = ["lists", "puzzles", "words-file", "theme", "all-themes", "numbers"];
/// These may change while a chapter stays the same one.
const NOT_IDENTIFYING: [&str; 3] = ["title", "subtitle", "count"];
const OUTPUTS: [&str; 3] = ["output", "key-file", "cover"];

#[derive(Parser)]
struct TopKeys {
    #[command(flatten)]
    book: BookOptions,
    #[command(flatten)]
    batch: BatchOptions,
    #[command(flatten)]
    output: OutputOptions,
}

#[derive(Parser)]
struct ChapterKeys<Options: clap::Args> {
    #[arg(long, ignore_case = true)]
    kind: Option<Kind>,
    #[arg(long, value_name = "FILE|FOLDER")]
    lists: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
    #[arg(long)]
    subtitle: Option<String>,
    #[command(flatten)]
    options: Options,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    Search,
    Scramble,
}

struct Reader<'a> {
    context: &'a Context,
    path: &'a Path,
    folder: &'a Path,
    top: Command,
    search: Command,
    scramble: Command,
}

/// Whatever has a fault is left out of the spec, so that the job can still check the rest.
pub fn read(context: &Context, path: &Path, update: bool, faults: &mut Faults) -> Result<BookSpec> {
    let reader = Reader {
        context,
        path,
        folder: path.parent().unwrap_or(Path::new("")),
        top: built(TopKeys::command()),
        search: built(ChapterKeys::<SearchOptions>::command()),
        scramble: built(ChapterKeys::<ScrambleSheetOptions>::command()),
    };
    let mut sections = Sections::read(context.input(path))?;
    reader.check(&mut sections);
    let top = reader.overruled(&sections.top.settings, &typed::settings());
    let chapters = reader.chapters(&mut sections, &top, &reader.users_block_lists()?);
    let keys = reader.parse::<TopKeys>(&reader.top, &top);
    let spec =
        keys.and_then(|keys| keys.book.spec(context, &keys.batch, &keys.output, chapters, Unstated::LeftOut));
    sections.report(path, faults);
    let Some(mut spec) = faults.note(spec.map_err(|fault| fault.context(path.display().to_string()))) else {
        bail!(std::mem::take(faults));
    };
    if spec.output.path.is_none() && spec.output.format.is_none() {
        spec.output.path = Some(path.with_extension("pdf"));
    }
    spec.lock = Some(LockSpec { path: path.with_extension("lock"), update });
    Ok(spec)
}

fn built(command: Command) -> Command {
    let mut command = command.no_binary_name(true).disable_help_flag(true);
    command.build();
    command
}

fn option<'a>(command: &'a Command, name: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|option| option.get_long() == Some(name))
}

impl Reader<'_> {
    fn commands(&self) -> [&Command; 3] {
        [&self.top, &self.search, &self.scramble]
    }

    /// Whether two settings cannot both hold.
    fn clash(&self, one: &Setting, other: &Setting) -> bool {
        if [one, other].iter().any(|setting| setting.value == Value::Boolean(false)) {
            return false;
        }
        let in_command = |command: &Command| match (option(command, &one.name), option(command, &other.name))
        {
            (Some(one), Some(other)) => {
                command.get_arg_conflicts_with(one).contains(&other)
                    || command.get_arg_conflicts_with(other).contains(&one)
            }
            _ => false,
        };
        let are_sources = SOURCES.contains(&one.name.as_str()) && SOURCES.contains(&other.name.as_str());
        are_sources || self.commands().into_iter().any(in_command)
    }

    /// The stronger settings, and those of the weaker that they leave standing.
    fn overruled(&self, weaker: &[Setting], stronger: &[Setting]) -> Vec<Setting> {
        let is_replaced_by = |weak: &Setting, strong: &Setting| {
            // A file's name says its format, and a format on its own asks for standard output.
            let names = [weak.name.as_str(), strong.name.as_str()];
            weak.name == strong.name
                || self.clash(weak, strong)
                || matches!(names, ["format", "output"] | ["output", "format"])
        };
        let standing =
            weaker.iter().filter(|weak| !stronger.iter().any(|strong| is_replaced_by(weak, strong)));
        standing.chain(stronger).cloned().collect()
    }

    /// The one setting of the file of defaults that holds for a book file.
    fn users_block_lists(&self) -> Result<Vec<Setting>> {
        let Some(block) = option(&self.search, "block") else { return Ok(Vec::new()) };
        let setting = |file: PathBuf| Setting {
            name: "block".to_owned(),
            value: Value::String(file.to_string_lossy().into_owned()),
            line: None,
        };
        Ok(config::block_files(block)?.into_iter().map(setting).collect())
    }

    /// A file with no chapters is one chapter with no title. Each has `added` as well as its own settings.
    fn chapters(&self, sections: &mut Sections, top: &[Setting], added: &[Setting]) -> Vec<ChapterSpec> {
        if sections.chapters.is_empty() {
            sections.chapters.push(Section { line: 1, settings: Vec::new() });
        }
        let inherited =
            Vec::from_iter(top.iter().filter(|it| !NOT_INHERITED.contains(&it.name.as_str())).cloned());
        let mut chapters = Vec::new();
        for index in 0..sections.chapters.len() {
            let section = &sections.chapters[index];
            let mut settings = self.overruled(&inherited, &section.settings);
            settings.extend_from_slice(added);
            let source = settings
                .iter()
                .find(|it| SOURCES.contains(&it.name.as_str()) && it.value != Value::Boolean(false));
            // The fault that it has may be a mistyped source, and one message about that is enough.
            if sections.is_faulty(index) {
                continue;
            }
            let line = section.line;
            match self.chapter(&settings, source, line) {
                Ok(chapter) => chapters.push(ChapterSpec { settings: identity_of(section), ..chapter }),
                Err(fault) => sections.faults.add(line, fault),
            }
        }
        chapters
    }

    fn chapter(&self, settings: &[Setting], source: Option<&Setting>, line: usize) -> Result<ChapterSpec> {
        let Some(source) = source else {
            bail!(Misuse(
                "the chapter has no words; give it lists, a theme or puzzles, as in theme = \"garden\""
                    .into()
            ));
        };
        let (chapter, title, subtitle, puzzles) = match kind_of(settings.iter().find(|it| it.name == "kind"))
        {
            Some(Kind::Scramble) => {
                let keys: ChapterKeys<ScrambleSheetOptions> = self.parse(&self.scramble, settings)?;
                (
                    keys.options.chapter(self.context, keys.lists)?,
                    keys.options.output.book_title()?,
                    keys.subtitle,
                    keys.puzzles,
                )
            }
            Some(Kind::Search) | None => {
                let keys: ChapterKeys<SearchOptions> = self.parse(&self.search, settings)?;
                (
                    keys.options.chapter(self.context, keys.lists)?,
                    keys.options.output.book_title()?,
                    keys.subtitle,
                    keys.puzzles,
                )
            }
        };
        let place = Some(format!("{} line {}", self.path.display(), source.line.unwrap_or(line)));
        let source = puzzles.map_or(chapter.source, Source::Finished);
        Ok(ChapterSpec { place, title, subtitle, source, ..chapter })
    }

    /// The settings that the command takes. Those of the top that are meant for the other game are passed over.
    fn parse<Keys: clap::FromArgMatches>(&self, command: &Command, settings: &[Setting]) -> Result<Keys> {
        let arguments = settings.iter().filter_map(|it| self.arguments(option(command, &it.name)?, it).ok());
        let matches = command.clone().try_get_matches_from(arguments.flatten());
        matches.and_then(|matches| Keys::from_arg_matches(&matches)).map_err(|fault| {
            match fault.get(clap::error::ContextKind::InvalidArg).map(ToString::to_string) {
                Some(needed) if fault.kind() == clap::error::ErrorKind::MissingRequiredArgument => {
                    let name = needed.trim_start_matches('-').split(' ').next().unwrap_or_default();
                    Misuse(format!("another of its keys needs \"{name}\"; add that")).into()
                }
                _ => Misuse(format!("{}; check its keys against --help", fault.kind())).into(),
            }
        })
    }

    fn arguments(&self, option: &Arg, setting: &Setting) -> Result<Vec<OsString>, Misuse> {
        match (&setting.value, setting.line) {
            (value, None) => keys::arguments(option, value, Path::new("")),
            // Unlike a file of defaults, a book file has its outputs beside it too.
            (Value::String(name), Some(_)) if OUTPUTS.contains(&setting.name.as_str()) && name != "-" => {
                let beside = self.folder.join(name).to_string_lossy().into_owned();
                keys::arguments(option, &Value::String(beside), Path::new(""))
            }
            (value, Some(_)) => keys::arguments(option, value, self.folder),
        }
    }
}

/// A chapter's own keys and values, in the order of their names.
fn identity_of(chapter: &Section) -> String {
    let settings = chapter.settings.iter().filter(|it| !NOT_IDENTIFYING.contains(&it.name.as_str()));
    let by_name: BTreeMap<_, _> = settings.map(|it| (&it.name, &it.value)).collect();
    serde_json::to_string(&by_name).unwrap_or_default()
}

/// None, if the setting is not a kind.
fn kind_of(setting: Option<&Setting>) -> Option<Kind> {
    match setting {
        Some(setting) => Kind::from_str(setting.value.as_str()?, true).ok(),
        None => Some(Kind::Search),
    }
}
