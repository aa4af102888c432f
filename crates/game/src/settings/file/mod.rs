//! `config.toml` as text. People edit it by hand, so a slip costs one value and saving changes as little as it can.

mod entries;
mod reader;
#[cfg(test)]
mod tests;
mod writer;

pub use self::reader::{Reading, Warning};

const VERSION: i64 = 1;
