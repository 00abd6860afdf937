//! The pictures that the player has chosen for the snake, the obstacles and the food.

use super::strings::BAD_FILE;
use crate::games::snake::screen::{Part, Skin};
use crate::kit::{Context, File, PICTURE_FILES, PictureError, Slice, Sprite, Task};
use crate::registry::Start;

/// A file on its way to becoming a small PNG.
struct Loading {
    part: Part,
    file_name: String,
    task: Task<Result<Vec<u8>, PictureError>>,
}

/// The player's pictures, and the one that is on its way.
pub struct Pictures {
    skin: Skin,
    /// The part that the next file is for, whether it is chosen or dropped.
    selected: Part,
    loading: Option<Loading>,
}

impl Pictures {
    fn stored_name(part: Part) -> &'static str {
        ["head.png", "body.png", "tail.png", "obstacle.png", "food.png"][part as usize]
    }

    pub fn restore(start: &mut Start) -> Self {
        let mut skin = Skin::default();
        for part in Part::ALL {
            let name = Self::stored_name(part);
            skin.set(part, start.stored(name, |png| Sprite::from_png(name, png)));
        }
        Self { skin, selected: Part::Head, loading: None }
    }

    pub fn skin(&self) -> &Skin {
        &self.skin
    }

    /// The part whose picture is being read.
    pub fn loading(&self) -> Option<Part> {
        self.loading.as_ref().map(|loading| loading.part)
    }

    pub fn selected(&self) -> Part {
        self.selected
    }

    pub fn select(&mut self, part: Part) {
        self.selected = part;
    }

    pub fn ask_for(&mut self, part: Part, ctx: &mut Context) {
        self.select(part);
        ctx.open_file(PICTURE_FILES);
    }

    /// Starts to read a file for the selected part.
    pub fn take(&mut self, file: File, ctx: &mut Context) {
        let task = ctx.shrink_picture(file.bytes);
        self.loading = Some(Loading { part: self.selected, file_name: file.name, task });
    }

    /// Takes a picture that is ready, or returns why its file was refused.
    pub fn poll(&mut self, ctx: &mut Context) -> Option<String> {
        let Slice::Done(result) = self.loading.as_mut()?.task.poll() else { return None };
        let Loading { part, file_name, .. } = self.loading.take()?;
        match result {
            Ok(png) => {
                self.set(part, Some(png), ctx);
                None
            }
            Err(error) => Some(BAD_FILE.fill(ctx.lang(), &[&file_name, &error.cause(ctx.lang())])),
        }
    }

    /// Shows and stores a small PNG, or with `None` goes back to the built-in picture.
    pub fn set(&mut self, part: Part, png: Option<Vec<u8>>, ctx: &mut Context) {
        let name = Self::stored_name(part);
        self.skin.set(part, png.as_deref().and_then(|png| Sprite::from_png(name, png)));
        ctx.store(name, png);
    }
}
