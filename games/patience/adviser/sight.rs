//! A position as the player knows it.

use crate::games::patience::model::{Known, Move, Piece, Place, Play, Stack, Table};
use crate::games::patience::search::scramble;
use crate::kit::Rng;

/// A table without its unseen cards: only where they lie is kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Sight {
    /// The rules and the passes made, on a table with no cards.
    bare: Table,
    rows: Vec<Row>,
}

/// The cards at one place, bottom first.
#[derive(Clone, Debug, PartialEq)]
struct Row {
    place: Place,
    cards: Vec<Option<Piece>>,
    face_down: usize,
}

impl Sight {
    /// A table's face-up cards, and those of the others that are known.
    pub fn new(table: &Table, known: &Known) -> Self {
        let row = |place| {
            let stack = table.stack(place);
            let hidden = stack.face_down().iter().map(|&card| known.contains(card).then_some(card));
            let cards = hidden.chain(stack.face_up().iter().copied().map(Some)).collect();
            Row { place, cards, face_down: stack.face_down().len() }
        };
        Self { bare: table.with_stacks([]), rows: table.places().map(row).collect() }
    }

    /// The game as it stands, with all that was ever seen in it, undone or not.
    pub fn of(play: &Play) -> Self {
        Self::new(play.table(), &play.known_at(play.log().len()).1)
    }

    /// The cards that have been seen.
    pub fn known(&self) -> Known {
        let mut known = Known::default();
        known.extend(self.cards().flatten());
        known
    }

    /// How many cards have not.
    pub fn unseen(&self) -> usize {
        self.cards().filter(Option::is_none).count()
    }

    /// Tables that the player could be looking at, each as likely as another. The same sight always
    /// gives the same ones.
    pub fn guesses(&self) -> impl Iterator<Item = Table> + Send + use<> {
        let (sight, known, mut rng) = (self.clone(), self.known(), Rng::new(self.seed()));
        let mut unseen = Piece::all_of(&self.bare.rules().pack(self.bare.variant()));
        unseen.retain(|&card| !known.contains(card));
        unseen.sort();
        std::iter::repeat_with(move || {
            rng.shuffle(&mut unseen);
            sight.filled_with(&unseen)
        })
    }

    /// One table that the player could be looking at.
    pub fn guess(&self) -> Table {
        self.guesses().next().expect("guesses never end")
    }

    /// Legal moves from `guess`, cut after the first that shows an unseen card.
    pub fn until_news<'a>(&self, guess: &Table, moves: &'a [Move]) -> &'a [Move] {
        let (mut table, mut known) = (guess.clone(), self.known());
        let is_last = |&step: &Move| table.play(step).is_err() || known.look_at(&table);
        moves.iter().position(is_last).map_or(moves, |last| &moves[..=last])
    }

    /// A number that follows from the faces seen and their places.
    pub fn seed(&self) -> u64 {
        let faces = self.cards().map(|card| card.map_or(52, |card| card.face().index()));
        let numbers = faces.chain(self.rows.iter().map(|row| row.cards.len()));
        numbers.fold(0, |seed, number| scramble((seed + 1) ^ number as u64) >> 1)
    }

    fn cards(&self) -> impl Iterator<Item = Option<Piece>> {
        self.rows.iter().flat_map(|row| row.cards.iter().copied())
    }

    fn filled_with(&self, unseen: &[Piece]) -> Table {
        let mut unseen = unseen.iter().copied();
        self.bare.with_stacks(self.rows.iter().map(|row| {
            let cards = row.cards.iter().filter_map(|card| card.or_else(|| unseen.next()));
            (row.place, Stack::new(cards.collect(), row.face_down))
        }))
    }
}
