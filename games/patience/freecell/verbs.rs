//! The commands `freecell deal` and `freecell solve`.

use super::rules::RULES;
use super::solver::{Effort, solver};
use crate::games::patience::model::Variant;
use crate::games::patience::verbs;
use crate::kit::{Terminal, VerbError};
use crate::registry::Verb;

pub const VERBS: &[Verb] =
    &[verbs::deal_verb(|terminal| verbs::deal(terminal, &RULES)), verbs::solve_verb(solve)];

fn solve(terminal: &mut Terminal) -> Result<(), VerbError> {
    let effort = if terminal.has_flag("quick") { Effort::FIRST_WIN } else { Effort::SHORT_WIN };
    verbs::solve_with(terminal, &RULES, Variant::default(), &|table, has_time| {
        solver(table, effort, verbs::SOLVER_BYTES).run_while(has_time)
    })
}
