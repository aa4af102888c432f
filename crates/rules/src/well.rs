//! The grid of locked cubes.

use crate::{Item, Kind, Piece};

/// The layers above the rim in which pieces and cubes may still be.
const HEADROOM: i32 = 20;

/// One locked cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Cube {
    /// The piece that it came from; `None` for garbage.
    pub kind: Option<Kind>,
    /// The item that it carries.
    pub item: Option<Item>,
    /// How many layers it sank in the well's latest change; negative if it rose. No rule reads this.
    pub sank: i8,
}

impl Cube {
    pub(crate) fn plain(kind: Option<Kind>) -> Self {
        Self {
            kind,
            item: None,
            sank: 0,
        }
    }
}

/// A width x height x depth well and the cubes locked in it. A flat well has depth 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "internal-serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Well {
    width: i32,
    height: i32,
    depth: i32,
    /// One bit a cell for each layer, bottom first. The last is never empty, so a low stack is cheap to copy.
    filled: Vec<u128>,
    /// The cubes of the same layers, in the order of the bits.
    cubes: Vec<Option<Cube>>,
    changes: u32,
}

impl Well {
    pub(crate) fn new(width: u32, height: u32, depth: u32) -> Self {
        Self {
            width: width as i32,
            height: height as i32,
            depth: depth as i32,
            filled: Vec::new(),
            cubes: Vec::new(),
            changes: 0,
        }
    }

    /// Cells along x.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// Layers below the rim.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Cells along z.
    pub fn depth(&self) -> i32 {
        self.depth
    }

    /// All layers, with those above the rim.
    pub fn layers(&self) -> i32 {
        self.height + HEADROOM
    }

    /// Which cells are filled: a word for each layer up to the highest cube, with bit `z * width + x` for a cell.
    pub fn filled(&self) -> &[u128] {
        &self.filled
    }

    /// Counts up whenever the cubes change, and only then.
    pub fn changes(&self) -> u32 {
        self.changes
    }

    /// Every cube with its position: bottom to top, back to front, left to right.
    pub fn cubes(&self) -> impl Iterator<Item = ([i32; 3], Cube)> + '_ {
        let slots = self.cubes.iter().enumerate();
        slots.filter_map(|(index, slot)| slot.map(|cube| (self.position(index), cube)))
    }

    /// How many layers have garbage in them.
    pub fn garbage_layers(&self) -> u32 {
        let has_garbage = |layer: &&[Option<Cube>]| layer.iter().flatten().any(|cube| cube.kind.is_none());
        self.cubes.chunks(self.area()).filter(has_garbage).count() as u32
    }

    /// The cell at this index of `cubes`.
    fn position(&self, index: usize) -> [i32; 3] {
        let index = index as i32;
        let x = index % self.width;
        let y = index / (self.width * self.depth);
        let z = index / self.width % self.depth;
        [x, y, z]
    }

    /// Whether this cell is inside the well, with the layers over its rim.
    pub fn contains(&self, [x, y, z]: [i32; 3]) -> bool {
        (0..self.width).contains(&x) && (0..self.depth).contains(&z) && (0..self.layers()).contains(&y)
    }

    /// Whether this cell is inside the well and empty.
    pub fn is_free(&self, [x, y, z]: [i32; 3]) -> bool {
        if !self.contains([x, y, z]) {
            return false;
        }
        match self.filled.get(y as usize) {
            Some(layer) => (layer >> (z * self.width + x)) & 1 == 0,
            None => true,
        }
    }

    /// Whether every cell of the piece is free.
    pub fn fits(&self, piece: &Piece) -> bool {
        piece.cells().iter().all(|&cell| self.is_free(cell))
    }

    /// The piece where it would come to rest if it fell straight down.
    pub fn landed(&self, mut piece: Piece) -> Piece {
        let clear_air = piece.bottom() - self.filled.len() as i32;
        piece = piece.shifted([0, -clear_air.max(0), 0]);
        while !self.supports(&piece) {
            piece = piece.shifted([0, -1, 0]);
        }
        piece
    }

    /// Whether the piece stands on the stack or the floor.
    pub(crate) fn supports(&self, piece: &Piece) -> bool {
        !piece.cells().iter().all(|&[x, y, z]| self.is_free([x, y - 1, z]))
    }

    /// Cells in one layer.
    pub(crate) fn area(&self) -> usize {
        (self.width * self.depth) as usize
    }

    /// For setting up a position: puts a cube of this kind, or of garbage, into a cell. One outside the well is left alone.
    pub fn fill(&mut self, cell: [i32; 3], kind: Option<Kind>) {
        if self.contains(cell) {
            self.put(cell, Cube::plain(kind));
            self.begin_change();
        }
    }

    /// For setting up a position: empties a cell.
    pub fn erase(&mut self, cell: [i32; 3]) {
        if !self.contains(cell) || self.is_free(cell) {
            return;
        }
        let [x, y, z] = cell.map(|at| at as usize);
        let bit = z * self.width as usize + x;
        let index = y * self.area() + bit;
        self.filled[y] &= !(1 << bit);
        self.cubes[index] = None;
        self.trim();
        self.begin_change();
    }

    /// Starts a change, from which [`Cube::sank`] is measured.
    pub(crate) fn begin_change(&mut self) {
        self.changes += 1;
        self.forget_motion();
    }

    pub(crate) fn forget_motion(&mut self) {
        for cube in self.cubes.iter_mut().flatten() {
            cube.sank = 0;
        }
    }

    pub(crate) fn put(&mut self, [x, y, z]: [i32; 3], cube: Cube) {
        let bit = (z * self.width + x) as usize;
        let y = y as usize;
        let area = self.area();
        if y >= self.filled.len() {
            self.set_stack_height(y + 1);
        }
        self.filled[y] |= 1 << bit;
        self.cubes[y * area + bit] = Some(cube);
    }

    pub(crate) fn lock(&mut self, piece: &Piece) {
        for (index, &cell) in piece.cells().iter().enumerate() {
            let cube = Cube {
                kind: Some(piece.kind),
                item: piece.item_on(index),
                sank: 0,
            };
            self.put(cell, cube);
        }
    }

    /// Removes the full layers, and returns their cubes.
    pub(crate) fn clear(&mut self) -> Vec<([i32; 3], Cube)> {
        let full = self.full_layer();
        self.remove_layers(|_, layer| layer == full)
    }

    /// Removes the layers that `should_go` picks by height and bits, and returns their cubes. The rest come down whole.
    pub(crate) fn remove_layers(&mut self, should_go: impl Fn(usize, u128) -> bool) -> Vec<([i32; 3], Cube)> {
        let layers: Vec<usize> = (0..self.filled.len())
            .filter(|&y| should_go(y, self.filled[y]))
            .collect();
        if layers.is_empty() {
            return Vec::new();
        }
        let removed = self
            .cubes()
            .filter(|([_, y, _], _)| layers.contains(&(*y as usize)))
            .collect();
        let area = self.area();
        for &y in layers.iter().rev() {
            self.filled.remove(y);
            self.cubes.drain(y * area..(y + 1) * area);
            for cube in self.cubes[y * area..].iter_mut().flatten() {
                cube.sank += 1;
            }
        }
        self.trim();
        removed
    }

    /// Lifts the stack onto a garbage layer with these cells left empty. False if a cube was pushed out of the top.
    pub(crate) fn raise(&mut self, gaps: u128) -> bool {
        let layer = self.full_layer() & !gaps;
        self.filled.insert(0, layer);
        let mut garbage = vec![None; self.area()];
        for (bit, slot) in garbage.iter_mut().enumerate() {
            if (layer >> bit) & 1 == 1 {
                *slot = Some(Cube::plain(None));
            }
        }
        self.cubes.splice(0..0, garbage);
        for cube in self.cubes.iter_mut().flatten() {
            cube.sank = cube.sank.saturating_sub(1);
        }
        let kept = self.filled.len() <= self.layers() as usize;
        if !kept {
            self.set_stack_height(self.layers() as usize);
            self.trim();
        }
        kept
    }

    /// Lets each cube fall as far as it can by itself.
    pub(crate) fn settle(&mut self) {
        let cubes: Vec<_> = self.cubes().collect();
        let mut heights = vec![0; self.area()];
        self.set_stack_height(0);
        for ([x, y, z], mut cube) in cubes {
            let height = &mut heights[(z * self.width + x) as usize];
            cube.sank += (y - *height) as i8;
            self.put([x, *height, z], cube);
            *height += 1;
        }
    }

    fn full_layer(&self) -> u128 {
        (1 << self.area()) - 1
    }

    /// Drops the empty layers at the top.
    fn trim(&mut self) {
        let top_layer = self.filled.iter().rposition(|&layer| layer != 0);
        self.set_stack_height(top_layer.map_or(0, |y| y + 1));
    }

    fn set_stack_height(&mut self, layers: usize) {
        self.filled.resize(layers, 0);
        self.cubes.resize(layers * self.area(), None);
    }
}
