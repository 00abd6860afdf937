//! Moves and positions as saves have them. This is a file format: old text must always read.

use super::{Move, Piece, Place, Rules, Stack, Table, Variant, legality};
use crate::kit::stable_hash;

/// The one-letter names of the first places of each kind. Later piles are `p11`, and cells `c5`.
const FOUNDATIONS: &str = "abcdefgh";
const PILES: &str = "1234567890";
const CELLS: &str = "wxyz";
/// Follows a move that was made automatically.
const AUTOMATIC: &str = "*";

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Logged {
    pub step: Move,
    /// A safe card went home by itself. That is undone with the move before it, and not counted.
    pub is_automatic: bool,
}

impl Logged {
    /// One word, such as `D`, `7D>6` or `AS>a*`.
    pub fn text(self) -> String {
        let mark = if self.is_automatic { AUTOMATIC } else { "" };
        match self.step {
            Move::Draw => format!("D{mark}"),
            Move::Shift { card, to } => format!("{card}>{}{mark}", write_place(to)),
        }
    }

    /// Reads what [`Logged::text`] writes.
    pub fn parse(word: &str) -> Option<Self> {
        let is_automatic = word.ends_with(AUTOMATIC);
        let word = word.strip_suffix(AUTOMATIC).unwrap_or(word);
        if word == "D" {
            return Some(Self { step: Move::Draw, is_automatic });
        }
        let (card, to) = word.split_once('>')?;
        let step = Move::Shift { card: Piece::parse(card)?, to: read_place(to)? };
        Some(Self { step, is_automatic })
    }
}

fn write_place(place: Place) -> String {
    let name = |names: &str, prefix: char, index: u8| match names.chars().nth(index.into()) {
        Some(letter) => letter.to_string(),
        None => format!("{prefix}{}", index + 1),
    };
    match place {
        Place::Stock => "S".to_owned(),
        Place::Waste => "W".to_owned(),
        Place::Reserve => "R".to_owned(),
        Place::Foundation(index) => name(FOUNDATIONS, 'f', index),
        Place::Pile(index) => name(PILES, 'p', index),
        Place::Cell(index) => name(CELLS, 'c', index),
    }
}

fn read_place(name: &str) -> Option<Place> {
    let index = |names: &str, prefix: char| match name.len() {
        1 => names.find(name).map(|index| index as u8),
        _ => name.strip_prefix(prefix)?.parse::<u8>().ok()?.checked_sub(1),
    };
    match name {
        "S" => Some(Place::Stock),
        "W" => Some(Place::Waste),
        "R" => Some(Place::Reserve),
        _ => (index(FOUNDATIONS, 'f').map(Place::Foundation))
            .or(index(PILES, 'p').map(Place::Pile))
            .or(index(CELLS, 'c').map(Place::Cell)),
    }
}

/// Every place's cards, bottom first, with `/` between places and `|` after those that are face down.
pub fn write_board(table: &Table) -> String {
    let names = |cards: &[Piece]| cards.iter().map(Piece::to_string).collect::<Vec<_>>().join(" ");
    let stacks =
        table.places().map(|place| table.stack(place)).map(|stack| match stack.face_down() {
            [] => names(stack.face_up()),
            hidden => format!("{}|{}", names(hidden), names(stack.face_up())),
        });
    stacks.collect::<Vec<_>>().join("/")
}

/// Reads what [`write_board`] writes, if a game can begin from it.
pub fn read_board(rules: &Rules, variant: Variant, text: &str) -> Option<Table> {
    let read = |names: &str| names.split_whitespace().map(Piece::parse).collect::<Option<Vec<_>>>();
    let stacks = text.split('/').map(|names| {
        let (hidden, shown) = names.split_once('|').unwrap_or(("", names));
        let hidden = read(hidden)?;
        let face_down = hidden.len();
        Some(Stack::new([hidden, read(shown)?].concat(), face_down))
    });
    let (deal, stacks) = (rules.deal(0, variant), stacks.collect::<Option<Vec<_>>>()?);
    if stacks.len() != deal.places().count() {
        return None;
    }
    let table = Table::new(rules, variant, deal.places().zip(stacks));
    (pieces(&table) == pieces(&deal) && can_begin(&table, &deal)).then_some(table)
}

/// A board's number.
pub fn hash(board: &str) -> u64 {
    stable_hash(&[board])
}

fn pieces(table: &Table) -> Vec<Piece> {
    let mut pieces: Vec<_> = table.stacks().iter().flat_map(Stack::cards).copied().collect();
    pieces.sort();
    pieces
}

/// Whether a table is laid out as a deal is. A game with every card in sight may also be under way.
fn can_begin(table: &Table, deal: &Table) -> bool {
    let is_open = table.rules().is_open();
    table.places().all(|place| {
        let (stack, dealt) = (table.stack(place), deal.stack(place));
        let unders = [None].into_iter().chain(stack.cards().iter().copied().map(Some));
        let mut built = stack.cards().iter().zip(unders);
        let is_sound = match place {
            Place::Foundation(_) => {
                built.all(|(&card, under)| legality::goes_home(table, card, under))
            }
            Place::Cell(_) => stack.cards().len() <= 1,
            _ => true,
        };
        is_sound
            && stack.face_down().len() == dealt.face_down().len()
            && (is_open || stack.cards().len() == dealt.cards().len())
    })
}
