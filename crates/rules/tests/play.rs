//! Each test is a rule: a board, a few keys, and what follows.

use twinwell_rules::Action::{self, *};
use twinwell_rules::{Arrival, Event, Game, Input, Item, Kind, Loss, Match, Mode, Rules, Start, Value, Well};

struct Table(Match);

fn preset(name: &str) -> Rules {
    Rules::preset(name).unwrap()
}

fn changed(name: &str, key: &str, value: Value) -> Rules {
    preset(name).with([(key, value)]).unwrap()
}

fn start(rules: &Rules, board: &[&str], queue: &str) -> Start {
    let mut start = Start::new(rules).with_queue(queue.chars().filter_map(Kind::from_letter).collect());
    start.well = Well::from_rows(rules, board).unwrap();
    start
}

impl Table {
    fn new(rules: Rules, mode: Mode, starts: Vec<Start>) -> Self {
        Self(Match::new(rules, mode, 1, starts).unwrap())
    }

    fn solo(rules: Rules, board: &[&str], queue: &str) -> Self {
        let start = start(&rules, board, queue);
        Self::new(rules, Mode::Marathon, vec![start])
    }

    /// Alone, with a soft drop that goes straight to the floor.
    fn sonic(rules: Rules, board: &[&str], queue: &str) -> Self {
        let mut start = start(&rules, board, queue);
        start.handling.soft_drop_factor = 0;
        Self::new(rules, Mode::Marathon, vec![start])
    }

    fn tap(&mut self, at_ms: u32, actions: &[Action]) -> &mut Self {
        for &action in actions {
            self.0.send(0, at_ms, Input::Press(action));
            self.0.send(0, at_ms, Input::Release(action));
        }
        self
    }

    fn hold_key(&mut self, at_ms: u32, action: Action) -> &mut Self {
        self.0.send(0, at_ms, Input::Press(action));
        self
    }

    fn arrive(&mut self, at_ms: u32, arrival: Arrival) -> &mut Self {
        self.0.deliver(0, at_ms, arrival).unwrap();
        self
    }

    fn at(&mut self, time_ms: u32) -> &Game {
        self.0.advance_to(time_ms);
        &self.0.games()[0]
    }

    /// The falling piece's least x, y and z.
    fn corner_at(&mut self, time_ms: u32) -> [i32; 3] {
        self.at(time_ms).active().unwrap().bounds().0
    }

    fn rows_at(&mut self, time_ms: u32) -> Vec<String> {
        self.at(time_ms).well().to_rows()
    }
}

fn garbage(rows: u32) -> Arrival {
    Arrival::Garbage { rows, gap: None }
}

#[test]
fn a_row_takes_exactly_its_time_whatever_the_piece_does() {
    for (name, row_ms, rim) in [
        ("modern", 1000, 20),
        ("arcade", 800, 20),
        ("basic", 500, 20),
        ("deep", 2000, 12),
    ] {
        let mut table = Table::solo(preset(name), &[], "O");
        table.tap(row_ms - 5, &[Left, Right]);
        assert_eq!(
            [row_ms - 1, row_ms].map(|ms| table.corner_at(ms)[1]),
            [rim, rim - 1],
            "{name}"
        );
    }
}

#[test]
fn level_20_falls_more_than_a_row_a_millisecond() {
    let mut table = Table::solo(changed("modern", "start_level", Value::Number(20)), &[], "O");
    assert_eq!([1, 5, 10].map(|ms| table.corner_at(ms)[1]), [18, 10, 0]);
}

#[test]
fn a_direction_repeats_after_its_delay_and_then_at_its_rate() {
    let mut table = Table::solo(preset("modern"), &[], "O");
    table.hold_key(100, Left);
    assert_eq!(
        [99, 100, 249, 250, 299, 300].map(|ms| table.corner_at(ms)[0]),
        [4, 3, 3, 2, 2, 1]
    );
}

#[test]
fn a_repeat_rate_of_zero_goes_to_the_wall() {
    let mut start = start(&preset("modern"), &[], "O");
    start.handling.arr_ms = 0;
    let mut table = Table::new(preset("modern"), Mode::Marathon, vec![start]);
    table.hold_key(0, Right);
    assert_eq!([149, 150].map(|ms| table.corner_at(ms)[0]), [5, 8]);
}

#[test]
fn a_spawn_can_pause_the_repeat_and_take_the_keys_that_are_down() {
    let table = |spawn_pause_ms, act_on_spawn| {
        let mut start = start(&preset("modern"), &[], "OTIL");
        (start.handling.spawn_pause_ms, start.handling.act_on_spawn) = (spawn_pause_ms, act_on_spawn);
        Table::new(preset("modern"), Mode::Marathon, vec![start])
    };
    let mut paused = table(200, false);
    paused.hold_key(0, Left).tap(410, &[HardDrop]);
    assert_eq!([609, 610].map(|ms| paused.corner_at(ms)[0]), [3, 2]);

    let after_the_drop = |act_on_spawn| {
        let mut table = table(0, act_on_spawn);
        let game = table.hold_key(0, Hold).hold_key(0, Cw).tap(10, &[HardDrop]).at(10);
        let (low, high) = game.active().unwrap().bounds();
        (game.held().unwrap().kind(), high[1] - low[1])
    };
    assert_eq!(
        [after_the_drop(false), after_the_drop(true)],
        [(Kind::O, 0), (Kind::I, 1)]
    );
}

#[test]
fn directions_on_two_axes_repeat_together() {
    let mut table = Table::solo(preset("pit"), &[], "O");
    assert_eq!(table.hold_key(0, Left).hold_key(0, Front).corner_at(300), [1, 20, 7]);
}

#[test]
fn soft_drop_falls_at_once_and_then_twenty_times_as_fast() {
    let mut table = Table::solo(preset("modern"), &[], "O");
    table.hold_key(100, SoftDrop);
    assert_eq!([100, 149, 150, 200].map(|ms| table.corner_at(ms)[1]), [19, 19, 18, 17]);
    assert_eq!(table.at(200).score(), 3);
}

#[test]
fn each_preset_locks_in_its_own_way() {
    for (name, lock_ms) in [
        ("modern", 600),
        ("arcade", 500),
        ("duel", 1100),
        ("basic", 600),
        ("deep", 900),
    ] {
        let mut table = Table::sonic(preset(name), &[], "O");
        table.tap(100, &[SoftDrop]);
        assert_eq!([lock_ms - 1, lock_ms].map(|ms| table.at(ms).pieces()), [0, 1], "{name}");
    }
}

#[test]
fn tapping_soft_drop_never_puts_off_a_lock() {
    for rules in Rules::presets() {
        let mut table = Table::sonic(rules.clone(), &[], "O");
        (0..12).for_each(|tap| _ = table.tap(100 * tap, &[SoftDrop]));
        assert!(table.at(1100).pieces() >= 1, "{}", rules.name());
    }
}

#[test]
fn basic_locks_the_moment_that_a_fall_lands() {
    let mut table = Table::solo(preset("basic"), &[], "O");
    assert_eq!([9999, 10_000].map(|ms| table.at(ms).pieces()), [0, 1]);
}

#[test]
fn arcade_moves_do_not_restart_the_lock() {
    let mut table = Table::sonic(preset("arcade"), &[], "O");
    table.tap(100, &[SoftDrop]).tap(300, &[Left]);
    assert_eq!([499, 500].map(|ms| table.at(ms).pieces()), [0, 1]);
}

#[test]
fn a_new_lowest_row_gives_the_restarts_back() {
    let mut table = Table::sonic(preset("modern"), &["....##...."], "O");
    table
        .tap(0, &[SoftDrop])
        .tap(10, &[Left, Right].repeat(6))
        .tap(20, &[Left, Left, SoftDrop]);
    table.tap(30, &[Left, Right].repeat(7));
    assert_eq!([529, 530].map(|ms| table.at(ms).pieces()), [0, 1]);
}

#[test]
fn the_drop_guard_lasts_exactly_its_time() {
    let mut table = Table::sonic(preset("modern"), &[], "OO");
    table.tap(100, &[SoftDrop]).tap(699, &[HardDrop]).tap(700, &[HardDrop]);
    assert_eq!([699, 700].map(|ms| table.at(ms).pieces()), [1, 2]);
}

#[test]
fn a_flip_on_the_floor_kicks_up() {
    let mut table = Table::sonic(preset("modern"), &[], "T");
    assert_eq!(
        table.tap(0, &[SoftDrop, Flip, HardDrop]).rows_at(0),
        ["...TTT....", "....T....."]
    );
}

#[test]
fn one_way_presets_turn_that_way_for_both_keys_about_the_top_left() {
    for turn in [Cw, Ccw] {
        let rows = |name| {
            Table::solo(preset(name), &[], "L")
                .tap(0, &[turn, Flip, HardDrop])
                .rows_at(0)
        };
        assert_eq!(rows("basic"), ["...LL.....", "....L.....", "....L....."]);
        assert_eq!(rows("wide"), ["....L.......", "....L.......", "....LL......"]);
        assert_eq!(rows("arcade"), ["....L.....", "....L.....", "....LL...."]);
    }
}

#[test]
fn upward_kicks_run_out() {
    let mut table = Table::sonic(changed("duel", "upward_kicks", Value::Number(1)), &[], "T");
    table.tap(0, &[SoftDrop, Cw, Ccw, SoftDrop, Cw]);
    assert!(matches!(table.0.advance_to(0).last(), Some((0, Event::TurnRefused(_)))));
}

#[test]
fn deep_kicks_off_the_floor_and_pit_refuses() {
    let tallest = |name| {
        let mut table = Table::sonic(preset(name), &[], "I");
        table.tap(0, &[SoftDrop, Cw, HardDrop]).rows_at(0).len()
    };
    assert_eq!([tallest("deep"), tallest("pit")], [4, 1]);
}

#[test]
fn a_held_piece_comes_back_in_its_spawn_pose() {
    let mut table = Table::solo(preset("modern"), &[], "TOI");
    table.tap(0, &[Cw, Left, Hold, HardDrop, Hold]);
    assert_eq!(table.at(0).active(), Some(preset("modern").spawn(Kind::T)));
}

#[test]
fn garbage_ripens_in_exactly_300_ms() {
    let pending = |drop_ms| {
        Table::solo(preset("modern"), &[], "O")
            .arrive(100, garbage(2))
            .tap(drop_ms, &[HardDrop])
            .at(500)
            .pending()
    };
    assert_eq!([pending(399), pending(400)], [2, 0]);
}

#[test]
fn an_attack_shares_its_gaps_unless_the_rules_draw_fresh_ones() {
    let distinct_rows = |rules, gaps| {
        let mut rows = Table::solo(rules, &[], "O")
            .arrive(0, garbage(8))
            .tap(400, &[HardDrop])
            .rows_at(400);
        rows.retain(|row| row.contains('#'));
        assert_eq!(
            rows.iter().map(|row| 10 - row.matches('#').count()).collect::<Vec<_>>(),
            [gaps; 8]
        );
        rows.dedup();
        rows.len()
    };
    assert_eq!(distinct_rows(changed("modern", "garbage_gaps", Value::Number(3)), 3), 1);
    assert!(distinct_rows(preset("duel"), 1) > 4);
}

#[test]
fn a_piece_locked_over_the_rim_loses() {
    let mut table = Table::solo(preset("modern"), &["##........"; 20], "O");
    assert_eq!(
        table.tap(0, &[Left, Left, Left, Left, HardDrop]).at(0).lost(),
        Some(Loss::LockOut)
    );
}

#[test]
fn garbage_that_pushes_a_cube_out_of_the_top_loses() {
    let mut table = Table::solo(preset("modern"), &["#........."; 39], "O");
    assert_eq!(
        table.arrive(0, garbage(2)).tap(400, &[HardDrop]).at(400).lost(),
        Some(Loss::TopOut)
    );
}

#[test]
fn a_sprint_ends_at_its_distance_and_sends_nothing() {
    let rules = changed("modern", "sprint_lines", Value::Number(2));
    let starts = vec![start(&rules, &["####..####"; 2], "O"), Start::new(&rules)];
    let mut table = Table::new(rules, Mode::Sprint, starts);
    table.tap(250, &[HardDrop]).at(1000);
    assert_eq!(
        (table.0.time_ms(), table.0.winner(), table.0.games()[1].pending()),
        (250, Some(0), 0)
    );
}

#[test]
fn a_marathon_waits_for_everyone_and_goes_to_the_higher_score() {
    let rules = preset("modern");
    let mut table = Table::new(rules.clone(), Mode::Marathon, vec![Start::new(&rules); 2]);
    assert!(table.tap(0, &[HardDrop; 30]).at(5000).lost().is_some());
    assert!(!table.0.is_over());
    table.at(Match::LONGEST_MS);
    assert_eq!((table.0.is_over(), table.0.winner()), (true, Some(0)));
}

#[test]
fn survival_garbage_comes_ever_faster_and_always_waits_for_a_lock() {
    let rules = changed("arcade", "fall_us", Value::Number(60_000_000));
    let mut table = Table::new(rules.clone(), Mode::Survival, vec![Start::new(&rules)]);
    assert_eq!(
        [7999, 8000, 60_000, 120_000].map(|ms| table.at(ms).pending()),
        [0, 1, 8, 22]
    );
    assert!(table.rows_at(120_000).is_empty());
}

#[test]
fn speed_items_are_threefold_for_ten_seconds() {
    let height = |item, ms| {
        Table::solo(preset("deep"), &[], "O")
            .arrive(0, Arrival::Item(item))
            .corner_at(ms)[1]
    };
    assert_eq!([5999, 6000].map(|ms| height(Item::SlowDown, ms)), [12, 11]);
    assert_eq!([666, 667].map(|ms| height(Item::SpeedUp, ms)), [12, 11]);
    assert_eq!([10_600, 10_700].map(|ms| height(Item::SlowDown, ms)), [11, 10]);
}

#[test]
fn items_that_change_cells_wait_for_the_lock_and_score_nothing() {
    let after = |item| {
        let mut table = Table::solo(preset("duel"), &["#.........", ".###..####"], "O");
        assert_eq!(
            table
                .arrive(0, Arrival::Item(item))
                .tap(100, &[HardDrop])
                .at(99)
                .well()
                .changes(),
            0
        );
        let game = table.at(100);
        assert_eq!((game.score(), game.lines(), game.attack()), (0, 0, 0));
        game.well().to_rows()
    };
    assert_eq!(after(Item::Settle), ["....OO...."]);
    assert_eq!(after(Item::RemoveRows(1)), ["#...OO...."]);
    assert_eq!(after(Item::AddRows(3)).len(), 5);
}

#[test]
fn cleared_items_bank_three_at_most_and_the_oldest_is_used_first() {
    let rules = preset("modern").with([("width", Value::Number(4)), ("pieces", Value::Text("I".into()))]);
    let rules = rules.unwrap().with([("attacks", Value::Switch(false))]).unwrap();
    let mut table = Table::new(rules.clone(), Mode::Items, vec![Start::new(&rules); 2]);
    let banked = table.tap(0, &[HardDrop; 40]).at(0).banked_items().to_vec();
    assert_eq!(banked.len(), 3);
    assert_eq!(table.tap(1, &[Action::Item]).at(2).banked_items(), &banked[1..]);
    let target = &table.0.games()[usize::from(banked[0].is_hostile())];
    assert_eq!(target.effects().map(|(item, _)| item).collect::<Vec<_>>(), [banked[0]]);
}

#[test]
fn a_cube_knows_how_far_it_sank() {
    let mut table = Table::solo(preset("modern"), &["#.........", "####..####", "#########."], "O");
    let sank: Vec<_> = table
        .tap(0, &[HardDrop])
        .at(0)
        .well()
        .cubes()
        .map(|([_, y, _], cube)| (y, cube.sank))
        .collect();
    assert_eq!(sank, [[(0, 0); 9].as_slice(), &[(1, 1); 3]].concat());
}

#[test]
fn perft_matches_the_known_counts_for_an_empty_well() {
    let rules = preset("modern");
    let count = |queue| rules.perft(&rules.empty_well(), &start(&rules, &[], queue).queue);
    assert_eq!(["I", "IO", "IOL", "IOLJ"].map(count), [17, 153, 5266, 188_374]);
}
