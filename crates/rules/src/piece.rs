//! The kinds of piece, and a piece at a place.

use crate::Item;

/// A piece's shape, named by its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Kind {
    /// Four in a line.
    I,
    /// A square.
    O,
    /// Three in a line, with one on the middle.
    T,
    /// A step up to the right.
    S,
    /// A step up to the left.
    Z,
    /// Three in a line, with one on the left end.
    J,
    /// Three in a line, with one on the right end.
    L,
    /// Three cubes, bent.
    V,
    /// Three cubes, straight.
    R,
    /// A V with a cube on its corner.
    Y,
    /// A V with a cube on its x arm.
    P,
    /// A V with a cube on its z arm: the mirror image of P.
    Q,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Kind] = {
        use Kind::*;
        &[I, O, T, S, Z, J, L, V, R, Y, P, Q]
    };

    /// The kind's capital letter.
    pub fn letter(self) -> char {
        char::from(b"IOTSZJLVRYPQ"[self as usize])
    }

    /// The kind with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|kind| kind.letter().eq_ignore_ascii_case(&letter))
    }
}

/// A piece in one pose at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Piece {
    pub(crate) kind: Kind,
    /// The first `len` count. Turns keep their order, and in a volumetric well the first is the pivot.
    pub(crate) cells: [[i32; 3]; 4],
    pub(crate) len: u8,
    /// Twice the `[x, y]` that a boxed piece turns about: doubled, because an even box turns about a cell's corner.
    pub(crate) double_centre: [i32; 2],
    /// Clockwise quarter turns about z since the spawn shape, 0 to 3.
    pub(crate) orientation: u8,
    /// The index of the cube that carries an item, and the item.
    pub(crate) item: Option<(u8, Item)>,
}

impl Piece {
    /// The piece's shape.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The cells that it fills. A cube keeps its index through every move and turn.
    #[inline]
    pub fn cells(&self) -> &[[i32; 3]] {
        &self.cells[..usize::from(self.len)]
    }

    pub(crate) fn add_cube(&mut self, cell: [i32; 3]) {
        self.cells[usize::from(self.len)] = cell;
        self.len += 1;
    }

    /// The item on the cube with this index.
    pub fn item_on(&self, cube: usize) -> Option<Item> {
        let (carrier, item) = self.item?;
        if usize::from(carrier) == cube { Some(item) } else { None }
    }

    /// The same piece moved by `step`, whether or not it fits there.
    #[inline]
    pub fn shifted(mut self, step: [i32; 3]) -> Self {
        for [x, y, z] in &mut self.cells {
            *x += step[0];
            *y += step[1];
            *z += step[2];
        }
        self.double_centre = [self.double_centre[0] + 2 * step[0], self.double_centre[1] + 2 * step[1]];
        self
    }

    /// The least and the greatest coordinate of its cells on each axis.
    pub fn bounds(&self) -> ([i32; 3], [i32; 3]) {
        let mut low = self.cells[0];
        let mut high = self.cells[0];
        for cell in self.cells() {
            for axis in 0..3 {
                low[axis] = low[axis].min(cell[axis]);
                high[axis] = high[axis].max(cell[axis]);
            }
        }
        (low, high)
    }

    /// The layer of its lowest cube.
    pub(crate) fn bottom(&self) -> i32 {
        let (low, _) = self.bounds();
        low[1]
    }

    /// Whether the two fill the same cells, whichever cube is where.
    pub fn fills_same_cells(&self, other: &Piece) -> bool {
        self.len == other.len && self.cells().iter().all(|cell| other.cells().contains(cell))
    }
}
