//! Two ends in one process, on loopback.

use std::time::{Duration, Instant};

use twinwell_game::Setup;
use twinwell_game::net::{MatchConfig, Message, NetError};
use twinwell_rules::{Mode, Rules};

use super::{Connection, Lobby, LobbyEvent};

fn config() -> MatchConfig {
    Setup::of_bots(Rules::default(), Mode::Items, 7).config()
}

fn host() -> Lobby {
    Lobby::host("127.0.0.1:0".parse().unwrap(), config()).unwrap()
}

fn wait_for<T>(mut poll: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = poll() {
            return found;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "nothing came");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// The host's end, then the guest's.
fn connect() -> [Connection; 2] {
    let host = host();
    let guest = Lobby::join(host.invitation.clone());
    [host, guest].map(|lobby| match wait_for(|| lobby.poll()) {
        LobbyEvent::Connected(connection) => connection,
        LobbyEvent::TurnedAway(why) => panic!("{why}"),
        LobbyEvent::Failed(error) => panic!("{error:#}"),
    })
}

#[test]
fn each_lobby_has_a_code_of_its_own_that_can_be_typed() {
    let invitation = host().invitation.clone();
    let typed = twinwell_game::net::Invitation::parse(&invitation.to_string()).unwrap();
    assert_eq!(typed, invitation);
    assert_ne!(host().invitation.code, invitation.code);
}

#[test]
fn what_is_queued_when_a_connection_is_dropped_still_arrives_and_the_cut_is_reported_once() {
    let [host, guest] = connect();
    assert_eq!([host.own, guest.own], [0, 1]);
    assert_eq!(guest.config, config());
    for number in 0..500 {
        host.send(Message::Ping(number));
    }
    drop(host);
    for number in 0..500 {
        assert_eq!(wait_for(|| guest.poll()), Ok(Message::Ping(number)));
    }
    assert_eq!(wait_for(|| guest.poll()), Err(NetError::Cut));
    assert_eq!(guest.poll(), None);
}

#[test]
fn sending_to_an_end_that_never_reads_ends_in_a_cut() {
    let [host, _deaf_guest] = connect();
    let large = Message::Ready {
        name: "x".repeat(4000),
        timing: [0; 5],
        act_on_spawn: false,
    };
    let heard = wait_for(|| {
        for _ in 0..100 {
            host.send(large.clone());
        }
        host.poll()
    });
    assert_eq!(heard, Err(NetError::Cut));
}
