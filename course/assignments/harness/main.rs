//! Tries the code in `answer.rs`, and writes each check's pictures: `cargo run -- [FOLDER] [SEED]`.
//!
//! `twinwell course mark` uses its own copy of every file but `answer.rs`.

mod answer;
mod checks;
mod evidence;

use std::env;

use evidence::{Examiner, Result};

fn main() -> Result<()> {
    let folder = env::args_os().nth(1).unwrap_or("pictures".into());
    let seed = env::args_os().nth(2).unwrap_or("1".into()).to_string_lossy().parse()?;
    checks::run(&Examiner::new(folder.into(), seed)?)
}
