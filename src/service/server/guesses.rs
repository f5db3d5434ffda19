//! Limits wrong personal codes. It applies only to signing in, so it never affects a player who has a token.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use super::refusal::Refusal;

/// Each count starts again this long after its first wrong code.
const WINDOW: Duration = Duration::from_secs(15 * 60);
const FOR_A_NAME_AT_AN_ADDRESS: u32 = 10;
/// More than one address can use up, so that a stranger cannot keep a pupil from signing in at home.
const FOR_A_NAME: u32 = 30;
const FOR_AN_ADDRESS: u32 = 100;
/// What each name is still allowed at an address that has reached its limit. A whole class shares an address,
/// and one child's guesses must not shut out the rest.
const FOR_A_NAME_AT_A_SPENT_ADDRESS: u32 = 3;

/// What a guess is aimed at. A new code is a new target, so giving a player one also ends their wait.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum GuessTarget {
    CodeHash(Vec<u8>),
    /// The key of a name that has no code. It is limited alike, so that no reply tells who has joined.
    Nobody(String),
}

/// It is kept in memory, so a restart of the server renews it.
#[derive(Default)]
pub struct Guesses {
    by_target: GuessTally<GuessTarget>,
    by_address: GuessTally<IpAddr>,
    by_both: GuessTally<(GuessTarget, IpAddr)>,
}

impl Guesses {
    /// Passes a right code, unless there have been too many wrong ones. A refusal for that says nothing of the code.
    pub fn judge(
        &mut self,
        target: GuessTarget,
        address: IpAddr,
        is_right: bool,
        now: Instant,
    ) -> Result<(), Refusal> {
        let both = (target.clone(), address);
        let spent = self.by_address.wait(&address, FOR_AN_ADDRESS, now);
        let allowed = if spent.is_some() { FOR_A_NAME_AT_A_SPENT_ADDRESS } else { FOR_A_NAME_AT_AN_ADDRESS };
        let closed =
            self.by_both.wait(&both, allowed, now).max(self.by_target.wait(&target, FOR_A_NAME, now));
        if closed.is_none() && is_right {
            return Ok(());
        }
        // An address that has reached its limit must not fill memory with made-up names.
        if closed.is_none() && (spent.is_none() || matches!(target, GuessTarget::CodeHash(_))) {
            self.by_target.add(target, now);
            self.by_address.add(address, now);
            self.by_both.add(both, now);
        }
        Err(match (spent, closed) {
            (Some(wait), _) => {
                Refusal::Busy { why: "there have been too many wrong codes from your address", wait }
            }
            (None, Some(wait)) => {
                Refusal::Busy { why: "there have been too many wrong codes for that name", wait }
            }
            (None, None) => Refusal::WrongCode,
        })
    }

    pub fn sweep(&mut self, now: Instant) {
        self.by_target.sweep(now);
        self.by_address.sweep(now);
        self.by_both.sweep(now);
    }
}

/// Unlike a `Meter`, it can be asked without being charged, so that right codes cost nothing.
struct GuessTally<Key>(HashMap<Key, GuessCount>);

struct GuessCount {
    wrong: u32,
    ends: Instant,
}

impl<Key> Default for GuessTally<Key> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<Key: Hash + Eq> GuessTally<Key> {
    /// How long a key that has reached the limit has to wait.
    fn wait(&self, key: &Key, limit: u32, now: Instant) -> Option<Duration> {
        self.0.get(key).filter(|count| count.wrong >= limit && count.ends > now).map(|count| count.ends - now)
    }

    fn add(&mut self, key: Key, now: Instant) {
        let count = self.0.entry(key).or_insert(GuessCount { wrong: 0, ends: now });
        if count.ends <= now {
            *count = GuessCount { wrong: 0, ends: now + WINDOW };
        }
        count.wrong += 1;
    }

    fn sweep(&mut self, now: Instant) {
        self.0.retain(|_, count| count.ends > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_ends_by_itself_and_guesses_during_it_do_not_lengthen_it() {
        let (mut guesses, start) = (Guesses::default(), Instant::now());
        let mut guess = |is_right, after| {
            guesses.judge(GuessTarget::CodeHash(vec![1]), [192, 0, 2, 1].into(), is_right, start + after)
        };
        for _ in 0..FOR_A_NAME_AT_AN_ADDRESS {
            assert!(matches!(guess(false, Duration::ZERO), Err(Refusal::WrongCode)));
        }
        for is_right in [false, true] {
            assert!(
                matches!(guess(is_right, WINDOW / 2), Err(Refusal::Busy { wait, .. }) if wait == WINDOW / 2)
            );
        }
        assert!(matches!(guess(false, WINDOW), Err(Refusal::WrongCode)));
        assert!(guess(true, WINDOW).is_ok());
        guesses.sweep(start + WINDOW * 2);
        assert!(guesses.by_both.0.is_empty());
    }
}
