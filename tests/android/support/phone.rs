//! The system across the app's processes, and a player's hands and eyes.

use super::Scene;
use super::process::Process;
use igroteka::kit::{Rect, Vec2, vec2};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::TempDir;

/// A kind of phone.
#[derive(Clone, Copy)]
pub struct Model {
    pub api: u32,
    pub language: &'static str,
    /// The version of OpenGL ES.
    pub opengl: &'static str,
}

impl Model {
    pub const ANDROID_16: Self = Self { api: 36, language: "en", opengl: "3.2" };
    pub const ANDROID_6: Self = Self { api: 23, language: "en", opengl: "2.0" };

    /// Low, since a processor draws every pixel, but not one pixel to a dp.
    pub const DOTS_PER_INCH: u32 = 200;
    pub const DENSITY: f32 = Self::DOTS_PER_INCH as f32 / 160.0;
    /// 360 by 760 dp.
    const SIZE: Vec2 = vec2(450.0, 950.0);
}

/// A phone with the app installed. Any fault in a process's output fails the test.
pub struct Phone {
    pub process: Process,
    model: Model,
    size: Vec2,
    /// Has the app's own folder, and the player's documents beside it.
    storage: TempDir,
}

/// What the system does.
impl Phone {
    /// A phone on which the app has no activity yet.
    pub fn new(model: Model) -> Self {
        let storage = tempfile::tempdir().unwrap();
        fs::create_dir(storage.path().join("app")).unwrap();
        let process = Process::start(&model, &storage.path().join("app"));
        Self { process, model, size: Model::SIZE, storage }
    }

    /// A current phone that shows a page: `klondike/1`, or nothing for the launcher.
    #[track_caller]
    pub fn at(page: &str) -> Self {
        let mut phone = Self::new(Model::ANDROID_16);
        phone.launch(page);
        phone
    }

    #[track_caller]
    pub fn launch(&mut self, page: &str) {
        self.process.run(&[&format!("launch\t{page}")]);
        self.show();
    }

    /// Brings the activity to the front, and waits until it is drawn.
    #[track_caller]
    pub fn show(&mut self) {
        self.process.run(&[&self.size_command(), "show"]);
        self.look();
    }

    #[track_caller]
    pub fn home(&mut self) {
        self.process.run(&["hide"]);
    }

    #[track_caller]
    pub fn rotate(&mut self) {
        let turn = self.turn();
        self.process.run(&[&turn, "lay-out"]);
    }

    /// Swaps the screen's sides, and returns the command that tells the system so.
    pub fn turn(&mut self) -> String {
        self.size = vec2(self.size.y, self.size.x);
        self.size_command()
    }

    #[track_caller]
    pub fn back(&mut self) {
        self.process.run(&["back"]);
    }

    /// Kills the process and starts another, which has no activity yet.
    pub fn replace_process(&mut self) {
        self.process = Process::start(&self.model, &self.save_path(""));
    }

    /// Kills a stopped app, and makes its activity again from the saved state, not yet shown.
    #[track_caller]
    pub fn kill_and_restore(&mut self) {
        let mut states = self.process.reports.iter().filter_map(|it| it.strip_prefix("state "));
        let restore = format!("restore\t{}", states.next_back().expect("the activity has stopped"));
        self.process.kill();
        self.replace_process();
        self.process.run(&[&restore]);
    }

    /// Waits for a report that starts so, and returns the rest. Each is returned once.
    #[track_caller]
    pub fn expect(&mut self, start: &str) -> String {
        let place = |process: &Process| process.reports.iter().position(|it| it.starts_with(start));
        self.process.until(start, |process| place(process).is_some());
        let index = place(&self.process).unwrap();
        self.process.reports.remove(index)[start.len()..].trim().to_owned()
    }

    /// Waits for a whole second with no frame and next to no processor time.
    #[track_caller]
    pub fn expect_idle(&mut self) {
        // The JVM has chores of its own. A thread that spins takes far more, however busy the machine.
        const CHORE_TICKS: u64 = 1;
        for _ in 0..20 {
            let (frames, ticks) = (self.process.frames, self.process.cpu_ticks());
            self.process.watch(Duration::from_secs(1));
            if self.process.frames == frames && self.process.cpu_ticks() - ticks <= CHORE_TICKS {
                return;
            }
        }
        panic!("the app never rests");
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    /// Where a file of the app's own is.
    pub fn save_path(&self, name: &str) -> PathBuf {
        self.storage.path().join("app").join(name)
    }

    /// A save's text, or nothing if there is none.
    pub fn saved(&self, name: &str) -> String {
        fs::read_to_string(self.save_path(name)).unwrap_or_default()
    }

    /// Makes a document of the player's.
    pub fn document(&self, name: &str, content: &str) -> PathBuf {
        let path = self.storage.path().join(name);
        fs::write(&path, content).unwrap();
        path
    }

    /// Waits for the picker to cover the app for `open` or `save`. Returns the request's code, and
    /// the name that is offered.
    #[track_caller]
    pub fn expect_picker(&mut self, action: &str) -> (String, String) {
        let report = self.expect("picker");
        let mut words = report.splitn(3, ' ').map(str::to_owned);
        let code = words.next().unwrap();
        assert_eq!(words.next().unwrap(), action);
        self.home();
        (code, words.next().unwrap_or_default())
    }

    /// Answers the picker and returns to the app. An empty path cancels.
    #[track_caller]
    pub fn pick(&mut self, code: &str, path: &Path) {
        self.process.run(&[&format!("answer\t{code}\t{}", path.display())]);
        self.show();
    }

    fn size_command(&self) -> String {
        format!("size\t{}\t{}", self.size.x, self.size.y)
    }
}

/// What the player sees.
impl Phone {
    /// A frame that began after all the input so far.
    #[track_caller]
    pub fn look(&mut self) -> &Scene {
        // The first may have been under way already.
        self.next_frame();
        self.next_frame()
    }

    /// Waits for a frame, from now on, of which a condition holds.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&Scene) -> bool) -> &Scene {
        self.look();
        self.process.until(what, |process| holds(&process.scene));
        &self.process.scene
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) {
        // Not after a fresh look, since a message passes by itself.
        self.process.until(&format!("{text:?} shows"), |process| process.scene.sees(text));
    }

    /// Waits until nothing moves.
    #[track_caller]
    pub fn settle(&mut self) -> &Scene {
        self.until("all is still", |scene| !scene.is_moving)
    }

    /// Where a thing is, once it keeps its place. A dialog is scrolled down to it if need be.
    #[track_caller]
    pub fn locate(&mut self, name: &str) -> Rect {
        let is_found = |scene: &Scene| scene.find(name).is_some();
        let may_be_below = |scene: &Scene| !scene.is_moving && scene.find("dialog").is_some();
        for _ in 0..30 {
            let scene = self.until(name, |scene| is_found(scene) || may_be_below(scene));
            match (scene.find(name), scene.find("dialog")) {
                (Some(place), _) if self.next_frame().find(name) == Some(place) => return place,
                (None, Some(dialog)) => {
                    self.drag(dialog.center(), dialog.center() - vec2(0.0, dialog.h / 4.0));
                }
                _ => {}
            }
        }
        panic!("{name:?} is not to be found among {:?}", self.process.scene.names());
    }

    /// Checks that the real pixels make a picture, and keeps it in `target/tmp/android`.
    #[track_caller]
    pub fn expect_picture(&mut self, name: &str) {
        // A frame is described before it is shown, and the first after a turn has the old size.
        self.look();
        self.look();
        let path = self.storage.path().join("frame");
        self.process.run(&[&format!("write-frame\t{}", path.display())]);
        let (width, height) = (self.size.x as u32, self.size.y as u32);
        let frame = fs::read(path).unwrap();
        let pixels = frame.strip_prefix(format!("P6 {width} {height} 255\n").as_bytes());
        let pixels = pixels.expect("the frame has the screen's size").to_vec();
        let upside_down = image::RgbImage::from_raw(width, height, pixels).unwrap();
        let picture = image::imageops::flip_vertical(&upside_down);

        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("android");
        fs::create_dir_all(&folder).unwrap();
        picture.save(folder.join(format!("{name}.png"))).unwrap();
        let colours: HashSet<_> = picture.pixels().collect();
        assert!(colours.len() > 100, "{name} has only {} colours", colours.len());
    }

    /// Asks for a frame by laying the window out again, which changes nothing.
    #[track_caller]
    fn next_frame(&mut self) -> &Scene {
        let frames = self.process.frames;
        self.process.run(&["lay-out"]);
        self.process.until("a frame is drawn", |process| process.frames > frames);
        &self.process.scene
    }
}

/// What the player does.
impl Phone {
    /// Taps the middle of each thing in turn.
    #[track_caller]
    pub fn tap(&mut self, names: &[&str]) {
        for name in names {
            let middle = self.locate(name).center();
            self.tap_at(middle);
        }
    }

    #[track_caller]
    pub fn tap_at(&mut self, at: Vec2) {
        self.process.run(&[&touch("down", 0, at), "up\t0"]);
    }

    #[track_caller]
    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        let moves = [0.25, 0.5, 1.0].map(|share| touch("move", 0, from.lerp(to, share)));
        self.process.run(&[&touch("down", 0, from), &moves[0], &moves[1], &moves[2], "up\t0"]);
    }

    #[track_caller]
    pub fn press(&mut self, finger: u8, at: Vec2) {
        self.process.run(&[&touch("down", finger, at)]);
    }

    #[track_caller]
    pub fn slide(&mut self, finger: u8, to: Vec2) {
        self.process.run(&[&touch("move", finger, to)]);
    }

    #[track_caller]
    pub fn lift(&mut self, finger: u8) {
        self.process.run(&[&format!("up\t{finger}")]);
    }

    /// Presses the key with this `KeyEvent` code, which types this character.
    #[track_caller]
    pub fn key(&mut self, code: u8, character: char) {
        self.process.run(&[&format!("key\t{code}\t{}", u32::from(character))]);
    }
}

fn touch(action: &str, finger: u8, at: Vec2) -> String {
    format!("{action}\t{finger}\t{}\t{}", at.x, at.y)
}
