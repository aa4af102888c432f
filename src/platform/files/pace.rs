//! Finding the best sprint, for the pace against it.

use std::path::Path;

use twinwell_game::Pace;
use twinwell_rules::Rules;

use super::{Folders, load_replay_with_warnings, records};

/// `None` if there is no best under these rules. A book that cannot be read is reported when the round is entered in it.
pub fn best_pace(folders: &Folders, rules: &Rules) -> Option<Pace> {
    let records = records::load(folders).ok()?;
    let best = records.iter().find(|record| record.is_sprint_under(rules))?;
    // The book is a file that anyone may edit, so only a bare name is taken from it.
    let name = Path::new(&best.replay).file_name();
    let read = name.and_then(|name| load_replay_with_warnings(&folders.replays().join(name)).ok());
    let replay = read.map(|(replay, _warnings)| replay);
    Some(Pace::of(best, rules, replay.as_ref()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use twinwell_game::Replay;
    use twinwell_game::records::Record;

    use super::*;

    #[test]
    fn the_pace_comes_from_the_bests_replay_and_outlasts_it() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::all_in(home.path());
        let json = r#"{"version": 1, "mode": "sprint", "rules": {"sprint_lines": 2}, "players": [
            {"board": ["TTTT..TTTT", "TTTT..TTTT"], "queue": "O", "inputs": [[900, "hard_drop"]]}]}"#;
        let replay = Replay::from_json(json).unwrap();
        assert_eq!(best_pace(&folders, &replay.rules), None);

        let mut record = Record::earned(&replay.played().unwrap(), 0, "Ada").remove(0);
        record.replay = "best.json".into();
        records::submit(&folders, vec![record.clone()]).unwrap();
        let even = best_pace(&folders, &replay.rules).unwrap();
        assert_eq!(even, Pace::of(&record, &replay.rules, None));

        fs::create_dir_all(folders.replays()).unwrap();
        fs::write(folders.replays().join("best.json"), json).unwrap();
        let played = best_pace(&folders, &replay.rules).unwrap();
        assert!(played != even && played.best_ms() == 900);
        assert_eq!(best_pace(&folders, &Rules::default()), None);
    }
}
