//! The text that every patience shares.

use crate::kit::Plural;

pub const MOVES: Plural = Plural::new(["ход", "хода", "ходов"], ["move", "moves"]);

crate::phrases! {
    TIME = "Время", "Time";
    MOVE_COUNT = "Ходы", "Moves";
    DEAL_LABEL = "Расклад № {}", "Deal {}";
    HINT = "Подсказка", "Hint";
    FINISH = "Завершить", "Finish";
    MENU = "Ещё", "More";
    WINNABLE_ONLY = "Только решаемые", "Winnable deals only";
    WINNABLE_DEALS = "Решаемые", "Winnable only";
    SHOW_ME = "Показать", "Show me";
    SHOW_ME_LONG = "Показать решение", "Show me the solution";
    RESCUE = "Где ошибка?", "Lost where?";
    RESCUE_LONG = "К последней решаемой позиции", "Back to the last winnable position";
    RESTART = "Заново", "Restart";
    RESTART_LONG = "Этот расклад заново", "Restart this deal";
    BY_NUMBER = "По номеру", "By number";
    BY_NUMBER_LONG = "Расклад по номеру", "Play a deal by number";
    DAILY = "Расклад дня", "Daily deal";
    STATISTICS = "Статистика", "Statistics";
    VICTORY = "Пасьянс сошёлся!", "You won!";

    WINNABLE = "Решается", "Winnable";
    LOST = "Не решается", "Lost";
    THINKING = "Думаю…", "Thinking…";
    UNDECIDED = "Неясно", "Undecided";

    WINNABLE_FROM_NEXT = "Со следующей игры все расклады будут решаемыми", "From the next game on, every deal can be won";
    RANDOM_FROM_NEXT = "Со следующей игры расклады будут любыми", "From the next game on, any deal may come";
    DAILY_DEALT = "Расклад дня, {}. Он решается!", "The deal of {}. It can be won!";
    BACK_TO_EARLIER_GAME = "Вернулась прошлая игра", "Back in the previous game";
    NO_WIN = "Отсюда выиграть уже нельзя.", "There is no win from here.";
    NO_KNOWN_WIN = "Выигрыш найти не удалось.", "No win was found.";
    TRY_THIS = "Но можно сделать такой ход.", "You could still try this move.";
    NO_USEFUL_MOVE = "Полезных ходов не осталось.", "No useful move is left.";
    CLICK_TO_STOP = "Показываю решение. Нажмите, чтобы остановить.", "Playing the solution. Press anywhere to stop.";
    STILL_WINNABLE = "Ошибки нет: отсюда ещё можно выиграть.", "Nothing is lost: you can still win from here.";
    NEVER_WINNABLE = "Вы не ошиблись: этот расклад не решался с самого начала.", "No move was to blame: this deal could never be won.";
    LOSING_MOVE = "Отсюда ещё можно выиграть. Ход {}, отмеченный красным, вёл к проигрышу.",
        "You can still win from here. Move {}, marked in red, lost the game.";
    DOUBTFUL_MOVE = "Отсюда ещё можно выиграть. После хода {}, отмеченного красным, выигрыш не найден.",
        "You can still win from here. After move {}, marked in red, no win was found.";

    DEAL_NUMBER = "Номер расклада", "Deal number";
    ABOUT_NUMBERS = "Один номер даёт одни и те же карты на любом устройстве. Сейчас на столе расклад № {}.",
        "A number gives the same cards on every device. Deal {} is on the table now.";
    NOT_A_NUMBER = "Нужно целое число от 0 до 18446744073709551615.", "Enter a whole number from 0 to 18446744073709551615.";
    PLAY = "Играть", "Play";

    DRAW = "Брать из колоды", "Cards to draw";
    DRAW_ONE = "По одной", "One";
    DRAW_THREE = "По три", "Three";
    FROM_NEXT_GAME = "Изменится со следующей игры.", "This applies from the next game.";
    INDICATOR = "Показывать, решается ли", "Show whether I can still win";
    TAP_TO_MOVE = "Ход одним нажатием", "Tap to move";
    KEYBOARD = "Игра с клавиатуры", "Keyboard play";
    LEFT_HANDED = "Для левой руки", "Left-handed layout";
    FOUR_COLOURS = "Масти четырёх цветов", "Four-colour suits";
    LOOKS = "Рубашка и стол", "Card back and table";
    BACK = "Рубашка {}", "Back {}";
    TABLE = "Стол {}", "Table {}";
    STAGE = "Этап", "Stage";
    STOCK_ONLY = "1: колода", "1: stock";
    DEALT = "2: раздача", "2: deal";
    WHOLE = "3: игра", "3: game";

    PLAYED = "Сыграно", "Played";
    WON = "Побед", "Won";
    WON_WITH_HELP = "С подсказками", "With help";
    STREAK = "Побед подряд", "Streak";
    BEST_STREAK = "Лучшая серия", "Best streak";
    BEST_TIME = "Лучшее время", "Best time";
    FEWEST_MOVES = "Минимум ходов", "Fewest moves";

    SOLVER = "Подсказки", "Hints";
    SOLVER_TEXT = "Подсказки дают решение целиком, ход за ходом: решатель видит и закрытые карты. «Где ошибка?» возвращает к последней решаемой позиции, а «Показать» доигрывает за вас. Победы с такой помощью считаются отдельно.",
        "Hints follow a real win, move by move: the solver knows the face-down cards. “Lost where?” goes back to the last winnable position, and “Show me” plays the game out. Wins with such help are counted apart.";
    KEYS = "Клавиши", "Keys";
    KEYS_TEXT = "Ctrl+Z и Ctrl+Y отменяют и возвращают ход, даже новую игру. Если включена игра с клавиатуры: стрелки выбирают карту, пробел берёт и кладёт её, Enter отправляет в дом, D открывает карту из колоды, H подсказывает, N начинает новую игру, P ставит паузу.",
        "Ctrl+Z and Ctrl+Y undo and redo, even a new game. With keyboard play on: arrows choose a card, Space picks it up and puts it down, Enter sends it home, D draws, H hints, N starts a new game and P pauses.";
}
