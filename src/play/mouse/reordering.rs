//! Right-to-left text on the full screen.
//!
//! A terminal that reordered each line itself would move the grid's letters away from where they are clicked. So
//! the game asks it not to, and puts its own text in the order in which it is seen.

use unicode_bidi::ParagraphBidiInfo;
use unicode_segmentation::UnicodeSegmentation;

use crate::words::text_direction::{has_right_to_left, is_direction_control};

/// One line of text from left to right. Each letter keeps its signs after it.
pub fn as_seen(text: &str) -> String {
    if !has_right_to_left(text) {
        return text.replace(is_direction_control, "");
    }
    let (levels, stretches) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
    let mut seen = String::new();
    for stretch in stretches {
        if levels[stretch.start].is_rtl() {
            seen.extend(text[stretch].graphemes(true).rev().map(mirrored));
        } else {
            seen.push_str(&text[stretch]);
        }
    }
    seen.replace(is_direction_control, "")
}

/// An opening bracket is at the right of what it opens, and so faces the other way.
pub fn mirrored(cluster: &str) -> &str {
    match cluster {
        "(" => ")",
        ")" => "(",
        "[" => "]",
        "]" => "[",
        "«" => "»",
        "»" => "«",
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_right_to_left_parts_are_turned_round() {
        let (alef, bet) = ("\u{5D0}\u{5B8}", "\u{5D1}");
        assert_eq!(as_seen(&format!("Found {alef}{bet}!")), format!("Found {bet}{alef}!"));
        assert_eq!(as_seen(&format!("12. {alef}{bet} (3)")), format!("(3) {bet}{alef} .12"));
    }
}
