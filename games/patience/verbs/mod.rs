//! What the `deal` and `solve` commands of every patience share.

mod lines;
mod mistake;
#[cfg(test)]
pub mod slips;

pub use lines::{Label, Line, Lines};
pub use mistake::{Flaw, Mistake};

use super::hints::Verdict;
use super::model::{Move, Place, Table};
use crate::kit::{Card, FileKind, Phrase, Terminal, VerbError};
use std::fmt::Write;
use std::num::NonZeroU64;
use std::time::Duration;

/// Leaves the rest of 256 MB for the program and its input.
pub const SOLVER_BYTES: usize = 224 << 20;

const DEALS: FileKind = FileKind::new(Phrase::new("Расклады", "Deals"), &["txt", "tsv"], 16);
const DEFAULT_LIMIT_MS: u64 = 2000;
pub const POSITIVE: &str = "a whole number from 1 up";

/// How a game's deals are written.
pub struct Format<'a> {
    /// How many cards a deal has.
    pub cards: usize,
    /// Reads the deal that begins with a line, and may take more lines.
    pub read: &'a dyn Fn(Line, &mut Lines) -> Result<Table, Mistake>,
}

impl Format<'_> {
    /// The deals of a text, in order.
    fn deals(&self, text: &str) -> impl Iterator<Item = Result<Table, Mistake>> {
        let mut lines = Lines::new(text, self.cards);
        std::iter::from_fn(move || {
            Some(lines.next()?.and_then(|first| (self.read)(first, &mut lines)))
        })
    }
}

/// Solves a position for as long as the second argument says that there is time.
type Decide<'a> = &'a dyn Fn(&Table, &dyn Fn() -> bool) -> Verdict;

/// Takes `NUMBER [--count N]`, and prints those deals, one a line.
pub fn print_deals(
    terminal: &mut Terminal,
    numbered: &dyn Fn(u64) -> Vec<Card>,
) -> Result<(), VerbError> {
    let count = terminal.option("count", POSITIVE)?.map_or(1, NonZeroU64::get);
    let number = terminal.operand("NUMBER")?;
    terminal.no_more_arguments()?;
    let first: u64 = number.to_string_lossy().parse().map_err(|_| {
        let (most, given) = (u64::MAX, number.display());
        VerbError::Usage(format!("NUMBER is a whole number from 0 to {most}, not \"{given}\""))
    })?;
    let last = first.checked_add(count - 1).ok_or_else(|| {
        VerbError::Usage(format!("--count {count} goes past the last deal, {}", u64::MAX))
    })?;
    (first..=last).try_for_each(|number| terminal.print(write_cards(&numbered(number))))
}

/// Takes `[--limit-ms MS] FILE`, and prints a line for each deal of the file.
pub fn solve_deals(
    terminal: &mut Terminal,
    format: &Format,
    decide: Decide,
) -> Result<(), VerbError> {
    let limit_ms = terminal.option("limit-ms", POSITIVE)?.map_or(DEFAULT_LIMIT_MS, NonZeroU64::get);
    let path = terminal.operand("FILE")?;
    terminal.no_more_arguments()?;
    let text = terminal.read_text(path, DEALS)?;

    // The whole file is checked first. Reading it twice takes less memory than keeping its tables.
    let deals = format.deals(&text).try_fold(0, |count, deal| deal.map(|_| count + 1));
    match deals {
        Ok(0) => Err(mistake::NO_DEALS.fill(terminal.lang(), &[&format.cards])),
        Ok(_) => Ok(()),
        Err(mistake) => Err(mistake.message(terminal.lang())),
    }
    .map_err(VerbError::Input)?;

    for table in format.deals(&text).flatten() {
        let started = terminal.elapsed();
        let spent = || terminal.elapsed().saturating_sub(started);
        let verdict = decide(&table, &|| spent() < Duration::from_millis(limit_ms));
        let milliseconds = spent().as_secs_f64() * 1000.0;
        let (word, moves) = match verdict {
            Verdict::Winnable(moves) => ("winnable", write_moves(table, &moves)),
            Verdict::Unwinnable => ("unwinnable", String::new()),
            Verdict::Unknown => ("unknown", String::new()),
        };
        terminal.print(format_args!("{word}\t{milliseconds:.3}\t{moves}"))?;
    }
    Ok(())
}

/// Checks that these are the cards of a pack, in any order.
pub fn check_pack(cards: &[Card], pack: &[Card]) -> Result<(), Flaw> {
    let copies = count_faces(pack);
    let mut left = copies;
    for &card in cards {
        left[card.index()] -= 1;
        if left[card.index()] < 0 {
            return Err(Flaw::Surplus { card, copies: copies[card.index()] });
        }
    }
    match Card::deck().into_iter().find(|card| left[card.index()] > 0) {
        Some(card) => Err(Flaw::Missing { card, found: cards.len(), wanted: pack.len() }),
        None => Ok(()),
    }
}

/// How many times each card occurs, by its [`Card::index`].
pub fn count_faces(cards: &[Card]) -> [i32; 52] {
    let mut counts = [0; 52];
    for card in cards {
        counts[card.index()] += 1;
    }
    counts
}

pub fn write_cards(cards: &[Card]) -> String {
    Vec::from_iter(cards.iter().map(Card::to_string)).join(" ")
}

/// Writes legal moves as `D` for a draw and `7D:67` for a card, its source and its target.
fn write_moves(mut table: Table, moves: &[Move]) -> String {
    let mut text = String::with_capacity(moves.len() * 6);
    for &step in moves {
        match step {
            Move::Draw => text.push('D'),
            Move::Shift { card, to } => {
                write!(text, "{}", card.face()).expect("a string takes any text");
                text.extend([':', letter(table.locate(card).0), letter(to)]);
            }
        }
        text.push(' ');
        table.play(step).expect("the moves are legal");
    }
    text.pop();
    text
}

fn letter(place: Place) -> char {
    match place {
        Place::Stock | Place::Waste => 'W',
        Place::Foundation(_) => 'F',
        Place::Cell(_) => 'C',
        Place::Pile(index) => char::from(b'0' + (index + 1) % 10),
    }
}
