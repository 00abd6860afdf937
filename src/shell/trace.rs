//! What the program tells of each frame, on standard error, to a test or a benchmark that runs it.

use super::App;
use crate::kit::Wake;
use crate::kit::canvas::Detail;
use crate::platform::Host;
use std::time::Duration;

/// Keeps a line short enough to pass through a pipe in one piece.
const LONGEST_NAME: usize = 500;

/// What `IGROTEKA_TRACE` asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Trace {
    Nothing,
    /// What is on the screen, if its value is `scene`.
    Scenes,
    /// How long each frame took, if it has any other value.
    Times,
}

impl Trace {
    pub fn chosen() -> Self {
        match std::env::var_os("IGROTEKA_TRACE") {
            None => Self::Nothing,
            Some(value) if value == "scene" => Self::Scenes,
            Some(_) => Self::Times,
        }
    }
}

/// Prints `thing X Y WIDTH HEIGHT NAME` for all that shows, back to front and in physical pixels,
/// and then `scene moving GAME` or `scene resting GAME`.
pub fn print_scene(app: &App<impl Host>, scale: f32, wake: Wake) {
    for (name, rect) in app.draw(Detail::Marks).into_scene() {
        let [x, y, width, height] = [rect.x, rect.y, rect.w, rect.h].map(|it| (it * scale) as i32);
        let name = name[..name.floor_char_boundary(LONGEST_NAME)].replace('\n', " ");
        print_whole(format!("thing {x} {y} {width} {height} {name}\n"));
    }
    let state = if wake == Wake::NextFrame { "moving" } else { "resting" };
    print_whole(format!("scene {state} {}\n", app.controller.page().link));
}

/// Prints how long a frame took, its draw calls, and how much of that time the thread ran.
pub fn print_cost(work: Duration, draw_calls: usize, cpu: Duration) {
    let (work, cpu) = (work.as_micros(), cpu.as_micros());
    print_whole(format!("frame {work} us {draw_calls} calls {cpu} us of CPU\n"));
}

/// `eprintln!` writes piece by piece, and other threads' output could come between.
fn print_whole(line: String) {
    eprint!("{line}");
}
