use std::any::TypeId;
use std::path::PathBuf;

use super::*;

/// The options of a command and of those below it that lack a scope, or are paths and do not say so.
fn undeclared(command: &Command) -> Vec<String> {
    let declared = Declared::all_in(command);
    let is_declared = |arg: &clap::Arg| {
        let is_path = arg.get_value_parser().type_id() == TypeId::of::<PathBuf>();
        declared.iter().any(|option| option.arg == *arg && (option.file.is_some() || !is_path))
    };
    let names = command.get_arguments().filter(|arg| !is_declared(arg)).filter_map(clap::Arg::get_long);
    let own = names.filter(|name| !["help", "version"].contains(name));
    let own = own.map(|name| format!("{} --{name}", command.get_name()));
    own.chain(command.get_subcommands().flat_map(undeclared)).collect()
}

#[test]
fn every_option_declares_its_scope_and_what_is_done_with_its_file() {
    let mut root = crate::cli::command().arg(clap::Arg::new("new").long("new"));
    assert_eq!(undeclared(built(&mut root)), ["wordyard --new"]);
}
