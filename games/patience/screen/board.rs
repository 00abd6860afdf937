//! The game in play. Every move and every jump goes through here, with its motion, sound and speech.

use super::animation::{LONG_STOP, SHORT_STOP};
use super::hand::{Hand, Intent, Reach};
use super::rating::Rating;
use super::strings::*;
use super::view::View;
use super::{defaults, messages, sounds, speech};
use crate::games::patience::hints::review::KnownWin;
use crate::games::patience::hints::{Advice, Assistant, DeadEndWatch, HelpRequest, Outlook};
use crate::games::patience::model::{Illegal, Logged, Move, Play, Table};
use crate::games::patience::saves::{Origin, Session};
use crate::kit::{Context, Event, Lang, Screen, Wake};
use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);
/// The clock wakes every second, so a gap longer than this means that the computer slept.
const LONGEST_TICK: Duration = Duration::from_secs(5);

/// A session, with the hand that plays it, the solver that helps, and its picture.
pub struct Board {
    pub session: Session,
    pub assistant: Assistant,
    pub hand: Hand,
    pub view: View,
    dead_end: DeadEndWatch,
    rating: Rating,
    can_finish: bool,
}

impl Board {
    pub fn new(session: Session, screen: Screen) -> Self {
        Self {
            assistant: Assistant::new(session.patience.strategy),
            hand: Hand::new(session.table()),
            view: View::new(&session, session.table(), screen),
            dead_end: DeadEndWatch::default(),
            rating: Rating::default(),
            can_finish: can_finish(&session),
            session,
        }
    }

    /// Whether nothing is left to decide, and Finish would win.
    pub fn can_finish(&self) -> bool {
        self.can_finish
    }

    pub fn is_dead_end(&self) -> bool {
        self.dead_end.has_news()
    }

    /// What the solver has to show of the position.
    pub fn outlook(&self) -> Option<Outlook> {
        self.assistant.outlook(self.has_indicator())
    }

    /// Gives an event to the hand, and makes the move that it means.
    pub fn handle(&mut self, event: &Event, ctx: &mut Context) {
        let (session, layout) = (&self.session, &self.view.layout);
        let table = session.table();
        let tap = defaults::tap(session, ctx.screen());
        let hint = self.view.hint.map(|hint| hint.step);
        let reach = Reach { table, layout, strategy: session.patience.strategy, tap, hint };
        let intent = match *event {
            Event::Pointer(pointer) => self.hand.point(&pointer, reach),
            Event::SecondaryClick { at } if session.shared_options.right_click => {
                self.hand.right_click(at, reach)
            }
            Event::Key(press) if self.uses_keyboard(ctx) => self.hand.press_key(press, reach),
            Event::FocusOn { area } => {
                self.hand.focus_on(area.center(), reach);
                None
            }
            _ => None,
        };
        if self.session.play().is_practice() {
            self.hand.let_go();
        }
        if let Some(intent) = intent {
            self.carry_out(intent, ctx);
        }
    }

    /// Whether keys play. A gamepad's and a screen reader's always do.
    pub fn uses_keyboard(&self, ctx: &Context) -> bool {
        self.session.uses_keyboard() || ctx.pad().is_some() || self.hand.is_led_by_screen_reader()
    }

    /// Lets time pass for the clock and the solver, while moves are possible.
    pub fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        if self.is_clock_running() {
            self.session.pass_time(dt.min(LONGEST_TICK));
        }
        let has_indicator = self.has_indicator();
        if let Some(advice) = self.assistant.update(dt, self.session.play(), has_indicator, ctx) {
            self.take_advice(advice, ctx);
        }
        // The indicator knows the hidden cards, so its verdict is help.
        let has_verdict = matches!(self.outlook(), Some(Outlook::Winnable | Outlook::Lost));
        if has_verdict && !self.session.play().flags.is_helped {
            self.session.mark_helped();
            ctx.save();
        }
        let is_thinking = self.outlook() == Some(Outlook::Thinking);
        self.rating.update(&mut self.session, is_thinking, ctx);
        if self.dead_end.update(self.session.patience.strategy, self.session.play(), ctx) {
            ctx.announce(NO_USEFUL_MOVE.of(ctx.lang()));
        }
        if !self.is_clock_running() {
            return self.assistant.wake();
        }
        let into_second = Duration::from_nanos(self.session.play().time.subsec_nanos().into());
        self.assistant.wake().min(Wake::After(SECOND - into_second))
    }

    pub fn undo(&mut self, ctx: &mut Context) {
        let (play, lang) = (self.session.play(), ctx.lang());
        let (can_undo_move, position) = (play.can_undo(), play.log_position());
        if !self.session.history().can_undo() {
            return;
        }
        self.jump(Session::undo, ctx);
        ctx.play(&sounds::DRAW);
        let play = self.session.play();
        if !can_undo_move {
            ctx.notify(BACK_TO_EARLIER_GAME.of(lang));
        } else if let Some(undone) = play.log().get(play.log_position()..position) {
            ctx.announce(UNDONE.fill(lang, &[&name_moves(play.table(), undone, lang)]));
        } else {
            ctx.announce(RESTART_UNDONE.of(lang));
        }
        if !play.can_undo() {
            self.warn_if_shown(ctx);
        }
    }

    pub fn redo(&mut self, ctx: &mut Context) {
        if !self.session.history().can_redo() {
            return;
        }
        let (before, lang) = (self.session.play().clone(), ctx.lang());
        self.jump(Session::redo, ctx);
        ctx.play(&sounds::DRAW);
        if before.can_redo() {
            let redone = &before.log()[before.log_position()..self.session.play().log_position()];
            ctx.announce(REDONE.fill(lang, &[&name_moves(before.table(), redone, lang)]));
        } else {
            ctx.announce(messages::deal_name(self.session.play(), lang));
        }
    }

    pub fn restart(&mut self, ctx: &mut Context) {
        self.jump(Session::restart, ctx);
        ctx.announce(RESTARTED.of(ctx.lang()));
    }

    pub fn toggle_pause(&mut self, ctx: &mut Context) {
        if !self.session.table().is_won() {
            self.session.is_paused = !self.session.is_paused;
            ctx.announce(if self.session.is_paused { PAUSED } else { CONTINUED }.of(ctx.lang()));
            ctx.save();
        }
    }

    pub fn ask(&mut self, request: HelpRequest, ctx: &mut Context) {
        if self.session.play().can_be_helped() {
            let is_fair = self.session.shared_options.fair_hints;
            self.assistant.start(request, is_fair, self.session.play(), ctx);
            self.session.is_paused = false;
        }
    }

    pub fn finish(&mut self, ctx: &mut Context) {
        self.assistant.finish(self.session.table());
        ctx.announce(FINISHING.of(ctx.lang()));
    }

    /// Puts a deal on the table, as it was left if it is unfinished. Says whether it is fresh.
    pub fn open(&mut self, fresh: Play, origin: Origin, ctx: &mut Context) -> bool {
        let mut is_fresh = false;
        self.jump(|session| is_fresh = session.open_given(fresh, origin), ctx);
        ctx.announce(messages::deal_name(self.session.play(), ctx.lang()));
        if is_fresh {
            self.deal_out(ctx);
        }
        self.warn_if_shown(ctx);
        is_fresh
    }

    /// Says that the game cannot be won any more, before the player goes on with it in vain.
    pub fn warn_if_shown(&self, ctx: &mut Context) {
        if self.session.play().flags.is_shown && !self.session.table().is_won() {
            ctx.notify(SHOWN_NEEDS_RESTART.of(ctx.lang()));
        }
    }

    /// Shows the cards being dealt.
    pub fn deal_out(&mut self, ctx: &mut Context) {
        self.view.deal(self.session.table());
        ctx.play(&sounds::DEAL);
    }

    /// Stops all background work, to make way for a review, and gives the latest win that is known.
    pub fn stop_thinking(&mut self) -> Option<KnownWin> {
        let win = self.assistant.latest_win(self.session.play());
        self.assistant.forget();
        self.rating = Rating::default();
        self.view.forget_position();
        win
    }

    /// Goes to a position that is not one move ahead.
    pub fn jump(&mut self, change: impl FnOnce(&mut Session), ctx: &mut Context) {
        change(&mut self.session);
        self.session.is_paused = false;
        self.assistant.forget();
        self.after_change(ctx);
    }

    /// A pause hides the indicator with the cards, since the solver does not start during one.
    fn has_indicator(&self) -> bool {
        self.session.shared_options.indicator
            && self.session.play().can_be_helped()
            && !self.session.is_paused
    }

    /// The clock starts with the first move.
    fn is_clock_running(&self) -> bool {
        self.session.play().log_position() > 0 && !self.session.table().is_won()
    }

    /// Makes the move that the hand means, or else shakes the card.
    fn carry_out(&mut self, intent: Intent, ctx: &mut Context) {
        let plays_safe_cards = self.session.plays_safe_cards();
        let made = match intent {
            Intent::Try(step) => self.make(step, plays_safe_cards, ctx),
            Intent::SendSafeCardsHome => {
                let first = self.session.patience.strategy.safe_move(self.session.table());
                first.map_or(Err(Illegal::DoesNotFit), |step| self.make(step, true, ctx))
            }
            Intent::Impossible(_) => Err(Illegal::DoesNotFit),
        };
        let Err(reason) = made else { return self.assistant.stop() };
        ctx.play(&sounds::REFUSED);
        if let Intent::Impossible(Some(card)) = intent {
            self.view.animation.shake(card, self.session.table());
        }
        match messages::of_refusal(reason, ctx.lang()) {
            Some(message) => ctx.notify(message),
            None => ctx.announce(NOT_ALLOWED.of(ctx.lang())),
        }
    }

    /// Makes a move if it is legal, and after it sends safe cards home if that is wanted.
    fn make(&mut self, step: Move, sends_safe: bool, ctx: &mut Context) -> Result<(), Illegal> {
        let before = self.session.table().clone();
        self.make_logged(Logged { step, is_automatic: false }, ctx)?;
        self.after_change(ctx);
        if let Some(table) = before.midway(step) {
            self.view.animation.stop_at(table, LONG_STOP);
        }
        // A card that is taken back from a foundation must not fly straight home again.
        let takes_back =
            matches!(step, Move::Shift { card, .. } if before.locate(card).0.is_foundation());
        if sends_safe && !takes_back {
            self.send_safe_cards_home(ctx);
        }

        let table = self.session.table();
        let is_victory = table.is_won() && !self.session.play().flags.is_shown;
        if table.is_won() && !is_victory {
            ctx.announce(SOLUTION_SHOWN.of(ctx.lang()));
        } else if is_victory {
            ctx.announce(VICTORY.of(ctx.lang()));
            self.view.expect_show(self.session.play().deal_id().number);
        }
        ctx.play(&match step {
            _ if is_victory => sounds::WIN.clone(),
            Move::Draw => sounds::DRAW.clone(),
            Move::Shift { .. } if table.cards_home() <= before.cards_home() => {
                sounds::PLACE.clone()
            }
            Move::Shift { card, .. } => sounds::home(table.locate(card).1),
        });
        Ok(())
    }

    fn send_safe_cards_home(&mut self, ctx: &mut Context) {
        while let Some(step) = self.session.patience.strategy.safe_move(self.session.table()) {
            let stop = self.session.table().clone();
            if self.make_logged(Logged { step, is_automatic: true }, ctx).is_err() {
                break;
            }
            self.view.animation.stop_at(stop, SHORT_STOP);
        }
        self.can_finish = can_finish(&self.session);
    }

    /// Makes one entry of the log, and speaks it.
    fn make_logged(&mut self, entry: Logged, ctx: &mut Context) -> Result<(), Illegal> {
        let before = self.session.table().clone();
        self.session.make(entry)?;
        self.assistant.follow(entry.step, self.session.play());
        ctx.announce(speech::outcome(entry.step, &before, self.session.table(), ctx.lang()));
        Ok(())
    }

    fn after_change(&mut self, ctx: &mut Context) {
        self.hand.let_go();
        self.view.forget_position();
        self.dead_end.forget();
        self.can_finish = can_finish(&self.session);
        ctx.save();
    }

    fn take_advice(&mut self, advice: Advice, ctx: &mut Context) {
        let pointed = match advice {
            Advice::Make(step) => {
                if self.make(step, false, ctx).is_err() {
                    self.assistant.stop();
                }
                return;
            }
            Advice::Hint(hint) => Some(hint),
            Advice::NoWin { sensible, .. } => sensible,
            Advice::ShowBegins if !self.can_finish() => {
                self.session.mark_shown();
                None
            }
            Advice::ShowBegins | Advice::NoUsefulMove => None,
        };
        if let Some(message) = messages::of_advice(advice, ctx.lang()) {
            ctx.notify(message);
        }
        self.view.hint = pointed;
        if let Some(hint) = pointed {
            let lang = ctx.lang();
            let name = speech::move_name(hint.step, self.session.table(), lang);
            ctx.announce(format!("{}. {}", HINT_IS.fill(lang, &[&name]), hint.reason.text(lang)));
        }
        self.session.mark_helped();
        ctx.save();
    }
}

fn can_finish(session: &Session) -> bool {
    let play = session.play();
    !play.is_practice() && session.patience.strategy.finish(play.table()).is_some()
}

/// Names moves that follow one another from a position.
fn name_moves(start: &Table, moves: &[Logged], lang: Lang) -> String {
    let mut table = start.clone();
    let name = |entry: &Logged| {
        let name = speech::move_name(entry.step, &table, lang);
        table.play(entry.step).ok().map(|()| name)
    };
    moves.iter().map_while(name).collect::<Vec<_>>().join(". ")
}
