//! A proxy on loopback that passes one connection on in scraps, late, and can spoil it.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

const MOST_SCRAP_BYTES: usize = 40;
const MOST_JITTER_MS: u64 = 60;
/// A mishap begins once this much has gone one way, which is a few seconds into the first round.
const MISHAP_AFTER_BYTES: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mishap {
    Close,
    Swallow,
    Garble,
}

pub struct Proxy {
    pub address: String,
    seen: Arc<Mutex<Vec<u8>>>,
}

struct Scrap {
    due: Instant,
    bytes: Vec<u8>,
}

impl Proxy {
    pub fn start(host_address: &str, delay_ms: u64, mishap: Option<Mishap>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self {
            address: listener.local_addr().unwrap().to_string(),
            seen: Arc::default(),
        };
        let host_address = host_address.to_string();
        let seen = proxy.seen.clone();
        thread::spawn(move || {
            let (guest, _) = listener.accept().unwrap();
            let host = TcpStream::connect(host_address).unwrap();
            for (from, to) in [(&guest, &host), (&host, &guest)] {
                let from = from.try_clone().unwrap();
                let to = to.try_clone().unwrap();
                let seen = seen.clone();
                let (sender, scraps) = mpsc::channel();
                thread::spawn(move || read_scraps(from, delay_ms, &seen, &sender));
                thread::spawn(move || write_scraps(to, mishap, &scraps));
            }
        });
        proxy
    }

    /// All that has passed, in both directions.
    pub fn seen(&self) -> String {
        String::from_utf8_lossy(&self.seen.lock().unwrap()).into_owned()
    }
}

fn read_scraps(mut from: TcpStream, delay_ms: u64, seen: &Mutex<Vec<u8>>, scraps: &Sender<Scrap>) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(delay_ms);
    loop {
        let mut bytes = vec![0; 1 + random.next_u32() as usize % MOST_SCRAP_BYTES];
        let Ok(length @ 1..) = from.read(&mut bytes) else {
            return;
        };
        bytes.truncate(length);
        seen.lock().unwrap().extend(&bytes);
        let jitter_ms = random.next_u64() % (MOST_JITTER_MS + 1);
        let due = Instant::now() + Duration::from_millis(delay_ms + jitter_ms);
        let _ = scraps.send(Scrap { due, bytes });
    }
}

fn write_scraps(mut to: TcpStream, mishap: Option<Mishap>, scraps: &Receiver<Scrap>) {
    to.set_nodelay(true).unwrap();
    let mut passed_bytes = 0;
    for Scrap { due, mut bytes } in scraps {
        thread::sleep(due.saturating_duration_since(Instant::now()));
        passed_bytes += bytes.len();
        if passed_bytes > MISHAP_AFTER_BYTES {
            match mishap {
                Some(Mishap::Close) => break,
                Some(Mishap::Swallow) => continue,
                Some(Mishap::Garble) => bytes[0] ^= 1,
                None => {}
            }
        }
        let _ = to.write_all(&bytes);
    }
    // The end of the connection is swallowed too, for long enough that only the silence can be noticed.
    if mishap == Some(Mishap::Swallow) {
        thread::sleep(Duration::from_secs(10));
    }
    let _ = to.shutdown(Shutdown::Both);
}
