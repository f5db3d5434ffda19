//! The server's page: the front end, and for a browser without scripts the puzzles and boards as tables.

use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, header};
use axum::response::{Html, IntoResponse};
use html_escape::encode_text;
use serde_json::json;

use super::app::App;
use super::refusal::Refusal;
use crate::print::{Phrases, html};
use crate::scores::{Board, BoardFilter, Listing};
use crate::web::PageKind;
use crate::words::Language;

const ROWS_ON_PAGE: u32 = 10;

pub async fn home(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    filter: Result<Query<BoardFilter>, QueryRejection>,
) -> Result<impl IntoResponse, Refusal> {
    let Query(mut filter) = filter.map_err(Refusal::invalid)?;
    filter.limit = if filter.puzzle.is_some() { None } else { Some(ROWS_ON_PAGE) };
    let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let phrases = Phrases::of(preferred_language(accepted.unwrap_or_default()));

    let mut page = html::opening(PageKind::Server, "wordyard", &phrases)?;
    page += &html::embedded(r#"id="server""#, &json!({"needs_invitation": app.needs_invitation()}))?;
    let notice = encode_text(&phrases.get("play-needs-script")).into_owned();
    let tables = if app.has_public_boards() {
        tables(&app.listings().await?, &app.boards(filter).await?)
    } else {
        String::new()
    };
    page += &format!("<noscript>\n<h1>wordyard</h1>\n<p>{notice}</p>\n{tables}</noscript>\n");
    let policy = PageKind::Server.front_end().policy.as_str();
    Ok(([(header::CONTENT_SECURITY_POLICY, policy), (header::VARY, "Accept-Language")], Html(page)))
}

/// The first that is built in. Browsers list the languages in order of preference.
fn preferred_language(accepted: &str) -> Language {
    let mut tags = accepted.split(',').filter_map(|choice| choice.split(';').next());
    tags.find_map(|tag| tag.trim().parse().ok()).unwrap_or(Language::ENGLISH)
}

fn tables(puzzles: &[Listing], boards: &[Board]) -> String {
    let puzzle_rows = puzzles.iter().map(|Listing { puzzle, best }| {
        let best = best.as_ref().map(|row| format!("{} by {}", row.merit, row.player)).unwrap_or_default();
        [puzzle.title.clone(), puzzle.id.to_string(), puzzle.difficulty.clone(), puzzle.size.clone(), best]
    });
    let mut page = format!(
        "<h2>Puzzles</h2>\n{}<h2>Boards</h2>\n",
        table(["Title", "ID", "Difficulty", "Size", "Best"], puzzle_rows)
    );
    if boards.is_empty() {
        page += "<p>No scores yet.</p>\n";
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_is_in_the_first_language_that_there_are_phrases_for() {
        for (accepted, tag) in [("ja, pt-BR;q=0.9, en;q=0.8", "pt"), ("de", "de"), ("ja,*", "en"), ("", "en")]
        {
            assert_eq!(preferred_language(accepted).tag(), Some(tag), "{accepted}");
        }
    }
}
