//! Gathers the words of a puzzle or a scramble sheet from files and themes.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::exclude::Excluded;
use super::pictures::{self, PictureColumn, PictureUse};
use super::unusable::{IfUnusable, UsableCheck};
use super::{Context, clues, input};
use crate::diagnostic::{AddContext, Diagnostic, Result, internal};
use crate::import::{InputFormat, ListFile, Reading, RemarkKind, commas, without_reading_advice};
use crate::search::{Difficulty, numbers};
use crate::words::text::count;
use crate::words::{
    Articles, Audience, Challenge, Entry, Language, Lengths, ListKind, ListOrder, Repeats, Theme, WordList,
    WordSpec, built_in,
};

/// Where the words come from.
#[derive(Clone, Debug, Default)]
pub enum WordSource {
    /// The built-in theme that the seed stands for.
    #[default]
    AnyTheme,
    Theme(String),
    /// These take turns through a batch.
    Themes(Vec<String>),
    /// The built-in English themes that suit the audience, taking turns.
    AllThemes,
    /// Numbers as long as suits the difficulty.
    Numbers(Difficulty),
    /// The word wheel's own.
    Everyday,
    /// These words, and those in the file.
    Given {
        typed: Vec<String>,
        file: Option<PathBuf>,
    },
}

/// A [`WordSpec`] whose files and themes have yet to be read.
#[derive(Clone, Debug, Default)]
pub struct WordChoice {
    pub source: WordSource,
    pub reading: Reading,
    pub pick: Option<usize>,
    pub repeats: Repeats,
    pub order: ListOrder,
    /// When one is named, it overrules the list's own.
    pub language: Language,
    pub articles: Articles,
    pub block_files: Vec<PathBuf>,
    /// Lists and puzzle files whose words are kept out of a pool.
    pub exclude_files: Vec<PathBuf>,
    /// Whether a pool may offer only the words that have a clue.
    pub needs_clues: bool,
    /// Whether every word must have a picture.
    pub needs_pictures: bool,
    /// Without one, `challenge` decides.
    pub audience: Option<Audience>,
    pub challenge: Challenge,
    pub lengths: Option<Lengths>,
    /// The number of the last puzzle, if it is known. A theme whose turn would come later need not be read.
    pub last_number: Option<u64>,
}

pub(super) fn no_words(file: &str) -> Diagnostic {
    failure!("empty_list", "{file} has no words"; "put one on each line")
}

impl WordChoice {
    pub fn load(&self, context: &Context, seed: &str) -> Result<WordSpec> {
        let excluded = Excluded::read(context, &self.exclude_files)?;
        let lists = self.read_lists(context, seed, &excluded, |name| context.theme(name))?;
        let blocked = read_block_files(context, &self.block_files, self.language)?;
        self.spec_for_turns(context, lists, blocked, excluded.words)
    }

    /// As [`Self::spec_for`], for lists that take turns.
    pub fn spec_for_turns(
        &self,
        context: &Context,
        lists: Vec<WordList>,
        blocked: Vec<String>,
        excluded: Vec<String>,
    ) -> Result<WordSpec> {
        let mut lists = lists.into_iter();
        let first = lists.next().ok_or_else(|| internal("no theme was named"))?;
        let spec = WordSpec { later_lists: lists.collect(), blocked, excluded, ..WordSpec::new(first) };
        let spec = self.apply_to(context, spec)?;
        if (!spec.excluded.is_empty() || spec.lengths.is_some()) && !spec.is_pool() {
            context.warning(warning!("nothing_excluded",
                "nothing was excluded, because every puzzle uses all of the words given";
                "use ", Pick, " to draw from them"));
        }
        Ok(spec)
    }

    /// The built-in themes for a source that names none, in the order of their turns. Those that an excluded file has
    /// used, or that are named in `used`, come last.
    pub fn choose_themes(&self, seed: &str, excluded: &Excluded, used: &HashSet<String>) -> Vec<Theme> {
        let audience = self.audience.unwrap_or(self.challenge.usual_audience());
        let most = if matches!(self.source, WordSource::AnyTheme) { 1 } else { usize::MAX };
        let has_words_enough = |theme: &Theme| {
            if self.lengths.is_none() && !self.needs_pictures {
                return true;
            }
            let mut list = theme.list();
            if let Some(lengths) = self.lengths {
                list.keep_lengths(lengths);
            }
            if self.needs_pictures {
                list.add_built_in_pictures();
                list.keep_pictured();
            }
            let most_drawn = if self.needs_pictures { Difficulty::Medium } else { Difficulty::Expert };
            list.entries.len() >= self.pick.unwrap_or(most_drawn.words_drawn())
        };
        let is_used = |theme: &Theme| used.contains(&theme.name) || excluded.has_used(theme);
        let suitable = || built_in::themes_for(audience, seed).filter(has_words_enough);
        let unused_first = suitable().filter(|theme| !is_used(theme)).chain(suitable().filter(is_used));
        let themes = Vec::from_iter(unused_first.take(most));
        // If no theme has enough, the draw will say what is short.
        if themes.is_empty() { built_in::themes_for(audience, seed).take(most).collect() } else { themes }
    }

    /// The words of the themes that have a turn. With no repeats, each one's share depends on all of the others.
    pub fn lists_of(&self, themes: &[Theme]) -> Vec<WordList> {
        let last_number = self.last_number.filter(|_| self.repeats == Repeats::Allowed);
        (1..=last_number.unwrap_or(u64::MAX)).zip(themes).map(|(_, theme)| theme.list()).collect()
    }

    /// `load_theme` gives a theme that is named.
    pub fn read_lists(
        &self,
        context: &Context,
        seed: &str,
        excluded: &Excluded,
        mut load_theme: impl FnMut(&str) -> Result<WordList>,
    ) -> Result<Vec<WordList>> {
        match &self.source {
            WordSource::AnyTheme | WordSource::AllThemes => {
                Ok(self.lists_of(&self.choose_themes(seed, excluded, &HashSet::new())))
            }
            WordSource::Theme(name) => Ok(vec![load_theme(name)?]),
            WordSource::Themes(names) => names.iter().map(|name| load_theme(name)).collect(),
            WordSource::Numbers(difficulty) => Ok(vec![numbers(seed, *difficulty, self.pick)]),
            WordSource::Everyday => Ok(vec![WordList::everyday()]),
            WordSource::Given { typed, file } => {
                let mut entries = self.typed_entries(context, typed)?;
                if let Some(path) = file {
                    entries.extend(read_entries(
                        context,
                        path,
                        &self.reading,
                        self.usable_check(),
                        self.picture_use(),
                    )?);
                }
                Ok(vec![WordList::given(entries)])
            }
        }
    }

    pub(super) fn typed_entries(&self, context: &Context, typed: &[String]) -> Result<Vec<Entry>> {
        let mut entries = tidy_entries(context, "the words given", typed)?;
        let mut check = self.usable_check();
        entries.retain(|entry| check.keeps(entry, None));
        check.finish(context, None)?;
        Ok(entries)
    }

    pub fn if_unusable(&self) -> IfUnusable {
        IfUnusable::of(&self.reading, self.pick.is_some())
    }

    /// A pool may be large, so its picture files are read only if they are shown.
    pub(super) fn picture_use(&self) -> PictureUse {
        match (self.needs_pictures, self.pick) {
            (true, _) => PictureUse::Shown,
            (false, None) => PictureUse::Kept,
            (false, Some(_)) => PictureUse::Ignored,
        }
    }

    pub(super) fn usable_check(&self) -> UsableCheck {
        UsableCheck::new(self.language, self.if_unusable())
    }

    /// Applies the other choices to a list that has been read.
    pub fn spec_for(
        &self,
        context: &Context,
        list: WordList,
        blocked: Vec<String>,
        excluded: Vec<String>,
    ) -> Result<WordSpec> {
        self.apply_to(context, WordSpec { blocked, excluded, ..WordSpec::new(list) })
    }

    pub fn with_draw_settings(&self, spec: WordSpec) -> WordSpec {
        let Self { pick, repeats, order, audience, lengths, articles, .. } = *self;
        WordSpec {
            pick,
            repeats,
            order,
            audience,
            lengths,
            articles,
            is_pictured: self.needs_pictures,
            ..spec
        }
    }

    fn apply_to(&self, context: &Context, spec: WordSpec) -> Result<WordSpec> {
        let mut spec = self.with_draw_settings(spec);
        for list in spec.lists_mut() {
            list.choose_language(self.language);
            if !self.needs_pictures {
                list.drop_copied_pictures();
            }
            if list.has_unknown_articles() && self.articles == Articles::Drop {
                context.warning(warning!("articles_are_hidden", "the articles are hidden with their nouns";
                    "to hide only the nouns, name their language with ", Language));
            }
            // An import refuses what cannot be used, but it may have had another language or an older rule.
            if let ListKind::ImportedTheme(name) | ListKind::CopiedTheme { name, .. } = &list.kind {
                UsableCheck::mention_in_pool(context, name, &list.entries, list.language)?;
            }
        }
        if self.needs_pictures {
            pictures::require(context, &mut spec, self.if_unusable())?;
        }
        if self.needs_clues {
            clues::supply(context, &mut spec, self.challenge, &self.reading)?;
            let dropped = spec.drop_unclued()?;
            if dropped > 0 {
                context.omission(format!("Leaving out {} with no clue.", count(dropped, "word")));
            }
        }
        Ok(spec)
    }
}

/// Reads a list file. `check` decides what becomes of the words that cannot be spelt.
pub(super) fn read_entries(
    context: &Context,
    path: &Path,
    reading: &Reading,
    check: UsableCheck,
    picture_use: PictureUse,
) -> Result<Vec<Entry>> {
    entries_in(
        context,
        &input::read_list(context.input(path), reading)?,
        check,
        PictureColumn::new(context, path, picture_use),
    )
}

pub(super) fn entries_in(
    context: &Context,
    file: &ListFile,
    mut check: UsableCheck,
    mut pictures: PictureColumn,
) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    let understood = file.understand(|row| {
        entries.extend(pictures.checked(row.entry(), row.line, row.picture, &mut check));
        Ok(())
    })?;
    let has_words = understood.words.count > 0;
    if !understood.is_plain && has_words {
        context.notice(format!("{}: {understood}", file.name));
    }
    context.warnings(understood.remarks);
    pictures.finish(&file.name, &mut entries, &mut check);
    check.finish(context, Some(&file.name))?;
    ensure!(has_words, no_words(&file.name));
    Ok(entries)
}

/// Words that were given one by one, without their notes in brackets.
pub fn tidy_entries(context: &Context, source: &str, words: &[String]) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    let remarks = ListFile::of_words(source, words).visit(|row| {
        entries.push(row.entry());
        Ok(())
    })?;
    context.warnings(remarks);
    Ok(entries)
}

/// The words of the user's own block lists.
pub fn read_block_files(context: &Context, paths: &[PathBuf], language: Language) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for path in paths {
        words.extend(read_block_file(context, path, language).map_err(without_reading_advice)?);
    }
    Ok(words)
}

fn read_block_file(context: &Context, path: &Path, language: Language) -> Result<Vec<String>> {
    let extension = path.extension().unwrap_or_default();
    let is_structured =
        ["xlsx", "ods", "json", "yaml", "yml"].iter().any(|known| extension.eq_ignore_ascii_case(known));
    let reading = if is_structured {
        Reading::default()
    } else {
        // In text, whatever follows a comma is another word and not a clue, and no word is taken for a title.
        Reading { header_line: Some(0), ..InputFormat::List.into() }
    };
    let mut words = Vec::new();
    let file = input::read_list(context.input(path), &reading)?;
    if let Some(text) = file.text().filter(|_| !is_structured) {
        commas::check(text).context(file.name.clone())?;
    }
    let mut remarks = file.visit(|row| {
        let letters = language.letters(row.word);
        ensure!(
            letters.len() > 1,
            failure!("blocked_word_too_short", "line {}: a blocked word needs two letters or more", row.line)
        );
        words.push(row.word.to_owned());
        Ok(())
    })?;
    // The other readings of a block list are not on offer, and its words go into no grid.
    remarks.retain(|remark| remark.kind.is_omission() && !matches!(remark.kind, RemarkKind::Doubt { .. }));
    context.remarks_without_advice(remarks);
    Ok(words)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::Scratch;

    #[test]
    fn a_pool_for_a_clue_sheet_keeps_only_the_words_with_clues_and_says_so() {
        let scratch = Scratch::new();
        let file = scratch.write("pets.csv", "word,clue\ncat,It purrs\ndog,\nhen,It clucks\n");
        let choice = WordChoice {
            source: WordSource::Given { typed: vec!["rat".into()], file: Some(file) },
            pick: Some(2),
            needs_clues: true,
            ..WordChoice::default()
        };
        let spec = choice.load(&scratch.context, "1").unwrap();
        assert_eq!(Vec::from_iter(spec.list.entries.iter().map(|entry| &entry.text)), ["cat", "hen"]);
        assert!(scratch.notices().contains(&"Leaving out 2 words with no clue.".to_owned()));
    }
}
