//! Playing FreeCell and Spider as a person does: by what is on the screen.

use igroteka::games;
use igroteka::kit::{Deck, Rect, Rng, Vec2, vec2};
use igroteka::testing::{Disk, Player, Setup};
use std::time::Duration;

pub const DESKTOP: (u16, u16) = (1000, 700);
pub const UPRIGHT: (u16, u16) = (320, 568);
pub const SIDEWAYS: (u16, u16) = (568, 320);

/// The game of a link such as `spider/7/suits2`, once its cards have landed.
pub fn open(link: &str, (width, height): (u16, u16)) -> Player {
    let mut player = Setup::new(games::registry()).size(width, height).launcher();
    player.follow(link);
    player.land();
    player
}

/// A game that is opened from a save, after these moves.
pub fn resume(game: &str, deal: u64, variant: &str, moves: &str, size: (u16, u16)) -> Player {
    let made = moves.split_whitespace().count();
    let play = format!(
        r#""deal":{deal},"variant":"{variant}","moves":"{moves}","made":{made},"milliseconds":0"#
    );
    let marks = r#""played":true,"won":false,"helped":false"#;
    let save = format!(r#"{{"version":2,"current":{{{play},{marks}}},"earlier":[],"later":[]}}"#);
    let disk = Disk::default();
    disk.write(&format!("{game}.game.json"), save);
    let mut player = Setup::new(games::registry()).disk(&disk).size(size.0, size.1).open(game);
    player.land();
    player
}

/// Checks that every face-up card of a pile can be read: on the table, or in the list that a press
/// on the pile shows.
pub fn assert_readable(player: &mut Player, pile: usize, face_up: usize) {
    let screen = Rect::new(0.0, 0.0, player.size().x, player.size().y);
    let is_on_screen = |(_, rect): &(String, Rect)| screen.combine_with(*rect) == screen;
    let cards = player.pile(pile);
    assert_eq!(cards.len(), face_up);
    assert!(cards.iter().all(is_on_screen), "{cards:?}");
    // Cards lie on whole pixels.
    let least_step = Deck::default().strip(cards[0].1.w).min(Deck::SMALLEST_STRIP) - 1.0;
    if cards.windows(2).all(|pair| pair[1].1.y - pair[0].1.y >= least_step) {
        return;
    }
    // A press on the last card would play it.
    player.click(strip(cards[0].1));
    let slips = player
        .scene()
        .into_iter()
        .filter_map(|(name, rect)| Some((name.strip_prefix("index ")?.to_owned(), rect)));
    let slips: Vec<_> = slips.collect();
    assert!(slips.iter().map(|(name, _)| name).eq(cards.iter().map(|(name, _)| name)), "{slips:?}");
    assert!(slips.iter().all(|slip| is_on_screen(slip) && slip.1.h >= 20.0), "{slips:?}");
}

/// A point in the strip of a card that always shows.
pub fn strip(card: Rect) -> Vec2 {
    card.point() + vec2(card.w / 2.0, 3.0)
}

/// What a player does at the table.
pub trait Table {
    /// Lets every card land, those that go home by themselves too.
    fn land(&mut self);
    /// Asks for a hint and waits for the answer.
    fn ask(&mut self);
    /// Whether that answer is the next move of a win.
    fn foresees_win(&self) -> bool;
    /// Makes the moves of up to this many hints.
    fn follow_hints(&mut self, count: usize);
    /// Drags from the strip of one rectangle to that of another.
    fn carry(&mut self, from: Rect, to: Rect);
    /// Moves the last card of some pile to some other place, and tells whether any would go.
    fn move_at_random(&mut self, rng: &mut Rng) -> bool;
    /// The face-up cards of a pile, bottom first.
    fn pile(&self, index: usize) -> Vec<(String, Rect)>;
    /// The number beside a label such as `Moves`.
    fn figure(&self, label: &str) -> i32;
    fn is_won(&self) -> bool;
}

impl Table for Player {
    fn land(&mut self) {
        (0..3).for_each(|_| self.frame(Duration::from_secs(1)));
    }

    fn ask(&mut self) {
        // On a phone, Finish takes the button's place.
        match self.find("Hint") {
            Some(_) => self.click_on("Hint"),
            None => self.key(igroteka::kit::Key::Char('h')),
        }
        while self.sees("Thinking…") {
            (0..8).for_each(|_| self.frame(Duration::ZERO));
        }
    }

    fn foresees_win(&self) -> bool {
        self.find("hint source").is_some() && !self.sees("no win") && !self.sees("No win")
    }

    fn follow_hints(&mut self, count: usize) {
        for _ in 0..count {
            if self.is_won() {
                return;
            }
            self.ask();
            let source = self.locate("hint source");
            match self.find("hint target") {
                Some(target) => self.carry(source, target),
                None => {
                    self.click(source.center());
                    self.land();
                }
            }
        }
    }

    fn carry(&mut self, from: Rect, to: Rect) {
        self.drag(strip(from), strip(to));
        self.land();
    }

    fn move_at_random(&mut self, rng: &mut Rng) -> bool {
        let slots = |kind: &str| {
            (0..10).filter_map(|n| self.find(&format!("{kind}({n})"))).collect::<Vec<_>>()
        };
        let targets = [slots("Pile"), slots("Cell")].concat();
        let tops = (0..slots("Pile").len()).filter_map(|pile| Some(self.pile(pile).pop()?.1));
        let mut tries: Vec<_> =
            tops.flat_map(|top| targets.iter().map(move |&to| (top, to))).collect();
        rng.shuffle(&mut tries);
        let before = self.figure("Moves");
        tries.into_iter().filter(|(from, to)| from.x != to.x).any(|(from, to)| {
            self.carry(from, to);
            self.figure("Moves") != before
        })
    }

    fn pile(&self, index: usize) -> Vec<(String, Rect)> {
        let slot = self.locate(&format!("Pile({index})"));
        let cards = self.scene().into_iter().filter_map(|(name, rect)| {
            let is_here = (rect.x - slot.x).abs() < 1.0 && rect.y > slot.y - 1.0;
            Some((name.strip_prefix("card ")?.to_owned(), rect)).filter(|_| is_here)
        });
        cards.collect()
    }

    fn figure(&self, label: &str) -> i32 {
        let value = |(name, _): (String, Rect)| name.strip_prefix(label)?.trim().parse().ok();
        self.scene().into_iter().find_map(value).expect("the figure is shown")
    }

    fn is_won(&self) -> bool {
        self.sees("You won")
    }
}
