//! What has gone wrong on the network, in the player's language. The log has each cause in full, in English.

use twinwell_game::net::{AddressNote, InvitationError, LobbyError, NetError, USUAL_PORT};
use twinwell_game::tr;

pub fn net_error(error: &NetError) -> String {
    match error {
        NetError::Leaving => tr!("net-leaving"),
        NetError::Left => tr!("net-left"),
        NetError::Cut => tr!("net-cut"),
        NetError::Silent => tr!("net-silent"),
        NetError::Desync(_) => tr!("net-desync"),
        NetError::Breach(_) => tr!("net-breach"),
        NetError::Refused => tr!("net-refused"),
        NetError::Own(cause) => tr!("net-own-fault", cause = cause.as_str()),
    }
}

pub fn invitation_error(error: &InvitationError) -> String {
    match error {
        InvitationError::Empty => tr!("join-empty"),
        InvitationError::Address(_) => tr!("join-bad-address", example = format!("192.168.1.20:{USUAL_PORT}")),
        InvitationError::Code(_) => tr!("join-bad-code"),
    }
}

pub fn lobby_error(error: &LobbyError) -> String {
    match error {
        LobbyError::UnknownAddress(address) => tr!("join-unknown-address", address = address.as_str()),
        LobbyError::NobodyListens(address) => tr!("join-nobody-listens", address = address.as_str()),
        LobbyError::Unreachable { address, .. } => tr!("join-unreachable", address = address.as_str()),
        LobbyError::NoHost(address) => tr!("join-no-host", address = address.as_str()),
        LobbyError::CodeRefused => tr!("join-code-refused"),
        LobbyError::Impostor => tr!("join-impostor"),
        LobbyError::OtherVersion { theirs, ours, .. } if theirs < ours => tr!("net-theirs-is-older"),
        LobbyError::OtherVersion { .. } => tr!("net-ours-is-older"),
        LobbyError::PortInUse(port) => tr!("host-port-in-use", port = port.to_string()),
        LobbyError::WrongCode { from, tries_left } => {
            tr!("host-wrong-code", from = from.to_string(), tries = *tries_left)
        }
        LobbyError::TooManyWrongCodes(count) => tr!("host-too-many-codes", count = *count),
        LobbyError::Other(cause) => tr!("net-no-connection", cause = cause.as_str()),
    }
}

pub fn address_note(note: &AddressNote) -> String {
    match note {
        AddressNote::NoNetwork(address) => tr!("host-no-network", address = address.to_string()),
        AddressNote::OnlyVirtual(interface) => tr!("host-only-virtual", interface = interface.as_str()),
        AddressNote::OtherNetworks { named, others } => {
            tr!(
                "host-other-networks",
                named = named.to_string(),
                others = others.join(" / ")
            )
        }
    }
}
