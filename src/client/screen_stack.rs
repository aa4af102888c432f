//! The stack of screens. The last is in front, and the first always shows a world.

use std::time::Duration;

use anyhow::Result;

use super::match_view::MatchView;
use super::screen::{Capture, Context, Screen, Transition};
use super::shared::Shared;
use super::world::World;

const HAS_A_WORLD: &str = "the bottom screen shows a world";

pub struct ScreenStack(Vec<Box<dyn Screen>>);

impl ScreenStack {
    pub fn new(screens: Vec<Box<dyn Screen>>) -> Self {
        Self(screens)
    }

    pub fn front(&self) -> &dyn Screen {
        self.0[self.0.len() - 1].as_ref()
    }

    pub fn capture(&mut self) -> Capture {
        let front = self.0.len() - 1;
        self.0[front].capture()
    }

    pub fn holds_still(&mut self) -> bool {
        let front = self.0.len() - 1;
        self.0[front].holds_still()
    }

    pub fn plays_flat(&self) -> bool {
        let mut highest_first = self.0.iter().rev();
        highest_first.find_map(|screen| screen.plays_flat()).expect(HAS_A_WORLD)
    }

    /// The world of the highest screen that has one.
    pub fn world(&self) -> &dyn World {
        self.0
            .iter()
            .rev()
            .find_map(|screen| screen.world())
            .expect(HAS_A_WORLD)
    }

    pub fn world_mut(&mut self) -> &mut dyn World {
        self.0
            .iter_mut()
            .rev()
            .find_map(|screen| screen.world_mut())
            .expect(HAS_A_WORLD)
    }

    /// The match being played, even if a replay is being watched over it.
    pub fn match_view(&mut self) -> Option<&mut MatchView> {
        self.0[0].match_view()
    }

    /// Whether a match is in front, with no menu over it.
    pub fn is_playing(&mut self) -> bool {
        self.0.len() == 1 && self.match_view().is_some()
    }

    /// False while a match, a lesson or a replay is in front.
    pub fn has_a_menu_in_front(&self) -> bool {
        self.front().world().is_none_or(|world| world.hud().is_none())
    }

    /// Whether the world on show is that of the bottom screen.
    pub fn shows_bottom_world(&self) -> bool {
        self.0[1..].iter().all(|screen| screen.world().is_none())
    }

    /// Works the screen in front. An error becomes a warning, and the screen stays.
    pub fn with_front(
        &mut self,
        shared: &mut Shared,
        work: impl FnOnce(&mut dyn Screen, &mut Context) -> Result<Transition>,
    ) {
        self.with_screen(self.0.len() - 1, shared, work);
    }

    /// Works every screen, from the bottom up.
    pub fn with_each(
        &mut self,
        shared: &mut Shared,
        mut work: impl FnMut(&mut dyn Screen, &mut Context) -> Result<Transition>,
    ) {
        let mut index = 0;
        while index < self.0.len() {
            self.with_screen(index, shared, &mut work);
            index += 1;
        }
    }

    pub fn update(&mut self, shared: &mut Shared, elapsed: Duration) {
        let mut has_changed = false;
        self.with_each(shared, |screen, cx| {
            // A screen that has just been opened has lived through none of that time.
            let transition = screen.update(cx, if has_changed { Duration::ZERO } else { elapsed })?;
            has_changed |= !matches!(transition, Transition::Stay);
            Ok(transition)
        });
        // The screens below the change have yet to see which is in front.
        if has_changed {
            self.update(shared, Duration::ZERO);
        }
    }

    /// Changes the stack, as if the screen in front had asked.
    pub fn change(&mut self, shared: &mut Shared, transition: Transition) {
        self.apply(self.0.len() - 1, shared, transition);
    }

    /// Has every screen save what it must. They stay on the stack, so that there is still something to draw.
    pub fn leave_all(&mut self, shared: &mut Shared) {
        for index in (0..self.0.len()).rev() {
            self.lend(index, shared, leave);
        }
    }

    fn with_screen(
        &mut self,
        index: usize,
        shared: &mut Shared,
        work: impl FnOnce(&mut dyn Screen, &mut Context) -> Result<Transition>,
    ) {
        match self.lend(index, shared, work) {
            Ok(transition) => self.apply(index, shared, transition),
            Err(error) => shared.notices.warn(error),
        }
    }

    fn lend<T>(
        &mut self,
        index: usize,
        shared: &mut Shared,
        work: impl FnOnce(&mut dyn Screen, &mut Context) -> T,
    ) -> T {
        let plays_flat = self.plays_flat();
        let is_in_front = index + 1 == self.0.len();
        let (below, rest) = self.0.split_at_mut(index);
        let match_view = below.first_mut().and_then(|bottom| bottom.match_view());
        work(
            rest[0].as_mut(),
            &mut Context {
                shared,
                match_view,
                plays_flat,
                is_in_front,
            },
        )
    }

    fn apply(&mut self, index: usize, shared: &mut Shared, transition: Transition) {
        if !matches!(transition, Transition::Stay) {
            shared.awaits_opening = false;
        }
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => {
                self.truncate(index + 1, shared);
                self.0.push(screen);
            }
            Transition::Pop => self.truncate(index, shared),
            Transition::Replace(screen) => {
                self.truncate(index, shared);
                self.0.push(screen);
            }
            Transition::PopTwo => self.truncate(index.saturating_sub(1), shared),
            Transition::PopAll => self.truncate(1, shared),
            Transition::Reset(screens) => {
                self.leave_all(shared);
                self.0 = screens;
            }
        }
    }

    /// The bottom screen always stays.
    fn truncate(&mut self, length: usize, shared: &mut Shared) {
        while self.0.len() > length.max(1) {
            self.lend(self.0.len() - 1, shared, leave);
            self.0.pop();
        }
    }
}

fn leave(screen: &mut dyn Screen, cx: &mut Context) {
    screen.stop_typing(cx);
    screen.leave(cx);
}
