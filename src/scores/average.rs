//! How a player has done lately at one sort of game.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{Merit, Score, milliseconds};

/// How many games an average is of. With so few it follows a player who improves, and few puzzles are read for par.
pub const RECENT_GAMES: usize = 10;

/// The means of a player's latest ranked games of one sort.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Average {
    pub games: u32,
    pub score: Score,
    /// On a board that is ranked by levels, as are the `ranking_points`.
    pub levels: Option<f64>,
    pub ranking_points: Option<u64>,
    /// If each of the games has a par.
    pub par: Option<AgainstPar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AgainstPar {
    /// The mean of the games' pars.
    pub milliseconds: u64,
    /// How many of the games took less than their own par.
    pub beaten: u32,
}

impl Average {
    /// Of games that are scored alike, each with its par if it has one.
    pub fn of(games: &[(Merit, Option<Duration>)]) -> Self {
        let amount = |merit: &Merit| match merit.score {
            Score::Milliseconds(amount) | Score::Points(amount) => amount,
        };
        let mean_amount = mean(games.iter().map(|(merit, _)| amount(merit)));
        let is_timed = games.iter().all(|(merit, _)| matches!(merit.score, Score::Milliseconds(_)));
        let climbs: Option<Vec<_>> = games.iter().map(|(merit, _)| merit.climb).collect();
        let pars: Option<Vec<_>> = games.iter().map(|(_, par)| par.map(milliseconds)).collect();
        Self {
            games: games.len() as u32,
            score: if is_timed { Score::Milliseconds(mean_amount) } else { Score::Points(mean_amount) },
            levels: climbs
                .as_ref()
                .map(|all| mean(all.iter().map(|it| u64::from(it.levels) * 100)) as f64 / 100.0),
            ranking_points: climbs.as_ref().map(|all| mean(all.iter().map(|it| it.ranking_points))),
            par: pars.map(|pars| AgainstPar {
                milliseconds: mean(pars.iter().copied()),
                beaten: games.iter().zip(&pars).filter(|&((merit, _), &par)| amount(merit) < par).count()
                    as u32,
            }),
        }
    }
}

/// To the nearest whole number.
fn mean(numbers: impl ExactSizeIterator<Item = u64>) -> u64 {
    let count = numbers.len().max(1) as u128;
    ((numbers.map(u128::from).sum::<u128>() + count / 2) / count) as u64
}

impl fmt::Display for Average {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.levels {
            Some(levels) => write!(formatter, "{levels:.1} levels"),
            None => self.score.fmt(formatter),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Climb;

    #[test]
    fn each_time_is_held_to_its_own_par() {
        let game = |seconds: u64, par| {
            (
                Merit { score: Score::Milliseconds(seconds * 1000), climb: None },
                Some(Duration::from_secs(par)),
            )
        };
        let average = Average::of(&[game(100, 120), game(60, 60), game(50, 30)]);
        assert_eq!(average.to_string(), "1:10.0");
        assert_eq!(average.par, Some(AgainstPar { milliseconds: 70_000, beaten: 1 }));
    }

    #[test]
    fn a_scramble_has_levels_and_points_but_no_par() {
        let game = |levels, ranking_points| {
            (Merit { score: Score::Points(900), climb: Some(Climb { levels, ranking_points }) }, None)
        };
        let average = Average::of(&[game(1, 100), game(2, 201), game(2, 301)]);
        assert_eq!((average.levels, average.ranking_points, average.par), (Some(1.67), Some(201), None));
        assert_eq!((average.score, average.to_string().as_str()), (Score::Points(900), "1.7 levels"));
    }
}
