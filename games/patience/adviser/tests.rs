//! That no adviser peeks or goes in circles, and that what was seen stays known.

use super::{Care, Sight};
use crate::games::patience::hints::finish;
use crate::games::patience::model::{
    DealId, Known, Logged, Move, Place, Play, Stack, Table, Variant,
};
use crate::games::patience::{Contest, klondike, saves};
use crate::kit::{Attempt, Rng};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// The table after some random moves, and the cards seen on the way.
fn wandered(mut table: Table, moves: usize, rng: &mut Rng) -> (Table, Known) {
    let mut known = Known::default();
    known.look_at(&table);
    for _ in 0..moves {
        let step = rng.pick(&table.legal_moves()).copied();
        table = known.watch(table, step.into_iter());
    }
    (table, known)
}

fn with_unseen_shuffled(table: &Table, known: &Known, rng: &mut Rng) -> Table {
    let cards = table.stacks().iter().flat_map(Stack::cards).copied();
    let mut unseen: Vec<_> = cards.filter(|&card| !known.contains(card)).collect();
    rng.shuffle(&mut unseen);
    let mut replace = |&card| if known.contains(card) { card } else { unseen.pop().unwrap() };
    table.with_stacks(table.places().map(|place| {
        let stack = table.stack(place);
        let cards = stack.cards().iter().map(&mut replace).collect();
        (place, Stack::new(cards, stack.face_down().len()))
    }))
}

fn check_fairness(contest: &Contest, seed: u64, moves: usize) {
    let (name, mut rng) = (contest.name(), Rng::new(seed));
    let (table, known) = wandered(contest.deal(seed), moves, &mut rng);
    let played = rng.pick(&table.legal_moves()).copied();
    let tables = [with_unseen_shuffled(&table, &known, &mut rng), table];
    let [counsel, other] = tables.each_ref().map(|table| {
        finish(contest.patience.strategy.advise(&Sight::new(table, &known), played, Care::Quick))
    });
    assert_eq!(counsel, other, "{name}");
    assert!(
        [0.0, counsel.chance_of_played, counsel.chance, 1.0].is_sorted(),
        "{name}: {counsel:?}"
    );
    let Some((&last, others)) = counsel.moves.split_last() else { return };
    for table in tables {
        let mut seen = known.clone();
        let table = seen.watch(table, others.iter().copied());
        assert_eq!(seen, known, "{name}: the line goes on past a new card");
        let table = table.after(&[last]);
        assert!(known.lacks_any_of(&table) || table.is_won(), "{name}: the line leads nowhere");
    }
}

fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(cases(1))]

    #[test]
    fn no_games_advice_depends_on_unseen_cards(seed: u64, moves in 0..20_usize) {
        Contest::all().iter().for_each(|contest| check_fairness(contest, seed, moves));
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn klondikes_advice_does_not_depend_on_unseen_cards(seed: u64, moves in 0..120_usize) {
        Contest::all()[..2].iter().for_each(|contest| check_fairness(contest, seed, moves));
    }
}

#[test]
fn following_the_advice_ends_in_a_win_or_in_giving_up() {
    let names = ["klondike draw3", "klondike draw1", "pyramid"];
    for contest in Contest::all().iter().filter(|contest| names.contains(&&*contest.name())) {
        let games: Vec<_> = (1..=3).map(|number| contest.adviser_wins(number, false)).collect();
        assert!(games.iter().any(|(is_won, _)| *is_won), "{}", contest.name());
        for (is_won, chances) in games {
            assert_eq!(*chances.last().unwrap() > 0.5, is_won, "{}", contest.name());
        }
    }
}

fn unseen_at(play: &Play, position: usize) -> usize {
    let (table, known) = play.known_at(position);
    Sight::new(&table, &known).unseen()
}

#[test]
fn cards_stay_known_after_undo_another_move_a_reload_and_a_new_attempt() {
    let rules = klondike::PATIENCE.rules;
    let mut play = Play::new(rules, DealId { number: 1, variant: Variant::usual(rules.choices()) });
    let draw = Logged { step: Move::Draw, is_automatic: false };
    (0..5).for_each(|_| play.make(draw).unwrap());
    let fifth = play.table().stack(Place::Waste).top().unwrap();
    play.seek(2);
    assert_eq!((unseen_at(&play, 2), Sight::of(&play).unseen()), (43, 40));

    play.make(draw).unwrap();
    let mut attempt = Attempt::default();
    saves::fill(&mut attempt, &play);
    let play = saves::restore(&attempt, rules).unwrap();
    assert_eq!([0, 1, 2, 3].map(|position| unseen_at(&play, position)), [45, 44, 40, 40]);
    assert_eq!(Sight::of(&play).guess().locate(fifth), play.table().locate(fifth));
    assert_eq!(Sight::of(&play.dealt_again()).unseen(), 40);
}
