//! A drill: the marks show where each piece goes, and one that goes elsewhere is taken back.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use twinwell_game::fumen::Fumen;
use twinwell_game::learning::Drill;
use twinwell_game::tr;
use twinwell_rules::Rules;

use super::choice::ChoiceScreen;
use super::openers::Opener;
use super::practice::{Exercise, PracticeScreen};
use super::{Command, Destination, SandboxStart};
use crate::client::card::{Button, Card, Tone, comment_in_short};
use crate::client::match_view::MatchView;
use crate::client::menu::Row;
use crate::client::scene::Hint;
use crate::client::screen::{Edit, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::sound::Cue;
use crate::client::world::World;

pub struct Drilling {
    drill: Drill,
    rules: Rules,
    /// `None` for a fumen of the player's own.
    opener: Option<Opener>,
    /// Without them, the player goes by memory, and sees a piece's place only after missing it.
    shows_marks: bool,
    is_done: bool,
}

#[derive(Clone)]
pub enum Tool {
    Common(Command),
    Skip,
    Again,
    ToggleMarks,
    PlayOn,
}

pub fn open(
    fumen: Arc<Fumen>,
    rules: Rules,
    opener: Option<Opener>,
    shared: &Shared,
) -> Result<PracticeScreen<Drilling>> {
    let (drill, session) = Drill::begin(fumen, rules.clone(), &shared.settings)?;
    let drilling = Drilling {
        drill,
        rules,
        opener,
        shows_marks: true,
        is_done: false,
    };
    Ok(PracticeScreen::new(session, drilling, shared))
}

impl Exercise for Drilling {
    type Command = Tool;

    fn name(&self) -> &'static str {
        if self.is_done {
            "the finished drill"
        } else {
            "the drill"
        }
    }

    fn follow(&mut self, view: &mut MatchView, shared: &mut Shared, _: Duration) -> Result<Transition> {
        if !self.drill.check_lock(&mut view.session)? {
            shared.play(Cue::Hold);
        }
        let game = &view.round().games()[0];
        let (done, count) = self.drill.progress(game);
        if done == count && !self.is_done {
            shared.play(Cue::Win);
        }
        self.is_done = done == count;
        let target = self
            .drill
            .target(game)
            .filter(|_| self.shows_marks || self.drill.has_missed(game));
        view.scene_mut().hints[0] = target.map(Hint::from);
        Ok(Transition::Stay)
    }

    fn card(&self, view: &MatchView, _: &Shared) -> Card<Tool> {
        let game = &view.round().games()[0];
        let (done, count) = self.drill.progress(game);
        let comment = self.drill.page(game).map_or("", |page| &page.comment);
        let (tone, text) = match self.opener {
            _ if self.is_done => (Tone::Success, tr!("drill-is-done", count = self.drill.misses())),
            _ if self.drill.has_missed(game) => (Tone::Setback, tr!("drill-missed")),
            _ if game.active().is_none() => (Tone::Setback, tr!("drill-is-blocked")),
            Some(opener) => (Tone::Plain, opener.advice()),
            None if comment.is_empty() => (Tone::Plain, tr!("drill-task")),
            None => (Tone::Plain, comment_in_short(comment)),
        };
        let marks = tr!(if self.shows_marks {
            "drill-hide-marks"
        } else {
            "drill-show-marks"
        });
        Card {
            label: tr!("drill-place", done = done, count = count),
            title: self.opener.map_or(tr!("fumen-drill"), Opener::name),
            text,
            tone,
            keys: Vec::new(),
            buttons: vec![
                vec![
                    Button::new(marks, Tool::ToggleMarks),
                    Button::new(tr!("drill-play-on"), Tool::PlayOn),
                ],
                vec![
                    Button::new(tr!("puzzle-undo"), Tool::Common(Command::Undo)),
                    Button::new(tr!("drill-skip"), Tool::Skip),
                    Button::new(tr!("drill-again"), Tool::Again),
                    Button::new(tr!("puzzle-list"), Tool::Common(Command::Go(Destination::PracticeMenu))),
                ],
            ],
        }
    }

    fn obey(&mut self, tool: Tool, view: &mut MatchView, shared: &mut Shared) -> Result<Transition> {
        match tool {
            Tool::Common(command) => return command.carry_out(Some(&mut view.session), shared),
            Tool::Skip => self.drill.skip(&mut view.session)?,
            Tool::Again => self.drill.restart(&mut view.session)?,
            Tool::ToggleMarks => self.shows_marks = !self.shows_marks,
            Tool::PlayOn => {
                return Destination::Sandbox(Box::new(SandboxStart::at(view.session.position()))).go(shared);
            }
        }
        Ok(Transition::Stay)
    }

    fn pause(&self, _: &Shared) -> Box<dyn Screen> {
        let again = match self.opener {
            Some(opener) => Destination::Opener(opener),
            None => Destination::Drill(self.drill.fumen().clone(), Box::new(self.rules.clone())),
        };
        Box::new(ChoiceScreen::pause(vec![
            Row::button(tr!("puzzle-undo"), Command::Undo),
            Row::button(tr!("drill-again"), Command::Go(again)),
            Row::button(tr!("title-practice"), Command::Go(Destination::PracticeMenu)),
            Row::button(tr!("menu-quit-to-title"), Command::Go(Destination::Title)),
        ]))
    }

    fn command_of_edit(&self, edit: Edit) -> Option<Tool> {
        (edit != Edit::Paste).then(|| Tool::Common(Command::of_edit(edit)))
    }
}
