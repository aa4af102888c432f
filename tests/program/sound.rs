//! The game against a real PulseAudio server, with what comes out recorded.

use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::desktop::Desktop;
use crate::sandbox::{Running, Sandbox, wait_until};
use crate::window::STILL;

/// A private server with one silent output.
struct SoundServer {
    home: PathBuf,
    process: Running,
}

impl SoundServer {
    fn start(sandbox: &Sandbox) -> Self {
        // With flat volumes, the output is as loud as its loudest stream.
        sandbox.write("daemon.conf", "flat-volumes = yes");
        let home = sandbox.path("");
        let mut command = Command::new("pulseaudio");
        command.args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"]);
        command.args(["-L", "module-null-sink norewinds=1"]);
        command.args(["-L", "module-native-protocol-unix auth-anonymous=1"]);
        command.env("HOME", &home).env("PULSE_RUNTIME_PATH", &home);
        command.env("PULSE_CONFIG", sandbox.path("daemon.conf"));
        let process = Running(command.stderr(Stdio::null()).spawn().expect("pulseaudio is installed"));
        wait_until("the sound server listens", || home.join("native").exists());
        Self { home, process }
    }

    /// For the game's `PULSE_SERVER`.
    fn address(&self) -> String {
        format!("unix:{}", self.home.join("native").display())
    }

    /// One of PulseAudio's own tools, for this server.
    fn tool(&self, name: &str, arguments: &str) -> Command {
        let mut tool = Command::new(name);
        tool.args(arguments.split(' '));
        // To these tools, `PULSE_SERVER` is a list with spaces between its entries, and the path has spaces in it.
        tool.env_remove("PULSE_SERVER");
        tool.env("PULSE_RUNTIME_PATH", &self.home).env("HOME", &self.home);
        tool
    }

    fn pactl(&self, arguments: &str) -> String {
        let output = self.tool("pactl", arguments).output().unwrap();
        assert!(output.status.success(), "pactl {arguments}");
        String::from_utf8(output.stdout).unwrap()
    }
}

/// Listens to a server's output.
struct Listener {
    /// The energy of the left and the right channel since they were last taken.
    energy: Arc<Mutex<[f64; 2]>>,
    _recorder: Running,
}

impl Listener {
    fn to(server: &SoundServer) -> Self {
        let mut parec = server.tool(
            "parec",
            "--device=null.monitor --format=s16le --channels=2 --latency-msec=20",
        );
        let mut recorder = Running(parec.stdout(Stdio::piped()).spawn().unwrap());
        let mut output = recorder.0.stdout.take().unwrap();
        let energy = Arc::new(Mutex::new([0.0; 2]));
        let sums = energy.clone();
        thread::spawn(move || {
            let mut frame = [0; 4];
            while output.read_exact(&mut frame).is_ok() {
                for (sum, sample) in sums.lock().unwrap().iter_mut().zip(frame.as_chunks().0) {
                    *sum += (f64::from(i16::from_le_bytes(*sample)) / 32768.0).powi(2);
                }
            }
        });
        Self {
            energy,
            _recorder: recorder,
        }
    }

    fn energy(&self) -> [f64; 2] {
        *self.energy.lock().unwrap()
    }

    /// Waits for a sound, and then for its end.
    fn hear(&self, what: &str) -> [f64; 2] {
        wait_until(what, || self.energy().iter().sum::<f64>() > 1.0);
        wait_until("it is quiet", || {
            let before = self.energy();
            thread::sleep(Duration::from_millis(500));
            self.energy() == before
        });
        std::mem::take(&mut *self.energy.lock().unwrap())
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio; scripts/test runs it"]
fn each_well_is_heard_on_its_own_side_and_the_game_outlives_the_server() {
    let desktop = Desktop::new();
    let server = SoundServer::start(&desktop.sandbox);
    let listener = Listener::to(&server);
    desktop.sandbox.write("still.toml", STILL);
    desktop.sandbox.write("home/config.toml", "sound.music_percent = 0");
    let mut command = desktop.command("play --rules still.toml --p2 human --size 320x240");
    command.env("PULSE_SERVER", server.address());
    let game = desktop.start_with(command);
    game.expect("the countdown");
    game.expect("the round");
    let [left, right] = listener.hear("the countdown is heard");
    assert!((left / right - 1.0).abs() < 0.01, "{left} {right}");
    for (key, near) in [("space", 0), ("Return", 1)] {
        desktop.xdotool(&format!("key {key}"));
        let energy = listener.hear("the drop is heard");
        assert!(energy[near] > 3.0 * energy[1 - near], "{energy:?}");
    }
    drop(server.process);
    desktop.xdotool("key space Escape");
    game.expect("the pause");
    game.close();
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio; scripts/test runs it"]
fn the_title_has_music() {
    let desktop = Desktop::new();
    let server = SoundServer::start(&desktop.sandbox);
    let listener = Listener::to(&server);
    let doctor = desktop
        .command("doctor")
        .env("PULSE_SERVER", server.address())
        .output()
        .unwrap();
    assert!(String::from_utf8(doctor.stdout).unwrap().contains("ok       sound"));
    let mut command = desktop.command("");
    command.env("PULSE_SERVER", server.address());
    let game = desktop.start_with(command);
    wait_until("the music plays on both sides", || {
        listener.energy().iter().all(|&energy| energy > 15.0)
    });
    game.close();
}

#[test]
#[ignore = "needs PulseAudio; scripts/test runs it"]
fn opening_a_stream_leaves_the_master_volume_as_it_was() {
    let sandbox = Sandbox::new();
    let server = SoundServer::start(&sandbox);
    server.pactl("set-sink-volume null 20%");
    let doctor = sandbox.command("doctor").env("PULSE_SERVER", server.address()).output();
    assert!(
        String::from_utf8(doctor.unwrap().stdout)
            .unwrap()
            .contains("ok       sound")
    );
    let volume = server.pactl("get-sink-volume null");
    assert!(volume.contains(" 20%") && !volume.contains("100%"), "{volume}");
}
