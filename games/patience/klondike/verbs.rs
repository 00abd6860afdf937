//! The commands `klondike deal`, `klondike daily` and `klondike solve`.

mod notation;

use super::deal::Deal;
use super::rules::{self, Klondike};
use super::solver::Solver;
use super::variants::DrawSize;
use crate::games::patience::hints::{Verdict, daily_deal};
use crate::games::patience::model::Table;
use crate::kit::{Date, FileKind, Phrase, Terminal, VerbError};
use crate::registry::Verb;
use std::num::NonZeroU64;
use std::time::Duration;

pub const VERBS: &[Verb] = &[
    Verb::new("deal", "NUMBER [--count N]", "Print N numbered deals, one a line.", deal),
    Verb::new(
        "daily",
        "YYYY-MM-DD [--draw 1|3] [--count N]",
        "Print the number of the daily deal for N days, one a line.",
        daily,
    ),
    Verb::new(
        "solve",
        "[--draw 1|3] [--limit-ms MS] FILE",
        "Print each deal's verdict, milliseconds and winning moves (default: draw 1, 2000 ms).",
        solve,
    ),
];

const DEALS: FileKind = FileKind::new(Phrase::new("Расклады", "Deals"), &["txt", "tsv"], 16);
const DEFAULT_LIMIT_MS: u64 = 2000;
/// Leaves the rest of 256 MB for the program and its input.
const SOLVER_BYTES: usize = 224 << 20;
const POSITIVE: &str = "a whole number from 1 up";

fn deal(terminal: &mut Terminal) -> Result<(), VerbError> {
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
    (first..=last).try_for_each(|number| terminal.print(Deal::numbered(number)))
}

fn daily(terminal: &mut Terminal) -> Result<(), VerbError> {
    let variant = draw_option(terminal)?.variant();
    let count = terminal.option("count", POSITIVE)?.map_or(1, NonZeroU64::get);
    let given = terminal.operand("YYYY-MM-DD")?;
    terminal.no_more_arguments()?;
    let first = Date::parse(&given.to_string_lossy()).ok_or_else(|| {
        let given = given.display();
        VerbError::Usage(format!("a day is written as 2026-12-25, from 1970 on, not \"{given}\""))
    })?;
    let later = |days: u64| first.plus_days(days.try_into().ok()?);
    if later(count - 1).is_none() {
        return Err(VerbError::Usage(format!("--count {count} goes past the calendar's end")));
    }
    for day in (0..count).filter_map(later) {
        let mut slices = std::iter::repeat_with(daily_deal(&Klondike, &Klondike, variant, day));
        slices.find_map(|terms| terms).map_or(Ok(()), |terms| terminal.print(terms.number))?;
    }
    Ok(())
}

fn draw_option(terminal: &mut Terminal) -> Result<DrawSize, VerbError> {
    let size =
        terminal.option_with("draw", "1 or 3", |text| DrawSize::turning(text.parse().ok()?))?;
    Ok(size.unwrap_or(DrawSize::One))
}

fn solve(terminal: &mut Terminal) -> Result<(), VerbError> {
    let draw_size = draw_option(terminal)?;
    let limit_ms = terminal.option("limit-ms", POSITIVE)?.map_or(DEFAULT_LIMIT_MS, NonZeroU64::get);
    let path = terminal.operand("FILE")?;
    terminal.no_more_arguments()?;
    let deals = notation::read_deals(&terminal.read_text(path, DEALS)?, terminal.lang());
    for deal in deals.map_err(VerbError::Input)? {
        let table = rules::dealt(&deal, draw_size.variant());
        let started = terminal.elapsed();
        let spent = || terminal.elapsed().saturating_sub(started);
        let verdict = decide(&table, || spent() < Duration::from_millis(limit_ms));
        let milliseconds = spent().as_secs_f64() * 1000.0;
        let (word, moves) = match verdict {
            Verdict::Winnable(moves) => ("winnable", notation::write_moves(table, &moves)),
            Verdict::Unwinnable => ("unwinnable", String::new()),
            Verdict::Unknown => ("unknown", String::new()),
        };
        terminal.print(format_args!("{word}\t{milliseconds:.3}\t{moves}"))?;
    }
    Ok(())
}

fn decide(table: &Table, has_time: impl Fn() -> bool) -> Verdict {
    let mut solver = Solver::new(table, u64::MAX, SOLVER_BYTES);
    while has_time() {
        if let Some(verdict) = solver.advance() {
            return verdict;
        }
    }
    Verdict::Unknown
}
