//! The assistant with no screen: its hints always win, and it keeps the wins that it has shown.

use super::{
    Advice, Assistant, Grade, HelpRequest, Strategy, Verdict, Wish, Work, random_deal,
    random_number,
};
use crate::games::patience::klondike::PATIENCE as KLONDIKE;
use crate::games::patience::model::{Logged, Move, Play, Table, Terms, Variant};
use crate::games::patience::search::SMALLEST_MEMORY;
use crate::games::patience::search::trials::finish;
use crate::kit::context::Effect;
use crate::kit::{Context, Date, Lang, Rng, Screen, Slice, Vec2};
use std::collections::HashSet;
use std::time::Duration;

/// A game of Klondike, and an assistant that follows it as the table's does.
struct AssistedGame {
    play: Play,
    assistant: Assistant,
}

impl AssistedGame {
    fn new(terms: Terms, strategy: &'static dyn Strategy) -> Self {
        Self { play: Play::new(KLONDIKE.rules, terms), assistant: Assistant::new(strategy) }
    }

    /// Asks for help, and does all the work that the answer needs.
    fn ask(&mut self, request: HelpRequest) -> Advice {
        let screen = Screen::new(Vec2::ZERO, Lang::En);
        let mut ctx = Context::new(screen, Date::at(0.0), 1, SMALLEST_MEMORY);
        self.assistant.start(request, &self.play, &mut ctx);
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

    /// Follows up to this many hints. Each must belong to a win, and lead to a new position.
    fn follow_hints(&mut self, count: usize) {
        let mut met = HashSet::new();
        while met.len() < count && !self.play.table().is_won() {
            let advice = self.ask(HelpRequest::Hint);
            let Advice::Hint(step) = advice else { panic!("{advice:?} in {:?}", self.play) };
            self.make(step);
            assert!(met.insert(self.play.table().stacks().to_vec()), "a circle: {:?}", self.play);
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

/// Wins fifty winnable deals by hints. In every other one the player makes two moves unasked.
fn win_fifty_deals(variant: &str) {
    let (rules, strategy) = (KLONDIKE.rules, KLONDIKE.strategy);
    let variant = Variant::parse(variant, rules.choices()).unwrap();
    for seed in 0..50 {
        let terms = finish(random_deal(rules, strategy, variant, Wish::Winnable, seed));
        let mut game = AssistedGame::new(terms, strategy);
        let mut rng = Rng::new(seed);
        for _ in 0..seed % 2 * 2 {
            game.follow_hints(rng.below(25));
            game.make_detour(&mut rng);
        }
        game.follow_hints(400);
        assert!(game.play.table().is_won(), "{terms:?}");
    }
}

#[test]
fn hints_win_fifty_of_fifty_deals_drawing_one() {
    win_fifty_deals("draw1");
}

#[test]
fn hints_win_fifty_of_fifty_deals_drawing_three() {
    win_fifty_deals("draw3");
}

/// A solver that wins deal 3 from its opening and is undecided after that, as Spider's can be. It
/// takes every deal for a winnable and hard one.
struct OpeningsOnly;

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

fn deal_three() -> AssistedGame {
    let variant = Variant::usual(KLONDIKE.rules.choices());
    AssistedGame::new(Terms { number: 3, variant }, &OpeningsOnly)
}

#[test]
fn lost_where_never_blames_a_hinted_move() {
    let mut game = deal_three();
    game.follow_hints(3);
    assert_eq!(game.ask(HelpRequest::Rescue), Advice::StillWinnable);

    assert_ne!(game.ask(HelpRequest::Hint), Advice::Hint(Move::Draw));
    (0..5).for_each(|_| game.make(Move::Draw));
    assert_eq!(game.ask(HelpRequest::Rescue), Advice::GoBack { made: 3, is_proved: false });
    game.play.seek(3);
    game.follow_hints(400);
    assert!(game.play.table().is_won());
}

#[test]
fn lost_where_calls_no_move_a_losing_one_without_proof() {
    let mut game = deal_three();
    (0..5).for_each(|_| game.make(Move::Draw));
    assert_eq!(game.ask(HelpRequest::Rescue), Advice::GoBack { made: 0, is_proved: false });
}

#[test]
fn after_300_deals_of_another_grade_any_winnable_one_is_taken() {
    let mut rng = Rng::new(1);
    let numbers = Vec::from_iter((0..=300).map(|_| random_number(&mut rng)));
    assert!(numbers.iter().all(|number| number.to_string().len() <= 9));
    let variant = Variant::usual(KLONDIKE.rules.choices());
    for (grade, index) in [(Grade::Hard, 0), (Grade::Easy, 300)] {
        let work = random_deal(KLONDIKE.rules, &OpeningsOnly, variant, Wish::Graded(grade), 1);
        assert_eq!(finish(work).number, numbers[index]);
    }
}
