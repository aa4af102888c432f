//! The generator has its own, faster, copy of the rule of three corners, which must agree with the rules'.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use twinwell_rules::Action::{Ccw, Cw, Left, Right};
use twinwell_rules::{Rules, Well};

use super::*;

/// A resting place's cells as columns and layers, in order, and whether its spin is a full one.
type Spins = BTreeSet<([(usize, u32); 4], bool)>;

fn note(spins: &mut Spins, mut cubes: [(usize, u32); 4], spin: Option<Spin>) {
    cubes.sort_unstable();
    if let Some(spin) = spin {
        spins.insert((cubes, spin == Spin::Full));
    }
    // Where both can be had, only the full one counts.
    if spins.contains(&(cubes, true)) {
        spins.remove(&(cubes, false));
    }
}

fn by_the_rules(rules: &Rules, well: &Well) -> Spins {
    let mut spins = Spins::new();
    let mut seen = BTreeSet::new();
    let mut waiting = vec![rules.spawn(Kind::T)];
    while let Some(piece) = waiting.pop() {
        if !well.fits(&piece) || !seen.insert(piece.cells().to_vec()) {
            continue;
        }
        waiting.push(piece.shifted([0, -1, 0]));
        for action in [Left, Right, Cw, Ccw] {
            let Some(moved) = rules.steer(well, piece, action) else {
                continue;
            };
            waiting.push(moved);
            if !well.fits(&moved.shifted([0, -1, 0])) {
                let cubes =
                    std::array::from_fn(|cube| (moved.cells()[cube][0] as usize, moved.cells()[cube][1] as u32));
                note(&mut spins, cubes, rules.spin(well, piece, action));
            }
        }
    }
    spins
}

fn by_the_generator(rules: &Rules, well: &Well) -> Spins {
    let grid = Grid::<12>::of(well);
    let generator = MoveGenerator {
        grid: &grid,
        tucks: true,
        spins: true,
        immobile_spin: None,
        is_heavy: false,
    };
    let mut spins = Spins::new();
    let shape = Shape::new(rules, Kind::T, &[Cw, Ccw]);
    generator.each_move(&grid.field(well), &shape, |found| {
        note(&mut spins, found.cubes(), found.spin)
    });
    spins
}

#[test]
fn the_generator_finds_the_t_spins_that_the_rules_allow_and_no_others() {
    let rules = Rules::default();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut minis_and_fulls = [0; 2];
    for _ in 0..500 {
        let mut rows = Vec::new();
        for gap in [7, 2, 5, 0, 9, 4] {
            let cell = |x| if x != gap && random.random_bool(0.45) { '#' } else { '.' };
            rows.push((0..10).map(cell).collect::<String>());
        }
        let well = Well::from_rows(&rules, &rows).unwrap();
        let spins = by_the_rules(&rules, &well);
        assert_eq!(by_the_generator(&rules, &well), spins, "{rows:#?}");
        for (_, is_full) in spins {
            minis_and_fulls[usize::from(is_full)] += 1;
        }
    }
    assert!(minis_and_fulls.iter().all(|&count| count > 100), "{minis_and_fulls:?}");
}
