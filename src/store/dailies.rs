//! The dailies that a player has played.

use std::collections::BTreeMap;

use rusqlite::Row;

use super::boards::read_board;
use super::records::IS_SOLVED;
use super::{Fault, PlayerId, Store};
use crate::calendar::day_of_second;
use crate::diagnostic::Result;
use crate::scores::{DailyStatus, Date, PlayedDaily, Venue, date_of_local_daily};

impl Store {
    /// The oldest first.
    pub(super) fn played_dailies(&self, venue: Venue, player: PlayerId) -> Result<Vec<PlayedDaily>> {
        let sql = format!(
            "SELECT game, challenge, boards.title, facts, puzzles.daily AS served_on,
                 coalesce(puzzles.title, facts ->> '$.removed.title') AS puzzle_title,
                 iif(venue = 'local' AND json_valid(record), record ->> 'seed', facts ->> '$.removed.seed') AS seed,
                 state = 'finished' AS has_ended, {IS_SOLVED} AS is_solved,
                 (SELECT max(day = facts ->> 'daily') FROM scoring_days WHERE game_id = games.id) AS scored_on_its_day,
                 iif(json_valid(setup), setup ->> 'practice_for') IS NOT NULL AS is_practice, started_ms, ended_at
             FROM games JOIN boards ON boards.id = board_id LEFT JOIN puzzles ON puzzles.id = challenge
             WHERE player_id = ?
                 AND (facts ->> 'daily' IS NOT NULL OR puzzles.daily IS NOT NULL OR puzzle_title GLOB 'Daily *')
             ORDER BY games.id"
        );
        let mut dailies = BTreeMap::new();
        for game in self.all(&sql, [player.0], |row| read_daily(row, venue))?.into_iter().flatten() {
            let daily = dailies.entry((game.date, game.game.name())).or_insert(game);
            daily.status = daily.status.followed_by(game.status);
        }
        Ok(dailies.into_values().collect())
    }
}

/// One game, if it is of a daily.
fn read_daily(row: &Row, venue: Venue) -> Result<Option<PlayedDaily>, Fault> {
    let text = |column| row.get_ref(column).ok().and_then(|value| value.as_str().ok());
    let board = read_board(row)?;
    let date = board.facts.daily.or_else(|| match venue {
        Venue::Local => date_of_local_daily(text("puzzle_title")?, text("seed")?),
        Venue::Server => text("served_on")?.parse().ok(),
    });
    let Some(date) = date else { return Ok(None) };
    Ok(Some(PlayedDaily { date, game: board.game, status: read_status(row, date)? }))
}

fn read_status(row: &Row, date: Date) -> Result<DailyStatus, Fault> {
    // A game that counts as it goes needs only to have gained points.
    if let Some(scored_on_its_day) = row.get::<_, Option<bool>>("scored_on_its_day")? {
        let counts = scored_on_its_day || !row.get::<_, bool>("is_practice")?;
        return Ok(if counts { DailyStatus::Done } else { DailyStatus::Practice });
    }
    if !row.get::<_, bool>("has_ended")? {
        return Ok(DailyStatus::Started);
    }
    if !row.get::<_, bool>("is_solved")? {
        return Ok(DailyStatus::GaveUp);
    }
    let is_on_its_day = if row.get("is_practice")? {
        // As for a streak, a game that was begun early counts if it ended on its day.
        row.get::<_, Option<i64>>("ended_at")?.map(day_of_second) == Some(date)
    } else {
        // Releases up to 0.2.0 marked no daily as practice. Their days were UTC's, so one day's difference is allowed.
        day_of_second(row.get::<_, i64>("started_ms")? / 1000).days_since(date) <= 1
    };
    Ok(if is_on_its_day { DailyStatus::Done } else { DailyStatus::Practice })
}
