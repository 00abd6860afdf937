//! The buttons that open puzzles: a field in small, with what it has won.

use super::{medals, strings};
use crate::games::bug::puzzles::PuzzleId;
use crate::games::bug::screen::pictures::Sketch;
use crate::games::bug::session::PuzzleProgress;
use crate::kit::ui::{Control, Icon, Medal};
use crate::kit::{Canvas, Date, Lang, Rect, RectExt, TextStyle, Vec2, theme};

/// Makes the buttons.
pub struct Tiles<'a> {
    pub progress: &'a PuzzleProgress,
    pub wall_rgb: u32,
    pub lang: Lang,
}

/// What a button shows of its puzzle.
struct Face {
    sketch: Option<Sketch>,
    medal: Option<Medal>,
    has_star: bool,
}

impl Tiles<'_> {
    /// A puzzle of the book, with its number.
    pub fn tile<A>(&self, rect: Rect, id: PuzzleId, action: A) -> Control<A> {
        let number = if let PuzzleId::Book { index, .. } = id { index + 1 } else { 0 };
        self.button(rect, id, action, move |canvas, rect, face| {
            let mut area = rect.inset(5.0);
            let mut footer = area.cut_bottom(if rect.h > 70.0 { 21.0 } else { 17.0 });
            area.cut_bottom(2.0);
            face.sketch.iter().for_each(|sketch| sketch.draw(canvas, area));
            if let Some(medal) = face.medal {
                let place = footer.cut_right(footer.h + 2.0).fit(Vec2::ONE);
                medals::draw(canvas, place.inset(-1.0), medal, true);
            }
            if face.medal == Some(Medal::Gold) {
                medals::draw_star(canvas, footer.cut_left(footer.h).inset(1.0), face.has_star);
            }
            let style = TextStyle::sized(14.0).bold().centred();
            canvas.unspoken(|canvas| canvas.text(&number.to_string(), footer, style));
        })
    }

    pub fn daily<A>(&self, rect: Rect, today: Date, action: A) -> Control<A> {
        let lang = self.lang;
        self.button(rect, PuzzleId::Daily(today), action, move |canvas, rect, face| {
            let mut area = rect.inset(6.0);
            let (title, style) = (strings::DAILY.of(lang), TextStyle::sized(16.0).bold());
            // The title may shrink a little to make room for the sketch.
            let has_room = area.w - area.h * 1.2 - 44.0 >= style.width(title) * 0.8;
            if let Some(sketch) = face.sketch.as_ref().filter(|_| has_room) {
                sketch.draw(canvas, area.cut_left(area.h * 1.2));
            }
            area.cut_left(8.0);
            let sign = area.cut_right(36.0).fit(Vec2::ONE);
            match face.medal {
                Some(medal) => medals::draw(canvas, sign, medal, true),
                None => canvas.tinted(Icon::Play.sprite(), sign.inset(6.0), theme::AMBER),
            }
            let lines = area.inset_by(0.0, area.h / 2.0 - 20.0).rows(2, 0.0);
            canvas.text(title, lines[0].inset_by(0.0, -3.0), style);
            canvas.text(&today.short_text(lang), lines[1], TextStyle::sized(13.0));
        })
    }

    fn button<A>(
        &self,
        rect: Rect,
        id: PuzzleId,
        action: A,
        draw: impl Fn(&mut Canvas, Rect, &Face) + 'static,
    ) -> Control<A> {
        let (medal, has_star) = (self.progress.medal(id), self.progress.has_star(id));
        // Walls that hints gave away stay hidden, as the star is yet to be won.
        let (puzzle, (_, walls)) = (self.progress.puzzle(id), self.progress.unaided(id));
        let sketch = puzzle.map(|it| Sketch::new(it.stumps().clone(), walls, self.wall_rgb));
        let face = Face { sketch, medal, has_star };
        let draw = move |canvas: &mut Canvas, rect: Rect| {
            canvas.gradient(rect, 11.0, theme::mix(theme::SLATE, theme::WHITE, 0.06), theme::SLATE);
            if medal == Some(Medal::Gold) {
                canvas.outline(rect, 11.0, 1.5, Medal::Gold.color().with_alpha(0.8));
            }
            draw(canvas, rect, &face);
        };
        let note = match medal {
            Some(Medal::Gold) if !has_star => strings::GOLD_WITH_HINTS.of(self.lang),
            _ => medal.map_or("", |medal| medal.name().of(self.lang)),
        };
        Control::picture(rect, strings::title(id, self.lang), action, draw).spoken_note(note)
    }
}
