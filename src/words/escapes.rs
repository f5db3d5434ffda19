//! The escape sequences of ECMA-48, which text picks up when it is copied from a terminal.

use std::borrow::Cow;

const ESCAPE: char = '\x1b';
/// The first byte of every C1 control, U+0080 to U+009F, in UTF-8.
const C1_LEAD_BYTE: u8 = 0xC2;

/// The text without its colour codes, links and other escape sequences. Of one that is cut short, only the
/// control that opens it goes.
pub fn without_escapes(text: &str) -> Cow<'_, str> {
    if !text.contains(ESCAPE) && !text.as_bytes().contains(&C1_LEAD_BYTE) {
        return text.into();
    }
    let mut kept = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(character) = rest.chars().next() {
        let after = &rest[character.len_utf8()..];
        rest = after_sequence(character, after).unwrap_or_else(|| {
            kept.push(character);
            after
        });
    }
    kept.into()
}

/// What follows the sequence that `first` opens, if it opens one.
fn after_sequence(first: char, rest: &str) -> Option<&str> {
    match first {
        ESCAPE => Some(after_escape(rest).unwrap_or(rest)),
        '\u{9b}' => Some(after_control_sequence(rest)),
        '\u{90}' | '\u{98}' | '\u{9d}' | '\u{9e}' | '\u{9f}' => Some(after_control_string(rest)),
        _ => None,
    }
}

fn after_escape(rest: &str) -> Option<&str> {
    if let Some(rest) = rest.strip_prefix('[') {
        Some(after_control_sequence(rest))
    } else if let Some(rest) = rest.strip_prefix([']', 'P', 'X', '^', '_']) {
        Some(after_control_string(rest))
    } else {
        // A short sequence, such as the `ESC ( B` with which `tput` ends a colour.
        let rest = rest.strip_prefix(['(', ')', '*', '+', '#', '%']).unwrap_or(rest);
        rest.strip_prefix(|last: char| last.is_ascii_alphanumeric() || "=>\\".contains(last))
    }
}

/// Passes over the `1;32m` of a colour code. Quotes, commas and backslashes are left, since CSV and JSON need theirs.
fn after_control_sequence(rest: &str) -> &str {
    let after_parameters = rest.trim_start_matches(|it| matches!(it, '0'..='?'));
    let has_parameters = after_parameters.len() < rest.len();
    let last = after_parameters
        .strip_prefix(|it| matches!(it, '!' | '$') || (it == ' ' && has_parameters))
        .unwrap_or(after_parameters);
    last.strip_prefix(|it: char| it.is_ascii_alphabetic() || "@`~".contains(it)).unwrap_or(rest)
}

/// Passes over a link's address or a window's title, up to the control that ends it.
fn after_control_string(rest: &str) -> &str {
    let end = rest.trim_start_matches(|it: char| !it.is_control());
    ["\x07", "\x1b\\", "\u{9c}"].iter().find_map(|terminator| end.strip_prefix(terminator)).unwrap_or(rest)
}

/// JSON that cannot steer a terminal. `serde_json` escapes the C0 controls, and leaves DEL and the C1 controls.
pub fn to_json(value: &impl serde::Serialize) -> serde_json::Result<String> {
    let json = serde_json::to_string(value)?;
    if !json.contains('\x7f') && !json.as_bytes().contains(&C1_LEAD_BYTE) {
        return Ok(json);
    }
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if character.is_control() {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    Ok(escaped)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_whole_of_a_sequence_goes() {
        for text in [
            "\x1b[1;32m«Ada»\x1b[0m",
            "\x1b[38:2::1:2:3m«A\x1b[Kda»\x1b(B\x1b[m",
            "\u{9b}32m«Ada»\u{9b}m\x1b[2 q",
            "\x1b]8;;https://example.org/a,b\x1b\\«Ada»\x1b]8;;\x07",
            "\u{9d}0;title\u{9c}«Ada»\x1bP1$r\x1b\\\x1b7",
        ] {
            assert_eq!(without_escapes(text), "«Ada»", "{text:?}");
        }
    }

    #[test]
    fn a_sequence_that_is_cut_short_takes_no_text_with_it() {
        assert_eq!(without_escapes("a\u{9d}b\nc\x07"), "ab\nc\x07");
        assert_eq!(without_escapes("cat\x1b,dog\u{9b}\",\"hen\x1b"), "cat,dog\",\"hen");
    }

    #[test]
    fn json_has_no_control_and_reads_back_the_same() {
        let text = "«\u{9b}2J\x7f\x1b»";
        assert_eq!(to_json(&text).unwrap(), r#""«\u009b2J\u007f\u001b»""#);
        assert_eq!(serde_json::from_str::<String>(&to_json(&text).unwrap()).unwrap(), text);
    }
}
