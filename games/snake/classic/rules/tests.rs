//! The promises of every mode and board, over many seeds.

use super::*;
use crate::games::snake::rules::{Board, Cell, CellSet, Field, Rival, Snake, Step, Turn};
use crate::kit::{Date, Direction, Rng};

/// All 144 boards.
fn every_board() -> Vec<Options> {
    let sized = |size| Maze::ALL.map(|maze| Options::default().with_maze(maze).with_size(size));
    let mut boards = Size::ALL.map(sized).concat();
    for switch in Switch::ALL {
        boards.extend(boards.clone().into_iter().map(|options| options.toggled(switch)));
    }
    boards
}

/// The cells that are neither hedge nor portal, and the moves between them.
struct Paths {
    field: Field,
    cells: Vec<Cell>,
    /// For each cell, by its index, where each move leads.
    moves: Vec<Vec<(usize, Direction)>>,
}

impl Paths {
    fn of(options: Options) -> Self {
        let field = options.field();
        let cells = Board::new(field, Vec::new(), options.hedges(), 0, 0).free_cells();
        let index =
            |cell: Cell| cells.binary_search_by_key(&(cell.y, cell.x), |it| (it.y, it.x)).ok();
        let moves_from = |&cell: &Cell| {
            let arrival = |way| Some((index(field.next(cell, way)?)?, way));
            Direction::ALL.into_iter().filter_map(arrival).collect()
        };
        Self { field, moves: cells.iter().map(moves_from).collect(), cells }
    }

    /// Tries for a path through every cell. It grows into the tightest spot, and reverses a part when stuck.
    fn through_every_cell(&self, rng: &mut Rng) -> Option<Vec<usize>> {
        let mut path = vec![rng.below(self.cells.len())];
        let mut is_used = vec![false; self.cells.len()];
        for _ in 0..3000 {
            let end = path[path.len() - 1];
            is_used[end] = true;
            if path.len() == self.cells.len() {
                return Some(path);
            }
            let open =
                |cell: usize| self.moves[cell].iter().map(|it| it.0).filter(|&it| !is_used[it]);
            if let Some(next) = open(end).min_by_key(|&cell| open(cell).count()) {
                path.push(next);
            } else if rng.below(16) == 0 {
                path.reverse();
            } else {
                let pivot = rng.pick(&self.moves[end]).unwrap().0;
                let index = path.iter().rposition(|&cell| cell == pivot).unwrap();
                path[index + 1..].reverse();
            }
        }
        None
    }

    fn way(&self, from: usize, to: usize) -> Direction {
        self.moves[from].iter().find(|it| it.0 == to).unwrap().1
    }
}

/// Whether the head can get to every apple, past the snakes as they lie.
fn can_reach_the_food(board: &Board, snake: &Snake) -> bool {
    let field = board.field();
    let mut seen = CellSet::new(field);
    for cell in board.snakes().iter().flat_map(Snake::cells).chain(board.obstacles().to_vec()) {
        seen.insert(cell);
    }
    let mut frontier = vec![snake.head()];
    let mut found = 0;
    while let Some(cell) = frontier.pop().filter(|_| found < board.food().len()) {
        found += usize::from(board.food().contains(&cell));
        let neighbours = Direction::ALL.into_iter().filter_map(|way| field.next(cell, way));
        frontier.extend(neighbours.filter(|&next| seen.insert(next)));
    }
    found == board.food().len()
}

fn assert_fair_start(setup: Setup, seed: u64) {
    let mut round = Round::new(setup, seed);
    let board = round.board().clone();
    assert!(board.food().len() == setup.options.apples() || round.waiting_apple().is_some());
    assert!(can_reach_the_food(&board, board.snakes().last().unwrap()), "{setup:?} {seed}");
    for _ in 0..7 {
        round.step();
    }
    assert_eq!(round.ending(), None, "{setup:?} starts in the face of something");
}

#[test]
fn every_mode_starts_safely_with_its_food_in_reach() {
    let boards = every_board();
    let first_day = Date::new(2026, 1, 1).unwrap();
    for seed in 0..300 {
        let options = boards[seed as usize % boards.len()];
        for mode in [Mode::Solo, Mode::Duel(None), Mode::Daily(first_day.plus_days(seed).unwrap())]
        {
            assert_fair_start(Setup::new(mode, options, Speed::Normal), seed as u64);
        }
    }
}

#[test]
fn no_board_has_a_dead_end_or_a_portal_that_faces_a_hedge() {
    for options in every_board() {
        let paths = Paths::of(options);
        assert!(paths.moves.iter().all(|moves| moves.len() >= 2), "{options:?}");
        for portal in paths.field.portal_cells() {
            let exits = Direction::ALL.map(|way| paths.field.neighbour(portal, way).unwrap());
            assert!(exits.iter().all(|exit| paths.cells.contains(exit)), "{options:?}");
        }
    }
}

#[test]
fn every_board_can_be_filled_and_that_is_a_win() {
    fill_boards(every_board().len() as u64);
}

#[test]
#[ignore = "a long run"]
fn full_boards_win_at_length() {
    fill_boards(2400);
}

/// Takes the boards in turn, and fills each along a path of its seed's own.
fn fill_boards(seeds: u64) {
    for (options, seed) in every_board().into_iter().cycle().zip(0..seeds) {
        let paths = Paths::of(options);
        let mut rng = Rng::new(seed);
        let path = (0..200).find_map(|_| paths.through_every_cell(&mut rng));
        let path = path.unwrap_or_else(|| panic!("no path fills {options:?}"));
        let ways: Vec<_> = path.windows(2).map(|pair| paths.way(pair[0], pair[1])).collect();
        let (made, to_make) = ways.split_at(ways.len() - options.apples());
        let newest_first: Vec<_> = made.iter().rev().copied().collect();
        let snake =
            Snake::along(paths.field, paths.cells[path[made.len()]], &newest_first, 0).unwrap();
        let board = Board::new(paths.field, vec![snake], options.hedges(), options.apples(), seed);
        let setup = Setup::new(Mode::Solo, options, Speed::Normal);
        let mut round = Round::restore(setup, board, [0; 2]).unwrap();
        for &way in to_make {
            assert!(Round::restore(setup, round.board().clone(), [0; 2]).is_some());
            round.steer(0, Turn::to(way), true);
            assert_eq!(round.step(), [Step::Ate]);
        }
        assert_eq!(round.ending(), Some(Ending::FieldFilled), "{options:?}");
    }
}

#[test]
fn under_any_steering_nothing_ever_shares_a_cell() {
    let small = every_board().into_iter().filter(|options| options.size == Size::Small);
    for (options, seed) in small.cycle().zip(0..480) {
        let mode = if seed < 240 { Mode::Solo } else { Mode::Duel(None) };
        let (mut round, mut rng) =
            (Round::new(Setup::new(mode, options, Speed::Fast), seed), Rng::new(seed));
        for _ in 0..60 {
            let player = rng.below(round.board().snakes().len());
            round.steer(player, Turn::to(Direction::ALL[rng.below(4)]), true);
            round.step();
            round = round.next().unwrap_or(round);
            let board = round.board();
            let parts =
                (board.snakes().to_vec(), board.obstacles().to_vec(), board.food().to_vec());
            assert!(
                Board::restore(board.field(), parts.0, parts.1, parts.2, 0).is_some(),
                "{round:?}"
            );
        }
    }
}

#[test]
fn a_day_s_board_is_the_same_whatever_the_player_has_chosen() {
    let day = Mode::Daily(Date::new(2026, 12, 25).unwrap());
    let rounds = [(0, Speed::Slow), (95, Speed::Fast)].map(|(index, speed)| {
        Round::new(Setup::new(day, every_board()[index], speed), index as u64)
    });
    assert_eq!(rounds[0], rounds[1]);
    // Players of different releases must get the same board too.
    let (options, apple) = (rounds[0].setup().options.id(), rounds[0].board().food()[0]);
    assert_eq!((options.as_str(), apple), ("corners wide apples", Cell::new(22, 10)));
}

#[test]
fn the_daily_apples_come_in_one_order_whatever_the_route() {
    let mut waits = 0;
    for day in 1..=4 {
        let mode = Mode::Daily(Date::new(2026, 3, day).unwrap());
        let [first, second] = [1, 2].map(|route| {
            let mut round = Round::new(Setup::new(mode, Options::default(), Speed::Slow), 0);
            let mut apples = round.board().food().to_vec();
            for step in 0..200 {
                let way = Rival::Medium.choose(round.board(), 0, route * 1000 + step);
                round.steer(0, Turn::to(way), true);
                round.step();
                let known = apples.len() - round.score() as usize / 10;
                apples.extend(&round.board().food()[known..]);
                waits += usize::from(round.waiting_apple().is_some());
            }
            apples
        });
        let both = first.len().min(second.len());
        assert!(both >= 8 && first[..both] == second[..both], "{first:?} {second:?}");
    }
    assert!(waits > 0, "no apple ever had to wait");
}

/// Plays a match to three wins, and says whether the first of the two took it. A round that
/// neither has lost after 1,000 steps is played again, as a draw is.
fn first_wins(options: Options, [first, second]: [Rival; 2], seed: u64) -> bool {
    let (mut wins, mut rng) = ([0; 2], Rng::new(seed));
    while !wins.contains(&3) {
        let setup = Setup::new(Mode::Duel(Some(second)), options, Speed::Normal);
        let mut round = Round::new(setup, rng.next_u64());
        for _ in 0..1000 {
            if round.ending().is_none() {
                round.steer(0, Turn::to(first.choose(round.board(), 0, rng.next_u64())), true);
                round.step();
            }
        }
        if let Some(Ending::WonBy(player)) = round.ending() {
            wins[player] += 1;
        }
    }
    wins[0] == 3
}

/// `cargo test --release --lib slow_each_rival -- --ignored --nocapture` prints the table.
#[test]
#[ignore = "slow"]
fn slow_each_rival_beats_the_weaker_in_nine_matches_of_ten() {
    for (board, matches) in [("open small", 10), ("lanes wide walls", 20)] {
        for pair in [[Rival::Hard, Rival::Medium], [Rival::Medium, Rival::Easy]] {
            let options = Options::from_id(board).unwrap();
            let wins = (0..matches).filter(|&seed| first_wins(options, pair, seed)).count() as u64;
            println!("{board}: {pair:?} {wins} of {matches}");
            assert!(wins * 10 >= matches * 9, "{board}: {pair:?}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn slow_the_hard_rival_alone_fills_the_open_small_field() {
    let setup = Setup::new(Mode::Solo, Options::default().with_size(Size::Small), Speed::Normal);
    for seed in 0..3 {
        let mut round = Round::new(setup, seed);
        for step in 0..225 * 225 {
            if round.ending().is_none() {
                round.steer(0, Turn::to(Rival::Hard.choose(round.board(), 0, step)), true);
                round.step();
            }
        }
        assert_eq!(round.ending(), Some(Ending::FieldFilled));
    }
}

#[test]
fn a_rival_does_not_see_the_turns_that_the_player_has_queued() {
    let options = Options::default().with_size(Size::Small);
    let mut round = Round::new(Setup::new(Mode::Duel(Some(Rival::Hard)), options, Speed::Slow), 3);
    for step in 0..25 {
        let choice = |round: &Round| Rival::Hard.choose(round.board(), 1, step);
        let before = choice(&round);
        round.steer(0, Turn::to(Rival::Medium.choose(round.board(), 0, step)), true);
        assert_eq!(choice(&round), before);
        round.step();
    }
}

#[test]
fn options_are_read_back_from_their_ids_and_from_nothing_else() {
    for options in every_board() {
        assert_eq!(Options::from_id(&options.id()), Some(options));
    }
    for id in ["", "small", "open lanes", "open huge", "open walls small"] {
        assert_eq!(Options::from_id(id), None, "{id}");
    }
}
