//! Printable sheets of scrambled words.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::shuffle::Unscramblable;
use super::{Scramble, Scrambler};
use crate::id::FORMAT_VERSION;
use crate::id::PuzzleId;
use crate::random::{GENERATOR_VERSION, Random};
use crate::words::text::one_line;
use crate::words::{BlockList, Language, Notice, Pool, Repeats, Source, SourceError, Supply, Word, spell};

/// So many fit one page of Letter paper with their clues and a word bank.
const WORDS_DRAWN: usize = 12;

pub struct SheetRequest {
    pub source: Source,
    pub seed: String,
    pub title: String,
    pub language: Language,
    /// Blocked as well as the built-in list.
    pub blocked: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Sheet {
    pub id: PuzzleId,
    pub title: String,
    pub language: Language,
    pub seed: String,
    pub number: u64,
    pub scrambles: Vec<Scramble>,
}

#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error(transparent)]
    Source(#[from] SourceError),
    #[error(transparent)]
    Unscramblable(#[from] Unscramblable),
}

/// Makes the sheets of one request. Sheet n depends on nothing but the request and n.
pub struct SheetMaker {
    title: String,
    seed: String,
    scrambler: Scrambler,
    words: Words,
    notices: Vec<Notice>,
}

enum Words {
    Fixed(Vec<Word>),
    Drawn(Pool),
    Dealt(Vec<Vec<Word>>),
}

impl SheetRequest {
    pub const DEFAULT_TITLE: &str = "Word Scramble";
}

impl SheetMaker {
    /// Checks a request whose sheets will be numbered no higher than `last_number`.
    pub fn new(request: SheetRequest, last_number: u64) -> Result<Self, SheetError> {
        let SheetRequest { source, seed, title, language, blocked } = request;
        let blocked = BlockList::for_entries(language, &source.entries, &blocked);
        let scrambler = Scrambler::new(&source.entries, language, blocked);
        let mut notices = Vec::new();
        let words = match Supply::new(source, language, &scrambler.blocked, &mut notices)? {
            Supply::List(words) => Words::Fixed(words),
            Supply::Pool(pool) if pool.repeats == Repeats::Allowed => Words::Drawn(pool),
            Supply::Pool(pool) => {
                let can_scramble =
                    |word: &Word| scrambler.scramble(word.clone(), &mut Random::new("", "trial", 0)).is_ok();
                Words::Dealt(pool.slices(
                    &seed,
                    last_number,
                    pool.pick.unwrap_or(WORDS_DRAWN),
                    can_scramble,
                )?)
            }
        };
        Ok(Self { title: one_line(&title), seed, scrambler, words, notices })
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn sheet(&self, number: u64) -> Result<Sheet, SheetError> {
        let random = &mut Random::new(&self.seed, "scramble", number);
        let order = random.fork();
        let mut scramble = |word: Word| self.scrambler.scramble(word, random);
        let mut scrambles: Vec<Scramble> = match &self.words {
            Words::Fixed(words) => words.iter().cloned().map(scramble).collect::<Result<_, _>>()?,
            Words::Dealt(lists) => {
                Pool::slice(lists, number)?.iter().cloned().map(scramble).collect::<Result<_, _>>()?
            }
            Words::Drawn(pool) => {
                let usable = pool.shuffled(order).filter_map(|word| scramble(word).ok());
                let drawn: Vec<_> = usable.take(pool.pick.unwrap_or(WORDS_DRAWN)).collect();
                pool.check_draw(drawn.len())?;
                drawn
            }
        };
        // In the order of the teacher's list, the answers could be copied down.
        random.shuffle(&mut scrambles);
        let content: String =
            scrambles.iter().map(|it| format!("{},{}\n", spell(&it.letters), it.word.answer)).collect();
        let (title, seed) = (self.title.clone(), self.seed.clone());
        Ok(Sheet {
            id: PuzzleId::of(&content),
            title,
            language: self.scrambler.language,
            seed,
            number,
            scrambles,
        })
    }
}

impl Sheet {
    pub fn lowercased(&self) -> Self {
        let language = self.language;
        let lower = |scramble: &Scramble| Scramble {
            word: scramble.word.lowercased(language),
            letters: scramble.letters.iter().map(|&letter| language.lowercase_letter(letter)).collect(),
            also: scramble.also.iter().map(|answer| language.lowercase(answer)).collect(),
        };
        Self { scrambles: self.scrambles.iter().map(lower).collect(), ..self.clone() }
    }
}

impl Serialize for Sheet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let word = |Scramble { word, letters, also }: &Scramble| json!({"text": word.text, "answer": word.answer, "clue": word.clue, "scrambled": spell(letters), "also": also});
        let record = json!({
            "format": FORMAT_VERSION, "kind": "scramble", "id": self.id, "title": self.title, "language": self.language,
            "seed": self.seed, "number": self.number, "generator": GENERATOR_VERSION,
            "words": Vec::from_iter(self.scrambles.iter().map(word)),
        });
        record.serialize(serializer)
    }
}
