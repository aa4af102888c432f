//! Times the bots' move generator: `cargo run --release -p twinwell-bot --example perft -- IOLJSZT`

use std::time::Instant;

use twinwell_rules::{Kind, Rules};

fn main() -> Result<(), &'static str> {
    let letters = std::env::args().nth(1).unwrap_or_else(|| "IOLJSZT".into());
    let usage = "give one to seven letters from IOTSZJL";
    let mut queue = Vec::new();
    for letter in letters.chars() {
        queue.push(Kind::from_letter(letter).ok_or(usage)?);
    }
    let started = Instant::now();
    let count = twinwell_bot::perft(&Rules::default().empty_well(), &queue).ok_or(usage)?;
    println!("{count} in {:.1?}", started.elapsed());
    Ok(())
}
