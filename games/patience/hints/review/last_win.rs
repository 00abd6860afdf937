//! Finding the last position of a game that could still be won.

use crate::games::patience::hints::slices::{in_slices, result_of};
use crate::games::patience::hints::{Strategy, Verdict, Work};
use crate::games::patience::model::{Move, Play};

/// A win of a game, from the position after `made` entries of its log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KnownWin {
    pub made: usize,
    pub plan: Vec<Move>,
}

/// What the search came to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finding {
    /// The latest win that was found.
    pub last_win: Option<KnownWin>,
    /// Whether the position after that is proved lost, rather than beyond the solver.
    pub is_proved: bool,
}

/// A search by halves, which works because a lost game stays lost. A position that is undecided is
/// passed over as a lost one is, so the result is still a win, though perhaps not the last.
///
/// It looks first at the position on the table, since often nothing is lost at all. It never
/// goes back past a `known` win, which a solver that can be undecided might not find again.
pub fn search(
    strategy: &'static dyn Strategy,
    play: &Play,
    known: Option<KnownWin>,
    memory: usize,
) -> Work<Finding> {
    let log = &play.log()[..play.log_position()];
    let moves: Vec<_> = log.iter().map(|entry| entry.step).collect();
    let turns = super::turns(play);
    let opening = play.opening().clone();

    let known = known.filter(|win| turns.contains(&win.made));
    let won_turns = known.as_ref().map_or(0, |win| turns.partition_point(|&made| made <= win.made));
    let mut open = won_turns..turns.len();
    let mut finding = Finding { last_win: known, is_proved: false };
    in_slices(async move {
        let mut asking = turns.len() - 1;
        while !open.is_empty() {
            let table = opening.clone().after(&moves[..turns[asking]]);
            match result_of(strategy.solve(&table, memory)).await {
                Verdict::Winnable(plan) => {
                    finding.last_win = Some(KnownWin { made: turns[asking], plan });
                    open.start = asking + 1;
                }
                verdict => {
                    finding.is_proved = verdict == Verdict::Unwinnable;
                    open.end = asking;
                }
            }
            asking = open.start.midpoint(open.end);
        }
        finding
    })
}
