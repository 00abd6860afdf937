//! The commands `klondike deal`, `klondike daily`, `klondike solve` and `klondike advise`.

use super::rules::{self, Klondike};
use super::solver::Solver;
use super::variants::DrawSize;
use crate::games::patience::hints::{Verdict, daily_deal};
use crate::games::patience::model::Table;
use crate::games::patience::verbs::{self, POSITIVE};
use crate::kit::{Date, Terminal, VerbError};
use crate::registry::Verb;
use std::num::NonZeroU64;

pub const VERBS: &[Verb] = &[
    verbs::deal_verb(|terminal| verbs::deal(terminal, &rules::RULES)),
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
    Verb::new(
        "advise",
        "[--draw 1|3] FILE",
        "Print each position's chance, milliseconds and next moves; ?? is an unseen card.",
        advise,
    ),
];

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
        let mut slices = std::iter::repeat_with(daily_deal(&rules::RULES, &Klondike, variant, day));
        slices
            .find_map(|deal_id| deal_id)
            .map_or(Ok(()), |deal_id| terminal.print(deal_id.number))?;
    }
    Ok(())
}

fn draw_option(terminal: &mut Terminal) -> Result<DrawSize, VerbError> {
    let size =
        terminal.option_with("draw", "1 or 3", |text| DrawSize::turning(text.parse().ok()?))?;
    Ok(size.unwrap_or(DrawSize::One))
}

fn solve(terminal: &mut Terminal) -> Result<(), VerbError> {
    let variant = draw_option(terminal)?.variant();
    verbs::solve_with(terminal, &rules::RULES, variant, &decide)
}

fn advise(terminal: &mut Terminal) -> Result<(), VerbError> {
    let variant = draw_option(terminal)?.variant();
    verbs::advise(terminal, &rules::RULES, variant, &Klondike)
}

fn decide(table: &Table, has_time: &dyn Fn() -> bool) -> Verdict {
    let mut solver = Solver::new(table, u64::MAX, verbs::SOLVER_BYTES);
    while has_time() {
        if let Some(verdict) = solver.advance() {
            return verdict;
        }
    }
    Verdict::Unknown
}
