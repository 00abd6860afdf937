//! Phrases that every game needs, so that all say them alike.

use crate::kit::Phrase;

macro_rules! words {
    ($($name:ident = $ru:literal, $en:literal;)*) => {
        $(#[doc = concat!($ru, ", ", $en)] pub const $name: Phrase = Phrase::new($ru, $en);)*
    };
}

words! {
    NEW_GAME = "Новая игра", "New game";
    EXIT = "Выход", "Exit";
    ALL_GAMES = "Все игры", "All games";
    HELP = "Справка", "Help";
    SETTINGS = "Настройки", "Settings";
    PROGRAM_MENU = "Язык, звук, экран", "Language, sound, screen";
    PAUSE = "Пауза", "Pause";
    CONTINUE = "Продолжить", "Continue";
    CLOSE = "Закрыть", "Close";
    CANCEL = "Отмена", "Cancel";
    DONE = "Готово", "Done";
    UNDO = "Отменить", "Undo";
    REDO = "Вернуть", "Redo";
    LESS = "Меньше", "Less";
    MORE = "Больше", "More";
    HUE = "Оттенок", "Hue";
    SATURATION = "Насыщенность", "Saturation";
    LIGHTNESS = "Яркость", "Lightness";
}
