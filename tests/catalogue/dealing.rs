//! Deals that are given by their cards, and deals that are found ahead of time.

use crate::support::{cards, land, open};
use igroteka::games;
use igroteka::kit::Key;
use igroteka::testing::{Player, Setup};
use std::time::Duration;

const DESKTOP: (u16, u16) = (1000, 700);

fn line(id: &str, number: &str) -> String {
    Setup::new(games::registry()).command(&[id, "deal", number], b"").unwrap().concat()
}

fn shown(player: &Player) -> String {
    format!("{:?}", cards(player))
}

fn paste(player: &mut Player, text: &str) {
    *player.clipboard() = text.to_owned();
    player.ctrl(Key::Char('v'));
    player.frame(Duration::ZERO);
}

#[test]
fn a_new_player_finds_the_rules_on_the_first_sheet_and_the_name_on_the_table() {
    let mut player = igroteka::testing::Setup::new(igroteka::games::registry()).open("golf");
    player.click_on("Help");
    assert!(player.sees("The goal"));
    player.click_on("Done");
    assert!(player.find("Play").is_some());
    assert!(open("golf/16", (320, 568)).sees("Golf"));
}

#[test]
fn a_pasted_deal_is_played_saved_and_resumed() {
    for id in ["klondike", "pyramid", "forty-thieves"] {
        let mut numbered = open(&format!("{id}/7"), DESKTOP);
        let mut player = open(&format!("{id}/1"), DESKTOP);
        paste(&mut player, &line(id, "7"));
        for player in [&mut numbered, &mut player] {
            player.click_on("Stock");
            land(player);
        }
        let mut player = player.kill_and_restart();
        land(&mut player);
        assert_eq!(shown(&player), shown(&numbered), "{id}");
        assert!(player.sees("Your own deal"), "{:?}", player.texts());

        player.follow(&format!("{id}/2"));
        paste(&mut player, &line(id, "7"));
        land(&mut player);
        assert_eq!(shown(&player), shown(&numbered), "{id}");
    }
}

#[test]
fn a_dropped_board_of_a_game_under_way_gets_hints_and_is_kept() {
    let board = "Foundations: H-J C-K D-K S-K\nFreecells:\n: QH KH\n:\n:\n:\n:\n:\n:\n:\n";
    let mut player = open("bakers-game/1", DESKTOP);
    player.drop_file("board.txt", board.as_bytes());
    land(&mut player);
    player.click_on("Hint");
    player.settle();
    assert_eq!(player.locate("hint source"), player.locate("card KH"));
    player.click_on("card KH");
    land(&mut player);
    let moved = shown(&player);
    let mut player = player.kill_and_restart();
    land(&mut player);
    assert_eq!(shown(&player), moved);
}

#[test]
fn a_wrong_deal_is_refused_by_name_and_the_game_stays() {
    let mut player = open("golf/1", DESKTOP);
    let before = shown(&player);
    paste(&mut player, &line("golf", "7").replace("7H", "7S"));
    assert!(player.sees("7S"), "{:?}", player.texts());
    assert_eq!(shown(&player), before);
}

#[test]
fn the_next_deal_is_found_while_this_one_is_played() {
    let mut player = open("pyramid/1", DESKTOP);
    for _ in 0..10 {
        player.key(Key::Char('d'));
    }
    assert!(player.is_working());
    while player.is_working() {
        player.frame(Duration::ZERO);
    }
    player.key(Key::F(2));
    assert!(!player.sees("Dealing…") && !player.texts().contains(&"Deal 1".to_owned()));
}
