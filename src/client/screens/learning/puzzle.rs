//! One puzzle: clear so many layers with these pieces.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow};
use twinwell_game::input::Control;
use twinwell_game::language::given_name;
use twinwell_game::learning::Puzzle;
use twinwell_game::tr;

use super::choice::ChoiceScreen;
use super::practice::{Exercise, PracticeScreen, cap, undo_cap};
use super::{Command, Destination};
use crate::client::card::{Button, Card, KeyRow, Tone};
use crate::client::hud::words;
use crate::client::match_view::MatchView;
use crate::client::menu::{Row, Value};
use crate::client::screen::{Edit, Screen, Transition};
use crate::client::shared::Shared;
use crate::client::sound::Cue;
use crate::client::world::World;

/// The last clear is seen out before a menu covers it.
const SOLVED_SHOWN: Duration = Duration::from_millis(1200);

pub struct Attempt {
    index: usize,
    id: String,
    title: String,
    puzzle: Arc<Puzzle>,
    /// For how long it has stood solved.
    solved_for: Option<Duration>,
}

pub fn open(index: usize, shared: &mut Shared) -> Result<PracticeScreen<Attempt>> {
    let file = shared.puzzles.get(index).context(tr!("puzzle-file-gone"))?;
    let attempt = Attempt {
        index,
        id: file.id.clone(),
        title: file.title.clone(),
        puzzle: file.puzzle.clone().map_err(|problem| anyhow!(problem))?,
        solved_for: None,
    };
    let session = attempt.puzzle.attempt(&shared.settings)?;
    Ok(PracticeScreen::new(session, attempt, shared))
}

/// Such as "2 layers with 3 pieces".
pub fn task_in_words(puzzle: &Puzzle) -> String {
    let goal = words::lines(puzzle.goal(), &puzzle.replay().rules);
    tr!("puzzle-task", goal = goal, pieces = puzzle.pieces())
}

impl Attempt {
    fn show_solution(&self) -> Command {
        Command::ShowSolution(Box::new(self.puzzle.replay().clone()))
    }

    fn ending(&self, had_help: bool, shared: &Shared) -> ChoiceScreen {
        let mut rows = Vec::new();
        let mut later = shared.puzzles.iter().enumerate().skip(self.index + 1);
        if let Some((index, next)) = later.find(|(_, file)| file.puzzle.is_ok()) {
            let command = Command::Go(Destination::Puzzle(index));
            rows.push(Row::new(
                tr!("puzzle-next"),
                Value::Text(given_name(&next.title)),
                command,
            ));
        }
        rows.push(Row::button(tr!("puzzle-all"), Command::Go(Destination::Puzzles)));
        rows.push(Row::button(
            tr!("puzzle-again"),
            Command::Go(Destination::Puzzle(self.index)),
        ));
        let (title, note) = if had_help {
            (tr!("puzzle-ending-with-help"), tr!("puzzle-ending-with-help-note"))
        } else {
            (tr!("puzzle-ending"), tr!("puzzle-ending-note"))
        };
        ChoiceScreen::new("the solved puzzle", title, note, rows)
    }
}

impl Exercise for Attempt {
    type Command = Command;

    fn name(&self) -> &'static str {
        "the puzzle"
    }

    fn follow(&mut self, view: &mut MatchView, shared: &mut Shared, elapsed: Duration) -> Result<Transition> {
        if !self.puzzle.is_solved_by(&view.round().games()[0]) {
            self.solved_for = None;
            return Ok(Transition::Stay);
        }
        let had_help = view.session.has_had_help();
        if self.solved_for.is_none() {
            shared.play(Cue::Win);
            shared.gain(|progress| {
                if had_help {
                    progress.solved_with_help.insert(self.id.clone());
                } else {
                    progress.solved.insert(self.id.clone());
                }
            });
        }
        let before = self.solved_for.unwrap_or_default();
        self.solved_for = Some(before + elapsed);
        Ok(if before < SOLVED_SHOWN && before + elapsed >= SOLVED_SHOWN {
            Transition::push(self.ending(had_help, shared))
        } else {
            Transition::Stay
        })
    }

    fn card(&self, view: &MatchView, shared: &Shared) -> Card<Command> {
        let game = &view.round().games()[0];
        let session = &view.session;
        let (tone, mut text) = if self.solved_for.is_some() {
            (Tone::Success, tr!("puzzle-is-solved"))
        } else if game.active().is_none() {
            (Tone::Setback, tr!("puzzle-uncleared"))
        } else if session.shows_guide() && session.guide_target().is_none() {
            (Tone::Setback, tr!("puzzle-astray"))
        } else {
            let left = self.puzzle.pieces().saturating_sub(game.pieces() as usize);
            let task = tr!("puzzle-clear", task = task_in_words(&self.puzzle));
            (
                Tone::Plain,
                format!("{task}\n{}", tr!("puzzle-pieces-left", count = left)),
            )
        };
        if session.has_had_help() {
            text = format!("{text}\n{}", tr!("puzzle-had-help"));
        }

        let mut keys = Vec::new();
        let undo = (undo_cap(view, shared), tr!("puzzle-undo-key"));
        let hint = (cap(view, Control::Hint), tr!("puzzle-hint-key"));
        for (cap, what) in [undo, hint] {
            if let Some(cap) = cap {
                keys.push(KeyRow {
                    caps: vec![cap],
                    what,
                    is_next: false,
                });
            }
        }
        Card {
            label: tr!("puzzle-place", place = self.index + 1, count = shared.puzzles.len()),
            title: given_name(&self.title),
            text,
            tone,
            keys,
            buttons: vec![vec![
                Button::new(tr!("puzzle-undo"), Command::Undo),
                Button::new(tr!("puzzle-retry"), Command::Retry),
                Button::new(tr!("puzzle-hint"), Command::ToggleHint),
                Button::new(tr!("puzzle-list"), Command::Go(Destination::Puzzles)),
            ]],
        }
    }

    fn obey(&mut self, command: Command, view: &mut MatchView, shared: &mut Shared) -> Result<Transition> {
        command.carry_out(Some(&mut view.session), shared)
    }

    fn command_of_edit(&self, edit: Edit) -> Option<Command> {
        matches!(edit, Edit::Undo | Edit::Redo).then(|| Command::of_edit(edit))
    }

    fn pause(&self, _: &Shared) -> Box<dyn Screen> {
        Box::new(ChoiceScreen::pause(vec![
            Row::button(tr!("puzzle-undo"), Command::Undo),
            Row::button(tr!("puzzle-retry"), Command::Retry),
            Row::button(tr!("control-hint"), Command::ToggleHint),
            Row::button(tr!("puzzle-show-solution"), self.show_solution()),
            Row::button(tr!("puzzle-all"), Command::Go(Destination::Puzzles)),
            Row::button(tr!("menu-quit-to-title"), Command::Go(Destination::Title)),
        ]))
    }
}
