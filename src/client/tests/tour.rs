//! A visit to every screen, to read all that is written there.

use std::collections::BTreeSet;

use twinwell_game::fumen::Fumen;
use twinwell_game::input::KeyCode::{self, *};
use twinwell_game::learning::LESSONS;
use twinwell_game::net::LobbyError;
use twinwell_game::{Position, Seat, Settings, Setup, tr};
use twinwell_render::StrategyName;
use twinwell_rules::{Mode, Rules};

use super::hud::short_sprint;
use super::network::Wire;
use super::platform::open;
use super::{Device, Player};
use crate::client::{InputEvent, Opening, UserEvent, WindowSize};

/// What is printed on keys, the game's name, and the words of commands, files and the players' own jargon.
const NEVER_TRANSLATED: &str = "esc tab shift ctrl alt enter home start select del delete twin well twinwell join \
    docs learning das arr sdf srs gif vpn addr port code ndc language english fumen tki pgup pgdn";

/// Someone who shows each screen to `look`.
struct Tour<'a> {
    new_player: &'a dyn Fn() -> Player,
    look: &'a mut dyn FnMut(&mut Player),
    player: Player,
}

impl Tour<'_> {
    fn take(new_player: &dyn Fn() -> Player, look: &mut dyn FnMut(&mut Player)) {
        let mut tour = Tour {
            player: new_player(),
            new_player,
            look,
        };
        tour.visit_menus();
        tour.visit_lessons_and_puzzles();
        tour.visit_practice();
        tour.visit_matches();
        tour.visit_replays_and_records();
        tour.visit_the_network();
    }

    fn look(&mut self) -> &mut Self {
        (self.look)(&mut self.player);
        self
    }

    /// Works the row that has this message for its label.
    fn choose(&mut self, id: &str) -> &mut Self {
        self.player.choose(&tr!(id));
        self.look()
    }

    fn tap(&mut self, keys: &[KeyCode]) -> &mut Self {
        self.player.tap(keys).wait(10);
        self.look()
    }

    fn read_to_the_end(&mut self) -> &mut Self {
        for _ in 0..5 {
            self.tap(&[PageDown]);
        }
        self
    }

    fn open(&mut self, opening: Opening) -> &mut Self {
        self.player.client.shared.awaits_opening = true;
        self.player.hear(open(opening));
        self.look()
    }

    fn visit_menus(&mut self) {
        self.look();
        for id in ["title-setup", "title-puzzles", "title-help", "title-settings"] {
            self.choose(id).read_to_the_end().tap(&[Escape]);
        }
        self.choose("title-help").choose("keys-wells").read_to_the_end();
        self.tap(&[Escape]).choose("title-settings");
        for id in ["keys-title", "handling-title"] {
            self.choose(id).choose("keys-wells").read_to_the_end().tap(&[Escape]);
        }
        self.tap(&[Escape]);
    }

    fn visit_lessons_and_puzzles(&mut self) {
        self.choose("title-ladder").choose("tutorial-start");
        for _ in LESSONS {
            self.tap(&[Space]).tap(&[Escape]).choose("tutorial-skip-step");
        }
        assert_eq!(self.tap(&[ArrowDown]).player.showing(), "the ladder");
        self.tap(&[Escape]).choose("title-puzzles").tap(&[Enter]);
        self.tap(&[KeyV]).tap(&[Space]).tap(&[Escape]);
    }

    fn visit_practice(&mut self) {
        self.open(Opening::Title)
            .choose("title-practice")
            .choose("finesse-trainer");
        self.tap(&[KeyA, KeyA, KeyA, Space])
            .tap(&[F8])
            .tap(&[F8, Escape])
            .read_to_the_end();
        self.open(Opening::Title)
            .choose("title-practice")
            .choose("opener-name-dt-cannon")
            .tap(&[Space])
            .tap(&[Escape]);
        let fumen = Fumen::parse(include_str!("../../../drills/tki.txt")).unwrap();
        let position = fumen.position(0, &Rules::default(), 0).unwrap();
        self.open(Opening::Practice(Box::new(position), Some(fumen.into())))
            .tap(&[PageDown]);
        let deep = Position::empty(Rules::preset("deep").unwrap(), 0);
        self.open(Opening::Practice(Box::new(deep), None)).tap(&[F8]);
    }

    fn visit_matches(&mut self) {
        for (rules, mode, rival) in [
            ("modern", Mode::Items, Seat::Human),
            ("deep", Mode::Versus, Seat::Human),
            ("deep", Mode::Survival, Seat::Empty),
            ("modern", Mode::Dig, Seat::Empty),
            ("modern", Mode::Blitz, Seat::Empty),
        ] {
            let mut setup = Setup::new(Rules::preset(rules).unwrap(), mode, 1, [Seat::Human, rival]);
            setup.wins_needed = 2;
            self.open(Opening::Match(setup)).player.wait(3100);
            self.tap(&[F7]).tap(&[Escape]).choose("menu-quit-to-title");
            self.tap(&[Escape]).tap(&[Escape]).player.wait(3100).lose_by_dropping();
            self.look();
        }
        self.open(short_sprint()).player.wait(3100);
        self.tap(&[Space]).player.wait(500).lose_by_dropping();
        self.look().choose("result-watch").tap(&[F5]);
        for id in ["inspector-camera", "inspector-cube"] {
            self.player.click(&tr!(id));
            self.look();
        }
        self.tap(&[F5]).tap(&[Tab]).player.finish_review();
        self.tap(&[ArrowLeft]).tap(&[PageDown]).tap(&[Escape]);
    }

    fn visit_replays_and_records(&mut self) {
        self.open(Opening::Title).choose("title-records").tap(&[Enter]);
        assert_eq!(self.player.showing(), "the top ten");
        self.tap(&[Escape, Escape]).choose("title-replays");
        assert_eq!(self.tap(&[ArrowRight, Enter]).player.showing(), "the export");
        self.tap(&[Enter]).tap(&[Escape, ArrowRight, Enter]);
        assert_eq!(self.player.showing(), "the question of deleting");
    }

    fn visit_the_network(&mut self) {
        self.open(Opening::Title).choose("title-network").choose("host-invite");
        self.tap(&[Escape]);
        self.player.hear(UserEvent::CallFailed(LobbyError::CodeRefused));
        self.look();

        let mut wire = Wire::between((self.new_player)(), (self.new_player)());
        for end in [&mut wire.host, &mut wire.guest] {
            (self.look)(end);
            end.choose(&tr!("lobby-get-ready"));
        }
        assert_eq!(wire.wait(3200), ["the round"; 2]);
        self.player = wire.guest;
        self.look().tap(&[Escape]).choose("menu-give-up");
    }
}

#[test]
fn in_chinese_no_screen_has_an_english_word() {
    let mut allowed: BTreeSet<String> = NEVER_TRANSLATED.split(' ').map(String::from).collect();
    let words_of = |text: &str| -> Vec<String> {
        let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
        words.filter(|word| word.len() > 2).map(str::to_lowercase).collect()
    };
    for strategy in StrategyName::available() {
        allowed.extend(words_of(&strategy.to_string()));
    }

    let mut english = BTreeSet::new();
    let new_player = || Player::in_chinese(Device::Keys, Settings::default(), Opening::Title);
    Tour::take(&new_player, &mut |player| {
        for text in player.texts() {
            // A field shows a name as it is stored.
            let is_stored_name = text == "Player 1" || text == "Player 2";
            if !is_stored_name && words_of(&text).iter().any(|word| !allowed.contains(word)) {
                english.insert(format!("{}: {text}", player.showing()));
            }
        }
    });
    assert!(english.is_empty(), "{english:#?}");
}

fn assert_that_no_text_is_cut_short(new_player: fn(Device, Settings, Opening) -> Player) {
    let mut cut = BTreeSet::new();
    for pixels in [[1280, 720], [800, 600], [720, 1280]] {
        let new_player = || {
            let mut player = new_player(Device::Keys, Settings::default(), Opening::Title);
            player.send(InputEvent::Resized(WindowSize {
                pixels,
                scale_factor: 1.0,
            }));
            player
        };
        Tour::take(&new_player, &mut |player| {
            player.frame();
            for galley in player.client.display.ui.texts.iter().filter(|galley| galley.elided) {
                cut.insert(format!("{pixels:?}, {}: {}", player.showing(), galley.text()));
            }
        });
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn no_english_text_is_cut_short_in_a_wide_a_small_or_a_tall_window() {
    assert_that_no_text_is_cut_short(Player::new);
}

#[test]
fn no_chinese_text_is_cut_short_in_a_wide_a_small_or_a_tall_window() {
    assert_that_no_text_is_cut_short(Player::in_chinese);
}
