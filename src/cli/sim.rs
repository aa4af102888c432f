//! `twinwell sim`

use std::path::PathBuf;

use anyhow::Result;
use twinwell_rules::{Game, Match};

use super::args::MatchArgs;
use super::{progress_bar, say, say_json, tell};
use crate::measure::Spread;
use crate::play::{Round, Seat, Setup};
use crate::store::{State, atomic};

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
    /// Print each round's final state as a line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let setup = args.game.setup(Seat::Greedy, 1)?;
    args.record.as_deref().map(atomic::make_folder).transpose()?;
    if args.game.seed.is_none() {
        tell(format_args!("seed {}", setup.seed));
    }
    let (bar, mut seconds, mut total_wins) = (progress_bar(args.games.into()), Vec::new(), [0; 2]);
    for _ in 0..args.games {
        let (mut wins, mut draws) = ([0; 2], 0);
        loop {
            let round = play(&setup, seconds.len() as u64, args.pieces)?;
            let (state, replay) = (round.state(), round.replay());
            if let Some(folder) = &args.record {
                atomic::write_new(
                    &folder.join(format!("round-{:04}.json", seconds.len() + 1)),
                    replay.to_json()?.as_bytes(),
                )?;
            }
            bar.suspend(|| {
                if args.json { say_json(&State::of(state)) } else { say(summary(state, replay.seed, &replay.names())) }
            })?;
            seconds.push(f64::from(state.time_ms()) / 1000.0);
            draws = state.winner().map_or(draws + 1, |_| 0);
            state
                .winner()
                .into_iter()
                .for_each(|winner| (wins[winner], total_wins[winner]) = (wins[winner] + 1, total_wins[winner] + 1));
            let is_single = setup.wins_needed == 1 || setup.players.len() == 1 || !state.is_over();
            if is_single || wins.contains(&setup.wins_needed) || draws == MOST_DRAWS {
                break;
            }
        }
        bar.inc(1);
    }
    drop(bar);
    if !args.json && seconds.len() > 1 {
        let wins = if setup.players.len() == 2 {
            format!(", won {} to {}", total_wins[0], total_wins[1])
        } else {
            String::new()
        };
        say(format_args!(
            "{} rounds{wins}, with a median of {:.1} s",
            seconds.len(),
            Spread::of(seconds.clone()).median
        ))?;
    }
    Ok(())
}

fn play(setup: &Setup, index: u64, pieces: Option<u32>) -> Result<Round> {
    let mut round = Round::new(setup.blank_replay(index), &setup.seats())?;
    let is_done = |game: &Game| game.lost().is_some() || pieces.is_some_and(|pieces| game.pieces() >= pieces);
    while !round.has_ended() && !round.state().games().iter().all(is_done) {
        // To stop on the very piece, it must look after every millisecond.
        round.advance_to(round.state().time_ms() + if pieces.is_some() { 1 } else { 60_000 });
    }
    Ok(round)
}

fn summary(round: &Match, seed: u64, names: &[String]) -> String {
    let ending = match (round.winner(), round.games().len()) {
        _ if !round.is_over() => "stopped".into(),
        (Some(winner), _) => format!("{} won", names[winner]),
        (None, 1) => "lost".into(),
        (None, _) => "drawn".into(),
    };
    let player = |game: &Game| {
        format!("{} pieces, {} lines, {} points, {} attack", game.pieces(), game.lines(), game.score(), game.attack())
    };
    let players: Vec<String> = round.games().iter().map(player).collect();
    format!("seed {seed}: {ending} at {:.1} s ({})", f64::from(round.time_ms()) / 1000.0, players.join(" | "))
}
