//! An adviser for any game with a solver. The planner proposes a line, and the solver tries it in
//! guesses at the unseen cards. Where it fails, the solver's own wins propose others.

use super::{Care, Counsel, Sight, planner};
use crate::games::patience::hints::slices::{in_slices, result_of};
use crate::games::patience::hints::{Strategy, Verdict, Work};
use crate::games::patience::model::{Move, Place, Table};
use crate::games::patience::search::SMALLEST_MEMORY;

/// What a guess is worth if the solver cannot decide it.
const UNDECIDED: f32 = 0.3;
/// How many of the solver's lines are tried.
const RIVALS: usize = 3;

/// How a game's adviser uses its solver.
#[derive(Clone, Copy)]
pub struct Sampling {
    /// How many guesses a quick opinion rests on.
    pub guesses: usize,
    /// The share of the deals that the solver wins which the adviser wins too, as measured.
    pub skill: f32,
}

/// Advises by a game's solver.
pub fn by_sampling<S: Strategy + ?Sized>(
    strategy: &'static S,
    sight: &Sight,
    played: Option<Move>,
    care: Care,
) -> Work<Counsel> {
    let sight = sight.clone();
    in_slices(async move {
        // The last unseen card is known, as the one that is missing.
        if sight.unseen() <= 1 {
            return knowing_all(strategy, &sight, played).await;
        }
        let Sampling { guesses, skill } = strategy.sampling(&sight.guess());
        let count = if care == Care::Quick { guesses } else { 2 * guesses };
        let trial = Trial { strategy, guesses: sight.guesses().take(count).collect(), sight };
        let Some((moves, worths)) = trial.best_line().await else {
            return Counsel { moves: Vec::new(), chance: 0.0, chance_of_played: 0.0 };
        };
        let loss = match played {
            Some(step) if moves.first() != Some(&step) => trial.loss_by(step, &worths).await,
            _ => 0.0,
        };
        // The solver knows the cards, so its wins overstate the chance, the more so the more are unseen.
        let doubt = (1.0 / skill - 1.0) * trial.share_unseen();
        let [chance, chance_of_played] =
            [0.0, loss].map(|loss| (sum(&worths) - loss) / count as f32 / (1.0 + doubt));
        Counsel { moves, chance, chance_of_played }
    })
}

async fn knowing_all<S: Strategy + ?Sized>(
    strategy: &'static S,
    sight: &Sight,
    played: Option<Move>,
) -> Counsel {
    let table = sight.guess();
    let verdict = result_of(strategy.solve(&table, SMALLEST_MEMORY)).await;
    let chance = worth(&verdict);
    let Verdict::Winnable(win) = verdict else {
        return Counsel { moves: Vec::new(), chance, chance_of_played: chance };
    };
    let moves = sight.until_news(&table, &win).to_vec();
    let chance_of_played = match played {
        Some(step) if moves.first() != Some(&step) => {
            worth(&result_of(strategy.solve(&table.after(&[step]), SMALLEST_MEMORY)).await)
        }
        _ => chance,
    };
    Counsel { moves, chance, chance_of_played }
}

/// The guesses that all lines are tried in.
struct Trial<S: ?Sized + 'static> {
    strategy: &'static S,
    sight: Sight,
    guesses: Vec<Table>,
}

impl<S: Strategy + ?Sized> Trial<S> {
    /// A line, and what it is worth in each guess.
    async fn best_line(&self) -> Option<(Vec<Move>, Vec<f32>)> {
        let mut best = None;
        if let Some(line) = planner::plan(&self.sight).await {
            let worths = self.worths(&line, f32::MIN).await;
            best = worths.map(|worths| (line, worths));
        }
        let mut rivals = Vec::new();
        for (index, guess) in self.guesses.iter().enumerate() {
            // A rival is fitted to the guess that it comes from, so it must gain more than that one.
            let to_beat = best.as_ref().map_or(0.0, |(_, worths)| match sum(worths) {
                0.0 => 0.0,
                total => total + 1.0,
            });
            if rivals.len() == RIVALS || to_beat >= self.guesses.len() as f32 {
                break;
            }
            if best.as_ref().is_some_and(|(_, worths)| worths[index] == 1.0) {
                continue;
            }
            let Verdict::Winnable(win) = self.solve_after(guess, &[]).await else { continue };
            let line = self.sight.until_news(guess, &win).to_vec();
            if !rivals.contains(&line) {
                if let Some(worths) = self.worths(&line, to_beat).await {
                    best = Some((line.clone(), worths));
                }
                rivals.push(line);
            }
        }
        best
    }

    /// What a line is worth in each guess, if that is more than `to_beat` in all.
    async fn worths(&self, line: &[Move], to_beat: f32) -> Option<Vec<f32>> {
        let mut worths = Vec::new();
        for guess in &self.guesses {
            worths.push(worth(&self.solve_after(guess, line).await));
            if sum(&worths) + (self.guesses.len() - worths.len()) as f32 <= to_beat {
                return None;
            }
        }
        Some(worths)
    }

    /// How much less a move is worth than the advice, in all guesses together.
    async fn loss_by(&self, step: Move, worths: &[f32]) -> f32 {
        let mut loss = 0.0;
        for (guess, &advised) in self.guesses.iter().zip(worths) {
            loss += match self.solve_after(guess, &[step]).await {
                // A short search often fails by chance, which is no reason for blame.
                Verdict::Unknown => (advised - UNDECIDED) / 3.0,
                verdict => advised - worth(&verdict),
            };
        }
        loss.clamp(0.0, sum(worths))
    }

    async fn solve_after(&self, guess: &Table, moves: &[Move]) -> Verdict {
        result_of(self.strategy.solve_guess(&guess.clone().after(moves))).await
    }

    /// The unseen cards, as a share of those of a new deal.
    fn share_unseen(&self) -> f32 {
        let table = &self.guesses[0];
        let deal = table.rules().deal(0, table.variant());
        let hidden = |place: Place| deal.stack(place).face_down().len();
        self.sight.unseen() as f32 / deal.places().map(hidden).sum::<usize>().max(1) as f32
    }
}

fn worth(verdict: &Verdict) -> f32 {
    match verdict {
        Verdict::Winnable(_) => 1.0,
        Verdict::Unwinnable => 0.0,
        Verdict::Unknown => UNDECIDED,
    }
}

fn sum(worths: &[f32]) -> f32 {
    worths.iter().sum()
}
