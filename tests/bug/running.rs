//! Sending the bug, and keeping score.

use crate::{DETOUR, MILLIONS, MOMENT, Playing, open, open_with};
use igroteka::kit::{Key, Vec2, Wake};
use std::time::Duration;

const FRAME: Duration = Duration::from_millis(16);

#[test]
fn a_run_locks_the_field_pauses_and_stops() {
    let mut player = open();
    assert!(["Pause", "Stop", "Finish"].iter().all(|name| player.find(name).is_none()));
    player.click_on("Build freely");
    let home = player.locate("ladybird");
    player.click_on("Start");
    player.wait(Duration::from_millis(950));
    player.click_on("Pause");
    assert_eq!((player.score(), player.wake()), (10, Wake::OnInput));
    assert!(player.locate("ladybird").contains(player.cell(11, 1)));

    player.double_click(player.cell(5, 5));
    assert!(player.is_told("The field is locked"));
    player.drag(player.cell(5, 5), player.cell(9, 5));
    player.key(Key::Space);
    player.paste("3x3");
    player.drop_file("maze.txt", b"3x3");
    player.click_on("Update field");
    assert_eq!((player.line(), player.score()), ("20х20".to_owned(), 10));

    player.click_on("Continue");
    player.wait(Duration::from_millis(450));
    player.click_on("Stop");
    assert_eq!((player.locate("ladybird"), player.score(), player.record()), (home, 15, 0));
    player.double_click(player.cell(5, 5));
    assert_eq!(player.line(), "20х20|5х5");
}

#[test]
fn the_bug_glides_between_cells_and_losing_focus_pauses_it() {
    let mut player = open();
    player.click_on("Start");
    player.wait(Duration::from_millis(150));
    let between = player.cell(2, 1).midpoint(player.cell(3, 1));
    assert!(player.locate("ladybird").center().distance(between) < 1.0);
    player.focus(false);
    player.wait(MOMENT);
    assert_eq!((player.score(), player.wake()), (2, Wake::OnInput));
}

#[test]
fn cells_show_their_counts_until_the_field_changes() {
    let mut player = open_with(DETOUR);
    player.click_on("Start");
    player.settle();
    let count = |player: &igroteka::testing::Player, column, row| {
        let is_here = |rect: &igroteka::kit::Rect| rect.contains(player.cell_of(3, column, row));
        player
            .scene()
            .iter()
            .filter(|(_, rect)| is_here(rect))
            .find_map(|(text, _)| text.parse::<u64>().ok())
    };
    assert_eq!([count(&player, 2, 1), count(&player, 3, 1)], [Some(2), Some(1)]);
    assert!(player.is_told("reached the apple in 12 steps"));
    player.double_click(player.cell_of(3, 1, 3));
    assert_eq!((count(&player, 2, 1), player.score()), (None, 12));
}

#[test]
fn the_record_is_the_longest_finished_run_since_the_program_opened() {
    let mut player = open_with(DETOUR);
    player.run_to_the_end();
    player.paste("2x2");
    player.run_to_the_end();
    assert_eq!((player.score(), player.record()), (2, 12));
    player.click_on("All games");
    player.click_on("Confuse the Bug");
    player.click_on("Copy the record field");
    assert_eq!((player.record(), player.clipboard().as_str()), (12, DETOUR));
    assert_eq!(player.restart().record(), 0);
}

#[test]
fn the_speed_changes_mid_run_and_its_maximum_arrives_at_once() {
    let mut player = open_with("100x100");
    player.click_on("Start");
    player.wait(Duration::from_millis(250));
    player.set_speed(0.46);
    assert!(player.sees("10 per 0.1 s"));
    player.wait(Duration::from_millis(500));
    assert_eq!(player.score(), 3 + 50);
    player.set_speed(1.0);
    assert_eq!(player.record(), 198);
    player.paste("50x50");
    player.click_on("Start");
    assert_eq!(player.score(), 98);
}

#[test]
fn a_cut_off_apple_is_refused_with_the_reason() {
    for buttons in [&["Start"][..], &["Improve", "Improve my maze"]] {
        let mut player = open_with("3x3|2x1|1x2");
        buttons.iter().for_each(|button| player.click_on(button));
        assert!(player.is_told("Walls cut the apple off"));
        assert_eq!(player.wake(), Wake::OnInput);
    }
}

#[test]
fn the_rule_can_be_switched() {
    let mut player = open_with(DETOUR);
    player.click_on("Settings");
    player.click_on("Buglab");
    player.key(Key::Escape);
    player.run_to_the_end();
    assert_eq!(player.score(), 4);
    player.paste(MILLIONS);
    player.run_to_the_end();
    assert_eq!(player.score(), 2_345_834);
    assert!(player.texts().iter().any(|text| text.len() <= 4 && text.ends_with('k')));
}

#[test]
fn a_run_of_billions_shows_progress_pauses_and_stops() {
    // Its long hall gives the walk few loops to leap over.
    let mut player = open_with(crate::SLOW);
    player.click_on("Start");
    player.click_on("Finish");
    let early = player.score();
    player.frame(FRAME);
    assert!(player.score() > early && player.is_told("rushing"));
    player.click_on("Pause");
    let paused = player.score();
    player.settle();
    assert_eq!(player.score(), paused);
    player.click_on("Finish");
    assert!(player.score() > paused);
    player.click_on("Stop");
    player.settle();
    assert!(player.record() == 0 && player.is_told("back at the start"));
}

#[test]
fn a_double_click_on_finish_or_stop_starts_nothing_else() {
    for (maze, button) in
        [(DETOUR, "Finish"), (DETOUR, "Stop"), ("19х29|5х5", "Finish"), ("19х29|5х5", "Stop")]
    {
        for side in [-0.4, 0.4] {
            let mut player = open_with(maze);
            if player.find("dialog").is_some() {
                player.click_on("Switch");
            }
            player.click_on("Start");
            player.click_on("Pause");
            let place = player.locate(button);
            player.double_click(place.center() + Vec2::X * place.w * side);
            assert!(player.find("dialog").is_none() && player.find("Start").is_some(), "{button}");
            player.wait(MOMENT);
            assert_eq!(player.line(), maze);
        }
    }
}

#[test]
fn enter_starts_and_pauses_and_escape_stops_once_however_long_they_are_held() {
    let mut player = open_with("20x20");
    for (key, button) in [
        (Key::Enter, "Pause"),
        (Key::Enter, "Continue"),
        (Key::Enter, "Pause"),
        (Key::Escape, "Start"),
    ] {
        (0..4).for_each(|_| player.key_down(key));
        player.key_up(key);
        assert!(player.find(button).is_some(), "{button}");
    }
}

#[test]
fn a_rush_and_a_search_go_on_when_the_window_is_left() {
    for buttons in [["Start", "Finish"], ["Improve", "Build a new maze"]] {
        let mut player = open_with(crate::SLOW);
        buttons.into_iter().for_each(|button| player.click_on(button));
        player.focus(false);
        player.frame(FRAME);
        assert!(player.is_working(), "{buttons:?}");
    }
}

#[test]
fn a_drag_pans_a_locked_field() {
    let mut player = open_with("40x40");
    let middle = player.locate("field").center();
    player.scroll(middle, 4.0);
    player.click_on("Start");
    player.click_on("Pause");
    let before = player.locate("field").x;
    player.drag(middle, middle - Vec2::X * 50.0);
    assert_eq!((before - player.locate("field").x).round(), 50.0);
}

#[test]
fn the_speed_runs_from_a_fifth_of_a_step_to_100_000() {
    let mut player = open();
    for (share, label) in [(0.0, "0.2 per 0.1 s"), (0.88, "100,000 per 0.1 s"), (1.0, "at once")] {
        player.set_speed(share);
        assert!(player.sees(label), "{:?}", player.texts());
    }
}

#[test]
fn a_run_that_was_finishing_at_once_does_so_again_after_a_pause() {
    let mut player = open_with(crate::SLOW);
    for button in ["Start", "Finish", "Pause", "Continue"] {
        player.click_on(button);
    }
    let before = player.score();
    player.frame(FRAME);
    assert!(player.is_told("rushing") && player.score() > before + 1000);
}
