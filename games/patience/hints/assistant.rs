//! The solver and the adviser at the player's side: hints, and games that play themselves.

use super::preference::{Preference, prefer_advice};
use super::review::KnownWin;
use super::{Pending, Reason, Strategy, Verdict, Work, plan};
use crate::games::patience::adviser::{Care, Sight};
use crate::games::patience::hints::slices::{in_slices, result_of};
use crate::games::patience::model::{Move, Play, Table};
use crate::kit::{Context, Wake};
use std::collections::VecDeque;
use std::time::Duration;

const FINISHING_PACE: Duration = Duration::from_millis(90);
const SHOWING_PACE: Duration = Duration::from_millis(520);

/// Help that the player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpRequest {
    Hint,
    ShowMe,
}

/// A move that is recommended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub step: Move,
    pub reason: Reason,
    /// Whether it wins only by the hidden cards: the moves that look best would lose.
    pub peeks: bool,
}

impl Hint {
    /// The first of some moves.
    fn of(table: &Table, moves: &[Move]) -> Option<Self> {
        Some(Self { step: *moves.first()?, reason: Reason::of(table, moves), peeks: false })
    }
}

/// What the assistant has to say, or wants done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The next move of a win, or else the best by the cards that have been seen.
    Hint(Hint),
    /// Those cards give no move to recommend.
    NoUsefulMove,
    /// No win is known, though there may be a sensible move.
    NoWin { is_proved: bool, sensible: Option<Hint> },
    /// The win is about to be played.
    ShowBegins,
    /// The next move of a game that plays itself.
    Make(Move),
}

/// What the indicator shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Thinking,
    Winnable,
    Lost,
    Undecided,
}

/// What is known of the position on the table.
enum Knowledge {
    Unasked,
    Thinking(Pending<Verdict>),
    Known(Verdict),
}

/// What is being done for the player.
enum HelpTask {
    /// Waiting for the solver, to give a hint.
    Hint(Sight),
    /// Comparing its win with the advice for a position with so many unseen cards.
    Compare(Pending<Preference>, usize),
    /// Waiting for the adviser, to give a hint that does not peek.
    FairHint(Pending<Vec<Move>>),
    /// Waiting for the solver, to play its win.
    Show,
    Playing {
        moves: VecDeque<Move>,
        pace: Duration,
        wait: Duration,
    },
}

/// Runs the solver and turns its answers into [`Advice`]. It never changes the game itself.
pub struct Assistant {
    strategy: &'static dyn Strategy,
    knowledge: Knowledge,
    /// The latest win that was known before a move was made.
    earlier_win: Option<KnownWin>,
    /// How many cards were unseen when the win was compared with the advice. It stands until one is
    /// shown, so that hints never go in circles.
    compared_at: Option<usize>,
    peeks_at: Option<Table>,
    /// What is left of the adviser's moves, while fair hints are followed.
    fair_line: Vec<Move>,
    task: Option<HelpTask>,
}

impl Assistant {
    pub fn new(strategy: &'static dyn Strategy) -> Self {
        Self {
            strategy,
            knowledge: Knowledge::Unasked,
            earlier_win: None,
            compared_at: None,
            peeks_at: None,
            fair_line: Vec::new(),
            task: None,
        }
    }

    /// Begins on a request. A hint that `is_fair` rests only on the cards that have been seen.
    pub fn start(&mut self, request: HelpRequest, is_fair: bool, play: &Play, ctx: &mut Context) {
        let sight = Sight::of(play);
        self.task = Some(match request {
            HelpRequest::ShowMe => HelpTask::Show,
            // With no card unseen the solver is fair too, and the better player.
            HelpRequest::Hint if !is_fair || sight.unseen() == 0 => HelpTask::Hint(sight),
            HelpRequest::Hint if self.fair_line.is_empty() => {
                HelpTask::FairHint(Pending::start(fair_line(self.strategy, sight), 0, ctx))
            }
            HelpRequest::Hint => HelpTask::FairHint(Pending::Ready(Some(self.fair_line.clone()))),
        });
    }

    /// Plays out a game that has nothing left to decide.
    pub fn finish(&mut self, table: &Table) {
        self.task = self.strategy.finish(table).map(|moves| playing(moves, FINISHING_PACE));
    }

    /// Drops what it was doing for the player.
    pub fn stop(&mut self) {
        self.task = None;
    }

    pub fn is_idle(&self) -> bool {
        self.task.is_none()
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.task, Some(HelpTask::Playing { .. }))
    }

    /// Takes note of the move that has just been made in `play`.
    pub fn follow(&mut self, step: Move, play: &Play) {
        let verdict = match &self.knowledge {
            Knowledge::Known(Verdict::Winnable(plan)) => {
                self.earlier_win =
                    Some(KnownWin { made: play.log_position() - 1, plan: plan.clone() });
                plan::after_move(plan, step, play.table()).map(Verdict::Winnable)
            }
            Knowledge::Known(Verdict::Unwinnable) => Some(Verdict::Unwinnable),
            _ => None,
        };
        if verdict.is_none() {
            (self.compared_at, self.peeks_at) = (None, None);
        }
        self.knowledge = verdict.map_or(Knowledge::Unasked, Knowledge::Known);
        let is_followed = self.fair_line.first() == Some(&step);
        self.fair_line.drain(..if is_followed { 1 } else { self.fair_line.len() });
    }

    /// Takes a win of the position on the table.
    pub fn adopt(&mut self, plan: Vec<Move>) {
        self.knowledge = Knowledge::Known(Verdict::Winnable(plan));
    }

    /// Starts afresh, for a position that no move led to.
    pub fn forget(&mut self) {
        *self = Self::new(self.strategy);
    }

    /// What to show: always that it is thinking while the player waits, and more if `is_wanted`.
    pub fn outlook(&self, is_wanted: bool) -> Option<Outlook> {
        if !self.is_idle() && !self.is_playing() {
            return Some(Outlook::Thinking);
        }
        is_wanted.then_some(match self.knowledge {
            Knowledge::Unasked | Knowledge::Thinking(_) => Outlook::Thinking,
            Knowledge::Known(Verdict::Winnable(_)) => Outlook::Winnable,
            Knowledge::Known(Verdict::Unwinnable) => Outlook::Lost,
            Knowledge::Known(Verdict::Unknown) => Outlook::Undecided,
        })
    }

    /// Lets time pass. It thinks unasked only if the indicator is on.
    pub fn update(
        &mut self,
        dt: Duration,
        play: &Play,
        has_indicator: bool,
        ctx: &mut Context,
    ) -> Option<Advice> {
        let needs_verdict = match self.task {
            Some(HelpTask::Hint(_) | HelpTask::Show) => true,
            // One solver at a time keeps to the memory limit.
            Some(HelpTask::FairHint(_)) => false,
            _ => has_indicator,
        };
        self.think(play.table(), needs_verdict, ctx);
        match self.task.as_mut()? {
            HelpTask::Hint(_) | HelpTask::Show => self.answer(play.table(), ctx),
            HelpTask::Compare(pending, unseen) => {
                let Preference { plan, peeks_at } = pending.poll()?;
                (self.compared_at, self.peeks_at) = (Some(*unseen), peeks_at);
                self.adopt(plan);
                self.task = Some(HelpTask::Hint(Sight::of(play)));
                self.answer(play.table(), ctx)
            }
            HelpTask::FairHint(pending) => {
                (self.fair_line, self.task) = (pending.poll()?, None);
                Some(
                    Hint::of(play.table(), &self.fair_line)
                        .map_or(Advice::NoUsefulMove, Advice::Hint),
                )
            }
            HelpTask::Playing { wait, .. } if *wait > dt => {
                *wait -= dt;
                None
            }
            HelpTask::Playing { moves, pace, wait } => {
                let step = moves.pop_front();
                *wait = if moves.front() == Some(&Move::Draw) { *pace / 2 } else { *pace };
                if moves.is_empty() {
                    self.stop();
                }
                step.map(Advice::Make)
            }
        }
    }

    pub fn wake(&self) -> Wake {
        match self.task {
            Some(HelpTask::Playing { wait, .. }) => Wake::After(wait),
            _ => Wake::OnInput,
        }
    }

    /// The win of the position on the table, or else of the latest one for which it knew one.
    pub fn latest_win(&self, play: &Play) -> Option<KnownWin> {
        match &self.knowledge {
            Knowledge::Known(Verdict::Winnable(plan)) => {
                Some(KnownWin { made: play.log_position(), plan: plan.clone() })
            }
            _ => self.earlier_win.clone(),
        }
    }

    fn think(&mut self, table: &Table, needs_verdict: bool, ctx: &mut Context) {
        match &mut self.knowledge {
            Knowledge::Unasked if needs_verdict => {
                let work = self.strategy.solve(table, ctx.job_memory());
                self.knowledge = Knowledge::Thinking(Pending::start(work, 0, ctx));
            }
            Knowledge::Thinking(_) if !needs_verdict => self.knowledge = Knowledge::Unasked,
            Knowledge::Thinking(pending) => {
                if let Some(verdict) = pending.poll() {
                    self.knowledge = Knowledge::Known(verdict);
                }
            }
            Knowledge::Unasked | Knowledge::Known(_) => {}
        }
    }

    /// Gives the hint, or starts the show, once the verdict is there.
    fn answer(&mut self, table: &Table, ctx: &mut Context) -> Option<Advice> {
        let Knowledge::Known(verdict) = &self.knowledge else { return None };
        match (verdict, self.task.take()) {
            (Verdict::Winnable(plan), Some(HelpTask::Show)) => {
                self.task = Some(playing(plan.clone(), SHOWING_PACE));
                Some(Advice::ShowBegins)
            }
            (Verdict::Winnable(plan), Some(HelpTask::Hint(sight)))
                if sight.unseen() > 0 && self.compared_at != Some(sight.unseen()) =>
            {
                let (unseen, memory) = (sight.unseen(), ctx.job_memory());
                let work = prefer_advice(self.strategy, sight, table.clone(), plan.clone(), memory);
                self.task = Some(HelpTask::Compare(Pending::start(work, 0, ctx), unseen));
                None
            }
            (Verdict::Winnable(plan), _) => {
                let peeks = self.peeks_at.as_ref() == Some(table);
                Hint::of(table, plan).map(|hint| Advice::Hint(Hint { peeks, ..hint }))
            }
            _ => Some(Advice::NoWin {
                is_proved: *verdict == Verdict::Unwinnable,
                sensible: Hint::of(table, self.strategy.sensible(table).as_slice()),
            }),
        }
    }
}

/// The adviser's moves, or if it sees no chance, a move that still makes progress.
fn fair_line(strategy: &'static dyn Strategy, sight: Sight) -> Work<Vec<Move>> {
    in_slices(async move {
        let moves = result_of(strategy.advise(&sight, None, Care::Full)).await.moves;
        if moves.is_empty() {
            strategy.sensible(&sight.guess()).into_iter().collect()
        } else {
            moves
        }
    })
}

fn playing(moves: Vec<Move>, pace: Duration) -> HelpTask {
    HelpTask::Playing { moves: moves.into(), pace, wait: pace }
}
