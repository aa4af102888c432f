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
use twinwell_rules::{Input, Match, Mode, Rules, Start, Value};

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
    keys: Vec<String>,
}

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [start, rules, generations, nodes, step, seed] = &arguments[..] else {
        return Err("give START.toml RULES GENERATIONS NODES STEP SEED".into());
    };
    let rules = Rules::preset(rules)
        .ok_or("there is no such preset")?
        .with([("lines_per_level", Value::Number(0))])?;
    let table = if rules.is_flat() { "flat." } else { "volumetric." };
    let values = Profile::from_toml(&std::fs::read_to_string(start)?)?.values();
    let (keys, mut mean): (Vec<_>, Vec<_>) = values
        .iter()
        .filter(|(key, _)| key.starts_with(table))
        .map(|(key, value)| (key.clone(), f64::from(*value)))
        .unzip();
    let (tuner, generations, step) = (
        Tuner {
            rules,
            nodes: nodes.parse()?,
            keys,
        },
        generations.parse::<usize>()?,
        step.parse::<f64>()?,
    );
    // A weight that starts at 0 is one that these rules have no use for.
    let scales: Vec<f64> = mean
        .iter()
        .map(|&weight| {
            if weight == 0.0 {
                0.0
            } else {
                step * (weight.abs() + LEAST_SCALE)
            }
        })
        .collect();
    let (mut random, mut history) = (Xoshiro256PlusPlus::seed_from_u64(seed.parse()?), Vec::new());
    for generation in 1..=generations {
        let merit = tuner.improve(&mut mean, &scales, &mut random)?;
        eprintln!("generation {generation}: {merit:.3}");
        history.push(mean.clone());
    }
    let last = &history[generations * 3 / 4..];
    let average = |index: usize| last.iter().map(|weights| weights[index]).sum::<f64>() / last.len() as f64;
    for (key, value) in values.iter().filter(|(key, _)| key.contains('.')) {
        let tuned = tuner
            .keys
            .iter()
            .position(|tuned| tuned == key)
            .filter(|_| !last.is_empty());
        println!(
            "{key} = {}",
            tuned.map_or(*value, |index| average(index).round() as i32)
        );
    }
    Ok(())
}

impl Tuner {
    /// One generation. Returns the mean merit of its candidates.
    fn improve(&self, mean: &mut [f64], scales: &[f64], random: &mut impl Rng) -> Outcome<f64> {
        let mut change = || {
            scales
                .iter()
                .map(|scale| {
                    if random.next_u32().is_multiple_of(2) {
                        *scale
                    } else {
                        -scale
                    }
                })
                .collect()
        };
        let changes: Vec<Vec<f64>> = (0..PAIRS).map(|_| change()).collect();
        // Seeds for tuning are never small, which keeps the small ones for measuring.
        let seed = random.next_u64() | 1 << 40;
        let merit = |change: &[f64], sign: f64| {
            self.merit(
                &mean
                    .iter()
                    .zip(change)
                    .map(|(weight, change)| weight + sign * change)
                    .collect::<Vec<_>>(),
                seed,
            )
        };
        let merits = std::thread::scope(|scope| {
            let pairs: Vec<_> = changes
                .iter()
                .map(|change| scope.spawn(|| Ok([merit(change, 1.0)?, merit(change, -1.0)?])))
                .collect();
            pairs
                .into_iter()
                .map(|pair| pair.join().map_err(|_| "a game failed")?)
                .collect::<Outcome<Vec<[f64; 2]>>>()
        })?;
        // Only ranks count, so that one lucky game cannot throw the weights far.
        let rank = |merit: f64| {
            merits.as_flattened().iter().filter(|&&other| other < merit).count() as f64 / (2 * PAIRS) as f64
        };
        for (change, &[more, less]) in changes.iter().zip(&merits) {
            let pull = 2.0 * (rank(more) - rank(less)) / PAIRS as f64;
            mean.iter_mut()
                .zip(change)
                .for_each(|(weight, change)| *weight += pull * change);
        }
        Ok(merits.as_flattened().iter().sum::<f64>() / (2 * PAIRS) as f64)
    }

    /// Attack a piece, less losses: the mean of a game alone and of a round against itself.
    fn merit(&self, weights: &[f64], seed: u64) -> Outcome<f64> {
        let lines = self
            .keys
            .iter()
            .zip(weights)
            .map(|(key, weight)| format!("{key} = {}\n", weight.round() as i32));
        let profile = Profile::from_toml(&format!("nodes = {}\n{}", self.nodes, String::from_iter(lines)))?;
        Ok((self.play(&profile, Mode::Marathon, 1, seed)? + self.play(&profile, Mode::Versus, 2, seed ^ 1)?) / 2.0)
    }

    fn play(&self, profile: &Profile, mode: Mode, players: usize, seed: u64) -> Outcome<f64> {
        let mut starts = vec![Start::new(&self.rules); players];
        starts.iter_mut().for_each(|start| start.handling.soft_drop_factor = 0);
        // With the same pieces, the two sides would mirror each other, and every attack would cancel.
        starts[players - 1].queue = [twinwell_rules::Kind::L, twinwell_rules::Kind::S][..2 * (players - 1)].into();
        let mut round = Match::new(self.rules.clone(), mode, seed, starts)?;
        let mut bots: Vec<Bot> = (0..players)
            .map(|player| Bot::new(profile, seed + player as u64))
            .collect();
        while !round.is_over() && round.games().iter().map(|game| game.pieces()).sum::<u32>() < PIECES * players as u32
        {
            round.advance_to(bots.iter().map(Bot::wakes_at_ms).min().unwrap_or(0));
            for (player, bot) in bots.iter_mut().enumerate() {
                if let Some(action) = bot.act(&round, player)? {
                    round.send(player, 0, Input::Press(action));
                    round.send(player, 0, Input::Release(action));
                }
            }
        }
        let gain = |game: &twinwell_rules::Game| f64::from(game.attack()) - game.lost().map_or(0.0, |_| LOSS);
        let pieces: u32 = round.games().iter().map(|game| game.pieces()).sum();
        Ok(round.games().iter().map(gain).sum::<f64>() / f64::from(pieces))
    }
}
