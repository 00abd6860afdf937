//! Taking pairs with no hint.

use crate::support::{land, open};
use igroteka::kit::{Direction, Key, vec2};
use igroteka::testing::Player;

/// Its bottom row is JH 2D 4H 6H AH 2H 3D, and its stock shows QS.
fn first_deal() -> Player {
    open("pyramid/1", (390, 844))
}

fn tap(player: &mut Player, card: &str) {
    player.click(player.locate(&format!("card {card}")).point() + vec2(20.0, 5.0));
    land(player);
}

/// Whether a card has gone. Only the last to go still shows.
fn is_gone(player: &Player, card: &str) -> bool {
    player.find(&format!("card {card}")).is_none_or(|it| it == player.locate("Foundation(0)"))
}

#[test]
fn a_card_with_one_partner_leaves_with_it_and_a_covered_one_stays() {
    let mut player = first_deal();
    tap(&mut player, "9C");
    tap(&mut player, "AH");
    assert_eq!(["9C", "4H", "AH", "QS"].map(|it| is_gone(&player, it)), [false, false, true, true]);
}

#[test]
fn a_card_with_two_partners_waits_for_the_next_tap() {
    let mut player = first_deal();
    tap(&mut player, "JH");
    assert!(!is_gone(&player, "JH"));
    tap(&mut player, "2H");
    assert_eq!(["JH", "2H", "2D"].map(|it| is_gone(&player, it)), [true, true, false]);
}

#[test]
fn a_tap_on_the_open_stock_draws_once() {
    let mut player = first_deal();
    tap(&mut player, "QS");
    assert_eq!(player.locate("card QS"), player.locate("Waste"));
    assert!(player.find("stock 23").is_some());
}

#[test]
fn a_pair_is_taken_by_keys_and_spoken() {
    let mut player = first_deal();
    player.activate("spot jack of hearts");
    player.take_announcements();
    player.key(Key::Arrow(igroteka::kit::Direction::Right));
    player.key(Key::Enter);
    let heard = player.take_announcements().concat();
    assert!(heard.contains("jack of hearts with 2 of diamonds"), "{heard}");
}

#[test]
fn the_cursor_stops_only_on_cards_that_are_free() {
    let mut player = first_deal();
    let bottom_row = player.locate("card JH").y;
    for way in [Direction::Up, Direction::Right, Direction::Up, Direction::Left, Direction::Up] {
        player.key(Key::Arrow(way));
        assert!(player.locate("cursor").y >= bottom_row, "{way:?}");
    }
}
