//! Short synthesised sounds, handed to the system's player. Nothing here can hold up a game.

use std::f32::consts::TAU;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

const PLAYERS: [&str; 3] = ["afplay", "paplay", "aplay"];
const SAMPLE_RATE: u32 = 22_050;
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
                // A note that starts or stops at full volume clicks.
                let volume = (sample as f32 / 80.0).min(1.0 - sample as f32 / length as f32);
                wav.write_sample(
                    ((TAU * f32::from(pitch) * sample as f32 / SAMPLE_RATE as f32).sin() * volume * 9000.0)
                        as i16,
                )?;
            }
        }
        wav.finalize()
    }
}

/// Plays sounds on a thread of its own, or is silent.
#[derive(Default)]
pub struct Speaker(Option<(SyncSender<Sound>, Receiver<()>)>);

impl Speaker {
    pub fn new(is_on: bool) -> Self {
        Self(is_on.then(|| {
            let ((queue, sounds), (playing, finished)) = (mpsc::sync_channel(2), mpsc::channel());
            std::thread::spawn(move || {
                play_all(&sounds);
                drop(playing);
            });
            (queue, finished)
        }))
    }

    /// A sound that would have to wait behind others is dropped.
    pub fn play(&self, sound: Sound) {
        self.remote()(sound);
    }

    /// A way to play a sound from another thread.
    pub fn remote(&self) -> impl Fn(Sound) + Send + use<> {
        let queue = self.0.as_ref().map(|(queue, _)| queue.clone());
        move |sound| queue.iter().for_each(|queue| _ = queue.try_send(sound))
    }
}

fn play_all(sounds: &Receiver<Sound>) {
    let (folder, mut players) = (tempfile::tempdir(), PLAYERS.to_vec());
    for sound in sounds {
        let file = folder.as_ref().ok().map(|folder| folder.path().join(format!("{sound:?}.wav")));
        let file = file.filter(|file| file.exists() || sound.write_wav(file).is_ok());
        let plays = |player: &&str| {
            let status = Command::new(player)
                .args(&file)
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .status();
            status.is_ok_and(|status| status.success())
        };
        // A player that has failed once is not tried again.
        players.drain(..file.as_ref().and_then(|_| players.iter().position(plays)).unwrap_or(players.len()));
        if players.is_empty() && sound != Sound::Select {
            _ = io::stderr().write_all(b"\x07");
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        if let Some((queue, finished)) = self.0.take() {
            drop(queue);
            _ = finished.recv_timeout(LAST_SOUND);
        }
    }
}
