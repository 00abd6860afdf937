//! Chooses a turn by looking several turns ahead, over every card that each could show.

use super::super::cards;
use super::super::position::{Order, Position, Step};
use super::super::search::{Outcome, Search};
use super::network::Network;
use super::turns::{Breadth, Layout, Turn, Turns};
use crate::games::patience::hints::slices::Pace;

/// The listing of the turns to choose from, and of those that might follow.
const OUTER: Breadth = Breadth { usual: 600, most: 20_000 };
pub const INNER: Breadth = Breadth { usual: 100, most: 1500 };
/// How many turns are looked at one deeper, by the depth reached, and how far behind they may be.
const OUTER_KEPT: [(usize, f32); 3] = [(16, 0.12), (5, 0.05), (3, 0.025)];
const INNER_KEPT: [(usize, f32); 2] = [(2, 0.03), (1, 0.0)];
/// A chance this near to 0 or 1 is taken as it is.
const SURE: f32 = 0.01;
/// The work of judging a turn, as a number of positions met.
const JUDGING: usize = 8;

/// A turn on offer.
#[derive(Clone, Copy)]
struct Offer {
    /// Its place in the listing.
    index: usize,
    turn: Turn,
    chance: f32,
}

/// What looking ahead found.
pub enum Choice {
    /// The best turn, and how many turns beyond it were looked at.
    Turn { steps: Vec<Step>, chance: f32, depth: usize },
    /// No card can be turned.
    Lost,
    /// No turn was found, but not every position was looked at.
    Undecided,
}

/// The search, with the memory that it keeps.
pub struct Lookahead<'a> {
    network: &'a Network,
    turns: Turns,
    pub pace: Pace,
}

impl<'a> Lookahead<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, turns: Turns::default(), pace: Pace::default() }
    }

    /// Looks ever deeper at ever fewer turns, while that is likely to stay within `budget` positions.
    pub async fn choose(&mut self, start: Position, layout: Layout<'_>, budget: usize) -> Choice {
        let mut turns = Turns::default();
        let is_complete = turns.list(start, layout, OUTER);
        let mut offers = self.offers(&turns, layout.order);
        if offers.is_empty() {
            return if is_complete { Choice::Lost } else { Choice::Undecided };
        }
        let unseen = layout.unseen.count_ones() as usize;
        self.pace.add(turns.positions() + JUDGING * offers.len()).await;
        let (end, mut cost_of_one, mut depth) = (self.pace.done() + budget, 0, 0);
        while depth + 1 < unseen {
            narrow(&mut offers, &OUTER_KEPT, depth);
            let (before, next_cost) = (self.pace.done(), cost_of_one * (unseen - depth));
            let affordable = end.saturating_sub(before) / next_cost.max(1);
            if affordable < offers.len().min(2) || (depth > 0 && offers.len() == 1) {
                break;
            }
            offers.truncate(affordable);
            depth += 1;
            self.deepen(&mut offers, layout, depth).await;
            cost_of_one = (self.pace.done() - before) / offers.len();
        }
        let Offer { index, chance, .. } = offers[0];
        Choice::Turn { steps: turns.steps_to(index, start, layout), chance, depth }
    }

    /// The chance of a position, after looking so many turns beyond its own.
    pub async fn chance(&mut self, position: Position, layout: Layout<'_>, depth: usize) -> f32 {
        if layout.unseen.count_ones() <= 1 {
            self.pace.add(200).await;
            return chance_when_open(position, layout.order);
        }
        self.turns.list(position, layout, INNER);
        let mut offers = self.offers(&self.turns, layout.order);
        self.pace.add(self.turns.positions() + JUDGING * offers.len()).await;
        for reached in 0..depth {
            if offers.first().is_some_and(|best| (SURE..1.0 - SURE).contains(&best.chance)) {
                narrow(&mut offers, &INNER_KEPT, reached);
                if offers.len() > 1 || reached + 1 == depth {
                    Box::pin(self.deepen(&mut offers, layout, reached + 1)).await;
                }
            }
        }
        offers.first().map_or(0.0, |best| best.chance)
    }

    /// The chance of a turn: the network's, or at a greater depth the mean over the cards it could show.
    pub async fn mean(&mut self, turn: &Turn, layout: Layout<'_>, depth: usize) -> f32 {
        if depth == 0 {
            return self.network.chance(turn, layout.order);
        }
        let mut sum = 0.0;
        for card in cards::each(layout.unseen) {
            let (position, order) = turn.showing(card, layout.order);
            let layout = Layout { order: &order, unseen: layout.unseen ^ card };
            sum += self.chance(position, layout, depth - 1).await;
        }
        sum / layout.unseen.count_ones() as f32
    }

    /// The turns of a listing, best first.
    fn offers(&self, turns: &Turns, order: &Order) -> Vec<Offer> {
        let offer =
            |(index, &turn)| Offer { index, turn, chance: self.network.chance(&turn, order) };
        let mut offers: Vec<_> = turns.found.iter().enumerate().map(offer).collect();
        sort(&mut offers);
        offers
    }

    async fn deepen(&mut self, offers: &mut [Offer], layout: Layout<'_>, depth: usize) {
        for offer in offers.iter_mut() {
            offer.chance = self.mean(&offer.turn, layout, depth).await;
        }
        sort(offers);
    }
}

fn sort(offers: &mut [Offer]) {
    offers.sort_by(|one, other| other.chance.total_cmp(&one.chance));
}

/// Drops all but the best of some sorted offers.
fn narrow(offers: &mut Vec<Offer>, kept: &[(usize, f32)], depth: usize) {
    let (most, margin) = kept[depth.min(kept.len() - 1)];
    let least = offers[0].chance - margin;
    offers.truncate(most);
    offers.retain(|offer| offer.chance >= least);
}

/// The chance of a position in which every card is known. One that a short search does not win is
/// nearly always lost.
pub fn chance_when_open(position: Position, order: &Order) -> f32 {
    let outcome = Search::new(position, order).advance(order, 3000, usize::MAX);
    f32::from(matches!(outcome, Some(Outcome::Won(_))))
}
