//! Writes a puzzle as JSON.
//!
//! Through serde, the thousands of one-letter strings and field names take longer than making the puzzle.
//! Here the punctuation is written directly, and serde is left the values that may need escaping.

use serde::Serialize;
use serde_json::{Result, json};

use crate::id::FORMAT_VERSION;
use crate::search::grid::{ascii_byte, is_a_to_z};
use crate::search::{Answer, Grid, Puzzle};
use crate::words::spell;

const BYTES_PER_CELL: usize = 4;
const BYTES_PER_WORD: usize = 128;
const OTHER_BYTES: usize = 512;
const DIRECTION_NAMES: [&str; 8] = ["E", "S", "W", "N", "SE", "SW", "NW", "NE"];

impl Puzzle {
    /// The puzzle as one line of JSON, with no line end.
    pub fn to_json(&self) -> Result<Vec<u8>> {
        let (origin, size) = (&self.origin, self.grid.size());
        let expected = BYTES_PER_CELL * size.slot_count() + BYTES_PER_WORD * self.words.len() + OTHER_BYTES;
        let mut out = Json(Vec::with_capacity(expected));
        out.value(r#"{"format":"#, &FORMAT_VERSION)?;
        out.value(r#","kind":"search","id":"#, &self.id)?;
        out.value(r#","title":"#, &origin.title)?;
        out.value(r#","language":"#, &origin.language)?;
        out.value(r#","seed":"#, &origin.seed)?;
        out.value(r#","number":"#, &origin.number)?;
        out.value(r#","generator":"#, &origin.generator)?;
        out.value(r#","difficulty":"#, &origin.difficulty)?;
        out.value(r#","width":"#, &size.width())?;
        out.value(r#","height":"#, &size.height())?;
        out.value(r#","directions":"#, &origin.directions)?;
        out.grid(r#","grid":"#, &self.grid)?;
        let message = self.message().map(|it| json!({ "text": it.text, "answer": spell(&it.letters) }));
        out.value(r#","message":"#, &message)?;
        out.raw(r#","words":["#);
        self.answers().try_for_each(|answer| out.answer(answer))?;
        out.end_list();
        out.raw("}");
        Ok(out.0)
    }
}

/// Each method writes `before` as it is, and then a value.
struct Json(Vec<u8>);

impl Json {
    #[inline]
    fn raw(&mut self, json: &str) {
        self.0.extend_from_slice(json.as_bytes());
    }

    #[inline]
    fn value(&mut self, before: &str, value: &impl Serialize) -> Result<()> {
        self.raw(before);
        serde_json::to_writer(&mut self.0, value)
    }

    #[inline]
    fn text(&mut self, before: &str, text: &str) -> Result<()> {
        if text.bytes().any(|byte| (byte < b' ') | (byte == b'"') | (byte == b'\\')) {
            return self.value(before, &text);
        }
        [before, "\"", text, "\""].into_iter().for_each(|piece| self.raw(piece));
        Ok(())
    }

    #[inline]
    fn number(&mut self, before: &str, number: usize) -> Result<()> {
        let Ok(small @ ..100) = u8::try_from(number) else { return self.value(before, &number) };
        self.raw(before);
        self.0.extend((small >= 10).then_some(b'0' + small / 10));
        self.0.push(b'0' + small % 10);
        Ok(())
    }

    /// Closes a list that is not empty, and whose items were each followed by a comma.
    fn end_list(&mut self) {
        self.0.pop();
        self.0.push(b']');
    }

    fn grid(&mut self, before: &str, grid: &Grid) -> Result<()> {
        self.raw(before);
        self.raw("[");
        for row in grid.rows() {
            if is_a_to_z(row) {
                self.raw("[");
                self.0.extend(row.iter().flat_map(|&cell| [b'"', ascii_byte(cell), b'"', b',']));
                self.end_list();
            } else {
                self.value("", &row)?;
            }
            self.raw(",");
        }
        self.end_list();
        Ok(())
    }

    fn answer(&mut self, Answer { word, line, secret }: Answer) -> Result<()> {
        self.text(r#"{"text":"#, &word.text)?;
        self.text(r#","answer":"#, &word.answer)?;
        self.value(r#","clue":"#, &word.clue)?;
        self.value(r#","secret":"#, &secret)?;
        self.number(r#","row":"#, line.row)?;
        self.number(r#","col":"#, line.col)?;
        self.text(r#","direction":"#, DIRECTION_NAMES[line.direction as usize])?;
        self.number(r#","length":"#, line.length)?;
        self.raw("},");
        Ok(())
    }
}
