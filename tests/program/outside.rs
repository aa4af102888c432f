//! Outside bots: one that keeps the protocol, and the ways in which others do not.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::refusals::assert_refused;
use crate::sandbox::{Running, Sandbox, wait_until};

const GREETING: &str = r#"echo '{"type":"info","name":"x"}'; read line; echo '{"type":"ready"}'"#;

/// A `sim` whose left seat is this shell script, which first writes its process id to the file `pid`.
fn sim(sandbox: &Sandbox, script: &str, flags: &str) -> Command {
    sandbox.write("my bot.sh", format!("echo $$ > pid\n{script}"));
    let mut command = sandbox.command(&format!("sim --seed 1 --think-ms 0 --json {flags}"));
    command.args(["--p1", "tbp:sh 'my bot.sh'"]);
    command
}

fn is_running(sandbox: &Sandbox) -> bool {
    let pid = std::fs::read_to_string(sandbox.path("pid")).unwrap();
    let status = std::fs::read_to_string(format!("/proc/{}/stat", pid.trim()));
    status.is_ok_and(|status| !status.contains(") Z "))
}

const WIDTH: usize = 10;
const HEIGHT: usize = 40;

/// The bot's side of the protocol, with a game of its own that only the messages keep up to date.
#[derive(Default)]
struct ModelBot {
    board: Vec<[bool; WIDTH]>,
    hold: Option<String>,
    queue: VecDeque<String>,
    is_calculating: bool,
    has_been_asked: bool,
    /// The type of each message, and "hold" for each move that used the hold.
    heard: Vec<String>,
    starts_with_garbage: usize,
}

impl ModelBot {
    fn answer(&mut self, message: &Value) -> Option<Value> {
        let kind = message["type"].as_str().unwrap();
        self.heard.push(kind.into());
        match kind {
            "quit" => {}
            "rules" | "start" => assert!(!self.is_calculating, "{kind} out of turn"),
            _ => assert!(self.is_calculating, "{kind} out of turn"),
        }
        match kind {
            "rules" => return Some(json!({ "type": "ready", "unknown": 1 })),
            "suggest" => return Some(self.suggest()),
            "start" => self.start(message),
            "stop" => self.is_calculating = false,
            "new_piece" => self.queue.push_back(message["piece"].as_str().unwrap().into()),
            "play" => self.play(&message["move"]["location"]),
            _ => {}
        }
        None
    }

    fn start(&mut self, message: &Value) {
        let rows: Vec<[Option<String>; WIDTH]> = serde_json::from_value(message["board"].clone()).unwrap();
        assert_eq!(rows.len(), HEIGHT);
        assert_eq!(message["randomizer"]["type"], "seven_bag");
        let garbage_cells = rows[0].iter().flatten().filter(|cell| *cell == "G").count();
        if garbage_cells == WIDTH - 1 {
            self.starts_with_garbage += 1;
        }
        self.board = rows.into_iter().map(|row| row.map(|cell| cell.is_some())).collect();
        self.hold = serde_json::from_value(message["hold"].clone()).unwrap();
        self.queue = serde_json::from_value(message["queue"].clone()).unwrap();
        self.is_calculating = true;
    }

    /// Its very first answer is empty, and its favourite move is always in the air.
    fn suggest(&mut self) -> Value {
        assert_eq!(self.queue.len(), 6);
        let moves = if self.has_been_asked {
            vec![self.lowest_move(3), self.lowest_move(0)]
        } else {
            Vec::new()
        };
        self.has_been_asked = true;
        json!({ "type": "suggestion", "moves": moves })
    }

    /// The lowest place, facing north, for whichever of its two pieces goes lower, raised by `lift` rows.
    fn lowest_move(&self, lift: usize) -> Value {
        let other_piece = self.hold.as_ref().unwrap_or(&self.queue[1]);
        let mut places = Vec::new();
        for letter in [&self.queue[0], other_piece] {
            for x in 1..WIDTH - 1 {
                if let Some(y) = self.landing_row(letter, x) {
                    places.push((y, x, letter));
                }
            }
        }
        let (y, x, letter) = places.into_iter().min().unwrap();
        json!({ "location": { "type": letter, "orientation": "north", "x": x, "y": y + lift }, "spin": "none" })
    }

    fn landing_row(&self, letter: &str, x: usize) -> Option<usize> {
        let is_free = |&(x, y): &(usize, usize)| x < WIDTH && !self.board[y][x];
        let fits = |&y: &usize| cells(letter, x, y).iter().all(is_free);
        (0..30).rev().take_while(fits).last()
    }

    fn play(&mut self, location: &Value) {
        let letter = location["type"].as_str().unwrap();
        let falling = self.queue.pop_front().unwrap();
        if letter != falling {
            let swapped_in = self.hold.take().or_else(|| self.queue.pop_front());
            assert_eq!(swapped_in.unwrap(), letter);
            self.hold = Some(falling);
            self.heard.push("hold".into());
        }
        let [x, y] = ["x", "y"].map(|axis| location[axis].as_u64().unwrap() as usize);
        for (x, y) in cells(letter, x, y) {
            self.board[y][x] = true;
        }
        self.board.retain(|row| row.contains(&false));
        self.board.resize(HEIGHT, [false; WIDTH]);
    }

    fn count(&self, kind: &str) -> usize {
        self.heard.iter().filter(|heard| *heard == kind).count()
    }
}

/// The cells of a piece that faces north, with its centre at `x` and `y`.
fn cells(letter: &str, x: usize, y: usize) -> [(usize, usize); 4] {
    // From the cell to the left of the centre.
    let offsets = match letter {
        "I" => [(0, 0), (1, 0), (2, 0), (3, 0)],
        "O" => [(1, 0), (2, 0), (1, 1), (2, 1)],
        "T" => [(0, 0), (1, 0), (2, 0), (1, 1)],
        "S" => [(0, 0), (1, 0), (1, 1), (2, 1)],
        "Z" => [(1, 0), (2, 0), (0, 1), (1, 1)],
        "J" => [(0, 0), (1, 0), (2, 0), (0, 1)],
        "L" => [(0, 0), (1, 0), (2, 0), (2, 1)],
        _ => panic!("there is no piece {letter}"),
    };
    offsets.map(|(right, up)| (x - 1 + right, y + up))
}

#[test]
fn a_bot_that_keeps_the_protocol_plays_holds_and_is_restarted_only_for_garbage() {
    // The program only passes lines between the game and this test, through two named pipes.
    let sandbox = Sandbox::new();
    let pipes = [sandbox.path("said"), sandbox.path("heard")];
    assert!(Command::new("mkfifo").args(pipes).status().unwrap().success());
    let mut command = sim(&sandbox, "cat said & cat > heard", "--mode survival --pieces 32");
    let game = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();

    let mut to_game = File::options().write(true).open(sandbox.path("said")).unwrap();
    writeln!(to_game, "{}\n", json!({ "type": "chatter" })).unwrap();
    writeln!(to_game, "{}", json!({ "type": "info", "features": [] })).unwrap();
    let from_game = BufReader::new(File::open(sandbox.path("heard")).unwrap());
    let mut bot = ModelBot::default();
    for line in from_game.lines() {
        let message = serde_json::from_str(&line.unwrap()).unwrap();
        if let Some(answer) = bot.answer(&message) {
            writeln!(to_game, "{answer}").unwrap();
        }
    }

    let output = game.wait_with_output().unwrap();
    let state: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(state["players"][0]["pieces"], 32);
    assert_eq!(String::from_utf8(output.stderr).unwrap(), "");
    assert_eq!(["start", "stop", "quit"].map(|kind| bot.count(kind)), [2, 1, 1]);
    assert_eq!(bot.starts_with_garbage, 1);
    assert!(bot.count("hold") > 3);
    assert!(bot.count("play") >= 30);
    assert!(!is_running(&sandbox));
}

#[test]
fn a_bot_that_hangs_dies_floods_or_cheats_forfeits_and_is_not_left_running() {
    let suggests = |moves: &str| {
        format!(r#"{GREETING}; while read line; do echo '{{"type":"suggestion","moves":[{moves}]}}'; done"#)
    };
    let bots = [
        (
            "sleep 600 & echo $! > pid; wait".into(),
            "sent no `info` within 5 seconds",
        ),
        (format!("{GREETING}; exit 3"), "ended before it sent `suggestion`"),
        (
            format!(r#"{GREETING}; yes '{{"type":"noise"}}'"#),
            "sent 1000 other messages and no `suggestion`",
        ),
        ("cat /dev/zero".into(), "sent a line of more than 1 MiB"),
        (
            r"printf 'hello\033[2J\n'; sleep 600".into(),
            r#"sent "hello\u{1b}[2J", which is no message"#,
        ),
        (
            r#"echo '{"type":"info"}'; echo '{"type":"error","reason":"unsupported_rules"}'"#.into(),
            r#"reported "unsupported_rules""#,
        ),
        (suggests(""), "has no move to suggest"),
        (
            suggests(r#"{"location":{"type":"T","orientation":"east","x":4,"y":9}}"#),
            "suggested an illegal move: T facing east at x = 4, y = 9",
        ),
    ];
    for (script, cause) in bots {
        let sandbox = Sandbox::new();
        let output = sim(&sandbox, &script, "--record out").output().unwrap();
        let state: Value = serde_json::from_slice(&output.stdout).unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(said.contains(&format!("Sh forfeits: it {cause}")), "{said}");
        assert_eq!(state["winner"], 1);
        assert_eq!(state["players"][0]["lost"], "forfeit");
        assert_eq!(sandbox.json("replay out/round-0001.json --json"), state);
        wait_until("the bot has ended", || !is_running(&sandbox));
    }
}

#[test]
fn a_signal_to_the_game_ends_its_bot_and_is_not_recorded_as_the_bots_fault() {
    for flags in ["", "--record out"] {
        let sandbox = Sandbox::new();
        let mut command = sim(&sandbox, "touch started; exec sleep 600", flags);
        let mut game = Running(command.stdout(Stdio::null()).spawn().unwrap());
        wait_until("the bot runs", || sandbox.path("started").exists());
        game.signal("TERM");
        assert_eq!(game.exit_code(), Some(130));
        assert!(!is_running(&sandbox));
        if !flags.is_empty() {
            assert_eq!(sandbox.json("replay out/round-0001.json --json")["over"], false);
        }
    }
}

#[test]
fn no_shell_reads_the_seat_and_other_rules_are_refused() {
    let sandbox = Sandbox::new();
    assert_refused(
        &mut sandbox.command("sim --p1 tbp:true;touch${IFS}x"),
        1,
        "cannot be started",
    );
    assert_refused(&mut sim(&sandbox, "", "--rules deep"), 1, "needs a flat well 10 wide");
    assert!(!sandbox.path("x").exists());
    assert!(!sandbox.path("pid").exists());
}
