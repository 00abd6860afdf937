//! Seeing and moving cards as a player does.

use igroteka::games;
use igroteka::kit::{Rect, RectExt, Vec2, theme, vec2};
use igroteka::testing::{Player, Setup};
use std::collections::BTreeMap;
use std::time::Duration;

pub const STOCK: Vec2 = vec2(80.0, 110.0);
pub const SECOND: Duration = Duration::from_secs(1);

/// Deal 3 shows 6H AH AS 2S 4D 5S 8H, and its stock begins 7H AC KC. It can be won.
pub const EASY: u64 = 3;
/// Deal 5 cannot be won.
pub const HOPELESS: u64 = 5;

pub fn setup() -> Setup {
    Setup::new(games::registry())
}

pub fn deal(number: u64) -> Player {
    let mut player = setup().seed(number).open("klondike");
    player.land();
    player
}

/// A point in the strip of a card that always shows.
pub fn corner(card: Rect) -> Vec2 {
    card.point() + vec2(card.w / 2.0, 8.0)
}

pub trait Patience {
    /// Lets every card land, in few frames.
    fn land(&mut self);
    /// Waits until the solver has answered.
    fn think(&mut self);
    fn card(&self, name: &str) -> Rect;
    /// Where each face-up card is drawn.
    fn faces(&self) -> BTreeMap<String, (i32, i32)>;
    /// Drags a card onto a card or a slot such as `Pile(0)`.
    fn carry(&mut self, card: &str, onto: &str);
    fn double_click(&mut self, card: &str);
    fn figure(&self, label: &str) -> String;
    fn moves(&self) -> usize;
    fn is_won(&self) -> bool;
    /// Asks for a hint and returns its source, and its target unless it is the stock.
    fn ask(&mut self) -> Option<(Rect, Option<Rect>)>;
    fn play(&mut self, step: (Rect, Option<Rect>));
    fn follow_hints_until(&mut self, stop: impl Fn(&Self) -> bool);
    /// Presses something in the menu, and goes on if it warns of what help costs.
    fn command(&mut self, name: &str);
    fn accept_help(&mut self);
    fn play_daily_deal(&mut self);
    fn switch_winnable_only(&mut self);
    /// Presses a setting, on whichever page it is.
    fn choose(&mut self, option: &str);
    /// The two values of a line of the statistics.
    fn statistic(&mut self, name: &str) -> [String; 2];
}

impl Patience for Player {
    fn land(&mut self) {
        self.frame(2 * SECOND);
    }

    fn think(&mut self) {
        for _ in 0..1000 {
            if !self.texts().iter().any(|text| ["Thinking…", "Dealing…"].contains(&text.as_str()))
            {
                return;
            }
            (0..8).for_each(|_| self.frame(Duration::ZERO));
        }
        panic!("the solver never answers");
    }

    #[track_caller]
    fn card(&self, name: &str) -> Rect {
        self.locate(&format!("card {name}"))
    }

    fn faces(&self) -> BTreeMap<String, (i32, i32)> {
        let card = |(name, rect): (String, Rect)| {
            Some((
                name.strip_prefix("card ")?.to_owned(),
                (rect.x.round() as i32, rect.y.round() as i32),
            ))
        };
        self.scene().into_iter().filter_map(card).collect()
    }

    #[track_caller]
    fn carry(&mut self, card: &str, onto: &str) {
        let onto = self.find(onto).unwrap_or_else(|| self.card(onto));
        self.drag(corner(self.card(card)), corner(onto) + vec2(0.0, 12.0));
        self.land();
    }

    #[track_caller]
    fn double_click(&mut self, card: &str) {
        let at = corner(self.card(card));
        self.click(at);
        self.click(at);
        self.land();
    }

    fn figure(&self, label: &str) -> String {
        let value = |(name, _): (String, Rect)| {
            Some(name.strip_prefix(label)?.strip_prefix(' ')?.to_owned())
        };
        self.scene().into_iter().find_map(value).expect("the figure is shown")
    }

    fn moves(&self) -> usize {
        self.figure("Moves").parse().unwrap()
    }

    fn is_won(&self) -> bool {
        self.find("You won!").is_some()
    }

    fn ask(&mut self) -> Option<(Rect, Option<Rect>)> {
        self.click_on("Hint");
        self.accept_help();
        self.think();
        let scene = self.scene();
        let find =
            |name: &str| scene.iter().find(|(other, _)| other == name).map(|&(_, rect)| rect);
        Some((find("hint source")?, find("hint target")))
    }

    fn play(&mut self, (from, to): (Rect, Option<Rect>)) {
        match to {
            Some(to) => self.drag(corner(from), corner(to)),
            None => self.click(from.center()),
        }
        self.land();
    }

    fn follow_hints_until(&mut self, stop: impl Fn(&Self) -> bool) {
        for _ in 0..400 {
            if stop(self) {
                return;
            }
            let hint = self.ask().expect("there is a hint");
            self.play(hint);
        }
        panic!("the hints go in circles");
    }

    #[track_caller]
    fn command(&mut self, name: &str) {
        self.click_on("Menu");
        self.click_on(name);
        self.accept_help();
    }

    fn accept_help(&mut self) {
        if self.find("Go on").is_some() {
            self.click_on("Go on");
        }
    }

    fn play_daily_deal(&mut self) {
        self.command("Daily deal");
        self.click_on("Play today's deal");
        self.think();
        self.land();
    }

    fn switch_winnable_only(&mut self) {
        self.command("Winnable deals only");
        self.click_on("Close");
    }

    #[track_caller]
    fn choose(&mut self, option: &str) {
        self.command("Settings");
        for page in ["Controls", "Looks"] {
            if !self.spoken().iter().any(|control| control.contains(option)) {
                self.click_on(page);
            }
        }
        self.click_on(option);
        self.click_on("Close");
        self.think();
        self.land();
    }

    fn statistic(&mut self, name: &str) -> [String; 2] {
        self.command("Statistics");
        let texts = self.texts();
        let line = texts.iter().rposition(|text| text == name).expect("the line is shown");
        self.click_on("Done");
        [texts[line - 2].clone(), texts[line - 1].clone()]
    }
}

/// Wins with no help, by copying what the hints tell another player of the same deal.
pub fn win_unaided(player: &mut Player, number: u64) {
    let mut teacher = deal(number);
    copy_hints_until(&mut teacher, player, Player::is_won);
}

/// Makes each move that is hinted to the teacher on both tables, until `stop` holds for the player.
pub fn copy_hints_until(teacher: &mut Player, player: &mut Player, stop: fn(&Player) -> bool) {
    for _ in 0..400 {
        if stop(player) {
            return;
        }
        let step = teacher.ask().expect("there is a hint");
        teacher.play(step);
        player.play(step);
    }
    panic!("the hints go in circles");
}

/// How many places have a white rectangle that is wider than a card and goes round all that lie there.
pub fn outlined_places(player: &Player) -> usize {
    let scene = player.scene();
    let is_card = |name: &str| name == "back" || name.starts_with("card ");
    let is_place = |name: &str| name.ends_with(')') || ["Stock", "Waste"].contains(&name);
    let outlines = player.outlines(theme::WHITE);
    let is_outlined = |name: &str, slot: Rect| {
        let is_here = |card: &Rect| {
            card.overlaps(&slot) || name.starts_with("Pile") && card.x == slot.x && card.y > slot.y
        };
        let cards = scene.iter().filter(|(name, card)| is_card(name) && is_here(card));
        let whole = cards.fold(slot, |all, (_, card)| all.combine_with(*card)).inset(-1.5);
        outlines.iter().any(|it| it.combine_with(whole) == *it && it.w < whole.w + 8.0)
    };
    scene.iter().filter(|(name, slot)| is_place(name) && is_outlined(name, *slot)).count()
}
