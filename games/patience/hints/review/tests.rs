//! Games whose chances can be counted by hand, and what a review says of them.

use super::{Blame, Conclusion, KnownWin, Report, Reviewer};
use crate::games::patience::hints::tests::{OpeningsOnly, game, golf_ending, home};
use crate::games::patience::hints::{Strategy, Verdict};
use crate::games::patience::model::{DealId, Logged, Move, Play, Variant};
use crate::games::patience::search::SMALLEST_MEMORY;
use crate::games::patience::search::trials::finish;
use crate::kit::Slice;

fn played(mut play: Play, moves: &[Move]) -> Play {
    for &step in moves {
        play.make(Logged { step, is_automatic: false }).unwrap();
    }
    play
}

/// Every report, the complete one last.
fn reports(strategy: &'static dyn Strategy, play: Play, known: Option<KnownWin>) -> Vec<Report> {
    let mut reviewer = Reviewer::new(strategy, play, known, SMALLEST_MEMORY);
    let mut reports = Vec::new();
    loop {
        match reviewer.advance() {
            Slice::Working => {}
            Slice::Progress(report) => reports.push(report),
            Slice::Done(report) => return [reports, vec![report]].concat(),
        }
    }
}

fn review(id: &str, play: Play) -> Report {
    reports(game(id).strategy, play, None).pop().unwrap()
}

fn deal(id: &str, number: u64) -> Play {
    let rules = game(id).rules;
    Play::new(rules, DealId { number, variant: Variant::usual(rules.choices()) })
}

#[test]
fn a_plain_blunder_is_a_mistake() {
    // The six that lies on the eight wins in any order. After the other, the five must come before
    // the nine, which it does only every other time.
    let ending = golf_ending(["8C 6C", "6D"], "9C QD QH 5C");
    let report = review("golf", played(ending, &[home("6D"), Move::Draw, Move::Draw, Move::Draw]));
    let lost = Conclusion::Lost { turn: 0, blame: Blame::Mistake, is_proved: true };
    assert_eq!(report.conclusion, Some(lost));
    let worst = report.worst()[0];
    assert_eq!((worst.turn, worst.better.first()), (0, Some(&home("6C"))));
    assert!(worst.fall.is_some_and(|[before, after]| before > after), "{report:?}");
}

#[test]
fn passing_a_needed_card_is_a_mistake_even_while_the_chance_is_low() {
    let report = review("golf", played(deal("golf", 4), &[Move::Draw; 16]));
    let lost = Conclusion::Lost { turn: 0, blame: Blame::Mistake, is_proved: true };
    assert_eq!(report.conclusion, Some(lost));
    assert_eq!(report.worst()[0].better.first(), Some(&home("AC")));
}

#[test]
fn a_sound_move_that_the_hidden_cards_punish_is_bad_luck() {
    // The six wins if a nine comes before the two, four times in five. The eight wins if the five
    // comes before the queen, only every other time, but here it does.
    let ending = golf_ending(["JC 6C", "3C 8C"], "5C QC 2C 9C 9D 9H 9S");
    let moves = [home("6C"), Move::Draw, Move::Draw, home("JC"), Move::Draw];
    let report = review("golf", played(ending, &moves));
    let lost = Conclusion::Lost { turn: 0, blame: Blame::Luck, is_proved: true };
    assert_eq!(report.conclusion, Some(lost));
    assert_eq!(report.setback_at(0).unwrap().better.first(), Some(&home("8C")));
    assert!(report.setbacks.iter().all(|setback| setback.blame == Blame::Luck), "{report:?}");
    assert!(report.setback_at(4).is_some_and(|two| two.fall.is_some()), "{report:?}");
}

#[test]
fn neither_of_two_equal_moves_is_a_mistake() {
    // Each wins three times in four.
    let ending = golf_ending(["JC 6C", "3C 8C"], "5C QC 2C 9C 9D 9H QD QH");
    for card in ["6C", "8C"] {
        let report = review("golf", played(ending.clone(), &[home(card)]));
        assert!(report.setbacks.iter().all(|setback| setback.blame == Blame::Luck), "{report:?}");
    }
}

#[test]
fn a_win_by_hints_that_peek_has_no_mistake() {
    let ending = golf_ending(["JC 6C", "3C 8C"], "5C QC 2C 9C 9D 9H 9S");
    let moves =
        [home("8C"), Move::Draw, home("6C"), Move::Draw, home("JC"), Move::Draw, home("3C")];
    let report = review("golf", played(ending, &moves));
    assert_eq!(report.conclusion, Some(Conclusion::Won { mistakes: 0 }));
    assert_eq!(report.chances.last(), Some(&Some(1.0)));
}

#[test]
fn with_every_card_in_sight_the_losing_move_is_a_mistake_and_the_chance_is_all_or_nothing() {
    let mut play = deal("black-hole", 11);
    while let Some(&step) = play.table().legal_moves().first() {
        play = played(play, &[step]);
    }
    let report = review("black-hole", play);
    let Some(Conclusion::Lost { turn, blame: Blame::Mistake, is_proved: true }) = report.conclusion
    else {
        panic!("{report:?}");
    };
    let expected = (0..report.chances.len()).map(|other| Some(f32::from(other <= turn)));
    assert_eq!(report.chances, expected.collect::<Vec<_>>());
}

#[test]
fn the_chart_is_filled_in_from_its_ends_and_its_middle() {
    let reports = reports(game("golf").strategy, played(deal("golf", 16), &[Move::Draw; 12]), None);
    let judged = |report: &Report| -> Vec<_> {
        (0..report.chances.len()).filter(|&turn| report.chances[turn].is_some()).collect()
    };
    assert!(reports.iter().any(|report| judged(report) == [0, 4, 8, 12]));
    assert_eq!(judged(reports.last().unwrap()).len(), 13);
}

#[test]
fn a_known_win_is_never_passed_over_and_no_move_is_said_to_lose_without_proof() {
    let conclusion = |play, known| reports(&OpeningsOnly, play, known).pop().unwrap().conclusion;
    let opening = deal("klondike", 3);
    let Verdict::Winnable(plan) = finish(OpeningsOnly.solve(opening.table(), SMALLEST_MEMORY))
    else {
        panic!("deal 3 can be won");
    };
    let known = |made| Some(KnownWin { made, plan: plan[made..].to_vec() });
    let hinted = played(opening, &plan[..2]);
    assert_eq!(conclusion(hinted.clone(), known(2)), Some(Conclusion::StillWinnable));
    let strayed = played(hinted, &[Move::Draw]);
    for (known, last) in [(known(2), 2), (None, 0)] {
        let lost = conclusion(strayed.clone(), known);
        assert!(
            matches!(lost, Some(Conclusion::Lost { turn, is_proved: false, .. }) if turn == last)
        );
    }
}
