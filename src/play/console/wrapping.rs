//! Breaks painted text between words, where a terminal would break it anywhere.

use crate::print::line_breaks::break_at_column;
use crate::words::text::width;

/// The columns that text takes, not counting its colour codes, each of which runs from ESC to `m`.
fn painted_width(text: &str) -> usize {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().map_or(0, width);
    first + pieces.map(|piece| width(piece.split_once('m').map_or(piece, |(_, after)| after))).sum::<usize>()
}

/// Lines that fit are left just as they are.
pub fn wrap_painted(text: &str, columns: usize) -> String {
    let lines =
        Vec::from_iter(text.split('\n').flat_map(|line| break_at_column(line, columns, painted_width)));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colour_takes_no_room_and_words_stay_whole() {
        assert_eq!(
            wrap_painted("\n  a  \x1b[1;32mmum\x1b[0m ran home", 12),
            "\n  a  \x1b[1;32mmum\x1b[0m ran\nhome"
        );
        assert_eq!(wrap_painted("小猫\x1b[1;32m小狗\x1b[0m小鸟", 6), "小猫\x1b[1;32m小\n狗\x1b[0m小鸟");
    }
}
