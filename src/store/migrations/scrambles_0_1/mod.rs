//! Gives rulings to the scrambles that a server of release 0.1.0 stored without any.
//!
//! That release kept only a game's seed, and dealt the words again for every request. This module plays them one
//! last time, by a copy of that release's rules. It must never follow a change to today's.

mod dealer;
mod game;

use anyhow::Result;
use dealer::{Dealer, Record};
use game::{Game, Setup};
use rusqlite::Connection;

pub fn add_rulings(connection: &Connection) -> Result<()> {
    // A local scramble was never resumed, so only a server's can be replayed.
    let sql = "SELECT games.id, setup FROM games JOIN boards ON boards.id = board_id
               WHERE venue = 'server' AND game = 'scramble'";
    let games: Vec<(i64, String)> =
        connection.prepare(sql)?.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    if games.is_empty() {
        return Ok(());
    }
    let record = Record::read()?;
    for (id, setup) in games {
        // A damaged game is left as it is, so that it does not hold back the rest of the database.
        if let Ok(setup) = serde_json::from_str(&setup) {
            add_rulings_to(connection, id, &setup, &record)?;
        }
    }
    Ok(())
}

fn add_rulings_to(connection: &Connection, id: i64, setup: &Setup, record: &Record) -> Result<()> {
    let sql = "SELECT number, at_ms, move FROM moves WHERE game_id = ? ORDER BY number";
    let moves: Vec<(i64, i64, String)> =
        connection.prepare_cached(sql)?.query_map([id], |row| row.try_into())?.collect::<Result<_, _>>()?;
    let mut game = Game::new(setup, Dealer::new(record, setup.theme.as_deref(), &setup.seed));
    for (number, at_ms, action) in moves {
        let Ok(action) = serde_json::from_str(&action) else { break };
        let ruling =
            game.play(&action, at_ms.unsigned_abs()).as_ref().map(serde_json::to_string).transpose()?;
        let sql = "UPDATE moves SET ruling = ? WHERE game_id = ? AND number = ?";
        connection.prepare_cached(sql)?.execute((ruling, id, number))?;
    }
    Ok(())
}
