//! One attempt at a deal: its moves, which can be undone and redone, its score and its clock.

use super::{Illegal, Move, Rules, Table, Variant};
use crate::kit::Date;
use std::time::Duration;

/// All that decides the opening position and the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub number: u64,
    pub variant: Variant,
}

/// What the statistics know of an attempt. Undoing and restarting leave it as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub is_played: bool,
    pub is_won: bool,
    pub is_helped: bool,
    /// The day whose daily deal this is.
    pub day: Option<Date>,
    /// The variant of a game that was abandoned for this one. Its streak ends at this one's first
    /// move, since until then the new game can be undone.
    pub abandoned: Option<Variant>,
    /// How much of its score has gone into the running bank.
    pub banked: i32,
    /// Tells apart several unfinished attempts at one deal, which release 1.0 could leave.
    pub attempt: u32,
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Logged {
    pub step: Move,
    /// A safe card went home by itself. That is undone with the move before it, and not counted.
    pub is_automatic: bool,
}

/// A deal and its moves. The table and the score always follow from the moves that are made.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    terms: Terms,
    opening: Table,
    /// The moves that are made, and then those that were undone.
    log: Vec<Logged>,
    made: usize,
    table: Table,
    score: Option<i32>,
    /// How many entries were made before a restart, while that is the last thing done.
    restarted_from: Option<usize>,
    pub time: Duration,
    pub marks: Marks,
}

impl Play {
    pub fn new(rules: &dyn Rules, terms: Terms) -> Self {
        let opening = rules.deal(terms.number, terms.variant);
        Self {
            terms,
            table: opening.clone(),
            opening,
            log: Vec::new(),
            made: 0,
            score: rules.opening_score(terms.variant),
            restarted_from: None,
            time: Duration::ZERO,
            marks: Marks::default(),
        }
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn opening(&self) -> &Table {
        &self.opening
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn score(&self) -> Option<i32> {
        self.score
    }

    pub fn log(&self) -> &[Logged] {
        &self.log
    }

    /// How many entries of the log are made.
    pub fn made(&self) -> usize {
        self.made
    }

    /// How many moves the player has made.
    pub fn moves(&self) -> usize {
        self.log[..self.made].iter().filter(|entry| !entry.is_automatic).count()
    }

    /// What the clock shows. Back at the deal it is zero, but redoing the moves brings their time back.
    pub fn clock(&self) -> Duration {
        if self.made == 0 { Duration::ZERO } else { self.time }
    }

    /// Whether nothing but the stock works.
    pub fn is_practice(&self) -> bool {
        self.table.rules().whole_game(self.terms.variant) != self.terms.variant
    }

    /// Whether there is a game for the solver to help with.
    pub fn can_be_helped(&self) -> bool {
        !self.is_practice() && !self.table.is_won()
    }

    pub fn is_untouched(&self) -> bool {
        self.log.is_empty()
    }

    /// Whether there is a game to come back to.
    pub fn is_unfinished(&self) -> bool {
        !self.is_untouched() && !self.table.is_won()
    }

    /// Makes a move, forgetting any that were undone.
    pub fn make(&mut self, entry: Logged) -> Result<(), Illegal> {
        if entry.step != Move::Draw && self.is_practice() {
            return Err(Illegal::OutOfReach);
        }
        self.apply(entry.step)?;
        self.time = self.clock();
        self.restarted_from = None;
        self.log.truncate(self.made);
        self.log.push(entry);
        self.made += 1;
        Ok(())
    }

    /// Goes back to the deal, in a way that one undo reverses.
    pub fn restart(&mut self) {
        let made = self.made;
        if made > 0 {
            self.seek(0);
            self.restarted_from = Some(made);
        }
    }

    pub fn restarted_from(&self) -> Option<usize> {
        self.restarted_from
    }

    pub fn can_undo(&self) -> bool {
        self.made > 0 || self.restarted_from.is_some()
    }

    /// Takes back a restart, or else the player's last move and the automatic ones after it.
    pub fn undo(&mut self) {
        let last_move = self.log[..self.made].iter().rposition(|entry| !entry.is_automatic);
        self.seek(self.restarted_from.or(last_move).unwrap_or(0));
    }

    pub fn can_redo(&self) -> bool {
        self.made < self.log.len()
    }

    /// Makes the next undone move again, and the automatic ones after it.
    pub fn redo(&mut self) {
        let later = self.log.iter().skip(self.made + 1);
        self.seek(self.made + 1 + later.take_while(|entry| entry.is_automatic).count());
    }

    /// Undoes or redoes until this many entries of the log are made.
    pub fn seek(&mut self, made: usize) {
        self.made = made.min(self.log.len());
        self.restarted_from = None;
        self.table = self.opening.clone();
        self.score = self.table.rules().opening_score(self.terms.variant);
        for index in 0..self.made {
            self.apply(self.log[index].step).expect("the move was legal when it was made");
        }
    }

    fn apply(&mut self, step: Move) -> Result<(), Illegal> {
        let Some(score) = self.score else { return self.table.play(step) };
        let before = self.table.clone();
        self.table.play(step)?;
        self.score = Some(before.rules().rescore(score, &before, step, &self.table));
        Ok(())
    }
}
