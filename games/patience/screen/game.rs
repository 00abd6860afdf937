//! The running game: it gives events to its parts, and hands each action to the part that does it.

use super::action::{Action, DialogKind, Order, Source};
use super::board::Board;
use super::dealing::{self, Dealing};
use super::review::Review;
use super::shortcuts::{self, KeyState};
use super::strings::CONTINUED;
use super::toolbar::{Notice, Toolbar};
use super::{art, defaults, dialogs, guides, link, panels, status, view};
use crate::games::patience::model::{DealId, Play};
use crate::games::patience::saves::{Origin, Session};
use crate::games::patience::{Patience, hints};
use crate::kit::ui::{Layers, MyGames, MyGamesAction, Reply, Ui};
use crate::kit::{
    AttemptKey, Canvas, Context, Date, Event, Figure, Journal, Key, Phase, Rng, Screen, Wake,
    decode_text,
};
use crate::registry::{Game, Saved, Start};
use std::time::Duration;

/// A patience on the screen.
struct CardTable {
    board: Board,
    dealing: Dealing,
    /// A game that is gone over, in place of the board's.
    review: Option<Review>,
    ui: Ui<DialogKind>,
    /// A friend's result, and the deal that it is for, once that is found.
    to_beat: Option<(Option<DealId>, Figure)>,
    has_focus: bool,
    /// Whether the result has had the focus put on it.
    has_focused_result: bool,
    /// Whether a number was opened at the start, of which the player has yet to be told.
    has_news_of_deal: bool,
    today: Option<Date>,
}

/// Starts a patience from its saves.
pub fn start(start: &mut Start, patience: &'static Patience) -> Box<dyn Game> {
    let mut rng = Rng::new(start.seed());
    let chosen = start.is_seed_chosen().then(|| start.seed());
    let first_number = chosen.unwrap_or_else(|| hints::random_number(&mut rng));
    let (mut session, has_game) = Session::load(start, patience, first_number);
    let is_first_visit = !has_game && chosen.is_none();
    let dealing = Dealing::new(rng, chosen, is_first_visit);
    let mut ui = Ui::default();
    let mut is_fresh = false;
    if let Some(number) = chosen {
        is_fresh = session.open(DealId { number, variant: session.variant() }, Origin::Chosen);
        is_fresh |= !has_game && session.play().is_untouched();
    } else if is_first_visit && !defaults::is_classic(&session, start.screen()) {
        ui.open(DialogKind::NewGame(dealing.order(&session)));
    }
    let mut board = Board::new(session, start.screen());
    if is_fresh {
        board.view.deal(board.session.table());
    }
    Box::new(CardTable {
        board,
        dealing,
        review: None,
        ui,
        to_beat: None,
        has_focus: true,
        has_focused_result: false,
        has_news_of_deal: is_fresh,
        today: None,
    })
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
            Event::FocusLost => self.has_focus = false,
            Event::Link(text) => {
                self.clear_table();
                return self.dealing.follow_link(text, &mut self.board, ctx);
            }
            &Event::Daily(day) => {
                self.clear_table();
                let order =
                    Order { variant: self.board.session.variant(), source: Source::Day(day) };
                return self.dealing.deal(order, &mut self.board, ctx);
            }
            Event::FileOpened(file) => {
                let text = file.as_ref().map(|file| decode_text(&file.bytes));
                let text = text.map_err(|error| error.message(ctx.lang()));
                let opened = text.and_then(|text| self.open_text(&text, ctx));
                return opened.unwrap_or_else(|message| ctx.notify(message));
            }
            Event::Paste(text) => match self.open_text(text, ctx) {
                Ok(()) => return,
                // Under a dialog, other text may be meant for a field.
                Err(_) if self.ui.is_covered() => {}
                Err(message) => return ctx.notify(message),
            },
            Event::Key(press) if press.key == Key::Tab => {
                self.has_focus = true;
                self.board.hand.hide_cursor();
            }
            &Event::ToBeat(figure) => self.to_beat = Some((None, figure)),
            _ => self.has_focus |= is_press || event == Event::FocusGained,
        }
        if is_press && !self.is_halted() && self.board.assistant.is_playing() {
            // The press that stops a game from playing itself does nothing else.
            self.board.assistant.stop();
            return self.board.warn_if_shown(ctx);
        }
        match self.ui.handle(&event, self.layers(ctx.screen()), ctx) {
            Reply::Action(action) => self.perform(action, ctx),
            Reply::Ignored if self.review.is_some() => self.handle_in_review(&event, ctx),
            Reply::Ignored if !self.ui.is_covered() => self.handle_on_table(&event, ctx),
            Reply::Ignored | Reply::Consumed => {}
        }
    }

    fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        let (session, today) = (&self.board.session, Some(ctx.today()));
        let is_opening = std::mem::replace(&mut self.today, today).is_none();
        if is_opening && session.table().is_won() && session.won_on() != today {
            self.dealing.start_afresh();
        }
        if std::mem::take(&mut self.has_news_of_deal) {
            dealing::report_fresh_deal(&self.board.session, ctx);
        }
        if self.dealing.is_first() && !self.dealing.is_busy() && !self.ui.is_covered() {
            self.dealing.ask_random(&self.board.session);
        }
        let was_halted = self.is_halted();
        self.dealing.update(&mut self.board, ctx);
        if let Some((deal_id, _)) = self.to_beat.as_mut().filter(|_| !self.dealing.is_busy()) {
            deal_id.get_or_insert(self.board.session.play().deal_id());
        }
        let is_halted = self.is_halted();
        if let Some(review) = &mut self.review {
            self.has_focused_result = false;
            return review.update(dt, !self.has_focus, ctx);
        }
        // The time that a deal took to find is not the player's.
        let played = if was_halted { Duration::ZERO } else { dt };
        let wake = if is_halted { Wake::OnInput } else { self.board.update(played, ctx) };
        let Board { session, view, hand, .. } = &mut self.board;
        let wake =
            wake.min(view.update(dt, session, session.table(), hand, ctx.screen(), is_halted));

        let shows_result = view.has_celebrated();
        if shows_result && !self.has_focused_result {
            self.ui.focus(panels::NEXT_GAME_ID);
        }
        self.has_focused_result = shows_result;
        wake
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Board { session, view, hand, .. } = &self.board;
        if let Some(review) = &self.review {
            art::draw_cloth(canvas, session.shared_options.cloth, canvas.screen().bounds);
            review.draw(canvas);
            return self.ui.draw(canvas, self.layers(canvas.screen()));
        }
        let table = session.table();
        view.draw_cloth(canvas, session);
        view.draw_cards(canvas, session, table, hand, self.is_paused() || self.dealing.is_first());
        self.ui.draw_around(canvas, self.layers(canvas.screen()), |canvas| {
            guides::draw_held_cards(canvas, hand, table, &view.layout);
        });
        canvas.show_messages_in(panels::message_area(table, &view.layout, self.is_paused()));
    }

    fn save(&self) -> Saved {
        // The cards that wait for a first deal are no game to come back to.
        if self.dealing.is_first() { Saved::default() } else { self.board.session.save() }
    }
}

impl CardTable {
    fn play(&self) -> &Play {
        self.board.session.play()
    }

    fn is_paused(&self) -> bool {
        self.board.session.is_paused
    }

    /// While this holds, the clock stands and no move is possible.
    fn is_halted(&self) -> bool {
        self.is_paused() || !self.has_focus || self.ui.is_covered() || self.dealing.is_busy()
    }

    /// Closes all that lies over the board's game.
    fn clear_table(&mut self) {
        self.ui.close_all();
        self.review = None;
    }

    /// Plays the deal that a text gives by its cards.
    fn open_text(&mut self, text: &str, ctx: &mut Context) -> Result<(), String> {
        self.dealing.open_text(text, &mut self.board, ctx)?;
        self.clear_table();
        Ok(())
    }

    fn notice(&self) -> Option<Notice> {
        let board = &self.board;
        let is_idle = board.assistant.is_idle() && !self.dealing.is_busy() && !self.is_paused();
        match board.view.hint {
            _ if self.play().is_practice() => Some(Notice::Practice),
            _ if !is_idle => None,
            _ if board.can_finish() => Some(Notice::Finish),
            _ if board.is_dead_end() => Some(Notice::DeadEnd),
            hint => hint.map(|hint| Notice::Hint(hint.reason)),
        }
    }

    fn layers(&self, screen: Screen) -> Layers<Action> {
        if let Some(review) = &self.review {
            return Layers::new(review.controls(screen));
        }
        let (Board { session, view, .. }, play) = (&self.board, self.play());
        let (layout, lang) = (&view.layout, screen.lang);
        let to_beat = self.to_beat.filter(|&(deal_id, _)| deal_id == Some(play.deal_id()));
        let to_beat = to_beat.map(|(_, figure)| figure);
        let outlook = self.board.outlook();
        let mut tags = status::tags(play, to_beat, outlook, self.dealing.is_busy(), lang);
        if !session.patience.defaults.is_classic_with_mouse {
            tags.insert(0, status::Tag::plain(session.patience.name.of(lang)));
        }
        if self.dealing.is_first() {
            tags.retain(status::Tag::is_progress);
        }
        let toolbar = Toolbar { session, layout, notice: self.notice(), screen };
        let mut controls = toolbar.controls(tags);
        let Some(today) = self.today else { return Layers::new(controls) };
        // No panel shows under a dialog, so that neither half covers the other.
        if !self.ui.is_covered() && !self.dealing.is_first() {
            if session.is_paused {
                controls.extend(panels::pause(layout, lang));
            } else if view.has_celebrated() {
                controls.extend(panels::result(session, layout, to_beat, today, lang));
            }
        }
        let dialog = |kind| dialogs::build(kind, session, layout, today, screen);
        Layers::new(controls).dialog(self.ui.dialog().map(dialog))
    }

    /// An event that no control or dialog took.
    fn handle_on_table(&mut self, event: &Event, ctx: &mut Context) {
        let is_skipping = is_press(event) && self.board.view.skip_show();
        let state = KeyState {
            uses_keyboard: self.board.uses_keyboard(ctx),
            is_paused: self.is_paused(),
            is_holding_cards: !self.board.hand.is_empty() || is_skipping,
            is_at_deal: self.play().log_position() == 0,
        };
        let action = match event {
            Event::Key(press) => shortcuts::action(*press, state),
            Event::Pointer(_) if is_press(event) && state.is_paused => Some(Action::TogglePause),
            _ => None,
        };
        if let Some(action) = action {
            self.perform(action, ctx);
        } else if self.is_halted() || self.play().table().is_won() {
            self.board.hand.let_go();
        } else {
            self.board.handle(event, ctx);
        }
    }

    /// An event that none of the review's controls took.
    fn handle_in_review(&mut self, event: &Event, ctx: &mut Context) {
        if let &Event::Key(press) = event {
            shortcuts::review_action(press).into_iter().for_each(|it| self.perform(it, ctx));
        } else if let Some(review) = &mut self.review {
            review.handle(event, ctx);
        }
    }

    fn perform(&mut self, action: Action, ctx: &mut Context) {
        if !action.keeps_dialogs() {
            self.ui.close_all();
        }
        let needs_game = matches!(
            action,
            Action::Undo
                | Action::Redo
                | Action::Restart
                | Action::Ask(_)
                | Action::OpenReview(None)
        );
        if needs_game && self.dealing.is_first() {
            return;
        }
        if matches!(action, Action::Restart | Action::Redo) {
            self.dealing.cancel();
        }
        let board = &mut self.board;
        board.hand.let_go();
        match action {
            Action::NewGame => {
                if ctx.pad().is_some() {
                    // The next A is meant for the cards, and must not deal again.
                    self.ui.release();
                }
                self.dealing.ask_random(&board.session);
            }
            Action::Start(order) => self.dealing.start(order, board, ctx),
            Action::SetStage(variant) => self.dealing.set_stage(variant, board, ctx),
            Action::MyGames(action) => self.use_my_games(action, ctx),
            Action::Restart => board.restart(ctx),
            Action::Undo if self.dealing.is_busy() => self.dealing.cancel(),
            Action::Undo => board.undo(ctx),
            Action::Redo => board.redo(ctx),
            Action::Paste => ctx.paste(),
            Action::TogglePause => board.toggle_pause(ctx),
            Action::Ask(request) => board.ask(request, ctx),
            Action::Finish => board.finish(ctx),
            Action::LetGo => {}
            Action::CopyLink => ctx.copy_link(link::write(board.session.play())),
            Action::Share => ctx.share(panels::share(&board.session, ctx.lang())),
            Action::OpenReview(key) => self.open_review(key, ctx),
            Action::Review(action) => self.review.iter_mut().for_each(|it| it.perform(action, ctx)),
            Action::PlayOn => self.play_on(ctx),
            Action::CloseReview => {
                self.review = None;
                self.ui.release();
            }
            Action::SetOptions(options) => {
                board.session.options = options;
                ctx.save();
            }
            Action::SetSharedOptions(options) => {
                if options.fair_hints != board.session.shared_options.fair_hints {
                    board.stop_thinking();
                }
                board.session.shared_options = options;
                ctx.save();
            }
            Action::ResetStatistics => {
                board.session.edit_journal(Journal::reset);
                self.ui.close();
                ctx.save();
            }
            Action::Open(kind) | Action::Push(kind) => self.ui.push(kind),
            Action::Show(kind) => {
                if let Some(open) = self.ui.dialog_mut() {
                    *open = kind;
                }
            }
            Action::OpenNewGame => {
                self.ui.open(DialogKind::NewGame(self.dealing.order(&board.session)));
            }
            Action::OpenMyGames => self.ui.open(DialogKind::MyGames(MyGames::default())),
            Action::UndoReset => {
                board.session.edit_journal(Journal::undo_reset);
                ctx.save();
            }
            Action::CloseDialog => _ = self.ui.close(),
            Action::Leave => ctx.leave(),
            Action::Exit => ctx.exit(),
        }
    }

    fn use_my_games(&mut self, action: MyGamesAction, ctx: &mut Context) {
        let Some(DialogKind::MyGames(list)) = self.ui.dialog_mut() else { return };
        let session = &mut self.board.session;
        let chosen = session.edit_journal(|journal| list.perform(action, journal, ctx));
        if let Some(play) = chosen.and_then(|attempt| session.results().replay(&attempt)) {
            self.ui.close_all();
            self.dealing.cancel();
            self.board.jump(|session| session.resume(play), ctx);
        }
    }

    fn open_review(&mut self, key: Option<AttemptKey>, ctx: &mut Context) {
        let Some(mut play) = self.board.session.take_for_review(key) else { return };
        let known =
            self.board.stop_thinking().filter(|_| play.flags.attempt == self.play().flags.attempt);
        if play.log_position() == 0 {
            play.seek(play.log().len());
        }
        let session = &self.board.session;
        let options = view::layout_options(session, ctx.screen());
        self.review = Some(Review::new(session.patience.strategy, play, known, options, ctx));
        // A first deal that is still to be found goes on, since the table has no game to go back to.
        if !self.dealing.is_first() {
            self.dealing.cancel();
        }
        self.ui.release();
        ctx.save();
    }

    fn play_on(&mut self, ctx: &mut Context) {
        let Some(review) = self.review.take_if(|review| review.can_play_on()) else { return };
        let (play, win) = review.into_game();
        self.ui.release();
        self.dealing.cancel();
        self.board.jump(|session| session.play_on(play), ctx);
        win.into_iter().for_each(|plan| self.board.assistant.adopt(plan));
        let Board { session, view, .. } = &mut self.board;
        *view = view::View::new(session, session.table(), ctx.screen());
        ctx.announce(CONTINUED.of(ctx.lang()));
    }
}
