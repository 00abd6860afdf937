//! Classic Snake as the driver sees it.

use std::time::Duration;

use super::modes::{self, Choice};
use super::panels::Panels;
use super::rules::{DAILY_GOAL, Ending, Mode, Options, Setup};
use super::save::{Choices, Match, Progress, setup_of, variant_of};
use super::strings::*;
use crate::games::snake::play::{Action, Command, Play, SnakeGame};
use crate::games::snake::rules::{Board, Step, Turn};
use crate::games::snake::screen::{
    ART, Card, Colouring, Look, Motion, Pace, Portrait, Prop, Readout, Sign, Skin, sounds,
};
use crate::games::snake::strings::{
    BAD_LINK, CONTROLS, PLAY, RECORD, SCORES, VICTORY, controls_help,
};
use crate::kit::ui::{Control, Dialog, GameRow, Icon, Layers};
use crate::kit::{
    Attempt, Canvas, Context, Date, Days, Event, Figure, Lang, Phrase, Rect, Rng, Screen, Share,
    theme, words,
};
use crate::registry::{Saved, Start};

/// The game on the screen, and what the player has chosen for the next.
pub struct Classic {
    current: Match,
    choices: Choices,
    /// The day whose challenge the launcher or a link has asked for. Until the player chooses a
    /// mode or leaves, it takes the place of their own.
    challenge: Option<Date>,
    today: Date,
    next_seed: u64,
}

/// What classic Snake can have open.
pub enum DialogKind {
    Help,
    /// With the days whose board is won.
    Modes(Days),
}

impl Classic {
    /// Lays out a new game.
    pub fn new(start: &mut Start) -> Self {
        let (choices, today): (Choices, _) = (start.profile(|_| true), start.journal().today());
        let seed = Rng::new(start.seed()).next_u64();
        let current = Match::new(choices.setup(start.screen(), today), seed);
        Self { current, choices, challenge: None, today, next_seed: seed.wrapping_add(1) }
    }

    fn setup(&self) -> Setup {
        self.current.round.setup()
    }

    /// The setup of the next game.
    fn chosen(&self, screen: Screen) -> Setup {
        let own = self.choices.setup(screen, self.today);
        self.challenge.map_or(own, |day| Setup::new(Mode::Daily(day), own.options, own.speed))
    }

    /// Whether a new game would interrupt one that has scored.
    fn is_under_way(&self) -> bool {
        self.current.round.has_scored() && !self.current.round.is_over()
    }

    /// Starts anew with what was just chosen. A game that has scored keeps its own setup.
    fn apply_choice(&mut self, play: &mut Play<Self>, ctx: &mut Context) {
        if self.chosen(ctx.screen()) != self.setup() && !self.is_under_way() {
            play.switch(self, ctx, Self::lay_out);
        }
    }

    /// Pauses and says so, if a choice has to wait for the next game.
    fn remind_of_choice(&self, message: Phrase, play: &mut Play<Self>, ctx: &mut Context) {
        if self.chosen(ctx.screen()) != self.setup() && self.is_under_way() && !play.ui.is_covered()
        {
            play.pace.pause();
            ctx.notify(message.of(ctx.lang()));
        }
    }

    /// Goes on with a day's game, or else begins one.
    fn open_day(&mut self, day: Date, play: &mut Play<Self>, ctx: &mut Context) {
        self.challenge = Some(day);
        play.record(self);
        if self.setup().day().is_none() {
            play.set_aside();
        }
        play.resume_or_switch(self, ctx, |it| it.day == Some(day), Self::lay_out);
    }

    /// Notes a daily board's goal as it is reached, so that the day counts if the game never ends.
    fn win_day(&self, play: &Play<Self>, ctx: &mut Context) {
        let Some(day) = self.setup().day() else { return };
        play.journal.record_aside(|attempt| attempt.solve_day(day));
        ctx.play(&sounds::LEVEL_UP);
        ctx.announce(DAILY_WON.of(ctx.lang()));
    }

    /// The card for a round that has ended.
    fn result(&self, play: &Play<Self>, lang: Lang) -> Option<Card<Action<Choice>>> {
        let round = &self.current.round;
        let (score, [yellow, blue]) = (round.score(), round.wins());
        let note = match round.ending()? {
            _ if self.setup().is_duel() => WINS.fill(lang, &[&blue, &yellow]),
            _ if i64::from(score) > play.best_of_others => NEW_RECORD.fill(lang, &[&score]),
            _ => RESULT.fill(lang, &[&score, &play.best_of_others]),
        };
        let (portrait, title) = match round.ending()? {
            Ending::Crashed if self.setup().day().is_some() && score >= DAILY_GOAL => {
                (Portrait::Proud, DAILY_WON)
            }
            Ending::Crashed => (Portrait::Dazed, GAME_OVER),
            Ending::FieldFilled => (Portrait::Proud, VICTORY),
            Ending::WonBy(player) if round.is_over() => {
                (Portrait::Winner(player), GAME_WON_BY[player])
            }
            Ending::WonBy(player) => {
                return Some(Card::waiting(ROUND_WON_BY[player].of(lang).into(), note, NEXT_ROUND));
            }
            Ending::Draw => return Some(Card::waiting(DRAW.of(lang).into(), note, NEXT_ROUND)),
        };
        let left = match self.setup().is_duel() {
            true => (Icon::Settings, MODES, Action::Own(Choice::OpenModes)),
            false => (Icon::Trophy, SCORES, Action::OpenScores),
        };
        let card = Card::result(portrait, title.of(lang).into(), play.with_claim(note, lang));
        Some(card.between(left, (Icon::Share, words::SHARE, Action::Share)))
    }
}

/// Reads a link such as `normal-open-walls/1f`: a speed, a board and a seed.
fn parse_link(link: &str) -> Option<Match> {
    let (variant, seed) = link.split_once('/')?;
    Some(Match::new(setup_of(&variant.replace('-', " "))?, u64::from_str_radix(seed, 16).ok()?))
}

impl SnakeGame for Classic {
    type Choice = Choice;
    type Dialog = DialogKind;
    type State = Progress;

    fn board(&self) -> &Board {
        self.current.round.board()
    }

    fn step_time(&self) -> Duration {
        self.setup().speed.step()
    }

    fn steer(&mut self, player: usize, turn: Turn, is_moving: bool) {
        self.current.round.steer(player, turn, is_moving);
    }

    fn step(&mut self, play: &mut Play<Self>, ctx: &mut Context) -> bool {
        let round = &mut self.current.round;
        let steps = round.step();
        play.motion.follow(&steps, round.board());
        if steps.iter().all(|&step| step == Step::Moved) {
            return false;
        }
        ctx.play(if steps.contains(&Step::Ate) { &sounds::EAT } else { &sounds::CRASH });
        let Some(ending) = round.ending() else {
            if round.score() == DAILY_GOAL {
                self.win_day(play, ctx);
            }
            return true;
        };
        play.pace = Pace::Stopped;
        let is_beaten = ending == Ending::WonBy(1) && round.setup().mode != Mode::Duel(None);
        if round.is_over() {
            let is_lost = ending == Ending::Crashed || is_beaten;
            ctx.play(if is_lost { &sounds::GAME_OVER } else { &sounds::VICTORY });
        }
        true
    }

    fn carry_on(&mut self) -> bool {
        self.current.round.next().map(|next| self.current.round = next).is_some()
    }

    fn lay_out(&mut self, screen: Screen) {
        self.current = Match::new(self.chosen(screen), self.next_seed);
        self.next_seed = self.next_seed.wrapping_add(1);
    }

    fn is_at_start(&self) -> bool {
        self.current.round.is_at_start()
    }

    fn has_fixed_board(&self) -> bool {
        self.setup().day().is_some()
    }

    fn has_two_players(&self) -> bool {
        self.setup().mode == Mode::Duel(None)
    }

    fn describe(&self, attempt: &mut Attempt) {
        self.current.describe(attempt);
    }

    fn has_progress(&self) -> bool {
        self.current.round.has_scored()
    }

    fn state(&self) -> Option<Progress> {
        Progress::of(&self.current)
    }

    fn restore(&mut self, state: Progress) -> bool {
        state.restore().map(|restored| self.current = restored).is_some()
    }

    fn save(&self, saved: Saved) -> Saved {
        saved.profile(&self.choices)
    }

    fn name(&self, lang: Lang) -> String {
        setup_name(self.setup(), lang)
    }

    fn row(&self, attempt: &Attempt, lang: Lang) -> GameRow {
        let Some(Match { round, .. }) = attempt.state().and_then(Progress::restore) else {
            return GameRow::new(NAME.of(lang), "");
        };
        let (setup, [yellow, blue]) = (round.setup(), round.wins());
        let details = match setup.is_duel() {
            true => WINS.fill(lang, &[&blue, &yellow]),
            false => POINTS.count(lang, round.score().into()),
        };
        // A phone has no room for every option on one line.
        let name = setup_name(setup, lang);
        let (first, options) = name.split_once(" · ").unwrap_or((&name, ""));
        GameRow::new(first, details)
            .note(options)
            .picture(move |canvas, rect| modes::draw_plan(canvas, rect, setup.options))
    }

    fn share(&self, lang: Lang) -> Share {
        let (round, name) = (&self.current.round, self.name(lang));
        if self.setup().is_duel() {
            let [yellow, blue] = round.wins();
            return Share::new(SHARED_DUEL.fill(lang, &[&name, &blue, &yellow]));
        }
        let share = Share::new(SHARED_SCORE.fill(lang, round.score().into(), &[&name]));
        let link =
            format!("{}/{:x}", variant_of(self.setup()).replace(' ', "-"), self.current.seed);
        let share = match self.setup().day() {
            Some(day) => share.day(day),
            None => share.link(link),
        };
        share.to_beat(Figure::Score(round.score().into()))
    }

    fn look(&self) -> Look {
        Look::GARDEN
    }

    /// The snakes of a game for two are called by their colours.
    fn skin(&self, colouring: Colouring) -> Skin {
        Skin::default().coloured(if self.setup().is_duel() { Colouring::Amber } else { colouring })
    }

    fn props(&self, _: &Motion) -> Vec<Prop> {
        let waiting = self.current.round.waiting_apple();
        waiting.map(|cell| Prop::faint(ART.sprite("apple"), cell)).into_iter().collect()
    }

    fn card(&self, play: &Play<Self>, screen: Screen) -> Option<Card<Action<Choice>>> {
        let lang = screen.lang;
        let is_day_open = self.setup().day().is_some() && play.best_of_others < DAILY_GOAL.into();
        if is_day_open && matches!(play.pace, Pace::Ready) {
            let goal = DAILY_TASK.fill(lang, &[&DAILY_GOAL]);
            return Some(Card::ready(screen, self.name(lang)).with_line(goal));
        }
        if !self.has_two_players() || !play.pace.is_paused() {
            return self.result(play, lang);
        }
        let (title, button) =
            if self.is_at_start() { (DUEL_NAME, PLAY) } else { (words::PAUSE, words::CONTINUE) };
        let [title, note] = [title, duel_controls(screen)].map(|it| it.of(lang).to_owned());
        Some(Card::waiting(title, note, button))
    }

    fn readouts(&self, play: &Play<Self>) -> Vec<Readout> {
        let round = &self.current.round;
        let (score, [yellow, blue]) = (round.score(), round.wins());
        if self.setup().is_duel() {
            return vec![
                Readout { color: theme::SKY, ..Readout::new(Sign::Head(1), BLUE, blue) },
                Readout { color: theme::AMBER, ..Readout::new(Sign::Head(0), YELLOW, yellow) },
            ];
        }
        let best = play.best_of_others.max(score.into());
        let second = match self.setup().day() {
            Some(_) if best < DAILY_GOAL.into() => {
                Readout::new(Sign::Sprite("flag"), GOAL, DAILY_GOAL)
            }
            _ => Readout::new(Sign::Sprite("star"), RECORD, best),
        };
        let is_won = self.setup().day().is_some() && score >= DAILY_GOAL;
        let color = if is_won { theme::LEAF } else { theme::CREAM };
        vec![Readout { color, ..Readout::new(Sign::Sprite("apple"), SCORE, score) }, second]
    }

    fn menu(&self) -> Vec<Command<Choice>> {
        let mut menu = vec![
            (Icon::Restart, words::NEW_GAME, Action::NewGame),
            (Icon::Settings, MODES, Action::Own(Choice::OpenModes)),
        ];
        menu.extend((!self.setup().is_duel()).then_some((
            Icon::Trophy,
            SCORES,
            Action::OpenScores,
        )));
        menu
    }

    fn field_and_panels(&self, screen: Screen) -> Option<(Rect, Vec<Rect>)> {
        Panels::of(screen, self.setup()).map(|it| (it.field, it.panels.into()))
    }

    fn draw_panels(&self, play: &Play<Self>, canvas: &mut Canvas) {
        let (setup, lang) = (self.setup(), canvas.lang());
        let is_classic = setup.mode == Mode::Solo && setup.options == Options::default();
        let claim = play.to_beat.map(|figure| figure.claim(lang));
        if let Some(panels) = Panels::of(canvas.screen(), setup) {
            panels.draw(
                canvas,
                &self.readouts(play),
                claim.or((!is_classic).then(|| self.name(lang))),
            );
        }
    }

    fn panel_layers(
        &self,
        play: &Play<Self>,
        screen: Screen,
        card: Vec<Control<Action<Choice>>>,
    ) -> Layers<Action<Choice>> {
        let setups = [self.chosen(screen), self.setup()];
        let panels = Panels::of(screen, self.setup()).into_iter();
        let buttons = panels.flat_map(|it| it.buttons(play.pause_button(), setups, screen.lang));
        Layers::new(buttons.chain(card).collect())
    }

    fn dialog(&self, kind: &DialogKind, _: &Play<Self>, screen: Screen) -> Dialog<Action<Choice>> {
        let (chosen, lang) = (self.chosen(screen), screen.lang);
        match kind {
            DialogKind::Modes(solved) => {
                modes::dialog(screen, chosen, self.today, solved, chosen != self.setup())
            }
            DialogKind::Help => Dialog::new(screen, words::HELP.of(lang), Action::Close)
                .text(HELP_RULES.of(lang))
                .heading(MODES.of(lang))
                .text(HELP_MODES.of(lang))
                .heading(CONTROLS.of(lang))
                .text(controls_help(screen, &[]))
                .text(duel_controls(screen).of(lang))
                .primary(words::DONE.of(lang), Action::Close),
        }
    }

    fn open_help(&mut self, play: &mut Play<Self>, _: &mut Context) {
        play.open(DialogKind::Help);
    }

    fn choose(&mut self, choice: Choice, play: &mut Play<Self>, ctx: &mut Context) {
        match choice {
            Choice::OpenModes => return play.open(DialogKind::Modes(play.journal.solved_days())),
            Choice::CloseModes => {
                play.ui.close();
                return self.remind_of_choice(CHANGES_LATER, play, ctx);
            }
            Choice::Mode(mode) => {
                self.challenge = None;
                self.choices.set_mode(mode, self.today);
            }
            Choice::Options(options) => self.choices.set_options(options),
            Choice::Speed(speed) => self.choices.set_speed(speed),
        }
        self.apply_choice(play, ctx);
        self.remind_of_choice(SPEED_LATER, play, ctx);
    }

    fn handle(&mut self, event: Event, play: &mut Play<Self>, ctx: &mut Context) -> Option<Event> {
        match event {
            Event::Daily(day) => self.open_day(day, play, ctx),
            Event::Link(link) => match parse_link(&link) {
                Some(linked) => play.switch(self, ctx, |game, _| game.current = linked),
                None => ctx.notify(BAD_LINK.of(ctx.lang())),
            },
            event => return Some(event),
        }
        None
    }

    /// A daily game that waits with no score gives way to the board that is chosen now: a new one
    /// after midnight, or the player's own once a challenge has been left.
    fn update(&mut self, play: &mut Play<Self>, ctx: &mut Context) {
        self.today = ctx.today();
        let is_stale = |day| day != self.today || self.is_at_start();
        if self.setup().day().is_some_and(is_stale) && play.pace.is_paused() {
            self.apply_choice(play, ctx);
        }
    }
}
