//! Telling the player of keys and buttons that their settings bind twice.

use super::Settings;
use crate::input::{Bindings, Clash, Control};

impl Settings {
    /// Those in this kind of well.
    pub fn key_clashes(&self, flat: bool, two_people: bool) -> Vec<Clash> {
        Bindings::clashes(self.bindings(flat), two_people)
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
    use crate::input::{Facing, KeyCode, Router, Signal, Trigger};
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
