//! The running game: it gives events to its parts, and carries out what they ask for.

use super::action::{Action, DialogKind};
use super::animation::{LONG_STOP, SHORT_STOP};
use super::banners::Banner;
use super::dealing::Dealing;
use super::guides::{self, MoveHighlight};
use super::hand::{Hand, Intent, Reach};
use super::layout::Shape;
use super::shortcuts::{self, KeyState};
use super::strings::*;
use super::view::View;
use super::{dialogs, link, messages, sounds, speech, status, toolbar};
use crate::games::patience::Patience;
use crate::games::patience::hints::{self, Advice, Assistant, DeadEndWatch, HelpRequest, Wish};
use crate::games::patience::model::{Illegal, Logged, Move, Terms, Variant};
use crate::games::patience::saves::{Origin, Session};
use crate::kit::ui::{Control, Dialog, Dialogs, Reply, Ui};
use crate::kit::{Canvas, Context, Date, Event, Lang, Phase, Pointer, Rng, Screen, Wake, theme};
use crate::registry::{Game, Saved, Start};
use std::rc::Rc;
use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);
/// The clock wakes every second, so a gap longer than this means that the computer slept.
const LONGEST_TICK: Duration = Duration::from_secs(5);

/// Where the player's attention is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Here,
    InProgramMenu,
    Away,
}

/// A patience on the screen.
struct CardTable {
    session: Session,
    dealing: Dealing,
    assistant: Assistant,
    dead_end: DeadEndWatch,
    hand: Hand,
    view: View,
    ui: Ui,
    dialogs: Dialogs<DialogKind>,
    can_finish: bool,
    /// Whether it started with no saved game. A link then replaces a deal that nobody has seen.
    is_first_visit: bool,
    focus: Focus,
    today: Option<Date>,
}

/// Starts a patience from its saves.
pub fn start(start: &mut Start, patience: &'static Patience) -> Box<dyn Game> {
    let mut rng = Rng::new(start.seed());
    let chosen = start.is_seed_chosen().then(|| start.seed());
    let first_number = chosen.unwrap_or_else(|| hints::random_number(&mut rng));
    let (mut session, has_game) = Session::load(start, patience, first_number);
    let mut is_fresh = !has_game && session.play().is_untouched();
    let mut dealing = Dealing::new(rng);
    match chosen {
        Some(number) => is_fresh |= session.open(session.terms_of(number), Origin::Chosen),
        None if is_fresh && session.profile.options.wish() != Wish::Any => {
            dealing.ask_random(&session)
        }
        None => {}
    }
    let mut view = View::new(&session, start.screen());
    if is_fresh {
        view.deal(&session);
    }
    Box::new(CardTable {
        assistant: Assistant::new(patience.strategy),
        dead_end: DeadEndWatch::default(),
        hand: Hand::new(session.table()),
        ui: Ui::default(),
        dialogs: Dialogs::default(),
        can_finish: can_finish(&session),
        is_first_visit: !has_game && chosen.is_none(),
        focus: Focus::Here,
        today: None,
        session,
        dealing,
        view,
    })
}

fn can_finish(session: &Session) -> bool {
    !session.play().is_practice() && session.patience.strategy.finish(session.table()).is_some()
}

/// Whether a key, a button or a finger has just gone down. A key that repeats has not.
fn is_press(event: &Event) -> bool {
    match event {
        Event::Key(press) => !press.is_repeat,
        Event::Pointer(pointer) => pointer.phase == Phase::Down,
        Event::SecondaryClick { .. } => true,
        _ => false,
    }
}

impl Game for CardTable {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        let is_press = is_press(&event);
        match &event {
            Event::FocusLost if self.focus == Focus::Here => self.focus = Focus::Away,
            Event::Link(text) => return self.follow_link(text, ctx),
            _ if is_press || event == Event::FocusGained => self.focus = Focus::Here,
            _ => {}
        }
        if let Some(kind) = self.dialogs.current() {
            let dialog = self.dialog(kind, ctx.screen());
            if let Some(action) = self.dialogs.handle(&event, &dialog, ctx) {
                self.perform(action, ctx);
            }
        } else if is_press && !self.is_halted() && self.assistant.is_playing() {
            // The press that stops the show does nothing else.
            self.assistant.stop();
        } else {
            match self.ui.handle(&event, &self.controls(ctx.lang()), ctx) {
                Reply::Action(action) => self.perform(action, ctx),
                Reply::Ignored => self.handle_on_table(&event, ctx),
                Reply::Consumed => {}
            }
        }
    }

    fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        self.today = Some(ctx.today());
        let mut wake = self.run_clock(dt);
        if let Some((terms, origin)) = self.dealing.poll(ctx) {
            self.open(terms, origin, ctx);
        }
        if !self.is_halted() {
            let has_indicator = self.has_indicator();
            if let Some(advice) = self.assistant.update(dt, self.session.play(), has_indicator, ctx)
            {
                self.take_advice(advice, ctx);
            }
            wake = wake.min(self.assistant.wake()).min(self.run_clock(Duration::ZERO));
        }
        if self.dead_end.update(self.session.patience.strategy, self.session.play(), ctx) {
            ctx.announce(NO_USEFUL_MOVE.of(ctx.lang()));
        }
        wake.min(self.view.update(dt, &self.session, &self.hand, ctx.screen(), self.is_halted()))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (screen, layout) = (canvas.screen(), &self.view.layout);
        self.view.draw_cloth(canvas, &self.session);
        let outlook = self.assistant.outlook(self.has_indicator());
        let tags = status::tags(self.session.play(), outlook, self.dealing.is_busy(), screen.lang);
        match layout.shape {
            Shape::Wide => status::draw_tags(canvas, &tags, layout.tags, 0.0, theme::MIST),
            Shape::Tall | Shape::Low => {
                status::draw_tags(canvas, &tags, layout.tags, 1.0, theme::CREAM)
            }
        }
        self.view.draw_cards(canvas, &self.session, &self.hand);
        self.ui.draw(canvas, &self.controls(screen.lang));
        guides::draw_held_cards(canvas, &self.hand, self.session.table(), layout);
        self.dialogs.draw(canvas, |kind| self.dialog(kind, screen));
        canvas.show_messages_in(layout.message_area(self.banner().map(|it| it.rect(layout))));
    }

    fn save(&self) -> Saved {
        self.session.save()
    }
}

impl CardTable {
    /// While this holds, the clock stands and no move is possible.
    fn is_halted(&self) -> bool {
        self.session.is_paused
            || self.focus != Focus::Here
            || self.dialogs.is_open()
            || self.dealing.is_busy()
    }

    /// A pause hides the indicator with the cards, since the solver does not start during one.
    fn has_indicator(&self) -> bool {
        self.session.comforts.indicator
            && self.session.play().can_be_helped()
            && !self.session.is_paused
    }

    /// No banner shows under a dialog, ours or the shell's, so that neither half covers the other.
    fn banner(&self) -> Option<Banner> {
        let is_idle = self.assistant.is_idle() && !self.dealing.is_busy();
        let banners = [
            (Banner::Pause, self.session.is_paused),
            (Banner::Victory, self.view.is_celebrating()),
            (Banner::Practice, self.session.play().is_practice()),
            (Banner::Finish, is_idle && self.can_finish),
            (Banner::DeadEnd, is_idle && self.dead_end.has_news()),
        ];
        let first = banners.into_iter().find_map(|(banner, applies)| applies.then_some(banner));
        first.filter(|_| !self.dialogs.is_open() && self.focus != Focus::InProgramMenu)
    }

    fn controls(&self, lang: Lang) -> Vec<Control<Action>> {
        let layout = &self.view.layout;
        let mut controls = toolbar::controls(&self.session, layout, lang);
        if let (Some(banner), Some(today)) = (self.banner(), self.today) {
            controls.extend(banner.controls(&self.session, layout, today, lang));
        }
        controls
    }

    fn dialog(&self, kind: &DialogKind, screen: Screen) -> Dialog<Action> {
        dialogs::build(kind, &self.session, &self.view.layout, screen)
    }

    /// An event that no control or dialog took.
    fn handle_on_table(&mut self, event: &Event, ctx: &mut Context) {
        let state = KeyState {
            uses_keyboard: self.session.uses_keyboard() || self.hand.is_led_by_screen_reader(),
            is_paused: self.session.is_paused,
            is_holding_cards: !self.hand.is_empty(),
            is_at_deal: self.session.play().made() == 0,
        };
        let action = match event {
            Event::Key(press) => shortcuts::action(*press, state),
            Event::Pointer(pointer) if pointer.phase == Phase::Down && state.is_paused => {
                Some(Action::TogglePause)
            }
            _ => None,
        };
        if let Some(action) = action {
            return self.perform(action, ctx);
        }
        if self.is_halted() || self.session.table().is_won() {
            return self.hand.let_go();
        }
        let reach = Reach {
            table: self.session.table(),
            layout: &self.view.layout,
            strategy: self.session.patience.strategy,
            tap: self.session.comforts.tap,
        };
        let banner = self.banner().map(|banner| banner.rect(reach.layout));
        let intent = match *event {
            // A banner shields the cards under it.
            Event::Pointer(Pointer { phase: Phase::Down, at, .. })
                if banner.is_some_and(|banner| banner.contains(at)) =>
            {
                None
            }
            Event::Pointer(pointer) => self.hand.point(&pointer, reach),
            Event::SecondaryClick { at } if self.session.comforts.right_click => {
                self.hand.right_click(at, reach)
            }
            Event::Key(press) if state.uses_keyboard => self.hand.press_key(press, reach),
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

    fn carry_out(&mut self, intent: Intent, ctx: &mut Context) {
        let plays_safe_cards = self.session.plays_safe_cards();
        let made = match intent {
            Intent::Try(step) => self.make(step, plays_safe_cards, ctx),
            Intent::SendSafeCardsHome => {
                let first = self.session.patience.strategy.safe_move(self.session.table());
                first.map_or(Err(Illegal::DoesNotFit), |step| self.make(step, true, ctx))
            }
            Intent::Impossible => Err(Illegal::DoesNotFit),
        };
        let Err(reason) = made else { return self.assistant.stop() };
        ctx.play(&sounds::REFUSED);
        match messages::of_refusal(reason, ctx.lang()) {
            Some(message) => ctx.notify(message),
            None => ctx.announce(NOT_ALLOWED.of(ctx.lang())),
        }
    }

    fn perform(&mut self, action: Action, ctx: &mut Context) {
        if !action.keeps_dialog() {
            self.dialogs.close();
        }
        self.hand.let_go();
        match action {
            Action::NewGame => self.dealing.ask_random(&self.session),
            Action::PlayDay(day) => self.dealing.ask_daily(&self.session, day),
            Action::PlayNumber(number) => {
                self.open(self.session.terms_of(number), Origin::Chosen, ctx)
            }
            Action::Resume(play) => {
                self.jump(|session| session.resume(Rc::unwrap_or_clone(play)), ctx)
            }
            Action::Restart => self.jump(Session::restart, ctx),
            Action::Undo => self.undo(ctx),
            Action::Redo if self.session.history().can_redo() => {
                self.jump(Session::redo, ctx);
                ctx.play(&sounds::DRAW);
                ctx.announce(REDONE.of(ctx.lang()));
            }
            Action::TogglePause => {
                self.session.is_paused = !self.session.is_paused && !self.session.table().is_won();
                ctx.save();
            }
            Action::Ask(request) => self.ask(request, ctx),
            Action::AskKnowingly(request) => {
                self.session.comforts.knows_cost_of_help = true;
                self.ask(request, ctx);
            }
            Action::Finish => self.assistant.finish(self.session.table()),
            Action::DismissDeadEnd => self.dead_end.dismiss(),
            Action::CopyLink => {
                ctx.copy_link(link::write(
                    self.session.play().terms(),
                    self.session.patience.rules,
                ));
            }
            Action::SetVariant(variant) => self.set_variant(variant, ctx),
            Action::SetOptions(options) => {
                self.session.profile.options = options;
                ctx.save();
            }
            Action::SetComforts(comforts) => {
                self.session.comforts = comforts;
                ctx.save();
            }
            Action::ResetStatistics => {
                self.session.profile.statistics.reset();
                self.open_dialog(DialogKind::Statistics);
                ctx.save();
            }
            Action::Open(kind) => self.open_dialog(kind),
            Action::OpenMyGames => {
                let games = self.session.kept_games().into_iter().map(Rc::new);
                self.open_dialog(DialogKind::MyGames(games.collect()));
            }
            Action::OpenCalendar => {
                self.open_dialog(DialogKind::Calendar { shown: ctx.today(), today: ctx.today() });
            }
            Action::Show(kind) => {
                if let Some(open) = self.dialogs.current_mut() {
                    *open = kind;
                }
            }
            Action::OpenProgramMenu => {
                self.focus = Focus::InProgramMenu;
                ctx.open_menu();
            }
            Action::Leave => ctx.leave(),
            Action::Exit => ctx.exit(),
            Action::CloseDialog | Action::LetGo | Action::Redo => {}
        }
    }

    fn open_dialog(&mut self, kind: DialogKind) {
        self.ui.release();
        self.dialogs.open(kind);
    }

    /// Makes a move if it is legal, and after it sends safe cards home if that is wanted.
    fn make(
        &mut self,
        step: Move,
        sends_safe_cards: bool,
        ctx: &mut Context,
    ) -> Result<(), Illegal> {
        let before = self.session.table().clone();
        self.session.make(Logged { step, is_automatic: false })?;
        self.assistant.follow(step, self.session.play());
        self.after_change(ctx);
        if let Some(table) = before.midway(step) {
            self.view.animation.stop_at(table, LONG_STOP);
        }
        // A card that is taken back from a foundation must not fly straight home again.
        let takes_back =
            matches!(step, Move::Shift { card, .. } if before.locate(card).0.is_foundation());
        if sends_safe_cards && !takes_back {
            self.send_safe_cards_home();
        }

        let table = self.session.table();
        ctx.announce(speech::outcome(step, &before, table, ctx.lang()));
        if table.is_won() {
            ctx.announce(VICTORY.of(ctx.lang()));
        }
        ctx.play(match step {
            _ if table.is_won() => &sounds::WIN,
            _ if table.cards_home() > before.cards_home() => &sounds::HOME,
            Move::Draw => &sounds::DRAW,
            Move::Shift { .. } => &sounds::PLACE,
        });
        Ok(())
    }

    fn send_safe_cards_home(&mut self) {
        while let Some(step) = self.session.patience.strategy.safe_move(self.session.table()) {
            let stop = self.session.table().clone();
            if self.session.make(Logged { step, is_automatic: true }).is_err() {
                break;
            }
            self.view.animation.stop_at(stop, SHORT_STOP);
            self.assistant.follow(step, self.session.play());
        }
        self.can_finish = can_finish(&self.session);
    }

    fn undo(&mut self, ctx: &mut Context) {
        if self.dealing.is_busy() {
            return self.dealing.cancel();
        }
        if self.session.play().can_undo() {
            ctx.announce(UNDONE.of(ctx.lang()));
        } else if self.session.history().can_undo() {
            ctx.notify(BACK_TO_EARLIER_GAME.of(ctx.lang()));
        } else {
            return;
        }
        self.jump(Session::undo, ctx);
        ctx.play(&sounds::DRAW);
    }

    /// Goes to a position that is not one move ahead.
    fn jump(&mut self, change: impl FnOnce(&mut Session), ctx: &mut Context) {
        let terms = self.session.play().terms();
        change(&mut self.session);
        if self.session.play().terms() != terms {
            self.dead_end = DeadEndWatch::default();
        }
        self.session.is_paused = false;
        self.assistant.forget();
        self.dealing.cancel();
        self.after_change(ctx);
    }

    fn after_change(&mut self, ctx: &mut Context) {
        self.hand.let_go();
        self.view.highlight = None;
        self.view.animation.skip_stops();
        self.dead_end.forget();
        self.can_finish = can_finish(&self.session);
        ctx.save();
    }

    /// Puts a deal on the table, as it was left if it is a kept one.
    fn open(&mut self, terms: Terms, origin: Origin, ctx: &mut Context) {
        let mut is_fresh = false;
        self.jump(|session| is_fresh = session.open(terms, origin), ctx);
        ctx.announce(DEAL_LABEL.fill(ctx.lang(), &[&terms.number]));
        if is_fresh {
            self.view.deal(&self.session);
            ctx.play(&sounds::DEAL);
        }
        let is_promised = is_fresh && !self.session.play().is_practice() && !self.dialogs.is_open();
        if let (Origin::Daily(day), true) = (origin, is_promised) {
            ctx.notify(DAILY_DEALT.fill(ctx.lang(), &[&messages::date(day, ctx.lang())]));
        }
    }

    fn follow_link(&mut self, text: &str, ctx: &mut Context) {
        match link::read(text, self.session.patience.rules) {
            Some((number, Some(variant))) => {
                self.open(Terms { number, variant }, Origin::Chosen, ctx)
            }
            Some((number, None)) => self.perform(Action::PlayNumber(number), ctx),
            None => ctx.notify(UNREADABLE_LINK.of(ctx.lang())),
        }
        if self.is_first_visit {
            self.session.forget_earlier_deals();
        }
    }

    /// A new stage is dealt at once. Any other change waits for a game that has been begun.
    fn set_variant(&mut self, variant: Variant, ctx: &mut Context) {
        self.session.set_variant(variant);
        ctx.save();
        let (play, rules) = (self.session.play(), self.session.patience.rules);
        let terms = Terms { variant, ..play.terms() };
        let is_new_stage = play.is_practice() || rules.whole_game(variant) != variant;
        if terms == play.terms() || !(is_new_stage || play.is_untouched()) {
            return;
        }
        let is_same_game = rules.whole_game(variant) == rules.whole_game(play.terms().variant);
        match play.marks.day {
            Some(day) => self.dealing.ask_daily(&self.session, day),
            None if !is_same_game && self.session.profile.options.winnable_only => {
                self.dealing.ask_random(&self.session);
            }
            None => self.open(terms, Origin::Chosen, ctx),
        }
    }

    /// Starts help, unless the player has yet to be told what that costs.
    fn ask(&mut self, request: HelpRequest, ctx: &mut Context) {
        let play = self.session.play();
        if !play.can_be_helped() {
            return;
        }
        if self.session.comforts.knows_cost_of_help || play.marks.is_helped {
            self.assistant.start(request, play, ctx);
            self.session.is_paused = false;
        } else {
            self.open_dialog(DialogKind::CostOfHelp(request));
        }
    }

    fn take_advice(&mut self, advice: Advice, ctx: &mut Context) {
        let pointed = match advice {
            Advice::Make(step) => {
                if self.make(step, false, ctx).is_err() {
                    self.assistant.stop();
                }
                return;
            }
            Advice::Hint(step) => Some(step),
            Advice::NoWin { sensible, .. } => sensible,
            Advice::GoBack { made, .. } => {
                self.session.seek(made);
                self.after_change(ctx);
                Some(self.session.play().log()[made].step)
            }
            Advice::ShowBegins | Advice::StillWinnable | Advice::NeverWinnable { .. } => None,
        };
        if let Some(message) = messages::of_advice(advice, self.session.play(), ctx.lang()) {
            ctx.notify(message);
        }
        if let Some(step) = pointed {
            let is_mistake = matches!(advice, Advice::GoBack { .. });
            self.view.highlight = Some(MoveHighlight { step, is_mistake });
            let name = speech::move_name(step, self.session.table(), ctx.lang());
            ctx.announce(if is_mistake { name } else { HINT_IS.fill(ctx.lang(), &[&name]) });
        }
        self.session.mark_helped();
        ctx.save();
    }

    /// The clock starts with the first move.
    fn run_clock(&mut self, dt: Duration) -> Wake {
        let play = self.session.play();
        if self.is_halted() || play.made() == 0 || play.table().is_won() {
            return Wake::OnInput;
        }
        self.session.pass_time(dt.min(LONGEST_TICK));
        Wake::After(SECOND - Duration::from_nanos(self.session.play().time.subsec_nanos().into()))
    }
}
