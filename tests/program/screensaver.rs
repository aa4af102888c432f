//! The hold on the screensaver, as a desktop's service sees it on a session bus of the test's own.

use std::io::{BufRead, BufReader};
use std::os::fd::AsRawFd;
use std::path::Path;
use std::process::{Command, Stdio};

use nix::sys::socket::{Shutdown, UnixAddr, shutdown};
use rustbus::connection::Timeout;
use rustbus::message_builder::MarshalledMessage;
use rustbus::{RpcConn, standard_messages};

use crate::desktop::Desktop;
use crate::sandbox::{PATIENCE, Running};
use crate::window::STILL;

const SERVICE: &str = "org.freedesktop.ScreenSaver";
const WAIT: Timeout = Timeout::Duration(PATIENCE);
/// It starts none of the machine's services.
const BUS_CONFIG: &str = r#"<busconfig>
  <listen>unix:tmpdir=/tmp</listen>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>"#;

struct Service(RpcConn);

impl Service {
    fn on(bus: &Path) -> Self {
        let socket = UnixAddr::new(bus).unwrap();
        let mut service = Self(RpcConn::connect_to_path(socket, WAIT).unwrap());
        let serial = service.send(standard_messages::request_name(SERVICE, 0));
        service.0.wait_response(serial, WAIT).unwrap();
        service
    }

    /// Dropping it is not enough, since every program that has been started meanwhile has inherited its socket.
    fn hang_up(self) {
        shutdown(self.0.conn().as_raw_fd(), Shutdown::Both).unwrap();
    }

    fn send(&mut self, mut message: MarshalledMessage) -> u32 {
        let sent = self.0.send_message(&mut message).unwrap().write_all();
        sent.map_err(|(_, error)| error).unwrap()
    }

    fn expect_call(&mut self, method: &str) -> MarshalledMessage {
        let call = self.0.wait_call(WAIT).expect(method);
        assert_eq!(call.dynheader.member.as_deref(), Some(method));
        assert_eq!(call.dynheader.interface.as_deref(), Some(SERVICE));
        assert_eq!(call.dynheader.object.as_deref(), Some("/org/freedesktop/ScreenSaver"));
        call
    }

    fn grant(&mut self, call: &MarshalledMessage, cookie: u32) {
        let mut reply = call.dynheader.make_response();
        reply.body.push_param(cookie).unwrap();
        self.send(reply);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and dbus-daemon; scripts/test runs it"]
fn a_round_holds_off_the_screensaver_and_a_slow_or_lost_service_does_no_harm() {
    let desktop = Desktop::new();
    desktop.sandbox.write("bus.conf", BUS_CONFIG);
    desktop.sandbox.write("still.toml", STILL);
    let folder = tempfile::tempdir().unwrap();
    let socket = folder.path().join("bus");
    let address = format!("unix:path={}", socket.display());
    let mut daemon = Command::new("dbus-daemon");
    daemon.args(["--print-address", "--address", &address, "--config-file"]);
    daemon.arg(desktop.sandbox.path("bus.conf")).stdout(Stdio::piped());
    let mut bus = Running(daemon.spawn().expect("dbus-daemon is installed"));
    let mut printed = BufReader::new(bus.0.stdout.take().unwrap()).lines();
    printed.next().expect("the bus is listening").unwrap();

    let mut service = Service::on(&socket);
    let mut command = desktop.command("play --rules still.toml --size 320x240");
    command.env("DBUS_SESSION_BUS_ADDRESS", &address);
    let game = desktop.start_with(command);
    let inhibit = service.expect_call("Inhibit");
    assert_eq!(
        inhibit.body.parser().get2(),
        Ok(("twinwell", "A round is being played"))
    );

    // Keys work while the service keeps the game waiting.
    game.expect("the countdown");
    game.expect("the round");
    desktop.xdotool("key Escape");
    game.expect("the pause");
    service.grant(&inhibit, 7);
    let lift = service.expect_call("UnInhibit");
    assert_eq!(lift.body.parser().get(), Ok(7_u32));
    service.send(lift.dynheader.make_response());

    desktop.xdotool("key Escape");
    let inhibit = service.expect_call("Inhibit");
    service.grant(&inhibit, 8);
    desktop.xdotool("key Escape");
    game.reach("the pause");

    // The service goes without answering. The game gets over that, and asks the next one.
    service.expect_call("UnInhibit");
    service.hang_up();
    let mut service = Service::on(&socket);
    desktop.xdotool("key Escape");
    let inhibit = service.expect_call("Inhibit");
    service.grant(&inhibit, 9);
    game.close();
}
