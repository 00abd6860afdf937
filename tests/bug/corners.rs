//! The limits of the field, the lock, and what the panel shows.

use crate::{DETOUR, Playing, open, open_with};
use igroteka::kit::{Color, Direction, Key};

#[test]
fn both_sides_go_from_2_to_100() {
    let mut player = open();
    for (width, line) in [("2", "2х2"), ("1", "2х2"), ("100", "2х100"), ("101", "2х100")] {
        player.fill("Width", width);
        player.fill("Height", "2");
        player.click_on("Update field");
        let is_refused = player.is_told("Width must be a number from 2 to 100");
        assert_eq!((player.line().as_str(), is_refused), (line, !line.ends_with(width)));
    }
}

#[test]
fn a_double_click_builds_on_neither_the_bug_nor_the_apple() {
    let mut player = open();
    for (corner, refusal) in [(1, "on the bug"), (20, "on the apple")] {
        player.double_click(player.cell(corner, corner));
        assert!(player.is_told(refusal));
        assert_eq!(player.line(), "20х20");
    }
}

#[test]
fn quick_double_clicks_on_neighbours_each_toggle_their_own_cell() {
    let mut player = open();
    for column in [5, 5, 6, 6, 7, 7, 7, 7] {
        player.click(player.cell(column, 5));
    }
    assert_eq!(player.line(), "20х20|5х5|6х5");
}

#[test]
fn arrows_move_the_cursor_in_sight_and_space_takes_a_wall_down_again() {
    let mut player = open_with("20x20|5x6");
    player.click(player.cell(5, 5));
    player.key(Key::Arrow(Direction::Down));
    assert!(player.locate("cursor").contains(player.cell(5, 6)));
    player.key(Key::Space);
    assert_eq!(player.line(), "20х20");
}

#[test]
fn a_run_locks_undo_redo_clearing_and_the_rule() {
    let mut player = open_with(DETOUR);
    player.paste("4x4");
    player.ctrl(Key::Char('z'));
    player.click_on("Start");
    for key in ['z', 'y'] {
        player.ctrl(Key::Char(key));
        assert_eq!(player.line(), DETOUR);
    }
    player.click_on("Remove all walls");
    player.click_on("Settings");
    assert!(player.find("Buglab").is_none());
    player.click_on("Close");
    player.settle();
    assert_eq!((player.line().as_str(), player.score()), (DETOUR, 12));
}

#[test]
fn visited_cells_are_shaded_by_their_counts() {
    let mut player = crate::open();
    player.build(DETOUR);
    let once = format!("{:?}", Color::from_hex(0xFBEBB5));
    assert!(!player.snapshot().contains(&once));
    player.run_to_the_end();
    assert!(player.snapshot().contains(&once));
}

#[test]
fn the_information_panel_is_red_and_brighter_for_an_error() {
    let mut player = open();
    let [red, alarm] = [0x6F2F38, 0xD23A2C].map(|rgb| format!("{:?}", Color::from_hex(rgb)));
    assert!(player.snapshot().contains(&red) && !player.snapshot().contains(&alarm));
    player.paste("3x3|1x1");
    assert!(player.snapshot().contains(&alarm));
}

#[test]
fn the_panel_shows_the_lines_of_the_current_and_the_record_field() {
    let mut player = open_with(DETOUR);
    player.run_to_the_end();
    player.paste("4x4|2x2");
    let [current, record] = ["Copy the current field", "Copy the record field"];
    for (line, button) in [("4х4|2х2", current), (DETOUR, record)] {
        let (line, button) = (player.locate(line), player.locate(button));
        assert!((line.center().y - button.center().y).abs() < 1.0);
    }
}

#[test]
fn the_file_buttons_show_a_floppy_disk_and_a_folder() {
    let player = open();
    for (button, icon) in [("Save to a file", "save"), ("Load from a file", "folder")] {
        assert!(player.locate(button).contains(player.locate(icon).center()));
    }
}

#[test]
fn a_wrong_file_of_any_form_leaves_the_field_and_the_undo_history_alone() {
    let mut player = open_with(DETOUR);
    let json = br#"{"version":1,"width":3,"height":2,"walls":[[0,1]]}"#;
    for file in [&b"3x3|1x1"[..], b"3x3|3x3", b"101x3", json, b"..#\n..\n...\n", b""] {
        player.click_on("Load from a file");
        player.choose_file("maze.txt", file);
        assert!(player.is_told("The field was not loaded"), "{:?}", player.texts());
        assert_eq!(player.line(), DETOUR);
    }
    player.click_on("Undo");
    assert_eq!(player.line(), "20х20");
}
