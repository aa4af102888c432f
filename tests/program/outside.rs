//! Outside bots: one that keeps the protocol, and the ways in which others do not.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::refusals::assert_refused;
use crate::sandbox::{Running, Sandbox, wait_until};

const GREETING: &str = r#"echo '{"type":"info","name":"x"}'; read line; echo '{"type":"ready"}'"#;

fn sim(sandbox: &Sandbox, script: &str, flags: &str) -> Command {
    sandbox.write("my bot.sh", format!("echo $$ > pid\n{script}"));
    let mut command = sandbox.command(&format!("sim --seed 1 --think-ms 0 --json {flags}"));
    command.args(["--p1", "tbp:sh 'my bot.sh'"]);
    command
}

fn is_running(sandbox: &Sandbox, pid_file: &str) -> bool {
    let status = std::fs::read_to_string(format!(
        "/proc/{}/stat",
        std::fs::read_to_string(sandbox.path(pid_file)).unwrap().trim()
    ));
    status.is_ok_and(|status| !status.contains(") Z "))
}

/// The bot's side of the protocol, with a game of its own that only the messages keep up to date.
#[derive(Default)]
struct Listener {
    board: Vec<[bool; 10]>,
    hold: Option<String>,
    queue: VecDeque<String>,
    is_calculating: bool,
    was_just_asked: bool,
    heard: Vec<String>,
    starts_with_garbage: usize,
}

impl Listener {
    fn answer(&mut self, message: &Value) -> Option<Value> {
        let (kind, text) = (message["type"].as_str().unwrap(), |value: &Value| {
            value.as_str().map(String::from)
        });
        self.heard.push(kind.into());
        assert!(
            kind == "quit" || self.is_calculating != ["rules", "start"].contains(&kind),
            "{kind} out of turn"
        );
        match kind {
            "rules" => return Some(json!({ "type": "ready", "unknown": 1 })),
            "start" => {
                let rows: [[Option<String>; 10]; 20] =
                    serde_json::from_value(message["board"].as_array().unwrap()[..20].into()).unwrap();
                assert_eq!(
                    (
                        message["board"].as_array().unwrap().len(),
                        &message["randomizer"]["type"]
                    ),
                    (40, &json!("seven_bag"))
                );
                self.starts_with_garbage +=
                    usize::from(rows[0].iter().flatten().filter(|cell| *cell == "G").count() == 9);
                self.board = rows.map(|row| row.map(|cell| cell.is_some())).into();
                self.board.resize(40, [false; 10]);
                (self.hold, self.is_calculating) = (text(&message["hold"]), true);
                self.queue = message["queue"].as_array().unwrap().iter().filter_map(text).collect();
            }
            "stop" => self.is_calculating = false,
            "new_piece" => self.queue.extend(text(&message["piece"])),
            "play" => self.play(&message["move"]["location"]),
            "suggest" => {
                assert_eq!(self.queue.len(), 6);
                // The first answer is empty, once, and the best move is always in the air.
                let moves = if std::mem::replace(&mut self.was_just_asked, true) {
                    vec![self.best(3), self.best(0)]
                } else {
                    Vec::new()
                };
                return Some(json!({ "type": "suggestion", "moves": moves }));
            }
            _ => {}
        }
        None
    }

    fn cells(letter: &str, x: i64, y: i64) -> [(usize, usize); 4] {
        let shapes = [
            [0, 1, 2, 3],
            [1, 2, 5, 6],
            [0, 1, 2, 5],
            [0, 1, 5, 6],
            [1, 2, 4, 5],
            [0, 1, 2, 4],
            [0, 1, 2, 6],
        ];
        shapes["IOTSZJL".find(letter).unwrap()].map(|at| ((x - 1 + at % 4) as usize, (y + at / 4) as usize))
    }

    /// The lowest place, facing north, for whichever of its two pieces goes lower.
    fn best(&self, lift: i64) -> Value {
        let landing = |letter: &str, x| {
            let fits = |&y: &i64| {
                Self::cells(letter, x, y)
                    .iter()
                    .all(|&(x, y)| x < 10 && !self.board[y][x])
            };
            (0..30).rev().take_while(fits).last()
        };
        let letters = [&self.queue[0], self.hold.as_ref().unwrap_or(&self.queue[1])];
        let places = letters
            .into_iter()
            .flat_map(|letter| (1..9).filter_map(move |x| Some((landing(letter, x)?, x, letter))));
        let (y, x, letter) = places.min().unwrap();
        json!({ "location": { "type": letter, "orientation": "north", "x": x, "y": y + lift }, "spin": "none" })
    }

    fn play(&mut self, location: &Value) {
        let (letter, falling) = (location["type"].as_str().unwrap(), self.queue.pop_front().unwrap());
        if letter != falling {
            assert_eq!(
                self.hold.replace(falling).or_else(|| self.queue.pop_front()).unwrap(),
                letter
            );
            self.heard.push("hold".into());
        }
        for (x, y) in Self::cells(letter, location["x"].as_i64().unwrap(), location["y"].as_i64().unwrap()) {
            self.board[y][x] = true;
        }
        self.board.retain(|row| row.contains(&false));
        self.board.resize(40, [false; 10]);
    }
}

#[test]
fn a_bot_that_keeps_the_protocol_plays_holds_and_is_restarted_only_for_garbage() {
    let sandbox = Sandbox::new();
    assert!(
        Command::new("mkfifo")
            .args([sandbox.path("said"), sandbox.path("heard")])
            .status()
            .unwrap()
            .success()
    );
    let mut command = sim(&sandbox, "cat said & cat > heard", "--mode survival --pieces 32");
    let game = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut mouth, mut bot) = (
        File::options().write(true).open(sandbox.path("said")).unwrap(),
        Listener::default(),
    );
    writeln!(
        mouth,
        "{}\n\n{}",
        json!({ "type": "chatter" }),
        json!({ "type": "info", "features": [] })
    )
    .unwrap();
    for line in BufReader::new(File::open(sandbox.path("heard")).unwrap()).lines() {
        bot.answer(&serde_json::from_str(&line.unwrap()).unwrap())
            .iter()
            .for_each(|answer| writeln!(mouth, "{answer}").unwrap());
    }
    let output = game.wait_with_output().unwrap();
    let state: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (
            &state["players"][0]["pieces"],
            String::from_utf8(output.stderr).unwrap()
        ),
        (&json!(32), String::new())
    );
    let count = |kind: &str| bot.heard.iter().filter(|heard| *heard == kind).count();
    assert_eq!(
        (count("start"), count("stop"), bot.starts_with_garbage, count("quit")),
        (2, 1, 1, 1)
    );
    assert!(count("hold") > 3 && count("play") >= 30 && !is_running(&sandbox, "pid"));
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
        let (state, said): (Value, _) = (
            serde_json::from_slice(&output.stdout).unwrap(),
            String::from_utf8(output.stderr).unwrap(),
        );
        assert!(said.contains(&format!("Sh forfeits: it {cause}")), "{said}");
        assert_eq!(
            (&state["winner"], &state["players"][0]["lost"]),
            (&json!(1), &json!("forfeit"))
        );
        assert_eq!(sandbox.json("replay out/round-0001.json --json"), state);
        wait_until("the bot has ended", || !is_running(&sandbox, "pid"));
    }
}

#[test]
fn a_signal_to_the_game_ends_its_bot() {
    let sandbox = Sandbox::new();
    let mut game = Running(sim(&sandbox, "touch started; exec sleep 600", "").spawn().unwrap());
    wait_until("the bot runs", || sandbox.path("started").exists());
    game.signal("TERM");
    assert_eq!((game.exit_code(), is_running(&sandbox, "pid")), (Some(130), false));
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
    assert!(!sandbox.path("x").exists() && !sandbox.path("pid").exists());
}
