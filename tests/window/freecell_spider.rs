//! FreeCell and Spider under a real mouse. The same deal with no window says where the cards are.

use crate::desktop::{Desktop, until};
use igroteka::games;
use igroteka::testing::{Player, Setup};

fn map_of(game: &str) -> Player {
    let mut map = Setup::new(games::registry()).locale("en").size(1000, 700).seed(1).open(game);
    map.settle();
    map
}

fn arguments(game: &str) -> [&str; 7] {
    [game, "--seed", "1", "--lang", "en", "--size", "1000x700"]
}

#[test]
#[ignore = "needs Xvfb"]
fn freecell_cards_are_dragged_to_cells_and_the_aces_under_them_go_home() {
    let map = map_of("freecell");
    let desktop = Desktop::new();
    let window = desktop.open(&arguments("freecell"));
    for (card, cell, log) in [("card 3D", "Cell(2)", "3D>y"), ("card 2C", "Cell(0)", "AS>b* 2C>a*")]
    {
        window.move_to(map.locate(card).center());
        window.xdotool(&["mousedown", "1"]);
        window.move_to(map.locate(cell).center());
        window.xdotool(&["mouseup", "1"]);
        until("the cards land", || desktop.saved("freecell.journal").contains(log));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn spider_deals_a_row_and_its_solver_plays_on_from_there() {
    let mut map = map_of("spider");
    let desktop = Desktop::new();
    let window = desktop.open(&arguments("spider"));
    let save = || desktop.saved("spider.journal");
    window.click(map.locate("Stock").center());
    until("a row is dealt", || save().contains("\tD \n"));
    map.click_on("Stock");
    for button in ["Menu", "Show me"] {
        map.settle();
        window.click(map.locate(button).center());
        map.click_on(button);
    }
    until("the solver makes a move", || save().contains('>'));
}
