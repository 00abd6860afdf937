//! The player's own pictures, sound and help.

use igroteka::kit::Direction::{Down, Left, Up};
use igroteka::kit::Key;
use igroteka::testing::Setup;
use image::ImageEncoder;

use crate::table::*;

const PHONE_PHOTO: &[u8] = include_bytes!("../fixtures/pictures/phone.jpg");
const BMP_NAMED_PNG: &[u8] = include_bytes!("../fixtures/pictures/bitmap.png");
const GIF: &[u8] = include_bytes!("../fixtures/pictures/animated.gif");

fn one_pixel() -> Vec<u8> {
    let mut png = Vec::new();
    let encoder = image::codecs::png::PngEncoder::new(&mut png);
    encoder.write_image(&[200, 0, 90], 1, 1, image::ColorType::Rgb8).unwrap();
    png
}

fn choosing_pictures() -> Table {
    let mut table =
        Table::on(&levels_disk(1, 3, 0, &board((9, 10), "LL", (1, 1), &[(3, 3)])), LEVELS);
    table.click_on("Настройки");
    table.click_on("Картинки");
    table
}

fn choose(table: &mut Table, part: &str, name: &str, bytes: &[u8]) {
    table.click_on(&format!("{part}: выбрать файл"));
    table.choose_file(name, bytes);
    table.settle();
}

#[test]
fn each_part_takes_a_picture_that_outlives_its_file_until_it_is_reset() {
    let pixel = one_pixel();
    let choices = [
        ("Голова", "IMG_0042.JPG", PHONE_PHOTO, "head.png", "head"),
        ("Тело", "pixel.png", &pixel, "body.png", "body-tile"),
        ("Хвост", "bitmap.png", BMP_NAMED_PNG, "tail.png", "tail"),
        ("Препятствие", "Мой камень.gif", GIF, "obstacle.png", "rock"),
        ("Еда", "еда без расширения", &pixel, "food.png", "apple"),
    ];
    let mut table = choosing_pictures();
    for (part, name, bytes, own, _) in choices {
        choose(&mut table, part, name, bytes);
        let (preview, row) = (table.locate(own), table.locate(part));
        assert!((preview.center().y - row.center().y).abs() < 1.0, "{part} has no preview");
    }
    let mut table = table.killed_and_restarted();
    for (.., own, built_in) in choices {
        assert!(!table.cells(own).is_empty() && table.cells(built_in).is_empty(), "{own}");
        assert_eq!(table.locate(own).w.round(), table.locate("field").w / 32.0);
    }
    table.click_on("Настройки");
    table.click_on("Картинки");
    choices.iter().for_each(|(part, ..)| table.click_on(&format!("{part}: сбросить")));
    let table = table.killed_and_restarted();
    assert_eq!(table.length(), 3);
    assert!(!table.disk().names().iter().any(|name| name.ends_with(".png")));
}

#[test]
fn a_refused_file_gets_its_cause_and_the_old_picture_stays() {
    let mut huge = one_pixel();
    huge[16..24].copy_from_slice(&[0, 1, 0, 0, 0, 1, 0, 0]);
    let refusals = [
        (&PHONE_PHOTO[..30_000], "поврежден или обрезан"),
        (&huge, "65536×65536 — это больше 25 мегапикселей"),
        (b"<svg/>", "это не PNG, JPEG, WebP, BMP или GIF"),
        (b"", "файл пуст"),
        (&vec![0; 21 << 20], "больше 20 МБ"),
    ];
    let mut table = choosing_pictures();
    choose(&mut table, "Голова", "old.gif", GIF);
    let old = table.disk().read("snake-levels.head.png").unwrap();
    for (bytes, cause) in refusals {
        choose(&mut table, "Голова", "Фото {}.png", bytes);
        assert!(table.sees("«Фото {}.png»") && table.sees(cause), "{:?}", table.texts());
        table.key(Key::Enter);
        table.expect(&["head.png"]);
        assert_eq!(table.disk().read("snake-levels.head.png").unwrap(), old);
    }
}

#[test]
fn head_and_tail_pictures_turn_with_the_snake() {
    let mut table = choosing_pictures();
    choose(&mut table, "Голова", "head.gif", GIF);
    choose(&mut table, "Хвост", "tail.gif", GIF);
    table.click_on("Готово");
    table.resume();
    for way in [Up, Left, Down] {
        table.turn(way);
        table.steps(4);
        for name in ["head.png", "tail.png"] {
            assert!(table.facing(name).unwrap().abs_diff_eq(way.vector(), 0.01), "{name} {way:?}");
        }
    }
}

/// Opens a game that is one step from its second level, and returns its first texts and its sounds.
fn level_up(setup: Setup) -> (String, Vec<&'static str>) {
    let disk = levels_disk(1, 3, 19, &board((25, 5), &"L".repeat(21), (26, 5), &[(3, 3)]));
    let mut table = Table::open(setup.disk(&disk), LEVELS);
    table.settle();
    let message = table.texts().join(" ");
    table.wait(seconds(20.0));
    table.key(Key::Space);
    table.wait(seconds(2.0));
    table.expect(&["Уровень 2"]);
    assert!(!table.sees(".wav"), "the message comes only once");
    (message, table.take_sounds())
}

#[test]
fn a_new_level_plays_the_wav_beside_the_program_if_it_is_sound() {
    let wav = b"RIFF\0\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1F\0\0\x40\x1F\0\0\x01\0\x08\0data\x04\0\0\0\x80\xFF\x80\0";
    let (_, sounds) = level_up(setup().program_file("Level_Up.WAV", wav));
    assert!(sounds.contains(&"level_up.wav") && !sounds.contains(&"level-up"));

    let (message, sounds) = level_up(setup().program_file("level_up.wav", &wav[..46]));
    assert!(message.contains("«level_up.wav»: файл поврежден") && sounds.contains(&"level-up"));

    let (message, sounds) = level_up(setup());
    assert!(!message.contains(".wav") && sounds.contains(&"level-up"));
}

fn help(setup: Setup) -> Table {
    let mut table = Table::open(setup, LEVELS);
    table.key(Key::F(1));
    table
}

#[test]
fn help_is_read_in_every_encoding_with_any_line_ends() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = format!("Моя справка{line_end}Line two");
        let utf16 = |order: fn(u16) -> [u8; 2]| {
            format!("\u{FEFF}{text}").encode_utf16().flat_map(order).collect()
        };
        let windows = |letter: char| {
            if letter.is_ascii() { letter as u8 } else { (letter as u32 - 0x350) as u8 }
        };
        let files: [Vec<u8>; 5] = [
            text.clone().into(),
            format!("\u{FEFF}{text}").into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            text.chars().map(windows).collect(),
        ];
        for file in files {
            help(setup().program_file("HELP.TXT", &file)).expect(&["Моя справка", "Line two"]);
        }
    }
}

#[test]
fn long_help_wraps_and_scrolls_whatever_letters_it_has() {
    let text = format!("{}\n{}\n蛇 🐍\nКонец", "слово ".repeat(2000), "W".repeat(3000));
    let mut table = help(setup().size(320, 568).program_file("Help.txt", text.as_bytes()));
    assert!(table.sees("слово слово") && !table.sees("Конец"));
    table.key(Key::End);
    table.expect(&["蛇 🐍", "Конец"]);
    let dialog = table.locate("dialog");
    let lines = table.scene().into_iter().filter(|(text, _)| text.starts_with("WWW"));
    assert!(lines.map(|(_, line)| line.right()).reduce(f32::max).unwrap() < dialog.right());
}

#[test]
fn without_a_usable_file_the_help_is_built_in() {
    let too_large = help(setup().program_file("Help.txt", &vec![b'x'; 2 << 20]));
    assert!(too_large.sees("больше 1 МБ"));
    for table in [help(setup()), help(setup().program_file("Help.txt", b" \r\n")), too_large] {
        assert!(table.sees("Пройдите десятый уровень"));
    }
}

#[test]
fn the_shipped_help_begins_in_the_player_s_language() {
    let shipped = setup().program_file("Help.txt", include_bytes!("../../assets/Help.txt"));
    for setup in [setup(), shipped] {
        assert!(help(setup.clone()).sees("Ведите змейку"));
        assert!(help(setup.locale("en")).sees("Steer the snake"));
    }
}

#[test]
fn the_built_in_help_has_headings_and_fits_the_window() {
    for (lang, heading, line, end) in [
        ("ru", "Управление", "F10 — меню", "(Help.txt)."),
        ("en", "Controls", "F10 — menu", "(Help.txt)."),
    ] {
        let mut table = help(setup().locale(lang));
        let top = table.locate(heading);
        table.key(Key::End);
        assert_eq!(table.locate(heading), top, "there is more to scroll to");
        assert!(table.spoken().contains(&format!("heading {heading}")) && table.sees(line));
        assert!(table.sees(end), "{:?}", table.texts());
    }
}

#[test]
fn only_a_short_first_line_of_letters_with_a_capital_is_a_heading() {
    let lines = ["Twenty letters in it", "Twenty one letters in", "no capital", "Part 2"];
    let text = lines.map(|line| format!("{line}\ntext")).join("\n\n");
    let table = help(setup().program_file("Help.txt", text.as_bytes()));
    let is_heading = |line| table.spoken().contains(&format!("heading {line}"));
    assert_eq!(lines.map(is_heading), [true, false, false, false]);
}

#[test]
fn help_of_very_many_paragraphs_is_shown_to_its_end() {
    let text = format!("{}Конец", "Глава\nстрока\n\n".repeat(500));
    let mut table = help(setup().program_file("Help.txt", text.as_bytes()));
    table.key(Key::End);
    table.expect(&["Глава", "строка", "Конец"]);
}

#[test]
fn a_snake_of_length_zero_is_a_head_and_a_tail() {
    let mut table = Table::open(setup(), LEVELS);
    ["Настройки", "Начальная длина -", "Картинки"]
        .into_iter()
        .for_each(|name| table.click_on(name));
    ["Голова", "Тело", "Хвост"].into_iter().for_each(|part| choose(&mut table, part, "a.gif", GIF));
    table.click_on("Готово");
    let parts = ["head.png", "body.png", "tail.png"].map(|name| table.cells(name));
    assert_eq!(parts, [vec![(12, 12)], vec![], vec![(11, 12)]]);
}

#[test]
fn a_picture_dropped_on_the_pictures_tab_replaces_the_selected_one() {
    let mut table = choosing_pictures();
    table.drop_file("a.gif", GIF);
    table.settle();
    table.click_on("Еда");
    table.drop_file("b.gif", GIF);
    table.settle();
    table.click_on("Готово");
    let parts = ["head.png", "food.png", "body.png"].map(|name| table.cells(name).len());
    assert_eq!(parts, [1, 1, 0]);
}

#[test]
fn a_picture_dropped_on_the_game_opens_that_tab_and_replaces_nothing() {
    let mut table = Table::open(setup(), LEVELS);
    table.drop_file("a.gif", GIF);
    table.wait(seconds(1.0));
    assert!(table.sees("перетащите файл ещё раз") && table.find("Еда: выбрать файл").is_some());
    assert_eq!(table.find("head.png"), None);
}
