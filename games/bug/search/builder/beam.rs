//! The best partial mazes and their extensions, in layers by the space that they leave.

use super::partial::{Extension, Partial, SAME_COUNT, Space};
use crate::games::bug::walk::Slot;
use std::cmp::Ordering;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::sync::Arc;

/// The space by which one layer differs from the next.
pub const LAYER_SPACE: usize = 5;
/// How many items a layer keeps after its turn, to go back to from a dead end.
const RESERVE: usize = 60;
/// How many of the best mazes of each layer take part in the next pass.
const ELITE: usize = 24;
/// What an item loses for each unit of the logarithm of how many mazes of its layer were grown
/// from the same tip, and from the same tip into the same space. Near copies would all fail alike.
const SAME_TIP_COST: f32 = 0.15;
const SAME_SPACE_COST: f32 = 0.09;

/// Something that waits in the beam.
pub enum Item {
    Extension(Extension),
    Partial(Partial),
}

impl Item {
    /// The tip, the space and the priority.
    fn rank(&self) -> (Slot, Space, f32) {
        match self {
            Self::Partial(it) => (it.tip, it.space, it.priority()),
            Self::Extension(Extension { tip, space, value, .. }) => {
                (*tip, *space, value + space.expected_gain())
            }
        }
    }
}

/// An item, ordered by its priority.
struct Entry(f32, Box<Item>);

impl Ord for Entry {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Entry {}

/// The mazes that leave about the same space.
#[derive(Default)]
struct Layer {
    queue: BinaryHeap<Entry>,
    /// The best that have been grown in any pass, the best first.
    elite: Vec<Arc<Partial>>,
    /// Whether the elite has joined the queue in this pass.
    is_begun: bool,
}

impl Layer {
    fn trim(&mut self, length: usize) {
        if self.queue.len() > length {
            let mut entries = std::mem::take(&mut self.queue).into_vec();
            entries.select_nth_unstable_by(length, |a, b| b.cmp(a));
            entries.truncate(length);
            entries.shrink_to_fit();
            self.queue = entries.into();
        }
    }
}

/// The mazes that have been grown in one layer's turn.
#[derive(Default)]
struct Grown {
    /// How many there are for each tip, and for each tip and shape of space.
    counts: HashMap<(usize, Option<u32>), f32>,
    keys: HashSet<(usize, u32, i32)>,
}

impl Grown {
    fn cost(&self, tip: Slot, space: Space) -> f32 {
        let count = |shape| self.counts.get(&(tip.index(), shape)).map_or(0.0, |it| it.ln_1p());
        SAME_TIP_COST * count(None) + SAME_SPACE_COST * count(Some(space.shape))
    }
}

/// Mazes with the same key most likely differ only in cells that do not matter.
fn key(partial: &Partial) -> (usize, u32, i32) {
    (partial.tip.index(), partial.space.shape, (partial.log_count / SAME_COUNT) as i32)
}

/// Items in layers. The layers take their turns from most space to least.
pub struct Beam {
    layers: Vec<Layer>,
    /// The layer whose turn it is.
    current: usize,
    /// How many items a layer holds at least.
    width: usize,
    grown: Grown,
}

impl Beam {
    /// A beam for a field of so many cells, with the `elite` of earlier passes.
    pub fn new(area: usize, width: usize, elite: Vec<Arc<Partial>>) -> Self {
        let current = area / LAYER_SPACE + 1;
        let layers = (0..=current).map(|_| Layer::default()).collect();
        let mut beam = Self { layers, current, width, grown: Grown::default() };
        elite.into_iter().for_each(|partial| beam.offer_to_elite(partial));
        beam
    }

    /// The space that the mazes of the current layer leave.
    pub fn space(&self) -> usize {
        self.current * LAYER_SPACE
    }

    /// The best mazes of all passes, so many at most from each layer.
    pub fn elite(&self, most: usize) -> Vec<Arc<Partial>> {
        self.layers.iter().flat_map(|layer| layer.elite.iter().take(most)).cloned().collect()
    }

    /// The best maze of the current layer, once any has been grown in this turn.
    pub fn best(&self) -> Option<&Arc<Partial>> {
        self.layers[self.current].elite.first().filter(|_| !self.grown.keys.is_empty())
    }

    /// Adds an item. A full layer drops its worse half.
    pub fn add(&mut self, item: Item) {
        let (_, space, priority) = item.rank();
        let layer = &mut self.layers[(space.size / LAYER_SPACE).min(self.current)];
        layer.queue.push(Entry(priority, Box::new(item)));
        if layer.queue.len() > 2 * self.width {
            layer.trim(self.width);
        }
    }

    /// Takes the current layer's item with the highest priority.
    pub fn pop(&mut self) -> Option<Item> {
        let queue = &mut self.layers[self.current].queue;
        loop {
            let Entry(queued, item) = queue.pop()?;
            let (tip, space, priority) = item.rank();
            let priority = priority - self.grown.cost(tip, space);
            if priority < queued - SAME_COUNT {
                queue.push(Entry(priority, item));
            } else if !matches!(&*item, Item::Partial(it) if self.grown.keys.contains(&key(it))) {
                return Some(*item);
            }
        }
    }

    /// Notes that a maze of the current layer is being grown.
    pub fn note_grown(&mut self, partial: Arc<Partial>) {
        for shape in [None, Some(partial.space.shape)] {
            *self.grown.counts.entry((partial.tip.index(), shape)).or_default() += 1.0;
        }
        self.grown.keys.insert(key(&partial));
        self.offer_to_elite(partial);
    }

    /// Gives the turn to the next layer that has items, and says whether there is one.
    pub fn go_on(&mut self) -> bool {
        let has_items = |it: &Layer| !it.queue.is_empty() || !it.is_begun && !it.elite.is_empty();
        let next = self.layers[..self.current].iter().rposition(has_items);
        next.map(|next| self.go_to(next * LAYER_SPACE)).is_some()
    }

    /// Gives the turn to the layer with about so much space.
    pub fn go_to(&mut self, space: usize) {
        self.layers[self.current].trim(RESERVE);
        self.current = (space / LAYER_SPACE).min(self.layers.len() - 1);
        self.grown = Grown::default();
        let layer = &mut self.layers[self.current];
        if !std::mem::replace(&mut layer.is_begun, true) {
            for partial in layer.elite.clone() {
                self.add(Item::Partial(Arc::unwrap_or_clone(partial)));
            }
        }
    }

    fn offer_to_elite(&mut self, partial: Arc<Partial>) {
        let elite = &mut self.layers[partial.space.size / LAYER_SPACE].elite;
        elite.retain(|other| key(other) != key(&partial) && other.open != partial.open);
        let rank = elite.partition_point(|other| other.priority() >= partial.priority());
        elite.insert(rank, partial);
        elite.truncate(ELITE);
    }
}
