//! The search for the next deal, which may take more than a frame.

use crate::games::patience::hints::{self, Pending, Work};
use crate::games::patience::model::Terms;
use crate::games::patience::saves::{Origin, Session};
use crate::kit::{Context, Date, Rng};

/// How many slices of the search are done before it becomes a job.
const SLICES_AT_ONCE: usize = 3;

/// How far the search has come.
enum Search {
    Asked(Work<Terms>),
    Started(Pending<Terms>),
}

/// Finds random and daily deals.
pub struct Dealing {
    rng: Rng,
    search: Option<(Search, Origin)>,
}

impl Dealing {
    pub fn new(rng: Rng) -> Self {
        Self { rng, search: None }
    }

    pub fn ask_random(&mut self, session: &Session) {
        let patience = session.patience;
        let wish = session.profile.options.wish();
        let seed = self.rng.next_u64();
        let work =
            hints::random_deal(patience.rules, patience.strategy, session.variant(), wish, seed);
        self.search = Some((Search::Asked(work), Origin::Random));
    }

    pub fn ask_daily(&mut self, session: &Session, day: Date) {
        let patience = session.patience;
        let work = hints::daily_deal(patience.rules, patience.strategy, session.variant(), day);
        self.search = Some((Search::Asked(work), Origin::Daily(day)));
    }

    pub fn cancel(&mut self) {
        self.search = None;
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    /// The deal that was asked for, once it is found.
    pub fn poll(&mut self, ctx: &mut Context) -> Option<(Terms, Origin)> {
        let (search, origin) = self.search.take()?;
        let mut pending = match search {
            Search::Asked(work) => Pending::start(work, SLICES_AT_ONCE, ctx),
            Search::Started(pending) => pending,
        };
        let found = pending.poll();
        if found.is_none() {
            self.search = Some((Search::Started(pending), origin));
        }
        Some((found?, origin))
    }
}
