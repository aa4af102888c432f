//! A short menu of commands: a practice's pause, what follows its end, or the offer of the tutorial.

use anyhow::Result;
use twinwell_game::tr;

use super::Command;
use crate::client::hud::Pen;
use crate::client::menu::{Activation, Menu, MenuLayout, MenuScreen, Page, Row};
use crate::client::screen::{Context, Press, Screen, Transition};

const CARD: MenuLayout = MenuLayout::Card { width: 520.0 };

pub struct ChoiceScreen {
    name: &'static str,
    title: String,
    note: String,
    rows: Vec<Row<Command>>,
    menu: Menu,
}

impl ChoiceScreen {
    const PAUSE: &str = "the pause";

    pub(super) fn new(name: &'static str, title: String, note: String, rows: Vec<Row<Command>>) -> Self {
        Self {
            name,
            title,
            note,
            rows,
            menu: Menu::default(),
        }
    }

    pub(super) fn pause(own_rows: Vec<Row<Command>>) -> Self {
        let mut rows = vec![Row::back(tr!("menu-resume"))];
        rows.extend(own_rows);
        rows.push(Row::button(tr!("title-settings"), Command::Settings));
        rows.push(Row::button(tr!("title-help"), Command::Help));
        Self::new(Self::PAUSE, tr!("menu-paused"), String::new(), rows)
    }
}

impl Screen for ChoiceScreen {
    fn name(&self) -> &'static str {
        self.name
    }

    fn is_pause(&self) -> bool {
        self.name == Self::PAUSE
    }
}

impl MenuScreen for ChoiceScreen {
    type Action = Command;

    fn menu(&mut self) -> &mut Menu {
        &mut self.menu
    }

    fn page(&self, _: &Context) -> Page<Command> {
        Page::new(&self.title, self.rows.clone()).with_note(&self.note)
    }

    /// A command that acts on the practice beneath closes the menu, so that it is seen to. So does the solution, which
    /// leads back to the puzzle.
    fn act(&mut self, cx: &mut Context, command: Command, _: Activation) -> Result<Transition> {
        let session = cx.match_view.as_mut().map(|view| &mut view.session);
        let is_solution = matches!(command, Command::ShowSolution(_));
        Ok(match command.carry_out(session, cx.shared)? {
            Transition::Stay => Transition::Pop,
            Transition::Push(viewer) if is_solution => Transition::Replace(viewer),
            transition => transition,
        })
    }

    fn intercept(&mut self, _: &mut Context, press: Press) -> Option<Transition> {
        (self.is_pause() && press.is_menu_key()).then_some(Transition::Pop)
    }

    fn arrange(&self, _: &Context, _: &Pen) -> MenuLayout {
        CARD
    }
}
