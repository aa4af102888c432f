//! What `host` and `join` share.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use twinwell_game::{Replay, State};
use twinwell_rules::Rules;

use super::args::DrawArgs;
use super::sim::summary;
use super::{WrongCall, say, say_json};
use crate::gl;
use crate::net::{Connection, Lobby, Notice};
use crate::platform::desktop;
use crate::platform::desktop::files::{ConfigFile, Folders};
use crate::play::{Phase, Seat, Session};
use crate::shell::{Opening, Witness};

const LOOK_EVERY: Duration = Duration::from_millis(20);
const INTERRUPTED: &str = "stopped by a signal";

#[derive(clap::Args)]
pub struct OnlineArgs {
    /// Open no window: a bot plays one match, in real time
    #[arg(long, conflicts_with = "DrawArgs")]
    pub headless: bool,
    /// Print each round's final state as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    draw: DrawArgs,
}

impl OnlineArgs {
    pub fn usual_seat(&self) -> Seat {
        if self.headless { Seat::Greedy } else { Seat::Human }
    }

    /// Whatever can be refused is refused before the code is used up.
    pub fn check(&self, seat: &Seat, rules: &Rules) -> Result<()> {
        match seat {
            Seat::Human if self.headless => {
                bail!(WrongCall(
                    "a human needs a window; leave out --headless, or seat a bot".into()
                ))
            }
            _ if self.headless => {}
            _ => gl::check_display()
                .map_err(Into::into)
                .and_then(|()| self.draw.options())
                .map(drop)?,
        }
        seat.check(rules)
    }

    pub fn play_in_a_window(&self, opening: Opening) -> Result<()> {
        let witness: Witness = Box::new(|replay| say_json(&State::of(&replay.played()?)));
        desktop::run(opening, self.json.then_some(witness), self.draw.options()?)
    }

    pub fn play_headless(&self, lobby: Lobby, seat: Seat) -> Result<()> {
        let (folders, is_interrupted) = (Folders::locate(), Arc::new(AtomicBool::new(false)));
        let flag = is_interrupted.clone();
        ctrlc::set_handler(move || flag.store(true, Ordering::Relaxed))?;
        let meeting = wait_in(lobby, || is_interrupted.load(Ordering::Relaxed))?;
        let mut session = Session::online(meeting, seat, &ConfigFile::load(folders.settings_file()).settings)?;
        loop {
            std::thread::sleep(LOOK_EVERY);
            let stops = is_interrupted.load(Ordering::Relaxed);
            if stops {
                session.abandon()
            } else {
                session.advance(LOOK_EVERY)
            }
            session
                .take_replays()
                .iter()
                .try_for_each(|replay| self.report(replay, &folders))?;
            session
                .take_forfeits()
                .iter()
                .for_each(|forfeit| log::warn!("{forfeit}"));
            let is_settled = matches!(session.phase(), Phase::Result { .. })
                && session.network().is_some_and(|view| view.is_confirmed);
            match session.fault() {
                _ if is_settled && session.is_decided() => return Ok(()),
                Some(_) if stops => bail!(INTERRUPTED),
                Some(fault) => bail!(fault.clone()),
                None if is_settled => session.next_round()?,
                None => {}
            }
        }
    }

    fn report(&self, replay: &Replay, folders: &Folders) -> Result<()> {
        let _ = folders.save_replay(replay).inspect_err(|error| log::warn!("{error:#}"));
        let round = replay.played()?;
        if self.json {
            say_json(&State::of(&round))
        } else {
            say(summary(&round, replay.seed, &replay.names()))
        }
    }
}

pub fn wait_in(lobby: Lobby, is_interrupted: impl Fn() -> bool) -> Result<Connection> {
    loop {
        ensure!(!is_interrupted(), INTERRUPTED);
        match lobby.poll() {
            Some(Notice::Met(meeting)) => return Ok(*meeting),
            Some(Notice::Failed(error)) => return Err(error),
            Some(Notice::TurnedAway(why)) => log::warn!("{why}"),
            None => std::thread::sleep(LOOK_EVERY),
        }
    }
}
