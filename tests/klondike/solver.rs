//! Hints, the indicator, "show me" and the way back.

use crate::support::*;
use igroteka::kit::{Rng, Wake};
use igroteka::testing::Player;

fn with_indicator(number: u64) -> Player {
    let mut player = deal(number);
    player.choose("Show whether I can still win (counts as help)");
    player
}

fn verdict(player: &mut Player) -> &'static str {
    player.think();
    ["Winnable", "Lost", "Undecided"]
        .into_iter()
        .find(|text| player.find(text).is_some())
        .expect("a verdict")
}

/// Tries drags and draws at random until one is legal.
fn random_move(player: &mut Player, rng: &mut Rng) {
    let before = player.moves();
    let cards: Vec<_> =
        player.scene().into_iter().filter(|(name, _)| name.starts_with("card ")).collect();
    let places: Vec<_> =
        player.scene().into_iter().filter(|(name, _)| name.ends_with(')')).collect();
    for _ in 0..12 {
        player.drag(corner(rng.pick(&cards).unwrap().1), corner(rng.pick(&places).unwrap().1));
        if player.moves() > before {
            return player.land();
        }
    }
    player.click(STOCK);
    player.land();
}

#[test]
fn hints_win_after_moves_of_the_players_own() {
    let (mut player, mut rng) = (with_indicator(EASY), Rng::new(1));
    player.deal_with("Three");
    for detour in 1..=5 {
        player.follow_hints_until(|player| player.moves() >= 6 * detour);
        random_move(&mut player, &mut rng);
        if verdict(&mut player) != "Winnable" {
            player.click_on("Undo");
            player.land();
        }
    }
    player.follow_hints_until(Player::is_won);
    assert_eq!(player.statistic("Of them with help"), ["0", "1"]);
}

#[test]
fn an_ace_on_another_foundation_than_hinted_keeps_the_plan() {
    let mut player = deal(EASY);
    let has_moved_ace = (0..10).any(|_| {
        let (from, to) = player.ask().expect("there is a hint");
        let is_ace = to == Some(player.locate("Foundation(0)"));
        player.play((from, if is_ace { player.find("Foundation(3)") } else { to }));
        is_ace
    });
    assert!(has_moved_ace);
    assert!(player.ask().is_some());
    player.play_helped_until(|player| player.is_won());
}

#[test]
fn with_no_win_the_hint_says_so_and_offers_what_it_can() {
    let mut player = deal(HOPELESS);
    let hint = player.ask().expect("a sensible move");
    assert!(player.sees("There is no win from here. You could still try this move."));
    player.play(hint);
    let runs_out = (0..300).any(|_| player.ask().map(|hint| player.play(hint)).is_none());
    assert!(runs_out, "the hints go in circles");
    assert!(player.sees("There is no win from here."));
}

#[test]
fn the_indicator_is_off_at_first_and_the_table_rests_once_it_knows() {
    assert!(deal(EASY).find("Winnable").is_none());
    for (number, expected) in [(EASY, "Winnable"), (HOPELESS, "Lost")] {
        let mut player = with_indicator(number);
        assert_eq!(verdict(&mut player), expected);
        player.settle();
        assert_eq!(player.wake(), Wake::OnInput);
    }
}

#[test]
fn after_a_losing_move_and_ten_more_lost_where_leads_back_to_just_before_it() {
    let (mut player, mut rng) = (with_indicator(192), Rng::new(1));
    (0..2).for_each(|_| player.click(STOCK));
    player.land();
    let last_winnable = (player.moves(), player.faces());
    assert_eq!(verdict(&mut player), "Winnable");
    player.carry("JD", "QS");
    assert_eq!(verdict(&mut player), "Lost");
    (0..10).for_each(|_| random_move(&mut player, &mut rng));
    player.command("Lost where?");
    player.think();
    player.land();
    assert!(player.sees("lost the game") && player.sees(&format!("Move {}:", last_winnable.0 + 1)));
    assert!(player.find("mistake source").or(player.find("unlucky source")).is_some());
    player.click_on("Play from here");
    player.land();
    assert_eq!((player.moves(), player.faces()), last_winnable);
    player.play_helped_until(|player| player.is_won());
}

#[test]
fn the_way_back_says_when_there_is_none_or_no_need() {
    for (number, message) in [(EASY, "Nothing is lost"), (HOPELESS, "could never be won")] {
        let mut player = deal(number);
        player.click(STOCK);
        player.command("Lost where?");
        player.think();
        assert!(player.sees(message));
        player.click_on("Close");
        assert_eq!(player.moves(), 1);
    }
}

#[test]
fn show_me_plays_the_win_and_stops_at_a_click() {
    let mut player = deal(EASY);
    player.command("Show me");
    player.think();
    player.wait(3 * SECOND);
    let shown = player.moves();
    player.click(STOCK);
    player.wait(3 * SECOND);
    assert!(shown > 3 && player.moves() == shown);
    player.command("Show me");
    player.wait(100 * SECOND);
    assert!(player.is_won());
    assert_eq!(
        (player.statistic("Of them with help")[0].as_str(), player.statistic("Streak")[0].as_str()),
        ("0", "0")
    );
}

#[test]
fn a_new_game_can_be_lost_from_the_start_only_if_any_deal_was_asked_for() {
    let mut player = with_indicator(EASY);
    player.deal_with("Any winnable");
    player.deal_with("Three");
    let next_verdict = |player: &mut Player| {
        player.new_game();
        verdict(player)
    };
    assert!((0..2).all(|_| next_verdict(&mut player) == "Winnable"));
    player.deal_with("Any at all");
    assert!((0..30).any(|_| next_verdict(&mut player) == "Lost"));
}

#[test]
fn a_win_after_only_the_way_back_is_counted_apart() {
    let mut player = deal(192);
    (0..2).for_each(|_| player.click(STOCK));
    player.land();
    player.carry("JD", "QS");
    player.command("Lost where?");
    player.think();
    player.click_on("Close");
    player.command("Restart");
    player.land();
    win_unaided(&mut player, 192);
    assert_eq!(player.statistic("Of them with help")[0], "1");
}

#[test]
fn the_help_says_that_the_solver_sees_hidden_cards() {
    let mut player = deal(EASY);
    player.command("Help");
    assert!(player.sees("the solver knows the face-down cards"));
}

#[test]
fn a_message_makes_way_for_the_next_dialog() {
    let mut player = deal(HOPELESS);
    player.ask();
    assert!(player.sees("There is no win"));
    player.command("Settings");
    assert!(!player.sees("There is no win"));
}

#[test]
fn a_right_click_stops_the_show_too() {
    let mut player = deal(EASY);
    player.command("Show me");
    player.think();
    player.frame(SECOND);
    player.right_click(STOCK);
    player.frame(SECOND);
    assert_eq!(player.moves(), 1);
}

#[test]
fn a_paused_table_does_not_claim_to_be_thinking() {
    let mut player = with_indicator(EASY);
    player.click_on("Pause");
    player = player.kill_and_restart();
    assert!(!player.sees("Thinking…"));
    player.click_on("Continue");
    assert_eq!(verdict(&mut player), "Winnable");
}
