//! What every screen can read and change: the settings, the notices, and the effects that wait for the platform.

use std::path::PathBuf;

use glam::Vec2;
use twinwell_game::input::{Clash, DeviceTrigger, KeyCode, KeyLabels};
use twinwell_game::language::given_name;
use twinwell_game::learning::{Progress, PuzzleFile};
use twinwell_game::settings::Offers;
use twinwell_game::{Settings, Setup, tr};

use super::notices::Notices;
use super::scene::{Layout, Rect};
use super::sound::{Cue, Sound};
use super::{Effect, FileEffect, puzzles};

pub struct Export {
    /// The replay that it is made of.
    pub replay: PathBuf,
    /// From 0 to 1.
    pub share_done: f32,
}

pub struct Shared {
    /// A screen changes these in place. The client sees the change, and has it saved.
    pub settings: Settings,
    /// The rule and bot files that the set-up offers.
    pub offers: Offers,
    pub progress: Progress,
    /// The game's own, and then the player's as they were last read.
    pub puzzles: Vec<PuzzleFile>,
    /// That of the picture whose widgets are being shown.
    pub layout: Option<Layout>,
    /// The set of bindings of the pad that was pressed last, unless a key has been since.
    pub pad_in_use: Option<usize>,
    /// Whether a finger has been used since the last key or button.
    pub is_touched: bool,
    pub notices: Notices,
    /// Every key and button that is down.
    pub held: Vec<DeviceTrigger>,
    /// A key in a line of hints that has just been clicked, and that the client is yet to press.
    pub clicked_key: Option<KeyCode>,
    pub key_labels: KeyLabels,
    /// The GIF that is being made.
    pub export: Option<Export>,
    /// Whether the inspector has stopped time.
    pub is_frozen: bool,
    /// Set during each update by any screen whose picture changes with time.
    pub is_animating: bool,
    /// Whether a match or a replay has been asked for since the stack of screens last changed.
    pub awaits_opening: bool,
    /// Where there is no network, no GIF and no quitting.
    pub is_in_a_browser: bool,
    effects: Vec<Effect>,
    seed: u64,
}

impl Shared {
    pub fn new(settings: Settings, seed: u64) -> Self {
        Self {
            settings,
            offers: Offers::default(),
            progress: Progress::default(),
            puzzles: puzzles::built_in_and(Vec::new()),
            layout: None,
            pad_in_use: None,
            is_touched: false,
            notices: Notices::default(),
            held: Vec::new(),
            clicked_key: None,
            key_labels: KeyLabels::default(),
            export: None,
            is_frozen: false,
            is_animating: true,
            awaits_opening: false,
            is_in_a_browser: false,
            effects: Vec::new(),
            seed,
        }
    }

    /// The part of the picture that the HUD leaves for a card.
    pub fn card_place(&self) -> Rect {
        self.layout
            .as_ref()
            .map_or(Rect::new(Vec2::ZERO, Vec2::ZERO), |layout| layout.card)
    }

    pub fn emit(&mut self, effect: impl Into<Effect>) {
        self.effects.push(effect.into());
    }

    /// For an effect that is answered by `Open`.
    pub fn ask_to_open(&mut self, effect: FileEffect) {
        self.awaits_opening = true;
        self.emit(effect);
    }

    /// Starts the match that the settings describe.
    pub fn start_match(&mut self) {
        self.ask_to_open(FileEffect::StartMatch(self.settings.game.clone()));
    }

    /// Adds to the player's progress, and has it saved if that is news.
    pub fn gain(&mut self, add: impl FnOnce(&mut Progress)) {
        let before = self.progress.clone();
        let mut gained = Progress::default();
        add(&mut gained);
        self.progress.merge(gained);
        if self.progress != before {
            self.emit(FileEffect::SaveProgress(self.progress.clone()));
        }
    }

    pub fn play(&mut self, cue: Cue) {
        self.play_sound(cue.into());
    }

    /// At the player's own volume.
    pub fn play_sound(&mut self, sound: Sound) {
        let gain = self.settings.effects_percent as f32 / 100.0;
        self.emit(Effect::PlaySound(Sound { gain, ..sound }));
    }

    /// A sentence for each of the keys that these people would find taken, or nothing if only bots play.
    pub fn key_clashes(&self, setup: &Setup) -> Vec<String> {
        let people = setup.humans().len();
        if people == 0 {
            return Vec::new();
        }
        let flat = setup.rules.is_flat();
        let clashes = self.settings.key_clashes(flat, people == 2);
        clashes.iter().map(|clash| self.clash_in_words(clash, flat)).collect()
    }

    fn clash_in_words(&self, clash: &Clash, flat: bool) -> String {
        let (winner, won) = clash.winner;
        let (loser, lost) = clash.loser;
        let id = match (clash.leaves_another, clash.trigger.is_key()) {
            (true, _) => "clash-leaves-another",
            (false, true) => "clash-leaves-no-key",
            (false, false) => "clash-leaves-no-button",
        };
        tr!(
            id,
            key = self.key_labels.label(clash.trigger),
            won = won.label(flat).to_lowercase(),
            winner = given_name(&self.settings.players[winner].name),
            lost = lost.label(flat).to_lowercase(),
            loser = given_name(&self.settings.players[loser].name),
        )
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// A seed for the bots behind the title, or for the ladder. Their later rounds take the seeds that follow it.
    pub fn next_seed(&mut self) -> u64 {
        self.seed = self.seed.wrapping_add(1000);
        self.seed
    }
}
