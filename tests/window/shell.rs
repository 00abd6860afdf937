//! The launcher and the saves, with a real window and a real disk.

use crate::desktop::{Desktop, until};
use igroteka::games;
use igroteka::testing::Setup;

#[test]
#[ignore = "needs Xvfb"]
fn each_game_brings_its_title_and_fixed_size_under_a_window_manager() {
    let setup = Setup::new(games::registry()).locale("ru");
    let desktop = Desktop::with_window_manager();
    let window = desktop.open(&["--lang", "ru"]);
    let map = setup.clone().launcher();
    for entry in games::registry().entries() {
        // The gallery's games share their window with those that have a tile.
        let Some(tile) = map.find(&format!("tile {}", entry.id())) else { continue };
        until("the launcher is on show", || {
            window.has_title("Игротека") && window.is_fixed_at(1000, 700)
        });
        window.click(tile.center());
        let game = setup.clone().open(entry.id());
        let size = game.size().as_uvec2();
        until(entry.id(), || window.has_title(game.title()) && window.is_fixed_at(size.x, size.y));
        until("Escape has led back", || {
            window.key("Escape");
            window.has_title("Игротека")
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_scale_setting_enlarges_the_window_and_clicks_still_land() {
    let mut map = Setup::new(games::registry()).launcher();
    let desktop = Desktop::new();
    let window = desktop.open(&["--lang", "en"]);
    window.click(map.locate("Settings").center());
    map.click_on("Settings");
    window.click(map.locate("125%").center());
    until("the window grows", || window.is_fixed_at(1250, 875));
    until("the language changes", || {
        window.click(map.locate("Русский").center() * 1.25);
        window.has_title("Игротека")
    });
}
