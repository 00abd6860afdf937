//! Wins any described patience from any position, or proves it lost. See `docs/solver.md`.
//!
//! The goal chooses one of three kinds of position: `building`, `chain` or `pairs`. One search,
//! the `explorer`, serves them all.

mod building;
mod chain;
mod clearing;
mod explorer;
mod pairs;
mod start;
mod styles;
mod talon;
#[cfg(test)]
mod tests;

use super::adviser::Sampling;
use super::hints::{Grade, Strategy, Verdict, Work};
use super::model::{Goal, Move, Piece, Place, Rules, Table};
use super::search::{SMALLEST_MEMORY, Search, Series, Solver, finds_win, grade_by_trials};
use building::{Building, Stages};
use chain::Chain;
use explorer::{Explorer, Order};
use pairs::Pairs;
use start::{Face, Log, Start, Step};
use styles::Style;

/// One search of a series. Each gives up after reaching so many positions.
#[derive(Clone, Copy)]
enum Attempt {
    /// The style of the game as it is.
    Usual(u32),
    /// With the style shaken by this seed.
    Shaken(u32, u64),
    /// With finer stages, and this much more cost for each move.
    Thrifty(u32, i32),
    /// Depth first, for a proof.
    Deep(u32),
}

impl Attempt {
    fn suits(self, rules: &Rules) -> bool {
        match self {
            Self::Usual(_) => true,
            // Where cards only leave, there are no weights, and all wins are as long.
            Self::Shaken(..) | Self::Thrifty(..) => !rules.clears_piles(),
            // With several packs there are too many positions.
            Self::Deep(_) => rules.packs == 1,
        }
    }
}

/// How hard the solver tries.
#[derive(Clone, Copy)]
pub struct Effort {
    finding: &'static [Attempt],
    shortening: &'static [Attempt],
}

impl Effort {
    /// For a player who is waiting.
    const HINT: Self = Self {
        finding: &[Attempt::Usual(300_000), Attempt::Deep(1_500_000)],
        shortening: &[Attempt::Thrifty(40_000, 20)],
    };
    pub const FIRST_WIN: Self = Self {
        finding: &[
            Attempt::Usual(500_000),
            Attempt::Deep(6_000_000),
            Attempt::Shaken(400_000, 1),
            Attempt::Shaken(400_000, 2),
            Attempt::Shaken(700_000, 3),
            Attempt::Shaken(1_000_000, 4),
            Attempt::Shaken(1_500_000, 5),
            Attempt::Shaken(2_000_000, 6),
            Attempt::Shaken(3_000_000, 7),
            Attempt::Deep(60_000_000),
        ],
        shortening: &[],
    };
    pub const SHORT_WIN: Self = Self {
        shortening: &[Attempt::Thrifty(40_000, 20), Attempt::Thrifty(150_000, 40)],
        ..Self::FIRST_WIN
    };
}

/// For choosing a deal that can be won. Daily deals rest on its answers, so neither it nor the styles
/// and shortcuts that it uses may change: a better search is a new kind of attempt.
const PROOF: Attempt = Attempt::Usual(100_000);

/// The searches that are still to be made from a position, each list from its end.
pub struct Searches {
    start: Start,
    finding: Vec<Attempt>,
    shortening: Vec<Attempt>,
}

pub fn solver(table: &Table, effort: Effort, memory_bytes: usize) -> Solver<Searches> {
    let [finding, shortening] = [effort.finding, effort.shortening].map(|attempts| {
        attempts.iter().rev().copied().filter(|attempt| attempt.suits(table.rules())).collect()
    });
    Solver::new(table, Searches { start: start_of(table), finding, shortening }, memory_bytes)
}

/// A solver that makes one search. Its answer is the same on every platform.
fn trying(table: &Table, attempt: Attempt) -> Work<Verdict> {
    let searches =
        Searches { start: start_of(table), finding: vec![attempt], shortening: Vec::new() };
    Solver::new(table, searches, SMALLEST_MEMORY).into_work()
}

fn face(table: &Table, card: Piece) -> Face {
    table.height(card) * 4 + card.suit() as u8
}

fn start_of(table: &Table) -> Start {
    let faces = |place| table.stack(place).cards().iter().map(|&card| face(table, card));
    let pile = |pile| (faces(pile).collect(), table.stack(pile).face_down().len());
    Start {
        rules: *table.rules(),
        piles: table.piles().map(pile).collect(),
        cells: table.cells().flat_map(faces).collect(),
        reserve: faces(Place::Reserve).collect(),
        home: table.foundations().flat_map(faces).collect(),
        talon: faces(Place::Waste).chain(faces(Place::Stock).rev()).collect(),
        drawn: faces(Place::Waste).len() as u8,
        redeals_left: table.redeals_left().map(|redeals| redeals as u8),
    }
}

impl Series for Searches {
    type Step = Step;

    fn next(&mut self, best: Option<&[Step]>) -> Option<Box<dyn Search<Step>>> {
        let (attempt, longest) = match best {
            Some(best) => (self.shortening.pop()?, Log::length_of(best).checked_sub(1)?),
            None => (self.finding.pop()?, u16::MAX),
        };
        let start = &self.start;
        let Style { weights, per_move, per_repeat } = Style::of(&start.rules);
        let cheapest =
            |extra| Order::Cheapest { per_move: per_move + extra, per_repeat: *per_repeat };
        let (budget, order, stages, weights) = match attempt {
            Attempt::Usual(budget) => (budget, cheapest(0), Stages::Coarse, *weights),
            Attempt::Shaken(budget, seed) => {
                (budget, cheapest(0), Stages::BySpaces, weights.shaken(seed))
            }
            Attempt::Thrifty(budget, extra) => (budget, cheapest(extra), Stages::Fine, *weights),
            Attempt::Deep(budget) => (budget, Order::Deepest, Stages::Coarse, *weights),
        };
        Some(match start.rules.goal {
            Goal::Suits | Goal::WholeSuits => {
                let graph = Building::new(start, &weights, stages)?;
                Box::new(Explorer::new(graph, order, budget, longest))
            }
            Goal::Chain { .. } => {
                Box::new(Explorer::new(Chain::new(start)?, order, budget, longest))
            }
            Goal::Pairs => Box::new(Explorer::new(Pairs::new(start)?, order, budget, longest)),
        })
    }

    fn to_move(step: Step, table: &Table) -> Option<Move> {
        let Step::Shift { card, count, from, to } = step else { return Some(Move::Draw) };
        let card_at = |place| {
            let cards = table.stack(place).cards();
            let piece = cards[cards.len().checked_sub(count.into())?];
            (face(table, piece) == card).then_some(piece)
        };
        let card = match from {
            Place::Cell(_) => table.cells().find_map(card_at)?,
            Place::Foundation(_) => table.foundations().find_map(card_at)?,
            _ => card_at(from)?,
        };
        let to = match to {
            Place::Foundation(_) => return table.move_home(card),
            Place::Cell(_) => table.cells().find(|&cell| table.stack(cell).is_empty())?,
            _ => to,
        };
        Some(Move::Shift { card, to })
    }
}

/// The strategy of a patience that has no solver of its own.
pub struct General {
    /// An easy deal is won within the first number of positions, and a medium one within the second.
    thirds: [u32; 2],
    skill: f32,
}

impl General {
    /// Grades that suit most games.
    pub const USUAL: Self = Self::graded(3000, 8000);

    /// With the numbers that part the game's winnable deals into thirds.
    pub const fn graded(easy: u32, medium: u32) -> Self {
        Self { thirds: [easy, medium], skill: 0.5 }
    }

    /// With the adviser's [`Sampling::skill`], for a game that hides cards.
    pub const fn with_skill(self, skill: f32) -> Self {
        Self { skill, ..self }
    }
}

impl Strategy for General {
    fn solve(&self, table: &Table, memory_bytes: usize) -> Work<Verdict> {
        solver(table, Effort::HINT, memory_bytes).into_work()
    }

    fn solve_quickly(&self, table: &Table) -> Work<Verdict> {
        trying(table, Attempt::Usual(2 * self.thirds[1]))
    }

    fn sampling(&self, _table: &Table) -> Sampling {
        Sampling { guesses: (50_000 / self.thirds[1] as usize).clamp(3, 12), skill: self.skill }
    }

    fn prove_winnable(&self, table: &Table) -> Work<bool> {
        finds_win(trying(table, PROOF))
    }

    fn grade(&self, table: &Table) -> Work<Grade> {
        let [easy, medium] =
            self.thirds.map(|budget| finds_win(trying(table, Attempt::Usual(budget))));
        grade_by_trials(easy, medium)
    }
}
