//! An mdBook preprocessor that sets the course's formulas. `scripts/book` runs it.

mod mathml;

use std::error::Error;
use std::{env, io};

use serde_json::Value;

fn main() -> Result<(), Box<dyn Error>> {
    // mdBook first asks whether a renderer is supported, and takes success for yes.
    if env::args().nth(1).as_deref() == Some("supports") {
        return Ok(());
    }
    let (_context, mut book): (Value, Value) = serde_json::from_reader(io::stdin().lock())?;
    for item in book["items"].as_array_mut().ok_or("this is not a book of mdBook 0.5")? {
        if let Some(Value::String(content)) = item.pointer_mut("/Chapter/content") {
            // The book's highlighter does not know GLSL, and C is near enough.
            *content = mathml::set_formulas(content)?.replace("```glsl", "```c");
        }
    }
    Ok(serde_json::to_writer(io::stdout().lock(), &book)?)
}
