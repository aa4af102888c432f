//! A private X server with a window manager, and the game running on it.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use image::RgbImage;

use crate::sandbox::{PATIENCE, Running, Sandbox, wait_until};

/// No frames round the windows, each at the screen's top left, and Alt+F4 to close one.
const OPENBOX: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><keepBorder>no</keepBorder></theme>
  <keyboard><keybind key="A-F4"><action name="Close"/></keybind></keyboard>
  <applications><application class="*"><decor>no</decor><position force="yes"><x>0</x><y>0</y></position></application></applications>
</openbox_config>"#;

/// What the log has before the name of each state that the client comes to.
const STATE: &str = "debug: showing ";

pub struct Desktop {
    pub display: String,
    _manager: Running,
    pub server: Running,
    pub sandbox: Sandbox,
    /// One at a time, since a game that is starved of the processor is no test of its keys.
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    pub fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let sandbox = Sandbox::new();
        let mut xvfb = Command::new("Xvfb");
        xvfb.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x800x24",
            "-noreset",
            "-nocursor",
            "-nolisten",
            "tcp",
            "-fbdir",
        ])
        .arg(sandbox.path(""));
        let mut server = Running(
            xvfb.stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let display = format!(
            ":{}",
            BufReader::new(server.0.stdout.take().unwrap())
                .lines()
                .next()
                .unwrap()
                .unwrap()
        );

        sandbox.write("openbox.xml", OPENBOX);
        let mut openbox = Command::new("openbox");
        // It runs its start-up command in its home.
        openbox
            .arg("--config-file")
            .arg(sandbox.path("openbox.xml"))
            .args(["--startup", "touch ready"]);
        openbox.env("HOME", sandbox.path("")).env("DISPLAY", &display);
        let manager = Running(
            openbox
                .stderr(Stdio::null())
                .stdout(Stdio::null())
                .spawn()
                .expect("openbox is installed"),
        );
        wait_until("the window manager is ready", || sandbox.path("ready").exists());
        Self {
            display,
            _manager: manager,
            server,
            sandbox,
            _turn: turn,
        }
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.sandbox.command(arguments);
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    pub fn start(&self, arguments: &str) -> Game<'_> {
        self.start_with(self.command(arguments))
    }

    /// Returns once the game has the keyboard.
    pub fn start_with(&self, mut command: Command) -> Game<'_> {
        let mut process = Running(
            command
                .env("TWINWELL_LOG", "debug")
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let lines = BufReader::new(process.0.stderr.take().unwrap()).lines();
        let (sender, log) = channel();
        std::thread::spawn(move || {
            for line in lines.map_while(Result::ok) {
                // A test that has ended no longer listens.
                let _ = sender.send(line);
            }
        });
        Game {
            desktop: self,
            window: self.focus_window(process.0.id()),
            process,
            log,
        }
    }

    /// Waits for a process to show its window, gives that the keyboard, and returns its number.
    pub fn focus_window(&self, process: u32) -> String {
        let window = self
            .xdotool(&format!(
                "search --sync --onlyvisible --all --pid {process} --name ^Twinwell$"
            ))
            .trim()
            .to_string();
        self.xdotool(&format!("windowactivate --sync {window}"));
        window
    }

    /// Real key and mouse events, through the X server.
    pub fn xdotool(&self, arguments: &str) -> String {
        // At xdotool's own pace, two taps of one key could be taken for a worn key's bounce.
        let arguments = format!(" {arguments}").replace(" key ", " key --delay 60 ");
        let mut xdotool = Command::new("timeout");
        xdotool
            .args([&PATIENCE.as_secs().to_string(), "xdotool"])
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display);
        let output = xdotool.output().unwrap();
        assert!(
            output.status.success(),
            "xdotool {arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap()
    }

    /// The top left of the screen. Xvfb keeps it in a file, as a header and then rows of blue, green, red and a spare byte.
    pub fn screenshot(&self, width: u32, height: u32) -> RgbImage {
        let bytes = std::fs::read(self.sandbox.path("Xvfb_screen0")).unwrap();
        let pixels = &bytes[bytes.len() - 1280 * 800 * 4..];
        RgbImage::from_fn(width, height, |x, y| {
            image::Rgb([2, 1, 0].map(|channel| pixels[4 * (1280 * y + x) as usize + channel]))
        })
    }
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    pub window: String,
    pub process: Running,
    pub log: Receiver<String>,
}

impl Game<'_> {
    /// Waits for the game to log that this is what it now shows. Any warning on the way fails the test.
    pub fn expect(&self, showing: &str) {
        loop {
            let line = self
                .log
                .recv_timeout(PATIENCE)
                .unwrap_or_else(|_| panic!("the game never showed {showing}"));
            assert!(line.starts_with("debug") || line.starts_with("info"), "{line}");
            if let Some(shown) = line.strip_prefix(STATE) {
                return assert_eq!(shown, showing);
            }
        }
    }

    /// Waits for this state, whatever comes before it.
    pub fn reach(&self, showing: &str) {
        self.expect_warning(&format!("{STATE}{showing}"));
    }

    /// Throws the match away, which the game first asks about.
    pub fn start_a_new_match(&self) {
        self.desktop.xdotool("key F4");
        self.expect("the question of a new game");
        self.desktop.xdotool("key F4");
        self.expect("the countdown");
    }

    /// Waits for the game to say this. A warning may run over several lines.
    pub fn expect_warning(&self, text: &str) -> String {
        let mut lines = std::iter::from_fn(|| self.log.recv_timeout(PATIENCE).ok());
        let line = lines
            .find(|line| line.contains(text))
            .unwrap_or_else(|| panic!("the game never said {text}"));
        while self.log.recv_timeout(Duration::from_millis(200)).is_ok() {}
        line
    }

    /// Closes the window as a person would, and checks that the game ends well.
    pub fn close(self) {
        self.desktop.xdotool("key alt+F4");
        self.expect_clean_end();
    }

    /// As Ctrl-C in its terminal would.
    pub fn interrupt(self) {
        self.process.signal("INT");
        self.expect_clean_end();
    }

    fn expect_clean_end(mut self) {
        let code = self.process.exit_code();
        let complaints: Vec<String> = self
            .log
            .iter()
            .filter(|line| !line.starts_with("debug") && !line.starts_with("info"))
            .collect();
        assert_eq!((code, complaints), (Some(0), Vec::new()));
    }
}
