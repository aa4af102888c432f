//! The title: the first menu, with two bots playing behind it.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::fumen::Fumen;
use twinwell_game::language::given_name;
use twinwell_game::learning::LADDER;
use twinwell_game::settings::{GameSettings, RulesChoice};
use twinwell_game::{Settings, tr};
use twinwell_rules::Rules;

use super::learning::{self, LadderScreen, PracticeMenu, PuzzlesScreen};
use super::network::NetworkScreen;
use super::records::RecordsScreen;
use super::replays::ReplaysScreen;
use super::setup::SetupScreen;
use super::{Destination, SandboxStart};
use super::{HelpScreen, SettingsScreen};
use crate::client::attract::Attract;
use crate::client::hud::Pen;
use crate::client::menu::{Activation, Hint, Menu, MenuLayout, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::world::World;
use crate::client::{BrowserEffect, Effect, FileEffect, UserEvent};

/// What the bots play, unless other rules are being looked at.
const SHOWCASE: &str = "deep";
/// The row that starts the match which was last set up.
const QUICK_MATCH_ROW: usize = 1;

pub struct TitleScreen {
    menu: Menu,
    attract: Attract,
    /// While the set-up is open, the bots are its preview.
    is_setting_up: bool,
    /// The choice of rules that `chosen_rules` is for.
    choice: Option<RulesChoice>,
    /// `None` until their file has been read, and if it cannot be.
    chosen_rules: Option<Rules>,
}

#[derive(Clone)]
pub enum Action {
    Ladder,
    Play,
    Tutorial,
    Puzzles,
    Practice,
    Setup,
    Network,
    Replays,
    Records,
    Settings,
    Help,
    Files,
    Quit,
}

impl TitleScreen {
    /// Someone who has set up a match of their own finds it selected.
    pub fn new(shared: &mut Shared) -> Result<Self> {
        let has_own_match = shared.settings.game != Settings::default().game;
        let chosen_rules = shared.settings.game.rules.preset();
        Ok(Self {
            menu: Menu::starting_at(if has_own_match { QUICK_MATCH_ROW } else { 0 }),
            attract: Attract::new(rules_on_show(chosen_rules.as_ref(), false), shared.next_seed())?,
            is_setting_up: false,
            choice: None,
            chosen_rules,
        })
    }

    /// A rule file is read once each time that it is chosen.
    fn follow_choice(&mut self, shared: &mut Shared) {
        let choice = shared.settings.game.rules.clone();
        if self.choice.as_ref() == Some(&choice) {
            return;
        }
        self.chosen_rules = choice.preset();
        self.choice = Some(choice.clone());
        // The set-up asks for itself.
        if self.chosen_rules.is_none() && !self.is_setting_up {
            shared.emit(FileEffect::CheckMatch(GameSettings {
                rules: choice,
                ..Settings::default().game
            }));
        }
    }
}

fn rules_on_show(chosen: Option<&Rules>, is_setting_up: bool) -> Rules {
    match chosen {
        Some(rules) if is_setting_up || !rules.is_flat() => rules.clone(),
        _ => Rules::preset(SHOWCASE).unwrap_or_default(),
    }
}

fn ladder_in_words(shared: &Shared) -> String {
    match shared.progress.next_rung() {
        Some(index) => tr!(
            "title-next-rung",
            name = given_name(LADDER[index].name),
            place = index + 1,
            count = LADDER.len()
        ),
        None => tr!("title-all-beaten", count = LADDER.len()),
    }
}

fn puzzles_in_words(shared: &Shared) -> String {
    let solved = shared
        .puzzles
        .iter()
        .filter(|file| shared.progress.has_solved(&file.id));
    tr!("title-solved", solved = solved.count(), count = shared.puzzles.len())
}

impl Screen for TitleScreen {
    fn name(&self) -> &'static str {
        "the title"
    }

    fn world(&self) -> Option<&dyn World> {
        Some(&self.attract)
    }

    fn world_mut(&mut self) -> Option<&mut dyn World> {
        Some(&mut self.attract)
    }

    fn plays_flat(&self) -> Option<bool> {
        let rules = self.chosen_rules.as_ref().unwrap_or(self.attract.round().rules());
        Some(rules.is_flat())
    }

    fn update(&mut self, cx: &mut Context, elapsed: Duration) -> Result<Transition> {
        self.is_setting_up &= !cx.is_in_front;
        self.follow_choice(cx.shared);
        let rules = rules_on_show(self.chosen_rules.as_ref(), self.is_setting_up);
        if rules != *self.attract.round().rules() {
            self.attract = Attract::new(rules, cx.shared.next_seed())?;
        }
        if !cx.shared.is_frozen {
            self.attract.advance(elapsed)?;
            cx.shared.is_animating = true;
        }
        Ok(Transition::Stay)
    }

    fn paste(&mut self, cx: &mut Context, text: &str) -> Result<Transition> {
        if !Fumen::is_in(text) {
            return Ok(Transition::Stay);
        }
        Destination::Sandbox(Box::new(SandboxStart::pasted(text, cx.shared)?)).go(cx.shared)
    }

    /// A list opens once it has been read, unless the player has gone elsewhere meanwhile.
    fn hear(&mut self, cx: &mut Context, event: &UserEvent) -> Result<Transition> {
        // Of a preset, the rules are known already.
        if let UserEvent::MatchChecked(Ok(setup)) = event
            && matches!(self.choice, Some(RulesChoice::File(_)))
        {
            self.chosen_rules = Some(setup.rules.clone());
        }
        Ok(match event {
            UserEvent::Replays(replays) if cx.is_in_front => Transition::push(ReplaysScreen::new(replays, cx.shared)),
            UserEvent::Records(records) if cx.is_in_front => Transition::push(RecordsScreen::new(records)),
            _ => Transition::Stay,
        })
    }
}

impl MenuScreen for TitleScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let [network, last] = if cx.shared.is_in_a_browser {
            [
                Row::new(
                    tr!("title-network"),
                    Value::Text(tr!("browser-desktop-only")),
                    Action::Network,
                ),
                Row::new(
                    tr!("browser-files"),
                    Value::Text(tr!("browser-files-note")),
                    Action::Files,
                ),
            ]
        } else {
            [
                Row::button(tr!("title-network"), Action::Network),
                Row::button(tr!("title-quit"), Action::Quit),
            ]
        };
        let rows = [
            Row::new(
                tr!("title-ladder"),
                Value::Text(ladder_in_words(cx.shared)),
                Action::Ladder,
            ),
            Row::new(
                tr!("title-quick-match"),
                Value::Text(cx.shared.settings.game.in_words()),
                Action::Play,
            ),
            Row::new(
                tr!("title-tutorial"),
                Value::Text(tr!("title-tutorial-note")),
                Action::Tutorial,
            ),
            Row::new(
                tr!("title-puzzles"),
                Value::Text(puzzles_in_words(cx.shared)),
                Action::Puzzles,
            ),
            Row::new(
                tr!("title-practice"),
                Value::Text(tr!("title-practice-note")),
                Action::Practice,
            ),
            Row::button(tr!("title-setup"), Action::Setup),
            network,
            Row::button(tr!("title-replays"), Action::Replays),
            Row::button(tr!("title-records"), Action::Records),
            Row::button(tr!("title-settings"), Action::Settings),
            Row::button(tr!("title-help"), Action::Help),
            last,
        ];
        Page::new("", rows).with_hints(vec![Hint::choose(), Hint::enter(tr!("foot-go")), Hint::orbit()])
    }

    fn act(&mut self, cx: &mut Context, action: Action, _: Activation) -> Result<Transition> {
        match action {
            Action::Ladder if !cx.shared.progress.tutorial_offered => {
                return Ok(Transition::push(learning::offer_tutorial(cx.shared)));
            }
            Action::Ladder => return Ok(Transition::push(LadderScreen::new(cx.shared))),
            Action::Tutorial => return Destination::Lesson(0).go(cx.shared),
            Action::Puzzles => return Ok(Transition::push(PuzzlesScreen::new(cx.shared))),
            Action::Practice => return Ok(Transition::push(PracticeMenu::new(self.chosen_rules.clone()))),
            Action::Setup => {
                self.is_setting_up = true;
                return Ok(Transition::push(SetupScreen::new(cx.shared)));
            }
            Action::Network if cx.shared.is_in_a_browser => cx.shared.notices.warn(tr!("browser-no-network")),
            Action::Network => return Ok(Transition::push(NetworkScreen::new(cx.shared))),
            Action::Settings => return Ok(Transition::push(SettingsScreen::over_the_title())),
            Action::Help => return Ok(Transition::push(HelpScreen::default())),
            Action::Play => cx.shared.start_match(),
            Action::Replays => cx.shared.emit(FileEffect::ListReplays),
            Action::Records => cx.shared.emit(FileEffect::ListRecords),
            Action::Files => cx.shared.emit(BrowserEffect::ShowFiles),
            Action::Quit => cx.shared.emit(Effect::Quit),
        }
        Ok(Transition::Stay)
    }

    fn arrange(&self, _: &Context, _: &Pen) -> MenuLayout {
        MenuLayout::Title
    }
}
