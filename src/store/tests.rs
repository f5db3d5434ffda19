use std::time::Duration;

use proptest::prelude::*;

use super::testing::{begin, puzzle_of_size, scramble_setup, seeded};
use super::*;
use crate::game::{Climb, Merit, Outcome, Score};
use crate::scores::{BoardFilter, RowFor, SearchSetup, Setup, Standing, Venue};
use crate::search::Show;
use crate::search::game::Finale;

const PLAYERS: [&str; 3] = ["Mole", "Rat", "Toad"];

fn search_setup() -> Setup {
    Setup::Search(SearchSetup::new(&puzzle_of_size(&["otter"], 6), Show::Words, Finale::Play))
}

fn add_score(store: &Store, name: &str, setup: &Setup, score: Score) -> Standing {
    let (Score::Milliseconds(ranking_points) | Score::Points(ranking_points)) = score;
    let climb = matches!(setup, Setup::Scramble(_)).then_some(Climb { levels: 0, ranking_points });
    let outcome = Outcome { merit: Merit { score, climb }, hints: 0, unranked: None };
    store.add_score(&begin(store, name, setup), &outcome).unwrap()
}

/// The rank and the score of each row of the only board.
fn rows(store: &Store, player: Option<&str>) -> Vec<(u32, Score)> {
    let filter = BoardFilter { player: player.map(Into::into), ..BoardFilter::default() };
    let boards = store.boards(Venue::Local, &filter, 1).unwrap();
    boards.iter().flat_map(|board| &board.scores).map(|row| (row.rank, row.merit.score)).collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_rank_is_one_more_than_the_number_of_better_scores(
        games in prop::collection::vec((0..PLAYERS.len(), 1..8_u64), 1..20),
        is_timed: bool,
    ) {
        let store = Store::in_memory().unwrap();
        let setup = if is_timed { search_setup() } else { scramble_setup() };
        let score = if is_timed { Score::Milliseconds } else { Score::Points };
        let rank = |value: u64, among: &[(usize, u64)]| {
            let is_better = |other: u64| if is_timed { other < value } else { other > value };
            1 + among.iter().filter(|game| is_better(game.1)).count() as u32
        };
        for (index, &(player, value)) in games.iter().enumerate() {
            let so_far = &games[..=index];
            let own = so_far.iter().filter(|game| game.0 == player).map(|game| game.1);
            let best = own.min_by_key(|&value| rank(value, so_far)).unwrap();
            let expected = Standing::Ranked {
                score: score(value),
                rank: rank(value, so_far),
                of: so_far.len() as u32,
                best: score(best),
                best_climb: (!is_timed).then_some(Climb { levels: 0, ranking_points: best }),
            };
            prop_assert_eq!(add_score(&store, PLAYERS[player], &setup, score(value)), expected);
        }
        for only in [None, Some(0), Some(1)] {
            let shown = games.iter().filter(|game| only.is_none_or(|player| player == game.0));
            let mut expected: Vec<_> = shown.map(|game| (rank(game.1, &games), score(game.1))).collect();
            expected.sort_by_key(|row| row.0);
            prop_assert_eq!(rows(&store, only.map(|player| PLAYERS[player])), expected);
        }

        let mut bests = games.clone();
        bests.sort_by_key(|game| rank(game.1, &games));
        let mut seen = [false; PLAYERS.len()];
        bests.retain(|game| !std::mem::replace(&mut seen[game.0], true));
        for (limit, also) in [(3, 0), (1, 0), (1, 1), (2, 2)] {
            let shown = (0..).zip(&bests).filter(|&(place, game)| place < limit || game.0 == also);
            let expected = shown.map(|(_, game)| (rank(game.1, &bests), PLAYERS[game.0], score(game.1)));
            let also = Some(PLAYERS[also].into());
            let filter = BoardFilter { each: RowFor::Player, limit: Some(limit), also, ..BoardFilter::default() };
            let board = store.boards(Venue::Local, &filter, 1).unwrap().remove(0);
            let found = board.scores.iter().map(|row| (row.rank, row.player.as_str(), row.merit.score));
            prop_assert_eq!(Vec::from_iter(found), Vec::from_iter(expected));
        }
    }
}

#[test]
fn a_failed_transaction_leaves_nothing() {
    let store = Store::in_memory().unwrap();
    let failed: Result<()> = store.write(|| {
        store.local_player(&"Mole".parse()?)?;
        bail!(failure!("test", "no"))
    });
    assert!(failed.is_err());
    assert_eq!(store.player(Venue::Local, "mole").unwrap(), None);
}

#[test]
fn a_new_game_abandons_only_that_players_open_game_on_that_board() {
    let store = Store::in_memory().unwrap();
    let games = [
        ("Mole", scramble_setup()),
        ("Rat", scramble_setup()),
        ("Mole", search_setup()),
        ("Mole", scramble_setup()),
    ];
    let games = games.map(|(name, setup)| begin(&store, name, &setup));
    assert_eq!(games.map(|game| store.game(game.id).unwrap().unwrap().is_open), [false, true, true, true]);
}

#[test]
fn a_glance_at_a_puzzle_is_not_an_attempt() {
    let store = Store::in_memory().unwrap();
    let setup = search_setup();
    let challenge = setup.board().challenge.unwrap();
    for (name, seconds, is_attempt) in [("Mole", 4, false), ("Rat", 5, true)] {
        store.set_time_played(&begin(&store, name, &setup), Duration::from_secs(seconds)).unwrap();
        let history = store.history(begin(&store, name, &setup).player, &challenge).unwrap();
        assert_eq!([history.has_attempted, history.has_finished], [is_attempt, false]);
    }
}

#[test]
fn names_that_look_alike_have_one_look() {
    for (name, others) in [
        ("Otter", ["0tter", "\u{41e}tter"]),
        ("Will", ["Wi1l", "WiIl"]),
        ("HOPE", ["\u{41d}\u{41e}\u{420}\u{415}", "hope"]),
    ] {
        assert_eq!(others.map(players::look), [name, name].map(players::look));
    }
    for [one, other] in [["Ian", "Lan"], ["Zoe", "Zoë"], ["Pupil 1", "Pupil 7"], ["Иван", "Иванна"]]
    {
        assert_ne!(players::look(one), players::look(other));
    }
}

#[test]
fn a_server_has_only_published_puzzles_and_none_of_the_local_scores() {
    let store = Store::in_memory().unwrap();
    let puzzle = puzzle_of_size(&["otter"], 6);
    store.save_puzzle(&puzzle).unwrap();
    add_score(&store, "Mole", &search_setup(), Score::Milliseconds(1));
    assert!(store.puzzle_at(Venue::Server, puzzle.id()).unwrap().is_none());
    store.publish(&puzzle).unwrap();
    let has_best = |venue| store.listings(venue).unwrap()[0].best.is_some();
    assert_eq!([has_best(Venue::Local), has_best(Venue::Server)], [true, false]);
}

#[test]
fn the_latest_daily_puzzle_stays_listed_after_many_others_are_published() {
    let store = Store::in_memory().unwrap();
    let dailies = [("mole", "2026-03-01"), ("toad", "2026-03-02")].map(|(word, date)| {
        let puzzle = puzzle_of_size(&[word], 6);
        store.publish_daily(&puzzle, date.parse().unwrap()).unwrap();
        puzzle.id()
    });
    for number in 0..201 {
        store.publish(&puzzle_of_size(&[&format!("otter{number}")], 9)).unwrap();
    }
    let listed = Vec::from_iter(store.listings(Venue::Server).unwrap().iter().map(|it| it.puzzle.id));
    assert_eq!(listed.len(), 201);
    assert_eq!(dailies.map(|id| listed.contains(&id)), [false, true]);
}
