//! Proposes which column of a table holds what.

use std::collections::HashSet;

use super::quiz::Quiz;
use crate::import::error::{ListError, MAX_COLUMNS, Result};
use crate::import::phonetic::is_phonetic_column;
use crate::import::reading::{Column, Reading, is_picture_name};
use crate::import::record::{Record, column_of};
use crate::import::tidy::is_grammar_mark;
use crate::import::typed::{after_bullet, is_wordy, most};
use crate::import::vocabulary::{Term, is_numbered_division, stem};
use crate::words::{Language, WordPicture};

/// The headings of the columns that a book reads, in the order of [`Columns::settings`].
const SETTINGS: [&str; 7] = ["difficulty", "size", "shape", "message", "chapter", "note", "directions"];

/// In characters, as in "der/die/das". A column of longer articles is from a shop or a newspaper.
const LONGEST_ARTICLE: usize = 11;

/// Where one list is in a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
    pub article: Option<usize>,
    pub plural: Option<usize>,
    pub credit: Option<usize>,
    pub picture: Option<usize>,
    pub language: Option<usize>,
    pub theme: Option<usize>,
    /// A column such as "Week" or "Category", which says what list a row is on.
    pub section: Option<usize>,
    /// Whether the `theme` column holds a class's groups, each of which may have every section.
    pub has_groups: bool,
    pub settings: [Option<usize>; 7],
    /// Whether the words may have bullets or numbers to take off.
    pub has_bullets: bool,
    /// Whether other lists stand beside it, which may be longer.
    pub has_neighbours: bool,
    /// The quiz whose key is in the word column.
    pub quiz: Option<Quiz>,
}

impl Columns {
    pub fn reads(&self, column: usize) -> bool {
        let is_choice = self.quiz.as_ref().is_some_and(|quiz| quiz.choices.contains(&column));
        let column = Some(column);
        is_choice
            || [
                Some(self.word),
                self.clue,
                self.article,
                self.plural,
                self.credit,
                self.picture,
                self.language,
                self.theme,
                self.section,
            ]
            .contains(&column)
            || self.settings.contains(&column)
    }
}

/// The column whose heading says that it holds the words.
pub fn word_column(header: &[impl AsRef<str>]) -> Option<usize> {
    Term::SureWord.column_in(header).or_else(|| Term::Word.column_in(header))
}

/// The column that the user or its heading says holds the clues.
pub fn clue_column(header: &[impl AsRef<str>], reading: &Reading) -> Result<Option<usize>> {
    match &reading.clue_column {
        Some(column) => Ok(Some(column.find(header, header.len())?)),
        None => Ok(Term::Clue.column_in(header)),
    }
}

/// Whether a column names one language by its tag, as an export does. One that has several says something else,
/// such as where each word came from.
fn has_one_tag(rows: &[&Record], column: usize) -> bool {
    let mut languages = column_of(rows, column).into_iter().map(|tag| tag.parse::<Language>().ok());
    languages.next().flatten().is_some_and(|first| languages.all(|other| other == Some(first)))
}

/// Whether a column has nothing but emoji and the names of picture files. Ticks and stars repeat, and pictures do not.
fn holds_pictures(rows: &[&Record], column: usize) -> bool {
    let cells = column_of(rows, column);
    let is_picture = |cell: &&str| WordPicture::of_emoji(cell).is_some() || is_picture_name(cell);
    cells.len() > 1
        && cells.iter().all(is_picture)
        && HashSet::<&&str>::from_iter(&cells).len() * 3 > cells.len() * 2
}

/// What a table's header, its first rows and the user say about its columns.
pub struct Survey<'a> {
    /// Empty if there is none.
    header: &'a [String],
    rows: &'a [&'a Record<'a>],
    width: usize,
    named_word: Option<usize>,
    /// The columns that are known by their headings, with the word column yet to be set.
    known: Columns,
    /// The columns that could hold words. There is at least one.
    possible: Vec<usize>,
    /// Those that are plainly lists side by side, as under "Week 1" and "Week 2". There are none, or several.
    pub parallel: Vec<usize>,
}

impl<'a> Survey<'a> {
    pub fn new(header: &'a [String], rows: &'a [&'a Record<'a>], reading: &Reading) -> Result<Self> {
        let width = rows.iter().map(|row| row.cells.len()).fold(header.len().max(1), usize::max);
        ensure!(width <= MAX_COLUMNS, ListError::TooManyColumns);
        let named = |column: &Option<Column>| column.as_ref().map(|it| it.find(header, width)).transpose();
        let named_word = named(&reading.word_column)?;
        let named_clue = named(&reading.clue_column)?;
        let quiz = Quiz::under(header, rows).filter(|_| Term::SureWord.column_in(header).is_none());
        // A quiz's key and question are treated as if the user had named those columns.
        let named_word = named_word.or(quiz.as_ref().map(|quiz| quiz.key));
        let named_clue = named_clue
            .or(quiz.as_ref().map(|quiz| quiz.question))
            .filter(|&clue| quiz.is_none() || Some(clue) != named_word);
        let is_free = |column: &usize| ![named_word, named_clue].contains(&Some(*column));
        let headed = |name: &str| {
            header
                .iter()
                .position(|heading| stem(heading).trim_end_matches('s') == name.trim_end_matches('s'))
        };
        let clue_in_phrase = || header.iter().position(|heading| Term::Clue.is_named_in(heading));
        let is_section = |heading: &String| {
            Term::Division.has(heading) && !(reading.reads_groups && Term::Group.has(heading))
        };
        let credit = headed("cluecredit").filter(is_free);
        let is_free = |column: &usize| is_free(column) && Some(*column) != credit;
        let could_hold_pictures = |column: &usize| {
            let is_for_text = [word_column(header), Term::Clue.column_in(header)].contains(&Some(*column));
            width > 1 && is_free(column) && !is_for_text
        };
        let picture = named(&reading.picture_column)?
            .or(Term::Picture.column_in(header).filter(could_hold_pictures))
            .or_else(|| (0..width).filter(could_hold_pictures).find(|&column| holds_pictures(rows, column)));
        let is_free = |column: &usize| is_free(column) && Some(*column) != picture;
        let language =
            headed("language").filter(|&column| reading.reads_language && has_one_tag(rows, column));
        // A column of articles says that the table is of nouns. Without one, plurals may be the words to learn.
        let article = Term::Article.column_in(header).filter(is_free);
        let article = article.filter(|&column| {
            column_of(rows, column).iter().all(|cell| cell.chars().count() <= LONGEST_ARTICLE)
        });
        let group = header.iter().position(|it| reading.reads_groups && Term::Group.has(it)).filter(is_free);
        let known = Columns {
            has_groups: group.is_some(),
            article,
            plural: Term::Plural.column_in(header).filter(is_free).filter(|_| article.is_some()),
            credit,
            picture,
            language: language.filter(is_free),
            clue: named_clue.or(Term::Clue.column_in(header).or_else(clue_in_phrase).filter(is_free)),
            theme: group.or(Term::Theme.column_in(header).filter(is_free)),
            section: header
                .iter()
                .position(is_section)
                .filter(is_free)
                .filter(|_| reading.reads_all || reading.section.is_some()),
            settings: SETTINGS.map(|name| headed(name).filter(is_free)),
            word: width,
            quiz: quiz.filter(|quiz| Some(quiz.key) == named_word),
            ..Columns::default()
        };
        let mut survey =
            Self { header, rows, width, named_word, known, possible: Vec::new(), parallel: Vec::new() };
        survey.possible = survey.find_possible();
        survey.parallel = survey.find_parallel();
        Ok(survey)
    }

    /// A list for each column that could hold the words, from the left.
    pub fn proposals(&self) -> Vec<Columns> {
        let word_in_phrase = || self.header.iter().position(|heading| Term::SureWord.is_named_in(heading));
        let headed = word_column(self.header)
            .or_else(word_in_phrase)
            .filter(|&column| Some(column) != self.known.clue);
        let columns = match (self.named_word, headed) {
            (Some(named), _) => vec![named],
            (None, _) if !self.parallel.is_empty() => self.parallel.clone(),
            (None, Some(headed)) => vec![headed],
            (None, None) => self.possible.clone(),
        };
        let lists = self.side_by_side();
        let has_neighbours = |word| lists.iter().any(|list| list.word == word);
        columns
            .into_iter()
            .map(|word| Columns { has_neighbours: has_neighbours(word), ..self.list_in(word) })
            .collect()
    }

    fn find_parallel(&self) -> Vec<usize> {
        if self.known.quiz.is_some() {
            return Vec::new();
        }
        let mut columns = self.possible.clone();
        let Some(&first) = word_column(self.header).as_ref().or(columns.first()) else { return Vec::new() };
        let model = self.heading(first);
        let is_alike = |column: usize| {
            let heading = self.heading(column);
            let has_same_name = !stem(model).is_empty()
                && heading.replace(char::is_numeric, "") == model.replace(char::is_numeric, "");
            has_same_name
                || is_numbered_division(heading) && is_numbered_division(model)
                || self.is_bulleted(column) && self.is_bulleted(first)
        };
        columns.retain(|&column| is_alike(column));
        if columns.len() > 1 { columns } else { Vec::new() }
    }

    /// Every list in the table, if its columns can be taken as lists side by side. Empty if they cannot.
    pub fn side_by_side(&self) -> Vec<Columns> {
        let mut words = if self.parallel.is_empty() { self.with_own_clues() } else { self.parallel.clone() };
        let is_one_list = word_column(self.header).is_some()
            || self.known.clue.is_some()
            || Term::Language.column_in(self.header).is_some();
        if words.is_empty() && !is_one_list {
            words = self.possible.clone();
            words.retain(|&column| !self.is_mostly_wordy(column));
        }
        // Two columns with no headings are a word and its clue.
        let fewest = if self.header.is_empty() && self.parallel.is_empty() { 3 } else { 2 };
        if words.len() < fewest {
            return Vec::new();
        }
        words
            .into_iter()
            .map(|word| Columns {
                clue: self.clue_beside(word),
                picture: self.picture_beside(word),
                has_neighbours: true,
                ..self.list_in(word)
            })
            .collect()
    }

    /// The lists under such headings as "Red, Clue, Blue, Clue". There are none, or several.
    fn with_own_clues(&self) -> Vec<usize> {
        let mut columns = self.possible.clone();
        columns.retain(|&column| Term::of(self.heading(column + 1)) == Some(Term::Clue));
        let is_one_list =
            word_column(self.header).is_some() || Term::Language.column_in(self.header).is_some();
        if columns.len() > 1 && !is_one_list { columns } else { Vec::new() }
    }

    fn list_in(&self, word: usize) -> Columns {
        let has_own_clues =
            self.known.clue == Term::Clue.column_in(self.header) && self.with_own_clues().contains(&word);
        let clue = if has_own_clues || self.parallel.contains(&word) {
            self.clue_beside(word).or(self.known.clue.filter(|_| self.named_word.is_some()))
        } else {
            self.known.clue.or_else(|| self.likely_clue(word))
        };
        Columns {
            word,
            clue,
            picture: if self.parallel.contains(&word) {
                self.picture_beside(word)
            } else {
                self.known.picture
            },
            has_bullets: self.header.is_empty() || self.is_bulleted(word),
            ..self.known.clone()
        }
    }

    /// Among lists side by side, a list's clues can only be in the next column.
    fn clue_beside(&self, word: usize) -> Option<usize> {
        let next = word + 1;
        let is_clue = Term::of(self.heading(next)) == Some(Term::Clue) || self.is_mostly_wordy(next);
        (is_clue && !self.parallel.contains(&next)).then_some(next)
    }

    /// Among lists side by side, a list's pictures can only follow its words or its clues.
    fn picture_beside(&self, word: usize) -> Option<usize> {
        let next = self.clue_beside(word).unwrap_or(word) + 1;
        self.is_for_pictures(next).then_some(next)
    }

    /// A table that has one column of pictures may have another for each of its lists.
    fn is_for_pictures(&self, column: usize) -> bool {
        self.known.picture.is_some_and(|first| {
            column == first
                || Term::Picture.column_in(&[self.heading(column)]).is_some()
                || holds_pictures(self.rows, column)
        })
    }

    /// The clues of a table that has no heading for them.
    fn likely_clue(&self, word: usize) -> Option<usize> {
        let lettered = &self.possible;
        let other_lettered = lettered
            .iter()
            .copied()
            .find(|&column| column > word)
            .or(lettered.iter().copied().find(|&column| column != word));
        if self.header.is_empty() {
            return self
                .holding(char::is_alphanumeric)
                .into_iter()
                .find(|&column| column > word)
                .or(other_lettered);
        }
        let is_translation = |&column: &usize| Term::of(self.heading(column)) == Some(Term::Language);
        let is_likely = |column: &usize| {
            word_column(self.header).is_none() && (lettered.len() == 2 || self.is_mostly_wordy(*column))
        };
        other_lettered.filter(|column| is_translation(column) || is_likely(column))
    }

    /// Empty columns, row numbers and columns such as "Level" are passed over, unless there is nothing else.
    fn find_possible(&self) -> Vec<usize> {
        let lettered = self.holding(char::is_alphabetic);
        let is_for_words = |&column: &usize| {
            let heading = self.heading(column);
            !Term::Division.has(heading)
                && !matches!(Term::of(heading), Some(Term::Other | Term::Article | Term::Plural | Term::Clue))
        };
        let likely: Vec<usize> = lettered.iter().copied().filter(is_for_words).collect();
        if !likely.is_empty() {
            return likely;
        }
        let filled = self.holding(char::is_alphanumeric);
        vec![lettered.first().or(filled.first()).copied().unwrap_or(0)]
    }

    /// The columns with no known use in which some cell has such a character, apart from those of notes.
    fn holding(&self, test: fn(char) -> bool) -> Vec<usize> {
        let holds = |&column: &usize| self.rows.iter().any(|row| row.cell(column).contains(test));
        let is_free = |&column: &usize| {
            !self.known.reads(column) && !self.holds_notes(column) && !self.is_for_pictures(column)
        };
        (0..self.width).filter(holds).filter(is_free).collect()
    }

    /// Whether a column gives the pronunciation or the gender of each word.
    fn holds_notes(&self, column: usize) -> bool {
        let cells = column_of(self.rows, column);
        is_phonetic_column(&cells) || cells.iter().all(|cell| is_grammar_mark(cell))
    }

    fn heading(&self, column: usize) -> &str {
        self.header.get(column).map_or("", String::as_str)
    }

    fn is_bulleted(&self, column: usize) -> bool {
        let cells = column_of(self.rows, column);
        cells.len() > 1 && cells.iter().all(|cell| after_bullet(cell).is_some())
    }

    fn is_mostly_wordy(&self, column: usize) -> bool {
        let cells = column_of(self.rows, column);
        most(&cells, |cell| is_wordy(cell))
    }
}
