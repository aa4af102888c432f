//! From TeX between dollar signs to MathML, which a browser sets with no script.

use pulldown_cmark::{Event, Options};
use pulldown_latex::config::DisplayMode;
use pulldown_latex::{RenderConfig, Storage};

/// The same Markdown, with each formula replaced.
pub fn set_formulas(markdown: &str) -> Result<String, String> {
    let mut result = String::new();
    let mut copied = 0;
    let parser = pulldown_cmark::Parser::new_ext(markdown, Options::ENABLE_MATH | Options::ENABLE_TABLES);
    for (event, range) in parser.into_offset_iter() {
        let (tex, display_mode) = match &event {
            Event::InlineMath(tex) => (tex, DisplayMode::Inline),
            Event::DisplayMath(tex) => (tex, DisplayMode::Block),
            _ => continue,
        };
        result += &markdown[copied..range.start];
        result += &mathml(tex, display_mode).map_err(|error| format!("in the formula {tex}: {error}"))?;
        copied = range.end;
    }
    Ok(result + &markdown[copied..])
}

fn mathml(tex: &str, display_mode: DisplayMode) -> Result<String, Box<dyn std::error::Error>> {
    let storage = Storage::new();
    // Left to itself, the writer would print a mistake in the page.
    let events: Vec<_> = pulldown_latex::Parser::new(tex, &storage).collect::<Result<_, _>>()?;
    let config = RenderConfig {
        display_mode,
        ..RenderConfig::default()
    };
    let mut mathml = String::new();
    pulldown_latex::push_mathml(&mut mathml, events.into_iter().map(Ok::<_, std::io::Error>), config)?;
    Ok(mathml)
}
