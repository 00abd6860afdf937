//! Two windows or tabs on one set of saves.

use crate::notebook::*;
use igroteka::games;
use igroteka::kit::Key;
use igroteka::registry::Registry;
use igroteka::testing::{Disk, Player, Setup};
use std::time::Duration;

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn closing_an_idle_klondike_keeps_the_moves_of_the_other() {
    let setup = Setup::new(games::registry());
    let draw = |player: &mut Player| {
        player.frame(SECOND);
        player.click_on("Stock");
    };
    let mut first = setup.clone().seed(1).open("klondike");
    draw(&mut first);
    let mut second = setup.open("klondike");
    (0..30).for_each(|_| draw(&mut second));
    first.frame(3 * SECOND);
    assert!(first.restart().find("Moves 31").is_some());
}

#[test]
fn a_clock_alone_overwrites_nothing_however_the_copy_is_left() {
    let ways: [fn(&mut Player); 3] =
        [|idle| idle.focus(false), |idle| idle.key(Key::Escape), |idle| idle.follow("")];
    for leave in ways {
        let disk = disk_with("a");
        let mut idle = open(&disk);
        idle.frame(5 * SECOND);
        open(&disk).type_text("<bc");
        leave(&mut idle);
        assert_eq!(shown(&open(&disk), "page"), "bc");
        assert_eq!(pages(&disk), ["bc"]);
    }
}

#[test]
fn a_lone_copy_keeps_its_clock() {
    let disk = disk_with("a");
    let mut player = open(&disk);
    player.frame(5 * SECOND);
    player.focus(false);
    assert_eq!(disk.journal("notebook").current().unwrap().seconds, 5);
}

#[test]
fn a_copy_shows_the_others_play_when_it_gets_the_focus_back() {
    let disk = Disk::default();
    let mut first = open(&disk);
    first.type_text("a");
    first.focus(false);
    open(&disk).type_text("bc7P");
    first.focus(true);
    assert_eq!(shown(&first, "page"), "abc");
    assert_eq!([shown(&first, "pen"), shown(&first, "picture")], ["7", "P"]);
    first.type_text("d");
    assert_eq!(shown(&open(&disk), "page"), "abcd");
}

#[test]
fn a_move_that_is_stored_just_after_the_focus_has_changed_is_shown_too() {
    let disk = disk_with("a");
    let (mut first, mut second) = (open(&disk), open(&disk));
    first.focus(false);
    first.focus(true);
    second.type_text("b");
    first.frame(SECOND / 4);
    assert_eq!(shown(&first, "page"), "ab");
}

#[test]
fn when_both_play_unaware_both_games_are_kept() {
    let disk = disk_with("a");
    let (mut first, mut second) = (open(&disk), open(&disk));
    first.type_text("b");
    second.type_text("cd");
    first.type_text("e");
    assert_eq!(
        (pages(&disk), figures(&disk)),
        (vec!["abe".to_owned(), "acd".to_owned()], [1, 0, 0])
    );
}

#[test]
fn the_launcher_follows_the_other_copys_games_and_settings() {
    let disk = Disk::default();
    let mut launcher = setup(&disk).launcher();
    launcher.focus(false);
    let mut other = open(&disk);
    other.type_text("a");
    other.follow("");
    other.click_on("Language");
    other.click_on("Русский");
    launcher.focus(true);
    assert!(launcher.sees("Продолжить"));
}

#[test]
fn a_finished_game_is_not_offered_to_continue() {
    let disk = disk_with("a");
    assert!(setup(&disk).launcher().sees("Continue"));
    open(&disk).type_text(".");
    assert!(!setup(&disk).launcher().sees("Continue"));
}

#[test]
fn a_family_shares_one_profile() {
    let registry = Registry::default().with(entry("notebook")).with(entry("diary"));
    let setup = Setup::new(registry);
    setup.clone().open("notebook").type_text("7P");
    let diary = setup.open("diary");
    assert_eq!([shown(&diary, "ink"), shown(&diary, "pen")], ["P", "0"]);
}
