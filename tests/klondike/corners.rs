//! Refused moves, the early stages, and the end of a game on every screen.

use crate::support::*;
use igroteka::kit::{Key, Rect, RectExt};
use igroteka::testing::Player;

const SCREENS: [(u16, u16); 5] = [(1000, 700), (360, 640), (320, 568), (640, 360), (568, 320)];

fn foundations(player: &Player) -> [Rect; 4] {
    [0, 1, 2, 3].map(|index| player.locate(&format!("Foundation({index})")))
}

#[test]
fn an_emptied_pile_and_an_empty_foundation_refuse_other_cards() {
    let mut player = deal(EASY);
    player.double_click("AS");
    player.carry("AH", "2S");
    player.play_helped_until(|player| {
        let pile = player.locate("Pile(0)");
        !player.faces().values().any(|&at| at == (pile.x.round() as i32, pile.y.round() as i32))
    });
    let (before, moves) = (player.faces(), player.moves());
    let piles = player.locate("Pile(0)").y as i32;
    let cards = before.iter().filter(|(card, at)| at.1 >= piles && !card.starts_with('K'));
    assert!(cards.clone().count() > 3);
    cards.for_each(|(card, _)| player.carry(card, "Pile(0)"));
    assert_eq!((player.faces(), player.moves()), (before, moves));

    let mut player = deal(EASY);
    player.carry("2S", "Foundation(0)");
    assert_eq!((player.faces(), player.moves()), (deal(EASY).faces(), 0));
}

#[test]
fn a_covered_card_goes_home_neither_by_a_drag_nor_by_a_double_click() {
    let mut player = deal(EASY);
    player.double_click("AS");
    player.carry("AH", "2S");
    let before = player.faces();
    player.carry("2S", "AS");
    player.double_click("2S");
    assert_eq!((player.faces(), player.moves()), (before, 2));
}

#[test]
fn a_face_down_card_cannot_be_dragged_or_sent_home() {
    let mut player = deal(EASY);
    let (dealt, pile) = (player.faces(), player.locate("Pile(2)"));
    let hidden = pile.point() + 3.0;
    player.drag(hidden, player.locate("Foundation(0)").point() + 3.0);
    player.land();
    (0..2).for_each(|_| player.click(hidden));
    player.land();
    assert_eq!((player.faces(), player.moves()), (dealt, 0));
}

#[test]
fn the_early_stages_outline_every_place_return_the_waste_and_give_no_help() {
    for (stage, stock) in [("1: stock", 52), ("2: deal", 24)] {
        let mut player = deal(EASY);
        player.practise(stage);
        let dealt = player.faces();
        assert_eq!(outlined_places(&player), 13);
        let mut pass = || {
            let turn = |_| {
                player.click(STOCK);
                player.land();
                player.faces()
            };
            (0..=stock).map(turn).collect::<Vec<_>>()
        };
        let first = pass();
        assert_eq!((first.last(), &pass()), (Some(&dealt), &first), "{stage}");
        let hint = player.locate("Hint").center();
        assert!(player.find_all("disabled control").iter().any(|it| it.contains(hint)), "{stage}");
    }
}

#[test]
fn the_foundations_cycle_uncovered_on_every_screen_and_after_a_restart() {
    let mut player = deal(EASY);
    player.play_helped_until(|player| player.is_won());
    player = player.restart();
    for (width, height) in SCREENS {
        player.resize(width, height);
        let before: Vec<_> = player.faces().into_keys().collect();
        player.wait(SECOND);
        assert_ne!(player.faces().into_keys().collect::<Vec<_>>(), before);
        let (scene, places) = (player.scene(), foundations(&player));
        let is_banner = |name: &str| ["banner", "control"].contains(&name);
        for (name, rect) in scene.iter().filter(|(name, _)| is_banner(name)) {
            let covers = |place: &Rect| place.inset(1.0).overlaps(rect);
            assert!(!places.iter().any(covers), "{name} at {width}x{height}");
        }
    }
}

#[test]
fn the_finish_button_is_no_help_and_goes_away_when_a_card_is_face_down_again() {
    let (mut player, mut teacher) = (deal(EASY), deal(EASY));
    copy_win_until(&mut teacher, &mut player, |player| player.find("Finish").is_some());
    player.assert_text_fits();
    player.ctrl(Key::Char('z'));
    assert_eq!(player.find("Finish"), None);
    player.ctrl(Key::Char('y'));
    player.click_on("Finish");
    player.wait(20 * SECOND);
    assert_eq!(player.statistic("Won")[0], "1");
    assert_eq!(player.statistic("Of them with help")[0], "0");
}

#[test]
fn the_indicator_says_that_it_is_thinking_until_it_knows() {
    let mut player = deal(EASY);
    player.choose("Show whether I can still win (counts as help)");
    player.deal_with("Any at all");
    let has_thought = (0..30).any(|_| {
        player.click_on("New game");
        player.sees("Thinking…")
    });
    assert!(has_thought && player.find("Winnable").or(player.find("Lost")).is_none());
    player.think();
    assert!(["Winnable", "Lost", "Undecided"].iter().any(|text| player.find(text).is_some()));
}

#[test]
fn with_no_win_the_hint_points_to_a_legal_move() {
    let mut player = deal(HOPELESS);
    let step = player.ask().expect("a sensible move");
    player.play(step);
    assert_eq!(player.moves(), 1);
}
