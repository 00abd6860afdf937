//! A puzzle's controls and figures.

use super::layout::Layout;
use super::list::Tiles;
use super::medals::{self, Award};
use super::{Destination, strings};
use crate::games::bug::puzzles::{Medal, PuzzleId};
use crate::games::bug::screen::art::ART;
use crate::games::bug::screen::notice::{Notice, Tone};
use crate::games::bug::screen::toolbar::{self, Tool};
use crate::games::bug::session::{Attempt, PuzzleProgress};
use crate::games::bug::strings::{CUT_OFF, NAME, NO_WAY, STEPS, STOP};
use crate::kit::ui::{Control, Icon};
use crate::kit::{
    Canvas, Color, Lang, Phrase, Rect, RectExt, Screen, TextStyle, Vec2, theme, words,
};

/// A request, from a control or a key.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    Go(Destination),
    OpenHelp,
    CloseHelp,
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
    pub attempt: &'a Attempt,
    pub progress: &'a PuzzleProgress,
    pub is_watching: bool,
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
            let ids = Vec::from_iter(PuzzleId::in_chapter(chapter));
            for (place, id) in rect.columns(ids.len(), 6.0).into_iter().zip(ids) {
                controls.push(
                    tiles
                        .tile(place, id, Action::Go(Destination::Puzzle(id)))
                        .selected(id == self.id),
                );
            }
        }
        let tools = vec![
            Tool::new(0, Icon::Left, strings::FREE_PLAY, Action::Go(Destination::FreePlay)),
            Tool::new(0, Icon::Puzzle, strings::ALL_PUZZLES, Action::Go(Destination::List)).named(),
            Tool::new(0, Icon::Undo, words::UNDO, Action::Undo).enabled(self.attempt.can_undo()),
            Tool::new(0, Icon::Help, words::HELP, Action::OpenHelp),
            Tool::new(0, Icon::Globe, words::PROGRAM_MENU, Action::OpenProgramMenu),
        ];
        controls.extend(toolbar::controls(tools, layout.toolbar, NAME.of(lang), lang));
        controls
    }

    fn buttons(&self) -> Vec<Control<Action>> {
        let (attempt, layout, lang) = (self.attempt, &self.layout, self.screen.lang);
        let places = layout.buttons.columns(if layout.next.is_some() { 4 } else { 5 }, 3.0);
        let button = |index: usize, icon, label: Phrase, action| {
            Control::button(places[index], label.of(lang), action).icon_above(icon)
        };
        let (icon, label) =
            if self.is_watching { (Icon::Stop, STOP) } else { (Icon::Play, strings::WATCH) };
        let is_below_best = attempt.score().unwrap_or(0) < self.progress.best(self.id);
        let onward = Action::Go(self.id.next().map_or(Destination::List, Destination::Puzzle));
        let next = match layout.next {
            Some(rect) => Control::button(rect, strings::NEXT.of(lang), onward).icon(Icon::Right),
            None => button(4, Icon::Right, strings::NEXT, onward),
        };
        vec![
            button(0, icon, label, Action::Watch).enabled(attempt.score().is_some()),
            button(1, Icon::Hint, strings::HINT, Action::Hint)
                .enabled(attempt.medal() != Some(Medal::Gold)),
            button(2, Icon::Restart, strings::CLEAR, Action::Clear)
                .enabled(!attempt.walls().is_empty()),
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
        let best = self.progress.best(self.id);
        medals::draw_scale(
            canvas,
            layout.scale,
            self.attempt.puzzle(),
            score.unwrap_or(0),
            best,
            award,
        );
        let usual = self.usual_notice();
        let notice = notice.unwrap_or(&usual);
        let wash = match notice.tone {
            Tone::Error => theme::CORAL.with_alpha(0.4),
            Tone::Success => theme::LEAF.with_alpha(0.25),
            Tone::Hint | Tone::Plain => theme::BLACK.with_alpha(0.22),
        };
        canvas.rect(layout.message, 11.0, wash);
        notice.draw_text(canvas, layout.message);
    }

    /// What to say while nothing has happened: how to begin, or how the walls stand.
    fn usual_notice(&self) -> Notice {
        let (lang, is_touch) = (self.screen.lang, self.screen.is_touch);
        if !self.attempt.walls().is_empty() {
            standing(self.attempt, lang)
        } else if self.layout.lesson.is_none() {
            Notice::new(Tone::Plain, strings::lesson(self.id).of(lang))
        } else {
            Notice::new(
                Tone::Hint,
                if is_touch { strings::HOW_TOUCH } else { strings::HOW_MOUSE }.of(lang),
            )
        }
    }

    fn draw_heading(&self, canvas: &mut Canvas) {
        let (lang, mut rect) = (self.screen.lang, self.layout.heading);
        let Some(lesson) = self.layout.lesson else {
            let title = strings::lone_title(self.id, lang);
            return canvas.text(&title, rect, TextStyle::sized(17.0).bold());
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
        let medal = score.and_then(|score| self.attempt.puzzle().medal(score));
        let style = TextStyle::sized(size)
            .bold()
            .centred()
            .color(medal.map_or(theme::CREAM, medals::color));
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
        let budget = self.attempt.puzzle().budget();
        let left = budget - self.attempt.walls().len();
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

/// Draws a box with a name at its top, and returns the room under the name.
fn draw_box(canvas: &mut Canvas, rect: Rect, name: &str) -> Rect {
    canvas.rect(rect, 11.0, theme::BLACK.with_alpha(0.22));
    let mut area = rect.inset(5.0);
    canvas.text(name, area.cut_top(rect.h * 0.28), TextStyle::CAPTION.centred());
    area
}

/// What the walls have earned, and how far the next medal is.
pub fn standing(attempt: &Attempt, lang: Lang) -> Notice {
    let Some(score) = attempt.score() else { return Notice::new(Tone::Error, CUT_OFF.of(lang)) };
    let (tone, phrase, next) = match attempt.medal() {
        None => (Tone::Plain, strings::TO_BRONZE, Medal::Bronze),
        Some(Medal::Bronze) => (Tone::Success, strings::TO_SILVER, Medal::Silver),
        Some(Medal::Silver) => (Tone::Success, strings::TO_GOLD, Medal::Gold),
        Some(Medal::Gold) => return Notice::new(Tone::Success, strings::BEST_POSSIBLE.of(lang)),
    };
    Notice::new(tone, phrase.fill(lang, &[&STEPS.count(lang, attempt.puzzle().goal(next) - score)]))
}
