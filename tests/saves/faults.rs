//! Each call to the storage fails in turn: once, for a while, or for good, as if by a kill.

use crate::notebook::*;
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
    assert!(disk.calls() > first + 5, "there is nothing to fail");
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

#[test]
fn no_acknowledged_move_is_lost() {
    for (copies, seed) in [(1, 1), (2, 2)] {
        let check = |mut typists: Vec<Typist>, disk: &Disk, case: &str| {
            // If every copy is killed now, only what they have warned of is gone.
            let letters = pages(disk).concat();
            let promised: String = typists.iter().map(|typist| &*typist.acknowledged).collect();
            assert!(promised.chars().all(|letter| letters.contains(letter)), "{case}: {letters}");

            // If they are closed, nothing is.
            typists.iter_mut().for_each(|typist| typist.player.focus(false));
            typists.iter_mut().for_each(|typist| typist.player.follow(""));
            let letters = pages(disk).concat();
            let typed = typists.iter().map(|it| format!("ab{}{}", it.acknowledged, it.at_risk));
            let typed: String = typed.collect();
            assert!(typed.chars().all(|it| letters.contains(it)), "{case}: {letters}");
        };
        with_each_fault(|| disk_with("ab"), |disk| play(disk, copies, seed), check);
    }
}

#[test]
fn a_win_is_counted_wholly_or_not_at_all_even_as_the_archive_is_written() {
    let sound = disk_with("a.b.c.d");
    let win = |disk: &Disk| open(disk).type_text(".7");
    with_each_fault(
        || sound.copy(),
        win,
        |(), disk, case| {
            let is_won = !pages(disk).contains(&"d".to_owned());
            assert_eq!(figures(disk)[..2], [4, 3 + u32::from(is_won)], "{case}");
            assert_eq!(setup(disk).launcher().sees("Continue"), !is_won, "{case}");
        },
    );
}

#[test]
fn a_repair_that_is_cut_short_loses_nothing() {
    let damaged = || {
        let disk = disk_with("a.b.");
        disk.write(JOURNAL, "");
        disk
    };
    with_each_fault(damaged, open, |_, disk, case| assert_eq!(figures(disk), [2; 3], "{case}"));
}

#[test]
fn a_load_that_is_cut_short_can_be_done_again() {
    let file = save(&disk_with("abcP"));
    let act = |disk: &Disk| drop(setup(disk).command(&["progress", "load", "-"], &file));
    with_each_fault(
        || disk_with("xy."),
        act,
        |(), disk, case| {
            load(disk, &file);
            let found = ["page", "picture", "ink"].map(|name| shown(&open(disk), name));
            assert_eq!(
                (found, figures(disk)),
                (["abc", "P", "P"].map(String::from), [2, 1, 1]),
                "{case}"
            );
        },
    );
}
