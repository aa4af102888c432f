//! The rule keys for other kicks and for spins by any piece.

use twinwell_rules::Action::{self, *};
use twinwell_rules::{Kind, Piece, Rules, Spin, Value};

use crate::{Round, changed, preset};

fn word(rules: &str, key: &str, word: &str) -> Rules {
    changed(rules, key, Value::Text(word.into()))
}

/// The shifts that a turn tries, after these turns from the spawn.
fn shifts(rules: &Rules, kind: Kind, before: &[Action], turn: Action) -> Vec<[i32; 2]> {
    let well = rules.empty_well();
    let piece = before.iter().fold(rules.spawn(kind), |piece, &turn| {
        rules.steer(&well, piece, turn).unwrap()
    });
    let tried = rules.kicks(&well, piece, turn);
    let shift = |kicked: &Piece| [0, 1].map(|axis| kicked.cells()[0][axis] - tried[0].cells()[0][axis]);
    tried[1..].iter().map(shift).collect()
}

#[test]
fn under_srs_plus_an_i_kicks_to_the_left_as_it_does_to_the_right() {
    let rules = word("modern", "kicks", "SRS+");
    assert_eq!(shifts(&rules, Kind::I, &[], Cw), [[1, 0], [-2, 0], [-2, -1], [1, 2]]);
    for turns in 0..4 {
        let mirrored: Vec<_> = shifts(&rules, Kind::I, &vec![Ccw; turns], Ccw)
            .iter()
            .map(|&[x, y]| [-x, y])
            .collect();
        assert_eq!(
            shifts(&rules, Kind::I, &vec![Cw; turns], Cw),
            mirrored,
            "after {turns} turns"
        );
        for turn in [Cw, Ccw, Flip] {
            let [own, usual] = [&rules, &preset("modern")].map(|rules| shifts(rules, Kind::T, &vec![Cw; turns], turn));
            assert_eq!(own, usual);
        }
    }
}

#[test]
fn a_kick_table_serves_the_turns_that_it_names_and_leaves_the_rest() {
    let rules = word("modern", "kick_table", "T 0R: (3,0) (0,3); S any:");
    assert_eq!(shifts(&rules, Kind::T, &[], Cw), [[3, 0], [0, 3]]);
    assert!(shifts(&rules, Kind::S, &[Cw], Flip).is_empty());
    assert_eq!(
        shifts(&rules, Kind::T, &[], Ccw),
        shifts(&preset("modern"), Kind::T, &[], Ccw)
    );
}

#[test]
fn a_kick_table_works_in_a_volumetric_well_and_is_refused_in_the_wrong_kind() {
    let stands_up = |rules: Rules| {
        let mut round = Round::sonic(rules, &[], "I");
        let (low, high) = round.tap(0, &[SoftDrop, Cw]).at(0).active().unwrap().bounds();
        high[1] - low[1] == 3
    };
    assert!(!stands_up(preset("pit")));
    assert!(stands_up(word("pit", "kick_table", "I cw: (0,1,0) (0,2,0)")));
    for (rules, table, problem) in [
        ("deep", "0R: (1,0)", "orientations"),
        ("modern", "any: (0,0,1)", "a depth above 1"),
    ] {
        let error = preset(rules)
            .with([("kick_table", Value::Text(table.into()))])
            .unwrap_err();
        assert!(error.to_string().contains(problem), "{error}");
    }
}

#[test]
fn a_piece_that_is_turned_into_a_place_where_it_cannot_move_spins_only_if_the_rules_say_so() {
    let worth = |rules: Rules| {
        let mut round = Round::sonic(rules, &["####..####", "###..#####", "#########."], "S");
        let game = round.tap(0, &[Cw, Left, SoftDrop, Cw, HardDrop]).at(0);
        (game.lines(), game.last_placed().unwrap().spin, game.attack())
    };
    assert_eq!(worth(preset("modern")), (2, None, 1));
    assert_eq!(
        worth(word("modern", "immobile_spins", "mini")),
        (2, Some(Spin::Mini), 1)
    );
    assert_eq!(
        worth(word("modern", "immobile_spins", "full")),
        (2, Some(Spin::Full), 4)
    );

    let mut round = Round::sonic(word("modern", "immobile_spins", "full"), &["####..####"], "O");
    assert_eq!(
        round
            .tap(0, &[SoftDrop, Cw, HardDrop])
            .at(0)
            .last_placed()
            .unwrap()
            .spin,
        None,
        "it could rise"
    );
}

#[test]
fn a_volumetric_piece_spins_too_and_is_never_worth_less_for_it() {
    let rules = word("deep", "immobile_spins", "mini");
    // An R comes down a slit that runs along x, and turns to lie along z, under the roof.
    let mut round = Round::sonic(rules.clone(), &["####/...#/####/####", "#.##/...#/#.##/####"], "R");
    let placed = round.tap(0, &[SoftDrop, YCw, HardDrop]).at(0).last_placed().unwrap();
    assert_eq!(placed.spin, Some(Spin::Mini));
    assert_eq!(
        rules.attack(3, Some(Spin::Mini), false, 0, false),
        rules.attack(3, None, false, 0, false)
    );
}
