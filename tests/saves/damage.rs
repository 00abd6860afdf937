//! Saves that are damaged, gone, unreadable for a while, or on a full disk.

use crate::notebook::*;
use igroteka::kit::Key;
use igroteka::testing::Disk;
use std::time::Duration;

#[test]
fn a_damaged_profile_gives_way_to_its_last_good_copy() {
    let impossible = r#"{"version":1,"typed":0,"pen":77}"#;
    for damaged in ["", "\0\0\0", "{\"version\":1,\"ty", impossible] {
        let disk = disk_with("abc");
        disk.write(PROFILE, damaged);
        let mut player = open(&disk);
        assert!(player.sees("its last good copy is back"), "{damaged}");
        assert!(player.sees("notebook.profile.json.kept-1") && player.sees("/saves"));
        assert_eq!(disk.read("notebook.profile.json.kept-1").unwrap(), damaged.as_bytes());
        player.key(Key::Enter);
        player.type_text("d");
        let player = player.kill_and_restart();
        expect(&player, "abcd", 4);
        assert!(player.find("dialog").is_none());
    }
}

#[test]
fn a_profile_that_has_vanished_comes_back() {
    let disk = disk_with("abc");
    disk.remove(PROFILE);
    let player = open(&disk);
    assert!(player.sees("was missing"));
    expect(&player, "abc", 3);
}

#[test]
fn a_profile_from_before_there_were_backups_gets_one_by_being_opened() {
    let disk = Disk::default();
    disk.write(PROFILE, r#"{"version":1,"typed":900,"pen":0}"#);
    open(&disk);
    disk.write(PROFILE, "");
    expect(&open(&disk), "", 900);
}

#[test]
fn a_profile_that_is_damaged_during_play_loses_neither_copys_count() {
    let disk = disk_with("a");
    let mut player = open(&disk);
    open(&disk).type_text("b");
    disk.write(PROFILE, "");
    player.type_text("3");
    assert!(player.sees("notebook.profile.json.kept-1"));
    let later = open(&disk);
    assert_eq!([shown(&later, "typed"), shown(&later, "pen")], ["2", "3"]);
}

#[test]
fn a_damaged_backup_is_not_brought_back() {
    let disk = disk_with("abc");
    disk.write(PROFILE, "");
    disk.write("notebook.profile.json.backup", "[");
    let player = open(&disk);
    assert!(player.sees("the game starts without it"));
    expect(&player, "abc", 0);
}

#[test]
fn a_save_that_cannot_be_read_stays_and_opens_once_it_can() {
    let disk = disk_with("abc");
    let names = disk.names();
    disk.fail_calls(0..usize::MAX);
    let mut player = open(&disk);
    assert!(player.sees("Cannot read the save") && player.sees("permission is denied"));
    disk.fail_calls(0..0);
    player.key(Key::Enter);
    expect(&player, "abc", 3);
    assert_eq!(disk.names(), names);
}

#[test]
fn each_time_that_the_disk_fills_the_player_is_warned_once() {
    let disk = Disk::default();
    let mut player = open(&disk);
    for _ in 0..2 {
        disk.set_full(true);
        player.type_text("a");
        assert!(player.sees("Cannot save: the disk is full"));
        player.wait(Duration::from_secs(30));
        player.type_text("b");
        assert!(!player.sees("Cannot save"));
        disk.set_full(false);
        player.type_text("c");
        assert!(player.sees("Saving works again"));
    }
    expect(&open(&disk), "abcabc", 6);
}

#[test]
fn closing_writes_what_could_not_be_written_before() {
    let disk = Disk::default();
    let mut player = open(&disk);
    disk.set_full(true);
    player.type_text("ab");
    disk.set_full(false);
    expect(&player.restart(), "ab", 2);
}
