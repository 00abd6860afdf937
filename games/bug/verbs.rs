//! `igroteka bug score`, `convert` and `improve`.

use super::format::{self, Format, MAZE_FILES};
use super::model::{Maze, Rule, Size};
use super::search::{Search, StateError, TURN};
use super::strings;
use super::walk::{SLICE, Walk};
use crate::kit::{FileKind, Rng, Terminal, VerbError, clock_text};
use crate::registry::Verb;
use std::ffi::{OsStr, OsString};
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
        "(--size HxW | --from FILE) [--rule R] [--seconds S] [--threads N] [--seed N] [--state FILE]",
        "build a long maze or improve one, for S seconds (10) or until Ctrl+C, and print it",
        improve,
    ),
];

const DEFAULT_SEARCH: Duration = Duration::from_secs(10);
const MAX_THREADS: usize = 256;
/// How often the line of progress changes.
const REPORT: Duration = Duration::from_millis(200);
/// A state is saved so soon after a better maze is found, and so often in any case.
const SAVE_SOON: Duration = Duration::from_secs(2);
const SAVE_ALWAYS: Duration = Duration::from_secs(20);
const STATE_FILES: FileKind = FileKind::new(strings::MAZES, &[], 16);

crate::phrases! {
    /// The blank is a file's name.
    DAMAGED = "“{}” is damaged, or is not the state of a search";
    FROM_NEWER_RELEASE = "“{}” was written by a newer release";
    /// The blanks are a file's name, a size such as 19×29, and a rule's name.
    OTHER_FIELD = "“{}” is the state of a search on {} under the rule {}";
    OTHER_MAZE = "“{}” is the state of a search that began with another maze";
}

fn score(terminal: &mut Terminal) -> Result<(), VerbError> {
    let (rule, path) = (rule(terminal)?, terminal.operand("FILE")?);
    terminal.no_more_arguments()?;
    let (maze, own_rule) = read(terminal, &path)?;
    let walk = Walk::new(&maze, rule.or(own_rule).unwrap_or_default());
    let mut walk = walk.ok_or_else(|| cut_off(terminal))?;
    let mut progress = Progress::new(terminal);
    while !walk.is_over() {
        walk.advance(u64::MAX, SLICE);
        progress.show(walk.steps());
    }
    drop(progress);
    if walk.position() != walk.size().apple() {
        return Err(VerbError::Input(strings::TOO_LONG.count(terminal.lang(), walk.steps())));
    }
    terminal.print(walk.steps())
}

fn convert(terminal: &mut Terminal) -> Result<(), VerbError> {
    let format = terminal.option_with("to", "line, json or grid", Format::from_name)?;
    let format = format.ok_or_else(|| VerbError::Usage("--to is missing".to_owned()))?;
    let path = terminal.operand("FILE")?;
    terminal.no_more_arguments()?;
    let (maze, rule) = read(terminal, &path)?;
    terminal.print(format.write_with_rule(&maze, rule))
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
    let state = terminal.path_option("state");
    terminal.no_more_arguments()?;
    let search = match (size, from) {
        (Some(size), None) => Search::new_maze(size, rule.unwrap_or_default()),
        (None, Some(path)) => {
            let (maze, own_rule) = read(terminal, &path)?;
            let search = Search::improve(maze, rule.or(own_rule).unwrap_or_default(), |_| true);
            search.ok_or_else(|| cut_off(terminal))?
        }
        _ => return Err(VerbError::Usage("give either --size or --from".to_owned())),
    };

    let terminal = &*terminal;
    let state = state.map(|path| StateFile::open(path, &search, terminal)).transpose()?;
    let start = terminal.elapsed();
    let deadline = start.saturating_add(length.unwrap_or(DEFAULT_SEARCH));
    let mut rng = Rng::new(seed.unwrap_or(terminal.elapsed().as_nanos() as u64));
    let seeds: Vec<_> =
        (0..threads.unwrap_or(MAX_THREADS).min(terminal.cores())).map(|_| rng.next_u64()).collect();
    terminal.in_parallel(seeds.len(), |thread| {
        let mut worker = search.worker(seeds[thread]);
        let mut progress = (thread == 0).then(|| Progress::new(terminal));
        let (mut saved_at, mut saved_score) = (start, search.score());
        while terminal.elapsed() < deadline && !terminal.is_interrupted() {
            worker.advance(TURN);
            let now = terminal.elapsed();
            search.plan(now - start, deadline.saturating_sub(now));
            progress.iter_mut().for_each(|progress| progress.show(search.score()));
            let pause = if search.score() > saved_score { SAVE_SOON } else { SAVE_ALWAYS };
            if let Some(state) = state.as_ref().filter(|_| thread == 0 && now > saved_at + pause) {
                (saved_at, saved_score) = (now, search.score());
                // A full disk may not stay full. The last attempt is the one that is reported.
                _ = state.save();
            }
        }
    });
    let saved = state.as_ref().map_or(Ok(()), StateFile::save);
    let best = search.best();
    terminal.print(Format::Grid.write(&best.maze))?;
    terminal.remark(if best.score > search.first_score() {
        strings::STEPS.count(terminal.lang(), best.score)
    } else {
        strings::NOT_IMPROVED.of(terminal.lang()).to_owned()
    });
    saved
}

fn rule(terminal: &mut Terminal) -> Result<Option<Rule>, VerbError> {
    terminal.option_with("rule", "clockwise or buglab", Rule::from_name)
}

/// A size is written like the line of a maze with no walls.
fn size(text: &str) -> Option<Size> {
    let maze = format::read(text).ok()?;
    (maze.walls().count() == 0).then_some(maze.size())
}

fn read(terminal: &Terminal, path: &OsStr) -> Result<(Maze, Option<Rule>), VerbError> {
    let lang = terminal.lang();
    format::read_with_rule(&terminal.read_text(path, MAZE_FILES)?)
        .map_err(|error| VerbError::Input(strings::NOT_A_MAZE.fill(lang, &[&error.message(lang)])))
}

fn cut_off(terminal: &Terminal) -> VerbError {
    VerbError::Input(strings::NO_PATH.of(terminal.lang()).to_owned())
}

/// The file in which a search is kept.
struct StateFile<'a> {
    path: OsString,
    search: &'a Search,
    terminal: &'a Terminal<'a>,
}

impl<'a> StateFile<'a> {
    /// Makes the search go on from the file, if that holds anything, and saves it there.
    fn open(path: OsString, search: &'a Search, terminal: &'a Terminal) -> Result<Self, VerbError> {
        if path == "-" {
            return Err(VerbError::Usage("--state takes a file, not \"-\"".to_owned()));
        }
        let text = terminal.has_file(&path).then(|| terminal.read_text(&path, STATE_FILES));
        if let Some(text) = text.transpose()?.filter(|text| !text.is_empty()) {
            let (lang, name) = (terminal.lang(), &path.display());
            search.resume(&text).map_err(|error| {
                VerbError::Input(match error {
                    StateError::Damaged => DAMAGED.fill(lang, &[name]),
                    StateError::FromNewerRelease => FROM_NEWER_RELEASE.fill(lang, &[name]),
                    StateError::OtherMaze => OTHER_MAZE.fill(lang, &[name]),
                    StateError::OtherField(size, rule) => {
                        OTHER_FIELD.fill(lang, &[name, &size, &rule.name()])
                    }
                })
            })?;
        }
        let file = Self { path, search, terminal };
        file.save().map(|()| file)
    }

    fn save(&self) -> Result<(), VerbError> {
        self.terminal.write_file(&self.path, self.search.state(Search::FULL_DETAIL).as_bytes())
    }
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
