//! A small synthesiser: notes with an envelope, mixed onto a stereo tape.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub const SAMPLES_PER_SECOND: u32 = 32_000;

#[derive(Clone, Copy)]
pub enum Timbre {
    Pure,
    /// Struck: bright at first, then pure.
    Bell,
    /// Two voices slightly apart, which beat.
    Warm,
    /// Hiss, whose pitch is where its low-pass filter cuts.
    Noise,
}

/// Pitches are MIDI note numbers: 69 is 440 Hz, and 12 is an octave.
#[derive(Clone, Copy)]
pub struct Note {
    pub timbre: Timbre,
    pub pitch: f32,
    pub gain: f32,
    pub seconds: f32,
    /// Semitones that it slides over its length.
    pub slide: f32,
    /// The seconds to its loudest.
    pub attack: f32,
    /// From -1, left, to 1.
    pub pan: f32,
}

impl Note {
    pub fn new(timbre: Timbre, pitch: f32, gain: f32, seconds: f32) -> Self {
        Self {
            timbre,
            pitch,
            gain,
            seconds,
            slide: 0.0,
            attack: 0.003,
            pan: 0.0,
        }
    }

    pub fn sliding(self, slide: f32) -> Self {
        Self { slide, ..self }
    }

    pub fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub fn panned(self, pan: f32) -> Self {
        Self { pan, ..self }
    }
}

/// Whatever runs past the end comes back in at the start, so a loop has no seam.
pub struct Tape {
    /// Each is the left sample, and then the right.
    pub frames: Vec<Vec2>,
}

impl Tape {
    pub fn new(seconds: f32) -> Self {
        let frames = vec![Vec2::ZERO; samples(seconds)];
        Self { frames }
    }

    pub fn add(&mut self, at_seconds: f32, note: Note) {
        let first = samples(at_seconds);
        let count = samples(note.seconds);
        let hertz = 440.0 * 2_f32.powf((note.pitch - 69.0) / 12.0);
        let slide_per_sample = 2_f64.powf(f64::from(note.slide) / 12.0 / count as f64);
        let mut cycles_per_sample = f64::from(hertz) / f64::from(SAMPLES_PER_SECOND);
        let mut cycles = 0.0_f64;
        let mut noise = Xoshiro256PlusPlus::seed_from_u64(first as u64);
        let mut filtered_noise = 0.0;

        for index in 0..count {
            let remaining = 1.0 - index as f32 / count as f32;
            let wave = |multiple: f64| (TAU * (cycles * multiple).fract() as f32).sin();
            let value = match note.timbre {
                Timbre::Pure => wave(1.0),
                Timbre::Bell => (TAU * cycles.fract() as f32 + 1.6 * remaining.powi(6) * wave(2.0)).sin(),
                Timbre::Warm => 0.45 * (wave(0.997) + wave(1.003)) + 0.18 * wave(2.0),
                Timbre::Noise => {
                    let white = noise.next_u32() as i32 as f32 / 2_f32.powi(31);
                    let follow_rate = (TAU * cycles_per_sample as f32).min(1.0);
                    filtered_noise += follow_rate * (white - filtered_noise);
                    filtered_noise
                }
            };
            // It starts and ends at nothing, so it never clicks. A slow attack gets a slow decay.
            let rise = (index as f32 / samples(note.attack).max(1) as f32).min(1.0);
            let decay = if note.attack > 0.1 {
                remaining
            } else {
                remaining.powi(3)
            };
            let level = value * note.gain * rise * decay;
            let left = level * (1.0 - note.pan).min(1.0);
            let right = level * (1.0 + note.pan).min(1.0);
            self.mix(first + index, Vec2::new(left, right));
            cycles += cycles_per_sample;
            cycles_per_sample *= slide_per_sample;
        }
    }

    /// Three fading repeats, from side to side.
    pub fn echo(&mut self, seconds: f32, gain: f32) {
        let dry = self.frames.clone();
        for repeat in 1..=3 {
            for (index, frame) in dry.iter().enumerate() {
                let crossed = if repeat % 2 == 1 {
                    Vec2::new(frame.y, 0.3 * frame.x)
                } else {
                    Vec2::new(0.3 * frame.y, frame.x)
                };
                self.mix(index + repeat * samples(seconds), crossed * gain.powi(repeat as i32));
            }
        }
    }

    fn mix(&mut self, index: usize, frame: Vec2) {
        let length = self.frames.len();
        self.frames[index % length] += frame;
    }
}

fn samples(seconds: f32) -> usize {
    (seconds * SAMPLES_PER_SECOND as f32) as usize
}
