//! Whose a record is, and when one is announced.

use crate::{DETOUR, Playing, open, setup};
use igroteka::kit::Key;
use igroteka::testing::{Disk, Player};

/// Holds the bug up a little.
const MINE: &str = "5х5|5х1";
/// Takes 54 steps.
const BETTER: &str = "5х5|3х2|1х3|3х4|5х4";

fn with_my_record() -> Player {
    let mut player = open();
    player.build(MINE);
    player.run_to_the_end();
    player
}

#[track_caller]
fn assert_keeps_mine(player: &mut Player) {
    player.click_on("Records");
    player.activate("button 5×5 · Clockwise: By hand");
    assert_eq!(player.line(), MINE);
}

#[test]
fn an_improved_maze_stays_improved_through_a_file_and_spares_the_hand_built_record() {
    let mut player = with_my_record();
    player.search("Improve my maze");
    player.click_on("Save to a file");
    let file = player.accept_file();
    player.click_on("Undo");
    let mut player = player.kill_and_restart();
    player.drop_file(&file.name, &file.bytes);
    player.run_to_the_end();
    assert_eq!(player.kept_records(), ["5×5 · Clockwise: By hand", "5×5 · Clockwise: Improved"]);
    assert_keeps_mine(&mut player);
}

#[test]
fn somebody_elses_maze_has_its_own_record_however_it_comes_and_is_edited() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.paste(BETTER),
        |player| player.drop_file("theirs.txt", BETTER.as_bytes()),
        |player| player.follow("bug/clockwise/5x5/04g50"),
    ];
    for load in ways {
        let mut player = with_my_record();
        load(&mut player);
        assert_eq!(player.line(), BETTER);
        player.double_click(player.cell_of(5, 1, 3));
        let mut player = player.kill_and_restart();
        player.run_to_the_end();
        assert!(player.is_told("A new record, by a loaded maze"));
        assert_eq!(player.kept_records(), ["5×5 · Clockwise: By hand", "5×5 · Clockwise: Loaded"]);
        assert_keeps_mine(&mut player);
    }
}

#[test]
fn my_own_maze_comes_back_as_mine_and_a_cleared_field_is_mine_again() {
    let mut player = open();
    player.build(BETTER);
    let copied = player.line();
    player.paste(DETOUR);
    player.click_on("Remove all walls");
    player.double_click(player.cell_of(3, 2, 1));
    player.run_to_the_end();
    player.paste(&copied);
    player.run_to_the_end();
    assert_eq!(player.kept_records(), ["5×5 · Clockwise: By hand", "3×3 · Clockwise: By hand"]);
}

#[test]
fn the_records_on_the_panel_say_whose_they_are_and_for_which_size() {
    let mut player = with_my_record();
    let score = player.score();
    let said = format!("text Current record: {score}, By hand. Best on 5×5: {score}, By hand");
    assert!(player.spoken().contains(&said), "{:?}", player.spoken());
    assert_eq!(player.find_all("pencil").len(), 2);
    player.paste(DETOUR);
    assert!(!player.sees("Best on"));
}

#[test]
fn an_empty_field_is_no_new_record() {
    let mut player = open();
    player.run_to_the_end();
    assert!(player.is_told("No way is shorter") && !player.is_told("record"));
    assert!(!player.take_sounds().contains(&"record"));
}

#[test]
fn a_new_record_is_above_every_record_on_the_screen() {
    let mut player = open();
    player.paste(BETTER);
    player.run_to_the_end();
    let mut player = player.kill_and_restart();
    assert!(player.sees("Best on 5×5: 54") && player.sees("No run since the game opened"));
    player.build(MINE);
    player.run_to_the_end();
    assert!(player.is_told("your best by hand on 5×5") && !player.is_told("record"));
    player.run_to_the_end();
    assert!(!player.is_told("best"));

    player.paste(BETTER);
    player.run_to_the_end();
    assert!(!player.is_told("record"), "it only equals the kept one");
    player.build(DETOUR);
    player.run_to_the_end();
    assert!(player.is_told("the best on 3×3") && !player.is_told("record"));
    player.paste("5x5|2x2|3x2|4x2|2x3|4x3|5x4|1x5");
    player.run_to_the_end();
    assert!(player.score() == 74 && player.is_told("A new record"));
}

#[test]
fn two_copies_know_each_others_mazes() {
    let disk = Disk::default();
    let [mut one, mut other] = [(); 2].map(|()| setup().disk(&disk).open("bug"));
    one.build(BETTER);
    let line = one.line();
    other.build(DETOUR);
    other.ctrl(Key::Char('c'));
    let mut player = setup().disk(&disk).open("bug");
    player.paste(&line);
    player.run_to_the_end();
    assert_eq!(player.kept_records(), ["5×5 · Clockwise: By hand"]);
}
