//! All the rounds of one connection. Time and messages go in, and messages come out.

use twinwell_bot::Bot;
use twinwell_game::Replay;
use twinwell_rules::{Event, Input, Match};

use super::duel::Duel;
use super::message::Message;
use super::{Fault, MatchConfig, PlayerInfo};

const COUNTDOWN_MS: u64 = 3000;
const STREAM_EVERY_MS: u32 = 33;
const PING_EVERY_MS: u64 = 500;
const SILENCE_MS: u64 = 4000;
/// For the first message, which may wait for a window to open, and for the confirmation of a round's end.
const PATIENCE_MS: u64 = 15_000;
/// Between a bot's keys, which keeps the fastest within the limit on a stream's entries.
const BOT_REST_MS: u32 = 5;
/// Each message takes this long to pay off, and the debt may be five seconds: 100 a second, or 500 at once.
const MESSAGE_COST_MS: u64 = 10;
const MOST_DEBT_MS: u64 = 5000;

/// Makes this end's bot, if it has one, from a seed.
pub type Bots = Box<dyn Fn(u64) -> anyhow::Result<Option<Bot>> + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Before the first round, between rounds, and after a fault.
    Waiting,
    Countdown {
        left_ms: u64,
    },
    Playing,
}

/// How things stand, and what has happened since the last look.
pub struct View {
    pub round: Match,
    pub names: Vec<String>,
    pub stage: Stage,
    pub rounds_begun: u64,
    pub wins: [u32; 2],
    /// Whether each player has asked for the next round.
    pub ready: [bool; 2],
    /// Whether the rival has confirmed the last round's end.
    pub is_confirmed: bool,
    pub ping_ms: Option<u64>,
    pub fault: Option<Fault>,
    pub events: Vec<(usize, Event)>,
    /// Rounds that have ended or been cut short.
    pub replays: Vec<Replay>,
    pub forfeits: Vec<String>,
}

pub struct Sitting {
    terms: MatchConfig,
    own: usize,
    bots: Bots,
    bot: Option<Bot>,
    bot_rests_until_ms: u32,
    /// The latest round, or before the first, a stand-in to look at.
    duel: Duel,
    /// When the round under way starts or started, on the sitting's clock.
    start_ms: Option<u64>,
    streamed_ms: u32,
    rounds_begun: u64,
    wins: [u32; 2],
    ready: [Option<PlayerInfo>; 2],
    is_confirmed: bool,
    now_ms: u64,
    /// The time by which the rival must have said something, and by which it must have confirmed the last round.
    hear_by_ms: u64,
    confirm_by_ms: u64,
    paid_off_ms: u64,
    next_ping_ms: u64,
    ping_ms: Option<u64>,
    fault: Option<Fault>,
    replays: Vec<Replay>,
    forfeits: Vec<String>,
    pub outbox: Vec<Message>,
}

impl Sitting {
    pub fn new(terms: MatchConfig, own: usize, bots: Bots) -> anyhow::Result<Self> {
        let nobody = PlayerInfo {
            name: String::new(),
            handling: terms.rules.handling(),
        };
        Ok(Self {
            duel: Duel::new(terms.blank_replay(0, [&nobody; 2]), own)?,
            terms,
            own,
            bots,
            bot: None,
            bot_rests_until_ms: 0,
            start_ms: None,
            streamed_ms: 0,
            rounds_begun: 0,
            wins: [0; 2],
            ready: [None, None],
            is_confirmed: true,
            now_ms: 0,
            hear_by_ms: PATIENCE_MS,
            confirm_by_ms: 0,
            paid_off_ms: 0,
            next_ping_ms: 0,
            ping_ms: None,
            fault: None,
            replays: Vec::new(),
            forfeits: Vec::new(),
            outbox: Vec::new(),
        })
    }

    pub fn has_ended(&self) -> bool {
        self.fault.is_some()
    }

    pub fn so_far(&self) -> Replay {
        self.duel.replay()
    }

    pub fn look(&mut self) -> View {
        View {
            round: self.duel.state().clone(),
            names: self.duel.names(),
            stage: self.stage(),
            rounds_begun: self.rounds_begun,
            wins: self.wins,
            ready: self.ready.each_ref().map(Option::is_some),
            is_confirmed: self.is_confirmed,
            ping_ms: self.ping_ms,
            fault: self.fault.clone(),
            events: std::mem::take(&mut self.duel.events),
            replays: std::mem::take(&mut self.replays),
            forfeits: std::mem::take(&mut self.forfeits),
        }
    }

    fn stage(&self) -> Stage {
        match self.start_ms {
            None => Stage::Waiting,
            Some(start_ms) if start_ms > self.now_ms => Stage::Countdown {
                left_ms: start_ms - self.now_ms,
            },
            Some(_) => Stage::Playing,
        }
    }

    /// Asks for the next round, which begins once both have.
    pub fn get_ready(&mut self, entrant: PlayerInfo) {
        if self.start_ms.is_none() && self.ready[self.own].is_none() && !self.has_ended() {
            self.outbox.push(entrant.to_message());
            self.ready[self.own] = Some(entrant);
            self.begin_round().unwrap_or_else(|fault| self.end(fault));
        }
    }

    /// A press is played at once, with no word from the rival.
    pub fn send(&mut self, input: Input) {
        if self.stage() == Stage::Playing {
            self.duel.send(input);
            self.duel
                .play_until(self.duel.until_ms() + u32::from(matches!(input, Input::Press(_))));
            self.end_round_if_over();
        }
    }

    pub fn forfeit(&mut self) {
        if self.start_ms.is_some() {
            self.duel.forfeit();
        }
    }

    pub fn advance_to(&mut self, now_ms: u64) {
        self.now_ms = now_ms.max(self.now_ms);
        if self.now_ms > self.hear_by_ms {
            self.end(Fault::Silent);
        } else if self.now_ms > self.confirm_by_ms && self.start_ms.is_none() && !self.is_confirmed {
            self.end(Fault::breach("did not confirm the end of the round"));
        }
        if self.now_ms >= self.next_ping_ms && !self.has_ended() {
            self.outbox.push(Message::Ping(self.now_ms));
            self.next_ping_ms = self.now_ms + PING_EVERY_MS;
        }
        while let Some(until_ms) = self.next_stop_ms() {
            self.duel.play_until(until_ms);
            self.let_the_bot_act();
            self.end_round_if_over();
            if self.start_ms.is_some() && self.duel.until_ms() >= self.streamed_ms + STREAM_EVERY_MS {
                self.stream();
                self.duel.check_pace().unwrap_or_else(|fault| self.end(fault));
            }
        }
    }

    /// How far to play before something has to be done; `None` if the game has caught up with the clock.
    fn next_stop_ms(&self) -> Option<u32> {
        let (due_ms, from_ms) = (
            self.now_ms.checked_sub(self.start_ms?)? as u32 + 1,
            self.duel.until_ms(),
        );
        let wakes_ms = self.bot.as_ref().map_or(u32::MAX, |bot| {
            bot.wakes_at_ms().saturating_add(1).max(self.bot_rests_until_ms)
        });
        (due_ms > from_ms).then(|| {
            wakes_ms
                .min(self.streamed_ms + STREAM_EVERY_MS)
                .clamp(from_ms + 1, due_ms)
        })
    }

    fn let_the_bot_act(&mut self) {
        let rested = self
            .bot
            .as_mut()
            .filter(|_| self.duel.until_ms() >= self.bot_rests_until_ms);
        match rested.and_then(|bot| bot.act(self.duel.state(), self.own).transpose()) {
            None => {}
            Some(Ok(action)) => {
                [Input::Press(action), Input::Release(action)]
                    .into_iter()
                    .for_each(|input| self.duel.send(input));
                self.bot_rests_until_ms = self.duel.until_ms() + BOT_REST_MS;
            }
            Some(Err(cause)) => {
                self.forfeits
                    .push(format!("{} forfeits: it {cause}", self.duel.names()[self.own]));
                self.duel.forfeit();
                self.bot = None;
            }
        }
    }

    fn stream(&mut self) {
        self.streamed_ms = self.duel.until_ms();
        self.outbox.push(Message::Stream(self.duel.take_stream()));
    }

    pub fn receive(&mut self, message: Message) {
        self.hear_by_ms = self.now_ms + SILENCE_MS;
        self.paid_off_ms = self.paid_off_ms.max(self.now_ms) + MESSAGE_COST_MS;
        if self.paid_off_ms > self.now_ms + MOST_DEBT_MS {
            self.end(Fault::breach("sent more than 100 messages a second"));
        }
        if !self.has_ended() {
            self.obey(message).unwrap_or_else(|fault| self.end(fault));
        }
    }

    fn obey(&mut self, message: Message) -> Result<(), Fault> {
        let (rival, in_round) = (1 - self.own, self.start_ms.is_some());
        match message {
            Message::Ping(sent_ms) => self.outbox.push(Message::Pong(sent_ms)),
            Message::Pong(sent_ms) => self.ping_ms = self.now_ms.checked_sub(sent_ms),
            Message::Bye { found_a_fault } => return Err(if found_a_fault { Fault::Refused } else { Fault::Left }),
            Message::Ready {
                name,
                timing,
                act_on_spawn,
            } if self.is_confirmed && self.ready[rival].is_none() => {
                self.ready[rival] = Some(PlayerInfo::from_parts(&self.terms.rules, name, timing, act_on_spawn));
                self.begin_round()?;
            }
            Message::Stream(stream) if in_round => {
                self.duel.follow(stream)?;
                self.end_round_if_over();
            }
            // It was sent before the rival knew that the round was over.
            Message::Stream(_) if !self.is_confirmed => {}
            Message::Over(checksum) if !self.is_confirmed => {
                if in_round || checksum != self.duel.state().checksum() {
                    return Err(Fault::Desync(self.duel.until_ms()));
                }
                self.is_confirmed = true;
            }
            _ => return Err(Fault::breach("sent a message out of turn")),
        }
        Ok(())
    }

    fn begin_round(&mut self) -> Result<(), Fault> {
        let [Some(host), Some(guest)] = &self.ready else {
            return Ok(());
        };
        let record = self.terms.blank_replay(self.rounds_begun, [host, guest]);
        let bot_seed = record.bot_seed(self.own);
        self.duel =
            Duel::new(record, self.own).map_err(|error| Fault::breach(format!("has handling whose {error}")))?;
        self.bot = (self.bots)(bot_seed).map_err(|error| Fault::Own(format!("{error:#}")))?;
        if self.wins.contains(&self.terms.wins_needed) {
            self.wins = [0; 2];
        }
        (self.start_ms, self.streamed_ms, self.bot_rests_until_ms) = (Some(self.now_ms + COUNTDOWN_MS), 0, 0);
        (self.ready, self.is_confirmed, self.rounds_begun) = ([None, None], false, self.rounds_begun + 1);
        Ok(())
    }

    /// The last stream takes the rival to the same end.
    fn end_round_if_over(&mut self) {
        if self.start_ms.is_some() && self.duel.is_over() {
            self.stream();
            self.keep_round();
            self.confirm_by_ms = self.now_ms + PATIENCE_MS;
            self.outbox.push(Message::Over(self.duel.state().checksum()));
            self.duel
                .state()
                .winner()
                .into_iter()
                .for_each(|winner| self.wins[winner] += 1);
        }
    }

    fn keep_round(&mut self) {
        self.replays
            .extend((self.stage() == Stage::Playing).then(|| self.duel.replay()));
        (self.start_ms, self.bot, self.duel.is_stopped) = (None, None, true);
    }

    /// Ends the sitting, and keeps the round so far. The first cause stands.
    pub fn end(&mut self, fault: Fault) {
        if self.has_ended() {
            return;
        }
        match fault {
            Fault::Desync(_) | Fault::Breach(_) => self.outbox.push(Message::Bye { found_a_fault: true }),
            Fault::Leaving | Fault::Own(_) => self.outbox.push(Message::Bye { found_a_fault: false }),
            Fault::Left | Fault::Cut | Fault::Silent | Fault::Refused => {}
        }
        self.keep_round();
        self.fault = Some(fault);
    }
}
