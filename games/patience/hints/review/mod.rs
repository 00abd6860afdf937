//! Going over a game: the chance before each move, and what was to blame when it fell.

mod last_win;
mod report;
#[cfg(test)]
mod tests;

pub use last_win::KnownWin;
pub use report::{Blame, Conclusion, Report, Setback};

use super::{Strategy, Verdict, Work, preference};
use crate::games::patience::adviser::{Care, Counsel, Sight};
use crate::games::patience::hints::slices::{in_slices, result_of};
use crate::games::patience::model::{Move, Play};
use crate::kit::Slice;
use report::{Evidence, Opinion};
use std::cmp::Reverse;

/// So many positions are judged before any gets a second look, so that the chart comes first.
const OUTLINE: usize = 9;
/// Before a move is blamed, it must win this many fewer of so many guesses than the advice.
const CLEAR_LEAD: u8 = 3;
const SECOND_OPINION: usize = 32;
/// The guesses that the adviser may have used itself.
const USED_GUESSES: usize = 64;

/// The positions of a game's log at which it was the player's turn, and the one that it has reached.
pub fn turns(play: &Play) -> Vec<usize> {
    let log = &play.log()[..play.log_position()];
    (0..=log.len()).filter(|&made| log.get(made).is_none_or(|next| !next.is_automatic)).collect()
}

/// Works out a review. The adviser judges the turns, and in between the solver looks for the move
/// that lost the game.
pub struct Reviewer {
    strategy: &'static dyn Strategy,
    play: Play,
    memory: usize,
    evidence: Evidence,
    /// The turns that are yet to be judged, the next one last. They halve the gaps in the chart.
    waiting: Vec<usize>,
    question: Option<(usize, Work<Opinion>)>,
    search: Option<Work<last_win::Finding>>,
    is_search_next: bool,
}

impl Reviewer {
    /// Reviews the moves that are made. A win that is `known` is never looked for again.
    pub fn new(
        strategy: &'static dyn Strategy,
        play: Play,
        known: Option<KnownWin>,
        memory: usize,
    ) -> Self {
        let evidence = Evidence::new(&play);
        let last = evidence.turns.len() - 1;
        let mut waiting: Vec<_> = (0..=last).collect();
        waiting.sort_by_key(|&turn| (turn == last, turn.trailing_zeros(), Reverse(turn)));
        let at_end = || KnownWin { made: play.log_position(), plan: Vec::new() };
        let known = play.table().is_won().then(at_end).or(known);
        let search = Some(last_win::search(strategy, &play, known, memory));
        Self {
            strategy,
            play,
            memory,
            evidence,
            waiting,
            question: None,
            search,
            is_search_next: true,
        }
    }

    /// Works for about a millisecond, and reports whenever it has learned something.
    pub fn advance(&mut self) -> Slice<Report> {
        if self.question.is_none() {
            self.question = self.next_question().map(|(turn, care)| (turn, self.ask(turn, care)));
        }
        self.is_search_next = !self.is_search_next || self.question.is_none();
        match (&mut self.search, &mut self.question) {
            (None, None) => return Slice::Done(self.evidence.report(true)),
            (Some(search), _) if self.is_search_next => {
                let Some(finding) = search() else { return Slice::Working };
                (self.evidence.finding, self.search) = (Some(finding), None);
            }
            (_, question) => {
                let answer = question.as_mut().and_then(|(turn, work)| Some((*turn, work()?)));
                let Some((turn, opinion)) = answer else { return Slice::Working };
                (self.evidence.opinions[turn], *question) = (Some(opinion), None);
            }
        }
        Slice::Progress(self.evidence.report(false))
    }

    fn next_question(&mut self) -> Option<(usize, Care)> {
        let evidence = &self.evidence;
        self.waiting.retain(|&turn| evidence.opinions[turn].is_none());
        let has_outline = evidence.turns.len() - self.waiting.len() >= OUTLINE;
        let doubt = evidence.doubt(self.waiting.is_empty()).map(|turn| (turn, Care::Full));
        let fresh = self.waiting.last().map(|&turn| (turn, Care::Quick));
        if has_outline { doubt.or(fresh) } else { fresh.or(doubt) }
    }

    fn ask(&self, turn: usize, care: Care) -> Work<Opinion> {
        let (strategy, memory) = (self.strategy, self.memory);
        let (table, known) = self.play.known_at(self.evidence.turns[turn]);
        let played: Option<Move> = self.evidence.moves.get(turn).copied();
        let is_fatal = self.evidence.losing_turn() == Some(turn);
        in_slices(async move {
            let sight = Sight::new(&table, &known);
            let unseen = if table.is_won() { 0 } else { sight.unseen() };
            let counsel = Counsel { moves: Vec::new(), chance: 0.0, chance_of_played: 0.0 };
            let mut opinion = Opinion {
                unseen,
                counsel,
                care: Care::Full,
                advice_loses: false,
                is_confirmed: false,
            };
            if unseen > 0 {
                opinion.counsel = result_of(strategy.advise(&sight, played, care)).await;
                opinion.care = care;
            }
            // The move that lost the game is looked into even if it seemed to cost little.
            let is_suspect = |step: &Move| {
                let is_other = opinion.counsel.moves.first().is_some_and(|first| first != step);
                opinion.finds_fault() || is_fatal && is_other && unseen > 1
            };
            if let Some(step) = played.filter(|_| care == Care::Full).filter(is_suspect) {
                if unseen > 1 {
                    let counsel = &mut opinion.counsel;
                    let Some(share) = share_kept(strategy, &sight, step, &counsel.moves).await
                    else {
                        counsel.chance_of_played = counsel.chance;
                        return opinion;
                    };
                    counsel.chance_of_played = counsel.chance_of_played.min(share * counsel.chance);
                    opinion.is_confirmed = true;
                }
                let after = table.after(&opinion.counsel.moves);
                let verdict = preference::check(strategy, &after, memory).await;
                opinion.advice_loses = verdict == Verdict::Unwinnable;
            }
            opinion
        })
    }
}

/// The share of the advice's wins that a move keeps in fresh guesses at the unseen cards, if it
/// does clearly worse. The advice was chosen for doing well in a few guesses, so those alone would
/// blame sound moves.
async fn share_kept(
    strategy: &dyn Strategy,
    sight: &Sight,
    step: Move,
    advice: &[Move],
) -> Option<f32> {
    let (mut advised, mut played) = (0_u8, 0_u8);
    for guess in sight.guesses().skip(USED_GUESSES).take(SECOND_OPINION) {
        for (moves, wins) in [(advice, &mut advised), (&[step][..], &mut played)] {
            let verdict = result_of(strategy.solve_guess(&guess.clone().after(moves))).await;
            *wins += u8::from(matches!(verdict, Verdict::Winnable(_)));
        }
    }
    (advised >= played + CLEAR_LEAD).then(|| f32::from(played) / f32::from(advised))
}
