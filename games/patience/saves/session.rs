//! The game on the table together with the journal and the options.

use super::game::{self, SavedTable, TABLE};
use super::options::{Options, SharedOptions};
use super::results::Results;
use crate::games::patience::Patience;
use crate::games::patience::model::{
    DealId, GameFlags, History, Illegal, Logged, Play, Table, Variant,
};
use crate::kit::{AttemptKey, Counts, Date, Difficulty, Journal, from_json};
use crate::registry::{Saved, Start};
use nanoserde::SerJson;
use std::cell::OnceCell;
use std::time::Duration;

/// Why a deal is put on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A new game, for which the one on the table is abandoned.
    Random,
    /// A number, a link or a change of variant.
    Chosen,
    Daily(Date),
}

/// Everything of one patience that is stored. Each change to the game goes through here, so that
/// the journal always agrees with the table.
pub struct Session {
    pub patience: &'static Patience,
    pub options: Options,
    pub shared_options: SharedOptions,
    /// Whether the player has asked for a pause.
    pub is_paused: bool,
    history: History,
    journal: Journal,
    results: Results,
    /// The running bank without the game on the table. Unlike the results, it outlasts a move.
    bank_of_others: OnceCell<i64>,
    /// The count of wins. It too outlasts a move, so that none goes through the whole journal.
    wins: OnceCell<u32>,
}

impl Session {
    /// Reads the saves, and says whether they had a game. If not, deal `number` is on the table.
    pub fn load(start: &mut Start, patience: &'static Patience, number: u64) -> (Self, bool) {
        let (rules, journal) = (patience.rules, start.journal());
        let options = start.profile(|options: &Options| options.is_possible(rules));
        let table: Option<SavedTable> = journal.get(TABLE).and_then(|json| from_json(&json).ok());
        let mut is_paused = table.as_ref().is_some_and(|table| table.paused);
        let mut history = table.and_then(|table| table.restore(&journal, rules));
        // A progress file puts its game on a table that has none.
        let on_table = history.as_ref().and_then(|history| history.current.flags.attempt);
        let arrived = journal.current().filter(|attempt| Some(attempt.key()) != on_table);
        if let Some(play) = arrived.and_then(|attempt| game::restore(&attempt, rules)) {
            (history, is_paused) = (Some(History::new(play)), false);
        }
        let has_game = history.is_some();
        let variant = options.variant(rules);
        let fresh = || History::new(Play::new(rules, DealId { number, variant }));
        let session = Self {
            patience,
            options,
            shared_options: start.family_profile(SharedOptions::is_possible),
            is_paused: is_paused && has_game,
            history: history.unwrap_or_else(fresh),
            results: Results::new(&journal, rules),
            journal,
            bank_of_others: OnceCell::new(),
            wins: OnceCell::new(),
        };
        (session, has_game)
    }

    pub fn save(&self) -> Saved {
        self.record();
        self.journal.set(TABLE, SavedTable::of(&self.history, self.is_paused).serialize_json());
        Saved::default().profile(&self.options).family_profile(&self.shared_options)
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn play(&self) -> &Play {
        &self.history.current
    }

    pub fn table(&self) -> &Table {
        self.play().table()
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    /// Wins in all variants since the last reset, with help or without.
    pub fn wins(&self) -> u32 {
        *self.wins.get_or_init(|| self.results.total().all_wins())
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Changes the journal in a way that leaves the table alone, as a reset or a deletion does.
    pub fn edit_journal<T>(&mut self, edit: impl FnOnce(&Journal) -> T) -> T {
        self.results = Results::new(&self.journal, self.patience.rules);
        self.bank_of_others.take();
        self.wins.take();
        edit(&self.journal)
    }

    /// The variant of the next game.
    pub fn variant(&self) -> Variant {
        self.options.variant(self.patience.rules)
    }

    pub fn set_variant(&mut self, variant: Variant) {
        self.options.variant = variant.text(self.patience.rules.choices());
    }

    pub fn plays_safe_cards(&self) -> bool {
        self.options.plays_safe_cards.unwrap_or(self.patience.defaults.plays_safe_cards)
    }

    pub fn uses_keyboard(&self) -> bool {
        self.options.uses_keyboard.unwrap_or(true)
    }

    pub fn dims_cards(&self) -> bool {
        self.options.dims_cards.or(self.patience.defaults.dims_cards).unwrap_or(false)
    }

    /// The running bank with this game's score in it, if one is kept.
    pub fn bank(&self) -> Option<i32> {
        let (flags, score) = (self.play().flags, self.score_to_bank()?);
        let others = self.bank_of_others.get_or_init(|| {
            let own = flags.attempt.and_then(|key| self.journal.find(key));
            let own = own.filter(|it| it.counts != Counts::No && self.journal.is_since_reset(it));
            self.results.total().extra.saturating_sub(own.map_or(0, |own| own.extra))
        });
        let score = if flags.is_won { flags.banked } else { score };
        let own = i64::from(score) - i64::from(flags.banked_before);
        others.saturating_add(if flags.counts == Counts::No { 0 } else { own }).try_into().ok()
    }

    /// The day on which the game on the table was won, if it is won and that is known.
    pub fn won_on(&self) -> Option<Date> {
        self.journal.find(self.play().flags.attempt.filter(|_| self.table().is_won())?)?.played_on()
    }

    /// Puts a deal on the table, as it was left if it is unfinished. Says whether it is freshly dealt.
    pub fn open(&mut self, deal_id: DealId, origin: Origin) -> bool {
        self.open_given(Play::new(self.patience.rules, deal_id), origin)
    }

    /// Like [`Session::open`], for a deal that may be given by its cards.
    pub fn open_given(&mut self, fresh: Play, origin: Origin) -> bool {
        let (deal_id, present) = (fresh.deal_id(), self.play());
        let is_on_table = present.deal_id() == deal_id && !present.flags.is_won;
        if !is_on_table {
            let mut play = self.results.find_unfinished(deal_id).unwrap_or(fresh);
            let flags = present.flags;
            // Other rules for a new deal leave the game before it just as abandoned.
            play.flags.abandoned = match origin {
                Origin::Random => {
                    flags.attempt.filter(|_| flags.counts != Counts::No).or(flags.abandoned)
                }
                _ => flags.abandoned.filter(|_| present.deal_id().number == deal_id.number),
            };
            self.resume(play);
        }
        if let Origin::Daily(day) = origin {
            self.change(|history| history.current.flags.day = Some(day));
        }
        !is_on_table && self.play().is_untouched()
    }

    /// Puts a game on the table, such as an unfinished one from [`Results::replay`].
    pub fn resume(&mut self, play: Play) {
        self.update_journal();
        if play.flags.attempt.is_none() || play.flags.attempt != self.play().flags.attempt {
            self.win_if_only_finish_remains();
            self.change(|history| history.begin(play));
        }
    }

    /// Leaves Undo no way back to the deals that were on the table before this one.
    pub fn forget_earlier_deals(&mut self) {
        self.history.earlier.clear();
    }

    pub fn make(&mut self, entry: Logged) -> Result<(), Illegal> {
        self.history.make(entry)?;
        let flags = &mut self.history.current.flags;
        flags.is_helped |= flags.is_reviewed;
        if flags.is_won {
            // The win stands. Playing on from a part of it is practice.
            *flags = GameFlags { attempt: None, counts: Counts::No, is_won: false, ..*flags };
            self.bank_of_others.take();
        }
        flags.abandoned.take().into_iter().for_each(|key| self.journal.give_up(key));
        self.update_journal();
        Ok(())
    }

    pub fn undo(&mut self) {
        self.change(History::undo);
    }

    pub fn redo(&mut self) {
        self.change(History::redo);
    }

    /// Goes back to the deal. After a win, or moves that the program made, that is a new attempt.
    pub fn restart(&mut self) {
        if self.play().flags.is_won || self.play().flags.is_shown {
            self.resume(self.play().dealt_again());
        } else {
            self.change(|history| history.current.restart());
        }
    }

    /// Goes back to when this many entries of the log were made.
    fn seek(&mut self, made: usize) {
        self.change(|history| history.current.seek(made));
    }

    pub fn mark_helped(&mut self) {
        self.history.current.flags.is_helped = true;
        self.update_journal();
    }

    /// A game of the journal, or else the one on the table, to be reviewed. One that is not won is
    /// noted as reviewed wherever it is kept, and its result stands until the player goes on with it.
    pub fn take_for_review(&mut self, key: Option<AttemptKey>) -> Option<Play> {
        let is_meant =
            |play: &Play| key.zip(play.flags.attempt).is_some_and(|(a, b)| a.is_same_attempt(b));
        let History { earlier, current, later } = &mut self.history;
        for play in earlier.iter_mut().chain(later).filter(|play| is_meant(play)) {
            play.flags.is_reviewed |= !play.flags.is_won;
        }
        let Some(key) = key.filter(|_| !is_meant(current) || current.flags.is_won) else {
            current.flags.is_reviewed |= !current.flags.is_won;
            self.update_journal();
            return Some(self.play().clone());
        };
        let mut play = self.results.replay(&self.journal.find(key)?)?;
        if !play.flags.is_won && !play.flags.is_reviewed {
            play.flags.is_reviewed = true;
            self.edit_journal(|journal| journal.amend(key, |attempt| game::fill(attempt, &play)));
            play.flags.attempt = self.journal.find(key).map(|attempt| attempt.key());
        }
        Some(play)
    }

    /// Puts a game on the table as far as it is made, with its later moves left for Redo.
    pub fn play_on(&mut self, play: Play) {
        let made = play.log_position();
        let attempts = play.flags.attempt.zip(self.play().flags.attempt);
        let is_on_table = attempts.is_some_and(|(one, other)| one.is_same_attempt(other));
        if !is_on_table || play.log() != self.play().log() {
            self.resume(play);
        }
        self.seek(made);
    }

    /// Notes that the program is playing the game, so that a win is not the player's.
    pub fn mark_shown(&mut self) {
        self.history.current.flags.is_shown = true;
        self.mark_helped();
    }

    /// Notes how hard the deal on the table is, or that it cannot be won.
    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.history.current.flags.difficulty = difficulty;
        if let Some(key) = self.play().flags.attempt {
            self.journal.amend(key, |attempt| attempt.difficulty = difficulty);
        }
        self.update_journal();
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.history.current.time = self.play().time.saturating_add(time);
    }

    fn score_to_bank(&self) -> Option<i32> {
        let is_money = self.patience.rules.is_for_money(self.play().deal_id().variant);
        self.play().score().filter(|_| is_money && self.options.keeps_bank)
    }

    /// Records the win of a game that is being left. Undo brings it back as it was.
    fn win_if_only_finish_remains(&mut self) {
        let play = self.play();
        let is_open = play.is_unfinished() && !play.is_practice() && !play.flags.is_won;
        let finish = || self.patience.strategy.finish(play.table());
        let (made, Some(steps)) = (play.log_position(), is_open.then(finish).flatten()) else {
            return;
        };
        let play = &mut self.history.current;
        let _ =
            steps.into_iter().try_for_each(|step| play.make(Logged { step, is_automatic: false }));
        self.update_journal();
        self.history.current.seek(made);
    }

    /// Records the game as it is left, with its time, and then the one that the change leads to.
    fn change(&mut self, change: impl FnOnce(&mut History)) {
        self.update_journal();
        change(&mut self.history);
        self.is_paused = false;
        self.bank_of_others.take();
        self.update_journal();
    }

    /// Brings the journal up to date with the table.
    fn update_journal(&mut self) {
        let (score, is_untouched) = (self.score_to_bank(), self.play().is_untouched());
        let flags = &mut self.history.current.flags;
        if flags.attempt.is_some_and(|key| self.journal.find(key).is_none()) {
            // Undo has brought back a game that was deleted, and had been counted as played.
            (flags.attempt, flags.counts) = (None, flags.counts.max(Counts::OnlyIfWon));
            flags.banked_before = flags.banked;
        }
        let is_open = !flags.is_won && !is_untouched;
        flags.banked = score.filter(|_| is_open).unwrap_or(flags.banked);
        self.record();
        if is_open {
            self.history.current.flags.attempt = self.journal.current_key();
            self.history.current.flags.is_won = self.table().is_won();
        }
        if self.table().is_won() {
            self.wins.take();
        }
        self.results = Results::new(&self.journal, self.patience.rules);
    }

    /// Makes the game on the table the journal's current attempt, if it is begun and not yet won.
    fn record(&self) {
        let play = self.play();
        if play.flags.attempt.and_then(|key| self.journal.resume(key)).is_none() {
            self.journal.begin();
        }
        // A practice stage lasts only while it is on the table, which keeps its moves.
        let is_practice = play.is_practice() && play.flags.attempt.is_none();
        if !play.is_untouched() && !play.flags.is_won && !is_practice {
            self.journal.record(|attempt| game::fill(attempt, play));
        }
    }
}
