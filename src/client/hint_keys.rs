//! The keys that take a piece to its hint: the player's own, as they face the well now.

use twinwell_bot::Placement;
use twinwell_game::input::{Control, Facing, Prompts};
use twinwell_game::steering::keys_to_place;
use twinwell_rules::{Action, Game, Piece};

/// The controls that a route can have, each with its word's id. Of equal routes, the one with earlier controls wins.
const CONTROLS: [(Control, &str); 14] = [
    (Control::Spin, "act-spin"),
    (Control::Tip, "act-tip"),
    (Control::Cw, "act-roll"),
    (Control::SpinBack, "act-spin-back"),
    (Control::TipBack, "act-tip-back"),
    (Control::Ccw, "act-roll-back"),
    (Control::Flip, "act-flip"),
    (Control::Left, "act-left"),
    (Control::Right, "act-right"),
    (Control::Away, "act-away"),
    (Control::Toward, "act-nearer"),
    (Control::SoftDrop, "act-sink"),
    (Control::HardDrop, "act-drop"),
    (Control::Hold, "control-hold"),
];

/// One key, pressed one or more times running.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintStep {
    /// What is printed on the key.
    pub label: String,
    /// The id of the word for what it does.
    pub word: &'static str,
    pub presses: u32,
}

/// All that a route depends on. It is searched for again only when one of these changes.
#[derive(PartialEq)]
struct Question {
    piece: Option<Piece>,
    hint: Placement,
    keys: Vec<(Action, HintStep)>,
}

#[derive(Default)]
pub struct HintKeys {
    asked: Option<Question>,
    steps: Vec<HintStep>,
}

impl HintKeys {
    /// `None` without a hint, and empty if the piece can no longer get there.
    pub fn route(&self) -> Option<&[HintStep]> {
        self.asked.as_ref().map(|_| &self.steps[..])
    }

    pub fn follow(&mut self, game: &Game, hint: Option<Placement>, prompts: Prompts, facing: Facing) {
        let question = hint.map(|hint| Question {
            piece: game.active(),
            hint,
            keys: keys_of(prompts, facing, game.rules().is_flat()),
        });
        if question != self.asked {
            self.steps = question.as_ref().map_or_else(Vec::new, |question| question.steps(game));
            self.asked = question;
        }
    }
}

/// The actions that the player has a key for, each with one press of that key.
pub fn keys_of(prompts: Prompts, facing: Facing, is_flat: bool) -> Vec<(Action, HintStep)> {
    let mut keys = Vec::new();
    for (control, word) in CONTROLS {
        let word = match control {
            Control::Cw if is_flat => "act-turn",
            Control::Ccw if is_flat => "act-turn-back",
            _ => word,
        };
        if let Some(label) = prompts.label(control)
            && let Some(action) = facing.action(control)
        {
            keys.push((
                action,
                HintStep {
                    label,
                    word,
                    presses: 1,
                },
            ));
        }
    }
    keys
}

impl Question {
    fn steps(&self, game: &Game) -> Vec<HintStep> {
        let route = if self.hint.holds {
            vec![Action::Hold]
        } else {
            let actions: Vec<Action> = self.keys.iter().map(|&(action, _)| action).collect();
            keys_to_place(game, &actions, &self.hint.piece, self.hint.spin).unwrap_or_default()
        };
        let mut steps = Vec::new();
        for run in route.chunk_by(|one, next| one == next) {
            if let Some((_, step)) = self.keys.iter().find(|(action, _)| *action == run[0]) {
                steps.push(HintStep {
                    presses: run.len() as u32,
                    ..step.clone()
                });
            }
        }
        steps
    }
}
