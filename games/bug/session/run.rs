//! One run of the bug as the player sees it: paced, paused, or rushed to its end.

use super::preferences::Speed;
use crate::games::bug::model::{Cell, Heading, Maze, Rule};
use crate::games::bug::search::lock;
use crate::games::bug::walk::{SLICE, Walk};
use crate::kit::{Context, Slice, Task, Vec2, vec2};
use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// After a stall the bug goes on from where it was seen, not from where it would be by now.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// A walk at one moment, for drawing while the walk itself goes on elsewhere.
pub struct Trace {
    visits: Vec<u64>,
    width: usize,
    /// The highest count of any cell.
    pub peak: u64,
    pub steps: u64,
    pub position: Cell,
    heading: Heading,
    is_over: bool,
}

impl Trace {
    pub fn of(walk: &Walk) -> Self {
        let visits: Vec<u64> = walk.size().cells().map(|cell| walk.visits(cell)).collect();
        Self {
            peak: visits.iter().copied().max().unwrap_or(0),
            visits,
            width: walk.size().width(),
            steps: walk.steps(),
            position: walk.position(),
            heading: walk.heading(),
            is_over: walk.is_over(),
        }
    }

    /// The end of a maze's walk, if that takes only a few milliseconds.
    pub fn if_quick(maze: &Maze, rule: Rule) -> Option<Self> {
        let mut walk = Walk::new(maze, rule)?;
        walk.advance(u64::MAX, 3 * SLICE);
        (walk.position() == maze.size().apple()).then(|| Self::of(&walk))
    }

    pub fn visits(&self, cell: Cell) -> u64 {
        self.visits[cell.row * self.width + cell.column]
    }
}

/// Every cell of a walk on a small field, and its counts at the end.
pub struct Route {
    cells: Vec<Cell>,
    trace: Trace,
}

impl Route {
    /// Walks the whole way, unless the apple is cut off.
    pub fn new(maze: &Maze, rule: Rule) -> Option<Self> {
        let mut walk = Walk::new(maze, rule)?;
        let mut cells = vec![Cell::START];
        while !walk.is_over() {
            walk.advance(walk.steps() + 1, SLICE);
            cells.push(walk.position());
        }
        Some(Self { cells, trace: Trace::of(&walk) })
    }

    /// From the start to the apple.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }
}

/// Where the bug is drawn, in cells from the field's corner, and which way it faces.
#[derive(Clone, Copy)]
pub struct Stance {
    pub place: Vec2,
    pub radians: f32,
    /// Whether the left or the right legs are forward.
    pub is_left_stride: bool,
}

impl Stance {
    pub fn standing(cell: Cell, heading: Heading) -> Self {
        let place = vec2(cell.column as f32, cell.row as f32);
        Self { place, radians: heading as usize as f32 * FRAC_PI_2, is_left_stride: false }
    }
}

/// The bug on its way, or at the apple.
pub struct Run {
    /// Shared with the background job while there is one.
    walk: Arc<Mutex<Walk>>,
    rush: Option<Task<Trace>>,
    trace: Trace,
    /// How much of its latest step the bug has been seen to make, up to 1.
    stride: f64,
    radians: f32,
    is_paused: bool,
    must_finish: bool,
}

impl Run {
    /// Sends the bug off, unless the apple is cut off.
    pub fn new(maze: &Maze, rule: Rule) -> Option<Self> {
        let walk = Walk::new(maze, rule)?;
        Some(Self {
            trace: Trace::of(&walk),
            radians: Stance::standing(Cell::START, walk.heading()).radians,
            walk: Arc::new(Mutex::new(walk)),
            rush: None,
            stride: 1.0,
            is_paused: false,
            must_finish: false,
        })
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn is_over(&self) -> bool {
        self.trace.is_over && self.stride >= 1.0
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether the walk has gone to a background job.
    pub fn is_rushing(&self) -> bool {
        self.rush.is_some()
    }

    /// Whether the bug is being shown step by step right now.
    pub fn is_moving(&self) -> bool {
        !(self.is_over() || self.is_paused || self.is_rushing())
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.rush = None;
        self.settle();
    }

    /// Makes the bug arrive as soon as it can, whatever the speed.
    pub fn finish(&mut self) {
        self.is_paused = false;
        self.must_finish = true;
    }

    pub fn update(&mut self, dt: Duration, speed: Speed, ctx: &mut Context) {
        if self.is_paused || self.is_over() {
            return;
        }
        if self.must_finish || speed.is_instant() {
            self.hurry(ctx);
            self.settle();
        } else {
            self.rush = None;
            self.pace(dt.min(LONGEST_FRAME).as_secs_f64() * f64::from(speed.per_second()));
        }
    }

    pub fn stance(&self) -> Stance {
        let (across, down) = self.trace.heading.offset();
        let behind = vec2(across as f32, down as f32) * (1.0 - self.stride as f32);
        Stance {
            place: Stance::standing(self.trace.position, self.trace.heading).place - behind,
            radians: self.radians,
            is_left_stride: self.stride < 0.5,
        }
    }

    /// Moves the bug on by so many steps, whole or not.
    fn pace(&mut self, steps: f64) {
        self.stride += steps;
        if self.stride > 1.0 && !self.trace.is_over {
            let due = self.stride.ceil() - 1.0;
            self.stride -= due;
            let mut walk = lock(&self.walk);
            let until = walk.steps() + due as u64;
            walk.advance(until, SLICE);
            self.trace = Trace::of(&walk);
        }
        self.stride = self.stride.min(1.0);
        let ahead = Stance::standing(self.trace.position, self.trace.heading).radians;
        let turn = (ahead - self.radians + PI).rem_euclid(TAU) - PI;
        self.radians += turn * (steps as f32 * 4.0).min(1.0);
    }

    /// Finishes a short walk on the spot, and leaves a long one to a background job.
    fn hurry(&mut self, ctx: &mut Context) {
        match self.rush.as_mut().map(Task::poll) {
            Some(Slice::Working) => {}
            Some(Slice::Progress(trace)) => self.trace = trace,
            Some(Slice::Done(trace)) => {
                self.trace = trace;
                self.rush = None;
            }
            None => {
                let walk = Arc::clone(&self.walk);
                let slice = move || {
                    let mut walk = lock(&walk);
                    walk.advance(u64::MAX, SLICE);
                    Trace::of(&walk)
                };
                self.trace = slice();
                let report = |trace: Trace| {
                    if trace.is_over { Slice::Done(trace) } else { Slice::Progress(trace) }
                };
                self.rush = (!self.trace.is_over).then(|| ctx.spawn(move || report(slice())));
            }
        }
    }

    /// Stands the bug squarely on its cell.
    fn settle(&mut self) {
        self.stride = 1.0;
        self.radians = Stance::standing(self.trace.position, self.trace.heading).radians;
    }
}
