//! `twinwell join`

use anyhow::Result;
use twinwell_rules::Rules;

use super::online::{OnlineArgs, wait_in};
use super::{WrongCall, args};
use crate::net::{Invitation, Lobby};
use crate::shell::Opening;

#[derive(clap::Args)]
pub struct Args {
    /// The host's address and port
    #[arg(value_name = "ADDR:PORT")]
    address: String,
    /// The host's code; letter case, spaces and dashes do not matter
    #[arg(required = true)]
    code: Vec<String>,
    /// Who plays here: human, bot:LEVEL, bot:FILE.toml or tbp:PROGRAM [default: human; with --headless, bot:greedy]
    #[arg(long, value_name = "SEAT")]
    p1: Option<String>,
    #[command(flatten)]
    online: OnlineArgs,
}

pub fn run(args: Args) -> Result<()> {
    let line = format!("join {} {}", args.address, args.code.join(" "));
    let invitation = Invitation::parse(&line).map_err(|error| WrongCall(error.to_string()))?;
    let seat = args::online_seat(args.p1.as_deref(), args.online.usual_seat())?;
    args.online.check(&seat, &Rules::default())?;
    if args.online.headless {
        return args.online.play_headless(Lobby::join(invitation), seat);
    }
    args.online
        .play_in_a_window(Opening::Join(wait_in(Lobby::join(invitation), || false)?, seat))
}
