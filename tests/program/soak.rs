//! The real window under random keys, drags, resizes and menu visits.
//!
//! `TWINWELL_SOAK_SECONDS=1200 cargo test --test program soak -- --ignored --nocapture` is the long form.

use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::desktop::Desktop;

const PLAY: &[&str] = &[
    "a", "d", "w", "s", "q", "e", "r", "c", "f", "x", "v", "t", "g", "space", "k", "l", "z",
];
/// Keys that never rest cannot leave a result, so none of this reaches the title, where Enter might host or quit.
const VISITS: &[&str] = &[
    "F1 Down Next Next",
    "F3 Right Down Right Next",
    "F5 sleep 0.3 mousemove 200 200 click 1 sleep 0.3 key F5",
    "F6",
    "F12",
    "Home",
    "F4 Escape Up Up Return Down Down Down Right Down Right",
];

/// The memory in MiB and the GL objects, in a line of the frame log.
fn holdings(line: &str) -> Option<[u64; 2]> {
    let mut parts = line.strip_suffix(" GL objects")?.rsplit("; ");
    let objects = parts.next()?.parse().ok()?;
    Some([parts.next()?.strip_suffix(" MiB")?.parse().ok()?, objects])
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn a_soak_ends_with_what_it_began_with_and_no_complaint() {
    let seconds = std::env::var("TWINWELL_SOAK_SECONDS").map_or(12, |seconds| seconds.parse().unwrap());
    let (desktop, mut random) = (Desktop::new(), Xoshiro256PlusPlus::seed_from_u64(seconds));
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    desktop.sandbox.write("fast.toml", "base = 'deep'\nstart_level = 12");
    let game = desktop.start("play --rules fast.toml --mode items --p2 bot:normal --size 320x240 --quality low");
    // A round in a window of the first size, for long enough to be reported.
    let measure = || {
        desktop.xdotool(&format!("key F4 Home windowsize {} 320 240 sleep 0.3", game.window));
        game.log
            .try_iter()
            .for_each(|line| assert!(line.starts_with("debug") || line.starts_with("info"), "{line}"));
        loop {
            desktop.xdotool("key F4 sleep 0.2");
            if let Some(held) = game.log.try_iter().find_map(|line| holdings(&line)) {
                return held;
            }
        }
    };
    let mut soak = |seconds| {
        let started = Instant::now();
        while started.elapsed() < Duration::from_secs(seconds) {
            let [x, y] = [200 + below(600), 150 + below(400)];
            desktop.xdotool(&match below(40) {
                0 => format!("windowsize {} {x} {y}", game.window),
                1..3 => format!(
                    "mousemove 5 5 mousedown 1 mousemove {x} {y} mouseup 1 click {}",
                    4 + below(2)
                ),
                3 => format!("key {} sleep 0.2 key F4 sleep 2", VISITS[below(VISITS.len())]),
                _ => format!("key {}", [(); 4].map(|()| PLAY[below(PLAY.len())]).join(" ")),
            });
        }
    };
    soak(seconds / 4);
    let [first_mib, first_objects] = measure();
    soak(seconds - seconds / 4);
    let [mib, objects] = measure();
    println!(
        "{first_mib} MiB and {first_objects} GL objects after a quarter of the time; {mib} and {objects} at the end"
    );
    assert!(objects == first_objects && mib < first_mib + 40);
    game.close();
}
