//! A program under measurement, which reports each frame that it has shown.

use crate::desktop::Desktop;
use macroquad::prelude::{BLACK, Conf, WHITE, clear_background, draw_text, next_frame};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// The arguments that turn this benchmark into a window to compare with.
pub const EMPTY: &str = "empty-window";
pub const ONE_WORD: &str = "one-word-window";

/// With a word, the window pays for compiling one shader, as any game must.
pub fn show_window(has_word: bool) {
    let conf = Conf { window_width: 1000, window_height: 700, ..Conf::default() };
    macroquad::Window::from_config(conf, async move {
        loop {
            clear_background(BLACK);
            if has_word {
                draw_text("Hello", 20.0, 40.0, 30.0, WHITE);
            }
            next_frame().await;
            eprintln!("frame 0 us 0 calls");
        }
    });
}

/// What one frame cost, apart from the graphics driver's share.
pub struct Frame {
    pub work: Duration,
    pub draw_calls: u64,
    /// The part of `work` in which the main thread had a core.
    pub cpu: Duration,
}

/// A running program. Dropping it kills it.
pub struct Subject {
    process: Child,
    frames: Receiver<Frame>,
    /// From the launch until the first frame was shown.
    pub start: Duration,
}

impl Subject {
    pub fn baseline(desktop: &Desktop, kind: &str) -> Self {
        let benchmark = std::env::current_exe().unwrap();
        Self::launch(desktop.command(benchmark.to_str().unwrap()).arg(kind))
    }

    pub fn igroteka(desktop: &Desktop, game: Option<&str>) -> Self {
        let mut command = desktop.command(env!("CARGO_BIN_EXE_igroteka"));
        command.args(game).args(["--lang", "en", "--data-dir"]).arg(desktop.data_dir());
        Self::launch(command.env("IGROTEKA_TRACE", "1"))
    }

    fn launch(command: &mut Command) -> Self {
        let launched = Instant::now();
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let (sender, frames) = mpsc::channel();
        let lines = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        std::thread::spawn(move || {
            lines.filter_map(read_frame).try_for_each(|frame| sender.send(frame))
        });
        frames.recv().expect("the program shows a frame");
        Self { process, frames, start: launched.elapsed() }
    }

    /// The frames since the last call, once this much more time has passed.
    pub fn watch(&self, time: Duration) -> Vec<Frame> {
        std::thread::sleep(time);
        self.frames.try_iter().collect()
    }

    pub fn peak_megabytes(&self) -> f32 {
        megabytes(self.process.id(), "VmHWM")
    }

    /// Of all its threads, the graphics driver's too.
    pub fn cpu_time(&self) -> Duration {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        let ticks = stat.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
        Duration::from_millis(10 * ticks.map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>())
    }
}

impl Drop for Subject {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The windows to compare with end the line after the calls.
fn read_frame(line: String) -> Option<Frame> {
    let mut numbers = line.strip_prefix("frame ")?.split(' ').filter_map(|word| word.parse().ok());
    Some(Frame {
        work: Duration::from_micros(numbers.next()?),
        draw_calls: numbers.next()?,
        cpu: Duration::from_micros(numbers.next().unwrap_or(0)),
    })
}

/// One of the kernel's figures for a process's memory.
pub fn megabytes(process: u32, figure: &str) -> f32 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(figure)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f32>().unwrap() * 1024.0 / 1e6
}
