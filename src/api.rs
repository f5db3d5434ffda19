//! The library's public face. It is thin on purpose: everything here has to keep working in every release.

use std::fmt;

use anyhow::Context;

use crate::entropy::fresh_seed;
use crate::print::layout::{TypeSizes, Typesetter};
use crate::print::{self, Content, Document, Fonts, Format, Side};
use crate::random::Random;
use crate::scramble::Scrambler;
use crate::search::{self, Cell, Difficulty, Direction, Generator, Leftover, PuzzleSpec};
use crate::words::{BlockList, Entry, Language, Word, WordSpec, built_in, spell, theme_name};

/// Why something could not be done. Its message names the cause and a way out.
#[derive(Debug)]
pub struct Error(anyhow::Error);

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:#}", self.0)
    }
}

impl std::error::Error for Error {}

fn attempt<T>(work: impl FnOnce() -> anyhow::Result<T>) -> Result<T, Error> {
    work().map_err(Error)
}

/// A request for word searches. The same request gives the same puzzles as `wordyard search generate`.
///
/// ```
/// let request = wordyard::WordSearch::from_theme("space")?.message("Lift off!").seed("class 4");
/// for puzzle in request.batch(3)? {
///     assert_eq!(puzzle?.message(), Some("Lift off!"));
/// }
/// # Ok::<(), wordyard::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct WordSearch {
    request: PuzzleSpec,
    seed: Option<String>,
    size: Option<(usize, usize)>,
    language: Option<String>,
}

impl WordSearch {
    fn with(request: PuzzleSpec) -> Self {
        Self { request, seed: None, size: None, language: None }
    }

    /// Hides all of these words.
    pub fn from_words(words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::with(PuzzleSpec::new(WordSpec::of_words(words), ""))
    }

    /// Draws each puzzle's words from a built-in theme.
    pub fn from_theme(name: &str) -> Result<Self, Error> {
        let theme = attempt(|| {
            built_in::theme(&theme_name(name)).with_context(|| format!("no theme \"{name}\" is built in"))
        })?;
        Ok(Self::with(PuzzleSpec::new(WordSpec::new(theme), "")))
    }

    /// Makes the puzzles reproducible. Without a seed, each call gives new ones.
    pub fn seed(self, seed: &str) -> Self {
        Self { seed: Some(seed.into()), ..self }
    }

    /// Fixes the size of the grid, which otherwise suits the words.
    pub fn size(self, width: usize, height: usize) -> Self {
        Self { size: Some((width, height)), ..self }
    }

    /// Follows the alphabet, conventions and block list of a language, named by a tag such as `de`.
    pub fn language(self, tag: &str) -> Self {
        Self { language: Some(tag.into()), ..self }
    }

    /// Sets the difficulty, which is otherwise medium.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { request: PuzzleSpec { difficulty, ..self.request }, ..self }
    }

    /// Sets the heading of printed pages.
    pub fn title(self, title: &str) -> Self {
        Self { request: PuzzleSpec { title: Some(title.into()), ..self.request }, ..self }
    }

    /// Makes the leftover letters spell a message.
    pub fn message(self, text: &str) -> Self {
        Self { request: PuzzleSpec { leftover: Leftover::Message(text.into()), ..self.request }, ..self }
    }

    /// Makes one puzzle.
    pub fn generate(&self) -> Result<Puzzle, Error> {
        attempt(|| Ok(Puzzle(self.generator(1)?.puzzle(1)?)))
    }

    /// Makes puzzles 1 to `count`, each when it is asked for.
    pub fn batch(&self, count: u64) -> Result<impl Iterator<Item = Result<Puzzle, Error>> + use<>, Error> {
        let generator = attempt(|| self.generator(count))?;
        Ok((1..=count).map(move |number| attempt(|| Ok(Puzzle(generator.puzzle(number)?)))))
    }

    fn generator(&self, count: u64) -> anyhow::Result<Generator> {
        let mut request = PuzzleSpec {
            seed: self.seed.clone().map_or_else(fresh_seed, Ok)?,
            size: self.size.map(|(width, height)| format!("{width}x{height}").parse()).transpose()?,
            ..self.request.clone()
        };
        request.words.list.language =
            self.language.as_deref().map(str::parse).transpose()?.unwrap_or_default();
        Ok(Generator::new(request, count)?)
    }
}

/// A finished word search. It displays as the text page that a solver is given.
///
/// ```
/// use wordyard::{Pages, Puzzle, WordSearch};
///
/// let puzzle = WordSearch::from_words(["otter", "badger"]).generate()?;
/// assert_eq!(Puzzle::from_json(&puzzle.to_json()?)?.id(), puzzle.id());
/// assert!(puzzle.to_string().contains("badger"));
/// assert!(puzzle.to_pdf("a4", Pages::PuzzleAndKey)?.starts_with(b"%PDF"));
/// # Ok::<(), wordyard::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(search::Puzzle);

/// A word and where it is hidden.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The word as it was typed.
    pub text: String,
    /// The cell of each letter, from the first.
    pub cells: Vec<Cell>,
    /// The way that it reads.
    pub direction: Direction,
}

/// Which pages to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pages {
    /// The solver's page.
    Puzzle,
    /// The answers.
    Key,
    /// The solver's page, then the answers.
    PuzzleAndKey,
}

impl Puzzle {
    /// Reads one line of a puzzle file, and refuses it if it is damaged.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        attempt(|| Ok(Self(search::Puzzle::from_json(json).context("cannot read the puzzle")?)))
    }

    /// One line of a puzzle file, with no line end.
    pub fn to_json(&self) -> Result<String, Error> {
        attempt(|| Ok(String::from_utf8(self.0.to_json()?)?))
    }

    /// A PDF on paper such as `a4`, `letter` or `6x9in`.
    pub fn to_pdf(&self, paper: &str, pages: Pages) -> Result<Vec<u8>, Error> {
        let sides: &[Side] = [&[Side::Puzzle][..], &[Side::Key], &[Side::Puzzle, Side::Key]][pages as usize];
        attempt(|| {
            self.print(
                Format::Pdf,
                sides,
                Some(&Typesetter {
                    fonts: Fonts::built_in()?,
                    paper: paper.parse()?,
                    sizes: TypeSizes::REGULAR,
                }),
            )
        })
    }

    fn print(
        &self,
        format: Format,
        sides: &[Side],
        typesetter: Option<&Typesetter>,
    ) -> anyhow::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut document = Document::new(format, &mut bytes);
        sides.iter().try_for_each(|&side| {
            document.push(side, print::render(&self.0, side, format, &Content::default(), typesetter)?)
        })?;
        document.finish()?;
        Ok(bytes)
    }

    /// A short hash of the grid and the answers, such as `7K3M-Q9TB-X2`.
    pub fn id(&self) -> String {
        self.0.id().to_string()
    }

    /// The letters row by row, with none for the cells outside a shape.
    pub fn rows(&self) -> Vec<Vec<Option<String>>> {
        self.0
            .grid()
            .rows()
            .map(|row| row.iter().map(|cell| cell.map(|letter| letter.to_string())).collect())
            .collect()
    }

    /// The hidden words, in the order that they were given.
    pub fn answers(&self) -> Vec<Answer> {
        let answer = |search::Answer { word, line, .. }| Answer {
            text: word.text.clone(),
            cells: line.cells().collect(),
            direction: line.direction,
        };
        self.0.answers().map(answer).collect()
    }

    /// What the leftover letters spell, if anything.
    pub fn message(&self) -> Option<&str> {
        self.0.message().map(|message| message.text.as_str())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(
            &self.print(Format::Text, &[Side::Puzzle], None).map_err(|_| fmt::Error)?,
        ))
    }
}

/// A scrambled word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scramble {
    /// The letters in capitals, in an order that is no English word and holds nothing rude.
    pub letters: String,
    /// The word itself, then the other English words with the same letters, in capitals.
    pub answers: Vec<String>,
}

/// Scrambles a word. The same seed gives the same order.
///
/// ```
/// let scramble = wordyard::scramble("lemon", "1")?;
/// assert_eq!(scramble.answers, ["LEMON", "MELON"]);
/// assert!(!scramble.answers.contains(&scramble.letters));
/// assert!(wordyard::scramble("on", "1").is_err());
/// # Ok::<(), wordyard::Error>(())
/// ```
pub fn scramble(word: &str, seed: &str) -> Result<Scramble, Error> {
    let (entries, language) = ([Entry::new(word)], Language::default());
    let scrambler = Scrambler::new(&[], language, BlockList::for_entries(language, &entries, &[]));
    let made = attempt(|| {
        Ok(scrambler.scramble(Word::new(&entries[0], language)?, &mut Random::new(seed, "scramble", 0))?)
    })?;
    Ok(Scramble {
        letters: spell(&made.letters),
        answers: [made.word.answer].into_iter().chain(made.also).collect(),
    })
}
