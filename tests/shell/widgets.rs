//! The widgets, and the shell's own file dialog.

use crate::workbench::setup;
use igroteka::kit::{Direction, Key, Phase, vec2};
use igroteka::testing::Player;

const LEFT: Key = Key::Arrow(Direction::Left);

fn workbench() -> Player {
    setup().open("workbench")
}

#[test]
fn a_button_acts_only_when_released_over_it_and_enabled() {
    let mut player = workbench();
    player.click_on("off");
    player.drag(player.locate("on").center(), vec2(700.0, 500.0));
    player.touch(1, Phase::Down, player.locate("on").center());
    player.touch(1, Phase::Cancel, player.locate("on").center());
    assert!(!player.sees("impossible") && !player.sees("pressed"));
    player.click_on("on");
    assert!(player.sees("pressed"));
}

#[test]
fn hover_press_and_focus_each_look_different() {
    let mut player = workbench();
    let mut looks = vec![player.snapshot()];
    player.move_to(player.locate("on").center());
    looks.push(player.snapshot());
    player.press(player.locate("on").center());
    looks.push(player.snapshot());
    player.focus(false);
    (0..2).for_each(|_| player.key(Key::Tab));
    looks.push(player.snapshot());
    assert_eq!(player.locate("focus"), player.locate("on"), "Tab skips what is disabled");
    assert_eq!(looks.into_iter().collect::<std::collections::BTreeSet<_>>().len(), 4);
}

#[test]
fn a_slider_snaps_to_its_steps_by_pointer_and_by_key() {
    let mut player = workbench();
    let slider = player.locate("slider");
    player.drag(slider.center(), slider.center() + vec2(45.0, 90.0));
    assert!(player.sees("slid to 0.75"));
    (0..3).for_each(|_| player.key(Key::Tab));
    player.key(LEFT);
    assert!(player.sees("slid to 0.25"));
}

#[test]
fn a_field_selects_cuts_and_pastes_whole_letters() {
    let mut player = workbench();
    player.click_on("field");
    player.type_text("жук🐞!");
    player.key(Key::Backspace);
    (0..2).for_each(|_| player.shift(LEFT));
    player.ctrl(Key::Char('x'));
    assert_eq!(player.clipboard(), "к🐞");
    player.key(Key::Home);
    player.ctrl(Key::Char('v'));
    player.key(Key::Delete);
    assert!(player.find("text к🐞у").is_some());
    player.key(Key::Enter);
    assert!(player.sees("entered"));
}

#[test]
fn a_long_text_scrolls_to_keep_the_caret_in_view() {
    let mut player = workbench();
    player.click_on("field");
    *player.clipboard() = format!("start{}end", "-".repeat(100_000));
    player.ctrl(Key::Char('v'));
    assert!(player.sees("end") && !player.sees("start"));
    player.key(Key::Home);
    assert!(player.sees("start"));
}

#[test]
fn a_dialog_scrolls_by_finger_wheel_and_focus_and_a_scroll_presses_nothing() {
    let mut player = workbench();
    player.click_on("list");
    let line = player.locate("line 3").center();
    for (phase, rise) in [(Phase::Down, 0.0), (Phase::Drag, 150.0), (Phase::Up, 300.0)] {
        player.touch(1, phase, line - vec2(0.0, rise));
    }
    assert_eq!(player.locate("line 3").center(), line - vec2(0.0, 300.0));
    assert!(!player.sees("chose"));
    player.click_on("line 39");
    assert!(player.sees("chose 39"));
    (0..25).for_each(|_| player.key(Key::Arrow(Direction::Down)));
    assert_eq!(player.locate("focus"), player.locate("line 20"));
    player.click(vec2(5.0, 5.0));
    assert!(player.find("dialog").is_none());
}

#[test]
fn a_colour_comes_from_a_swatch_or_a_slider() {
    let mut player = workbench();
    player.click_on("list");
    player.click_on("#00FF00");
    assert!(player.sees("colour 00FF00"));
    player.click_on("Hue");
    assert!(player.sees("colour 00FFF7"), "{:?}", player.texts());
}

#[test]
fn a_dropped_file_opens_unless_it_is_too_large() {
    let mut player = workbench();
    player.drop_file("a.txt", b"abc");
    assert!(player.sees("a.txt has 3 bytes"));
    player.drop_file("b.txt", &vec![0; (1 << 20) + 1]);
    assert!(player.sees("The file “b.txt” is larger than 1 MB"));
}

#[test]
fn with_no_system_dialog_our_own_saves_and_opens_real_files() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("поле.txt");
    std::fs::write(&path, "old").unwrap();
    let mut player = setup().without_file_dialog().open("workbench");
    player.click_on("field");
    player.type_text("newer");
    player.click_on("export");
    player.type_text(&format!("\"{}\" ", path.display()));
    player.key(Key::Enter);
    assert!(player.sees("That file exists") && std::fs::read(&path).unwrap() == b"old");
    player.click_on("Replace");
    assert!(player.sees("saved поле.txt"));

    player.click_on("import");
    player.type_text("no such file");
    player.key(Key::Enter);
    assert!(player.sees("There is no such file."));
    player.type_text(folder.path().to_str().unwrap());
    player.key(Key::Enter);
    player.click_on("поле.txt");
    assert!(player.sees("поле.txt has 5 bytes"));
}

#[test]
fn our_own_file_dialog_lists_300_entries_and_counts_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    for number in 0..302 {
        std::fs::write(folder.path().join(format!("{number:03}.txt")), "").unwrap();
    }
    let mut player = setup().without_file_dialog().open("workbench");
    player.click_on("import");
    *player.clipboard() = folder.path().display().to_string();
    player.ctrl(Key::Char('v'));
    player.key(Key::Enter);
    player.scroll(player.size() / 2.0, -1000.0);
    assert!(player.sees("299.txt") && !player.sees("300.txt") && player.sees("And 2 more"));
}
