//! Finding out how hard a begun deal is, or that it cannot be won. Only the statistics show it.

use crate::games::patience::hints::slices::{in_slices, result_of};
use crate::games::patience::hints::{Grade, Pending, Strategy, Verdict, Work};
use crate::games::patience::model::{DealId, Table};
use crate::games::patience::saves::Session;
use crate::kit::{Context, Difficulty};

/// Rates the deal on the table in the background, once.
#[derive(Default)]
pub struct Rating {
    /// The deal, and the work on it until that is done.
    job: Option<(DealId, Option<Pending<Difficulty>>)>,
}

impl Rating {
    /// It gives way while the player's own solver `is_thinking`, to keep to the memory limit.
    pub fn update(&mut self, session: &mut Session, is_thinking: bool, ctx: &mut Context) {
        let play = session.play();
        let is_wanted = play.flags.difficulty == Difficulty::Unknown
            && !play.is_untouched()
            && !play.is_practice();
        self.job
            .take_if(|(deal_id, work)| *deal_id != play.deal_id() || work.is_some() && is_thinking);
        if !is_wanted || is_thinking {
            return;
        }
        let (_, pending) = self.job.get_or_insert_with(|| {
            let work = rate(session.patience.strategy, play.opening().clone(), ctx.job_memory());
            (play.deal_id(), Some(Pending::start(work, 0, ctx)))
        });
        if let Some(difficulty) = pending.as_mut().and_then(Pending::poll) {
            *pending = None;
            session.set_difficulty(difficulty);
            ctx.save();
        }
    }
}

pub fn difficulty_of(grade: Grade) -> Difficulty {
    [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][grade as usize]
}

fn rate(strategy: &'static dyn Strategy, opening: Table, memory: usize) -> Work<Difficulty> {
    in_slices(async move {
        if !result_of(strategy.prove_winnable(&opening)).await {
            match result_of(strategy.solve(&opening, memory)).await {
                Verdict::Winnable(_) => {}
                Verdict::Unwinnable => return Difficulty::Impossible,
                Verdict::Unknown => return Difficulty::Unknown,
            }
        }
        difficulty_of(result_of(strategy.grade(&opening)).await)
    })
}
