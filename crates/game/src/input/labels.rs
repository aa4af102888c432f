//! What is printed on the player's own keys, which depends on their keyboard's layout.

use std::collections::HashMap;

use super::{KeyCode, Trigger};

/// A key that it knows nothing of is labelled as on a US keyboard.
#[derive(Clone, Debug, Default)]
pub struct KeyLabels(HashMap<KeyCode, char>);

impl KeyLabels {
    /// `character` is what the key at that position types with no modifier.
    pub fn set(&mut self, position: KeyCode, character: char) {
        let name = format!("{position:?}");
        // The top row has its digits printed on it even where they need Shift, and the keypad is named as the keypad.
        let is_alike_everywhere = name.starts_with("Digit") || name.starts_with("Numpad");
        if !is_alike_everywhere && !character.is_control() && !character.is_whitespace() {
            self.0.insert(position, character);
        }
    }

    /// The few characters that go on a drawn key cap.
    pub fn label(&self, trigger: Trigger) -> String {
        let Trigger::Key(position) = trigger else {
            return trigger.label();
        };
        match self.0.get(&position) {
            None => trigger.label(),
            // Their capitals would be "SS" and a Greek letter that looks like M.
            Some(character @ ('ß' | 'µ')) => character.to_string(),
            Some(character) => character.to_uppercase().collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_labelled_as_it_is_printed() {
        let cases = [
            (KeyCode::KeyA, 'q', "Q"),
            (KeyCode::KeyM, ',', ","),
            (KeyCode::Semicolon, 'ö', "Ö"),
            (KeyCode::Minus, 'ß', "ß"),
            (KeyCode::Digit1, '&', "1"),
            (KeyCode::Numpad1, '1', "Num 1"),
            (KeyCode::Space, ' ', "Space"),
            (KeyCode::Enter, '\r', "Enter"),
        ];
        let mut labels = KeyLabels::default();
        for (position, character, label) in cases {
            labels.set(position, character);
            assert_eq!(labels.label(Trigger::Key(position)), label);
        }
    }
}
