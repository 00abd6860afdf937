//! The proof of a player's puzzle, as a background job.

use crate::games::bug::puzzles::{Design, Flaw, Prover, Puzzle};
use crate::kit::{Context, Slice, Task};

/// How many sets of walls are tried in one slice, which takes about a millisecond.
const SETS: usize = 2000;

/// How far a proof has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProofState {
    /// So many percent are done.
    Working(u64),
    Done(Result<Puzzle, Flaw>),
}

/// The proof of one design. Dropping it stops the work.
pub struct Proof {
    pub design: Design,
    pub state: ProofState,
    task: Option<Task<ProofState>>,
}

impl Proof {
    /// Proves a small design on the spot, and leaves a larger one to a job.
    pub fn new(design: Design, ctx: &mut Context) -> Self {
        let mut prover = Prover::new(design);
        let mut slice = move || match prover.as_mut().map(|it| (it.advance(SETS), it)) {
            Ok((false, prover)) => Slice::Progress(ProofState::Working(prover.percent())),
            Ok((true, prover)) => Slice::Done(ProofState::Done(prover.puzzle())),
            Err(&mut flaw) => Slice::Done(ProofState::Done(Err(flaw))),
        };
        match slice() {
            Slice::Done(state) => Self { design, state, task: None },
            _ => Self { design, state: ProofState::Working(0), task: Some(ctx.spawn(slice)) },
        }
    }

    /// Takes the job's latest report, and says whether that was its last.
    pub fn update(&mut self) -> bool {
        if let Some(Slice::Progress(state) | Slice::Done(state)) =
            self.task.as_mut().map(Task::poll)
        {
            self.state = state;
        }
        self.task.take_if(|_| matches!(self.state, ProofState::Done(_))).is_some()
    }
}
