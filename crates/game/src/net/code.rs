//! The code that lets a guest in: 40 random bits, as eight of Crockford's base-32 digits.

use std::fmt;

use super::InvitationError;

/// No I, L, O or U, which are easily misread.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// The secret in an invitation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code([u8; 8]);

impl Code {
    /// Takes five bits from each byte. The bytes must come from the system's random numbers.
    pub fn from_random_bytes(bytes: [u8; 8]) -> Self {
        Self(bytes.map(|byte| DIGITS[usize::from(byte) % DIGITS.len()]))
    }

    /// Letter case, spaces and dashes do not matter, and O, I and L are read as the digits that they look like.
    pub fn parse(text: &str) -> Result<Self, InvitationError> {
        let refusal = || InvitationError::Code(text.into());
        let mut digits = Vec::new();
        for letter in text.chars() {
            if !is_filler(letter) {
                digits.push(digit(letter).ok_or_else(refusal)?);
            }
        }
        let digits = digits.try_into().map_err(|_| refusal())?;
        Ok(Self(digits))
    }

    /// The digits in ASCII, which are the password of the key exchange.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

/// Whether it is a space, or a dash of any length.
fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '-' | '‐'..='―' | '−')
}

fn digit(letter: char) -> Option<u8> {
    match letter.to_ascii_uppercase() {
        'O' => Some(b'0'),
        'I' | 'L' => Some(b'1'),
        other => u8::try_from(other).ok().filter(|byte| DIGITS.contains(byte)),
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
        for typed in ["", "7K2M-Q90", "7K2M-Q9011", "7K2M-Q90U", "7K2M-Q90é"] {
            assert!(Code::parse(typed).is_err(), "{typed}");
        }
    }
}
