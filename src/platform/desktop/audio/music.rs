//! The music: a loop of sixteen bars in D minor.

use super::synth::Timbre::{Bell, Noise, Pure, Warm};
use super::synth::{Note, Tape};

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
    (0.0, 82.0), (1.5, 81.0), (3.0, 77.0), (4.5, 79.0), (6.0, 74.0), (8.0, 77.0), (9.5, 76.0), (11.0, 81.0), (14.0, 84.0),
    (16.0, 86.0), (17.5, 84.0), (19.0, 81.0), (20.5, 77.0), (22.0, 79.0), (24.0, 81.0), (25.5, 79.0), (27.0, 76.0), (30.0, 74.0),
];

pub fn tape() -> Tape {
    let mut tape = Tape::new(16.0 * BAR);
    let sections = || (0..).map(|index| index as f32 * 2.0 * BAR).zip(CHORDS);
    for (start, (_, chord)) in sections() {
        for (voice, pitch) in (0..).zip(chord) {
            tape.add(
                start,
                Note {
                    attack: 1.2,
                    pan: voice as f32 * 0.4 - 0.6,
                    ..Note::new(Warm, pitch, 0.06, 2.7 * BAR)
                },
            );
        }
        // Five notes against a bar of eight, so that the figure falls differently each time.
        for step in 0..16 {
            let pitch = chord[[0, 2, 3, 1, 2][step % 5]] + 12.0;
            tape.add(
                start + step as f32 * BEAT / 2.0,
                Note::new(Bell, pitch, if step % 4 == 0 { 0.055 } else { 0.035 }, 0.45),
            );
        }
    }
    TUNE.into_iter()
        .for_each(|(beat, pitch)| tape.add(8.0 * BAR + beat * BEAT, Note::new(Bell, pitch, 0.085, 1.7)));
    tape.echo(0.75 * BEAT, 0.4);

    // The bass and the drums come after the echo, to stay dry.
    for (start, (root, _)) in sections() {
        for beat in [0.0, 1.5, 3.0, 4.0, 5.5, 7.0] {
            tape.add(
                start + beat * BEAT,
                Note::new(Warm, root + if beat == 7.0 { 12.0 } else { 0.0 }, 0.17, 0.9),
            );
        }
        for beat in 0..8 {
            let at = start + beat as f32 * BEAT;
            tape.add(
                at,
                if beat % 2 == 0 {
                    Note::new(Pure, 48.0, 0.2, 0.2).sliding(-22.0)
                } else {
                    Note::new(Noise, 98.0, 0.07, 0.14)
                },
            );
            tape.add(
                at + BEAT / 2.0,
                Note {
                    pan: 0.3,
                    ..Note::new(Noise, 120.0, 0.022, 0.05)
                },
            );
        }
    }
    tape
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_loop_never_clips_never_falls_silent_and_has_no_seam() {
        let frames = super::tape().0;
        let peaks = frames.chunks(16_000).map(|part| {
            part.iter()
                .map(|frame| frame.left.abs().max(frame.right.abs()))
                .fold(0.0, f32::max)
        });
        assert!(peaks.into_iter().all(|peak| (0.03..0.7).contains(&peak)));
        assert!((frames[0].left - frames[frames.len() - 1].left).abs() < 0.04);
    }
}
