//! What is kept between runs.

use crate::{DETOUR, MOMENT, Playing, open_with, setup};
use igroteka::kit::Key;
use igroteka::testing::{Disk, Player};

const GAME: &str = include_str!("../fixtures/release-1.0/bug.game.json");
const PROFILE: &str = include_str!("../fixtures/release-1.0/bug.profile.json");

fn open_saved(game: &str, profile: &str) -> Player {
    let disk = Disk::default();
    disk.write("bug.game.json", game);
    disk.write("bug.profile.json", profile);
    setup().disk(&disk).open("bug")
}

#[test]
fn a_kill_loses_no_edit_or_setting() {
    let mut player = open_with("4x4");
    player.double_click(player.cell_of(4, 2, 3));
    player.set_speed(1.0);
    let mut player = player.kill_and_restart();
    assert_eq!(player.line(), "4х4|2х3");
    assert!(player.sees("at once"));
}

#[test]
fn undo_and_redo_outlive_the_program() {
    let mut player = open_with(DETOUR);
    player.paste("20x20");
    let mut player = player.kill_and_restart();
    player.click_on("Undo");
    assert_eq!(player.line(), DETOUR);
    let mut player = player.kill_and_restart();
    player.click_on("Redo");
    assert_eq!(player.line(), "20х20");
}

#[test]
fn the_largest_field_keeps_two_steps_in_a_small_save() {
    let mut player = open_with("100x100");
    for column in 2..30 {
        player.paste(&format!("100x100|{column}x2"));
    }
    assert!(player.disk().size() < 10_000);
    let mut player = player.kill_and_restart();
    (0..5).for_each(|_| player.click_on("Undo"));
    assert_eq!(player.line(), "100х100|27х2");
}

#[test]
fn records_are_kept_with_their_fields_for_each_size_and_rule() {
    let mut player = open_with(DETOUR);
    player.run_to_the_end();
    player.paste("3x3");
    player.run_to_the_end();
    player.click_on("Settings");
    player.click_on("Contest field and rule, 19×29");
    assert!(!player.sees("Best on"));
    player.run_to_the_end();

    let mut player = player.kill_and_restart();
    assert!(player.sees("Best on 19×29: 46") && player.sees("19×29 · Buglab"));
    player.click_on("Records");
    player.activate("button 3×3 · Clockwise: Loaded");
    assert_eq!(player.line(), DETOUR);
    assert!(player.sees("Best on 3×3: 12"));
}

#[test]
fn two_copies_keep_each_others_records() {
    let disk = Disk::default();
    let mut copies = [(); 2].map(|()| setup().disk(&disk).open("bug"));
    for (copy, maze) in copies.iter_mut().zip([DETOUR, "4x4"]) {
        copy.paste(maze);
        copy.run_to_the_end();
    }
    let mut player = setup().disk(&disk).open("bug");
    player.click_on("Records");
    assert!(player.sees("3×3 · Clockwise"));
    assert!(player.sees("4×4 · Clockwise"));
}

#[test]
fn saves_of_version_1_open_whole() {
    let mut player = open_saved(GAME, PROFILE);
    assert_eq!(player.line(), DETOUR);
    for shown in ["Buglab", "Preview: 4", "5 per 0.1 s", "Best on 3×3: 4"] {
        assert!(player.sees(shown), "{shown}");
    }
    assert!(player.find("#8560AB").is_some());
    player.run_to_the_end();
    assert_eq!(player.find_all("sparkles").len(), 3, "on the button and on both records");
    for (button, line) in [("Undo", "3х3"), ("Redo", DETOUR), ("Redo", "2х2")] {
        player.click_on(button);
        assert_eq!(player.line(), line);
    }
    player.click_on("Records");
    player.activate("button 4×4 · Clockwise: By hand");
    assert_eq!(player.line(), "4х4|2х1|3х1|4х1|2х2|3х2|4х2|2х3|3х3|4х3");
}

#[test]
fn saves_of_version_2_open_whole() {
    let game = include_str!("../fixtures/bug/game-v2.json");
    let mut player = open_saved(game, include_str!("../fixtures/bug/profile-v2.json"));
    player.run_to_the_end();
    player.click_on("Undo");
    assert!(player.sees("3×3 · Clockwise") && player.sees("Best on 3×3: 12"));
    player.paste("3x3|2x1");
    player.run_to_the_end();
    let kinds = ["Clockwise: Improved", "Clockwise: Loaded", "Buglab: Loaded"];
    assert_eq!(player.kept_records(), kinds.map(|kind| format!("3×3 · {kind}")));
}

#[test]
fn a_save_needs_no_history() {
    let mut player = open_saved(r#"{"version":1,"maze":"3х3|3х2","assisted":false}"#, PROFILE);
    assert_eq!(player.line(), DETOUR);
}

#[test]
fn an_impossible_save_spares_the_other() {
    let mut player = open_saved(&GAME.replace("3х2", "1х1"), PROFILE);
    player.key(Key::Escape);
    assert!(player.line() == "20х20" && player.sees("Buglab"));
    for (sound, broken) in [("buglab", "chess"), ("3х2", "1х1"), ("8741035", "99999999")] {
        let mut player = open_saved(GAME, &PROFILE.replace(sound, broken));
        assert_eq!(player.line(), DETOUR, "{broken}");
    }
}

#[test]
fn a_chosen_seed_starts_afresh_but_undo_leads_back() {
    let mut player = setup().disk(open_with(DETOUR).disk()).seed(1).open("bug");
    assert_eq!(player.line(), "20х20");
    player.click_on("Undo");
    assert_eq!(player.line(), DETOUR);
}

/// Opens the row of "My games" that has this title, the last if there are several.
fn open_game(player: &mut Player, title: &str) {
    for name in ["Settings", "My games"] {
        player.wait(MOMENT);
        player.click_on(name);
    }
    player.wait(MOMENT);
    let rows = player.find_all(title).into_iter();
    player.click(rows.max_by(|a, b| a.y.total_cmp(&b.y)).unwrap().center());
}

#[test]
fn a_link_leaves_the_field_among_my_games() {
    let mut player = open_with(DETOUR);
    (0..2).for_each(|_| player.follow("bug/buglab/3x4/860"));
    let mut player = player.kill_and_restart();
    assert_eq!(player.journal("bug").unfinished().len(), 2);
    for line in [DETOUR, "3х4|2х1|4х2|1х3"] {
        open_game(&mut player, "Free play");
        player.double_click(player.locate("field").center());
        player.ctrl(Key::Char('z'));
        player = player.kill_and_restart();
        assert_eq!(player.line(), line);
    }
}

#[test]
fn a_maze_that_is_kept_under_a_name_never_changes() {
    let mut player = open_with(DETOUR);
    player.click_on("Share");
    player.click_on("Keep under a name");
    player.type_text("Обход");
    player.key(Key::Enter);
    for _ in 0..2 {
        player.paste("4x4|2x2");
        player = player.kill_and_restart();
        open_game(&mut player, "Обход");
        assert_eq!(player.line(), DETOUR);
    }
    assert_eq!(player.journal("bug").unfinished().len(), 2);
}

#[test]
#[ignore = "slow"]
fn slow_three_hundred_large_records_take_a_small_part_of_a_browsers_room() {
    let (mut rng, disk) = (igroteka::kit::Rng::new(1), Disk::default());
    let records = (0..300).map(|index| {
        let (width, height) = (100 - index % 20, 100 - index / 20);
        // The first row and the last column stay open.
        let row = |y| {
            (0..width)
                .map(|x| if y > 0 && x < width - 1 && rng.below(2) == 0 { '#' } else { '.' })
                .collect()
        };
        let maze = (0..height).map(row).collect::<Vec<String>>().join("\\n");
        format!(r#"{{"rule":"buglab","assisted":false,"score":9999,"maze":"{maze}"}}"#)
    });
    let records = format!("\"records\":[{},", records.collect::<Vec<_>>().join(","));
    disk.write("bug.profile.json", PROFILE.replace("\"records\":[", &records));
    let player = setup().disk(&disk).open("bug");
    assert_eq!(player.journal("bug").values("record/").len(), 302);
    let names = disk.names().into_iter().filter(|name| !name.contains(".json"));
    assert!(names.map(|name| disk.read(&name).unwrap().len()).sum::<usize>() < 1_200_000);
}
