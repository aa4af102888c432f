//! The one line that a host sends to a guest.

use std::fmt;

use super::{Code, InvitationError};

/// Of a pasted text, an error repeats no more than this.
const MOST_ADDRESS_LETTERS: usize = 60;
const MOST_CODE_WORDS: usize = 16;

/// Where a host waits, and the code that lets one guest in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// A host's name or address, and a port.
    pub address: String,
    /// The secret.
    pub code: Code,
}

impl Invitation {
    /// Reads the whole line, in any quotes, or only its address and code.
    pub fn parse(line: &str) -> Result<Self, InvitationError> {
        let is_separator = |letter: char| letter.is_whitespace() || "`'\"".contains(letter);
        let words: Vec<&str> = line.split(is_separator).filter(|word| !word.is_empty()).collect();
        let after_join = match words.iter().rposition(|word| word.eq_ignore_ascii_case("join")) {
            Some(join) => &words[join + 1..],
            None => &words[..],
        };
        let [address, code_words @ ..] = after_join else {
            return Err(InvitationError::Empty);
        };
        if !has_port(address) {
            let shown: String = address.chars().take(MOST_ADDRESS_LETTERS).collect();
            return Err(InvitationError::Address(shown));
        }
        let code_words = &code_words[..code_words.len().min(MOST_CODE_WORDS)];
        Ok(Self {
            address: address.to_string(),
            code: Code::parse(&code_words.join(" "))?,
        })
    }
}

fn has_port(address: &str) -> bool {
    match address.rsplit_once(':') {
        Some((host, port)) => !host.is_empty() && port.parse::<u16>().is_ok(),
        None => false,
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "twinwell join {} {}", self.address, self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_line_is_read_with_whatever_came_along() {
        let line = "twinwell join [::1]:5 7K2M-Q901";
        for pasted in [
            line,
            "[::1]:5 7k2m q901\r\n",
            "Come on! `./twinwell  JOIN [::1]:5\t7K2M-Q901`",
        ] {
            assert_eq!(Invitation::parse(pasted).unwrap().to_string(), line);
        }
        for (pasted, cause) in [
            (" ", "no invitation"),
            ("home 7K2M-Q901", "use ADDR:PORT"),
            ("home:5", "the code is"),
        ] {
            assert!(Invitation::parse(pasted).unwrap_err().to_string().contains(cause));
        }
    }
}
