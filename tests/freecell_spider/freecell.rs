//! FreeCell at the table.

use crate::support::{DESKTOP, SIDEWAYS, Table, UPRIGHT, assert_readable, open, resume, strip};
use igroteka::kit::Rng;
use igroteka::testing::Player;

/// In deal 8 these moves put a whole run on the king that ends the second pile.
const LONGEST_PILE: &str =
    "6S>w QC>2 JH>2 QH>x 6S>1 AC>w 5D>1 TS>2 9H>2 8C>2 7D>2 8S>y 4C>2 JS>1 3H>2 2S>2";

fn carry(player: &mut Player, from: &str, to: &str) {
    player.carry(player.locate(from), player.locate(to));
}

#[test]
fn a_whole_game_is_won_by_the_pointer_on_every_screen() {
    for size in [DESKTOP, UPRIGHT, SIDEWAYS] {
        let mut player = open("freecell/617", size);
        player.follow_hints(60);
        assert!(player.is_won(), "{size:?}");
    }
}

#[test]
fn hints_still_win_after_moves_of_the_players_own() {
    let mut player = open("freecell/3", DESKTOP);
    player.follow_hints(15);
    assert!(player.move_at_random(&mut Rng::new(1)));
    player.ask();
    assert!(player.foresees_win());
    player.follow_hints(60);
    assert!(player.is_won());
}

#[test]
fn a_double_click_parks_a_card_and_the_ace_under_it_goes_home_until_undone() {
    // In deal 1 the sixth pile ends in AS AC 2C 3D.
    let mut player = open("freecell/1", DESKTOP);
    carry(&mut player, "card 3D", "Cell(2)");
    let two = strip(player.locate("card 2C"));
    player.click(two);
    player.click(two);
    player.land();
    let top_at =
        |player: &Player, card: &str, place: &str| player.locate(card) == player.locate(place);
    assert!(top_at(&player, "card 3D", "Cell(2)"));
    assert!(
        top_at(&player, "card 2C", "Foundation(0)") && top_at(&player, "card AS", "Foundation(1)")
    );
    assert_eq!(player.figure("Moves"), 2);

    player.click_on("Undo");
    player.land();
    assert_eq!(player.pile(5).len(), 5);
}

#[test]
fn a_run_that_is_too_long_says_how_many_cards_could_move() {
    // With the last move all four cells are full. JH TC would fit on the queen.
    let mut player = resume("freecell", 1, "", "8C>w TC>7 6H>x 6S>y 9C>z", DESKTOP);
    carry(&mut player, "card JH", "card QS");
    assert_eq!(player.figure("Moves"), 5);
    assert!(player.sees("room to move only 1 at once"), "{:?}", player.texts());

    player.click_on("Undo");
    player.land();
    carry(&mut player, "card JH", "card QS");
    assert_eq!(player.pile(3).len(), 8);
}

#[test]
fn a_lost_deal_is_called_lost() {
    let mut player = open("freecell/781948", DESKTOP);
    player.ask();
    assert!(player.sees("There is no win from here") && !player.foresees_win());
}

#[test]
fn a_game_with_cards_in_cells_comes_back_after_a_restart() {
    let mut player = open("freecell/617", DESKTOP);
    player.follow_hints(12);
    let cards =
        |player: &Player| player.scene().into_iter().filter(|(name, _)| name.starts_with("card "));
    let before: Vec<_> = cards(&player).collect();
    let mut player = player.restart();
    player.land();
    assert_eq!(cards(&player).collect::<Vec<_>>(), before);
}

#[test]
fn the_longest_possible_pile_can_be_read_on_the_smallest_screens() {
    for size in [UPRIGHT, SIDEWAYS] {
        assert_readable(&mut resume("freecell", 8, "", LONGEST_PILE, size), 1, 19);
    }
}

#[test]
fn a_squeezed_pile_is_dragged_anywhere_and_the_part_that_fits_moves() {
    let mut player = resume("freecell", 8, "", LONGEST_PILE, SIDEWAYS);
    let (bottom, cell) = (player.pile(1)[0].1, player.locate("Cell(3)"));
    let head = player.pile(1)[6].1;
    player.drag(strip(bottom), strip(bottom) + cell.point() - head.point());
    player.land();
    assert_eq!((player.pile(1).len(), player.figure("Moves")), (18, 17));
}
