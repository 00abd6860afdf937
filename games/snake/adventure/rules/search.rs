//! Finds a short route that takes a level's star: a beam search, one step at a time.

use std::collections::{HashMap, HashSet, VecDeque};
use std::rc::Rc;

use super::map::Map;
use super::run::{Ending, Run};
use crate::games::snake::rules::{Cell, Turn};
use crate::kit::Direction;

const MOST_STEPS: u32 = 400;
/// How many things a run with a plan may lag behind the leader.
const PATIENCE: u32 = 2;

/// The steps from every cell to every other, with the gates open.
struct Distances(Vec<Vec<u32>>);

impl Distances {
    fn new(map: &Map) -> Self {
        let field = map.field;
        let from = |start: Cell| {
            let mut steps = vec![MOST_STEPS; field.cells().count()];
            let mut queue = VecDeque::from([(start, 0)]);
            while let Some((cell, count)) = queue.pop_front() {
                if count < steps[field.index(cell)] && !map.walls.contains(&cell) {
                    steps[field.index(cell)] = count;
                    let around = Direction::ALL.into_iter().filter_map(|way| field.next(cell, way));
                    queue.extend(around.map(|next| (next, count + 1)));
                }
            }
            steps
        };
        Self(field.cells().map(from).collect())
    }
}

/// How many meals, keys and stars a run has gathered.
fn gathered(run: &Run) -> u32 {
    let keys = run.map().locks.len() - run.closed_locks().count();
    run.meals()[0].min(run.map().goal) + keys as u32 + u32::from(run.has_star())
}

/// What is worth going to next.
fn targets(run: &Run) -> Vec<Cell> {
    let food = run.board().food().iter().copied().filter(|_| !run.is_burrow_open());
    let mice = run.mice().iter().map(|mouse| mouse.cell);
    let keys = run.closed_locks().map(|lock| lock.key);
    let last = if run.has_star() {
        run.is_burrow_open().then_some(run.map().burrow)
    } else {
        Some(run.map().star)
    };
    food.chain(mice).chain(keys).chain(last).collect()
}

/// The shortest run home with the star among those kept: `width` for each amount gathered.
///
/// Without a plan it only ever goes for whatever it can reach soonest.
pub fn search(map: &Rc<Map>, width: usize, has_plan: bool) -> Option<Run> {
    let (distances, field) = (Distances::new(map), map.field);
    let mut beam = vec![Run::new(map.clone())];
    for _ in 0..MOST_STEPS {
        let (mut seen, mut next) = (HashSet::new(), Vec::new());
        for (run, way) in beam.iter().flat_map(|run| Direction::ALL.map(|way| (run, way))) {
            if way == run.board().snake().heading().opposite() {
                continue;
            }
            let mut run = run.clone();
            run.steer(Turn::to(way), true);
            run.step();
            match run.ending() {
                Some(Ending::Home) if run.has_star() => return Some(run),
                Some(_) => continue,
                None => {}
            }
            let (head, targets) = (run.board().snake().head(), targets(&run));
            let from_head = &distances.0[field.index(head)];
            let nearest = targets.iter().map(|&cell| from_head[field.index(cell)]).min();
            let rival = run.board().snakes().get(1).map(|snake| snake.head());
            if seen.insert((head, way, targets, rival, gathered(&run))) {
                next.push((gathered(&run), nearest, run));
            }
        }
        let most = next.iter().map(|&(gathered, ..)| gathered).max()?;
        next.retain(|&(gathered, ..)| gathered + if has_plan { PATIENCE } else { 0 } >= most);
        next.sort_by_key(|&(_, nearest, _)| nearest);
        let mut kept = HashMap::new();
        let has_room = |(gathered, _, run): &(u32, _, Run)| {
            let count = kept.entry((*gathered, run.has_star())).or_insert(0);
            *count += 1;
            *count <= width
        };
        beam = next.into_iter().filter(has_room).map(|(.., run)| run).collect();
    }
    None
}
