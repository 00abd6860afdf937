//! What desktop systems have in common. Each has a module `os` with the rest.

#[cfg_attr(windows, path = "windows/clipboard.rs")]
mod clipboard;
mod console;
mod dialogs;
mod frame;
#[cfg(target_os = "macos")]
pub mod macos;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "portable.rs")]
mod os;
mod placement;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod unix;

pub use console::console;
pub use os::data_dir;
#[cfg(target_os = "linux")]
pub use os::keyboard;

use super::disk::Folder;
use super::mixer::Speaker;
use super::{
    FileRequest, Host, Input, Page, Storage, System, Viewport, clock, files, shutdown, threads,
};
use crate::kit::font::Face;
use crate::kit::job::Job;
use crate::kit::{File, FileError, FileKind, Lang, Sound, Vec2};
use frame::Frame;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// A desktop with one window of ours.
pub struct Desktop {
    data_dir: PathBuf,
    started: Instant,
    window: os::Window,
    speaker: Speaker,
    dialogs: dialogs::Dialogs,
    clipboard: clipboard::Clipboard,
    frame: Frame,
    pads: Receiver<Input>,
}

/// The system for the program with this id, or the reason why it cannot show a window.
pub fn system(id: &str, data_dir: Option<PathBuf>) -> Result<Desktop, String> {
    // The typeface loads while the window opens.
    std::thread::spawn(|| [false, true].map(Face::of));
    #[cfg(unix)]
    signals::close_window_on_signals();
    let (pad_input, pads) = mpsc::channel();
    os::watch_gamepads(move |input| {
        let _ = pad_input.send(input);
        os::wake_up();
    });
    Ok(Desktop {
        window: os::Window::prepare()?,
        data_dir: data_dir.unwrap_or_else(|| os::data_dir(id)),
        started: Instant::now(),
        speaker: Speaker::default(),
        dialogs: dialogs::Dialogs::default(),
        clipboard: clipboard::Clipboard::default(),
        frame: Frame::default(),
        pads,
    })
}

/// This run's options, but for the seed, which would start a new game.
fn lasting_options() -> Vec<OsString> {
    let (mut parser, mut options) = (lexopt::Parser::from_env(), Vec::new());
    while let Ok(Some(argument)) = parser.next() {
        if let lexopt::Arg::Long(name) = argument {
            let name = format!("--{name}");
            let value = parser.value().unwrap_or_default();
            if name != "--seed" {
                options.extend([name.into(), value]);
            }
        }
    }
    options
}

fn system_lang() -> Lang {
    Lang::of_locale(&system_locale())
}

fn system_locale() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

impl Host for Desktop {
    fn poll(&mut self) -> Option<Input> {
        self.frame.follow(&mut self.window);
        self.clipboard
            .poll()
            .or_else(|| self.dialogs.poll())
            .or_else(|| self.window.poll())
            .or_else(|| self.pads.try_recv().ok())
    }

    fn locale(&self) -> String {
        system_locale()
    }

    fn local_seconds(&self) -> f64 {
        clock::local_seconds()
    }

    fn fresh_seed(&mut self) -> u64 {
        RandomState::new().hash_one(self.started.elapsed())
    }

    fn has_fixed_window(&self) -> bool {
        true
    }

    fn has_program_folder(&self) -> bool {
        true
    }

    fn show(&mut self, page: &Page) {
        self.frame.show(page, &mut self.window);
    }

    fn largest_zoom(&self) -> f32 {
        self.frame.largest_zoom()
    }

    fn free_size(&self) -> Option<Vec2> {
        self.frame.free_size(&self.window)
    }

    fn is_full_screen(&self) -> Option<bool> {
        self.window.is_full_screen()
    }

    fn set_full_screen(&mut self, is_on: bool) {
        self.frame.set_full_screen(is_on, &mut self.window);
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.window.prefers_reduced_motion()
    }

    fn play(&mut self, sound: &Sound) {
        self.speaker.play::<os::Output>(sound.clone());
    }

    fn choose_file(&mut self, request: FileRequest) {
        self.dialogs.open(request, system_lang());
    }

    fn read_program_file(&self, name: &str, kind: FileKind) -> Option<Result<File, FileError>> {
        let (_, beside) = files::list(std::env::current_exe().ok()?.parent()?);
        let path = beside.iter().find(|path| files::name_of(path).eq_ignore_ascii_case(name))?;
        Some(files::read(path, kind))
    }

    fn copy(&mut self, text: &str) {
        self.clipboard.copy(text);
    }

    fn paste(&mut self) {
        self.clipboard.ask();
    }

    fn spawn(&mut self, job: Job) {
        threads::spawn_thread(job, || {}, os::wake_up);
    }

    fn cores(&self) -> usize {
        threads::cores()
    }

    fn job_memory(&self) -> usize {
        256 << 20
    }

    fn can_exit(&self) -> bool {
        true
    }
}

impl System for Desktop {
    fn storage(&self) -> Storage {
        Storage::background(Arc::new(Folder::new(self.data_dir.clone())), os::wake_up)
    }

    // miniquad's own blocking loop stays blank after a restore, and no timer can wake it.
    fn draws_on_demand(&self) -> bool {
        false
    }

    fn viewport(&self) -> Viewport {
        self.frame.viewport(&self.window)
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn sleep(&mut self, limit: Option<Duration>) {
        self.window.sleep(limit);
    }

    fn restart(&mut self, link: Option<&str>) {
        if let (Some(link), Ok(program)) = (link, std::env::current_exe())
            && !shutdown::is_requested()
        {
            let mut command = Command::new(program);
            command.args(Some(link).filter(|link| !link.is_empty())).args(lasting_options());
            #[cfg(unix)]
            let _ = std::os::unix::process::CommandExt::exec(&mut command);
            #[cfg(windows)]
            let _ = command.spawn();
        }
        std::process::exit(0);
    }
}
