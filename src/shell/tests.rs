//! The menus and the files behind them, driven by keys and pads with no window.

use KeyCode::*;
use tempfile::TempDir;
use twinwell_game::input::pads::PadEvent;
use twinwell_game::input::{Button, KeyCode};
use twinwell_rules::Rules;

use super::*;
use crate::client::sound::Cue;
use crate::platform::desktop::files::records;
use twinwell_game::Seat;

fn open(home: &TempDir, opening: Opening) -> Shell {
    Shell::new(Folders::all_in(home.path()), opening).unwrap()
}

fn duel() -> Opening {
    Opening::Match(Setup::new(
        Rules::default(),
        Mode::Versus,
        1,
        [Seat::Human, Seat::Human],
    ))
}

impl Shell {
    fn tap(&mut self, keys: &[KeyCode]) -> &mut Self {
        for &key in keys {
            self.handle(Happening::Down(key.into(), String::new()));
            self.handle(Happening::Up(key.into()));
            self.wait(10);
        }
        self
    }

    fn wait(&mut self, ms: u64) -> &mut Self {
        self.advance(Duration::from_millis(ms));
        self
    }

    /// Walks down to a row and works it.
    fn choose(&mut self, label: &str) -> &mut Self {
        let row = self
            .lines()
            .iter()
            .position(|(row, _)| row.label == label)
            .unwrap_or_else(|| panic!("no row {label}"));
        while self.pages.last().unwrap().selected != row {
            self.tap(&[ArrowDown]);
        }
        self.tap(&[Enter])
    }

    fn lose_by_dropping(&mut self) -> &mut Self {
        while self.describe() == "the round" {
            self.tap(&[Space]);
        }
        self.wait(2000)
    }

    fn left_edge(&self, player: usize) -> i32 {
        self.show.round().games()[player].active().unwrap().bounds().0[0]
    }
}

#[test]
fn the_set_up_makes_the_match_and_is_remembered() {
    let home = TempDir::new().unwrap();
    let mut shell = open(&home, Opening::Title);
    shell
        .choose("Set up a match")
        .choose("Rules")
        .choose("Mode")
        .choose("Start level")
        .choose("Start level")
        .choose("Left name")
        .tap(&[Backspace; 8]);
    shell.handle(Happening::Text("李\u{1b}雷".into()));
    shell.tap(&[Enter]);
    let mut shell = open(&home, Opening::Title);
    assert_eq!(shell.tap(&[Enter]).describe(), "the countdown");
    let Show::Live(live) = &shell.show else {
        panic!("no match")
    };
    let round = live.session.state();
    assert_eq!(
        (
            round.rules().name(),
            round.mode(),
            round.games()[0].level(),
            live.session.names()
        ),
        ("arcade", Mode::Marathon, 2, vec!["李雷".into()])
    );
}

#[test]
fn a_finished_round_sets_a_record_whose_replay_plays_and_a_taken_over_one_sets_none() {
    let home = TempDir::new().unwrap();
    let mut shell = open(&home, Opening::Title);
    shell.tap(&[Enter]).wait(3000).wait(900).lose_by_dropping();
    let (checksum, book) = (shell.show.round().checksum(), records::load(&shell.folders).unwrap());
    assert_eq!(
        book.iter().map(|record| record.value).collect::<Vec<_>>(),
        [shell.show.round().games()[0].score()]
    );
    shell
        .choose("Title")
        .choose("Personal bests")
        .tap(&[Enter])
        .wait(60_000);
    assert_eq!(
        (shell.describe(), shell.show.round().checksum()),
        ("the replay", checksum)
    );

    std::fs::remove_file(home.path().join("records.json")).unwrap();
    shell
        .tap(&[Space])
        .wait(500)
        .tap(&[Escape])
        .choose("Take over from here");
    assert!((500..540).contains(&shell.show.round().time_ms()));
    shell.wait(3000).lose_by_dropping();
    assert_eq!(
        (
            shell.folders.saved_replays().len(),
            records::load(&shell.folders).unwrap()
        ),
        (2, Vec::new())
    );
}

#[test]
fn watching_the_last_round_keeps_the_match() {
    let home = TempDir::new().unwrap();
    let mut shell = open(&home, duel());
    shell
        .wait(3000)
        .lose_by_dropping()
        .choose("Watch replay")
        .tap(&[Space, Period, Period, Comma]);
    assert_eq!(shell.show.round().time_ms(), 10 + 17);
    shell.tap(&[Escape]).choose("Leave the replay");
    assert!(matches!(&shell.show, Show::Live(live) if live.session.wins() == [0, 1]));
    assert_eq!(shell.describe(), "the result, ready for a key");
}

#[test]
fn a_pad_plays_for_either_player_and_unplugging_it_pauses() {
    for player in 0..2 {
        let home = TempDir::new().unwrap();
        std::fs::write(
            home.path().join("config.toml"),
            format!("pads.first_pad_player = {}", player + 1),
        )
        .unwrap();
        let mut shell = open(&home, duel());
        let start = shell.wait(3000).left_edge(0);
        shell.handle(Happening::Pad(0, PadEvent::Button(Button::Left, true)));
        shell.handle(Happening::Pad(0, PadEvent::Look(Vec2::NEG_X)));
        assert_eq!(shell.wait(100).show.scene().orbit(0).angles().x.round(), 16.0);
        shell.handle(Happening::Pad(0, PadEvent::Unplugged));
        assert_eq!(shell.describe(), "the pause");
        shell.handle(Happening::Pad(1, PadEvent::Button(Button::Start, true)));
        assert_eq!(
            [shell.wait(500).left_edge(player), shell.left_edge(1 - player)],
            [start - 1, start]
        );
        assert_eq!(shell.describe(), "the round");
    }
}

#[test]
fn a_conflict_is_named_and_the_games_own_keys_cannot_be_bound() {
    let home = TempDir::new().unwrap();
    let mut shell = open(&home, duel());
    shell.tap(&[F3]).choose("Hold").tap(&[F4, ArrowUp]);
    assert_eq!(
        shell.note(),
        (
            "Conflict: ↑ is hold for Player 1 and turn clockwise for Player 2".into(),
            true
        )
    );
    assert!(!shell.choose("Reset these to the defaults").note().1);
}

#[test]
fn the_key_tester_shows_what_is_held_and_changes_nothing() {
    let home = TempDir::new().unwrap();
    let mut shell = open(&home, duel());
    shell
        .tap(&[F3])
        .choose("Test keys and buttons")
        .tap(&[ArrowDown, Enter, Space]);
    shell.handle(Happening::Down(KeyD.into(), String::new()));
    assert_eq!(shell.note().0, "D is move right for Player 1");
    shell.handle(Happening::Down(ArrowUp.into(), String::new()));
    assert_eq!(
        (shell.note().0, shell.settings()),
        ("Held: D  ↑".into(), &Settings::default())
    );
}

#[test]
fn sounds_come_from_the_side_where_the_well_is_seen() {
    let home = TempDir::new().unwrap();
    let mut shell = open(&home, duel());
    let heard = |shell: &mut Shell| {
        shell
            .take_sounds()
            .iter()
            .map(|sound| (sound.cue, (sound.pan * 10.0) as i32))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        heard(shell.wait(1).wait(1000).wait(2000)),
        [(Cue::Count, 0), (Cue::Count, 0), (Cue::Go, 0)]
    );
    assert_eq!(
        heard(shell.tap(&[KeyA, Enter])),
        [(Cue::Move, -6), (Cue::Drop, 6), (Cue::Lock, 6)]
    );
    shell.orbit(0, Vec2::new(180.0, 0.0));
    assert_eq!(heard(shell.tap(&[KeyW])), [(Cue::Turn, 6)]);
}

#[test]
fn an_unwritable_folder_warns_and_the_game_goes_on() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("file"), "").unwrap();
    let mut shell = Shell::new(Folders::all_in(&home.path().join("file/inside")), duel()).unwrap();
    assert!(shell.tap(&[F6]).notice.take().unwrap().text.contains("not saved") && shell.show.scene().is_split());
    assert!(
        shell
            .wait(3000)
            .lose_by_dropping()
            .notice
            .take()
            .unwrap()
            .text
            .starts_with("the round is not saved")
    );
    assert_eq!(shell.tap(&[Enter]).describe(), "the countdown");
}

#[test]
fn random_keys_never_break_it_and_a_menu_always_pauses() {
    use rand::{Rng, SeedableRng};
    let home = TempDir::new().unwrap();
    let (mut shell, mut random) = (
        open(&home, Opening::Title),
        rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1),
    );
    let keys = [
        Enter, Enter, Space, Escape, ArrowDown, ArrowDown, ArrowUp, ArrowLeft, ArrowRight, PageDown, F1, F2, F3, F4,
        F6, Escape,
    ];
    for _ in 0..2500 {
        shell
            .tap(&[keys[random.next_u32() as usize % keys.len()]])
            .wait(u64::from(random.next_u32() % 900));
        assert!(
            shell
                .pages
                .last()
                .is_none_or(|open| open.selected < shell.lines().len())
        );
        if let Show::Live(live) = &shell.show {
            assert_eq!(
                live.session.is_paused(),
                !shell.pages.is_empty() && !matches!(live.session.phase(), Phase::Result { .. })
            );
        }
    }
}
