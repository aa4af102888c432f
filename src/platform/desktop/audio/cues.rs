//! The sound effects. All are in D minor, so that they sit in the music.

use super::synth::Timbre::{Bell, Noise, Pure, Warm};
use super::synth::{Note, Tape};
use crate::client::sound::Cue;

pub fn tape(cue: Cue) -> Tape {
    let run = |timbre, pitches: &[f32], gap: f32, gain, seconds| -> Vec<(f32, Note)> {
        (0..)
            .zip(pitches)
            .map(|(index, &pitch)| (index as f32 * gap, Note::new(timbre, pitch, gain, seconds)))
            .collect()
    };
    let together = |notes: &[Note]| notes.iter().map(|&note| (0.0, note)).collect::<Vec<_>>();
    let thud = Note::new(Pure, 50.0, 0.42, 0.2).sliding(-20.0);
    let notes = match cue {
        Cue::Move => together(&[Note::new(Pure, 81.0, 0.1, 0.035), Note::new(Noise, 105.0, 0.05, 0.015)]),
        Cue::Turn => together(&[Note::new(Bell, 74.0, 0.15, 0.09).sliding(5.0)]),
        Cue::Refusal => run(Warm, &[45.0, 44.0], 0.06, 0.24, 0.08),
        Cue::Drop => together(&[thud, Note::new(Noise, 96.0, 0.3, 0.09).sliding(-30.0)]),
        Cue::Lock => together(&[Note::new(Bell, 57.0, 0.16, 0.08), Note::new(Noise, 100.0, 0.08, 0.02)]),
        Cue::Hold => run(Pure, &[77.0, 69.0], 0.05, 0.15, 0.11),
        Cue::Single => run(Bell, &[74.0, 81.0], 0.045, 0.17, 0.4),
        Cue::Double => run(Bell, &[74.0, 77.0, 81.0], 0.045, 0.17, 0.5),
        Cue::Triple => run(Bell, &[74.0, 77.0, 81.0, 84.0], 0.045, 0.16, 0.6),
        Cue::Quad => [
            run(Bell, &[62.0, 74.0, 77.0, 81.0, 84.0, 86.0], 0.045, 0.14, 0.9),
            together(&[thud]),
        ]
        .concat(),
        Cue::Spin => [
            run(Bell, &[86.0, 81.0, 84.0, 89.0], 0.055, 0.15, 0.6),
            together(&[Note::new(Warm, 62.0, 0.2, 0.35).sliding(12.0)]),
        ]
        .concat(),
        Cue::AllClear => run(Bell, &[65.0, 69.0, 72.0, 77.0, 81.0, 84.0, 89.0, 93.0], 0.06, 0.13, 1.1),
        Cue::Attack => together(&[Note {
            attack: 0.12,
            ..Note::new(Noise, 78.0, 0.4, 0.3).sliding(28.0)
        }]),
        Cue::Garbage => together(&[
            Note::new(Noise, 58.0, 0.9, 0.35),
            Note::new(Warm, 33.0, 0.38, 0.35).sliding(7.0),
        ]),
        Cue::Item => run(Pure, &[86.0, 93.0, 89.0, 98.0], 0.035, 0.11, 0.14),
        Cue::Danger => run(Warm, &[70.0, 69.0, 70.0, 69.0], 0.13, 0.2, 0.16),
        Cue::Count => together(&[Note::new(Bell, 69.0, 0.3, 0.3)]),
        Cue::Go => run(Bell, &[74.0, 81.0, 86.0], 0.0, 0.16, 0.7),
        Cue::Win => run(Bell, &[62.0, 69.0, 74.0, 78.0, 81.0, 86.0], 0.11, 0.17, 1.4),
        Cue::Loss => [
            run(Warm, &[62.0, 57.0, 53.0, 50.0], 0.16, 0.2, 0.7),
            together(&[Note::new(Noise, 80.0, 0.5, 1.2).sliding(-36.0)]),
        ]
        .concat(),
    };
    let mut tape = Tape::new(0.01 + notes.iter().map(|(at, note)| at + note.seconds).fold(0.0, f32::max));
    notes.into_iter().for_each(|(at, note)| tape.add(at, note));
    tape
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_audible_unclipped_clickless_and_its_own() {
        let tapes = Cue::ALL.map(|cue| tape(cue).0);
        for (index, (cue, frames)) in Cue::ALL.iter().zip(&tapes).enumerate() {
            let peak = frames.iter().map(|frame| frame.left.abs()).fold(0.0, f32::max);
            assert!((0.05..0.95).contains(&peak), "{cue:?} peaks at {peak}");
            assert_eq!(
                (*cue as usize, frames[0].left, frames[frames.len() - 1].left),
                (index, 0.0, 0.0)
            );
            assert!(!tapes[..index].contains(frames));
        }
    }
}
