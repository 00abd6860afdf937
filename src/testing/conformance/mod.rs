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
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, OnceLock};

/// How many random events come between two looks at a game.
const BOUT: usize = 20;

/// What a game must do, and the check of it.
type Check = (&'static str, fn(&Subject));

const CHECKS: [Check; 13] = [
    ("start at every size", play::starts_at_every_size),
    ("answer the same events alike", play::answers_the_same_events_alike),
    ("speak one language", play::speaks_one_language),
    ("rest when paused", play::rests_when_paused),
    ("leave on Escape", play::leaves_on_escape),
    ("take double clicks", |game| {
        controls::double_clicks_press_only_what_was_aimed_at(&game.setup(), game.id);
    }),
    ("be heard and read", |game| controls::all_can_be_heard_and_read(&game.setup(), game.id)),
    ("resume as it was", saves::resumes_as_it_was),
    ("set damage aside", saves::sets_damage_aside),
    ("survive any numbers", saves::survives_any_numbers),
    ("yield to another copy", saves::yields_to_another_copy),
    ("merge its profiles", saves::merges_its_profiles),
    ("travel in a progress file", saves::travels_in_a_progress_file),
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
    let failures = failures(&program.into());
    assert!(failures.is_empty(), "the conformance suite has failed:\n{}", failures.join("\n"));
}

/// Runs every check, on all cores, so that one failure hides no other.
fn failures(program: &Program) -> Vec<String> {
    let only = std::env::var("CONFORMANCE_ONLY").unwrap_or_default();
    let games = program.registry.entries().iter().map(|&entry| Subject::new(program, entry));
    let games = Vec::from_iter(games);
    let runs = CHECKS.iter().flat_map(|&(duty, check)| {
        games.iter().map(move |game| (format!("{} must {duty}", game.id), game, check))
    });
    let runs = Mutex::new(runs.filter(|(name, ..)| name.contains(&only)));
    let next_run = || runs.lock().ok()?.next();
    let work = || {
        let failed = std::iter::from_fn(next_run)
            .filter(|(_, game, check)| catch_unwind(AssertUnwindSafe(|| check(game))).is_err());
        Vec::from_iter(failed.map(|(name, ..)| name))
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut failures: Vec<String> = std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        threads.into_iter().flat_map(|thread| thread.join().expect("checks are caught")).collect()
    });
    failures.sort();
    failures
}

/// The game under test.
struct Subject {
    id: &'static str,
    entry: Entry,
    /// Its program, with no other game.
    program: Program,
    history: OnceLock<Vec<Files>>,
}

impl Subject {
    fn new(program: &Program, entry: Entry) -> Self {
        let registry = Registry::default().with(entry);
        let program = Program { registry, ..program.clone() };
        Self { id: entry.id, entry, program, history: OnceLock::new() }
    }

    /// The saves after each bout of some play. Several checks share them.
    fn history(&self) -> &[Files] {
        self.history.get_or_init(|| saves::history(self, seeds(1).start))
    }

    fn setup(&self) -> Setup {
        Setup::of(self.program.clone())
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
        for _ in 0..bouts {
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

/// A disk's files by name.
type Files = BTreeMap<String, String>;

/// A game's own saves, without the settings or what the shell keeps beside them.
fn files(disk: &Disk) -> Files {
    let names = disk.names().into_iter();
    let own = names.filter(|name| name.ends_with(".json") && name != "settings.json");
    let text = |name: &str| String::from_utf8_lossy(&disk.read(name).unwrap_or_default()).into();
    own.map(|name| (name.clone(), text(&name))).collect()
}
