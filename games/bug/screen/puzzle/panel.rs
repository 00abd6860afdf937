//! A puzzle's controls and figures.

use super::layout::Layout;
use super::medals::{self, Award};
use super::strings;
use super::tiles::Tiles;
use crate::games::bug::puzzles::PuzzleId;
use crate::games::bug::screen::Destination;
use crate::games::bug::screen::art::ART;
use crate::games::bug::screen::notice::{Notice, Tone};
use crate::games::bug::screen::toolbar::{self, Tool};
use crate::games::bug::session::{PuzzlePlay, PuzzleProgress};
use crate::games::bug::strings::{CUT_OFF, NAME, NO_WAY, STOP};
use crate::kit::ui::{Control, Icon, Medal};
use crate::kit::{
    Canvas, Color, Figure, Lang, Phrase, Rect, RectExt, Screen, TextStyle, Vec2, theme, words,
};

/// A request, from a control or a key.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    Go(Destination),
    OpenHelp,
    Close,
    Share,
    OpenProgramMenu,
    /// Sends the bug along its way, or calls it back.
    Watch,
    Hint,
    Undo,
    Clear,
    RestoreBest,
}

/// A read-only look at a puzzle, for one event or one picture.
pub struct Panel<'a> {
    pub id: PuzzleId,
    pub play: &'a PuzzlePlay,
    pub progress: &'a PuzzleProgress,
    pub is_watching: bool,
    /// Whether this is the first puzzle that the player meets.
    pub is_first: bool,
    /// A friend's score.
    pub to_beat: Option<Figure>,
    pub wall_rgb: u32,
    pub screen: Screen,
    pub layout: Layout,
}

impl Panel<'_> {
    pub fn controls(&self) -> Vec<Control<Action>> {
        let (layout, lang) = (&self.layout, self.screen.lang);
        let mut controls = self.buttons();
        if let (Some(rect), PuzzleId::Book { chapter, .. }) = (layout.tiles, self.id) {
            let tiles = Tiles { progress: self.progress, wall_rgb: self.wall_rgb, lang };
            let ids: Vec<_> = PuzzleId::in_chapter(chapter).collect();
            for (place, id) in rect.columns(ids.len(), 6.0).into_iter().zip(ids) {
                controls.push(
                    tiles
                        .tile(place, id, Action::Go(Destination::Puzzle(id)))
                        .selected(id == self.id),
                );
            }
        }
        let tools = vec![
            Tool::new(0, Icon::Left, strings::ALL_PUZZLES, Action::Go(Destination::Map)).named(),
            Tool::new(0, Icon::Undo, words::UNDO, Action::Undo).enabled(self.play.can_undo()),
            Tool::new(0, Icon::Share, words::SHARE, Action::Share),
            Tool::new(0, Icon::Help, words::HELP, Action::OpenHelp),
            Tool::new(0, Icon::Settings, words::SETTINGS, Action::OpenProgramMenu),
        ];
        controls.extend(toolbar::controls(tools, layout.toolbar, NAME.of(lang), lang));
        controls
    }

    fn buttons(&self) -> Vec<Control<Action>> {
        let (play, layout, lang) = (self.play, &self.layout, self.screen.lang);
        let places = layout.buttons.columns(if layout.next.is_some() { 4 } else { 5 }, 3.0);
        let button = |index: usize, icon, label: Phrase, action| {
            Control::button(places[index], label.of(lang), action).icon_above(icon)
        };
        let (icon, label) =
            if self.is_watching { (Icon::Stop, STOP) } else { (Icon::Play, strings::WATCH) };
        let is_below_best = play.score().unwrap_or(0) < self.progress.best(self.id).0;
        let onward = onward(self.id);
        let next = match layout.next {
            Some(rect) => Control::button(rect, strings::NEXT.of(lang), onward).icon(Icon::Right),
            None => button(4, Icon::Right, strings::NEXT, onward),
        }
        .once();
        vec![
            button(0, icon, label, Action::Watch).enabled(play.score().is_some()),
            button(1, Icon::Hint, strings::HINT, Action::Hint)
                .enabled(play.medal() != Some(Medal::Gold)),
            button(2, Icon::Restart, strings::CLEAR, Action::Clear)
                .enabled(!play.walls().is_empty()),
            button(3, Icon::Trophy, strings::MY_BEST, Action::RestoreBest).enabled(is_below_best),
            if self.progress.medal(self.id) == Some(Medal::Gold) { next.primary() } else { next },
        ]
    }

    /// Draws everything but the controls. `score` is `None` if the apple is cut off.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        score: Option<u64>,
        notice: Option<&Notice>,
        award: Option<Award>,
    ) {
        let layout = &self.layout;
        layout.plates.iter().for_each(|&plate| canvas.panel(plate));
        self.draw_heading(canvas);
        self.draw_score(canvas, score);
        self.draw_walls_left(canvas);
        let best = self.progress.best(self.id).0;
        medals::draw_scale(
            canvas,
            layout.scale,
            self.play.puzzle(),
            score.unwrap_or(0),
            best,
            award,
        );
        let mut notice = notice.cloned().unwrap_or_else(|| self.usual_notice());
        if let Some(figure) = self.to_beat.filter(|_| notice.tone != Tone::Error) {
            notice.text = format!("{}. {}", figure.claim(self.screen.lang), notice.text);
        }
        notice.draw_plain(canvas, layout.message);
    }

    /// What to say while nothing has happened: how to begin, or how the walls stand.
    fn usual_notice(&self) -> Notice {
        let (lang, is_touch) = (self.screen.lang, self.screen.is_touch);
        if !self.play.walls().is_empty() {
            standing(self.play, lang)
        } else if self.is_first && !self.screen.has_pad {
            let phrase =
                if is_touch { strings::FIRST_STEP_TOUCH } else { strings::FIRST_STEP_MOUSE };
            Notice::new(Tone::Hint, phrase.of(lang))
        } else if self.layout.lesson.is_none() {
            Notice::new(Tone::Plain, strings::lesson(self.id).of(lang))
        } else {
            Notice::new(Tone::Hint, strings::how_to_build(self.screen).of(lang))
        }
    }

    fn draw_heading(&self, canvas: &mut Canvas) {
        let (lang, mut rect) = (self.screen.lang, self.layout.heading);
        let Some(lesson) = self.layout.lesson else {
            let (title, style) =
                (strings::lone_title(self.id, lang), TextStyle::sized(17.0).bold());
            let title = match self.id {
                PuzzleId::Daily(day) if style.width(&title) * 0.8 > rect.w => day.text(lang),
                _ => title,
            };
            return canvas.text(&title, rect, style);
        };
        let subtitle = strings::subtitle(self.id, lang);
        canvas.text(
            &subtitle,
            rect.cut_top(20.0),
            TextStyle::sized(13.0).bold().color(theme::AMBER),
        );
        canvas.text(&strings::title(self.id, lang), rect, TextStyle::sized(26.0).bold());
        let text = strings::lesson(self.id).of(lang);
        let fits = |style: &TextStyle| style.height(text, lesson.w) + 6.0 <= lesson.h;
        let style = [16.0, 15.0, 14.0].map(TextStyle::sized).into_iter().find(fits);
        canvas.paragraph(
            text,
            lesson.offset(Vec2::Y * 6.0),
            style.unwrap_or(TextStyle::sized(13.0)),
        );
    }

    fn draw_score(&self, canvas: &mut Canvas, score: Option<u64>) {
        let (lang, rect) = (self.screen.lang, self.layout.score);
        let name = strings::STEPS.of(lang);
        let (text, size) = match score {
            Some(score) => (score.to_string(), if rect.h >= 70.0 { 34.0 } else { 26.0 }),
            None => (NO_WAY.of(lang).to_owned(), 15.0),
        };
        let medal = score.and_then(|score| self.play.puzzle().medal(score));
        let style =
            TextStyle::sized(size).bold().centred().color(medal.map_or(theme::CREAM, Medal::color));
        canvas.mark(format_args!("{name}: {text}"), rect);
        canvas.described(
            rect,
            || format!("{name}: {text}"),
            |canvas| {
                let area = draw_box(canvas, rect, name);
                canvas.text(&text, area, style);
            },
        );
    }

    /// Draws the budget: a stone for each wall that is left, and a gap for each that is built.
    fn draw_walls_left(&self, canvas: &mut Canvas) {
        let (name, rect) = (strings::WALLS_LEFT.of(self.screen.lang), self.layout.walls);
        let budget = self.play.puzzle().budget();
        let left = budget - self.play.walls().len();
        canvas.described(
            rect,
            || format!("{name}: {left}"),
            |canvas| {
                let is_boxed = self.layout.lesson.is_some();
                let mut area = if is_boxed { draw_box(canvas, rect, name) } else { rect };
                let pitch = (area.w / budget as f32).min(area.h).min(36.0);
                let width = pitch * budget as f32;
                let row = if is_boxed {
                    area.inset_by((area.w - width) / 2.0, 0.0)
                } else {
                    area.cut_right(width)
                };
                for (index, place) in row.columns(budget, 0.0).into_iter().enumerate() {
                    let square = place.fit(Vec2::ONE).inset(2.0);
                    if index < left {
                        let color = theme::mix(Color::from_hex(self.wall_rgb), theme::WHITE, 0.25);
                        canvas.tinted(ART.sprite("wall"), square, color);
                    } else {
                        canvas.outline(square, square.w * 0.16, 1.5, theme::MIST.with_alpha(0.5));
                    }
                }
            },
        );
    }
}

/// The action of the Next button.
pub fn onward(id: PuzzleId) -> Action {
    Action::Go(id.next().map_or(Destination::Map, Destination::Puzzle))
}

/// Draws a box with a name at its top, and returns the room under the name.
fn draw_box(canvas: &mut Canvas, rect: Rect, name: &str) -> Rect {
    canvas.rect(rect, 11.0, theme::BLACK.with_alpha(0.22));
    let mut area = rect.inset(5.0);
    canvas.text(name, area.cut_top(rect.h * 0.28), TextStyle::CAPTION.centred());
    area
}

/// What the walls have earned, and how far the next medal is.
pub fn standing(play: &PuzzlePlay, lang: Lang) -> Notice {
    let Some(score) = play.score() else { return Notice::new(Tone::Error, CUT_OFF.of(lang)) };
    let Some(next) = Medal::ALL.into_iter().find(|&medal| play.puzzle().goal(medal) > score) else {
        let phrase =
            if play.hints.is_empty() { strings::BEST_POSSIBLE } else { strings::BEST_WITH_HINTS };
        return Notice::new(Tone::Success, phrase.of(lang));
    };
    let phrase = [strings::TO_BRONZE, strings::TO_SILVER, strings::TO_GOLD][next as usize];
    let tone = if next == Medal::Bronze { Tone::Plain } else { Tone::Success };
    Notice::new(tone, phrase.count(lang, play.puzzle().goal(next) - score))
}
