//! The jobs by which a partial maze grows: pieces are proposed for it, tried, and checked.

use super::forecast::{Forecasts, Head, Sawtooth};
use super::library::Ranking;
use super::partial::{Extension, Partial, Space, free_cells};
use super::piece::Piece;
use super::{Job, Output};
use crate::games::bug::search::trial::{Tools, Trial};
use crate::kit::Rng;
use std::sync::Arc;

/// How many known pieces are looked at for a partial maze, how many new ones at least, and how
/// many of them all are proposed.
const KNOWN_PIECES: usize = 100;
const NEW_PIECES: usize = 6;
const PROPOSALS: usize = 50;
/// How many inventions are attempted. Most do not fit.
const INVENTIONS: usize = 20;
/// The gain to expect from a random piece, and how much less from a changed one than before.
const RANDOM_GAIN: f32 = 0.1;
const CHANGE_LOSS: f32 = 0.15;
/// How much more than its usual gain a piece with no forecast is ranked by, as only luck matters.
const OPTIMISM: f32 = 0.13;
/// What a proposal loses in rank for each of its cells, before its space is measured.
const CELL_COST: f32 = 0.05;
/// The most that a piece may lose. One that loses a little may pay with the piece that follows.
const MOST_LOSS: f32 = 1.0;
/// The most space that one piece may take.
const MOST_SPACE: usize = 27;

/// The effort that an estimate may take for each unit of its log count. One whose loops are all
/// leapt over needs about the same for every doubling of its counts.
const EFFORT_RATE: f32 = 1800.0;
/// A check may take so many times the effort of the last walk with no replay, and so much more.
const EFFORT_GROWTH: usize = 4;
const EXTRA_EFFORT: usize = 120_000;
/// The penalty for each unit of the logarithm of a walk's effort, which counts from the second
/// figure. A slow piece slows the walks of all that grows from it.
const SLOWNESS_COST: f32 = 0.15;
const QUICK_EFFORT: f32 = 4000.0;
/// How many recordings a partial maze keeps.
const RECORDINGS: usize = 8;

/// Lists the pieces that promise most on a walked partial maze: known ones, and a few new ones.
pub struct ProposeJob {
    pub parent: Arc<Partial>,
    pub ranking: Arc<Ranking>,
    pub forecasts: Arc<Forecasts>,
}

impl ProposeJob {
    /// Pieces that fit the `free` cells, each with its usual gain.
    fn pieces(&self, entry: u8, free: u128, rng: &mut Rng) -> Vec<(Piece, f32)> {
        let fitting = self.ranking[usize::from(entry)].iter().filter(|(piece, _)| piece.fits(free));
        let mut pieces: Vec<_> = fitting.take(KNOWN_PIECES).copied().collect();
        let known = pieces.len();
        let favourite = |list: &[(Piece, f32)], rng: &mut Rng| {
            let &(piece, gain) = list.get((rng.unit().powi(3) * list.len() as f32) as usize)?;
            Some((piece, gain - CHANGE_LOSS))
        };
        for _ in 0..INVENTIONS {
            let invention = match rng.below(3) {
                0 => Piece::random(entry, free, rng).map(|piece| (piece, RANDOM_GAIN)),
                1 => favourite(&pieces[..known], rng)
                    .and_then(|(piece, gain)| Some((piece.mutated(free, rng)?, gain))),
                _ => favourite(&self.ranking[rng.below(4)], rng)
                    .map(|(piece, gain)| (piece.turned(entry, rng.below(2) == 0), gain)),
            };
            let is_new = |piece| pieces.iter().all(|&(listed, _)| listed != piece);
            pieces
                .extend(invention.filter(|&(it, _)| it.fits(free) && it.is_valid() && is_new(it)));
            if pieces.len() >= known + NEW_PIECES {
                break;
            }
        }
        pieces
    }
}

impl Job for ProposeJob {
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, out: &mut Option<Output>) -> bool {
        let (parent, Tools { field, rng, .. }) = (&self.parent, tools);
        let entry = parent.recordings[0].end.pose_on_return().heading() as u8;
        let free = Piece::window(&free_cells(field, &parent.open, parent.tip), parent.tip);
        let pieces = self.pieces(entry, free, rng);
        *effort = effort.saturating_sub(10 * pieces.len());
        let valued = pieces.into_iter().map(|(piece, usual_gain)| {
            let head = Head::after(parent, piece);
            let hope = parent.value() + usual_gain + OPTIMISM;
            (self.forecasts.value(head).unwrap_or(hope), piece, head, usual_gain)
        });
        let mut best: Vec<_> = valued.filter(|it| it.0 + MOST_LOSS > parent.value()).collect();
        let merit = |value: f32, piece: Piece| value - CELL_COST * piece.cells.count_ones() as f32;
        best.sort_unstable_by(|a, b| merit(b.0, b.1).total_cmp(&merit(a.0, a.1)));
        best.truncate(PROPOSALS);
        *effort = effort.saturating_sub((100 + 12 * best.len()) * field.set_effort());
        let extensions = best.into_iter().filter_map(|(value, piece, head, usual_gain)| {
            let (open, tip) = piece.join(&parent.open, parent.tip);
            let space = Space::measure(field, &open, tip)?;
            let parent = parent.clone();
            (space.size + MOST_SPACE >= parent.space.size).then_some(Extension {
                parent,
                piece,
                tip,
                space,
                head,
                usual_gain,
                value,
            })
        });
        *out = Some(Output::Extensions(extensions.collect()));
        true
    }
}

/// Walks a new maze from its tip, with as much replayed as can be.
pub struct EstimateJob {
    extension: Extension,
    partial: Partial,
}

impl EstimateJob {
    pub fn new(extension: Extension, tools: &mut Tools) -> Self {
        let Extension { ref parent, piece, space, head, .. } = extension;
        let (open, tip) = piece.join(&parent.open, parent.tip);
        tools.trial.start(&open, tip, parent.recordings.iter().find(|it| it.fits(&open)));
        tools.trial.record(&open, tip);
        let recordings = parent.recordings.iter().take(RECORDINGS - 1).cloned().collect();
        let unchecked = parent.unchecked + 1;
        let partial = Partial { open, tip, space, unchecked, head, recordings, ..**parent };
        Self { extension, partial }
    }
}

impl Job for EstimateJob {
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, out: &mut Option<Output>) -> bool {
        let trial = &mut tools.trial;
        loop {
            let limit = EFFORT_RATE * (trial.log_count(self.partial.tip) - 1.0).max(2.0);
            if !walk_on(trial, limit as usize, effort) {
                break;
            } else if *effort == 0 {
                return false;
            }
        }
        let result = walked(&self.partial, trial).map(|mut partial| {
            partial.penalty = SLOWNESS_COST * (trial.effort() as f32 / QUICK_EFFORT).ln_1p();
            let period = match partial.recordings[0].trips[..] {
                [.., one, next] => (next.junction as f32 / one.junction as f32).ln().max(0.0),
                _ => 0.0,
            };
            let beyond = partial.head.beyond;
            // The walked maze must lie on the tooth, clear of the next one.
            let edge = (trial.reach() as f32).ln().max(beyond - 0.98 * period).min(beyond);
            let sawtooth = Sawtooth { edge, value: partial.value(), period };
            (partial, sawtooth)
        });
        *out = Some(Output::Estimated(self.extension.clone(), result));
        true
    }
}

/// Walks a maze again with less and less of it replayed, until the replay does not stray.
pub struct CheckJob {
    partial: Partial,
    /// The index of the recording that is replayed. Past the last, none is.
    replayed: usize,
}

impl CheckJob {
    /// A maze whose replay did not stray is walked with none at all.
    pub fn new(mut partial: Partial, tools: &mut Tools) -> Self {
        partial.recordings.retain(|recording| recording.end.tip != partial.tip);
        let latest = partial.recordings.iter().position(|it| it.fits(&partial.open));
        let replayed = latest.filter(|_| partial.has_strayed).unwrap_or(RECORDINGS);
        let mut job = Self { partial, replayed };
        job.start_with_less(&mut tools.trial);
        job
    }

    fn start_with_less(&mut self, trial: &mut Trial) {
        self.replayed += 1;
        let Partial { open, tip, recordings, .. } = &self.partial;
        let older = recordings.get(self.replayed..).unwrap_or_default();
        self.replayed += older.iter().take_while(|it| !it.fits(open)).count();
        trial.start(open, *tip, recordings.get(self.replayed));
        trial.record(open, *tip);
    }
}

impl Job for CheckJob {
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, out: &mut Option<Output>) -> bool {
        let trial = &mut tools.trial;
        let limit = self.partial.effort.saturating_mul(EFFORT_GROWTH).saturating_add(EXTRA_EFFORT);
        while walk_on(trial, limit, effort) {
            if trial.has_strayed() {
                self.start_with_less(trial);
            }
            if *effort == 0 {
                return false;
            }
        }
        let mut partial = walked(&self.partial, trial);
        if let Some(partial) = &mut partial
            && self.replayed >= self.partial.recordings.len()
        {
            (partial.unchecked, partial.effort) = (0, trial.effort());
        }
        *out = Some(Output::Checked(partial));
        true
    }
}

/// Takes a walk further, unless it is over or has proved too slow for `limit`, and says which.
fn walk_on(trial: &mut Trial, limit: usize, effort: &mut usize) -> bool {
    let left = limit.saturating_sub(trial.effort());
    let goes_on = left > 0 && trial.is_recording() && !trial.is_over();
    if goes_on {
        *effort -= trial.advance(left.min(*effort));
    }
    goes_on
}

/// A maze with what its walk has shown, if that has ended.
fn walked(partial: &Partial, trial: &mut Trial) -> Option<Partial> {
    let recording = trial.take_recording(&partial.open)?;
    let mut partial = partial.clone();
    partial.log_count = trial.log_count(partial.tip);
    partial.has_strayed = trial.has_strayed();
    partial.recordings.insert(0, Arc::new(recording));
    Some(partial)
}
