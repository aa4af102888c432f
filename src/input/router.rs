//! Sends each key to its player, and remembers what it meant until it is released.

use twinwell_rules::Input;

use super::{Control, Facing, KeyCode, KeySet};

/// What a key going down or up comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    Game(Input),
    /// A control that changes only what is seen, and whether it is now down.
    View(Control, bool),
}

pub struct Router {
    sets: [KeySet; 2],
    /// The player that each set of keys belongs to.
    owners: Option<[usize; 2]>,
    /// The set that was used last, which is the one to show to someone who has both.
    latest_set: usize,
    /// Each key that is down, its player, and what its release will say.
    held: Vec<(KeyCode, usize, Signal)>,
}

impl Router {
    /// Someone playing alone gets both sets. With nobody, the keys still work the view.
    pub fn new(sets: [KeySet; 2], humans: &[usize]) -> Self {
        let owners = humans.first().zip(humans.last()).map(|(&first, &last)| [first, last]);
        Self { sets, latest_set: owners.map_or(0, |owners| owners[0]), owners, held: Vec::new() }
    }

    /// The key's meaning is fixed here, so orbiting cannot strand its release. A key that is already down is the
    /// system's repeat, and is ignored.
    pub fn press(&mut self, key: KeyCode, facing_of: impl Fn(usize) -> Facing) -> Option<(usize, Signal)> {
        if self.held.iter().any(|&(held, ..)| held == key) {
            return None;
        }
        let control_in = |set: usize| self.sets[set].iter().find(|bound| bound.1 == key).map(|bound| (set, bound.0));
        let (set, control) = (0..2).find_map(control_in)?;
        let player = self.owners.map_or(set, |owners| owners[set]);
        let (down, up) = match facing_of(player).action(control) {
            Some(_) if self.owners.is_none() => return None,
            Some(action) => (Signal::Game(Input::Press(action)), Signal::Game(Input::Release(action))),
            None => (Signal::View(control, true), Signal::View(control, false)),
        };
        self.latest_set = set;
        self.held.push((key, player, up));
        Some((player, down))
    }

    /// An action that two keys hold ends with the second of them.
    pub fn release(&mut self, key: KeyCode) -> Option<(usize, Signal)> {
        let (_, player, up) = self.held.remove(self.held.iter().position(|&(held, ..)| held == key)?);
        (!self.held.iter().any(|&(_, other, signal)| (other, signal) == (player, up))).then_some((player, up))
    }

    pub fn release_all(&mut self) -> Vec<(usize, Signal)> {
        let keys: Vec<KeyCode> = self.held.iter().map(|&(key, ..)| key).collect();
        keys.into_iter().filter_map(|key| self.release(key)).collect()
    }

    /// The keys to show beside a player's well; `None` for a bot.
    pub fn keys_of(&self, player: usize) -> Option<&KeySet> {
        let owners = self.owners?;
        [self.latest_set, 0, 1].into_iter().find(|&set| owners[set] == player).map(|set| &self.sets[set])
    }
}

#[cfg(test)]
mod tests {
    use twinwell_rules::Action;

    use super::*;
    use crate::input::Bindings;

    fn router(humans: &[usize]) -> Router {
        Router::new(Bindings::default().flat, humans)
    }

    fn front(_: usize) -> Facing {
        Facing::default()
    }

    fn pressed(player: usize, action: Action) -> Option<(usize, Signal)> {
        Some((player, Signal::Game(Input::Press(action))))
    }

    #[test]
    fn two_people_have_a_set_each_and_one_has_both() {
        for (humans, owners) in [(&[0, 1][..], [0, 1]), (&[0], [0, 0]), (&[1], [1, 1])] {
            let mut router = router(humans);
            assert_eq!(router.press(KeyCode::Space, front), pressed(owners[0], Action::HardDrop));
            assert_eq!(router.press(KeyCode::ArrowUp, front), pressed(owners[1], Action::Cw));
        }
        assert_eq!(router(&[]).press(KeyCode::Space, front), None);
    }

    #[test]
    fn a_key_keeps_its_meaning_while_the_camera_goes_round_and_never_repeats() {
        let mut router = router(&[0, 1]);
        let behind = |_| Facing::default().follow(180.0, true);
        assert_eq!(router.press(KeyCode::KeyA, front), pressed(0, Action::Left));
        assert_eq!(router.press(KeyCode::KeyA, behind), None);
        assert_eq!(router.release(KeyCode::KeyA), Some((0, Signal::Game(Input::Release(Action::Left)))));
        assert_eq!(router.press(KeyCode::KeyA, behind), pressed(0, Action::Right));
    }

    #[test]
    fn an_action_held_by_two_keys_is_released_once() {
        let mut router = router(&[0]);
        router.press(KeyCode::KeyA, front);
        router.press(KeyCode::ArrowLeft, front);
        assert_eq!(router.release_all(), [(0, Signal::Game(Input::Release(Action::Left)))]);
        assert_eq!(router.release(KeyCode::KeyA), None);
    }
}
