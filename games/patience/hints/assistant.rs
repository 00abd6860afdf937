//! The solver at the player's side: hints, the way back, and games that play themselves.

use super::rescue::{self, Finding, KnownWin};
use super::{Pending, Strategy, Verdict, plan};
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
    /// Back to the last position that could be won.
    Rescue,
}

/// What the assistant has to say, or wants done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The next move of a win.
    Hint(Move),
    /// No win is known, though there may be a sensible move.
    NoWin {
        is_proved: bool,
        sensible: Option<Move>,
    },
    /// The win is about to be played.
    ShowBegins,
    /// The next move of a game that plays itself.
    Make(Move),
    StillWinnable,
    /// A win is known after this many entries of the log, and none after the next.
    GoBack {
        made: usize,
        is_proved: bool,
    },
    NeverWinnable {
        is_proved: bool,
    },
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
    Hint,
    /// Waiting for the solver, to play its win.
    Show,
    Rescue(Pending<Finding>),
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
    task: Option<HelpTask>,
}

impl Assistant {
    pub fn new(strategy: &'static dyn Strategy) -> Self {
        Self { strategy, knowledge: Knowledge::Unasked, earlier_win: None, task: None }
    }

    pub fn start(&mut self, request: HelpRequest, play: &Play, ctx: &mut Context) {
        self.task = Some(match request {
            HelpRequest::Hint => HelpTask::Hint,
            HelpRequest::ShowMe => HelpTask::Show,
            HelpRequest::Rescue => {
                let known = self.latest_win(play);
                let work = rescue::last_win(self.strategy, play, known, ctx.job_memory());
                HelpTask::Rescue(Pending::start(work, 0, ctx))
            }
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
                self.earlier_win = Some(KnownWin { made: play.made() - 1, plan: plan.clone() });
                plan::after_move(plan, step, play.table()).map(Verdict::Winnable)
            }
            Knowledge::Known(Verdict::Unwinnable) => Some(Verdict::Unwinnable),
            _ => None,
        };
        self.knowledge = verdict.map_or(Knowledge::Unasked, Knowledge::Known);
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
            Some(HelpTask::Hint | HelpTask::Show) => true,
            // One solver at a time keeps to the memory limit.
            Some(HelpTask::Rescue(_)) => false,
            _ => has_indicator,
        };
        self.think(play.table(), needs_verdict, ctx);
        match self.task.as_mut()? {
            HelpTask::Hint | HelpTask::Show => self.answer(play.table()),
            HelpTask::Rescue(pending) => {
                let finding = pending.poll()?;
                Some(self.report(finding, play))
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
    fn latest_win(&self, play: &Play) -> Option<KnownWin> {
        match &self.knowledge {
            Knowledge::Known(Verdict::Winnable(plan)) => {
                Some(KnownWin { made: play.made(), plan: plan.clone() })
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
    fn answer(&mut self, table: &Table) -> Option<Advice> {
        let Knowledge::Known(verdict) = &self.knowledge else { return None };
        match (verdict, self.task.take()) {
            (Verdict::Winnable(plan), Some(HelpTask::Show)) => {
                self.task = Some(playing(plan.clone(), SHOWING_PACE));
                Some(Advice::ShowBegins)
            }
            (Verdict::Winnable(plan), _) => plan.first().copied().map(Advice::Hint),
            _ => Some(Advice::NoWin {
                is_proved: *verdict == Verdict::Unwinnable,
                sensible: self.strategy.sensible(table),
            }),
        }
    }

    /// Keeps the win that was found, for the position that the advice leads back to.
    fn report(&mut self, Finding { last_win, is_proved }: Finding, play: &Play) -> Advice {
        self.stop();
        let Some(KnownWin { made, plan }) = last_win else {
            return Advice::NeverWinnable { is_proved };
        };
        self.knowledge = Knowledge::Known(Verdict::Winnable(plan));
        if made == play.made() { Advice::StillWinnable } else { Advice::GoBack { made, is_proved } }
    }
}

fn playing(moves: Vec<Move>, pace: Duration) -> HelpTask {
    HelpTask::Playing { moves: moves.into(), pace, wait: pace }
}
