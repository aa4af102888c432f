//! Arranges a stage's score as two loops: the music itself, and a driving part that comes in as the match heats up.

use super::scores::Score;
use super::synth::Timbre::{Noise, Pure, Warm};
use super::synth::{Note, Tape};

/// Each chord lasts two bars.
const BEATS_PER_CHORD: usize = 8;
/// Every score has this note in its key, so the driving part fits any of their chords.
const D: f32 = 50.0;

/// Sixteen bars, with the tune in the second half.
pub fn tape(score: &Score) -> Tape {
    let beat = score.beat_seconds;
    let start_of = |section: usize| (section * BEATS_PER_CHORD) as f32 * beat;
    let mut tape = Tape::new(start_of(score.chords.len()));
    for (section, (_, chord)) in score.chords.into_iter().enumerate() {
        add_pad(&mut tape, score, start_of(section), chord);
        add_arpeggio(&mut tape, score, start_of(section), chord);
    }
    for &(at_beat, pitch) in score.tune {
        tape.add(
            start_of(4) + at_beat * beat,
            Note::new(score.lead, pitch, 0.085, 3.0 * beat),
        );
    }
    tape.echo(0.75 * beat, score.echo);

    // The bass and the drums come after the echo, to stay dry.
    for (section, (root, _)) in score.chords.into_iter().enumerate() {
        for &(at_beat, semitones) in score.bass {
            let note = Note::new(Warm, root + semitones, 0.17, 1.6 * beat);
            tape.add(start_of(section) + at_beat * beat, note);
        }
        add_drums(&mut tape, score, start_of(section));
    }
    tape
}

/// Two bars of sixteenth notes, which keep in step with the music if both start together.
pub fn driving_tape(score: &Score) -> Tape {
    const PULSE: [f32; 8] = [0.0, 0.0, 12.0, 0.0, 0.0, 7.0, 0.0, 12.0];
    let beat = score.beat_seconds;
    let mut tape = Tape::new(BEATS_PER_CHORD as f32 * beat);
    for step in 0..4 * BEATS_PER_CHORD {
        let at = step as f32 * beat / 4.0;
        tape.add(at, Note::new(Warm, D + PULSE[step % PULSE.len()], 0.1, 0.4 * beat));
        tape.add(at, Note::new(Noise, 122.0, 0.03, 0.04).panned(-0.3));
        if step % 4 == 0 {
            tape.add(at, Note::new(Pure, 50.0, 0.16, 0.16).sliding(-24.0));
        }
    }
    tape
}

/// The chord, held, with its voices spread from left to right.
fn add_pad(tape: &mut Tape, score: &Score, start: f32, chord: [f32; 4]) {
    for (voice, pitch) in chord.into_iter().enumerate() {
        let note = Note::new(Warm, pitch, 0.06, 10.8 * score.beat_seconds).swelling(1.2);
        tape.add(start, note.panned(voice as f32 * 0.4 - 0.6));
    }
}

/// The figure's length does not divide the bar, so it falls differently each time.
fn add_arpeggio(tape: &mut Tape, score: &Score, start: f32, chord: [f32; 4]) {
    for step in 0..2 * BEATS_PER_CHORD {
        if let Some(voice) = score.figure[step % score.figure.len()] {
            let gain = if step % 4 == 0 { 0.055 } else { 0.035 };
            let note = Note::new(score.plucked, chord[voice] + 12.0, gain, 0.8 * score.beat_seconds);
            tape.add(start + step as f32 * score.beat_seconds / 2.0, note);
        }
    }
}

fn add_drums(tape: &mut Tape, score: &Score, start: f32) {
    for (step, letter) in score.drums.chars().enumerate() {
        let note = match letter {
            'k' => Note::new(Pure, 48.0, 0.2, 0.2).sliding(-22.0),
            's' => Note::new(Noise, 98.0, 0.07, 0.14),
            'w' => Note::new(Pure, 81.0, 0.07, 0.05).panned(-0.3),
            'h' => Note::new(Noise, 120.0, 0.022, 0.05).panned(0.3),
            _ => continue,
        };
        tape.add(start + step as f32 * score.beat_seconds / 2.0, note);
    }
}

#[cfg(test)]
mod tests {
    use twinwell_game::settings::StageName;

    use super::*;

    #[test]
    fn each_stages_loops_keep_in_step_never_clip_never_fall_silent_and_have_no_seam() {
        let mut lengths = Vec::new();
        for stage in StageName::ALL {
            let frames = tape(Score::of(stage)).frames;
            let driving = driving_tape(Score::of(stage)).frames;
            assert_eq!(frames.len(), 8 * driving.len(), "{stage:?}");
            assert!((frames[0].x - frames[frames.len() - 1].x).abs() < 0.04, "{stage:?}");

            let both: Vec<_> = frames
                .iter()
                .zip(driving.iter().cycle())
                .map(|(&a, &b)| a + b)
                .collect();
            for half_second in frames.chunks(16_000).chain(both.chunks(16_000)) {
                let levels = half_second.iter().map(|frame| frame.x.abs().max(frame.y.abs()));
                let peak = levels.fold(0.0, f32::max);
                assert!((0.03..0.9).contains(&peak), "{stage:?} peaks at {peak}");
            }
            assert!(!lengths.contains(&frames.len()), "{stage:?} has another's tempo");
            lengths.push(frames.len());
        }
    }
}
