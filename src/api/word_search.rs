//! Builds the spec of a word search, a call at a time.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Error, Layout, Picture, Puzzle, ScrambleSheet};
use crate::entropy::fresh_seed;
use crate::scramble::{Ending, SheetDifficulty, SheetMaker, SheetSpec};
use crate::search::{
    Crossing, Difficulty, Direction, Generator, Leftover, Padding, PuzzleSpec, Shape, SizeChoice,
};
use crate::words::{
    Accents, Articles, Audience, Entry, Language, Lengths, ListOrder, WordList, WordSpec, built_in,
    theme_name,
};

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
    spec: PuzzleSpec,
    // These may be wrong, and are checked when a puzzle is asked for, so that the calls can be chained.
    seed: Option<String>,
    size: Option<(usize, usize)>,
    letters: Option<RangeInclusive<usize>>,
    language: Option<String>,
    graphemes: Option<String>,
    shape: Option<ShapeChoice>,
}

#[derive(Clone, Debug)]
enum ShapeChoice {
    Named(String),
    Mask(String),
    #[cfg(feature = "print")]
    Silhouette(Vec<u8>),
}

impl WordSearch {
    fn new(words: WordSpec) -> Self {
        Self {
            spec: PuzzleSpec::new(words, ""),
            seed: None,
            size: None,
            letters: None,
            language: None,
            graphemes: None,
            shape: None,
        }
    }

    /// Hides all of these words.
    pub fn from_words(words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::new(WordSpec::of_words(words))
    }

    /// Hides all of these words, each of which comes with its clue.
    ///
    /// ```
    /// let puzzle = wordyard::WordSearch::from_clues([("cat", "It purrs"), ("dog", "It barks")]).generate()?;
    /// assert_eq!(puzzle.answers()[1].clue.as_deref(), Some("It barks"));
    /// # Ok::<(), wordyard::Error>(())
    /// ```
    pub fn from_clues(words: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>) -> Self {
        let entries = words.into_iter().map(|(text, clue)| Entry::with_clues(text, vec![clue.into()]));
        Self::new(WordSpec::new(WordList::given(entries.collect())))
    }

    /// Puzzles that each hold all of these words, each with its picture. List them with `Listing::Pictures`.
    ///
    /// ```
    /// use wordyard::{Picture, WordSearch};
    ///
    /// let words = [("fish", Picture::emoji("🐟")?), ("ship", Picture::emoji("🚢")?)];
    /// let puzzle = WordSearch::from_pictures(words).generate()?;
    /// assert_eq!(puzzle.answers()[0].picture.as_deref(), Some("🐟"));
    /// # Ok::<(), wordyard::Error>(())
    /// ```
    pub fn from_pictures(words: impl IntoIterator<Item = (impl Into<String>, Picture)>) -> Self {
        let entries =
            words.into_iter().map(|(text, picture)| Entry { picture: Some(picture.0), ..Entry::new(text) });
        Self::new(WordSpec::new(WordList::given(entries.collect())))
    }

    /// Gives the words their built-in pictures, unless they have their own. A theme then draws only words that have one.
    pub fn built_in_pictures(mut self) -> Self {
        self.spec.words.is_pictured = true;
        self
    }

    /// Draws each puzzle's words from a built-in theme.
    pub fn from_theme(name: &str) -> Result<Self, Error> {
        match built_in::theme(&theme_name(name)) {
            Some(theme) => Ok(Self::new(WordSpec::new(theme))),
            None => Err(Error::new(failure!("theme_not_built_in", "no theme \"{name}\" is built in"))),
        }
    }

    /// Lets several built-in themes take turns through a batch.
    ///
    /// ```
    /// let request = wordyard::WordSearch::from_themes(["space", "ocean"])?;
    /// let puzzles = request.batch(3)?.collect::<Result<Vec<_>, _>>()?;
    /// assert_eq!(Vec::from_iter(puzzles.iter().map(|it| it.title())), ["Space", "Ocean", "Space"]);
    /// # Ok::<(), wordyard::Error>(())
    /// ```
    pub fn from_themes(names: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Error> {
        let mut names = names.into_iter();
        let first =
            names.next().ok_or_else(|| Error::new(failure!("no_theme_named", "no theme was named")))?;
        let mut request = Self::from_theme(first.as_ref())?;
        for name in names {
            request.spec.words.later_lists.push(Self::from_theme(name.as_ref())?.spec.words.list);
        }
        Ok(request)
    }

    /// The names of the English themes. [`Self::from_theme`] also takes the lists for learning to read, such as
    /// `phonics-sh`, and Spanish, French and German themes, such as `spanish-animals`.
    pub fn theme_names() -> Vec<String> {
        built_in::theme_names().into_iter().map(String::from).collect()
    }

    /// The names that [`Self::shape`] takes.
    pub fn shape_names() -> Vec<String> {
        Shape::names().into_iter().map(String::from).collect()
    }

    /// Makes the puzzles reproducible. Without a seed, each call gives new ones.
    pub fn seed(mut self, seed: &str) -> Self {
        self.seed = Some(seed.into());
        self
    }

    /// Fixes the size of the grid, which otherwise suits the words.
    pub fn size(mut self, width: usize, height: usize) -> Self {
        self.size = Some((width, height));
        self
    }

    /// Makes the grid as small as a search of a few seconds can.
    pub fn smallest_size(mut self) -> Self {
        self.size = None;
        self.spec.size = Some(SizeChoice::Smallest);
        self
    }

    /// Sets how the words are arranged. They are otherwise woven.
    pub fn layout(mut self, layout: Layout) -> Self {
        self.spec.layout = layout.into();
        self
    }

    /// Makes a winding board, in place of any layout: its words bend through neighbouring cells, and use each cell once.
    ///
    /// ```
    /// let board = wordyard::WordSearch::from_words(["otter", "badger", "weasel", "hedgehog"]).winding().generate()?;
    /// let letters: usize = board.answers().iter().map(|answer| answer.cells.len()).sum();
    /// assert_eq!((letters, board.rows().len()), (25, 5));
    /// # Ok::<(), wordyard::Error>(())
    /// ```
    pub fn winding(mut self) -> Self {
        self.spec.layout = crate::search::Layout::Winding;
        self
    }

    /// Sets the word that touches two opposite sides of a winding board. It is otherwise the longest.
    pub fn span(mut self, word: &str) -> Self {
        self.spec.span = Some(word.into());
        self
    }

    /// Gives the grid a built-in shape, such as `heart`.
    pub fn shape(mut self, name: &str) -> Self {
        self.shape = Some(ShapeChoice::Named(name.into()));
        self
    }

    /// Gives the grid a shape that is drawn in text, with `#` for a cell and a space or a dot for none.
    ///
    /// ```
    /// let puzzle = wordyard::WordSearch::from_words(["cat"]).mask(".##.\n####\n####").generate()?;
    /// assert_eq!(puzzle.rows()[0][0], None);
    /// # Ok::<(), wordyard::Error>(())
    /// ```
    pub fn mask(mut self, drawing: &str) -> Self {
        self.shape = Some(ShapeChoice::Mask(drawing.into()));
        self
    }

    /// Gives the grid the shape of the figure in a PNG picture, which has a plain or transparent background.
    #[cfg(feature = "print")]
    pub fn silhouette(mut self, png: &[u8]) -> Self {
        self.shape = Some(ShapeChoice::Silhouette(png.into()));
        self
    }

    /// Follows the alphabet, conventions and block list of a language, named by a tag such as `de`. The pages
    /// are in that language too.
    pub fn language(mut self, tag: &str) -> Self {
        self.language = Some(tag.into());
        self
    }

    /// Says whether É and Ä keep their accents in the grid. Otherwise they do only if no language is named.
    ///
    /// ```
    /// use wordyard::{Accents, WordSearch};
    ///
    /// let request = WordSearch::from_words(["Bär"]).language("de");
    /// assert_eq!(request.generate()?.answers()[0].cells.len(), 4);
    /// assert_eq!(request.accents(Accents::Keep).generate()?.answers()[0].cells.len(), 3);
    /// # Ok::<(), wordyard::Error>(())
    /// ```
    pub fn accents(mut self, accents: Accents) -> Self {
        for list in self.spec.words.lists_mut() {
            list.choose_language(Language::default().with_accents(Some(accents)));
        }
        self
    }

    /// Says whether the article in "der Hund" is hidden with its noun. Otherwise, in a language other than English,
    /// it is only listed.
    pub fn articles(mut self, articles: Articles) -> Self {
        self.spec.words.articles = articles;
        self
    }

    /// Gives each of these groups of letters, such as `sh,ch,ai`, one cell or tile. `none` overrules a phonics list's own.
    ///
    /// ```
    /// let request = wordyard::WordSearch::from_words(["ship"]).graphemes("sh");
    /// assert_eq!(request.generate()?.answers()[0].cells.len(), 3);
    /// # Ok::<(), wordyard::Error>(())
    /// ```
    pub fn graphemes(mut self, groups: &str) -> Self {
        self.graphemes = Some(groups.into());
        self
    }

    /// Sets the difficulty, which is otherwise medium.
    pub fn difficulty(mut self, difficulty: Difficulty) -> Self {
        self.spec.difficulty = difficulty;
        self
    }

    /// Lets words run in these directions, instead of those of the difficulty.
    pub fn directions(mut self, directions: impl IntoIterator<Item = Direction>) -> Self {
        self.spec.directions = directions.into_iter().collect();
        self
    }

    /// Lets no two words share a cell.
    pub fn no_crossing(mut self) -> Self {
        self.spec.crossing = Crossing::Forbidden;
        self
    }

    /// Draws this many of the words for each puzzle.
    pub fn pick(mut self, count: usize) -> Self {
        self.spec.words.pick = Some(count);
        self
    }

    /// Says who the words of a built-in theme are for. Otherwise they are for children, or for adults if the puzzle is
    /// hard or expert.
    ///
    /// ```
    /// use wordyard::{Audience, WordSearch};
    ///
    /// let puzzle = WordSearch::from_theme("farm")?.audience(Audience::Infants).letters(3..=5).pick(8).generate()?;
    /// assert!(puzzle.answers().iter().all(|answer| answer.cells.len() <= 5));
    /// # Ok::<(), wordyard::Error>(())
    /// ```
    pub fn audience(mut self, audience: Audience) -> Self {
        self.spec.words.audience = Some(audience);
        self
    }

    /// Sets the order of a puzzle's list, or of a scramble sheet's rows.
    pub fn order(mut self, order: ListOrder) -> Self {
        self.spec.words.order = order;
        self
    }

    /// Draws only words with so many letters.
    pub fn letters(mut self, lengths: RangeInclusive<usize>) -> Self {
        self.letters = Some(lengths);
        self
    }

    /// Never draws these words, though they may still turn up among the filler.
    pub fn exclude(mut self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.spec.words.excluded.extend(words.into_iter().map(Into::into));
        self
    }

    /// Keeps these words out of the grid and its pages, as well as those of the built-in block list.
    pub fn block(mut self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.spec.words.blocked.extend(words.into_iter().map(Into::into));
        self
    }

    /// Sets the heading of printed pages.
    pub fn title(mut self, title: &str) -> Self {
        self.spec.title = Some(title.into());
        self
    }

    /// Makes the leftover letters spell a message. It takes the place of any secret words.
    pub fn message(mut self, text: &str) -> Self {
        self.spec.leftover = Leftover::Message(text.into());
        self
    }

    /// Spreads the message among filler, so that it suits any list and size. See [`Puzzle::message_step`].
    ///
    /// ```
    /// let request = wordyard::WordSearch::from_words(["cat", "dog"]).size(8, 8).message("Hello");
    /// assert!(request.generate().is_err());
    /// assert_eq!(request.pad_message().generate()?.message_step(), Some(5));
    /// # Ok::<(), wordyard::Error>(())
    /// ```
    pub fn pad_message(mut self) -> Self {
        self.spec.padding = Padding::Padded;
        self
    }

    /// Hides one more word, which only the key names. It takes the place of any message.
    pub fn secret_word(mut self, word: &str) -> Self {
        let mut secret_words = self.spec.secret_words().to_vec();
        secret_words.push(word.into());
        self.spec.leftover = Leftover::Filler { secret_words };
        self
    }

    /// Makes one puzzle.
    pub fn generate(&self) -> Result<Puzzle, Error> {
        let puzzle = self.generator(1)?.puzzle(1).map_err(Error::from_generator)?;
        Ok(Puzzle(puzzle, self.spec.words.blocked.as_slice().into()))
    }

    /// Makes puzzles 1 to `count`, each when it is asked for.
    pub fn batch(&self, count: u64) -> Result<impl Iterator<Item = Result<Puzzle, Error>> + use<>, Error> {
        let generator = self.generator(count)?;
        let blocked: Arc<[String]> = self.spec.words.blocked.as_slice().into();
        Ok((1..=count).map(move |number| {
            let puzzle = generator.puzzle(number).map_err(Error::from_generator)?;
            Ok(Puzzle(puzzle, Arc::clone(&blocked)))
        }))
    }

    /// Makes sheets of scrambles from the same words, as `wordyard scramble generate` does. A message is spelt by
    /// circled letters, and the choices that concern a grid have no effect.
    ///
    /// ```
    /// let sheets = wordyard::WordSearch::from_words(["lemon", "grape"]).scramble_sheets(1)?;
    /// assert!(sheets[0].to_json()?.contains("LEMON"));
    /// # Ok::<(), wordyard::Error>(())
    /// ```
    pub fn scramble_sheets(&self, count: u64) -> Result<Vec<ScrambleSheet>, Error> {
        let PuzzleSpec { words, seed, title, difficulty, leftover, .. } = self.resolved()?;
        let blocked: Arc<[String]> = words.blocked.as_slice().into();
        let difficulty = match difficulty {
            Difficulty::Easy => SheetDifficulty::Easy,
            Difficulty::Medium => SheetDifficulty::Medium,
            Difficulty::Hard | Difficulty::Expert => SheetDifficulty::Hard,
        };
        let ending = match leftover {
            Leftover::Message(text) => Ending::Message { text, riddle: None },
            Leftover::Finale => Ending::Finale,
            Leftover::Filler { .. } => Ending::None,
        };
        let spec = SheetSpec { words, seed, title, difficulty, ending };
        let maker = SheetMaker::new(spec, count).map_err(Error::new)?;
        let sheet =
            |number| Ok(ScrambleSheet(maker.sheet(number).map_err(Error::new)?, Arc::clone(&blocked)));
        (1..=count).map(sheet).collect()
    }

    fn generator(&self, count: u64) -> Result<Generator, Error> {
        Generator::new(self.resolved()?, count).map_err(Error::from_generator)
    }

    /// The spec, with the choices that have not been checked yet.
    fn resolved(&self) -> Result<PuzzleSpec, Error> {
        let mut spec = self.spec.clone();
        spec.seed = match &self.seed {
            Some(seed) => seed.clone(),
            None => fresh_seed().map_err(Error::new)?,
        };
        if let Some((width, height)) = self.size {
            spec.size = Some(format!("{width}x{height}").parse().map_err(Error::new)?);
        }
        if let Some(range) = &self.letters {
            spec.words.lengths = Some(Lengths::new(*range.start(), *range.end()).map_err(Error::new)?);
        }
        if let Some(tag) = &self.language {
            let language = tag.parse().map_err(Error::new)?;
            for list in spec.words.lists_mut() {
                list.choose_language(language);
            }
        }
        if let Some(groups) = &self.graphemes {
            let graphemes = Some(groups.parse().map_err(Error::new)?);
            for list in spec.words.lists_mut() {
                list.choose_language(Language::default().with_graphemes(graphemes));
            }
        }
        if spec.words.is_pictured {
            spec.words.lists_mut().for_each(|list| _ = list.add_built_in_pictures());
            spec.words.drop_unpictured().map_err(Error::new)?;
        }
        if let Some(shape) = &self.shape {
            spec.shape = shape.resolve()?;
        }
        Ok(spec)
    }
}

impl ShapeChoice {
    fn resolve(&self) -> Result<Shape, Error> {
        match self {
            Self::Named(name) => Shape::named(name)
                .ok_or_else(|| Error::new(failure!("shape_not_built_in", "no shape \"{name}\" is built in"))),
            Self::Mask(drawing) => Shape::from_mask(drawing).map_err(Error::new),
            #[cfg(feature = "print")]
            Self::Silhouette(png) => Shape::from_png(png).map_err(Error::new),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorKind;

    fn animals() -> WordSearch {
        WordSearch::from_theme("animals").unwrap().seed("1")
    }

    #[test]
    fn each_choice_reaches_the_puzzle() {
        let request = animals().title("Zoo").shape("heart").pick(5).secret_word("keeper");
        let puzzle = request.directions([Direction::SE]).generate().unwrap();
        let answers = puzzle.answers();
        assert_eq!(puzzle.title(), "Zoo");
        assert!(puzzle.rows().concat().contains(&None));
        assert!(answers.iter().all(|answer| answer.direction == Direction::SE));
        assert_eq!(answers.len(), 6);
        let secret = answers.iter().filter(|answer| answer.secret).map(|answer| &answer.text);
        assert_eq!(Vec::from_iter(secret), ["keeper"]);
    }

    #[test]
    fn a_blocked_word_is_never_drawn() {
        let request = WordSearch::from_words(["cat", "dog"]).pick(1).block(["cat"]).seed("1");
        for puzzle in request.batch(20).unwrap() {
            assert_eq!(puzzle.unwrap().answers()[0].text, "dog");
        }
    }

    #[test]
    fn bad_choices_are_bad_input() {
        let requests = [
            animals().shape("blob"),
            animals().mask(""),
            animals().language("xx"),
            animals().size(0, 5),
            animals().pick(0),
            animals().pick(4000),
        ];
        for request in requests {
            assert_eq!(request.generate().unwrap_err().kind(), ErrorKind::BadInput);
        }
    }
}
