//! The search for any win, however long.
//!
//! A depth-first search that makes an early mistake can spend for ever beneath it. So this one
//! dives only for a while, then shelves every open choice on its path and dives from one picked at
//! random. Nothing is forgotten or done twice, so an empty shelf still proves a loss.

use super::cards::Cards;
use super::position::{Order, Position, Step, Steps};
use super::{choices, deadlock};
use crate::games::patience::search::Seen;
use crate::kit::Rng;
use std::collections::BTreeMap;

/// The positions of the first dives. Later ones are longer, which keeps the shelf small.
const DIVE: u64 = 128;
/// Set in the record of every position met, beside the stock cards already tried from it.
const MET: Cards = 1 << 63;
/// The most that an entry of a list costs while the list grows, the same on every platform.
const FRAME_BYTES: usize = 3 * 152;
const LINK_BYTES: usize = 3 * 32;
const _: () = assert!(3 * size_of::<(Frame, Trail)>() <= FRAME_BYTES);
const _: () = assert!(3 * size_of::<(Step, Trail)>() <= LINK_BYTES);

/// How a search ended.
pub enum Outcome {
    Won(Vec<Step>),
    Lost,
    OutOfBudget,
}

/// A position with the steps still to try from it.
struct Frame {
    position: Position,
    /// The step that led here, unless the dive began here.
    reached_by: Option<Step>,
    untried: Steps,
    is_forced: bool,
}

/// The way to a position: the index of its last step in [`Search::links`].
type Trail = Option<usize>;

/// A search that can stop after any position.
pub struct Search {
    /// The present dive, and the way to its first frame.
    path: Vec<Frame>,
    trail: Trail,
    /// The open choices of earlier dives, by the number of cards that are yet to be seen or drawn.
    shelf: BTreeMap<u32, Vec<(Frame, Trail)>>,
    ever_shelved: usize,
    /// Steps of earlier dives, each with the way to the position that it was taken from.
    links: Vec<(Step, Trail)>,
    seen: Seen<u64>,
    rng: Rng,
    positions: u64,
    dive_ends_at: u64,
}

impl Search {
    pub fn new(start: Position, order: &Order) -> Self {
        let mut search = Self {
            path: Vec::new(),
            trail: None,
            shelf: BTreeMap::new(),
            ever_shelved: 0,
            links: Vec::new(),
            seen: Seen::new(),
            rng: Rng::new(0),
            positions: 0,
            dive_ends_at: DIVE,
        };
        search.enter(start, None, order);
        search
    }

    /// No less than the memory held, with room for one more position.
    pub fn bytes(&self) -> usize {
        let frames = self.path.capacity() + self.ever_shelved;
        self.seen.bytes() + frames * FRAME_BYTES + (self.links.len() + self.path.len()) * LINK_BYTES
    }

    /// Looks at up to `positions` more positions.
    pub fn advance(
        &mut self,
        order: &Order,
        positions: u64,
        memory_bytes: usize,
    ) -> Option<Outcome> {
        let end = self.positions + positions;
        loop {
            let Some(frame) = self.path.last_mut() else {
                if self.shelf.is_empty() {
                    return Some(Outcome::Lost);
                }
                self.begin_dive();
                continue;
            };
            if frame.position.is_won() {
                return Some(Outcome::Won(self.steps_taken()));
            }
            if frame.untried.is_empty() {
                self.path.pop();
                continue;
            }
            if self.positions == end {
                return None;
            }
            if self.positions == self.dive_ends_at {
                self.shelve_path();
                continue;
            }
            self.positions += 1;
            let step = choices::best(frame.untried, &frame.position, order);
            frame.untried = frame.untried.without(step);
            let position = frame.position.after(step, order);
            match choices::sequels(&frame.position, step).filter(|_| !frame.is_forced) {
                Some(sequels) => {
                    let untried = choices::worthwhile(&position, order) & sequels;
                    self.path.push(Frame {
                        position,
                        reached_by: Some(step),
                        untried,
                        is_forced: false,
                    });
                }
                None => self.enter(position, Some(step), order),
            }
            if self.bytes() > memory_bytes {
                return Some(Outcome::OutOfBudget);
            }
        }
    }

    /// Gives back some memory of a search that is over, and tells whether there is more.
    pub fn release_some(&mut self) -> bool {
        self.seen.release_some()
    }

    /// Puts a position on the path, unless it has nothing new to offer.
    fn enter(&mut self, mut position: Position, reached_by: Option<Step>, order: &Order) {
        if let Some(step) = choices::forced(&position) {
            let untried = Steps { to_home: step.card, to_pile: 0 };
            return self.path.push(Frame { position, reached_by, untried, is_forced: true });
        }
        let tried = self.seen.entry(position.key());
        // The size of the waste only decides which stock card can be played first. Coming back
        // with another waste, only the wins that begin with a newly drawable card are left to find.
        position.drawable &= !*tried;
        if *tried == 0 && deadlock::is_deadlocked(&position, order) {
            *tried = Cards::MAX;
        } else if *tried == 0 || position.drawable != 0 {
            *tried |= position.drawable | MET;
            let untried = choices::worthwhile(&position, order);
            self.path.push(Frame { position, reached_by, untried, is_forced: false });
        }
    }

    fn shelve_path(&mut self) {
        for mut frame in self.path.drain(..) {
            if let Some(step) = frame.reached_by.take() {
                self.links.push((step, self.trail));
                self.trail = Some(self.links.len() - 1);
            }
            if !frame.untried.is_empty() {
                let Position { face_down, stock, reserve, .. } = frame.position;
                let stage = (face_down | stock | reserve).count_ones();
                self.shelf.entry(stage).or_default().push((frame, self.trail));
                self.ever_shelved += 1;
            }
        }
        self.dive_ends_at = self.positions + DIVE + self.positions / 256;
    }

    /// Picks a stage of the game first, so that the many late choices do not crowd out the early.
    fn begin_dive(&mut self) {
        let nth = self.rng.below(self.shelf.len());
        let (&stage, frames) = self.shelf.iter_mut().nth(nth).expect("the shelf is that long");
        let (frame, trail) = frames.swap_remove(self.rng.below(frames.len()));
        if frames.is_empty() {
            self.shelf.remove(&stage);
        }
        self.path.push(frame);
        self.trail = trail;
    }

    /// The steps from the start to the end of the path.
    fn steps_taken(&self) -> Vec<Step> {
        let link = |trail: Trail| trail.map(|index| self.links[index]);
        let earlier = std::iter::successors(link(self.trail), |&(_, trail)| link(trail));
        let mut steps: Vec<_> = earlier.map(|(step, _)| step).collect();
        steps.reverse();
        steps.extend(self.path.iter().filter_map(|frame| frame.reached_by));
        steps
    }
}
