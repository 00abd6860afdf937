//! Snake with levels as the driver sees it.

use std::time::Duration;

use super::help::{HELP_FILE, Help};
use super::panels::{self, Panels};
use super::pictures::Pictures;
use super::rules::{Campaign, LAST_LEVEL, MEALS_PER_LEVEL, Setup, Stage};
use super::save::{self, Preferences, Progress};
use super::settings::{Action, Choice, Settings, Tab, draw_cover};
use super::sound::{LevelUpSound, SOUND_FILE};
use super::strings::*;
use crate::games::snake::play::{Command, Play, SnakeGame};
use crate::games::snake::rules::{Board, Step, Turn};
use crate::games::snake::save::number;
use crate::games::snake::screen::{
    Card, Colouring, LOOKS, Look, Pace, Portrait, Readout, Sign, Skin, sounds,
};
use crate::games::snake::strings::{BAD_LINK, PLAY, SCORES, crash_name};
use crate::kit::ui::{Control, Dialog, GameRow, Icon, Layers};
use crate::kit::{
    Attempt, Canvas, Context, Event, Figure, File, Key, KeyPress, Lang, Phrase, Rect, Rng, Screen,
    Share, TextStyle, words,
};
use crate::registry::{Saved, Start};

/// The game on the screen, the settings, and the player's own files.
pub struct Levels {
    campaign: Campaign,
    /// The seed that the campaign began from.
    seed: u64,
    /// Whether a level has begun, and the snake has not moved on yet.
    is_level_new: bool,
    preferences: Preferences,
    /// The most meals in one game since the program was opened.
    record_of_run: u64,
    /// Gives each new game its seed.
    rng: Rng,
    pictures: Pictures,
    level_up: LevelUpSound,
}

/// What Snake with levels can have open.
pub enum DialogKind {
    Settings(Tab),
    /// Why a picture was not taken.
    Refusal(String),
    Help(Help),
    Version,
}

impl Levels {
    /// Lays out a new game.
    pub fn new(start: &mut Start) -> Self {
        let preferences = start.profile(Preferences::is_possible);
        let mut rng = Rng::new(start.seed());
        let seed = rng.next_u64();
        Self {
            campaign: Campaign::new(preferences.setup(), seed),
            seed,
            is_level_new: true,
            preferences,
            record_of_run: start.memory().unwrap_or(0),
            rng,
            pictures: Pictures::restore(start),
            level_up: LevelUpSound::default(),
        }
    }

    fn begin(&mut self, setup: Setup, seed: u64) {
        (self.campaign, self.seed, self.is_level_new) = (Campaign::new(setup, seed), seed, true);
    }

    /// Uses a file that was chosen or dropped. A stray drop replaces nothing: it opens the tab.
    fn take_picture(&mut self, file: File, play: &mut Play<Self>, ctx: &mut Context) {
        let is_expected = matches!(
            play.own_dialog(),
            Some(DialogKind::Settings(Tab::Pictures) | DialogKind::Refusal(_))
        );
        show_tab(Tab::Pictures, play);
        if is_expected {
            self.pictures.take(file, ctx);
        } else {
            ctx.notify(DROP_AGAIN.of(ctx.lang()));
        }
    }

    /// The card at the start of a level.
    fn level_card(&self, pace: &Pace, screen: Screen) -> Option<Card<Action>> {
        let (lang, is_first) = (screen.lang, self.campaign.is_at_start());
        if is_first && matches!(pace, Pace::Paused) {
            return Some(Card::with_steering_hint(screen, self.name(lang), PLAY));
        }
        let beats = pace.beats_left().filter(|_| self.is_level_new)?;
        let name = level_name(self.campaign.level()).of(lang);
        let note = if self.campaign.meals() == 0 { GOAL } else { FASTER }.fill(lang, &[&name]);
        Some(Card::countdown(beats, self.name(lang), note))
    }
}

fn show_tab(tab: Tab, play: &mut Play<Levels>) {
    match play.own_dialog() {
        Some(DialogKind::Settings(open)) => *open = tab,
        _ => play.open(DialogKind::Settings(tab)),
    }
}

/// Reads a link such as `1-1-20-3-3/1f`: the settings and a seed.
fn parse_link(link: &str) -> Option<(Setup, u64)> {
    let (values, seed) = link.split_once('/')?;
    let values: Option<Vec<u32>> = values.split('-').map(|value| value.parse().ok()).collect();
    Some((Setup::new(values?.try_into().ok()?)?, number(seed)?))
}

impl SnakeGame for Levels {
    type Choice = Choice;
    type Dialog = DialogKind;
    type State = Progress;

    fn board(&self) -> &Board {
        self.campaign.board()
    }

    fn step_time(&self) -> Duration {
        self.campaign.step_time()
    }

    fn steer(&mut self, _: usize, turn: Turn, is_moving: bool) {
        self.campaign.steer(turn, is_moving);
    }

    fn step(&mut self, play: &mut Play<Self>, ctx: &mut Context) -> bool {
        let level = self.campaign.level();
        let Some(step) = self.campaign.step() else { return false };
        play.motion.follow(&[step], self.campaign.board());
        self.is_level_new = self.campaign.level() > level;
        if step == Step::Moved {
            return false;
        }
        ctx.play(if step == Step::Ate { &sounds::EAT } else { &sounds::CRASH });
        match self.campaign.stage() {
            Stage::Playing if self.is_level_new => {
                ctx.play(self.level_up.sound());
                play.motion.raise_obstacles();
                play.pace = Pace::COUNTDOWN;
            }
            Stage::Playing => {}
            Stage::Crashed(_) => play.pace = Pace::Stopped,
            ending => {
                ctx.play(if ending == Stage::Won { &sounds::VICTORY } else { &sounds::GAME_OVER });
                play.pace = Pace::Stopped;
            }
        }
        true
    }

    fn carry_on(&mut self) -> bool {
        self.campaign.carry_on()
    }

    fn lay_out(&mut self, _: Screen) {
        let seed = self.rng.next_u64();
        self.begin(self.preferences.setup(), seed);
    }

    fn is_at_start(&self) -> bool {
        self.campaign.is_at_start()
    }

    fn describe(&self, attempt: &mut Attempt) {
        save::describe(&self.campaign, attempt);
    }

    fn has_progress(&self) -> bool {
        self.campaign.meals() > 0
    }

    fn state(&self) -> Option<Progress> {
        Progress::of(&self.campaign, self.seed)
    }

    fn restore(&mut self, state: Progress) -> bool {
        let Some((campaign, seed)) = state.restore() else { return false };
        (self.is_level_new, self.campaign, self.seed) = (campaign.is_at_start(), campaign, seed);
        true
    }

    fn save(&self, saved: Saved) -> Saved {
        saved.profile(&self.preferences).memory(self.record_of_run)
    }

    fn name(&self, lang: Lang) -> String {
        LEVEL_TITLE.fill(lang, &[&self.campaign.level()])
    }

    fn table_name(&self, lang: Lang) -> String {
        NAME.of(lang).into()
    }

    fn row(&self, attempt: &Attempt, lang: Lang) -> GameRow {
        let game = attempt.state().and_then(Progress::restore);
        let (level, meals) = game.map_or((1, 0), |(game, _)| (game.level(), game.meals()));
        GameRow::new(LEVEL_TITLE.fill(lang, &[&level]), APPLES.count(lang, meals.into()))
            .picture(move |canvas, rect| LOOKS[level as usize - 1].draw_sample(canvas, rect))
    }

    fn share(&self, lang: Lang) -> Share {
        let game = &self.campaign;
        let values = game.setup().values().map(|value| value.to_string());
        Share::new(SHARED_SCORE.fill(lang, game.meals().into(), &[&game.level()]))
            .link(format!("{}/{:x}", values.join("-"), self.seed))
            .to_beat(Figure::Score(game.meals().into()))
    }

    /// The level's look, on the player's own colour if they have chosen one.
    fn look(&self) -> Look {
        let look = LOOKS[self.campaign.level() as usize - 1];
        self.preferences.ground.map_or(look, |ground| look.on_ground(ground))
    }

    fn skin(&self, colouring: Colouring) -> Skin {
        self.pictures.skin().clone().coloured(colouring)
    }

    fn card(&self, play: &Play<Self>, screen: Screen) -> Option<Card<Action>> {
        let (lang, meals) = (screen.lang, self.campaign.meals());
        let (portrait, title) = match self.campaign.stage() {
            Stage::Playing => return self.level_card(&play.pace, screen),
            Stage::Crashed(crash) => {
                let lives = LIVES_LEFT.count(lang, self.campaign.lives().into());
                return Some(Card::waiting(
                    crash_name(crash).of(lang).into(),
                    lives,
                    words::CONTINUE,
                ));
            }
            Stage::Lost(_) => (Portrait::Dazed, GAME_OVER),
            Stage::Won => (Portrait::Proud, GAME_WON),
        };
        let record = ALL_TIME_RECORD.fill(lang, &[&play.best_of_others.max(meals.into())]);
        let card =
            Card::result(portrait, title.fill(lang, &[&meals]), play.with_claim(record, lang));
        let scores = (Icon::Trophy, SCORES, Action::OpenScores);
        Some(card.between(scores, (Icon::Share, words::SHARE, Action::Share)))
    }

    fn readouts(&self, _: &Play<Self>) -> Vec<Readout> {
        let game = &self.campaign;
        vec![
            Readout::new(
                Sign::Sprite("apple"),
                LEVEL_MEALS,
                format!("{}/{MEALS_PER_LEVEL}", game.meals_of_level()),
            ),
            Readout::new(Sign::Sprite("heart"), LIVES, game.lives()),
            Readout::new(Sign::Sprite("flag"), LEVEL, format!("{}/{LAST_LEVEL}", game.level())),
        ]
    }

    fn menu(&self) -> Vec<Command<Choice>> {
        vec![
            (Icon::Restart, words::NEW_GAME, Action::NewGame),
            (Icon::Settings, words::SETTINGS, Action::Own(Choice::Show(Tab::Rules))),
            (Icon::Trophy, SCORES, Action::OpenScores),
        ]
    }

    fn field_and_panels(&self, screen: Screen) -> Option<(Rect, Vec<Rect>)> {
        Panels::of(screen).map(|panels| (panels.field, vec![panels.bar, panels.status]))
    }

    fn draw_panels(&self, _: &Play<Self>, canvas: &mut Canvas) {
        if let Some(layout) = Panels::of(canvas.screen()) {
            panels::draw(canvas, &layout, &self.campaign, self.record_of_run);
        }
    }

    fn panel_layers(
        &self,
        play: &Play<Self>,
        screen: Screen,
        card: Vec<Control<Action>>,
    ) -> Layers<Action> {
        match Panels::of(screen) {
            Some(panels) => panels.layers(play.pause_button(), card, screen.lang),
            None => Layers::new(card),
        }
    }

    fn dialog(&self, kind: &DialogKind, _: &Play<Self>, screen: Screen) -> Dialog<Action> {
        let (lang, to_pictures) = (screen.lang, Action::Own(Choice::Show(Tab::Pictures)));
        let label = |rect, text: Phrase| {
            Control::label(rect, text.of(lang), TextStyle::sized(17.0).centred())
        };
        match kind {
            DialogKind::Settings(tab) => {
                let (preferences, pictures) = (&self.preferences, &self.pictures);
                Settings { preferences, pictures, look: self.look() }.dialog(*tab, screen)
            }
            DialogKind::Refusal(reason) => {
                Dialog::new(screen, REFUSED.of(lang), to_pictures.clone())
                    .text(OLD_PICTURE_STAYS.fill(lang, &[reason]))
                    .primary(words::CONTINUE.of(lang), to_pictures)
            }
            DialogKind::Help(help) => help.dialog(screen),
            DialogKind::Version => Dialog::with_width(screen, 340.0, NAME.of(lang), Action::Close)
                .picture(130.0, |canvas, rect| canvas.framed(rect, draw_cover))
                .row(30.0, |rect| vec![label(rect, VERSION)])
                .primary(words::DONE.of(lang), Action::Close),
        }
    }

    fn open_help(&mut self, _: &mut Play<Self>, ctx: &mut Context) {
        Help::ask_for_file(ctx);
    }

    fn choose(&mut self, choice: Choice, play: &mut Play<Self>, ctx: &mut Context) {
        match choice {
            Choice::OpenVersion => play.open(DialogKind::Version),
            Choice::Show(tab) => show_tab(tab, play),
            Choice::Set(setting, value) => {
                self.preferences.set(setting, value);
                // A game that has not begun is still the next game, and goes on waiting.
                if self.is_at_start() {
                    let pace = std::mem::replace(&mut play.pace, Pace::Paused);
                    play.switch(self, ctx, Self::lay_out);
                    play.pace = pace;
                }
            }
            Choice::Paint(ground) => self.preferences.ground = ground,
            Choice::Select(part) => self.pictures.select(part),
            Choice::Choose(part) => self.pictures.ask_for(part, ctx),
            Choice::Reset(part) => self.pictures.set(part, None, ctx),
        }
    }

    fn handle(&mut self, event: Event, play: &mut Play<Self>, ctx: &mut Context) -> Option<Event> {
        match event {
            // It works under a menu or a dialog too.
            Event::Key(KeyPress { key: Key::Char('x'), ctrl: true, is_repeat: false, .. }) => {
                ctx.exit()
            }
            Event::FileOpened(Ok(file)) => self.take_picture(file, play, ctx),
            Event::FileOpened(Err(error)) => {
                play.open(DialogKind::Refusal(error.message(ctx.lang())))
            }
            Event::ProgramFile { name: SOUND_FILE, file: Some(file) } => {
                self.level_up.take(file, ctx)
            }
            Event::ProgramFile { name: HELP_FILE, file } => {
                if let Some(Err(error)) = &file {
                    ctx.notify(error.message(ctx.lang()));
                }
                play.open(DialogKind::Help(Help::new(file.and_then(Result::ok))));
            }
            Event::Link(link) => {
                match parse_link(&link) {
                    Some((setup, seed)) => {
                        play.switch(self, ctx, |game, _| game.begin(setup, seed))
                    }
                    None => ctx.notify(BAD_LINK.of(ctx.lang())),
                }
                play.pace.pause();
            }
            event => return Some(event),
        }
        None
    }

    fn update(&mut self, play: &mut Play<Self>, ctx: &mut Context) {
        self.level_up.poll(ctx);
        if let Some(reason) = self.pictures.poll(ctx) {
            play.open(DialogKind::Refusal(reason));
        }
        self.record_of_run = self.record_of_run.max(self.campaign.meals().into());
    }
}
