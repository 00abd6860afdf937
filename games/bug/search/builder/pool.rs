//! Mazes that compete for a place, and their ranking, in which near copies stand lower.

use super::forecast::mix;
use super::partial::{Extension, Outcome, Partial, SAME_COUNT};
use super::space::Space;
use crate::games::bug::walk::Slot;
use std::sync::Arc;

/// What an item loses for each unit of the logarithm of how many better ones have the same tip, and
/// the same tip and space. Near copies would all fail alike.
const SAME_TIP_COST: f32 = 0.18;
const SAME_SPACE_COST: f32 = 0.06;

/// A maze in a pool.
pub enum Item {
    Extension(Extension),
    Partial(Arc<Partial>),
}

impl Item {
    pub fn space(&self) -> Space {
        self.parts().1
    }

    pub fn outcome(&self) -> Outcome {
        self.parts().2
    }

    /// The tip, the space and the outcome.
    fn parts(&self) -> (Slot, Space, Outcome) {
        match self {
            Self::Partial(it) => (it.tip, it.space, it.outcome),
            Self::Extension(it) => (it.tip, it.space, it.outcome),
        }
    }

    /// Hashes of the tip, of that and the space, and of those and the outcome. Mazes that agree in
    /// the last most likely differ only in cells that do not matter. A mere hope has no such hash.
    fn keys(&self) -> (u64, u64, Option<u64>) {
        let (tip, space, Outcome { log_count, trips, .. }) = self.parts();
        let tip = mix(0, tip.index() as u64);
        let space = mix(tip, space.shape.into());
        let outcome = ((log_count / SAME_COUNT) as u64) << 32 | u64::from(trips);
        (tip, space, (trips != 0).then(|| mix(space, outcome)))
    }
}

/// Items of which only the best are kept.
#[derive(Default)]
pub struct Pool(Vec<Item>);

impl Pool {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds an item. When there are twice `width`, the worse half is dropped.
    pub fn add(&mut self, item: Item, width: usize) {
        self.0.push(item);
        if self.0.len() >= 2 * width {
            self.0 = self.take(width).into_iter().map(|(_, item)| item).collect();
        }
    }

    /// Empties the pool, and returns up to `width` items with their ranks, the best last.
    pub fn take(&mut self, width: usize) -> Vec<(f32, Item)> {
        let items = std::mem::take(&mut self.0);
        let priority = |item: &Item| item.outcome().value() + item.space().gain;
        let mut order: Vec<_> = items.iter().map(priority).zip(0u32..).collect();
        order.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        // Tables by a part of each key. A rare collision only costs an item some rank.
        let bits = (2 * items.len()).max(4096).ilog2();
        let [mut tips, mut spaces, mut seen] = [(); 3].map(|()| vec![0u32; 1 << bits]);
        let index = |key: u64| (key >> (64 - bits)) as usize;
        order.retain_mut(|(rank, at)| {
            let (tip, space, whole) = items[*at as usize].keys();
            let is_new = whole.is_none_or(|key| {
                std::mem::replace(&mut seen[index(key)], key as u32) != key as u32
            });
            if is_new {
                *rank -= SAME_TIP_COST * log_of_next(&mut tips[index(tip)]);
                *rank -= SAME_SPACE_COST * log_of_next(&mut spaces[index(space)]);
            }
            is_new
        });
        order.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        let mut items: Vec<_> = items.into_iter().map(Some).collect();
        let best = order.into_iter().take(width).rev();
        best.filter_map(|(rank, at)| Some((rank, items[at as usize].take()?))).collect()
    }
}

/// Counts one more, and returns the count's logarithm.
fn log_of_next(count: &mut u32) -> f32 {
    *count += 1;
    (*count as f32).ln()
}
