//! Spider's own text.

use crate::kit::Phrase;

pub const HELP: &[(Phrase, Phrase)] =
    &[(GOAL, GOAL_TEXT), (MOVING, MOVING_TEXT), (STOCK, STOCK_TEXT), (SCORE, SCORE_TEXT)];

crate::phrases! {
    NAME = "Паук", "Spider";
    BLURB = "Одна, две или четыре масти", "In one, two or four suits";

    GOAL = "Цель", "The goal";
    GOAL_TEXT = "Соберите восемь рядов одной масти, от короля до туза. Готовый ряд уходит со стола сам. Число мастей выбирается в настройках.",
        "Build eight runs of one suit, from king down to ace. A finished run leaves by itself. The settings choose the number of suits.";
    MOVING = "Ходы", "Moves";
    MOVING_TEXT = "Перетаскивайте карту на карту любой масти, старше на единицу, или в пустой столбец. Вместе переносится только ряд одной масти. Двойное нажатие само находит карте место.",
        "Drag a card onto one of any suit that is one higher, or onto an empty pile. Only a run of one suit moves together. A double click finds a card its best place.";
    STOCK = "Колода", "The stock";
    STOCK_TEXT = "Нажатие на колоду сдаёт по карте в каждый столбец, всего пять раз. Пока есть пустой столбец, сдавать нельзя.",
        "A click on the stock deals a card to every pile, five times in all. It deals nothing while a pile is empty.";
    SCORE = "Очки", "The score";
    SCORE_TEXT = "В начале их 500. Каждый ход отнимает одно, а собранная масть приносит 100.",
        "You begin with 500. Each move costs 1, and each finished run earns 100.";
}
