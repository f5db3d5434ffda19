//! What an option declares beside its flag: `#[arg(long, scope = Scope::Page, file = FileUse::Read)]`.
//!
//! clap has no stable place for a program's own facts about an option, so each is kept as a group that it is in.

use std::collections::HashMap;
use std::fmt::Debug;

use clap::{Arg, ArgAction, ArgGroup, Command, Id, ValueEnum};

/// What an option decides. This says where a file may set it, and what overrules it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Scope {
    /// Where the words come from. One source overrules another.
    Source,
    /// How a list file is read.
    Reading,
    /// How a puzzle is made from its words.
    NewPuzzle,
    /// Words to keep out of new puzzles, and off the pages of finished ones.
    BlockList,
    /// That a game is of a puzzle which exists already, so that none is made.
    ExistingPuzzle,
    /// How many puzzles are made, and what they may share.
    Batch,
    /// A heading. No chapter of a book takes it from the top of the book file.
    Title,
    /// What a page shows, and how. It applies to finished puzzles too.
    Page,
    /// What holds for all that one run writes, and so cannot differ between chapters.
    Document,
    /// What a command acts on, such as the theme to replace, or who a game speaks to. It is never taken from the
    /// file of defaults.
    Target,
    /// Any other choice of how a command runs.
    Command,
}

/// What is done with the file that an option's value names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum FileUse {
    Read,
    /// The value may be a name instead, such as that of a shape or a font.
    ReadIfFound,
    Write,
}

pub trait Declare {
    fn scope(self, scope: Scope) -> Self;
    fn file(self, file: FileUse) -> Self;
}

impl Declare for Arg {
    fn scope(self, scope: Scope) -> Self {
        self.group(group_id(&scope))
    }

    fn file(self, file: FileUse) -> Self {
        self.group(group_id(&file))
    }
}

fn group_id(fact: &impl Debug) -> String {
    format!("declared {fact:?}")
}

/// Lets the members of each group stand together, in the command and those below it.
pub fn with_groups(command: Command) -> Command {
    // Deferred, so that only the command which is run takes the time.
    command.defer(|command| {
        let scopes = Scope::value_variants().iter().map(group_id);
        let ids = scopes.chain(FileUse::value_variants().iter().map(group_id));
        command.groups(ids.map(|id| ArgGroup::new(id).multiple(true))).mut_subcommands(with_groups)
    })
}

/// An option or a positional argument, with what it declares.
#[derive(Clone)]
pub struct Declared {
    pub arg: Arg,
    pub scope: Scope,
    pub file: Option<FileUse>,
    conflicts: Vec<Id>,
}

impl Declared {
    /// Those of a command that has been built, in the order of its help.
    pub fn all_in(command: &Command) -> Vec<Self> {
        let (scopes, files) = (facts_in(command), facts_in(command));
        let declared = |arg: &Arg| {
            let scope = *scopes.get(arg.get_id())?;
            let conflicts =
                command.get_arg_conflicts_with(arg).into_iter().map(Arg::get_id).cloned().collect();
            Some(Self { arg: arg.clone(), scope, file: files.get(arg.get_id()).copied(), conflicts })
        };
        command.get_arguments().filter_map(declared).collect()
    }

    /// Its long flag without the hyphens, which is also its key in a file.
    pub fn name(&self) -> &str {
        self.arg.get_long().unwrap_or(self.arg.get_id().as_str())
    }

    pub fn is_switch(&self) -> bool {
        matches!(self.arg.get_action(), ArgAction::SetTrue)
    }

    /// Whether it may be repeated, to give several values.
    pub fn collects(&self) -> bool {
        matches!(self.arg.get_action(), ArgAction::Append)
    }

    pub fn conflicts_with(&self, other: &Self) -> bool {
        self.conflicts.contains(other.arg.get_id()) || other.conflicts.contains(self.arg.get_id())
    }
}

fn facts_in<Fact: ValueEnum + Debug>(command: &Command) -> HashMap<&Id, Fact> {
    let mut facts = HashMap::new();
    for fact in Fact::value_variants() {
        let id = group_id(fact);
        let group = command.get_groups().filter(|group| *group.get_id() == id);
        facts.extend(group.flat_map(ArgGroup::get_args).map(|member| (member, fact.clone())));
    }
    facts
}

impl Scope {
    /// Whether it describes a puzzle to be made for a game.
    pub fn describes_puzzle(self) -> bool {
        matches!(self, Self::Source | Self::NewPuzzle | Self::BlockList)
    }
}
