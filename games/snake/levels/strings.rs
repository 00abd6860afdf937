//! What Snake with levels says.

use super::rules::Setting;
use crate::games::snake::rules::Crash;
use crate::games::snake::screen::Part;
use crate::games::snake::strings::SPEED;
use crate::kit::{Phrase, Plural};

crate::phrases! {
    NAME = "Змейка: уровни", "Snake: Levels";
    BLURB = "Десять уровней с препятствиями", "Ten levels of obstacles";

    GAME_MENU = "Игра", "Game";
    START_NEW_GAME = "Начать новую игру", "Start a new game";
    ABOUT_MENU = "О программе", "About";
    VERSION_ITEM = "Версия игры", "Game version";
    VERSION = "Версия игры 1.0", "Game version 1.0";

    MEALS = "Съедено", "Eaten";
    LEVEL_MEALS = "На уровне", "This level";
    LIVES = "Жизни", "Lives";
    RECORD_OF_RUN = "Рекорд сеанса", "Best this run";
    LEVEL = "Уровень", "Level";

    LEVEL_TITLE = "Уровень {}", "Level {}";
    GOAL = "Съешьте 20 яблок", "Eat 20 apples";
    FASTER = "Скорость +10%, препятствия +1", "Speed +10%, obstacles +1";
    HIT_WALL = "Стена!", "The wall!";
    HIT_OBSTACLE = "Препятствие!", "An obstacle!";
    HIT_BODY = "Свой хвост!", "Your own tail!";
    LIVES_LEFT = "В запасе {}", "{} left";
    GAME_OVER = "Игра окончена, Ваш счет = {}", "Game over, your score = {}";
    GAME_WON = "Победа! Ваш счет = {}", "You win! Your score = {}";
    ALL_TIME_RECORD = "Рекорд за всё время: {}", "All-time best: {}";

    RULES_TAB = "Правила", "Rules";
    GROUND_TAB = "Цвет фона", "Colour";
    PICTURES_TAB = "Картинки", "Pictures";
    START_LEVEL = "Начальный уровень", "Starting level";
    START_LENGTH = "Начальная длина", "Starting length";
    LIVES_PER_LEVEL = "Жизней на уровень", "Lives per level";
    OBSTACLES = "Препятствия", "Obstacles";
    RULES_NOTE = "Правила изменятся со следующей игры.", "The rules apply from the next game.";
    PICTURES_NOTE =
        "PNG, JPEG, WebP, BMP или GIF. На картинках змейка ползёт вправо.",
        "PNG, JPEG, WebP, BMP or GIF. In the pictures the snake goes right.";
    DROP_NOTE = " Перетащенный файл заменит картинку в рамке.", " A dropped file replaces the framed picture.";
    DROP_AGAIN = "Выберите, что заменить, и перетащите файл ещё раз", "Pick what to replace, then drop the file again";
    OWN_COLOURS = "У каждого уровня свой цвет", "Each level has its own colour";
    HEAD = "Голова", "Head";
    BODY = "Тело", "Body";
    TAIL = "Хвост", "Tail";
    OBSTACLE = "Препятствие", "Obstacle";
    FOOD = "Еда", "Food";
    CHOOSE_FILE = "{}: выбрать файл", "{}: choose a file";
    RESET = "{}: сбросить", "{}: reset";
    LOADING = "Загрузка…", "Loading…";

    SOUND_FILES = "Звуки", "Sounds";
    TEXT_FILES = "Текст", "Text";
    REFUSED = "Файл не подошёл", "File not accepted";
    BAD_FILE = "Не удалось открыть «{}»: {}", "Cannot open “{}”: {}";
    OLD_PICTURE_STAYS = "Картинка осталась прежней.", "The picture is unchanged.";
    BUILT_IN_SOUND = "{}. Прозвучит встроенный сигнал.", "{}. The built-in sound will play.";
}

pub const LIFE: Plural = Plural::new(["жизнь", "жизни", "жизней"], ["life", "lives"]);

/// The name of a level, counted from 1.
pub fn level_name(level: u32) -> Phrase {
    const NAMES: [Phrase; 10] = [
        Phrase::new("Луг", "Meadow"),
        Phrase::new("Лес", "Forest"),
        Phrase::new("Лагуна", "Lagoon"),
        Phrase::new("Каньон", "Canyon"),
        Phrase::new("Пруд", "Pond"),
        Phrase::new("Осень", "Autumn"),
        Phrase::new("Каток", "Ice"),
        Phrase::new("Пещера", "Cave"),
        Phrase::new("Вулкан", "Volcano"),
        Phrase::new("Космос", "Space"),
    ];
    NAMES[level as usize - 1]
}

pub fn setting_name(setting: Setting) -> Phrase {
    [START_LEVEL, START_LENGTH, SPEED, LIVES_PER_LEVEL, OBSTACLES][setting as usize]
}

pub fn part_name(part: Part) -> Phrase {
    [HEAD, BODY, TAIL, OBSTACLE, FOOD][part as usize]
}

pub fn crash_name(crash: Crash) -> Phrase {
    [HIT_WALL, HIT_OBSTACLE, HIT_BODY][crash as usize]
}
