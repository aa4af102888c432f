//! Sound, all of it synthesised here. It has a thread of its own, so a slow or missing server never costs a frame.

mod cues;
mod music;
#[cfg(target_os = "linux")]
mod pulse;
mod synth;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
#[cfg(not(target_os = "linux"))]
use kira::DefaultBackend as Output;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

#[cfg(target_os = "linux")]
use self::pulse::Pulse as Output;
use crate::client::sound::{Cue, Sound};

/// Requests beyond this many are dropped rather than heard late.
const MOST_WAITING: usize = 32;
const MUSIC_FADE: Duration = Duration::from_millis(200);
/// How long [`Audio::check`] waits for the server.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

enum Request {
    Play(Sound),
    SetMusicGain(f32),
}

/// The game's end of the sound thread.
pub struct Audio {
    requests: SyncSender<Request>,
    /// The gain that the thread was last sent.
    music_gain: Option<f32>,
}

impl Audio {
    /// With no sound server, it is silent.
    pub fn start() -> Self {
        let (requests, inbox) = mpsc::sync_channel(MOST_WAITING);
        thread::spawn(move || match Mixer::open() {
            Ok(mixer) => mixer.serve(inbox),
            Err(error) => log::info!("playing in silence: {error:#}"),
        });
        Self {
            requests,
            music_gain: None,
        }
    }

    pub fn play(&self, sound: Sound) {
        // This fails if the thread is far behind or has no server, and then silence is right.
        let _ = self.requests.try_send(Request::Play(sound));
    }

    /// From 0, which pauses it, to 1.
    pub fn set_music_gain(&mut self, gain: f32) {
        if self.music_gain == Some(gain) {
            return;
        }
        if self.requests.try_send(Request::SetMusicGain(gain)).is_ok() {
            self.music_gain = Some(gain);
        }
    }

    /// Whether sound can be played, and if not, why.
    pub fn check() -> Result<()> {
        let (sender, answer) = mpsc::channel();
        thread::spawn(move || sender.send(open_output().map(|_output| ())));
        match answer.recv_timeout(LONGEST_WAIT) {
            Ok(opened) => opened,
            Err(_) => Err(anyhow!("the sound server does not answer; restart it")),
        }
    }
}

fn open_output() -> Result<AudioManager<Output>> {
    AudioManager::new(AudioManagerSettings::default()).map_err(|error| anyhow!("{error:#}"))
}

/// The sound thread's own state.
struct Mixer {
    output: AudioManager<Output>,
    /// In the order of [`Cue::ALL`].
    cues: [StaticSoundData; Cue::ALL.len()],
    /// The music takes a while to make, so it is made when it is first wanted.
    music: Option<StaticSoundHandle>,
}

impl Mixer {
    fn open() -> Result<Self> {
        Ok(Self {
            output: open_output()?,
            cues: Cue::ALL.map(|cue| cues::tape(cue).into_sound()),
            music: None,
        })
    }

    fn serve(mut self, inbox: Receiver<Request>) {
        for request in inbox {
            match request {
                Request::Play(sound) => self.play(sound),
                Request::SetMusicGain(gain) => self.set_music_gain(gain),
            }
        }
    }

    fn play(&mut self, sound: Sound) {
        if sound.gain <= 0.0 {
            return;
        }
        let samples = self.cues[sound.cue as usize]
            .playback_rate(2_f64.powf(f64::from(sound.semitones) / 12.0))
            .panning(sound.pan)
            .volume(decibels(sound.gain));
        // This fails only when too many sounds are playing for one more to be missed.
        let _ = self.output.play(samples);
    }

    fn set_music_gain(&mut self, gain: f32) {
        let fade = Tween {
            duration: MUSIC_FADE,
            ..Tween::default()
        };
        match &mut self.music {
            Some(music) if gain > 0.0 => {
                music.set_volume(decibels(gain), fade);
                music.resume(fade);
            }
            Some(music) => music.pause(fade),
            None if gain > 0.0 => {
                let samples = music::tape().into_sound().loop_region(..).volume(decibels(gain));
                self.music = self.output.play(samples).ok();
            }
            None => {}
        }
    }
}

/// Loudness goes about as the square root of the amplitude, so a gain is squared.
fn decibels(gain: f32) -> Decibels {
    Decibels(40.0 * gain.max(0.03).log10())
}
