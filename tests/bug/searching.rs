//! Improving a maze.

use crate::{DETOUR, Playing, open_with};
use igroteka::kit::{Key, Wake};
use std::time::Duration;

#[test]
fn the_search_is_plotted_stopped_and_undone_in_one_step() {
    let mut player = open_with("6x6|2x2");
    player.click_on("Improve");
    player.click_on("Improve my maze");
    player.frame(Duration::from_millis(200));
    assert!(player.find("chart").is_some());
    player.key(Key::Space);
    assert!(player.is_told("stop the search first"));
    player.click_on("Stop the search");
    assert!(player.is_told("The search took the walk from 10 to"));
    let improved = player.line();
    assert_eq!(player.wake(), Wake::OnInput);

    player.click_on("Undo");
    assert_eq!(player.line(), "6х6|2х2");
    player.click_on("Redo");
    assert_eq!(player.line(), improved);
    player.run_to_the_end();
    assert!(player.score() > 40);
}

#[test]
fn records_set_with_its_help_are_marked_and_kept_apart() {
    let mut player = open_with("5x5");
    player.run_to_the_end();
    assert_eq!(player.find_all("sparkles").len(), 1, "only on the button");
    player.click_on("Improve");
    player.click_on("Improve my maze");
    player.frame(Duration::from_millis(200));
    player.click_on("Stop the search");
    assert!(player.score() > 8 && player.record() == player.score());
    assert_eq!(player.find_all("sparkles").len(), 3);
    assert_eq!(player.kept_records(), ["5×5 · Clockwise: By hand", "5×5 · Clockwise: Improved"]);

    player.paste(DETOUR);
    player.run_to_the_end();
    assert_eq!(player.find_all("sparkles").len(), 2, "not on the record for this size");
}

#[test]
fn a_new_maze_is_built_even_from_a_field_that_is_cut_off_and_undo_brings_that_back() {
    let mut player = open_with("6x6|2x1|1x2");
    player.search("Build a new maze");
    assert!(player.is_told("The search built a maze of"));
    player.run_to_the_end();
    assert!(player.score() >= 10);
    player.click_on("Undo");
    assert_eq!(player.line(), "6х6|2х1|1х2");
}

#[test]
fn a_double_click_on_stop_the_search_starts_nothing_else() {
    let mut player = open_with("6x6|2x2");
    player.click_on("Improve");
    player.click_on("Improve my maze");
    let button = player.locate("Stop the search");
    player.double_click(button.center().with_x(button.right() - 20.0));
    assert!(player.find("dialog").is_none() && player.find("chart").is_none());
}

#[test]
fn a_search_goes_on_after_a_kill_with_its_record_kept_and_the_players_maze_safe() {
    let mut player = open_with("6x6|2x2");
    player.click_on("Improve");
    player.click_on("Improve my maze");
    player.frame(Duration::from_millis(200));
    let mut player = player.kill_and_restart();
    player.frame(Duration::from_millis(200));
    assert!(player.is_told("Your search goes on") && player.find("chart").is_some());
    player.click_on("Stop the search");
    assert_eq!(player.kept_records(), ["6×6 · Clockwise: Improved"]);
    let mut player = player.kill_and_restart();
    assert!(player.find("chart").is_none() && player.score() > 10);
    player.click_on("Undo");
    assert_eq!(player.line(), "6х6|2х2");
}

#[test]
fn the_overlay_shows_what_each_cell_would_do_and_follows_an_edit() {
    let mut player = open_with("3x3");
    if player.find("What each cell would do").is_none() {
        player.click_on("Settings");
    }
    player.click_on("What each cell would do");
    player.settle();
    let says = |player: &igroteka::testing::Player, text: &str| {
        player.spoken().iter().any(|it| it.contains(text))
    };
    assert!(says(&player, "Column 3, row 2: open, if toggled: +8") && player.sees("+8"));
    player.double_click(player.cell_of(3, 3, 2));
    assert!(says(&player, "Column 3, row 2: wall, if toggled: -8"));
    assert!(says(&player, "Column 2, row 3: open, if toggled: no way"));
}
