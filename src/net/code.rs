//! The code that lets a guest in: 40 random bits, as eight of Crockford's base-32 digits.

use std::fmt;

use anyhow::{Result, anyhow};

/// No I, L, O or U, which are easily misread.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(pub(super) [u8; 8]);

impl Code {
    pub fn random() -> Result<Self> {
        let mut bytes = [0; 8];
        getrandom::fill(&mut bytes).map_err(|error| anyhow!("the system gives no random numbers: {error}"))?;
        Ok(Self(bytes.map(|byte| DIGITS[usize::from(byte) % DIGITS.len()])))
    }

    /// Letter case, spaces and dashes of any length do not matter, and O, I and L are read as the digits that they look like.
    pub fn parse(text: &str) -> Result<Self> {
        let digit = |letter: char| match letter.to_ascii_uppercase() {
            'O' => Some(b'0'),
            'I' | 'L' => Some(b'1'),
            other => u8::try_from(other).ok().filter(|byte| DIGITS.contains(byte)),
        };
        let is_filler = |letter: &char| letter.is_whitespace() || matches!(letter, '-' | '‐'..='―' | '−');
        let digits: Option<Vec<u8>> = text.chars().filter(|letter| !is_filler(letter)).map(digit).collect();
        let code = digits.and_then(|digits| digits.try_into().ok()).map(Self);
        code.ok_or_else(|| anyhow!("the code is {text:?}; use the host's eight letters and digits, such as 7K2M-Q9XD"))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0[..4].escape_ascii(), self.0[4..].escape_ascii())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_however_it_is_typed() {
        for typed in ["7K2M-Q901", "7k2mq901", " 7 k2m – q9Ol ", "7K-2M-Q9-oI"] {
            assert_eq!(Code::parse(typed).unwrap().to_string(), "7K2M-Q901");
        }
        assert!(
            ["", "7K2M-Q90", "7K2M-Q9011", "7K2M-Q90U", "7K2M-Q90é"]
                .iter()
                .all(|typed| Code::parse(typed).is_err())
        );
    }

    #[test]
    fn each_sitting_has_its_own() {
        let code = Code::random().unwrap();
        assert!(code == Code::parse(&code.to_string()).unwrap() && code != Code::random().unwrap());
    }
}
