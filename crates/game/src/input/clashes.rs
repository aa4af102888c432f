//! Which control gets a key or a button that is bound twice, and how the player is told.

use super::{Bindings, Control, Trigger};
use crate::Settings;

/// A control that does not get a trigger that is bound to it.
struct Loss {
    trigger: Trigger,
    loser: (usize, Control),
    winner: (usize, Control),
}

/// A loss that the player is told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    pub trigger: Trigger,
    /// These two are each a player and a control.
    pub loser: (usize, Control),
    pub winner: (usize, Control),
    /// Whether the loser still has a key, or a button if that is what it lost.
    pub leaves_another: bool,
}

/// A binding that a player chose beats a default one. Between equals, the first player's and the first control's wins.
fn losses(sets: [&Bindings; 2]) -> Vec<Loss> {
    let defaults = [0, 1].map(|player| Bindings::standard(player, sets[player].is_for_flat_wells()));
    let mut losses = Vec::new();
    for (player, set) in sets.iter().enumerate() {
        for (control, trigger) in set.pairs() {
            let uses = Bindings::uses(sets, player, trigger);
            let is_chosen = |&&(owner, used): &&(usize, Control)| !defaults[owner].triggers(used).contains(&trigger);
            let winner = uses.iter().find(is_chosen).copied().unwrap_or(uses[0]);
            let loser = (player, control);
            if winner != loser {
                losses.push(Loss { trigger, loser, winner });
            }
        }
    }
    losses
}

impl Bindings {
    /// Both players' sets, with each trigger left only to the control that gets it.
    pub fn in_force(sets: [&Self; 2]) -> [Self; 2] {
        let mut in_force = sets.map(Self::clone);
        for loss in losses(sets) {
            let (player, control) = loss.loser;
            if let Some(triggers) = in_force[player].triggers_mut(control) {
                triggers.retain(|&trigger| trigger != loss.trigger);
            }
        }
        in_force
    }
}

impl Settings {
    /// Each binding that another one overrides in this kind of well, and that someone would miss.
    pub fn key_clashes(&self, flat: bool, two_people: bool) -> Vec<Clash> {
        let in_force = Bindings::in_force(self.bindings(flat));
        let mut clashes = Vec::new();
        for Loss { trigger, loser, winner } in losses(self.bindings(flat)) {
            let (losing_player, lost_control) = loser;
            let (winning_player, won_control) = winner;
            if in_force[losing_player].is_spare(losing_player, lost_control, trigger) {
                continue;
            }
            // Someone alone has both sets. They do not miss the second, nor a key that still does the same.
            let is_across_players = losing_player != winning_player;
            if !two_people && is_across_players && (losing_player == 1 || lost_control == won_control) {
                continue;
            }
            let remaining = in_force[losing_player].triggers(lost_control);
            clashes.push(Clash {
                trigger,
                loser,
                winner,
                leaves_another: remaining.iter().any(|other| other.is_key() == trigger.is_key()),
            });
        }
        clashes
    }

    /// A sentence for each, for the command line. Keys are named as in the file.
    pub fn clashes(&self, flat: bool, two_people: bool) -> Vec<String> {
        let in_words =
            |(player, control): (usize, Control)| (&self.players[player].name, control.label(flat).to_lowercase());
        let mut sentences = Vec::new();
        for clash in self.key_clashes(flat, two_people) {
            let (winner, won) = in_words(clash.winner);
            let (loser, lost) = in_words(clash.loser);
            let cause = format!("{} is {won} for {winner}", clash.trigger.name());
            let kind = if clash.trigger.is_key() { "key" } else { "button" };
            sentences.push(if clash.leaves_another {
                format!("{cause}, so it is not {lost} for {loser}")
            } else {
                format!("{cause}, so {loser} has no {kind} for {lost}")
            });
        }
        sentences
    }
}

#[cfg(test)]
mod tests {
    use twinwell_rules::{Action, Input};

    use super::*;
    use crate::input::{Facing, KeyCode, Router, Signal};
    use crate::settings::Reading;

    fn settings_of(text: &str) -> Settings {
        Reading::of(text, false).settings
    }

    /// What a key does in a flat match of two people, and for whom.
    fn meaning(settings: &Settings, key: KeyCode) -> (usize, Action) {
        let mut router = Router::new(settings.bindings(true), &[0, 1]);
        match router.press(key.into(), |_| Facing::default()) {
            Some((player, Signal::Game(Input::Press(action)))) => (player, action),
            other => panic!("{key:?} is {other:?}"),
        }
    }

    #[test]
    fn the_defaults_have_no_clash() {
        for flat in [true, false] {
            assert_eq!(Settings::default().clashes(flat, true), [""; 0]);
        }
    }

    #[test]
    fn a_chosen_key_beats_the_players_own_default() {
        let settings = settings_of("[player1.keys]\nhold = ['Space']");
        assert_eq!(meaning(&settings, KeyCode::Space), (0, Action::Hold));
        for two_people in [false, true] {
            assert_eq!(
                settings.clashes(true, two_people),
                ["Space is hold for Player 1, so Player 1 has no key for hard drop"]
            );
        }
        assert_eq!(settings.clashes(false, true), [""; 0]);

        let router = Router::new(settings.bindings(true), &[0, 1]);
        assert_eq!(router.prompts_for(0).unwrap().label(Control::HardDrop), None);
    }

    #[test]
    fn a_chosen_key_beats_the_other_players_default() {
        let first_on_arrows = settings_of("[player1.keys]\nleft = ['Left']");
        assert_eq!(meaning(&first_on_arrows, KeyCode::ArrowLeft), (0, Action::Left));
        assert_eq!(
            first_on_arrows.clashes(true, true),
            ["Left is move left for Player 1, so Player 2 has no key for move left"]
        );
        assert_eq!(first_on_arrows.clashes(true, false), [""; 0]);

        let second_on_letters = settings_of("[player2.keys]\nhold = ['A']");
        assert_eq!(meaning(&second_on_letters, KeyCode::KeyA), (1, Action::Hold));
        assert_eq!(
            second_on_letters.clashes(true, false),
            ["A is hold for Player 2, so Player 1 has no key for move left"]
        );
    }

    #[test]
    fn the_row_drops_default_gives_way_in_silence() {
        assert_eq!(meaning(&Settings::default(), KeyCode::KeyX), (0, Action::RowDrop));
        for (text, expected) in [
            ("[player1.keys]\nleft = ['X', 'PadR1']", (0, Action::Left)),
            ("[player2.keys]\nhold = ['X']", (1, Action::Hold)),
            ("[player2.keys]\nrow_drop = ['X']", (1, Action::RowDrop)),
        ] {
            let settings = settings_of(text);
            assert_eq!(meaning(&settings, KeyCode::KeyX), expected);
            assert_eq!(settings.clashes(true, true), [""; 0]);
            let [first, _] = Bindings::in_force(settings.bindings(true));
            assert!(!first.triggers(Control::RowDrop).contains(&Trigger::Key(KeyCode::KeyX)));
        }
    }

    #[test]
    fn a_key_chosen_for_the_row_drop_clashes_like_any_other() {
        assert_eq!(
            settings_of("[player1.keys]\nrow_drop = ['C']").clashes(true, true),
            ["C is drop one row for Player 1, so Player 1 has no key for hold"]
        );
    }

    #[test]
    fn two_chosen_bindings_of_one_key_still_clash() {
        let settings = settings_of("[player1.keys]\nflip = ['Tab']\nhold = ['Tab', 'X']");
        assert_eq!(meaning(&settings, KeyCode::Tab), (0, Action::Flip));
        assert_eq!(
            settings.clashes(true, true),
            ["Tab is flip for Player 1, so it is not hold for Player 1"]
        );
    }

    #[test]
    fn a_button_clashes_only_on_its_own_pad() {
        assert_eq!(
            settings_of("[player2.keys]\nhold = ['Slash', 'PadUp']").clashes(true, true),
            ["PadUp is hold for Player 2, so Player 2 has no button for hard drop"]
        );
    }
}
