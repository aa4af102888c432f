//! `twinwell join`

use anyhow::Result;
use twinwell_game::net::Invitation;
use twinwell_rules::Rules;

use super::online::{OnlineArgs, wait_in};
use super::{args, wrong_call};
use crate::platform::desktop::Start;
use crate::platform::desktop::net::Lobby;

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
    let invitation = Invitation::parse(&line).map_err(wrong_call)?;
    let seat = args::online_seat(args.p1.as_deref(), args.online.usual_seat())?;
    args.online.check(&seat, &Rules::default())?;

    let lobby = Lobby::join(invitation);
    if args.online.headless {
        args.online.play_headless(lobby, seat)
    } else {
        let connection = wait_in(lobby)?;
        args.online.play_in_a_window(Start::Join(connection, seat))
    }
}
