//! Choosing to host a match, or to join one.

use anyhow::Result;
use twinwell_game::net::Invitation;
use twinwell_game::settings::Group;
use twinwell_game::tr;

use super::setting_rows::{self, Setting};
use super::{InvitationScreen, net_words};
use crate::client::menu::{Activation, Field, Menu, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::{FileEffect, UserEvent, WindowEffect};

const LONGEST_INVITATION: usize = 300;
/// The row with the field for the host's line.
const LINE_ROW: usize = 2;

pub struct NetworkScreen {
    menu: Menu,
    /// The host's line, as it was typed or pasted. It is kept, so that a slip in it can be mended.
    line: String,
    /// Why that line led nowhere.
    problem: Option<String>,
}

#[derive(Clone)]
pub enum Action {
    Change(Setting),
    Type,
    Paste,
    Join,
    Host,
}

impl NetworkScreen {
    pub fn new(shared: &mut Shared) -> Self {
        shared.emit(FileEffect::ListOffers);
        Self {
            menu: Menu::starting_at(LINE_ROW),
            line: String::new(),
            problem: None,
        }
    }

    fn set_line(&mut self, line: String) {
        if line != self.line {
            self.line = line;
            self.problem = None;
        }
    }

    fn join(&mut self, shared: &mut Shared) -> Transition {
        match Invitation::parse(&self.line) {
            Ok(invitation) => {
                self.problem = None;
                Transition::push(InvitationScreen::calling(shared, invitation))
            }
            Err(error) => {
                self.offer_to_mend(net_words::invitation_error(&error));
                Transition::Stay
            }
        }
    }

    fn offer_to_mend(&mut self, problem: String) {
        self.problem = Some(problem);
        self.menu.start_typing(LINE_ROW, self.line.clone());
    }

    fn line_row(&self) -> Row<Action> {
        let field = Field {
            text: self.line.clone(),
            hint: tr!("join-hint"),
            longest: LONGEST_INVITATION,
            hint_is_value: false,
            is_wide: true,
            is_wrong: self.problem.is_some(),
        };
        Row::new(tr!("join-line"), Value::Field(field), Action::Type).with_button(tr!("join-paste"), Action::Paste)
    }
}

/// What the field keeps of a pasted text: the invitation in it, or else its start, on one line.
fn line_in(pasted: &str) -> String {
    let line = match Invitation::parse(pasted) {
        Ok(invitation) => format!("{} {}", invitation.address, invitation.code),
        Err(_) => pasted.trim().into(),
    };
    let letters = line
        .chars()
        .map(|letter| if letter.is_control() { ' ' } else { letter });
    letters.take(LONGEST_INVITATION).collect()
}

impl Screen for NetworkScreen {
    fn name(&self) -> &'static str {
        "the network"
    }

    fn hear(&mut self, _: &mut Context, event: &UserEvent) -> Result<Transition> {
        if let UserEvent::CallFailed(why) = event {
            log::warn!("{why}");
            self.offer_to_mend(net_words::lobby_error(why));
        }
        Ok(Transition::Stay)
    }

    fn start_typing(&mut self, letter: &str) -> bool {
        let is_at_the_line = self.menu.selected() == LINE_ROW;
        if is_at_the_line {
            self.menu.start_typing(LINE_ROW, format!("{}{letter}", self.line));
        }
        is_at_the_line
    }

    fn paste(&mut self, cx: &mut Context, text: &str) -> Result<Transition> {
        if text.trim().is_empty() {
            self.problem = Some(tr!("join-clipboard-empty"));
            return Ok(Transition::Stay);
        }
        self.set_line(line_in(text));
        Ok(self.join(cx.shared))
    }
}

impl MenuScreen for NetworkScreen {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, cx: &Context) -> Page<Action> {
        let mut rows = vec![
            setting_rows::own_name_row(cx.shared, Action::Change),
            Row::heading(tr!("join-heading")),
            self.line_row(),
            Row::fact(
                tr!("join-problem"),
                Value::Problem(self.problem.clone().unwrap_or_default()),
            ),
            Row::button(tr!("join-go"), Action::Join),
            Row::heading(tr!("host-heading")),
        ];
        rows.extend(setting_rows::rows(
            cx.shared,
            Group::Game,
            &["p1", "p2"],
            Action::Change,
        ));
        rows.push(Row::button(tr!("host-invite"), Action::Host));
        rows.push(Row::back(tr!("menu-back")));
        Page::of_settings(tr!("title-network"), rows).with_note(tr!("net-note"))
    }

    fn act(&mut self, cx: &mut Context, action: Action, how: Activation) -> Result<Transition> {
        match (action, how) {
            (Action::Change(setting), how) => setting.change(cx.shared, how),
            (Action::Host, _) => cx.shared.emit(FileEffect::HostMatch(cx.shared.settings.game.clone())),
            (Action::Paste, _) => cx.shared.emit(WindowEffect::Paste),
            (Action::Join, _) => return Ok(self.join(cx.shared)),
            (Action::Type, Activation::Submit(line)) => {
                self.set_line(line);
                return Ok(self.join(cx.shared));
            }
            (Action::Type, Activation::Leave(line) | Activation::Abandon(line)) => self.set_line(line),
            (Action::Type, _) => {}
        }
        Ok(Transition::Stay)
    }
}
