//! The commands `deal`, `solve` and `advise` of the patiences, and deals as people write them. See
//! `docs/deals.md`.

mod board;
mod json;
mod lines;
mod mistake;
mod reader;
mod sighting;
#[cfg(test)]
mod tests;

use super::adviser::{Care, Sight};
use super::hints::{self, Verdict, finish};
use super::model::{Goal, Move, Place, Rules, Table, Variant};
use super::solver::{Effort, solver};
use crate::kit::{Card, FileKind, Lang, Phrase, Terminal, VerbError};
use crate::registry::Verb;
use reader::Reader;
use sighting::Sightings;
use std::num::NonZeroU64;
use std::time::Duration;

/// Leaves the rest of 256 MB for the program and its input.
pub const SOLVER_BYTES: usize = 224 << 20;
pub const POSITIVE: &str = "a whole number from 1 up";

const DEALS: FileKind = deal_files(16);
/// A file that is dropped on the table has one deal, and is read within a frame.
pub const DEAL: FileKind = deal_files(1);
const DEFAULT_LIMIT_MS: u64 = 2000;
const PILE_NAMES: &[u8] = b"1234567890abcdefghijklmnopqrstuvwxyz";

/// The kind of file that holds deals.
const fn deal_files(megabytes: usize) -> FileKind {
    FileKind::new(Phrase::new("Deals"), &["txt", "tsv", "json"], megabytes)
}

type Run = fn(&mut Terminal) -> Result<(), VerbError>;

/// Solves a position for as long as the second argument says that there is time.
type Decide<'a> = &'a dyn Fn(&Table, &dyn Fn() -> bool) -> Verdict;

/// The verb `deal`, which [`deal`] runs.
pub const fn deal_verb(run: Run) -> Verb {
    Verb::new("deal", "NUMBER [--count N]", "Print N numbered deals, one a line.", run)
}

/// The verb `solve` of a game whose solver shortens its wins.
pub const fn solve_verb(run: Run) -> Verb {
    let about =
        "Print each deal's verdict, milliseconds and a short win, or with --quick the first found.";
    Verb::new("solve", "[--quick] [--limit-ms MS] FILE", about, run).flags(&["quick"])
}

/// Takes `NUMBER [--count N]`, and prints those deals, one a line.
pub fn deal(terminal: &mut Terminal, rules: &Rules) -> Result<(), VerbError> {
    deal_variant(terminal, rules, Variant::usual(rules.choices()))
}

pub fn deal_variant(
    terminal: &mut Terminal,
    rules: &Rules,
    variant: Variant,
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
    (first..=last)
        .try_for_each(|number| terminal.print(write_cards(&rules.shuffled(number, variant))))
}

/// Takes `[--quick] [--limit-ms MS] FILE`, and solves the file's deals with the general solver.
pub fn solve(terminal: &mut Terminal, rules: &Rules) -> Result<(), VerbError> {
    let effort = if terminal.has_flag("quick") { Effort::FIRST_WIN } else { Effort::SHORT_WIN };
    solve_with(terminal, rules, Variant::usual(rules.choices()), &|table, has_time| {
        solver(table, effort, SOLVER_BYTES).run_while(has_time)
    })
}

/// Takes `[--limit-ms MS] FILE`, and prints a line for each deal of the file.
pub fn solve_with(
    terminal: &mut Terminal,
    rules: &Rules,
    variant: Variant,
    decide: Decide,
) -> Result<(), VerbError> {
    let limit_ms = terminal.option("limit-ms", POSITIVE)?.map_or(DEFAULT_LIMIT_MS, NonZeroU64::get);
    let path = terminal.operand("FILE")?;
    terminal.no_more_arguments()?;
    let text = terminal.read_text(path, DEALS)?;

    // The whole file is checked first. Its deals take less memory as text than as tables.
    let reader = Reader::new(rules, variant);
    reader.count(&text, terminal.lang()).map_err(VerbError::Input)?;
    for table in reader.deals(&text).flatten().map(|deal| deal.into_table(rules)) {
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

/// Takes `FILE`, and prints the advice for each of its positions as soon as that is read.
pub fn advise(
    terminal: &mut Terminal,
    rules: &Rules,
    variant: Variant,
    strategy: &'static dyn hints::Strategy,
) -> Result<(), VerbError> {
    let path = terminal.operand("FILE")?;
    terminal.no_more_arguments()?;
    let mut answered = 0;
    let mut answer = |read: Result<Option<Sight>, mistake::Mistake>| {
        let read = read.map_err(|mistake| VerbError::Input(mistake.message(terminal.lang())));
        let Some(sight) = read? else { return Ok(()) };
        let started = terminal.elapsed();
        let counsel = finish(strategy.advise(&sight, None, Care::Full));
        let milliseconds = terminal.elapsed().saturating_sub(started).as_secs_f64() * 1000.0;
        let moves = write_moves(sight.guess(), &counsel.moves);
        answered += 1;
        terminal.print(format_args!("{:.3}\t{milliseconds:.3}\t{moves}", counsel.chance))
    };
    let mut sightings = Sightings::new(rules, variant);
    terminal.read_lines(path, DEAL, |line| answer(sightings.read(line)))?;
    answer(sightings.finish())?;
    match answered {
        0 => Err(VerbError::Input(mistake::NO_POSITIONS.fill(terminal.lang(), &[]))),
        _ => Ok(()),
    }
}

/// The one deal or board of a text, or the message that refuses it. Its variant is another if its
/// cards are those of another.
pub fn read_board(
    rules: &Rules,
    variant: Variant,
    text: &str,
    lang: Lang,
) -> Result<Table, String> {
    let reader = Reader::new(rules, variant);
    let is_alone = reader.count(text, lang)? == 1;
    let deal = reader.deals(text).flatten().next().filter(|_| is_alone);
    deal.map(|deal| deal.into_table(rules)).ok_or_else(|| mistake::SEVERAL_DEALS.fill(lang, &[]))
}

fn write_cards(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

/// Writes legal moves: `D` for a draw, `7D:67` for a card, its source and its target, and `7H+6S`
/// for a pair.
fn write_moves(mut table: Table, moves: &[Move]) -> String {
    let mut text = String::with_capacity(moves.len() * 6);
    let takes_pairs = table.rules().goal == Goal::Pairs;
    for &step in moves {
        match step {
            Move::Draw => text.push('D'),
            Move::Shift { card, to } => {
                write_card(&mut text, card.face());
                match table.stack(to).top() {
                    Some(partner) if takes_pairs && !to.is_foundation() => {
                        text.push('+');
                        write_card(&mut text, partner.face());
                    }
                    _ if takes_pairs => text.push_str(":PF"),
                    _ => {
                        text.extend([':', letter(&table, table.locate(card).0), letter(&table, to)])
                    }
                }
            }
        }
        text.push(' ');
        table.play(step).expect("the moves are legal");
    }
    text.pop();
    text
}

/// As `Display` does, at a fraction of its cost.
fn write_card(text: &mut String, card: Card) {
    let letters = [b"A23456789TJQK"[card.index() / 4], b"CDHS"[card.index() % 4]];
    text.extend(letters.map(char::from));
}

fn letter(table: &Table, place: Place) -> char {
    match place {
        Place::Stock | Place::Waste => 'W',
        Place::Reserve => 'R',
        Place::Foundation(_) => 'F',
        Place::Cell(_) => 'C',
        Place::Pile(_) if !table.rules().covers.is_empty() => 'P',
        Place::Pile(index) => PILE_NAMES.get(usize::from(index)).map_or('P', |&name| name.into()),
    }
}
