//! The player's own puzzles, in `puzzles/` beside the settings.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use twinwell_game::Replay;
use twinwell_game::learning::{Puzzle, PuzzleFile};
use twinwell_game::text::shown;

use super::{Folders, text};

const MOST_BYTES: u64 = text::MIB;
const MOST_FILES: usize = 500;

/// In order of name. One that cannot be played is listed with the reason.
pub fn load(folders: &Folders) -> Vec<PuzzleFile> {
    let paths = folders.puzzle_files();
    let mut puzzles = Vec::new();
    for path in paths.iter().take(MOST_FILES) {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        puzzles.push(PuzzleFile::new(format!("own/{name}"), &name, read(path)));
    }
    if paths.len() > MOST_FILES {
        let problem = anyhow!(
            "puzzles/ has {} files; only the first {MOST_FILES} are read",
            paths.len()
        );
        puzzles.push(PuzzleFile::new(String::new(), "Too many files", Err(problem)));
    }
    puzzles
}

fn read(path: &Path) -> Result<Puzzle> {
    let json = text::read(path, MOST_BYTES)?;
    let file = shown(path.file_name().unwrap_or_default().as_ref());
    Replay::from_json(&json).and_then(Puzzle::new).context(file)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    /// The example of the manual.
    fn example() -> &'static str {
        let page = include_str!("../../../docs/learning.md");
        let (_, from_example) = page.split_once("```json\n").unwrap();
        from_example.split("```").next().unwrap()
    }

    #[test]
    fn a_good_file_is_listed_however_it_was_saved_and_a_bad_one_with_its_cause() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("puzzles");
        fs::create_dir(&folder).unwrap();
        let from_notepad = format!("\u{feff}{}", example().replace('\n', "\r\n"));
        fs::write(folder.join("a.JSON"), from_notepad).unwrap();
        fs::write(folder.join("b.json"), &example()[..40]).unwrap();
        fs::write(folder.join("notes.txt"), "").unwrap();

        let [good, bad] = &load(&Folders::all_in(home.path()))[..] else {
            panic!("there are two puzzle files");
        };
        assert_eq!((good.id.as_str(), good.title.as_str()), ("own/a", "Corner"));
        assert_eq!(good.puzzle.as_ref().unwrap().goal(), 1);
        let error = bad.puzzle.as_ref().unwrap_err();
        assert!(error.starts_with("b.json: the JSON stops short"), "{error}");
    }

    #[test]
    fn files_past_the_limit_are_not_left_out_in_silence() {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("puzzles");
        fs::create_dir(&folder).unwrap();
        for number in 0..MOST_FILES + 2 {
            fs::write(folder.join(format!("{number}.json")), "").unwrap();
        }
        let listed = load(&Folders::all_in(home.path()));
        let error = listed[MOST_FILES].puzzle.as_ref().unwrap_err();
        assert_eq!(error, "puzzles/ has 502 files; only the first 500 are read");
    }
}
