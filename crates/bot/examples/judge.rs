//! Measures the judge: the mean loss of each level, and how it ranks a blunder that is planted in a round.
//!
//! `cargo run --release -p twinwell-bot --example judge -- RULES ROUNDS`
//!
//! A blunder is a piece that gets random keys and then buries holes. It is picked without asking the judge.

use std::error::Error;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use twinwell_bot::{Bot, Judge, Profile};
use twinwell_rules::{Action, Game, Input, Match, Mode, Rules, Start};

type Outcome<T> = Result<T, Box<dyn Error>>;

const PIECES: u32 = 60;
/// The judge's settings were chosen on lower seeds.
const FIRST_SEED: u64 = 201;
const LEAST_HOLES: u32 = 2;

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [rules, rounds] = &arguments[..] else {
        return Err("give RULES ROUNDS".into());
    };
    let rules = Rules::preset(rules).ok_or("there is no such preset")?;
    let rounds: u64 = rounds.parse()?;

    for level in Profile::LEVELS {
        let mut losses = Vec::new();
        for seed in FIRST_SEED..FIRST_SEED + rounds {
            losses.extend(judged_round(&rules, level, seed, usize::MAX)?.losses);
        }
        let count = losses.len() as f64;
        let mean = losses.iter().sum::<f64>() / count;
        let variance = losses.iter().map(|loss| (loss - mean).powi(2)).sum::<f64>() / (count - 1.0);
        println!(
            "{level}: mean loss {mean:.2}, standard error {:.2}",
            (variance / count).sqrt()
        );
    }
    for level in ["normal", "hard"] {
        let mut found = 0;
        for seed in FIRST_SEED..FIRST_SEED + rounds {
            let Judged { losses, blunder } = judged_round(&rules, level, seed, 10 + seed as usize * 7 % 40)?;
            let blunder = &losses[blunder.ok_or("no keys buried holes")?];
            let at_least_as_bad = losses.iter().filter(|&loss| loss >= blunder).count();
            found += u64::from(at_least_as_bad <= 3);
        }
        println!("a blunder among {level}'s pieces is one of the worst three in {found} of {rounds} rounds");
    }
    Ok(())
}

struct Judged {
    losses: Vec<f64>,
    /// Its place among the losses.
    blunder: Option<usize>,
}

/// The blunder is made with the first piece, from the given one on, that can bury holes.
fn judged_round(rules: &Rules, level: &str, seed: u64, blunder_from: usize) -> Outcome<Judged> {
    let mut blunder = None;
    let mut start = Start::new(rules);
    start.handling.soft_drop_factor = 0;
    let mut round = Match::new(rules.clone(), Mode::Marathon, seed, vec![start])?;
    let mut bot = Bot::new(&Profile::level(level).ok_or("there is no such level")?, seed);
    let mut judge = Judge::new();
    let mut losses = Vec::new();
    while !round.is_over() && losses.len() < PIECES as usize {
        judge.look(&round, 0);
        if blunder.is_none()
            && losses.len() >= blunder_from
            && let Some(spoilt) = after_a_blunder(&round, seed)
        {
            round = spoilt;
            blunder = Some(losses.len());
        }
        while !round.is_over() && round.games()[0].pieces() as usize == losses.len() {
            if let Some(action) = bot.act(&round, 0)? {
                tap(&mut round, action);
            }
            round.advance_to(round.time_ms() + 1);
        }
        if let Some(placed) = round.games()[0].last_placed() {
            losses.push(judge.verdict(&placed).loss);
        }
    }
    Ok(Judged { losses, blunder })
}

fn after_a_blunder(round: &Match, seed: u64) -> Option<Match> {
    let is_steering = |action: &&Action| action.step().is_some() || round.rules().turn_for(**action).is_some();
    let keys: Vec<&Action> = Action::ALL.iter().filter(is_steering).collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..1000 {
        let mut tried = round.clone();
        for _ in 0..10 {
            tap(&mut tried, *keys[random.next_u32() as usize % keys.len()]);
        }
        tap(&mut tried, Action::HardDrop);
        tried.advance_to(round.time_ms() + 1);
        if holes(&tried.games()[0]) >= holes(&round.games()[0]) + LEAST_HOLES {
            return Some(tried);
        }
    }
    None
}

fn tap(round: &mut Match, action: Action) {
    round.send(0, 0, Input::Press(action));
    round.send(0, 0, Input::Release(action));
}

fn holes(game: &Game) -> u32 {
    let mut covered = 0;
    let mut holes = 0;
    for layer in game.well().filled().iter().rev() {
        covered |= layer;
        holes += (covered & !layer).count_ones();
    }
    holes
}
