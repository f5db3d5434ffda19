//! Bounds how much one player, and one address, can add to the database in a day.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Duration;

use super::refusal::Refusal;
use crate::calendar::until_tomorrow;
use crate::store::PlayerId;

/// Anyone can join under many names, so an address has a bound too: that of this many players.
const PLAYERS_IN_AN_ADDRESS: u64 = 20;

/// It is kept in memory, so a restart of the server renews it.
pub struct Allowance {
    player_bytes: u64,
    /// When the day ends, since the Unix epoch.
    renewal: Duration,
    by_player: HashMap<PlayerId, u64>,
    by_address: HashMap<IpAddr, u64>,
}

impl Allowance {
    pub fn new(player_bytes: u64) -> Self {
        Self { player_bytes, renewal: Duration::ZERO, by_player: HashMap::new(), by_address: HashMap::new() }
    }

    pub fn check(&mut self, player: PlayerId, address: IpAddr, now: Duration) -> Result<(), Refusal> {
        if now >= self.renewal {
            *self = Self { renewal: now + until_tomorrow(now), ..Self::new(self.player_bytes) };
        }
        let wait = self.renewal.saturating_sub(now);
        if self.by_player.get(&player).is_some_and(|&used| used >= self.player_bytes) {
            return Err(Refusal::Busy { why: "you have played as much as this server keeps in a day", wait });
        }
        if self
            .by_address
            .get(&address)
            .is_some_and(|&used| used >= PLAYERS_IN_AN_ADDRESS * self.player_bytes)
        {
            return Err(Refusal::Busy {
                why: "your address has played as much as this server keeps in a day",
                wait,
            });
        }
        Ok(())
    }

    pub fn spend(&mut self, player: PlayerId, address: IpAddr, bytes: usize) {
        *self.by_player.entry(player).or_default() += bytes as u64;
        *self.by_address.entry(address).or_default() += bytes as u64;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[test]
    fn a_player_and_an_address_run_out_until_the_next_day() {
        let store = Store::in_memory().unwrap();
        let player = |number: u64| store.local_player(&format!("Stoat {number}").parse().unwrap()).unwrap();
        let [school, home] = ["192.0.2.1", "192.0.2.2"].map(|address| address.parse().unwrap());
        let morning = until_tomorrow(Duration::ZERO);
        let evening = morning - Duration::from_secs(1);
        let mut allowance = Allowance::new(100);
        allowance.check(player(0), school, evening).unwrap();
        for number in 1..=PLAYERS_IN_AN_ADDRESS {
            allowance.spend(player(number), school, 99);
            assert!(allowance.check(player(number), school, evening).is_ok());
            allowance.spend(player(number), school, 1);
            assert!(allowance.check(player(number), home, evening).is_err());
        }
        assert!(allowance.check(player(0), school, evening).is_err());
        assert!(allowance.check(player(0), home, evening).is_ok());
        assert!(allowance.check(player(1), school, morning).is_ok());
    }
}
