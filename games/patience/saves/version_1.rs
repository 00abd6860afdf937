//! The saves of release 1.0, whose only patience was Klondike.

use super::old_saves::{self as later, OldSharedOptions, OldStatistics, OldTally};
use super::options::Tap;
use crate::kit::from_json;
use nanoserde::DeJson;

/// The deal on the table, and those that undo and redo reached.
#[derive(DeJson)]
struct OldGame {
    current: OldPlay,
    earlier: Vec<OldPlay>,
    later: Vec<OldPlay>,
}

/// One deal and its log.
#[derive(DeJson)]
struct OldPlay {
    deal: u64,
    draw: u8,
    stage: u8,
    moves: String,
    made: u32,
    milliseconds: u64,
    played: bool,
    won: bool,
    helped: bool,
}

/// The options and the statistics.
#[derive(DeJson)]
struct OldProfile {
    options: OldOptions,
    draw_one: OldTally,
    draw_three: OldTally,
}

/// Klondike's options and the family's, together.
#[derive(DeJson)]
struct OldOptions {
    draw: u8,
    stage: u8,
    winnable_only: bool,
    indicator: bool,
    tap_to_move: bool,
    keyboard: bool,
    left_handed: bool,
    four_colours: bool,
    back: u8,
    table: u8,
}

pub fn read_profile(json: &str) -> Option<later::OldProfile> {
    let OldProfile { options, mut draw_one, mut draw_three } = from_json(json).ok()?;
    (draw_one.group, draw_three.group) = (variant(1, 3), variant(3, 3));
    Some(later::OldProfile {
        options: later::OldOptions {
            variant: variant(options.draw, options.stage),
            winnable_only: options.winnable_only,
            uses_keyboard: options.keyboard.then_some(true),
            ..Default::default()
        },
        statistics: OldStatistics { tallies: vec![draw_one, draw_three], ..Default::default() },
        solved_days: Vec::new(),
        shared: Some(OldSharedOptions {
            back: options.back,
            cloth: options.table,
            four_colours: options.four_colours,
            indicator: options.indicator,
            tap: if options.tap_to_move { Tap::Moves } else { Tap::Nothing },
            left_handed: options.left_handed,
            ..Default::default()
        }),
    })
}

pub fn read_game(json: &str) -> Option<later::OldGame> {
    let old: OldGame = from_json(json).ok()?;
    let mut met = Vec::new();
    let mut convert = |old: OldPlay| {
        // One deal could be begun several times, and each attempt is to be kept.
        let deal_id = (old.deal, old.draw, old.stage);
        let attempt = met.iter().filter(|&&other| other == deal_id).count() as u32;
        met.push(deal_id);
        later::OldPlay {
            deal: old.deal,
            variant: variant(old.draw, old.stage),
            moves: old.moves,
            made: old.made,
            milliseconds: old.milliseconds,
            played: old.played,
            won: old.won,
            helped: old.helped,
            attempt: Some(attempt),
            ..later::OldPlay::default()
        }
    };
    Some(later::OldGame {
        current: convert(old.current),
        earlier: old.earlier.into_iter().map(&mut convert).collect(),
        later: old.later.into_iter().map(&mut convert).collect(),
        paused: false,
    })
}

fn variant(draw: u8, stage: u8) -> String {
    if stage == 3 { format!("draw{draw}") } else { format!("draw{draw}-stage{stage}") }
}
