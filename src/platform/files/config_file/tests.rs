//! `config.toml` as a real file.

use std::fs;

use tempfile::TempDir;
use twinwell_game::input::{Control, KeyCode, Trigger};

use super::*;
use crate::platform::files::{Folders, load_setup};

/// A folder that holds a settings file.
struct Home(TempDir);

impl Home {
    fn with(settings: impl AsRef<[u8]>) -> Self {
        let home = Self(tempfile::Builder::new().prefix("my home ").tempdir().unwrap());
        home.write("config.toml", settings);
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn load(&self) -> ConfigFile {
        ConfigFile::load(self.path("config.toml"))
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.path("config.toml")).unwrap()
    }

    fn text(&self) -> String {
        String::from_utf8(self.bytes()).unwrap()
    }
}

#[track_caller]
fn assert_each_has(sentences: &[String], parts: &[&str]) {
    assert_eq!(sentences.len(), parts.len(), "{sentences:#?}");
    for (sentence, part) in sentences.iter().zip(parts) {
        assert!(sentence.contains(part), "{sentence}");
    }
}

#[test]
fn a_bad_value_warns_with_its_line_and_costs_only_itself() {
    let text = "\u{feff}[Sound]\r\nMUSIC_percent = 7\r\neffects_percent = 700\r\n\
                [player1]\r\nkeys = { Hold = 'shiftleft', flip = ['Nope'] }\r\n";
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let file = Home::with(utf_16).load();

    let mut expected = Settings {
        music_percent: 7,
        ..Settings::default()
    };
    let hold = expected.players[0].flat.bindings.triggers_mut(Control::Hold).unwrap();
    *hold = vec![Trigger::Key(KeyCode::ShiftLeft)];
    assert_eq!(file.settings, expected);
    assert_each_has(
        &file.warnings,
        &[
            "config.toml:3: effects_percent is 700; use 0 to 100",
            "config.toml:5: flip has \"Nope\"",
        ],
    );
}

#[test]
fn saving_keeps_comments_unknown_keys_bad_values_and_edits_made_meanwhile() {
    let before = "version = 1\n# mine\n[SOUND]\n# above\nMusic_Percent = 7 # quiet\n\
                  effects_percent = 'loud'\nreverb = 3\n";
    let home = Home::with(before);
    let mut file = home.load();
    let edited = format!("{before}[camera]\ninvert_pitch = true\n");
    home.write("config.toml", &edited);

    file.settings.music_percent = 9;
    file.settings.players[0].flat.handling.arr_ms = 0;
    file.save().unwrap();
    assert_eq!(
        home.text(),
        edited.replace("= 7", "= 9") + "\n[player1.handling]\narr_ms = 0\n"
    );
}

#[test]
fn a_file_with_a_slip_or_another_version_is_read_and_never_overwritten() {
    for (bytes, cause) in [
        (&b"[sound\nmusic_percent = 7"[..], "config.toml:1: this is not TOML"),
        (
            b"# caf\xe9\nsound.music_percent = 7",
            "config.toml:1: this is not UTF-8",
        ),
        (
            b"sound.music_percent = 7\npicture.colour_blind = True",
            "config.toml:2: this is not TOML",
        ),
        (
            b"version = 2\nsound.music_percent = 7",
            "config.toml:1: the file is from a newer Twinwell",
        ),
        (
            b"version = \"2\"\nsound.music_percent = 7",
            "config.toml:1: version is \"2\"",
        ),
    ] {
        let home = Home::with(bytes);
        let mut file = home.load();
        assert_eq!(file.settings.music_percent, 7);
        assert_each_has(&file.warnings, &[cause]);
        assert_each_has(&file.warnings, &["changes are not being saved"]);

        file.settings.full_screen = true;
        assert_each_has(&[file.save().unwrap_err().to_string()], &[cause]);
        assert_eq!(home.bytes(), bytes);
    }
}

#[test]
fn changes_are_saved_once_the_slip_is_mended() {
    let home = Home::with("[sound\n");
    let mut file = home.load();
    file.settings.music_percent = 9;
    assert!(file.save().is_err());
    home.write("config.toml", "[sound]\n");
    file.save().unwrap();
    assert_eq!(home.load().settings.music_percent, 9);
}

#[test]
fn a_read_only_file_is_never_overwritten() {
    let home = Home::with("sound.music_percent = 7");
    let mut permissions = fs::metadata(home.path("config.toml")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(home.path("config.toml"), permissions).unwrap();

    let mut file = home.load();
    file.settings.music_percent = 9;
    assert_each_has(&[format!("{:#}", file.save().unwrap_err())], &["it is read-only"]);
    assert_eq!(home.text(), "sound.music_percent = 7");
}

#[test]
fn a_relative_path_starts_from_the_file() {
    let game = "[game]\nrules = \"mine.toml\"\nmode = \"versus\"\np1 = \"bot:slow.toml\"\n";
    let home = Home::with(format!("{game}p2 = 'tbp:./engine --name \"a b\"'"));
    home.write("mine.toml", "height = 15");
    home.write("slow.toml", "base = 'easy'");
    home.write("engine", "");
    let file = home.load();
    assert_eq!(file.warnings, [""; 0]);
    assert_eq!(file.refusals(), [""; 0]);
    assert!(file.to_toml().unwrap().contains(game));

    let setup = load_setup(&file.settings.game, 1).unwrap();
    assert_eq!(setup.rules.empty_well().height(), 15);
    let [Seat::Bot(name, _), Seat::Outside(words, _)] = &setup.seats()[..] else {
        panic!("the seats are {:?}", setup.seats());
    };
    assert_eq!(name, "slow");
    assert_eq!(Path::new(&words[0]), home.path("engine"));
    assert_eq!(words[1..], ["--name", "a b"]);
}

#[test]
fn a_file_that_the_menu_offers_is_saved_by_its_relative_path() {
    let home = Home::with("");
    home.write("rules/mine.toml", "height = 15");
    let mut file = home.load();
    file.settings
        .step(Group::Game, "rules", -1, &Folders::all_in(home.0.path()).offers());
    file.save().unwrap();
    assert!(home.text().contains("rules = \"rules"), "{}", home.text());
    assert_eq!(home.load().settings, file.settings);
}

#[test]
fn whatever_would_stop_the_match_is_named_with_its_line() {
    for (game, refusal) in [
        ("rules = 'depe'", "config.toml:2: rules cannot be played: "),
        (
            "rules = 'depe'",
            "depe is neither a preset nor a file; did you mean deep?",
        ),
        ("rules = 'faulty.toml'", "faulty.toml:1: width is 0"),
        (
            "p1 = 'bot:absent.toml'",
            "config.toml:2: p1 cannot be played: cannot read",
        ),
        ("p2 = 'bot:faulty.toml'", "faulty.toml:1: width is not a bot's setting"),
        (
            "p2 = 'none'",
            "config.toml:2: p2 cannot be played: versus needs two players",
        ),
        ("p2 = 'tbp:\"open'", "close its quotes"),
        ("p2 = 'tbp:no-such-program'", "there is no program no-such-program"),
        (
            "rules = 'deep'\np2 = 'tbp:./faulty.toml'",
            "an outside bot needs a flat well",
        ),
    ] {
        let home = Home::with(format!("[game]\n{game}"));
        home.write("faulty.toml", "width = 0");
        assert_each_has(&home.load().refusals(), &[refusal]);
    }
}
