//! What the network is told of a turn: facts about each card that hold whatever its suit.
//!
//! No fact depends on where a face-down card lies, only on which cards are face down.

use super::super::cards::{self, ACES, Cards, DECK, KINGS};
use super::super::position::{Order, Position};
use super::turns::Turn;

/// The kinds of fact. Each has up to four numbers, whose ranges are in [`SHAPES`].
#[derive(Clone, Copy)]
enum Fact {
    Twins,
    TwinsAndParents,
    HiddenRank,
    HiddenUse,
    RootRank,
    RootUse,
    TalonRank,
    TalonUse,
    TalonPlace,
    TalonCover,
    LaidRank,
    Foundation,
    HiddenCount,
    TalonCount,
    TurnedDepth,
    Spaces,
    TurnsInReach,
}

/// For each kind of fact, how many values its numbers have. A greater one counts as the last.
const SHAPES: [[usize; 4]; 17] = [
    [13, 15, 2, 1],
    [15, 15, 2, 1],
    [13, 7, 1, 1],
    [7, 7, 2, 1],
    [13, 7, 2, 1],
    [7, 7, 7, 1],
    [13, 7, 1, 1],
    [7, 5, 4, 2],
    [24, 4, 2, 1],
    [3, 4, 5, 1],
    [13, 7, 1, 1],
    [14, 5, 1, 1],
    [22, 1, 1, 1],
    [25, 1, 1, 1],
    [6, 1, 1, 1],
    [4, 5, 1, 1],
    [5, 7, 1, 1],
];

/// The number of each kind's first feature, and at the end that of all features.
const STARTS: [usize; SHAPES.len() + 1] = {
    let mut starts = [0; SHAPES.len() + 1];
    let mut kind = 0;
    while kind < SHAPES.len() {
        let [a, b, c, d] = SHAPES[kind];
        starts[kind + 1] = starts[kind] + a * b * c * d;
        kind += 1;
    }
    starts
};

pub const FEATURES: usize = STARTS[SHAPES.len()];

#[inline(always)]
fn feature<const N: usize>(fact: Fact, numbers: [usize; N]) -> usize {
    let (mut index, mut at) = (0, 0);
    while at < N {
        let size = SHAPES[fact as usize][at];
        index = index * size + numbers[at].min(size - 1);
        at += 1;
    }
    STARTS[fact as usize] + index
}

/// Gives the number of each feature that a turn has. Some come more than once.
#[inline]
pub fn describe(turn: &Turn, order: &Order, mut add: impl FnMut(usize)) {
    let position = &turn.position;
    let Position { face_down, rooted, home, drawable, .. } = *position;
    let (talon, laid, bare) = (position.stock | position.reserve, position.laid(), position.bare());
    let ways = Ways::of(position, order);
    let rank = |card| cards::index(card) / 4;
    let has = |set: Cards, card: Cards| usize::from(set & card != 0);
    let count = |set: Cards| set.count_ones() as usize;
    let places = Scale::new([!home, rooted | talon | face_down, talon | face_down, face_down]);

    for lowest in [1, 4] {
        let mut below = None;
        for card in (0..13).map(|rank| lowest << (4 * rank)) {
            let (one, other) = (places.of(card), places.of(card << 1));
            let twins = one.max(other) * (one.max(other) + 1) / 2 + one.min(other);
            add(feature(Fact::Twins, [rank(card), twins, has(bare, card)]));
            if let Some(children) = below.replace(twins) {
                add(feature(Fact::TwinsAndParents, [children, twins, has(bare, card)]));
            }
        }
    }
    for card in cards::each(face_down) {
        let (to_pile, to_home) = ways.of_card(card);
        add(feature(Fact::HiddenRank, [rank(card), to_pile]));
        add(feature(Fact::HiddenUse, [to_pile, to_home, has(ways.awaited, card)]));
    }
    for card in cards::each(rooted) {
        let ((to_pile, to_home), depth) = (ways.of_card(card), count(order.ahead_of(card)));
        add(feature(Fact::RootRank, [rank(card), to_pile, depth]));
        add(feature(Fact::RootUse, [depth, to_pile, to_home]));
    }
    for card in cards::each(laid) {
        add(feature(Fact::LaidRank, [rank(card), ways.to_home.of(card)]));
    }
    for card in cards::each(position.reserve) {
        let (to_pile, to_home) = ways.of_card(card);
        add(feature(Fact::TalonRank, [rank(card), to_pile]));
        add(feature(Fact::TalonUse, [0, to_pile, to_home, has(ways.awaited, card)]));
    }
    let (mut card, mut cover) = (position.last, 4);
    for place in (0..count(position.stock)).rev() {
        let ((to_pile, to_home), awaited) = (ways.of_card(card), has(ways.awaited, card));
        let (third, soonest) = (place % 3, to_pile.min(to_home).min(3));
        let access = match third == 2 || card == position.last {
            true => 0,
            false => 1 + 3 * third + has(!drawable, card) + has(!ways.at_hand, card),
        };
        add(feature(Fact::TalonRank, [rank(card), to_pile]));
        add(feature(Fact::TalonUse, [access, to_pile, to_home, awaited]));
        add(feature(Fact::TalonPlace, [place, soonest, awaited]));
        add(feature(Fact::TalonCover, [third, soonest, cover]));
        (card, cover) = (order.before(card, position.stock), soonest);
    }
    for card in cards::each(position.due()) {
        add(feature(Fact::Foundation, [rank(card), places.of(card)]));
    }
    add(feature(Fact::HiddenCount, [count(face_down)]));
    add(feature(Fact::TalonCount, [count(talon)]));
    add(feature(Fact::TurnedDepth, [count(order.ahead_of(turn.card))]));
    add(feature(Fact::Spaces, [position.empty_piles.into(), count(KINGS & (rooted | talon))]));
    add(feature(Fact::TurnsInReach, [count(ways.leaving & !order.firsts), count(face_down) / 3]));
}

/// A number below eight for every card, as three sets: one for each of its bits.
struct Scale([Cards; 3]);

impl Scale {
    /// Counts how many of the sets a card is in.
    fn new<const N: usize>(sets: [Cards; N]) -> Self {
        let add = |[ones, twos, fours]: [Cards; 3], set: Cards| {
            [ones ^ set, twos ^ (ones & set), fours | (twos & ones & set)]
        };
        Self(sets.into_iter().fold([0; 3], add))
    }

    #[inline(always)]
    fn of(&self, card: Cards) -> usize {
        let ([ones, twos, fours], at) = (self.0, cards::index(card));
        ((ones >> at & 1) + 2 * (twos >> at & 1) + 4 * (fours >> at & 1)) as usize
    }
}

/// How far each card is from being played. On both scales 0 is at once, 1 is after steps with known
/// cards, and 2 is if all the stock could be had.
struct Ways {
    /// From 3 on: how many face-down cards would give it a parent, up to three.
    to_pile: Scale,
    /// From 3 on: how many lower cards of its suit are face down, up to three.
    to_home: Scale,
    /// The parents that cards on face-down ones wait for, and theirs in turn.
    awaited: Cards,
    /// The stock's cards that known steps could reach, and the rooted cards that they could move.
    at_hand: Cards,
    leaving: Cards,
}

impl Ways {
    fn of(position: &Position, order: &Order) -> Self {
        let (hidden, talon) = (position.face_down, position.stock | position.reserve);
        let spaces = if position.empty_piles > 0 { KINGS } else { 0 };
        let fitting = (position.bare() >> 4) | spaces;
        let at_hand = position.drawable | position.reserve;
        let now = Reach { home: position.home, shown: position.face_up(), fitting, at_hand };
        let soon = now.grown(position, order);
        let loose = Reach { at_hand: talon, ..soon };
        let loose = if soon.at_hand == talon { soon } else { loose.grown(position, order) };

        let hosted =
            |hosts| cards::spread(cards::children(hosts), |it| cards::children(it & talon));
        let one = hosted(hidden);
        let two = hosted(hidden & cards::twins(hidden | (talon & one)));
        let three = hosted(hidden & cards::twins(talon & two));
        let far = !loose.fitting;
        let to_pile = [!fitting, !soon.fitting, far, far & one, far & two, far & three];

        let one = higher(hidden);
        let two = higher(hidden & one);
        let to_home = [!now.due(), !soon.due(), !loose.due(), one, two, higher(hidden & two)];

        let waiting = position.rooted & !order.firsts & !fitting;
        Self {
            to_pile: Scale::new(to_pile),
            to_home: Scale::new(to_home),
            awaited: cards::spread(cards::parents(waiting), |it| {
                cards::parents(it & talon & !fitting)
            }),
            at_hand: soon.at_hand,
            leaving: position.rooted & (soon.fitting | soon.home),
        }
    }

    #[inline(always)]
    fn of_card(&self, card: Cards) -> (usize, usize) {
        (self.to_pile.of(card), self.to_home.of(card))
    }
}

/// All higher cards of the same suits.
fn higher(set: Cards) -> Cards {
    let next = cards::successors(set);
    [8, 16, 32].into_iter().fold(next | cards::successors(next), |all, bits| all | all << bits)
}

/// What could be done with the known cards if no step took a chance away.
#[derive(Clone, Copy)]
struct Reach {
    home: Cards,
    shown: Cards,
    fitting: Cards,
    at_hand: Cards,
}

impl Reach {
    fn due(&self) -> Cards {
        cards::successors(self.home) | ACES
    }

    fn grown(mut self, position: &Position, order: &Order) -> Self {
        let (laid, stock) = (position.laid(), position.stock);
        // The stock's cards that are taken, and those behind one of them, or behind two.
        let (mut taken, mut behind_one, mut behind_two) = (0, 0, 0);
        loop {
            let Self { home, shown, fitting, at_hand } = self;
            let bare = cards::with_room(shown, laid & !home);
            let cleared =
                (laid & home & KINGS) | (position.rooted & order.firsts & (fitting | home));
            self.fitting |= (bare >> 4) | if cleared != 0 { KINGS } else { 0 };
            self.home |= self.due() & DECK & (at_hand | (shown & bare));
            self.shown |= self.fitting & (at_hand | home);
            if stock & !at_hand != 0 {
                for card in cards::each(stock & (self.home | self.shown) & !taken) {
                    let behind = stock & !order.ahead_of(card) & !card;
                    behind_two |= behind_one & behind;
                    behind_one |= behind;
                    taken |= card;
                    self.at_hand |= order.before(card, stock);
                }
                self.at_hand |=
                    (position.thirds[0] & behind_one) | (position.thirds[1] & behind_two);
            }
            if (self.home, self.shown, self.fitting, self.at_hand)
                == (home, shown, fitting, at_hand)
            {
                return self;
            }
        }
    }
}
