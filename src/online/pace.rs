//! When a service may next be asked: after any pause that it called for, and within its limit for a minute.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

const MINUTE: Duration = Duration::from_secs(60);

pub struct Pace {
    /// When the service last asked for a pause, and for how long.
    pause: Option<(Instant, Duration)>,
    /// When the last minute's requests were sent, the earliest first.
    sent: VecDeque<Instant>,
}

impl Pace {
    pub const fn new() -> Self {
        Self { pause: None, sent: VecDeque::new() }
    }

    /// How long until there is room for so many more requests.
    pub fn wait_for(&self, requests: usize, per_minute: usize, now: Instant) -> Duration {
        let left = |(since, length): (Instant, Duration)| length.saturating_sub(now.duration_since(since));
        let in_the_way = self.sent.iter().rev().nth(per_minute.saturating_sub(requests));
        let for_room = in_the_way.map(|&sent| left((sent, MINUTE)));
        self.pause.map(left).max(for_room).unwrap_or_default()
    }

    pub fn note_request(&mut self, now: Instant) {
        self.sent.retain(|&sent| now.duration_since(sent) < MINUTE);
        self.sent.push_back(now);
    }

    pub fn note_pause(&mut self, length: Duration, now: Instant) {
        self.pause = Some((now, length));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_waits_for_room_in_the_minute_and_for_a_pause() {
        let (start, mut pace) = (Instant::now(), Pace::new());
        let at = |seconds| start + Duration::from_secs(seconds);
        (0..9).for_each(|second| pace.note_request(at(second)));
        assert_eq!([1, 2].map(|requests| pace.wait_for(requests, 10, at(9)).as_secs()), [0, 51]);
        pace.note_request(at(9));
        assert_eq!([10, 60].map(|now| pace.wait_for(1, 10, at(now)).as_secs()), [50, 0]);
        pace.note_pause(Duration::from_secs(90), at(10));
        assert_eq!([10, 100].map(|now| pace.wait_for(1, 200, at(now)).as_secs()), [90, 0]);
    }
}
