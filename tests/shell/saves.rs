//! What the shell does when saving or loading goes wrong.

use igroteka::games;
use igroteka::kit::vec2;
use igroteka::testing::{Disk, Setup};
use std::time::Duration;

fn setup(disk: &Disk) -> Setup {
    Setup::new(games::registry()).disk(disk)
}

#[test]
fn settings_of_version_1_open_whole() {
    let (disk, fixture) =
        (Disk::default(), include_str!("../fixtures/release-1.0/settings.json").trim());
    disk.write("settings.json", fixture);
    assert_eq!(setup(&disk).launcher().title(), "Игротека");
    let chosen = disk.journal("settings.shared").values("profile/");
    let chosen: Vec<_> = chosen.iter().map(|(name, json)| format!("\"{name}\":{json}")).collect();
    for field in fixture.trim_matches(['{', '}']).split(',').skip(1) {
        assert!(chosen.iter().any(|it| it == field), "{chosen:?} lacks {field}");
    }
}

#[test]
fn a_full_disk_is_mentioned_and_loses_nothing_when_room_returns() {
    let disk = Disk::default();
    disk.set_full(true);
    let mut player = setup(&disk).seed(1).open("klondike");
    assert!(player.sees("Cannot save: the disk is full"));
    player.wait(Duration::from_secs(20));
    player.click(vec2(80.0, 110.0));
    player.follow("");
    player.follow("klondike");
    assert!(player.find("Moves 1").is_some());
    disk.set_full(false);
    player.click(vec2(80.0, 110.0));
    assert!(player.kill_and_restart().find("Moves 2").is_some());
}
