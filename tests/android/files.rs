//! Opening and saving through the system's picker: The Bug's mazes, and the progress file.

use crate::bug::{self, MAZE, as_line, expect_maze, tap_command};
use crate::patience::{cards, turn_a_card};
use crate::support::{Model, Phone};
use igroteka::games;
use igroteka::testing::{Disk, Setup};
use std::fs;
use std::path::Path;
use std::process::Command;

#[track_caller]
fn expect_maze_in(phone: &mut Phone, document: &Path) {
    phone.process.until("the maze is written", |_| as_line(&fs::read(document).unwrap()) == MAZE);
}

fn phone_with_maze() -> Phone {
    let mut phone = bug::open();
    tap_command(&mut phone, "Load from a file");
    let (request, _) = phone.expect_picker("open");
    phone.pick(&request, &phone.document("лабиринт.txt", MAZE));
    expect_maze(&mut phone);
    phone
}

#[test]
#[ignore = "needs tests/android/run"]
fn a_maze_is_opened_and_then_saved_over_a_longer_file_after_one_change_of_mind() {
    let mut phone = phone_with_maze();
    tap_command(&mut phone, "Save to a file");
    let (request, _) = phone.expect_picker("save");
    phone.pick(&request, Path::new(""));

    tap_command(&mut phone, "Save to a file");
    let (request, name) = phone.expect_picker("save");
    assert!(name.ends_with(".json"), "{name}");
    assert!(phone.process.reports.contains(&"type application/json".to_owned()));
    let document = phone.document("копия.json", &"old ".repeat(1000));
    phone.pick(&request, &document);
    expect_maze_in(&mut phone, &document);
    phone.see("копия.json");
}

#[test]
#[ignore = "needs tests/android/run"]
fn a_write_that_fails_part_way_spares_the_file() {
    let mut phone = phone_with_maze();
    tap_command(&mut phone, "Save to a file");
    let (request, _) = phone.expect_picker("save");
    let document = phone.document("only.json", "the only copy");
    let process = phone.process.id().to_string();
    let limited = Command::new("prlimit").args(["--fsize=20", "--pid", &process]).status();
    assert!(limited.unwrap().success());
    phone.pick(&request, &document);
    phone.see("Cannot write “only.json”");
    assert_eq!(fs::read_to_string(document).unwrap(), "the only copy");
}

#[test]
#[ignore = "needs tests/android/run"]
fn a_save_that_is_answered_after_the_process_died_is_written_and_told_of() {
    let mut phone = phone_with_maze();
    tap_command(&mut phone, "Save to a file");
    let (request, _) = phone.expect_picker("save");
    phone.kill_and_restore();
    let document = phone.document("late.json", "");
    phone.pick(&request, &document);
    phone.see("Saved “late.json”");
    expect_maze_in(&mut phone, &document);
    assert_eq!(phone.look().game, "bug");
}

#[test]
#[ignore = "needs tests/android/run"]
fn a_file_that_is_gone_or_comes_after_the_process_died_is_named() {
    let mut phone = bug::open();
    tap_command(&mut phone, "Load from a file");
    let (request, _) = phone.expect_picker("open");
    phone.pick(&request, &phone.save_path("gone.txt"));
    phone.see("gone.txt");

    tap_command(&mut phone, "Load from a file");
    let (request, _) = phone.expect_picker("open");
    phone.kill_and_restore();
    phone.pick(&request, &phone.document("late.txt", MAZE));
    phone.see("choose “late.txt” again");
}

#[test]
#[ignore = "needs tests/android/run"]
fn a_progress_file_takes_a_game_to_another_phone() {
    let mut old = Phone::at("klondike/1");
    let table = turn_a_card(&mut old);
    old.back();
    old.tap(&["Settings", "Save my progress to a file"]);
    let (request, name) = old.expect_picker("save");
    let document = old.document(&name, "");
    old.pick(&request, &document);
    old.see("Progress is saved");

    let mut new = Phone::at("");
    new.tap(&["Settings", "Load progress"]);
    let (request, _) = new.expect_picker("open");
    new.pick(&request, &document);
    new.see("Progress is loaded");
    new.home();
    new.replace_process();
    new.launch("klondike");
    assert_eq!(cards(&mut new), table);
}

/// The desktop and the browser also turn this file into itself, so it can go round all three.
#[test]
#[ignore = "needs tests/android/run"]
fn a_progress_file_from_the_desktop_and_the_browser_comes_back_the_same() {
    let file = include_str!("../fixtures/shell/progress-2.txt");
    let mut phone = Phone::at("");
    phone.tap(&["Settings", "Load progress"]);
    let (request, _) = phone.expect_picker("open");
    phone.pick(&request, &phone.document("from-browser.txt", file));
    phone.see("Progress is loaded");
    phone.home();
    phone.replace_process();
    phone.launch("");
    // The file has brought its language.
    phone.tap(&["Настройки", "Сохранить прогресс в файл"]);
    let (request, name) = phone.expect_picker("save");
    let document = phone.document(&name, "");
    phone.pick(&request, &document);
    phone.see("Прогресс сохранён");
    assert_eq!(fs::read_to_string(document).unwrap(), file);
}

#[test]
#[ignore = "needs tests/android/run"]
fn the_saves_of_each_release_give_the_figures_that_they_do_on_the_desktop() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    for release in ["release-1.0", "release-1.1"] {
        assert_same_figures_as_on_the_desktop(&fixtures.join(release));
    }
}

fn assert_same_figures_as_on_the_desktop(release: &Path) {
    let mut phone = Phone::new(Model::ANDROID_16);
    for save in fs::read_dir(release).unwrap().map(Result::unwrap) {
        fs::copy(save.path(), phone.save_path(save.file_name().to_str().unwrap())).unwrap();
    }
    phone.launch("");
    phone.tap(&["Настройки", "Сохранить прогресс в файл"]);
    let (request, name) = phone.expect_picker("save");
    let document = phone.document(&name, "");
    phone.pick(&request, &document);
    phone.see("Прогресс сохранён");

    let [desktop, loaded] = [Disk::of_folder(release), Disk::default()]
        .map(|disk| Setup::new(games::registry()).disk(&disk));
    loaded.command(&["progress", "load", "-"], &fs::read(document).unwrap()).unwrap();
    let [expected, actual] =
        [desktop, loaded].map(|it| it.command(&["progress", "show"], b"").unwrap());
    assert!(expected.len() >= 5);
    assert_eq!(actual, expected);
}

#[test]
#[ignore = "needs tests/android/run"]
fn asking_twice_opens_one_picker() {
    const CTRL_S: &str = "ctrl\t47";
    let mut phone = bug::open();
    phone.process.run(&[CTRL_S, CTRL_S]);
    phone.look();
    phone.expect_picker("save");
    assert!(!phone.process.reports.iter().any(|report| report.starts_with("picker")));
}
