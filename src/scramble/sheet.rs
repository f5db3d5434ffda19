//! Printable sheets of scrambled words.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::shuffle::Unscramblable;
use super::{Scramble, Scrambler};
use crate::id::{FORMAT_VERSION, PuzzleId};
use crate::random::{GENERATOR_VERSION, Random};
use crate::words::text::one_line;
use crate::words::{Language, Notice, Offer, Supply, SupplyError, Word, WordSpec, spell};

/// So many fit one page of Letter paper with their clues and a word bank.
const WORDS_DRAWN: usize = 12;

/// What the maker of scramble sheets is asked for.
#[derive(Clone, Debug)]
pub struct SheetSpec {
    pub words: WordSpec,
    pub seed: String,
    /// Without one, the list's own title is used.
    pub title: Option<String>,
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
    Supply(#[from] SupplyError),
    #[error(transparent)]
    Unscramblable(#[from] Unscramblable),
}

/// Makes the sheets of one spec. Sheet n depends on nothing but the spec and n.
pub struct SheetMaker {
    title: String,
    seed: String,
    scrambler: Scrambler,
    supply: Supply,
    notices: Vec<Notice>,
}

impl SheetSpec {
    const DEFAULT_TITLE: &str = "Word Scramble";

    pub fn title(&self) -> &str {
        self.title.as_deref().or(self.words.list.title.as_deref()).unwrap_or(Self::DEFAULT_TITLE)
    }
}

impl SheetMaker {
    /// Checks a spec whose sheets will be numbered no higher than `last_number`.
    pub fn new(spec: SheetSpec, last_number: u64) -> Result<Self, SheetError> {
        let title = one_line(spec.title());
        let SheetSpec { words, seed, .. } = spec;
        let scrambler = Scrambler::new(&words.list.entries, words.language(), words.block_list());
        let mut notices = Vec::new();
        let supply = Supply::new(words, &scrambler.blocked, &mut notices)?.deal(
            &seed,
            last_number,
            |pool| pool.pick.unwrap_or(WORDS_DRAWN),
            |word| scrambler.scramble(word.clone(), &mut Random::new("", "trial", 0)).is_ok(),
        )?;
        Ok(Self { title, seed, scrambler, supply, notices })
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// Makes sheet `number`, counted from 1.
    pub fn sheet(&self, number: u64) -> Result<Sheet, SheetError> {
        let mut random = Random::new(&self.seed, "scramble", number);
        let order = random.fork();
        let mut scramble = |word: Word| self.scrambler.scramble(word, &mut random);
        let mut scrambles: Vec<Scramble> = match self.supply.offer(number)? {
            Offer::Exactly(words) => words.iter().cloned().map(scramble).collect::<Result<_, _>>()?,
            Offer::DrawFrom(pool) => {
                let usable = pool.shuffled(order).filter_map(|word| scramble(word).ok());
                let drawn: Vec<Scramble> = usable.take(pool.pick.unwrap_or(WORDS_DRAWN)).collect();
                pool.check_draw(drawn.len())?;
                drawn
            }
        };
        // In the order of the teacher's list, the answers could be copied down.
        random.shuffle(&mut scrambles);
        let content: String =
            scrambles.iter().map(|it| format!("{},{}\n", spell(&it.letters), it.word.answer)).collect();
        Ok(Sheet {
            id: PuzzleId::of(&content),
            title: self.title.clone(),
            language: self.scrambler.language,
            seed: self.seed.clone(),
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
