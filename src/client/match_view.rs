//! A match being played. Keys go to its session, and its events go to the scene, the speakers and the disk.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::input::{Control, DeviceTrigger, Router, Signal};
use twinwell_game::records::Record;
use twinwell_game::{Aid, FinishedRound, Pace, Phase, Replay, Session, Summary, tr};
use twinwell_rules::{Match, Mode};

use super::hint_keys::HintKeys;
use super::hud::{Guide, Hud, words};
use super::round_sounds::RoundSounds;
use super::scene::{Hint, Scene, Style};
use super::shared::Shared;
use super::world::World;
use super::{FileEffect, NetEffect};

/// What the result has to say of the round that ended last.
pub struct LastRound {
    pub replay: Replay,
    pub bests: Vec<Record>,
    /// The best sprint's time, as it was before this round.
    pub best_sprint_ms: Option<u32>,
}

pub struct MatchView {
    pub session: Session,
    pub last_round: Option<LastRound>,
    /// The best sprint under these rules, once the platform has found it.
    pub pace: Option<Pace>,
    /// The number of the round for which that was last asked.
    pace_asked_in: Option<u64>,
    /// The rounds of this match that have ended, oldest first.
    summaries: Vec<Summary>,
    scene: Scene,
    router: Router,
    hint_keys: [HintKeys; 2],
    /// The aid that the players have been told has cost this round its records.
    announced_aid: Option<Aid>,
    /// Whether an aid has just been asked for over the network, and the player is yet to be told.
    has_refused_an_aid: bool,
    sounds: RoundSounds,
    /// The number of the round that the scene shows.
    round_number: u64,
    has_reported_net_error: bool,
    is_frozen: bool,
}

impl MatchView {
    pub fn new(session: Session, shared: &Shared) -> Self {
        let setup = session.setup();
        let mut router = Router::new(shared.settings.bindings(setup.rules.is_flat()), &setup.humans());
        router.labels = shared.key_labels.clone();
        if let Some(pad) = shared.pad_in_use {
            router.prompt_for_pad(pad);
        }
        let mut view = Self {
            last_round: None,
            pace: None,
            pace_asked_in: None,
            summaries: Vec::new(),
            scene: Scene::new(session.state(), Style::default()),
            router,
            hint_keys: Default::default(),
            announced_aid: None,
            has_refused_an_aid: false,
            sounds: RoundSounds::default(),
            round_number: session.round_number(),
            has_reported_net_error: false,
            is_frozen: false,
            session,
        };
        view.bind_keys(shared);
        view
    }

    /// New keys work at once. Handling is part of a round, so it waits for the next.
    pub fn apply(&mut self, shared: &Shared) {
        self.bind_keys(shared);
        self.session.personalise(&shared.settings);
    }

    fn bind_keys(&mut self, shared: &Shared) {
        let setup = self.session.setup();
        self.router.labels = shared.key_labels.clone();
        self.router.rebind(shared.settings.bindings(setup.rules.is_flat()));
        if setup.mode != Mode::Items {
            self.router.lend_item_buttons();
        }
    }

    /// While it is frozen, no time passes, and only the keys that change the view work.
    pub fn set_frozen(&mut self, is_frozen: bool) {
        if is_frozen && !self.is_frozen {
            self.release_all();
        }
        self.is_frozen = is_frozen;
    }

    pub fn advance(&mut self, shared: &mut Shared, elapsed: Duration) {
        let elapsed = if self.is_frozen { Duration::ZERO } else { elapsed };
        self.session.advance(elapsed);
        if self.round_number != self.session.round_number() {
            self.round_number = self.session.round_number();
            self.scene.restart(self.session.state());
        }

        let events = self.session.take_events();
        let seconds = if self.session.is_paused() {
            0.0
        } else {
            elapsed.as_secs_f32()
        };
        self.scene.follow(self.session.state(), &events, seconds);
        self.scene.ends_match = self.session.is_decided();
        self.follow_hints();
        self.announce_aid(shared);
        self.sounds
            .follow_round(shared, self.session.state(), &self.scene, &events);
        self.sounds.follow_phase(shared, self.session.phase());

        for warning in self.session.take_warnings() {
            shared.notices.warn(warning);
        }
        self.emit_effects(shared);
        if self.result_age().is_none() {
            // A new match has counted no rounds, and a round that was given up counts in none.
            self.summaries.truncate(self.session.score().rounds());
        }
        self.ask_for_pace(shared);
        if let Some(error) = self.session.net_error()
            && !self.has_reported_net_error
        {
            log::warn!("{error}");
            shared.emit(NetEffect::Disconnect);
            self.has_reported_net_error = true;
        }
    }

    /// Again in each round, since the one before may have set a new best.
    fn ask_for_pace(&mut self, shared: &mut Shared) {
        let round = self.session.state();
        if round.mode() == Mode::Sprint && self.has_people() && self.pace_asked_in != Some(self.round_number) {
            self.pace_asked_in = Some(self.round_number);
            shared.emit(FileEffect::FindPace(Box::new(round.rules().clone())));
        }
    }

    fn follow_hints(&mut self) {
        for player in 0..self.session.state().games().len() {
            let hint = self.session.hint(player);
            self.scene.hints[player] = hint.map(|hint| Hint {
                piece: hint.piece,
                holds: hint.holds,
            });
            if let Some(prompts) = self.router.prompts_for(player) {
                let game = &self.session.state().games()[player];
                self.hint_keys[player].follow(game, hint, prompts, self.scene.orbit(player).facing());
            }
        }
    }

    fn announce_aid(&mut self, shared: &mut Shared) {
        if let Some(aid) = self.session.aid()
            && self.announced_aid.is_none()
            && !self.session.is_practice()
        {
            shared.notices.notify(words::no_record(aid));
        }
        self.announced_aid = self.session.aid();
        if self.has_refused_an_aid {
            shared.notices.notify(tr!("aids-are-off-online"));
            self.has_refused_an_aid = false;
        }
    }

    fn emit_effects(&mut self, shared: &mut Shared) {
        for message in self.session.take_messages() {
            shared.emit(NetEffect::Send(message));
        }
        for round in self.session.take_finished() {
            self.save(shared, round);
        }
    }

    fn save(&mut self, shared: &mut Shared, round: FinishedRound) {
        let replay = round.replay;
        let mut candidates = Vec::new();
        for player in round.record_holders {
            candidates.extend(Record::earned(&round.state, player, &replay.players[player].name));
        }
        shared.emit(FileEffect::SaveRound {
            replay: Box::new(replay.clone()),
            candidates,
        });

        match Summary::of(&replay) {
            Ok(summary) => self.summaries.push(summary),
            Err(error) => shared.notices.warn(error),
        }
        self.last_round = Some(LastRound {
            replay,
            bests: Vec::new(),
            best_sprint_ms: self
                .pace
                .as_ref()
                .map(Pace::best_ms)
                .filter(|_| self.round().mode() == Mode::Sprint),
        });
    }

    /// The rounds that a result covers: all of a match that is decided, and otherwise the last.
    pub fn summaries(&self) -> &[Summary] {
        if self.session.is_decided() {
            &self.summaries
        } else {
            &self.summaries[self.summaries.len().saturating_sub(1)..]
        }
    }

    /// Saves a round that is left in the middle. Over the network, it also hangs up.
    pub fn leave(&mut self, shared: &mut Shared) {
        self.session.abandon();
        self.emit_effects(shared);
        if self.session.is_online() {
            shared.emit(NetEffect::Disconnect);
        }
    }

    /// The next round, which after a decided match is a rematch. Over the network, it begins once both have asked.
    pub fn next_round(&mut self) -> Result<()> {
        self.release_all();
        self.session.next_round()
    }

    pub fn new_match(&mut self) -> Result<()> {
        self.release_all();
        self.session.new_match()
    }

    pub fn press(&mut self, trigger: DeviceTrigger) {
        let facing_of = |player| self.scene.orbit(player).facing();
        if let Some((player, signal)) = self.router.press(trigger, facing_of) {
            self.obey(player, signal);
        }
    }

    pub fn release(&mut self, trigger: DeviceTrigger) {
        if let Some((player, signal)) = self.router.release(trigger) {
            self.obey(player, signal);
        }
    }

    /// A local match is paused for exactly as long as something covers it.
    pub fn follow_pause(&mut self, is_covered: bool, is_frozen: bool) {
        // The inspector cannot stop a rival's clock.
        self.set_frozen(is_frozen && !self.session.is_online());
        // A pause that the inspector has taken over stays one.
        let stays_paused = is_frozen && self.session.is_paused();
        self.session.set_paused(is_covered || stays_paused);
    }

    pub fn release_all(&mut self) {
        self.session.stop_steering();
        for (player, signal) in self.router.release_all() {
            self.obey(player, signal);
        }
    }

    fn obey(&mut self, player: usize, signal: Signal) {
        match signal {
            Signal::Game(_) | Signal::View(Control::BestFit, _) if self.is_frozen => {}
            Signal::Game(input) => self.session.input(player, input),
            Signal::View(Control::BestFit | Control::Hint, true) if self.session.is_online() => {
                self.has_refused_an_aid = true;
            }
            Signal::View(Control::BestFit, true) => self.session.best_fit(player),
            Signal::View(Control::Hint, true) => self.session.toggle_hints(player),
            Signal::View(control, is_down) => self.scene.control(player, control, is_down),
        }
    }

    pub fn has_people(&self) -> bool {
        !self.session.setup().humans().is_empty()
    }

    /// Whether people here have begun a match that they could still finish.
    pub fn is_at_stake(&self) -> bool {
        let session = &self.session;
        let has_begun = session.state().time_ms() > 0 || session.wins().iter().any(|&wins| wins > 0);
        // Alone, every round is a whole match, which counts as decided from its start.
        let is_over = session.is_decided() && self.result_age().is_some();
        let can_go_on = !is_over && session.net_error().is_none();
        self.has_people() && !session.is_practice() && has_begun && can_go_on
    }

    /// For how long the result has been on show; `None` during a round.
    pub fn result_age(&self) -> Option<Duration> {
        match self.session.phase() {
            Phase::Result { shown, .. } => Some(shown),
            _ => None,
        }
    }

    /// Whether the result is still too fresh to take a key.
    pub fn is_guarded(&self) -> bool {
        matches!(self.session.phase(), Phase::Result { guarded, .. } if !guarded.is_zero())
    }
}

impl World for MatchView {
    fn round(&self) -> &Match {
        self.session.state()
    }

    fn scene(&self) -> &Scene {
        &self.scene
    }

    fn scene_mut(&mut self) -> &mut Scene {
        &mut self.scene
    }

    fn set_style(&mut self, style: Style) {
        self.scene.set_style(style, self.session.state());
    }

    fn hud(&self) -> Option<Hud<'_>> {
        Some(Hud {
            names: self.session.names(),
            wins: Some((self.session.wins(), self.session.setup().wins_needed)),
            keys: [0, 1].map(|player| self.router.prompts_for(player)),
            has_hints: !self.session.is_online(),
            own_player: self.session.setup().humans().pop().filter(|_| self.session.is_online()),
            pace: self.pace.as_ref().filter(|_| self.round().mode() == Mode::Sprint),
            extra_presses: [0, 1].map(|player| {
                let is_a_person = self.session.setup().humans().contains(&player);
                is_a_person.then(|| self.session.finesse(player).extra_presses())
            }),
            fit_ranks: [0, 1].map(|player| self.guide(player).and_then(|guide| guide.steering.fit_rank())),
        })
    }

    fn people(&self) -> Option<Vec<usize>> {
        Some(self.session.setup().humans())
    }

    fn guide(&self, player: usize) -> Option<Guide<'_>> {
        let is_in_play = self.result_age().is_none() && !self.session.is_paused();
        is_in_play.then(|| Guide {
            steering: self.session.steering(player),
            hint: self.hint_keys[player].route(),
        })
    }

    fn player_of_pad(&self, pad: usize) -> usize {
        self.router.owner_of(pad)
    }
}
