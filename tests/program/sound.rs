//! The game against a real PulseAudio server, with what comes out recorded.

use std::io::Read;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};

use crate::desktop::Desktop;
use crate::sandbox::{Running, wait_until};
use crate::window::STILL;

/// A private server with one silent output, and a recorder on that output.
struct Studio {
    address: String,
    /// The energy of the left and the right channel since they were last taken.
    energy: Arc<Mutex<[f64; 2]>>,
    _recorder: Running,
    server: Running,
}

impl Studio {
    fn new(desktop: &Desktop) -> Self {
        let (home, socket) = (desktop.sandbox.path(""), desktop.sandbox.path("native"));
        let address = format!("unix:{}", socket.display());
        let mut server = Command::new("pulseaudio");
        server.args([
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "-L",
            "module-null-sink norewinds=1",
        ]);
        server
            .args(["-L", "module-native-protocol-unix auth-anonymous=1"])
            .env("HOME", &home)
            .env("PULSE_RUNTIME_PATH", &home);
        let server = Running(server.stderr(Stdio::null()).spawn().expect("pulseaudio is installed"));
        wait_until("the sound server listens", || socket.exists());

        let mut parec = Command::new("parec");
        parec.args([
            "--device=null.monitor",
            "--format=s16le",
            "--channels=2",
            "--latency-msec=20",
        ]);
        // PULSE_SERVER is a list with spaces between its entries, and this path has spaces in it.
        let mut recorder = Running(
            parec
                .env_remove("PULSE_SERVER")
                .env("PULSE_RUNTIME_PATH", &home)
                .env("HOME", &home)
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let (mut output, energy) = (recorder.0.stdout.take().unwrap(), Arc::new(Mutex::new([0.0; 2])));
        let (sums, mut frame) = (energy.clone(), [0; 4]);
        std::thread::spawn(move || {
            while output.read_exact(&mut frame).is_ok() {
                for (sum, sample) in sums.lock().unwrap().iter_mut().zip(frame.as_chunks().0) {
                    *sum += (f64::from(i16::from_le_bytes(*sample)) / 32768.0).powi(2);
                }
            }
        });
        Self {
            address,
            energy,
            _recorder: recorder,
            server,
        }
    }

    /// Waits for a sound, and then for its end.
    fn hear(&self, what: &str) -> [f64; 2] {
        wait_until(what, || self.energy.lock().unwrap().iter().sum::<f64>() > 1.0);
        wait_until("it is quiet", || {
            let before = *self.energy.lock().unwrap();
            std::thread::sleep(std::time::Duration::from_millis(500));
            *self.energy.lock().unwrap() == before
        });
        std::mem::take(&mut *self.energy.lock().unwrap())
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio; scripts/test runs it"]
fn each_well_is_heard_on_its_own_side_and_the_game_outlives_the_server() {
    let desktop = Desktop::new();
    let studio = Studio::new(&desktop);
    desktop.sandbox.write("still.toml", STILL);
    desktop.sandbox.write("home/config.toml", "sound.music_percent = 0");
    let mut command = desktop.command("play --rules still.toml --p2 human --size 320x240");
    command.env("PULSE_SERVER", &studio.address);
    let game = desktop.start_with(command);
    game.expect("the countdown");
    game.expect("the round");
    let [left, right] = studio.hear("the countdown is heard");
    assert!((left / right - 1.0).abs() < 0.01, "{left} {right}");
    for (key, near) in [("space", 0), ("Return", 1)] {
        desktop.xdotool(&format!("key {key}"));
        let energy = studio.hear("the drop is heard");
        assert!(energy[near] > 3.0 * energy[1 - near], "{energy:?}");
    }
    drop(studio.server);
    desktop.xdotool("key space Escape");
    game.expect("the pause");
    game.close();
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio; scripts/test runs it"]
fn the_title_has_music() {
    let desktop = Desktop::new();
    let studio = Studio::new(&desktop);
    let doctor = desktop
        .command("doctor")
        .env("PULSE_SERVER", &studio.address)
        .output()
        .unwrap();
    assert!(String::from_utf8(doctor.stdout).unwrap().contains("ok       sound"));
    let mut command = desktop.command("");
    command.env("PULSE_SERVER", &studio.address);
    let game = desktop.start_with(command);
    wait_until("the music plays on both sides", || {
        studio.energy.lock().unwrap().iter().all(|&energy| energy > 15.0)
    });
    game.close();
}
