//! Each call to the storage fails in turn: once, for a while, or for good, as if by a kill.

use crate::notebook::*;
use crate::progress_file::{load, save};
use igroteka::kit::{Key, Rng};
use igroteka::testing::{Disk, Player};
use std::time::Duration;

/// How many calls in a row fail.
const OUTAGES: [usize; 4] = [1, 2, 7, 1 << 30];

/// Runs `act` on a disk from `prepare`, once for each call that it makes and each outage that may
/// begin there. Then `check` gets what `act` returned, and the disk, working again.
fn with_each_fault<T>(
    prepare: impl Fn() -> Disk,
    act: impl Fn(&Disk) -> T,
    check: impl Fn(T, &Disk, &str),
) {
    let disk = prepare();
    let first = disk.calls();
    act(&disk);
    assert!(disk.calls() > first + 10, "there is nothing to fail");
    for call in first..disk.calls() {
        for outage in OUTAGES {
            let disk = prepare();
            disk.fail_calls(call..call + outage);
            let outcome = act(&disk);
            disk.fail_calls(0..0);
            check(outcome, &disk, &format!("{outage} failures from call {call}"));
        }
    }
}

/// Closes any dialogs, and says whether the game can be played.
fn clear_dialogs(player: &mut Player) -> bool {
    (0..3).any(|_| {
        player.find("dialog").is_none() || {
            player.key(Key::Enter);
            false
        }
    })
}

/// A copy of the game, and the letters that it has taken.
struct Typist {
    player: Player,
    /// Those that it has not warned of.
    acknowledged: String,
    at_risk: String,
}

impl Typist {
    fn new(disk: &Disk) -> Self {
        Self { player: open(disk), acknowledged: String::new(), at_risk: String::new() }
    }

    fn type_letter(&mut self, letter: char) {
        if !clear_dialogs(&mut self.player) {
            return;
        }
        self.player.type_text(&letter.to_string());
        self.at_risk.push(letter);
        // The last thing that it has said of saving decides.
        let is_warned = self.player.sees("Cannot save");
        if !is_warned {
            self.acknowledged += &std::mem::take(&mut self.at_risk);
        }
    }
}

/// Seeded play that changes windows and visits the launcher. Each letter is typed once.
fn play(disk: &Disk, copies: usize, seed: u64) -> Vec<Typist> {
    let mut rng = Rng::new(seed);
    let mut typists: Vec<Typist> = (0..copies).map(|_| Typist::new(disk)).collect();
    let mut current = 0;
    for letter in 'c'..='h' {
        match rng.below(4) {
            0 | 1 => {
                typists[current].player.focus(false);
                current = (current + 1) % copies;
                typists[current].player.focus(true);
            }
            2 => typists[current].player.follow("notebook"),
            _ => typists[current].player.frame(Duration::from_secs(1)),
        }
        typists[current].type_letter(letter);
    }
    typists
}

/// Every letter that is in the game in progress or in one kept beside it.
fn stored_letters(disk: &Disk) -> String {
    let games = disk.names().into_iter().filter(|name| name.starts_with(GAME));
    let texts = games.map(|name| String::from_utf8(disk.read(&name).unwrap()).unwrap());
    texts.map(|json| json.split('"').nth(5).unwrap().to_owned()).collect()
}

fn count(typists: &[Typist], letters: fn(&Typist) -> &String) -> u32 {
    typists.iter().map(|typist| letters(typist).len() as u32).sum()
}

#[test]
fn no_acknowledged_move_and_no_statistic_is_lost() {
    for (copies, seed) in [(1, 1), (2, 2), (2, 5)] {
        let check = |mut typists: Vec<Typist>, disk: &Disk, case: &str| {
            let acknowledged = 2 + count(&typists, |typist| &typist.acknowledged);
            let all = acknowledged + count(&typists, |typist| &typist.at_risk);

            // If every copy is killed now, only what they have warned of is gone.
            let after_kill = Disk::default();
            disk.names().iter().for_each(|name| after_kill.write(name, disk.read(name).unwrap()));
            let typed = state(&open(&after_kill)).1;
            assert!((acknowledged..=all).contains(&typed), "{case}: {typed} of {acknowledged}");
            let letters = stored_letters(&after_kill);
            let mut promised = typists.iter().flat_map(|typist| typist.acknowledged.chars());
            assert!(promised.all(|letter| letters.contains(letter)), "{case}: {letters}");

            // If they are closed, nothing is.
            typists.iter_mut().for_each(|typist| typist.player.follow(""));
            assert_eq!(state(&open(disk)).1, all, "{case}");
            let letters = stored_letters(disk);
            let typed = typists.iter().map(|it| format!("ab{}{}", it.acknowledged, it.at_risk));
            assert!(
                String::from_iter(typed).chars().all(|it| letters.contains(it)),
                "{case}: {letters}"
            );
        };
        with_each_fault(|| disk_with("ab"), |disk| play(disk, copies, seed), check);
    }
}

#[test]
fn a_repair_that_is_cut_short_loses_nothing_and_counts_nothing_twice() {
    let damaged = || {
        let disk = disk_with("abc");
        disk.write(PROFILE, "");
        disk
    };
    let set_aside = || {
        let disk = Disk::default();
        release::<2>(&disk).open("notebook").type_text("ab");
        let mut older = open(&disk);
        older.key(Key::Enter);
        older.type_text("c.");
        disk
    };
    let open_newer = |disk: &Disk| release::<2>(disk).open("notebook");
    for prepare in [damaged, set_aside] {
        with_each_fault(prepare, open_newer, |_, disk, case| {
            let (page, typed) = state(&open_newer(disk));
            assert!(page.starts_with("ab") && typed == 3, "{case}: {page}, {typed}");
        });
    }
}

#[test]
fn a_load_that_is_cut_short_can_be_done_again() {
    let file = save(&disk_with("abcP"));
    let act = |disk: &Disk| {
        let mut launcher = release::<1>(disk).launcher();
        if clear_dialogs(&mut launcher) {
            launcher.click_on("Settings");
            launcher.click_on("Load progress");
            launcher.choose_file("mine.json", &file);
        }
    };
    with_each_fault(
        || disk_with("xy."),
        act,
        |(), disk, case| {
            open(disk).type_text("z.");
            load(disk, &file);
            let player = open(disk);
            assert_eq!(state(&player), ("abc".to_owned(), 6), "{case}");
            assert_eq!([shown(&player, "picture"), shown(&player, "drawn")], ["P", "1"], "{case}");
        },
    );
}
