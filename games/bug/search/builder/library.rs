//! What a search has learned: the pieces that it has tried, and what each is likely to gain.

use super::forecast::Forecasts;
use super::partial::{Extension, Outcome};
use super::piece::Piece;
use std::collections::HashMap;
use std::sync::Arc;

/// The most pieces that are remembered. Beyond that, the worse half is forgotten.
const CAPACITY: usize = 40_000;
/// How many of the best pieces are ranked.
const RANKED: usize = 12_000;
/// Only a piece's luckiest trials are built on, so its gains are averaged as `exp(SHARPNESS * gain)`.
const SHARPNESS: f32 = 4.0;
/// A higher gain counts as this, so that one lucky trial is soon outweighed.
const MOST_GAIN: f32 = 1.2;
/// The gain of a piece that is too slow to walk, and what it loses besides if that is its first
/// trial. Its forecast will spare it another, which would lower its rating.
const FAILURE: f32 = -1.0;
const FIRST_FAILURE_COST: f32 = 0.5;
/// How many of the latest trials make up a rating.
const MOST_TRIALS: f32 = 500.0;
/// What a piece loses in rank for each cell of space that it takes.
const SPACE_COST: f32 = 0.018;

/// What the trials of one piece have shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub trials: f32,
    /// The gain in value to expect.
    pub gain: f32,
    /// The mean space that the piece took.
    pub space: f32,
}

/// A piece and the gain to expect of it.
#[derive(Clone, Copy)]
pub struct Known {
    pub piece: Piece,
    pub gain: f32,
}

/// For each entry, the best pieces, the best first.
pub type Ranking = [Vec<Known>; 4];

/// One trial of a piece that had no forecast. One that is chosen for its forecast says nothing of
/// what the piece gains as a rule.
pub struct Lesson {
    /// The piece, and what was expected of it.
    known: Known,
    /// What it gained, unless it failed, and the space that it took.
    gain: Option<f32>,
    space: f32,
}

impl Lesson {
    /// The lesson from the walk of an extension, which had this outcome unless it failed.
    pub fn new(extension: &Extension, outcome: Option<Outcome>) -> Self {
        let Extension { ref parent, piece, space, usual_gain, .. } = *extension;
        Self {
            known: Known { piece, gain: usual_gain },
            gain: outcome.map(|it| it.value() - parent.outcome.value()),
            space: parent.space.size as f32 - space.size as f32,
        }
    }
}

/// The pieces that have been tried.
#[derive(Default)]
pub struct Library {
    ratings: HashMap<Piece, Rating>,
    ranking: Arc<Ranking>,
    pub forecasts: Arc<Forecasts>,
    /// The trials since the ranking was made.
    unranked: usize,
}

impl Library {
    pub fn new(ratings: impl IntoIterator<Item = (Piece, Rating)>) -> Self {
        let mut library = Self { ratings: ratings.into_iter().collect(), ..Self::default() };
        library.rank();
        library
    }

    pub fn ranking(&self) -> Arc<Ranking> {
        self.ranking.clone()
    }

    /// Puts a piece's rating in place of the guess that it was invented with, if it is not new.
    pub fn correct_hope(&self, extension: &mut Extension) {
        if self.forecasts.hope(extension.head()).is_none()
            && let Some(rating) = self.ratings.get(&extension.piece)
        {
            extension.outcome.log_count += rating.gain - extension.usual_gain;
        }
    }

    /// Makes room for the forecasts of a pass of so much effort.
    pub fn prepare(&mut self, effort: f64) {
        if let Some(forecasts) = self.forecasts.enlarged(effort) {
            self.forecasts = Arc::new(forecasts);
        }
    }

    /// Notes a trial. A new piece begins as if it had once gained what was expected.
    pub fn learn(&mut self, Lesson { known, gain, space }: Lesson) {
        let Known { piece, gain: expected } = known;
        let expected = expected - if gain.is_none() { FIRST_FAILURE_COST } else { 0.0 };
        let gain = gain.map_or(FAILURE, |gain| gain.max(FAILURE));
        let first = Rating { trials: 1.0, gain: expected, space };
        let rating = self.ratings.entry(piece).or_insert(first);
        let [old, new] = [rating.gain, gain].map(|gain| (SHARPNESS * gain.min(MOST_GAIN)).exp());
        rating.trials = (rating.trials + 1.0).min(MOST_TRIALS);
        rating.gain = (old + (new - old) / rating.trials).ln() / SHARPNESS;
        rating.space += (space - rating.space) / rating.trials;
        self.unranked += 1;
        if self.unranked > 20 + self.ratings.len() / 8 {
            self.rank();
        }
    }

    /// Every piece, the best first.
    pub fn sorted(&self) -> Vec<(Piece, Rating)> {
        let merit = |rating: &Rating| rating.gain - SPACE_COST * rating.space;
        let mut all: Vec<_> = self.ratings.iter().map(|(&piece, &it)| (piece, it)).collect();
        // The map's order differs from run to run, so the piece itself breaks ties.
        all.sort_unstable_by(|a, b| merit(&b.1).total_cmp(&merit(&a.1)).then(a.0.cmp(&b.0)));
        all
    }

    fn rank(&mut self) {
        let all = self.sorted();
        if all.len() > CAPACITY {
            self.ratings = all[..CAPACITY / 2].iter().copied().collect();
        }
        let mut ranking = Ranking::default();
        for &(piece, rating) in all.iter().take(RANKED) {
            ranking[usize::from(piece.entry)].push(Known { piece, gain: rating.gain });
        }
        self.ranking = Arc::new(ranking);
        self.unranked = 0;
    }
}
