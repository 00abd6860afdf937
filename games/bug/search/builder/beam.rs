//! The most promising drafts, in layers by the room that they leave.

use super::draft::{Certainty, Draft};
use crate::kit::Rng;
use std::sync::Arc;

/// The room by which one layer differs from the next.
pub const LAYER_ROOM: usize = 5;
/// How many times its width a layer holds, as most estimates of strength prove too high.
const SPARE: usize = 4;
/// The most drafts with the same head that a layer varies.
const MOST_PER_HEAD: usize = 5;
/// How many drafts of a layer are kept after its turn, to go back to from a dead end.
const RESERVE: usize = 8;

/// A draft that is worth more work.
pub enum Pick {
    /// Its strength must be known better. It has left the beam, to be added again after that.
    Unsure(Draft),
    /// It is worth varying.
    Exact(Arc<Draft>),
}

/// Drafts in layers. The layers take their turns from most room to least.
pub struct Beam {
    /// Each is sorted, the most promising first.
    layers: Vec<Vec<Arc<Draft>>>,
    /// The layer whose turn it is.
    current: usize,
    /// How many drafts of a layer are picked from.
    width: usize,
}

impl Beam {
    /// An empty beam, for drafts that leave less than `room`.
    pub fn new(room: usize, width: usize) -> Self {
        let current = room / LAYER_ROOM + 1;
        Self { layers: vec![Vec::new(); current + 1], current, width }
    }

    /// The room that the drafts of the current layer leave.
    pub fn room(&self) -> usize {
        self.current * LAYER_ROOM
    }

    /// The most promising draft of the current layer whose strength is exact.
    pub fn leader(&self) -> Option<&Arc<Draft>> {
        self.layers[self.current].iter().find(|draft| draft.certainty == Certainty::Exact)
    }

    /// Adds a draft, unless its layer is full of better ones.
    pub fn add(&mut self, draft: Draft) {
        let layer = &mut self.layers[(draft.room.size / LAYER_ROOM).min(self.current)];
        let promise = draft.promise();
        let rank = layer.partition_point(|other| other.promise() >= promise);
        layer.insert(rank, Arc::new(draft));
        layer.truncate(SPARE * self.width);
    }

    /// Picks a draft of the current layer, the better ones more often.
    pub fn pick(&mut self, rng: &mut Rng) -> Option<Pick> {
        let layer = &mut self.layers[self.current];
        while !layer.is_empty() {
            let rank = (rng.unit().powi(2) * layer.len().min(self.width) as f32) as usize;
            let (better, draft) = (&layer[..rank], &layer[rank]);
            if is_redundant(draft, better) {
                layer.remove(rank);
            } else if draft.certainty == Certainty::Exact {
                return Some(Pick::Exact(draft.clone()));
            } else {
                return Some(Pick::Unsure(Arc::unwrap_or_clone(layer.remove(rank))));
            }
        }
        None
    }

    /// Gives the turn to the next layer that has drafts, and says whether there is one.
    pub fn go_on(&mut self) -> bool {
        let next = self.layers[..self.current].iter().rposition(|layer| !layer.is_empty());
        let Some(next) = next else { return false };
        let done = &mut self.layers[self.current];
        done.retain(|draft| draft.certainty == Certainty::Exact);
        done.truncate(RESERVE);
        done.shrink_to_fit();
        self.current = next;
        true
    }

    /// Gives the turn back to a layer with about so much more room.
    pub fn go_back(&mut self, room: usize) {
        self.current = (self.current + room / LAYER_ROOM).min(self.layers.len() - 1);
    }
}

/// Whether the `better` drafts have enough of this kind already. A beam of near copies would all
/// run into the same dead end.
fn is_redundant(draft: &Draft, better: &[Arc<Draft>]) -> bool {
    let alike =
        better.iter().filter(|it| it.head == draft.head && it.certainty == Certainty::Exact);
    alike.enumerate().any(|(index, other)| index + 1 == MOST_PER_HEAD || other.is_twin_of(draft))
}
