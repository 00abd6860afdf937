//! What every game must do. The checks run on each entry of a registry and know none of them.

mod contrast;
mod controls;
mod monkey;
mod play;
mod saves;

use super::{Disk, Player, Setup};
use crate::registry::{Entry, Registry};
use crate::shell::Program;
use monkey::Monkey;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, OnceLock};

/// How many random events come between two looks at a game.
const BOUT: usize = 20;

/// Panics if the game fails.
type Check = fn(&Subject);

/// What a game must do, and the check of it.
const CHECKS: [(&str, Check); 15] = [
    ("start at every size", play::starts_at_every_size),
    ("answer the same events alike", play::answers_the_same_events_alike),
    ("speak one language", play::speaks_one_language),
    ("rest when paused", play::rests_when_paused),
    ("leave on Escape", play::leaves_on_escape),
    ("take double clicks", controls::double_clicks_press_only_what_was_aimed_at),
    ("be heard and read", controls::all_can_be_heard_and_read),
    ("be played by gamepad", controls::a_gamepad_reaches_every_control),
    ("resume as it was", saves::resumes_as_it_was),
    ("set damage aside", saves::sets_damage_aside),
    ("survive any numbers", saves::survives_any_numbers),
    ("yield to another copy", saves::yields_to_another_copy),
    ("keep its game for a new one", saves::keeps_its_game_for_a_new_one),
    ("travel in a progress file", saves::travels_in_a_progress_file),
    ("keep both devices' games", saves::keeps_both_devices_games),
];

/// Runs the conformance suite on every game of a [`Program`] or a registry.
///
/// `CONFORMANCE_ONLY=firefly` runs only the games or the checks with those words in their names, and
/// `CONFORMANCE_SEED=100` tries other random play.
///
/// # Panics
/// If any game fails any check. The test's output has each cause, with the seed and the last events.
#[track_caller]
pub fn check_conformance(program: impl Into<Program>) {
    assert_conforms(&program.into(), false);
}

/// A small part of [`check_conformance`], for a program with many games. The games of a family
/// share most of their code, so they share the checks out, and each check plays less.
///
/// # Panics
/// If any game fails a check.
#[track_caller]
pub fn check_conformance_briefly(program: impl Into<Program>) {
    assert_conforms(&program.into(), std::env::var_os("CONFORMANCE_ONLY").is_none());
}

#[track_caller]
fn assert_conforms(program: &Program, is_brief: bool) {
    let only = std::env::var("CONFORMANCE_ONLY").unwrap_or_default();
    let entries = program.registry.entries();
    let games: Vec<_> = entries.iter().map(|&it| Subject::new(program, it, is_brief)).collect();
    let mut runs = Vec::new();
    for (turn, &(duty, check)) in CHECKS.iter().enumerate() {
        for (game, entry) in games.iter().zip(entries) {
            let family: Vec<_> = entries.iter().filter(|it| it.family == entry.family).collect();
            // The first check is quick, and covers each game's own layout.
            let is_due = !is_brief || turn == 0 || family[turn % family.len()].id == game.id;
            let name = format!("{} must {duty}", game.id);
            runs.extend((is_due && name.contains(&only)).then_some((name, game, check)));
        }
    }
    assert!(!runs.is_empty(), "no game or duty has CONFORMANCE_ONLY={only:?} in its name");
    let failures = failures(runs);
    assert!(failures.is_empty(), "the conformance suite has failed:\n{}", failures.join("\n"));
}

/// Runs every check, on all cores, so that one failure hides no other.
fn failures(runs: Vec<(String, &Subject, Check)>) -> Vec<String> {
    let runs = Mutex::new(runs.into_iter());
    let next_run = || runs.lock().ok()?.next();
    let work = || {
        let failed = std::iter::from_fn(next_run)
            .filter(|(_, game, check)| catch_unwind(AssertUnwindSafe(|| check(game))).is_err());
        failed.map(|(name, ..)| name).collect::<Vec<_>>()
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut failures: Vec<String> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("checks are caught")).collect()
    });
    failures.sort();
    failures
}

/// The game under test.
struct Subject {
    id: &'static str,
    /// Its program, with no other game.
    program: Program,
    is_brief: bool,
    history: OnceLock<Vec<Disk>>,
}

impl Subject {
    fn new(program: &Program, entry: Entry, is_brief: bool) -> Self {
        let registry = Registry::default().with(entry);
        let program = Program { registry, ..program.clone() };
        Self { id: entry.id, program, is_brief, history: OnceLock::new() }
    }

    /// The saves after each bout of some play. Several checks share them.
    fn history(&self) -> &[Disk] {
        self.history.get_or_init(|| saves::history(self, seeds(1).start))
    }

    /// How many of `most` bouts or presses to make.
    fn effort(&self, most: usize) -> usize {
        if self.is_brief { most.div_ceil(3) } else { most }
    }

    fn setup(&self) -> Setup {
        Setup::new(self.program.clone())
    }

    /// Opens the game and plays it at random, with a `look` after each bout.
    fn roam(
        &self,
        setup: Setup,
        seed: u64,
        bouts: usize,
        mut look: impl FnMut(Player) -> Player,
    ) -> Player {
        let mut monkey = Monkey::new(self.id, seed);
        let mut player = setup.seed(seed).open(self.id);
        for _ in 0..self.effort(bouts) {
            player = look(monkey.play(player, BOUT));
        }
        player
    }
}

/// The seeds for random play.
fn seeds(count: u64) -> std::ops::Range<u64> {
    let chosen = std::env::var("CONFORMANCE_SEED");
    let first = chosen.map_or(1, |seed| seed.parse().expect("CONFORMANCE_SEED is a number"));
    first..first + count
}
