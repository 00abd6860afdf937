//! The options for handling cards, and the table on a phone.

use crate::support::*;
use igroteka::kit::{Key, vec2};
use igroteka::testing::Player;

const THUMB_ROW: [&str; 4] = ["Undo", "Redo", "Hint", "Menu"];

fn phone() -> Player {
    let mut player = setup().size(320, 568).seed(EASY).open("klondike");
    player.land();
    player
}

fn cards_home(player: &Player) -> Vec<String> {
    let first = player.locate("Foundation(0)");
    let is_home = |at: (i32, i32)| at.0 >= first.x as i32 && at.1 == first.y as i32;
    player.faces().into_iter().filter(|&(_, at)| is_home(at)).map(|(card, _)| card).collect()
}

#[test]
fn safe_cards_go_home_by_themselves_and_are_undone_with_the_move() {
    let mut player = deal(EASY);
    let dealt = player.faces();
    player.choose("Safe cards go home by themselves");
    player.click(STOCK);
    player.land();
    assert_eq!((cards_home(&player), player.moves()), (vec!["2S".into(), "AH".into()], 1));
    player = player.kill_and_restart();
    player.click_on("Undo");
    player.land();
    assert_eq!(player.faces(), dealt);
    player.follow_hints_until(Player::is_won);
}

#[test]
fn a_right_click_sends_a_card_home_or_on_the_cloth_every_safe_one() {
    let mut player = deal(EASY);
    player.right_click(player.card("AH").center());
    assert_eq!(player.moves(), 0);
    player.choose("Right click sends cards home");
    player.right_click(player.card("AH").center());
    player.land();
    assert_eq!(cards_home(&player), ["AH"]);
    player.right_click(vec2(400.0, 600.0));
    player.land();
    assert_eq!(cards_home(&player), ["2S", "AH"]);
}

#[test]
fn a_card_can_be_tapped_and_then_its_place() {
    let mut player = deal(EASY);
    player.choose("Picks it up");
    for name in ["card 8H", "card 4D", "card 5S", "card AS", "Foundation(2)"] {
        player.click_on(name);
        player.land();
    }
    assert_eq!((player.card("4D").x, player.moves()), (player.card("5S").x, 2));
    assert_eq!(player.card("AS"), player.locate("Foundation(2)"));
    player.double_click("2S");
    assert_eq!(player.card("2S"), player.locate("Foundation(2)"));
}

#[test]
fn the_clock_can_be_hidden_the_stock_counted_and_the_print_changed() {
    let mut player = deal(EASY);
    let small = player.locate("rank-8").h;
    for option in
        ["Hide the clock", "Show cards left in the stock", "Large print", "Card letters 2"]
    {
        player.choose(option);
    }
    player.click(STOCK);
    assert!(player.find("Time").is_none() && player.find("stock 23").is_some());
    assert!(player.locate("rank-8").h > 1.2 * small);
    assert!(player.find("rank-t").is_some() && player.find("rank-a").is_none());
}

#[test]
fn f2_and_ctrl_n_deal() {
    let mut player = deal(EASY);
    player.key(Key::F(2));
    player.think();
    let second = player.figure("Deal");
    player.ctrl(Key::Char('n'));
    player.think();
    assert!(second != "3" && player.figure("Deal") != second);
}

#[test]
fn looks_are_chosen_once_for_every_patience_and_deals_for_each() {
    let mut player = deal(EASY);
    player.choose("Table 3");
    player.deal_with("Any at all");
    player.follow("spider");
    assert!(player.find("wood-tile").is_some() && player.sees("Every deal can be won"));
}

#[test]
fn a_phone_has_only_the_thumb_row_below_and_a_left_hand_mirrors_it() {
    let mut player = phone();
    let row = |player: &Player| THUMB_ROW.map(|name| player.locate(name).center().x);
    assert_eq!(
        player.find_all("control").iter().filter(|it| it.y > 284.0).count(),
        2,
        "two are disabled"
    );
    assert!(row(&player).is_sorted() && player.sees("Deal 3"));
    player.choose("Left-handed layout");
    assert!(row(&player).is_sorted_by(|a, b| a > b));
}

#[test]
fn the_stock_can_lie_under_the_thumb() {
    let mut player = phone();
    player.choose("Stock at the bottom when upright");
    let stock = player.locate("Stock");
    assert!(stock.y > 380.0 && stock.x > 240.0, "{stock:?}");
    player.click(stock.center());
    assert_eq!(player.moves(), 1);
}

#[test]
fn a_double_click_on_finish_or_show_me_leaves_it_running() {
    let mut player = deal(EASY);
    player.play_helped_until(|player| player.find("Finish").is_some());
    for (is_in_menu, name) in [(false, "Finish"), (true, "Show me")] {
        let moves = player.moves();
        if is_in_menu {
            player.click_on("Menu");
            player.wait(SECOND);
        }
        let at = player.locate(name).center();
        (0..2).for_each(|_| player.click(at));
        (0..200).for_each(|_| player.frame(SECOND));
        assert!(player.is_won(), "{name}");
        (moves..player.moves()).for_each(|_| player.ctrl(Key::Char('z')));
        player.land();
    }
}

#[test]
fn a_screen_reader_hears_the_cards_and_moves_them() {
    let mut player = deal(EASY);
    let spoken = player.spoken();
    for name in ["group Pile 7", "spot 6 face-down cards", "spot 8 of hearts", "spot empty"] {
        assert!(spoken.iter().any(|it| it == name), "{name} in {spoken:?}");
    }
    player.take_announcements();
    player.activate("spot 4 of diamonds");
    player.activate("spot 5 of spades");
    let heard = player.take_announcements().concat();
    assert!(heard.starts_with("4 of diamonds from Pile 5 to Pile 6. Turned up: "), "{heard}");

    let russian = setup().locale("ru").seed(EASY).open("klondike").spoken();
    assert!(russian.iter().any(|it| it == "spot восьмерка червей"));
}
