//! The HTTP routes: each parses a request, calls the host or the store, and writes JSON.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::rejection::{PathRejection, QueryRejection};
use axum::extract::{Extension, Path, Query, Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use governor::Quota;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::sync::Mutex;

use super::host::Host;
use super::limits::Meter;
use super::refusal::Refusal;
use super::{Limits, page};
use crate::referee::unix_time;
use crate::scores::{Board, BoardFilter, Listing, Venue};
use crate::service::protocol::Membership;
use crate::store::{PlayerId, Store};

const OPENAPI: &str = include_str!("../openapi.json");
const MAX_BOARDS: u32 = 50;
const MAX_ROWS: u32 = 100;
const ROWS_ON_PAGE: u32 = 10;

pub struct App {
    limits: Limits,
    host: Arc<Mutex<Host>>,
    /// A second connection, so that reading boards never holds up a move.
    reader: Arc<Mutex<Store>>,
    addresses: Meter<IpAddr>,
    joins: Meter<IpAddr>,
}

type Shared = State<Arc<App>>;
type Reply<T> = Result<Json<T>, Refusal>;

impl App {
    pub fn new(writer: Store, reader: Store, limits: Limits, invite: Option<String>) -> Self {
        Self {
            addresses: Meter::new(
                Quota::per_second(limits.address_rate),
                "there are too many requests from your address",
            ),
            joins: Meter::new(
                Quota::per_hour(limits.join_rate),
                "there are too many new players at your address",
            ),
            host: Arc::new(Mutex::new(Host::new(writer, limits.clone(), invite))),
            reader: Arc::new(Mutex::new(reader)),
            limits,
        }
    }

    pub fn sweep(&self) {
        self.addresses.sweep();
        self.joins.sweep();
        if let Ok(host) = self.host.try_lock() {
            host.players.sweep();
        }
    }
}

/// Does work that waits on the database, away from the threads that serve connections.
async fn blocking<Part: Send + 'static, T: Send + 'static>(
    part: &Arc<Mutex<Part>>,
    work: impl FnOnce(&mut Part) -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    let mut part = Arc::clone(part).lock_owned().await;
    tokio::task::spawn_blocking(move || work(&mut part)).await.map_err(anyhow::Error::from)?
}

/// Every route, as its method, its path and its handler.
fn routes() -> [(&'static str, &'static str, MethodRouter<Arc<App>>); 9] {
    [
        ("get", "/", get(home)),
        ("get", "/health", get(health)),
        ("get", "/v1/openapi.json", get(async || ([(header::CONTENT_TYPE, "application/json")], OPENAPI))),
        ("post", "/v1/players", post(join)),
        ("get", "/v1/puzzles", get(puzzles)),
        ("get", "/v1/boards", get(boards)),
        ("post", "/v1/games", post(start)),
        ("get", "/v1/games/{game}", get(look)),
        ("post", "/v1/games/{game}/moves", post(play)),
    ]
}

pub fn router(app: Arc<App>) -> Router {
    let mut router = Router::new();
    for (_, path, handler) in routes() {
        router = router.route(path, handler);
    }
    router
        .fallback(async || Refusal::NoRoute)
        .method_not_allowed_fallback(async || Refusal::WrongMethod)
        .layer(axum::extract::DefaultBodyLimit::disable())
        .layer(middleware::from_fn_with_state(Arc::clone(&app), gate))
        .with_state(app)
}

/// Holds every request to the limits, and logs it.
async fn gate(
    State(app): Shared,
    Extension(peer): Extension<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let (mut head, body) = request.into_parts();
    let started = Instant::now();
    let address = app.limits.address(peer.ip(), &head.headers);
    let method = head.method.clone();
    let path = head.uri.path().to_owned();
    head.extensions.insert(address);
    let response = match admit(&app, address, body).await {
        Ok(body) => next.run(Request::from_parts(head, body.into())).await,
        Err(refusal) => refusal.into_response(),
    };
    tracing::info!(%address, %method, ?path, status = response.status().as_u16(), ms = started.elapsed().as_millis());
    response
}

async fn admit(app: &App, address: IpAddr, body: Body) -> Result<Bytes, Refusal> {
    app.addresses.take(&address)?;
    let Limits { timeout, max_body, .. } = app.limits;
    let body = tokio::time::timeout(timeout, to_bytes(body, max_body)).await.map_err(|_| Refusal::TooSlow)?;
    body.map_err(|_| Refusal::TooLarge(max_body))
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body)
        .map_err(|fault| Refusal::Invalid(format!("the body is not what this route takes: {fault}")))
}

/// Does something in the name of the request's player. The time is read before any wait for the database.
async fn as_player(
    app: &Arc<App>,
    headers: &HeaderMap,
    work: impl FnOnce(&mut Host, PlayerId, Duration) -> Result<Value, Refusal> + Send + 'static,
) -> Reply<Value> {
    let token =
        headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
    let token = token.ok_or(Refusal::NoToken)?.to_owned();
    let now = unix_time();
    blocking(&app.host, move |host| host.authenticate(&token).and_then(|player| work(host, player, now)))
        .await
        .map(Json)
}

async fn health(State(app): Shared) -> Reply<Value> {
    blocking(&app.reader, |store| Ok(store.player(Venue::Server, "")?)).await?;
    Ok(Json(json!({"status": "ok", "version": env!("CARGO_PKG_VERSION")})))
}

async fn join(
    State(app): Shared,
    Extension(address): Extension<IpAddr>,
    body: Bytes,
) -> Result<(StatusCode, Json<Membership>), Refusal> {
    app.joins.take(&address)?;
    let membership = blocking(&app.host, move |host| host.join(parse(&body)?)).await?;
    Ok((StatusCode::CREATED, Json(membership)))
}

async fn puzzles(State(app): Shared) -> Reply<Vec<Listing>> {
    blocking(&app.host, |host| Ok(host.daily()?)).await?;
    blocking(&app.reader, |store| Ok(store.listings(Venue::Server)?)).await.map(Json)
}

async fn boards(State(app): Shared, filter: Result<Query<BoardFilter>, QueryRejection>) -> Reply<Vec<Board>> {
    let Query(mut filter) = filter.map_err(Refusal::invalid)?;
    filter.limit = Some(filter.limit.unwrap_or(MAX_ROWS).min(MAX_ROWS));
    blocking(&app.reader, move |store| Ok(store.boards(Venue::Server, &filter, MAX_BOARDS)?)).await.map(Json)
}

async fn home(
    state: Shared,
    filter: Result<Query<BoardFilter>, QueryRejection>,
) -> Result<impl IntoResponse, Refusal> {
    let filter = filter.map(|Query(filter)| {
        Query(BoardFilter { limit: filter.puzzle.is_none().then_some(ROWS_ON_PAGE), ..filter })
    });
    let Json(puzzles) = puzzles(state.clone()).await?;
    let Json(boards) = boards(state, filter).await?;
    Ok((
        [(header::CONTENT_SECURITY_POLICY, "default-src 'none'; style-src 'unsafe-inline'")],
        Html(page::render(&puzzles, &boards)),
    ))
}

async fn start(State(app): Shared, headers: HeaderMap, body: Bytes) -> Reply<Value> {
    as_player(&app, &headers, move |host, player, now| host.start(player, parse(&body)?, now)).await
}

async fn look(
    State(app): Shared,
    game: Result<Path<i64>, PathRejection>,
    headers: HeaderMap,
) -> Reply<Value> {
    let Path(game) = game.map_err(Refusal::invalid)?;
    as_player(&app, &headers, move |host, player, now| host.look(player, game, now)).await
}

async fn play(
    State(app): Shared,
    game: Result<Path<i64>, PathRejection>,
    headers: HeaderMap,
    body: Bytes,
) -> Reply<Value> {
    let Path(game) = game.map_err(Refusal::invalid)?;
    as_player(&app, &headers, move |host, player, now| host.play(player, game, parse(&body)?, now)).await
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    #[test]
    fn the_description_has_exactly_the_routes() {
        let description: serde_json::Value = serde_json::from_str(super::OPENAPI).unwrap();
        let paths = description["paths"].as_object().unwrap().iter();
        let described = paths.flat_map(|(path, methods)| {
            methods.as_object().unwrap().keys().map(|it| (it.as_str(), path.as_str()))
        });
        assert_eq!(
            BTreeSet::from_iter(described),
            BTreeSet::from_iter(super::routes().map(|(method, path, _)| (method, path)))
        );
    }
}
