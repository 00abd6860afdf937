//! Seeing and moving cards as a player does.

use igroteka::games;
use igroteka::kit::{Key, Rect, RectExt, Vec2, Wake, theme, vec2};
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
    /// Asks for one hint, and then makes the moves of a win. It is far quicker than following hints.
    fn play_helped_until(&mut self, stop: impl Fn(&Self) -> bool);
    /// Presses something in the menu.
    fn command(&mut self, name: &str);
    fn play_daily_deal(&mut self);
    /// Presses New game, and waits for the deal.
    fn new_game(&mut self);
    /// Presses something on the New game sheet.
    fn in_sheet(&mut self, name: &str);
    /// Chooses something on the New game sheet, and plays.
    fn deal_with(&mut self, name: &str);
    /// Starts a practice stage from the help.
    fn practise(&mut self, stage: &str);
    /// Lets a win's show run to its end.
    fn watch_show(&mut self);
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
        self.find("You won!").or(self.find("That is the solution")).is_some()
    }

    fn ask(&mut self) -> Option<(Rect, Option<Rect>)> {
        // On a phone, Finish and a dead end take the button's place.
        match self.find("Hint") {
            Some(_) => self.click_on("Hint"),
            None => self.key(Key::Char('h')),
        }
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
                if self.is_won() {
                    self.watch_show();
                }
                return;
            }
            let hint = self.ask().expect("there is a hint");
            self.play(hint);
        }
        panic!("the hints go in circles");
    }

    fn play_helped_until(&mut self, stop: impl Fn(&Self) -> bool) {
        self.ask();
        let mut teacher = setup().disk(&self.disk().copy()).open("klondike");
        copy_win_until(&mut teacher, self, stop);
        if self.is_won() {
            self.watch_show();
        }
    }

    #[track_caller]
    fn command(&mut self, name: &str) {
        self.click_on("Menu");
        self.click_on(name);
    }

    fn play_daily_deal(&mut self) {
        self.deal_with("Today's deal");
    }

    fn new_game(&mut self) {
        self.click_on("New game");
        self.think();
    }

    #[track_caller]
    fn in_sheet(&mut self, name: &str) {
        self.command("New game…");
        self.click_on(name);
    }

    #[track_caller]
    fn deal_with(&mut self, name: &str) {
        self.in_sheet(name);
        self.click_on("Play");
        self.think();
        self.land();
    }

    #[track_caller]
    fn practise(&mut self, stage: &str) {
        self.command("Help");
        self.click_on(stage);
        self.land();
    }

    fn watch_show(&mut self) {
        (0..4).for_each(|_| self.land());
    }

    #[track_caller]
    fn choose(&mut self, option: &str) {
        self.command("Settings");
        for page in ["Game", "General"] {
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
        let start = format!("text {name}: ");
        let line = self.spoken().iter().find_map(|it| Some(it.strip_prefix(&start)?.to_owned()));
        let (first, second) =
            line.as_deref().and_then(|it| it.split_once(", ")).expect("the line is there");
        self.click_on("Done");
        [first.to_owned(), second.to_owned()]
    }
}

/// Wins with no help, by copying the solution that is shown to another player of the same deal.
pub fn win_unaided(player: &mut Player, number: u64) {
    copy_win_until(&mut deal(number), player, Player::is_won);
    player.watch_show();
}

/// Has the win shown to the teacher, and makes its moves on the player's table until `stop` holds.
pub fn copy_win_until(teacher: &mut Player, player: &mut Player, stop: impl Fn(&Player) -> bool) {
    player.land();
    let made = teacher.moves();
    teacher.command("Show me");
    teacher.think();
    while teacher
        .take_announcements()
        .iter()
        .all(|said| !said.contains("That is the solution") && !said.contains("You won!"))
    {
        assert!(teacher.wake() != Wake::OnInput, "no win is shown");
        teacher.frame(SECOND);
    }
    let attempts = teacher.journal("klondike").attempts();
    let shown =
        attempts.iter().max_by_key(|attempt| attempt.order()).expect("it is in the journal");
    for word in shown.log.split_whitespace().skip(made) {
        if stop(player) {
            return;
        }
        let Some((card, to)) = word.split_once('>') else {
            player.play((player.locate("Stock"), None));
            continue;
        };
        let place = match to.as_bytes()[0] {
            home @ b'a'.. => format!("Foundation({})", home - b'a'),
            pile => format!("Pile({})", pile - b'1'),
        };
        player.play((player.card(card), Some(player.locate(&place))));
    }
    assert!(stop(player), "the win has ended");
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

/// Checks that something shows, and lies on no card and on no pile's room to grow.
#[track_caller]
pub fn assert_clear_of_cards(player: &Player, name: &str) {
    let thing = player.locate(name);
    for (other, rect) in player.scene() {
        let is_card = other == "back" || other.starts_with("card ") || other.ends_with(')');
        assert!(!is_card || !rect.overlaps(&thing), "{name} on {other} at {}", player.size());
    }
}

/// Whether an answer on the New game sheet has the ring of the chosen one.
pub fn is_chosen(player: &Player, name: &str) -> bool {
    let place = player.locate(name);
    player
        .outlines(theme::AMBER)
        .iter()
        .any(|ring| ring.contains(place.center()) && ring.w < place.w + 10.0)
}
