//! Hints: a coach shows a person where it would put their piece.

use twinwell_bot::{Coach, Placement, Profile};

use super::{Aid, Phase, Session};

impl Session {
    /// Turns a person's hints on or off. There are none against a rival who cannot see that they are on.
    pub fn toggle_hints(&mut self, player: usize) {
        if self.has_guide() {
            self.show_guide(!self.shows_guide());
        } else if self.coaches[player].is_some() {
            self.coaches[player] = None;
        } else if self.setup.humans().contains(&player) && !self.is_online() {
            self.coaches[player] = new_coach();
        }
    }

    /// Where the coach would put a player's piece. Showing one costs the round its records.
    pub fn hint(&mut self, player: usize) -> Option<Placement> {
        if matches!(self.phase, Phase::Result { .. }) {
            return None;
        }
        let coach = self.coaches[player].as_mut()?;
        let hint = coach.hint(self.round.state(), player)?;
        self.note_aid(Aid::Hints);
        Some(hint)
    }

    /// A coach remembers what it was last asked, which means nothing in a new round.
    pub(super) fn restart_coaches(&mut self) {
        for coach in &mut self.coaches {
            if coach.is_some() {
                *coach = new_coach();
            }
        }
    }
}

fn new_coach() -> Option<Coach> {
    let profile = Profile::level("hard")?;
    Some(Coach::new(&profile))
}
