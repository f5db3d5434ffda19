//! Short synthesised sounds, handed to the system's player. Nothing here can hold up a game.

use std::f32::consts::TAU;
use std::io::{self, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::Duration;

use crate::platform::sound_players;

const SAMPLE_RATE: u32 = 22_050;
/// A little over a quarter of full volume.
const AMPLITUDE: f32 = 9000.0;
/// A note that starts or stops at full volume clicks, so it rises over this many samples and then fades.
const ATTACK_SAMPLES: f32 = 80.0;
/// How long the last sound of a game may keep the program from ending.
const LAST_SOUND: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Select,
    Right,
    Wrong,
    TimeRunningOut,
    NewLevel,
    Win,
    Loss,
}

impl Sound {
    /// Pitches in hertz, with lengths in milliseconds. A pitch of 0 is a rest.
    fn notes(self) -> &'static [(u16, u32)] {
        match self {
            Self::Select => &[(880, 35)],
            Self::Right => &[(659, 80), (988, 140)],
            Self::Wrong => &[(196, 120), (147, 200)],
            Self::TimeRunningOut => &[(1175, 60), (0, 60), (1175, 60), (0, 60), (1175, 60)],
            Self::NewLevel => &[(523, 90), (659, 90), (784, 180)],
            Self::Win => &[(523, 110), (659, 110), (784, 110), (1047, 400)],
            Self::Loss => &[(392, 160), (330, 160), (262, 380)],
        }
    }

    fn write_wav(self, path: &Path) -> hound::Result<()> {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut wav = hound::WavWriter::create(path, format)?;
        for &(pitch, milliseconds) in self.notes() {
            let length = SAMPLE_RATE * milliseconds / 1000;
            for sample in 0..length {
                let volume = (sample as f32 / ATTACK_SAMPLES).min(1.0 - sample as f32 / length as f32);
                let phase = TAU * f32::from(pitch) * sample as f32 / SAMPLE_RATE as f32;
                wav.write_sample((phase.sin() * volume * AMPLITUDE) as i16)?;
            }
        }
        wav.finalize()
    }
}

/// Plays sounds on a thread of its own. The default one is silent.
#[derive(Default)]
pub struct Speaker(Option<SoundThread>);

struct SoundThread {
    queue: SyncSender<Sound>,
    /// Closes when the last sound has been played.
    finished: Receiver<()>,
}

impl Speaker {
    pub fn new(is_on: bool, bell: Bell) -> Self {
        if !is_on {
            return Self::default();
        }
        let (queue, sounds) = mpsc::sync_channel(2);
        let (playing, finished) = mpsc::channel();
        std::thread::spawn(move || {
            play_all(&sounds, bell);
            drop(playing);
        });
        Self(Some(SoundThread { queue, finished }))
    }

    /// A sound that would have to wait behind others is dropped.
    pub fn play(&self, sound: Sound) {
        if let Some(thread) = &self.0 {
            _ = thread.queue.try_send(sound);
        }
    }

    /// Plays a sound later, unless the alarm is dropped first.
    pub fn set_alarm(&self, delay: Duration, sound: Sound) -> Alarm {
        let (pending, cancelled) = mpsc::channel();
        if let Some(thread) = &self.0 {
            let queue = thread.queue.clone();
            std::thread::spawn(move || {
                if cancelled.recv_timeout(delay) == Err(RecvTimeoutError::Timeout) {
                    _ = queue.try_send(sound);
                }
            });
        }
        Alarm { _pending: pending }
    }
}

/// Whether the terminal's bell, which is written to standard error, stands in for a sound that cannot be played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bell {
    Rings,
    Silent,
}

pub struct Alarm {
    _pending: Sender<()>,
}

fn play_all(sounds: &Receiver<Sound>, bell: Bell) {
    let folder = tempfile::tempdir();
    // The players that have failed are not tried again.
    let mut failed_players = 0;
    for sound in sounds {
        let was_played = folder.as_ref().is_ok_and(|folder| play(sound, folder.path(), &mut failed_players));
        if !was_played && bell == Bell::Rings && sound != Sound::Select {
            _ = io::stderr().write_all(b"\x07");
        }
    }
}

fn play(sound: Sound, folder: &Path, failed_players: &mut usize) -> bool {
    let file = folder.join(format!("{sound:?}.wav"));
    if !file.exists() && sound.write_wav(&file).is_err() {
        return false;
    }
    for mut player in sound_players(&file).into_iter().skip(*failed_players) {
        let status = player.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
        if status.is_ok_and(|status| status.success()) {
            return true;
        }
        *failed_players += 1;
    }
    false
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some(SoundThread { queue, finished }) = self.0.take() {
            drop(queue);
            _ = finished.recv_timeout(LAST_SOUND);
        }
    }
}
