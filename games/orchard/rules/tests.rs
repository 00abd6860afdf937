//! The rules on maps of a few cells.

use std::rc::Rc;

use super::*;
use crate::kit::Rng;

/// Starts a run on rows that are separated by spaces.
fn start(rows: &str) -> Run {
    Run::new(Rc::new(Map::parse(&rows.replace(' ', "\n")).unwrap()))
}

fn play(run: &mut Run, moves: &str) -> Vec<Happening> {
    let recording: Recording = moves.parse().unwrap();
    recording.steps().iter().flat_map(|&buttons| run.step(buttons)).collect()
}

/// Repeats `moves` until `done`.
fn play_until(run: &mut Run, moves: &str, done: impl Fn(&Run) -> bool) {
    while !done(run) {
        assert!(run.steps() < 2000 && !run.is_finished(), "it never happened");
        play(run, moves);
    }
}

/// How many cells the ladybird rises during `moves` and the second after them.
fn peak(run: &mut Run, moves: &str) -> f32 {
    let floor = run.ladybird().foot().y;
    let recording: Recording = format!("{moves} -60").parse().unwrap();
    let heights = recording.steps().iter().map(|&buttons| {
        run.step(buttons);
        floor - run.ladybird().foot().y
    });
    heights.fold(0.0, f32::max) / TILE
}

/// The column that the ladybird is in, and the row that it stands on.
fn place(run: &Run) -> (i32, f32) {
    let foot = run.ladybird().foot() / TILE;
    (foot.x as i32, foot.y)
}

const FIELD: &str = ".......... B.......Go ##########";

#[test]
fn a_jump_is_as_high_as_its_key_is_long() {
    let [tap, short, full] = ["J1", "J8", "J40"].map(|moves| peak(&mut start(FIELD), moves));
    assert!(0.9 < tap && tap + 0.5 < short && short + 0.5 < full, "{tap} {short} {full}");
    assert!((2.6..2.9).contains(&full), "{full}");
}

#[test]
fn a_gap_of_four_cells_leaves_a_fifth_of_a_second_to_jump_in() {
    for run_up in 24..36 {
        let mut run = start("B.........Go ###....#####");
        play(&mut run, &format!("R{run_up} RJ45"));
        assert!(place(&run).0 >= 6 && run.ladybird().is_grounded(), "after {run_up} steps");
    }
}

#[test]
fn a_held_key_jumps_once() {
    assert_eq!(play(&mut start(FIELD), "J200"), [Happening::Jumped, Happening::Landed]);
}

#[test]
fn a_jump_just_after_a_ledge_counts() {
    for (late, counts) in [(0, true), (5, true), (6, false)] {
        let mut run = start("B......Go ##.....## ##.....## ##.....##");
        play_until(&mut run, "R1", |run| !run.ladybird().is_grounded());
        let news = play(&mut run, &format!("R{late} RJ1"));
        assert_eq!(news.contains(&Happening::Jumped), counts, "{late} steps late");
    }
}

#[test]
fn a_jump_just_before_landing_counts() {
    let mut run = start(FIELD);
    play(&mut run, "J20");
    play_until(&mut run, "-1", |run| run.ladybird().is_grounded());
    for (early, counts) in [(1, true), (7, true), (8, false)] {
        let news = play(&mut start(FIELD), &format!("J20 -{} J20", run.steps() - 20 - early));
        let jumps = news.iter().filter(|&&it| it == Happening::Jumped).count();
        assert_eq!(jumps == 2, counts, "{early} steps early");
    }
}

#[test]
fn there_is_no_second_jump_in_the_air() {
    assert_eq!(play(&mut start(FIELD), "J2 -1 J2 -1 J2"), [Happening::Jumped]);
}

#[test]
fn a_branch_is_jumped_through_stood_on_and_dropped_from() {
    let mut run = start("... ==. ... ==. BGo ###");
    for (moves, row) in [("J60", 3.0), ("-1 J60", 1.0), ("D2 -60", 3.0), ("D60", 5.0)] {
        play(&mut run, moves);
        assert_eq!(place(&run), (0, row), "after {moves}");
    }
}

#[test]
fn earth_and_the_sides_of_the_map_stop_the_ladybird() {
    let mut run = start("###.. B..Go #####");
    assert!(peak(&mut run, "J30") < 0.5);
    play(&mut run, "L60 LJ60");
    assert_eq!(place(&run), (0, 2.0));
}

#[test]
fn no_floor_is_passed_at_full_falling_speed() {
    for floor in ["#####", "#====", "#LLLL"] {
        for depth in 8..20 {
            let mut run = start(&format!("oGB.. ###.. {}{floor} .....", "#.... ".repeat(depth)));
            play_until(&mut run, "R1", |run| run.ladybird().velocity().y >= 12.0);
            play(&mut run, "-120");
            assert_eq!(place(&run).1, depth as f32 + 2.0, "{floor} at {depth}");
        }
    }
}

const FERRY: &str = "B...........Go #LLL~~~~~~~~## #...........##";

#[test]
fn a_leaf_carries_the_ladybird_from_bank_to_bank() {
    let mut run = start(FERRY);
    play(&mut run, "R20 -200");
    assert_eq!(place(&run), (10, 1.0));
    assert!(play(&mut run, "R60").contains(&Happening::Finished));
}

#[test]
fn a_straight_jump_from_a_moving_leaf_lands_where_it_left() {
    let mut run = start(FERRY);
    let seat = |run: &Run| run.ladybird().foot().x - run.map().leaves[0].patrol.x(run.steps());
    play(&mut run, "R20 -50");
    let before = seat(&run);
    assert_eq!(play(&mut run, "J60"), [Happening::Jumped, Happening::Landed]);
    assert!((seat(&run) - before).abs() < 8.0, "from {before} to {}", seat(&run));
}

#[test]
fn a_mushroom_throws_higher_than_a_jump_with_no_key_held() {
    let height = peak(&mut start("Bm..Go ######"), "R8");
    assert!((5.9..6.3).contains(&height), "{height}");
}

#[test]
fn thorns_an_ant_and_a_fall_lead_straight_back_to_the_checkpoint() {
    for rows in ["BoF...^.oG ##########", "BoF...a#oG ##########", "BoF.....oG ####.....#"] {
        let mut run = start(rows);
        assert!((0..200).any(|_| play(&mut run, "R1").iter().any(|it| it.is_setback())), "{rows}");
        assert_eq!(place(&run), (2, 1.0), "{rows}");
        assert_eq!(run.apples().len(), 1, "a picked apple stays picked");
        assert_eq!(play(&mut run, "-600"), [], "a checkpoint is safe");
    }
}

#[test]
fn an_ant_that_is_jumped_on_is_gone() {
    let mut run = start("B.... #.... #a#Go #####");
    play(&mut run, "R10 -100");
    assert!(run.stomped_at(0).is_some());
    assert_eq!(place(&run), (1, 3.0));
}

#[test]
fn an_ant_turns_at_a_wall_and_at_an_edge() {
    let map = Map::parse("BGo#..a...\n########..").unwrap();
    let columns = || (0..1000).map(|step| (map.ants[0].foot(step).x / TILE) as i32);
    assert_eq!((columns().min(), columns().max()), (Some(4), Some(7)));
}

#[test]
fn the_gate_opens_only_for_all_the_apples() {
    let mut run = start("B.o.G..o ########");
    assert!(play(&mut run, "R100").contains(&Happening::GateOpened) && !run.is_finished());
    play(&mut run, "L100");
    assert!(run.is_finished() && run.steps() < 200);
}

#[test]
fn a_malformed_map_names_its_row_and_column() {
    let (wide, tall) = (".".repeat(100_000), ".\n".repeat(100_000));
    for (text, message) in [
        ("", "row 1, column 1: the map is empty"),
        ("BGo\n#ж#", "row 2, column 2: unknown symbol 'ж'"),
        ("BGo\n##", "row 2, column 3: this row has 2 cells, the first has 3"),
        ("BGoB\n####", "row 1, column 4: a second 'B'"),
        ("B.o\n###", "row 2, column 3: the map has no 'G'"),
        ("BG.\n###", "row 2, column 3: the map has no apple 'o'"),
        ("BGo\n#.#", "row 1, column 2: 'G' needs earth or a branch under it"),
        ("BGo.\n##~~", "row 2, column 3: a track with no leaf 'L'"),
        ("BGo..\n##L~L", "row 2, column 5: a second leaf on one track"),
        ("BaGo\n####", "row 1, column 2: an ant beside the start or a checkpoint"),
        (&wide, "row 1, column 201: a map is at most 200 cells each way"),
        (&tall, "row 201, column 1: a map is at most 200 cells each way"),
    ] {
        assert_eq!(Map::parse(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_map_saved_by_a_windows_editor_reads_the_same() {
    let [clean, odd] = ["BGo\n###", "\u{feff}BGo \r\n###\r\n\r\n"].map(Map::parse);
    assert_eq!(format!("{:?}", odd.unwrap()), format!("{:?}", clean.unwrap()));
}

#[test]
fn random_play_on_random_maps_never_ends_inside_earth_and_replays_exactly() {
    let (mut rng, mut played) = (Rng::new(1), 0);
    for _ in 0..2000 {
        let mut text = b"......... ......... ......... B.......o ####..##G #########".to_vec();
        for _ in 0..6 {
            let index = rng.below(6) * 10 + rng.below(9);
            text[index] = *rng.pick(b".:##==^omaLL~FT").unwrap();
        }
        let rows = String::from_utf8(text).unwrap().replace(' ', "\n");
        let Ok(map) = Map::parse(&rows) else { continue };
        let mut run = Run::new(Rc::new(map));
        for _ in 0..30 {
            let keys = rng.pick(&["L", "R", "R", "LJ", "RJ", "J", "D", "-"]).unwrap();
            play(&mut run, &format!("{keys}{}", rng.below(20)));
            let middle = run.ladybird().body().center() / TILE;
            let cell = Cell { column: middle.x as i32, row: middle.y as i32 };
            assert!(middle.y < 0.0 || run.map().ground(cell) != Ground::Earth, "{rows}");
        }
        let again =
            Run::replay(run.map().clone(), &run.recording().unwrap().to_string().parse().unwrap());
        assert_eq!(again.ladybird().foot(), run.ladybird().foot());
        played += 1;
    }
    assert!(played > 100, "only {played} maps were valid");
}

#[test]
fn a_bad_or_endless_recording_is_refused() {
    for text in ["R", "12", "X3", "R3x", "R99999999999", "R108000 L1", "ж1"] {
        assert!(text.parse::<Recording>().is_err(), "{text}");
    }
    let mut full: Recording = "R108000".parse().unwrap();
    full.push(Buttons::default());
    assert_eq!(full.to_string(), "R108000");
}
