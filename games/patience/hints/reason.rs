//! Why a move is made, worked out from what it does to the table.

use super::tactics;
use crate::games::patience::model::{Build, Goal, Lift, Move, Place, Space, Table, builds_on};
use crate::kit::{Card, Lang, Plural};

/// A move is not said to prepare one that is further ahead than this.
const MOST_AHEAD: usize = 8;

/// The reason for a move in Golf: so many further cards can be taken straight after it.
const MORE_FOLLOW: Plural = Plural::new("Lets {} more card follow", "Lets {} more cards follow");

crate::phrases! {
    /// This and the following phrases say why a move is hinted. The move is their subject. They
    /// stand on one line of a phone, so keep each within 45 letters.
    WINS = "Wins the game";
    /// Why a move is hinted: a run from king to ace leaves the table.
    COMPLETES_SUIT = "Completes a suit";
    /// Why a move is hinted.
    TURNS_CARD = "Turns a card face up";
    /// Why a move is hinted: the pile has more face-down cards than any other.
    TURNS_IN_DEEPEST = "Turns a card in the deepest pile";
    /// Why a move is hinted. A space is an empty pile.
    SPACE_FOR_KING = "Frees a space for a king";
    /// Why a move is hinted.
    EMPTIES_PILE = "Empties a pile";
    /// Why a move is hinted: the card goes to a foundation, and no other card needs to lie on it.
    SAFELY_HOME = "Sends home a card that no other needs";
    /// Why a move is hinted: the card goes to a foundation.
    SENDS_HOME = "Sends a card home";
    /// Why a move is hinted.
    FROM_RESERVE = "Takes a card off the reserve";
    /// Why a move is hinted. A cell is a place for one card, as in FreeCell.
    FREES_CELL = "Frees a cell";
    /// Why a move is hinted: a drawn card goes to a pile.
    FROM_WASTE = "Brings a drawn card into play";
    /// Why a move is hinted.
    JOINS_SUIT = "Joins cards of one suit";
    /// Why a move is hinted: more cards lie on the next higher rank.
    ADDS_ORDER = "Puts more cards in order";

    /// Why a move is hinted: it makes a later move possible.
    TOWARDS_SUIT = "Prepares to complete a suit";
    /// Why a move is hinted: it makes a later move possible.
    TOWARDS_TURN = "Prepares to turn a card face up";
    /// Why a move is hinted: it makes a later move possible.
    TOWARDS_SPACE = "Prepares to empty a pile";
    /// Why a move is hinted: it makes a later move to a foundation possible.
    TOWARDS_HOME = "Clears a card's way home";
    /// Why a move is hinted: it makes a later move from the waste or the reserve possible.
    TOWARDS_NEW_CARD = "Helps bring another card into play";
    /// Why a move is hinted: it makes a later move possible.
    TOWARDS_ORDER = "Prepares to put more cards in order";

    /// Why a move is hinted: the card that lay under the moved ones can now be played.
    UNCOVERS = "Uncovers a card";
    /// Why a move is hinted: a card comes back from a foundation.
    TAKES_BACK = "Brings a card back into play";
    /// Why a move is hinted, in Golf and its like.
    CLEARS_CARD = "Clears a card from the table";
    /// Why a move is hinted, in Pyramid.
    CLEARS_PAIR = "Clears a pair that makes 13";
    /// Why a move is hinted, when nothing else can be said of it.
    REARRANGES = "Gives the cards another place";

    /// Why a click on the stock is hinted.
    ONLY_MOVE = "Nothing else can move";
    /// Why a click on the stock is hinted: each pile gets a card.
    DEALS_ROW = "Deals a new row";
    /// Why a click on the stock is hinted.
    TOWARDS_STOCK_CARD = "Leads to a card that can be played";
    /// Why a click on the stock is hinted: the waste goes back to the stock.
    NEW_PASS = "Starts another pass through the stock";
    /// Why a click on the stock is hinted.
    SHOWS_STOCK = "Shows more of the stock";
}

/// What a move achieves, at once or by the moves that it makes possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    Wins,
    CompletesSuit,
    TurnsCard,
    /// In the pile with the most face-down cards.
    TurnsInDeepest,
    SpaceForKing,
    EmptiesPile,
    SafelyHome,
    SendsHome,
    FromReserve,
    FreesCell,
    FromWaste,
    JoinsSuit,
    AddsOrder,
    TowardsSuit,
    TowardsTurn,
    TowardsSpace,
    TowardsHome,
    TowardsNewCard,
    TowardsOrder,
    MoreFollow(usize),
    Uncovers,
    TakesBack,
    ClearsCard,
    ClearsPair,
    Rearranges,
    OnlyMove,
    DealsRow,
    TowardsStockCard,
    NewPass,
    ShowsStock,
}

use Reason::*;

impl Reason {
    /// Why the first of these legal moves is made. It looks no further than the first move that
    /// turns a card up, so it gives no hidden card away.
    pub fn of(table: &Table, moves: &[Move]) -> Self {
        let line = in_plain_sight(table, moves);
        let Some(&step @ Move::Shift { card, to }) = line.first() else {
            return of_draw(table, line);
        };
        let after = table.clone().after(&[step]);
        let (from, depth) = table.locate(card);
        let gain = gain(table, step, &after);
        match (gain, table.rules().goal) {
            (Some(EmptiesPile), _) if is_for_king(&after, from, &line[1..]) => SpaceForKing,
            (Some(gain), _) if gain.is_great() => gain,
            (_, Goal::Chain { .. }) => {
                match line[1..].iter().take_while(|&&next| next != Move::Draw).count() {
                    0 => ClearsCard,
                    more => MoreFollow(more),
                }
            }
            (_, Goal::Pairs) if covered(&after) < covered(table) => Uncovers,
            (_, Goal::Pairs) if to.is_foundation() => ClearsCard,
            (_, Goal::Pairs) => ClearsPair,
            _ => {
                // What the move gains itself is plainer than a like gain that it prepares.
                let later = prepared(table, line).filter(|&later| match gain {
                    Some(SendsHome) => !matches!(later, TowardsHome | TowardsOrder),
                    Some(_) => !matches!(later, TowardsNewCard | TowardsOrder),
                    None => true,
                });
                later.or(gain).unwrap_or(match from {
                    Place::Foundation(_) if !to.is_foundation() => TakesBack,
                    _ if depth > 0 => Uncovers,
                    _ => Rearranges,
                })
            }
        }
    }

    pub fn text(self, lang: Lang) -> String {
        let phrase = match self {
            MoreFollow(count) => return MORE_FOLLOW.count(lang, count as u64),
            Wins => WINS,
            CompletesSuit => COMPLETES_SUIT,
            TurnsCard => TURNS_CARD,
            TurnsInDeepest => TURNS_IN_DEEPEST,
            SpaceForKing => SPACE_FOR_KING,
            EmptiesPile => EMPTIES_PILE,
            SafelyHome => SAFELY_HOME,
            SendsHome => SENDS_HOME,
            FromReserve => FROM_RESERVE,
            FreesCell => FREES_CELL,
            FromWaste => FROM_WASTE,
            JoinsSuit => JOINS_SUIT,
            AddsOrder => ADDS_ORDER,
            TowardsSuit => TOWARDS_SUIT,
            TowardsTurn => TOWARDS_TURN,
            TowardsSpace => TOWARDS_SPACE,
            TowardsHome => TOWARDS_HOME,
            TowardsNewCard => TOWARDS_NEW_CARD,
            TowardsOrder => TOWARDS_ORDER,
            Uncovers => UNCOVERS,
            TakesBack => TAKES_BACK,
            ClearsCard => CLEARS_CARD,
            ClearsPair => CLEARS_PAIR,
            Rearranges => REARRANGES,
            OnlyMove => ONLY_MOVE,
            DealsRow => DEALS_ROW,
            TowardsStockCard => TOWARDS_STOCK_CARD,
            NewPass => NEW_PASS,
            ShowsStock => SHOWS_STOCK,
        };
        phrase.of(lang).to_owned()
    }

    /// Whether a gain is reason enough, whatever else the move prepares.
    fn is_great(self) -> bool {
        !matches!(self, SendsHome | FreesCell | FromWaste | JoinsSuit | AddsOrder)
    }

    /// The reason for a move that makes this gain possible.
    fn preparation(self) -> Option<Self> {
        match self {
            CompletesSuit => Some(TowardsSuit),
            TurnsCard | TurnsInDeepest => Some(TowardsTurn),
            EmptiesPile => Some(TowardsSpace),
            SafelyHome | SendsHome => Some(TowardsHome),
            FromWaste | FromReserve => Some(TowardsNewCard),
            JoinsSuit | AddsOrder => Some(TowardsOrder),
            _ => None,
        }
    }
}

/// The moves up to the first that turns up a card, other than one of a stock that has been seen.
fn in_plain_sight<'a>(table: &Table, moves: &'a [Move]) -> &'a [Move] {
    let hidden = |table: &Table| {
        let stock = (table.redeals() == 0).then_some(Place::Stock);
        let places = table.piles().chain(stock).chain([Place::Reserve]);
        places.map(|place| table.stack(place).face_down().len()).sum::<usize>()
    };
    let mut after = table.clone();
    let is_last = |&step: &Move| after.play(step).is_err() || hidden(&after) < hidden(table);
    moves.iter().position(is_last).map_or(moves, |last| &moves[..=last])
}

fn of_draw(table: &Table, line: &[Move]) -> Reason {
    let draws = line.iter().take_while(|&&step| step == Move::Draw).count();
    let is_drawn = |card| matches!(table.locate(card).0, Place::Stock | Place::Waste);
    match line.get(draws) {
        Some(&Move::Shift { card, .. }) if is_drawn(card) => TowardsStockCard,
        _ if table.legal_moves() == [Move::Draw] => OnlyMove,
        _ if table.stack(Place::Stock).is_empty() => NewPass,
        _ if table.rules().has_waste() || table.rules().clears_piles() => ShowsStock,
        _ => DealsRow,
    }
}

/// The best that a move of cards achieves by itself.
fn gain(before: &Table, step: Move, after: &Table) -> Option<Reason> {
    let Move::Shift { card, to } = step else { return None };
    let (rules, from) = (before.rules(), before.locate(card).0);
    let face_down = |place| before.stack(place).face_down().len();
    let is_deepest = before.piles().all(|pile| pile == from || face_down(pile) < face_down(from));
    let is_turned = after.hidden_cards() < before.hidden_cards();
    let is_home = to.is_foundation() && !from.is_foundation();
    let reserve = |table: &Table| table.stack(Place::Reserve).cards().len();
    let has_more = |build| pairs_in_order(after, build) > pairs_in_order(before, build);
    Some(match rules.goal {
        _ if after.is_won() => Wins,
        Goal::WholeSuits if after.cards_home() > before.cards_home() => CompletesSuit,
        _ if is_turned && is_deepest && face_down(from) > 1 => TurnsInDeepest,
        _ if is_turned => TurnsCard,
        Goal::Chain { .. } | Goal::Pairs => return None,
        _ if is_home && tactics::is_safe(before, card) => SafelyHome,
        _ if reserve(after) < reserve(before) => FromReserve,
        _ if rules.build != Build::Never && spaces(after) > spaces(before) => EmptiesPile,
        _ if is_home => SendsHome,
        _ if matches!(from, Place::Cell(_)) && to.is_pile() => FreesCell,
        _ if from == Place::Waste && to.is_pile() => FromWaste,
        _ if from.is_foundation() => return None,
        _ if rules.lift == Lift::SuitRun && has_more(Build::SameSuit) => JoinsSuit,
        _ if has_more(rules.build) => AddsOrder,
        _ => return None,
    })
}

/// The first gain in the line that could not be had without its first move. More order counts only
/// if there is no other.
fn prepared(table: &Table, line: &[Move]) -> Option<Reason> {
    let (&first, rest) = line.split_first()?;
    let (mut with, mut without) = (table.clone().after(&[first]), table.clone());
    let mut order = None;
    for &step in rest.iter().take(MOST_AHEAD) {
        let before = with.clone();
        with.play(step).ok()?;
        if without.play(step).is_ok() {
            continue;
        }
        // Filling a pile and emptying it again gains nothing, and nor does undoing other harm.
        match gain(&before, step, &with).and_then(Reason::preparation) {
            Some(TowardsSpace) if spaces(&with) <= spaces(table) => {}
            Some(TowardsHome) if with.cards_home() <= table.cards_home() => {}
            Some(TowardsOrder) if order_of(&with) > order_of(table) => order = Some(TowardsOrder),
            Some(TowardsOrder) | None => {}
            reason => return reason,
        }
    }
    order
}

/// Whether only a king may fill a space, and the next card that the moves bring there is one.
fn is_for_king(table: &Table, space: Place, moves: &[Move]) -> bool {
    let fills = |step: &Move| matches!(*step, Move::Shift { card, to } if to == space && card.rank() == Card::KING);
    table.rules().space == Space::King && moves.iter().take(MOST_AHEAD).any(fills)
}

fn spaces(table: &Table) -> usize {
    table.piles().filter(|&pile| table.stack(pile).is_empty()).count()
}

fn covered(table: &Table) -> usize {
    table.piles().filter(|&pile| table.is_covered(pile)).count()
}

/// How many face-up cards lie on one that they could be put on, by this way of building.
fn pairs_in_order(table: &Table, build: Build) -> usize {
    let pairs = table.piles().flat_map(|pile| table.stack(pile).face_up().windows(2));
    pairs.filter(|pair| builds_on(table, pair[1], pair[0], build)).count()
}

/// The cards that are in order, and once more those that follow suit.
fn order_of(table: &Table) -> usize {
    pairs_in_order(table, table.rules().build) + pairs_in_order(table, Build::SameSuit)
}

#[cfg(test)]
mod tests;
