//! `config.toml` as people write it.

use super::*;
use crate::Settings;
use crate::input::{Control, KeyCode, Trigger};
use crate::settings::SeatChoice;

fn read(text: &str) -> Reading {
    Reading::of(text, false)
}

/// The one warning that a text gets, after its line.
fn warning_of(text: &str) -> String {
    match &read(text).warnings[..] {
        [only] => format!("{}: {}", only.line, only.text),
        other => panic!("{text:?} has the warnings {other:?}"),
    }
}

/// A file with four values, and `middle` from line 4 on.
fn around(middle: &str) -> String {
    format!(
        "sound.music_percent = 7\n[player1]\nname = 'Left'\n{middle}\n\
         keys.hold = [\n  'Tab',\n]\n[picture]\nfull_screen = true\n"
    )
}

fn the_four_values() -> Settings {
    let mut settings = Settings {
        music_percent: 7,
        full_screen: true,
        ..Settings::default()
    };
    settings.players[0].name = "Left".into();
    *settings.players[0].flat.bindings.triggers_mut(Control::Hold).unwrap() = vec![Trigger::Key(KeyCode::Tab)];
    settings
}

#[test]
fn the_printed_settings_read_back_as_themselves() {
    let mut settings = Settings::default();
    settings.game.seats[1] = SeatChoice::Program(r"C:\bots\new.exe".into());
    settings.players[1].name = "李 \"x\"\u{200f}".into();
    let bindings = &mut settings.players[1].volumetric.bindings;
    bindings.rebind(Control::Tip, Trigger::Key(KeyCode::Numpad8));

    let again = read(&crate::text::printable(&settings.to_toml().unwrap()));
    assert_eq!(again.settings, settings);
    assert_eq!(again.warnings, []);
    assert_eq!(again.obstacle, None);
}

#[test]
fn a_slip_in_the_syntax_costs_only_its_own_value_and_forbids_saving() {
    for slip in [
        "handling.act_on_spawn = True",
        "handling.das_ms = 110 ms",
        "handling.das_ms = 1,5",
        "handling.das_ms = 007",
        "handling.das_ms = \u{2212}5",
        "handling.das_ms =",
        "handling.das_ms 110",
        "handling.das_ms: 110",
        "handling.das_ms",
        "handling.das_ms = 1 }",
        "keys.flip = Z",
        "keys.flip = “Z”",
        "keys.flip = \"Z",
        "keys.flip = \"\"\"Z",
        "keys.flip = [\"Z\"",
        "keys.flip = [\"Z\",",
        "keys.flip = [\"Z]",
        "keys.flip = [Z,\n  'X',\n]",
        "keys.flip = [\"Z\" \"X\"]",
        "handling = { das_ms = No }",
        "; a comment",
        "// a comment",
        "<<<<<<< HEAD",
        "[player1]",
    ] {
        let text = around(slip);
        let reading = read(&text);
        assert_eq!(reading.settings, the_four_values(), "{slip}");
        assert_eq!(reading.obstacle.map(|obstacle| obstacle.line), Some(4), "{slip}");
        let warning = warning_of(&text);
        assert!(warning.starts_with("4: this is not TOML: "), "{warning}");
        assert!(warning.contains("changes are not being saved"), "{warning}");
    }
}

#[test]
fn a_slip_in_an_inline_table_spares_its_other_members() {
    let mut expected = the_four_values();
    expected.players[0].flat.handling.das_ms = 110;
    expected.players[0].flat.handling.drop_guard_ms = 5;
    for (table, line) in [
        ("handling = { das_ms = 110, arr_ms = Zero, drop_guard_ms = 5 }", 4),
        ("handling = { das_ms = 110, drop_guard_ms = 5", 4),
        (
            "handling = {\n  das_ms = 110,\n  arr_ms = Zero,\n  drop_guard_ms = 5,\n}",
            6,
        ),
    ] {
        let text = around(table);
        assert_eq!(read(&text).settings, expected, "{table}");
        assert!(warning_of(&text).starts_with(&format!("{line}: ")), "{table}");
    }
}

#[test]
fn the_keys_under_a_broken_header_go_to_the_table_that_it_meant() {
    for header in [
        "[player2",
        "player2]",
        "player2",
        "[player2.]",
        "[[player2]",
        "(player2)",
        "[player2] me",
    ] {
        let text = format!("[player1]\nname = 'Left'\n{header}\nname = 'Right'\n");
        let names = read(&text).settings.players.map(|player| player.name);
        assert_eq!(names, ["Left", "Right"], "{header}");
        assert!(warning_of(&text).starts_with("3: this is not TOML"), "{header}");
    }
}

#[test]
fn every_slip_has_its_own_warning() {
    let text = "[picture]\ncolour_blind = True\nfull_screen = true\nquality = low\n[sound]\nmusic_percent = 700";
    let lines: Vec<usize> = read(text).warnings.iter().map(|warning| warning.line).collect();
    assert_eq!(lines, [2, 4, 6]);
}

#[test]
fn bytes_that_are_not_text_cost_only_the_value_that_they_are_in() {
    let reading = Reading::of(
        "[player1]\nname = 'Left' # caf\u{fffd}\n[player2]\nname = 'Zo\u{fffd}'",
        true,
    );
    assert_eq!(reading.settings.players.map(|player| player.name), ["Left", "Player 2"]);
    let lines: Vec<usize> = reading.warnings.iter().map(|warning| warning.line).collect();
    assert_eq!(lines, [2, 4]);
    assert!(reading.obstacle.unwrap().text.contains("save it as UTF-8"));
}

#[test]
fn a_bad_value_is_named_by_its_real_cause_and_does_not_forbid_saving() {
    for (text, warning) in [
        (
            "sound.music_percent = 700",
            "music_percent is 700; use 0 to 100; the default",
        ),
        (
            "sound.music_percent = '7'",
            "music_percent is '7'; use 0 to 100, without quotes",
        ),
        (
            "sound.music_percent = 7.5",
            "music_percent is 7.5; use 0 to 100, as a whole number",
        ),
        ("sound.music_percent = true", "music_percent is true; use 0 to 100"),
        (
            "picture.full_screen = 'true'",
            "full_screen is 'true'; use true or false, without quotes",
        ),
        ("picture.full_screen = 1", "full_screen is 1; use true or false"),
        ("picture.quality = 'hihg'", "quality is 'hihg'; did you mean high?"),
        ("game.p1 = 'none'", "p1 is 'none'; use human or a bot"),
        ("game.p2 = 'bot:hrad'", "p2 is 'bot:hrad'; did you mean bot:hard?"),
        (
            r#"game.p2 = "bot:C:\bots\new.toml""#,
            r"in double quotes, \ starts an escape",
        ),
        ("game.rules = ''", "rules is ''; use a preset's name"),
        (
            "player1.name = 5",
            "name is 5; use 1 to 24 printable characters, in quotes",
        ),
        (
            "player1.keys.hold = [1]",
            "hold is [1]; use a list of keys and buttons, each in quotes",
        ),
        ("sound.musik_percent = 7", "did you mean music_percent?"),
        ("music_percent = 7", "put it under [sound]"),
        ("playr2.name = 'A'", "put it under [player2], not [playr2]"),
    ] {
        assert!(warning_of(text).contains(warning), "{}", warning_of(text));
        assert_eq!(read(text).settings, Settings::default());
        assert_eq!(read(text).obstacle, None);
    }
}

#[test]
fn any_version_but_this_one_is_read_and_never_written() {
    for version in ["2", "'2'", "'1'", "1.0", "0", "true"] {
        let text = format!("version = {version}\nsound.music_percent = 7");
        assert_eq!(read(&text).settings.music_percent, 7);
        assert!(read(&text).obstacle.is_some(), "{version}");
        let warning = warning_of(&text);
        assert!(warning.contains("changes are not being saved"), "{warning}");
        assert_eq!(warning.contains("newer"), version == "2");
    }
}

#[test]
fn a_key_in_two_letter_cases_is_warned_of_and_saved_so_that_it_reads_back() {
    for text in [
        "[camera]\nsplit_view = false\nSplit_View = false\n",
        "camera.split_view = false\n[Camera]\nsplit_view = false\n",
    ] {
        assert!(warning_of(text).contains("is given twice"));
        let saved = read(text).settings;
        let mut changed = saved.clone();
        changed.split_view = true;
        assert_eq!(read(&changed.update_toml(text, &saved).unwrap()).settings, changed);
    }
    assert!(
        read("[camera]\nsplit_view = false\nSplit_View = true")
            .settings
            .split_view
    );
}

#[test]
fn a_text_that_is_no_settings_file_gets_a_bounded_number_of_warnings() {
    for line in ["not settings at all\n", "a.b = {c = {d = {e = \n"] {
        assert_eq!(read(&line.repeat(20_000)).warnings.len(), 51);
    }
    let unknown_keys: String = (0..5000).map(|number| format!("key{number} = 1\n")).collect();
    let warnings = read(&unknown_keys).warnings;
    assert_eq!(warnings.len(), 51);
    assert_eq!(warnings[50].text, "there are at least 4950 more faults");
}
