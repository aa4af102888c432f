//! Two real processes on loopback, with bots in the seats, directly and through a proxy that misbehaves.

mod proxy;

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{ChildStderr, Stdio};
use std::thread;

use serde_json::Value;

use self::proxy::{Mishap, Proxy};
use crate::refusals::assert_refused;
use crate::sandbox::{Running, Sandbox, wait_until};

/// Two quick bots bury each other in a few seconds.
const SHORT: &str = "height = 8\nline_attacks = 5\ngarbage_delay_ms = 0\ncancelling = false";
const QUICK: &str = "base = 'easy'\nlook_ms = 40\nkey_ms = 20\nnodes = 50";
/// Both wells fill in the same millisecond, before anyone can press a key.
const ALWAYS_A_DRAW: &str = "pieces = 'O'\nheight = 4\nfall_us = [1]\nlock_delay_ms = 0";

/// One end, in a home of its own.
struct End {
    process: Running,
    stderr: BufReader<ChildStderr>,
    sandbox: Sandbox,
}

struct Host {
    end: End,
    address: String,
    code: String,
}

struct Ending {
    exit_code: Option<i32>,
    states: Vec<Value>,
    stderr: String,
}

impl End {
    fn start(arguments: &str) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("short.toml", SHORT);
        sandbox.write("quick.toml", QUICK);
        sandbox.write("always-a-draw.toml", ALWAYS_A_DRAW);
        let mut command = sandbox.command(&format!("{arguments} --p1 bot:quick.toml --headless --json"));
        let mut process = Running(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        Self {
            stderr: BufReader::new(process.0.stderr.take().unwrap()),
            process,
            sandbox,
        }
    }

    fn join(address: &str, code: &str) -> Self {
        Self::start(&format!("join {address} {code}"))
    }

    /// Waits for a line of standard error with this text in it.
    fn wait_for_line(&mut self, text: &str) -> String {
        for line in (&mut self.stderr).lines() {
            let line = line.unwrap();
            if line.contains(text) {
                return line;
            }
        }
        panic!("it never said {text:?}");
    }

    /// The final state of each replay that it has saved.
    fn saved_states(&self) -> Vec<Value> {
        let state_of = |file: &String| self.sandbox.json(&format!("replay {file} --json"));
        self.sandbox.files_in("home/replays").iter().map(state_of).collect()
    }

    /// Each state that it printed must be that of a replay that it saved.
    fn ending(mut self) -> Ending {
        let exit_code = self.process.exit_code();
        let stdout = io::read_to_string(self.process.0.stdout.take().unwrap()).unwrap();
        let states: Vec<Value> = stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(states, self.saved_states());
        Ending {
            exit_code,
            states,
            stderr: io::read_to_string(self.stderr).unwrap(),
        }
    }
}

impl Host {
    fn start(flags: &str) -> Self {
        let mut end = End::start(&format!("host --bind 127.0.0.1:0 {flags}"));
        let line = end.wait_for_line("twinwell join ");
        let words: Vec<&str> = line.split(' ').collect();
        Self {
            end,
            address: words[2].into(),
            code: words[3].into(),
        }
    }
}

/// Returns the host's ending.
fn assert_agree(host: Host, guest: End) -> Ending {
    let host = host.end.ending();
    let guest = guest.ending();
    assert_eq!(host.exit_code, Some(0), "{}{}", host.stderr, guest.stderr);
    assert_eq!(guest.exit_code, Some(0), "{}{}", host.stderr, guest.stderr);
    assert_eq!(host.states, guest.states);
    assert!(!host.states.is_empty());
    assert!(host.states.iter().all(|state| state["over"] == true));
    host
}

fn wins_of_the_last_winner(states: &[Value]) -> usize {
    let winner = &states.last().unwrap()["winner"];
    states.iter().filter(|state| state["winner"] == *winner).count()
}

#[test]
fn two_processes_play_a_match_and_save_the_same_rounds() {
    let host = Host::start("--rules short.toml --mode items --rounds 2 --seed 3");
    let guest = End::join(&host.address, &host.code.to_lowercase().replace('-', " "));
    let ending = assert_agree(host, guest);
    assert_eq!(wins_of_the_last_winner(&ending.states), 2);
}

#[test]
fn a_match_that_is_always_drawn_is_given_up_after_ten_rounds() {
    let host = Host::start("--rules always-a-draw.toml --seed 1");
    let guest = End::join(&host.address, &host.code);
    // Ten countdowns take most of the time that one wait allows.
    wait_until("half of the rounds are over", || {
        guest.sandbox.files_in("home/replays").len() >= 5
    });
    let ending = assert_agree(host, guest);
    assert_eq!(ending.states.len(), 10);
    assert!(ending.states.iter().all(|state| state["winner"].is_null()));
    assert!(ending.stderr.contains("10 draws in a row"), "{}", ending.stderr);
}

#[test]
fn an_end_whose_output_is_closed_plays_its_match_to_the_end() {
    let mut host = Host::start("--rules short.toml --rounds 2 --seed 3");
    drop(host.end.process.0.stdout.take());
    let guest = End::join(&host.address, &host.code).ending();
    assert_eq!(guest.exit_code, Some(0), "{}", guest.stderr);
    assert_eq!(wins_of_the_last_winner(&guest.states), 2);
    assert_eq!(host.end.process.exit_code(), Some(0));
    assert_eq!(host.end.saved_states(), guest.states);
}

#[test]
fn through_delay_jitter_and_split_packets_both_ends_agree_and_nothing_is_readable() {
    // The three matches run at once.
    let matches = [0, 80, 240].map(|delay_ms| {
        let host = Host::start(&format!("--rules short.toml --seed {delay_ms}"));
        let proxy = Proxy::start(&host.address, delay_ms, None);
        let guest = End::join(&proxy.address, &host.code);
        (host, proxy, guest)
    });
    for (host, proxy, guest) in matches {
        let code = host.code.clone();
        assert_agree(host, guest);
        let seen = proxy.seen();
        assert!(seen.len() > 2000);
        for secret in ["Quick", "height", &code[..4], &code[5..]] {
            assert!(!seen.contains(secret), "{secret}");
        }
    }
}

#[test]
fn both_ends_report_a_cut_and_save_the_round_so_far() {
    let mut ends = Vec::new();
    for (mishap, cause) in [
        (Mishap::Close, "the connection was cut"),
        (Mishap::Swallow, "silent for 4 seconds"),
        (Mishap::Garble, "error: the "),
    ] {
        let host = Host::start("--mode marathon --seed 1");
        let proxy = Proxy::start(&host.address, 50, Some(mishap));
        ends.push((End::join(&proxy.address, &host.code), cause));
        ends.push((host.end, cause));
    }
    for (end, cause) in ends {
        let ending = end.ending();
        assert_eq!(ending.exit_code, Some(1), "{}", ending.stderr);
        assert!(ending.stderr.contains(cause), "{}", ending.stderr);
        assert_eq!(ending.states.len(), 1);
        assert_eq!(ending.states[0]["over"], false);
        assert!(ending.states[0]["players"][1]["pieces"].as_u64().unwrap() > 0);
    }
}

fn assert_join_fails(address: &str, code: &str, message: &str) {
    let sandbox = Sandbox::new();
    let mut join = sandbox.command(&format!("join {address} {code} --headless"));
    assert_refused(&mut join, 1, message);
}

#[test]
fn junk_silence_a_wrong_code_and_another_version_do_not_keep_the_guest_out() {
    let mut host = Host::start("--rules short.toml --seed 1");
    let address = host.address.clone();
    let call = |bytes: &[u8]| {
        let mut socket = TcpStream::connect(&address).unwrap();
        socket.write_all(bytes).unwrap();
        socket
    };
    let greeting = b"TWINWELL\0\0\0\x01\0\0\0\x01";
    let _junk_callers = [
        call(b"GET / HTTP/1.1\r\n\r\n"),
        call(&[0xff; 5000]),
        call(greeting),
        call(&[&greeting[..], &[0xff; 99]].concat()),
        call(b"TWINWELL\0\0\0\x07\0\0\0\x01"),
    ];
    host.end
        .wait_for_line("the caller at 127.0.0.1 has another Twinwell: protocol 7");
    let _silent_callers: Vec<TcpStream> = (0..100).map(|_| call(b"")).collect();
    assert_join_fails(&address, "0000-0000", "the host refused the code");
    host.end
        .wait_for_line("a wrong code came from 127.0.0.1; tries left: 9");

    let guest = End::join(&address, &host.code);
    wait_until("the host has stopped listening", || {
        TcpStream::connect(&address).is_err()
    });
    assert_agree(host, guest);
}

#[test]
fn ten_wrong_codes_stop_the_host() {
    let host = Host::start("");
    for guess in 0..10 {
        assert_join_fails(&host.address, &format!("0000000{guess}"), "the host refused the code");
    }
    let ending = host.end.ending();
    assert_eq!(ending.exit_code, Some(1));
    assert!(ending.stderr.contains("10 wrong codes were tried"), "{}", ending.stderr);
    assert_join_fails(&host.address, &host.code, "refused the connection");
}

#[test]
fn a_port_in_use_and_a_host_of_another_kind_each_get_a_plain_message() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let sandbox = Sandbox::new();
    let mut host = sandbox.command(&format!("host --headless --bind {address}"));
    assert_refused(&mut host, 1, "is in use");

    for (answer, message) in [
        (b"TWINWELL\0\0\0\x01\0\0\0\x02", "rules revision 2, against 1 and 1"),
        (b"SSH-2.0-Other\r\n\0", "no Twinwell host answers"),
    ] {
        thread::scope(|scope| {
            // The thread's result keeps the socket open until the guest has given up.
            let _answering = scope.spawn(|| {
                let (mut socket, _) = listener.accept().unwrap();
                socket.write_all(answer).unwrap();
                socket
            });
            assert_join_fails(&address, "0000-0000", message);
        });
    }
}

#[test]
fn what_cannot_work_is_refused_before_any_connection() {
    let sandbox = Sandbox::new();
    for (call, exit_code, message) in [
        (
            "host --bind 127.0.0.1:0 --p2 bot:easy",
            2,
            "the right seat is the guest's",
        ),
        (
            "host --bind 127.0.0.1:0 --headless --p1 human",
            2,
            "a human needs a window",
        ),
        ("host --bind 127.0.0.1:0", 1, "there is no display"),
        ("join 127.0.0.1 0000-0000", 2, "use ADDR:PORT"),
        ("join 127.0.0.1:1 000", 2, "eight letters and digits"),
        (
            "join 127.0.0.1:1 0000-0000 --headless --p1 tbp:./none",
            1,
            "cannot be started",
        ),
    ] {
        assert_refused(&mut sandbox.command(call), exit_code, message);
    }
}
