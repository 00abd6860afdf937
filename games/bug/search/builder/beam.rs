//! The best partial mazes and their extensions, in layers by the space that they leave.

use super::partial::Partial;
use super::pool::{Item, Pool};
use std::sync::Arc;

/// The space by which one layer differs from the next.
pub const LAYER_SPACE: usize = 5;
/// How many items a pool keeps beyond those that are picked, to go back to from a dead end.
const RESERVE: usize = 60;
/// How many of the best mazes of each layer take part in the next pass.
const ELITE: usize = 24;
/// The picks of a turn are handed out in so many batches, or more if one would be larger than this.
const BATCHES: usize = 256;
const LARGEST_BATCH: usize = 64;

/// The two turns of a layer, each with a pool of its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Turn {
    /// Extensions with no forecast are estimated.
    Explore,
    /// The others are grown.
    Grow,
}

/// An item whose turn has come.
pub struct Pick {
    pub item: Item,
    /// How much higher it ranks than the last that is picked.
    pub lead: f32,
}

/// The mazes that leave about the same space.
#[derive(Default)]
struct Layer {
    /// By [`Turn`].
    pools: [Pool; 2],
    /// The best that have been grown in any pass, the best first.
    elite: Vec<Arc<Partial>>,
    /// Whether the elite has joined the pool in this pass.
    is_begun: bool,
}

/// Items in layers. The layers take their turns from most space to least.
pub struct Beam {
    layers: Vec<Layer>,
    /// The layer whose turn it is.
    current: usize,
    pub turn: Turn,
    /// How many items are picked, by [`Turn`].
    pub widths: [usize; 2],
    /// What is left of the turn's items, the best last.
    picks: Vec<Pick>,
}

impl Beam {
    /// A beam for a field of so many cells, with the `elite` of earlier passes.
    pub fn new(area: usize, elite: Vec<Arc<Partial>>) -> Self {
        let current = area / LAYER_SPACE + 1;
        let layers = (0..=current).map(|_| Layer::default()).collect();
        let mut beam =
            Self { layers, current, turn: Turn::Grow, widths: [1; 2], picks: Vec::new() };
        elite.into_iter().for_each(|partial| beam.offer_to_elite(partial));
        beam
    }

    /// The space that the mazes of the current layer leave.
    pub fn space(&self) -> usize {
        self.current * LAYER_SPACE
    }

    /// The best mazes of all passes, so many at most from each layer.
    pub fn elite(&self, most: usize) -> Vec<Arc<Partial>> {
        self.layers
            .iter()
            .flat_map(|layer| layer.elite.iter().filter(|it| !it.is_disproved()).take(most))
            .cloned()
            .collect()
    }

    /// The best maze of the current layer.
    pub fn best(&self) -> Option<&Arc<Partial>> {
        self.layers[self.current].elite.first()
    }

    /// Whether the current layer has a maze to grow.
    pub fn can_grow(&self) -> bool {
        !self.layers[self.current].pools[Turn::Grow as usize].is_empty()
    }

    /// Adds an item for a turn: of its own layer, or of the next one if that turn has begun.
    pub fn add(&mut self, item: Item, turn: Turn) {
        let is_in_time = (self.turn, turn) == (Turn::Explore, Turn::Grow);
        let latest = self.current.saturating_sub(usize::from(!is_in_time));
        let layer = &mut self.layers[(item.space().size / LAYER_SPACE).min(latest)];
        layer.pools[turn as usize].add(item, self.widths[turn as usize] + RESERVE);
    }

    /// The turn's best items that are left, the best last.
    pub fn take_batch(&mut self) -> Option<Vec<Pick>> {
        let size = (self.widths[self.turn as usize] / BATCHES).clamp(1, LARGEST_BATCH);
        let batch = self.picks.split_off(self.picks.len().saturating_sub(size));
        (!batch.is_empty()).then_some(batch)
    }

    /// Begins a turn of the current layer.
    pub fn begin(&mut self, turn: Turn) {
        self.put_back();
        let width = self.widths[turn as usize];
        let ranked = self.layers[self.current].pools[turn as usize].take(width + RESERVE);
        let count = ranked.len();
        let last = ranked.get(count.saturating_sub(width)).map_or(0.0, |&(rank, _)| rank);
        let pick = |(rank, item)| Pick { item, lead: rank - last };
        (self.turn, self.picks) = (turn, ranked.into_iter().map(pick).collect());
    }

    /// The space of the next layer that has items.
    pub fn next_space(&self) -> Option<usize> {
        let has_items = |it: &Layer| {
            !it.pools.iter().all(Pool::is_empty) || !it.is_begun && !it.elite.is_empty()
        };
        Some(self.layers[..self.current].iter().rposition(has_items)? * LAYER_SPACE)
    }

    /// Makes the layer with about so much space the current one.
    pub fn go_to(&mut self, space: usize) {
        self.put_back();
        self.current = (space / LAYER_SPACE).min(self.layers.len() - 1);
        let Layer { pools: [_, pool], elite, is_begun } = &mut self.layers[self.current];
        if !std::mem::replace(is_begun, true) {
            let width = self.widths[Turn::Grow as usize] + RESERVE;
            elite.iter().for_each(|it| pool.add(Item::Partial(it.clone()), width));
        }
    }

    /// Keeps a maze for the next pass, if it is among its layer's best.
    pub fn offer_to_elite(&mut self, partial: Arc<Partial>) {
        let elite = &mut self.layers[partial.space.size / LAYER_SPACE].elite;
        if elite.get(ELITE - 1).is_some_and(|last| last.priority() >= partial.priority()) {
            return;
        }
        elite.retain(|other| other.open != partial.open && !other.is_like(&partial));
        let rank = elite.partition_point(|other| other.priority() >= partial.priority());
        elite.insert(rank, partial);
        elite.truncate(ELITE);
    }

    /// Returns the best of what is left of the turn to its pool.
    fn put_back(&mut self) {
        let pool = &mut self.layers[self.current].pools[self.turn as usize];
        let left = std::mem::take(&mut self.picks).into_iter().rev().take(RESERVE);
        left.for_each(|pick| pool.add(pick.item, RESERVE));
    }
}
