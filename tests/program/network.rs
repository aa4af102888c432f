//! Two real processes on loopback, with bots in the seats, directly and through a proxy that misbehaves.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::{ChildStderr, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::Value;

use crate::refusals::assert_refused;
use crate::sandbox::{Running, Sandbox, wait_until};

/// Two quick bots bury each other in a few seconds.
const SHORT: &str = "height = 8\nline_attacks = 5\ngarbage_delay_ms = 0\ncancelling = false";
const QUICK: &str = "base = 'easy'\nlook_ms = 40\nkey_ms = 20\nnodes = 50";

/// One end, in a home of its own.
struct End {
    process: Running,
    said: BufReader<ChildStderr>,
    sandbox: Sandbox,
}

struct Ending {
    code: Option<i32>,
    states: Vec<Value>,
    said: String,
}

impl End {
    fn start(arguments: &str) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("short.toml", SHORT);
        sandbox.write("quick.toml", QUICK);
        let mut command = sandbox.command(&format!("{arguments} --p1 bot:quick.toml --headless --json"));
        let mut process = Running(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        Self {
            said: BufReader::new(process.0.stderr.take().unwrap()),
            process,
            sandbox,
        }
    }

    /// With its address and its code.
    fn host(flags: &str) -> (Self, String, String) {
        let mut host = Self::start(&format!("host --bind 127.0.0.1:0 {flags}"));
        let line = host.hear("twinwell join ");
        let words: Vec<&str> = line.split(' ').collect();
        (host, words[2].into(), words[3].into())
    }

    fn hear(&mut self, text: &str) -> String {
        (&mut self.said)
            .lines()
            .map(Result::unwrap)
            .find(|line| line.contains(text))
            .unwrap_or_else(|| panic!("no {text}"))
    }

    /// Each state that it printed must be that of a replay that it saved.
    fn ending(mut self) -> Ending {
        let code = self.process.exit_code();
        let printed = std::io::read_to_string(self.process.0.stdout.take().unwrap()).unwrap();
        let states: Vec<Value> = printed
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect();
        let files = self.sandbox.files_in("home/replays");
        assert_eq!(
            states,
            files
                .iter()
                .map(|file| self.sandbox.json(&format!("replay {file} --json")))
                .collect::<Vec<_>>()
        );
        Ending {
            code,
            states,
            said: std::io::read_to_string(self.said).unwrap(),
        }
    }
}

fn assert_agree(host: End, guest: End) -> Vec<Value> {
    let [host, guest] = [host, guest].map(End::ending);
    assert_eq!(
        (host.code, guest.code, &host.states),
        (Some(0), Some(0), &guest.states),
        "{}{}",
        host.said,
        guest.said
    );
    assert!(!host.states.is_empty() && host.states.iter().all(|state| state["over"] == true));
    host.states
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mishap {
    None,
    Close,
    Swallow,
    Garble,
}

/// Passes one connection on in scraps, each after the delay and up to 60 ms more. The mishap comes once `after_bytes` have
/// gone one way. Returns its address, and all that it saw.
fn proxy(to: &str, delay_ms: u64, mishap: Mishap, after_bytes: usize) -> (String, Arc<Mutex<Vec<u8>>>) {
    let (listener, to, seen) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        to.to_string(),
        Arc::new(Mutex::new(Vec::new())),
    );
    let (address, record) = (listener.local_addr().unwrap().to_string(), seen.clone());
    let carry = move |mut from: TcpStream, mut to: TcpStream| {
        let ((sender, parcels), record) = (mpsc::channel::<(Instant, Vec<u8>)>(), record.clone());
        to.set_nodelay(true).unwrap();
        thread::spawn(move || {
            let (mut random, mut bytes) = (Xoshiro256PlusPlus::seed_from_u64(delay_ms), [0; 40]);
            while let Ok(length @ 1..) = from.read(&mut bytes[..1 + random.next_u32() as usize % 40]) {
                record.lock().unwrap().extend(&bytes[..length]);
                let due = Instant::now() + Duration::from_millis(delay_ms + random.next_u64() % 61);
                let _ = sender.send((due, bytes[..length].into()));
            }
        });
        thread::spawn(move || {
            let mut passed = 0;
            for (due, mut bytes) in parcels {
                thread::sleep(due.saturating_duration_since(Instant::now()));
                passed += bytes.len();
                match (passed > after_bytes).then_some(mishap) {
                    Some(Mishap::Close) => break,
                    Some(Mishap::Swallow) => continue,
                    Some(Mishap::Garble) => bytes[0] ^= 1,
                    Some(Mishap::None) | None => {}
                }
                let _ = to.write_all(&bytes);
            }
            if mishap == Mishap::Swallow {
                thread::sleep(Duration::from_secs(10));
            }
            let _ = to.shutdown(Shutdown::Both);
        });
    };
    thread::spawn(move || {
        let (guest, host) = (listener.accept().unwrap().0, TcpStream::connect(to).unwrap());
        carry(guest.try_clone().unwrap(), host.try_clone().unwrap());
        carry(host, guest);
    });
    (address, seen)
}

#[test]
fn two_processes_play_a_match_and_save_the_same_rounds() {
    let (host, address, code) = End::host("--rules short.toml --mode items --rounds 2 --seed 3");
    let guest = End::start(&format!("join {address} {}", code.to_lowercase().replace('-', " ")));
    let states = assert_agree(host, guest);
    assert_eq!(
        states
            .iter()
            .filter(|state| state["winner"] == states.last().unwrap()["winner"])
            .count(),
        2
    );
}

#[test]
fn through_delay_jitter_and_split_packets_both_ends_agree_and_nothing_is_readable() {
    let tables = [0, 80, 240].map(|delay_ms| {
        let (host, address, code) = End::host(&format!("--rules short.toml --seed {delay_ms}"));
        let (address, seen) = proxy(&address, delay_ms, Mishap::None, 0);
        (host, End::start(&format!("join {address} {code}")), code, seen)
    });
    for (host, guest, code, seen) in tables {
        assert_agree(host, guest);
        let seen = String::from_utf8_lossy(&seen.lock().unwrap()).into_owned();
        assert!(
            seen.len() > 2000
                && ["Quick", "height", &code[..4], &code[5..]]
                    .iter()
                    .all(|secret| !seen.contains(secret))
        );
    }
}

#[test]
fn both_ends_report_a_cut_and_save_the_round_so_far() {
    let mishaps = [
        (Mishap::Close, "the connection was cut"),
        (Mishap::Swallow, "silent for 4 seconds"),
        (Mishap::Garble, "error: the "),
    ];
    let tables = mishaps.map(|(mishap, cause)| {
        let (host, address, code) = End::host("--mode marathon --seed 1");
        (
            [
                host,
                End::start(&format!("join {} {code}", proxy(&address, 50, mishap, 3000).0)),
            ],
            cause,
        )
    });
    for (ends, cause) in tables {
        for Ending { code, states, said } in ends.map(End::ending) {
            assert!(code == Some(1) && said.contains(cause), "{said}");
            assert!(
                states.len() == 1 && states[0]["over"] == false && states[0]["players"][1]["pieces"] != 0,
                "{states:?}"
            );
        }
    }
}

#[test]
fn junk_silence_a_wrong_code_and_another_version_do_not_keep_the_guest_out() {
    let (mut host, address, code) = End::host("--rules short.toml --seed 1");
    let call = |bytes: &[u8]| {
        TcpStream::connect(&address)
            .and_then(|mut socket| socket.write_all(bytes).map(|()| socket))
            .unwrap()
    };
    let greeting = b"TWINWELL\0\0\0\x01\0\0\0\x01";
    let junk = [
        &b"GET / HTTP/1.1\r\n\r\n"[..],
        &[0xff; 5000],
        greeting,
        &[&greeting[..], &[0xff; 99]].concat(),
        b"TWINWELL\0\0\0\x07\0\0\0\x01",
    ]
    .map(call);
    host.hear("the caller at 127.0.0.1 has another Twinwell: protocol 7");
    let silent: Vec<TcpStream> = (0..100).map(|_| call(b"")).collect();
    assert_refused(
        &mut Sandbox::new().command(&format!("join {address} 0000-0000 --headless")),
        1,
        "the host refused the code",
    );
    host.hear("a wrong code came from 127.0.0.1; tries left: 9");
    let guest = End::start(&format!("join {address} {code}"));
    wait_until("the host has stopped listening", || {
        TcpStream::connect(&address).is_err()
    });
    assert_agree(host, guest);
    drop((junk, silent));
}

#[test]
fn ten_wrong_codes_end_the_sitting() {
    let (host, address, code) = End::host("");
    let sandbox = Sandbox::new();
    for guess in 0..10 {
        assert_refused(
            &mut sandbox.command(&format!("join {address} 0000000{guess} --headless")),
            1,
            "the host refused the code",
        );
    }
    let ending = host.ending();
    assert!(
        ending.code == Some(1) && ending.said.contains("10 wrong codes were tried"),
        "{}",
        ending.said
    );
    assert_refused(
        &mut sandbox.command(&format!("join {address} {code} --headless")),
        1,
        "refused the connection",
    );
}

#[test]
fn a_port_in_use_another_version_and_a_wrong_call_each_get_a_plain_message() {
    let (sandbox, listener) = (Sandbox::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = listener.local_addr().unwrap();
    assert_refused(
        &mut sandbox.command(&format!("host --headless --bind {address}")),
        1,
        "is in use",
    );
    let answers = [
        (b"TWINWELL\0\0\0\x01\0\0\0\x02", "rules revision 2, against 1 and 1"),
        (b"SSH-2.0-Other\r\n\0", "no Twinwell host answers"),
    ];
    for (answer, message) in answers {
        thread::scope(|scope| {
            let _open = scope.spawn(|| {
                listener
                    .accept()
                    .and_then(|(mut socket, _)| socket.write_all(answer).map(|()| socket))
            });
            assert_refused(
                &mut sandbox.command(&format!("join {address} 0000-0000 --headless")),
                1,
                message,
            );
        });
    }
    for (call, message) in [
        ("host --p2 bot:easy", "the right seat is the guest's"),
        ("host --headless --p1 human", "a human needs a window"),
        ("join 127.0.0.1 0000-0000", "use ADDR:PORT"),
        ("join 127.0.0.1:1 000", "eight letters and digits"),
    ] {
        assert_refused(&mut sandbox.command(call), 2, message);
    }
    assert_refused(
        &mut sandbox.command("join 127.0.0.1:1 0000-0000 --headless --p1 tbp:./none"),
        1,
        "cannot be started",
    );
    assert_refused(
        &mut sandbox.command("host --bind 127.0.0.1:0"),
        1,
        "there is no display",
    );
}
