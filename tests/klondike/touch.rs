//! Single taps, a win's show, and what a screen reader hears of it all.

use crate::support::*;
use igroteka::kit::{Key, Phase, Vec2, Wake};
use igroteka::testing::{Disk, Player};

fn tap(player: &mut Player, at: Vec2) {
    player.touch(0, Phase::Down, at);
    player.touch(0, Phase::Up, at);
}

fn is_showing(player: &Player) -> bool {
    player.scene().iter().any(|(name, _)| name.starts_with("show "))
}

/// A game whose last card has just landed.
fn just_won(mut player: Player) -> Player {
    player.play_helped_until(|player| player.find("Finish").is_some());
    player.click_on("Finish");
    while !player.is_won() {
        player.frame(SECOND / 4);
    }
    player
}

#[test]
fn a_finger_moves_a_card_with_one_tap_and_one_with_nowhere_to_go_shakes() {
    let mut player = deal(EASY);
    let (eight, ace) = (player.card("8H"), player.card("AS"));
    tap(&mut player, eight.center());
    player.frame(SECOND / 60);
    assert!(player.card("8H").x != eight.x && player.card("8H").y == eight.y);
    player.land();
    assert_eq!((player.card("8H"), player.moves()), (eight, 0));

    tap(&mut player, ace.center());
    player.wait(SECOND / 3);
    assert!(player.find("sparkle").is_some() && player.take_sounds().contains(&"home"));
    player.land();
    assert_eq!((player.card("AS"), player.find("sparkle")), (player.locate("Foundation(0)"), None));
}

#[test]
fn a_choice_of_what_a_tap_does_binds_a_finger_too() {
    let mut player = deal(EASY);
    player.choose("Nothing");
    player = player.kill_and_restart();
    let ace = player.card("AS").center();
    tap(&mut player, ace);
    assert_eq!(player.moves(), 0);
}

#[test]
fn what_was_chosen_in_an_earlier_release_stays_and_the_rest_takes_the_new_defaults() {
    let family = include_str!("../fixtures/klondike/family-1.json");
    let profile = include_str!("../fixtures/klondike/profile-2.json");
    for (tap_was, winnable_only, moves) in [("Picks", "true", 0), ("Nothing", "false", 1)] {
        let disk = Disk::default();
        disk.write("patience.family.json", family.replace("Picks", tap_was));
        let chosen = format!(r#""winnable_only":{winnable_only},"grade":2"#);
        disk.write(
            "klondike.profile.json",
            profile.replace(r#""winnable_only":true,"grade":0"#, &chosen),
        );
        let mut player = setup().disk(&disk).seed(EASY).open("klondike");
        player.land();
        let four = player.card("4D").center();
        tap(&mut player, four);
        assert_eq!(player.moves(), moves, "{tap_was}");
        assert!(player.find("rank-t").is_some(), "Russian letters stay");
        player.click(STOCK);
        player.command("New game…");
        assert!(is_chosen(&player, if moves == 0 { "Hard" } else { "Any winnable" }));
    }
}

#[test]
fn a_win_is_a_show_under_the_foundations_that_a_press_skips() {
    let mut player = just_won(deal(EASY));
    for _ in 0..8 {
        player.frame(SECOND / 2);
        assert!(is_showing(&player) && player.find("Next game").is_none());
        let scene = player.scene();
        let cards: Vec<_> = scene.iter().filter(|(name, _)| name.starts_with("card ")).collect();
        assert!(cards.len() > 8, "cards fly");
        for (index, (_, card)) in cards[cards.len() - 4..].iter().enumerate() {
            let slot = player.locate(&format!("Foundation({index})"));
            assert!(card.center().distance(slot.center()) < 1.0, "the foundations are on top");
        }
    }
    player.click(player.size() / 2.0);
    assert!(!is_showing(&player) && player.find("Next game").is_some());
}

#[test]
fn with_reduced_motion_a_win_has_no_show_and_draws_no_stream_of_frames() {
    let mut player = deal(EASY);
    player.choose("Reduced motion");
    let player = just_won(player);
    assert!(!is_showing(&player) && player.find("Next game").is_some());
    assert!(matches!(player.wake(), Wake::After(_)));
}

#[test]
fn automatic_moves_undo_pause_and_finish_are_spoken() {
    let mut player = deal(EASY);
    player.choose("Safe cards go home by themselves");
    let mut hear = |act: fn(&mut Player), words: &[&str]| {
        player.take_announcements();
        act(&mut player);
        let heard = player.take_announcements().join(" ");
        assert!(words.iter().all(|word| heard.contains(word)), "{heard}");
    };
    let aces =
        ["ace of hearts from Pile 2 to Foundation", "ace of spades from Pile 3 to Foundation"];
    hear(|player| player.click(STOCK), &aces);
    hear(|player| player.ctrl(Key::Char('z')), &["Undone: draw from the stock", aces[0], aces[1]]);
    hear(|player| player.ctrl(Key::Char('y')), &["Redone: draw from the stock", aces[0]]);
    hear(|player| player.click_on("Pause"), &["The game is paused"]);
    hear(|player| player.click_on("Continue"), &["The game goes on"]);
    hear(|player| player.follow_hints_until(|player| player.find("Finish").is_some()), &[]);
    hear(|player| player.click_on("Finish"), &["The remaining cards go home"]);
    hear(|player| player.wait(SECOND), &["to Foundation"]);
}

#[test]
fn the_indicator_is_help() {
    let mut player = deal(EASY);
    player.choose("Show whether I can still win (counts as help)");
    assert!(player.sees("Winnable") && player.sees("Helped"));
}
