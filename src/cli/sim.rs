//! `twinwell sim`

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::{Result, bail};
use twinwell_bench::Percentiles;
use twinwell_game::{Score, Seat, Setup, State};
use twinwell_rules::{Game, Match};

use super::args::MatchArgs;
use super::batch::{Batch, PlayedRound};
use super::{INTERRUPTED_EXIT, IS_INTERRUPTED, Interrupted, progress_bar, say, say_json, stop_bots_on_a_signal, tell};
use crate::platform::files::atomic;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: MatchArgs,
    /// How many matches to play; a match is one round unless --rounds says more
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// End a round once every player has placed this many pieces
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pieces: Option<u32>,
    /// Save each round's replay in this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Rounds to play at once [default: one for each core, or for each two with an outside bot]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// The real time that an outside bot gets for each piece
    #[arg(long, value_name = "MS", default_value_t = Seat::THINK_MS, value_parser = clap::value_parser!(u64).range(0..=60_000))]
    think_ms: u64,
    /// Print each round's final state as a line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let setup = args.setup()?;
    match &args.record {
        Some(folder) => {
            atomic::make_folder(folder)?;
            keep_rounds_on_a_signal()?;
        }
        None => stop_bots_on_a_signal(&setup)?,
    }
    if args.game.seed.is_none() {
        tell(format_args!("seed {}", setup.seed));
    }

    let bar = progress_bar(args.games.into());
    let mut tally = Tally::new(&setup);
    let batch = Batch {
        setup: &setup,
        pieces: args.pieces,
        most_rounds: if tally.is_one_round_a_match {
            args.games.into()
        } else {
            u64::MAX
        },
        threads: args.threads(&setup),
        is_interrupted: &IS_INTERRUPTED,
        progress: &|pieces| bar.set_message(format!("{pieces} pieces")),
    };
    batch.play(|round| {
        args.save(&round)?;
        let printed = bar.suspend(|| args.print(&round));
        // Every round under way is saved, even if the same Ctrl-C has ended whoever was reading the output.
        if IS_INTERRUPTED.load(Ordering::Relaxed) {
            return Ok(ControlFlow::Continue(()));
        }
        printed?;
        tally.count(&round.state);
        bar.set_position(tally.matches.into());
        if tally.matches == args.games {
            return Ok(ControlFlow::Break(()));
        }
        Ok(ControlFlow::Continue(()))
    })?;
    bar.finish_and_clear();

    if IS_INTERRUPTED.load(Ordering::Relaxed) {
        bail!(Interrupted);
    }
    if !args.json && tally.round_seconds.len() > 1 {
        say(tally.in_words())?;
    }
    Ok(())
}

/// The first signal stops the rounds where they are, so that they can be saved. A second one does not wait for that.
fn keep_rounds_on_a_signal() -> Result<()> {
    ctrlc::set_handler(|| {
        let is_second = IS_INTERRUPTED.swap(true, Ordering::Relaxed);
        twinwell_bot::stop_programs();
        if is_second {
            std::process::exit(INTERRUPTED_EXIT.into());
        }
    })?;
    Ok(())
}

impl Args {
    fn setup(&self) -> Result<Setup> {
        let mut setup = self.game.setup(Seat::Greedy, 1)?;
        for (seat, _) in &mut setup.players {
            if let Seat::Outside(_, thinking) = seat {
                *thinking = Duration::from_millis(self.think_ms);
            }
        }
        Ok(setup)
    }

    fn threads(&self, setup: &Setup) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        match self.jobs {
            Some(jobs) => jobs.into(),
            None if setup.has_outside_bot() => (cores / 2).max(1),
            None => cores,
        }
    }

    fn save(&self, round: &PlayedRound) -> Result<()> {
        if let Some(folder) = &self.record {
            let path = folder.join(format!("round-{:04}.json", round.index + 1));
            atomic::write_new(&path, round.replay.to_json()?.as_bytes())?;
        }
        Ok(())
    }

    fn print(&self, round: &PlayedRound) -> Result<()> {
        for forfeit in &round.forfeits {
            log::warn!("{forfeit}");
        }
        if self.json {
            say_json(&State::of(&round.state))
        } else {
            say(summary(&round.state, round.replay.seed, &round.replay.names()))
        }
    }
}

/// The rounds so far, and the matches that they make up.
struct Tally {
    /// If so, even a draw ends a match.
    is_one_round_a_match: bool,
    this_match: Score,
    all_matches: Score,
    matches: u32,
    round_seconds: Vec<f64>,
}

impl Tally {
    fn new(setup: &Setup) -> Self {
        let players = setup.players.len();
        Self {
            is_one_round_a_match: setup.wins_needed == 1 || players == 1,
            this_match: Score::new(players, setup.wins_needed),
            all_matches: Score::new(players, u32::MAX),
            matches: 0,
            round_seconds: Vec::new(),
        }
    }

    fn count(&mut self, round: &Match) {
        self.round_seconds.push(seconds(round));
        self.this_match.count(round);
        self.all_matches.count(round);
        let was_stopped = !round.is_over();
        if self.is_one_round_a_match || was_stopped || self.this_match.is_decided() || self.this_match.is_stalemate() {
            self.matches += 1;
            self.this_match.reset();
        }
    }

    fn in_words(&self) -> String {
        let rounds = self.round_seconds.len();
        let wins = match self.all_matches.wins() {
            [left, right] => format!(", won {left} to {right}"),
            _ => String::new(),
        };
        let median = Percentiles::of(self.round_seconds.clone()).median;
        format!("{rounds} rounds{wins}, with a median of {median:.1} s")
    }
}

/// A round in one line.
pub fn summary(round: &Match, seed: u64, names: &[String]) -> String {
    let ending = match round.winner() {
        Some(winner) => format!("{} won", names[winner]),
        None if !round.is_over() => "stopped".into(),
        None if round.games().len() == 1 => "lost".into(),
        None => "drawn".into(),
    };
    let games: Vec<String> = round.games().iter().map(game_summary).collect();
    format!(
        "seed {seed}: {ending} at {:.1} s ({})",
        seconds(round),
        games.join(" | ")
    )
}

fn game_summary(game: &Game) -> String {
    format!(
        "{} pieces, {} lines, {} points, {} attack",
        game.pieces(),
        game.lines(),
        game.score(),
        game.attack()
    )
}

fn seconds(round: &Match) -> f64 {
    f64::from(round.time_ms()) / 1000.0
}
