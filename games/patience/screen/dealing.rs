//! Choosing the next deal. The search for it may take more than a frame.

use super::action::{Order, Source};
use super::board::Board;
use super::strings::*;
use super::{defaults, link, rating};
use crate::games::patience::hints::{self, DealFilter, Grade, Pending, Work};
use crate::games::patience::model::{DealId, Play, Variant};
use crate::games::patience::saves::{Origin, Session};
use crate::games::patience::verbs;
use crate::kit::{Context, Counts, Date, Rng};

/// How many slices of the search are done before it becomes a job.
const SLICES_AT_ONCE: usize = 3;
/// After this many moves of a game, the next deal is searched for in the background.
const MOVES_BEFORE_LOOKING_AHEAD: usize = 10;

/// How far the search has come.
enum Search {
    Asked(Work<Found>),
    Started(Pending<Found>),
}

/// A deal, with its grade if it was chosen for that.
type Found = (DealId, Option<Grade>);

/// Finds deals, and puts them on the board.
pub struct Dealing {
    rng: Rng,
    search: Option<(Search, Origin)>,
    /// The search for the next random deal, begun before it is asked for, and what it is to find.
    ahead: Option<(Pending<Found>, (Variant, DealFilter))>,
    /// The number that the player last asked for.
    chosen_number: Option<u64>,
    /// Whether the table waits for the first deal of a visit. Its cards lie face down till then.
    is_first: bool,
}

impl Dealing {
    pub fn new(rng: Rng, chosen_number: Option<u64>, is_first: bool) -> Self {
        Self { rng, search: None, ahead: None, chosen_number, is_first }
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }

    pub fn is_first(&self) -> bool {
        self.is_first
    }

    /// Has the visit begin with a new deal, in place of a game that is over.
    pub fn start_afresh(&mut self) {
        self.is_first = true;
    }

    /// Settles for the game that is on the table.
    pub fn cancel(&mut self) {
        (self.search, self.is_first) = (None, false);
    }

    /// What the New game sheet opens with. A deal that was asked for and is not yet begun stays
    /// chosen, so that its rules can still be changed.
    pub fn order(&self, session: &Session) -> Order {
        let play = session.play();
        let DealId { number, variant } = play.deal_id();
        let by_number = self.chosen_number.filter(|&chosen| chosen == number).map(Source::Number);
        match play.flags.day.map(Source::Day).or(by_number).filter(|_| play.is_untouched()) {
            Some(source) => Order { variant: session.patience.rules.whole_game(variant), source },
            None => Order { variant: session.variant(), source: Source::Usual },
        }
    }

    /// Remembers what the sheet has chosen, and deals it.
    pub fn start(&mut self, order: Order, board: &mut Board, ctx: &mut Context) {
        board.session.set_variant(order.variant);
        ctx.save();
        self.deal(order, board, ctx);
    }

    /// Deals what is asked for. Only a random deal has the chosen variant whatever the order says.
    pub fn deal(&mut self, Order { variant, source }: Order, board: &mut Board, ctx: &mut Context) {
        match source {
            Source::Usual => self.ask_random(&board.session),
            Source::Random(filter) => {
                board.session.options.set_filter(filter);
                self.ask_random(&board.session);
            }
            Source::Day(day) => self.ask_daily(&board.session, day, variant),
            Source::Number(number) => self.open_chosen(DealId { number, variant }, board, ctx),
        }
    }

    pub fn ask_random(&mut self, session: &Session) {
        let wanted = wanted(session);
        let search = match self.ahead.take() {
            Some((pending, found_for)) if found_for == wanted => Search::Started(pending),
            _ => Search::Asked(self.random_deal(session)),
        };
        self.search = Some((search, Origin::Random));
    }

    fn ask_daily(&mut self, session: &Session, day: Date, variant: Variant) {
        let patience = session.patience;
        let mut search = hints::daily_deal(patience.rules, patience.strategy, variant, day);
        let work = Box::new(move || Some((search()?, None)));
        self.search = Some((Search::Asked(work), Origin::Daily(day)));
    }

    /// Deals the cards that are on the table in another stage. No option changes.
    pub fn set_stage(&mut self, variant: Variant, board: &mut Board, ctx: &mut Context) {
        let play = board.session.play();
        let origin = play.flags.day.map_or(Origin::Chosen, Origin::Daily);
        self.open(DealId { variant, ..play.deal_id() }, origin, board, ctx);
    }

    pub fn follow_link(&mut self, text: &str, board: &mut Board, ctx: &mut Context) {
        match link::read(text, board.session.patience.rules, board.session.variant()) {
            Some(order) => self.deal(order, board, ctx),
            None => ctx.notify(UNREADABLE_LINK.of(ctx.lang())),
        }
    }

    pub fn open_chosen(&mut self, deal_id: DealId, board: &mut Board, ctx: &mut Context) {
        self.chosen_number = Some(deal_id.number);
        self.open(deal_id, Origin::Chosen, board, ctx);
    }

    /// Opens the deal that a text gives by its cards, or says what is wrong with the text.
    pub fn open_text(
        &mut self,
        text: &str,
        board: &mut Board,
        ctx: &mut Context,
    ) -> Result<(), String> {
        let (rules, variant) = (board.session.patience.rules, board.session.variant());
        let table = verbs::read_board(rules, variant, text, ctx.lang())?;
        // A game that is partly played would make an unfair record.
        let is_under_way = table.cards_home() > rules.deal(0, variant).cards_home();
        let mut play = Play::given(table);
        if is_under_way {
            play.flags.counts = Counts::No;
        }
        self.open_play(play, Origin::Chosen, board, ctx);
        Ok(())
    }

    /// Goes on with the search, and opens the deal once it is found.
    pub fn update(&mut self, board: &mut Board, ctx: &mut Context) {
        let Some((search, origin)) = self.search.take() else { return self.look_ahead(board, ctx) };
        let mut pending = match search {
            Search::Asked(work) => Pending::start(work, SLICES_AT_ONCE, ctx),
            Search::Started(pending) => pending,
        };
        let Some((deal_id, grade)) = pending.poll() else {
            self.search = Some((Search::Started(pending), origin));
            return;
        };
        self.open(deal_id, origin, board, ctx);
        if let Some(grade) = grade {
            board.session.set_difficulty(rating::difficulty_of(grade));
        }
    }

    /// Starts on the next deal while this one is played, since in some games winnable deals are rare.
    fn look_ahead(&mut self, board: &Board, ctx: &mut Context) {
        let session = &board.session;
        let is_due = session.play().log_position() >= MOVES_BEFORE_LOOKING_AHEAD;
        if !is_due || !board.assistant.is_idle() {
            return;
        }
        let wanted = wanted(session);
        if self.ahead.as_ref().is_none_or(|&(_, found_for)| found_for != wanted) {
            self.ahead = Some((Pending::start(self.random_deal(session), 0, ctx), wanted));
        }
    }

    fn random_deal(&mut self, session: &Session) -> Work<Found> {
        let (patience, (variant, filter)) = (session.patience, wanted(session));
        hints::random_deal(patience.rules, patience.strategy, variant, filter, self.rng.next_u64())
    }

    fn open(&mut self, deal_id: DealId, origin: Origin, board: &mut Board, ctx: &mut Context) {
        self.open_play(Play::new(board.session.patience.rules, deal_id), origin, board, ctx);
    }

    fn open_play(&mut self, fresh: Play, origin: Origin, board: &mut Board, ctx: &mut Context) {
        let is_fresh = board.open(fresh, origin, ctx);
        if self.is_first {
            board.session.forget_earlier_deals();
        }
        self.cancel();
        if is_fresh && !board.session.play().is_practice() {
            report_fresh_deal(&board.session, ctx);
        }
    }
}

/// What the next random deal is to be.
fn wanted(session: &Session) -> (Variant, DealFilter) {
    (session.variant(), defaults::difficulty(session))
}

/// Says that the deal was begun under other rules, or else which day it belongs to.
pub fn report_fresh_deal(session: &Session, ctx: &mut Context) {
    let lang = ctx.lang();
    if session.results().is_begun_under_other_rules(session.play()) {
        ctx.notify(BEGUN_UNDER_OTHER_RULES.of(lang));
    } else if let Some(day) = session.play().flags.day {
        ctx.notify(DAILY_DEALT.fill(lang, &[&day.text(lang)]));
    }
}
