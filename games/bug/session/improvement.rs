//! The search as the player runs it: on every core, with a record of its progress, and stored so
//! that it goes on after the game was closed.

use super::editor::Draft;
use crate::games::bug::model::{Block, Cell, Maze};
use crate::games::bug::search::{Search, TURN};
use crate::kit::{Context, Rng, Slice, Task};
use crate::registry::Start;
use std::time::Duration;

/// The name of the stored search: a line with the player's field, one with the goal, then its state.
const STORED: &str = "search.txt";
/// How often the search is stored, and with how much detail. A browser has little room.
const STORE_EVERY: Duration = Duration::from_secs(20);
const DETAIL: usize = 4;

/// What a search is to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A maze built from nothing.
    NewMaze,
    /// The player's maze, changed anywhere.
    Anywhere,
    /// The player's maze, changed only in a block.
    Inside(Block),
    /// The player's maze, with a block kept as it is.
    Outside(Block),
}

impl Goal {
    fn pack(self) -> String {
        let corners = |block: Block| {
            [block.first(), block.last()].map(|it| format!(" {} {}", it.column, it.row)).concat()
        };
        match self {
            Self::NewMaze => "new".to_owned(),
            Self::Anywhere => "anywhere".to_owned(),
            Self::Inside(block) => format!("inside{}", corners(block)),
            Self::Outside(block) => format!("outside{}", corners(block)),
        }
    }

    fn unpack(text: &str) -> Option<Self> {
        let numbers: Vec<usize> = text.split(' ').filter_map(|word| word.parse().ok()).collect();
        let block = |&[a, b, c, d]: &[usize; 4]| Block::spanning(Cell::new(a, b), Cell::new(c, d));
        let blocks =
            numbers.first_chunk().map(block).map(|it| [Self::Inside(it), Self::Outside(it)]);
        blocks.unwrap_or([Self::NewMaze, Self::Anywhere]).into_iter().find(|it| it.pack() == text)
    }
}

/// A search that is ready to run, with the field that it began from.
pub struct Prepared {
    pub from: Draft,
    goal: Goal,
    search: Search,
}

impl Prepared {
    /// A new search, unless it would improve a maze whose apple is cut off.
    pub fn new(goal: Goal, from: Draft) -> Option<Self> {
        let may_change = |cell| match goal {
            Goal::Inside(block) => block.contains(cell),
            Goal::Outside(block) => !block.contains(cell),
            Goal::NewMaze | Goal::Anywhere => true,
        };
        let search = if goal == Goal::NewMaze {
            Search::new_maze(from.maze.size(), from.rule)
        } else {
            Search::improve(from.maze.clone(), from.rule, may_change)?
        };
        Some(Self { from, goal, search })
    }

    /// The search that was running when the game was closed.
    pub fn stored(start: &mut Start) -> Option<Self> {
        start.stored(STORED, |bytes| {
            let mut parts = str::from_utf8(bytes).ok()?.splitn(3, '\n');
            let from = Draft::unpack(parts.next()?)?;
            let prepared = Self::new(Goal::unpack(parts.next()?)?, from)?;
            prepared.search.resume(parts.next()?).ok().map(|()| prepared)
        })
    }
}

/// A search in progress. Dropping it stops the search, which stays stored.
pub struct Improvement {
    prepared: Prepared,
    _jobs: Vec<Task<()>>,
    elapsed: Duration,
    stored_at: Duration,
    /// When each new best was seen, and its score.
    history: Vec<(Duration, u64)>,
}

impl Improvement {
    pub fn start(prepared: Prepared, rng: &mut Rng, ctx: &mut Context) -> Self {
        let spawn = |_| {
            let mut worker = prepared.search.worker(rng.next_u64());
            move || {
                worker.advance(TURN);
                Slice::Working
            }
        };
        let jobs = (0..ctx.cores()).map(spawn).map(|job| ctx.spawn(job)).collect();
        let (elapsed, stored_at, history) = Default::default();
        let mut improvement = Self { prepared, _jobs: jobs, elapsed, stored_at, history };
        improvement.store(ctx);
        improvement
    }

    /// Lets time pass, and returns the best maze if it is a new one.
    pub fn update(&mut self, dt: Duration, ctx: &mut Context) -> Option<Maze> {
        self.elapsed += dt;
        if self.elapsed >= self.stored_at + STORE_EVERY {
            self.store(ctx);
        }
        let best = self.prepared.search.best();
        (best.score > self.score()).then(|| {
            self.history.push((self.elapsed, best.score));
            best.maze
        })
    }

    pub fn store(&mut self, ctx: &mut Context) {
        let Prepared { from, goal, search } = &self.prepared;
        let text = format!("{}\n{}\n{}", from.pack(), goal.pack(), search.state(DETAIL));
        ctx.store(STORED, Some(text.into_bytes()));
        self.stored_at = self.elapsed;
    }

    /// Removes the stored search, so that it does not go on.
    pub fn forget(ctx: &mut Context) {
        ctx.store(STORED, None);
    }

    pub fn goal(&self) -> Goal {
        self.prepared.goal
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub fn history(&self) -> &[(Duration, u64)] {
        &self.history
    }

    /// The score of the maze that it began with, or 0 while it is still being walked.
    pub fn first_score(&self) -> u64 {
        self.prepared.search.first_score()
    }

    /// The best score that has been seen.
    pub fn score(&self) -> u64 {
        self.history.last().map_or(0, |&(_, score)| score)
    }
}
