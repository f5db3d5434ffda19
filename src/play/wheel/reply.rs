//! What the player is told, before it is shown on a page or in a log.

use super::drawing::{BONUS, FULL_WORD, score};
use crate::play::console::Palette;
use crate::play::console::styles::{BAD, CAUTION, GOOD};
use crate::wheel::game::{Event, FoundWord, Refusal, View};
use crate::wheel::{Rating, Wheel};
use crate::words::Language;
use crate::words::text::{count, join_with_and};
use crate::words::text_direction::isolated_if_needed;

/// More finds on a line than this are counted, and not named.
const MAX_NAMED: usize = 6;

pub enum Reply {
    Text(String),
    /// What came of each word on the line, and the command that the line may have meant.
    Verdicts {
        verdicts: Vec<Verdict>,
        advice: Option<String>,
    },
    Shuffled,
    Left,
    Words,
    Help,
}

/// What came of one word.
pub struct Verdict {
    /// In capitals.
    typed: String,
    pub found: Option<FoundWord>,
    /// The words that follow the typed one, to say why it does not count.
    refusal: Option<String>,
    reached: Option<Rating>,
    /// How the game stood just after it.
    pub progress: String,
}

impl Verdict {
    pub fn new(typed: &str, events: &[Event], view: &View) -> Self {
        let mut verdict = Self {
            typed: isolated_if_needed(&typed.to_uppercase()).into_owned(),
            found: None,
            refusal: None,
            reached: None,
            progress: progress(view),
        };
        for event in events {
            match event {
                Event::Found(word) => verdict.found = Some(word.clone()),
                Event::Refused { why } => verdict.refusal = Some(explain(*why, typed, view)),
                Event::Reached { rating } => verdict.reached = Some(*rating),
                Event::Shuffled | Event::Finished => {}
            }
        }
        verdict
    }

    pub fn sentences(&self, palette: Palette) -> String {
        let Some(word) = &self.found else {
            let refusal = self.refusal.as_deref().unwrap_or("does not count");
            return format!("{} {refusal}.", palette.paint(BAD, &self.typed));
        };
        let (text, points) = (word.text.to_uppercase(), count(word.points as usize, "point"));
        let greeting = match (word.uses_all, word.is_bonus) {
            (true, true) => {
                palette.paint(FULL_WORD, format!("{text} is a bonus word, and uses every letter!"))
            }
            (true, false) => palette.paint(FULL_WORD, format!("{text} uses every letter!")),
            (false, true) => palette.paint(BONUS, format!("{text} is a bonus word!")),
            (false, false) => format!("Found {}!", palette.paint(GOOD, text)),
        };
        let target = self.reached.map(|rating| format!(" {}", greet_target(palette, rating)));
        format!("{greeting} +{points}.{}", target.unwrap_or_default())
    }
}

fn greet_target(palette: Palette, rating: Rating) -> String {
    palette.paint(CAUTION, format!("You have reached {}!", rating.name()))
}

/// Several finds share one sentence, so that the refusals among them stay in view.
pub fn in_brief(palette: Palette, verdicts: &[Verdict]) -> String {
    if let [only] = verdicts {
        return only.sentences(palette);
    }
    let found = || verdicts.iter().filter_map(|verdict| verdict.found.as_ref());
    let name = |word: &FoundWord| match word.text.to_uppercase() {
        text if word.uses_all => palette.paint(FULL_WORD, format!("{text} (every letter)")),
        text if word.is_bonus => palette.paint(BONUS, format!("{text} (bonus)")),
        text => palette.paint(GOOD, text),
    };
    let mut names = Vec::from_iter(found().map(name));
    if names.len() > MAX_NAMED {
        names = Vec::from_iter(found().filter(|word| word.uses_all).map(name));
        let bonus_words = found().filter(|word| word.is_bonus && !word.uses_all).count();
        let others = found().filter(|word| !word.is_bonus && !word.uses_all).count();
        names.extend((others > 0).then(|| count(others, "everyday word")));
        names.extend((bonus_words > 0).then(|| count(bonus_words, "bonus word")));
    }
    let points = count(found().map(|word| word.points as usize).sum(), "point");
    let finds = (!names.is_empty()).then(|| format!("Found {}! +{points}.", join_with_and(&names)));
    let target = verdicts.iter().rev().find_map(|it| it.reached).map(|rating| greet_target(palette, rating));
    let refusals = verdicts.iter().filter(|it| it.found.is_none()).map(|it| it.sentences(palette));
    Vec::from_iter(finds.into_iter().chain(target).chain(refusals)).join(" ")
}

fn explain(why: Refusal, typed: &str, view: &View) -> String {
    match why {
        Refusal::NotOnWheel => explain_letters(typed, view),
        Refusal::TooShort => format!("is too short: a word has {} letters or more", view.shortest),
        Refusal::NoCenter => format!("lacks the center letter, {}", view.centre),
        Refusal::FoundAlready => "is one that you have found already".into(),
        Refusal::NotInList => "is not in our list".into(),
    }
}

/// Names the first letter that the wheel lacks, or else the first that it has too few of.
fn explain_letters(typed: &str, view: &View) -> String {
    let word = Language::ENGLISH.spelled(typed).to_uppercase();
    let on_wheel = |letter| view.rim.iter().chain([&view.centre]).filter(|&&it| it == letter).count();
    if let Some(letter) = word.chars().find(|&letter| on_wheel(letter) == 0) {
        return format!("needs {}, which is not on the wheel", isolated_if_needed(&letter.to_string()));
    }
    match word.chars().find(|&letter| word.matches(letter).count() > on_wheel(letter)) {
        Some(letter) => format!("uses {letter} too often: the wheel has only {}", on_wheel(letter)),
        None => "cannot be made from these letters".into(),
    }
}

/// "12 words, 45 points. 2 more for Good."
pub fn progress(view: &View) -> String {
    let next = match (view.next_target(), view.remaining_count()) {
        (_, 0) => String::new(),
        (Some(target), _) => {
            format!(" {} more for {}.", target.words - view.found.len(), target.rating.name())
        }
        (None, left) => format!(" {left} more for every word."),
    };
    format!("{}.{next}", score(view))
}

/// A wheel is often named after its theme, which the clue names already.
pub fn title(view: &View) -> &str {
    if view.theme.as_ref() == Some(&view.title) { Wheel::DEFAULT_TITLE } else { &view.title }
}

pub fn clue(view: &View) -> Option<String> {
    view.theme.as_ref().map(|theme| format!("Clue to the longest word: {}", isolated_if_needed(theme)))
}

/// The rules, and what to type, in two lines of a usual window.
pub fn opening(view: &View, is_plain: bool) -> String {
    let shuffle = if is_plain { "/shuffle mixes the letters" } else { "Enter shuffles" };
    format!(
        "Make words of {} letters or more. Each uses the {}, and no tile twice.\n\
         One uses all {}. {shuffle}, and /help lists the commands.",
        view.shortest,
        view.centre,
        view.rim.len() + 1
    )
}

pub const GIVE_UP_QUESTION: &str =
    "Give up and see the rest? Type y, or Enter to play on.\nYour score so far will stand.";

/// What can be typed, and what it does.
pub fn help(view: &View, is_plain: bool) -> Vec<(&'static str, String)> {
    let shortest = view.shortest;
    let by_enter = if is_plain { "" } else { ", as Enter alone does" };
    vec![
        (
            "a word",
            format!("{shortest} letters or more, with the {}; several words may share a line", view.centre),
        ),
        (
            "",
            format!(
                "{shortest} letters score 1, more score their number, and all {} score double",
                view.rim.len() + 1
            ),
        ),
        ("", "a rarer word is a bonus: it scores, and counts towards the targets".into()),
        ("/shuffle", format!("mix the letters{by_enter}")),
        ("/left", "count the everyday words left, by first letter and length; /hint is the same".into()),
        ("/words", "list the words that you have found".into()),
        ("/giveup", "end the game, and see the rest".into()),
        ("/quit", "stop, to come back later".into()),
    ]
}
