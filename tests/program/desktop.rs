//! A private X server with a window manager, on which the game can be started.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard};

use image::RgbImage;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

use crate::game::Game;
use crate::sandbox::{PATIENCE, Running, Sandbox, wait_until};

/// No frames round the windows, and each at the screen's top left.
const OPENBOX: &str = r#"<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><keepBorder>no</keepBorder></theme>
  <applications><application class="*"><decor>no</decor><position force="yes"><x>0</x><y>0</y></position></application></applications>
</openbox_config>"#;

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
    pub fn start_with(&self, command: Command) -> Game<'_> {
        Game::start(self, command)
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

    /// Has the window manager ask a window to close, as its close button would. A shortcut would not do: openbox can
    /// miss one just after the keyboard has changed, as it does at xdotool's first key.
    pub fn close_window(&self, window: &str) {
        let (server, screen) = x11rb::connect(Some(&self.display)).unwrap();
        let close = server
            .intern_atom(false, b"_NET_CLOSE_WINDOW")
            .unwrap()
            .reply()
            .unwrap();
        let message = ClientMessageEvent::new(32, window.trim().parse().unwrap(), close.atom, [0_u32; 5]);
        let root = server.setup().roots[screen].root;
        let sent = server.send_event(false, root, EventMask::SUBSTRUCTURE_REDIRECT, message);
        sent.unwrap().check().unwrap();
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
