//! A card over the field, for a pause or the end of a game.

use std::f32::consts::TAU;

use super::art::{ART, clear_of_head, square};
use super::motion::Motion;
use crate::games::snake::rules::Board;
use crate::games::snake::strings::{PLAY_AGAIN, STEER_BY_KEYS, STEER_BY_TOUCH};
use crate::kit::ui::{Control, Icon, TOUCH_SIZE};
use crate::kit::{
    Canvas, Lang, Phrase, Rect, RectExt, Screen, TextStyle, Vec2, ease_out, theme, vec2, words,
};

const PADDING: f32 = 16.0;

/// The picture of the snake on a card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Portrait {
    Dazed,
    Proud,
}

impl Portrait {
    const SIZE: Vec2 = vec2(240.0, 216.0);

    /// Draws it `age` seconds after the game ended. Its head sways, and then comes to rest.
    fn draw(self, canvas: &mut Canvas, rect: Rect, age: f32) {
        let rect = rect.fit(Self::SIZE);
        let time = if canvas.screen().reduced_motion { 1.0 } else { ease_out(age / 3.0) };
        canvas.placed(rect.point(), rect.w / Self::SIZE.x, |canvas| {
            canvas.glow(
                square(vec2(120.0, 110.0), 170.0),
                85.0,
                70.0,
                theme::AMBER.with_alpha(0.14),
            );
            canvas.sprite(ART.sprite("coil"), Rect::new(0.0, 51.0, 240.0, 165.0));
            let (face, tilt) =
                if self == Self::Dazed { ("face-dazed", -0.16) } else { ("face-proud", 0.06) };
            canvas.rotated(vec2(120.0, 100.0), tilt * (time * 2.0 * TAU).cos(), |canvas| {
                canvas.sprite(ART.sprite(face), Rect::new(50.0, 0.0, 140.0, 130.0));
            });
            for n in 0..5 {
                let way = Vec2::from_angle((n as f32 / 5.0 + time) * TAU - 0.25);
                let (at, size) = match self {
                    Self::Dazed => (vec2(112.0, 16.0) + way * vec2(66.0, 13.0), 17.0 + 4.0 * way.y),
                    // The crown stands where the middle star would.
                    Self::Proud if n == 2 => continue,
                    Self::Proud => (
                        vec2(120.0, 100.0) + Vec2::from_angle(-0.2 - n as f32 * 0.685) * 104.0,
                        20.0 + 5.0 * way.x,
                    ),
                };
                canvas.sprite(ART.sprite("star"), square(at, size));
            }
        });
    }
}

/// A card over the field. The game waits until its button is pressed.
pub struct Card {
    portrait: Option<Portrait>,
    title: String,
    note: String,
    button: &'static str,
    /// Where its middle goes, as a share of the field's size.
    place: Vec2,
}

/// The parts of a [`Card`] on the screen.
struct Parts {
    panel: Rect,
    portrait: Rect,
    title: (Rect, TextStyle),
    note: Rect,
    button: Rect,
}

impl Card {
    const NOTE: TextStyle = TextStyle::BODY.color(theme::MIST).centred();

    /// For a snake that stands still, which it leaves in view.
    pub fn waiting(screen: Screen, board: &Board, title: String, button: Phrase) -> Self {
        let hint = if screen.is_touch { STEER_BY_TOUCH } else { STEER_BY_KEYS };
        let (note, button) = (hint.of(screen.lang).into(), button.of(screen.lang));
        Self { portrait: None, title, note, button, place: clear_of_head(board) }
    }

    pub fn pause(screen: Screen, board: &Board) -> Self {
        Self::waiting(screen, board, words::PAUSE.of(screen.lang).into(), words::CONTINUE)
    }

    /// For the end of a game.
    pub fn ending(lang: Lang, portrait: Portrait, title: String, note: String) -> Self {
        let (button, place) = (PLAY_AGAIN.of(lang), Vec2::splat(0.5));
        Self { portrait: Some(portrait), title, note, button, place }
    }

    pub fn control<A>(&self, screen: Screen, field: Rect, action: A) -> Control<A> {
        let icon = if self.portrait.is_some() { Icon::Restart } else { Icon::Play };
        Control::button(self.card(screen, field).button, self.button, action).primary().icon(icon)
    }

    /// Draws all but the button.
    pub fn draw(&self, canvas: &mut Canvas, field: Rect, motion: &Motion) {
        let card = self.card(canvas.screen(), field);
        canvas.glow(card.panel.offset(vec2(0.0, 6.0)), 18.0, 24.0, theme::BLACK.with_alpha(0.3));
        canvas.gradient(card.panel, 18.0, theme::TEAL, theme::INK);
        canvas.outline(card.panel, 18.0, 1.0, theme::WHITE.with_alpha(0.14));
        canvas.mark("notice", card.panel);
        if let Some(portrait) = self.portrait {
            portrait.draw(canvas, card.portrait, motion.stop_age);
        }
        canvas.paragraph(&self.title, card.title.0, card.title.1);
        canvas.paragraph(&self.note, card.note, Self::NOTE);
    }

    fn card(&self, screen: Screen, field: Rect) -> Parts {
        if self.portrait.is_none() && screen.is_small() {
            self.low_card(screen, field)
        } else {
            self.tall_card(screen, field)
        }
    }

    /// With the title beside the button, so that it leaves most of a phone's field in view.
    fn low_card(&self, screen: Screen, field: Rect) -> Parts {
        let panel = self.panel(screen, field, vec2(284.0, TOUCH_SIZE + 38.0));
        let mut rest = panel.inset(8.0);
        let mut row = rest.cut_top(TOUCH_SIZE);
        let button = row.cut_right(150.0);
        let style = TextStyle::sized(20.0).bold().centred();
        let title = Rect::around(row.center(), vec2(row.w, style.height(&self.title, row.w)));
        let note = rest.cut_bottom(20.0);
        Parts { panel, portrait: Rect::default(), title: (title, style), note, button }
    }

    /// A panel of this size, as near to its place as the field and the screen allow.
    fn panel(&self, screen: Screen, field: Rect, size: Vec2) -> Rect {
        let panel = Rect::around(field.point() + field.size() * self.place, size);
        let inside = panel.y.min(field.bottom() - panel.h - 6.0).max(field.y + 6.0);
        Rect { y: inside.min(screen.safe.bottom() - panel.h - 4.0).round(), ..panel }
    }

    fn tall_card(&self, screen: Screen, field: Rect) -> Parts {
        let widest = if self.portrait.is_some() { 400.0 } else { 300.0 };
        let width = (field.w - 16.0).clamp(272.0, widest) - 2.0 * PADDING;
        let fitting = width / TextStyle::sized(1.0).bold().width(&self.title);
        let size = fitting.floor().clamp(15.0, if screen.is_small() { 24.0 } else { 32.0 });
        let style = TextStyle::sized(size).bold().centred();
        let heights = [style.height(&self.title, width), Self::NOTE.height(&self.note, width)];
        let words = heights[0] + heights[1] + 12.0 + TOUCH_SIZE + 2.0 * PADDING;
        let portrait = self.portrait.map_or(0.0, |_| (field.h - words - 12.0).clamp(64.0, 224.0));

        let panel = self.panel(screen, field, vec2(width + 2.0 * PADDING, words + portrait));
        let mut rest = panel.inset(PADDING);
        Parts {
            panel,
            portrait: rest.cut_top(portrait),
            title: (rest.cut_top(heights[0]), style),
            note: rest.cut_top(heights[1]),
            button: rest.cut_bottom(TOUCH_SIZE).inset_by((width - 220.0).max(0.0) / 2.0, 0.0),
        }
    }
}
