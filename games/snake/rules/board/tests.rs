//! Turning, growing and crashing, on a small board.

use super::super::grid::Edge;
use super::*;
use crate::kit::Direction::{self, *};

const FIELD: Field = Field::new(8, 6, Edge::Wrap);

/// A snake heading right from (5, 3), with the food out of its way.
fn board(edge: Edge, length: usize, shown: usize) -> Board {
    let field = Field { edge, ..FIELD };
    let snake = Snake::straight(field, Cell::new(5, 3), Right, length, shown);
    Board::restore(field, vec![snake], Vec::new(), vec![Cell::new(0, 0)], 1).unwrap()
}

/// Presses all of `turns` within one step, then takes `steps` steps.
fn play(board: &mut Board, turns: &[Direction], steps: usize) -> (Step, Cell) {
    turns.iter().for_each(|&turn| board.steer(0, Turn::to(turn), true));
    ((0..steps).fold(Step::Moved, |_, _| board.step()[0]), board.snake().head())
}

#[test]
fn the_opposite_direction_is_ignored() {
    assert_eq!(play(&mut board(Edge::Wrap, 2, 2), &[Left], 1), (Step::Moved, Cell::new(6, 3)));
}

#[test]
fn two_quick_turns_make_a_u_turn_beside_the_body() {
    let mut board = board(Edge::Wrap, 5, 5);
    assert_eq!(play(&mut board, &[Up, Left], 1), (Step::Moved, Cell::new(5, 2)));
    assert_eq!(play(&mut board, &[], 2), (Step::Moved, Cell::new(3, 2)));
}

#[test]
fn repeated_presses_do_not_fill_the_queue() {
    let turns = [Right, Right, Up, Up, Up, Up, Down, Left];
    assert_eq!(play(&mut board(Edge::Wrap, 5, 5), &turns, 2).1, Cell::new(4, 2));
}

#[test]
fn a_standing_snake_takes_the_latest_choice() {
    let mut board = board(Edge::Wrap, 3, 3);
    [Up, Down, Left].into_iter().for_each(|to| board.steer(0, Turn::to(to), false));
    assert_eq!(play(&mut board, &[], 2).1, Cell::new(5, 5));
}

#[test]
fn the_head_may_enter_the_cell_that_the_tail_is_leaving() {
    let circle = [Up, Left, Down];
    assert_eq!(play(&mut board(Edge::Wall, 4, 4), &circle, 3), (Step::Moved, Cell::new(4, 3)));
    let bitten = (Step::Crashed(Crash::Body), Cell::new(4, 2));
    assert_eq!(play(&mut board(Edge::Wall, 5, 5), &circle, 3), bitten);
    assert_eq!(play(&mut board(Edge::Wall, 9, 2), &circle, 3), bitten, "a coiled tail stays");
}

#[test]
fn an_edge_leads_exactly_opposite_or_is_a_wall() {
    let exits = [
        (vec![], 3, Cell::new(0, 3)),
        (vec![Up], 4, Cell::new(5, 5)),
        (vec![Down], 3, Cell::new(5, 0)),
        (vec![Up, Left], 7, Cell::new(7, 2)),
    ];
    for (turns, steps, entry) in exits {
        assert_eq!(play(&mut board(Edge::Wrap, 3, 3), &turns, steps), (Step::Moved, entry));
        let (step, _) = play(&mut board(Edge::Wall, 3, 3), &turns, steps);
        assert_eq!(step, Step::Crashed(Crash::Wall));
    }
}

#[test]
fn food_falls_evenly_on_the_free_cells_only() {
    let mut board = board(Edge::Wrap, 5, 5);
    board.replace_obstacles(vec![Cell::new(1, 1)]);
    let mut hits = [[0; 8]; 6];
    for _ in 0..42 * 200 {
        board.food.clear();
        board.add_food();
        let food = board.food[0];
        hits[food.y as usize][food.x as usize] += 1;
    }
    for cell in FIELD.cells() {
        let expected = if board.solid_cells().any(|it| it == cell) { 0..1 } else { 150..250 };
        assert!(expected.contains(&hits[cell.y as usize][cell.x as usize]), "{hits:?}");
    }
}

#[test]
fn under_any_steering_the_body_is_the_path_of_the_head() {
    for seed in 0..200 {
        let mut rng = Rng::new(seed);
        let mut board = Board::new(FIELD, board(Edge::Wrap, 6, 3).snakes, Vec::new(), 1, seed);
        let mut path: Vec<Cell> = board.snake().cells().collect();
        let mut length = 6;
        loop {
            for _ in 0..rng.below(4) {
                board.steer(0, Turn::to(Direction::ALL[rng.below(4)]), true);
            }
            let target = FIELD.next(path[0], board.snake().next_heading()).unwrap();
            assert_ne!(target, path[1], "turned into its neck");
            match board.step()[0] {
                Step::Crashed(_) => break,
                step => length += usize::from(step == Step::Ate),
            }
            path.insert(0, target);
            path.truncate(length);
            assert_eq!(board.snake().len(), length);
            assert_eq!(board.snake().cells().collect::<Vec<_>>(), path);
            assert!(!path.contains(&board.food[0]));
        }
    }
}

#[test]
fn a_slip_is_taken_back_only_until_it_is_made() {
    let correction = Turn { way: Up, in_place_of: Some(Down) };
    for (steps_between, head) in [(0, Cell::new(5, 2)), (1, Cell::new(5, 5))] {
        let mut board = board(Edge::Wrap, 3, 3);
        play(&mut board, &[Down], steps_between);
        board.steer(0, correction, true);
        assert_eq!(play(&mut board, &[], 1).1, head);
    }
}

#[test]
fn a_portal_leads_out_of_the_other_one_the_same_way() {
    let field = Field { portals: [Some([Cell::new(6, 3), Cell::new(2, 1)]), None], ..FIELD };
    let snake = Snake::straight(field, Cell::new(5, 3), Right, 3, 3);
    let mut board = Board::new(field, vec![snake], Vec::new(), 0, 1);
    assert_eq!(play(&mut board, &[], 1), (Step::Moved, Cell::new(3, 1)));
    assert_eq!(play(&mut board, &[Up, Left, Down], 3), (Step::Moved, Cell::new(6, 4)));
}

/// What two snakes of three cells make of one step.
fn meet(snakes: [((i16, i16), Direction); 2], food: (i16, i16)) -> Vec<Step> {
    let snakes = snakes.map(|((x, y), way)| Snake::straight(FIELD, Cell::new(x, y), way, 3, 3));
    let food = vec![Cell::new(food.0, food.1)];
    Board::restore(FIELD, snakes.into(), Vec::new(), food, 1).unwrap().step()
}

#[test]
fn two_snakes_move_at_once() {
    let (crashed, aside) = (Step::Crashed(Crash::Body), (0, 0));
    assert_eq!(meet([((2, 3), Right), ((4, 3), Left)], (3, 3)), [crashed; 2], "into one cell");
    assert_eq!(meet([((2, 3), Right), ((3, 3), Left)], aside), [crashed; 2], "nose to nose");
    assert_eq!(meet([((2, 3), Right), ((3, 3), Up)], aside), [crashed, Step::Stood], "into a neck");
    let behind_a_tail = [((2, 3), Right), ((3, 1), Up)];
    assert_eq!(meet(behind_a_tail, aside), [Step::Moved; 2]);
    assert_eq!(meet(behind_a_tail, (3, 0)), [crashed, Step::Stood], "a growing tail stays");
}
