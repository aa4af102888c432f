//! What can go wrong before there is a connection. The command line prints these, and the window translates them.

use std::net::IpAddr;

use super::USUAL_PORT;

/// Why a line is no invitation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    #[error("there is no invitation; one reads `twinwell join ADDR:PORT CODE`")]
    Empty,
    #[error("the address is {0:?}; use ADDR:PORT, such as 192.168.1.20:{USUAL_PORT}")]
    Address(String),
    #[error("the code is {0:?}; use the host's eight letters and digits, such as 7K2M-Q9XD")]
    Code(String),
}

/// Why hosting or calling has failed, or why a host has turned a caller away.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LobbyError {
    #[error("cannot find {0}; check its spelling")]
    UnknownAddress(String),
    #[error("{0} refused the connection; is the host still waiting, and is that its port?")]
    NobodyListens(String),
    #[error("cannot reach {address}: {cause}. A direct connection needs a LAN, a VPN or a forwarded port")]
    Unreachable { address: String, cause: String },
    #[error("no Twinwell host answers at {0}")]
    NoHost(String),
    #[error("the host refused the code; check it against the host's line")]
    CodeRefused,
    #[error("whoever answered does not know the code")]
    Impostor,
    /// `who` names the other end. The numbers are a protocol and a rules revision.
    #[error(
        "{who} has another Twinwell: protocol {} and rules revision {}, against {} and {} here; update the older one",
        theirs[0], theirs[1], ours[0], ours[1]
    )]
    OtherVersion {
        who: String,
        theirs: [u32; 2],
        ours: [u32; 2],
    },
    #[error("port {0} is in use; close what is using it, or host with --bind ADDR:PORT")]
    PortInUse(u16),
    #[error("a wrong code came from {from}; tries left: {tries_left}")]
    WrongCode { from: IpAddr, tries_left: u32 },
    #[error("{0} wrong codes were tried; host again for a new one")]
    TooManyWrongCodes(u32),
    /// Any other cause, such as one in the system's own words.
    #[error("{0}")]
    Other(String),
}

impl From<anyhow::Error> for LobbyError {
    fn from(error: anyhow::Error) -> Self {
        error
            .downcast()
            .unwrap_or_else(|other| Self::Other(format!("{other:#}")))
    }
}

/// What a host should know of the address in its invitation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressNote {
    #[error("this computer has no network address, so the line says {0} and works only here")]
    NoNetwork(IpAddr),
    /// With the interface's name.
    #[error("this computer's only address is on {0}, a virtual network, so the line may work only here")]
    OnlyVirtual(String),
    #[error("if your friend is on another of your networks, replace {named} with {}", others.join(" or "))]
    OtherNetworks { named: IpAddr, others: Vec<String> },
}
