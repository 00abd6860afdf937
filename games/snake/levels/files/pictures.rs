//! The pictures that the player has chosen for the snake, the obstacles and the food.

use crate::games::snake::levels::strings::{BAD_FILE, PICTURE_FILES};
use crate::games::snake::screen::{Part, Skin};
use crate::kit::{Context, File, FileKind, Slice, Sprite, Task, shrink_picture};
use crate::registry::Start;

/// A background job that ends in a small PNG, or in a sentence that says why there is none.
type Shrinking = Task<Result<Vec<u8>, String>>;

/// The player's pictures, and the one that is on its way.
pub struct Pictures {
    skin: Skin,
    /// What the latest file was asked for.
    part: Part,
    loading: Option<(Part, Shrinking)>,
}

impl Pictures {
    const FILES: FileKind = FileKind::new(PICTURE_FILES, &["png", "jpg", "jpeg", "bmp", "gif"], 20);

    fn stored_name(part: Part) -> &'static str {
        ["head.png", "body.png", "tail.png", "obstacle.png", "food.png"][part as usize]
    }

    pub fn restore(start: &mut Start) -> Self {
        let mut skin = Skin::default();
        for part in Part::ALL {
            let name = Self::stored_name(part);
            skin.set(part, start.stored(name, |png| Sprite::from_png(name, png)));
        }
        Self { skin, part: Part::Head, loading: None }
    }

    pub fn skin(&self) -> &Skin {
        &self.skin
    }

    /// The part whose picture is being read.
    pub fn loading(&self) -> Option<Part> {
        self.loading.as_ref().map(|(part, _)| *part)
    }

    pub fn ask_for(&mut self, part: Part, ctx: &mut Context) {
        self.part = part;
        ctx.open_file(Self::FILES);
    }

    /// Starts to read the file that was asked for.
    pub fn take(&mut self, file: File, ctx: &mut Context) {
        let lang = ctx.lang();
        let task = ctx.spawn(move || {
            let png = shrink_picture(&file.bytes);
            Slice::Done(png.map_err(|error| BAD_FILE.fill(lang, &[&file.name, &error.cause(lang)])))
        });
        self.loading = Some((self.part, task));
    }

    /// Takes a picture that is ready, or returns why its file was refused.
    pub fn poll(&mut self, ctx: &mut Context) -> Option<String> {
        let (part, task) = self.loading.as_mut()?;
        let Slice::Done(png) = task.poll() else { return None };
        let part = *part;
        self.loading = None;
        png.map(|png| self.set(part, Some(png), ctx)).err()
    }

    /// Shows and stores a small PNG, or with `None` goes back to the built-in picture.
    pub fn set(&mut self, part: Part, png: Option<Vec<u8>>, ctx: &mut Context) {
        let name = Self::stored_name(part);
        self.skin.set(part, png.as_deref().and_then(|png| Sprite::from_png(name, png)));
        ctx.store(name, png);
    }
}
