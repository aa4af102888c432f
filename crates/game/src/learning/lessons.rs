//! The tutorial. Each lesson is a small puzzle that ends in a clear, and that needs the one thing which it teaches.

use anyhow::Result;
use serde_json::json;

use super::Puzzle;
use crate::input::Control;
use crate::{Replay, Session, Settings};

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

#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub title: &'static str,
    pub text: &'static str,
    /// What is said once it is done.
    pub praise: &'static str,
    pub task: Task,
    /// The controls that it teaches, and what they are called.
    pub controls: &'static [Control],
    pub controls_name: &'static str,
    /// These three as in a replay, but with no stamps on the inputs.
    board: &'static [&'static str],
    queue: &'static str,
    solution: &'static str,
}

impl Lesson {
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
        title: "Move and drop",
        text: "Move the piece until its ghost is on the green marks, then drop it. A full layer clears.",
        praise: "That is the whole game: fill a layer, and it goes.",
        task: Task::Follow,
        controls: &[Control::Away, Control::Left, Control::Toward, Control::Right],
        controls_name: "Move",
        board: &["####/####/##../##.."],
        queue: "O",
        solution: "right front hard_drop",
    },
    Lesson {
        title: "Spin",
        text: "The gap runs the other way. Spin turns the piece like a plate on a table.",
        praise: "Spin keeps a flat piece flat. You will use it most.",
        task: Task::Follow,
        controls: &[Control::Spin],
        controls_name: "Spin",
        board: &["##.#/##.#/##.#/####"],
        queue: "R",
        solution: "y_cw right hard_drop",
    },
    Lesson {
        title: "Tip",
        text: "The gap is deeper in the middle. Tip turns the top of the piece away from you.",
        praise: "Two layers at once.",
        task: Task::Follow,
        controls: &[Control::Tip],
        controls_name: "Tip",
        board: &["####/####/####/...#", "####/####/####/#.##"],
        queue: "T",
        solution: "x_cw front hard_drop",
    },
    Lesson {
        title: "Roll",
        text: "Only an upright piece fits this slot. Roll turns it like the hand of a clock.",
        praise: "Spin, Tip and Roll reach every pose.",
        task: Task::Follow,
        controls: &[Control::Cw],
        controls_name: "Roll",
        board: &["####/####/####/##.#", "####/####/####/##.#", "####/####/####/##.#"],
        queue: "R",
        solution: "cw right front front hard_drop",
    },
    Lesson {
        title: "Best fit",
        text: "Move over a gap yourself, and Best fit finds the turns for that spot. A match that uses it sets no record.",
        praise: "You choose the spot, and it chooses the pose. Press again for the next best.",
        task: Task::Shortcut,
        controls: &[Control::BestFit],
        controls_name: "Best fit",
        board: &["####/#.##/#.##/#.##", "####/####/#.##/####"],
        queue: "T",
        solution: "x_cw y_cw hard_drop",
    },
    Lesson {
        title: "Point and place",
        text: "The mouse plays too. Point at the gap, spin the piece with the wheel, and click to drop it.",
        praise: "A right click lays a piece on its next side.",
        task: Task::Follow,
        controls: &[],
        controls_name: "Or use the keys",
        board: &["####/###./###./###."],
        queue: "R",
        solution: "y_cw right right front hard_drop",
    },
    Lesson {
        title: "Look round",
        text: "A wall hides the gap. Orbit the camera to find it, or drag with the mouse. The move keys follow your view.",
        praise: "Left is always your left, from any side.",
        task: Task::Orbit,
        controls: &[Control::OrbitLeft, Control::OrbitRight],
        controls_name: "Orbit",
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
        title: "Find a hole",
        text: "A covered gap keeps its layer from clearing. Hold X-ray to find it. Clear the layer over it, then fill it.",
        praise: "Dug out. It is easier not to cover a gap at all.",
        task: Task::XRay,
        controls: &[Control::XRay],
        controls_name: "X-ray: keep it held",
        board: &["####/####/####/...#", "####/#..#/#..#/####"],
        queue: "RO",
        solution: "front front hard_drop hard_drop",
    },
    Lesson {
        title: "Clear a layer",
        text: "No marks this time. The layer map shows each layer from above, with how many cubes it needs.",
        praise: "All your own work.",
        task: Task::Unaided,
        controls: &[Control::Spin],
        controls_name: "Spin",
        board: &["###./###./..#./..#."],
        queue: "OI",
        solution: "left front hard_drop y_cw right right hard_drop",
    },
    Lesson {
        title: "Send garbage",
        text: "Each clear pushes garbage up your rival's well, and more layers at once send more. Whoever overflows loses.",
        praise: "Four layers of garbage for your rival.",
        task: Task::Attack,
        controls: &[Control::HardDrop],
        controls_name: "Drop",
        board: &["####/####/####/###.", "####/####/####/###.", "####/####/####/###."],
        queue: "R",
        solution: "cw right right front front hard_drop",
    },
];
