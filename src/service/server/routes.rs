//! The HTTP routes: each parses a request, calls the host or the store, and writes JSON.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::Instant;

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::rejection::QueryRejection;
use axum::extract::{Extension, FromRequestParts, Path, Query, Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, delete, get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::app::App;
use super::dealing;
use super::door::token_holder;
use super::host::{Caller, Host};
use super::limits::Limits;
use super::live::TurnText;
use super::page;
use super::refusal::Refusal;
use crate::calendar::today;
use crate::id::PuzzleId;
use crate::print::html::PagePicture;
use crate::referee::unix_time;
use crate::scores::{Board, BoardFilter, ListedPuzzle, Place, PlayerName, Progress, Stats, Venue};
use crate::service::protocol::{FirstCode, Joined, Membership, Profile};
use crate::store::Store;

const OPENAPI: &str = include_str!("../openapi.json");

type Shared = State<Arc<App>>;
type Address = Extension<IpAddr>;
type JsonReply<T> = Result<Json<T>, Refusal>;
type Created<T> = Result<(StatusCode, Json<T>), Refusal>;

/// Every route, as its method, its path and its handler.
fn routes() -> [(&'static str, &'static str, MethodRouter<Arc<App>>); 17] {
    [
        ("get", "/", get(page::home)),
        ("get", "/health", get(health)),
        ("get", "/v1/openapi.json", get(async || ([(header::CONTENT_TYPE, "application/json")], OPENAPI))),
        ("post", "/v1/players", post(join)),
        ("post", "/v1/sessions", post(sign_in)),
        ("delete", "/v1/sessions", delete(sign_out)),
        ("get", "/v1/me", get(profile)),
        ("post", "/v1/me/code", post(first_code)),
        ("get", "/v1/me/progress", get(progress)),
        ("get", "/v1/puzzles", get(puzzles)),
        ("get", "/v1/boards", get(boards)),
        ("get", "/v1/stats", get(stats)),
        ("post", "/v1/games", post(start)),
        ("get", "/v1/games/{game}", get(look)),
        ("get", "/v1/games/{game}/rank", get(rank)),
        ("get", "/v1/games/{game}/pictures", get(pictures)),
        ("post", "/v1/games/{game}/moves", post(play)),
    ]
}

pub fn router(app: Arc<App>) -> Router {
    let mut router = Router::new();
    for (_, path, handler) in routes() {
        router = router.route(path, handler);
    }
    router
        .fallback(page::not_found)
        .method_not_allowed_fallback(async || Refusal::WrongMethod)
        .layer(axum::extract::DefaultBodyLimit::disable())
        .layer(middleware::from_fn_with_state(Arc::clone(&app), gate))
        .with_state(app)
}

/// Applies the limits to every request, and logs it.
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
    tracing::info!(%address, %method, path, status = response.status().as_u16(), ms = started.elapsed().as_millis());
    response
}

async fn admit(app: &App, address: IpAddr, body: Body) -> Result<Bytes, Refusal> {
    app.addresses.take(&address)?;
    let Limits { timeout, max_body, .. } = app.limits;
    let body = tokio::time::timeout(timeout, to_bytes(body, max_body)).await.map_err(|_| Refusal::TooSlow)?;
    body.map_err(|_| Refusal::BodyTooLarge(max_body))
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body)
        .map_err(|fault| Refusal::Invalid(format!("the body is not what this route takes: {fault}")))
}

fn bearer_token(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

/// A route that takes this answers only a request that has a token.
struct Bearer(String);

impl FromRequestParts<Arc<App>> for Bearer {
    type Rejection = Refusal;

    async fn from_request_parts(head: &mut Parts, _: &Arc<App>) -> Result<Self, Refusal> {
        bearer_token(&head.headers).map(|token| Self(token.to_owned())).ok_or(Refusal::NoToken)
    }
}

/// The `{game}` of a route's path.
struct GameId(i64);

impl FromRequestParts<Arc<App>> for GameId {
    type Rejection = Refusal;

    async fn from_request_parts(head: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        Path::from_request_parts(head, app).await.map(|Path(id)| Self(id)).map_err(Refusal::invalid)
    }
}

/// A route that takes this answers only those who may see players' names.
struct MayRead;

impl FromRequestParts<Arc<App>> for MayRead {
    type Rejection = Refusal;

    async fn from_request_parts(head: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        app.check_may_read(bearer_token(&head.headers)).await.map(|()| Self)
    }
}

/// Does something in the name of the request's player.
async fn as_player(
    app: &App,
    address: IpAddr,
    Bearer(token): Bearer,
    work: impl FnOnce(&mut Host, &Caller) -> Result<TurnText, Refusal> + Send + 'static,
) -> Result<Response, Refusal> {
    let now = unix_time();
    let job = move |host: &mut Host| {
        let caller = Caller { player: host.authenticate(&token)?, address, now };
        work(host, &caller)
    };
    Ok(([(header::CONTENT_TYPE, "application/json")], app.on_host(job).await?).into_response())
}

async fn health(State(app): Shared) -> JsonReply<Value> {
    app.check_health().await?;
    Ok(Json(json!({"status": "ok", "version": env!("CARGO_PKG_VERSION")})))
}

async fn join(State(app): Shared, Extension(address): Address, body: Bytes) -> Created<Joined> {
    app.joins.take(&address)?;
    Ok((StatusCode::CREATED, Json(app.join(parse(&body)?).await?)))
}

async fn sign_in(State(app): Shared, Extension(address): Address, body: Bytes) -> Created<Membership> {
    let request = parse(&body)?;
    Ok((StatusCode::CREATED, Json(app.on_host(move |host| host.door().sign_in(request, address)).await?)))
}

async fn sign_out(State(app): Shared, Bearer(token): Bearer) -> JsonReply<Value> {
    app.on_host(move |host| host.door().sign_out(&token)).await?;
    Ok(Json(json!({})))
}

async fn profile(State(app): Shared, Bearer(token): Bearer) -> JsonReply<Profile> {
    let job = move |host: &mut Host| host.authenticate(&token).and_then(|player| host.door().profile(player));
    app.on_host(job).await.map(Json)
}

async fn first_code(State(app): Shared, Bearer(token): Bearer) -> Created<FirstCode> {
    let job =
        move |host: &mut Host| host.authenticate(&token).and_then(|player| host.door().first_code(player));
    Ok((StatusCode::CREATED, Json(FirstCode { code: app.on_host(job).await?.to_string() })))
}

async fn progress(State(app): Shared, Bearer(token): Bearer) -> JsonReply<Vec<Progress>> {
    app.reader.run(move |store| Ok(Json(store.progress(token_holder(store, &token)?)?))).await
}

#[derive(Deserialize)]
struct PuzzlesQuery {
    puzzle: Option<PuzzleId>,
}

async fn puzzles(
    State(app): Shared,
    _: MayRead,
    query: Result<Query<PuzzlesQuery>, QueryRejection>,
) -> JsonReply<Vec<ListedPuzzle>> {
    match query.map_err(Refusal::invalid)?.puzzle {
        Some(id) => Ok(Json(vec![app.listing(id).await?.ok_or(Refusal::NoPuzzle(id))?])),
        None => app.listings().await.map(Json),
    }
}

async fn boards(
    State(app): Shared,
    _: MayRead,
    filter: Result<Query<BoardFilter>, QueryRejection>,
) -> JsonReply<Vec<Board>> {
    let Query(filter) = filter.map_err(Refusal::invalid)?;
    app.boards(filter).await.map(Json)
}

#[derive(Deserialize)]
struct StatsQuery {
    player: String,
}

async fn stats(
    State(app): Shared,
    _: MayRead,
    query: Result<Query<StatsQuery>, QueryRejection>,
) -> JsonReply<Stats> {
    let name: PlayerName = query.map_err(Refusal::invalid)?.player.parse().map_err(Refusal::invalid)?;
    app.reader.run(move |store| Ok(Json(store.stats(Venue::Server, &name, today())?))).await
}

async fn start(
    State(app): Shared,
    Extension(address): Address,
    token: Bearer,
    body: Bytes,
) -> Result<Response, Refusal> {
    as_player(&app, address, token, move |host, caller| host.start(caller, parse(&body)?)).await
}

async fn look(
    State(app): Shared,
    Extension(address): Address,
    GameId(game): GameId,
    token: Bearer,
) -> Result<Response, Refusal> {
    as_player(&app, address, token, move |host, caller| host.look(caller, game)).await
}

async fn rank(State(app): Shared, GameId(game): GameId, Bearer(token): Bearer) -> JsonReply<Option<Place>> {
    let read = move |store: &mut Store| {
        let player = token_holder(store, &token)?;
        let game = store.game(game)?.filter(|game| game.player == player).ok_or(Refusal::NoGame(game))?;
        Ok(Json(store.place(&game)?))
    };
    app.reader.run(read).await
}

/// They are no part of a view, which is sent again after every move.
async fn pictures(
    State(app): Shared,
    GameId(game): GameId,
    Bearer(token): Bearer,
) -> JsonReply<Vec<PagePicture>> {
    let read = move |store: &mut Store| {
        let player = token_holder(store, &token)?;
        let game = store.game(game)?.filter(|game| game.player == player).ok_or(Refusal::NoGame(game))?;
        dealing::pictures(store, &game.setup).map(Json)
    };
    app.reader.run(read).await
}

async fn play(
    State(app): Shared,
    Extension(address): Address,
    GameId(game): GameId,
    token: Bearer,
    body: Bytes,
) -> Result<Response, Refusal> {
    as_player(&app, address, token, move |host, caller| host.play(caller, game, parse(&body)?)).await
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
