//! One player's handling: how held keys repeat and drop. A well beside the rows plays with it at once.

use std::time::Duration;

use anyhow::Result;
use twinwell_game::input::{Button, DeviceTrigger, KeyCode, Trigger};
use twinwell_game::settings::Group;
use twinwell_game::tr;
use twinwell_rules::Rules;

use super::setting_rows::{self, ControlSet, Setting};
use super::trial_well::{self, TrialWell};
use crate::client::hud::Pen;
use crate::client::menu::{Activation, Hint, Menu, MenuLayout, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Press, Screen, Transition};
use crate::client::world::World;

pub struct HandlingScreen {
    menu: Menu,
    set: ControlSet,
    well: TrialWell,
    /// Whether the keys play in the well. The mouse still works the rows.
    is_trying: bool,
}

#[derive(Clone)]
pub enum Action {
    TurnTo(ControlSet),
    Change(Setting),
    Try,
    Reset,
}

impl HandlingScreen {
    pub fn new(cx: &mut Context) -> Result<Self> {
        let set = ControlSet {
            player: 0,
            flat: cx.plays_flat,
        };
        Ok(Self {
            menu: Menu::default(),
            well: TrialWell::new(rules_to_try(cx, set.flat), set, cx.shared)?,
            set,
            is_trying: false,
        })
    }

    fn group(&self) -> Group {
        Group::Handling {
            player: self.set.player,
            flat: self.set.flat,
        }
    }

    fn set_trying(&mut self, is_trying: bool) {
        self.is_trying = is_trying;
        self.well.view.release_all();
    }

    /// Enter on a setting tries it, so that the way back to that row is only Esc.
    fn starts_trying(&self, cx: &Context, press: Press) -> bool {
        let is_enter = matches!(
            press.meaning,
            Trigger::Key(KeyCode::Enter | KeyCode::NumpadEnter) | Trigger::Pad(Button::South)
        );
        let page = self.page(cx);
        let action = page.rows.get(self.menu.selected()).and_then(Row::action);
        is_enter && !press.is_repeat && matches!(action, Some(Action::Change(_)))
    }
}

/// The match's rules, or the chosen ones, or else the first preset with this kind of well.
fn rules_to_try(cx: &Context, flat: bool) -> Rules {
    let mut candidates = Vec::new();
    if let Some(view) = &cx.match_view {
        candidates.push(view.round().rules().clone());
    }
    candidates.extend(cx.shared.settings.game.rules.preset());
    candidates.extend(Rules::presets());
    candidates
        .into_iter()
        .find(|rules| rules.is_flat() == flat)
        .unwrap_or_default()
}

impl Screen for HandlingScreen {
    fn name(&self) -> &'static str {
        "the handling"
    }

    fn world(&self) -> Option<&dyn World> {
        Some(&self.well)
    }

    fn world_mut(&mut self) -> Option<&mut dyn World> {
        Some(&mut self.well)
    }

    /// Handling holds for a whole round, so a change begins another.
    fn update(&mut self, cx: &mut Context, elapsed: Duration) -> Result<Transition> {
        if !self.well.suits(self.set, cx.shared) {
            self.well = TrialWell::new(rules_to_try(cx, self.set.flat), self.set, cx.shared)?;
        }
        if !cx.is_in_front {
            self.set_trying(false);
            // The screen in front may be changing the keys.
            self.well.view.apply(cx.shared);
        }
        if self.is_trying && !cx.shared.is_frozen {
            self.well.advance(cx.shared, elapsed);
            cx.shared.is_animating = true;
        }
        Ok(Transition::Stay)
    }

    fn release(&mut self, _: &mut Context, trigger: DeviceTrigger) {
        self.well.view.release(trigger);
    }
}

impl MenuScreen for HandlingScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let mut rows = self.set.choosing_rows(cx.shared, Action::TurnTo);
        rows.extend(setting_rows::rows(cx.shared, self.group(), &[], Action::Change));
        rows.push(if self.is_trying {
            Row::new(
                tr!("handling-stop"),
                Value::Highlight(tr!("handling-is-live")),
                Action::Try,
            )
        } else {
            Row::button(tr!("handling-try"), Action::Try)
        });
        rows.push(Row::button(tr!("menu-reset"), Action::Reset));
        rows.push(Row::back(tr!("menu-back")));

        let page = Page::new(tr!("handling-title"), rows);
        if self.is_trying {
            let [left, right, down] = trial_well::key_labels(self.set, cx.shared);
            page.with_hints(vec![Hint::escape(tr!("foot-back-to-rows"))])
                .with_note(tr!("handling-trying-note", left = left, right = right, down = down))
        } else {
            let change = Hint::sideways(tr!("foot-change"));
            page.with_hints(vec![Hint::choose(), change, Hint::enter(tr!("foot-try")), Hint::back()])
                .with_note(tr!("handling-note"))
        }
    }

    fn act(&mut self, cx: &mut Context, action: Action, how: Activation) -> Result<Transition> {
        match action {
            Action::TurnTo(set) => self.set = set,
            Action::Change(setting) => setting.change(cx.shared, how),
            Action::Try => self.set_trying(!self.is_trying),
            Action::Reset => cx.shared.settings.reset(self.group()),
        }
        Ok(Transition::Stay)
    }

    fn intercept(&mut self, cx: &mut Context, press: Press) -> Option<Transition> {
        if !self.is_trying {
            if !self.starts_trying(cx, press) {
                return None;
            }
            self.set_trying(true);
        } else if press.is_menu_key() {
            self.set_trying(false);
        } else if !press.is_repeat {
            self.well.view.press(press.position);
        }
        Some(Transition::Stay)
    }

    fn arrange(&self, _: &Context, _: &Pen) -> MenuLayout {
        MenuLayout::SideCard
    }
}
