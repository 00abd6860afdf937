//! The options that change how the game is played or looks.

use crate::support::*;
use igroteka::kit::{Direction, Key};

#[test]
fn the_first_stage_has_all_52_cards_in_the_stock() {
    let mut player = deal(EASY);
    player.practise("1: stock");
    assert!(
        player.faces().is_empty()
            && player.find_all("back").iter().all(|back| back.contains(STOCK))
    );
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..52 {
        player.click(STOCK);
        player.land();
        let top = player.faces().into_keys().next().unwrap();
        player.double_click(&top);
        seen.insert(top);
    }
    assert_eq!((seen.len(), player.moves()), (52, 52));
    assert_eq!(player.statistic("Played"), ["0", "0"]);
}

#[test]
fn the_second_stage_is_dealt_but_only_the_stock_works() {
    let mut player = deal(EASY);
    player.practise("2: deal");
    player.carry("4D", "5S");
    player.double_click("AS");
    assert_eq!(player.faces(), deal(EASY).faces());
    player.click(STOCK);
    assert_eq!(player.moves(), 1);
    assert_eq!(player.statistic("Played"), ["0", "0"]);
}

#[test]
fn draw_three_fans_three_cards_frees_the_last_and_has_its_own_statistics() {
    let mut player = deal(EASY);
    player.deal_with("Three");
    player.click(STOCK);
    player.land();
    assert!(player.card("7H").x < player.card("AC").x && player.card("AC").x < player.card("KC").x);
    player.drag(player.card("AC").point() + 8.0, player.locate("Foundation(0)").center());
    assert_eq!(player.moves(), 1);
    assert_eq!(player.statistic("Played"), ["0", "1"]);
}

#[test]
fn the_sheet_changes_nothing_until_it_deals() {
    let mut player = deal(EASY);
    player.click(STOCK);
    player.in_sheet("Three");
    player.click_on("Close");
    player.click(STOCK);
    player.land();
    assert_eq!((player.card("AC"), player.moves()), (player.locate("Waste"), 2));
}

#[test]
fn with_tap_to_move_one_click_moves_a_card_and_a_double_click_only_one() {
    let mut player = deal(EASY);
    player.choose("Moves it");
    player.click(player.card("4D").center());
    player.land();
    assert_eq!(player.card("4D").x, player.card("5S").x);
    player.double_click("AS");
    assert_eq!((player.card("AS"), player.moves()), (player.locate("Foundation(0)"), 2));
}

#[test]
fn the_keyboard_plays_from_its_first_arrow_unless_it_is_switched_off() {
    let mut player = deal(EASY);
    let [down, right, left, up] =
        [Direction::Down, Direction::Right, Direction::Left, Direction::Up].map(Key::Arrow);
    let draw_and_send_ace_home = [Key::Space, down, right, Key::Enter];
    let four_onto_five = [right, right, right, Key::Space, right, Key::Space];
    let both_onto_six = [up, Key::Space, left, left, left, left, left, Key::Space];
    let keys = [&draw_and_send_ace_home[..], &four_onto_five, &both_onto_six].concat();
    assert!(player.find("cursor").is_none());
    player.choose("Keyboard play");
    keys.iter().for_each(|&key| player.key(key));
    assert_eq!(player.moves(), 0);
    player.choose("Keyboard play");
    keys.iter().for_each(|&key| player.key(key));
    player.land();
    assert_eq!((player.moves(), player.card("4D").x), (4, player.card("6H").x));
}

#[test]
fn looks_change_the_picture_and_outlast_the_run() {
    for option in ["Left-handed layout", "Four-colour suits", "Back 6", "Table 6"] {
        let mut player = deal(EASY);
        let before = player.snapshot();
        player.choose(option);
        let after = player.snapshot();
        assert!(after != before && player.kill_and_restart().snapshot() == after, "{option}");
    }
    let mut player = deal(EASY);
    player.choose("Left-handed layout");
    assert!(player.locate("Stock").x > player.locate("Foundation(0)").x);
}
