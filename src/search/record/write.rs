//! Writes a puzzle as JSON.
//!
//! Through serde, the thousands of one-letter strings and field names take longer than making the puzzle.
//! Here the punctuation is written directly, and serde is left the values that may need escaping.

use serde::Serialize;
use serde_json::{Result, json};

use crate::id::FORMAT_VERSION;
use crate::search::grid::{ascii_byte, is_a_to_z};
use crate::search::{Answer, Grid, Line, Place, Puzzle};
use crate::words::{escapes, spell};

// Generous guesses at a puzzle's length, so that its buffer is allocated once.
const BYTES_PER_CELL: usize = 4;
const BYTES_PER_WORD: usize = 128;
const OTHER_BYTES: usize = 512;

impl Puzzle {
    /// The puzzle as one line of JSON, with no line end.
    pub fn to_json(&self) -> Result<Vec<u8>> {
        let origin = &self.origin;
        let size = self.grid.size();
        let expected = BYTES_PER_CELL * size.slot_count() + BYTES_PER_WORD * self.words.len() + OTHER_BYTES;
        let mut out = Json(Vec::with_capacity(expected));
        out.value(r#"{"format":"#, &FORMAT_VERSION)?;
        out.value(r#","kind":"#, &self.kind())?;
        out.value(r#","id":"#, &self.id)?;
        out.value(r#","title":"#, &origin.title)?;
        out.value(r#","language":"#, &origin.language)?;
        out.value(r#","accents":"#, &origin.language.accents())?;
        if !origin.language.graphemes().is_empty() {
            out.value(r#","graphemes":"#, &origin.language.graphemes())?;
        }
        out.value(r#","right_to_left":"#, &origin.reading.is_right_to_left())?;
        // A seed is the one text that keeps its control characters.
        out.raw(r#","seed":"#);
        out.raw(&escapes::to_json(&origin.seed)?);
        out.value(r#","number":"#, &origin.number)?;
        if let Some(date) = &origin.date {
            out.value(r#","date":"#, date)?;
        }
        out.value(r#","generator":"#, &origin.generator)?;
        out.value(r#","difficulty":"#, &origin.difficulty)?;
        out.value(r#","layout":"#, &origin.layout)?;
        out.value(r#","show":"#, &origin.listing)?;
        if !origin.order.is_sorted() {
            out.value(r#","order":"#, &origin.order)?;
        }
        out.value(r#","width":"#, &size.width())?;
        out.value(r#","height":"#, &size.height())?;
        if self.is_winding() {
            out.grid(r#","grid":"#, &self.grid)?;
        } else {
            out.value(r#","directions":"#, &origin.directions)?;
            out.grid(r#","grid":"#, &self.grid)?;
            let message = self.message().map(|message| MessageJson {
                text: &message.text,
                answer: spell(&message.letters),
                step: message.step,
            });
            out.value(r#","message":"#, &message)?;
        }
        out.raw(r#","words":["#);
        let heads = self.words.json_heads.get_or_init(|| self.answers().map(head).collect());
        for (head, place) in heads.iter().zip(&self.places) {
            match place {
                Place::Straight(line) => out.answer(head, *line)?,
                Place::Winding(path) => {
                    out.raw(head);
                    out.value(r#","span":"#, &(path.0.first() == self.span_start.as_ref()))?;
                    out.value(
                        r#","cells":"#,
                        &Vec::from_iter(path.cells().map(|cell| [cell.row, cell.col])),
                    )?;
                    out.raw("},");
                }
            }
        }
        out.end_list();
        out.raw("}");
        Ok(out.0)
    }
}

#[derive(Serialize)]
struct MessageJson<'a> {
    text: &'a str,
    answer: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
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

    /// Rows, columns and lengths nearly always have one or two digits, which are quicker written here.
    #[inline(always)]
    fn number(&mut self, before: &str, number: usize) -> Result<()> {
        let Ok(small @ ..100) = u8::try_from(number) else { return self.value(before, &number) };
        self.raw(before);
        if small >= 10 {
            self.0.push(b'0' + small / 10);
        }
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

    fn answer(&mut self, head: &str, line: Line) -> Result<()> {
        self.number(head, line.row)?;
        self.number(r#","col":"#, line.col)?;
        self.raw(r#","direction":""#);
        self.raw(line.direction.compass_point());
        self.number(r#"","length":"#, line.length)?;
        self.raw("},");
        Ok(())
    }
}

/// A word's JSON, up to what differs between puzzles that share it.
fn head(Answer { word, secret, place, .. }: Answer) -> String {
    let text = json!(word.text);
    let answer = json!(word.answer);
    let clue = json!(word.clue);
    let credit = word.credit.as_ref().map(|credit| format!(r#","clue_credit":{}"#, json!(credit.as_str())));
    let credit = credit.unwrap_or_default();
    let picture = word.picture.as_ref().map(|picture| format!(r#","picture":{}"#, json!(picture)));
    let picture = picture.unwrap_or_default();
    let hidden =
        word.hidden.as_ref().map(|hidden| format!(r#","hidden":{}"#, json!(hidden))).unwrap_or_default();
    let more = Some(&word.more_clues).filter(|more| !more.is_empty());
    let more = more.map(|more| format!(r#","more_clues":{}"#, json!(more))).unwrap_or_default();
    let end = match place {
        Place::Straight(_) if secret => r#","secret":true,"row":"#,
        Place::Straight(_) => r#","secret":false,"row":"#,
        Place::Winding(_) => "",
    };
    format!(r#"{{"text":{text}{hidden},"answer":{answer},"clue":{clue}{more}{credit}{picture}{end}"#)
}
