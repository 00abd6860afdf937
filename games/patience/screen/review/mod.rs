//! A game that is gone over: its chart, and its table at any move. It changes nothing that is stored.

mod chart;
mod frame;
mod panel;
mod stage;
mod text;

pub use text::REVIEW;

use super::action::{Action, ReviewAction};
use super::layout::LayoutOptions;
use super::sounds;
use crate::games::patience::hints::Strategy;
use crate::games::patience::hints::review::{self, KnownWin, Report, Reviewer, Setback};
use crate::games::patience::model::{Move, Play};
use crate::kit::ui::Control;
use crate::kit::{Canvas, Context, Event, Phase, Screen, Slice, Task, Wake};
use frame::Frame;
use stage::Stage;
use std::time::Duration;

const PACE: Duration = Duration::from_millis(600);

/// A game at one of its turns, and what is known of them all.
pub struct Cursor {
    play: Play,
    /// The position in the log of each turn, and of the end.
    turns: Vec<usize>,
    turn: usize,
    report: Report,
}

impl Cursor {
    fn last_turn(&self) -> usize {
        self.turns.len() - 1
    }

    /// The move that was made here.
    fn played(&self) -> Option<Move> {
        (self.turn < self.last_turn()).then(|| self.play.log()[self.turns[self.turn]].step)
    }

    fn setback(&self) -> Option<&Setback> {
        self.report.setback_at(self.turn)
    }
}

/// The review's screen.
pub struct Review {
    cursor: Cursor,
    /// The work on the report, until that is complete. Leaving the review cancels it.
    task: Option<Task<Report>>,
    stage: Stage,
    /// The time until the next move, while the game is played back.
    wait: Option<Duration>,
    /// Whether the player has chosen a turn. Until then, the conclusion does.
    is_led: bool,
    is_chart_held: bool,
}

impl Review {
    /// Opens at the end of the moves that are made, or at the deal if they win.
    pub fn new(
        strategy: &'static dyn Strategy,
        mut play: Play,
        known: Option<KnownWin>,
        options: LayoutOptions,
        ctx: &mut Context,
    ) -> Self {
        let mut reviewer = Reviewer::new(strategy, play.clone(), known, ctx.job_memory());
        let turns = review::turns(&play);
        let turn = if play.table().is_won() { 0 } else { turns.len() - 1 };
        play.seek(turns[turn]);
        ctx.announce(REVIEW.of(ctx.lang()));
        Self {
            task: Some(ctx.spawn(move || reviewer.advance())),
            stage: Stage::new(play.table(), ctx.screen(), options),
            cursor: Cursor { play, turns, turn, report: Report::default() },
            wait: None,
            is_led: false,
            is_chart_held: false,
        }
    }

    /// The game at the turn that is shown, and a win from there if one is known.
    pub fn into_game(self) -> (Play, Option<Vec<Move>>) {
        let Cursor { play, report, .. } = self.cursor;
        let win = report.last_win.filter(|win| win.made == play.log_position());
        (play, win.map(|win| win.plan))
    }

    pub fn can_play_on(&self) -> bool {
        !self.cursor.play.table().is_won()
    }

    /// Follows a press along the chart, and the wheel.
    pub fn handle(&mut self, event: &Event, ctx: &mut Context) {
        let chart = self.frame(ctx.screen()).chart;
        match *event {
            Event::Pointer(pointer) => {
                let was_held = self.is_chart_held;
                self.is_chart_held = matches!(pointer.phase, Phase::Down | Phase::Drag)
                    && chart.contains(pointer.origin);
                if self.is_chart_held {
                    self.go_to(chart::turn_at(chart, &self.cursor, &pointer));
                } else if was_held {
                    ctx.announce(text::spoken(&self.cursor, ctx.lang()));
                }
            }
            Event::Wheel { steps, .. } if steps != 0.0 => {
                self.go_to(self.cursor.turn.saturating_add_signed(-steps.signum() as isize));
            }
            _ => {}
        }
    }

    /// Does what a button or a key asks for, but for leaving.
    pub fn perform(&mut self, action: ReviewAction, ctx: &mut Context) {
        let (turn, last) = (self.cursor.turn, self.cursor.last_turn());
        let mut setbacks = self.cursor.report.setbacks.iter().map(|setback| setback.turn);
        let next = match action {
            ReviewAction::Back => turn.saturating_sub(1),
            ReviewAction::Forward => turn + 1,
            ReviewAction::EarlierSetback => setbacks.rfind(|&it| it < turn).unwrap_or(0),
            ReviewAction::LaterSetback => setbacks.find(|&it| it > turn).unwrap_or(last),
            ReviewAction::GoTo(turn) => turn,
            ReviewAction::ToggleReplay => {
                let wait = self.wait.xor(Some(PACE));
                self.go_to(if turn == last { 0 } else { turn });
                self.wait = wait;
                return;
            }
        };
        self.go_to(next);
        ctx.announce(text::spoken(&self.cursor, ctx.lang()));
        if self.cursor.turn != turn {
            ctx.play(&sounds::PLACE);
        }
    }

    pub fn update(&mut self, dt: Duration, is_halted: bool, ctx: &mut Context) -> Wake {
        if let Some(Slice::Progress(report) | Slice::Done(report)) =
            self.task.as_mut().map(Task::poll)
        {
            self.take_report(report, ctx);
        }
        self.wait = self.wait.filter(|_| !is_halted).map(|wait| wait.saturating_sub(dt));
        if self.wait == Some(Duration::ZERO) {
            self.perform(ReviewAction::Forward, ctx);
            self.wait = self.cursor.played().map(|_| PACE);
        }
        // Cards that flew after a finger on the chart would hide the position that it asks for.
        let wake =
            self.stage.update(dt, self.cursor.play.table(), ctx.screen(), self.is_chart_held);
        wake.min(self.wait.map_or(Wake::OnInput, Wake::After))
    }

    pub fn controls(&self, screen: Screen) -> Vec<Control<Action>> {
        panel::controls(&self.cursor, &self.frame(screen), self.wait.is_some(), screen.lang)
    }

    /// Draws all that lies under its controls.
    pub fn draw(&self, canvas: &mut Canvas) {
        let frame = self.frame(canvas.screen());
        frame.panels.into_iter().for_each(|panel| canvas.panel(panel));
        panel::draw_texts(canvas, &self.cursor, &frame);
        chart::draw(canvas, frame.chart, &self.cursor);
        self.stage.draw(canvas, &self.cursor);
        canvas.show_messages_in(frame.table);
    }

    fn frame(&self, screen: Screen) -> Frame {
        Frame::new(screen, self.stage.options().is_left_handed)
    }

    fn go_to(&mut self, turn: usize) {
        let cursor = &mut self.cursor;
        cursor.turn = turn.min(cursor.last_turn());
        cursor.play.seek(cursor.turns[cursor.turn]);
        (self.wait, self.is_led) = (None, true);
    }

    /// Says the conclusion when it comes, and turns to the move that mattered most.
    fn take_report(&mut self, report: Report, ctx: &mut Context) {
        let is_news = report.conclusion.is_some() && self.cursor.report.conclusion.is_none();
        self.task.take_if(|_| report.is_complete);
        self.cursor.report = report;
        if !is_news {
            return;
        }
        ctx.announce(text::headline(&self.cursor, ctx.lang()));
        let Report { conclusion, .. } = self.cursor.report;
        let has_culprit = matches!(
            conclusion,
            Some(review::Conclusion::Lost { .. } | review::Conclusion::Won { .. })
        );
        let worst = self.cursor.report.worst().first().map(|setback| setback.turn);
        if let Some(turn) = worst.filter(|_| has_culprit && !self.is_led) {
            self.go_to(turn);
            ctx.announce(text::spoken(&self.cursor, ctx.lang()));
        }
    }
}
