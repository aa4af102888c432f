//! The tutorial. Each lesson is a small puzzle that ends in a clear, and that needs the one thing which it teaches.

use anyhow::Result;
use serde_json::json;

use super::Puzzle;
use crate::input::Control;
use crate::{Replay, Session, Settings, tr};

/// What a lesson asks for, besides its clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Following the marks and the keys that the card names.
    Follow,
    /// Turning the camera, before the first drop.
    Orbit,
    /// Holding the X-ray, before the first drop.
    XRay,
    /// As `Follow`, but the card names Best fit first.
    Shortcut,
    /// Finding the places with no marks. They appear after a miss.
    Unaided,
    /// As `Follow`, with a rival's well to take the garbage.
    Attack,
}

/// How a lesson is told to someone who plays with fingers.
#[derive(Clone, Copy, Debug)]
enum ByTouch {
    Same,
    /// By the text with this id.
    Reworded(&'static str),
    /// It needs a key, a button or a mouse.
    LeftOut,
}

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// Its part of the ids in `lessons.ftl`.
    id: &'static str,
    pub task: Task,
    /// The controls that it teaches.
    pub controls: &'static [Control],
    by_touch: ByTouch,
    /// These three as in a replay, but with no stamps on the inputs.
    board: &'static [&'static str],
    queue: &'static str,
    solution: &'static str,
}

impl Lesson {
    pub fn title(&self) -> String {
        tr!(&format!("lesson-{}-title", self.id))
    }

    pub fn text(&self) -> String {
        tr!(&format!("lesson-{}-text", self.id))
    }

    /// What is said once it is done.
    pub fn praise(&self) -> String {
        tr!(&format!("lesson-{}-praise", self.id))
    }

    /// What the controls that it teaches are called.
    pub fn controls_name(&self) -> String {
        tr!(&format!("lesson-{}-keys", self.id))
    }

    /// What is said in place of [`text`](Self::text) to someone who plays with fingers; `None` if they cannot do it.
    pub fn text_for_fingers(&self) -> Option<String> {
        match self.by_touch {
            ByTouch::Same => Some(self.text()),
            ByTouch::Reworded(id) => Some(tr!(id)),
            ByTouch::LeftOut => None,
        }
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        let inputs: Vec<(u32, &str)> = (1..).zip(self.solution.split(' ')).collect();
        // A low well keeps the piece near to where it will land. Garbage rises at once, since the rival never locks.
        let rules = json!({
            "base": "deep", "name": "tutorial", "height": 6, "hold": false, "garbage_rises": "at_once",
        });
        let player = json!({ "name": "You", "board": self.board, "queue": self.queue, "inputs": inputs });
        let file = json!({ "version": 1, "rules": rules, "players": [player] });
        Puzzle::new(Replay::from_json(&file.to_string())?)
    }

    pub fn attempt(&self, settings: &Settings) -> Result<Session> {
        let rival = if self.task == Task::Attack { Some("Rival") } else { None };
        let mut session = self.puzzle()?.attempt_against(rival, settings)?;
        session.show_guide(matches!(self.task, Task::Follow | Task::Shortcut | Task::Attack));
        Ok(session)
    }
}

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "move",
        task: Task::Follow,
        controls: &[Control::Away, Control::Left, Control::Toward, Control::Right],
        by_touch: ByTouch::Same,
        board: &["####/####/##../##.."],
        queue: "O",
        solution: "right front hard_drop",
    },
    Lesson {
        id: "spin",
        task: Task::Follow,
        controls: &[Control::Spin],
        by_touch: ByTouch::Same,
        board: &["##.#/##.#/##.#/####"],
        queue: "R",
        solution: "y_cw right hard_drop",
    },
    Lesson {
        id: "tip",
        task: Task::Follow,
        controls: &[Control::Tip],
        by_touch: ByTouch::Reworded("browser-lesson-turn-over"),
        board: &["####/####/####/...#", "####/####/####/#.##"],
        queue: "T",
        solution: "x_cw front hard_drop",
    },
    Lesson {
        id: "roll",
        task: Task::Follow,
        controls: &[Control::Cw],
        by_touch: ByTouch::Reworded("browser-lesson-turn-over"),
        board: &["####/####/####/##.#", "####/####/####/##.#", "####/####/####/##.#"],
        queue: "R",
        solution: "cw right front front hard_drop",
    },
    Lesson {
        id: "best-fit",
        task: Task::Shortcut,
        controls: &[Control::BestFit],
        by_touch: ByTouch::LeftOut,
        board: &["####/#.##/#.##/#.##", "####/####/#.##/####"],
        queue: "T",
        solution: "x_cw y_cw hard_drop",
    },
    Lesson {
        id: "point",
        task: Task::Follow,
        controls: &[],
        by_touch: ByTouch::LeftOut,
        board: &["####/###./###./###."],
        queue: "R",
        solution: "y_cw right right front hard_drop",
    },
    Lesson {
        id: "orbit",
        task: Task::Orbit,
        controls: &[Control::OrbitLeft, Control::OrbitRight],
        by_touch: ByTouch::Reworded("browser-lesson-orbit"),
        board: &[
            "..../..../####/####",
            "..../..../####/####",
            "..../..../####/####",
            "..##/..##/####/####",
        ],
        queue: "O",
        solution: "left back hard_drop",
    },
    Lesson {
        id: "x-ray",
        task: Task::XRay,
        controls: &[Control::XRay],
        by_touch: ByTouch::LeftOut,
        board: &["####/####/####/...#", "####/#..#/#..#/####"],
        queue: "RO",
        solution: "front front hard_drop hard_drop",
    },
    Lesson {
        id: "unaided",
        task: Task::Unaided,
        controls: &[Control::Spin],
        by_touch: ByTouch::Same,
        board: &["###./###./..#./..#."],
        queue: "OI",
        solution: "left front hard_drop y_cw right right hard_drop",
    },
    Lesson {
        id: "attack",
        task: Task::Attack,
        controls: &[Control::HardDrop],
        by_touch: ByTouch::Same,
        board: &["####/####/####/###.", "####/####/####/###.", "####/####/####/###."],
        queue: "R",
        solution: "cw right right front front hard_drop",
    },
];
