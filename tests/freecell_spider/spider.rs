//! Spider at the table.

use crate::support::{DESKTOP, SIDEWAYS, Table, UPRIGHT, assert_readable, open, resume};

/// In deal 1 of two suits these moves make the third pile 35 cards long.
const LONG_PILE: &str = "8S2>8 D TS>3 3S2>5 9S>3 7S2>3 6S1>3 5H1>3 4S2>3 2S1>3 AH1>3 D TS1>3 9S1>3 \
    8S3>3 7S1>3 6S2>3 5H2>3 D 6H3>3 5S3>3 4S3>3 3S3>3 2H3>3 D 3H3>3 2H2>3 D";

#[test]
fn a_whole_game_is_won_by_the_pointer_and_scored() {
    for size in [DESKTOP, UPRIGHT] {
        let mut player = open("spider/1/suits1", size);
        player.follow_hints(250);
        assert!(player.is_won(), "{size:?}");
        assert_eq!(player.figure("Score"), 500 - player.figure("Moves") + 800);
    }
}

#[test]
fn the_stock_says_why_it_deals_nothing_while_a_pile_is_empty() {
    let emptying = "AS3>5 8S5>7 7S2>4 7S1>7 5S5>9 TS2>1 8S4>8 JS4>2 6S1>7 9S3>2 AS1>8";
    let mut player = resume("spider", 1, "suits1", emptying, DESKTOP);
    let moves = player.figure("Moves");
    player.click_on("Stock");
    assert!(player.sees("Fill every empty pile"), "{:?}", player.texts());
    assert_eq!(player.figure("Moves"), moves);
}

#[test]
fn cards_that_cannot_move_yet_are_dimmed() {
    let mut player = open("spider/1/suits4", DESKTOP);
    assert!(player.find("dimmed").is_none());
    player.click_on("Stock");
    player.land();
    let is_run = |pile: usize| {
        let [(under, _), (top, _)] = &player.pile(pile)[..] else { panic!("no row was dealt") };
        "KQJT98765432A".contains(&format!("{}{}", &under[..1], &top[..1])) && under[1..] == top[1..]
    };
    assert_eq!(player.find_all("dimmed").len(), (0..10).filter(|&pile| !is_run(pile)).count());
}

#[test]
fn a_pile_of_35_cards_can_be_read_on_the_smallest_screens() {
    for size in [UPRIGHT, SIDEWAYS] {
        assert_readable(&mut resume("spider", 1, "suits2", LONG_PILE, size), 2, 30);
    }
}

#[test]
fn for_a_left_hand_on_a_phone_on_its_side_the_stock_covers_no_pile() {
    let mut player = open("spider/1/suits1", SIDEWAYS);
    for name in ["Menu", "Settings", "Game", "Left-handed layout", "Close"] {
        player.click_on(name);
    }
    assert!(player.locate("Pile(9)").right() < player.locate("Stock").x);
    player.click_on("Stock");
    assert_eq!(player.figure("Moves"), 1);
}
