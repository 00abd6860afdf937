//! What is kept between runs.

use crate::{DETOUR, Playing, open_with, setup};
use igroteka::kit::Key;
use igroteka::testing::{Disk, Player};

const GAME: &str = include_str!("../fixtures/bug/game-v1.json");
const PROFILE: &str = include_str!("../fixtures/bug/profile-v1.json");

fn open_saved(game: &str, profile: &str) -> Player {
    let disk = Disk::default();
    disk.write("bug.game.json", game);
    disk.write("bug.profile.json", profile);
    setup().disk(&disk).open("bug")
}

#[test]
fn a_kill_loses_no_edit_or_setting() {
    let mut player = open_with("4x4");
    player.double_click(player.cell_of(4, 2, 3));
    player.set_speed(1.0);
    let mut player = player.kill_and_restart();
    assert_eq!(player.line(), "4х4|2х3");
    assert!(player.sees("at once"));
}

#[test]
fn undo_and_redo_outlive_the_program() {
    let mut player = open_with(DETOUR);
    player.paste("20x20");
    let mut player = player.kill_and_restart();
    player.click_on("Undo");
    assert_eq!(player.line(), DETOUR);
    let mut player = player.kill_and_restart();
    player.click_on("Redo");
    assert_eq!(player.line(), "20х20");
}

#[test]
fn the_largest_field_keeps_three_steps_in_a_small_save() {
    let mut player = open_with("100x100");
    for column in 2..30 {
        player.paste(&format!("100x100|{column}x2"));
    }
    assert!(player.disk().read("bug.game.json").unwrap().len() < 50_000);
    let mut player = player.kill_and_restart();
    (0..5).for_each(|_| player.click_on("Undo"));
    assert_eq!(player.line(), "100х100|26х2");
}

#[test]
fn records_are_kept_with_their_fields_for_each_size_and_rule() {
    let mut player = open_with(DETOUR);
    player.run_to_the_end();
    player.paste("3x3");
    player.run_to_the_end();
    player.click_on("Settings");
    player.click_on("Contest field and rule, 19×29");
    assert!(!player.sees("Best on"));
    player.run_to_the_end();

    let mut player = player.kill_and_restart();
    assert!(player.sees("Best on 19×29: 46") && player.sees("19×29 · Buglab"));
    player.click_on("Records");
    player.activate("button 3×3 · Clockwise: Loaded");
    assert_eq!(player.line(), DETOUR);
    assert!(player.sees("Best on 3×3: 12"));
}

#[test]
fn two_copies_keep_each_others_records() {
    let disk = Disk::default();
    let mut copies = [(); 2].map(|()| setup().disk(&disk).open("bug"));
    for (copy, maze) in copies.iter_mut().zip([DETOUR, "4x4"]) {
        copy.paste(maze);
        copy.run_to_the_end();
    }
    let mut player = setup().disk(&disk).open("bug");
    player.click_on("Records");
    assert!(player.sees("3×3 · Clockwise"));
    assert!(player.sees("4×4 · Clockwise"));
}

#[test]
fn saves_of_version_1_open_whole() {
    let mut player = open_saved(GAME, PROFILE);
    assert_eq!(player.line(), DETOUR);
    for shown in ["Buglab", "Preview: 4", "5 per 0.1 s", "Best on 3×3: 4"] {
        assert!(player.sees(shown), "{shown}");
    }
    assert!(player.find("#8560AB").is_some());
    player.run_to_the_end();
    assert_eq!(player.find_all("sparkles").len(), 3, "on the button and on both records");
    for (button, line) in [("Undo", "3х3"), ("Redo", DETOUR), ("Redo", "2х2")] {
        player.click_on(button);
        assert_eq!(player.line(), line);
    }
    player.click_on("Records");
    player.activate("button 4×4 · Clockwise: By hand");
    assert_eq!(player.line(), "4х4|2х1|3х1|4х1|2х2|3х2|4х2|2х3|3х3|4х3");
}

#[test]
fn saves_of_version_2_open_whole() {
    let game = include_str!("../fixtures/bug/game-v2.json");
    let mut player = open_saved(game, include_str!("../fixtures/bug/profile-v2.json"));
    player.run_to_the_end();
    player.click_on("Undo");
    assert!(player.sees("3×3 · Clockwise") && player.sees("Best on 3×3: 12"));
    player.paste("3x3|2x1");
    player.run_to_the_end();
    let kinds = ["Clockwise: Improved", "Clockwise: Loaded", "Buglab: Loaded"];
    assert_eq!(player.kept_records(), kinds.map(|kind| format!("3×3 · {kind}")));
}

#[test]
fn a_save_needs_no_history() {
    let mut player = open_saved(r#"{"version":1,"maze":"3х3|3х2","assisted":false}"#, PROFILE);
    assert_eq!(player.line(), DETOUR);
}

#[test]
fn an_impossible_save_is_set_aside_and_spares_the_other() {
    let mut player = open_saved(&GAME.replace("3х2", "1х1"), PROFILE);
    player.key(Key::Escape);
    assert!(player.line() == "20х20" && player.sees("Buglab"));
    for (sound, broken) in
        [("buglab", "chess"), ("\"width\":3", "\"width\":0"), ("8741035", "99999999")]
    {
        let mut player = open_saved(GAME, &PROFILE.replace(sound, broken));
        player.key(Key::Escape);
        assert!(player.line() == DETOUR && player.sees("Clockwise"), "{broken}");
    }
}

#[test]
fn a_chosen_seed_starts_afresh_but_undo_leads_back() {
    let mut player = setup().disk(open_with(DETOUR).disk()).seed(1).open("bug");
    assert_eq!(player.line(), "20х20");
    player.click_on("Undo");
    assert_eq!(player.line(), DETOUR);
}
