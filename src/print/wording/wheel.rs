//! What the page of a word wheel says.

use super::{Body, Closing, Item, Wording, WordingError, check_text_length, footer};
use crate::print::{PageSpec, Side, Style};
use crate::wheel::Wheel;
use crate::words::Language;

pub struct WheelBody<'a> {
    pub centre: char,
    /// Clockwise from the top.
    pub rim: &'a [char],
    pub targets: String,
    /// How many lines there should be to write on. A key has none.
    pub lines: usize,
}

impl WheelBody<'_> {
    /// The letters in three rows, for formats that cannot draw a circle. The centre is in the very middle.
    pub fn rows(&self) -> [Vec<Option<char>>; 3] {
        let (at, centre) = (|position: usize| self.rim.get(position).copied(), Some(self.centre));
        if self.rim.len() == 6 {
            [
                vec![None, at(0), None, at(1), None],
                vec![at(5), None, centre, None, at(2)],
                vec![None, at(4), None, at(3), None],
            ]
        } else {
            [vec![at(7), at(0), at(1)], vec![at(6), centre, at(2)], vec![at(5), at(4), at(3)]]
        }
    }

    /// The same as text, with the centre in brackets.
    pub fn typed_rows(&self) -> Vec<Vec<String>> {
        let mut rows = self.rows().map(|row| Vec::from_iter(row.into_iter().map(String::from_iter)));
        let middle = rows[1].len() / 2;
        rows[1][middle] = format!("[{}]", self.centre);
        rows.into()
    }
}

pub fn wheel<'a>(wheel: &'a Wheel, side: Side, page: &PageSpec) -> Result<Wording<'a>, WordingError> {
    let page = &*page.for_language(Language::ENGLISH);
    let phrases = &page.phrases;
    let theme = wheel.theme.as_deref().unwrap_or_default();
    check_text_length(&format!("{}{theme}", wheel.title), std::iter::empty(), page)?;
    let mut sentences = vec![
        phrases.with("wheel-task", &[("shortest", wheel.shortest().into())]),
        phrases.with("wheel-full-word", &[("letters", wheel.letter_count().into())]),
    ];
    sentences.extend((!theme.is_empty()).then(|| phrases.with("wheel-theme", &[("theme", theme.into())])));
    let [good, better, best] = wheel.targets().map(|target| target.words);
    let targets = [("good", good.into()), ("better", better.into()), ("best", best.into())];
    let body = Body::Wheel(WheelBody {
        centre: wheel.centre(),
        rim: wheel.rim(),
        targets: phrases.with("wheel-targets", &targets),
        lines: if side == Side::Puzzle { wheel.words().len() } else { 0 },
    });
    let footer = footer(wheel.number, wheel.id(), &wheel.seed, phrases);
    let mut wording = Wording::new(side, page, &wheel.title, sentences.join(" "), body, footer);
    if side == Side::Key {
        wording.list = answers(wheel, page.style);
        wording.closing = Some(Closing::Text(phrases.get("wheel-bonus")));
    }
    Ok(wording)
}

/// Those that use every letter come first, in capitals.
fn answers(wheel: &Wheel, style: Style) -> Vec<Item> {
    let in_capitals = style == Style::Classic && wheel.centre().is_uppercase();
    let others = wheel.words().iter().filter(|word| !wheel.uses_all(word));
    let others = others.map(|word| if in_capitals { word.to_uppercase() } else { word.clone() });
    let words = wheel.full_words().map(str::to_uppercase).chain(others);
    words.map(|word| Item { is_kept_back: true, ..Item::new(word) }).collect()
}
