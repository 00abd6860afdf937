//! A win that can be edited.
//!
//! After an edit the steps are read as a list of wishes: the first legal one is always played next.
//! That lets one step be dropped or brought forward while the others sort themselves out.

use super::position::{Order, Position, Step};

/// Steps that win from a position.
#[derive(Clone)]
pub struct Plan {
    position: Position,
    steps: Vec<Step>,
}

impl Plan {
    pub fn new(position: Position, steps: Vec<Step>) -> Self {
        Self { position, steps }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// How many steps come before this one, if it is planned.
    pub fn wait_for(&self, step: Step) -> Option<usize> {
        self.steps.iter().position(|&planned| planned == step)
    }

    /// A shorter plan, in which the card of a step skips that stop on its way, if that still wins.
    pub fn without(&self, index: usize, order: &Order) -> Option<Self> {
        let step = *self.steps.get(index)?;
        let onward = (index + 1..self.steps.len()).find(|&n| self.steps[n].card == step.card)?;
        let moving_on_at = |when: usize| {
            let mut wishes = self.steps.clone();
            wishes[index] = wishes[onward];
            wishes.remove(if when == index { onward } else { index });
            self.following(wishes, order)
        };
        moving_on_at(onward).or_else(|| moving_on_at(index))
    }

    /// The plan that begins with a legal step, planned or not, if that still wins.
    pub fn led_by(&self, step: Step, order: &Order) -> Option<Self> {
        let (before, after) = self.steps.split_at(self.wait_for(step).map_or(0, |wait| wait + 1));
        let others = before.iter().filter(|filter| filter.card != step.card).chain(after);
        self.following([&step].into_iter().chain(others).copied().collect(), order)
    }

    /// Plays the first step.
    pub fn advance(&mut self, order: &Order) -> Step {
        let step = self.steps.remove(0);
        self.position = self.position.after(step, order);
        step
    }

    /// What comes of always playing the first legal wish, if that wins.
    fn following(&self, mut wishes: Vec<Step>, order: &Order) -> Option<Self> {
        let (mut position, mut done) = (self.position, 0);
        while !position.is_won() {
            let legal = position.steps();
            let skipped = wishes[done..].iter().position(|&filter| legal.contains(filter))?;
            wishes[done..=done + skipped].rotate_right(1);
            let step = wishes[done];
            position = position.after(step, order);
            done += 1;
            // What the card was to do on its way here is now a detour.
            for index in (done..done + skipped).rev() {
                if wishes[index].card == step.card {
                    wishes.remove(index);
                }
            }
        }
        wishes.truncate(done);
        Some(Self::new(self.position, wishes))
    }
}
