//! The promises of the level rules, over thousands of seeds.

use super::*;
use crate::games::snake::rules::CellSet;
use crate::kit::Rng;

fn any_setup(rng: &mut Rng) -> Setup {
    let pick = |setting: Setting| *rng.pick(&setting.range().collect::<Vec<_>>()).unwrap();
    Setup::new(Setting::ALL.map(pick)).unwrap()
}

fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    Direction::ALL.into_iter().filter_map(move |heading| FIELD.next(cell, heading))
}

/// Whether the head can reach the food by two different sides: one way in and another out.
fn food_has_a_way_in_and_out(board: &Board) -> bool {
    let food = board.food()[0];
    let mut seen = CellSet::new(FIELD);
    assert!(board.obstacles().iter().chain([&food]).all(|&cell| seen.insert(cell)));
    let mut reached = vec![board.snake().head()];
    seen.insert(reached[0]);
    let (mut done, mut sides) = (0, 0);
    while let Some(&cell) = reached.get(done).filter(|_| sides < 2) {
        sides += usize::from(cell.x.abs_diff(food.x) + cell.y.abs_diff(food.y) == 1);
        reached.extend(neighbours(cell).filter(|&next| seen.insert(next)));
        done += 1;
    }
    sides == 2
}

fn assert_fair(campaign: &Campaign) {
    let (board, snake) = (&campaign.board, campaign.board.snake());
    assert_eq!(board.obstacles().len(), campaign.obstacle_count());
    assert!(food_has_a_way_in_and_out(board), "{campaign:?}");
    assert!(snake.cells().all(|cell| cell != board.food()[0]));
    let ahead =
        std::iter::successors(Some(snake.head()), |&cell| FIELD.next(cell, snake.heading()));
    assert!(ahead.take(9).all(|cell| !board.obstacles().contains(&cell)), "{campaign:?}");
    let head = snake.head();
    for &rock in board.obstacles() {
        assert!(snake.cells().all(|cell| cell != rock) && rock.distance(head) > 3, "{campaign:?}");
    }
}

/// A snake of 200 cells that winds over the field in rows `gap` cells apart.
fn winding_snake(rng: &mut Rng) -> Snake {
    let (run, gap) = (28 + rng.below(3), 1 + rng.below(3));
    let leg = |heading| [vec![heading; run], vec![Direction::Up; gap]].concat();
    let steps = [leg(Direction::Left), leg(Direction::Right)].concat().repeat(4);
    let head = Cell::new(rng.below(2) as i16, rng.below(3) as i16);
    Snake::along(FIELD, head, &steps[..199], 0).unwrap()
}

#[test]
fn every_new_game_starts_safely_with_food_in_reach() {
    for seed in 0..2000 {
        assert_fair(&Campaign::new(any_setup(&mut Rng::new(seed)), seed));
    }
}

#[test]
fn a_snake_of_200_cells_gets_a_fair_last_level_and_a_safe_return() {
    let setup = Setup::new([1, 10, 20, 3, 5]).unwrap();
    for seed in 0..2000 {
        let board =
            Board::new(FIELD, vec![winding_snake(&mut Rng::new(seed))], Vec::new(), 1, seed);
        let mut campaign = Campaign { setup, board, meals: 188, lives: 1, stage: Stage::Playing };
        campaign.begin_level();
        assert_eq!(campaign.board.obstacles().len(), 14);
        assert_fair(&campaign);

        campaign.stage = Stage::Crashed(Crash::Body);
        campaign.carry_on();
        assert_eq!((campaign.board.snake().len(), campaign.meals), (200, 188));
        assert_fair(&campaign);
        assert!((0..8).all(|_| matches!(campaign.step(), Some(Step::Moved | Step::Ate))));
    }
}

#[test]
fn a_later_starting_level_has_its_own_speed_and_obstacles() {
    let campaign = Campaign::new(Setup::new([5, 0, 50, 0, 1]).unwrap(), 1);
    assert_eq!((campaign.level(), campaign.board.obstacles().len()), (5, 5));
    assert!((1.0 / campaign.step_time().as_secs_f64() - 15.0 * 1.4641).abs() < 1e-3);
    assert_eq!(campaign.meals_to_win(), 120);
}

#[test]
fn any_position_that_play_reaches_can_be_restored() {
    for seed in 0..100 {
        let mut rng = Rng::new(seed);
        let mut campaign = Campaign::new(any_setup(&mut rng), seed);
        while !campaign.is_over() {
            let Campaign { setup, board, meals, lives, .. } = campaign.clone();
            assert_eq!(Campaign::restore(setup, board, meals, lives).as_ref(), Some(&campaign));
            campaign.steer(Turn::to(Direction::ALL[rng.below(4)]), true);
            campaign.step();
            campaign.carry_on();
        }
    }
}
