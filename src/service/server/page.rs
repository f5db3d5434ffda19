//! The read-only web page. It has no script, and every cell is escaped in one place.

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::{Html, IntoResponse};
use html_escape::encode_text;

use super::app::App;
use super::refusal::Refusal;
use crate::scores::{Board, BoardFilter, Listing};

const ROWS_ON_PAGE: u32 = 10;
const HEAD: &str = r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>wordyard scores</title>
<style>
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { text-align: left; padding: .3rem .8rem .3rem 0; border-bottom: 1px solid #8884 }
code { white-space: nowrap }
h2 { margin-top: 2.5rem }
</style>
<h1>wordyard scores</h1>
<p>To play, give wordyard the address of this page as its server.</p>
"#;

pub async fn home(
    State(app): State<Arc<App>>,
    filter: Result<Query<BoardFilter>, QueryRejection>,
) -> Result<impl IntoResponse, Refusal> {
    let Query(mut filter) = filter.map_err(Refusal::invalid)?;
    filter.limit = if filter.puzzle.is_some() { None } else { Some(ROWS_ON_PAGE) };
    let page = render(&app.listings().await?, &app.boards(filter).await?);
    Ok(([(header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'")], Html(page)))
}

fn render(puzzles: &[Listing], boards: &[Board]) -> String {
    let puzzle_rows = puzzles.iter().map(|Listing { puzzle, best }| {
        let best = best.as_ref().map(|row| format!("{} by {}", row.merit, row.player)).unwrap_or_default();
        [puzzle.title.clone(), puzzle.id.to_string(), puzzle.difficulty.clone(), puzzle.size.clone(), best]
    });
    let mut page = format!(
        "{HEAD}<h2>Puzzles</h2>\n{}<h2>Boards</h2>\n",
        table(["Title", "ID", "Difficulty", "Size", "Best"], puzzle_rows)
    );
    page.extend(boards.is_empty().then_some("<p>No scores yet.</p>\n"));
    for board in boards {
        let heading = encode_text(&board.heading()).into_owned();
        let linked =
            board.puzzle.map_or(heading.clone(), |id| format!(r#"<a href="?puzzle={id}">{heading}</a>"#));
        page += &format!(
            "<h3>{linked}</h3>\n{}",
            table(Board::COLUMNS, board.scores.iter().map(|row| row.cells()))
        );
    }
    page
}

fn table<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let row = |tag: &str, cells: [String; N]| {
        format!("<tr>{}</tr>\n", cells.map(|it| format!("<{tag}>{}</{tag}>", encode_text(&it))).concat())
    };
    format!(
        "<table>\n{}{}</table>\n",
        row("th", headings.map(str::to_owned)),
        String::from_iter(rows.map(|cells| row("td", cells)))
    )
}
