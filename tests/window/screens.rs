//! Small, large and mixed monitors, full screen, and a window that can be resized.

use crate::desktop::{Desktop, Window, until};
use igroteka::games;
use igroteka::kit::{Rect, Vec2, vec2};
use igroteka::testing::{Player, Setup};

/// The launcher with its menu open, to tell where the controls are.
fn menu() -> Player {
    let mut player = Setup::new(games::registry()).launcher();
    player.click_on("Settings");
    player
}

fn open_menu(window: &Window) {
    window.click(Setup::new(games::registry()).launcher().locate("Settings").center());
}

fn screen(width: f32, height: f32) -> Rect {
    Rect::new(0.0, 0.0, width, height)
}

/// Where Klondike's white cards and outlines reach, as a share of the window each way.
fn reach_of_the_cards(window: &Window) -> Vec2 {
    let size = window.area().size();
    let places = window.picture().into_iter().enumerate();
    let white = places.filter(|(_, pixel)| pixel.iter().all(|&level| level > 240));
    let width = size.x as usize;
    let points = white.map(|(index, _)| vec2((index % width) as f32, (index / width) as f32));
    points.filter(|point| point.x < size.x * 0.7).fold(Vec2::ZERO, Vec2::max) / size
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_is_cut_down_to_a_netbook_and_a_dense_laptop() {
    for (width, height, dots) in [(1024, 600, 96), (1366, 768, 120)] {
        let desktop = Desktop::of_size(width, height).managed();
        desktop.set_dots_per_inch(dots);
        let window = desktop.open(&["klondike"]);
        let screen = screen(width as f32, height as f32);
        until("the window and its title bar are on the screen", || {
            let area = window.area();
            screen.combine_with(area) == screen && area.y > 10.0 && area.w >= 1000.0
        });
        let size = window.area().size().as_uvec2();
        assert!(size.y > height * 9 / 10 && window.is_fixed_at(size.x, size.y), "{size}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn f11_and_alt_enter_fill_a_large_monitor_and_come_back() {
    let desktop = Desktop::of_size(2560, 1440).managed();
    let window = desktop.open(&["klondike", "--seed", "1"]);
    until("the window is fixed", || window.is_fixed_at(1000, 700));
    let before = window.area();
    for key in ["F11", "alt+Return"] {
        window.hold(key);
        until("it fills the screen", || window.area() == screen(2560.0, 1440.0));
        until("the cards have grown", || reach_of_the_cards(&window).min_element() > 0.5);
        window.key(key);
        until("it is back", || window.is_fixed_at(1000, 700) && window.area() == before);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_menu_fills_the_screen_with_no_window_manager_too() {
    let desktop = Desktop::of_size(1366, 768);
    let window = desktop.open(&["--lang", "en"]);
    assert_eq!(window.area().point(), Vec2::ZERO, "it opens where the system puts it");
    open_menu(&window);
    window.click(menu().locate("Full screen").center());
    until("it fills the screen", || window.area() == screen(1366.0, 768.0));
    window.key("F11");
    until("it is back", || window.is_fixed_at(1000, 700));
}

#[test]
#[ignore = "needs Xvfb"]
fn full_screen_is_remembered() {
    let desktop = Desktop::of_size(1100, 800).managed();
    let window = desktop.open(&["orchard"]);
    window.key("F11");
    until("it fills the screen", || window.area() == screen(1100.0, 800.0));
    window.key("alt+F4");
    window.expect_exit();

    let window = desktop.open(&[]);
    until("it opens so", || window.area() == screen(1100.0, 800.0));
    window.key("F11");
    until("it is back", || window.is_fixed_at(1000, 700));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_rescaled_window_is_centred_and_a_scale_that_does_not_fit_does_nothing() {
    let desktop = Desktop::of_size(1920, 1200).managed();
    let window = desktop.open(&["--lang", "en"]);
    open_menu(&window);
    window.click(menu().locate("200%").center());
    window.click(menu().locate("150%").center());
    until("it has grown in the middle", || {
        window.is_fixed_at(1500, 1050) && window.area().center().distance(vec2(960.0, 600.0)) < 20.0
    });
    until("the scale is saved", || desktop.saved("settings.shared.journal").contains("\t150"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_resizable_window_keeps_its_size_between_games_and_runs() {
    let desktop = Desktop::of_size(1920, 1200).managed();
    let window = desktop.open(&["--lang", "en"]);
    open_menu(&window);
    window.click(menu().locate("Resizable window").center());
    let size = vec2(1300.0, 640.0);
    until("the window can be resized", || {
        window.resize(size);
        window.area().size() == size
    });
    window.key("F11");
    until("it fills the screen", || window.area() == screen(1920.0, 1200.0));
    window.key("F11");
    until("it is back", || window.area().size() == size);
    window.key("alt+F4");
    window.expect_exit();

    let window = desktop.open(&["snake", "--lang", "en"]);
    until("a game opens at that size", || {
        window.has_title("Snake") && window.area().size() == size
    });
    until("Escape has led back", || {
        window.key("Escape");
        window.has_title("Igroteka")
    });
    assert_eq!(window.area().size(), size);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_takes_the_density_of_the_monitor_that_it_is_moved_to() {
    let desktop = Desktop::of_size(3300, 1200);
    desktop.tool("xrandr", &["--setmonitor", "*plain", "1300/344x1200/318+0+0", "screen"]);
    desktop.tool("xrandr", &["--setmonitor", "dense", "2000/353x1200/212+1300+0", "none"]);
    let window = desktop.open(&[]);
    until("the window is fixed", || window.is_fixed_at(1000, 700));
    window.move_corner_to(vec2(1400.0, 50.0));
    until("it has grown", || window.is_fixed_at(1500, 1050));
    window.move_corner_to(vec2(0.0, 50.0));
    until("it has shrunk", || window.is_fixed_at(1000, 700));
}
