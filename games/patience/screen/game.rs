//! The running game: it gives events to its parts, and carries out what they ask for.

use super::action::{Action, DialogKind};
use super::animation::{Animation, LONG_STOP, SHORT_STOP};
use super::cards::Cards;
use super::guides::{self, MoveHighlight};
use super::hand::{Hand, Intent, Reach};
use super::layout::{Layout, Seating, Shape};
use super::shortcuts::{self, KeyState};
use super::strings::*;
use super::toolbar::Toolbar;
use super::{art, banners, dialogs, sounds};
use crate::games::patience::Patience;
use crate::games::patience::hints::{self, Advice, Assistant, Pending, Wish, Work};
use crate::games::patience::model::{History, Logged, Move, Play, Table, Terms};
use crate::games::patience::saves::{Options, Profile, Record};
use crate::kit::ui::{Control, Dialog, Dialogs, Reply, Ui};
use crate::kit::{Canvas, Context, Event, Phase, Pointer, Rng, Screen, VictoryCycle, Wake};
use crate::registry::{Game, Saved, Start};
use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);

/// Why the game stands still.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pause {
    Asked,
    Away,
}

/// A patience on the screen.
struct CardTable {
    patience: &'static Patience,
    history: History,
    profile: Profile,
    rng: Rng,
    pause: Option<Pause>,
    dealing: Option<Pending<Terms>>,
    assistant: Assistant,
    highlight: Option<MoveHighlight>,
    can_finish: bool,
    layout: Layout,
    animation: Animation,
    victory: Option<(VictoryCycle, Duration)>,
    hand: Hand,
    ui: Ui,
    dialogs: Dialogs<DialogKind>,
}

pub fn start(start: &mut Start, patience: &'static Patience) -> Box<dyn Game> {
    let rules = patience.rules;
    let profile = start.profile(Profile::is_possible);
    let mut rng = Rng::new(start.seed());
    let chosen = start.is_seed_chosen().then(|| profile.options.terms(rules, start.seed()));
    let saved = start.progress(|record: Record| record.restore(rules));
    let is_chosen = |play: &Play| {
        chosen.is_none_or(|terms| terms.number == play.terms().number && !play.table().is_won())
    };
    let resumes = saved.as_ref().is_some_and(|history| is_chosen(&history.current));
    let history = match (saved, chosen) {
        (Some(mut history), Some(terms)) if !resumes => {
            history.begin(Play::new(rules, terms));
            history
        }
        (Some(history), _) => history,
        (None, Some(terms)) => History::new(Play::new(rules, terms)),
        (None, None) => {
            let mut work = random_deal(patience, &profile.options, &mut rng);
            let terms = std::iter::repeat_with(&mut work).flatten().next();
            History::new(Play::new(rules, terms.expect("the search has no end but a deal")))
        }
    };
    let table = history.current.table();
    let layout = lay_out(start.screen(), patience, table, &profile.options);
    let animate = if resumes { Animation::at_rest } else { Animation::dealing };
    Box::new(CardTable {
        animation: animate(table, &layout),
        can_finish: can_finish(patience, &history.current),
        assistant: Assistant::new(patience.strategy),
        hand: Hand::new(table),
        ui: Ui::default(),
        dialogs: Dialogs::default(),
        pause: None,
        dealing: None,
        highlight: None,
        victory: None,
        patience,
        history,
        profile,
        rng,
        layout,
    })
}

fn lay_out(screen: Screen, patience: &Patience, table: &Table, options: &Options) -> Layout {
    let seating = Seating {
        is_left_handed: options.left_handed,
        has_stock_below: false,
        deck: options.deck(),
    };
    Layout::new(screen, patience.geometry, table, seating)
}

fn can_finish(patience: &Patience, play: &Play) -> bool {
    !play.is_practice() && patience.strategy.finish(play.table()).is_some()
}

fn random_deal(patience: &Patience, options: &Options, rng: &mut Rng) -> Work<Terms> {
    let wish = if options.winnable_only { Wish::Winnable } else { Wish::Any };
    let variant = options.terms(patience.rules, 0).variant;
    hints::random_deal(patience.rules, patience.strategy, variant, wish, rng.next_u64())
}

impl Game for CardTable {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        match event {
            Event::FocusLost => self.pause = self.pause.or(Some(Pause::Away)),
            Event::FocusGained => self.pause = self.pause.filter(|&pause| pause == Pause::Asked),
            _ => {}
        }
        let is_press =
            matches!(event, Event::Key(_) | Event::Pointer(Pointer { phase: Phase::Down, .. }));
        if let Some(kind) = self.dialogs.current() {
            let dialog = self.dialog(kind, ctx.screen());
            if let Some(action) = self.dialogs.handle(&event, &dialog, ctx) {
                self.perform(action, ctx);
            }
        } else if is_press && !self.is_halted() && self.assistant.is_playing() {
            self.assistant.stop();
        } else {
            match self.ui.handle(&event, &self.controls(ctx.screen()), ctx) {
                Reply::Action(action) => self.perform(action, ctx),
                Reply::Ignored => self.handle_on_table(&event, ctx),
                Reply::Consumed => {}
            }
        }
    }

    fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        if let Some(terms) = self.dealing.as_mut().and_then(Pending::poll) {
            self.deal(terms, ctx);
        }
        let mut wake = self.run_clock(dt);
        if !self.is_halted() {
            let has_indicator = self.has_indicator();
            if let Some(advice) =
                self.assistant.update(dt, &self.history.current, has_indicator, ctx)
            {
                self.take_advice(advice, ctx);
            }
            wake = wake.min(self.assistant.wake());
        }
        wake.min(self.animate(dt, ctx.screen()))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (screen, layout, table) = (canvas.screen(), &self.layout, self.table());
        art::draw_cloth(canvas, self.profile.options.table, screen.bounds);
        art::draw_flourishes(canvas, layout.tableau);
        canvas.panel(layout.panel);
        if layout.shape == Shape::Tall {
            canvas.panel(layout.header);
        }
        let cards = Cards {
            table: self.animation.shown(table),
            layout,
            animation: &self.animation,
            held: self.hand.held_cards(table, layout).first().map(|&(card, _)| card),
            are_outlined: self.patience.geometry.outlines_cards(),
            are_dimmed: self.patience.habits.dims_cards == Some(true),
            are_hidden: self.pause == Some(Pause::Asked),
            ace: "A",
        };
        cards.draw_slots(canvas);
        if let Some((cycle, age)) = &self.victory {
            for place in table.foundations() {
                if let Some(king) = table.stack(place).top() {
                    cycle.draw(canvas, &layout.seating.deck, king.suit(), layout.slot(place));
                }
            }
            banners::draw_victory(canvas, layout.tableau, self.play(), *age);
        } else {
            cards.draw(canvas);
        }
        if self.pause.is_some() && self.victory.is_none() {
            banners::draw_pause(canvas, layout.cloth);
        } else {
            guides::draw_hand(canvas, &self.hand, table, layout);
            if let Some(highlight) = self.highlight.filter(|_| cards.held.is_none()) {
                guides::draw_highlight(canvas, highlight, table, layout);
            }
        }
        self.ui.draw(canvas, &self.controls(screen));
        guides::draw_held_cards(canvas, &self.hand, table, layout);
        self.dialogs.draw(canvas, |kind| self.dialog(kind, screen));
    }

    fn save(&self) -> Saved {
        Saved::default().progress(&Record::of(&self.history)).profile(&self.profile)
    }
}

impl CardTable {
    fn play(&self) -> &Play {
        &self.history.current
    }

    fn table(&self) -> &Table {
        self.play().table()
    }

    fn is_halted(&self) -> bool {
        self.pause.is_some() || self.dialogs.is_open() || self.dealing.is_some()
    }

    fn has_indicator(&self) -> bool {
        self.profile.options.indicator && self.play().can_be_helped()
    }

    fn dialog(&self, kind: &DialogKind, screen: Screen) -> Dialog<Action> {
        dialogs::build(kind, self.patience, self.play(), &self.profile, screen)
    }

    fn controls(&self, screen: Screen) -> Vec<Control<Action>> {
        let toolbar = Toolbar {
            history: &self.history,
            profile: &self.profile,
            layout: &self.layout,
            outlook: self.assistant.outlook(self.has_indicator()),
            is_paused: self.pause.is_some() && self.victory.is_none(),
            can_finish: self.can_finish && self.assistant.is_idle(),
        };
        toolbar.controls(screen)
    }

    fn handle_on_table(&mut self, event: &Event, ctx: &mut Context) {
        let state = KeyState {
            uses_keyboard: self.profile.options.keyboard || self.patience.habits.uses_keyboard,
            is_paused: self.pause.is_some(),
            is_holding_cards: !self.hand.is_empty(),
            is_at_deal: self.play().made() == 0,
        };
        let action = match event {
            Event::Key(press) => shortcuts::action(*press, state),
            Event::Pointer(pointer) if pointer.phase == Phase::Down && state.is_paused => {
                Some(Action::Continue)
            }
            _ => None,
        };
        if let Some(action) = action {
            return self.perform(action, ctx);
        }
        if self.is_halted() || self.table().is_won() {
            return self.hand.let_go();
        }
        let reach = Reach {
            table: self.history.current.table(),
            layout: &self.layout,
            strategy: self.patience.strategy,
            tap: self.profile.options.tap(),
        };
        let intent = match event {
            Event::Pointer(pointer) => self.hand.point(pointer, reach),
            Event::Key(press) if state.uses_keyboard && !press.ctrl => {
                self.hand.press_key(press.key, reach)
            }
            _ => None,
        };
        if self.play().is_practice() {
            self.hand.let_go();
        }
        match intent {
            Some(Intent::Try(step)) if self.make(step, ctx) => self.assistant.stop(),
            Some(Intent::Try(_) | Intent::Impossible) => ctx.play(&sounds::REFUSED),
            Some(Intent::SendSafeCardsHome) => self.send_safe_cards_home(ctx),
            None => {}
        }
    }

    fn perform(&mut self, action: Action, ctx: &mut Context) {
        let (options, rules) = (self.profile.options, self.patience.rules);
        if !matches!(action, Action::Choose(_) | Action::TypeNumber(_) | Action::PlayNumber) {
            self.dialogs.close();
        }
        self.hand.let_go();
        match action {
            Action::NewGame => self.deal_at_random(ctx),
            Action::Restart => self.jump(ctx, |history| history.current.seek(0)),
            Action::DailyDeal => {
                let variant = options.terms(rules, 0).variant;
                let work = hints::daily_deal(rules, self.patience.strategy, variant, ctx.today());
                self.dealing = Some(Pending::start(work, 4, ctx));
                ctx.notify(DAILY_DEALT.fill(ctx.lang(), &[&ctx.today()]));
            }
            Action::TypeNumber(typed) => {
                if let Some(kind) = self.dialogs.current_mut() {
                    *kind = DialogKind::Number { typed, is_refused: false };
                }
            }
            Action::PlayNumber => self.deal_typed_number(ctx),
            Action::Undo if self.history.can_undo() => {
                if self.play().made() == 0 {
                    ctx.notify(BACK_TO_EARLIER_GAME.of(ctx.lang()));
                }
                self.jump(ctx, History::undo);
                ctx.play(&sounds::DRAW);
            }
            Action::Redo if self.history.can_redo() => {
                self.jump(ctx, History::redo);
                ctx.play(&sounds::DRAW);
            }
            Action::TogglePause => {
                self.pause = if self.pause.is_some() { None } else { Some(Pause::Asked) };
                ctx.save();
            }
            Action::Continue => self.pause = None,
            Action::Ask(request) if self.play().can_be_helped() => {
                self.pause = None;
                self.assistant.start(request, &self.history.current, ctx);
            }
            Action::Finish => self.assistant.finish(self.history.current.table()),
            Action::ToggleWinnableOnly => {
                self.choose(Options { winnable_only: !options.winnable_only, ..options }, ctx);
                let news =
                    if options.winnable_only { RANDOM_FROM_NEXT } else { WINNABLE_FROM_NEXT };
                ctx.notify(news.of(ctx.lang()));
            }
            Action::Choose(options) => self.choose(options, ctx),
            Action::Open(kind) => {
                self.ui.release();
                self.dialogs.open(kind);
            }
            Action::Leave => ctx.leave(),
            Action::Exit => ctx.exit(),
            Action::CloseDialog | Action::LetGo | Action::Undo | Action::Redo | Action::Ask(_) => {}
        }
    }

    fn take_advice(&mut self, advice: Advice, ctx: &mut Context) {
        let lang = ctx.lang();
        let hint = |step| MoveHighlight { step, is_mistake: false };
        match advice {
            Advice::Make(step) => {
                self.make(step, ctx);
                return;
            }
            Advice::StillWinnable => return ctx.notify(STILL_WINNABLE.of(lang)),
            Advice::NeverWinnable { is_proved } => {
                return ctx.notify(if is_proved { NEVER_WINNABLE } else { NO_KNOWN_WIN }.of(lang));
            }
            Advice::Hint(step) => self.highlight = Some(hint(step)),
            Advice::ShowBegins => ctx.notify(CLICK_TO_STOP.of(lang)),
            Advice::NoWin { is_proved, sensible } => {
                let news = if is_proved { NO_WIN } else { NO_KNOWN_WIN };
                let advice = if sensible.is_some() { TRY_THIS } else { NO_USEFUL_MOVE };
                ctx.notify(format!("{} {}", news.of(lang), advice.of(lang)));
                self.highlight = sensible.map(hint);
            }
            Advice::GoBack { made, is_proved } => {
                self.history.current.seek(made);
                self.after_change(ctx);
                let step = self.play().log()[made].step;
                self.highlight = Some(MoveHighlight { step, is_mistake: true });
                let news = if is_proved { LOSING_MOVE } else { DOUBTFUL_MOVE };
                ctx.notify(news.fill(lang, &[&(self.play().moves() + 1)]));
            }
        }
        self.history.current.marks.is_helped = true;
        ctx.save();
    }

    /// Makes a move if it is legal, and says whether it was.
    fn make(&mut self, step: Move, ctx: &mut Context) -> bool {
        let midway = self.table().midway(step);
        if self.history.make(Logged { step, is_automatic: false }).is_err() {
            return false;
        }
        self.animation.skip_stops();
        if let Some(table) = midway {
            self.animation.stop_at(table, LONG_STOP);
        }
        self.assistant.follow(step, self.history.current.table());
        if self.patience.habits.plays_safe_cards {
            self.send_safe_cards_home(ctx);
        }
        self.after_change(ctx);
        ctx.play(match step {
            _ if self.table().is_won() => &sounds::WIN,
            Move::Draw => &sounds::DRAW,
            Move::Shift { to, .. } if to.is_foundation() => &sounds::HOME,
            Move::Shift { .. } => &sounds::PLACE,
        });
        true
    }

    fn send_safe_cards_home(&mut self, ctx: &mut Context) {
        while let Some(step) = self.patience.strategy.safe_move(self.table()) {
            self.animation.stop_at(self.table().clone(), SHORT_STOP);
            if self.history.make(Logged { step, is_automatic: true }).is_err() {
                break;
            }
            self.assistant.follow(step, self.history.current.table());
        }
        self.after_change(ctx);
    }

    fn jump(&mut self, ctx: &mut Context, change: impl FnOnce(&mut History)) {
        change(&mut self.history);
        self.assistant.forget();
        self.animation.skip_stops();
        self.pause = None;
        self.dealing = None;
        self.after_change(ctx);
    }

    fn deal(&mut self, terms: Terms, ctx: &mut Context) {
        let play = Play::new(self.patience.rules, terms);
        self.jump(ctx, |history| history.begin(play));
        self.animation = Animation::dealing(self.table(), &self.layout);
        ctx.play(&sounds::DEAL);
    }

    fn deal_at_random(&mut self, ctx: &mut Context) {
        let work = random_deal(self.patience, &self.profile.options, &mut self.rng);
        self.dealing = Some(Pending::start(work, 4, ctx));
    }

    fn deal_typed_number(&mut self, ctx: &mut Context) {
        let Some(DialogKind::Number { typed, is_refused }) = self.dialogs.current_mut() else {
            return;
        };
        let is_ornament = |letter: char| letter.is_whitespace() || "№#,".contains(letter);
        match typed.replace(is_ornament, "").parse() {
            Ok(number) => {
                self.dialogs.close();
                self.deal(self.profile.options.terms(self.patience.rules, number), ctx);
            }
            Err(_) => *is_refused = true,
        }
    }

    fn choose(&mut self, options: Options, ctx: &mut Context) {
        let before = std::mem::replace(&mut self.profile.options, options);
        let is_redealt = options.stage != before.stage
            || (options.draw != before.draw && self.play().is_untouched());
        if is_redealt && options.winnable_only {
            self.deal_at_random(ctx);
        } else if is_redealt {
            self.deal(options.terms(self.patience.rules, self.play().terms().number), ctx);
        }
        ctx.save();
    }

    fn after_change(&mut self, ctx: &mut Context) {
        self.hand.let_go();
        self.highlight = None;
        self.profile.count(&mut self.history.current);
        self.can_finish = can_finish(self.patience, self.play());
        ctx.save();
    }

    fn run_clock(&mut self, dt: Duration) -> Wake {
        if self.is_halted() || self.play().made() == 0 || self.table().is_won() {
            return Wake::OnInput;
        }
        let time = &mut self.history.current.time;
        *time += dt.min(5 * SECOND);
        Wake::After(SECOND - Duration::from_nanos(time.subsec_nanos().into()))
    }

    fn animate(&mut self, dt: Duration, screen: Screen) -> Wake {
        let table = self.history.current.table();
        let layout = lay_out(screen, self.patience, table, &self.profile.options);
        if layout != self.layout || screen.reduced_motion {
            self.animation = Animation::at_rest(table, &layout);
            self.layout = layout;
        }
        let is_moving = self.animation.advance(dt, table, &self.layout);
        self.animation.hold(&self.hand.held_cards(table, &self.layout));
        if !table.is_won() || is_moving {
            self.victory = None;
            return Wake::while_moving(is_moving);
        }
        let is_halted = self.is_halted();
        let (cycle, age) = self.victory.get_or_insert_default();
        if is_halted {
            return Wake::OnInput;
        }
        *age += dt;
        cycle.advance(dt, screen.reduced_motion)
    }
}
