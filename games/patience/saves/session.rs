//! The game on the table together with the kept games, the options and the statistics.

use super::comforts::Comforts;
use super::game::SavedGame;
use super::kept::KeptGames;
use super::profile::Profile;
use super::version_1::{FIRST_GAME, OldProfile};
use crate::games::patience::Patience;
use crate::games::patience::model::{History, Illegal, Logged, Play, Table, Terms, Variant};
use crate::kit::Date;
use crate::registry::{Saved, Start};
use std::time::Duration;

const KEPT: &str = "kept";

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
/// the kept games and the statistics always agree with the table.
pub struct Session {
    pub patience: &'static Patience,
    pub profile: Profile,
    pub comforts: Comforts,
    /// Whether the player has asked for a pause.
    pub is_paused: bool,
    history: History,
    kept: KeptGames,
}

impl Session {
    /// Reads the saves, and says whether they had a game. If not, deal `number` is on the table.
    pub fn load(start: &mut Start, patience: &'static Patience, number: u64) -> (Self, bool) {
        let rules = patience.rules;
        let profile = start.profile(|profile: &Profile| profile.is_possible(rules));
        let comforts = start.family_profile(Comforts::is_possible).unwrap_or_else(|| {
            let old = start.profile_of(FIRST_GAME).as_ref().map(OldProfile::comforts);
            old.filter(Comforts::is_possible).unwrap_or_default()
        });
        let kept: KeptGames = start.document(KEPT, |_| true);
        let saved = start.progress(|saved: SavedGame| Some((saved.restore(rules)?, saved)));

        let variant = Variant::parse(&profile.options.variant, rules.choices()).unwrap_or_default();
        let history = History::new(Play::new(rules, Terms { number, variant }));
        let mut session = Self { patience, profile, comforts, is_paused: false, history, kept };
        let has_game = saved.is_some();
        if let Some((history, saved)) = saved {
            session.history = history;
            session.is_paused = saved.paused;
            if saved.is_migrated {
                session.keep_whole_history();
            }
        }
        session.catch_up_with_kept();
        (session, has_game)
    }

    pub fn save(&self) -> Saved {
        let saved = Saved::default()
            .progress(&SavedGame::of(&self.history, self.is_paused))
            .profile(&self.profile)
            .document(KEPT, &self.kept)
            .family_profile(&self.comforts);
        if self.play().is_unfinished() { saved } else { saved.finished() }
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

    /// The unfinished games, latest first.
    pub fn kept_games(&self) -> Vec<Play> {
        self.kept.all(self.patience.rules)
    }

    /// Whether a day's deal is unfinished in the player's variant. Each variant has its own.
    pub fn is_day_begun(&self, day: Date) -> bool {
        let variant = self.variant().text(self.patience.rules.choices());
        self.kept.has_daily_deal(&day.to_string(), &variant)
    }

    /// The variant of the next game.
    pub fn variant(&self) -> Variant {
        let choices = self.patience.rules.choices();
        Variant::parse(&self.profile.options.variant, choices).unwrap_or(Variant::usual(choices))
    }

    pub fn set_variant(&mut self, variant: Variant) {
        self.profile.options.variant = variant.text(self.patience.rules.choices());
    }

    pub fn plays_safe_cards(&self) -> bool {
        self.profile.options.plays_safe_cards.unwrap_or(self.patience.habits.plays_safe_cards)
    }

    pub fn uses_keyboard(&self) -> bool {
        self.profile.options.uses_keyboard.unwrap_or(self.patience.habits.uses_keyboard)
    }

    pub fn dims_cards(&self) -> bool {
        self.profile.options.dims_cards.or(self.patience.habits.dims_cards).unwrap_or(false)
    }

    /// The running bank with this game's score in it, if one is kept.
    pub fn bank(&self) -> Option<i32> {
        let play = self.play();
        let is_kept = self.profile.options.keeps_bank
            && self.patience.rules.is_for_money(play.terms().variant);
        let unbanked = play.score().filter(|_| is_kept)?.saturating_sub(play.marks.banked);
        Some(self.profile.statistics.bank().saturating_add(unbanked))
    }

    /// The terms that a bare number stands for: those of an unfinished game with that number,
    /// preferably in the player's variant, or else that variant.
    pub fn terms_of(&self, number: u64) -> Terms {
        let usual = Terms { number, variant: self.variant() };
        if self.play().terms().number == number && self.play().is_unfinished() {
            return self.play().terms();
        }
        let rules = self.patience.rules;
        let kept = (self.kept.find(rules, number, |terms| terms == usual))
            .or_else(|| self.kept.find(rules, number, |_| true));
        kept.map_or(usual, |play| play.terms())
    }

    /// Puts a deal on the table, as it was left if it is kept. Says whether it is freshly dealt.
    pub fn open(&mut self, terms: Terms, origin: Origin) -> bool {
        let is_on_table = self.play().terms() == terms && !self.table().is_won();
        if !is_on_table {
            let rules = self.patience.rules;
            let kept = self.kept.find(rules, terms.number, |other| other == terms);
            let mut play = kept.unwrap_or_else(|| Play::new(rules, terms));
            if origin == Origin::Random {
                play.marks.abandoned = self.abandoned_by_new_game();
            }
            self.resume(play);
        }
        if let Origin::Daily(day) = origin {
            self.change(|history| history.current.marks.day = Some(day));
        }
        !is_on_table && self.play().is_untouched()
    }

    /// Puts one of the [`Session::kept_games`] on the table.
    pub fn resume(&mut self, play: Play) {
        let identity = |play: &Play| (play.terms(), play.marks.attempt);
        if identity(&play) != identity(self.play()) || self.table().is_won() {
            self.change(|history| history.begin(play));
        }
    }

    /// Leaves Undo no way back to the deals that were on the table before this one.
    pub fn forget_earlier_deals(&mut self) {
        self.history.earlier.clear();
    }

    pub fn make(&mut self, entry: Logged) -> Result<(), Illegal> {
        self.history.make(entry)?;
        self.settle();
        Ok(())
    }

    pub fn undo(&mut self) {
        let was_practice = self.play().is_practice();
        self.change(History::undo);
        // Undoing a change of stage takes the setting back too.
        if was_practice && !self.play().is_practice() {
            self.set_variant(self.patience.rules.whole_game(self.variant()));
        }
    }

    pub fn redo(&mut self) {
        self.change(History::redo);
    }

    pub fn restart(&mut self) {
        self.change(|history| history.current.restart());
    }

    /// Goes back to when this many entries of the log were made.
    pub fn seek(&mut self, made: usize) {
        self.change(|history| history.current.seek(made));
    }

    pub fn mark_helped(&mut self) {
        self.change(|history| history.current.marks.is_helped = true);
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.history.current.time += time;
    }

    /// The variant whose streak a new game would end.
    fn abandoned_by_new_game(&self) -> Option<Variant> {
        let play = self.play();
        let is_begun = play.marks.is_played && !play.marks.is_won;
        is_begun.then_some(play.terms().variant).or(play.marks.abandoned)
    }

    /// Keeps the game as it is left, with its time, and then the one that the change leads to.
    fn change(&mut self, change: impl FnOnce(&mut History)) {
        if self.play().is_unfinished() {
            self.kept.keep(&self.history.current);
        }
        change(&mut self.history);
        self.is_paused = false;
        self.settle();
    }

    /// Brings the statistics and the kept games up to date with the table.
    fn settle(&mut self) {
        let play = &mut self.history.current;
        self.profile.statistics.count(play, self.profile.options.keeps_bank);
        if play.is_unfinished() {
            self.kept.keep(play);
        } else if play.table().is_won() {
            self.kept.remove(play);
            if let Some(day) = play.marks.day {
                self.profile.mark_solved(day);
            }
        }
    }

    fn keep_whole_history(&mut self) {
        let History { earlier, current, later } = &self.history;
        for play in earlier.iter().chain(later).chain([current]) {
            if play.is_unfinished() && self.kept.state_of(play).is_none() {
                self.kept.keep(play);
            }
        }
    }

    /// Takes up the kept state of each game in the history that another device has brought further.
    /// Otherwise Undo could bring back the shorter game, and that would be kept in its place.
    fn catch_up_with_kept(&mut self) {
        let further = |play: &Play| {
            let kept = self.kept.state_of(play).filter(|kept| kept.length() > play.log().len());
            kept?.restore(self.patience.rules)
        };
        if let Some(play) = further(&self.history.current) {
            self.history = History::new(play);
        }
        for play in self.history.earlier.iter_mut().chain(&mut self.history.later) {
            if let Some(kept) = further(play) {
                *play = kept;
            }
        }
    }
}
