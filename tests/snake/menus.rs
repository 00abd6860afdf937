//! The menu bar and the settings.

use igroteka::kit::Direction::{Down, Right};
use igroteka::kit::{Key, Phase, Wake};

use crate::table::*;

const STEPPERS: [&str; 5] =
    ["Начальный уровень", "Начальная длина", "Скорость", "Жизней на уровень", "Препятствия"];

/// A game with two meals eaten, whose head has just stepped right into (10, 10).
fn running() -> Table {
    let [_, table] = crate::table::running(&setup());
    table
}

/// Presses one side of every stepper more often than its range allows.
fn set_all(table: &mut Table, side: char) {
    table.click_on("Настройки");
    for name in STEPPERS {
        let at = table.locate(&format!("{name} {side}")).center();
        (0..12).for_each(|_| table.click(at));
    }
    table.click_on("Готово");
}

#[test]
fn menus_work_by_mouse_by_touch_and_by_keyboard() {
    let ways: [fn(&mut Table); 4] = [
        |table| ["Игра", "Начать новую игру"].into_iter().for_each(|name| table.click_on(name)),
        |table| {
            for name in ["Игра", "Начать новую игру"] {
                let at = table.locate(name).center();
                [Phase::Down, Phase::Up].into_iter().for_each(|phase| table.touch(1, phase, at));
            }
        },
        |table| [Key::F(10), Key::Enter].into_iter().for_each(|key| table.key(key)),
        |table| {
            table.click_on("Настройки");
            table.ctrl(Key::Char('n'));
        },
    ];
    for start_anew in ways {
        let mut table = running();
        start_anew(&mut table);
        table.expect(&["Съедено: 0", "Рекорд сеанса: 2", "card"]);
    }
}

#[test]
fn exit_is_in_the_menu_and_on_ctrl_x() {
    let (mut by_menu, mut by_keys) = (running(), running());
    by_menu.click_on("Игра");
    by_menu.expect(&["Ctrl+N", "Ctrl+X"]);
    by_menu.click_on("Выход");
    by_keys.key(Key::Char('x'));
    assert!(!by_keys.has_exited());
    by_keys.ctrl(Key::Char('x'));
    assert!(by_menu.has_exited() && by_keys.has_exited());
}

#[test]
fn the_about_menu_tells_the_version() {
    let mut table = running();
    let keys = [Key::F(10), Key::Arrow(Right), Key::Arrow(Right), Key::Arrow(Down), Key::Enter];
    keys.into_iter().for_each(|key| table.key(key));
    table.expect(&["Версия игры 1.0"]);
}

#[test]
fn an_open_menu_or_dialog_holds_the_game() {
    for name in ["Игра", "Настройки", "О программе"] {
        let mut table = running();
        table.click_on(name);
        table.turn(Down);
        table.wait(seconds(60.0));
        assert_eq!(table.wake(), Wake::OnInput);
        table.key(Key::Escape);
        table.set_off();
        assert_eq!(table.head(), (11, 10));
    }
}

#[test]
fn every_setting_works_at_both_ends_of_its_range_and_is_kept() {
    let ends = [('-', 1, 2, 3.0, 1, 1), ('+', 5, 12, 15.0 * 1.1_f64.powi(4), 5, 9)];
    for (side, level, length, speed, lives, obstacles) in ends {
        let mut table = Table::open(setup(), LEVELS);
        set_all(&mut table, side);
        assert_eq!(table.length(), length, "a game that has not begun follows the settings");

        let mut table = Table { speed, ..table.killed_and_restarted() };
        table.expect(&[&format!("Уровень: {level} / 10"), &format!("Жизни: {lives}")]);
        assert_eq!((table.length(), table.cells("obstacle").len()), (length, obstacles));
        table.resume();
        table.expect_speed();
    }
}

#[test]
fn new_rules_wait_for_the_next_game() {
    let mut table = running();
    set_all(&mut table, '+');
    table.set_off();
    table.expect_speed();
    table.expect(&["Уровень: 1 / 10", "Жизни: 3", "Съедено: 2"]);
    table.ctrl(Key::Char('n'));
    table.expect(&["Уровень: 5 / 10", "Жизни: 5"]);
}

#[test]
fn the_background_colour_changes_at_once_and_is_kept() {
    let mut table = running();
    let is_plum = |table: &Table| {
        let ground = table.scene().into_iter().find(|(name, _)| name.starts_with("ground #"));
        ground.unwrap().0 == "ground #4E3566"
    };
    assert!(!is_plum(&table));
    ["Настройки", "Цвет фона", "#4E3566", "Готово"]
        .into_iter()
        .for_each(|name| table.click_on(name));
    assert!(is_plum(&table) && is_plum(&table.killed_and_restarted()));
}

#[test]
fn no_text_is_cut_short_on_the_smallest_screens() {
    let walks = [
        ("ru", ["Меню", "Настройки", "Цвет фона", "Картинки"]),
        ("en", ["Menu", "Settings", "Colour", "Pictures"]),
    ];
    for (lang, clicks) in walks {
        for (width, height) in [(320, 568), (568, 320)] {
            let setup = setup().locale(lang).size(width, height);
            let mut table = Table::open(setup.clone(), LEVELS);
            let mut texts = [setup.open(CLASSIC).texts(), table.texts()].concat();
            for name in clicks {
                table.click_on(name);
                texts.extend(table.texts());
            }
            assert!(!texts.iter().any(|text| text.ends_with('…')), "{texts:?}");
        }
    }
}

#[test]
fn the_about_menu_opens_the_help_and_the_version_and_both_hold_the_game() {
    for (item, text) in [("Справка", "Ведите змейку"), ("Версия игры", "Версия игры 1.0")]
    {
        let mut table = running();
        table.click_on("О программе");
        table.expect(&["F1"]);
        table.click_on(item);
        table.wait(seconds(60.0));
        assert!(table.sees(text));
        table.click_on("Готово");
        table.set_off();
        assert_eq!(table.head(), (11, 10));
    }
}

#[test]
fn the_settings_show_their_defaults() {
    let mut table = Table::open(setup(), LEVELS);
    table.click_on("Настройки");
    for (name, value) in STEPPERS.into_iter().zip(["1", "1", "20%", "3", "3"]) {
        let [less, more] = ['-', '+'].map(|side| table.locate(&format!("{name} {side}")));
        let stepper = less.combine_with(more);
        assert!(table.find_all(value).iter().any(|it| stepper.contains(it.center())), "{name}");
    }
}

#[test]
fn tab_reaches_the_menus_in_a_browser() {
    let mut table = Table::open(setup().in_browser(), LEVELS);
    assert!((0..8).any(|_| {
        table.key(Key::Tab);
        table.find("Начать новую игру").is_some()
    }));
    assert_eq!(table.find("Ctrl+N"), None);
}
