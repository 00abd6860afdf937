//! The reason for a hint, and the review of a game.

use crate::support::*;
use igroteka::kit::{Direction, Key, PadButton, RectExt, Wake, vec2};
use igroteka::testing::Player;

const SIZES: [(u16, u16); 6] =
    [(320, 568), (568, 320), (390, 844), (844, 390), (900, 520), (1000, 700)];

/// Deal 192 after five moves, of which the third lost it.
fn lost_game() -> Player {
    let mut player = deal(192);
    (0..2).for_each(|_| player.click(STOCK));
    player.land();
    player.carry("JD", "QS");
    (0..2).for_each(|_| player.click(STOCK));
    player.land();
    player
}

fn in_review() -> Player {
    let mut player = lost_game();
    player.command("Lost where?");
    player.think();
    player.land();
    player
}

/// The number of the move that the review shows, from the caption under the table.
fn shown_move(player: &Player) -> Option<u32> {
    let number = |text: &String| {
        let rest = text.strip_prefix("text Move ")?;
        rest.split_once(':').or(rest.split_once(" of "))?.0.parse().ok()
    };
    player.spoken().iter().find_map(number)
}

#[test]
fn a_hint_says_why_for_as_long_as_it_shows_and_covers_no_card() {
    let mut player = deal(EASY);
    let before = player.texts();
    player.take_announcements();
    let hint = player.ask().expect("there is a hint");
    let said = player.take_announcements().join(" ");
    let reason = said.rsplit(". ").next().unwrap();
    assert!(
        said.contains("Hint: ") && player.sees(reason) && !before.iter().any(|it| it == reason)
    );
    for (width, height) in SIZES {
        player.resize(width, height);
        let lines =
            player.texts().into_iter().filter(|line| line.len() > 2 && reason.starts_with(line));
        assert_ne!(lines.map(|line| assert_clear_of_cards(&player, &line)).count(), 0, "{width}");
    }
    player.play(hint);
    assert!(!player.sees(reason));
}

#[test]
fn fair_hints_do_not_tell_that_a_deal_is_lost() {
    let mut player = deal(HOPELESS);
    player.choose("Hints use only what I have seen");
    player = player.kill_and_restart();
    assert!(player.ask().is_some());
    assert!(!player.sees("no win") && player.sees("Helped"));
}

#[test]
fn the_table_follows_a_finger_on_the_chart_above_it_at_every_size() {
    let mut player = in_review();
    for (width, height) in SIZES {
        player.resize(width, height);
        let chart = player.locate("chart");
        player.press(chart.center());
        player.move_to(vec2(chart.x, chart.center().y));
        let at_deal = player.faces();
        assert!(shown_move(&player) == Some(1) && at_deal.len() == 7);
        player.move_to(vec2(chart.right(), chart.bottom() + 60.0));
        assert!(player.sees("After the last move") && player.faces() != at_deal);
        player.release();
        assert!(chart.bottom() < player.card("JD").y);
        for name in ["chart", "Close", "Back", "Replay", "Forward", "Play from here"] {
            assert_clear_of_cards(&player, name);
        }
        let controls = player.find_all("control");
        assert!(controls.iter().all(|it| it.size().min_element() >= 44.0), "{controls:?}");
        assert!(controls.iter().all(|it| it.inset(1.0).right() < f32::from(width)));
    }
}

#[test]
fn a_review_is_worked_by_keys_by_gamepad_and_by_ear() {
    let mut player = lost_game();
    player.command("Lost where?");
    player.think();
    assert!(player.take_announcements().concat().contains("lost the game"));
    player.key(Key::Home);
    player.take_announcements();
    player.key(Key::Arrow(Direction::Right));
    let said = player.take_announcements().concat();
    assert!(said.contains("Move 2") && said.contains("Played: draw from the stock"), "{said}");
    player.pad(PadButton::Arrow(Direction::Down));
    let said = player.take_announcements().concat();
    assert!(said.contains("Played: jack of diamonds") && said.contains("Better: "), "{said}");
    player.assert_text_fits();
    assert!(player.spoken().iter().any(|it| it.contains("Chart of the chance to win")));
    player.pad(PadButton::LeftTrigger);
    player.pad(PadButton::X);
    assert_eq!(player.moves(), 1);
}

#[test]
fn a_review_can_be_left_at_once_and_leaves_the_game_as_it_was() {
    let mut player = lost_game();
    let (faces, time) = (player.faces(), player.figure("Time"));
    player.command("Lost where?");
    player.frame(4 * SECOND);
    player.key(Key::Escape);
    assert_eq!((player.faces(), player.moves(), player.figure("Time")), (faces, 5, time));
    assert!(!player.sees("Helped"));

    player = player.kill_and_restart();
    player.click(STOCK);
    assert!(player.sees("Helped"), "a move after a review is helped");
}

#[test]
fn a_complete_review_rests() {
    let mut player = in_review();
    while player.find("review progress").is_some() {
        player.frame(SECOND);
    }
    player.land();
    assert!(player.wake() == Wake::OnInput && !player.is_working());
}

#[test]
fn a_game_that_was_given_up_is_played_on_from_its_review_and_counted_once() {
    let mut player = lost_game();
    player.new_game();
    player.land();
    player.click(STOCK);
    for name in ["Menu", "Statistics", "Finished games", "1 January 2030"] {
        player.click_on(name);
    }
    player.think();
    assert_eq!(shown_move(&player), Some(3));
    player.click_on("Play from here");
    player = player.kill_and_restart();
    assert!(player.sees("Deal 192") && player.moves() == 2);
    (0..3).for_each(|_| player.click_on("Redo"));
    assert_eq!(player.moves(), 5);
    player.click(STOCK);
    assert!(player.sees("Helped"));
    assert_eq!(player.statistic("Played")[0], "2");
    assert_eq!(player.journal("klondike").unfinished().len(), 2);
}

#[test]
fn playing_on_from_the_review_of_a_win_leaves_one_win() {
    let mut player = deal(EASY);
    player.play_helped_until(Player::is_won);
    player.click_on("Review");
    player.key(Key::End);
    player.key(Key::Enter);
    assert!(player.sees("After the last move"), "a won table cannot be played on");
    player.click_on("Back");
    player.click_on("Play from here");
    player.land();
    player.play_helped_until(Player::is_won);
    assert_eq!(player.statistic("Played")[0], "1");
    assert_eq!(player.statistic("Of them with help")[0], "1");
}
