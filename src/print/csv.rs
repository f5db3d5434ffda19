//! Pages as CSV, which a spreadsheet opens with one letter in each cell.

use super::wording::{Body, Closing, GridBody, KeySpot, ScrambleRow, Wording, typed_blanks, typed_slots};
use crate::diagnostic::{Result, internal};
use crate::search::Cell;
use crate::words::spell;
use crate::words::text::guard_formula;

/// Rows as CSV, with nothing in them that a spreadsheet would run.
pub fn encode<Cells: IntoIterator<Item: AsRef<str>>>(
    rows: impl IntoIterator<Item = Cells>,
) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(|cell| guard_formula(cell.as_ref()))).map_err(internal)?;
    }
    writer.into_inner().map_err(internal)
}

pub fn page(wording: &Wording) -> Result<Vec<u8>> {
    let body = match &wording.body {
        Body::Grid(body) => grid_rows(body),
        Body::Wheel(body) => [body.typed_rows(), vec![Vec::new(), vec![body.targets.clone()]]].concat(),
        Body::Scrambles(rows) => scramble_rows(rows),
        Body::Riddle(body) => {
            let mut rows = scramble_rows(&body.plain_rows());
            let ending = [body.prompt.clone(), body.question.to_owned(), typed_slots(&body.answer)];
            rows.extend(ending.into_iter().filter(|line| !line.is_empty()).map(|line| vec![line]));
            rows
        }
    };
    let name = wording.typed_name().unwrap_or_default();
    let a_row_each = |lines: Vec<&str>| {
        Vec::from_iter(lines.into_iter().filter(|line| !line.is_empty()).map(|line| vec![line.to_owned()]))
    };
    let list = wording.list.iter().map(|item| [item.label()].into_iter().chain(item.place.clone()).collect());
    let closing = wording.closing.iter().map(|closing| match closing {
        Closing::Blanks(label, lengths) => vec![format!("{label} {}", typed_blanks(lengths).join("   "))],
        Closing::Text(text) => vec![text.clone()],
    });
    let sections: [Vec<Vec<String>>; 7] = [
        a_row_each(vec![&name, &wording.title, &wording.instructions]),
        body,
        list.collect(),
        wording.bank.iter().map(|item| vec![item.label()]).collect(),
        closing.collect(),
        a_row_each(wording.note.lines().collect()),
        a_row_each(vec![&wording.credit, &wording.footer]),
    ];
    let mut rows =
        Vec::from_iter(sections.into_iter().filter(|section| !section.is_empty())).join(&Vec::new());
    let width = rows.iter().map(Vec::len).max().unwrap_or(0).max(2);
    rows.iter_mut().for_each(|row| row.resize(width, String::new()));
    encode(rows)
}

fn scramble_rows(rows: &[ScrambleRow]) -> Vec<Vec<String>> {
    let cells = |(number, row): (usize, &ScrambleRow)| {
        let words: Vec<String> = row.words.iter().map(|word| spell(word)).collect();
        vec![number.to_string(), words.join(" "), row.answer.typed(), row.typed_clue()]
    };
    (1..).zip(rows).map(cells).collect()
}

fn grid_rows(body: &GridBody) -> Vec<Vec<String>> {
    let grid = body.grid;
    let size = grid.size();
    let shown =
        |cell| grid.get(cell).map(|letter| if body.is_faded(cell) { ".".into() } else { letter.to_string() });
    if let Some(rows) = body.joined_rows() {
        let text = |spot| match spot {
            KeySpot::Letter(cell) => shown(cell).unwrap_or_default(),
            KeySpot::Between(stroke) => stroke.to_owned(),
        };
        return rows.into_iter().map(|row| row.into_iter().map(text).collect()).collect();
    }
    (1..=size.height())
        .map(|row| (1..=size.width()).map(|col| shown(Cell { row, col }).unwrap_or_default()).collect())
        .collect()
}
