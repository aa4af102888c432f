//! The lobby before a network match: who plays which well, under what rules, and who is ready.

mod players;

use std::time::Duration;

use anyhow::Result;
use egui::Ui;
use twinwell_game::language::{mode_name, rules_name};
use twinwell_game::net::MatchConfig;
use twinwell_game::settings::{GameSettings, Group, MOST_WINS, RulesChoice, SeatChoice};
use twinwell_game::{Session, Settings, tr};
use twinwell_rules::{Mode, Rules};

use super::confirm::{ConfirmScreen, Question};
use super::handling::HandlingScreen;
use super::setting_rows::{self, Setting};
use super::{KeysScreen, setup};
use crate::client::attract::Attract;
use crate::client::hud::Pen;
use crate::client::menu::{Activation, Menu, MenuLayout, MenuScreen, Page, Row, Value};
use crate::client::scene::Rect;
use crate::client::screen::{Context, Press, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::world::World;
use crate::client::{FileEffect, UserEvent};

pub struct LobbyScreen {
    menu: Menu,
    /// Bots show how the rules play.
    preview: Attract,
    /// The rules that the lobby opened with. They stay a choice, though the command line may have named them.
    first_rules: Rules,
    /// The host's place among the choices of rules; `None` until it steps.
    rules_index: Option<usize>,
    /// Why the rule file at that place cannot be played.
    problem: Option<String>,
}

#[derive(Clone)]
pub enum Action {
    SetReady(bool),
    Rules,
    Mode,
    WinsNeeded,
    Change(Setting),
    Keys,
    Handling,
    Leave,
}

impl LobbyScreen {
    pub fn new(session: &Session, shared: &mut Shared) -> Result<Self> {
        shared.emit(FileEffect::ListOffers);
        let rules = session.setup().rules.clone();
        Ok(Self {
            menu: Menu::default(),
            preview: Attract::new(rules.clone(), shared.next_seed())?,
            first_rules: rules,
            rules_index: None,
            problem: None,
        })
    }

    /// `None` stands for the first rules, unless they are a preset.
    fn rule_choices(&self, shared: &Shared) -> Vec<Option<RulesChoice>> {
        let mut choices: Vec<_> = shared.offers.rules().into_iter().map(Some).collect();
        if Rules::preset(self.first_rules.name()).as_ref() != Some(&self.first_rules) {
            choices.insert(0, None);
        }
        choices
    }

    fn step_rules(&mut self, cx: &mut Context, how: &Activation) -> Result<()> {
        let choices = self.rule_choices(cx.shared);
        let is_first = |choice: &Option<RulesChoice>| match choice {
            Some(choice) => choice.preset().as_ref() == Some(&self.first_rules),
            None => true,
        };
        let now = self.rules_index.or(choices.iter().position(is_first)).unwrap_or(0);
        let next = how.next_index(now, choices.len());
        self.rules_index = Some(next);
        self.problem = None;
        match choices[next].clone() {
            None => change_match(cx, |config| config.rules = self.first_rules.clone())?,
            Some(rules) => cx.shared.emit(FileEffect::CheckMatch(GameSettings {
                rules,
                seats: [SeatChoice::Human, SeatChoice::Human],
                ..Settings::default().game
            })),
        }
        Ok(())
    }
}

/// The host can change them, and the guest can only read them.
fn match_rows(session: &Session, shared: &Shared) -> Vec<Row<Action>> {
    let setup = session.setup();
    let is_host = setup.humans() == [0];
    let mut rows = vec![Row::heading(tr!(if is_host {
        "lobby-you-choose"
    } else {
        "lobby-host-chooses"
    }))];
    for (key, text, action) in [
        ("rules", rules_name(setup.rules.name()), Action::Rules),
        ("mode", mode_name(setup.mode), Action::Mode),
        ("rounds", setup.wins_needed.to_string(), Action::WinsNeeded),
    ] {
        let label = Setting {
            group: Group::Game,
            key,
        }
        .label(shared);
        rows.push(if is_host {
            Row::new(label, Value::Choice(text), action)
        } else {
            Row::fact(label, Value::Highlight(text))
        });
    }
    rows
}

fn change_match(cx: &mut Context, change: impl FnOnce(&mut MatchConfig)) -> Result<()> {
    let session = &mut cx.match_view()?.session;
    let mut config = session.setup().config();
    change(&mut config);
    session.change_match(config);
    Ok(())
}

fn ask_before_leaving() -> Transition {
    Transition::push(ConfirmScreen::new(Question::LeaveLobby))
}

impl Screen for LobbyScreen {
    fn name(&self) -> &'static str {
        "the lobby"
    }

    fn world(&self) -> Option<&dyn World> {
        Some(&self.preview)
    }

    fn world_mut(&mut self) -> Option<&mut dyn World> {
        Some(&mut self.preview)
    }

    /// It closes when the match begins.
    fn update(&mut self, cx: &mut Context, elapsed: Duration) -> Result<Transition> {
        let session = &mut cx.match_view()?.session;
        // The rival hears of a new name with this.
        let [is_ready, _] = session.readiness();
        session.set_ready(is_ready);
        if session.lobby().is_none() {
            return Ok(Transition::Pop);
        }
        // A burst of changes comes in no time, and makes only one new preview.
        let rules = &session.setup().rules;
        if rules != self.preview.round().rules() && !elapsed.is_zero() {
            self.preview = Attract::new(rules.clone(), cx.shared.next_seed())?;
        }
        self.preview.advance(elapsed)?;
        Ok(Transition::Stay)
    }

    fn hear(&mut self, cx: &mut Context, event: &UserEvent) -> Result<Transition> {
        match event {
            // Until the host has stepped, an answer is a late one for another screen.
            _ if self.rules_index.is_none() => {}
            UserEvent::MatchChecked(Ok(setup)) => change_match(cx, |config| config.rules = setup.rules.clone())?,
            UserEvent::MatchChecked(Err(problem)) => self.problem = Some(problem.clone()),
            _ => {}
        }
        Ok(Transition::Stay)
    }
}

impl MenuScreen for LobbyScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let leave = Row::button(tr!("lobby-leave"), Action::Leave);
        let Some(view) = &cx.match_view else {
            return Page::new(tr!("lobby-title"), [leave]);
        };
        let [is_ready, _] = view.session.readiness();
        let label = tr!(if is_ready { "lobby-unready" } else { "lobby-get-ready" });
        let mut rows = vec![Row::button(label, Action::SetReady(!is_ready))];
        rows.extend(match_rows(&view.session, cx.shared));
        rows.extend([
            Row::heading(tr!("lobby-your-own")),
            setting_rows::own_name_row(cx.shared, Action::Change),
            Row::button(tr!("keys-title"), Action::Keys),
            Row::button(tr!("handling-title"), Action::Handling),
            leave,
        ]);
        let page = Page {
            figure_height: players::HEIGHT,
            ..Page::of_settings(tr!("lobby-title"), rows)
        };
        match &self.problem {
            Some(problem) => page.with_warning(problem),
            None => page.with_note(setup::match_in_words(view.session.setup())),
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action, how: Activation) -> Result<Transition> {
        match action {
            Action::SetReady(is_ready) => cx.match_view()?.session.set_ready(is_ready),
            Action::Rules => self.step_rules(cx, &how)?,
            Action::Mode => change_match(cx, |config| {
                let now = Mode::ALL.iter().position(|&mode| mode == config.mode).unwrap_or(0);
                config.mode = Mode::ALL[how.next_index(now, Mode::ALL.len())];
            })?,
            Action::WinsNeeded => change_match(cx, |config| {
                config.wins_needed = config
                    .wins_needed
                    .saturating_add_signed(how.steps())
                    .clamp(1, MOST_WINS);
            })?,
            Action::Change(setting) => setting.change(cx.shared, how),
            Action::Keys => return Ok(Transition::push(KeysScreen::new(cx.plays_flat))),
            Action::Handling => return Ok(Transition::push(HandlingScreen::new(cx)?)),
            Action::Leave => return Ok(ask_before_leaving()),
        }
        Ok(Transition::Stay)
    }

    /// There is no screen to go back to.
    fn intercept(&mut self, _: &mut Context, press: Press) -> Option<Transition> {
        match (press.is_back_key(), press.is_repeat) {
            (true, false) => Some(ask_before_leaving()),
            _ => None,
        }
    }

    fn arrange(&self, _: &Context, _: &Pen) -> MenuLayout {
        MenuLayout::SideCard
    }

    fn show_figure(&self, cx: &Context, ui: &Ui, pen: &Pen, place: Rect) {
        if let Some(view) = &cx.match_view {
            players::show(ui, pen, place, &view.session);
        }
    }
}
