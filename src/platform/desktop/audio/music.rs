//! The music: a loop of sixteen bars in D minor.

use super::synth::Timbre::{Bell, Noise, Pure, Warm};
use super::synth::{Note, Tape};

/// In seconds, at 104 beats a minute.
const BEAT: f32 = 60.0 / 104.0;
const BAR: f32 = 4.0 * BEAT;

/// Two bars each: the bass, then the chord.
const CHORDS: [(f32, [f32; 4]); 8] = [
    (38.0, [57.0, 62.0, 64.0, 65.0]),
    (34.0, [57.0, 58.0, 62.0, 65.0]),
    (41.0, [57.0, 60.0, 65.0, 67.0]),
    (36.0, [55.0, 60.0, 62.0, 64.0]),
    (43.0, [58.0, 62.0, 65.0, 69.0]),
    (38.0, [57.0, 60.0, 62.0, 65.0]),
    (34.0, [58.0, 62.0, 65.0, 67.0]),
    (33.0, [57.0, 62.0, 64.0, 67.0]),
];

/// The tune of the second half: the beat, and the pitch.
#[rustfmt::skip]
const TUNE: [(f32, f32); 18] = [
    (0.0, 82.0), (1.5, 81.0), (3.0, 77.0), (4.5, 79.0), (6.0, 74.0),
    (8.0, 77.0), (9.5, 76.0), (11.0, 81.0), (14.0, 84.0),
    (16.0, 86.0), (17.5, 84.0), (19.0, 81.0), (20.5, 77.0), (22.0, 79.0),
    (24.0, 81.0), (25.5, 79.0), (27.0, 76.0), (30.0, 74.0),
];

pub fn tape() -> Tape {
    let mut tape = Tape::new(16.0 * BAR);
    for (section, (_, chord)) in CHORDS.into_iter().enumerate() {
        add_pad(&mut tape, start_of(section), chord);
        add_arpeggio(&mut tape, start_of(section), chord);
    }
    for (beat, pitch) in TUNE {
        tape.add(8.0 * BAR + beat * BEAT, Note::new(Bell, pitch, 0.085, 1.7));
    }
    tape.echo(0.75 * BEAT, 0.4);

    // The bass and the drums come after the echo, to stay dry.
    for (section, (root, _)) in CHORDS.into_iter().enumerate() {
        add_bass(&mut tape, start_of(section), root);
        add_drums(&mut tape, start_of(section));
    }
    tape
}

/// The second at which one chord's two bars start.
fn start_of(section: usize) -> f32 {
    section as f32 * 2.0 * BAR
}

/// The chord, held, with its voices spread from left to right.
fn add_pad(tape: &mut Tape, start: f32, chord: [f32; 4]) {
    for (voice, pitch) in chord.into_iter().enumerate() {
        let note = Note::new(Warm, pitch, 0.06, 2.7 * BAR).swelling(1.2);
        tape.add(start, note.panned(voice as f32 * 0.4 - 0.6));
    }
}

/// Five notes against a bar of eight, so that the figure falls differently each time.
fn add_arpeggio(tape: &mut Tape, start: f32, chord: [f32; 4]) {
    const FIGURE: [usize; 5] = [0, 2, 3, 1, 2];
    for step in 0..16 {
        let pitch = chord[FIGURE[step % FIGURE.len()]] + 12.0;
        let gain = if step % 4 == 0 { 0.055 } else { 0.035 };
        tape.add(start + step as f32 * BEAT / 2.0, Note::new(Bell, pitch, gain, 0.45));
    }
}

fn add_bass(tape: &mut Tape, start: f32, root: f32) {
    for (beat, semitones) in [(0.0, 0.0), (1.5, 0.0), (3.0, 0.0), (4.0, 0.0), (5.5, 0.0), (7.0, 12.0)] {
        tape.add(start + beat * BEAT, Note::new(Warm, root + semitones, 0.17, 0.9));
    }
}

fn add_drums(tape: &mut Tape, start: f32) {
    let kick = Note::new(Pure, 48.0, 0.2, 0.2).sliding(-22.0);
    let snare = Note::new(Noise, 98.0, 0.07, 0.14);
    let hi_hat = Note::new(Noise, 120.0, 0.022, 0.05).panned(0.3);
    for beat in 0..8 {
        let on_the_beat = start + beat as f32 * BEAT;
        tape.add(on_the_beat, if beat % 2 == 0 { kick } else { snare });
        tape.add(on_the_beat + BEAT / 2.0, hi_hat);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_loop_never_clips_never_falls_silent_and_has_no_seam() {
        let frames = super::tape().frames;
        for half_second in frames.chunks(16_000) {
            let levels = half_second.iter().map(|frame| frame.left.abs().max(frame.right.abs()));
            let peak = levels.fold(0.0, f32::max);
            assert!((0.03..0.7).contains(&peak), "it peaks at {peak}");
        }
        assert!((frames[0].left - frames[frames.len() - 1].left).abs() < 0.04);
    }
}
