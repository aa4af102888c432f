//! Running the built program in a folder of its own.

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

/// Only a broken test ever waits this long.
pub const PATIENCE: Duration = Duration::from_secs(40);

pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(30));
    }
}

/// A child process that does not outlive its test.
pub struct Running(pub Child);

impl Running {
    /// Sends it a signal, such as `INT`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        wait_until("the program ends", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // These fail if it has ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An empty working folder and home, with no display, sound server, session bus or settings of the user's.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::Builder::new().prefix("twinwell é ").tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The files in a folder, but for those that are still being written, in order of their names.
    pub fn files_in(&self, folder: &str) -> Vec<String> {
        let Ok(entries) = fs::read_dir(self.path(folder)) else {
            return Vec::new();
        };
        let mut files = Vec::new();
        for entry in entries.flatten() {
            let name = entry.file_name().into_string().unwrap();
            if !name.starts_with('.') {
                files.push(format!("{folder}/{name}"));
            }
        }
        files.sort();
        files
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_twinwell"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env("TWINWELL_HOME", self.path("home"));
        // It outranks the other variables that name a language.
        command.env("LANGUAGE", "en");
        command.env("PULSE_SERVER", format!("unix:{}", self.path("no-sound").display()));
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
            "DBUS_SESSION_BUS_ADDRESS",
            "TWINWELL_LOG",
        ] {
            command.env_remove(name);
        }
        command
    }

    /// The standard output of a call that must succeed.
    pub fn run(&self, arguments: &str) -> String {
        let (printed, _warnings) = self.run_with_warnings(arguments);
        printed
    }

    /// The standard output and the standard error of a call that must succeed.
    pub fn run_with_warnings(&self, arguments: &str) -> (String, String) {
        let output = self.command(arguments).output().unwrap();
        let warnings = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(output.status.success(), "twinwell {arguments}: {warnings}");
        (String::from_utf8(output.stdout).unwrap(), warnings)
    }

    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(arguments)).unwrap()
    }
}
