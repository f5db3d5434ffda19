//! The server's page: the front end, and for a browser without scripts the puzzles and boards as tables.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use html_escape::encode_text;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::app::App;
use super::refusal::Refusal;
use crate::print::{Phrases, html};
use crate::scores::{Board, BoardFilter, ListedPuzzle, RowFor};
use crate::web::FrontEnd;
use crate::words::Language;

const ROWS_ON_PAGE: u32 = 10;

/// What is wrong with the address of a page.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum LinkFault {
    /// It names a puzzle that is not here.
    Puzzle,
    Link,
}

#[derive(Deserialize)]
struct NamedPuzzle {
    puzzle: String,
}

pub async fn home(State(app): State<Arc<App>>, uri: Uri, headers: HeaderMap) -> Result<Response, Refusal> {
    let page = ServerPage::new(&app, &uri, &headers);
    if let Ok(Query(NamedPuzzle { puzzle })) = Query::try_from_uri(&uri) {
        let listing = match puzzle.parse() {
            Ok(id) => app.listing(id).await?,
            Err(_) => None,
        };
        if listing.is_none() {
            return page.of_fault(StatusCode::NOT_FOUND, LinkFault::Puzzle);
        }
    }
    let Ok(Query(mut filter)) = Query::<BoardFilter>::try_from_uri(&uri) else {
        return page.of_fault(StatusCode::BAD_REQUEST, LinkFault::Link);
    };
    filter.limit = if filter.puzzle.is_some() { None } else { Some(ROWS_ON_PAGE) };
    filter.each = if filter.player.is_some() { RowFor::Game } else { RowFor::Player };
    let mut plain = format!("<p>{}</p>\n", encode_text(&page.phrases.get("play-needs-script")));
    if app.has_public_boards() {
        plain += &tables(&app.listings().await?, &app.boards(filter).await?);
    }
    page.respond(StatusCode::OK, None, &plain)
}

/// A person who follows a wrong link gets a page, and a program gets a refusal.
pub async fn not_found(
    State(app): State<Arc<App>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Refusal> {
    if !header_text(&headers, header::ACCEPT).contains("text/html") {
        return Err(Refusal::NoRoute);
    }
    ServerPage::new(&app, &uri, &headers).of_fault(StatusCode::NOT_FOUND, LinkFault::Link)
}

fn header_text(headers: &HeaderMap, name: header::HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

struct ServerPage<'a> {
    app: &'a App,
    phrases: Phrases,
    /// A relative link, since a proxy may serve the page under any path. None if the path is the lobby's.
    lobby: Option<String>,
}

impl<'a> ServerPage<'a> {
    fn new(app: &'a App, uri: &Uri, headers: &HeaderMap) -> Self {
        let phrases = Phrases::of(preferred_language(header_text(headers, header::ACCEPT_LANGUAGE)));
        let depth = uri.path().matches('/').count().saturating_sub(1);
        Self { app, phrases, lobby: (uri.path() != "/").then(|| format!("./{}", "../".repeat(depth))) }
    }

    fn of_fault(&self, status: StatusCode, fault: LinkFault) -> Result<Response, Refusal> {
        let complaint = self.phrases.get(match fault {
            LinkFault::Puzzle => "play-no-puzzle",
            LinkFault::Link => "play-bad-link",
        });
        let plain = format!(
            "<p>{}</p>\n<p><a href=\"{}\">{}</a></p>\n",
            encode_text(&complaint),
            self.lobby.as_deref().unwrap_or("?"),
            encode_text(&self.phrases.get("play-all-games"))
        );
        self.respond(status, Some(fault), &plain)
    }

    /// `plain` is the HTML for a browser without scripts.
    fn respond(
        &self,
        status: StatusCode,
        fault: Option<LinkFault>,
        plain: &str,
    ) -> Result<Response, Refusal> {
        let facts = json!({
            "needs_invitation": self.app.needs_invitation(),
            "is_private": !self.app.has_public_boards(),
            "lobby": self.lobby,
            "fault": fault,
        });
        let mut page = html::opening(FrontEnd::of_server(), "wordyard", &self.phrases)?;
        page += &html::embedded(r#"id="server""#, &facts)?;
        page += &format!("<noscript>\n<h1>wordyard</h1>\n{plain}</noscript>\n");
        let policy = FrontEnd::of_server().policy.as_str();
        let headers = [(header::CONTENT_SECURITY_POLICY, policy), (header::VARY, "Accept, Accept-Language")];
        Ok((status, headers, Html(page)).into_response())
    }
}

/// The first that is built in. Browsers list the languages in order of preference.
fn preferred_language(accepted: &str) -> Language {
    let mut tags = accepted.split(',').filter_map(|choice| choice.split(';').next());
    tags.find_map(|tag| tag.trim().parse().ok()).unwrap_or(Language::ENGLISH)
}

fn tables(puzzles: &[ListedPuzzle], boards: &[Board]) -> String {
    let puzzle_rows = puzzles.iter().map(|ListedPuzzle { puzzle, best }| {
        let best = best.as_ref().map(|row| format!("{} by {}", row.merit, row.player)).unwrap_or_default();
        let game = puzzle.kind.game().describe().title.to_owned();
        [
            puzzle.title.clone(),
            game,
            puzzle.id.to_string(),
            puzzle.difficulty.clone(),
            puzzle.size.clone(),
            best,
        ]
    });
    let mut page = format!(
        "<h2>Puzzles</h2>\n{}<h2>Boards</h2>\n",
        table(["Title", "Game", "ID", "Difficulty", "Size", "Best"], puzzle_rows)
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
