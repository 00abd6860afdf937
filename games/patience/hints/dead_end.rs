//! Noticing, unasked, that no useful move is left.

use super::{Pending, Strategy};
use crate::games::patience::model::Play;
use crate::kit::Context;

/// What is known of the position on the table.
#[derive(Default)]
enum State {
    #[default]
    Unchecked,
    Checking(Pending<bool>),
    Open,
    DeadEnd,
}

/// Checks each position.
#[derive(Default)]
pub struct DeadEndWatch {
    state: State,
}

impl DeadEndWatch {
    /// For when the position has changed.
    pub fn forget(&mut self) {
        self.state = State::Unchecked;
    }

    pub fn has_news(&self) -> bool {
        matches!(self.state, State::DeadEnd)
    }

    /// Checks the position, and says whether it has just proved to be a dead end.
    pub fn update(
        &mut self,
        strategy: &'static dyn Strategy,
        play: &Play,
        ctx: &mut Context,
    ) -> bool {
        if matches!(self.state, State::Unchecked) && play.can_be_helped() {
            self.state =
                State::Checking(Pending::start(strategy.is_dead_end(play.table()), 1, ctx));
        }
        let State::Checking(pending) = &mut self.state else { return false };
        match pending.poll() {
            Some(true) => self.state = State::DeadEnd,
            Some(false) => self.state = State::Open,
            None => {}
        }
        self.has_news()
    }
}
