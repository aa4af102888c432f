//! Times the bots' move generator: `cargo run --release -p twinwell-bot --example perft -- IOLJSZT`

use std::time::Instant;

use twinwell_rules::{Kind, Rules};

fn main() -> Result<(), &'static str> {
    let letters = std::env::args().nth(1).unwrap_or_else(|| "IOLJSZT".into());
    let (queue, started) = (
        letters.chars().map(Kind::from_letter).collect::<Option<Vec<_>>>(),
        Instant::now(),
    );
    let count = queue.and_then(|queue| twinwell_bot::perft(&Rules::default().empty_well(), &queue));
    let count = count.ok_or("give one to seven letters from IOTSZJL")?;
    println!("{count} in {:.1?}", started.elapsed());
    Ok(())
}
