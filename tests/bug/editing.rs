//! Building walls, and getting around the field.

use crate::{MOMENT, Playing, open, open_with, setup};
use igroteka::kit::{Color, Direction, Key, Phase, vec2};
use igroteka::testing::Player;

#[test]
fn the_panel_has_its_words_in_their_order() {
    let player = setup().locale("ru").open("bug");
    assert_eq!((player.title(), player.size()), ("Игра \"Запутай жука\"", vec2(1000.0, 700.0)));
    let order = [
        "Обновить поле",
        "Старт",
        "Текущий счет",
        "Цвет стен",
        "Скорость",
        "red panel",
        "Загрузить из строки",
        "Текстовое представление текущее",
        "Текстовое представление рекорд",
    ];
    assert!(order.map(|name| player.locate(name).y).is_sorted_by(|above, below| above < below));
    assert!(player.sees("Текущий рекорд"));
}

#[test]
fn resizing_keeps_the_walls_that_fit() {
    let mut player = open();
    assert_eq!(player.line(), "20х20");
    player.paste("20x20|2x1|5x3|6x1|1x4");
    player.fill("Width", "5");
    player.fill("Height", "3");
    player.click_on("Update field");
    assert_eq!(player.line(), "3х5|2х1");
}

#[test]
fn a_side_out_of_range_is_refused() {
    let mut player = open();
    for wrong in ["1", "101", "x", "-5", "99999999999999999999"] {
        player.fill("Height", wrong);
        player.key(Key::Enter);
        assert!(player.is_told("Height must be a number from 2 to 100"));
        assert_eq!(player.line(), "20х20");
    }
    player.fill("Height", " 100");
    player.key(Key::Enter);
    assert_eq!(player.line(), "100х20");
}

#[test]
fn a_click_moves_the_cursor_and_a_double_click_toggles() {
    let mut player = open();
    let cell = player.cell(7, 3);
    player.click(cell);
    assert!(player.locate("cursor").contains(cell));
    assert_eq!(player.line(), "20х20");
    player.double_click(cell);
    assert_eq!(player.line(), "20х20|7х3");
    assert!(player.locate("wall").w > 0.0);
    player.double_click(cell);
    assert_eq!(player.line(), "20х20");
}

#[test]
fn arrows_and_space_build_but_never_on_the_bug_or_the_apple() {
    let mut player = open_with("2x2");
    let mut build = |way| {
        player.key(Key::Arrow(way));
        player.key(Key::Arrow(way));
        player.key(Key::Space);
        (player.is_told("on the bug"), player.is_told("on the apple"), player.line())
    };
    assert_eq!(build(Direction::Left), (true, false, "2х2".to_owned()));
    assert_eq!(build(Direction::Down), (false, false, "2х2|1х2".to_owned()));
    assert_eq!(build(Direction::Right), (false, true, "2х2|1х2".to_owned()));
}

#[test]
fn a_drag_paints_or_erases_without_gaps_as_one_undo_step() {
    let mut player = open();
    player.drag(player.cell(1, 1), player.cell(5, 1));
    assert_eq!(player.line(), "20х20|2х1|3х1|4х1|5х1");
    player.drag(player.cell(4, 1), player.cell(2, 1));
    assert_eq!(player.line(), "20х20|5х1");
    player.click_on("Undo");
    assert_eq!(player.line(), "20х20|2х1|3х1|4х1|5х1");
    player.click_on("Undo");
    player.drag(player.cell(1, 9), player.cell(13, 1));
    player.click_on("Start");
    assert!(player.is_told("cut the apple off"));
}

#[test]
fn a_shaky_double_click_toggles_the_cell_that_it_began_in() {
    let mut player = open();
    let edge = player.cell(5, 5).midpoint(player.cell(6, 5));
    player.drag(edge - vec2(2.0, 0.0), edge + vec2(2.0, 0.0));
    player.drag(edge + vec2(1.0, 0.0), edge + vec2(11.0, 0.0));
    assert_eq!(player.line(), "20х20|5х5");
    player.wait(MOMENT);
    let within = player.cell(9, 9);
    player.drag(within - vec2(11.0, 11.0), within + vec2(11.0, 11.0));
    assert_eq!(player.line(), "20х20|5х5");
}

#[test]
fn undo_and_redo_cover_edits_resizing_clearing_and_loading() {
    let mut player = open();
    player.double_click(player.cell(2, 2));
    player.fill("Width", "4");
    player.key(Key::Enter);
    player.click_on("Remove all walls");
    player.paste("3x3|2x1");
    let history = ["20х20", "20х20|2х2", "20х4|2х2", "20х4", "3х3|2х1"];
    for expected in history.iter().rev() {
        assert_eq!(player.line(), *expected);
        player.ctrl(Key::Char('z'));
    }
    for expected in history {
        assert_eq!(player.line(), expected);
        player.click_on("Redo");
    }
    player.ctrl(Key::Char('z'));
    player.paste("5x5");
    player.ctrl(Key::Char('y'));
    assert_eq!(player.line(), "5х5");
}

#[test]
fn the_wheel_zooms_at_the_pointer_and_the_bars_and_the_cursor_pan() {
    let mut player = open_with("100x100");
    let (cell, whole) = (player.cell_of(100, 51, 51), player.locate("field"));
    player.scroll(cell, 8.0);
    assert!(player.locate("field").w > 4.0 * whole.w);
    player.double_click(cell);
    assert_eq!(player.line(), "100х100|51х51");
    for thumb in player.find_all("scroll bar") {
        assert!(player.find("apple").is_none());
        player.drag(thumb.center(), whole.point() + whole.size());
    }
    assert!(player.find("apple").is_some());
    player.key(Key::Arrow(Direction::Up));
    assert!(whole.contains(player.locate("cursor").center()));
}

#[test]
fn a_pinch_zooms_and_leaves_no_wall_and_neither_does_a_cancelled_touch() {
    let mut player = crate::open_free(setup().size(360, 640));
    let (left, right, before) = (player.cell(8, 10), player.cell(12, 10), player.locate("field"));
    for end in [Phase::Cancel, Phase::Drag] {
        player.touch(1, Phase::Down, player.cell(5, 10));
        player.touch(1, Phase::Drag, left);
        assert!(player.find("wall").is_some());
        player.touch(1, end, left);
    }
    player.touch(2, Phase::Down, right);
    player.touch(2, Phase::Drag, right + (right - left));
    assert!((player.locate("field").w / before.w - 2.0).abs() < 0.01);
    player.touch(2, Phase::Up, right);
    player.touch(1, Phase::Drag, right);
    player.touch(1, Phase::Up, right);
    assert_eq!(player.line(), "20х20");
}

#[test]
fn the_walls_take_the_chosen_colour() {
    let mut player = open_with("3x3|2x2");
    let plum = format!("tint: {:?}", Color::from_hex(0x8560AB));
    assert!(!player.snapshot().contains(&plum));
    player.click_on("Another colour");
    player.click_on("#8560AB");
    player.click_on("Done");
    assert_eq!(player.snapshot().matches(&plum).count(), 2, "the wall and its swatch");
}

#[test]
fn the_preview_is_off_at_first_and_leaves_the_score_alone() {
    let mut player = open_with("3x3");
    assert!(!player.sees("Preview"));
    player.click_on("Settings");
    player.click_on("Preview the score while editing");
    player.key(Key::Escape);
    assert!(player.sees("Preview: 4"));
    player.double_click(player.cell_of(3, 3, 2));
    assert!(player.sees("Preview: 12"));
    player.double_click(player.cell_of(3, 2, 3));
    assert!(player.sees("Preview: no way"));
    player.paste(crate::SLOW);
    assert!(player.sees("Preview: >"));
    assert_eq!((player.score(), player.record()), (0, 0));
}

#[test]
fn a_phone_reaches_everything_through_the_settings() {
    for (width, height) in [(320, 568), (568, 320)] {
        let mut player = crate::open_free(setup().size(width, height));
        player.click_on("Settings");
        player.scroll(player.locate("dialog").center(), -2.0);
        player.fill("Width", "7");
        player.click_on("Update field");
        player.double_click(player.cell_of(7, 4, 4));
        player.click_on("Settings");
        player.click_on("Copy the current field");
        assert_eq!(player.clipboard(), "20х7|4х4");
        player.click_on("Settings");
        player.click_on("Remove all walls");
        assert!(player.sees("The walls are gone"));
    }
}

#[test]
fn the_help_shows_the_rule_and_keeps_the_field() {
    let mut player = open_with("3x3|2x2");
    player.key(Key::F(1));
    assert!(player.sees("chooses clockwise"));
    assert_eq!(player.find_all("ladybird").len(), 3);
    player.key(Key::Escape);
    assert_eq!(player.line(), "3х3|2х2");
}

#[test]
fn keys_and_the_toolbar_zoom_in_and_out() {
    let mut player = open_with("40x40");
    let whole = player.locate("field").w;
    let zoom = |player: &Player| (player.locate("field").w / whole * 100.0).round();
    player.key(Key::Char('+'));
    player.click_on("Zoom in");
    assert_eq!(zoom(&player), 225.0);
    player.key(Key::Char('-'));
    player.click_on("Zoom out");
    assert_eq!(zoom(&player), 100.0);
}
