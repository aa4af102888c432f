//! The sounds, for Web Audio. A tape is all of its left samples, and then all of its right ones.

use twinwell_game::settings::StageName;
use wasm_bindgen::prelude::*;

use crate::client::sound::Cue;
use crate::platform::sounds::scores::Score;
use crate::platform::sounds::synth::{SAMPLES_PER_SECOND, Tape};
use crate::platform::sounds::{cues, music};

#[wasm_bindgen(js_name = samplesPerSecond)]
pub fn samples_per_second() -> u32 {
    SAMPLES_PER_SECOND
}

/// Nothing past the last cue.
#[wasm_bindgen(js_name = cueTape)]
pub fn cue_tape(cue: usize) -> Option<Vec<f32>> {
    Some(channels(&cues::tape(*Cue::ALL.get(cue)?)))
}

/// A stage's music, or the driving part that is played over it.
#[wasm_bindgen(js_name = musicTape)]
pub fn music_tape(stage: &str, is_driving: bool) -> Vec<f32> {
    let stage = StageName::ALL.into_iter().find(|known| known.name() == stage);
    let score = Score::of(stage.unwrap_or_default());
    channels(&if is_driving {
        music::driving_tape(score)
    } else {
        music::tape(score)
    })
}

fn channels(tape: &Tape) -> Vec<f32> {
    let left = tape.frames.iter().map(|frame| frame.x);
    let right = tape.frames.iter().map(|frame| frame.y);
    left.chain(right).collect()
}
