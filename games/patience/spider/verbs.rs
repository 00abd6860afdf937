//! The commands `spider deal` and `spider solve`.

use super::rules::{self, RULES};
use super::solver::{Effort, solver};
use crate::games::patience::model::Variant;
use crate::games::patience::verbs;
use crate::kit::{Terminal, VerbError};
use crate::registry::Verb;

pub const VERBS: &[Verb] = &[
    Verb::new(
        "deal",
        "NUMBER [--suits 1|2|4] [--count N]",
        "Print N numbered deals, one a line (default: one suit).",
        deal,
    ),
    Verb::new(
        "solve",
        "[--limit-ms MS] FILE",
        "Print each deal's verdict, milliseconds and winning moves (default: 2000 ms).",
        solve,
    ),
];

fn deal(terminal: &mut Terminal) -> Result<(), VerbError> {
    let variant =
        terminal.option_with("suits", "1, 2 or 4", |text| rules::with_suits(text.parse().ok()?))?;
    verbs::deal_variant(terminal, &RULES, variant.unwrap_or_default())
}

fn solve(terminal: &mut Terminal) -> Result<(), VerbError> {
    verbs::solve_with(terminal, &RULES, Variant::default(), &|table, has_time| {
        solver(table, Effort::UTMOST, verbs::SOLVER_BYTES).run_while(has_time)
    })
}
