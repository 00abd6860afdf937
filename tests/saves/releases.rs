//! What earlier releases stored, and what this one stores, with the real games.
//!
//! `fixtures/release-1.0` has one of each file that the first release stored.
//! `fixtures/release-1.1` is a folder as that release left it, after it had loaded `progress-1.json`
//! from another device and saved `progress-1-two-devices.json`.

use igroteka::games;
use igroteka::testing::{Disk, Setup};
use std::path::Path;

const OTHER_DEVICE: &[u8] = include_bytes!("../fixtures/shell/progress-1.json");
const BOTH_DEVICES: &str = include_str!("../fixtures/shell/progress-1-two-devices.json");
const PROFILE: &str = "klondike.profile.json";
const PROFILE_2: &str = include_str!("../fixtures/klondike/profile-2.json");

fn setup(disk: &Disk) -> Setup {
    Setup::new(games::registry()).disk(disk)
}

fn folder(name: &str) -> Disk {
    Disk::of_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name))
}

fn show(disk: &Disk) -> Vec<String> {
    setup(disk).command(&["progress", "show"], b"").unwrap()
}

fn save(disk: &Disk) -> Vec<u8> {
    setup(disk).command(&["progress", "save", "-"], b"").unwrap().join("\n").into_bytes()
}

fn load(disk: &Disk, file: &[u8]) {
    setup(disk).command(&["progress", "load", "-"], file).unwrap();
}

/// Played, won alone, won with help, the streak and the bank of Klondike's draw one.
fn klondike(disk: &Disk) -> [i64; 5] {
    show(disk);
    let it = disk.journal("klondike").figures(|variant| !variant.starts_with("draw3"));
    [it.played.into(), it.won.into(), it.won_with_help.into(), it.streak.into(), it.extra]
}

#[test]
fn a_folder_of_release_1_0_opens_whole() {
    let disk = folder("release-1.0");
    assert_eq!(klondike(&disk)[..4], [12, 5, 3, 2]);
    assert!(!disk.names().iter().any(|name| name.ends_with(".json") || name.contains(".kept-")));
    for id in ["klondike", "snake", "snake-levels", "bug", "orchard"] {
        assert!(disk.journal(id).current().is_some(), "{id} has lost its game");
    }
}

#[test]
fn a_folder_of_release_1_1_opens_whole_with_the_figures_that_it_showed() {
    let disk = folder("release-1.1");
    assert_eq!(klondike(&disk), [24, 10, 6, 4, 104]);
    assert!(!disk.names().iter().any(|name| name.ends_with(".json") || name.contains(".kept-")));
    for id in ["klondike", "freecell", "spider", "snake", "snake-levels", "bug", "orchard"] {
        assert!(disk.journal(id).current().is_some(), "{id} has lost its game");
        assert!(!setup(&disk).open(id).sees("A save did not open"), "{id}");
    }
}

#[test]
fn old_counters_count_once_however_they_arrive() {
    let (upgraded, copy, new) = (folder("release-1.1"), folder("release-1.1"), Disk::default());
    let expected = klondike(&upgraded);
    for file in [OTHER_DEVICE, BOTH_DEVICES.as_bytes(), &save(&copy)] {
        load(&upgraded, file);
        assert_eq!(klondike(&upgraded), expected);
    }
    load(&new, OTHER_DEVICE);
    assert_eq!(klondike(&new), [12, 5, 3, 2, 0]);
    for file in [BOTH_DEVICES.as_bytes(), &save(&upgraded)] {
        load(&new, file);
        assert_eq!(klondike(&new), expected);
    }
    assert_eq!(show(&new), show(&upgraded));
}

#[test]
fn an_old_backup_adds_nothing_to_its_folder_but_another_devices_counters_do() {
    let with = |profile: String| {
        let disk = Disk::default();
        disk.write(PROFILE, profile);
        disk
    };
    let here = with(PROFILE_2.into());
    load(&here, &save(&with(PROFILE_2.replace("\"played\":12", "\"played\":11"))));
    assert_eq!(klondike(&here)[0], 12);
    load(&here, &save(&with(PROFILE_2.replace("\"deal\":", "\"deal\":9"))));
    assert_eq!(klondike(&here), [24, 10, 6, 2, 208]);
}

#[test]
fn games_that_gave_way_to_others_are_taken_in() {
    let (disk, game) = (Disk::default(), include_str!("../fixtures/klondike/game-2.json"));
    disk.write("klondike.game.json", game);
    disk.write("klondike.game.json.other-1", game.replace("AH>a* AS>b* 4D>6", "D D D"));
    show(&disk);
    let journal = disk.journal("klondike");
    assert_eq!(journal.unfinished().len(), 2);
    assert!(journal.current().unwrap().log.contains("4D>6"));
}

#[test]
fn an_upgrade_that_is_cut_short_at_any_call_loses_nothing_and_counts_nothing_twice() {
    let registry = || igroteka::registry::Registry::default().with(games::registry().entries()[0]);
    let upgrade =
        |disk: &Disk| Setup::new(registry()).disk(disk).command(&["progress", "show"], b"");
    let old = folder("release-1.1");
    old.write(&format!("{PROFILE}.backup"), old.read(PROFILE).unwrap());
    let sound = old.copy();
    let expected = upgrade(&sound);
    for call in 0..sound.calls() {
        let disk = old.copy();
        disk.fail_calls(call..usize::MAX);
        let _ = upgrade(&disk);
        disk.fail_calls(0..0);
        assert_eq!(upgrade(&disk), expected, "killed at call {call}");
    }
}

#[test]
fn a_browser_that_is_full_of_old_saves_is_upgraded() {
    let profile = format!("{PROFILE_2}{}", " ".repeat(5000));
    let disk = Disk::with_quota(2 * profile.len() + 60);
    disk.write(PROFILE, &*profile);
    disk.write(&format!("{PROFILE}.backup"), profile);
    assert_eq!(klondike(&disk), [12, 5, 3, 2, 104]);
    assert!(!disk.names().iter().any(|name| name.contains(".json")), "{:?}", disk.names());
}

#[test]
fn a_progress_file_of_release_1_1_reads_the_same_as_the_text_of_a_mail() {
    let sound = Disk::default();
    load(&sound, BOTH_DEVICES.as_bytes());
    let letters: Vec<char> = BOTH_DEVICES.chars().collect();
    let cut: Vec<String> = letters.chunks(998).map(|line| line.iter().collect()).collect();
    let mails = [
        format!("Hello,\r\n\r\n{}\r\n\r\nBye", cut.join("\r\n")),
        BOTH_DEVICES.replace(" AS>", "\nAS>"),
    ];
    for mail in mails {
        let disk = Disk::default();
        load(&disk, mail.as_bytes());
        assert_eq!(save(&disk), save(&sound));
    }
}

#[test]
fn journals_and_progress_files_of_this_release_open_whole() {
    let file = include_str!("../fixtures/shell/progress-2.txt");
    let expected: Vec<_> = include_str!("../fixtures/shell/progress-2.tsv").lines().collect();
    let loaded = Disk::default();
    load(&loaded, file.as_bytes());
    for disk in [folder("journal-1"), loaded] {
        assert_eq!(show(&disk), expected);
        assert_eq!(save(&disk), file.trim_end().as_bytes());
        let player = setup(&disk).locale("en").open("spider");
        assert!(player.texts().iter().any(|text| text.ends_with(" 8")), "{:?}", player.texts());
    }
}

#[test]
fn every_other_games_journal_of_this_release_opens_and_is_saved_as_it_was() {
    for id in ["snake", "snake-levels", "snake-adventure", "bug", "orchard"] {
        let disk = folder("journal-1-others");
        let before = disk.journal(id).current().expect(id);
        let mut player = setup(&disk).locale("en").open(id);
        player.focus(false);
        assert!(!player.sees("A save did not open"), "{id}");
        assert_eq!(disk.journal(id).current(), Some(before), "{id}");
    }
    let bug = setup(&folder("journal-1-others")).locale("en").open("bug");
    assert!(bug.sees("Your search goes on"), "{:?}", bug.texts());
}
