//! Turns the HTML in flash cards and dictionary replies into plain text.

use crate::words::text::one_line;

/// The tags that part the text before them from the text after.
const BLOCKS: [&str; 7] = ["br", "p", "div", "li", "ol", "ul", "dd"];

pub fn to_text(html: &str) -> String {
    let mut text = String::new();
    let mut rest = html;
    while let Some((before, after)) = rest.split_once('<') {
        text.push_str(before);
        let opens_tag =
            after.starts_with(|next: char| next.is_ascii_alphabetic() || next == '/' || next == '!');
        let Some((tag, after_tag)) = split_tag(after).filter(|_| opens_tag) else {
            text.push('<');
            rest = after;
            continue;
        };
        let name =
            tag.split([' ', '/']).find(|part| !part.is_empty()).unwrap_or_default().to_ascii_lowercase();
        if BLOCKS.contains(&name.as_str()) {
            text.push(' ');
        }
        // What is inside these is not read. `rt` and `rp` hold the reading above a Japanese word.
        rest = match name.as_str() {
            "style" | "script" | "rt" | "rp" if !tag.starts_with('/') => {
                after_tag.find("</").map_or("", |end| &after_tag[end..])
            }
            _ => after_tag,
        };
    }
    text.push_str(rest);
    one_line(&html_escape::decode_html_entities(&text))
}

/// Splits at the `>` that ends a tag, which is not one inside a quoted attribute.
fn split_tag(text: &str) -> Option<(&str, &str)> {
    let mut is_quoted = false;
    for (position, character) in text.char_indices() {
        match character {
            '"' => is_quoted = !is_quoted,
            '>' if !is_quoted => return Some((&text[..position], &text[position + 1..])),
            '<' if !is_quoted => return None,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    #[test]
    fn tags_and_styles_go_and_entities_are_decoded() {
        let html = r#"<style>.a{}</style>A <a title="x > y">pe<b>t</b></a>&nbsp;&amp;<br/>1 < 2"#;
        assert_eq!(super::to_text(html), "A pet & 1 < 2");
    }
}
