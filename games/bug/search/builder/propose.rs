//! The choice of the pieces that promise most on a maze: known ones, and new ones.

use super::forecast::{Forecasts, Head};
use super::library::{Known, Ranking};
use super::partial::{Extension, Outcome, Partial};
use super::piece::Piece;
use super::space::{Space, free_cells};
use crate::games::bug::search::cells::Field;
use crate::games::bug::search::trial::Tools;
use crate::kit::Rng;
use std::sync::Arc;

/// For a breadth of one: how many known pieces are looked at, how many new ones, and how many of
/// them all are proposed.
const KNOWN_PIECES: f32 = 120.0;
const NEW_PIECES: f32 = 30.0;
const PROPOSALS: f32 = 120.0;
/// How many inventions are attempted for each new piece. Most do not fit.
const ATTEMPTS: usize = 4;
/// The effort of looking at a piece, and of inventing one.
const KNOWN_EFFORT: usize = 8;
const NEW_EFFORT: usize = 50;
/// How much less gain to expect from a changed piece than before. A random one promises none.
const CHANGE_LOSS: f32 = 0.17;
/// How much more than its usual gain a piece with no forecast is ranked by, as only luck matters.
const OPTIMISM: f32 = 0.18;
/// What a proposal loses in rank for each of its cells, before its space is measured.
const CELL_COST: f32 = 0.03;
/// The most that a piece may lose. One that loses a little may pay with the piece that follows.
const MOST_LOSS: f32 = 1.0;
/// The most space that one piece may take.
const MOST_SPACE: usize = 27;

/// What has been learned, as a builder sees it during one job.
pub struct Proposer {
    pub ranking: Arc<Ranking>,
    pub forecasts: Arc<Forecasts>,
}

/// A piece that fits a maze, and what is expected of it there.
pub struct Proposal {
    known: Known,
    outcome: Outcome,
    /// Whether the outcome is a forecast, and not just a hope.
    pub is_forecast: bool,
    /// The value, less a guess at what its space is worth.
    merit: f32,
}

impl Proposal {
    /// The extension of the maze that it was made for, unless that wastes the space.
    pub fn extend(&self, parent: &Arc<Partial>, field: &Field) -> Option<Extension> {
        let Self { known: Known { piece, gain: usual_gain }, outcome, .. } = *self;
        let (open, tip) = piece.join(&parent.open, parent.tip);
        let space = Space::measure(field, &open, tip)?;
        (space.size + MOST_SPACE >= parent.space.size).then(|| Extension {
            parent: parent.clone(),
            piece,
            tip,
            space,
            outcome,
            usual_gain,
        })
    }
}

impl Proposer {
    /// The pieces for a walked maze, and the effort of finding them. They grow with the `breadth`.
    pub fn propose(
        &self,
        parent: &Partial,
        breadth: f32,
        tools: &mut Tools,
    ) -> (Vec<Proposal>, usize) {
        let Tools { field, rng, .. } = tools;
        let Some(recording) = &parent.recording else { return (Vec::new(), 0) };
        let entry = recording.end.pose_on_return().heading() as u8;
        let free = Piece::window(&free_cells(field, &parent.open, parent.tip), parent.tip);
        let [known, new, most] =
            [KNOWN_PIECES, NEW_PIECES, PROPOSALS].map(|it| (it * breadth) as usize);
        let fitting = self.ranking[usize::from(entry)].iter().filter(|it| it.piece.fits(free));
        let mut pieces: Vec<_> = fitting.take(known).copied().collect();
        let attempts = (0..ATTEMPTS * new).filter_map(|_| self.invent(&pieces, entry, free, rng));
        let inventions: Vec<_> = attempts.take(new).collect();
        pieces.extend(inventions);
        // A stable sort keeps what is known of a piece before its invention.
        pieces.sort_by_key(|it| it.piece);
        pieces.dedup_by_key(|it| it.piece);
        let mut proposals: Vec<_> =
            pieces.iter().filter_map(|&it| self.assess(parent, it)).collect();
        if proposals.len() > most {
            proposals.select_nth_unstable_by(most, |a, b| b.merit.total_cmp(&a.merit));
            proposals.truncate(most);
        }
        (proposals, KNOWN_EFFORT * pieces.len() + NEW_EFFORT * new)
    }

    /// What to expect of a piece, unless it loses too much.
    fn assess(&self, parent: &Partial, known: Known) -> Option<Proposal> {
        let (head, value) = (Head::after(parent, known.piece), parent.outcome.value());
        let forecast = self.forecasts.of(head);
        let outcome = forecast.unwrap_or_else(|| {
            let log_count = self.forecasts.hope(head).unwrap_or(value + known.gain + OPTIMISM);
            Outcome { log_count, ..Outcome::default() }
        });
        let merit = outcome.value() - CELL_COST * known.piece.cells.count_ones() as f32;
        let proposal = Proposal { known, outcome, is_forecast: forecast.is_some(), merit };
        (outcome.value() + MOST_LOSS > value).then_some(proposal)
    }

    /// A piece that fits the `free` cells: a random one, or a good one changed or turned.
    fn invent(&self, fitting: &[Known], entry: u8, free: u128, rng: &mut Rng) -> Option<Known> {
        let favourite = |list: &[Known], rng: &mut Rng| {
            let it = list.get((rng.unit().powi(3) * list.len() as f32) as usize)?;
            Some((it.piece, it.gain - CHANGE_LOSS))
        };
        let (piece, gain) = match rng.below(3) {
            0 => (Piece::random(entry, free, rng)?, 0.0),
            1 => favourite(fitting, rng)
                .and_then(|(it, gain)| Some((it.mutated(free, rng)?, gain)))?,
            _ => favourite(&self.ranking[rng.below(4)], rng)
                .map(|(it, gain)| (it.turned(entry, rng.below(2) == 0), gain))?,
        };
        (piece.fits(free) && piece.is_valid()).then_some(Known { piece, gain })
    }
}
