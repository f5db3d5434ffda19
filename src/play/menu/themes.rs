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

pub enum Picked {
    Theme(String),
    Nothing,
    Quit,
}

pub fn ask(console: &mut Console, themes: &GroupedThemes, settings: &mut MenuSettings) -> Result<()> {
    settings.theme = match pick(console, themes, "for any")? {
        Picked::Theme(name) => Some(name),
        Picked::Nothing => None,
        Picked::Quit => return Ok(()),
    };
    settings.contents = MenuContents::Words;
    Ok(())
}

/// `if_nothing` tells the player what typing nothing is for.
pub fn pick(console: &mut Console, themes: &GroupedThemes, if_nothing: &str) -> Result<Picked> {
    show_groups(console, themes)?;
    let mut names = Vec::from_iter(themes.names().cloned());
    names.sort_unstable();
    loop {
        let help = format!("Type a theme or part of one, a group, or nothing {if_nothing}. Tab completes.");
        console.tell(console.paint(FAINT, help))?;
        let prompt = Prompt { completions: names.clone(), ..Prompt::default() };
        let Input::Line(typed) = console.ask(&prompt)? else { return Ok(Picked::Quit) };
        let name = theme_name(&typed);
        if !names.contains(&name) && (name.is_empty() || name == "any") {
            return Ok(Picked::Nothing);
        } else if let Some((_, members)) =
            themes.groups().find(|(group, _)| group.name() == name && !names.contains(&name))
        {
            console.say(comma_list(members, console.width()))?;
        } else {
            match meant_by(&name, &names).as_slice() {
                [only] => return Ok(Picked::Theme(only.clone())),
                [] => console.tell(format!("There is no theme \"{typed}\"."))?,
                several => console.say(comma_list(several, console.width()))?,
            }
        }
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
