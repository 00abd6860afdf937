//! The search that all kinds of patience share. It passes over no position, so its end is a proof.

use super::start::{Log, Step};
use crate::games::patience::search::{Outcome, Pages, Queue, Search};

/// The positions that one slice reaches.
const SLICE: u32 = 4000;
/// How many counts of [`Explorer::visits`] there are. Now and then two signatures share one.
const VISIT_COUNTS: usize = 1 << 14;

/// What a search needs to know of a position to choose among them.
pub struct Rating {
    /// The lower, the more promising.
    pub cost: i32,
    /// How far the game has come. Only positions of one stage are compared.
    pub stage: u16,
    /// A hash that positions share if they differ only by moves that can be taken back.
    pub signature: u32,
}

/// One kind of patience as a graph of positions, with the memory behind those.
pub trait Graph: Send + 'static {
    type Position: Copy + Send;
    /// A choice of the player's. It may stand for several moves.
    type Choice: Copy + Send;

    fn start(&mut self, log: &mut Log) -> Self::Position;

    /// Lists enough choices that one of them wins, if any does.
    fn choices(&self, position: &Self::Position, choices: &mut Vec<Self::Choice>);

    /// Makes a choice, and then the moves that cannot spoil a win.
    fn play(&mut self, position: &mut Self::Position, choice: Self::Choice, log: &mut Log);

    /// Rates a position, unless it is plainly lost or no better than one that was met before.
    fn meet(&mut self, position: &Self::Position) -> Option<Rating>;

    fn is_won(&self, position: &Self::Position) -> bool;

    /// Marks the memory in use, so that [`Graph::forget`] can drop the positions made since.
    fn mark(&self) -> u32 {
        0
    }

    fn forget(&mut self, _mark: u32) {}

    fn bytes(&self) -> usize;

    fn release_some(&mut self) -> bool;
}

/// In which order a search takes the positions.
#[derive(Clone, Copy)]
pub enum Order {
    /// The cheapest of each stage in turn. It finds wins, and short ones.
    Cheapest {
        /// What each move on the way adds to a position's cost.
        per_move: i32,
        /// What each doubling of the positions met with the same signature adds. It ends long spells
        /// of shuffling the same few cards.
        per_repeat: i32,
    },
    /// Depth first. It proves losses in far less time and memory.
    Deepest,
}

/// A choice in a position that has been examined.
#[derive(Clone, Copy)]
struct Branch<Choice> {
    parent: u32,
    choice: Choice,
}

/// A position that has been examined, and the way to it.
#[derive(Clone, Copy)]
struct Node<Position, Choice> {
    position: Position,
    branch: Option<Branch<Choice>>,
    length: u16,
    mark: u32,
}

/// The branches of one stage that wait.
struct Stage<Choice> {
    /// The cost of the first. The others count from it, to stay within the range of the queue.
    base: i32,
    queue: Queue<Branch<Choice>>,
}

/// One search from one position.
pub struct Explorer<G: Graph> {
    graph: G,
    order: Order,
    /// It gives up after reaching this many more positions.
    budget: u32,
    /// The greatest [`Log::length`] that a win may have.
    longest: u16,
    nodes: Pages<Node<G::Position, G::Choice>>,
    /// The branches that wait under [`Order::Cheapest`], by stage, and whose turn it is.
    stages: Vec<Option<Stage<G::Choice>>>,
    turn: usize,
    /// The branches that wait under [`Order::Deepest`], with their costs.
    stack: Vec<(i32, Branch<G::Choice>)>,
    /// How many positions of each signature have been met.
    visits: Vec<u16>,
    choices: Vec<G::Choice>,
}

impl<G: Graph> Explorer<G> {
    pub fn new(graph: G, order: Order, budget: u32, longest: u16) -> Self {
        Self {
            graph,
            order,
            budget,
            longest,
            nodes: Pages::new(),
            stages: Vec::new(),
            turn: 0,
            stack: Vec::new(),
            visits: vec![0; VISIT_COUNTS],
            choices: Vec::new(),
        }
    }

    /// The next position to examine, if any is left.
    fn next_node(&mut self) -> Option<Node<G::Position, G::Choice>> {
        if self.nodes.end() == 0 {
            let mut log = Log::default();
            let position = self.graph.start(&mut log);
            return Some(Node {
                position,
                branch: None,
                length: log.length,
                mark: self.graph.mark(),
            });
        }
        let branch = self.next_branch()?;
        let Node { mut position, length, .. } = self.nodes[branch.parent];
        let mut log = Log { length, steps: None };
        self.graph.play(&mut position, branch.choice, &mut log);
        let length = log.length;
        Some(Node { position, branch: Some(branch), length, mark: self.graph.mark() })
    }

    fn next_branch(&mut self) -> Option<Branch<G::Choice>> {
        if let Some((_, branch)) = self.stack.pop() {
            self.graph.forget(self.nodes[branch.parent].mark);
            self.nodes.truncate(branch.parent + 1);
            return Some(branch);
        }
        (0..self.stages.len()).find_map(|_| {
            self.turn = if self.turn + 1 < self.stages.len() { self.turn + 1 } else { 0 };
            Some(self.stages[self.turn].as_mut()?.queue.pop()?.1)
        })
    }

    /// Rates what each choice in a position leads to, and returns how many choices there were.
    fn branch_out(&mut self, node: &Node<G::Position, G::Choice>) -> u32 {
        let parent = self.nodes.push(*node);
        let siblings = self.stack.len();
        self.choices.clear();
        self.graph.choices(&node.position, &mut self.choices);
        for &choice in &self.choices {
            let (mut position, mut log) = (node.position, Log { length: node.length, steps: None });
            self.graph.play(&mut position, choice, &mut log);
            let length = log.length;
            let rating = if length <= self.longest { self.graph.meet(&position) } else { None };
            self.graph.forget(node.mark);
            let Some(Rating { cost, stage, signature }) = rating else { continue };
            let branch = Branch { parent, choice };
            let Order::Cheapest { per_move, per_repeat } = self.order else {
                self.stack.push((cost, branch));
                continue;
            };
            let visits = &mut self.visits[signature as usize % VISIT_COUNTS];
            *visits = visits.saturating_add(1);
            let cost = cost + per_move * i32::from(length) + per_repeat * visits.ilog2() as i32;
            let stage = usize::from(stage);
            if self.stages.len() <= stage {
                self.stages.resize_with(stage + 1, || None);
            }
            let new = || Stage { base: cost, queue: Queue::new() };
            let Stage { base, queue } = self.stages[stage].get_or_insert_with(new);
            queue.push(cost - *base, branch);
        }
        self.stack[siblings..].sort_by_key(|&(cost, _)| -cost);
        self.choices.len() as u32
    }

    /// Every move from the start to a position.
    fn steps_to(&mut self, node: &Node<G::Position, G::Choice>) -> Vec<Step> {
        let way = std::iter::successors(node.branch, |branch| self.nodes[branch.parent].branch);
        let way: Vec<_> = way.collect();
        let mut steps = Vec::new();
        let mut log = Log { length: 0, steps: Some(&mut steps) };
        let mut position = self.graph.start(&mut log);
        for branch in way.iter().rev() {
            self.graph.play(&mut position, branch.choice, &mut log);
        }
        steps
    }
}

impl<G: Graph> Search<Step> for Explorer<G> {
    fn advance(&mut self) -> Option<Outcome<Step>> {
        let pause = self.budget.saturating_sub(SLICE);
        while self.budget > pause {
            let Some(node) = self.next_node() else { return Some(Outcome::Lost) };
            if self.graph.is_won(&node.position) {
                return Some(Outcome::Won(self.steps_to(&node)));
            }
            if node.branch.is_none() && self.graph.meet(&node.position).is_none() {
                return Some(Outcome::Lost);
            }
            let reached = self.branch_out(&node);
            self.budget = self.budget.saturating_sub(reached + 1);
        }
        (self.budget == 0).then_some(Outcome::Undecided)
    }

    fn bytes(&self) -> usize {
        let queues: usize = self.stages.iter().flatten().map(|stage| stage.queue.bytes()).sum();
        // A stack that grows holds three times its length for a moment.
        let stack = 3 * self.stack.len() * size_of::<(i32, Branch<G::Choice>)>();
        self.graph.bytes() + self.nodes.bytes() + queues + stack
    }

    fn release_some(&mut self) -> bool {
        // Each queue is small beside the nodes, so all of them together take no longer.
        self.stages.retain_mut(|stage| stage.as_mut().is_some_and(|it| it.queue.release_some()));
        self.graph.release_some() | self.nodes.release_some() | !self.stages.is_empty()
    }
}
