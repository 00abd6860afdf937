//! Selecting a block, and what can be done with it.

use crate::{Playing, open_with, setup};
use igroteka::kit::{Direction, Key, Phase};
use igroteka::testing::Player;

/// An L in the block from 2x2 to 3x3, and a lone wall.
const FIELD: &str = "8х8|2х2|2х3|3х3|5х3";

fn drag(player: &mut Player, from: (u16, u16), to: (u16, u16)) {
    player.drag(player.cell_of(8, from.0, from.1), player.cell_of(8, to.0, to.1));
}

fn with_block() -> Player {
    let mut player = open_with(FIELD);
    player.click_on("Select a block");
    drag(&mut player, (3, 3), (2, 2));
    assert!(player.is_told("A block 2 wide and 2 high") && player.line() == FIELD);
    player
}

#[test]
fn a_block_is_dragged_in_one_undo_step_and_spares_what_it_passes_over() {
    let mut player = with_block();
    drag(&mut player, (2, 2), (4, 2));
    assert_eq!(player.line(), "8х8|4х2|4х3|5х3");
    drag(&mut player, (4, 2), (4, 6));
    assert_eq!(player.line(), "8х8|5х3|4х6|4х7|5х7");
    player.click_on("Undo");
    player.click_on("Undo");
    assert!(player.line() == FIELD && player.find("block").is_none());
}

#[test]
fn a_block_stops_at_the_edge_and_never_covers_the_apple() {
    let mut player = with_block();
    drag(&mut player, (2, 2), (8, 8));
    assert_eq!(player.line(), "8х8|5х3|7х7|7х8");
    drag(&mut player, (7, 7), (2, 2));
    assert_eq!(player.line(), FIELD);
}

#[test]
fn a_block_is_copied_mirrored_and_cleared() {
    for (tool, key, expected) in [
        ("Mirror left to right", Key::Char('h'), "8х8|3х2|2х3|3х3|5х3"),
        ("Mirror top to bottom", Key::Char('v'), "8х8|2х2|3х2|2х3|5х3"),
        ("Duplicate the block", Key::Char('d'), "8х8|2х2|4х2|2х3|3х3|4х3|5х3"),
        ("Clear the block", Key::Delete, "8х8|5х3"),
    ] {
        let mut player = with_block();
        player.key(key);
        assert_eq!(player.line(), expected);

        let mut player = with_block();
        player.click_on(tool);
        assert_eq!(player.line(), expected);
        player.ctrl(Key::Char('z'));
        assert_eq!(player.line(), FIELD);
    }
    let mut player = with_block();
    player.click_on("Duplicate the block");
    drag(&mut player, (4, 2), (4, 6));
    assert_eq!(player.line(), format!("{FIELD}|4х6|4х7|5х7"));
}

#[test]
fn keys_select_mirror_move_and_let_go() {
    let mut player = open_with(FIELD);
    player.key(Key::Arrow(Direction::Down));
    player.shift(Key::Arrow(Direction::Right));
    player.shift(Key::Arrow(Direction::Down));
    player.key(Key::Char('h'));
    player.ctrl(Key::Arrow(Direction::Down));
    assert_eq!(player.line(), "8х8|3х3|5х3|2х4|3х4");
    player.key(Key::Escape);
    assert!(player.find("block").is_none() && player.game().is_some());
    player.key(Key::Space);
    assert_eq!(player.line(), "8х8|5х3|2х4|3х4");
}

#[test]
fn a_screen_reader_marks_two_corners() {
    let mut player = open_with(FIELD);
    player.activate("button Select a block");
    player.activate("spot Column 2, row 2: wall");
    player.activate("spot Column 3, row 3: wall");
    player.activate("button Clear the block");
    assert_eq!(player.line(), "8х8|5х3");
}

#[test]
fn a_phone_has_the_tools_and_a_cancelled_drag_moves_nothing() {
    for (width, height) in [(320, 568), (568, 320)] {
        let mut player = crate::open_free(setup().size(width, height));
        player.paste(FIELD);
        player.click_on("Settings");
        player.click_on("Select a block");
        drag(&mut player, (2, 2), (3, 3));
        player.click_on("Mirror left to right");
        player.touch(1, Phase::Down, player.cell_of(8, 2, 2));
        player.touch(1, Phase::Drag, player.cell_of(8, 5, 6));
        player.touch(1, Phase::Cancel, player.cell_of(8, 5, 6));
        player.click_on("Stop selecting");
        assert_eq!(player.line(), "8х8|3х2|2х3|3х3|5х3");
    }
}

#[test]
fn the_search_keeps_inside_or_outside_the_block() {
    let is_inside = |wall: &&str| wall.split('х').all(|side| side >= "5");
    for (goal, changes_inside) in
        [("Only inside the block", true), ("Only outside the block", false)]
    {
        let before = "8х8|2х2|5х3|6х6";
        let mut player = open_with(before);
        player.click_on("Select a block");
        drag(&mut player, (5, 5), (8, 8));
        player.search(goal);
        let kept = |line: &str| -> Vec<String> {
            let walls = line.split('|').skip(1);
            walls.filter(|wall| is_inside(wall) != changes_inside).map(str::to_owned).collect()
        };
        let after = player.line();
        assert_eq!(kept(&after), kept(before), "{goal}");
        // The block is now of the new maze.
        player.click_on("Mirror left to right");
        player.click_on("Mirror left to right");
        assert_eq!(player.line(), after);
    }
}

#[test]
fn no_count_covers_a_block_on_a_phone() {
    let mut player = crate::open_free(setup().size(320, 568));
    player.paste(FIELD);
    player.run_to_the_end();
    player.click_on("Settings");
    player.click_on("Select a block");
    drag(&mut player, (2, 2), (4, 4));
    assert!(player.find("block").is_some() && !player.sees("visit"));
}

#[test]
fn a_run_locks_the_block() {
    let mut player = with_block();
    player.click_on("Start");
    drag(&mut player, (2, 2), (4, 6));
    player.key(Key::Delete);
    player.ctrl(Key::Arrow(Direction::Down));
    assert!(player.is_told("The field is locked") && player.line() == FIELD);
}
