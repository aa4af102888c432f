//! Free practice, painting, fumens and drills.

use egui::{Event, Modifiers, PointerButton, Pos2, pos2};
use glam::{IVec3, Vec3};
use twinwell_game::fumen::Fumen;
use twinwell_game::input::KeyCode::{self, *};
use twinwell_game::steering::keys_to_place;
use twinwell_game::{Position, Settings};
use twinwell_rules::{Action, Kind, Rules, Spin};

use super::{Device, Player};
use crate::client::scene::project;
use crate::client::{InputEvent, KeyState, Opening, UserEvent};

const TKI: &str = include_str!("../../../drills/tki.txt");

impl Player {
    fn practising(preset: &str) -> Self {
        let position = Position::empty(Rules::preset(preset).unwrap(), 1);
        Self::new(
            Device::Keys,
            Settings::default(),
            Opening::Practice(Box::new(position), None),
        )
    }

    fn rows(&self) -> Vec<String> {
        self.game().well().to_rows()
    }

    fn with_ctrl(&mut self, key: KeyCode) -> &mut Self {
        self.key(ControlLeft, KeyState::Down)
            .tap(&[key])
            .key(ControlLeft, KeyState::Up)
            .wait(10)
    }

    /// Where a point of the well is in the window. It is given in cells from the well's corner.
    fn pixel_of(&mut self, point: Vec3) -> Pos2 {
        self.frame();
        let well = self.game().well();
        let origin = -IVec3::new(well.width(), 0, well.depth()).as_vec3() / 2.0;
        let pixel = project(
            &self.client.shared.layout.as_ref().unwrap().panels[0].camera,
            origin + point,
        );
        pos2(pixel.x, pixel.y)
    }

    fn drag(&mut self, button: PointerButton, from: [f32; 3], to: [f32; 3]) {
        for (point, pressed) in [(from, true), (to, false)] {
            let pos = self.pixel_of(point.into());
            self.point_at(pos).frame();
            let modifiers = Modifiers::NONE;
            self.send(InputEvent::Ui(Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            }));
        }
    }

    /// Takes the piece to the green marks by the default keys, as a spin if it is a T that can make one.
    fn follow_the_marks(&mut self) {
        let target = self.scene().hints[0].expect("marks").piece;
        let spin = (target.kind() == Kind::T).then_some(Spin::Full);
        for action in keys_to_place(self.game(), Action::ALL, &target, spin).expect("a route") {
            match action {
                Action::SoftDrop => self
                    .key(KeyS, KeyState::Down)
                    .wait(1500)
                    .key(KeyS, KeyState::Up)
                    .wait(10),
                Action::Left => self.tap(&[KeyA]),
                Action::Right => self.tap(&[KeyD]),
                Action::Cw => self.tap(&[KeyW]),
                Action::Ccw => self.tap(&[KeyQ]),
                Action::Flip => self.tap(&[KeyE]),
                _ => self.tap(&[Space]),
            };
        }
    }
}

#[test]
fn each_device_finds_practice_and_changes_its_options() {
    for device in Device::ALL {
        let mut player = Player::at_the_title(device);
        player.choose("Practice").step_back("Rules").choose("Free practice");
        assert_eq!(
            (player.showing(), player.round().rules().name()),
            ("the practice", "pit")
        );
        player.open_menu().step_back("Gravity").step_back("Garbage");
        assert_eq!(
            [player.value_of("Gravity"), player.value_of("Garbage")],
            ["on", "8 layers every 5 pieces"]
        );
    }
}

#[test]
fn keys_and_buttons_undo_redo_and_retry_and_nothing_is_saved() {
    let mut player = Player::practising("modern");
    player.tap(&[Space, Space, Space, Backspace]).with_ctrl(KeyZ);
    assert_eq!(player.game().pieces(), 1);
    assert_eq!(player.with_ctrl(KeyY).click("Redo").game().pieces(), 3);
    assert_eq!(player.tap(&[F4]).game().pieces(), 0);
    player.tap(&[Space; 30]).wait(5000);
    assert!(player.note().contains("no room"));
    player.close();
    assert!(player.platform.replays.is_empty() && player.platform.records.is_empty());
}

#[test]
fn the_queue_and_the_hold_are_typed_and_a_wrong_letter_is_named() {
    let mut player = Player::practising("modern");
    player.open_menu().choose("Queue").type_text("i, t o").submit();
    player.choose("Hold").type_text("z").submit();
    let kinds: Vec<Kind> = player.game().previews().take(2).map(|piece| piece.kind()).collect();
    assert_eq!(
        (player.game().active().unwrap().kind(), kinds),
        (Kind::I, vec![Kind::T, Kind::O])
    );
    assert_eq!(player.game().held().unwrap().kind(), Kind::Z);
    let problem = player.choose("Queue").type_text("tzy").submit().note();
    assert_eq!(problem, "This well has no piece 'y'. Use letters from IOTSZJLVR.");
    assert_eq!(player.game().active().unwrap().kind(), Kind::I);
    player
        .choose("Queue")
        .edit_key(egui::Key::Backspace, Modifiers::NONE)
        .submit();
    assert_eq!(player.game().active().unwrap().kind(), Kind::T);
}

#[test]
fn a_pieces_letter_opens_the_selected_field() {
    let mut player = Player::practising("modern");
    player.open_menu();
    for (row, first, rest) in [("Queue", "s", "zt"), ("Hold", "o", "")] {
        player.go_to(row);
        player.type_text(first).frame();
        player.type_text(rest).submit();
    }
    let position = player.client.screens.match_view().unwrap().session.position();
    assert_eq!(
        (position.queue_letters().as_str(), position.start.hold),
        ("SZT", Some(Kind::O))
    );
}

#[test]
fn a_warning_stands_clear_of_the_well() {
    for preset in ["modern", "deep"] {
        let mut player = Player::practising(preset);
        player.hear(UserEvent::Warning("A problem".into()));
        let warning = player.widget("A problem").place;
        let well = player.client.shared.layout.as_ref().unwrap().panels[0].well;
        assert!(warning.right() < well.min.x, "{preset}: {warning:?}");
    }
}

#[test]
fn a_quick_stroke_paints_every_cell_on_its_way_and_the_right_button_erases() {
    let mut player = Player::practising("modern");
    player.click("Paint");
    player.drag(PointerButton::Primary, [0.5, 0.5, 1.0], [8.5, 0.5, 1.0]);
    player
        .click("T")
        .drag(PointerButton::Primary, [2.5, 1.5, 1.0], [2.5, 1.5, 1.0]);
    player.drag(PointerButton::Secondary, [4.5, 0.5, 1.0], [5.5, 0.5, 1.0]);
    assert_eq!(player.rows(), ["..T.......", "####..###."]);
    assert_eq!(player.click("Undo").rows(), ["..T.......", "#########."]);
    assert_eq!(
        player.click("Done").tap(&[Space, F4]).rows(),
        ["..T.......", "#########."]
    );
}

#[test]
fn in_3d_a_click_adds_a_cube_to_the_face_that_it_is_on_and_a_drag_keeps_to_its_layer() {
    let mut player = Player::practising("deep");
    player
        .tap(&[F8])
        .drag(PointerButton::Primary, [0.5, 0.0, 3.5], [3.5, 0.0, 3.5]);
    assert_eq!(player.rows(), ["..../..../..../####"]);
    player.drag(PointerButton::Primary, [1.5, 1.0, 3.5], [1.5, 1.0, 3.5]);
    player.drag(PointerButton::Secondary, [3.5, 1.0, 3.5], [3.5, 1.0, 3.5]);
    assert_eq!(player.rows(), ["..../..../..../.#..", "..../..../..../###."]);
}

#[test]
fn a_saved_position_is_listed_and_opens_for_practice_as_it_was() {
    let mut player = Player::practising("deep");
    player.tap(&[Space, KeyC]).click("Save");
    let (rows, held) = (player.rows(), player.game().held());
    player
        .open_menu()
        .choose("Quit to the title")
        .choose("Replays")
        .wait(100);
    assert!(player.value_of("Player 1").starts_with("Position"));
    player.choose("Player 1");
    assert_eq!(
        (player.showing(), player.rows(), player.game().held()),
        ("the practice", rows, held)
    );
}

#[test]
fn a_fumen_is_pasted_paged_through_and_copied_and_a_bad_one_changes_nothing() {
    let mut player = Player::practising("modern");
    player.platform.clipboard = format!("https://example.org/?{TKI}");
    player.with_ctrl(KeyV).tap(&[PageDown, PageDown]).click("‹ Page");
    assert_eq!(player.rows(), ["...IIII..."]);
    assert_eq!(player.scene().hints[0].unwrap().piece.kind(), Kind::L);
    let copied = Fumen::parse(&player.with_ctrl(KeyC).platform.clipboard).unwrap();
    let position = copied.position(0, &Rules::default(), 0).unwrap();
    assert_eq!(
        (position.start.well.to_rows(), position.queue_letters()),
        (player.rows(), "LOSZJT".into())
    );

    player.platform.clipboard = TKI[..12].into();
    assert!(
        player
            .click("Paste")
            .notices()
            .iter()
            .any(|notice| notice.contains("cut short"))
    );
    assert_eq!(player.rows(), ["...IIII..."]);
    player.platform.clipboard = TKI.into();
    assert!(!player.click("Paste").notices().concat().contains("cut short"));
}

#[test]
fn undo_and_redo_turn_a_fumens_page_with_its_board() {
    let mut player = Player::practising("modern");
    player.platform.clipboard = TKI.into();
    let page = |player: &mut Player| {
        let view = player.client.screens.match_view().unwrap();
        view.session.fumen_page().map(|(_, page)| page)
    };
    assert_eq!(page(player.with_ctrl(KeyV).tap(&[PageDown, PageDown])), Some(2));
    assert_eq!(page(player.tap(&[Backspace])), Some(1));
    assert_eq!(player.scene().hints[0].unwrap().piece.kind(), Kind::L);
    assert_eq!(page(player.tap(&[Backspace, Backspace])), None);
    assert_eq!(page(player.with_ctrl(KeyY).tap(&[PageDown])), Some(1));
    assert_eq!(player.rows(), ["...IIII..."]);
}

#[test]
fn a_drill_takes_a_wrong_piece_back_and_counts_the_miss() {
    let mut player = Player::at_the_title(Device::Keys);
    player
        .send(InputEvent::Ui(Event::Paste(TKI.into())))
        .click("Drill")
        .click("Hide the marks");
    assert!(player.scene().hints[0].is_none());
    player.tap(&[KeyA, Space]);
    assert_eq!(
        (player.game().pieces(), player.note().as_str()),
        (0, "Not there. Try again, or press the hint key to see the way.")
    );
    player.follow_the_marks();
    assert!(player.scene().hints[0].is_none());
    player.click("Show the marks").click("Skip");
    for _ in 0..5 {
        player.follow_the_marks();
    }
    assert_eq!(player.note(), "Done, with 1 miss.");
}

#[test]
fn each_opener_can_be_played_by_keys_and_earns_what_it_says() {
    for (name, lines, attack) in [("TKI", 2, 4), ("All-clear opener", 4, 11), ("DT cannon", 5, 11)] {
        let mut player = Player::at_the_title(Device::Keys);
        player.choose("Practice").choose(name);
        for _ in 0..20 {
            if player.showing() == "the drill" {
                player.follow_the_marks();
            }
        }
        assert_eq!(player.note(), "Done, without a miss.", "{name}");
        assert_eq!(
            (player.game().lines(), player.game().attack()),
            (lines, attack),
            "{name}"
        );
    }
}

#[test]
fn the_trainer_marks_the_place_and_names_the_fewest_keys() {
    let mut player = Player::at_the_title(Device::Keys);
    player
        .choose("Practice")
        .choose("Finesse trainer")
        .tap(&[KeyA; 6])
        .tap(&[Space]);
    assert_eq!(player.game().pieces(), 0);
    assert_eq!(player.note(), "That took 5 presses too many. Try it again.");
    assert_eq!(player.value_of("will do"), "hold A");
    assert_eq!(player.scene().hints[0].unwrap().piece.bounds().0, [0, 0, 0]);
    player
        .key(KeyA, KeyState::Down)
        .wait(600)
        .key(KeyA, KeyState::Up)
        .tap(&[Space]);
    assert_eq!(player.game().pieces(), 1);
}

#[test]
fn the_eraser_takes_the_right_buttons_place_and_painting_outlasts_the_view_from_outside() {
    let mut player = Player::practising("modern");
    player.tap(&[F8]).frame();
    player.drag(PointerButton::Primary, [0.5, 0.5, 1.0], [3.5, 0.5, 1.0]);
    player.click("×");
    player.drag(PointerButton::Primary, [1.5, 0.5, 1.0], [1.5, 0.5, 1.0]);
    assert_eq!(player.rows(), ["#.##......"]);

    player
        .tap(&[F5])
        .wait(100)
        .click("camera")
        .click("from outside")
        .wait(100)
        .frame();
    player.wait(100).frame();
    assert_eq!(player.tap(&[F5]).wait(100).showing(), "the painting");
}
