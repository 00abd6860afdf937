//! The width and the height as the player types them.

use crate::games::bug::model::{SIDES, Size};
use crate::games::bug::strings;
use crate::kit::{Lang, Phrase};

/// The names of the two fields.
pub const SIDE_NAMES: [Phrase; 2] = [strings::WIDTH, strings::HEIGHT];
/// How many characters a field takes.
const LONGEST: usize = 8;

/// The texts of the width field (0) and the height field (1).
pub struct SizeForm([String; 2]);

impl SizeForm {
    pub fn showing(size: Size) -> Self {
        Self([size.width(), size.height()].map(|side| side.to_string()))
    }

    pub fn text(&self, side: usize) -> &str {
        &self.0[side]
    }

    pub fn set_text(&mut self, side: usize, text: &str) {
        self.0[side] = text.trim().chars().take(LONGEST).collect();
    }

    /// The size that is typed, or what is wrong with it.
    pub fn size(&self, lang: Lang) -> Result<Size, String> {
        let complaint = |side: usize| {
            strings::BAD_SIDE.fill(lang, &[&SIDE_NAMES[side].of(lang), SIDES.start(), SIDES.end()])
        };
        let read = |side: usize| {
            let number = self.0[side].parse().ok().filter(|number| SIDES.contains(number));
            number.ok_or_else(|| complaint(side))
        };
        Size::new(read(0)?, read(1)?).ok_or_else(|| complaint(0))
    }
}
