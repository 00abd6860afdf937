//! Runs any of the Snakes: it turns events into turns and actions, steps the game in time, and
//! draws it.

use std::time::Duration;

use super::play::{Action, Command, DialogKind, Play, SnakeGame};
use super::rules::Turn;
use super::screen::{
    Bar, Card, Frame, Input, Motion, Obstruction, Pace, PlacedCard, Scene, Steering,
    draw_surroundings,
};
use super::strings::{ARROW_PAD, CANNOT_RESUME, MENU};
use crate::kit::ui::{Control, Dialog, Icon, Layers, MyGames, Reply};
use crate::kit::{Canvas, Context, Event, Key, KeyPress, Phrase, Screen, Wake, words};
use crate::registry::{Game, Saved, Start};

/// A Snake as the shell sees it.
pub struct Driver<G: SnakeGame> {
    game: G,
    pub play: Play<G>,
    steering: Steering,
}

/// The card that shows, with its place.
type Placed<G> = Option<PlacedCard<Action<<G as SnakeGame>::Choice>>>;

impl<G: SnakeGame> Driver<G> {
    /// Opens the saved game, or else the new one that `game` has laid out.
    pub fn new(start: &mut Start, mut game: G) -> Self {
        let play = Play::new(start, &mut game);
        Self { game, play, steering: Steering::new(start.screen()) }
    }

    fn frame(&self, screen: Screen) -> Frame {
        let field = self.game.board().field();
        // Two players swipe, each on their own half of the screen.
        let has_pad = self.play.options.has_arrow_pad && !self.game.has_two_players();
        match self.game.field_and_panels(screen) {
            Some((rect, panels)) => Frame::between(field, rect, panels),
            None => Frame::filling(screen, field, has_pad),
        }
    }

    fn with_scene<R>(&self, frame: &Frame, use_it: impl FnOnce(&Scene) -> R) -> R {
        let (game, motion) = (&self.game, &self.play.motion);
        let (skin, look) = (&game.skin(self.play.options.colouring()), &game.look());
        let props = &game.props(motion);
        use_it(&Scene { board: game.board(), motion, skin, look, props, view: frame.view })
    }

    /// The card that shows now. A crash or a win is left in view for a moment first.
    fn card(&self, screen: Screen, frame: &Frame) -> Placed<G> {
        let Play { pace, motion, ui, .. } = &self.play;
        let is_stopped = matches!(pace, Pace::Stopped);
        if ui.is_covered() || (is_stopped && !motion.has_lingered()) {
            return None;
        }
        let card = self.game.card(&self.play, screen).or_else(|| match pace {
            Pace::Ready => Some(Card::ready(screen, self.game.name(screen.lang))),
            Pace::Paused => Some(Card::pause(screen)),
            _ => Some(Card::countdown(pace.beats_left()?, String::new(), String::new())),
        })?;
        // A player who is planning the first moves needs all of the field.
        let over_field = frame.caption.filter(|room| matches!(pace, Pace::Ready) && room.h >= 56.0);
        let obstruction = self.with_scene(frame, |scene| match self.game.state() {
            None => Obstruction::after_play(scene),
            Some(_) => Obstruction::before_play(scene, over_field.unwrap_or(frame.cards)),
        });
        Some(card.place(screen, &obstruction))
    }

    fn layers(&self, screen: Screen, frame: &Frame, card: &Placed<G>) -> Layers<Action<G::Choice>> {
        let on_card = card.iter().flat_map(|card| card.controls(screen, Action::Proceed));
        let layers = match &frame.bar {
            Some(bar) => {
                Layers::new(self.bar_buttons(bar, screen).into_iter().chain(on_card).collect())
            }
            None => self.game.panel_layers(&self.play, screen, on_card.collect()),
        };
        layers.dialog(self.play.ui.dialog().map(|kind| self.dialog(kind, screen)))
    }

    fn bar_buttons(&self, bar: &Bar, screen: Screen) -> [Control<Action<G::Choice>>; 3] {
        let button = |rect, (icon, label, action): Command<G::Choice>| {
            Control::icon_button(rect, icon, label.of(screen.lang), action).quiet()
        };
        let (icon, label, is_enabled) = self.play.pause_button();
        [
            button(bar.back, self.game.back()),
            button(bar.pause, (icon, label, Action::Proceed)).enabled(is_enabled).repeatable(),
            button(bar.menu, (Icon::More, MENU, Action::OpenMenu)),
        ]
    }

    fn dialog(&self, kind: &DialogKind<G::Dialog>, screen: Screen) -> Dialog<Action<G::Choice>> {
        let (game, lang) = (&self.game, screen.lang);
        match kind {
            DialogKind::Menu => {
                let common = [
                    (Icon::Folder, words::MY_GAMES, Action::OpenMyGames),
                    (Icon::Help, words::HELP, Action::Help),
                    (Icon::Globe, words::PROGRAM_MENU, Action::ProgramMenu),
                ];
                let add = |dialog: Dialog<_>, (icon, label, action): (_, Phrase, _)| {
                    dialog.item(icon, label.of(lang), action)
                };
                let dialog = Dialog::with_width(screen, 360.0, game.name(lang), Action::Close);
                let dialog = game.menu().into_iter().chain(common).fold(dialog, add);
                dialog.toggle(
                    ARROW_PAD.of(lang),
                    self.play.options.has_arrow_pad,
                    Action::TogglePad,
                )
            }
            DialogKind::Scores(scores) => {
                scores.dialog(screen, game.table_name(lang), Action::Close)
            }
            DialogKind::MyGames(list) => {
                let row = |attempt: &_| game.row(attempt, lang);
                list.dialog(screen, &self.play.journal, row, Action::MyGames, Action::Close)
            }
            DialogKind::Own(kind) => game.dialog(kind, &self.play, screen),
        }
    }

    fn handle_input(&mut self, input: Input, ctx: &mut Context) {
        let screen = ctx.screen();
        match input {
            Input::Pause => {
                self.play.pace.pause();
                ctx.save();
            }
            Input::Turn(..) if self.play.ui.is_covered() => {}
            Input::Turn(origin, turn) => {
                // A swipe that began on a button does not press it.
                self.play.ui.release();
                let [_, second_half] = self.frame(screen).halves(screen);
                self.turn(origin.is_some_and(|at| second_half.contains(at)), turn, ctx);
            }
            // It works under a menu or a dialog too.
            Input::Event(Event::Key(KeyPress {
                key: Key::Char('n'),
                ctrl: true,
                is_repeat: false,
                ..
            })) => {
                self.act(Action::NewGame, ctx);
            }
            Input::Event(event) => {
                let frame = self.frame(screen);
                let layers = self.layers(screen, &frame, &self.card(screen, &frame));
                match (self.play.ui.handle(&event, layers, ctx), event) {
                    (Reply::Action(action), _) => self.act(action, ctx),
                    (Reply::Ignored, Event::Key(press)) if !press.is_repeat && !press.ctrl => {
                        self.handle_key(press.key, ctx);
                    }
                    _ => {}
                }
            }
        }
    }

    fn handle_key(&mut self, key: Key, ctx: &mut Context) {
        match (key, key.steering()) {
            (Key::Space | Key::Enter | Key::Char('p'), _) => self.act(Action::Proceed, ctx),
            (Key::F(1), _) => self.act(Action::Help, ctx),
            (Key::Escape, _) => self.act(Action::Leave, ctx),
            (_, Some(way)) => {
                let is_second = !matches!(key, Key::Arrow(_)) || ctx.pad() == Some(1);
                self.turn(is_second, Turn::to(way), ctx);
            }
            _ => {}
        }
    }

    /// Steers a snake. A turn also ends a pause, or the wait for the next life or round.
    fn turn(&mut self, is_second: bool, turn: Turn, ctx: &mut Context) {
        let view = self.frame(ctx.screen()).view;
        let in_place_of = turn.in_place_of.map(|way| view.on_field(way));
        let turn = Turn { way: view.on_field(turn.way), in_place_of };
        let is_backward = turn.way == self.game.board().snake().heading().opposite();
        if is_backward && matches!(self.play.pace, Pace::Ready) {
            return;
        }
        self.carry_on(ctx);
        self.play.pace.set_off();
        if self.play.pace.is_live() {
            let player = usize::from(is_second && self.game.has_two_players());
            self.game.steer(player, turn, self.play.pace.is_running());
        }
    }

    /// Starts the next life or round, and says whether there is one.
    ///
    /// A press just after the crash was a late turn, and must not cut short the sight of it.
    fn carry_on(&mut self, ctx: &mut Context) -> bool {
        let goes_on = self.play.motion.has_lingered() && self.game.carry_on();
        if goes_on {
            self.play.motion = Motion::new(self.game.board());
            self.play.pace = Pace::COUNTDOWN;
            ctx.save();
        }
        goes_on
    }

    fn act(&mut self, action: Action<G::Choice>, ctx: &mut Context) {
        if matches!(action, Action::Proceed) && self.carry_on(ctx) {
            return;
        }
        let Self { game, play, .. } = self;
        play.record(game);
        match action {
            Action::Proceed if play.motion.has_lingered() => game.after_end(play, ctx),
            Action::Proceed => play.pace.toggle_pause(),
            Action::NewGame => {
                play.ui.close_all();
                play.switch(game, ctx, G::lay_out);
            }
            Action::Help => game.open_help(play, ctx),
            Action::OpenMenu => play.ui.open(DialogKind::Menu),
            Action::OpenScores => play.ui.open(DialogKind::Scores(play.scores(game))),
            Action::OpenMyGames => play.ui.open(DialogKind::MyGames(MyGames::default())),
            Action::MyGames(action) => {
                if let Some(DialogKind::MyGames(list)) = play.ui.dialog_mut()
                    && let Some(attempt) = list.perform(action, &play.journal, ctx)
                    && !play.resume(game, &attempt, ctx.screen())
                {
                    ctx.notify(CANNOT_RESUME.of(ctx.lang()));
                }
            }
            Action::Share => ctx.share(game.share(ctx.lang())),
            Action::TogglePad => play.options.has_arrow_pad = !play.options.has_arrow_pad,
            Action::Close => _ = play.ui.close(),
            Action::ProgramMenu => {
                play.ui.close_all();
                ctx.open_menu();
            }
            Action::Leave => ctx.leave(),
            Action::Exit => ctx.exit(),
            Action::Own(choice) => game.choose(choice, play, ctx),
        }
        ctx.save();
    }

    /// Takes the steps that are due. After a meal or a crash it saves, and announces any news.
    fn advance(&mut self, dt: Duration, ctx: &mut Context) {
        let Self { game, play, .. } = self;
        for _ in 0..play.pace.advance(dt, game.step_time(), ctx) {
            // A new level or a crash drops the rest of this frame's steps.
            if play.pace.is_running() && game.step(play, ctx) {
                if let Some(card) = game.card(play, ctx.screen()) {
                    ctx.announce(card.spoken());
                }
                ctx.save();
            }
        }
    }
}

impl<G: SnakeGame> Game for Driver<G> {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        let event = match self.game.handle(event, &mut self.play, ctx) {
            Some(Event::ToBeat(figure)) => return self.play.to_beat = Some(figure),
            Some(event) => event,
            None => return,
        };
        // A card may lie over the pad's keys.
        let frame = self.frame(ctx.screen());
        let pad = frame.pad.filter(|_| !self.play.ui.is_covered()).map(|pad| {
            pad.under(self.card(ctx.screen(), &frame).and_then(|card| card.solid_area()))
        });
        for input in self.steering.read(event, pad, ctx) {
            self.handle_input(input, ctx);
        }
    }

    fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        for input in self.steering.advance(dt) {
            self.handle_input(input, ctx);
        }
        let is_covered = self.play.ui.is_covered();
        if is_covered {
            self.play.pace.hold();
        } else {
            self.advance(dt, ctx);
        }
        self.game.update(&mut self.play, ctx);
        let Play { pace, motion, .. } = &mut self.play;
        let is_animating = motion.advance(dt, pace, self.game.board());
        let is_playing = pace.is_live() && !is_covered;
        Wake::while_moving(is_animating || is_playing || self.steering.is_waiting())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Self { game, play, .. } = self;
        let screen = canvas.screen();
        let frame = self.frame(screen);
        draw_surroundings(canvas, &game.look(), |rect| frame.covers(rect));
        self.with_scene(&frame, |scene| scene.draw(canvas));
        if game.has_two_players() && (screen.is_touch || screen.is_small()) {
            frame.draw_halves(canvas, !play.pace.is_running());
        }
        match &frame.bar {
            Some(bar) => bar.draw(canvas, &game.readouts(play)),
            None => game.draw_panels(play, canvas),
        }
        // While the snake is ready, its card has the name.
        if let Some(rect) = frame.caption.filter(|_| !matches!(play.pace, Pace::Ready)) {
            let claim = play.to_beat.map(|figure| figure.claim(screen.lang));
            Frame::draw_caption(canvas, rect, &claim.unwrap_or_else(|| game.name(screen.lang)));
        }
        self.steering.draw(canvas, frame.pad);
        let card = self.card(screen, &frame);
        if let Some(card) = &card {
            card.draw(canvas, &play.motion);
        }
        play.ui.draw(canvas, self.layers(screen, &frame, &card));
    }

    fn save(&self) -> Saved {
        self.play.record(&self.game);
        self.game.save(Saved::default().family_profile(&self.play.options))
    }
}
