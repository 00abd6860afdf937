//! Both Snakes under a real keyboard.

use crate::desktop::{Desktop, Window, until};
use crate::keys::*;
use igroteka::games;
use igroteka::kit::{Vec2, vec2};
use igroteka::testing::Setup;

/// The pale stripe along the snake's back.
const SKIN: [u8; 3] = [0xFA, 0xD0, 0x6C];
const SAVED_GAME: &str = include_str!("../fixtures/release-1.0/snake-levels.game.json");

fn press_with_ctrl(window: &Window, key: &str) {
    window.xdotool(&["keydown", CTRL, "key", key, "keyup", CTRL]);
}

#[test]
#[ignore = "needs Xvfb"]
fn arrows_steer_and_exit_closes_the_window() {
    steer_and_exit("ru", &["Up", "Right"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_four_letter_keys_steer_in_any_layout() {
    for layout in ["ru", "ru,us", "ua", "gr", "fr"] {
        steer_and_exit(layout, &[KEY_W, KEY_A, KEY_S, KEY_D]);
    }
}

/// The keys turn the snake upright and level by turns.
fn steer_and_exit(layout: &str, keys: &[&str]) {
    let map = Setup::new(games::registry()).locale("ru").open("snake");
    let desktop = Desktop::with_layout(layout);
    let window = desktop.open(&["snake", "--seed", "1", "--lang", "ru"]);
    let field = map.locate("field");
    let runs_upright = || {
        let picture = window.picture();
        let is_skin = |&at: &usize| (0..3).all(|part| picture[at][part].abs_diff(SKIN[part]) < 5);
        let points =
            (0..picture.len()).filter(is_skin).map(|at| vec2((at % 800) as f32, (at / 800) as f32));
        let points: Vec<_> = points.filter(|&point| field.contains(point)).collect();
        let span =
            points.iter().copied().reduce(Vec2::max)? - points.iter().copied().reduce(Vec2::min)?;
        // In a bend, or across an edge, the snake is not a narrow line.
        (span.min_element() < 16.0 && span.max_element() > 30.0).then_some(span.y > span.x)
    };
    for (key, is_upright) in keys.iter().zip([true, false].into_iter().cycle()) {
        window.key(key);
        until(&format!("{key} has turned the snake in {layout}"), || {
            runs_upright() == Some(is_upright)
        });
    }
    window.click(map.locate("Выход").center());
    window.expect_exit();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_shortcuts_work_in_the_english_and_the_russian_layout() {
    for layout in ["us", "ru"] {
        let desktop = Desktop::with_layout(layout);
        std::fs::write(desktop.data_dir().join("snake-levels.game.json"), SAVED_GAME).unwrap();
        let window = desktop.open(&["snake-levels"]);
        // A dialog dims the meadow at the window's left edge.
        let is_dimmed = || window.picture()[300 * 800 + 5][1] < 100;
        assert!(!is_dimmed());
        window.key("F1");
        until("the help opens", is_dimmed);

        press_with_ctrl(&window, KEY_N);
        until("a new game begins", || {
            !is_dimmed() && desktop.saved("snake-levels.journal").contains("\"meals\":0")
        });
        press_with_ctrl(&window, KEY_X);
        window.expect_exit();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn two_players_steer_with_the_keys_of_both_held_at_once() {
    // Left alone, one snake hits a wall first. Only if both turn do they meet head to head.
    const FACING_WALLS: &str = r#"{"version":2,"speed":"fast","options":"open walls","wins":[1,1],
        "board":{"head":[20,10],"body":"DD","coiled":0,"rival":{"head":[10,10],"body":"UU"},
        "food":[0,0],"obstacles":[],"seed":"1"}}"#;
    let desktop = Desktop::with_layout("ru");
    std::fs::write(desktop.data_dir().join("snake.game.json"), FACING_WALLS).unwrap();
    let window = desktop.open(&["snake"]);
    window.xdotool(&["keydown", "Left", "keydown", KEY_D]);
    until("the next round is saved", || desktop.saved("snake.journal").contains("[26,21]"));
    window.xdotool(&["keyup", "Left", "keyup", KEY_D]);
    assert!(desktop.saved("snake.journal").contains(r#""wins":[1,1]"#), "it is not a draw");
}
