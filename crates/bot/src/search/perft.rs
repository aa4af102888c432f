//! Counting placements with the search's own move generator, to check it against published numbers.

use twinwell_rules::{Action, Kind, Rules, Well};

use super::field::{Field, Grid};
use super::moves::Generator;
use super::shapes::Shape;

/// Counts what [`Rules::perft`] counts under the default rules, with the bots' own, much faster, move generator.
/// `None` if the well is of another size, or if the queue has a solid piece or could stack beyond 28 rows.
pub fn perft(well: &Well, queue: &[Kind]) -> Option<u64> {
    let rules = Rules::default();
    let size = |well: &Well| [well.width(), well.height(), well.depth()];
    let (fits, empty) = (well.filled().len() + 4 * queue.len() <= 28, rules.empty_well());
    if !fits || size(well) != size(&empty) || !queue.iter().all(|&kind| empty.fits(&rules.spawn(kind))) {
        return None;
    }
    let grid = Grid::<12>::of(well);
    let shapes: Vec<Shape> = queue
        .iter()
        .map(|&kind| Shape::new(&rules, kind, &[Action::Cw, Action::Ccw]))
        .collect();
    Some(count(
        Generator {
            grid: &grid,
            tucks: true,
            spins: false,
            is_heavy: false,
        },
        &grid.field(well),
        &shapes,
    ))
}

fn count(generator: Generator<12>, field: &Field<12>, queue: &[Shape]) -> u64 {
    let Some((shape, rest)) = queue.split_first() else {
        return 1;
    };
    let mut total = 0;
    generator.each_move(field, shape, |found| {
        total += if rest.is_empty() {
            1
        } else {
            let mut after = found.lock(*field);
            generator.grid.clear(&mut after);
            count(generator, &after, rest)
        }
    });
    total
}
