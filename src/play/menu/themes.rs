//! The menu's page of themes. They do not all fit a window, so it shows their groups, and any one of those.

use super::{MenuContents, MenuSettings};
use crate::diagnostic::Result;
use crate::dictionary::GroupedThemes;
use crate::play::Console;
use crate::play::console::styles::{FAINT, NOTE};
use crate::play::console::{Input, Prompt};
use crate::play::narration::shortened;
use crate::print::table::comma_list;
use crate::words::text::{closest, pad};
use crate::words::theme_name;

const GROUP_COLUMNS: usize = 10;
/// Those before a group's first themes: an indent, its name and its count.
const LEAD_COLUMNS: usize = 2 + GROUP_COLUMNS + 5;

pub fn ask(console: &mut Console, themes: &GroupedThemes, settings: &mut MenuSettings) -> Result<()> {
    show_groups(console, themes)?;
    let mut names = Vec::from_iter(themes.names().cloned());
    names.sort_unstable();
    loop {
        let help = "Type a theme or part of one, a group, or nothing for any. Tab completes a theme.";
        console.tell(console.paint(FAINT, help))?;
        let prompt = Prompt { completions: names.clone(), ..Prompt::default() };
        let Input::Line(typed) = console.ask(&prompt)? else { return Ok(()) };
        let name = theme_name(&typed);
        settings.theme = if !names.contains(&name) && (name.is_empty() || name == "any") {
            None
        } else if let Some((_, members)) =
            themes.groups().find(|(group, _)| group.name() == name && !names.contains(&name))
        {
            console.say(comma_list(members, console.width()))?;
            continue;
        } else {
            match meant_by(&name, &names).as_slice() {
                [only] => Some(only.clone()),
                [] => {
                    console.tell(format!("There is no theme \"{typed}\"."))?;
                    continue;
                }
                several => {
                    console.say(comma_list(several, console.width()))?;
                    continue;
                }
            }
        };
        settings.contents = MenuContents::Words;
        return Ok(());
    }
}

fn show_groups(console: &Console, themes: &GroupedThemes) -> Result<()> {
    console.say("")?;
    for (group, names) in themes.groups() {
        let first = shortened(&names.join(", "), console.width().saturating_sub(LEAD_COLUMNS));
        let name = console.paint(NOTE, pad(group.name(), GROUP_COLUMNS));
        console.say(format!("  {name}{:>3}  {first}", names.len()))?;
    }
    Ok(console.say("")?)
}

/// The theme of that name, or else those that have it in theirs, or else the one that is spelt most like it.
fn meant_by(name: &str, names: &[String]) -> Vec<String> {
    if names.iter().any(|other| other == name) {
        return vec![name.to_owned()];
    }
    let mut meant = Vec::from_iter(names.iter().filter(|other| other.contains(name)).cloned());
    if meant.is_empty() {
        meant.extend(closest(name, names.iter().map(String::as_str)).map(str::to_owned));
    }
    meant
}
