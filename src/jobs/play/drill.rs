//! Sets up a drill, saves its answers, and reports a player's progress.

use std::collections::HashMap;

use super::Player;
use crate::diagnostic::Result;
use crate::dictionary::{self, GroupedThemes};
use crate::entropy::fresh_seed;
use crate::jobs::Context;
use crate::jobs::context::as_puzzles_use;
use crate::play::menu::DrilledTheme;
use crate::scores::Date;
use crate::scramble::drill::{Course, Grade, Session, Tally, WordProgress, word_key};
use crate::store::{PlayerId, Store};
use crate::words::{WordList, built_in, theme_name};

/// The name under which the theme that a player drilled last is stored.
const LATEST_THEME: &str = "drill";

/// Which theme is to be drilled.
#[derive(Clone, Debug)]
pub enum DrillTheme {
    Named(String),
    /// The one that the player drilled last.
    Latest,
    /// The player is to be asked.
    Ask,
}

#[derive(Debug, thiserror::Error)]
#[error("a drill needs a theme, and there is none to go on with")]
pub struct NoThemeToDrill;

diagnose! { NoThemeToDrill,
    _ => misuse!("no_theme_to_drill"; "name one with ", Theme, "; ", command!(DictList), " shows them all")
}

/// Where the answers of one session go.
pub struct Logbook {
    pub theme: String,
    /// The day on which the session began. All of its answers count for that day.
    pub today: Date,
    course: Course,
    store: Store,
    player: PlayerId,
}

impl Logbook {
    /// The answer is in the database when this returns.
    pub fn record(&mut self, key: &str, grade: Grade) -> Result<WordProgress> {
        let progress = self.store.grade_word(self.player, &self.theme, key, grade, self.today)?;
        self.course.note(key, progress);
        Ok(progress)
    }

    pub fn tally(&self) -> Tally {
        self.course.tally(self.today.into())
    }
}

/// The session has no question if no word is due or new.
pub fn start(context: &Context, player: &Player, theme: &str, today: Date) -> Result<(Session, Logbook)> {
    let name = player.local_name()?;
    let list = context.theme_as_stored(theme)?;
    if let Some(credit) = list.clue_credit() {
        context.notice(format!("Source of the meanings: {credit}"));
    }
    let is_english = dictionary::is_english(&list);
    let (theme, store) = (theme_name(theme), context.store()?);
    let player = store.local_player(&name)?;
    let course = course_of(list, &store.drill_progress(player, &theme)?);
    ensure!(
        course.words().next().is_some(),
        failure!("theme_cannot_be_drilled", "the theme \"{theme}\" has no word of two letters or more")
    );
    store.set_preference(player, LATEST_THEME, &theme)?;
    let define = |word: &str| {
        // If the database cannot be read, the word is asked by its letters alone.
        let found = is_english.then(|| dictionary::english_definitions(&store, word).unwrap_or_default());
        found.into_iter().flatten().flat_map(|definitions| definitions.senses).collect()
    };
    let session = Session::new(&course, today.into(), &fresh_seed()?, define);
    Ok((session, Logbook { theme, today, course, store, player }))
}

fn course_of(list: WordList, progress: &HashMap<String, WordProgress>) -> Course {
    // The keys keep their notes, which tell "bank (river)" from "bank (money)".
    let keys = list.entries.iter().map(|entry| word_key(&entry.text)).collect();
    let WordList { entries, language, .. } = as_puzzles_use(list).for_tiles();
    Course::new(entries, language, keys, progress)
}

/// A theme with the player's progress in it. Nothing is stored.
pub fn progress(context: &Context, player: &Player, theme: &str) -> Result<Course> {
    let list = context.theme_as_stored(theme)?;
    let store = context.store_or_empty()?;
    let progress = player.known_in(&store)?.map(|id| store.drill_progress(id, &theme_name(theme)));
    Ok(course_of(list, &progress.transpose()?.unwrap_or_default()))
}

fn exists(store: &Store, theme: &str) -> Result<bool> {
    Ok(store.theme(theme)?.is_some() || built_in::theme(theme).is_some())
}

/// The theme that the player drilled last, unless it has been removed.
pub fn latest_theme(context: &Context, player: &Player) -> Result<Option<String>> {
    let store = context.store_or_empty()?;
    let Some(id) = player.known_in(&store)? else { return Ok(None) };
    match store.preference(id, LATEST_THEME)? {
        Some(theme) if exists(&store, &theme)? => Ok(Some(theme)),
        _ => Ok(None),
    }
}

/// The themes that the player has drilled and that still exist. The latest is first.
pub fn drilled_themes(context: &Context, player: &Player, today: Date) -> Result<Vec<DrilledTheme>> {
    let store = context.store_or_empty()?;
    let Some(id) = player.known_in(&store)? else { return Ok(Vec::new()) };
    let latest = store.preference(id, LATEST_THEME)?;
    let mut names = store.drilled_themes(id)?;
    names.sort_by_key(|name| Some(name) != latest.as_ref());
    let mut themes = Vec::new();
    for name in names {
        if exists(&store, &name)? {
            let course = course_of(dictionary::theme(&store, &name)?, &store.drill_progress(id, &name)?);
            themes.push(DrilledTheme { name, tally: course.tally(today.into()) });
        }
    }
    Ok(themes)
}

pub fn all_themes(context: &Context) -> Result<GroupedThemes> {
    let imported = Vec::from_iter(context.store_or_empty()?.themes()?.into_iter().map(|theme| theme.name));
    Ok(GroupedThemes::new(&built_in::catalogue(), &imported))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::Span;

    use super::*;
    use crate::jobs::context::Scratch;
    use crate::random::Random;
    use crate::scramble::drill::{Event, Move};
    use crate::words::{Entry, Language, Word};

    fn store_list(store: &Store, size: usize) {
        let theme = store.create_theme("list", "List", Language::default()).unwrap();
        let add = |number| {
            let word = Word::new(&Entry::new(format!("word{number}")), theme.language).unwrap();
            store.add_word(&theme, &word, &format!("Meaning {number}"), None).map(drop)
        };
        store.write(|| (0..size).try_for_each(add)).unwrap();
    }

    /// Every third word is always right, and the others are missed two times in five. Each day has one whole session.
    /// Some have more after it, the last of which is left at a miss.
    #[test]
    fn in_60_days_every_miss_returns_by_the_next_day_and_an_easy_word_seldom() {
        let Scratch { context, .. } = &Scratch::new();
        let player = Player { name: Some("Otter".parse().unwrap()), server: None };
        store_list(&context.store().unwrap(), 2000);
        let is_easy = |key: &str| key[4..].parse::<u32>().unwrap().is_multiple_of(3);
        let mut random = Random::new("learner", "", 0);
        let mut times_asked: HashMap<String, u32> = HashMap::new();
        let mut missed_today = HashSet::new();
        let (mut most_due, mut most_missed, mut times_left, mut tally) = (0, 0, 0, Tally::default());

        for day in 0..60 {
            let today = jiff::civil::date(2027, 1, 4).saturating_add(Span::new().days(day)).into();
            let mut owed: HashSet<String> = std::mem::take(&mut missed_today);
            let sessions = if day % 7 == 2 { 6 } else { 1 + day % 2 };
            for number in 1..=sessions {
                let (mut session, mut logbook) = start(context, &player, "list", today).unwrap();
                let due = logbook.tally().due;
                let new = session.waiting().filter(|question| question.is_new).count();
                assert!(
                    new == 0 || session.waiting().len() == due + new,
                    "a new word took a due one's place"
                );
                assert!(session.waiting().len() <= owed.len().max(20));
                most_due = most_due.max(due);
                while let Some(question) = session.question() {
                    let knows = is_easy(&question.key) || random.chance(60);
                    let action = if knows { Move::Answer(question.answer()) } else { Move::Skip };
                    let Some(Event::Graded { question, grade, .. }) = session.apply(&action) else {
                        panic!()
                    };
                    logbook.record(&question.key, grade).unwrap();
                    *times_asked.entry(question.key.clone()).or_default() += 1;
                    owed.remove(&question.key);
                    if grade == Grade::Missed {
                        missed_today.insert(question.key);
                        if number > 1 && number == sessions {
                            times_left += 1;
                            break;
                        }
                    }
                }
                assert!(owed.is_empty(), "on day {day}, these did not return: {owed:?}");
                tally = logbook.tally();
            }
            most_missed = most_missed.max(missed_today.len());
        }
        let most_asked = times_asked.iter().filter(|(key, _)| is_easy(key)).map(|(_, &times)| times).max();
        assert!((4..=7).contains(&most_asked.unwrap()), "{most_asked:?}");
        assert!(
            most_due > 20 && most_missed > 20 && times_left > 20,
            "{most_due} {most_missed} {times_left}"
        );
        assert!(
            tally.known > 0 && tally.words() == 2000 && tally.new == 2000 - times_asked.len(),
            "{tally:?}"
        );
    }
}
