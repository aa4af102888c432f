//! Counting placements with the search's own move generator, to check it against published numbers.

use twinwell_rules::{Action, Kind, Rules, Well};

use super::field::{Field, Grid};
use super::moves::MoveGenerator;
use super::shapes::Shape;

/// Counts what [`Rules::perft`] counts under the default rules, with the bots' own, much faster, move generator.
/// `None` if the well is of another size, or if the queue has a solid piece or could stack beyond 28 rows.
pub fn perft(well: &Well, queue: &[Kind]) -> Option<u64> {
    let rules = Rules::default();
    let size = |well: &Well| [well.width(), well.height(), well.depth()];
    let empty = rules.empty_well();
    let highest_stack = well.filled().len() + 4 * queue.len();
    let is_all_flat = queue.iter().all(|&kind| empty.fits(&rules.spawn(kind)));
    if size(well) != size(&empty) || !is_all_flat || highest_stack > 28 {
        return None;
    }
    let grid = Grid::<12>::of(well);
    let shapes: Vec<Shape> = queue
        .iter()
        .map(|&kind| Shape::new(&rules, kind, &[Action::Cw, Action::Ccw]))
        .collect();
    let generator = MoveGenerator {
        grid: &grid,
        tucks: true,
        spins: false,
        immobile_spin: None,
        is_heavy: false,
    };
    Some(count(generator, &grid.field(well), &shapes))
}

fn count(generator: MoveGenerator<12>, field: &Field<12>, queue: &[Shape]) -> u64 {
    let Some((shape, rest)) = queue.split_first() else {
        return 1;
    };
    let mut total = 0;
    generator.each_move(field, shape, |found| {
        if rest.is_empty() {
            total += 1;
        } else {
            let mut after = found.lock(*field);
            generator.grid.clear(&mut after);
            total += count(generator, &after, rest);
        }
    });
    total
}
