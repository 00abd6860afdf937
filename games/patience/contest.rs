//! Plays deals by the adviser, by the simple hints and by the solver, for benchmarks and tests.

use super::adviser::{Care, Sight};
use super::description::Patience;
use super::hints::finish;
use super::model::{Known, Table, Variant};
use super::{catalogue, klondike, spider};

/// A simple player who has not won after this many moves never will.
const MOST_MOVES: usize = 600;

/// A variant of a patience that hides some cards.
pub struct Contest {
    pub(super) patience: &'static Patience,
    variant: Variant,
}

impl Contest {
    /// Every one.
    pub fn all() -> Vec<Self> {
        let tuned = [
            (&klondike::PATIENCE, &["draw3", "draw1", "draw3-vegas", "draw1-vegas"][..]),
            (&spider::PATIENCE, &["suits1", "suits2", "suits4"]),
        ];
        let games = tuned.into_iter().chain(catalogue::ALL.iter().map(|&game| (game, &[""][..])));
        let all = games.flat_map(|(patience, names)| {
            names.iter().map(move |name| {
                let variant = Variant::parse(name, patience.rules.choices());
                Self { patience, variant: variant.expect("the game has this variant") }
            })
        });
        all.filter(|contest| Sight::new(&contest.deal(1), &Known::default()).unseen() > 0).collect()
    }

    /// Such as `klondike draw3` or `golf`.
    pub fn name(&self) -> String {
        let variant = self.variant.text(self.patience.rules.choices());
        format!("{} {variant}", self.patience.id).trim_end().to_owned()
    }

    /// Whether the adviser wins a deal, and the chances that it states on the way. It takes the care
    /// of a hint if `is_careful`, and else that of a review.
    pub fn adviser_wins(&self, number: u64, is_careful: bool) -> (bool, Vec<f32>) {
        let care = if is_careful { Care::Full } else { Care::Quick };
        let (mut table, mut known, mut chances) = (self.deal(number), Known::default(), Vec::new());
        while !table.is_won() {
            let sight = Sight::new(&table, &known);
            let counsel = finish(self.patience.strategy.advise(&sight, None, care));
            chances.push(counsel.chance);
            if counsel.moves.is_empty() {
                break;
            }
            table = known.watch(table, counsel.moves.into_iter());
            let shows_card = Sight::new(&table, &known).unseen() < sight.unseen();
            assert!(shows_card || table.is_won(), "a line of {} leads nowhere", self.name());
        }
        (table.is_won(), chances)
    }

    /// Whether a player wins who always makes the nearest progress.
    pub fn greed_wins(&self, number: u64) -> bool {
        let next =
            |table: &Table| Some(table.clone().after(&[self.patience.strategy.sensible(table)?]));
        std::iter::successors(Some(self.deal(number)), next).take(MOST_MOVES).any(|it| it.is_won())
    }

    /// Whether the solver, which knows every card, finds a win under the budget of the daily deals.
    pub fn solver_wins(&self, number: u64) -> bool {
        finish(self.patience.strategy.prove_winnable(&self.deal(number)))
    }

    pub(super) fn deal(&self, number: u64) -> Table {
        self.patience.rules.deal(number, self.variant)
    }
}
