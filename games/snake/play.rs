//! What a game tells the driver about itself, and the state that the driver keeps for any game.
#![expect(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use std::time::Duration;

use nanoserde::{DeJson, SerJson};

use super::rules::{Board, Turn};
use super::scores::Scores;
use super::screen::{Card, Colouring, Look, Motion, Pace, Prop, Readout, Skin};
use super::strings::KEPT;
use crate::kit::ui::{Control, Dialog, GameRow, Icon, Layers, MyGames, MyGamesAction, Ui};
use crate::kit::{
    self, Attempt, AttemptKey, Canvas, Context, Document, Event, Figure, Journal, Lang, OldSaves,
    Phrase, Rect, Screen, Share,
};
use crate::registry::{Saved, Start};

/// The key of the game on the screen while it has got nowhere, and so is no attempt yet.
const NOT_BEGUN: &str = "here/not-begun";
/// The key of the attempt to go back to after a day's challenge.
const SET_ASIDE: &str = "here/set-aside";

/// What a key or a control asks for. `C` is what only one of the games has.
#[derive(Clone)]
pub enum Action<C> {
    /// Pause, go on, or play again: whichever fits.
    Proceed,
    NewGame,
    Help,
    OpenMenu,
    OpenScores,
    OpenMyGames,
    MyGames(MyGamesAction),
    Share,
    TogglePad,
    Close,
    ProgramMenu,
    Leave,
    Exit,
    Own(C),
}

/// A line of the menu, or a button.
pub type Command<C> = (Icon, Phrase, Action<C>);

/// What can be open over the field. `D` is what only one of the games has.
pub enum DialogKind<D> {
    Menu,
    Scores(Scores),
    MyGames(MyGames),
    Own(D),
}

/// One of the Snakes, as the driver sees it.
pub trait SnakeGame: Sized {
    /// Its own actions and dialogs.
    type Choice: Clone + 'static;
    type Dialog;
    /// The saved form of a game in progress.
    type State: Document;

    fn board(&self) -> &Board;

    /// The time from one cell to the next.
    fn step_time(&self) -> Duration;

    fn steer(&mut self, player: usize, turn: Turn, is_moving: bool);

    /// Takes one step, with its sounds and its animations, and says whether it is worth a save.
    fn step(&mut self, play: &mut Play<Self>, ctx: &mut Context) -> bool;

    /// Lays out the next life or round after a crash, and says whether there is one.
    fn carry_on(&mut self) -> bool {
        false
    }

    /// Lays out a new game by the player's choices.
    fn lay_out(&mut self, screen: Screen);

    /// Answers the main button at the end of a game.
    fn after_end(&mut self, play: &mut Play<Self>, ctx: &mut Context) {
        play.switch(self, ctx, Self::lay_out);
    }

    /// Whether nothing has moved yet.
    fn is_at_start(&self) -> bool;

    /// Whether every try has the same board and the same apples. It then waits for the first turn
    /// even at a keyboard, and a friend's figure holds for all tries.
    fn has_fixed_board(&self) -> bool {
        false
    }

    fn has_two_players(&self) -> bool {
        false
    }

    /// Says what is being played and how it stands: all of an attempt but its state.
    fn describe(&self, attempt: &mut Attempt);

    /// Whether it has got far enough to be kept in the journal.
    fn has_progress(&self) -> bool;

    /// `None` once the game is over.
    fn state(&self) -> Option<Self::State>;

    /// Goes on with a saved game, and says whether it was a possible one.
    fn restore(&mut self, state: Self::State) -> bool;

    /// Adds the game's options.
    fn save(&self, saved: Saved) -> Saved {
        saved
    }

    /// The name of the board or the level.
    fn name(&self, lang: Lang) -> String;

    /// What its table of scores is for.
    fn table_name(&self, lang: Lang) -> String {
        self.name(lang)
    }

    /// An unfinished game's line in My games.
    fn row(&self, attempt: &Attempt, lang: Lang) -> GameRow;

    fn share(&self, lang: Lang) -> Share;

    fn look(&self) -> Look;

    fn skin(&self, colouring: Colouring) -> Skin {
        Skin::default().coloured(colouring)
    }

    fn props(&self, _motion: &Motion) -> Vec<Prop> {
        Vec::new()
    }

    /// What to say over the field, where the plain card of a pause or a countdown will not do.
    fn card(&self, play: &Play<Self>, screen: Screen) -> Option<Card<Action<Self::Choice>>>;

    /// The numbers on the bar.
    fn readouts(&self, play: &Play<Self>) -> Vec<Readout>;

    /// The game's own lines of the bar's menu.
    fn menu(&self) -> Vec<Command<Self::Choice>>;

    /// The bar's first button.
    fn back(&self) -> Command<Self::Choice> {
        (Icon::Home, kit::words::ALL_GAMES, Action::Leave)
    }

    /// Where the field and the game's own panels lie, if the screen is large enough for them. They
    /// then take the place of the bar.
    fn field_and_panels(&self, _screen: Screen) -> Option<(Rect, Vec<Rect>)> {
        None
    }

    fn draw_panels(&self, _play: &Play<Self>, _canvas: &mut Canvas) {}

    /// The controls of those panels, followed by the card's.
    fn panel_layers(
        &self,
        _play: &Play<Self>,
        _screen: Screen,
        card: Vec<Control<Action<Self::Choice>>>,
    ) -> Layers<Action<Self::Choice>> {
        Layers::new(card)
    }

    fn dialog(
        &self,
        kind: &Self::Dialog,
        play: &Play<Self>,
        screen: Screen,
    ) -> Dialog<Action<Self::Choice>>;

    fn open_help(&mut self, play: &mut Play<Self>, ctx: &mut Context);

    fn choose(&mut self, choice: Self::Choice, play: &mut Play<Self>, ctx: &mut Context);

    /// Takes an event that only this game knows, or gives it back.
    fn handle(&mut self, event: Event, play: &mut Play<Self>, ctx: &mut Context) -> Option<Event>;

    /// Called in every frame.
    fn update(&mut self, _play: &mut Play<Self>, _ctx: &mut Context) {}
}

/// The options that the three games share.
#[derive(Default, DeJson, SerJson)]
pub struct SharedOptions {
    pub has_arrow_pad: bool,
    colouring: Option<String>,
}

impl Document for SharedOptions {
    const VERSION: u32 = 1;
}

impl SharedOptions {
    pub fn colouring(&self) -> Colouring {
        let is_chosen = |it: &Colouring| Some(it.id()) == self.colouring.as_deref();
        Colouring::ALL.into_iter().find(is_chosen).unwrap_or_default()
    }

    pub fn set_colouring(&mut self, colouring: Colouring) {
        self.colouring = Some(colouring.id().into());
    }
}

/// The game on the screen as it is played: its timer, animations and dialogs, and its place in
/// the journal.
pub struct Play<G: SnakeGame> {
    pub pace: Pace,
    pub motion: Motion,
    pub ui: Ui<DialogKind<G::Dialog>>,
    pub options: SharedOptions,
    pub journal: Journal,
    /// The best score of the other games on this board.
    pub best_of_others: i64,
    /// What a friend's link said of this game.
    pub to_beat: Option<Figure>,
}

impl<G: SnakeGame> Play<G> {
    /// Puts the saved game in place of the new one in `game`, unless the player has chosen a seed.
    pub fn new(start: &mut Start, game: &mut G) -> Self {
        let journal = start.journal();
        let set_aside = || {
            let key = AttemptKey::parse(&journal.get(SET_ASIDE)?)?;
            journal.remove(SET_ASIDE);
            journal.resume(key)
        };
        let saved = journal.current().or_else(set_aside).unwrap_or_else(|| {
            let mut attempt = Attempt::default();
            attempt.state = journal.get(NOT_BEGUN).unwrap_or_default();
            attempt
        });
        let is_resumed =
            !start.is_seed_chosen() && saved.state().is_some_and(|state| game.restore(state));
        if !is_resumed {
            journal.begin();
        }
        let mut play = Self {
            pace: Pace::Paused,
            motion: Motion::new(game.board()),
            ui: Ui::default(),
            options: start.family_profile(|_| true),
            journal,
            best_of_others: 0,
            to_beat: None,
        };
        play.show(game, start.screen(), is_resumed);
        play
    }

    /// Leaves the game on the screen, which stays in My games if it has got anywhere, for the new
    /// one that `change` lays out.
    pub fn switch(&mut self, game: &mut G, ctx: &mut Context, change: impl FnOnce(&mut G, Screen)) {
        self.record(game);
        if self.journal.current().is_some() {
            ctx.notify(KEPT.of(ctx.lang()));
        }
        self.journal.begin();
        let (before, to_beat) = (described(game), self.to_beat);
        change(game, ctx.screen());
        self.show(game, ctx.screen(), false);
        let after = described(game);
        let is_same_board = (before.variant, before.day) == (after.variant, after.day);
        self.to_beat = to_beat.filter(|_| is_same_board && game.has_fixed_board());
        ctx.save();
    }

    /// Has the game on the screen come back when the player next opens this Snake with no other
    /// game under way.
    pub fn set_aside(&self) {
        if let Some(attempt) = self.journal.current() {
            self.journal.set(SET_ASIDE, attempt.key().text());
        }
    }

    /// Goes on with the latest unfinished game that `is_wanted`, or else with the new one that
    /// `change` lays out.
    pub fn resume_or_switch(
        &mut self,
        game: &mut G,
        ctx: &mut Context,
        is_wanted: impl Fn(&Attempt) -> bool,
        change: impl FnOnce(&mut G, Screen),
    ) {
        self.ui.close_all();
        self.record(game);
        let begun = self.journal.unfinished().into_iter().find(is_wanted);
        match begun.and_then(|attempt| self.journal.resume(attempt.key())) {
            Some(attempt) => _ = self.resume(game, &attempt, ctx.screen()),
            None => self.switch(game, ctx, change),
        }
        ctx.save();
    }

    /// Goes on with an attempt that the journal has just made the current one.
    pub fn resume(&mut self, game: &mut G, attempt: &Attempt, screen: Screen) -> bool {
        let is_possible = attempt.state().is_some_and(|state| game.restore(state));
        if !is_possible {
            self.journal.begin();
            game.lay_out(screen);
        }
        self.ui.close_all();
        self.show(game, screen, true);
        is_possible
    }

    /// Gets ready to play a game that has just been laid out or resumed.
    fn show(&mut self, game: &G, screen: Screen, is_resumed: bool) {
        let waits = game.has_fixed_board() || screen.is_touch || screen.is_small();
        self.pace = match (waits, is_resumed) {
            (true, _) if game.is_at_start() && !game.has_two_players() => Pace::Ready,
            (false, false) => Pace::COUNTDOWN,
            _ => Pace::Paused,
        };
        self.motion = Motion::new(game.board());
        self.best_of_others = self.scores(game).best_of_others();
        self.to_beat = None;
    }

    /// Brings the journal up to date with the game.
    pub fn record(&self, game: &G) {
        let write = |attempt: &mut Attempt| {
            game.describe(attempt);
            match game.state() {
                Some(state) => attempt.set_state(&state),
                None => attempt.state.clear(),
            }
        };
        let mut not_begun = Attempt::default();
        if game.has_progress() || self.journal.current_key().is_some() {
            self.journal.record(write);
        } else {
            write(&mut not_begun);
        }
        self.journal.set(NOT_BEGUN, not_begun.state);
    }

    /// The table of scores that the game competes in.
    pub fn scores(&self, game: &G) -> Scores {
        Scores::of(&self.journal, &described(game))
    }

    pub fn open(&mut self, kind: G::Dialog) {
        self.ui.open(DialogKind::Own(kind));
    }

    /// The topmost dialog, if it is the game's own.
    pub fn own_dialog(&mut self) -> Option<&mut G::Dialog> {
        if let DialogKind::Own(kind) = self.ui.dialog_mut()? { Some(kind) } else { None }
    }

    /// A result's note, with the friend's figure under it if there is one.
    pub fn with_claim(&self, note: String, lang: Lang) -> String {
        self.to_beat.map_or(note.clone(), |figure| format!("{note}\n{}", figure.claim(lang)))
    }

    /// The button that pauses or goes on.
    pub fn pause_button(&self) -> (Icon, Phrase, bool) {
        let is_enabled = !matches!(self.pace, Pace::Stopped);
        match self.pace.is_paused() {
            true => (Icon::Play, super::strings::PLAY, is_enabled),
            false => (Icon::Pause, kit::words::PAUSE, is_enabled),
        }
    }
}

/// What is being played and how it stands.
fn described(game: &impl SnakeGame) -> Attempt {
    let mut attempt = Attempt::default();
    game.describe(&mut attempt);
    attempt
}

/// Takes in an unfinished game from before the journal, as [`Play::record`] would have kept it.
/// One that had a number is known by that, however far it had gone.
pub fn add_old_game(old: &mut OldSaves, fill: impl Fn(&mut Attempt), has_progress: bool) {
    let mut attempt = Attempt::default();
    fill(&mut attempt);
    if has_progress {
        let number = (attempt.extra != 0).then(|| attempt.extra.to_string());
        old.add(&number.unwrap_or(attempt.state), fill);
    } else {
        old.clear_table();
        old.set(NOT_BEGUN, attempt.state);
    }
}
