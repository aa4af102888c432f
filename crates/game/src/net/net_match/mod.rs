//! What one end must say, and may hear, over all the rounds of a connection.

mod lobby;

use std::time::Duration;

use self::lobby::Lobby;
use super::extras::{Extras, Offer};
use super::{Duel, MatchConfig, Message, NetError, PlayerInfo};

const STREAM_EVERY_MS: u32 = 33;
const PING_EVERY_MS: u64 = 500;
const SILENCE_MS: u64 = 4000;
/// For the first message, which may wait for a window to open, and for the confirmation of a round's end.
const PATIENCE_MS: u64 = 15_000;
/// Each message takes this long to pay off, and the debt may be five seconds: 100 a second, or 500 at once.
const MESSAGE_COST_MS: u64 = 10;
const MOST_DEBT_MS: u64 = 5000;

/// One end of the protocol. The session's latest round is lent to each step that needs it.
pub(crate) struct NetMatch {
    config: MatchConfig,
    /// This end's player.
    own: usize,
    lobby: Lobby,
    /// Whether no round of the next match has begun.
    is_between_matches: bool,
    /// Each player who has asked for the next round.
    ready: [Option<PlayerInfo>; 2],
    /// The rival's latest offer.
    rivals_offer: Offer,
    /// What this end's player went without in the latest round.
    switched_off: Extras,
    /// The checksum with which the latest round ended here; `None` while it runs.
    final_checksum: Option<u64>,
    /// Whether the rival has confirmed the end of the latest round.
    is_confirmed: bool,
    /// How far into the round this end's stream reaches.
    streamed_ms: u32,
    /// The time since the connection was made. The deadlines below are on this clock.
    clock: Duration,
    hear_by_ms: u64,
    confirm_by_ms: u64,
    paid_off_ms: u64,
    next_ping_ms: u64,
    ping_ms: Option<u64>,
    error: Option<NetError>,
    outbox: Vec<Message>,
}

impl NetMatch {
    pub fn new(config: MatchConfig, own: usize) -> Self {
        Self {
            config,
            own,
            lobby: Lobby::None,
            is_between_matches: true,
            ready: [None, None],
            rivals_offer: Offer::default(),
            switched_off: Extras::default(),
            final_checksum: None,
            is_confirmed: true,
            streamed_ms: 0,
            clock: Duration::ZERO,
            hear_by_ms: PATIENCE_MS,
            confirm_by_ms: 0,
            paid_off_ms: 0,
            next_ping_ms: 0,
            ping_ms: None,
            error: None,
            outbox: Vec::new(),
        }
    }

    pub fn config(&self) -> &MatchConfig {
        &self.config
    }

    pub fn own(&self) -> usize {
        self.own
    }

    fn rival(&self) -> usize {
        1 - self.own
    }

    fn now_ms(&self) -> u64 {
        self.clock.as_millis() as u64
    }

    /// This end's, then the rival's.
    pub fn readiness(&self) -> [bool; 2] {
        let is_ready = match self.ready_check() {
            Some(check) => check.is_ready,
            None => self.ready.each_ref().map(Option::is_some),
        };
        [is_ready[self.own], is_ready[self.rival()]]
    }

    pub fn is_confirmed(&self) -> bool {
        self.is_confirmed
    }

    pub fn ping_ms(&self) -> Option<u64> {
        self.ping_ms
    }

    pub fn error(&self) -> Option<&NetError> {
        self.error.as_ref()
    }

    pub fn take_messages(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.outbox)
    }

    /// Asks for the next round, unless this end has already.
    pub fn get_ready(&mut self, player: PlayerInfo) {
        if self.ready[self.own].is_none() {
            self.outbox.push(Offer::of(&player.handling).to_message());
            self.outbox.push(player.to_message());
            self.ready[self.own] = Some(player.as_received(&self.config.rules));
        }
    }

    /// The round with this number, counted from 0, once both have asked for it.
    pub fn next_duel(&self, round: u64) -> Result<Option<Duel>, NetError> {
        let [Some(host), Some(guest)] = &self.ready else {
            return Ok(None);
        };
        if self.error.is_some() {
            return Ok(None);
        }
        let shared = Extras::KNOWN.shared_with(self.rivals_offer.known);
        let players = [host, guest].map(|player| player.limited_to(shared));
        let mut duel = Duel::new(self.config.blank_replay(round, players.each_ref()), self.own)
            .map_err(|error| NetError::breach(format!("has handling whose {error}")))?;
        if !shared.has(Extras::ROW_DROP) {
            duel.switch_off_row_drop();
        }
        Ok(Some(duel))
    }

    /// What this end's player must go without in the round that both have asked for. Empty if that is no news.
    pub fn take_switched_off(&mut self) -> Vec<&'static str> {
        let Some(player) = &self.ready[self.own] else {
            return Vec::new();
        };
        let switched_off = Extras::used_with(&player.handling).without(self.rivals_offer.known);
        let is_news = switched_off.without(self.switched_off) != Extras::default();
        self.switched_off = switched_off;
        if is_news { switched_off.names() } else { Vec::new() }
    }

    pub fn begin_round(&mut self) {
        self.leave_lobby();
        self.ready = [None, None];
        self.final_checksum = None;
        self.is_confirmed = false;
        self.streamed_ms = 0;
    }

    /// Lets time pass: checks the deadlines, and pings.
    pub fn advance(&mut self, elapsed: Duration, duel: &Duel) -> Result<(), NetError> {
        self.clock += elapsed;
        let now_ms = self.now_ms();
        if now_ms > self.hear_by_ms {
            return Err(NetError::Silent);
        }
        let awaits_confirmation = !duel.is_running() && !self.is_confirmed;
        if awaits_confirmation && now_ms > self.confirm_by_ms {
            return Err(NetError::breach("did not confirm the end of the round"));
        }
        if now_ms >= self.next_ping_ms {
            self.outbox.push(Message::Ping(now_ms));
            self.next_ping_ms = now_ms + PING_EVERY_MS;
        }
        Ok(())
    }

    /// The millisecond of the round after which the next stream is due.
    pub fn next_stream_ms(&self) -> u32 {
        self.streamed_ms + STREAM_EVERY_MS - 1
    }

    pub fn stream_if_due(&mut self, duel: &mut Duel) -> Result<(), NetError> {
        if duel.is_running() && duel.until_ms() > self.next_stream_ms() {
            self.stream(duel);
            duel.check_pace()?;
        }
        Ok(())
    }

    fn stream(&mut self, duel: &mut Duel) {
        self.streamed_ms = duel.until_ms();
        self.outbox.push(Message::Stream(duel.take_stream()));
    }

    /// Tells the rival that the round is over. A last stream takes it to the same end.
    pub fn announce_end(&mut self, duel: &mut Duel) {
        self.stream(duel);
        let checksum = duel.agreed().checksum();
        self.final_checksum = Some(checksum);
        self.outbox.push(Message::Over(checksum));
        self.confirm_by_ms = self.now_ms() + PATIENCE_MS;
    }

    pub fn receive(&mut self, message: Message, duel: &mut Duel) -> Result<(), NetError> {
        self.hear_by_ms = self.now_ms() + SILENCE_MS;
        self.check_message_rate()?;
        match message {
            Message::Ping(number) => match Offer::from_number(number) {
                Some(offer) => {
                    self.rivals_offer = offer;
                    self.settle_lobby();
                }
                None => self.outbox.push(Message::Pong(number)),
            },
            // The first release echoes an offer.
            Message::Pong(number) if Offer::from_number(number).is_some() => {}
            Message::Pong(sent_ms) => self.ping_ms = self.now_ms().checked_sub(sent_ms),
            Message::Bye { found_a_fault: true } => return Err(NetError::Refused),
            Message::Bye { found_a_fault: false } => return Err(NetError::Left),
            Message::Ready {
                name,
                timing,
                act_on_spawn,
            } if self.rival_may_ask_for_round() => {
                self.settle_lobby();
                let mut rival = PlayerInfo::from_parts(&self.config.rules, name, timing, act_on_spawn);
                self.rivals_offer.used.apply_to(&mut rival.handling);
                self.ready[self.rival()] = Some(rival);
            }
            Message::Status {
                name,
                is_ready,
                changes,
            } => self.hear_status(&name, is_ready, changes)?,
            config @ Message::MatchConfig { .. } => self.hear_change(config)?,
            Message::Stream(stream) if duel.is_running() => duel.follow(stream)?,
            // It was sent before the rival knew that the round was over.
            Message::Stream(_) if !self.is_confirmed => {}
            Message::Over(checksum) if !self.is_confirmed => {
                if self.final_checksum != Some(checksum) {
                    return Err(NetError::Desync(duel.until_ms()));
                }
                self.is_confirmed = true;
            }
            _ => return Err(out_of_turn()),
        }
        Ok(())
    }

    fn rival_may_ask_for_round(&self) -> bool {
        self.is_confirmed && self.ready[self.rival()].is_none() && !self.guest_must_wait()
    }

    fn check_message_rate(&mut self) -> Result<(), NetError> {
        let now_ms = self.now_ms();
        self.paid_off_ms = self.paid_off_ms.max(now_ms) + MESSAGE_COST_MS;
        if self.paid_off_ms > now_ms + MOST_DEBT_MS {
            return Err(NetError::breach("sent more than 100 messages a second"));
        }
        Ok(())
    }

    /// Says goodbye, if there is anyone left to hear it. The first cause stands.
    pub fn close(&mut self, error: NetError) {
        if self.error.is_some() {
            return;
        }
        match error {
            NetError::Desync(_) | NetError::Breach(_) => self.outbox.push(Message::Bye { found_a_fault: true }),
            NetError::Leaving | NetError::Own(_) => self.outbox.push(Message::Bye { found_a_fault: false }),
            NetError::Left | NetError::Cut | NetError::Silent | NetError::Refused => {}
        }
        self.error = Some(error);
    }
}

fn out_of_turn() -> NetError {
    NetError::breach("sent a message out of turn")
}
