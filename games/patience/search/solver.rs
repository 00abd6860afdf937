//! Solving as a series of searches: some until one decides the position, then some for a shorter win.

use super::{Outcome, Search};
use crate::games::patience::hints::{Grade, Verdict, Work};
use crate::games::patience::model::{Move, Table};

/// A game's series of searches from one position.
pub trait Series: Send + 'static {
    /// A move as the searches have it.
    type Step: Copy + Send;

    /// The next search: for any win, or for a shorter one than `best`.
    fn next(&mut self, best: Option<&[Self::Step]>) -> Option<Box<dyn Search<Self::Step>>>;

    /// A step as a move on the table where it is to be made.
    fn to_move(step: Self::Step, table: &Table) -> Option<Move>;
}

/// What a solver is busy with.
enum Phase<Step> {
    Starting,
    Searching(Box<dyn Search<Step>>),
    Releasing(Box<dyn Search<Step>>),
}

/// The solving of one position, a slice at a time. Dropping it cancels it.
pub struct Solver<S: Series> {
    table: Table,
    series: S,
    memory_bytes: usize,
    phase: Phase<S::Step>,
    best: Option<Vec<S::Step>>,
    is_lost: bool,
}

impl<S: Series> Solver<S> {
    /// A search that needs more than `memory_bytes` is given up.
    pub fn new(table: &Table, series: S, memory_bytes: usize) -> Self {
        // A search is measured between slices, and one slice adds less than this.
        let memory_bytes = memory_bytes.saturating_sub(2 << 20);
        let table = table.clone();
        Self { table, series, memory_bytes, phase: Phase::Starting, best: None, is_lost: false }
    }

    /// All the work, to its verdict.
    pub fn into_work(mut self) -> Work<Verdict> {
        Box::new(move || (!self.advance()).then(|| self.verdict()))
    }

    /// Works while there is time, and gives the best that is known by then.
    pub fn run_while(mut self, has_time: &dyn Fn() -> bool) -> Verdict {
        while has_time() && self.advance() {}
        self.verdict()
    }

    /// Works for up to about a millisecond, and tells whether there is more to do.
    fn advance(&mut self) -> bool {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Starting) {
            Phase::Starting if self.is_lost => return false,
            Phase::Starting => match self.series.next(self.best.as_deref()) {
                Some(search) => self.go_on(search),
                None => return false,
            },
            Phase::Searching(search) => self.go_on(search),
            Phase::Releasing(search) => Self::release(search),
        };
        true
    }

    fn go_on(&mut self, mut search: Box<dyn Search<S::Step>>) -> Phase<S::Step> {
        match search.advance() {
            None if search.bytes() <= self.memory_bytes => return Phase::Searching(search),
            Some(Outcome::Won(steps)) => self.best = Some(steps),
            // Once there is a win, this only means that there is no shorter one on the way.
            Some(Outcome::Lost) => self.is_lost = self.best.is_none(),
            Some(Outcome::Undecided) | None => {}
        }
        Self::release(search)
    }

    fn release(mut search: Box<dyn Search<S::Step>>) -> Phase<S::Step> {
        if search.release_some() { Phase::Releasing(search) } else { Phase::Starting }
    }

    fn verdict(&self) -> Verdict {
        let Some(steps) = &self.best else {
            return if self.is_lost { Verdict::Unwinnable } else { Verdict::Unknown };
        };
        let moves = self.replay(steps);
        debug_assert!(moves.is_some(), "the rules refuse a win of {:?}", self.table);
        moves.map_or(Verdict::Unknown, Verdict::Winnable)
    }

    /// The steps as moves, if the game's own rules accept every one and they end in a win.
    fn replay(&self, steps: &[S::Step]) -> Option<Vec<Move>> {
        let mut table = self.table.clone();
        let mut moves = Vec::with_capacity(steps.len());
        for &step in steps {
            let step = S::to_move(step, &table)?;
            table.play(step).ok()?;
            moves.push(step);
        }
        table.is_won().then_some(moves)
    }
}

/// Turns a solver's work into the question whether it finds a win.
pub fn finds_win(mut work: Work<Verdict>) -> Work<bool> {
    Box::new(move || work().map(|verdict| matches!(verdict, Verdict::Winnable(_))))
}

/// Grades a deal as easy if the first trial succeeds, or else as medium if the second does.
pub fn grade_by_trials(easy: Work<bool>, medium: Work<bool>) -> Work<Grade> {
    let mut trials = vec![(medium, Grade::Medium), (easy, Grade::Easy)];
    Box::new(move || {
        let Some((succeeds, grade)) = trials.last_mut() else { return Some(Grade::Hard) };
        if succeeds()? {
            return Some(*grade);
        }
        trials.pop();
        None
    })
}
