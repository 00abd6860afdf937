//! Games as they are stored: deal numbers and logs. Loading replays them, so no save can cheat.

use crate::games::patience::model::{
    DealId, GameFlags, Glimpses, History, Logged, Play, Rules, Variant,
};
use crate::kit::{Attempt, AttemptKey, Counts, Date, Document, Help, Journal, Outcome};
use nanoserde::{DeJson, SerJson};
use std::time::Duration;

/// The key of the [`SavedTable`].
pub const TABLE: &str = "here/table";

/// The state of an attempt: what a [`Play`] has besides its log and its result.
#[derive(DeJson, SerJson)]
struct State {
    deal: u64,
    /// The cards, if the number does not deal them.
    board: Option<String>,
    made: u32,
    milliseconds: u64,
    restarted_from: Option<u32>,
    banked_before: Option<i32>,
    reviewed: Option<bool>,
    glimpses: Option<String>,
}

impl Document for State {
    const VERSION: u32 = 1;
}

/// Writes a game into its attempt.
pub fn fill(attempt: &mut Attempt, play: &Play) {
    let flags = play.flags;
    attempt.variant = play.deal_id().variant.text(play.table().rules().choices());
    attempt.day = flags.day;
    attempt.outcome = if play.table().is_won() { Outcome::Won } else { Outcome::Unfinished };
    attempt.help = match flags {
        GameFlags { is_shown: true, .. } => Help::Shown,
        GameFlags { is_helped: true, .. } => Help::Hints,
        _ => Help::None,
    };
    attempt.counts = if play.is_practice() { Counts::No } else { flags.counts };
    attempt.difficulty = flags.difficulty;
    attempt.score = play.score().unwrap_or(0).into();
    attempt.moves = play.moves() as u32;
    attempt.seconds = play.time.as_secs().try_into().unwrap_or(u32::MAX);
    attempt.extra = i64::from(flags.banked) - i64::from(flags.banked_before);
    // Each word ends in a space, so that one log begins with another only at a whole move.
    attempt.log = play.log().iter().map(|entry| entry.text() + " ").collect();
    attempt.set_state(&State {
        deal: play.deal_id().number,
        board: play.board(),
        made: play.log_position() as u32,
        milliseconds: play.time.as_millis() as u64,
        restarted_from: play.restarted_from().map(|made| made as u32),
        banked_before: Some(flags.banked_before).filter(|&banked| banked != 0),
        reviewed: flags.is_reviewed.then_some(true),
        glimpses: play.glimpses.text(),
    });
}

/// An attempt's game, unless it has lost its moves or one of them is illegal.
pub fn restore(attempt: &Attempt, rules: &Rules) -> Option<Play> {
    let state: State = attempt.state()?;
    let opening = deal(rules, state.deal, &attempt.variant, state.board.as_deref())?;
    let mut play = replay(opening, &attempt.log, state.made, state.restarted_from)?;
    play.glimpses = Glimpses::parse(state.glimpses.as_deref());
    play.time = Duration::from_millis(state.milliseconds);
    let banked_before = state.banked_before.unwrap_or(0);
    play.flags = GameFlags {
        attempt: Some(attempt.key()),
        counts: attempt.counts,
        is_won: attempt.outcome == Outcome::Won,
        is_helped: attempt.help != Help::None,
        is_reviewed: state.reviewed.unwrap_or(false),
        is_shown: attempt.help == Help::Shown,
        difficulty: attempt.difficulty,
        day: attempt.day,
        abandoned: None,
        banked: attempt.extra.checked_add(banked_before.into())?.try_into().ok()?,
        banked_before,
    };
    Some(play)
}

/// Whether an attempt is at the deal with this number. It is quick, since it parses nothing.
pub fn has_number(attempt: &Attempt, number: u64) -> bool {
    let rest = attempt.state.split_once("\"deal\":").and_then(|(_, rest)| rest.split_once(','));
    rest.is_some_and(|(digits, _)| digits.parse() == Ok(number))
}

/// Makes a log's moves, and goes back to where the player was.
pub fn replay(mut play: Play, log: &str, made: u32, restarted_from: Option<u32>) -> Option<Play> {
    for word in log.split_whitespace() {
        play.make(Logged::parse(word)?).ok()?;
    }
    let position = restarted_from.unwrap_or(made) as usize;
    if position != play.log_position() {
        play.seek(position);
    }
    if restarted_from.is_some() {
        play.restart();
    }
    (play.log_position() == made as usize).then_some(play)
}

fn deal(rules: &Rules, number: u64, variant: &str, board: Option<&str>) -> Option<Play> {
    let variant = Variant::parse(variant, rules.choices())?;
    match board {
        Some(board) => Play::from_board(rules, variant, board),
        None => Some(Play::new(rules, DealId { number, variant })),
    }
}

/// A [`History`] as it is stored: what is on the table, and what Undo and Redo bring there.
#[derive(DeJson, SerJson)]
pub struct SavedTable {
    earlier: Vec<SavedPlay>,
    current: SavedPlay,
    later: Vec<SavedPlay>,
    pub paused: bool,
}

impl SavedTable {
    pub fn of(history: &History, paused: bool) -> Self {
        let all = |plays: &[Play]| plays.iter().map(SavedPlay::of).collect();
        let (earlier, later) = (all(&history.earlier), all(&history.later));
        Self { earlier, current: SavedPlay::of(&history.current), later, paused }
    }

    /// The history, with each game as far as any device has brought it.
    pub fn restore(&self, journal: &Journal, rules: &Rules) -> Option<History> {
        let all = |plays: &[SavedPlay]| {
            plays.iter().filter_map(|it| it.restore(journal, rules)).collect()
        };
        let current = self.current.restore(journal, rules)?;
        Some(History { earlier: all(&self.earlier), current, later: all(&self.later) })
    }
}

/// One game of a [`SavedTable`]: an attempt, or else a deal that is unbegun or only practice.
#[derive(Default, DeJson, SerJson)]
struct SavedPlay {
    attempt: Option<String>,
    /// How far a won game has been taken back.
    undone_to: Option<u32>,
    deal: Option<u64>,
    variant: Option<String>,
    board: Option<String>,
    /// The moves that are made in a practice stage.
    moves: Option<String>,
    day: Option<String>,
    helped: Option<bool>,
    abandoned: Option<String>,
    glimpses: Option<String>,
}

impl SavedPlay {
    fn of(play: &Play) -> Self {
        let flags = play.flags;
        if let Some(key) = flags.attempt {
            let is_undone = flags.is_won && !play.table().is_won();
            let undone_to = is_undone.then_some(play.log_position() as u32);
            return Self { attempt: Some(key.text()), undone_to, ..Self::default() };
        }
        let made = &play.log()[..play.log_position()];
        Self {
            deal: Some(play.deal_id().number),
            variant: Some(play.deal_id().variant.text(play.table().rules().choices())),
            board: play.board(),
            moves: (!made.is_empty()).then(|| made.iter().map(|it| it.text() + " ").collect()),
            day: flags.day.map(|day| day.to_string()),
            helped: (flags.is_helped || flags.is_reviewed).then_some(true),
            abandoned: flags.abandoned.map(AttemptKey::text),
            glimpses: play.glimpses.text(),
            ..Self::default()
        }
    }

    fn restore(&self, journal: &Journal, rules: &Rules) -> Option<Play> {
        if let Some(key) = &self.attempt {
            let mut play = restore(&journal.find(AttemptKey::parse(key)?)?, rules)?;
            self.undone_to.into_iter().for_each(|made| play.seek(made as usize));
            return Some(play);
        }
        let mut play = deal(rules, self.deal?, self.variant.as_ref()?, self.board.as_deref())?;
        for word in self.moves.iter().flat_map(|moves| moves.split_whitespace()) {
            play.make(Logged::parse(word)?).ok()?;
        }
        play.glimpses = Glimpses::parse(self.glimpses.as_deref());
        play.flags.day = self.day.as_deref().and_then(Date::parse);
        play.flags.is_helped = self.helped.unwrap_or(false);
        play.flags.abandoned = self.abandoned.as_deref().and_then(AttemptKey::parse);
        Some(play)
    }
}
