//! Breaks painted text between words, where a terminal would break it anywhere.

use crate::words::text::width;

/// The columns that text takes, not counting its colour codes, each of which runs from ESC to `m`.
fn painted_width(text: &str) -> usize {
    let mut pieces = text.split('\x1b');
    let first = pieces.next().map_or(0, width);
    first + pieces.map(|piece| width(piece.split_once('m').map_or(piece, |(_, after)| after))).sum::<usize>()
}

/// Lines that fit are left just as they are.
pub fn wrap_painted(text: &str, columns: usize) -> String {
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        let mut words = paragraph.split(' ');
        let mut line = words.next().unwrap_or_default().to_owned();
        for word in words {
            if word.is_empty()
                || line.trim().is_empty()
                || painted_width(&line) + 1 + painted_width(word) <= columns
            {
                line.extend([" ", word]);
            } else {
                lines.push(std::mem::replace(&mut line, word.to_owned()).trim_end().to_owned());
            }
        }
        lines.push(line);
    }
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
    }
}
