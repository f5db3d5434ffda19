//! Finds the words for each pupil: the list of their group, or else those that the whole class has.

use std::path::Path;

use super::Class;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::import::names::{GroupName, Pupil};
use crate::import::{Examples, GroupLists, ListFile, Reading, excerpt, quoted};
use crate::jobs::exclude::Excluded;
use crate::jobs::pictures::PictureColumn;
use crate::jobs::words::{WordChoice, WordSource, entries_in};
use crate::jobs::{Context, input};
use crate::words::text::{count, join_some};
use crate::words::{Entry, WordList};

const GROUP_WITHOUT_LIST: Code = "group_without_list";

pub struct ClassWords {
    pub lists: Vec<GroupWords>,
    /// For each pupil, the position of their list, unless that has a fault.
    pub list_of: Vec<Option<usize>>,
}

pub struct GroupWords {
    /// What messages call a group's own list. It is on no page.
    pub name: Option<String>,
    /// Several themes take turns.
    pub turns: Vec<WordList>,
}

impl ClassWords {
    /// Adds to `faults` what is wrong with one group or one list, and goes on.
    pub fn read(
        context: &Context,
        class: &Class,
        choice: &WordChoice,
        seed: &str,
        excluded: &Excluded,
        faults: &mut Vec<Diagnostic>,
    ) -> Result<Self> {
        let for_all = |turns| Self {
            lists: vec![GroupWords { name: None, turns }],
            list_of: vec![Some(0); class.pupils.len()],
        };
        let groups = groups_of(class);
        let (typed, path) = match &choice.source {
            WordSource::Given { typed, file: Some(path) } if !groups.is_empty() => (typed, path),
            _ => return choice.read_lists(context, seed, excluded, |name| context.theme(name)).map(for_all),
        };
        let typed = choice.typed_entries(context, typed)?;
        let mut file = input::read_list(context.input(path), &choice.reading)?;
        let names = Vec::from_iter(groups.iter().map(|group| GroupName::new(group)));
        // A file that cannot be read as several lists may still be one.
        let found = GroupLists::find(&mut file, &names).unwrap_or_default();
        let purpose = purpose_of(&file, &found, &names, &choice.reading);
        if purpose == Purpose::Groups {
            let reader =
                GroupReader { context, class, choice, path, file: &file.name, groups: &groups, found };
            return Ok(reader.read(&typed, faults));
        }
        if purpose == Purpose::Unclear {
            context.warning(warning!("groups_not_used",
                "{}: no group has a list in {}, so every pupil gets the same words", class.file, file.name;
                "to give each group its own, head each list with the group's name"));
        }
        let pictures = PictureColumn::new(context, path, choice.picture_use());
        let entries = entries_in(context, &file, choice.usable_check(), pictures)?;
        Ok(for_all(vec![WordList::given([typed, entries].concat())]))
    }
}

/// Each way in which a group is typed.
fn groups_of(class: &Class) -> Vec<&str> {
    let mut groups = Vec::new();
    for group in class.pupils.iter().filter_map(|pupil| pupil.group.as_deref()) {
        if !groups.contains(&group) {
            groups.push(group);
        }
    }
    groups
}

/// Whom a file's words are for.
#[derive(PartialEq, Eq)]
enum Purpose {
    Groups,
    WholeClass,
    /// It is taken to be for the whole class, but has several lists.
    Unclear,
}

fn purpose_of(file: &ListFile, found: &GroupLists, groups: &[GroupName], asked: &Reading) -> Purpose {
    if found.lists.len() > 1 && found.lists_found() > 0 {
        return Purpose::Groups;
    }
    let is_one_group = groups.iter().all(|group| group.essence() == groups[0].essence());
    if is_one_group || groups.iter().any(GroupName::is_like_a_form) || asked.reads_all {
        return Purpose::WholeClass;
    }
    let is_chosen = asked.section.is_some() || asked.sheet.is_some() || asked.word_column.is_some();
    match found.lists.len() {
        // The one list is a group's, and the other groups have none.
        1 if found.lists_found() == 1 && !is_chosen => Purpose::Groups,
        0 | 1 => Purpose::WholeClass,
        _ if !file.has_several_lists() => Purpose::WholeClass,
        // Two columns may be words and their clues.
        2 => Purpose::Unclear,
        _ => Purpose::Groups,
    }
}

struct GroupReader<'a> {
    context: &'a Context,
    class: &'a Class,
    choice: &'a WordChoice,
    path: &'a Path,
    file: &'a str,
    groups: &'a [&'a str],
    found: GroupLists,
}

impl GroupReader<'_> {
    fn read(&self, typed: &[Entry], faults: &mut Vec<Diagnostic>) -> ClassWords {
        let Self { context, class, file, found, .. } = self;
        context.warnings(found.remarks.iter().cloned());
        if !found.unheaded.is_empty() {
            let words = Examples::from_iter(found.unheaded.iter().map(|word| quoted(word)));
            context.omission(format!("{file}: leaving out {words}, under no group's heading"));
        }
        faults.extend(self.faults_of_pupils());

        let mut words = ClassWords { lists: Vec::new(), list_of: vec![None; class.pupils.len()] };
        let lists_of = Vec::from_iter(class.pupils.iter().map(|pupil| self.lists_of(pupil)));
        for (position, list) in found.lists.iter().enumerate() {
            let name = format!("{file}, {}", quoted(&list.name));
            let places = Vec::from_iter((0..lists_of.len()).filter(|&place| lists_of[place] == [position]));
            if places.is_empty() {
                continue;
            }
            let mut check = self.choice.usable_check();
            let mut pictures = PictureColumn::new(context, self.path, self.choice.picture_use());
            let mut kept = Vec::new();
            for (line, entry, cell) in &list.entries {
                kept.extend(pictures.checked(entry.clone(), *line, cell, &mut check));
            }
            pictures.finish(&name, &mut kept, &mut check);
            let entries = [typed, &kept].concat();
            if let Err(fault) = check.finish(context, Some(&name)) {
                faults.push(fault);
                continue;
            }
            let examples = Examples::from_iter(entries.iter().map(|entry| excerpt(&entry.text)));
            let (size, pupils) = (count(entries.len(), "word"), count(places.len(), "pupil"));
            context.notice(format!("{name}: {size} for {pupils}: {examples}"));
            places.into_iter().for_each(|place| words.list_of[place] = Some(words.lists.len()));
            words.lists.push(GroupWords { name: Some(name), turns: vec![WordList::given(entries)] });
        }
        words
    }

    /// The positions of the lists that a pupil's group may mean.
    fn lists_of(&self, pupil: &Pupil) -> &[usize] {
        let group = self.groups.iter().position(|&group| Some(group) == pupil.group.as_deref());
        group.map_or(&[], |group| &self.found.matches[group])
    }

    /// One for each group that has no list or several, and one for the pupils who have no group.
    fn faults_of_pupils(&self) -> Vec<Diagnostic> {
        let mut by_group: Vec<(Option<String>, Vec<&Pupil>)> = Vec::new();
        for pupil in self.class.pupils.iter().filter(|pupil| self.lists_of(pupil).len() != 1) {
            let essence = pupil.group.as_ref().map(|group| GroupName::new(group).essence());
            match by_group.iter_mut().find(|(other, _)| *other == essence) {
                Some((_, pupils)) => pupils.push(pupil),
                None => by_group.push((essence, vec![pupil])),
            }
        }
        by_group.iter().map(|(_, pupils)| self.fault_of(pupils).context(&self.class.file)).collect()
    }

    fn fault_of(&self, pupils: &[&Pupil]) -> Diagnostic {
        let (file, who) = (self.file, named(pupils));
        let heading = |position: usize| quoted(&self.found.lists[position].name);
        let all = join_some((0..self.found.lists.len()).map(heading));
        match (pupils[0].group.as_deref().map(quoted), self.lists_of(pupils[0])) {
            (None, _) => {
                failure!("pupil_without_group", "no group is given for {who}"; "the lists are ", all)
            }
            (Some(group), []) if self.found.lists_found() == 0 => {
                failure!(GROUP_WITHOUT_LIST, "{file} has no list for the group {group}, of {who}";
                    "its lists are ", all, "; to give every pupil the same words, choose one list, or add ", All)
            }
            (Some(group), []) => {
                failure!(GROUP_WITHOUT_LIST, "{file} has no list for the group {group}, of {who}"; "its lists are ", all)
            }
            (Some(group), several) => {
                let lists = join_some(several.iter().copied().map(heading));
                failure!("group_with_several_lists", "the group {group} could mean {lists} in {file}";
                    "choose with ", Sheet, " or ", Section, ", or write the whole heading as the group")
            }
        }
    }
}

/// "Ada (line 2) and Ben (line 5)".
pub fn named(pupils: &[&Pupil]) -> String {
    join_some(pupils.iter().map(|pupil| format!("{} (line {})", pupil.name, pupil.line)))
}
