//! A browser tab. The page that runs the program is in packaging/web/.

pub mod decoder;
mod gamepads;
mod local_storage;
mod mirror;
mod page;
mod pictures;
mod worker;

use super::{FileRequest, Host, Input, Page, Storage, System, Viewport};
use crate::kit::job::Job;
use crate::kit::outline::Outline;
use crate::kit::picture::PictureRequest;
use crate::kit::sound::SAMPLE_RATE;
use crate::kit::terminal::Console;
use crate::kit::{Event, File, FileError, FileKind, Lang, Reason, Rect, Sound, Vec2, Wake, vec2};
use local_storage::LocalStorage;
use macroquad::miniquad::window;
use mirror::Mirror;
use page::News;
use pictures::Pictures;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

crate::phrases! {
    NO_LANGUAGE = "That language did not load. Check the connection.";
}

/// The tab that the program runs in.
#[derive(Default)]
pub struct Browser {
    mirror: Mirror,
    pictures: Pictures,
    /// The player's text size.
    text_zoom: f32,
    /// The kind of file that was last asked for.
    wanted: Option<FileKind>,
    /// The name of a download that the game has not yet been told of.
    downloaded: Option<String>,
}

/// The system. It has no folders, and the page has made sure of WebGL.
pub fn system(_id: &str, _data_dir: Option<PathBuf>) -> Result<Browser, String> {
    Ok(Browser::default())
}

/// A page has no command line.
pub fn console() -> Option<Box<dyn Console>> {
    None
}

fn unzoomed_viewport() -> Viewport {
    let (pixels, density) = (Vec2::from(window::screen_size()), page::page_density());
    let [left, top, right, bottom] = [0, 1, 2, 3].map(|side| page::page_inset(side) * density);
    let clear = (pixels - vec2(left + right, top + bottom)).max(Vec2::ONE);
    Viewport::fitted(pixels, Rect::new(left, top, clear.x, clear.y), density)
}

impl Browser {
    /// CSS pixels in a logical pixel.
    fn zoom(&self) -> f32 {
        self.viewport().scale / page::page_density()
    }

    fn understand(&self, News { kind, text, bytes }: News) -> Option<Input> {
        let opened = |file| Input::Event(Event::FileOpened(file));
        Some(match kind.as_str() {
            "link" => Input::Link(text),
            "focus" => {
                Input::Event(Event::FocusOn { area: self.mirror.area_of(text.parse().ok()?)? })
            }
            "language" => Input::Translation,
            "no-language" => Input::Notice(NO_LANGUAGE, text),
            "paste" => Input::Event(Event::Paste(text)),
            "copied" => Input::of_copy(&text, true),
            "not-copied" => Input::of_copy(&text, false),
            "drop" => Input::Dropped(File { name: text, bytes }),
            "upload" => opened(self.wanted?.admit(File { name: text, bytes })),
            "unreadable" => {
                let reason = Reason::Other(String::from_utf8(bytes).ok()?);
                opened(Err(FileError::reading(&text, reason)))
            }
            _ => return None,
        })
    }
}

impl Host for Browser {
    fn poll(&mut self) -> Option<Input> {
        match self.downloaded.take() {
            Some(name) => Some(Input::Event(Event::FileSaved(Ok(name)))),
            None => gamepads::take().or_else(|| self.understand(page::news()?)),
        }
    }

    fn locale(&self) -> String {
        page::locale()
    }

    fn translation(&self, code: &str) -> Option<String> {
        page::translation(code)
    }

    fn local_seconds(&self) -> f64 {
        page::page_unix_seconds() + page::page_seconds_ahead_of_utc()
    }

    fn seconds_now(&self) -> u64 {
        page::page_unix_seconds() as u64
    }

    fn fresh_seed(&mut self) -> u64 {
        let half = || (page::page_random() * f64::from(u32::MAX)) as u64;
        half() << 32 | half()
    }

    fn has_fixed_window(&self) -> bool {
        false
    }

    fn is_full_screen(&self) -> Option<bool> {
        let state = page::page_full_screen();
        (state >= 0).then_some(state == 1)
    }

    fn set_full_screen(&mut self, is_on: bool) {
        page::page_set_full_screen(is_on);
    }

    fn address(&self) -> Option<String> {
        Some(page::address())
    }

    fn is_touch_first(&self) -> bool {
        page::page_is_touch_first()
    }

    fn gets_all_keys(&self) -> bool {
        false
    }

    fn prefers_reduced_motion(&self) -> bool {
        page::page_prefers_reduced_motion()
    }

    fn announce(&mut self, message: &str) {
        page::announce(message);
    }

    fn may_erase_saves(&self) -> bool {
        !page::page_is_storage_persistent()
    }

    fn ask_to_keep_saves(&mut self) {
        page::page_ask_for_persistent_storage();
    }

    fn show(&mut self, page: &Page) {
        self.text_zoom = page.zoom;
        page::show(&page.title, page.link);
    }

    fn largest_zoom(&self) -> f32 {
        unzoomed_viewport().largest_zoom()
    }

    fn play(&mut self, sound: &Sound) {
        page::play(&sound.samples(), SAMPLE_RATE);
    }

    fn choose_file(&mut self, request: FileRequest) {
        match request {
            FileRequest::Open(kind) => {
                self.wanted = Some(kind);
                page::upload(kind.extensions, kind.max_bytes() + 1);
            }
            FileRequest::Save(file) => {
                page::download(&file.name, &file.bytes);
                self.downloaded = Some(file.name);
            }
        }
    }

    fn copy(&mut self, text: &str) {
        page::copy(text);
    }

    fn share(&mut self, text: &str) {
        page::share(text);
    }

    fn paste(&mut self) {
        page::page_paste();
    }

    fn spawn(&mut self, job: Job) {
        worker::spawn(job);
    }

    fn shrink_picture(&mut self, request: PictureRequest) {
        self.pictures.ask(request);
    }

    fn run_jobs(&mut self) -> bool {
        self.pictures.collect_answers();
        false
    }

    fn cores(&self) -> usize {
        1
    }

    fn job_memory(&self) -> usize {
        64 << 20
    }

    fn can_exit(&self) -> bool {
        false
    }
}

impl System for Browser {
    fn storage(&self) -> Storage {
        Storage::immediate(Arc::new(LocalStorage))
    }

    fn link(&self) -> Option<String> {
        Some(page::link())
    }

    fn draws_on_demand(&self) -> bool {
        true
    }

    fn viewport(&self) -> Viewport {
        unzoomed_viewport().zoomed(self.text_zoom)
    }

    fn now(&self) -> Duration {
        Duration::from_micros((page::page_milliseconds() * 1000.0) as u64)
    }

    fn wants_outline(&mut self, is_animating: bool) -> bool {
        self.mirror.is_due(is_animating)
    }

    fn mirror(&mut self, outline: Outline, lang: Lang) {
        self.mirror.show(outline, lang, self.zoom());
    }

    fn expect_digits(&mut self, expects_digits: bool) {
        page::page_expect_digits(expects_digits);
    }

    fn end_frame(&mut self, wake: Wake, typing_at: Option<Rect>) {
        page::page_wake_after(match wake {
            Wake::NextFrame => 0.0,
            Wake::After(delay) => delay.as_secs_f64() * 1000.0,
            Wake::OnInput => -1.0,
        });
        page::type_at(typing_at.map(|Rect { x, y, w, h }| {
            let zoom = self.zoom();
            Rect::new(x * zoom, y * zoom, w * zoom, h * zoom)
        }));
    }
}
