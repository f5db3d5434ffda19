//! Makes the spec of a book from its file. Each key becomes the long option of its name, so clap checks it
//! exactly as it checks what is typed, and a new option needs nothing here.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, Command, CommandFactory, Parser, ValueEnum};
use toml::Value;

use super::options::{BookOptions, ScrambleSheetOptions, SearchOptions};
use super::settings::{Section, Sections, Setting};
use crate::cli::config::{keys, take_switched_off};
use crate::cli::options::{BatchOptions, OutputOptions};
use crate::cli::{Misuse, command};
use crate::jobs::Context;
use crate::jobs::book::{BookSpec, ChapterSpec, LockSpec, Source, Unstated};
use crate::print::layout::Faults;

/// Options that every chapter's command has, but that hold for a whole book.
const WHOLE_BOOK: [&str; 7] = ["output", "format", "key", "key-file", "paper", "start-at", "jobs"];
/// At the top these are the book's own, and so no chapter takes them from there.
const NOT_INHERITED: [&str; 2] = ["title", "subtitle"];
/// A chapter has its words from one of these.
const SOURCES: [&str; 6] = ["lists", "puzzles", "words-file", "theme", "all-themes", "numbers"];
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
    let top = reader.overruled(&sections.top.settings, &typed_settings());
    let chapters = reader.chapters(&mut sections, &top);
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

/// The options on the command line. It is parsed again here without the user's file of defaults, since a
/// book file must give the same book on every machine.
fn typed_settings() -> Vec<Setting> {
    let root = built(command()).no_binary_name(false);
    let (arguments, switched_off) = take_switched_off(&root, std::env::args_os().collect());
    let typed = |name: &str, value| Setting { name: name.to_owned(), value, line: None };
    let mut settings = Vec::from_iter(switched_off.iter().map(|name| typed(name, Value::Boolean(false))));
    let parsed = root.clone().ignore_errors(true).try_get_matches_from(arguments).unwrap_or_default();
    let matches = parsed.subcommand().and_then(|(_, search)| search.subcommand());
    let book = root.find_subcommand("search").and_then(|search| search.find_subcommand("book"));
    let (Some((_, matches)), Some(book)) = (matches, book) else { return settings };
    for option in keys::all_options(book) {
        let id = option.get_id().as_str();
        if matches.value_source(id) != Some(ValueSource::CommandLine) {
            continue;
        }
        let raw = matches.get_raw(id).into_iter().flatten();
        let mut texts = Vec::from_iter(raw.map(|text| Value::String(text.to_string_lossy().into_owned())));
        let value = match option.get_action() {
            ArgAction::SetTrue => Some(Value::Boolean(true)),
            ArgAction::Append => Some(Value::Array(texts)),
            _ => texts.pop(),
        };
        settings.extend(value.map(|value| typed(option.get_long().unwrap_or_default(), value)));
    }
    settings
}

impl Reader<'_> {
    fn commands(&self) -> [&Command; 3] {
        [&self.top, &self.search, &self.scramble]
    }

    fn command_for(&self, kind: Kind) -> &Command {
        match kind {
            Kind::Search => &self.search,
            Kind::Scramble => &self.scramble,
        }
    }

    /// Takes every setting that has a fault out of its section, and notes the fault.
    fn check(&self, sections: &mut Sections) {
        let Sections { top, chapters, faults } = sections;
        let mut sift = |section: &mut Section, check: &dyn Fn(&Setting) -> Result<(), Misuse>| {
            let mut sound: Vec<Setting> = Vec::new();
            for setting in std::mem::take(&mut section.settings) {
                match check(&setting).and_then(|()| self.check_clashes(&setting, &sound)) {
                    Ok(()) => sound.push(setting),
                    Err(fault) => faults.push((setting.line.unwrap_or_default(), fault.into())),
                }
            }
            section.settings = sound;
        };
        sift(top, &|setting| self.check_value(setting, &self.commands()));
        for chapter in chapters {
            let kind = kind_of(chapter.get("kind").or(top.get("kind")));
            sift(chapter, &|setting| self.check_in_chapter(setting, kind));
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

    /// A file with no chapters is one chapter with no title.
    fn chapters(&self, sections: &mut Sections, top: &[Setting]) -> Vec<ChapterSpec> {
        if sections.chapters.is_empty() {
            sections.chapters.push(Section { line: 1, settings: Vec::new() });
        }
        let inherited =
            Vec::from_iter(top.iter().filter(|it| !NOT_INHERITED.contains(&it.name.as_str())).cloned());
        let has_faulty_top = sections.faults.iter().any(|(line, _)| *line < sections.chapters[0].line);
        let mut chapters = Vec::new();
        for index in 0..sections.chapters.len() {
            let section = &sections.chapters[index];
            let settings = self.overruled(&inherited, &section.settings);
            let source = settings
                .iter()
                .find(|it| SOURCES.contains(&it.name.as_str()) && it.value != Value::Boolean(false));
            // The fault that it has may be a mistyped source, and one message about that is enough.
            if sections.is_faulty(index) || (source.is_none() && has_faulty_top) {
                continue;
            }
            let line = section.line;
            match self.chapter(&settings, source, line) {
                Ok(chapter) => chapters.push(chapter),
                Err(fault) => sections.faults.push((line, fault)),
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
                    keys.options.output.title,
                    keys.subtitle,
                    keys.puzzles,
                )
            }
            Some(Kind::Search) | None => {
                let keys: ChapterKeys<SearchOptions> = self.parse(&self.search, settings)?;
                (
                    keys.options.chapter(self.context, keys.lists)?,
                    keys.options.output.title,
                    keys.subtitle,
                    keys.puzzles,
                )
            }
        };
        let place = Some(format!("{} line {}", self.path.display(), source.line.unwrap_or(line)));
        let source = puzzles.map_or(chapter.source, Source::Finished);
        Ok(ChapterSpec { place, title, subtitle, source, output: chapter.output })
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

/// None, if the setting is not a kind.
fn kind_of(setting: Option<&Setting>) -> Option<Kind> {
    match setting {
        Some(setting) => Kind::from_str(setting.value.as_str()?, true).ok(),
        None => Some(Kind::Search),
    }
}
