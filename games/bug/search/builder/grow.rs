//! The jobs by which a partial maze grows: pieces are proposed for it, tried, and checked.

use super::library::Ranking;
use super::partial::{Extension, Partial, Space, free_cells};
use super::piece::Piece;
use super::{Job, Output};
use crate::games::bug::search::trial::{Tools, Trial};
use crate::kit::Rng;
use std::sync::Arc;

/// How many known pieces are proposed for a partial maze, and how many new ones at least.
const KNOWN_PIECES: usize = 55;
const NEW_PIECES: usize = 6;
/// How many inventions are attempted for those. Most do not fit.
const INVENTIONS: usize = 60;
/// The gain to expect from a random piece, and how much less from a changed one than before.
const RANDOM_GAIN: f32 = 0.15;
const CHANGE_LOSS: f32 = 0.08;
/// The most space that one piece may take.
const MOST_SPACE: usize = 30;

/// The effort that a walk with a replay may take for each unit of its log count. One whose loops
/// are all leapt over needs about the same for every doubling of its counts.
const EFFORT_RATE: f32 = 1600.0;
/// A walk with no replay may take so many times the effort of the one before, and so much more.
const EFFORT_GROWTH: usize = 4;
const EXTRA_EFFORT: usize = 120_000;
/// The penalty for each unit of the logarithm of a walk's effort, which counts from the second
/// figure. A slow piece slows the walks of all that grows from it.
const SLOWNESS_COST: f32 = 0.12;
const QUICK_EFFORT: f32 = 4000.0;
/// How many recordings a partial maze keeps.
const RECORDINGS: usize = 4;

/// Lists the best known pieces that fit a walked partial maze, and a few new ones.
pub struct ProposeJob(pub Arc<Partial>, pub Arc<Ranking>);

impl ProposeJob {
    /// Pieces that fit the `free` cells, each with its expected gain.
    fn pieces(&self, entry: u8, free: u128, rng: &mut Rng) -> Vec<(Piece, f32)> {
        let fitting = self.1[usize::from(entry)].iter().filter(|(piece, _)| piece.fits(free));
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
                _ => favourite(&self.1[rng.below(4)], rng)
                    .map(|(piece, gain)| (piece.turned(entry, rng.below(2) == 0), gain)),
            };
            let is_new = |piece| pieces.iter().all(|&(listed, _)| listed != piece);
            pieces
                .extend(invention.filter(|&(it, _)| it.fits(free) && it.is_valid() && is_new(it)));
            if pieces.len() >= (known + NEW_PIECES).max(KNOWN_PIECES / 2) {
                break;
            }
        }
        pieces
    }
}

impl Job for ProposeJob {
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, out: &mut Option<Output>) -> bool {
        let (parent, Tools { field, rng, .. }) = (&self.0, tools);
        let entry = parent.recordings[0].end.pose_on_return().heading() as u8;
        let free = Piece::window(&free_cells(field, &parent.open, parent.tip), parent.tip);
        let pieces = self.pieces(entry, free, rng);
        *effort = effort.saturating_sub((100 + 12 * pieces.len()) * field.set_effort());
        let extensions = pieces.into_iter().filter_map(|(piece, expected_gain)| {
            let (open, tip) = piece.join(&parent.open, parent.tip);
            let space = Space::measure(field, &open, tip)?;
            let extension = Extension { parent: parent.clone(), piece, tip, space, expected_gain };
            (space.size + MOST_SPACE >= parent.space.size).then_some(extension)
        });
        *out = Some(Output::Extensions(extensions.collect()));
        true
    }
}

/// Walks a partial maze from its tip, and records the walk.
pub struct WalkJob {
    partial: Partial,
    /// What the maze was made from, if it is new.
    extension: Option<Extension>,
}

impl WalkJob {
    /// A walk of a new maze, in which as much as can be is replayed.
    pub fn estimate(extension: Extension, tools: &mut Tools) -> Self {
        let parent = &*extension.parent;
        let (open, tip) = extension.piece.join(&parent.open, parent.tip);
        tools.trial.start(&open, tip, parent.recordings.iter().find(|it| it.fits(&open)));
        let (space, unchecked) = (extension.space, parent.unchecked + 1);
        let recordings = parent.recordings.iter().take(RECORDINGS - 1).cloned().collect();
        let partial = Partial { open, tip, space, unchecked, recordings, ..*parent };
        tools.trial.record(&partial.open, tip);
        Self { partial, extension: Some(extension) }
    }

    /// A walk with no replay.
    pub fn check(mut partial: Partial, tools: &mut Tools) -> Self {
        partial.recordings.retain(|recording| recording.end.tip != partial.tip);
        partial.unchecked = 0;
        tools.trial.start(&partial.open, partial.tip, None);
        tools.trial.record(&partial.open, partial.tip);
        Self { partial, extension: None }
    }

    /// The effort that is left before the maze is dropped as too slow.
    fn effort_left(&self, trial: &Trial) -> usize {
        let limit = if !trial.is_recording() {
            0
        } else if self.extension.is_some() {
            (EFFORT_RATE * (trial.log_count(self.partial.tip) - 1.0).max(2.0)) as usize
        } else {
            self.partial.effort.saturating_mul(EFFORT_GROWTH).saturating_add(EXTRA_EFFORT)
        };
        limit.saturating_sub(trial.effort())
    }

    /// The maze with what its walk has shown, if that has ended.
    fn walked(&self, trial: &mut Trial) -> Option<Partial> {
        let recording = trial.take_recording(&self.partial.open)?;
        let mut partial = self.partial.clone();
        partial.log_count = trial.log_count(partial.tip);
        partial.recordings.insert(0, Arc::new(recording));
        if self.extension.is_some() {
            partial.penalty = SLOWNESS_COST * (trial.effort() as f32 / QUICK_EFFORT).ln_1p();
        } else {
            partial.effort = trial.effort();
        }
        Some(partial)
    }
}

impl Job for WalkJob {
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, out: &mut Option<Output>) -> bool {
        let trial = &mut tools.trial;
        while !trial.is_over() && self.effort_left(trial) > 0 {
            if *effort == 0 {
                return false;
            }
            *effort -= trial.advance(self.effort_left(trial).min(*effort));
        }
        let partial = self.walked(trial);
        *out = Some(Output::Walked(self.extension.take(), partial));
        true
    }
}
