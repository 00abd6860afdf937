//! An older and a newer release on one set of saves.

use crate::notebook::*;
use igroteka::kit::Key;
use igroteka::testing::{Disk, Player};

fn newer(disk: &Disk) -> Player {
    release::<2>(disk).open("notebook")
}

/// Opens the older release, which cannot read the saves, and goes past its message.
fn older(disk: &Disk) -> Player {
    let mut player = open(disk);
    assert!(player.sees("comes from a newer version") && player.sees("/saves"));
    player.key(Key::Enter);
    player
}

fn kept_files(disk: &Disk) -> Vec<String> {
    disk.names().into_iter().filter(|name| name.contains(".kept-")).collect()
}

#[test]
fn the_newer_release_takes_back_what_the_older_set_aside() {
    let disk = Disk::default();
    newer(&disk).type_text("abc5");
    for _ in 0..3 {
        expect(&older(&disk), "", 0);
        let player = newer(&disk);
        expect(&player, "abc", 3);
        assert!(shown(&player, "pen") == "5" && player.find("dialog").is_none());
        assert_eq!(kept_files(&disk), [""; 0]);
    }
}

#[test]
fn what_was_played_in_the_older_release_counts_too_and_either_game_can_go_on() {
    let disk = Disk::default();
    newer(&disk).type_text("abc");
    older(&disk).type_text("xy");
    let mut player = newer(&disk);
    expect(&player, "xy", 5);
    assert!(player.sees("notebook.game.json.other-1"));
    player.click_on("Notebook: take the other one");
    assert!(player.sees("notebook.game.json.other-2"));
    player.click_on("Continue");
    expect(&player, "abc", 5);
    expect(&newer(&disk), "abc", 5);
}

#[test]
fn both_releases_running_at_once_count_each_letter_once() {
    let disk = disk_with("abc");
    let (mut old, mut new) = (open(&disk), newer(&disk));
    for _ in 0..3 {
        new.type_text("n");
        old.type_text("o");
    }
    assert_eq!(state(&newer(&disk)).1, 9);
}

/// Release 1.0 renames what it cannot read, even for a moment, and knows nothing of backups.
#[test]
fn what_the_first_release_set_aside_comes_back_once() {
    for fresh_profile in [None, Some(r#"{"version":1,"typed":0,"pen":0}"#)] {
        let disk = disk_with("abcP");
        for name in [GAME, PROFILE, PICTURE] {
            disk.write(&format!("{name}.kept-2"), disk.remove(name).unwrap());
            disk.write(&format!("{name}.kept-1"), "");
        }
        disk.remove(&format!("{PICTURE}.kept-1"));
        fresh_profile.inspect(|fresh| disk.write(PROFILE, *fresh));
        for _ in 0..2 {
            let player = open(&disk);
            expect(&player, "abc", 3);
            assert_eq!(shown(&player, "picture"), "P");
        }
    }
}

#[test]
fn a_profile_that_is_set_aside_under_a_running_copy_is_counted_once() {
    let disk = disk_with("abc");
    let mut player = open(&disk);
    disk.write(&format!("{PROFILE}.kept-1"), disk.remove(PROFILE).unwrap());
    player.type_text("d");
    expect(&open(&disk), "abcd", 4);
}
