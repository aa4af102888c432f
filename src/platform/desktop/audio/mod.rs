//! Sound, all of it synthesised here. It has a thread of its own, so a slow or missing server never costs a frame.

mod cues;
mod music;
#[cfg(target_os = "linux")]
mod pulse;
mod synth;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use anyhow::{Result, anyhow};
#[cfg(not(target_os = "linux"))]
use kira::DefaultBackend as Output;
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

#[cfg(target_os = "linux")]
use self::pulse::Pulse as Output;
use crate::client::sound::{Cue, Sound};

/// Orders beyond this many are dropped rather than heard late.
const MOST_WAITING: usize = 32;

enum Order {
    Play(Sound),
    Music(f32),
}

pub struct Audio {
    orders: SyncSender<Order>,
    music_gain: Option<f32>,
}

impl Audio {
    /// With no sound server, it is silent.
    pub fn start() -> Self {
        let (orders, inbox) = mpsc::sync_channel(MOST_WAITING);
        std::thread::spawn(move || serve(inbox).inspect_err(|error| log::info!("playing in silence: {error:#}")));
        Self {
            orders,
            music_gain: None,
        }
    }

    pub fn play(&self, sound: Sound) {
        let _ = self.orders.try_send(Order::Play(sound));
    }

    /// From 0, which pauses it, to 1.
    pub fn set_music_gain(&mut self, gain: f32) {
        if self.music_gain != Some(gain) && self.orders.try_send(Order::Music(gain)).is_ok() {
            self.music_gain = Some(gain);
        }
    }

    /// Whether sound can be played, and if not, why.
    pub fn check() -> Result<()> {
        let (sender, answer) = mpsc::channel();
        std::thread::spawn(move || sender.send(open().map(drop)));
        answer
            .recv_timeout(Duration::from_secs(3))
            .map_err(|_| anyhow!("the sound server does not answer; restart it"))?
    }
}

fn open() -> Result<AudioManager<Output>> {
    AudioManager::new(AudioManagerSettings::default()).map_err(|error| anyhow!("{error:#}"))
}

fn serve(inbox: Receiver<Order>) -> Result<()> {
    let mut manager = open()?;
    let cues = Cue::ALL.map(|cue| cues::tape(cue).into_sound());
    let (mut music, fade) = (
        None,
        Tween {
            duration: Duration::from_millis(200),
            ..Tween::default()
        },
    );
    // Loudness goes about as the square root of the amplitude, so a gain is squared.
    let decibels = |gain: f32| Decibels(40.0 * gain.max(0.03).log10());
    for order in inbox {
        match (order, &mut music) {
            (
                Order::Play(Sound {
                    cue,
                    semitones,
                    pan,
                    gain,
                }),
                _,
            ) if gain > 0.0 => {
                let sound = cues[cue as usize]
                    .playback_rate(2_f64.powf(f64::from(semitones) / 12.0))
                    .panning(pan)
                    .volume(decibels(gain));
                // This fails only when too many sounds are playing for one more to be missed.
                let _ = manager.play(sound);
            }
            (Order::Music(gain), None) if gain > 0.0 => {
                music = manager
                    .play(music::tape().into_sound().loop_region(..).volume(decibels(gain)))
                    .ok();
            }
            (Order::Music(gain), Some(music)) if gain > 0.0 => {
                music.set_volume(decibels(gain), fade);
                music.resume(fade);
            }
            (Order::Music(_), Some(music)) => music.pause(fade),
            _ => {}
        }
    }
    Ok(())
}
