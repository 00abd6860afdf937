//! Every level can be finished with three stars, and each thing on the field keeps its rule.

use proptest::prelude::*;

use super::map::parse_chapter;
use super::search::search;
use super::*;
use crate::games::snake::rules::{Cell, Crash, Turn};
use crate::games::snake::save::{letters, ways};

const ROUTES: &str = include_str!("../../../../tests/fixtures/snake-adventure/routes.txt");

/// A level's text from its settings and its first rows. The rest is open, with the star and the
/// burrow in the last row.
fn text(settings: &str, rows: &[&str]) -> String {
    let rows = (0..10).map(|row| format!("{:.<17}\n", rows.get(row).unwrap_or(&"")));
    format!("[test]\nsteps: 30\n{settings}{}*...............@\n", rows.collect::<String>())
}

fn play(text: &str, route: &str) -> Run {
    let mut run = Run::new(Rc::new(parse_chapter(text).unwrap().remove(0)));
    for way in ways(route).unwrap() {
        run.steer(Turn::to(way), true);
        run.step();
    }
    run
}

/// A level with no recorded route is searched, so that adding one takes only its map.
#[test]
fn every_level_is_finished_with_three_stars() {
    let levels = Level::all();
    assert!(levels.len() >= 30 && levels.len() == Level::count());
    for (index, Level { map, .. }) in levels.iter().enumerate() {
        assert!(levels[..index].iter().all(|other| other.map.id != map.id), "[{}] twice", map.id);
        let route = ROUTES.lines().find_map(|line| line.strip_prefix(&format!("{} ", map.id)));
        let recorded = route.and_then(|route| Run::replay(map.clone(), &ways(route)?));
        let run =
            recorded.filter(|run| run.stars() == [true; 3]).or_else(|| search(map, 120, true));
        let run = run.unwrap_or_else(|| panic!("no way through [{}] takes its star", map.id));
        let route = letters(run.route().iter().copied());
        assert_eq!(run.stars(), [true; 3], "[{}] takes {} steps: {route}", map.id, run.steps());
    }
}

#[test]
#[ignore = "slow"]
fn slow_on_most_levels_going_for_the_nearest_thing_misses_a_star() {
    let is_enough =
        |level: &&Level| search(&level.map, 30, false).is_some_and(|run| run.stars()[2]);
    let levels = Level::all();
    let easy: Vec<_> = levels.iter().filter(is_enough).map(Level::number).collect();
    println!("No plan is needed for {easy:?}");
    assert!(easy.len() * 4 <= levels.len());
}

#[test]
fn a_wrong_map_is_refused_with_its_line_and_the_cause() {
    for (settings, rows, error) in [
        ("", &["..>1?"][..], "line 3: `?` stands for nothing"),
        ("", &["..>1.............."], "line 3: a row has 17 cells, not 18"),
        ("", &["1"], "line 1: the snake (`^>v<`) is missing"),
        ("", &["", ".>1"], "line 4: the snake needs two empty cells behind its head"),
        ("", &["..>"], "line 1: there is nothing to eat"),
        ("", &["..>1", "3"], "line 4: there are no apples `2`"),
        ("", &["..>1", "a"], "line 4: the key `a` has no gate `A`"),
        ("", &["..>1", "B"], "line 1: a gate's key (`b`) is missing"),
        ("", &["..>1", "", "o"], "line 5: portals `o` come in a pair"),
        ("", &["..>1", "oo"], "line 4: two portals touch"),
        ("", &["..>1*"], "line 13: the star is there twice"),
        ("speed: 3\n", &["..>1"], "line 3: there is no setting `speed`"),
        (
            "rival: easy\n",
            &["..>1"],
            "line 1: a rival needs `rival:`, `goal:`, its head and some apples",
        ),
    ] {
        assert_eq!(parse_chapter(&text(settings, rows)).unwrap_err().to_string(), error);
    }
}

#[test]
fn a_map_saved_on_windows_reads_the_same() {
    let text = text("", &["..>1"]);
    let saved = format!("\u{FEFF}{}", text.replace('\n', " \r\n"));
    assert_eq!(parse_chapter(&saved), parse_chapter(&text));
}

#[test]
fn a_gate_stops_the_snake_until_its_key_is_taken() {
    let level = text("", &["..>.A1", "...a"]);
    assert_eq!(play(&level, "RR").ending(), Some(Ending::Crashed(Crash::Obstacle)));
    assert_eq!(play(&level, "DRURR").meals(), [1, 0]);
}

#[test]
fn a_crop_ripens_after_the_one_before_and_the_burrow_opens_after_the_last() {
    let level = text("", &["..>212"]);
    let run = play(&level, "RR");
    assert_eq!(run.board().food(), [Cell::new(5, 0)], "the apple under the body waits");
    assert!(!play(&level, "RRRRRR").is_burrow_open());
    assert!(play(&level, "RRRRRRDLLLLLU").is_burrow_open());
}

#[test]
fn a_hedgehog_pricks_the_head_and_turns_round_at_the_body() {
    assert_eq!(play(&text("", &["..>-....1"]), "R").ending(), Some(Ending::Pricked));
    let run = play(&text("", &["...|....1", "..>"]), "RR");
    assert_eq!((run.ending(), run.hedgehogs()[0].cell), (None, Cell::new(3, 0)));
}

#[test]
fn a_mouse_runs_and_is_caught_when_it_tires() {
    let level = text("", &["..>..m"]);
    assert_eq!(play(&level, "RRR").meals(), [0, 0]);
    assert_eq!(play(&level, "RRRRRRRR").meals(), [1, 0]);
}

#[test]
fn a_rival_that_reaches_the_goal_first_wins_and_one_that_crashes_leaves() {
    let race = text("rival: medium\ngoal: 1\n", &["..>", "", "", "..R1"]);
    assert_eq!(play(&race, "R").ending(), Some(Ending::Outeaten));
    let trap = play(&text("rival: medium\ngoal: 1\n", &["..>..1", "..#", "..R#", "..#"]), "R");
    assert_eq!((trap.ending(), trap.board().snakes().len(), trap.steps()), (None, 1, 1));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn any_changed_map_is_refused_or_can_be_played(
        changes in prop::collection::vec((17..214_usize, "[-|.#*@>v1-3aAbomxR:\n\\[]"), 0..5),
        route in "[URDL]{0,30}",
    ) {
        let mut text = text("", &["", "..>.1.m", "...-"]);
        changes.iter().for_each(|(at, sign)| text.replace_range(*at..=*at, sign));
        if parse_chapter(&text).is_ok() {
            let run = play(&text, &route);
            let replayed = Run::replay(run.map().clone(), run.route()).unwrap();
            prop_assert_eq!(replayed.meals(), run.meals());
        }
    }
}
