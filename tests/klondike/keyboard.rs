//! Every patience by keyboard alone.

use crate::support::*;
use igroteka::kit::{Direction, Key, Rect};
use igroteka::testing::Player;

/// Presses Tab until a control has the focus.
#[track_caller]
fn tab_to(player: &mut Player, name: &str) {
    for _ in 0..30 {
        player.key(Key::Tab);
        if player.find(name).is_some_and(|it| player.locate("focus").contains(it.center())) {
            return;
        }
    }
    panic!("Tab never comes to {name}");
}

#[track_caller]
fn use_controls(player: &mut Player, names: &[&str]) {
    for name in names {
        tab_to(player, name);
        player.key(Key::Enter);
    }
}

/// Presses arrows until the cursor is on these cards. The piles begin at `piles_top`.
fn move_cursor(player: &mut Player, goal: Rect, piles_top: f32) {
    for _ in 0..40 {
        let cursor = player.locate("cursor");
        if cursor == goal {
            return;
        }
        let is_in_row = (cursor.y < piles_top) == (goal.y < piles_top);
        let way = if is_in_row && cursor.x != goal.x {
            if cursor.x < goal.x { Direction::Right } else { Direction::Left }
        } else if cursor.y < goal.y {
            Direction::Down
        } else {
            Direction::Up
        };
        player.key(Key::Arrow(way));
    }
    panic!("the arrows never come to {goal:?}");
}

/// Makes the moves that H shows until the game is won, and then deals the next.
fn win_by_keys(mut player: Player) {
    let piles_top = player.locate("Pile(0)").y;
    player.key(Key::Arrow(Direction::Down));
    player.key(Key::Char('h'));
    player.think();
    for _ in 0..900 {
        let scene = player.scene();
        let find = |name: &str| scene.iter().find(|it| it.0 == name).map(|it| it.1);
        match (find("hint source"), find("hint target")) {
            (Some(source), Some(target)) => {
                for cards in [source, target] {
                    move_cursor(&mut player, cards, piles_top);
                    player.key(Key::Space);
                }
            }
            (Some(_), None) => player.key(Key::Char('d')),
            (None, _) if find("Thinking…").is_some() => player.think(),
            (None, _) => break,
        }
        player.key(Key::Char('h'));
    }
    // Space must come while the show is on.
    assert!((0..40).any(|_| {
        player.frame(SECOND / 4);
        player.is_won()
    }));
    player.key(Key::Space);
    assert_eq!(player.spoken_focus().as_deref(), Some("button Next game"));
    player.key(Key::Enter);
    player.think();
    assert_eq!(player.moves(), 0);
}

#[test]
fn klondike_is_won_by_keys() {
    win_by_keys(deal(EASY));
}

#[test]
fn freecell_is_won_by_keys() {
    win_by_keys(setup().seed(617).open("freecell"));
}

#[test]
fn spider_is_won_by_keys() {
    win_by_keys(setup().seed(1).open("spider"));
}

#[test]
fn the_key_that_starts_the_show_does_not_stop_it_by_repeating() {
    let mut player = deal(EASY);
    use_controls(&mut player, &["Menu"]);
    tab_to(&mut player, "Show me");
    for _ in 0..3 {
        player.key_down(Key::Enter);
        player.think();
    }
    player.key_up(Key::Enter);
    (0..3).for_each(|_| player.frame(SECOND));
    assert_eq!(player.moves(), 3);
}

#[test]
fn the_focus_stays_on_its_button_when_a_score_comes_or_goes() {
    let mut player = deal(EASY);
    player.follow("klondike/3/vegas");
    use_controls(&mut player, &["New game"]);
    player.key(Key::Enter);
    player.think();
    assert!(!player.has_exited() && player.find("Score").is_none());
    assert!(player.locate("focus").contains(player.locate("New game").center()));
}

#[test]
fn the_help_names_only_keys_that_work_in_the_game() {
    for (game, keys) in
        [("klondike", [true, true]), ("freecell", [true, false]), ("spider", [false, true])]
    {
        let mut player = setup().seed(1).open(game);
        player.key(Key::F(1));
        let help = player.spoken().concat();
        assert!(help.contains("N deals"), "{game}");
        assert_eq!(["A sends", "D draws"].map(|key| help.contains(key)), keys, "{game}");
    }
}

#[test]
fn space_moves_the_part_of_a_run_that_fits_a_sends_safe_cards_home_and_n_deals() {
    let mut player = deal(EASY);
    player.carry("4D", "5S");
    player.key(Key::Arrow(Direction::Down));
    let piles_top = player.locate("Pile(0)").y;
    for card in ["4D", "6H"].map(|name| player.card(name)) {
        move_cursor(&mut player, card, piles_top);
        player.key(Key::Space);
    }
    player.key(Key::Char('a'));
    player.land();
    assert_eq!(player.card("5S").x, player.card("6H").x);
    assert!(player.card("AH").y < piles_top && player.card("2S").y < piles_top);
    player.key(Key::Char('n'));
    player.think();
    assert!(!player.sees("Deal 3"));
}
