//! `igroteka bug score`, `convert` and `improve`.

use super::format::{self, Format, MAZE_FILES};
use super::model::{Maze, Rule, Size};
use super::search::{Search, TURN};
use super::strings;
use super::walk::{SLICE, Walk};
use crate::kit::{Rng, Terminal, VerbError, clock_text};
use crate::registry::Verb;
use std::ffi::OsStr;
use std::time::Duration;

pub const ALL: &[Verb] = &[
    Verb::new(
        "score",
        "[--rule clockwise|buglab] FILE",
        "print how many steps the bug takes",
        score,
    ),
    Verb::new("convert", "--to line|json|grid FILE", "print a maze in another format", convert),
    Verb::new(
        "improve",
        "(--size HxW | --from FILE) [--rule R] [--seconds S] [--threads N] [--seed N]",
        "build a long maze or improve one, for S seconds (10) or until Ctrl+C, and print it",
        improve,
    ),
];

const DEFAULT_SEARCH: Duration = Duration::from_secs(10);
const MAX_THREADS: usize = 256;
/// How often the line of progress changes.
const REPORT: Duration = Duration::from_millis(200);

fn score(terminal: &mut Terminal) -> Result<(), VerbError> {
    let (rule, path) = (rule(terminal)?, terminal.operand("FILE")?);
    terminal.no_more_arguments()?;
    let mut walk = Walk::new(&read(terminal, &path)?, rule).ok_or_else(|| cut_off(terminal))?;
    let mut progress = Progress::new(terminal);
    while !walk.is_over() {
        walk.advance(u64::MAX, SLICE);
        progress.show(walk.steps());
    }
    drop(progress);
    if walk.position() != walk.size().apple() {
        let lang = terminal.lang();
        let steps = strings::STEPS.count(lang, walk.steps());
        return Err(VerbError::Input(strings::TOO_LONG.fill(lang, &[&steps])));
    }
    terminal.print(walk.steps())
}

fn convert(terminal: &mut Terminal) -> Result<(), VerbError> {
    let format = terminal.option_with("to", "line, json or grid", Format::from_name)?;
    let format = format.ok_or_else(|| VerbError::Usage("--to is missing".to_owned()))?;
    let path = terminal.operand("FILE")?;
    terminal.no_more_arguments()?;
    terminal.print(format.write(&read(terminal, &path)?))
}

fn improve(terminal: &mut Terminal) -> Result<(), VerbError> {
    let size = terminal.option_with("size", "HxW, each from 2 to 100", size)?;
    let (from, rule) = (terminal.path_option("from"), rule(terminal)?);
    let length = terminal.option_with("seconds", "a number of seconds", |text| {
        Duration::try_from_secs_f64(text.parse().ok()?).ok()
    })?;
    let threads = terminal.option_with("threads", "a number from 1 to 256", |text| {
        text.parse().ok().filter(|count| (1..=MAX_THREADS).contains(count))
    })?;
    let seed = terminal.option("seed", "a whole number")?;
    terminal.no_more_arguments()?;
    let search = match (size, from) {
        (Some(size), None) => Search::new_maze(size, rule),
        (None, Some(path)) => Search::improve(read(terminal, &path)?, rule, |_| true)
            .ok_or_else(|| cut_off(terminal))?,
        _ => return Err(VerbError::Usage("give either --size or --from".to_owned())),
    };

    let terminal = &*terminal;
    let start = terminal.elapsed();
    let deadline = start.saturating_add(length.unwrap_or(DEFAULT_SEARCH));
    let mut rng = Rng::new(seed.unwrap_or(terminal.elapsed().as_nanos() as u64));
    let seeds = Vec::from_iter((0..threads.unwrap_or(terminal.cores())).map(|_| rng.next_u64()));
    terminal.in_parallel(seeds.len(), |thread| {
        let mut worker = search.worker(seeds[thread]);
        let mut progress = (thread == 0).then(|| Progress::new(terminal));
        while terminal.elapsed() < deadline && !terminal.is_interrupted() {
            worker.advance(TURN);
            let now = terminal.elapsed();
            search.plan(now - start, deadline.saturating_sub(now));
            progress.iter_mut().for_each(|progress| progress.show(search.score()));
        }
    });
    let best = search.best();
    terminal.print(Format::Grid.write(&best.maze))?;
    terminal.remark(if best.score > search.first_score() {
        strings::STEPS.count(terminal.lang(), best.score)
    } else {
        strings::NOT_IMPROVED.of(terminal.lang()).to_owned()
    });
    Ok(())
}

fn rule(terminal: &mut Terminal) -> Result<Rule, VerbError> {
    Ok(terminal.option_with("rule", "clockwise or buglab", Rule::from_name)?.unwrap_or_default())
}

/// A size is written like the line of a maze with no walls.
fn size(text: &str) -> Option<Size> {
    let maze = format::read(text).ok()?;
    (maze.walls().count() == 0).then_some(maze.size())
}

fn read(terminal: &Terminal, path: &OsStr) -> Result<Maze, VerbError> {
    let lang = terminal.lang();
    format::read(&terminal.read_text(path, MAZE_FILES)?)
        .map_err(|error| VerbError::Input(strings::NOT_A_MAZE.fill(lang, &[&error.message(lang)])))
}

fn cut_off(terminal: &Terminal) -> VerbError {
    VerbError::Input(strings::NO_PATH.of(terminal.lang()).to_owned())
}

/// The line that shows the time and a number of steps. Dropping it clears the line.
struct Progress<'a> {
    terminal: &'a Terminal<'a>,
    due: Duration,
}

impl<'a> Progress<'a> {
    fn new(terminal: &'a Terminal<'a>) -> Self {
        Self { terminal, due: terminal.elapsed() + REPORT }
    }

    fn show(&mut self, steps: u64) {
        let now = self.terminal.elapsed();
        if now >= self.due {
            self.due = now + REPORT;
            let steps = strings::STEPS.count(self.terminal.lang(), steps);
            self.terminal.progress(format_args!("{}  {steps}", clock_text(now)));
        }
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        self.terminal.progress("");
    }
}
