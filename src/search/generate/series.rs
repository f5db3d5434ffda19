//! The puzzles that come from one list: a spec that has been checked and made ready.

use std::sync::Arc;

use super::draw;
use super::error::Cause;
use super::outline::Outline;
use super::plan::{Plan, Settings};
use crate::search::{Leftover, Message, Origin, Padding, PuzzleSpec, Shape, SizeChoice};
use crate::words::{
    BlockList, Entry, Language, ListKind, Notice, Repeats, Share, Supply, SupplyError, Surroundings, Turn,
    TypedPlaces, Word, WordError,
};

pub struct Series {
    pub origin: Origin,
    pub settings: Settings,
    pub shape: Shape,
    pub sizing: Sizing,
    pub supply: Supply,
    /// For drawn words, which a puzzle keeps in the order of their list.
    pub typed_places: Option<TypedPlaces>,
    pub turn: Turn,
    /// Made once when every puzzle has the same words.
    pub fixed_plan: Option<Arc<Plan>>,
    pub secret: Vec<Word>,
    pub messages: Messages,
    /// The titles, the secret words and any message that every puzzle has.
    pub surroundings: Surroundings,
    pub padding: Padding,
    /// Whether a message that will not come out exactly is padded instead.
    pub pads_as_last_resort: bool,
    /// Kept when words are dealt without repeats, because another size would deal them differently.
    pub dealt_from: Option<(PuzzleSpec, u64)>,
}

pub enum Sizing {
    Given(Outline),
    ToSuit,
    Smallest,
}

pub enum Messages {
    None,
    OneOf(Vec<Message>),
    /// A word from the pool that is not in the puzzle.
    SpareWord,
    /// One for each of the list's puzzles, and no two alike.
    Dealt(Vec<Message>),
}

impl Series {
    /// Checks a spec whose puzzles will be numbered no higher than `last_number`.
    pub fn new(mut spec: PuzzleSpec, last_number: u64, notices: &mut Vec<Notice>) -> Result<Self, Cause> {
        let dealt_from = (spec.words.repeats == Repeats::Never).then(|| (spec.clone(), last_number));
        let turn = spec.words.turn;
        let language = spec.words.language();
        let blocked = spec.block_list();
        let settings = Settings::new(&spec, &blocked);
        let sizing = match spec.size.or(spec.shape.own_size().map(SizeChoice::Exactly)) {
            Some(SizeChoice::Exactly(size)) => {
                Sizing::Given(Outline::new(&spec.shape, size, &settings.directions))
            }
            Some(SizeChoice::Smallest) => Sizing::Smallest,
            None => Sizing::ToSuit,
        };
        let origin = Origin::of(&spec, settings.reading, settings.directions.clone());
        let typed_places = spec.words.is_pool().then(|| TypedPlaces::of(&spec.words)).flatten();
        let sayings_suit = language.is_named()
            || spec.words.list.entries.iter().take(100).all(|entry| is_in_latin_script(&entry.text));
        let mut sayings = std::mem::take(&mut spec.words.list.sayings);
        if matches!(spec.leftover, Leftover::Finale) {
            let is_used = |saying: &str| spec.words.used_finales.contains(&language.spelled(saying));
            sayings.retain(|saying| sayings_suit && !blocked.forbids(saying) && !is_used(saying));
        }
        let finales = matches!(spec.leftover, Leftover::Finale).then_some(sayings.len());

        let secret = secret_words(&spec, &blocked, notices)?;
        let mut surroundings = spec.words.surroundings().with(secret.clone());
        if let Leftover::Message(text) = &spec.leftover {
            surroundings = surroundings.with([Message::new(text, language).to_word()]);
        }
        let longest = sizing.outline().map_or(usize::MAX, |outline| outline.longest_run);
        let supply = Supply::new(spec.words, &blocked, notices)?.deal(
            &spec.seed,
            last_number,
            &surroundings,
            |pool| Share { words: draw::word_count(pool, &settings, sizing.outline()), sayings: finales },
            |word| word.length() <= longest && secret.iter().all(|it| it.answer != word.answer),
        )?;
        let fixed_plan = match &supply {
            Supply::Fixed(words) if words.len() + secret.len() > Supply::MAX_WORDS => {
                return Err(SupplyError::TooMany(words.len() + secret.len()).into());
            }
            Supply::Fixed(words) => Some(Arc::new(Plan::new(words.clone(), &secret, &settings)?)),
            Supply::Drawn(_) | Supply::Dealt(_) => None,
        };
        let messages = match spec.leftover {
            Leftover::Filler { .. } => Messages::None,
            Leftover::Message(text) => Messages::OneOf(vec![checked_message(&text, language)?]),
            Leftover::Finale if !sayings.is_empty() => {
                Messages::OneOf(sayings.iter().map(|saying| Message::new(saying, language)).collect())
            }
            Leftover::Finale if !matches!(supply, Supply::Fixed(_)) => Messages::SpareWord,
            Leftover::Finale => return Err(Cause::NoSayings),
        };
        let has_exact_message = !matches!(messages, Messages::None) && spec.padding == Padding::Exact;
        Ok(Self {
            pads_as_last_resort: has_exact_message && may_pad_unasked(&supply, sizing.outline()),
            origin,
            settings,
            shape: spec.shape,
            sizing,
            supply,
            typed_places,
            turn,
            fixed_plan,
            secret,
            messages,
            surroundings,
            padding: spec.padding,
            dealt_from,
        })
    }
}

impl Sizing {
    pub fn outline(&self) -> Option<&Outline> {
        match self {
            Self::Given(outline) => Some(outline),
            Self::ToSuit | Self::Smallest => None,
        }
    }
}

/// A batch must not stop at the one puzzle whose words or size will not leave its message. But when the user
/// settled both, or the words cannot fill even half of the grid, it is the request that needs changing.
pub fn may_pad_unasked(supply: &Supply, outline: Option<&Outline>) -> bool {
    let Some(outline) = outline else { return true };
    let most_letters = match supply {
        Supply::Fixed(_) => return false,
        Supply::Drawn(pool) => draw::most_letters(pool, outline),
        Supply::Dealt(dealt) => dealt.first().iter().map(Word::length).sum(),
    };
    2 * most_letters >= outline.cell_count()
}

fn secret_words(
    spec: &PuzzleSpec,
    blocked: &BlockList,
    notices: &mut Vec<Notice>,
) -> Result<Vec<Word>, Cause> {
    let texts = spec.secret_words();
    if texts.is_empty() {
        return Ok(Vec::new());
    }
    if spec.words.list.kind == ListKind::Numbers
        && texts.iter().any(|text| text.contains(char::is_alphabetic))
    {
        return Err(Cause::SecretIsNotNumber);
    }
    let entries: Vec<Entry> = texts.iter().map(Entry::new).collect();
    Ok(Supply::spell_all(&entries, spec.words.language(), blocked, notices)?)
}

fn is_in_latin_script(text: &str) -> bool {
    Language::default()
        .letters(text)
        .into_iter()
        .all(|letter| letter.is_digit() || Language::ENGLISH.writes(letter))
}

fn checked_message(text: &str, language: Language) -> Result<Message, Cause> {
    let message = Message::new(text, language);
    match Word::new(&Entry::new(text), language) {
        // A message runs over many lines of the grid, and is printed as it was typed.
        Ok(_) | Err(WordError::TooLong(_) | WordError::NotWhole(..)) => Ok(message),
        Err(WordError::TooShort(_)) if !message.letters.is_empty() => Ok(message),
        Err(error) => Err(Cause::BadMessage(error)),
    }
}
