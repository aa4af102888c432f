//! How a piece lies, wherever it is, and the order in which the mouse goes through its poses.

use twinwell_rules::{Piece, Well};

/// A column of a well, as `[x, z]`.
pub type Column = [i32; 2];

/// A piece's cells, sorted, and measured from the least corner of its box. Turns that look alike give equal poses.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Pose(Vec<[i32; 3]>);

/// A pose over a place on the floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Target {
    pub pose: Pose,
    /// The least corner of the piece's box.
    pub corner: Column,
}

impl Pose {
    pub fn of(piece: &Piece) -> Self {
        Self::from_cells(piece.cells().to_vec())
    }

    fn from_cells(mut cells: Vec<[i32; 3]>) -> Self {
        for axis in 0..3 {
            let least = cells.iter().map(|cell| cell[axis]).min().unwrap_or(0);
            for cell in &mut cells {
                cell[axis] -= least;
            }
        }
        cells.sort_unstable();
        Self(cells)
    }

    fn length(&self, axis: usize) -> i32 {
        self.0.iter().map(|cell| cell[axis] + 1).max().unwrap_or(0)
    }

    /// A quarter turn clockwise, as seen from above.
    pub fn spun(&self) -> Self {
        Self::from_cells(self.0.iter().map(|&[x, y, z]| [-z, y, x]).collect())
    }

    /// A quarter turn clockwise, as seen from the front.
    pub fn rolled(&self) -> Self {
        Self::from_cells(self.0.iter().map(|&[x, y, z]| [y, -x, z]).collect())
    }

    /// Names the side that the piece lies on: poses that differ only by spinning share it. Lower sides sort first.
    fn side(&self) -> (i32, Self) {
        let mut least = self.clone();
        let mut spun = self.clone();
        for _ in 0..3 {
            spun = spun.spun();
            least = least.min(spun.clone());
        }
        (self.length(1), least)
    }

    /// The piece on its next side. The sides come round in an order that owes nothing to the stack.
    pub fn turned_over(&self) -> Self {
        // Breadth first, so that of a side's poses, one that takes few turns comes first.
        let mut poses = vec![self.clone()];
        let mut next = 0;
        while next < poses.len() {
            for turned in [poses[next].rolled(), poses[next].spun()] {
                if !poses.contains(&turned) {
                    poses.push(turned);
                }
            }
            next += 1;
        }
        poses.sort_by_cached_key(Self::side);
        let own_side = self.side();
        let later = poses.iter().position(|pose| pose.side() > own_side);
        poses.swap_remove(later.unwrap_or(0))
    }

    /// The square of a cell's distance from the middle of the box, as seen from above, in half cells.
    fn off_centre(&self, [x, _, z]: [i32; 3]) -> i32 {
        (2 * x + 1 - self.length(0)).pow(2) + (2 * z + 1 - self.length(2)).pow(2)
    }

    /// The pose with its lowest cube over a column, or as near to that as the walls allow.
    pub fn over(self, [x, z]: Column, well: &Well) -> Target {
        let lowest = self.0.iter().min_by_key(|&&cell| (cell[1], self.off_centre(cell)));
        let [foot_x, _, foot_z] = lowest.copied().unwrap_or_default();
        let corner = [
            (x - foot_x).min(well.width() - self.length(0)).max(0),
            (z - foot_z).min(well.depth() - self.length(2)).max(0),
        ];
        Target { pose: self, corner }
    }
}

impl Target {
    /// Where a piece is now.
    pub fn of(piece: &Piece) -> Self {
        let ([x, _, z], _) = piece.bounds();
        Self {
            pose: Pose::of(piece),
            corner: [x, z],
        }
    }

    /// The columns under the cubes that are nearest to the piece's middle.
    pub fn middle_columns(&self) -> Vec<Column> {
        let nearest = self.pose.0.iter().map(|&cell| self.pose.off_centre(cell)).min();
        let mut columns = Vec::new();
        for &cell in &self.pose.0 {
            if Some(self.pose.off_centre(cell)) == nearest {
                columns.push([self.corner[0] + cell[0], self.corner[1] + cell[2]]);
            }
        }
        columns
    }

    /// The moves between the two corners.
    pub fn distance_to(&self, other: &Self) -> i32 {
        (self.corner[0] - other.corner[0]).abs() + (self.corner[1] - other.corner[1]).abs()
    }
}

#[cfg(test)]
mod tests {
    use twinwell_rules::{Kind, Rules};

    use super::*;

    #[test]
    fn turning_over_and_spinning_reach_every_pose_and_come_round_again() {
        let rules = Rules::preset("deep").unwrap();
        for (letter, side_count, pose_count) in [
            ('I', 2, 3),
            ('O', 2, 3),
            ('T', 4, 12),
            ('S', 4, 12),
            ('L', 6, 24),
            ('Y', 2, 8),
            ('P', 3, 12),
        ] {
            let first = Pose::of(&rules.spawn(Kind::from_letter(letter).unwrap()));
            let mut pose = first.clone();
            let mut seen = Vec::new();
            for _ in 0..side_count {
                for _ in 0..4 {
                    pose = pose.spun();
                    seen.push(pose.clone());
                }
                pose = pose.turned_over();
            }
            seen.sort();
            seen.dedup();
            assert_eq!((seen.len(), pose.side()), (pose_count, first.side()), "{letter}");
        }
    }
}
