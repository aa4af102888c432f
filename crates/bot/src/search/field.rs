//! A stack as the search holds it: a word for each column, with a bit for each layer.

use twinwell_rules::{Piece, Well};

/// The highest rim that a field has room for, leaving space over it for a piece to turn and lock.
const HIGHEST_RIM: i32 = 24;

/// Column `z * width + x`. `N` is at least the number of columns, and the rest stay empty, so that every loop over
/// them has a fixed length and becomes vector instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Field<const N: usize>(pub [u32; N]);

/// The size of a well, and which part of it a field shows.
#[derive(Clone, Debug)]
pub(super) struct Grid<const N: usize> {
    pub width: usize,
    pub depth: usize,
    pub columns: usize,
    /// The well's layer that is the field's bit 0. The foot of a very tall stack is left out.
    pub floor: i32,
    pub rim: i32,
    /// All ones for each column that has a neighbour toward +x.
    pub has_right: [u32; N],
    /// All ones for the columns that are only padding.
    pub outside: [u32; N],
}

impl<const N: usize> Grid<N> {
    pub fn of(well: &Well) -> Self {
        let width = well.width() as usize;
        let depth = well.depth() as usize;
        let top = well.filled().len() as i32;
        // The field shows ten layers over the stack, or up to the rim, and all but the last four of a stack above that.
        let highest_shown = (top + 10).min(well.height()).max(top - 4);
        let floor = (highest_shown - HIGHEST_RIM).max(0);
        let mask = |is_set: bool| if is_set { u32::MAX } else { 0 };
        Self {
            width,
            depth,
            columns: width * depth,
            floor,
            rim: (well.height() - floor).min(HIGHEST_RIM),
            has_right: std::array::from_fn(|column| mask(column < width * depth && (column + 1) % width != 0)),
            outside: std::array::from_fn(|column| mask(column >= width * depth)),
        }
    }

    pub fn field(&self, well: &Well) -> Field<N> {
        let mut field = Field([0; N]);
        for (cell, _) in well.cubes() {
            self.fill(&mut field, cell);
        }
        field
    }

    /// A cell that the field does not show is left out.
    pub fn fill(&self, field: &mut Field<N>, [x, y, z]: [i32; 3]) {
        let layer = y - self.floor;
        if (0..32).contains(&layer) {
            field.0[z as usize * self.width + x as usize] |= 1 << layer;
        }
    }

    /// Each cube's column and layer, or the field's lowest layer for a cube under it. A piece of three repeats its first.
    pub fn cubes(&self, piece: &Piece) -> [(usize, u32); 4] {
        std::array::from_fn(|cube| {
            let [x, y, z] = piece.cells()[cube % piece.cells().len()];
            (z as usize * self.width + x as usize, (y - self.floor).max(0) as u32)
        })
    }

    /// Visits each two columns that touch: first along x, then along z.
    pub fn each_pair_of_neighbours(&self, mut visit: impl FnMut(usize, usize)) {
        for column in 0..self.columns - 1 {
            if self.has_right[column] != 0 {
                visit(column, column + 1);
            }
        }
        for column in self.width..self.columns {
            visit(column - self.width, column);
        }
    }

    pub fn full_layers(&self, field: &Field<N>) -> u32 {
        let mut full = u32::MAX;
        for column in 0..N {
            full &= field.0[column] | self.outside[column];
        }
        full
    }

    /// Removes the full layers, and returns how many there were.
    pub fn clear(&self, field: &mut Field<N>) -> u32 {
        let mut full = self.full_layers(field);
        let mut lines = 0;
        while full != 0 {
            // The layers under the lowest full one stay, and those over it come down by one.
            let below = (full - 1) & !full;
            field.0 = field.0.map(|column| (column & below) | ((column >> 1) & !below));
            full = (full >> 1) & !below;
            lines += 1;
        }
        lines
    }
}

/// The layers that are set in any of the columns.
pub(super) fn union<const N: usize>(columns: &[u32; N]) -> u32 {
    let mut layers = 0;
    for column in columns {
        layers |= column;
    }
    layers
}

pub(super) fn height(column: u32) -> i32 {
    32 - column.leading_zeros() as i32
}

/// The layers up to a column's highest cube.
pub(super) fn roof(column: u32) -> u32 {
    let mut layers = column;
    for shift in [1, 2, 4, 8, 16] {
        layers |= layers >> shift;
    }
    layers
}
