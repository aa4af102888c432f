//! The ways into practice: an empty well, the finesse trainer, a pasted fumen, or an opener.

use anyhow::Result;
use twinwell_game::settings::RulesChoice;
use twinwell_game::{Position, tr};
use twinwell_rules::Rules;

use super::openers::Opener;
use super::{Destination, SandboxStart};
use crate::client::WindowEffect;
use crate::client::menu::{Activation, Menu, MenuScreen, Page, Row, Value};
use crate::client::screen::{Context, Screen, Transition};

pub struct PracticeMenu {
    menu: Menu,
    /// The presets, after the rules of the player's own file if they have chosen one.
    choices: Vec<Rules>,
    chosen: usize,
}

#[derive(Clone)]
pub enum Action {
    Free,
    Finesse,
    Rules,
    Paste,
    Opener(Opener),
}

impl PracticeMenu {
    /// It begins with the rules of the match that was last set up.
    pub fn new(usual: Option<Rules>) -> Self {
        let usual = usual.unwrap_or_default();
        let mut choices = Rules::presets();
        if !choices.contains(&usual) {
            choices.insert(0, usual.clone());
        }
        let chosen = choices.iter().position(|rules| *rules == usual).unwrap_or(0);
        Self {
            menu: Menu::default(),
            choices,
            chosen,
        }
    }
}

impl Screen for PracticeMenu {
    fn name(&self) -> &'static str {
        "the ways to practise"
    }

    fn paste(&mut self, cx: &mut Context, text: &str) -> Result<Transition> {
        Destination::Sandbox(Box::new(SandboxStart::pasted(text, cx.shared)?)).go(cx.shared)
    }
}

impl MenuScreen for PracticeMenu {
    type Action = Action;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, _: &Context) -> Page<Action> {
        let rules = RulesChoice::Preset(self.choices[self.chosen].name().into()).in_words();
        let mut rows = vec![
            Row::new(
                tr!("practice-free"),
                Value::Text(tr!("practice-free-note")),
                Action::Free,
            ),
            Row::new(
                tr!("finesse-trainer"),
                Value::Text(tr!("finesse-trainer-note")),
                Action::Finesse,
            ),
            Row::new(tr!("setting-rules"), Value::Choice(rules), Action::Rules),
            Row::new(
                tr!("practice-paste-fumen"),
                Value::Text(tr!("practice-paste-note")),
                Action::Paste,
            ),
            Row::heading(tr!("practice-openers")),
        ];
        for opener in Opener::ALL {
            rows.push(Row::new(
                opener.name(),
                Value::Text(opener.reward()),
                Action::Opener(opener),
            ));
        }
        rows.push(Row::back(tr!("menu-back")));
        Page::of_settings(tr!("title-practice"), rows).with_note(tr!("practice-note"))
    }

    fn act(&mut self, cx: &mut Context, action: Action, how: Activation) -> Result<Transition> {
        match action {
            Action::Free | Action::Finesse => {
                let position = Position::empty(self.choices[self.chosen].clone(), cx.shared.next_seed());
                let mut start = SandboxStart::at(position);
                start.options.trains_finesse = matches!(action, Action::Finesse);
                return Destination::Sandbox(Box::new(start)).go(cx.shared);
            }
            Action::Opener(opener) => return Destination::Opener(opener).go(cx.shared),
            Action::Rules => self.chosen = how.next_index(self.chosen, self.choices.len()),
            Action::Paste => cx.shared.emit(WindowEffect::Paste),
        }
        Ok(Transition::Stay)
    }
}
