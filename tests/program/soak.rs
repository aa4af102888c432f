//! The real window in long use: under random keys, drags, resizes and menu visits, and under steady play.
//!
//! `TWINWELL_SOAK_SECONDS=1200 cargo test --test program soak -- --ignored --nocapture` is the long form.

use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::desktop::Desktop;
use crate::game::{Game, is_complaint, state_in};

const PLAY: &[&str] = &[
    "a", "d", "w", "s", "q", "e", "r", "c", "f", "x", "v", "t", "g", "space", "k", "l", "z",
];
/// Keys that never rest cannot leave a result, so none of this reaches the title, where Enter might host or quit.
const VISITS: &[&str] = &[
    "F1 Down Next Next",
    "F7 Tab v g F7",
    "F3 Right Down Right Next",
    "F5 sleep 0.3 mousemove 200 200 click 1 sleep 0.3 key F5",
    "F6",
    "F12",
    "Home",
    "F4 F4 Escape Up Up Return Down Down Down Down Right Down Right",
];

/// What random use may add to the memory. The use fills caches, of glyphs and of the driver's compiled shaders, by about
/// a third of this. The test of steady play is the one that finds a small leak.
fn most_growth_in_random_use_kib(seconds: u64) -> u64 {
    4096 + 24 * seconds
}

/// What the 600 frames between two reports may add to the memory in steady play.
///
/// Steady play needs nothing new, so it adds a few pages or none. A frame's data is tens of KiB, and leaking just one
/// KiB a frame adds 600. The frames take ten seconds or more, in which about 200 rounds start. A round's `Match` alone
/// is about 3 KiB, so leaking it adds as much.
const MOST_GROWTH_IN_STEADY_PLAY_KIB: u64 = 256;
/// A leak grows between every two reports. A cache grows once, so it is given this many tries to stop.
const STEADY_TRIES: usize = 5;

/// Only a window that has stopped drawing takes this long over 600 frames.
const LONGEST_WAIT_FOR_A_REPORT: Duration = Duration::from_secs(300);

/// What the game holds when it reports its frame times.
#[derive(Clone, Copy, Debug)]
struct Holdings {
    memory_kib: u64,
    gl_objects: u64,
}

/// The game's own memory, without the files that it has mapped, which come and go as the system likes.
fn memory_kib(game: &Game) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", game.process.0.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with("RssAnon:")).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

/// Reads the log so far, in which a warning fails the test. Returns the GL objects of its last report, if it has one.
fn read_log(game: &Game) -> Option<u64> {
    let mut gl_objects = None;
    for line in game.log.try_iter() {
        assert!(!is_complaint(&line), "{line}");
        if let Some(count) = state_in(&line, "gl_objects") {
            gl_objects = count.as_u64();
        }
    }
    gl_objects
}

/// Gives xdotool the same command again and again, until the game's next report.
fn repeat_until_a_report(desktop: &Desktop, game: &Game, command: &str) -> Holdings {
    let started = Instant::now();
    loop {
        desktop.xdotool(command);
        if let Some(gl_objects) = read_log(game) {
            return Holdings {
                memory_kib: memory_kib(game),
                gl_objects,
            };
        }
        assert!(
            started.elapsed() < LONGEST_WAIT_FOR_A_REPORT,
            "the game reports no frames"
        );
    }
}

/// Measures a fresh round in a window of the first size.
fn measure_at_home(desktop: &Desktop, game: &Game) -> Holdings {
    desktop.xdotool(&format!("key F4 F4 Home windowsize {} 320 240 sleep 0.3", game.window));
    // Any report so far is of another size or screen.
    read_log(game);
    repeat_until_a_report(desktop, game, "key F4 F4 sleep 0.2")
}

/// An xdotool command: mostly keys of play, and now and then a resize, a drag or a visit to a menu.
fn random_command(game: &Game, random: &mut impl Rng) -> String {
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let x = 200 + below(600);
    let y = 150 + below(400);
    match below(40) {
        0 => format!("windowsize {} {x} {y}", game.window),
        1..3 => {
            let wheel_button = 4 + below(2);
            format!("mousemove 5 5 mousedown 1 mousemove {x} {y} mouseup 1 click {wheel_button}")
        }
        3 => format!("key {} sleep 0.2 key F4 F4 sleep 2", VISITS[below(VISITS.len())]),
        _ => {
            let keys: Vec<&str> = (0..4).map(|_| PLAY[below(PLAY.len())]).collect();
            format!("key {}", keys.join(" "))
        }
    }
}

fn use_at_random(desktop: &Desktop, game: &Game, random: &mut impl Rng, seconds: u64) {
    let started = Instant::now();
    while started.elapsed() < Duration::from_secs(seconds) {
        desktop.xdotool(&random_command(game, random));
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn random_use_ends_with_what_it_began_with_and_no_warning() {
    let seconds = std::env::var("TWINWELL_SOAK_SECONDS").map_or(12, |seconds| seconds.parse().unwrap());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seconds);
    let desktop = Desktop::new();
    desktop.sandbox.write("fast.toml", "base = 'deep'\nstart_level = 12");
    let game = desktop.start("play --rules fast.toml --mode items --p2 bot:normal --size 320x240 --quality low");

    use_at_random(&desktop, &game, &mut random, seconds / 4);
    let early = measure_at_home(&desktop, &game);
    use_at_random(&desktop, &game, &mut random, seconds - seconds / 4);
    let late = measure_at_home(&desktop, &game);

    println!("after a quarter of the time: {early:?}; at the end: {late:?}");
    assert_eq!(late.gl_objects, early.gl_objects);
    assert!(late.memory_kib < early.memory_kib + most_growth_in_random_use_kib(seconds));
    game.close();
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool; scripts/test runs it"]
fn steady_play_leaks_neither_frames_nor_rounds() {
    // A hundred rounds are begun and given up at once. The last is played beyond its countdown, with a few locks.
    let rounds = format!(
        "key --delay 10 {} sleep 3.2 key space space space sleep 0.3",
        "F4 ".repeat(100)
    );
    let desktop = Desktop::new();
    let game = desktop.start("play --mode items --p2 bot:normal --seed 1 --size 320x240 --quality low");

    let mut before = repeat_until_a_report(&desktop, &game, &rounds);
    let mut growths_kib = Vec::new();
    for _ in 0..STEADY_TRIES {
        let after = repeat_until_a_report(&desktop, &game, &rounds);
        let growth_kib = after.memory_kib.saturating_sub(before.memory_kib);
        println!("{after:?}, which is {growth_kib} KiB more");
        if growth_kib <= MOST_GROWTH_IN_STEADY_PLAY_KIB {
            game.close();
            return;
        }
        growths_kib.push(growth_kib);
        before = after;
    }
    panic!("the memory grew between every two reports, by {growths_kib:?} KiB");
}
