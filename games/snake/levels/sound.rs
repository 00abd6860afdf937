//! The sound of a new level.

use super::strings::{BAD_FILE, BUILT_IN_SOUND, SOUND_FILES};
use crate::games::snake::screen::sounds;
use crate::kit::{Context, File, FileError, FileKind, Slice, Sound, Task};

pub const SOUND_FILE: &str = "level_up.wav";

/// The sound of a new level: the player's own once it is read, and otherwise the built-in one.
#[derive(Default)]
pub enum LevelUpSound {
    #[default]
    NotAskedFor,
    Loading(Task<Result<Sound, String>>),
    Own(Sound),
    BuiltIn,
}

impl LevelUpSound {
    pub fn sound(&self) -> &Sound {
        if let Self::Own(sound) = self { sound } else { &sounds::LEVEL_UP }
    }

    /// Starts to read the file that was found beside the program.
    pub fn take(&mut self, file: Result<File, FileError>, ctx: &mut Context) {
        let lang = ctx.lang();
        *self = Self::Loading(ctx.spawn(move || {
            Slice::Done(file.as_ref().map_err(|error| error.message(lang)).and_then(|file| {
                let sound = Sound::from_wav(SOUND_FILE, &file.bytes);
                sound.map_err(|error| BAD_FILE.fill(lang, &[&file.name, &error.cause(lang)]))
            }))
        }));
    }

    /// Looks for the file the first time, and later collects the sound or tells why there is none.
    pub fn poll(&mut self, ctx: &mut Context) {
        match self {
            Self::NotAskedFor => {
                ctx.read_program_file(SOUND_FILE, FileKind::new(SOUND_FILES, &["wav"], 20));
                *self = Self::BuiltIn;
            }
            Self::Loading(task) => match task.poll() {
                Slice::Done(Ok(sound)) => *self = Self::Own(sound),
                Slice::Done(Err(reason)) => {
                    ctx.notify(BUILT_IN_SOUND.fill(ctx.lang(), &[&reason]));
                    *self = Self::BuiltIn;
                }
                Slice::Working | Slice::Progress(_) => {}
            },
            Self::Own(_) | Self::BuiltIn => {}
        }
    }
}
