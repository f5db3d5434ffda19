//! Chooses the themes of an `all-themes` chapter, and keeps the choice in the lock file.

use std::collections::HashSet;

use super::Order;
use super::loaded::LoadedThemes;
use super::recipe::Recipe;
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::jobs::exclude::Excluded;
use crate::jobs::words::WordSource;
use crate::words::{ListKind, Repeats, Theme, WordList, WordSpec, built_in, share_out};

/// The themes of release 0.2.0. They took turns in this order.
const THEMES_OF_0_2: &str = "animals art autumn baking beach birds birthday camping christmas city clothes colors \
    computers countries dinosaurs fairy-tales farm feelings flowers food fruit garden geography halloween history \
    holidays house human-body insects jobs kitchen language-arts math movies music ocean pets pirates plants \
    rainforest school science space sports spring summer thanksgiving tools toys transport trees vegetables weather \
    winter";

/// What a lock file knows of earlier choices. Each is named by the recipe of its request.
pub trait ThemeRecord {
    fn themes(&self, request: &Recipe) -> Option<&Vec<String>>;
    fn keep_themes(&mut self, request: &Recipe, names: Vec<String>);
    /// The titles of the lists that the last build had in any other chapter than this one.
    fn titles_outside(&self, chapter: Option<&str>) -> HashSet<&str>;
    /// Whether release 0.2.0 made any of the recipe's puzzles.
    fn has_any_from_0_2(&self, recipe: &Recipe) -> bool;
}

/// A chapter's request for themes.
pub struct ThemeRequest<'a> {
    /// The chapter's title.
    pub chapter: Option<&'a str>,
    pub order: &'a Order,
    pub seed: &'a str,
    pub excluded: &'a Excluded,
}

impl ThemeRequest<'_> {
    /// The lists that take turns through the chapter.
    pub fn lists(
        &self,
        context: &Context,
        lock: Option<&mut impl ThemeRecord>,
        earlier: &HashSet<String>,
        loaded: &mut LoadedThemes,
    ) -> Result<Vec<WordList>> {
        let words = &self.order.words;
        let mut lists = match words.source {
            WordSource::AllThemes => words.lists_of(&self.all_themes(lock, earlier)),
            _ => words.read_lists(context, self.seed, self.excluded, |name| loaded.theme(context, name))?,
        };
        // The words of other lists are part of their recipes, which must not depend on one another.
        let is_built_in = |list: &WordList| matches!(list.kind, ListKind::BuiltInTheme(_));
        if words.repeats == Repeats::Never && lists.iter().all(is_built_in) {
            share_out(&mut lists, &self.excluded.words, words.lengths);
        }
        Ok(lists)
    }

    /// In the order of their turns. In a new choice, those that are named in `earlier` come last, as do those that
    /// other chapters have in the lock file.
    fn all_themes(&self, lock: Option<&mut impl ThemeRecord>, earlier: &HashSet<String>) -> Vec<Theme> {
        let choose = |used| self.order.words.choose_themes(self.seed, self.excluded, used);
        let Some(lock) = lock else { return choose(earlier) };

        let [own, unstyled] = self.recipes_with("all themes");
        let kept = lock.themes(&own).or_else(|| lock.themes(&unstyled));
        let kept = Vec::from_iter(kept.into_iter().flatten().filter_map(|name| built_in::find(name)));
        if !kept.is_empty() {
            return kept;
        }
        let titles = lock.titles_outside(self.chapter);
        let mut used = earlier.clone();
        used.extend(built_in::english_themes().filter(|it| titles.contains(it.title)).map(|it| it.name));
        let themes = self.locked_by_0_2(lock).unwrap_or_else(|| choose(&used));
        lock.keep_themes(&own, themes.iter().map(|theme| theme.name.clone()).collect());
        themes
    }

    /// That release did not list its choice, which is known by the puzzles of the first theme.
    fn locked_by_0_2(&self, lock: &impl ThemeRecord) -> Option<Vec<Theme>> {
        let names = || THEMES_OF_0_2.split(' ');
        let [_, unstyled] = self.recipes_with(names().next()?);
        lock.has_any_from_0_2(&unstyled).then(|| names().filter_map(built_in::find).collect())
    }

    /// The chapter's recipe for an English theme of this name, with and without the defaults of its style.
    fn recipes_with(&self, name: &str) -> [Recipe; 2] {
        let mut list = WordList { kind: ListKind::BuiltInTheme(name.into()), ..WordList::given(Vec::new()) };
        list.choose_language(self.order.words.language);
        let mut template = self.order.template.clone();
        template.set_seed(self.seed);
        let words = WordSpec { excluded: self.excluded.words.clone(), ..WordSpec::new(list) };
        *template.words_mut() = self.order.words.with_draw_settings(words);
        let unstyled = self.order.without_style(&template);
        [&template, unstyled.as_ref().unwrap_or(&template)].map(Recipe::of)
    }
}
