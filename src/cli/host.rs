//! `twinwell host`

use std::net::SocketAddr;

use anyhow::Result;

use super::args::MatchArgs;
use super::online::OnlineArgs;
use super::tell;
use crate::platform::desktop::Start;
use crate::platform::desktop::net::{Lobby, USUAL_BIND};

#[derive(clap::Args)]
#[command(mut_arg("p2", |seat| seat.hide(true)))]
pub struct Args {
    #[command(flatten)]
    game: MatchArgs,
    /// Where to listen; port 0 takes any free one
    #[arg(long, value_name = "ADDR:PORT", default_value_t = USUAL_BIND)]
    bind: SocketAddr,
    #[command(flatten)]
    online: OnlineArgs,
}

pub fn run(args: Args) -> Result<()> {
    let usual_rounds = if args.online.headless { 1 } else { 3 };
    let setup = args.game.setup_for_a_guest(args.online.usual_seat(), usual_rounds)?;
    let (seat, _) = setup.players[0].clone();
    args.online.check(&seat, &setup.rules)?;

    let lobby = Lobby::host(args.bind, setup.config())?;
    tell("Send this line to your friend. It is a direct connection, for a LAN, a VPN or a forwarded port.");
    tell(&lobby.invitation);
    if let Some(note) = &lobby.address_note {
        tell(format_args!("note: {note}"));
    }
    if args.online.headless {
        args.online.play_headless(lobby, seat)
    } else {
        args.online.play_in_a_window(Start::Host(lobby, seat))
    }
}
