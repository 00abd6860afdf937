//! Klondike's own text.

use crate::kit::Phrase;

pub const HELP: &[(Phrase, Phrase)] =
    &[(GOAL, GOAL_TEXT), (MOVING, MOVING_TEXT), (SCORING_NAME, SCORING_TEXT)];

crate::phrases! {
    NAME = "Косынка", "Klondike";
    TITLE = "Игра \"Пасьянс-Косынка\"", "Klondike Solitaire";
    BLURB = "Пасьянс с честными подсказками", "Solitaire with hints that win";

    DRAW = "Брать из колоды", "Cards to draw";
    DRAW_ONE = "По одной", "One";
    DRAW_THREE = "По три", "Three";
    DRAW_THREE_TITLE = "По три карты", "Draw three";
    SCORING_NAME = "Подсчёт очков", "Scoring";
    NO_SCORE = "Нет", "None";
    STANDARD = "Обычный", "Standard";
    VEGAS = "Вегас", "Vegas";
    STAGE_NAME = "Этап", "Stage";
    STOCK_ONLY = "1: колода", "1: stock";
    DEALT = "2: раздача", "2: deal";
    WHOLE = "3: игра", "3: game";
    STAGE_ONE = "Этап 1", "Stage 1";
    STAGE_TWO = "Этап 2", "Stage 2";

    SCORING_TEXT = "Обычный: 10 за карту в доме, 5 за карту из сброса в столбец, 5 за открытую карту, -15 за карту из дома. Новый проход колоды стоит 100, а по три карты — 20, начиная с четвёртого.\nВегас: расклад стоит 52, карта в доме приносит 5. Колоду проходят один раз, а по три карты — трижды.",
        "Standard: 10 for a card home, 5 from the waste to a pile, 5 for turning a card, -15 for a card back. Another pass through the stock costs 100, or in draw three 20 after the third.\nVegas: a deal costs 52, and a card home pays 5. There is one pass, or three in draw three.";
    GOAL = "Цель", "The goal";
    GOAL_TEXT = "Соберите все карты в четыре дома: по мастям, от туза до короля.",
        "Build all the cards on the four foundations: by suit, from ace to king.";
    MOVING = "Ходы", "Moves";
    MOVING_TEXT = "Перетаскивайте карту или ряд карт на карту другого цвета, старше на единицу. На пустое место можно положить только короля. Двойное нажатие отправляет карту в дом.\nНажатие на колоду открывает карту, а на пустую колоду возвращает их все.",
        "Drag a card or a run onto a card of the other colour that is one higher. Only a king goes on an empty pile. A double click sends a card home.\nA click on the stock turns a card, and a click on the empty stock brings them all back.";
}
