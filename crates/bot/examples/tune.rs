//! Tunes the weights by seeded self-play, and prints them as a profile's file.
//!
//! `cargo run --release -p twinwell-bot --example tune -- START.toml RULES GENERATIONS NODES STEP SEED`
//!
//! It is an evolution strategy. Each generation tries pairs of opposite random changes to the weights, all on the same
//! pieces, and moves toward the changes that did better. The result is the mean of the last quarter of the generations.

use std::error::Error;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use twinwell_bot::{Bot, Profile};
use twinwell_rules::{Game, Input, Kind, Match, Mode, Rules, Start, Value};

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

const PAIRS: usize = 10;
const PIECES: u32 = 210;
/// A loss costs as much as this many rows of attack.
const LOSS: f64 = 25.0;
/// A weight changes by about STEP times the sum of its first size and this.
const LEAST_SCALE: f64 = 12.0;

struct Tuner {
    rules: Rules,
    nodes: u32,
    /// The keys of the weights that are tuned. Every list of weights is in this order.
    keys: Vec<String>,
}

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [start, rules, generations, nodes, step, seed] = &arguments[..] else {
        return Err("give START.toml RULES GENERATIONS NODES STEP SEED".into());
    };
    let preset = Rules::preset(rules).ok_or("there is no such preset")?;
    let rules = preset.with([("lines_per_level", Value::Number(0))])?;
    let generations: usize = generations.parse()?;
    let step: f64 = step.parse()?;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed.parse()?);
    let start_values = Profile::from_toml(&std::fs::read_to_string(start)?)?.values();

    let table = table_for(&rules, &start_values);
    let mut keys = Vec::new();
    let mut mean = Vec::new();
    let mut scales = Vec::new();
    for (key, value) in &start_values {
        if key.starts_with(table) {
            let weight = f64::from(*value);
            keys.push(key.clone());
            mean.push(weight);
            // A weight that starts at 0 is one that these rules have no use for.
            scales.push(if *value == 0 {
                0.0
            } else {
                step * (weight.abs() + LEAST_SCALE)
            });
        }
    }
    let tuner = Tuner {
        rules,
        nodes: nodes.parse()?,
        keys,
    };

    let mut history = Vec::new();
    for generation in 1..=generations {
        let merit = tuner.improve(&mut mean, &scales, &mut random)?;
        eprintln!("generation {generation}: {merit:.3}");
        history.push(mean.clone());
    }
    tuner.print_weights(&start_values, &history[generations * 3 / 4..]);
    Ok(())
}

fn broad_from(values: &[(String, i32)]) -> i32 {
    let found = values.iter().find(|(key, _)| key == "broad_from");
    found.map_or(0, |&(_, cells)| cells)
}

/// The table of weights by which a profile with these values plays under these rules.
fn table_for(rules: &Rules, values: &[(String, i32)]) -> &'static str {
    let well = rules.empty_well();
    if rules.is_flat() {
        "flat."
    } else if (1..=well.width() * well.depth()).contains(&broad_from(values)) {
        "broad."
    } else {
        "volumetric."
    }
}

/// Each weight's scale, with a random sign.
fn random_change(scales: &[f64], random: &mut impl Rng) -> Vec<f64> {
    let mut change = Vec::new();
    for &scale in scales {
        let is_upward = random.next_u32().is_multiple_of(2);
        change.push(if is_upward { scale } else { -scale });
    }
    change
}

/// The weights plus `factor` times the change.
fn moved(weights: &[f64], change: &[f64], factor: f64) -> Vec<f64> {
    let pairs = weights.iter().zip(change);
    pairs.map(|(weight, change)| weight + factor * change).collect()
}

impl Tuner {
    /// One generation. Returns the mean merit of its candidates.
    fn improve(&self, mean: &mut Vec<f64>, scales: &[f64], random: &mut impl Rng) -> Outcome<f64> {
        let changes: Vec<Vec<f64>> = (0..PAIRS).map(|_| random_change(scales, random)).collect();
        // Seeds for tuning are never small, which keeps the small ones for measuring.
        let seed = random.next_u64() | (1 << 40);
        let pairs = self.try_changes(mean, &changes, seed)?;
        let merits = pairs.as_flattened();
        // Only ranks count, so that one lucky game cannot throw the weights far.
        let rank = |merit: f64| merits.iter().filter(|&&other| other < merit).count() as f64 / merits.len() as f64;
        for (change, &[added, subtracted]) in changes.iter().zip(&pairs) {
            let pull = 2.0 * (rank(added) - rank(subtracted)) / PAIRS as f64;
            *mean = moved(mean, change, pull);
        }
        Ok(merits.iter().sum::<f64>() / merits.len() as f64)
    }

    /// The merits of adding and of subtracting each change. Each pair has a thread.
    fn try_changes(&self, mean: &[f64], changes: &[Vec<f64>], seed: u64) -> Outcome<Vec<[f64; 2]>> {
        std::thread::scope(|scope| {
            let mut threads = Vec::new();
            for change in changes {
                threads.push(scope.spawn(move || -> Outcome<[f64; 2]> {
                    let added = self.merit(&moved(mean, change, 1.0), seed)?;
                    let subtracted = self.merit(&moved(mean, change, -1.0), seed)?;
                    Ok([added, subtracted])
                }));
            }
            let mut pairs = Vec::new();
            for thread in threads {
                let pair = thread.join().map_err(|_| "a game failed")?;
                pairs.push(pair?);
            }
            Ok(pairs)
        })
    }

    /// Attack a piece, less losses: the mean of a game alone and of a round against itself.
    fn merit(&self, weights: &[f64], seed: u64) -> Outcome<f64> {
        let mut text = format!("depth = 7\nnodes = {}\n", self.nodes);
        if self.keys.iter().any(|key| key.starts_with("broad.")) {
            text += "broad_from = 1\n";
        }
        for (key, weight) in self.keys.iter().zip(weights) {
            text += &format!("{key} = {}\n", weight.round() as i32);
        }
        let profile = Profile::from_toml(&text)?;
        let alone = self.play(&profile, Mode::Marathon, 1, seed)?;
        let against_itself = self.play(&profile, Mode::Versus, 2, seed ^ 1)?;
        Ok((alone + against_itself) / 2.0)
    }

    fn play(&self, profile: &Profile, mode: Mode, players: usize, seed: u64) -> Outcome<f64> {
        let mut starts = Vec::new();
        let mut bots = Vec::new();
        for player in 0..players {
            let mut start = Start::new(&self.rules);
            start.handling.soft_drop_factor = 0;
            if player == 1 {
                // With the same pieces, the two sides would mirror each other, and every attack would cancel.
                start.queue = vec![Kind::L, Kind::S];
            }
            starts.push(start);
            bots.push(Bot::new(profile, seed + player as u64));
        }
        let mut round = Match::new(self.rules.clone(), mode, seed, starts)?;
        let pieces = |round: &Match| round.games().iter().map(Game::pieces).sum::<u32>();
        while !round.is_over() && pieces(&round) < PIECES * players as u32 {
            round.advance_to(bots.iter().map(Bot::wakes_at_ms).min().unwrap_or(0));
            for (player, bot) in bots.iter_mut().enumerate() {
                if let Some(action) = bot.act(&round, player)? {
                    round.send(player, 0, Input::Press(action));
                    round.send(player, 0, Input::Release(action));
                }
            }
        }
        let mut gain = 0.0;
        for game in round.games() {
            gain += f64::from(game.attack());
            if game.lost().is_some() {
                gain -= LOSS;
            }
        }
        Ok(gain / f64::from(pieces(&round)))
    }

    /// Prints every table that is in use. A tuned one is its mean over `generations`, and the rest are as they started.
    fn print_weights(&self, start_values: &[(String, i32)], generations: &[Vec<f64>]) {
        let has_broad = broad_from(start_values) > 0;
        for (key, start_value) in start_values {
            let is_printed = if key.starts_with("broad") {
                has_broad
            } else {
                key.contains('.')
            };
            if !is_printed {
                continue;
            }
            let value = match self.keys.iter().position(|tuned| tuned == key) {
                Some(index) if !generations.is_empty() => {
                    let sum: f64 = generations.iter().map(|weights| weights[index]).sum();
                    (sum / generations.len() as f64).round() as i32
                }
                _ => *start_value,
            };
            println!("{key} = {value}");
        }
    }
}
