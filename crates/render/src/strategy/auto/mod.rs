//! `auto`: for each pass, whichever of the other strategies should be fastest.
//!
//! It times nothing, since that would stall a GPU, and the same frame could come out in two ways. It estimates.

mod census;
mod cost;

use std::collections::hash_map::{Entry, HashMap};

use self::census::Census;
use self::cost::{Prices, Work};
use super::layer_bits::LayerBits;
use crate::frustum::Frustum;
use crate::{Error, GridLayout, Pass, Renderer, Strategy, StrategyFactory, StrategyName, VoxelGrid};

/// The last choice is kept until another looks this much cheaper, since a change has rebuilds to catch up on.
const SAVING_WORTH_A_CHANGE: f32 = 0.05;

pub(super) struct Auto {
    layout: GridLayout,
    censuses: Vec<Census>,
    /// Each is built when it is first chosen.
    delegates: HashMap<StrategyName, Delegate>,
    /// What drew the last pass that had colour.
    last_choice: Option<StrategyName>,
}

struct Delegate {
    strategy: Box<dyn Strategy>,
    /// The revision that it holds of each grid.
    revisions: Vec<Option<u64>>,
}

impl Strategy for Auto {
    fn new(_: &Renderer, layout: &GridLayout) -> Result<Self, Error> {
        Ok(Self {
            layout: *layout,
            censuses: vec![Census::default(); layout.count],
            delegates: HashMap::new(),
            last_choice: None,
        })
    }

    fn rebuild(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        self.censuses[index].update(grid);
        // The others catch up if they are chosen again.
        let in_use = self.last_choice.and_then(|name| self.delegates.get_mut(&name));
        match in_use {
            Some(delegate) if LayerBits::fit(grid) => delegate.catch_up(index, grid),
            _ => Ok(()),
        }
    }

    fn draw(&mut self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> Result<(), Error> {
        let choice = self.choose(pass, grids, order);
        if !pass.is_depth_only() {
            self.last_choice = Some(choice);
        }
        let delegate = match self.delegates.entry(choice) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Delegate {
                strategy: StrategyFactory::from(choice).build(pass.renderer(), &self.layout)?,
                revisions: vec![None; grids.len()],
            }),
        };
        for (index, grid) in grids.iter().enumerate() {
            delegate.catch_up(index, grid)?;
        }
        delegate.strategy.draw(pass, grids, order)
    }
}

impl Auto {
    fn choose(&self, pass: &Pass, grids: &[VoxelGrid], order: &[usize]) -> StrategyName {
        let has_small_layers = grids.iter().all(LayerBits::fit);
        let instanced = if has_small_layers {
            StrategyName::Exposed
        } else {
            StrategyName::Cubes
        };
        // Only instances can glide.
        if order.iter().any(|&index| grids[index].unsettled != 0.0) {
            return instanced;
        }

        let frustum = Frustum::new(pass.camera());
        let is_seen_from_outside = |&index: &usize| frustum.depth_of(grids[index].bounds()) >= 0.0;
        let triangles = if has_small_layers && order.iter().all(is_seen_from_outside) {
            StrategyName::Faces
        } else {
            instanced
        };
        if !super::ray::can_draw(pass, &self.layout) {
            return triangles;
        }

        let work = Work::of(pass, order.iter().map(|&index| (&grids[index], &self.censuses[index])));
        let prices = Prices::of(pass.gl().driver());
        let cost_of = |name| {
            let discount = if self.last_choice == Some(name) {
                SAVING_WORTH_A_CHANGE
            } else {
                0.0
            };
            prices.cost(name, &work) * (1.0 - discount)
        };
        if cost_of(StrategyName::Ray) < cost_of(triangles) {
            StrategyName::Ray
        } else {
            triangles
        }
    }
}

impl Delegate {
    fn catch_up(&mut self, index: usize, grid: &VoxelGrid) -> Result<(), Error> {
        if self.revisions[index] != Some(grid.revision()) {
            // If it fails half way, the strategy holds neither the old cubes nor the new.
            self.revisions[index] = None;
            self.strategy.rebuild(index, grid)?;
            self.revisions[index] = Some(grid.revision());
        }
        Ok(())
    }
}
