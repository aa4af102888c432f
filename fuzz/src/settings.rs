//! `config.toml`, as it is read and then saved with one change.

use twinwell_game::settings::Reading;

pub fn samples() -> Vec<Vec<u8>> {
    let fixture = include_str!("../../tests/fixtures/v1/config.toml");
    let inline = "player1 = { name = 'A', handling = { das_ms = 1 } }\n[player2]\nkeys = {\n  hold = ['A', 'B'],\n}\n";
    vec![fixture.into(), inline.into()]
}

pub fn read(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let reading = Reading::of(&text, str::from_utf8(bytes).is_err());
    let mut changed = reading.settings.clone();
    changed.players[1].flat.handling.das_ms ^= 1;
    if reading.obstacle.is_none()
        && let Ok(saved) = changed.update_toml(&text, &reading.settings)
    {
        assert_eq!(Reading::of(&saved, false).settings, changed);
    }
    reading.warnings.is_empty()
}
