//! Every unfinished game that the player has moved in.

use super::game::SavedPlay;
use super::merge::{merge_list, merge_value};
use crate::games::patience::model::{Play, Rules, Terms};
use crate::kit::{Document, Profile};
use nanoserde::{DeJson, SerJson};
use std::cmp::Reverse;

/// The oldest games beyond this many are forgotten.
const MOST_KEPT: usize = 100;

/// One kept game.
#[derive(Clone, Debug, PartialEq, DeJson, SerJson)]
struct Kept {
    /// Higher for a game that was played more recently.
    order: u32,
    game: SavedPlay,
}

impl Kept {
    /// The moves of whichever copy made some, or of the one that has come further.
    fn merge(&self, before: Option<&Self>, theirs: &Self) -> Self {
        let position = |kept: &Self| (kept.game.moves.clone(), kept.game.made);
        let has_moved = |kept: &Self| before.map(position) != Some(position(kept));
        let merged = match (has_moved(self), has_moved(theirs)) {
            (true, false) => self,
            (false, true) => theirs,
            _ => merge_value(Some(self), before, Some(theirs), |ours, theirs| {
                let reach =
                    |kept: &Option<&Self>| kept.map(|it| (it.game.length(), it.game.milliseconds));
                std::cmp::max_by_key(theirs, ours, reach)
            })
            .unwrap_or(self),
        };
        merged.clone()
    }
}

/// The kept games, latest first. They are replayed only when they are wanted.
#[derive(Clone, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct KeptGames {
    games: Vec<Kept>,
}

impl KeptGames {
    /// Makes a game the latest, in place of its earlier state.
    pub fn keep(&mut self, play: &Play) {
        let game = SavedPlay::of(play);
        let order = match self.games.first() {
            Some(latest) if latest.game.is_same(&game) => latest.order,
            latest => latest.map_or(0, |latest| latest.order.saturating_add(1)),
        };
        self.games.retain(|kept| !kept.game.is_same(&game));
        self.games.insert(0, Kept { order, game });
        self.games.truncate(MOST_KEPT);
    }

    pub fn remove(&mut self, play: &Play) {
        let game = SavedPlay::of(play);
        self.games.retain(|kept| !kept.game.is_same(&game));
    }

    /// The stored state of the same attempt as this.
    pub fn state_of(&self, play: &Play) -> Option<&SavedPlay> {
        let game = SavedPlay::of(play);
        self.games.iter().map(|kept| &kept.game).find(|other| other.is_same(&game))
    }

    /// The latest game with this number whose terms are `wanted`.
    pub fn find(
        &self,
        rules: &dyn Rules,
        number: u64,
        wanted: impl Fn(Terms) -> bool,
    ) -> Option<Play> {
        let numbered = self.games.iter().filter(|kept| kept.game.deal == number);
        numbered.filter_map(|kept| kept.game.restore(rules)).find(|play| wanted(play.terms()))
    }

    pub fn all(&self, rules: &dyn Rules) -> Vec<Play> {
        self.games.iter().filter_map(|kept| kept.game.restore(rules)).collect()
    }

    /// Whether the deal of this day and variant, as they are written, is among them.
    pub fn has_daily_deal(&self, day: &str, variant: &str) -> bool {
        let mut games = self.games.iter().map(|kept| &kept.game);
        games.any(|game| game.day.as_deref() == Some(day) && game.variant == variant)
    }
}

impl Document for KeptGames {
    const VERSION: u32 = 1;
}

impl Profile for KeptGames {
    fn merge(&self, before: &Self, theirs: Self) -> Self {
        let lists = [&self.games[..], &before.games, &theirs.games];
        let mut games = merge_list(lists, |a, b| a.game.is_same(&b.game), Kept::merge);
        games.sort_by_key(|kept| Reverse(kept.order));
        games.truncate(MOST_KEPT);
        Self { games }
    }
}
