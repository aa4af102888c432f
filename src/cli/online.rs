//! What `host` and `join` share.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use twinwell_game::{FinishedRound, Score, Seat, Session, State};
use twinwell_rules::Rules;

use super::args::DrawArgs;
use super::sim::summary;
use super::{say, say_json, tell, wrong_call};
use crate::platform::desktop::net::{Connection, Lobby, LobbyEvent};
use crate::platform::desktop::{self, RoundListener, Start};
use crate::platform::files::{ConfigFile, Folders};

const POLL_EVERY: Duration = Duration::from_millis(4);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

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
        if !self.headless {
            twinwell_gl::check_display()?;
            self.draw.options()?;
        } else if *seat == Seat::Human {
            let advice = "a human needs a window; leave out --headless, or seat a bot";
            return Err(wrong_call(advice));
        }
        seat.check(rules)
    }

    pub fn play_in_a_window(&self, start: Start) -> Result<()> {
        let listener: RoundListener = Box::new(|replay| say_json(&State::of(&replay.played()?)));
        desktop::run(start, self.json.then_some(listener), self.draw.options()?)
    }

    pub fn play_headless(&self, lobby: Lobby, seat: Seat) -> Result<()> {
        ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))?;
        let folders = Folders::locate();
        let settings = ConfigFile::load(folders.settings_file()).settings;
        let connection = wait_in(lobby)?;
        let mut headless = HeadlessMatch {
            session: Session::online(connection.config.clone(), connection.own, seat, &settings)?,
            connection,
            folders,
            prints_json: self.json,
            output_error: None,
        };
        let outcome = headless.play();
        headless.leave();
        outcome?;
        match headless.output_error {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }
}

/// Waits until the other end is there.
pub fn wait_in(lobby: Lobby) -> Result<Connection> {
    loop {
        check_for_a_signal()?;
        match lobby.poll() {
            Some(LobbyEvent::Connected(connection)) => return Ok(connection),
            Some(LobbyEvent::Failed(error)) => return Err(error.into()),
            Some(LobbyEvent::TurnedAway(why)) => log::warn!("{why}"),
            None => std::thread::sleep(POLL_EVERY),
        }
    }
}

/// With no result, the command has failed, so this is an error like any other.
fn check_for_a_signal() -> Result<()> {
    if IS_INTERRUPTED.load(Ordering::Relaxed) {
        bail!("stopped by a signal");
    }
    Ok(())
}

/// One match by a bot, in real time and with no window.
struct HeadlessMatch {
    session: Session,
    connection: Connection,
    folders: Folders,
    prints_json: bool,
    /// Why a result could not be printed. The rival still has a match to play, so this waits until the end.
    output_error: Option<anyhow::Error>,
}

impl HeadlessMatch {
    fn play(&mut self) -> Result<()> {
        let mut last_step = Instant::now();
        loop {
            std::thread::sleep(POLL_EVERY);
            check_for_a_signal()?;
            let now = Instant::now();
            self.session.advance(now - last_step);
            last_step = now;
            self.receive_messages();
            self.send_messages();
            self.report_rounds();

            // This comes before the look at the connection, since the rival leaves as soon as the match is over.
            if self.session.is_result_confirmed() {
                if self.session.is_decided() {
                    return Ok(());
                }
                if self.session.score().is_stalemate() {
                    tell(format_args!(
                        "the match is given up after {} draws in a row",
                        Score::MOST_DRAWS
                    ));
                    return Ok(());
                }
                self.session.next_round()?;
            }
            if let Some(error) = self.session.net_error() {
                bail!(error.clone());
            }
        }
    }

    /// Says goodbye, and keeps any round that is under way.
    fn leave(&mut self) {
        self.session.abandon();
        self.send_messages();
        self.report_rounds();
    }

    fn receive_messages(&mut self) {
        while self.session.is_connected() {
            match self.connection.poll() {
                Some(Ok(message)) => self.session.receive(message),
                Some(Err(error)) => self.session.disconnect(error),
                None => break,
            }
        }
    }

    fn send_messages(&mut self) {
        for message in self.session.take_messages() {
            self.connection.send(message);
        }
    }

    fn report_rounds(&mut self) {
        for round in self.session.take_finished() {
            if let Err(error) = self.folders.save_replay(&round.replay) {
                log::warn!("{error:#}");
            }
            if self.output_error.is_none() {
                self.output_error = self.print(&round).err();
            }
        }
        for warning in self.session.take_warnings() {
            log::warn!("{warning}");
        }
    }

    fn print(&self, round: &FinishedRound) -> Result<()> {
        if self.prints_json {
            say_json(&State::of(&round.state))
        } else {
            say(summary(&round.state, round.replay.seed, &round.replay.names()))
        }
    }
}
