//! One attempt at a deal: its moves, which can be undone and redone, its score and its clock.

use super::{Glimpses, Illegal, Known, Logged, Move, Rules, Stack, Table, Variant, notation};
use crate::kit::{AttemptKey, Counts, Date, Difficulty};
use std::time::Duration;

/// All that decides the opening position and the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealId {
    pub number: u64,
    pub variant: Variant,
}

/// What the statistics know of an attempt. Undoing and restarting leave it as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameFlags {
    /// Its entry in the journal, from the first move on.
    pub attempt: Option<AttemptKey>,
    pub counts: Counts,
    /// Whether its entry is won, even if moves have been undone since.
    pub is_won: bool,
    pub is_helped: bool,
    /// Whether it was reviewed unfinished. That becomes help at the next move.
    pub is_reviewed: bool,
    /// Whether the program has made moves in it.
    pub is_shown: bool,
    pub difficulty: Difficulty,
    /// The day whose daily deal this is.
    pub day: Option<Date>,
    /// A game that was abandoned for this one. It ends the streak at this one's first move, since
    /// until then the new game can be undone.
    pub abandoned: Option<AttemptKey>,
    /// How much of its score has gone into the running bank.
    pub banked: i32,
    /// How much of that is counted outside its entry, as by an earlier release.
    pub banked_before: i32,
}

/// A deal and its moves. The table and the score always follow from the moves that are made.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    deal_id: DealId,
    /// Whether the deal was given by its cards, so that its number does not deal it.
    is_given: bool,
    opening: Table,
    /// The moves that are made, and then those that were undone.
    log: Vec<Logged>,
    made: usize,
    table: Table,
    score: Option<i32>,
    /// How many entries were made before a restart, while that is the last thing done.
    restarted_from: Option<usize>,
    pub glimpses: Glimpses,
    pub time: Duration,
    pub flags: GameFlags,
}

impl Play {
    pub fn new(rules: &Rules, deal_id: DealId) -> Self {
        Self::starting_from(rules.deal(deal_id.number, deal_id.variant), deal_id.number)
    }

    /// A deal that is given by its cards. A hash of them serves as its number.
    pub fn given(opening: Table) -> Self {
        let number = notation::hash(&notation::write_board(&opening));
        Self { is_given: true, ..Self::starting_from(opening, number) }
    }

    /// Reads what [`Play::board`] writes.
    pub fn from_board(rules: &Rules, variant: Variant, board: &str) -> Option<Self> {
        notation::read_board(rules, variant, board).map(Self::given)
    }

    /// The deal that a number stood for in saves from before FreeCell Pro's numbers were followed.
    pub fn as_first_released(rules: &Rules, deal_id: DealId) -> Self {
        let former = rules.former_deal(deal_id.number, deal_id.variant);
        former.map_or_else(|| Self::new(rules, deal_id), Self::given)
    }

    fn starting_from(opening: Table, number: u64) -> Self {
        let variant = opening.variant();
        Self {
            deal_id: DealId { number, variant },
            is_given: false,
            score: opening.rules().opening_score(variant),
            table: opening.clone(),
            opening,
            log: Vec::new(),
            made: 0,
            restarted_from: None,
            glimpses: Glimpses::default(),
            time: Duration::ZERO,
            flags: GameFlags::default(),
        }
    }

    /// A new attempt at the same deal. What was seen, or help has revealed, stays known.
    pub fn dealt_again(&self) -> Self {
        let GameFlags { is_helped, is_reviewed, difficulty, day, .. } = self.flags;
        let flags = GameFlags { is_helped, is_reviewed, difficulty, day, ..GameFlags::default() };
        let fresh = Self::starting_from(self.opening.clone(), self.deal_id.number);
        let glimpses = self.glimpses_back_at(0, &fresh.known_at(0).1);
        Self { is_given: self.is_given, glimpses, flags, ..fresh }
    }

    pub fn deal_id(&self) -> DealId {
        self.deal_id
    }

    /// The opening position as text, if the deal was given by its cards.
    pub fn board(&self) -> Option<String> {
        self.is_given.then(|| notation::write_board(&self.opening))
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
    pub fn log_position(&self) -> usize {
        self.made
    }

    /// The table at a position of the log, and the cards that had been seen when the next entry was
    /// made. At the log's end they are all that were ever seen.
    pub fn known_at(&self, position: usize) -> (Table, Known) {
        let mut known = self.glimpses.until(position);
        let moves = self.log.iter().take(position).map(|entry| entry.step);
        (known.watch(self.opening.clone(), moves), known)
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
        self.table.rules().whole_game(self.deal_id.variant) != self.deal_id.variant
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
        if self.can_redo() {
            self.glimpses = self.glimpses_back_at(self.made, &self.known_at(self.made).1);
            self.log.truncate(self.made);
        }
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
        self.score = self.table.rules().opening_score(self.deal_id.variant);
        for index in 0..self.made {
            self.apply(self.log[index].step).expect("the move was legal when it was made");
        }
    }

    /// The glimpses once the log is cut at a position where these cards were known.
    fn glimpses_back_at(&self, position: usize, known: &Known) -> Glimpses {
        let (mut glimpses, (_, ever)) = (self.glimpses.clone(), self.known_at(self.log.len()));
        let cards = self.opening.stacks().iter().flat_map(Stack::cards).copied();
        glimpses.add(position, cards.filter(|&card| ever.contains(card) && !known.contains(card)));
        glimpses
    }

    fn apply(&mut self, step: Move) -> Result<(), Illegal> {
        let Some(score) = self.score else { return self.table.play(step) };
        let before = self.table.clone();
        self.table.play(step)?;
        self.score = Some(before.rules().rescore(score, &before, step, &self.table));
        Ok(())
    }
}
