//! The one line that a host sends to a guest.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use anyhow::{Result, bail, ensure};

use super::code::Code;

pub const USUAL_BIND: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 24680);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    /// A host's name or address, and a port.
    pub address: String,
    pub(super) code: Code,
}

impl Invitation {
    pub(super) fn to(bound: SocketAddr) -> Result<Self> {
        let ip = if bound.ip().is_unspecified() {
            outward_address(bound.is_ipv4())
        } else {
            bound.ip()
        };
        Ok(Self {
            address: SocketAddr::new(ip, bound.port()).to_string(),
            code: Code::random()?,
        })
    }

    /// The whole line, in any quotes, or only its address and code.
    pub fn parse(line: &str) -> Result<Self> {
        let words: Vec<&str> = line
            .split(|letter: char| letter.is_whitespace() || "`'\"".contains(letter))
            .collect();
        let start = words
            .iter()
            .rposition(|word| word.eq_ignore_ascii_case("join"))
            .map_or(0, |join| join + 1);
        let words: Vec<&str> = words[start..].iter().copied().filter(|word| !word.is_empty()).collect();
        let [address, code @ ..] = &words[..] else {
            bail!("there is no invitation; one reads `twinwell join ADDR:PORT CODE`")
        };
        let has_port = address
            .rsplit_once(':')
            .is_some_and(|(host, port)| !host.is_empty() && port.parse::<u16>().is_ok());
        let shown: String = address.chars().take(60).collect();
        ensure!(
            has_port,
            "the address is {shown:?}; use ADDR:PORT, such as 192.168.1.20:{}",
            USUAL_BIND.port()
        );
        Ok(Self {
            address: address.to_string(),
            code: Code::parse(&code[..code.len().min(16)].join(" "))?,
        })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "twinwell join {} {}", self.address, self.code)
    }
}

/// The address that this computer would send from. Connecting a UDP socket only looks up a route and sends nothing, and
/// these far addresses are reserved for examples.
fn outward_address(is_v4: bool) -> IpAddr {
    let [any, far, own]: [IpAddr; 3] = match is_v4 {
        true => [Ipv4Addr::UNSPECIFIED, Ipv4Addr::new(192, 0, 2, 1), Ipv4Addr::LOCALHOST].map(Into::into),
        false => [
            Ipv6Addr::UNSPECIFIED,
            Ipv6Addr::new(0x2001, 0xdb8, 0, 0, 0, 0, 0, 1),
            Ipv6Addr::LOCALHOST,
        ]
        .map(Into::into),
    };
    let routed =
        UdpSocket::bind((any, 0)).and_then(|socket| socket.connect((far, 9)).and_then(|()| socket.local_addr()));
    routed.map_or(own, |address| address.ip())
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
