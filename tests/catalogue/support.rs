//! Opening any patience, and reading its table.

use igroteka::games;
use igroteka::kit::Rect;
use igroteka::testing::{Player, Setup};
use std::time::Duration;

/// The ids of all the patiences.
pub fn patiences() -> Vec<&'static str> {
    let has_piles =
        |id: &&str| Setup::new(games::registry()).seed(1).open(id).find("Pile(0)").is_some();
    games::registry().entries().iter().map(|entry| entry.id()).filter(has_piles).collect()
}

/// The game of a link such as `golf/7`, once its cards have landed.
pub fn open(link: &str, (width, height): (u16, u16)) -> Player {
    let mut player = Setup::new(games::registry()).size(width, height).launcher();
    player.follow(link);
    land(&mut player);
    player
}

pub fn land(player: &mut Player) {
    (0..2).for_each(|_| player.frame(Duration::from_secs(4)));
}

/// A card as it is drawn. One that lies face down has no rank.
#[derive(Debug)]
pub struct Drawn {
    pub name: String,
    pub rect: Rect,
    pub rank: Option<Rect>,
}

/// The cards on the screen, in the order of drawing.
pub fn cards(player: &Player) -> Vec<Drawn> {
    let mut cards: Vec<Drawn> = Vec::new();
    for (name, rect) in player.scene() {
        if name == "back" || name.starts_with("card ") {
            cards.push(Drawn { name, rect, rank: None });
        } else if name.starts_with("rank ") {
            cards.last_mut().expect("a rank is on a card").rank = Some(rect);
        }
    }
    cards
}
