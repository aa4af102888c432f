//! What holds in every round, over every preset and mode and over random valid rulesets.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use twinwell_rules::{Action, Arrival, Event, Handling, Input, Item, Loss, Match, Mode, Rules, Start, Value, Well};

const END_MS: u32 = 20_000;

#[derive(Clone, Debug)]
struct Player {
    handling: Handling,
    /// Nearly full layers to start on, so that random keys clear lines.
    layers: usize,
    inputs: Vec<(u32, Input)>,
    arrivals: Vec<(u32, Arrival)>,
}

#[derive(Clone, Debug)]
struct Script {
    rules: Rules,
    mode: Mode,
    seed: u64,
    players: [Player; 2],
}

impl Script {
    fn begin(&self) -> Match {
        let start = |player: &Player| {
            let mut start = Start::new(&self.rules);
            start.handling = player.handling;
            let layers = vec![open_layer(&start.well); player.layers];
            start.well = Well::from_rows(&self.rules, &layers).unwrap();
            start
        };
        let starts = self.players.iter().map(start).collect();
        let mut round = Match::new(self.rules.clone(), self.mode, self.seed, starts).unwrap();
        for (seat, player) in self.players.iter().enumerate() {
            for &(at_ms, input) in &player.inputs {
                round.send(seat, at_ms, input);
            }
            for &(at_ms, arrival) in &player.arrivals {
                round.deliver(seat, at_ms, arrival).unwrap();
            }
        }
        round
    }

    fn played(&self) -> Match {
        let mut round = self.begin();
        round.advance_to(END_MS);
        round
    }
}

/// A layer that lacks only two cells, under the spawn.
fn open_layer(well: &Well) -> String {
    let full_row = "#".repeat(well.width() as usize);
    let mut rows = vec![full_row; well.depth() as usize];
    let middle = well.width() as usize / 2;
    rows[well.depth() as usize / 2].replace_range(middle - 1..=middle, "..");
    rows.join("/")
}

/// A value for a setting, mostly in range. Words are those that its own description offers.
fn vary(current: &Value, allowed: &str, pick: Index) -> Value {
    let numbers = [0, 1, 2, 3, 4, 5, 6, 7, 10, 16, 40, 300, 60_000];
    match current {
        Value::Switch(on) => Value::Switch(!on),
        Value::Text(_) => {
            let words: Vec<&str> = allowed.split('"').skip(1).step_by(2).chain(["VR", "OYQ"]).collect();
            Value::Text(pick.get(&words).to_string())
        }
        _ => Value::Number(*pick.get(&numbers)),
    }
}

/// A preset as it is, or with up to 40 random changes, each kept if the rules accept it.
fn rules() -> impl Strategy<Value = Rules> {
    let changes = prop_oneof![Just(Vec::new()), prop::collection::vec(any::<(Index, Index)>(), 1..40)];
    (select(Rules::presets()), changes).prop_map(|(mut rules, changes)| {
        for (which, pick) in changes {
            let setting = which.get(&rules.settings()).clone();
            let value = vary(&setting.value, &setting.allowed, pick);
            if let Ok(changed) = rules.clone().with([(setting.key, value)]) {
                rules = changed;
            }
        }
        rules
    })
}

prop_compose! {
    fn handling()(
        das_ms in 0..200_u32,
        arr_ms in 0..3_u32,
        soft_drop_factor in 0..40_u32,
        drop_guard_ms in 0..150_u32,
        spawn_pause_ms in 0..30_u32,
        act_on_spawn: bool,
        fall_while_sliding: bool,
        soft_drop_pauses: bool,
        reversal_resets_das: bool,
    ) -> Handling {
        let mut handling = Rules::default().handling();
        handling.das_ms = das_ms;
        handling.arr_ms = arr_ms;
        handling.soft_drop_factor = soft_drop_factor;
        handling.drop_guard_ms = drop_guard_ms;
        handling.spawn_pause_ms = spawn_pause_ms;
        handling.act_on_spawn = act_on_spawn;
        handling.fall_while_sliding = fall_while_sliding;
        handling.soft_drop_pauses = soft_drop_pauses;
        handling.reversal_resets_das = reversal_resets_das;
        handling
    }
}

/// Up to 400 keys, of which half are tapped and half are held for a while.
fn inputs() -> impl Strategy<Value = Vec<(u32, Input)>> {
    let held_ms = prop_oneof![Just(0), 0..400_u32];
    let key = (0..END_MS, select(Action::ALL), held_ms);
    prop::collection::vec(key, 0..400).prop_map(|keys| {
        let mut inputs = Vec::new();
        for (at_ms, action, held_ms) in keys {
            inputs.push((at_ms, Input::Press(action)));
            inputs.push((at_ms + held_ms, Input::Release(action)));
        }
        inputs
    })
}

fn arrivals() -> impl Strategy<Value = Vec<(u32, Arrival)>> {
    let garbage = (1..6_u32).prop_map(|rows| Arrival::Garbage { rows, gap: None });
    let arrival = prop_oneof![garbage, select(Item::ALL).prop_map(Arrival::Item)];
    prop::collection::vec((0..END_MS, arrival), 0..5)
}

prop_compose! {
    fn player()(handling in handling(), layers in 0..4_usize, inputs in inputs(), arrivals in arrivals()) -> Player {
        Player { handling, layers, inputs, arrivals }
    }
}

fn script() -> impl Strategy<Value = Script> {
    (rules(), select(Mode::ALL), any::<u64>(), [player(), player()]).prop_map(|(rules, mode, seed, players)| Script {
        rules,
        mode,
        seed,
        players,
    })
}

fn garbage_cubes_per_row(rules: &Rules) -> i64 {
    let Some(Value::Number(gaps)) = rules.value("garbage_gaps") else {
        panic!("garbage_gaps is a number")
    };
    i64::from(rules.empty_well().width() * rules.empty_well().depth()) - gaps
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_slicing_of_time_gives_the_same_round(script in script(), slices in prop::collection::vec(0..700_u32, 0..80)) {
        let mut sliced = script.begin();
        let mut events = Vec::new();
        let mut now_ms = 0;
        for slice in slices {
            now_ms = END_MS.min(now_ms + slice);
            events.extend(sliced.advance_to(now_ms));
        }
        events.extend(sliced.advance_to(END_MS));
        prop_assert_eq!(sliced.checksum(), script.played().checksum());
        prop_assert_eq!(events, script.begin().advance_to(END_MS));
    }

    #[test]
    fn swapping_seats_mirrors_the_match(script in script()) {
        let mut swapped = script.clone();
        swapped.players.reverse();
        let round = script.played();
        let mirror = swapped.played();
        prop_assert_eq!(round.time_ms(), mirror.time_ms());
        prop_assert_eq!(round.winner(), mirror.winner().map(|seat| 1 - seat));
        for seat in 0..2 {
            prop_assert_eq!(round.games()[seat].checksum(), mirror.games()[1 - seat].checksum());
        }
    }

    #[test]
    fn cells_are_conserved(script in script()) {
        let mut round = script.begin();
        let count = |round: &Match, seat: usize| round.games()[seat].well().cubes().count() as i64;
        let mut expected = [count(&round, 0), count(&round, 1)];
        for (seat, event) in round.advance_to(END_MS) {
            expected[seat] += match event {
                Event::Locked(piece) => piece.cells().len() as i64,
                Event::Removed(cubes) => -(cubes.len() as i64),
                Event::GarbageRose(rows) => i64::from(rows) * garbage_cubes_per_row(&script.rules),
                _ => 0,
            };
        }
        for (seat, game) in round.games().iter().enumerate() {
            // Only a top-out pushes cubes out of the well.
            if game.lost() != Some(Loss::TopOut) {
                prop_assert_eq!(count(&round, seat), expected[seat]);
            }
            let bits: u32 = game.well().filled().iter().map(|layer| layer.count_ones()).sum();
            prop_assert_eq!(count(&round, seat), i64::from(bits));
        }
    }

    #[test]
    fn a_piece_never_overlaps_and_cells_change_only_at_a_lock_or_a_rise(script in script()) {
        let mut round = script.begin();
        let mut wells: Vec<Well> = round.games().iter().map(|game| game.well().clone()).collect();
        for now_ms in 0..END_MS {
            let events = round.advance_to(now_ms);
            for (seat, game) in round.games().iter().enumerate() {
                prop_assert!(game.active().is_none_or(|piece| game.well().fits(&piece)));
                let changes_cells = |(player, event): &(usize, Event)| {
                    *player == seat && matches!(event, Event::Locked(_) | Event::GarbageRose(_))
                };
                if events.iter().any(changes_cells) {
                    prop_assert!(game.well().changes() > wells[seat].changes());
                    wells[seat] = game.well().clone();
                } else if !events.is_empty() || now_ms % 50 == 0 {
                    prop_assert_eq!(game.well(), &wells[seat]);
                }
            }
        }
    }

    #[test]
    fn a_ruleset_survives_being_written_as_settings(rules in rules()) {
        let settings = rules.settings().into_iter().map(|setting| (setting.key, setting.value));
        prop_assert_eq!(Rules::default().with(settings), Ok(rules));
    }
}
