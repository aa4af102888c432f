//! `twinwell review`: judges each placement of one player of a replay.

use std::path::PathBuf;

use anyhow::{Context, Result};
use twinwell_game::review::{Review, Reviewer};
use twinwell_game::text::shown;

use super::{progress_bar, say, say_json, wrong_call};
use crate::client::hud::words;
use crate::platform::files::load_replay;

/// The mistakes that are listed in words.
const LISTED: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    /// A replay file
    file: PathBuf,
    /// Whose placements are judged: 1 is the left player, and 2 the right
    #[arg(long, value_name = "1|2", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    player: u8,
    /// Print every placement as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let replay = load_replay(&args.file)?;
    let player = usize::from(args.player - 1);
    let Some(track) = replay.players.get(player) else {
        return Err(wrong_call(format!(
            "--player is 2, but {} has one player",
            shown(&args.file)
        )));
    };
    let reviewer = Reviewer::new(&replay, player).with_context(|| shown(&args.file))?;
    let progress = progress_bar(reviewer.pieces().into());
    let review = Review {
        moves: progress.wrap_iter(reviewer).collect(),
    };
    let is_flat = replay.rules.is_flat();
    if args.json {
        return say_json(&review.to_json(is_flat));
    }

    say(format_args!(
        "{}: pieces {}, mean loss {:.2}, extra presses {}",
        track.name.replace('\n', " "),
        review.moves.len(),
        review.mean_loss(),
        review.extra_presses()
    ))?;
    let worst = review.worst(LISTED);
    if worst.is_empty() {
        return say("No placement has a loss of 1 or more.");
    }
    say("\nPiece       Time   Loss  Why")?;
    for reviewed in worst.into_iter().map(|index| &review.moves[index]) {
        let time = words::exact_time(reviewed.seen_ms);
        let reason = reviewed.reason_in_words(is_flat).unwrap_or_default();
        say(format_args!(
            "{:5} {time:>10} {:6.1}  {reason}",
            reviewed.number, reviewed.loss
        ))?;
    }
    say("\nTo see the better placements, open the file with `twinwell replay` and press Tab.")
}
