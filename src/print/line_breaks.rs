//! Breaks a paragraph into lines, for pages, text files and the terminal. The caller says how text is measured.

use std::convert::Infallible;
use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

/// Widths are sums of floating-point numbers, so something that fits exactly may seem this much too wide.
pub const TOLERANCE: f32 = 0.01;

/// The room for a paragraph, in the unit that it is measured in.
#[derive(Clone, Copy)]
pub struct LineRoom {
    pub width: f32,
    /// What is taken of the first line already. That line may then stay empty.
    pub used: f32,
    /// Whether a word that is wider than a line is cut between its letters, or left to stick out.
    pub cuts_long_words: bool,
}

/// The bytes of each line, without the spaces at which it was broken. There is always one line.
pub fn break_lines<E>(
    text: &str,
    room: LineRoom,
    measure: impl Fn(Range<usize>) -> Result<f32, E>,
) -> Result<Vec<Range<usize>>, E> {
    let (mut lines, mut line, mut used) = (Vec::new(), 0..0, room.used);
    let mut waiting = words(text);
    waiting.reverse();
    while let Some(word) = waiting.pop() {
        let extended = used + measure(line.end..word.end)?;
        let fits = extended <= room.width + TOLERANCE;
        if !fits && room.cuts_long_words && measure(word.clone())? > room.width + TOLERANCE {
            let letters = text[word.clone()].grapheme_indices(true).map(|(start, _)| start);
            let letters = split(&word, letters.skip(1).chain([word.len()]));
            if letters.len() > 1 {
                waiting.extend(letters.into_iter().rev());
                continue;
            }
        }
        if fits || used == 0.0 {
            (line.end, used) = (word.end, extended);
        } else {
            used = measure(word.clone())?;
            lines.push(std::mem::replace(&mut line, word));
        }
    }
    lines.push(line.start..text.len());
    Ok(lines)
}

/// Lines of at most `columns`. A longer word stays whole, so that a path or an address can still be copied.
pub fn break_at_column(text: &str, columns: usize, width: fn(&str) -> usize) -> Vec<&str> {
    let room = LineRoom { width: columns as f32, used: 0.0, cuts_long_words: false };
    let Ok(lines) = break_lines(text, room, |bytes| Ok::<_, Infallible>(width(&text[bytes]) as f32));
    lines.into_iter().map(|line| &text[line]).collect()
}

/// The bytes of each stretch that a line may not end within.
pub fn words(text: &str) -> Vec<Range<usize>> {
    // French sets a space inside its quotation marks and before some punctuation, and people seldom type the
    // no-break one that belongs there.
    let is_tied = |space: usize| {
        text[..space].ends_with('«') || text[space + 1..].starts_with([':', ';', '?', '!', '»'])
    };
    let spaces = text.match_indices(' ').map(|(space, _)| space).filter(|&space| !is_tied(space));
    let mut words = Vec::new();
    let mut start = 0;
    for end in spaces.chain([text.len()]) {
        match &text[start..end] {
            "" => {}
            #[cfg(feature = "print")]
            stretch if !stretch.is_ascii() => words.extend(split(&(start..end), word_ends(stretch))),
            _ => words.push(start..end),
        }
        start = end + 1;
    }
    words
}

/// Where a line may end in text that has no spaces, such as Chinese, Japanese or Thai. None ends after an ASCII
/// character, which keeps IDs, flags, addresses and colour codes whole.
///
/// ICU is too large for the engine, whose lines end only at spaces.
#[cfg(feature = "print")]
fn word_ends(text: &str) -> impl Iterator<Item = usize> {
    use icu_segmenter::{LineSegmenter, LineSegmenterBorrowed};
    use std::sync::LazyLock;

    static SEGMENTER: LazyLock<LineSegmenterBorrowed> =
        LazyLock::new(|| LineSegmenter::new_auto(Default::default()));
    let is_allowed = |&end: &usize| end == text.len() || text[..end].ends_with(|it: char| !it.is_ascii());
    SEGMENTER.segment_str(text).filter(is_allowed)
}

/// The parts of `whole` that end at these distances from its start.
fn split(whole: &Range<usize>, ends: impl Iterator<Item = usize>) -> Vec<Range<usize>> {
    let mut start = whole.start;
    ends.map(|end| whole.start + end).map(|end| std::mem::replace(&mut start, end)..end).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::text::width;

    fn wrap(text: &str, columns: usize) -> Vec<&str> {
        break_at_column(text, columns, width)
    }

    #[test]
    fn french_punctuation_stays_on_the_line_of_its_word() {
        assert_eq!(wrap("un chat ? oui", 7), ["un", "chat ?", "oui"]);
        assert_eq!(wrap("un chat\u{A0}: oui", 7), ["un", "chat\u{A0}:", "oui"]);
        assert_eq!(wrap("dit « non » ici", 7), ["dit", "« non »", "ici"]);
    }

    #[test]
    fn a_long_word_is_cut_only_if_that_is_asked_for() {
        assert_eq!(wrap("a --no-repeats été-là", 4), ["a", "--no-repeats", "été-là"]);
        let room = LineRoom { width: 4.0, used: 0.0, cuts_long_words: true };
        let lines = break_lines("a bcdefg h", room, |bytes| Ok::<_, Infallible>(bytes.len() as f32));
        assert_eq!(lines, Ok(vec![0..4, 4..8, 9..10]));
    }

    #[cfg(feature = "print")]
    #[test]
    fn scripts_without_spaces_break_by_their_own_rules() {
        // No line starts with a comma or a full stop, or ends with an opening bracket.
        assert_eq!(wrap("我有小猫，也有小狗。", 8), ["我有小", "猫，也有", "小狗。"]);
        assert_eq!(wrap("これは「ねこ」です。", 8), ["これは", "「ねこ」", "です。"]);
        assert_eq!(wrap("แมวชอบกินปลา", 7), ["แมวชอบ", "กินปลา"]);
    }
}
