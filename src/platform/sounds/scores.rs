//! Each stage's music, as notes. All three share the scale of D minor, or nearly, so the sound effects sit in each.

use twinwell_game::settings::StageName;

use super::synth::Timbre::{self, Bell, Pure, Warm};

pub struct Score {
    /// A sum of halves, quarters and so on, so that every bar is a whole number of samples.
    pub beat_seconds: f32,
    /// The bass's note, and the chord.
    pub chords: [(f32, [f32; 4]); 8],
    /// For each half beat: the voice of the chord that is plucked.
    pub figure: &'static [Option<usize>],
    pub plucked: Timbre,
    /// The beat, and the pitch.
    pub tune: &'static [(f32, f32)],
    pub lead: Timbre,
    pub echo: f32,
    /// The beat, and the semitones above the bass's note.
    pub bass: &'static [(f32, f32)],
    /// A letter for each half beat of two bars: kick, snare, wood block or hi-hat.
    pub drums: &'static str,
}

impl Score {
    pub fn of(stage: StageName) -> &'static Self {
        match stage {
            StageName::Orbit => &ORBIT,
            StageName::Lagoon => &LAGOON,
            StageName::Aurora => &AURORA,
        }
    }
}

/// Steady, in D minor, at 104 beats a minute.
#[rustfmt::skip]
const ORBIT: Score = Score {
    beat_seconds: 37.0 / 64.0,
    chords: [
        (38.0, [57.0, 62.0, 64.0, 65.0]), (34.0, [57.0, 58.0, 62.0, 65.0]),
        (41.0, [57.0, 60.0, 65.0, 67.0]), (36.0, [55.0, 60.0, 62.0, 64.0]),
        (43.0, [58.0, 62.0, 65.0, 69.0]), (38.0, [57.0, 60.0, 62.0, 65.0]),
        (34.0, [58.0, 62.0, 65.0, 67.0]), (33.0, [57.0, 62.0, 64.0, 67.0]),
    ],
    figure: &[Some(0), Some(2), Some(3), Some(1), Some(2)],
    plucked: Bell,
    tune: &[
        (0.0, 82.0), (1.5, 81.0), (3.0, 77.0), (4.5, 79.0), (6.0, 74.0),
        (8.0, 77.0), (9.5, 76.0), (11.0, 81.0), (14.0, 84.0),
        (16.0, 86.0), (17.5, 84.0), (19.0, 81.0), (20.5, 77.0), (22.0, 79.0),
        (24.0, 81.0), (25.5, 79.0), (27.0, 76.0), (30.0, 74.0),
    ],
    lead: Bell,
    echo: 0.4,
    bass: &[(0.0, 0.0), (1.5, 0.0), (3.0, 0.0), (4.0, 0.0), (5.5, 0.0), (7.0, 12.0)],
    drums: "khshkhshkhshkhsh",
};

/// Swaying, in F major, at 116 beats a minute.
#[rustfmt::skip]
const LAGOON: Score = Score {
    beat_seconds: 33.0 / 64.0,
    chords: [
        (41.0, [57.0, 60.0, 64.0, 67.0]), (43.0, [58.0, 62.0, 65.0, 69.0]),
        (45.0, [60.0, 64.0, 67.0, 69.0]), (46.0, [57.0, 60.0, 62.0, 65.0]),
        (38.0, [57.0, 60.0, 64.0, 65.0]), (34.0, [57.0, 62.0, 65.0, 67.0]),
        (43.0, [58.0, 62.0, 65.0, 69.0]), (36.0, [58.0, 62.0, 65.0, 67.0]),
    ],
    figure: &[Some(0), None, Some(2), Some(3), None, Some(1), Some(3)],
    plucked: Pure,
    tune: &[
        (0.5, 69.0), (1.5, 72.0), (2.5, 76.0), (4.0, 77.0), (5.5, 76.0), (6.5, 72.0),
        (8.0, 74.0), (10.5, 69.0), (11.5, 74.0), (12.5, 79.0), (14.0, 77.0),
        (16.5, 81.0), (17.5, 77.0), (18.5, 74.0), (20.0, 70.0), (21.5, 74.0), (22.5, 77.0),
        (24.0, 79.0), (26.5, 74.0), (28.0, 77.0), (30.0, 72.0),
    ],
    lead: Warm,
    echo: 0.28,
    bass: &[(0.0, 0.0), (1.5, 7.0), (2.0, 7.0), (3.5, 0.0), (4.0, 0.0), (5.5, 7.0), (6.0, 12.0)],
    drums: "kh.wkhwhkhwhkw.h",
};

/// Slow and wide, in D Dorian, at 89 beats a minute.
#[rustfmt::skip]
const AURORA: Score = Score {
    beat_seconds: 43.0 / 64.0,
    chords: [
        (38.0, [62.0, 65.0, 69.0, 76.0]), (38.0, [62.0, 67.0, 71.0, 74.0]),
        (36.0, [64.0, 67.0, 72.0, 74.0]), (43.0, [62.0, 67.0, 69.0, 74.0]),
        (41.0, [64.0, 65.0, 69.0, 72.0]), (36.0, [62.0, 64.0, 67.0, 72.0]),
        (43.0, [62.0, 67.0, 69.0, 71.0]), (45.0, [62.0, 64.0, 69.0, 72.0]),
    ],
    figure: &[Some(3), None, None, Some(1), None, Some(2), None, None, Some(0), None, None],
    plucked: Bell,
    tune: &[
        (0.0, 81.0), (3.0, 88.0), (6.0, 84.0), (8.0, 86.0), (12.0, 79.0), (14.0, 81.0),
        (16.0, 83.0), (19.0, 86.0), (22.0, 91.0), (24.0, 88.0), (28.0, 81.0),
    ],
    lead: Pure,
    echo: 0.55,
    bass: &[(0.0, 0.0), (3.0, 0.0), (6.0, 7.0)],
    drums: "k..k..h.k..k..hh",
};
