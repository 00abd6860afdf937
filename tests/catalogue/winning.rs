//! Whole games, won by the pointer.

use crate::support::{land, open, patiences};
use igroteka::kit::{Phase, Rect, Vec2, vec2};
use igroteka::testing::Player;
use std::time::Duration;

/// For each game, a deal that the solver wins with little work.
const QUICK_DEALS: &[(&str, u64)] = &[
    ("klondike", 3),
    ("freecell", 617),
    ("spider", 1),
    ("pyramid", 1),
    ("tripeaks", 1),
    ("golf", 16),
    ("black-hole", 11),
    ("yukon", 1),
    ("russian", 13),
    ("east-haven", 1),
    ("canfield", 9),
    ("forty-thieves", 1),
    ("bakers-game", 8),
    ("eight-off", 3),
    ("seahaven", 3),
    ("beleaguered-castle", 14),
    ("fan", 2),
    ("scorpion", 1),
    ("wasp", 1),
    ("spiderette", 17),
    ("simple-simon", 10),
];

/// A move as a hint shows it: its cards, and their target unless it is the stock.
type Hint = (Rect, Option<Rect>);

#[test]
#[ignore = "slow"]
fn slow_every_patience_is_won_by_a_mouse_on_a_desktop_and_by_taps_on_a_phone() {
    for id in patiences() {
        win(open(&quick_deal(id), (1000, 700)), drag);
        win(open(&quick_deal(id), (360, 640)), tap);
    }
}

#[test]
fn pyramid_is_won_by_taps() {
    win(open(&quick_deal("pyramid"), (360, 640)), tap);
}

fn quick_deal(id: &str) -> String {
    let deal = QUICK_DEALS.iter().find(|&&(game, _)| game == id);
    format!("{id}/{}", deal.unwrap_or_else(|| panic!("{id} has no quick deal")).1)
}

fn drag(player: &mut Player, (from, to): Hint) {
    match to {
        Some(to) => player.drag(grip(from), grip(to)),
        None => player.click(from.center()),
    }
}

fn tap(player: &mut Player, (from, _): Hint) {
    for phase in [Phase::Down, Phase::Up] {
        player.touch(1, phase, grip(from));
    }
}

/// A point in the strip of a card that always shows.
fn grip(card: Rect) -> Vec2 {
    card.point() + vec2(card.w / 2.0, 3.0)
}

/// Follows the hints until every card has gone.
fn win(mut player: Player, make: fn(&mut Player, Hint)) {
    let case = format!("{:?} at {}", player.game(), player.size());
    let button = player.locate("Hint").center();
    for _ in 0..400 {
        player.click(button);
        while player.sees("Thinking…") {
            player.frame(Duration::ZERO);
        }
        let scene = player.scene();
        let find = |name: &str| scene.iter().find(|it| it.0 == name).map(|it| it.1);
        let Some(source) = find("hint source") else { break };
        make(&mut player, (source, find("hint target")));
        player.frame(Duration::from_secs(1));
    }
    // On a phone Finish takes Hint's place, and then the game plays itself out.
    for _ in 0..100 {
        if !player.sees("You won") {
            land(&mut player);
        }
    }
    assert!(player.sees("You won"), "{case}: {:?}", player.texts());
}
