//! Names that files and the network carry in English, as the current language has them.

use twinwell_rules::Mode;

use super::messages::is_english_for;
use crate::tr;

pub fn mode_name(mode: Mode) -> String {
    tr!(&format!("mode-name-{}", mode.name()))
}

/// A preset's name is translated, and any other stays as it is.
pub fn rules_name(name: &str) -> String {
    translate_if_ours(&format!("rules-name-{name}"), name)
}

/// A view, a switch or a fault of the renderer, which is given as its flag spells it.
pub fn graphics_name(name: &str) -> String {
    translate_if_ours(&format!("graphics-name-{name}"), name)
}

/// The name of a player, a bot or a puzzle. One that the game gave, such as `Player 1` or `Hard`, is translated, and
/// any other stays as it is.
pub fn given_name(name: &str) -> String {
    if let Some((stem, number @ ("1" | "2"))) = name.rsplit_once(' ') {
        return format!("{} {number}", translate_name(stem));
    }
    translate_name(name)
}

fn translate_name(name: &str) -> String {
    let stem = name.to_ascii_lowercase().replace(' ', "-");
    translate_if_ours(&format!("name-{stem}"), name)
}

fn translate_if_ours(id: &str, name: &str) -> String {
    if is_english_for(id, name) { tr!(id) } else { name.into() }
}

#[cfg(test)]
mod tests {
    use twinwell_rules::Rules;

    use super::*;
    use crate::Seat;
    use crate::language::Language;
    use crate::learning::LADDER;
    use crate::settings::Level;

    #[test]
    fn the_games_own_names_are_translated_and_a_persons_is_not() {
        Language::Chinese.use_on_this_thread();
        assert_eq!(
            ["Player 2", "Hard 1", "Step down"].map(given_name),
            ["玩家 2", "困难 1", "下台阶"]
        );
        for name in ["Ada", "hard", "Ada 1", "Player 3", " 1", "", "{ $x }"] {
            assert_eq!(given_name(name), name);
        }
        assert_eq!(rules_name("mine"), "mine");
    }

    #[test]
    fn every_preset_mode_bot_and_rung_has_a_chinese_name() {
        Language::Chinese.use_on_this_thread();
        let mut names: Vec<String> = Rules::presets().iter().map(|rules| rules_name(rules.name())).collect();
        names.extend(Mode::ALL.iter().copied().map(mode_name));
        names.extend(LADDER.map(|rung| given_name(rung.name)));
        for level in Level::ALL {
            let seat = Seat::Bot(level.name().into(), level.profile().into());
            names.push(given_name(&seat.bot_name().unwrap()));
        }
        assert!(!names.iter().any(|name| name.is_ascii()), "{names:?}");
    }
}
