//! A best-first search. It drops no step that a win could need, so its end is a proof.

use super::position::{HOME, Parts, Position, Step};
use super::prices::{Prices, Pricing};
use crate::games::patience::search::{Outcome, Pages, Queue, Search, Seen};

/// The steps tried in one slice.
const SLICE: u32 = 2000;
/// How many counts of [`BestFirst::visits`] there are. Now and then two hashes share one.
const VISIT_COUNTS: usize = 4096;

/// The terms of one search.
#[derive(Clone, Copy)]
pub struct DealId {
    pub prices: &'static Prices,
    /// It gives up after trying this many steps.
    pub steps: u32,
    /// How many cells it may use.
    pub cells: u8,
    /// Only a win with fewer steps than this, besides those that go home, will do.
    pub shifts_to_beat: Option<u32>,
}

/// A step from a position that has been examined. Most are never tried, so they are kept small.
#[derive(Clone, Copy)]
struct Branch {
    parent: u32,
    step: Step,
}

/// A position and the way to it.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// The first node's means nothing.
    branch: Branch,
    /// How many steps on the way did not go home. Only these make one win longer than another.
    shifts: u32,
}

/// The search from one position.
pub struct BestFirst {
    start: Position,
    parts: Parts,
    deal_id: DealId,
    /// The positions examined, each after its safe steps home.
    nodes: Pages<Node>,
    branches: Queue<Branch>,
    seen: Seen,
    /// How many of the nodes have the same cards buried, by a hash of those.
    visits: Box<[u8; VISIT_COUNTS]>,
    /// The first node, until it is examined.
    first: Option<Node>,
}

impl BestFirst {
    pub fn new(start: Position, parts: &Parts, deal_id: DealId) -> Self {
        let branch = Branch { parent: 0, step: Step::default() };
        Self {
            start,
            parts: parts.clone(),
            deal_id,
            nodes: Pages::new(),
            branches: Queue::new(),
            seen: Seen::new(),
            visits: Box::new([0; VISIT_COUNTS]),
            first: Some(Node { position: start, branch, shifts: 0 }),
        }
    }

    /// Makes the step of the cheapest branch, and gives the cost of the way there.
    fn next_node(&mut self) -> Option<(i32, Node)> {
        let Some((cost, branch)) = self.branches.pop() else {
            return self.first.take().map(|first| (0, first));
        };
        let mut node = Node { branch, ..self.nodes[branch.parent] };
        node.position.play(branch.step, &self.parts);
        node.shifts += u32::from(branch.step.to != HOME);
        Some((cost, node))
    }

    /// Sends the safe cards home, and gives the price of that.
    fn play_safe_steps(&self, position: &mut Position) -> i32 {
        let mut price = 0;
        while let Some(step) = position.safe_step() {
            let room = position.room(self.deal_id.cells);
            price += Pricing::new(self.deal_id.prices, position, &self.parts, room).of(step);
            position.play(step, &self.parts);
        }
        price
    }

    fn is_too_long(&self, node: &Node) -> bool {
        let least = || node.shifts + u32::from(node.position.least_shifts(&self.parts));
        self.deal_id.shifts_to_beat.is_some_and(|to_beat| least() >= to_beat)
    }

    fn branch_out(&mut self, position: &Position, parent: u32, cost: i32) {
        let visits = &mut self.visits[position.buried_hash() as usize % VISIT_COUNTS];
        let cost = cost + self.deal_id.prices.lingering * i32::from(*visits) / 8;
        *visits = visits.saturating_add(1);
        let room = position.room(self.deal_id.cells);
        let pricing = Pricing::new(self.deal_id.prices, position, &self.parts, room);
        position.for_each_step(
            room,
            #[inline(always)]
            |step| {
                self.branches.push(cost + pricing.of(step), Branch { parent, step });
            },
        );
    }

    /// Every step from the start to a node, the safe ones included.
    fn steps_to(&self, mut index: u32) -> Vec<Step> {
        let mut chosen = Vec::new();
        while index != 0 {
            let branch = self.nodes[index].branch;
            chosen.push(branch.step);
            index = branch.parent;
        }
        let mut position = self.start;
        let mut steps = Vec::with_capacity(chosen.len() + 52);
        while let Some(step) = position.safe_step().or_else(|| chosen.pop()) {
            position.play(step, &self.parts);
            steps.push(step);
        }
        steps
    }
}

impl Search<Step> for BestFirst {
    fn advance(&mut self) -> Option<Outcome<Step>> {
        for _ in 0..SLICE {
            let Some((mut cost, mut node)) = self.next_node() else { return Some(Outcome::Lost) };
            if self.deal_id.steps == 0 {
                return Some(Outcome::Undecided);
            }
            self.deal_id.steps -= 1;
            cost += self.play_safe_steps(&mut node.position);
            if self.is_too_long(&node) || !self.seen.insert(node.position.key()) {
                continue;
            }
            let index = self.nodes.push(node);
            if node.position.is_won() {
                return Some(Outcome::Won(self.steps_to(index)));
            }
            self.branch_out(&node.position, index, cost);
        }
        None
    }

    fn bytes(&self) -> usize {
        self.nodes.bytes() + self.branches.bytes() + self.seen.bytes()
    }

    fn release_some(&mut self) -> bool {
        self.nodes.release_some() | self.branches.release_some() | self.seen.release_some()
    }
}
