//! The first visit, and the puzzles.

use crate::{DETOUR, MOMENT, Playing, open, open_with, setup};
use igroteka::kit::{Date, Key, Wake};
use igroteka::testing::{Disk, Player};

const SAVED: &str = include_str!("../fixtures/bug/puzzles-v1.json");

/// Goes to the map, from wherever the player is.
pub fn show_map(player: &mut Player) {
    player.wait(MOMENT);
    if player.find("dialog").is_some() {
        player.key(Key::Escape);
    }
    let way = ["Try the puzzles", "All puzzles", "Puzzles"]
        .into_iter()
        .find(|it| player.find(it).is_some());
    if player.find("map").is_none() {
        player.click_on(way.unwrap());
    }
    player.wait(MOMENT);
}

fn choose(player: &mut Player, title: &str) {
    show_map(player);
    player.click_on(title);
    player.wait(MOMENT);
}

/// Builds the walls that the hints give, up to gold.
pub fn follow_hints(player: &mut Player) {
    while player.find("dialog").is_none() {
        player.click_on("Hint");
        player.wait(MOMENT);
        player.click(player.locate("hinted cell").center());
    }
    player.wait(MOMENT);
}

fn open_puzzle(title: &str) -> Player {
    let mut player = open();
    choose(&mut player, title);
    player
}

/// Clicks a cell of a field that is four wide.
fn tap(player: &mut Player, column: u16, row: u16) {
    if player.find("dialog").is_some() {
        player.key(Key::Escape);
    }
    player.wait(MOMENT);
    player.click(player.cell_of(4, column, row));
}

fn steps(player: &Player) -> u64 {
    player.figure("Steps: ")
}

fn walls(player: &Player) -> Vec<String> {
    let spoken = player.spoken();
    let walls = spoken.iter().filter_map(|node| node.strip_prefix("spot ")?.strip_suffix(": wall"));
    walls.map(str::to_owned).collect()
}

#[test]
fn a_first_visit_shows_the_goal_and_offers_the_puzzles_once() {
    for (width, height) in [(1000, 700), (320, 568), (568, 320)] {
        let player = setup().size(width, height).open("bug");
        assert!(player.sees("takes as long as possible") && player.sees("2 walls · 24 steps"));
        assert_eq!(player.find("Start").is_some(), width == 1000, "only a desktop has the editor");
        let mut player = player.kill_and_restart();
        player.click_on("Try the puzzles");
        assert!(player.sees("Puzzle of the day") && player.find("red panel").is_none());
        let player = player.kill_and_restart();
        assert!(player.find("welcome").is_none() && player.find("map").is_some());
    }
}

#[test]
fn the_welcome_gives_way_to_any_play_and_its_button_builds_no_wall() {
    let ways: [fn(&mut Player); 4] = [
        |player| player.double_click(player.locate("Build freely").center()),
        |player| player.click(player.cell(20, 1)),
        |player| player.key(Key::Arrow(igroteka::kit::Direction::Down)),
        |player| player.click_on("Start"),
    ];
    for play in ways {
        let mut player = open();
        play(&mut player);
        assert!(player.find("welcome").is_none());
        assert_eq!(player.line(), "20х20");
    }
}

#[test]
fn the_score_is_live_and_each_goal_gives_its_medal() {
    let mut player = open_puzzle("The turn 1");
    assert!(
        steps(&player) == 5
            && player.sees("turns to its right")
            && player.find("Improve").is_none()
    );
    tap(&mut player, 4, 2);
    assert!(player.sees("cut the apple off") && player.find("Steps: no way").is_some());
    tap(&mut player, 3, 1);
    assert!(
        steps(&player) >= 7
            && player.find("Bronze medal").is_some()
            && player.find("Gold medal").is_none()
    );
    player.take_sounds();
    tap(&mut player, 4, 1);
    assert!(steps(&player) == 15 && player.sees("Gold!") && player.find("Gold medal").is_some());
    assert_eq!(player.take_sounds(), ["record"]);
    player.wait(MOMENT);
    assert_eq!(player.wake(), Wake::OnInput);
    assert!(player.sees("The star is yours"));
    player.assert_text_fits();
    player.key(Key::Enter);
    assert!(player.sees("The turn 2") && walls(&player).is_empty());
}

#[test]
fn the_budget_holds_and_stumps_stay() {
    let mut player = open_puzzle("The turn 3");
    for (column, row) in [(2, 1), (3, 1), (4, 1)] {
        tap(&mut player, column, row);
    }
    assert_eq!(walls(&player), ["Column 2, row 1", "Column 4, row 1"]);
    assert!(player.sees("the newest moved"));
    for (column, row, refusal) in
        [(1, 3, "stump cannot"), (1, 1, "on the bug"), (4, 4, "on the apple")]
    {
        tap(&mut player, column, row);
        assert!(player.sees(refusal) && walls(&player).len() == 2);
    }
    tap(&mut player, 2, 1);
    assert_eq!(walls(&player), ["Column 4, row 1"]);
}

#[test]
fn a_double_click_builds_one_wall_and_a_drag_carries_it_in_one_undo_step() {
    let mut player = open_puzzle("The turn 1");
    player.double_click(player.cell_of(4, 1, 3));
    assert_eq!(walls(&player), ["Column 1, row 3"]);
    player.wait(MOMENT);
    player.drag(player.cell_of(4, 1, 3), player.cell_of(4, 4, 1));
    assert_eq!(steps(&player), 15);
    player.key(Key::Escape);
    player.click_on("Undo");
    assert_eq!(walls(&player), ["Column 1, row 3"]);
    player.click_on("Reset");
    player.click_on("My best");
    assert_eq!(walls(&player), ["Column 4, row 1"]);
}

#[test]
fn the_key_h_gives_a_hint() {
    let mut player = open();
    player.follow("bug/puzzle/1-1");
    assert!(player.find("hinted cell").is_none());
    player.key(Key::Char('h'));
    player.wait(MOMENT);
    player.locate("hinted cell");
}

#[test]
fn hints_lead_to_gold_in_every_puzzle_of_the_book_and_of_the_day() {
    let mut player = open_puzzle("Puzzle of the day");
    for _ in 0..37 {
        let is_daily = player.sees("Puzzle of the day");
        follow_hints(&mut player);
        assert!(player.sees("Gold, with hints"), "{:?}", player.texts());
        player.key(Key::Enter);
        player.wait(MOMENT);
        if is_daily {
            player.click_on("The turn 1");
        }
    }
    assert!(player.spoken().contains(&"text Gold: 36 of 36".to_owned()));
    assert!(player.find("unaided").is_none());
}

#[test]
fn watching_walks_the_bug_and_a_change_calls_it_back() {
    let mut player = open_puzzle("The turn 1");
    let home = player.locate("field").point();
    player.click_on("Watch");
    player.wait(MOMENT / 2);
    assert!(steps(&player) == 3 && player.wake() == Wake::NextFrame);
    player.settle();
    assert_eq!(steps(&player), 5);
    player.key(Key::Enter);
    player.click(player.cell_of(4, 1, 3));
    assert!(player.wake() == Wake::OnInput && player.find_all("ladybird")[0].contains(home));
}

#[test]
fn free_play_keeps_its_field_when_a_progress_file_brings_another() {
    let mut player = open_with(DETOUR);
    choose(&mut player, "The turn 1");
    show_map(&mut player);
    let other = open_with("4x4|2x2");
    let file = setup().disk(other.disk()).command(&["progress", "save", "-"], b"").unwrap();
    let load = ["progress", "load", "-"];
    setup().disk(player.disk()).command(&load, file.join("\n").as_bytes()).unwrap();
    let mut player = player.kill_and_restart();
    player.click_on("Free play");
    assert_eq!(player.line(), DETOUR);
}

#[test]
fn a_kill_loses_nothing_and_free_play_is_as_it_was() {
    let mut player = open_with(DETOUR);
    choose(&mut player, "The turn 1");
    tap(&mut player, 4, 1);
    tap(&mut player, 2, 2);
    let mut player = player.kill_and_restart();
    assert!(walls(&player) == ["Column 2, row 2"] && player.find("Gold medal").is_some());
    player.key(Key::Escape);
    player.click_on("Free play");
    assert_eq!(player.line(), DETOUR);
    assert!(player.kept_records().is_empty());
    assert_eq!(player.kill_and_restart().line(), DETOUR);
}

#[test]
fn a_maze_from_outside_opens_in_free_play() {
    let mut player = open_puzzle("The turn 1");
    player.drop_file("maze.txt", DETOUR.as_bytes());
    assert_eq!(player.line(), DETOUR);
    choose(&mut player, "The turn 1");
    player.follow("bug/buglab/3x4/860");
    assert_eq!(player.line(), "3х4|2х1|4х2|1х3");
}

#[test]
fn two_copies_keep_each_others_medals() {
    let disk = Disk::default();
    let [mut one, mut other] = [(); 2].map(|()| setup().disk(&disk).open("bug"));
    choose(&mut one, "The turn 1");
    choose(&mut other, "The turn 1");
    tap(&mut one, 4, 1);
    tap(&mut other, 1, 3);
    choose(&mut other, "The turn 2");
    tap(&mut other, 1, 4);
    let mut player = setup().disk(&disk).open("bug");
    show_map(&mut player);
    assert!(player.sees("2 / 36"));
}

#[test]
fn progress_of_version_1_opens_whole() {
    let disk = Disk::default();
    disk.write("bug.puzzles.json", SAVED);
    let mut player = setup().disk(&disk).open("bug");
    assert!(player.sees("Puzzle of the day") && player.sees("1 March 2025"));
    assert_eq!(walls(&player), ["Column 2, row 1"]);
    choose(&mut player, "The turn 1");
    player.click_on("My best");
    assert_eq!(steps(&player), 15);
}

#[test]
fn the_puzzle_of_an_earlier_day_shows_its_date_on_every_screen() {
    for (width, height) in [(1000, 700), (320, 568), (568, 320)] {
        let mut player = setup().size(width, height).open("bug");
        choose(&mut player, "Puzzle of the day");
        player.set_today(Date::new(2030, 1, 2).unwrap());
        assert!(player.restart().sees("1 January 2030"), "{width}x{height}");
    }
}

#[test]
fn each_day_has_its_puzzle_which_comes_round_after_a_year() {
    let stumps = |year, day| {
        let mut player = setup().today(Date::new(year, 3, day).unwrap()).open("bug");
        choose(&mut player, "Puzzle of the day");
        player.find_all("stump")
    };
    assert_eq!(stumps(2027, 1), stumps(2028, 1));
    assert_ne!(stumps(2027, 1), stumps(2027, 2));
}

#[test]
fn a_field_begun_from_a_seed_opens_next_time_and_not_the_old_puzzle() {
    let mut player = setup().disk(open_puzzle("The turn 1").disk()).seed(1).open("bug");
    player.paste(DETOUR);
    assert_eq!(player.restart().line(), DETOUR);
}

#[test]
fn hints_cost_the_star_until_the_puzzle_is_solved_without_them_on_another_day() {
    let mut player = open_puzzle("The turn 1");
    player.click_on("Hint");
    let mut player = player.kill_and_restart();
    tap(&mut player, 4, 1);
    assert!(player.sees("Gold, with hints") && player.find("unaided").is_none());
    tap(&mut player, 4, 1);
    choose(&mut player, "The turn 1");
    tap(&mut player, 4, 1);
    assert!(steps(&player) == 15 && player.find("unaided").is_none());

    player.set_today(Date::new(2030, 1, 2).unwrap());
    choose(&mut player, "The turn 1");
    assert!(walls(&player).is_empty() && player.find("hinted cell").is_none());
    player.click_on("My best");
    assert!(steps(&player) == 15 && player.find("unaided").is_none());
    player.set_today(Date::new(2030, 1, 3).unwrap());
    choose(&mut player, "The turn 1");
    tap(&mut player, 4, 1);
    assert!(player.sees("The star is yours") && player.find("unaided").is_some());
    assert_eq!(player.journal("bug").figures(|_| true).played, 1);
}

#[test]
fn a_double_tap_on_next_goes_one_puzzle_on_and_back_leads_to_the_map() {
    let mut player = open_puzzle("The turn 1");
    player.double_click(player.locate("Next").center());
    assert!(player.sees("puzzle 2 of 6"));
    assert_eq!(player.journal("bug").unfinished().len(), 1, "the launcher can continue it");
    player.key(Key::Escape);
    assert!(player.find("map").is_some() && player.journal("bug").unfinished().is_empty());
    player.key(Key::Escape);
    assert_eq!(player.game(), None);
}

#[test]
fn a_past_day_is_played_from_the_calendar_or_a_link_and_a_medal_solves_it() {
    let day = Date::new(2030, 1, 13).unwrap();
    let mut player = setup().today(day.plus_days(5).unwrap()).open("bug");
    choose(&mut player, "Past days");
    player.click_on("13");
    assert!(player.sees("13 January 2030"));
    follow_hints(&mut player);
    assert!(player.journal("bug").solved_days().iter().eq([day]));
    player.follow("bug/day=2030-01-04");
    assert!(player.sees("4 January 2030"));
}

#[test]
fn a_shared_result_opens_the_same_puzzle_with_the_score_to_beat() {
    let mut player = open_puzzle("The turn 1");
    tap(&mut player, 3, 1);
    let score = steps(&player);
    player.click_on("Share");
    let (message, mut friend) = (player.clipboard().clone(), open());
    assert!(message.contains(&format!("{score} steps in “The turn 1”")), "{message}");
    friend.follow(message[message.find("bug/").unwrap()..].split_whitespace().next().unwrap());
    assert!(friend.sees("The turn 1") && walls(&friend).is_empty());
    assert!(friend.sees(&format!("score: {score}. ")), "{:?}", friend.texts());
}

#[test]
fn a_phone_turns_the_pages_of_the_map() {
    let mut player = setup().size(320, 568).open("bug");
    show_map(&mut player);
    (0..2).for_each(|_| player.click_on("Later chapters"));
    player.wait(MOMENT);
    player.click_on("Crossroads 6");
    player.key(Key::Escape);
    assert!(player.find("Crossroads 6").is_some() && player.find("The turn 1").is_none());
}

#[test]
fn a_new_player_is_told_what_to_do_in_whichever_puzzle_comes_first() {
    for link in ["bug/day=2030-01-01", "bug/puzzle/1-1"] {
        let mut player = setup().size(320, 568).launcher();
        player.follow(link);
        assert!(player.sees("build a wall. Make the bug’s way to the apple as long as you can"));
        player.click_on("Hint");
        player.click_on("hinted cell");
        player.follow("bug/puzzle/1-2");
        assert!(player.sees("The bug cannot see the apple"));
    }
}

#[test]
fn the_launcher_continues_an_open_puzzle() {
    let mut player = setup().launcher();
    player.follow("bug/puzzle/2-3");
    player.follow("");
    player.click_on("Continue Confuse the Bug");
    assert!(player.sees("Dead ends 3"));
}
