//! What holds in every round, over every preset and mode and over random valid rulesets.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use twinwell_rules::{Action, Arrival, Event, Input, Item, Match, Mode, Rules, Start, Value, Well};

const END_MS: u32 = 20_000;

#[derive(Clone, Debug)]
struct Player {
    handling: [u32; 6],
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
            let handling = &mut start.handling;
            let acts;
            [
                handling.das_ms,
                handling.arr_ms,
                handling.soft_drop_factor,
                handling.drop_guard_ms,
                handling.spawn_pause_ms,
                acts,
            ] = player.handling;
            handling.act_on_spawn = acts == 1;
            start.well = Well::from_rows(&self.rules, &vec![open_layer(&start.well); player.layers]).unwrap();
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
    let open = |x, z| z == well.depth() / 2 && (well.width() / 2 - 1..=well.width() / 2).contains(&x);
    let row = |z| {
        (0..well.width())
            .map(|x| if open(x, z) { '.' } else { '#' })
            .collect::<String>()
    };
    (0..well.depth()).map(row).collect::<Vec<_>>().join("/")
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
    (select(Rules::presets()), changes).prop_map(|(preset, changes)| {
        changes.into_iter().fold(preset, |rules, (which, pick)| {
            let setting = which.get(&rules.settings()).clone();
            rules
                .clone()
                .with([(setting.key, vary(&setting.value, &setting.allowed, pick))])
                .unwrap_or(rules)
        })
    })
}

fn player() -> impl Strategy<Value = Player> {
    let key = (0..END_MS, select(Action::ALL), prop_oneof![Just(0), 0..400_u32]);
    let keys = prop::collection::vec(key, 0..400).prop_map(|keys| {
        let press =
            |(at_ms, action, held_ms)| [(at_ms, Input::Press(action)), (at_ms + held_ms, Input::Release(action))];
        keys.into_iter().flat_map(press).collect()
    });
    let garbage = (1..6_u32).prop_map(|rows| Arrival::Garbage { rows, gap: None });
    let arrival = prop_oneof![garbage, select(Item::ALL).prop_map(Arrival::Item)];
    let handling = [0..200_u32, 0..3, 0..40, 0..150, 0..30, 0..2];
    (
        handling,
        0..4_usize,
        keys,
        prop::collection::vec((0..END_MS, arrival), 0..5),
    )
        .prop_map(|(handling, layers, inputs, arrivals)| Player {
            handling,
            layers,
            inputs,
            arrivals,
        })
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
    let gaps = rules
        .settings()
        .into_iter()
        .find(|setting| setting.key == "garbage_gaps");
    let Value::Number(gaps) = gaps.unwrap().value else {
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
        let (mut sliced, mut events, mut now_ms) = (script.begin(), Vec::new(), 0);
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
        let (round, mirror) = (script.played(), swapped.played());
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
            if game.lost() != Some(twinwell_rules::Loss::TopOut) {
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
                let changes = |(to, event): &(usize, Event)| *to == seat && matches!(event, Event::Locked(_) | Event::GarbageRose(_));
                if events.iter().any(changes) {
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
