//! A stack as the search holds it: a word for each column, with a bit for each layer.

use twinwell_rules::Well;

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
        let (width, depth) = (well.width() as usize, well.depth() as usize);
        let top = well.filled().len() as i32;
        let floor = ((top + 10).min(well.height()).max(top - 4) - HIGHEST_RIM).max(0);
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
        well.cubes().for_each(|(cell, _)| self.fill(&mut field, cell));
        field
    }

    pub fn fill(&self, field: &mut Field<N>, [x, y, z]: [i32; 3]) {
        field.0[z as usize * self.width + x as usize] |= 1_u32.checked_shl((y - self.floor) as u32).unwrap_or(0);
    }

    pub fn full_layers(&self, field: &Field<N>) -> u32 {
        (0..N).fold(u32::MAX, |full, column| full & (field.0[column] | self.outside[column]))
    }

    /// Removes the full layers, and returns how many there were.
    pub fn clear(&self, field: &mut Field<N>) -> u32 {
        let (mut full, mut lines) = (self.full_layers(field), 0);
        while full != 0 {
            let below = (full - 1) & !full;
            field.0 = field.0.map(|column| column & below | column >> 1 & !below);
            (full, lines) = (full >> 1 & !below, lines + 1);
        }
        lines
    }
}

pub(super) fn height(column: u32) -> i32 {
    32 - column.leading_zeros() as i32
}

/// The layers up to a column's highest cube.
pub(super) fn roof(column: u32) -> u32 {
    [1, 2, 4, 8, 16]
        .into_iter()
        .fold(column, |bits, shift| bits | bits >> shift)
}
