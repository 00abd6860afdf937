//! What the player has won and left unfinished, worked out from the journal when it is wanted.

use super::game;
use crate::games::patience::model::{DealId, Play, Rules, Variant};
use crate::kit::{Attempt, Counts, Date, Days, Figures, Journal};
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

/// One patience's results. Each is worked out once, and holds until the journal changes.
pub struct Results {
    journal: Journal,
    rules: &'static Rules,
    /// By the variants that they cover: a whole text, or a first word and a hyphen.
    figures: RefCell<BTreeMap<String, Figures>>,
    games: OnceCell<Vec<Attempt>>,
    unfinished: OnceCell<Vec<Attempt>>,
    solved_days: OnceCell<Days>,
}

impl Results {
    pub(super) fn new(journal: &Journal, rules: &'static Rules) -> Self {
        let (figures, games, unfinished, solved_days) = Default::default();
        Self { journal: journal.clone(), rules, figures, games, unfinished, solved_days }
    }

    /// The figures of all variants with the same first choice as this one, such as draw three.
    pub fn tally(&self, variant: Variant) -> Figures {
        let text = variant.text(self.rules.choices());
        let group = text.split('-').next();
        let key = format!("{}-", group.unwrap_or_default());
        self.figures(key, |other| other.split('-').next() == group)
    }

    /// The figures of all variants.
    pub fn total(&self) -> Figures {
        self.figures("*".to_owned(), |_| true)
    }

    /// A variant's highest score without help. Money counts whether or not the game is won.
    pub fn best_score(&self, variant: Variant) -> Option<i32> {
        let text = variant.text(self.rules.choices());
        let figures = self.figures(text.clone(), |other| other == text);
        let is_money = self.rules.is_for_money(variant);
        if is_money { figures.best_score } else { figures.best_winning_score }?.try_into().ok()
    }

    /// Every game since the last reset, in the order in which they were last played.
    pub fn games(&self) -> &[Attempt] {
        self.games.get_or_init(|| {
            // Those of earlier releases have no date, and are already in the figures.
            let is_game = |it: &&Attempt| {
                it.counts != Counts::No || it.played_on().is_none() && it.seconds > 0
            };
            let attempts = self.journal.attempts();
            let games =
                attempts.iter().filter(is_game).filter(|it| self.journal.is_since_reset(it));
            let mut games: Vec<_> = games.cloned().collect();
            games.sort_by_key(Attempt::order);
            games
        })
    }

    /// An attempt's game with all its moves, unless it is so old that it has lost them.
    pub fn replay(&self, attempt: &Attempt) -> Option<Play> {
        game::restore(attempt, self.rules)
    }

    pub fn solved_days(&self) -> &Days {
        self.solved_days.get_or_init(|| self.journal.solved_days())
    }

    /// Whether a day's deal is unfinished in a variant. Each variant has its own.
    pub fn is_day_begun(&self, day: Date, variant: Variant) -> bool {
        let variant = variant.text(self.rules.choices());
        self.unfinished().iter().any(|it| it.day == Some(day) && it.variant == variant)
    }

    /// Whether a game's number, or its day, is unfinished in another variant.
    pub fn is_begun_under_other_rules(&self, play: &Play) -> bool {
        let DealId { number, variant } = play.deal_id();
        let variant = variant.text(self.rules.choices());
        let mut others =
            self.unfinished().iter().filter(|it| it.variant != variant && it.counts != Counts::No);
        others
            .any(|it| game::has_number(it, number) || it.day.is_some() && it.day == play.flags.day)
    }

    /// The latest unfinished game of a deal.
    pub(super) fn find_unfinished(&self, deal_id: DealId) -> Option<Play> {
        let numbered = self.unfinished().iter().filter(|it| game::has_number(it, deal_id.number));
        numbered.filter_map(|attempt| self.replay(attempt)).find(|play| play.deal_id() == deal_id)
    }

    fn unfinished(&self) -> &[Attempt] {
        self.unfinished.get_or_init(|| self.journal.unfinished())
    }

    fn figures(&self, key: String, is_wanted: impl Fn(&str) -> bool) -> Figures {
        self.figures
            .borrow_mut()
            .entry(key)
            .or_insert_with(|| self.journal.figures(is_wanted))
            .clone()
    }
}
