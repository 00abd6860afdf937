//! The player's hand: what the pointer and the keyboard hold, and which move they mean.

use super::cursor::Cursor;
use super::layout::Layout;
use crate::games::patience::hints::Strategy;
use crate::games::patience::model::{Goal, Illegal, Move, Piece, Place, Table};
use crate::games::patience::saves::Tap;
use crate::kit::{Key, KeyPress, Phase, Pointer, Rect, Vec2, most_overlapped};

/// What the player wants of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// This move, which may yet prove illegal.
    Try(Move),
    /// A move that there is none of, with the card that has nowhere to go.
    Impossible(Option<Piece>),
    SendSafeCardsHome,
}

impl Intent {
    fn of(card: Piece, step: Option<Move>) -> Self {
        step.map_or(Self::Impossible(Some(card)), Self::Try)
    }
}

/// What the hand can see and reach.
#[derive(Clone, Copy)]
pub struct Reach<'a> {
    pub table: &'a Table,
    pub layout: &'a Layout,
    pub strategy: &'a dyn Strategy,
    pub tap: Tap,
    /// The move that a hint is pointing out. A tap on its card makes it.
    pub hint: Option<Move>,
}

impl Reach<'_> {
    fn hint_for(&self, card: Piece) -> Option<Move> {
        self.hint.filter(|&hint| matches!(hint, Move::Shift { card: hinted, .. } if hinted == card))
    }
}

/// A card that the pointer holds, with all that lies on it.
#[derive(Clone, Copy)]
struct Grab {
    card: Piece,
    /// How far it has been carried from where it lies.
    offset: Vec2,
}

/// Turns presses and keys into an [`Intent`]. It never changes the table itself.
///
/// Cards are hit where they belong, not where they are flying, so no animation is in the way.
pub struct Hand {
    grab: Option<Grab>,
    /// The card that a tap or a key picked up, to be put down by another.
    picked: Option<Piece>,
    cursor: Cursor,
    /// Whether the keyboard was used more recently than the pointer.
    is_typing: bool,
    is_led_by_screen_reader: bool,
    /// The place that was last pointed at.
    pointed: Option<Place>,
    /// The place of the last tap.
    tapped: Option<Place>,
}

impl Hand {
    pub fn new(table: &Table) -> Self {
        let first_free = Place::Pile(table.rules().covers.len() as u8);
        let first = if table.rules().has_stock() { Place::Stock } else { first_free };
        let cursor = Cursor::on(first);
        Self {
            grab: None,
            picked: None,
            cursor,
            is_typing: false,
            is_led_by_screen_reader: false,
            pointed: None,
            tapped: None,
        }
    }

    /// Puts back whatever it holds.
    pub fn let_go(&mut self) {
        self.grab = None;
        self.picked = None;
        self.pointed = None;
        self.cursor = Cursor::on(self.cursor.place);
    }

    /// Hides the cursor until the next key that is for the cards.
    pub fn hide_cursor(&mut self) {
        self.is_typing = false;
    }

    pub fn is_empty(&self) -> bool {
        self.grab.is_none() && self.picked.is_none()
    }

    /// Whether a screen reader has moved the cursor, which turns keyboard play on for this visit.
    pub fn is_led_by_screen_reader(&self) -> bool {
        self.is_led_by_screen_reader
    }

    pub fn picked(&self) -> Option<Piece> {
        self.picked
    }

    /// The cursor, while the keyboard is in use.
    pub fn cursor(&self) -> Option<Cursor> {
        self.is_typing.then_some(self.cursor)
    }

    /// The place that the player is looking at, unless a card is being carried.
    pub fn attention(&self) -> Option<Place> {
        let is_carrying = self.grab.is_some_and(|grab| grab.offset != Vec2::ZERO);
        if self.is_typing { Some(self.cursor.place) } else { self.pointed.filter(|_| !is_carrying) }
    }

    /// The cards that the pointer holds, with where each is now.
    pub fn held_cards(&self, table: &Table, layout: &Layout) -> Vec<(Piece, Rect)> {
        let Some(Grab { card, offset }) = self.grab else { return Vec::new() };
        let (place, depth) = table.locate(card);
        layout
            .cards(table, place)
            .skip(depth)
            .map(|(card, rect)| (card, rect.offset(offset)))
            .collect()
    }

    /// The move that letting go would mean: to the legal place that the held card overlaps most,
    /// or else to one where only the length of the run is wrong.
    pub fn drop(&self, table: &Table, layout: &Layout) -> Option<Move> {
        let &(card, held) = self.held_cards(table, layout).first()?;
        // Nobody can hit one card of a squeezed pile.
        let is_loose = layout.is_squeezed(table, table.locate(card).0);
        let meant =
            |to| if is_loose { best_fit(table, card, to) } else { Move::Shift { card, to } };
        let best = |accepts: fn(Result<(), Illegal>) -> bool| {
            let moves = table.targets().map(|to| (meant(to), layout.extent(table, to)));
            most_overlapped(moves.filter(|&(step, _)| accepts(table.check(step))), held)
        };
        best(|check| check.is_ok())
            .or_else(|| best(|check| matches!(check, Err(Illegal::RunTooLong { .. }))))
    }

    pub fn point(&mut self, pointer: &Pointer, reach: Reach) -> Option<Intent> {
        if let Some(grab) = self.grab.as_mut().filter(|_| pointer.has_strayed) {
            grab.offset = pointer.at - pointer.origin;
        }
        if matches!(pointer.phase, Phase::Hover | Phase::Down) {
            self.pointed = reach.layout.place_under(reach.table, pointer.at);
        }
        match pointer.phase {
            Phase::Down => return self.press(pointer.at, reach),
            Phase::Up => return self.release(pointer, reach),
            Phase::Cancel => self.let_go(),
            Phase::Hover | Phase::Drag => {}
        }
        None
    }

    /// A right click sends a card home, or all the safe ones if it is on the cloth.
    pub fn right_click(
        &self,
        at: Vec2,
        Reach { table, layout, strategy, .. }: Reach,
    ) -> Option<Intent> {
        if self.grab.is_some() {
            return None;
        }
        match layout.card_under(table, at) {
            Some(card) => {
                table.run_from(card).map(|_| Intent::of(card, strategy.double_click(table, card)))
            }
            None => Some(Intent::SendSafeCardsHome),
        }
    }

    /// Puts the cursor where a screen reader has gone.
    pub fn focus_on(&mut self, at: Vec2, Reach { table, layout, .. }: Reach) {
        let on_card = layout.card_under(table, at).map(|card| Cursor::on_card(card, table));
        if let Some(cursor) = on_card.or(layout.place_under(table, at).map(Cursor::on)) {
            self.cursor = cursor;
            self.is_typing = true;
            self.is_led_by_screen_reader = true;
        }
    }

    pub fn press_key(&mut self, press: KeyPress, reach: Reach) -> Option<Intent> {
        let Reach { table, layout, strategy, .. } = reach;
        let key = press.key;
        let is_ours = match key {
            Key::Arrow(_) => true,
            Key::Space | Key::Enter | Key::Char('d' | 'a') => !press.is_repeat,
            _ => false,
        };
        if !is_ours || press.ctrl || self.grab.is_some() {
            return None;
        }
        self.is_typing = true;
        let place = self.cursor.place;
        match (key, self.picked) {
            (Key::Arrow(way), _) => self.cursor.step(way, self.picked.is_none(), table, layout),
            (Key::Char('a'), _) => return Some(Intent::SendSafeCardsHome),
            (Key::Char('d'), _) => return Some(Intent::Try(Move::Draw)),
            (_, picked) if place == Place::Stock => return Some(tap_stock(picked, reach)),
            (_, Some(card)) if table.locate(card).0 == place => self.picked = None,
            (_, Some(card)) => return Some(Intent::Try(best_fit(table, card, place))),
            (Key::Space, None) => {
                self.picked =
                    self.cursor.card(table).filter(|&card| table.run_from(card).is_some());
            }
            (_, None) => {
                let Some(card) = self.cursor.card(table) else {
                    return Some(Intent::Impossible(None));
                };
                if table.rules().goal == Goal::Pairs {
                    return self.tap_pair(None, card, reach);
                }
                return Some(Intent::of(card, strategy.double_click(table, card)));
            }
        }
        None
    }

    fn press(&mut self, at: Vec2, Reach { table, layout, .. }: Reach) -> Option<Intent> {
        self.is_typing = false;
        let place = self.pointed;
        // An open stock's card may yet be dragged, so there the release decides.
        if place == Some(Place::Stock) && table.longest_run(Place::Stock).is_empty() {
            return Some(Intent::Try(Move::Draw));
        }
        let pressed = layout.card_under(table, at);
        let is_loose = place.is_some_and(|place| layout.is_squeezed(table, place));
        let head = place.filter(|_| is_loose).and_then(|place| table.longest_run(place).first());
        let card = pressed.filter(|&card| table.run_from(card).is_some()).or(head.copied());
        self.grab = card.map(|card| Grab { card, offset: Vec2::ZERO });
        None
    }

    fn release(&mut self, pointer: &Pointer, reach: Reach) -> Option<Intent> {
        let Reach { table, layout, strategy, .. } = reach;
        let dropped = self.drop(table, layout);
        let card = self.grab.take().map(|grab| grab.card);
        let picked = self.picked.take();
        if !pointer.is_tap() {
            return card.map(|card| Intent::of(card, dropped));
        }
        // A game that only clears cards is played by quick single taps, whatever the setting.
        let is_quick = table.rules().clears_piles();
        let tap = if is_quick { Tap::Moves } else { reach.tap };
        let is_same_place = std::mem::replace(&mut self.tapped, self.pointed) == self.pointed;
        let is_second = pointer.is_double() && is_same_place && !is_quick;
        match (tap, is_second) {
            _ if self.pointed == Some(Place::Stock) => card.map(|_| tap_stock(picked, reach)),
            // The second click of a habitual double click would move the next card.
            (Tap::Moves, true) | (Tap::Nothing, false) => None,
            (Tap::Moves, false) => {
                let Some(card) = card else { return stuck_card(pointer.origin, reach) };
                if table.rules().goal == Goal::Pairs {
                    return self.tap_pair(picked, card, reach);
                }
                Some(Intent::of(card, reach.hint_for(card).or_else(|| strategy.tap(table, card))))
            }
            (Tap::Picks, false) => self.tap_place(picked, card, table),
            (Tap::Picks, true) => {
                picked.map(|card| Intent::of(card, strategy.double_click(table, card)))
            }
            (Tap::Nothing, true) => {
                card.map(|card| Intent::of(card, strategy.double_click(table, card)))
            }
        }
    }

    /// Pairs a card with the picked one or with its only partner. One with several is picked.
    fn tap_pair(&mut self, picked: Option<Piece>, card: Piece, reach: Reach) -> Option<Intent> {
        let mut moves = reach.table.legal_moves();
        moves.retain(|step| matches!(*step, Move::Shift { card: moved, .. } if moved == card));
        let chosen = picked.map(|picked| Move::Shift { card, to: reach.table.locate(picked).0 });
        let chosen = chosen.filter(|step| moves.contains(step)).or(reach.hint_for(card));
        if chosen.is_none() && moves.len() > 1 {
            self.picked = Some(card).filter(|_| picked != Some(card));
            return None;
        }
        Some(Intent::of(card, chosen.or(moves.pop())))
    }

    /// Puts the picked card down at the tapped place, or else picks the tapped card up.
    fn tap_place(
        &mut self,
        picked: Option<Piece>,
        card: Option<Piece>,
        table: &Table,
    ) -> Option<Intent> {
        let place = self.pointed.filter(|&place| place != Place::Stock)?;
        let step = picked.map(|picked| best_fit(table, picked, place));
        match step.map(|step| table.check(step)) {
            Some(Ok(()) | Err(Illegal::RunTooLong { .. })) => step.map(Intent::Try),
            Some(Err(_)) if card.is_none() => Some(Intent::Impossible(picked)),
            _ => {
                self.picked = card.filter(|_| card != picked);
                None
            }
        }
    }
}

/// A tap on the stock draws, unless its card lies face up and is asked for or can leave alone.
fn tap_stock(picked: Option<Piece>, reach: Reach) -> Intent {
    let Reach { table, hint, .. } = reach;
    let pair = picked.map(|card| Move::Shift { card, to: Place::Stock });
    let top = table.stack(Place::Stock).top().filter(|_| hint != Some(Move::Draw));
    let own = top.and_then(|card| reach.hint_for(card).or(table.move_home(card)));
    Intent::Try(pair.filter(|&step| table.check(step).is_ok()).or(own).unwrap_or(Move::Draw))
}

/// A tap on a face-up card of a pile that cannot be picked up.
fn stuck_card(at: Vec2, Reach { table, layout, .. }: Reach) -> Option<Intent> {
    let card = layout.card_under(table, at)?;
    let (place, depth) = table.locate(card);
    let is_stuck = place.is_pile() && depth >= table.stack(place).face_down().len();
    is_stuck.then_some(Intent::Impossible(Some(card)))
}

/// The move of a card to a place or, if it does not fit there, of another card of its run that does.
fn best_fit(table: &Table, card: Piece, to: Place) -> Move {
    let run = table.longest_run(table.locate(card).0).iter().copied();
    let mut moves = [card].into_iter().chain(run).map(|card| Move::Shift { card, to });
    let fits = |&step: &Move| table.check(step) != Err(Illegal::DoesNotFit);
    moves.find(fits).unwrap_or(Move::Shift { card, to })
}
