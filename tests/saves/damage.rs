//! Saves that are damaged, gone, unreadable for a while, from a newer release, or on a full disk.

use crate::notebook::*;
use igroteka::kit::Key;
use igroteka::testing::Disk;
use std::time::Duration;

#[test]
fn any_damaged_file_of_a_journal_gives_way_to_its_last_good_copy() {
    let sound = disk_with(&format!("7{}", "a.".repeat(30)));
    let names = sound.names().into_iter();
    let names: Vec<_> = names.filter(|name| !name.ends_with(".backup")).collect();
    assert!(names.iter().any(|name| name.contains("archive")), "{names:?}");
    for name in names {
        let bytes = sound.read(&name).unwrap();
        for damaged in [&b""[..], b"\0\0\0", &bytes[..bytes.len() - 9]] {
            let disk = sound.copy();
            disk.write(&name, damaged);
            let mut player = open(&disk);
            assert!(player.sees("its last good copy is back") && player.sees("/saves"), "{name}");
            assert_eq!(disk.read(&format!("{name}.kept-1")).unwrap(), damaged);
            player.key(Key::Enter);
            player.type_text("b.");
            let player = player.kill_and_restart();
            assert_eq!((figures(&disk), shown(&player, "pen")), ([31; 3], "7".to_owned()));
            assert!(player.find("dialog").is_none());
        }
    }
}

#[test]
fn a_journal_that_has_vanished_comes_back() {
    let disk = disk_with("a.");
    disk.remove(JOURNAL);
    assert_eq!(figures(&disk), [1; 3]);
}

#[test]
fn a_journal_that_is_damaged_during_play_is_set_aside_and_the_game_is_saved() {
    let disk = disk_with("a.b");
    let mut player = open(&disk);
    disk.write(JOURNAL, "");
    player.type_text("c");
    assert!(player.sees("notebook.journal.kept-1"));
    assert_eq!((pages(&disk), figures(&disk)), (vec!["bc".to_owned()], [2, 1, 1]));
}

#[test]
fn a_damaged_backup_is_not_brought_back() {
    let disk = disk_with("a.");
    disk.write(JOURNAL, "");
    disk.write("notebook.journal.backup", "[");
    assert!(open(&disk).sees("the game starts without it"));
}

#[test]
fn an_impossible_option_is_passed_over_and_spoils_nothing_else() {
    let disk = disk_with("7ab");
    let text = String::from_utf8(disk.read(JOURNAL).unwrap()).unwrap();
    disk.write(JOURNAL, text.replace("\t7\nend", "\t77\nend"));
    assert_eq!(["pen", "page"].map(|name| shown(&open(&disk), name)), ["0", "ab"]);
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
    assert_eq!((shown(&player, "page"), disk.names()), ("abc".to_owned(), names));
}

#[test]
fn a_journal_from_a_newer_release_is_never_touched() {
    let disk = Disk::default();
    disk.write(JOURNAL, "journal 2\n");
    let mut player = open(&disk);
    assert!(player.sees("comes from a newer version"));
    player.key(Key::Enter);
    player.type_text("a");
    assert!(player.sees("Cannot save"));
    assert_eq!(disk.read(JOURNAL).unwrap(), b"journal 2\n");
}

#[test]
fn each_time_that_the_disk_fills_the_player_is_warned() {
    let disk = Disk::default();
    let mut player = open(&disk);
    for _ in 0..2 {
        disk.set_full(true);
        player.type_text("a");
        assert!(player.sees("Cannot save: the disk is full"));
        player.wait(Duration::from_secs(30));
        player.type_text("b");
        assert!(player.sees("Progress is not being saved"));
        disk.set_full(false);
        player.type_text("c");
        assert!(player.sees("Saving works again") && !player.sees("not being saved"));
    }
    assert_eq!(pages(&disk), ["abcabc"]);
}

#[test]
fn closing_writes_what_could_not_be_written_before() {
    let disk = Disk::default();
    let mut player = open(&disk);
    disk.set_full(true);
    player.type_text("ab");
    disk.set_full(false);
    assert_eq!(shown(&player.restart(), "page"), "ab");
}

#[test]
fn exit_asks_first_while_saving_fails_and_offers_the_progress_file() {
    let (disk, other) = (Disk::default(), Disk::default());
    let mut player = open(&disk);
    disk.set_full(true);
    player.type_text("ab");
    player.key(Key::F(4));
    assert!(!player.has_exited() && player.sees("is not saved: the disk is full"));
    player.click_on("Save my progress to a file");
    load(&other, &player.accept_file().bytes);
    assert_eq!(pages(&other), ["ab"]);
    player.key(Key::Enter);
    player.key(Key::F(4));
    player.click_on("Exit");
    assert!(player.has_exited());
}
