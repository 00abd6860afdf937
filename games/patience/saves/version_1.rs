//! The saves of release 1.0, whose only patience was Klondike.

use super::comforts::{Comforts, Tap};
use super::game::{SavedGame, SavedPlay};
use super::profile::{Options, Profile};
use super::statistics::{Statistics, Tally};
use crate::kit::{Document, from_json};
use nanoserde::{DeJson, SerJson};

/// The game whose profile held the options that are now the family's.
pub const FIRST_GAME: &str = "klondike";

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
#[derive(DeJson, SerJson)]
pub struct OldProfile {
    options: OldOptions,
    draw_one: OldTally,
    draw_three: OldTally,
}

/// Klondike's options and the family's, together.
#[derive(DeJson, SerJson)]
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

/// The statistics of one draw size.
#[derive(DeJson, SerJson)]
struct OldTally {
    played: u32,
    won: u32,
    won_with_help: u32,
    streak: u32,
    best_streak: u32,
    best_seconds: Option<u32>,
    fewest_moves: Option<u32>,
}

impl Document for OldProfile {
    const VERSION: u32 = 1;
}

impl OldProfile {
    pub fn comforts(&self) -> Comforts {
        let old = &self.options;
        Comforts {
            back: old.back,
            cloth: old.table,
            four_colours: old.four_colours,
            indicator: old.indicator,
            tap: if old.tap_to_move { Tap::Moves } else { Tap::Nothing },
            left_handed: old.left_handed,
            ..Comforts::default()
        }
    }
}

pub fn read_profile(json: &str) -> Option<Profile> {
    let OldProfile { options, draw_one, draw_three } = from_json(json).ok()?;
    let tally = |group: &str, old: OldTally| Tally {
        group: group.to_owned(),
        played: old.played,
        won: old.won,
        won_with_help: old.won_with_help,
        streak: old.streak,
        best_streak: old.best_streak,
        best_seconds: old.best_seconds,
        fewest_moves: old.fewest_moves,
        ..Tally::default()
    };
    Some(Profile {
        options: Options {
            variant: variant(options.draw, options.stage),
            winnable_only: options.winnable_only,
            uses_keyboard: options.keyboard.then_some(true),
            ..Options::default()
        },
        statistics: Statistics::of(vec![tally("draw1", draw_one), tally("draw3", draw_three)]),
        solved_days: Vec::new(),
    })
}

pub fn read_game(json: &str) -> Option<SavedGame> {
    let old: OldGame = from_json(json).ok()?;
    let mut met = Vec::new();
    let mut convert = |old: OldPlay| {
        // One deal could be begun several times, and each attempt is to be kept.
        let terms = (old.deal, old.draw, old.stage);
        let attempt = met.iter().filter(|&&other| other == terms).count() as u32;
        met.push(terms);
        SavedPlay {
            deal: old.deal,
            variant: variant(old.draw, old.stage),
            moves: old.moves,
            made: old.made,
            milliseconds: old.milliseconds,
            played: old.played,
            won: old.won,
            helped: old.helped,
            attempt: Some(attempt),
            ..SavedPlay::default()
        }
    };
    Some(SavedGame {
        current: convert(old.current),
        earlier: old.earlier.into_iter().map(&mut convert).collect(),
        later: old.later.into_iter().map(&mut convert).collect(),
        paused: false,
        is_migrated: true,
    })
}

fn variant(draw: u8, stage: u8) -> String {
    if stage == 3 { format!("draw{draw}") } else { format!("draw{draw}-stage{stage}") }
}
