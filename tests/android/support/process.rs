//! One process of the app: a JVM that runs `phone.Phone`, and all that it says.

use super::{Model, Scene};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, fs, mem, thread};

/// Far longer than anything takes, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(90);
/// How often a condition is tried while the process says nothing.
const POLL: Duration = Duration::from_millis(20);

/// A running app, as far as its output has been read.
pub struct Process {
    child: Child,
    lines: Receiver<String>,
    /// The frame whose lines are being read.
    next_scene: Scene,
    commands_due: usize,
    pub scene: Scene,
    pub frames: usize,
    /// What the app has asked of the system, such as `keyboard hidden`, oldest first.
    pub reports: Vec<String>,
    /// Every other line: the app's log, exceptions, and complaints about the JNI or OpenGL.
    pub faults: Vec<String>,
    pub has_ended: bool,
}

impl Process {
    pub fn start(model: &Model, files: &Path) -> Self {
        let phone = PathBuf::from(env::var_os("PHONE").expect("run this by tests/android/run"));
        let libraries = phone.join("lib");
        let (output, writer) = io::pipe().unwrap();
        let child = Command::new("java")
            .args([
                "-Xcheck:jni",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
            ])
            .arg(format!("-Dphone.api={}", model.api))
            .arg(format!("-Dphone.dpi={}", Model::DOTS_PER_INCH))
            .arg(format!("-Dphone.files={}", files.display()))
            .arg(format!("-Dphone.library={}", libraries.join("libgame.so").display()))
            .arg(format!("-Duser.language={}", model.language))
            .arg(format!("-XX:ErrorFile={}", phone.join("crash-%p.log").display()))
            .args(["-cp".as_ref(), phone.join("classes").as_os_str(), "phone.Phone".as_ref()])
            .envs([("LD_LIBRARY_PATH", libraries.as_os_str()), ("LC_ALL", "C.UTF-8".as_ref())])
            .envs([("IGROTEKA_TRACE", "scene"), ("MESA_GLES_VERSION_OVERRIDE", model.opengl)])
            .envs([("LIBGL_ALWAYS_SOFTWARE", "1"), ("LP_NUM_THREADS", "0")])
            .env_remove("JAVA_TOOL_OPTIONS")
            .current_dir(&phone)
            .stdin(Stdio::piped())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .spawn()
            .expect("java starts");
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self {
            child,
            lines,
            next_scene: Scene::default(),
            commands_due: 0,
            scene: Scene::default(),
            frames: 0,
            reports: Vec::new(),
            faults: Vec::new(),
            has_ended: false,
        }
    }

    /// Has the main thread carry out commands one after another, and waits until it has.
    #[track_caller]
    pub fn run(&mut self, commands: &[&str]) {
        self.send(commands);
        self.until(&format!("{commands:?} are done"), |process| process.commands_due == 0);
    }

    /// Like [`Process::run`], with no waiting, for commands that may end the process.
    pub fn send(&mut self, commands: &[&str]) {
        self.commands_due += commands.len();
        // If the process has ended, the next wait says so and shows why.
        let _ = writeln!(self.child.stdin.as_mut().unwrap(), "{}", commands.join("\n"));
    }

    /// Reads on until a condition holds. It is tried on every frame, so it cannot miss one.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self) {
            assert!(!self.has_ended, "the app ended before {what}\n{}", self.account());
            assert!(Instant::now() < deadline, "never: {what}\n{}", self.account());
            self.read();
        }
    }

    /// Reads all that is said in this time.
    pub fn watch(&mut self, time: Duration) {
        let end = Instant::now() + time;
        self.until("the time is up", |_| Instant::now() >= end);
    }

    /// The processor time that all its threads have used, in the kernel's ticks of 10 ms.
    pub fn cpu_ticks(&self) -> u64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Ends the process with no warning, and reads its last words.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        while !self.has_ended {
            self.read();
        }
    }

    fn account(&self) -> String {
        let Self { faults, reports, scene, .. } = self;
        format!("{}\nreports: {reports:?}\nscreen: {:?}", faults.join("\n"), scene.names())
    }

    /// Reads up to the end of a frame or of any other news, or gives up after a moment.
    fn read(&mut self) {
        loop {
            let line = match self.lines.recv_timeout(POLL) {
                Ok(line) => line,
                Err(error) => {
                    self.has_ended = error == RecvTimeoutError::Disconnected;
                    return;
                }
            };
            match line.split_once(' ').unwrap_or((&line, "")) {
                ("thing", thing) => {
                    self.next_scene.add(thing);
                    continue;
                }
                ("scene", rest) => self.end_frame(rest),
                ("report", report) => self.reports.push(report.to_owned()),
                ("done", _) => self.commands_due -= 1,
                _ => self.faults.push(line),
            }
            return;
        }
    }

    fn end_frame(&mut self, state_and_game: &str) {
        let (state, game) = state_and_game.split_once(' ').unwrap();
        self.scene = mem::take(&mut self.next_scene);
        self.scene.is_moving = state == "moving";
        self.scene.game = game.to_owned();
        self.frames += 1;
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        assert!(thread::panicking() || self.faults.is_empty(), "{}", self.faults.join("\n"));
    }
}
