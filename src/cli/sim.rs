//! `twinwell sim`

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use twinwell_game::State;
use twinwell_rules::{Game, Match};

use super::args::MatchArgs;
use super::{progress_bar, say, say_json, stop_bots_on_a_signal, tell};
use crate::measure::Spread;
use crate::platform::desktop::files::atomic;
use crate::play::{Batch, Round, Seat};

/// A match is given up after this many rounds in a row with no winner.
const MOST_DRAWS: u32 = 10;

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
    let mut setup = args.game.setup(Seat::Greedy, 1)?;
    let mut cores_per_round = 1;
    for (seat, _) in &mut setup.players {
        if let Seat::Outside(_, thinking) = seat {
            (*thinking, cores_per_round) = (Duration::from_millis(args.think_ms), 2);
        }
    }
    args.record.as_deref().map(atomic::make_folder).transpose()?;
    stop_bots_on_a_signal(&setup)?;
    if args.game.seed.is_none() {
        tell(format_args!("seed {}", setup.seed));
    }
    let (bar, is_single) = (
        progress_bar(args.games.into()),
        setup.wins_needed == 1 || setup.players.len() == 1,
    );
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let batch = Batch {
        setup: &setup,
        pieces: args.pieces,
        most_rounds: if is_single { args.games.into() } else { u64::MAX },
        threads: args.jobs.map_or((cores / cores_per_round).max(1), usize::from),
        progress: &|pieces| bar.set_message(format!("{pieces} pieces")),
    };
    let mut tally = Tally::default();
    batch.play(|mut round| {
        bar.suspend(|| args.report(&mut round, tally.seconds.len() + 1))?;
        tally.count(round.state(), if is_single { 0 } else { setup.wins_needed });
        bar.set_position(tally.games.into());
        Ok(tally.games < args.games)
    })?;
    bar.finish_and_clear();
    if args.json || tally.seconds.len() == 1 {
        return Ok(());
    }
    let [left, right] = tally.all_wins;
    let wins = if setup.players.len() == 2 {
        format!(", won {left} to {right}")
    } else {
        String::new()
    };
    say(format_args!(
        "{} rounds{wins}, with a median of {:.1} s",
        tally.seconds.len(),
        Spread::of(tally.seconds).median
    ))
}

impl Args {
    fn report(&self, round: &mut Round, number: usize) -> Result<()> {
        let replay = round.finish();
        round.forfeits.iter().for_each(|forfeit| log::warn!("{forfeit}"));
        if let Some(folder) = &self.record {
            atomic::write_new(
                &folder.join(format!("round-{number:04}.json")),
                replay.to_json()?.as_bytes(),
            )?;
        }
        if self.json {
            say_json(&State::of(round.state()))
        } else {
            say(summary(round.state(), replay.seed, &replay.names()))
        }
    }
}

#[derive(Default)]
struct Tally {
    games: u32,
    seconds: Vec<f64>,
    all_wins: [u32; 2],
    /// These two are of the match under way.
    wins: [u32; 2],
    draws: u32,
}

impl Tally {
    fn count(&mut self, round: &Match, wins_needed: u32) {
        self.seconds.push(f64::from(round.time_ms()) / 1000.0);
        self.draws = round.winner().map_or(self.draws + 1, |_| 0);
        if let Some(winner) = round.winner() {
            self.wins[winner] += 1;
            self.all_wins[winner] += 1;
        }
        if !round.is_over() || self.wins.iter().any(|&wins| wins >= wins_needed) || self.draws == MOST_DRAWS {
            (self.games, self.wins, self.draws) = (self.games + 1, [0; 2], 0);
        }
    }
}

pub fn summary(round: &Match, seed: u64, names: &[String]) -> String {
    let ending = match (round.winner(), round.games().len()) {
        _ if !round.is_over() => "stopped".into(),
        (Some(winner), _) => format!("{} won", names[winner]),
        (None, 1) => "lost".into(),
        (None, _) => "drawn".into(),
    };
    let player = |game: &Game| {
        format!(
            "{} pieces, {} lines, {} points, {} attack",
            game.pieces(),
            game.lines(),
            game.score(),
            game.attack()
        )
    };
    let players: Vec<String> = round.games().iter().map(player).collect();
    format!(
        "seed {seed}: {ending} at {:.1} s ({})",
        f64::from(round.time_ms()) / 1000.0,
        players.join(" | ")
    )
}
