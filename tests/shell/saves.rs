//! What the shell does when saving or loading goes wrong.

use igroteka::games;
use igroteka::kit::{Key, vec2};
use igroteka::testing::{Disk, Setup};
use std::time::Duration;

fn setup(disk: &Disk) -> Setup {
    Setup::new(games::registry()).disk(disk)
}

#[test]
fn settings_of_version_1_open_whole() {
    let (disk, fixture) =
        (Disk::default(), include_str!("../fixtures/shell/settings-1.json").trim());
    disk.write("settings.json", fixture);
    let mut player = setup(&disk).launcher();
    player.click_on("Звук");
    let stored = String::from_utf8(disk.read("settings.json").unwrap()).unwrap();
    let expected = fixture.replace("\"muted\":true", "\"muted\":false");
    for field in expected.trim_matches(['{', '}']).split(',') {
        assert!(stored.contains(field), "{stored} lacks {field}");
    }
}

#[test]
fn what_is_damaged_or_newer_is_kept_under_another_name_and_the_player_is_told() {
    let disk = Disk::default();
    let cases = [
        ("{\"z\":[1,", "is damaged"),
        ("{\"version\":99}", "comes from a newer version"),
        ("", "is damaged"),
    ];
    for name in ["settings.json", "klondike.game.json", "klondike.profile.json"] {
        for ((text, news), number) in cases.into_iter().zip(1..) {
            disk.write(name, text);
            let mut player = setup(&disk).open("klondike");
            assert!(player.sees(news), "{name} {text}");
            assert_eq!(disk.read(&format!("{name}.kept-{number}")).unwrap(), text.as_bytes());
            player.key(Key::Enter);
            assert!(player.find("dialog").is_none() && player.game().is_some());
        }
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
    assert!(!player.sees("Cannot save") && player.find("Moves 1").is_some());
    disk.set_full(false);
    player.click(vec2(80.0, 110.0));
    assert!(player.kill_and_restart().find("Moves 2").is_some());
    assert!(
        String::from_utf8(disk.read("klondike.profile.json").unwrap())
            .unwrap()
            .contains("\"played\":1")
    );
}

#[test]
fn a_profile_that_a_newer_copy_writes_meanwhile_is_not_overwritten() {
    let disk = Disk::default();
    let mut player = setup(&disk).open("klondike");
    disk.write("klondike.profile.json", "{\"version\":99}");
    player.click(vec2(80.0, 110.0));
    assert_eq!(disk.read("klondike.profile.json.kept-1").unwrap(), b"{\"version\":99}");
}
