//! Android. The Java half is in `packaging/android/java`.

mod bridge;
mod documents;
mod gamepads;
mod graphics;
mod java;
mod natives;

use super::disk::Folder;
use super::gestures;
use super::mixer::{Chunk, Device, Speaker};
use super::{FileRequest, Host, Input, Page, Storage, System, Viewport, clock, threads};
use crate::kit::job::Job;
use crate::kit::sound::SAMPLE_RATE;
use crate::kit::terminal::Console;
use crate::kit::{Event, Rect, Sound, Vec2, Wake};
use java::Argument;
use macroquad::miniquad::window;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// The density at which a logical pixel is a physical one.
const PLAIN_DOTS_PER_INCH: i32 = 160;

/// The app's own folder. Java tells it first of all, as a picked file can come before the games start.
static DATA_DIR: OnceLock<PathBuf> = OnceLock::new();

/// The phone, as the game's thread sees it.
pub struct Android {
    started: Instant,
    speaker: Speaker,
    typing_at: Option<Rect>,
    expects_digits: bool,
    /// The player's text size.
    zoom: f32,
    /// Where the system has been told to leave drags to us, in physical pixels.
    kept_drags: Vec<Rect>,
}

/// There is no command line.
pub fn console() -> Option<Box<dyn Console>> {
    None
}

pub fn system(_id: &str, _data_dir: Option<PathBuf>) -> Result<Android, String> {
    Ok(Android {
        started: Instant::now(),
        speaker: Speaker::default(),
        typing_at: None,
        expects_digits: false,
        zoom: 1.0,
        kept_drags: Vec::new(),
    })
}

fn data_dir() -> PathBuf {
    DATA_DIR.get().cloned().unwrap_or_default()
}

/// Physical pixels in one of Android's density-independent ones.
fn density() -> f32 {
    let dots = java::DOTS_PER_INCH.int(&[]).unwrap_or(PLAIN_DOTS_PER_INCH);
    dots as f32 / PLAIN_DOTS_PER_INCH as f32
}

/// The surface's size, and the part of it that the system does not cover, in physical pixels.
fn surface() -> (Vec2, Rect) {
    let size = Vec2::from(window::screen_size()).max(Vec2::ONE);
    let bridge::Insets { top_left, bottom_right } = bridge::insets();
    let room = (size - top_left - bottom_right).max(Vec2::ONE);
    (size, Rect::new(top_left.x, top_left.y, room.x, room.y))
}

fn unzoomed_viewport() -> Viewport {
    let (size, uncovered) = surface();
    Viewport::fitted(size, uncovered, density())
}

fn scaled(rect: Rect, scale: f32) -> Rect {
    Rect::new(rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale)
}

/// A rectangle as Java takes it: left, top, right and bottom.
fn sides(rect: Rect) -> [i32; 4] {
    [rect.left(), rect.top(), rect.right(), rect.bottom()].map(|side| side.round() as i32)
}

/// Stops this thread until Java ends the process. Returning would end threads that have called
/// Java, which Java forbids.
fn await_end() -> ! {
    loop {
        std::thread::park();
    }
}

impl Host for Android {
    fn poll(&mut self) -> Option<Input> {
        Some(match bridge::take()? {
            Input::Point(finger, phase, at) => {
                Input::Point(finger, phase, at / self.viewport().scale)
            }
            other => other,
        })
    }

    fn locale(&self) -> String {
        java::LANGUAGE.text().unwrap_or_default()
    }

    fn local_seconds(&self) -> f64 {
        clock::local_seconds()
    }

    fn fresh_seed(&mut self) -> u64 {
        RandomState::new().hash_one(self.started.elapsed())
    }

    fn has_fixed_window(&self) -> bool {
        false
    }

    fn is_touch_first(&self) -> bool {
        true
    }

    fn show(&mut self, page: &Page) {
        self.zoom = page.zoom;
        java::SET_PAGE.run(&[Argument::Text(page.link)]);
    }

    fn largest_zoom(&self) -> f32 {
        unzoomed_viewport().largest_zoom()
    }

    fn play(&mut self, sound: &Sound) {
        self.speaker.play::<AudioTrack>(sound.clone());
    }

    fn choose_file(&mut self, request: FileRequest) {
        documents::ask(request);
    }

    fn copy(&mut self, text: &str) {
        bridge::post(Input::of_copy(text, java::COPY.run(&[Argument::Text(text)]).is_some()));
    }

    fn share(&mut self, text: &str) {
        if java::SHARE.run(&[Argument::Text(text)]).is_none() {
            self.copy(text);
        }
    }

    fn prefers_reduced_motion(&self) -> bool {
        java::ANIMATES.int(&[]) == Some(0)
    }

    fn paste(&mut self) {
        bridge::post(Input::Event(Event::Paste(java::PASTE.text().unwrap_or_default())));
    }

    fn spawn(&mut self, job: Job) {
        threads::spawn_thread(job, bridge::wait_until_visible, bridge::wake_up);
    }

    fn cores(&self) -> usize {
        threads::cores()
    }

    fn job_memory(&self) -> usize {
        64 << 20
    }

    fn can_exit(&self) -> bool {
        true
    }
}

impl System for Android {
    fn storage(&self) -> Storage {
        let storage = Storage::background(Arc::new(Folder::new(data_dir())), bridge::wake_up);
        bridge::start(storage.is_settled());
        storage
    }

    fn link(&self) -> Option<String> {
        java::PAGE.text()
    }

    fn draws_on_demand(&self) -> bool {
        true
    }

    fn viewport(&self) -> Viewport {
        unzoomed_viewport().zoomed(self.zoom)
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn keep_drags(&mut self, areas: &[Rect]) {
        let scale = self.viewport().scale;
        let areas: Vec<_> = areas.iter().map(|&area| scaled(area, scale)).collect();
        let (size, uncovered) = surface();
        let kept = gestures::exclusions(&areas, size.x, uncovered, density());
        if kept != self.kept_drags {
            let numbers: Vec<_> = kept.iter().copied().flat_map(sides).collect();
            java::KEEP_DRAGS.run(&[Argument::Ints(&numbers)]);
            self.kept_drags = kept;
        }
    }

    fn expect_digits(&mut self, expects_digits: bool) {
        self.expects_digits = expects_digits;
    }

    fn end_frame(&mut self, wake: Wake, typing_at: Option<Rect>) {
        if std::mem::replace(&mut self.typing_at, typing_at) != typing_at {
            let field = scaled(typing_at.unwrap_or_default(), self.viewport().scale);
            let [left, top, right, bottom] = sides(field).map(Argument::Int);
            java::TYPE_AT.run(&[left, top, right, bottom, Argument::Bool(self.expects_digits)]);
        }
        graphics::restart_if_lost();
        bridge::end_frame(wake);
    }

    fn restart(&mut self, link: Option<&str>) {
        bridge::end();
        if link.is_some() { java::RESTART } else { java::EXIT }.run(&[]);
        await_end();
    }

    fn exit(&mut self) {
        self.restart(None);
    }
}

/// The app's sound output.
struct AudioTrack;

impl Device for AudioTrack {
    /// A track holds back a sound shorter than its buffer until it is stopped.
    const LINGER: Duration = Duration::ZERO;

    fn open() -> Option<Self> {
        Some(Self)
    }

    fn write(&mut self, chunk: &Chunk) -> Option<()> {
        let arguments = [Argument::Samples(chunk), Argument::Int(SAMPLE_RATE as i32)];
        java::WRITE_SOUND.int(&arguments).filter(|&count| count > 0).map(drop)
    }
}

impl Drop for AudioTrack {
    fn drop(&mut self) {
        java::END_SOUND.run(&[]);
    }
}
