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

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn every_formula_in_the_lessons_is_set() {
        let mut formulas = 0;
        for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../lessons")).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|ending| ending == "md") {
                let set = set_formulas(&fs::read_to_string(&path).unwrap()).unwrap();
                let stray = set.lines().find(|line| line.contains('$'));
                assert_eq!(stray, None, "{}", path.display());
                formulas += set.matches("<math").count();
            }
        }
        assert!(formulas > 300, "{formulas}");
    }

    #[test]
    fn a_mistake_in_a_formula_is_an_error() {
        assert!(set_formulas(r"$\nonsense$").unwrap_err().contains("nonsense"));
    }
}
