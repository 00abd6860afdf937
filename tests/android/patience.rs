//! The card games, by touch.

use crate::support::{Model, Phone};
use igroteka::kit::{Rect, Vec2, vec2};
use std::fs;

/// Every card that shows, and its place, once all have come to rest.
#[track_caller]
pub fn cards(phone: &mut Phone) -> Vec<(String, Rect)> {
    let things = phone.settle().things.iter();
    let mut cards: Vec<_> = things.filter(|(name, _)| name.starts_with("card ")).cloned().collect();
    cards.sort_by(|a, b| a.0.cmp(&b.0));
    assert!(!cards.is_empty(), "no card shows");
    cards
}

/// Taps the stock, and returns the cards that show after it.
#[track_caller]
pub fn turn_a_card(phone: &mut Phone) -> Vec<(String, Rect)> {
    let before = cards(phone);
    phone.tap(&["Stock"]);
    let after = cards(phone);
    assert_ne!(after, before);
    after
}

/// A phone at a deal, with no animation to wait for.
fn calm_phone(page: &str) -> Phone {
    let mut phone = Phone::new(Model::ANDROID_16);
    let settings =
        r#"{"version":1,"lang":"","muted":true,"reduced_motion":true,"scale_percent":100}"#;
    fs::write(phone.save_path("settings.json"), settings).unwrap();
    phone.launch(page);
    phone
}

/// A point of a card that no other covers.
fn top_edge(card: Rect) -> Vec2 {
    vec2(card.center().x, card.y + 6.0)
}

#[test]
#[ignore = "needs tests/android/run"]
fn the_first_deal_of_klondike_is_won_by_single_taps() {
    let mut phone = calm_phone("klondike");
    phone.tap(&["Play"]);
    phone.until("the cards are dealt", |scene| scene.sees("card ") && !scene.sees("Play"));
    for moves in 0.. {
        assert!(moves < 400, "the hints go in circles");
        if phone.settle().find("Finish").is_some() {
            break;
        }
        phone.tap(&["Hint"]);
        let card = phone.locate("hint source");
        phone.tap_at(top_edge(card));
        phone.until("the tap makes the move", |scene| scene.find("hint source").is_none());
    }
    phone.tap(&["Finish"]);
    phone.see("You won");
    phone.expect_picture("klondike-won");
}

#[test]
#[ignore = "needs tests/android/run"]
fn a_drag_from_the_side_moves_a_card_of_the_first_pile_and_is_back_elsewhere() {
    let mut phone = calm_phone("klondike/1");
    let pile = phone.locate("Pile(0)");
    let (name, card) =
        cards(&mut phone).into_iter().find(|(_, card)| card.contains(pile.center())).unwrap();
    let at_the_side = vec2(card.x + 4.0, card.center().y);
    assert!(at_the_side.x < 30.0 * Model::DENSITY, "the pile lies where the gesture starts");
    phone.press(0, at_the_side);
    phone.slide(0, at_the_side + vec2(150.0, 0.0));
    phone.until("the card is in hand", |scene| scene.find(&name).unwrap().x > card.x + 100.0);
    phone.slide(0, at_the_side);
    phone.lift(0);
    assert_eq!(phone.settle().game, "klondike");

    let bare_table = vec2(at_the_side.x, card.bottom() + 2.0 * card.h);
    phone.drag(bare_table, bare_table + vec2(150.0, 0.0));
    phone.until("Back leaves the game", |scene| scene.game.is_empty());
}

#[test]
#[ignore = "needs tests/android/run"]
fn a_freecell_card_is_dragged_to_a_cell_and_stays_there_after_the_process_died() {
    let mut phone = calm_phone("freecell/1");
    let cell = phone.locate("Cell(1)");
    let lowest = cards(&mut phone).into_iter().max_by(|a, b| a.1.y.total_cmp(&b.1.y));
    let (name, card) = lowest.unwrap();
    phone.drag(card.center(), cell.center());
    phone.home();
    phone.kill_and_restore();
    phone.show();
    assert!(cell.contains(phone.locate(&name).center()));
    phone.expect_picture("freecell");
}

#[test]
#[ignore = "needs tests/android/run"]
fn spider_deals_a_row_and_takes_it_back() {
    let mut phone = calm_phone("spider/1");
    let before = cards(&mut phone);
    assert_eq!(turn_a_card(&mut phone).len(), before.len() + 10);
    phone.expect_picture("spider");
    phone.tap(&["Undo"]);
    assert_eq!(cards(&mut phone), before);
}
