//! Files, lines and the clipboard.

use crate::{Playing, open, open_with};
use igroteka::kit::Key;

#[test]
fn a_saved_file_loads_back() {
    let mut player = open_with("2x3|2x1");
    player.click_on("Save to a file");
    let file = player.accept_file();
    assert_eq!(
        file.bytes,
        b"{\"version\":1,\"width\":3,\"height\":2,\"rule\":\"clockwise\",\"walls\":[[2,1]]}\n"
    );
    assert!(player.is_told("maze-2x3.json"));
    let mut other = open();
    other.click_on("Load from a file");
    other.choose_file(&file.name, &file.bytes);
    assert_eq!(other.line(), "2х3|2х1");
}

#[test]
fn a_dropped_file_loads_in_any_encoding() {
    let mut player = open();
    player.drop_file("maze.txt", b"2\xF53|2\xF51\r\n");
    assert_eq!(player.line(), "2х3|2х1");
}

#[test]
fn a_bad_file_is_explained_and_changes_nothing() {
    let mut player = open_with("3x3|2x2");
    player.drop_file("maze.txt", b"3x5|4x4");
    assert!(player.is_told("wall 4×4 is outside the field"));
    player.drop_file("huge.txt", &vec![b'.'; (1 << 20) + 1]);
    assert!(player.is_told("larger than 1 MB"));
    assert_eq!(player.line(), "3х3|2х2");
}

#[test]
fn a_typed_line_can_be_corrected_and_loaded() {
    let mut player = open();
    player.click_on("Load from a line");
    player.type_text("4x4|2x");
    player.key(Key::Enter);
    assert!(player.is_told("wall 1 is written “2x”") && player.find("dialog").is_some());
    player.type_text("3");
    player.click_on("Load");
    player.click_on("Copy the current field");
    assert_eq!(player.clipboard(), "4х4|2х3");
}

#[test]
fn the_paste_button_takes_a_whole_grid() {
    let mut player = open();
    "Mine:\r\n  ..#\r\n  ...\r\n".clone_into(player.clipboard());
    player.click_on("Load from a line");
    player.click_on("Paste");
    player.click_on("Load");
    assert_eq!(player.line(), "2х3|3х1");
}

#[test]
fn ctrl_s_saves_and_ctrl_o_opens() {
    let mut player = open_with("2x3|2x1");
    player.ctrl(Key::Char('s'));
    let file = player.accept_file();
    player.paste("4x4");
    player.ctrl(Key::Char('o'));
    player.choose_file(&file.name, &file.bytes);
    assert_eq!(player.line(), "2х3|2х1");
}
