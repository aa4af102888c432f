//! Free practice: any position, which can be played, painted, pasted and saved.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use twinwell_game::finesse::Fault;
use twinwell_game::fumen::Fumen;
use twinwell_game::input::KeyCode;
use twinwell_game::language::rules_name;
use twinwell_game::{Paint, Session, tr};

use super::painter::Painter;
use super::practice::{Exercise, PracticeScreen};
use super::sandbox_menu::SandboxMenu;
use super::{Command, Destination, SandboxStart};
use crate::client::card::{Button, Card, KeyRow, Tone, comment_in_short};
use crate::client::hint_keys::keys_of;
use crate::client::match_view::MatchView;
use crate::client::menu;
use crate::client::scene::Hint;
use crate::client::screen::{Edit, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::sound::Cue;
use crate::client::world::World;

pub struct Sandbox {
    /// `None` while the pieces are played.
    painter: Option<Painter>,
    way_back: Option<Destination>,
    /// The finesse trainer's retries that have been sounded.
    retries: u32,
}

#[derive(Clone)]
pub enum Tool {
    Common(Command),
    Menu,
    TogglePaint,
    Brush(Paint),
    ClearBoard,
    TurnPage(isize),
    Drill,
}

pub fn open(start: SandboxStart, shared: &Shared) -> Result<PracticeScreen<Sandbox>> {
    let mut session = Session::at_position(start.position, start.options, &shared.settings)?;
    if let Some(fumen) = start.fumen {
        session.set_fumen_page(fumen, 0);
    }
    let sandbox = Sandbox {
        painter: None,
        way_back: start.way_back,
        retries: 0,
    };
    Ok(PracticeScreen::new(session, sandbox, shared))
}

fn turn_to(fumen: Arc<Fumen>, page: usize, session: &mut Session) -> Result<()> {
    let setup = session.setup();
    session.set_position(fumen.position(page, &setup.rules, setup.seed)?)?;
    session.set_fumen_page(fumen, page);
    Ok(())
}

impl Sandbox {
    /// What the card says, and in what tone.
    fn report(&self, session: &Session) -> (Tone, String) {
        let game = &session.state().games()[0];
        if let Some(fault) = session.retried_fault() {
            return (Tone::Setback, tr!("finesse-retry", count = fault.extra_presses));
        }
        if game.active().is_none() {
            return (Tone::Setback, tr!("practice-is-stuck"));
        }
        let mut lines = vec![tr!(
            "practice-totals",
            pieces = game.pieces(),
            lines = game.lines(),
            attack = game.attack()
        )];
        if let Some((fumen, page)) = session.fumen_page()
            && !fumen.pages()[page].comment.is_empty()
        {
            lines.push(comment_in_short(&fumen.pages()[page].comment));
        } else if session.practice_options().is_some_and(|options| options.trains_finesse) {
            lines.push(tr!("finesse-retries", count = session.finesse_retries()));
        } else {
            lines.push(tr!("finesse-count", count = session.finesse(0).extra_presses()));
        }
        (Tone::Plain, lines.join("\n"))
    }

    fn buttons(&self, session: &Session) -> Vec<Vec<Button<Tool>>> {
        let mut rows = Vec::new();
        if let Some((fumen, _)) = session.fumen_page() {
            let mut row = Vec::new();
            if fumen.pages().len() > 1 {
                row.push(Button::new(tr!("fumen-previous"), Tool::TurnPage(-1)));
                row.push(Button::new(tr!("fumen-next"), Tool::TurnPage(1)));
            }
            if fumen.pages().iter().any(|page| page.piece.is_some()) {
                row.push(Button::new(tr!("fumen-drill"), Tool::Drill));
            }
            rows.push(row);
        } else if let Some(review) = &self.way_back {
            rows.push(vec![common("practice-back-to-review", Command::Go(review.clone()))]);
        }
        rows.push(vec![
            common("puzzle-undo", Command::Undo),
            common("practice-redo", Command::Redo),
            common("puzzle-retry", Command::Retry),
            Button::new(tr!("practice-paint"), Tool::TogglePaint),
        ]);
        let mut last_row = vec![
            Button::new(tr!("practice-options"), Tool::Menu),
            common("practice-save", Command::SavePosition),
        ];
        if session.setup().rules.is_flat() {
            last_row.extend([
                common("practice-copy", Command::CopyFumen),
                common("practice-paste", Command::PasteFumen),
            ]);
        }
        rows.push(last_row);
        rows
    }
}

fn common(id: &str, command: Command) -> Button<Tool> {
    Button::new(tr!(id), Tool::Common(command))
}

/// The fewest keys for a placement, as the player has them.
fn fewest_keys(fault: &Fault, view: &MatchView) -> Option<KeyRow> {
    let is_flat = view.round().rules().is_flat();
    let keys = keys_of(view.hud()?.keys[0]?, view.scene().orbit(0).facing(), is_flat);
    let mut caps = Vec::new();
    for stroke in &fault.fewest {
        let (_, key) = keys.iter().find(|(action, _)| *action == stroke.action)?;
        caps.push(if stroke.is_held {
            tr!("finesse-held", key = &key.label)
        } else {
            key.label.clone()
        });
    }
    let what = if caps.is_empty() {
        tr!("finesse-only-drop")
    } else {
        tr!("finesse-will-do")
    };
    Some(KeyRow {
        caps,
        what,
        is_next: false,
    })
}

impl Exercise for Sandbox {
    type Command = Tool;

    fn name(&self) -> &'static str {
        if self.painter.is_some() {
            "the painting"
        } else {
            "the practice"
        }
    }

    fn stops_the_round(&self) -> bool {
        self.painter.is_some()
    }

    fn follow(&mut self, view: &mut MatchView, shared: &mut Shared, _: Duration) -> Result<Transition> {
        if self.retries != view.session.finesse_retries() {
            self.retries = view.session.finesse_retries();
            shared.play(Cue::Hold);
        }
        if let Some(piece) = view.session.retried_fault().map(|fault| fault.piece) {
            let falling = view.round().games()[0].active();
            let holds = falling.is_some_and(|falling| falling.kind() != piece.kind());
            view.scene_mut().hints[0] = Some(Hint { piece, holds });
        } else if let Some((fumen, page)) = view.session.fumen_page()
            && self.painter.is_none()
            && let Some(target) = fumen.pages()[page].target(&view.round().games()[0])
        {
            view.scene_mut().hints[0].get_or_insert(Hint::from(target));
        }
        Ok(Transition::Stay)
    }

    fn card(&self, view: &MatchView, _: &Shared) -> Card<Tool> {
        let session = &view.session;
        let rules = view.round().rules();
        let label = match session.fumen_page() {
            Some((fumen, page)) => tr!("fumen-place", place = page + 1, count = fumen.pages().len()),
            None => rules_name(rules.name()),
        };
        if let Some(painter) = &self.painter {
            let edits = vec![
                common("puzzle-undo", Command::Undo),
                common("practice-redo", Command::Redo),
                Button::new(tr!("paint-clear"), Tool::ClearBoard),
                Button::new(tr!("paint-done"), Tool::TogglePaint),
            ];
            return Card {
                label,
                title: tr!("practice-paint"),
                text: tr!(if rules.is_flat() {
                    "paint-flat"
                } else {
                    "paint-volumetric"
                }),
                tone: Tone::Plain,
                keys: Vec::new(),
                buttons: vec![painter.swatches(rules, view.scene().style(), Tool::Brush), edits],
            };
        }
        let (tone, text) = self.report(session);
        let trains_finesse = session.practice_options().is_some_and(|options| options.trains_finesse);
        let fault = session.retried_fault().or(session.finesse(0).latest_fault());
        Card {
            label,
            title: tr!(if trains_finesse {
                "finesse-trainer"
            } else {
                "title-practice"
            }),
            text,
            tone,
            keys: Vec::from_iter(fault.and_then(|fault| fewest_keys(fault, view))),
            buttons: self.buttons(session),
        }
    }

    fn obey(&mut self, tool: Tool, view: &mut MatchView, shared: &mut Shared) -> Result<Transition> {
        match tool {
            Tool::Common(command) => return command.carry_out(Some(&mut view.session), shared),
            Tool::Menu => return Ok(Transition::Push(self.pause(shared))),
            Tool::TogglePaint => {
                self.painter = if self.painter.is_some() {
                    None
                } else {
                    Some(Painter::default())
                };
                view.scene_mut().cursor = None;
            }
            Tool::Brush(paint) => self.painter = Some(Painter::with(paint)),
            Tool::ClearBoard => {
                let mut position = view.session.position();
                position.start.well = position.rules.empty_well();
                view.session.set_position(position)?;
            }
            Tool::TurnPage(step) => {
                if let Some((fumen, page)) = view.session.fumen_page() {
                    let page = page.saturating_add_signed(step).min(fumen.pages().len() - 1);
                    turn_to(fumen, page, &mut view.session)?;
                }
            }
            Tool::Drill => {
                if let Some((fumen, _)) = view.session.fumen_page() {
                    let rules = Box::new(view.round().rules().clone());
                    return Destination::Drill(fumen, rules).go(shared);
                }
            }
        }
        Ok(Transition::Stay)
    }

    fn pause(&self, _: &Shared) -> Box<dyn Screen> {
        Box::new(SandboxMenu::new(self.way_back.clone()))
    }

    fn command_of_edit(&self, edit: Edit) -> Option<Tool> {
        Some(Tool::Common(Command::of_edit(edit)))
    }

    fn command_of_key(&self, key: KeyCode) -> Option<Tool> {
        match key {
            KeyCode::F8 => Some(Tool::TogglePaint),
            KeyCode::PageUp => Some(Tool::TurnPage(-1)),
            KeyCode::PageDown => Some(Tool::TurnPage(1)),
            _ => None,
        }
    }

    fn hints(&self, view: &MatchView) -> Vec<menu::Hint> {
        let mut hints = vec![
            menu::Hint::keys(&[KeyCode::Backspace], tr!("puzzle-undo")),
            menu::Hint::gesture("Ctrl+Y".into(), tr!("practice-redo")),
            menu::Hint::keys(&[KeyCode::F4], tr!("puzzle-retry")),
            menu::Hint::keys(&[KeyCode::F8], tr!("practice-paint")),
        ];
        if view.session.fumen_page().is_some() {
            hints.push(menu::Hint::keys(
                &[KeyCode::PageUp, KeyCode::PageDown],
                tr!("foot-page"),
            ));
        }
        hints
    }

    fn paste(&mut self, text: &str, view: &mut MatchView) -> Result<()> {
        turn_to(Arc::new(Fumen::parse(text)?), 0, &mut view.session)
    }

    fn show_over_the_well(&mut self, ui: &egui::Ui, view: &mut MatchView, shared: &Shared) -> Result<()> {
        match (&mut self.painter, &shared.layout) {
            (Some(painter), Some(layout)) => painter.follow_mouse(ui, layout, view),
            _ => Ok(()),
        }
    }
}
