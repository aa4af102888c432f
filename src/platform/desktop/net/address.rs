//! Which of this computer's addresses an invitation names. They come from the list of interfaces, so no route and no
//! outside address is involved.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use twinwell_game::net::{AddressNote, USUAL_PORT};

pub const USUAL_BIND: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), USUAL_PORT);

/// How the names of containers' and virtual machines' interfaces begin. No other computer can reach those.
const VIRTUAL_PREFIXES: &[&str] = &[
    "docker",
    "podman",
    "br-",
    "bridge",
    "cni",
    "lxc",
    "lxd",
    "veth",
    "virbr",
    "vboxnet",
    "virtualbox",
    "vmnet",
    "vmware",
];
/// A note lists no more addresses than this.
const MOST_OTHERS: usize = 4;

/// The address to put in an invitation, and anything that the host should know about it.
#[derive(Debug, PartialEq)]
pub struct HostAddress {
    pub ip: IpAddr,
    pub note: Option<AddressNote>,
}

/// One address of an interface that is up.
struct Interface {
    name: String,
    ip: IpAddr,
    /// Whether it is a tunnel, as a VPN's is.
    is_point_to_point: bool,
}

/// Kinds of interface, with the likeliest to reach a friend first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Network,
    Tunnel,
    /// A cable between two computers, with no router to hand out addresses.
    LinkLocal,
    Virtual,
}

/// The address at which a guest reaches a socket that is bound to `bound`.
pub fn for_guests(bound: IpAddr) -> HostAddress {
    if !bound.is_unspecified() {
        return HostAddress { ip: bound, note: None };
    }
    choose(bound, list_interfaces())
}

fn list_interfaces() -> Vec<Interface> {
    let listed = if_addrs::get_if_addrs().unwrap_or_else(|error| {
        log::warn!("cannot list the network interfaces: {error}");
        Vec::new()
    });
    let mut interfaces = Vec::new();
    for interface in listed {
        if interface.is_oper_up() {
            interfaces.push(Interface {
                ip: interface.ip(),
                is_point_to_point: interface.is_p2p(),
                name: interface.name,
            });
        }
    }
    interfaces
}

fn choose(bound: IpAddr, mut interfaces: Vec<Interface>) -> HostAddress {
    interfaces.retain(|interface| interface.ip.is_ipv4() == bound.is_ipv4() && interface.can_be_named());
    interfaces.sort_by_key(Interface::reach);
    let [best, others @ ..] = &interfaces[..] else {
        let ip = match bound {
            IpAddr::V4(_) => IpAddr::V4(Ipv4Addr::LOCALHOST),
            IpAddr::V6(_) => IpAddr::V6(Ipv6Addr::LOCALHOST),
        };
        let note = AddressNote::NoNetwork(ip);
        return HostAddress { ip, note: Some(note) };
    };

    let others: Vec<String> = others
        .iter()
        .filter(|other| other.reach() != Reach::Virtual)
        .take(MOST_OTHERS)
        .map(|other| format!("{} ({})", other.ip, other.name))
        .collect();
    let note = if best.reach() == Reach::Virtual {
        Some(AddressNote::OnlyVirtual(best.name.clone()))
    } else if others.is_empty() {
        None
    } else {
        Some(AddressNote::OtherNetworks { named: best.ip, others })
    };
    HostAddress { ip: best.ip, note }
}

impl Interface {
    /// An IPv6 link-local address means nothing without the name of an interface at the guest's own computer.
    fn can_be_named(&self) -> bool {
        match self.ip {
            IpAddr::V4(ip) => !ip.is_loopback(),
            IpAddr::V6(ip) => !ip.is_loopback() && !ip.is_unicast_link_local(),
        }
    }

    fn reach(&self) -> Reach {
        let name = self.name.to_lowercase();
        if VIRTUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix)) {
            Reach::Virtual
        } else if matches!(self.ip, IpAddr::V4(ip) if ip.is_link_local()) {
            Reach::LinkLocal
        } else if self.is_point_to_point {
            Reach::Tunnel
        } else {
            Reach::Network
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(bound: &str, interfaces: &[(&str, &str)]) -> (String, String) {
        let interface = |&(name, ip): &(&str, &str)| Interface {
            name: name.into(),
            ip: ip.parse().unwrap(),
            is_point_to_point: name == "wg0",
        };
        let address = choose(bound.parse().unwrap(), interfaces.iter().map(interface).collect());
        let note = address.note.map(|note| note.to_string());
        (address.ip.to_string(), note.unwrap_or_default())
    }

    #[test]
    fn a_network_with_no_router_is_named() {
        for ip in ["192.168.1.20", "169.254.3.4"] {
            let interfaces = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth0", ip)];
            assert_eq!(chosen("0.0.0.0", &interfaces), (ip.into(), String::new()));
        }
    }

    #[test]
    fn a_second_network_is_offered_in_a_note() {
        let interfaces = [("wg0", "10.8.0.2"), ("wlan0", "fd00::2"), ("wlan0", "192.168.1.20")];
        let (ip, note) = chosen("0.0.0.0", &interfaces);
        assert_eq!(ip, "192.168.1.20");
        assert!(note.ends_with("replace 192.168.1.20 with 10.8.0.2 (wg0)"), "{note}");
        assert_eq!(chosen("::", &interfaces), ("fd00::2".into(), String::new()));
    }

    #[test]
    fn an_address_that_works_only_here_is_never_given_in_silence() {
        let offline = [("lo", "127.0.0.1"), ("lo", "::1"), ("eth0", "fe80::1")];
        let only_containers = [("docker0", "172.17.0.1")];
        for (bound, interfaces, expected) in [
            ("0.0.0.0", &offline[..], "127.0.0.1"),
            ("::", &offline, "::1"),
            ("0.0.0.0", &only_containers, "172.17.0.1"),
        ] {
            let (ip, note) = chosen(bound, interfaces);
            assert_eq!(ip, expected);
            assert!(note.ends_with("only here"), "{note}");
        }
    }

    #[test]
    fn an_address_that_the_host_chose_is_named_as_it_is() {
        let ip = IpAddr::V4(Ipv4Addr::LOCALHOST);
        assert_eq!(for_guests(ip), HostAddress { ip, note: None });
    }
}
