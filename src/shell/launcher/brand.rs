//! The program's icon and name, above the tiles.

use crate::kit::ui::UI;
use crate::kit::{Canvas, Phrase, Rect, RectExt, Sprite, TextStyle, theme};
use crate::shell::Program;

/// What the launcher shows of the program.
pub struct Brand {
    logo: Sprite,
    name: Phrase,
    blurb: Option<Phrase>,
}

impl Brand {
    pub fn of(program: &Program) -> Self {
        let logo = program.logo.clone().unwrap_or_else(|| UI.sprite("logo"));
        Self { logo, name: program.name, blurb: program.blurb }
    }

    pub fn draw(&self, canvas: &mut Canvas, mut rect: Rect) {
        let (lang, title) = (canvas.lang(), TextStyle::sized(34.0).bold());
        canvas.sprite(self.logo.clone(), rect.cut_left(rect.h));
        rect.cut_left(rect.h * 0.2);
        let name = self.name.of(lang);
        if canvas.screen().is_small() {
            return canvas.text(name, rect.inset_by(2.0, 0.0), TextStyle::TITLE);
        }
        let Some(blurb) = self.blurb else { return canvas.text(name, rect, title) };
        canvas.text(name, rect.cut_top(46.0), title);
        canvas.text(blurb.of(lang), rect.cut_top(22.0), TextStyle::BODY.color(theme::MIST));
    }
}
