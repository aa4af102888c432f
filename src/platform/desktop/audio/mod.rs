//! Playing sound. It has a thread of its own, so a slow or missing server never costs a frame.

#[cfg(target_os = "linux")]
mod pulse;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};
#[cfg(not(target_os = "linux"))]
use kira::DefaultBackend as Output;
use kira::clock::{ClockHandle, ClockSpeed};
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};
use twinwell_game::settings::StageName;

#[cfg(target_os = "linux")]
use self::pulse::Pulse as Output;
use crate::client::sound::{Cue, Music, Sound};
use crate::platform::sounds::scores::Score;
use crate::platform::sounds::synth::{SAMPLES_PER_SECOND, Tape};
use crate::platform::sounds::{cues, music};

/// Requests beyond this many are dropped rather than heard late.
const MOST_WAITING: usize = 32;
const MUSIC_FADE: Duration = Duration::from_millis(200);
/// The driving part swells and dies away over this long.
const DRIVE_FADE: Duration = Duration::from_millis(1200);
/// How long [`Audio::check`] waits for the server.
const LONGEST_WAIT: Duration = Duration::from_secs(3);

enum Request {
    Play(Sound),
    SetMusic(Music),
}

/// The game's end of the sound thread.
pub struct Audio {
    requests: SyncSender<Request>,
}

impl Audio {
    /// With no sound server, it is silent.
    pub fn start() -> Self {
        let (requests, inbox) = mpsc::sync_channel(MOST_WAITING);
        thread::spawn(move || match Mixer::open() {
            Ok(mixer) => mixer.serve(inbox),
            Err(error) => log::info!("playing in silence: {error:#}"),
        });
        Self { requests }
    }

    pub fn play(&self, sound: Sound) {
        // This fails if the thread is far behind or has no server, and then silence is right.
        let _ = self.requests.try_send(Request::Play(sound));
    }

    pub fn set_music(&self, music: Music) {
        let _ = self.requests.try_send(Request::SetMusic(music));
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
    loops: Option<Loops>,
}

/// A stage's music, as it plays.
struct Loops {
    stage: StageName,
    music: StaticSoundHandle,
    driving: StaticSoundHandle,
    _clock: ClockHandle,
}

impl Mixer {
    fn open() -> Result<Self> {
        Ok(Self {
            output: open_output()?,
            cues: Cue::ALL.map(|cue| sound_of(&cues::tape(cue))),
            loops: None,
        })
    }

    fn serve(mut self, inbox: Receiver<Request>) {
        for request in inbox {
            match request {
                Request::Play(sound) => self.play(sound),
                Request::SetMusic(music) => self.set_music(music),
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

    fn set_music(&mut self, music: Music) {
        if let Some(mut old) = self.loops.take_if(|loops| loops.stage != music.stage) {
            old.music.stop(fade(MUSIC_FADE));
            old.driving.stop(fade(MUSIC_FADE));
        }
        if self.loops.is_none() && music.gain > 0.0 {
            self.loops = self.start_loops(music.stage);
        }
        let Some(loops) = &mut self.loops else { return };
        for (part, gain, duration) in [
            (&mut loops.music, music.gain, MUSIC_FADE),
            (&mut loops.driving, music.gain * music.drive, DRIVE_FADE),
        ] {
            if music.gain > 0.0 {
                part.set_volume(decibels(gain), fade(duration));
                part.resume(fade(MUSIC_FADE));
            } else {
                part.pause(fade(MUSIC_FADE));
            }
        }
    }

    /// Both start in silence, at one tick of a clock.
    fn start_loops(&mut self, stage: StageName) -> Option<Loops> {
        let score = Score::of(stage);
        let mut clock = self.output.add_clock(ClockSpeed::TicksPerSecond(100.0)).ok()?;
        let [music, driving] = [music::tape(score), music::driving_tape(score)].map(|tape| {
            let sound = sound_of(&tape).loop_region(..).volume(Decibels::SILENCE);
            self.output.play(sound.start_time(clock.time())).ok()
        });
        clock.start();
        Some(Loops {
            stage,
            music: music?,
            driving: driving?,
            _clock: clock,
        })
    }
}

fn sound_of(tape: &Tape) -> StaticSoundData {
    StaticSoundData {
        sample_rate: SAMPLES_PER_SECOND,
        frames: tape
            .frames
            .iter()
            .map(|frame| kira::Frame::new(frame.x, frame.y))
            .collect(),
        settings: Default::default(),
        slice: None,
    }
}

fn fade(duration: Duration) -> Tween {
    Tween {
        duration,
        ..Tween::default()
    }
}

/// Loudness goes about as the square root of the amplitude, so a gain is squared.
fn decibels(gain: f32) -> Decibels {
    Decibels(40.0 * gain.max(0.03).log10())
}
