//! What the shell needs from the system that it runs on.

use super::{FileRequest, Input, Storage, Viewport};
use crate::kit::job::Job;
use crate::kit::outline::Outline;
use crate::kit::picture::PictureRequest;
use crate::kit::{Date, File, FileError, FileKind, Lang, Rect, Sound, Vec2, Wake};
use std::time::Duration;

/// What is on show: the launcher or a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub title: String,
    /// The game's id, or nothing for the launcher.
    pub link: &'static str,
    /// The logical size, where windows have a fixed one.
    pub size: Vec2,
    /// The player's scale setting.
    pub zoom: f32,
    /// Whether the size was asked for by name, and so holds even where the desktop has no room.
    pub is_size_exact: bool,
    /// Whether the player may change the size.
    pub is_resizable: bool,
    /// Whether a window is to open filling the screen.
    pub starts_full_screen: bool,
}

/// Carries out what games and the launcher ask for. Tests have one that only takes notes.
pub trait Host {
    /// The next answer or piece of news.
    fn poll(&mut self) -> Option<Input>;

    /// The system's locale, such as `ru_RU.UTF-8`.
    fn locale(&self) -> String;

    /// A packed translation that is not embedded. If it has yet to be fetched, there is none until
    /// [`Input::Translation`] comes.
    fn translation(&self, _code: &str) -> Option<String> {
        None
    }

    /// The seconds since 1970 began, by the clock where the player is.
    fn local_seconds(&self) -> f64;

    fn today(&self) -> Date {
        Date::at(self.local_seconds())
    }

    /// The seconds since 1970 began in Greenwich, by a clock that may be wrong.
    fn seconds_now(&self) -> u64 {
        macroquad::miniquad::date::now() as u64
    }

    /// A seed for a game that the player has not chosen one for.
    fn fresh_seed(&mut self) -> u64;

    /// Whether the window takes its size from the page, so that a scale setting makes sense.
    fn has_fixed_window(&self) -> bool;

    /// The largest scale setting at which the page still fits on the desktop.
    fn largest_zoom(&self) -> f32 {
        f32::INFINITY
    }

    /// The logical size of a resizable window, unless it fills the screen.
    fn free_size(&self) -> Option<Vec2> {
        None
    }

    /// `None` where the program cannot choose.
    fn is_full_screen(&self) -> Option<bool> {
        None
    }

    fn set_full_screen(&mut self, _is_on: bool) {}

    /// Whether the system's own setting asks for less movement.
    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    /// The address of the web version, with no query and no `#`. Outside a browser it is known
    /// only if the build was given `IGROTEKA_SITE`.
    fn address(&self) -> Option<String> {
        let site = option_env!("IGROTEKA_SITE")?.trim().split(['?', '#']).next()?;
        // A folder opens offline only with its last slash.
        let end = if site.ends_with('/') || site.ends_with(".html") { "" } else { "/" };
        (!site.is_empty()).then(|| format!("{site}{end}"))
    }

    /// Whether to expect fingers before any input has told.
    fn is_touch_first(&self) -> bool {
        false
    }

    /// Whether no browser stands between the keyboard and the game.
    fn gets_all_keys(&self) -> bool {
        true
    }

    /// Whether [`Host::read_program_file`] can find anything.
    fn has_program_folder(&self) -> bool {
        false
    }

    /// Has a screen reader, if there is one, say this.
    fn announce(&mut self, _message: &str) {}

    /// Whether the system has not promised to keep the saves, as a browser may not have.
    fn may_erase_saves(&self) -> bool {
        false
    }

    /// Asks the system for that promise. Firefox covers the game with a question, so do this only
    /// after a win or for a progress file.
    fn ask_to_keep_saves(&mut self) {}

    fn show(&mut self, page: &Page);

    fn play(&mut self, sound: &Sound);

    /// Answers with the event of an opened or saved file, or with [`Input::NoFileDialog`].
    fn choose_file(&mut self, request: FileRequest);

    fn read_program_file(&self, _name: &str, _kind: FileKind) -> Option<Result<File, FileError>> {
        None
    }

    /// Answers with [`Input::Copied`] or [`Input::NotCopied`].
    fn copy(&mut self, text: &str);

    /// Offers the text in the system's share sheet, which sends no answer. Without one, copies it.
    fn share(&mut self, text: &str) {
        self.copy(text);
    }

    /// Answers with a paste event, which is empty if the clipboard has no text.
    fn paste(&mut self);

    fn spawn(&mut self, job: Job);

    /// Answers the request with a small copy of its picture.
    fn shrink_picture(&mut self, request: PictureRequest) {
        self.spawn(request.into_job());
    }

    /// Does the background work that belongs to a frame, and says whether it needs the next one.
    fn run_jobs(&mut self) -> bool {
        false
    }

    fn cores(&self) -> usize;

    /// How many bytes jobs may use together.
    fn job_memory(&self) -> usize;

    /// Whether "Exit" ends the program, rather than returning to the launcher.
    fn can_exit(&self) -> bool;
}

/// A [`Host`] with a real window.
pub trait System: Host {
    fn storage(&self) -> Storage;

    /// The game that the address asks for at the start, such as `klondike/123`.
    fn link(&self) -> Option<String> {
        None
    }

    /// Whether frames come only when [`System::end_frame`] or input asks for one.
    fn draws_on_demand(&self) -> bool;

    fn viewport(&self) -> Viewport;

    /// A monotonic clock. In a virtual machine even that can step back.
    fn now(&self) -> Duration;

    /// Where frames do not come on demand, blocks until there is input or news, or the time is up.
    fn sleep(&mut self, _limit: Option<Duration>) {}

    /// Whether [`System::mirror`] is to be told of this frame. Some may be skipped while things
    /// move with no input.
    fn wants_outline(&mut self, _is_animating: bool) -> bool {
        false
    }

    /// Tells a screen reader what is on the screen now, and in which language.
    fn mirror(&mut self, _outline: Outline, _lang: Lang) {}

    /// Says where drags start, in logical pixels, so that no gesture of the system takes them.
    fn keep_drags(&mut self, _areas: &[Rect]) {}

    /// Says, just before [`System::end_frame`], whether the field being typed in is for a number.
    fn expect_digits(&mut self, _expects_digits: bool) {}

    /// Says when the next frame is needed, and where text is being typed, in logical pixels.
    fn end_frame(&mut self, _wake: Wake, _typing_at: Option<Rect>) {}

    /// Ends the process at once. With a link, starts another at that game or at the launcher. All is
    /// saved by then.
    fn restart(&mut self, _link: Option<&str>) {}

    /// Ends the program, where closing the window does not. All is saved by then.
    fn exit(&mut self) {}
}
