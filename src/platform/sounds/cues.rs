//! The sound effects. All are in D minor, so that they sit in the music.

use super::synth::Timbre::{self, Bell, Noise, Pure, Warm};
use super::synth::{Note, Tape};
use crate::client::sound::Cue;

/// Notes, each with the second at which it starts.
type Phrase = Vec<(f32, Note)>;

pub fn tape(cue: Cue) -> Tape {
    let phrase = phrase_of(cue);
    let end_seconds = phrase
        .iter()
        .map(|(start, note)| start + note.seconds)
        .fold(0.0, f32::max);
    let mut tape = Tape::new(0.01 + end_seconds);
    for (start, note) in phrase {
        tape.add(start, note);
    }
    tape
}

fn phrase_of(cue: Cue) -> Phrase {
    let thud = Note::new(Pure, 50.0, 0.42, 0.2).sliding(-20.0);
    match cue {
        Cue::Move => chord(&[Note::new(Pure, 81.0, 0.1, 0.035), Note::new(Noise, 105.0, 0.05, 0.015)]),
        Cue::Turn => chord(&[Note::new(Bell, 74.0, 0.15, 0.09).sliding(5.0)]),
        Cue::Refusal => run(Warm, &[45.0, 44.0], 0.06, 0.24, 0.08),
        Cue::Drop => chord(&[thud, Note::new(Noise, 96.0, 0.3, 0.09).sliding(-30.0)]),
        Cue::Lock => chord(&[Note::new(Bell, 57.0, 0.16, 0.08), Note::new(Noise, 100.0, 0.08, 0.02)]),
        Cue::Hold => run(Pure, &[77.0, 69.0], 0.05, 0.15, 0.11),
        Cue::Single => run(Bell, &[74.0, 81.0], 0.045, 0.17, 0.4),
        Cue::Double => run(Bell, &[74.0, 77.0, 81.0], 0.045, 0.17, 0.5),
        Cue::Triple => run(Bell, &[74.0, 77.0, 81.0, 84.0], 0.045, 0.16, 0.6),
        Cue::Quad => over(thud, run(Bell, &[62.0, 74.0, 77.0, 81.0, 84.0, 86.0], 0.045, 0.14, 0.9)),
        Cue::Spin => {
            let swoop = Note::new(Warm, 62.0, 0.2, 0.35).sliding(12.0);
            over(swoop, run(Bell, &[86.0, 81.0, 84.0, 89.0], 0.055, 0.15, 0.6))
        }
        Cue::AllClear => run(Bell, &[65.0, 69.0, 72.0, 77.0, 81.0, 84.0, 89.0, 93.0], 0.06, 0.13, 1.1),
        Cue::Attack => chord(&[Note::new(Noise, 78.0, 0.4, 0.3).sliding(28.0).swelling(0.12)]),
        Cue::Garbage => chord(&[
            Note::new(Noise, 58.0, 0.9, 0.35),
            Note::new(Warm, 33.0, 0.38, 0.35).sliding(7.0),
        ]),
        Cue::Item => run(Pure, &[86.0, 93.0, 89.0, 98.0], 0.035, 0.11, 0.14),
        Cue::Danger => run(Warm, &[70.0, 69.0, 70.0, 69.0], 0.13, 0.2, 0.16),
        Cue::Count => chord(&[Note::new(Bell, 69.0, 0.3, 0.3)]),
        Cue::Go => run(Bell, &[74.0, 81.0, 86.0], 0.0, 0.16, 0.7),
        Cue::Win => run(Bell, &[62.0, 69.0, 74.0, 78.0, 81.0, 86.0], 0.11, 0.17, 1.4),
        Cue::Loss => {
            let collapse = Note::new(Noise, 80.0, 0.5, 1.2).sliding(-36.0);
            over(collapse, run(Warm, &[62.0, 57.0, 53.0, 50.0], 0.16, 0.2, 0.7))
        }
    }
}

/// Notes that all start at once.
fn chord(notes: &[Note]) -> Phrase {
    notes.iter().map(|&note| (0.0, note)).collect()
}

/// Like notes, one every `gap_seconds`.
fn run(timbre: Timbre, pitches: &[f32], gap_seconds: f32, gain: f32, seconds: f32) -> Phrase {
    let mut phrase = Phrase::new();
    for (index, &pitch) in pitches.iter().enumerate() {
        phrase.push((index as f32 * gap_seconds, Note::new(timbre, pitch, gain, seconds)));
    }
    phrase
}

/// A phrase over one more note, which starts with it.
fn over(note: Note, mut phrase: Phrase) -> Phrase {
    phrase.push((0.0, note));
    phrase
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cue_is_audible_unclipped_clickless_and_its_own() {
        let mut earlier = Vec::new();
        for (index, cue) in Cue::ALL.into_iter().enumerate() {
            assert_eq!(cue as usize, index);
            let frames = tape(cue).frames;
            let peak = frames.iter().map(|frame| frame.x.abs()).fold(0.0, f32::max);
            assert!((0.05..0.95).contains(&peak), "{cue:?} peaks at {peak}");
            assert_eq!(frames[0].x, 0.0, "{cue:?} starts with a click");
            assert_eq!(frames[frames.len() - 1].x, 0.0, "{cue:?} ends with a click");
            assert!(!earlier.contains(&frames), "{cue:?} sounds like another");
            earlier.push(frames);
        }
    }
}
