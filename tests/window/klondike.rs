//! Klondike under a real mouse. The same deal, played with no window, says where the cards are.

use crate::desktop::{Desktop, until};
use igroteka::games;
use igroteka::kit::vec2;
use igroteka::testing::{Player, Setup};

const SAVE: &str = "klondike.journal";

/// Deal 3, once its cards have landed.
fn map_of_deal(lang: &'static str) -> Player {
    let mut map = Setup::new(games::registry()).locale(lang).seed(3).open("klondike");
    map.settle();
    map
}

#[test]
#[ignore = "needs Xvfb"]
fn cards_are_dragged_and_sent_home_and_exit_closes_the_window() {
    let map = map_of_deal("ru");
    let desktop = Desktop::new();
    let window = desktop.open(&["klondike", "--seed", "3", "--lang", "ru"]);
    let yellow = || window.picture().iter().filter(|&&pixel| pixel == [0xFF, 0xE1, 0x00]).count();
    assert_eq!(yellow(), 0);

    window.move_to(map.locate("card 4D").center());
    window.xdotool(&["mousedown", "1"]);
    window.move_to(map.locate("card 5S").center() + vec2(10.0, 30.0));
    until("the held card has a yellow outline", || yellow() > 1000);
    window.xdotool(&["mouseup", "1"]);
    until("the card lands", || desktop.saved(SAVE).contains("\t4D>6 \n") && yellow() == 0);

    window.move_to(map.locate("card AS").center());
    until("the ace goes home", || {
        // On a busy machine two clicks may arrive too far apart to be a double one.
        window.xdotool(&["click", "--repeat", "2", "--delay", "30", "1"]);
        desktop.saved(SAVE).contains("4D>6 AS>a")
    });

    window.click(map.locate("Выход").center());
    window.expect_exit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_drag_that_leaves_the_window_and_returns_goes_on() {
    let map = map_of_deal("en");
    let desktop = Desktop::new();
    let window = desktop.open(&["klondike", "--seed", "3"]);
    window.move_to(map.locate("card 4D").center());
    window.xdotool(&["mousedown", "1"]);
    window.move_to(vec2(500.0, 900.0));
    window.move_to(vec2(500.0, 600.0));
    until("the card is back in the window", || window.picture()[600 * 1000 + 470][2] > 200);
    window.move_to(map.locate("card 5S").center());
    window.xdotool(&["mouseup", "1"]);
    until("the card lands", || desktop.saved(SAVE).contains("\t4D>6 \n"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_other_mouse_buttons_do_nothing() {
    let map = map_of_deal("en");
    let desktop = Desktop::new();
    let window = desktop.open(&["klondike", "--seed", "3", "--lang", "en"]);
    let other_clicks = ["click", "2", "click", "3", "click", "8"];
    for at in [vec2(80.0, 110.0), map.locate("New game").center(), map.locate("Exit").center()] {
        window.move_to(at);
        window.xdotool(&other_clicks);
    }
    window.move_to(map.locate("card 4D").center());
    window.xdotool(&["mousedown", "1"]);
    window.move_to(vec2(400.0, 600.0));
    window.xdotool(&other_clicks);
    window.move_to(map.locate("card 5S").center());
    window.xdotool(&["mouseup", "1"]);
    until("the drag is the only move", || desktop.saved(SAVE).contains("\t4D>6 \n"));
}
