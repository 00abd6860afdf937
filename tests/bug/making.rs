//! Puzzles that players make and send.

use crate::puzzles::{follow_hints, show_map};
use crate::{MOMENT, Playing, open};
use igroteka::kit::Key;
use igroteka::testing::Player;

fn open_maker() -> Player {
    let mut player = open();
    show_map(&mut player);
    player.click_on("Make a puzzle");
    player.wait(MOMENT);
    player
}

#[test]
fn a_made_puzzle_is_proved_in_slices_and_solved_by_a_friend_from_its_link() {
    let mut player = open_maker();
    player.click(player.cell_of(5, 2, 2));
    (0..2).for_each(|_| player.click_on("Walls +"));
    let mut player = player.kill_and_restart();
    player.settle();
    assert!(player.sees("Proved") && player.find_all("stump").len() == 2);
    player.click_on("Share");
    let (message, mut friend) = (player.clipboard().clone(), open());
    friend.paste(&format!("Try “{message}”!"));
    friend.settle();
    assert!(friend.sees("A player’s puzzle") && friend.find_all("stump").len() == 2);
    let mut friend = friend.kill_and_restart();
    follow_hints(&mut friend);
    assert!(message.contains(&format!("{} steps", friend.figure("Steps: "))), "{message}");

    player.click_on("Remove all stumps");
    player.key(Key::Escape);
    for name in ["My games", "My puzzle"] {
        player.wait(MOMENT);
        player.click_on(name);
    }
    assert_eq!(player.find_all("stump").len(), 2);
}

#[test]
fn a_puzzle_that_is_too_large_to_prove_says_so_at_once() {
    let mut player = open_maker();
    for (button, times) in [("Walls +", 4), ("Width +", 2), ("Height +", 2)] {
        (0..times).for_each(|_| player.click_on(button));
    }
    assert!(player.sees("Too large to prove"));
    player.click_on("Share");
    assert!(player.clipboard().is_empty());
    player.follow("bug/puzzle/7x7/0000000000/6");
    assert!(player.sees("Too large to prove") && player.find("dialog").is_some());
    player.follow("bug/puzzle/7x7/00/2");
    assert!(player.sees("link to the puzzle is damaged"));
}

#[test]
fn removing_all_stumps_can_be_undone() {
    let mut player = open_maker();
    player.click(player.cell_of(5, 2, 2));
    player.click_on("Remove all stumps");
    assert_eq!(player.find_all("stump").len(), 0);
    player.click_on("Undo");
    assert_eq!(player.find_all("stump").len(), 2);
}
