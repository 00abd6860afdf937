//! What the solvers share: running a series of searches, and containers that grow in small steps,
//! so that no slice of work is long and no memory is held twice.

mod pages;
mod queue;
mod seen;
mod solver;
#[cfg(test)]
pub mod trials;

pub use pages::Pages;
pub use queue::Queue;
pub use seen::Seen;
pub use solver::{Series, Solver, finds_win, grade_by_trials};

/// The memory that a solver has on every platform. Work whose answer must be the same everywhere
/// uses no more.
pub const SMALLEST_MEMORY: usize = 64 << 20;

/// One search for a win, in slices.
pub trait Search<Step>: Send {
    /// Works for about a millisecond. It is not called again once it has given an outcome.
    fn advance(&mut self) -> Option<Outcome<Step>>;

    /// The memory held, counted alike on every platform.
    fn bytes(&self) -> usize;

    /// Frees a few megabytes of a search that is over, and tells whether there is more. Freeing it
    /// all at once would take longer than a frame.
    fn release_some(&mut self) -> bool;
}

/// How a search ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<Step> {
    Won(Vec<Step>),
    /// Every position that can be reached was examined.
    Lost,
    /// It gave up, which proves nothing.
    Undecided,
}

/// Spreads every bit of a number over all 64, for hashing.
pub fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ (bits >> 32)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ (bits >> 32)).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    bits ^ (bits >> 29)
}

/// The numbers of the bits that are set, lowest first.
pub fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
