//! FreeCell's own text.

use crate::kit::Phrase;

pub const HELP: &[(Phrase, Phrase)] =
    &[(GOAL, GOAL_TEXT), (MOVING, MOVING_TEXT), (RUNS, RUNS_TEXT), (DEALS, DEALS_TEXT)];

crate::phrases! {
    NAME = "Свободная ячейка", "FreeCell";
    BLURB = "Все карты открыты: решает расчёт", "All cards face up: pure skill";

    GOAL = "Цель", "The goal";
    GOAL_TEXT = "Соберите все карты в четыре дома: по мастям, от туза до короля. Из дома карты не возвращаются.",
        "Build all the cards on the four foundations: by suit, from ace to king. No card comes back from there.";
    MOVING = "Ходы", "Moves";
    MOVING_TEXT = "Перетаскивайте карту на карту другого цвета, старше на единицу. В пустой столбец и в каждую из четырёх ячеек можно положить любую карту. Двойное нажатие отправляет карту в дом, а если нельзя — в столбец или в ячейку.",
        "Drag a card onto a card of the other colour that is one higher. Any card goes on an empty pile, or into one of the four cells. A double click sends a card home, or else to a pile or a cell.";
    RUNS = "Ряды карт", "Runs";
    RUNS_TEXT = "За один ход можно перенести на одну карту больше, чем есть свободных ячеек. Каждый пустой столбец удваивает это число, кроме того, куда кладут карты.",
        "One move can carry one card more than there are free cells. Each empty pile doubles that, except the one that the cards go to.";
    DEALS = "Номера раскладов", "Deal numbers";
    DEALS_TEXT = "Номера те же, что в игре из Windows. Выиграть можно почти любой расклад: из первых 32 000 не сходится только 11982.",
        "The numbers are those of the game in Windows. Nearly every deal can be won: of the first 32,000, only 11982 cannot.";
}
