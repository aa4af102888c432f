//! Bot files: a bot's profile as TOML. The bot crate knows the keys.

use anyhow::{Result, anyhow, bail};
use toml_edit::Document;
use twinwell_bot::Profile;

use crate::syntax::Slip;
use crate::text::excerpt;

/// `file` names the text in an error.
pub fn parse(text: &str, file: &str) -> Result<Profile> {
    if let Err(error) = Document::parse(text) {
        let slip = Slip::in_toml(text, &error);
        bail!("{file}:{}: {}", slip.line, slip.cause);
    }
    Profile::from_toml(text).map_err(|error| anyhow!("{file}:{}: {}", error.line, excerpt(&error.problem)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_with_a_unicode_minus_is_refused_for_that() {
        let error = parse("[flat]\nholes = \u{2212}70", "my.toml").unwrap_err();
        assert_eq!(
            error.to_string(),
            "my.toml:2: this is not TOML: it has a Unicode minus sign (U+2212); type a plain -"
        );
    }
}
