//! Reads back what was printed. PDF and SVG share one layout, so the words on a page are read from SVG.

use serde_json::Value;

use crate::support::Home;

pub struct Page {
    /// Each piece of text, with its size in points.
    pub texts: Vec<(String, f32)>,
}

impl Page {
    pub fn has(&self, text: &str) -> bool {
        self.texts.iter().any(|(printed, _)| printed == text)
    }

    /// All of its text, with a space between the pieces.
    pub fn prose(&self) -> String {
        Vec::from_iter(self.texts.iter().map(|(text, _)| text.as_str())).join(" ")
    }

    /// The pieces that are single characters, run together.
    pub fn letters(&self) -> String {
        self.texts.iter().map(|(text, _)| text.as_str()).filter(|text| text.chars().count() == 1).collect()
    }
}

#[track_caller]
pub fn svg_pages(home: &Home, arguments: &str) -> Vec<Page> {
    pages_of_svg(&home.ok(&format!("{arguments} --format svg")))
}

pub fn pages_of_svg(svg: &str) -> Vec<Page> {
    let text = |line: &str| {
        // Fonts other than DejaVu Sans are drawn as outlines, 1,000 units to the em.
        if let Some(outlines) = line.strip_prefix("<g aria-label=\"") {
            let (content, rest) = outlines.split_once('"')?;
            let scale: f32 = rest.split_once("scale(")?.1.split_once(' ')?.0.parse().ok()?;
            return Some((html_escape::decode_html_entities(content).into_owned(), scale * 1000.0));
        }
        let (attributes, content) = line.strip_prefix("<text ")?.strip_suffix("</text>")?.split_once('>')?;
        let size = attributes.split_once("font-size=\"")?.1.split_once('"')?.0.parse().ok()?;
        Some((html_escape::decode_html_entities(content).into_owned(), size))
    };
    svg.split("<g transform=\"translate")
        .skip(1)
        .map(|page| Page { texts: page.lines().filter_map(text).collect() })
        .collect()
}

pub struct Pdf(pub Vec<u8>);

impl Pdf {
    #[track_caller]
    pub fn made_by(home: &Home, arguments: &str) -> Self {
        home.ok(&format!("{arguments} -o out.pdf"));
        Self::read(home, "out.pdf")
    }

    #[track_caller]
    pub fn read(home: &Home, name: &str) -> Self {
        let bytes = std::fs::read(home.path(name)).unwrap();
        assert!(bytes.starts_with(b"%PDF-") && bytes.trim_ascii_end().ends_with(b"%%EOF"));
        Self(bytes)
    }

    pub fn count(&self, text: &str) -> usize {
        self.0.windows(text.len()).filter(|window| *window == text.as_bytes()).count()
    }

    pub fn pages(&self) -> usize {
        self.count("/Type/Page/")
    }
}

/// The letters of a puzzle's JSON in reading order.
pub fn grid_letters(puzzle: &Value) -> String {
    let rows = puzzle["grid"].as_array().unwrap().iter();
    rows.flat_map(|row| row.as_array().unwrap()).filter_map(Value::as_str).collect()
}

pub fn words(item: &Value) -> &[Value] {
    item["words"].as_array().unwrap()
}

pub fn string(value: &Value) -> &str {
    value.as_str().unwrap()
}
