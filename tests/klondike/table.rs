//! The table and the mouse, with the default options.

use crate::support::*;
use igroteka::kit::{Color, Phase, Wake, vec2};

#[test]
fn the_window_shows_thirteen_outlined_places_and_two_buttons_on_a_picture() {
    let mut player = setup().locale("ru").seed(EASY).open("klondike");
    player.settle();
    assert_eq!((player.title(), player.size()), ("Игра \"Пасьянс-Косынка\"", vec2(1000.0, 700.0)));
    assert_eq!(player.locate("damask-tile").size(), player.size());
    assert_eq!(outlined_places(&player), 13);
    assert!(player.locate("Stock").contains(STOCK));
    assert_eq!(player.faces().len(), 7);
    assert_eq!(
        player.find_all("back").iter().filter(|back| back.y >= player.locate("Pile(0)").y).count(),
        21
    );
    for button in ["Новая игра", "Выход"] {
        assert!(player.locate(button).x > player.locate("Foundation(3)").right());
    }
    assert_eq!(player.wake(), Wake::OnInput);

    let before = player.faces();
    player.click_on("Новая игра");
    player.wait(SECOND);
    player.settle();
    assert_ne!(player.faces(), before);
    player.click_on("Выход");
    assert!(player.has_exited());
}

#[test]
fn fast_clicks_each_turn_a_card_and_the_empty_stock_returns_them_in_order() {
    let mut player = deal(EASY);
    let dealt = player.faces();
    for _ in 0..3 {
        (0..3).for_each(|_| player.click(STOCK));
        player.land();
        assert_eq!(player.card("KC"), player.locate("Waste"));
        (0..22).for_each(|_| player.click(STOCK));
        player.land();
        assert_eq!(player.faces(), dealt);
    }
}

#[test]
fn a_single_click_moves_nothing_and_a_double_click_sends_a_card_home() {
    let mut player = deal(EASY);
    let dealt = player.faces();
    for _ in 0..2 {
        player.click(player.card("AS").center());
        player.land();
    }
    player.double_click("2S");
    assert_eq!(player.faces(), dealt);
    player.double_click("AS");
    player.double_click("2S");
    assert_eq!(player.card("2S"), player.locate("Foundation(0)"));
    assert!(player.find("card QS").is_some(), "the uncovered card turns over");
}

#[test]
fn a_held_card_is_outlined_in_yellow_and_flies_back_from_a_wrong_pile() {
    let (mut player, yellow) = (deal(EASY), Color::from_hex(0xFFE100));
    let dealt = player.faces();
    player.press(player.card("4D").center());
    player.move_to(player.card("8H").center());
    assert_eq!(player.outlines(yellow).len(), 1);
    assert!(player.outlines(yellow)[0].center().distance(player.card("4D").center()) < 1.0);
    player.release();
    assert_ne!(player.faces(), dealt, "it flies rather than jumps");
    player.settle();
    assert_eq!((player.faces(), player.outlines(yellow).len()), (dealt, 0));
}

#[test]
fn a_card_lands_on_a_legal_pile_that_it_touches_even_if_it_covers_more_of_another() {
    let mut player = deal(EASY);
    player.drag(player.card("5S").center(), player.card("AH").center() - vec2(30.0, 0.0));
    player.land();
    assert_eq!(player.card("5S").x, player.card("6H").x);
    player.drag(
        player.card("AS").center(),
        player.locate("Foundation(2)").center() - vec2(40.0, 0.0),
    );
    player.land();
    assert_eq!(player.card("AS"), player.locate("Foundation(2)"));
}

#[test]
fn a_run_moves_as_one_and_a_card_comes_back_from_a_foundation() {
    let mut player = deal(EASY);
    player.carry("4D", "5S");
    player.carry("5S", "6H");
    assert_eq!(player.card("4D").x, player.card("6H").x);
    player.double_click("AH");
    player.carry("AH", "2S");
    assert_eq!(player.card("AH").x, player.card("2S").x);
}

#[test]
fn an_interrupted_drag_strands_no_card() {
    let interruptions: [fn(&mut igroteka::testing::Player); 3] = [
        |player| player.touch(1, Phase::Cancel, player.card("5S").center()),
        |player| [false, true].into_iter().for_each(|is_focused| player.focus(is_focused)),
        |player| [(360, 640), (1000, 700)].into_iter().for_each(|(w, h)| player.resize(w, h)),
    ];
    for interrupt in interruptions {
        let mut player = deal(EASY);
        let (dealt, target) = (player.faces(), player.card("5S").center());
        player.touch(1, Phase::Down, player.card("4D").center());
        player.touch(1, Phase::Drag, target);
        player.touch(2, Phase::Down, STOCK);
        player.touch(2, Phase::Up, STOCK);
        interrupt(&mut player);
        player.touch(1, Phase::Up, target);
        player.land();
        assert_eq!(player.faces(), dealt);
    }
}

#[test]
fn after_a_win_by_mouse_the_foundations_cycle_until_a_new_game() {
    let mut player = deal(EASY);
    win_unaided(&mut player, EASY);
    assert!(player.take_sounds().contains(&"win"));
    let mut ranks = String::new();
    while ranks.len() < 40 {
        let faces: Vec<_> = player.faces().into_keys().collect();
        assert!(
            faces.len() == 4 && faces.iter().all(|card| card[..1] == faces[0][..1]),
            "{faces:?}"
        );
        if !ranks.ends_with(&faces[0][..1]) {
            ranks += &faces[0][..1];
        }
        // No rank is missed at this pace, so each shows long enough to be read.
        player.wait(SECOND * 2 / 5);
    }
    assert!(ranks.contains("23456789TJQKA23456789TJQKA2"), "{ranks}");
    assert!(player.locate("trophy").y > player.locate("Foundation(0)").bottom());
    player.new_game();
    player.settle();
    assert_eq!((player.faces().len(), player.wake()), (7, Wake::OnInput));
}

#[test]
fn a_phone_can_play_a_whole_game_either_way_up() {
    for (width, height) in [(360, 640), (568, 320)] {
        let mut player = setup().size(width, height).seed(EASY).open("klondike");
        player.play_helped_until(|player| player.is_won());
    }
}

#[test]
fn of_two_legal_piles_a_card_takes_the_one_that_it_overlaps_more() {
    for shift in [-40.0, 40.0] {
        let mut player = deal(EASY);
        let target = player.locate("Foundation(1)");
        player.drag(player.card("AS").center(), target.center() + vec2(shift, 0.0));
        player.land();
        assert_eq!(player.card("AS"), target);
    }
}

#[test]
fn a_double_click_sends_a_card_home_from_the_waste() {
    let mut player = deal(EASY);
    (0..2).for_each(|_| player.click(STOCK));
    player.land();
    player.double_click("AC");
    assert_eq!(player.card("AC"), player.locate("Foundation(0)"));
}

#[test]
fn new_game_and_exit_are_the_two_largest_controls() {
    let player = deal(EASY);
    let mut controls = player.find_all("control");
    controls.sort_by(|a, b| (b.w * b.h).total_cmp(&(a.w * a.h)));
    assert!(controls[0].contains(player.locate("New game").center()));
    assert!(controls[1].contains(player.locate("Exit").center()));
    assert!(controls[2].h < controls[1].h);
}
