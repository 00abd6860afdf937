//! The adventure as the driver sees it.

use std::time::Duration;

use nanoserde::{DeJson, SerJson};

use super::map_dialog::{self, Choice, Stars, level_name};
use super::pictures::{self, Tip};
use super::rules::{Ending, Level, Run};
use super::strings::*;
use crate::games::snake::play::{self, Action, Command, Play, SnakeGame};
use crate::games::snake::rules::{Board, Crash, Step, Turn};
use crate::games::snake::save::{letters, ways};
use crate::games::snake::screen::{
    Card, Look, Motion, Pace, Portrait, Prop, Readout, Sign, sounds,
};
use crate::games::snake::strings::{BAD_LINK, CONTROLS, PLAY, controls_help, crash_name};
use crate::kit::ui::{Dialog, GameRow, Icon};
use crate::kit::{
    Attempt, Context, Document, Event, Figure, Key, Lang, Outcome, Rect, RectExt, Screen, Share,
    TextStyle, theme, vec2, words,
};
use crate::registry::Start;

/// Four cells a second leave time to think, and to swipe.
const STEP_TIME: Duration = Duration::from_millis(250);

/// An unfinished level. Replaying its route brings back all the rest.
#[derive(DeJson, SerJson)]
pub struct Progress {
    level: String,
    route: String,
}

impl Document for Progress {
    const VERSION: u32 = 1;
}

/// The level on the screen, and the stars of all.
pub struct Adventure {
    levels: Vec<Level>,
    stars: Stars,
    /// The index of the level on the screen.
    level: usize,
    run: Run,
    /// The level whose new rules have been told.
    introduced: Option<usize>,
}

/// What the adventure can have open.
pub enum DialogKind {
    Map,
    /// The rules that the level on the screen is the first to have.
    NewRules,
    Help,
}

impl Adventure {
    /// Lays out the first level that is not finished.
    pub fn new(start: &mut Start) -> Self {
        let levels = Level::all();
        let stars = Stars::of(&start.journal(), &levels);
        let level = stars.first_unfinished().unwrap_or(0);
        Self { run: Run::new(levels[level].map.clone()), levels, stars, level, introduced: None }
    }

    fn index_of(&self, id: &str) -> Option<usize> {
        self.levels.iter().position(|level| level.map.id == id)
    }

    /// Goes on with a level where it was left, or else begins it.
    fn go_to(&mut self, level: usize, play: &mut Play<Self>, ctx: &mut Context) {
        let id = self.levels[level].map.id.clone();
        play.resume_or_switch(self, ctx, |it| it.variant == id, |game, _| game.begin(level));
    }

    fn begin(&mut self, level: usize) {
        (self.level, self.run) = (level, Run::new(self.levels[level].map.clone()));
    }

    fn new_rules(&self) -> impl Iterator<Item = Tip> {
        let first_use = |tip: &Tip| self.levels.iter().position(|level| (tip.applies)(&level.map));
        pictures::tips().into_iter().filter(move |tip| first_use(tip) == Some(self.level))
    }

    fn earned(&self) -> u32 {
        self.run.stars().into_iter().map(u32::from).sum()
    }

    /// The level after this one, or after the last the first that is not finished.
    fn next_level(&self) -> Option<usize> {
        Some(self.level + 1)
            .filter(|&next| next < self.levels.len())
            .or(self.stars.first_unfinished())
    }

    fn finish(&mut self, play: &mut Play<Self>, ctx: &mut Context) {
        let skins = self.stars.skins();
        Stars::keep(&play.journal, &self.levels[self.level], self.earned());
        self.stars = Stars::of(&play.journal, &self.levels);
        play.motion.sparkle(self.run.map().burrow);
        ctx.play(&sounds::VICTORY);
        if self.stars.skins() > skins {
            ctx.notify(NEW_SKIN.of(ctx.lang()));
        }
    }

    fn victory_card(&self, play: &Play<Self>, lang: Lang) -> Card<Action<Choice>> {
        let mut note = STEPS_TAKEN.fill(lang, &[&self.run.steps(), &self.run.map().par]);
        if !self.run.has_star() {
            note = format!("{note}\n{}", STAR_MISSED.of(lang));
        }
        let (title, button) =
            if self.next_level().is_some() { (HOME, NEXT) } else { (ALL_HOME, MAP) };
        let again = (Icon::Restart, RESTART, Action::Own(Choice::Restart));
        Card::result(
            Portrait::Stars(self.run.stars()),
            title.of(lang).into(),
            play.with_claim(note, lang),
        )
        .with_button(Icon::Play, button)
        .between(again, (Icon::Share, words::SHARE, Action::Share))
    }
}

fn is_telling_rules(play: &Play<Adventure>) -> bool {
    matches!(play.ui.dialog(), Some(play::DialogKind::Own(DialogKind::NewRules)))
}

/// Adds a rule beside its picture.
fn add_tip(dialog: Dialog<Action<Choice>>, tip: Tip, screen: Screen) -> Dialog<Action<Choice>> {
    let (text, style) = (tip.text.of(screen.lang), TextStyle::BODY);
    // The dialog's margins and the picture take this much of its width.
    let height = style.height(text, screen.safe.w.min(420.0) - 124.0).max(52.0);
    dialog.picture(height, move |canvas, mut rect| {
        let badge = Rect::around(rect.cut_left(52.0).center(), vec2(52.0, 52.0));
        canvas.rect(badge, 12.0, theme::INK);
        canvas.tinted(tip.sprite.clone(), badge.inset(7.0).fit(tip.sprite.size()), tip.tint);
        rect.cut_left(12.0);
        canvas.paragraph(
            text,
            Rect::around(rect.center(), vec2(rect.w, style.height(text, rect.w))),
            style,
        );
    })
}

impl SnakeGame for Adventure {
    type Choice = Choice;
    type Dialog = DialogKind;
    type State = Progress;

    fn board(&self) -> &Board {
        self.run.board()
    }

    fn step_time(&self) -> Duration {
        STEP_TIME
    }

    fn steer(&mut self, _: usize, turn: Turn, is_moving: bool) {
        self.run.steer(turn, is_moving);
    }

    fn step(&mut self, play: &mut Play<Self>, ctx: &mut Context) -> bool {
        let things = |run: &Run| (run.has_star(), run.closed_locks().count());
        let (before, mice) = (things(&self.run), self.run.mice().len());
        let (was_open, rival) =
            (self.run.is_burrow_open(), self.board().snakes().get(1).map(|it| it.head()));
        let steps = self.run.step();
        play.motion.follow(&steps, self.board());
        play.motion.is_meal_an_apple = mice == self.run.mice().len();
        if let Some(head) = rival.filter(|_| self.board().snakes().len() == 1) {
            play.motion.sparkle(head);
            ctx.play(&sounds::CRASH);
        }
        let has_picked_up = things(&self.run) != before;
        if has_picked_up {
            play.motion.sparkle(self.board().snake().head());
            ctx.play(&sounds::PICK_UP);
        }
        if steps.contains(&Step::Ate) {
            ctx.play(if self.run.is_burrow_open() && !was_open {
                &sounds::LEVEL_UP
            } else {
                &sounds::EAT
            });
        }
        match self.run.ending() {
            None => return has_picked_up || steps.contains(&Step::Ate),
            Some(Ending::Home) => self.finish(play, ctx),
            Some(Ending::Crashed(_) | Ending::Pricked) => ctx.play(&sounds::CRASH),
            Some(Ending::Outeaten | Ending::Tired) => ctx.play(&sounds::GAME_OVER),
        }
        play.pace = Pace::Stopped;
        true
    }

    fn lay_out(&mut self, _: Screen) {
        self.begin(self.level);
    }

    fn after_end(&mut self, play: &mut Play<Self>, ctx: &mut Context) {
        match (self.run.ending(), self.next_level()) {
            (Some(Ending::Home), Some(next)) => self.go_to(next, play, ctx),
            (Some(Ending::Home), None) => play.open(DialogKind::Map),
            _ => play.switch(self, ctx, Self::lay_out),
        }
    }

    fn is_at_start(&self) -> bool {
        self.run.steps() == 0 && self.run.ending().is_none()
    }

    fn has_fixed_board(&self) -> bool {
        true
    }

    fn describe(&self, attempt: &mut Attempt) {
        attempt.variant = self.run.map().id.clone();
        attempt.log = letters(self.run.route().iter().copied());
        (attempt.moves, attempt.extra) = (self.run.steps(), self.earned().into());
        attempt.outcome = match self.run.ending() {
            None => Outcome::Unfinished,
            Some(Ending::Home) => Outcome::Won,
            Some(_) => Outcome::Lost,
        };
    }

    fn has_progress(&self) -> bool {
        self.run.meals()[0] > 0
    }

    fn state(&self) -> Option<Progress> {
        let (level, route) = (self.run.map().id.clone(), letters(self.run.route().iter().copied()));
        self.run.ending().is_none().then_some(Progress { level, route })
    }

    fn restore(&mut self, state: Progress) -> bool {
        let restored = self.index_of(&state.level).and_then(|level| {
            let run = Run::replay(self.levels[level].map.clone(), &ways(&state.route)?)?;
            run.ending().is_none().then_some((level, run))
        });
        restored.map(|(level, run)| (self.level, self.run) = (level, run)).is_some()
    }

    fn name(&self, lang: Lang) -> String {
        level_name(&self.levels[self.level], lang)
    }

    fn row(&self, attempt: &Attempt, lang: Lang) -> GameRow {
        let level = &self.levels[self.index_of(&attempt.variant).unwrap_or(0)];
        let look = pictures::look_of(level.chapter);
        GameRow::new(
            level_name(level, lang),
            STEPS_TAKEN.fill(lang, &[&attempt.moves, &level.map.par]),
        )
        .picture(move |canvas, rect| look.draw_sample(canvas, rect))
    }

    fn share(&self, lang: Lang) -> Share {
        let steps = self.run.steps();
        Share::new(SHARED_LEVEL.fill(lang, steps.into(), &[&self.name(lang), &self.earned()]))
            .link(self.run.map().id.clone())
            .to_beat(Figure::Moves(steps))
    }

    fn look(&self) -> Look {
        pictures::look_of(self.levels[self.level].chapter)
    }

    fn props(&self, motion: &Motion) -> Vec<Prop> {
        pictures::props(&self.run, motion.glide())
    }

    fn card(&self, play: &Play<Self>, screen: Screen) -> Option<Card<Action<Choice>>> {
        let (lang, map) = (screen.lang, self.run.map());
        let title = match self.run.ending()? {
            Ending::Home => return Some(self.victory_card(play, lang)),
            Ending::Crashed(Crash::Body) if self.board().snakes().len() > 1 => HIT_SNAKE,
            Ending::Crashed(crash) => crash_name(crash),
            Ending::Pricked => PRICKED,
            Ending::Outeaten => OUTEATEN,
            Ending::Tired => TIRED,
        };
        let note = MEALS_OF.fill(lang, &[&self.run.meals()[0].min(map.goal), &map.goal]);
        let card = Card::result(Portrait::Dazed, title.of(lang).into(), note);
        Some(card.between(self.back(), (Icon::Help, words::HELP, Action::Help)))
    }

    fn readouts(&self, _: &Play<Self>) -> Vec<Readout> {
        let (map, [own, rival]) = (self.run.map(), self.run.meals());
        let of_goal = |meals: u32| format!("{}/{}", meals.min(map.goal), map.goal);
        let mut readouts = vec![Readout::new(Sign::Sprite("apple"), MEALS, of_goal(own))];
        readouts.extend(map.rival.map(|_| Readout::new(Sign::Head(1), RIVAL, of_goal(rival))));
        // The steps that are left for the star run down to nothing.
        let left = map.par.checked_sub(self.run.steps());
        let color = if left.is_some() { theme::CREAM } else { theme::MIST };
        let value = left.map_or("—".into(), |left| left.to_string());
        readouts.push(Readout { color, ..Readout::new(Sign::Clock, STEPS, value) });
        readouts
    }

    fn menu(&self) -> Vec<Command<Choice>> {
        vec![
            (Icon::Restart, RESTART, Action::Own(Choice::Restart)),
            (Icon::Home, words::ALL_GAMES, Action::Leave),
        ]
    }

    fn back(&self) -> Command<Choice> {
        (Icon::Flag, MAP, Action::Own(Choice::OpenMap))
    }

    fn dialog(
        &self,
        kind: &DialogKind,
        play: &Play<Self>,
        screen: Screen,
    ) -> Dialog<Action<Choice>> {
        let lang = screen.lang;
        let add = |dialog, tip| add_tip(dialog, tip, screen);
        let titled = |title: &str| Dialog::with_width(screen, 420.0, title, Action::Close);
        match kind {
            DialogKind::Map => map_dialog::dialog(
                screen,
                &self.levels,
                &self.stars,
                self.level,
                play.options.colouring(),
            ),
            DialogKind::NewRules => self
                .new_rules()
                .fold(titled(&self.name(lang)), add)
                .primary(PLAY.of(lang), Action::Close),
            DialogKind::Help => {
                (pictures::tips().into_iter().fold(titled(words::HELP.of(lang)), add))
                    .heading(CONTROLS.of(lang))
                    .text(controls_help(screen, &[]))
                    .primary(words::DONE.of(lang), Action::Close)
            }
        }
    }

    fn open_help(&mut self, play: &mut Play<Self>, _: &mut Context) {
        play.open(DialogKind::Help);
    }

    fn choose(&mut self, choice: Choice, play: &mut Play<Self>, ctx: &mut Context) {
        match choice {
            Choice::OpenMap => play.open(DialogKind::Map),
            Choice::Restart => {
                // The player gives this try up, so it does not wait in My games.
                if play.journal.current().is_some() {
                    play.journal.record(|attempt| attempt.outcome = Outcome::Lost);
                    play.journal.begin();
                    self.lay_out(ctx.screen());
                }
                play.ui.close_all();
                play.switch(self, ctx, Self::lay_out);
            }
            Choice::Play(level) => self.go_to(level, play, ctx),
            Choice::Wear(colouring) => play.options.set_colouring(colouring),
        }
    }

    fn handle(&mut self, event: Event, play: &mut Play<Self>, ctx: &mut Context) -> Option<Event> {
        match event {
            Event::Link(link) => match self.index_of(&link) {
                Some(level) => play.switch(self, ctx, |game, _| game.begin(level)),
                None => ctx.notify(BAD_LINK.of(ctx.lang())),
            },
            // The help has all the rules, so it may take the place of a level's new ones.
            Event::Key(press) if press.key == Key::F(1) && is_telling_rules(play) => {
                self.open_help(play, ctx);
            }
            event => return Some(event),
        }
        None
    }

    /// Tells the rules that a level brings, before the first try at it.
    fn update(&mut self, play: &mut Play<Self>, _: &mut Context) {
        if self.introduced.replace(self.level) != Some(self.level) {
            let is_new = self.is_at_start() && !self.stars.is_finished(self.level);
            match self.new_rules().next().filter(|_| is_new) {
                Some(_) => play.open(DialogKind::NewRules),
                None if is_telling_rules(play) => play.ui.close_all(),
                None => {}
            }
        }
    }
}
