//! No game is lost by playing another.

use crate::support::*;
use igroteka::kit::Key;
use igroteka::testing::{Disk, Player};

fn draw(player: &mut Player, cards: usize) {
    (0..cards).for_each(|_| player.click(STOCK));
    player.land();
}

fn follow(player: &mut Player, link: &str) {
    player.follow(link);
    player.land();
}

#[test]
fn a_linked_a_numbered_and_a_daily_deal_each_resume_however_they_are_asked_for() {
    let mut player = deal(7);
    draw(&mut player, 8);
    follow(&mut player, "klondike/123");
    draw(&mut player, 3);
    player.play_daily_deal();
    draw(&mut player, 6);

    follow(&mut player, "klondike/7");
    draw(&mut player, 1);
    assert_eq!(player.moves(), 9);
    player = player.kill_and_restart();
    player.in_sheet("By number");
    player.type_text("123");
    player.key(Key::Enter);
    assert_eq!(player.moves(), 3);
    player.play_daily_deal();
    assert_eq!(player.moves(), 6);
    player.command("My games");
    assert!(player.sees("9 moves · 0:04") && player.sees("3 moves"), "{:?}", player.texts());
    player.click_on("Deal 7");
    assert_eq!(player.moves(), 9);
    assert_eq!(player.statistic("Played"), ["3", "0"]);
}

#[test]
fn the_list_shows_each_game_as_it_was_left_and_drops_a_won_one() {
    let mut player = deal(EASY);
    player.command("My games");
    assert!(player.sees("Games that you leave"));
    player.key(Key::Escape);
    draw(&mut player, 3);
    player.new_game();
    player.command("My games");
    let row = player.locate("dialog");
    assert!(row.contains(player.card("KC").center()) && player.card("KC").w < 20.0);
    player.click_on("Deal 3");
    player.land();
    player.play_helped_until(Player::is_won);
    player.command("My games");
    assert!(player.sees("Games that you leave"));
}

#[test]
fn one_undo_reverses_a_restart_and_stops_short_of_any_other_deal() {
    let mut player = deal(7);
    draw(&mut player, 2);
    follow(&mut player, "klondike/3");
    draw(&mut player, 5);
    let played = player.faces();
    player.command("Restart");
    player = player.kill_and_restart();
    player.click_on("Undo");
    player.land();
    assert_eq!((player.moves(), player.faces()), (5, played));
    (0..9).for_each(|_| player.click_on("Undo"));
    assert!(player.sees("Deal 3") && player.moves() == 0);
}

#[test]
fn one_undo_reverses_a_change_of_stage() {
    let mut player = deal(EASY);
    draw(&mut player, 4);
    player.practise("1: stock");
    player.click_on("Undo");
    assert!(player.moves() == 4 && !player.sees("Stage 1"));
    player.new_game();
    assert!(!player.sees("Stage 1"));
}

#[test]
fn a_streak_outlasts_a_look_at_other_deals_and_a_new_game_that_is_undone() {
    let mut player = deal(EASY);
    win_unaided(&mut player, EASY);
    follow(&mut player, "klondike/1");
    draw(&mut player, 25);
    player.play_daily_deal();
    draw(&mut player, 1);
    player.new_game();
    player.click_on("Undo");
    follow(&mut player, "klondike/1");
    win_unaided(&mut player, 1);
    assert_eq!(player.statistic("Streak")[0], "2");
}

#[test]
fn two_copies_keep_each_others_games() {
    let disk = Disk::default();
    let mut copies = [7, 8].map(|number| setup().disk(&disk).seed(number).open("klondike"));
    for (copy, cards) in copies.iter_mut().zip([2, 5]) {
        draw(copy, cards);
    }
    copies.iter_mut().for_each(|copy| copy.focus(false));
    for (number, moves) in [(7, 2), (8, 5)] {
        assert_eq!(setup().disk(&disk).seed(number).open("klondike").moves(), moves);
    }
}

#[test]
fn a_link_holds_the_variant_and_one_that_cannot_be_read_says_so() {
    let mut player = deal(EASY);
    player.deal_with("Three");
    player.deal_with("Vegas");
    player.in_sheet("By number");
    player.click_on("Copy link");
    assert!(player.clipboard().ends_with("#klondike/3/draw3-vegas"), "{}", player.clipboard());
    follow(&mut player, "klondike/7");
    assert!(player.sees("Deal 7") && player.sees("Vegas"), "a bare number takes the reader's own");

    let mut friend = deal(1);
    follow(&mut friend, "klondike/3/draw3-vegas");
    draw(&mut friend, 1);
    assert_eq!((friend.faces().len(), friend.figure("Score").as_str()), (10, "-$52"));
    assert!(friend.sees("Draw three") && friend.sees("Vegas"));
    friend.new_game();
    assert!(!friend.sees("Vegas"), "a link changes no setting");

    for wrong in ["3/draw2", "x", "18446744073709551616", "-1", "3/draw3/more"] {
        let mut player = deal(EASY);
        draw(&mut player, 1);
        player.follow(&format!("klondike/{wrong}"));
        assert!(player.sees("That link has no deal") && player.moves() == 1, "{wrong}");
    }
}

#[test]
fn a_first_visit_by_a_link_has_no_earlier_game_to_undo_to() {
    let mut player = setup().launcher();
    player.follow("klondike/3/draw1");
    player.ctrl(Key::Char('z'));
    assert!(player.sees("Deal 3"));
    player.follow("klondike/7/draw1");
    player.ctrl(Key::Char('z'));
    assert!(player.sees("Deal 3"));
}
