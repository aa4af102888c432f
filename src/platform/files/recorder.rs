//! Saving a match's rounds under the name that `--record` gives.

use std::path::PathBuf;

use anyhow::Result;
use twinwell_game::Replay;
use twinwell_game::text::shown;

use super::atomic;

/// The first round goes to the file itself, where a script looks for it, and later rounds beside it.
pub struct Recorder {
    path: PathBuf,
    has_saved: bool,
}

impl Recorder {
    /// Fails now if the file could not be written later.
    pub fn new(path: PathBuf) -> Result<Self> {
        atomic::check_writable(&path)?;
        Ok(Self { path, has_saved: false })
    }

    /// A file that was there before the match is kept under another name, which is logged as a warning.
    pub fn save(&mut self, replay: &Replay) -> Result<()> {
        let json = replay.to_json()?;
        if self.has_saved {
            atomic::write_new(&self.path, json.as_bytes())?;
        } else if let Some(old) = atomic::write_keeping_old(&self.path, json.as_bytes())? {
            log::warn!(
                "{} was there already; what it held is now {}",
                shown(&self.path),
                shown(&old)
            );
        }
        self.has_saved = true;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::platform::files::load_replay;

    #[test]
    fn the_first_round_takes_the_name_and_nothing_is_lost() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("round.json"), "an older round").unwrap();

        let mut recorder = Recorder::new(path("round.json")).unwrap();
        for seed in [1, 2] {
            let json = format!(r#"{{"version": 1, "seed": {seed}, "players": [{{}}]}}"#);
            recorder.save(&Replay::from_json(&json).unwrap()).unwrap();
        }
        assert_eq!(load_replay(&path("round.json")).unwrap().seed, 1);
        assert_eq!(load_replay(&path("round-2.json")).unwrap().seed, 2);
        assert_eq!(fs::read_to_string(path("round-old.json")).unwrap(), "an older round");
    }
}
