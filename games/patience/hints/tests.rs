//! The assistant with no screen: its hints always win, and it keeps the wins that it has shown.

use super::{
    Advice, Assistant, DealFilter, Grade, HelpRequest, Hint, Strategy, Verdict, Work, random_deal,
    random_number,
};
use crate::games::patience::Patience;
use crate::games::patience::adviser::Sight;
use crate::games::patience::klondike::PATIENCE as KLONDIKE;
use crate::games::patience::model::{DealId, Logged, Move, Piece, Place, Play, Table, Variant};
use crate::games::patience::search::SMALLEST_MEMORY;
use crate::games::patience::search::trials::finish;
use crate::games::patience::tests::all;
use crate::kit::context::Effect;
use crate::kit::{Context, Date, Lang, Rng, Screen, Slice, Vec2};
use std::collections::HashSet;
use std::time::Duration;

pub fn game(id: &str) -> &'static Patience {
    all().find(|patience| patience.id == id).expect("there is such a game")
}

pub fn home(card: &str) -> Move {
    Move::Shift { card: Piece::parse(card).unwrap(), to: Place::Foundation(0) }
}

/// Golf with two piles left, each bottom first, a stock in the order of drawing, and a seven on
/// the foundation.
pub fn golf_ending(piles: [&str; 2], stock: &str) -> Play {
    let (rules, variant) = (game("golf").rules, Variant::default());
    let in_play = format!("{} {stock} 7S", piles.join(" "));
    let cards = rules.pack(variant).into_iter().map(|card| format!("{card} "));
    let gone: String = cards.filter(|card| !in_play.contains(card.trim())).collect();
    let stock: Vec<_> = stock.split(' ').rev().collect();
    let (gone, stock) = (gone + "7S", stock.join(" ") + "|");
    let stacks = [
        (Place::Pile(0), piles[0]),
        (Place::Pile(1), piles[1]),
        (Place::Stock, &stock),
        (Place::Foundation(0), &gone),
    ];
    Play::given(Table::sketch(rules, variant, &stacks))
}

/// A game, and an assistant that follows it as the table's does.
struct AssistedGame {
    play: Play,
    assistant: Assistant,
    is_fair: bool,
}

impl AssistedGame {
    fn new(patience: &Patience, play: Play, is_fair: bool) -> Self {
        Self { play, assistant: Assistant::new(patience.strategy), is_fair }
    }

    /// Asks for help, and does all the work that the answer needs.
    fn ask(&mut self, request: HelpRequest) -> Advice {
        let screen = Screen::new(Vec2::ZERO, Lang::ENGLISH);
        let mut ctx = Context::new(screen, Date::at(0.0), 1, SMALLEST_MEMORY);
        self.assistant.start(request, self.is_fair, &self.play, &mut ctx);
        loop {
            if let Some(advice) = self.assistant.update(Duration::ZERO, &self.play, false, &mut ctx)
            {
                return advice;
            }
            for effect in ctx.effects.drain(..) {
                let Effect::Spawn(mut job) = effect else { continue };
                while !matches!(job.advance(), Slice::Done(())) {}
            }
        }
    }

    fn make(&mut self, step: Move) {
        self.play.make(Logged { step, is_automatic: false }).unwrap();
        self.assistant.follow(step, &self.play);
    }

    /// Follows up to this many hints. Each must belong to a win, and lead to a new position or
    /// show a new card.
    fn follow_hints(&mut self, count: usize) {
        let mut met = HashSet::new();
        while met.len() < count && !self.play.table().is_won() {
            let advice = self.ask(HelpRequest::Hint);
            let Advice::Hint(Hint { step, .. }) = advice else {
                panic!("{advice:?} in {:?}", self.play)
            };
            self.make(step);
            let position = (self.play.table().stacks().to_vec(), Sight::of(&self.play).unseen());
            assert!(met.insert(position), "a circle: {:?}", self.play);
        }
    }

    /// Makes a move at random, and undoes it unless the game can still be won.
    fn make_detour(&mut self, rng: &mut Rng) {
        let step = *rng.pick(&self.play.table().legal_moves()).unwrap();
        self.make(step);
        if !matches!(self.ask(HelpRequest::Hint), Advice::Hint(_)) {
            self.play.undo();
            self.assistant.forget();
        }
    }
}

/// Wins winnable deals by hints. In every other one the player makes two moves unasked.
fn win_deals(variant: &str, count: u64) {
    let (rules, strategy) = (KLONDIKE.rules, KLONDIKE.strategy);
    let variant = Variant::parse(variant, rules.choices()).unwrap();
    for seed in 0..count {
        let (deal_id, _) =
            finish(random_deal(rules, strategy, variant, DealFilter::Winnable, seed));
        let mut game = AssistedGame::new(&KLONDIKE, Play::new(rules, deal_id), false);
        let mut rng = Rng::new(seed);
        for _ in 0..seed % 2 * 2 {
            game.follow_hints(rng.below(25));
            game.make_detour(&mut rng);
        }
        game.follow_hints(400);
        assert!(game.play.table().is_won(), "{deal_id:?}");
    }
}

#[test]
fn hints_win() {
    ["draw1", "draw3"].into_iter().for_each(|variant| win_deals(variant, 2));
}

#[test]
#[ignore = "slow"]
fn slow_hints_win_fifty_of_fifty_deals_drawing_one_and_three() {
    ["draw1", "draw3"].into_iter().for_each(|variant| win_deals(variant, 50));
}

#[test]
fn a_hint_is_the_advisers_move_if_that_wins_and_otherwise_says_that_it_peeks() {
    let hint = |stock, is_fair| {
        // The six wins four times in five, and the eight every other time.
        let ending = golf_ending(["JC 6C", "3C 8C"], stock);
        match AssistedGame::new(game("golf"), ending, is_fair).ask(HelpRequest::Hint) {
            Advice::Hint(hint) => (hint.step, hint.peeks),
            other => panic!("{other:?}"),
        }
    };
    let [both_win, eight_wins, none_wins] =
        ["5C 9C QC 2C 9D 9H 9S", "5C QC 2C 9C 9D 9H 9S", "QC 5C 2C 9C 9D 9H 9S"];
    assert_eq!(hint(both_win, false), (home("6C"), false));
    assert_eq!(hint(eight_wins, false), (home("8C"), true));
    for stock in [both_win, eight_wins, none_wins] {
        assert_eq!(hint(stock, true), (home("6C"), false));
    }
}

/// Follows fair hints until there is none. No position may come twice with the same cards unseen.
fn follow_fair_hints(patience: &Patience, number: u64) {
    let variant = Variant::usual(patience.rules.choices());
    let play = Play::new(patience.rules, DealId { number, variant });
    let (mut game, mut met) = (AssistedGame::new(patience, play, true), HashSet::new());
    while !game.play.table().is_won() {
        let unseen = Sight::of(&game.play).unseen();
        let position = (game.play.table().stacks().to_vec(), unseen);
        assert!(met.insert(position), "a circle in {} {number}", patience.id);
        match game.ask(HelpRequest::Hint) {
            Advice::Hint(hint) if !hint.peeks => game.make(hint.step),
            Advice::NoWin { sensible: Some(hint), .. } if unseen == 0 => game.make(hint.step),
            Advice::NoWin { .. } if unseen == 0 => return,
            advice => return assert_eq!(advice, Advice::NoUsefulMove),
        }
    }
}

#[test]
fn fair_hints_come_to_an_end() {
    follow_fair_hints(&KLONDIKE, 5);
    follow_fair_hints(game("golf"), 1);
}

#[test]
#[ignore = "slow"]
fn slow_fair_hints_come_to_an_end_with_each_kind_of_stock() {
    for id in ["tripeaks", "canfield", "scorpion", "freecell"] {
        follow_fair_hints(game(id), 2);
    }
}

#[test]
#[ignore = "takes minutes"]
fn fair_hints_come_to_an_end_at_length() {
    all().for_each(|patience| follow_fair_hints(patience, 2));
}

/// A solver that wins deal 3 from its opening and is undecided after that, as Spider's can be. It
/// takes every deal for a winnable and hard one.
pub struct OpeningsOnly;

impl Strategy for OpeningsOnly {
    fn solve(&self, table: &Table, memory_bytes: usize) -> Work<Verdict> {
        if *table == KLONDIKE.rules.deal(3, table.variant()) {
            KLONDIKE.strategy.solve(table, memory_bytes)
        } else {
            Box::new(|| Some(Verdict::Unknown))
        }
    }

    fn prove_winnable(&self, _: &Table) -> Work<bool> {
        Box::new(|| Some(true))
    }

    fn grade(&self, _: &Table) -> Work<Grade> {
        Box::new(|| Some(Grade::Hard))
    }
}

#[test]
fn after_300_deals_of_another_grade_any_winnable_one_is_taken_and_not_called_by_that_grade() {
    let mut rng = Rng::new(1);
    let numbers: Vec<_> = (0..=300).map(|_| random_number(&mut rng)).collect();
    assert!(numbers.iter().all(|number| number.to_string().len() <= 9));
    let variant = Variant::usual(KLONDIKE.rules.choices());
    for (grade, index, given) in [(Grade::Hard, 0, Some(Grade::Hard)), (Grade::Easy, 300, None)] {
        let work =
            random_deal(KLONDIKE.rules, &OpeningsOnly, variant, DealFilter::Graded(grade), 1);
        let (deal_id, grade) = finish(work);
        assert_eq!((deal_id.number, grade), (numbers[index], given));
    }
}
