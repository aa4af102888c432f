//! The puzzles that come with the game, which are the files of `puzzles/`.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use twinwell_game::Replay;
use twinwell_game::learning::{Puzzle, PuzzleFile};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

/// In order of file name, which is a number and then the puzzle's id.
pub static BUILT_IN: LazyLock<Vec<PuzzleFile>> = LazyLock::new(|| {
    let mut files: Vec<_> = FILES.files().collect();
    files.sort_by_key(|file| file.path());
    let mut puzzles = Vec::new();
    for file in files {
        let name = file.path().file_stem().unwrap_or_default().to_string_lossy();
        // Without its number, an id still holds when a puzzle is put in before it.
        let (_, id) = name.split_once('-').unwrap_or_default();
        let read = Replay::from_json(file.contents_utf8().unwrap_or_default()).and_then(Puzzle::new);
        puzzles.push(PuzzleFile::new(id.into(), &name, read));
    }
    puzzles
});

pub fn built_in_and(own: Vec<PuzzleFile>) -> Vec<PuzzleFile> {
    let mut puzzles = BUILT_IN.clone();
    puzzles.extend(own);
    puzzles
}
