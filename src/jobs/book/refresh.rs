//! Gives a puzzle, whether new or from the lock file, what is no part of its recipe: its title and clues,
//! and the way that its words are written today.

use super::plan::ListSeries;
use super::sorted::{SortedWords, plain};
use super::untidied::{Untidied, UntidiedClues};
use crate::import::drop_note;
use crate::jobs::maker::PuzzleTemplate;
use crate::print::AnyPuzzle;
use crate::scramble::{Ending, Sheet};
use crate::search::Puzzle;
use crate::words::text::{one_line, tokens};
use crate::words::{
    Articles, Clue, Entries, Entry, Language, ListKind, ListOrder, OtherClue, Word, WordPicture, spell,
};

pub struct Refresher {
    title: String,
    seed: String,
    language: Language,
    authors_words: SortedWords,
    /// The words and clues that release 0.2.0 took from the list, if it read that in another way.
    untidied_clues: UntidiedClues,
    is_pool: bool,
    order: ListOrder,
    articles: Articles,
    /// The user's own blocked words, spelt as in a grid.
    blocked: Vec<String>,
    /// How the author's own message ends a scramble sheet.
    ending: Ending,
}

impl Refresher {
    pub fn new(series: &ListSeries) -> Self {
        let template = &series.template;
        let words = template.words();
        // A release may reword a built-in theme, which is no change by the author.
        let is_built_in = matches!(words.list.kind, ListKind::BuiltInTheme(_));
        let authors_entries = if is_built_in { &Entries::default() } else { &words.list.entries };
        let language = words.language();
        Self {
            title: one_line(template.title()),
            seed: template.seed().to_owned(),
            language,
            authors_words: SortedWords::of(authors_entries),
            untidied_clues: series.untidied.as_ref().map(Untidied::clues).unwrap_or_default(),
            is_pool: words.is_pool(),
            order: words.order,
            articles: words.articles,
            blocked: words.blocked.iter().map(|word| language.spelled(word)).collect(),
            ending: match template {
                PuzzleTemplate::Scramble(spec) => spec.ending.clone(),
                PuzzleTemplate::Search(_) | PuzzleTemplate::Wheel(_) => Ending::None,
            },
        }
    }

    /// Whether the puzzle has a word that its author has blocked since it was made.
    pub fn shows_blocked_word(&self, puzzle: &AnyPuzzle) -> bool {
        if self.blocked.is_empty() {
            return false;
        }
        // A word of a fixed list is there because the author asked for it.
        let was_drawn = |word: &Word| self.is_pool && self.blocks(word);
        match puzzle {
            AnyPuzzle::Search(puzzle) => {
                puzzle.spells_any(&self.blocked)
                    || puzzle.answers().any(|answer| !answer.secret && was_drawn(answer.word))
            }
            AnyPuzzle::Scramble(sheet) => {
                let finale = sheet.riddle.as_ref().filter(|_| matches!(self.ending, Ending::Finale));
                finale.is_some_and(|riddle| self.blocks(&riddle.answer))
                    || sheet.scrambles.iter().any(|scramble| {
                        let shown = spell(&scramble.letters);
                        was_drawn(&scramble.word) || self.blocked.iter().any(|word| shown.contains(word))
                    })
            }
            AnyPuzzle::Wheel(wheel) => {
                let lines = Vec::from_iter(wheel.lines().iter().map(|line| spell(line)));
                let has = |word: &String| wheel.words().iter().any(|own| own.eq_ignore_ascii_case(word));
                self.blocked.iter().any(|word| has(word) || lines.iter().any(|line| line.contains(word)))
            }
        }
    }

    /// As in a draw, a phrase is blocked by any of its words.
    fn blocks(&self, word: &Word) -> bool {
        self.blocked.contains(&word.answer)
            || tokens(&word.text).any(|token| self.blocked.contains(&self.language.spelled(token)))
    }

    pub fn refresh(&self, puzzle: AnyPuzzle) -> AnyPuzzle {
        match puzzle {
            AnyPuzzle::Search(puzzle) => AnyPuzzle::Search(self.refresh_search(puzzle)),
            AnyPuzzle::Scramble(sheet) => AnyPuzzle::Scramble(self.refresh_scramble(sheet)),
            AnyPuzzle::Wheel(mut wheel) => {
                wheel.seed.clone_from(&self.seed);
                AnyPuzzle::Wheel(wheel.retitled(&self.title))
            }
        }
    }

    fn refresh_search(&self, puzzle: Puzzle) -> Puzzle {
        // A fixed list has its author's order. The words of a draw keep theirs, unless the author's is asked for.
        let place = |word: &Word| match self.entry_of(word) {
            Some((place, _)) if !self.is_pool || self.order == ListOrder::Typed => place,
            _ => 0,
        };
        puzzle
            .repictured(|word| self.picture_of(word))
            .reworded(|word| self.reword(word), place)
            .listed_in(self.order)
            .retitled(&self.title)
            .reseeded(&self.seed)
    }

    fn refresh_scramble(&self, mut sheet: Sheet) -> Sheet {
        for scramble in &mut sheet.scrambles {
            scramble.word = self.reword(&scramble.word);
            scramble.word.picture = self.picture_of(&scramble.word);
        }
        if let (Some(stored), Ending::Message { riddle, .. }) = (&mut sheet.riddle, &self.ending) {
            stored.answer.clue = riddle.as_deref().and_then(Clue::new);
        }
        Sheet { title: self.title.clone(), seed: self.seed.clone(), ..sheet }
    }

    /// A word that release 0.2.0 locked may still have a note, which its entry has not.
    fn entry_of(&self, word: &Word) -> Option<(usize, Entry)> {
        self.listed(&word.text)
            .or_else(|| self.listed(word.hidden_text()))
            .or_else(|| self.listed(word.text.split(',').next()?))
            .or_else(|| {
                let mut entry = Entry::new(&word.text);
                drop_note(&mut entry);
                self.listed(&entry.text)
            })
    }

    /// A word's first place in the list, and its entry. One that has no clues takes those of a repeat.
    fn listed(&self, text: &str) -> Option<(usize, Entry)> {
        let (place, first) = self.authors_words.find(text).next()?;
        let mut repeats = self.authors_words.find(text).map(|(_, entry)| entry);
        let clued = repeats.find(|entry| !entry.clues.is_empty()).unwrap_or(first);
        let mut entry = Entry { clues: clued.clues.clone(), credits: clued.credits.clone(), ..first.clone() };
        // Several questions may have one number as their answer.
        if !text.contains(char::is_alphabetic) {
            for clue in self.authors_words.find(text).flat_map(|(_, repeat)| &repeat.clues) {
                if !entry.clues.contains(clue) {
                    entry.clues.push(clue.clone());
                }
            }
        }
        Some((place, entry))
    }

    /// The picture that the author's list gives the word. One that is not in that list keeps its own.
    fn picture_of(&self, word: &Word) -> Option<WordPicture> {
        let mut entries =
            self.authors_words.find(&word.text).chain(self.authors_words.find(word.hidden_text())).peekable();
        if entries.peek().is_none() {
            return word.picture.clone();
        }
        entries.find_map(|(_, entry)| entry.picture.clone())
    }

    /// The word with its author's text and clues. One that is not in the author's list stays as it is.
    fn reword(&self, word: &Word) -> Word {
        let Some((_, mut entry)) = self.entry_of(word) else { return word.clone() };
        // A word that was locked with no article beside it stays so.
        match word.hidden {
            Some(_) => entry.part(self.language, self.articles),
            None => (entry.article, entry.plural) = (None, None),
        }
        let Ok(fresh) = Word::new(&entry, self.language) else { return word.clone() };
        let mut reworded = word.clone();
        if fresh.answer == word.answer {
            (reworded.text, reworded.hidden) = (fresh.text, fresh.hidden);
        }
        // Which of several clues is best may change with a release, so one that is still listed stays.
        let listed = entry.credited_clues().find(|(clue, _)| word.clue.as_deref() == Some(&one_line(clue)));
        let is_untidied = |clue: &str| self.untidied_clues.contains(&(plain(&word.text), clue.to_owned()));
        let all_clues = Vec::from_iter(
            fresh
                .clue
                .as_deref()
                .map(str::to_owned)
                .into_iter()
                .chain(fresh.more_clues.into_iter().map(|it| it.clue)),
        );
        (reworded.clue, reworded.credit) = match listed {
            Some((_, credit)) => (word.clue.clone(), credit.cloned()),
            None if word.clue.as_deref().is_some_and(is_untidied) => (word.clue.clone(), fresh.credit),
            None => (fresh.clue, fresh.credit),
        };
        // Nor does a word that was locked with one question gain more.
        if !word.more_clues.is_empty() {
            let others = all_clues.into_iter().filter(|it| Some(&**it) != reworded.clue.as_deref());
            let mut places = word.more_clues.iter().map(|it| it.after);
            reworded.more_clues =
                others.map(|clue| OtherClue { clue, after: places.next().flatten() }).collect();
        }
        reworded
    }
}
