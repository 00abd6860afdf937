//! Which steps are worth trying, and in what order.
//!
//! A card of the reserve or of a foundation can wait there until the moment it is needed. So such
//! a step is only ever a *preparation*, and the step that it prepares must follow at once.

use super::cards::{self, ACES, Cards, KINGS};
use super::position::{Order, Position, Step, Steps};

/// The cards that need never be parents, because whatever could lie on them can go home instead:
/// the other colour's foundations are within two ranks, and the twin's is within three.
fn safe(home: Cards) -> Cards {
    let within_one = cards::successors(home) | ACES;
    let within_two = cards::successors(within_one) | ACES;
    let within_three = cards::successors(within_two) | ACES;
    let both_within_one = within_one & cards::twins(within_one);
    (cards::parents(both_within_one) | ACES) & cards::twins(within_three)
}

/// A step home that cannot spoil a win, so that no other step need be tried.
pub fn forced(position: &Position) -> Option<Step> {
    let safe = safe(position.home);
    // Taking a card of the stock changes which others can be drawn, unless it is the last and
    // this pass has nothing to offer that the next has not.
    let last = if position.is_pass_ordinary() { position.last } else { 0 };
    // These are as near at hand on a foundation, where they cover nothing that may be wanted.
    let at_hand = (position.reserve | last) & (cards::successors(safe) | ACES);
    // A laid card can always come back to the parent that it leaves.
    let harmless = position.laid() | (position.rooted & safe) | at_hand;
    let card = cards::lowest(position.steps().to_home & harmless);
    (card != 0).then_some(Step { card, goes_home: true })
}

/// The legal steps, without the preparations that prepare nothing.
pub fn worthwhile(position: &Position, order: &Order) -> Steps {
    let Position { rooted, reserve, drawable, home, .. } = *position;
    let (bare, face_up) = (position.bare(), position.face_up());
    let spare = reserve | (home & !safe(home));

    // The last card of a pile moves to another only to make space for a king.
    let kings = KINGS & (rooted | drawable | spare);
    let needs_space = kings.count_ones() > u32::from(position.empty_piles);
    let movers = drawable | if needs_space { rooted } else { rooted & !order.firsts };

    // Cards that can go home once the reserve has filled the gap, and a twin has taken their load.
    let soon_due = cards::spread(position.due(), |due| cards::successors(due & reserve));
    let leavers = soon_due & (drawable | (face_up & (bare | cards::twins(spare))));
    let to_home = cards::spread(leavers, |run| cards::predecessors(run) & reserve);

    // The missing parents, their parents in turn, and what covers them on the foundations.
    let missing = !bare & (cards::parents(movers) | cards::twins(leavers & face_up));
    let hosts = cards::spread(missing & spare, |hosts| {
        spare & (cards::parents(hosts) | (cards::successors(hosts) & home))
    });
    let to_pile = movers | (hosts & !(reserve & bare));
    position.steps() & Steps { to_home, to_pile }
}

/// If `step` is a preparation, the steps that may follow it.
pub fn sequels(before: &Position, step: Step) -> Option<Steps> {
    let spare = before.reserve | before.home;
    if step.card & spare == 0 {
        return None;
    }
    if step.goes_home {
        return Some(Steps { to_home: cards::successors(step.card), to_pile: 0 });
    }
    let relieved_twin = cards::twins(step.card) & before.face_up();
    let to_home = cards::spread(relieved_twin, |run| cards::predecessors(run) & before.reserve);
    // A card may leave a foundation just to uncover another, which then needs a parent of its own.
    let preparations = if step.card & before.home != 0 { spare } else { 0 };
    Some(Steps { to_home, to_pile: cards::children(step.card) | preparations })
}

/// The most promising of `steps`, which must not be empty. The weights only affect the speed.
pub fn best(steps: Steps, position: &Position, order: &Order) -> Step {
    let first = steps.iter().next().expect("there is a step");
    if steps.without(first).is_empty() {
        return first;
    }
    let covering = position.rooted & !order.firsts;
    let awaited_on_pile = cards::parents(covering) & !position.bare();
    let awaited_at_home = cards::predecessors(position.rooted) | safe(position.home);
    let rivals = cards::twins(position.face_down | position.rooted);
    let promise = |&Step { card, goes_home }: &Step| {
        let worth = |set: Cards, weight: u32| if card & set != 0 { weight } else { 0 };
        if card & position.rooted != 0 {
            70 + worth(covering, 30) + 2 * order.ahead_of(card).count_ones() + u32::from(goes_home)
        } else if goes_home {
            51 + worth(awaited_at_home, 65)
        } else {
            worth(!position.home, 30 + worth(awaited_on_pile, 60) + worth(!rivals, 20))
        }
    };
    steps.iter().max_by_key(promise).unwrap_or(first)
}
