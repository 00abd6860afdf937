//! The text that every patience shares.

use crate::kit::{Lang, Phrase, Plural};

pub const MOVES: Plural = Plural::new(["ход", "хода", "ходов"], ["move", "moves"]);
pub const FACE_DOWN_CARDS: Plural = Plural::new(
    ["закрытая карта", "закрытые карты", "закрытых карт"],
    ["face-down card", "face-down cards"],
);

/// One word of a phrase that lists several, such as [`MONTHS`].
pub fn word(list: Phrase, index: usize, lang: Lang) -> &'static str {
    list.of(lang).split(' ').nth(index).unwrap_or_default()
}

// Around the table.
crate::phrases! {
    TIME = "Время", "Time";
    MOVE_COUNT = "Ходы", "Moves";
    SCORE = "Очки", "Score";
    BANK = "Банк", "Bank";
    DEAL_LABEL = "Расклад № {}", "Deal {}";
    HELPED = "С подсказками", "Helped";
    HINT = "Подсказка", "Hint";
    MENU = "Меню", "Menu";
    PLAY = "Играть", "Play";
    FINISH = "Завершить", "Finish";
    WINNABLE = "Решается", "Winnable";
    LOST = "Не решается", "Lost";
    THINKING = "Думаю…", "Thinking…";
    DEALING = "Ищу расклад…", "Dealing…";
    UNDECIDED = "Неясно", "Undecided";

    ONLY_STOCK_WORKS = "На этом этапе работает только колода", "In this stage only the stock works";
    PLAY_WHOLE_GAME = "Играть по-настоящему", "Play the whole game";
    NO_USEFUL_MOVE = "Полезных ходов не осталось", "No useful move is left";

    VICTORY = "Пасьянс сошёлся!", "You won!";
    NEW_BEST = "Рекорд!", "Your best!";
    BEST = "рекорд {}", "best {}";
    WON_WITH_HELP_NOTE = "С подсказками", "Won with help";
    STREAK_OF_WINS = "Побед подряд: {}", "Streak: {}";
    STREAK_OF_DAYS = "Дней подряд: {}", "Days in a row: {}";
    NEXT_GAME = "Ещё партию", "Next game";
}

// Messages.
crate::phrases! {
    DAILY_DEALT = "Расклад дня, {}. Он решается!", "The deal of {}. It can be won!";
    BACK_TO_EARLIER_GAME = "Вернулась прошлая игра", "Back in the previous game";
    UNREADABLE_LINK = "В ссылке нет понятного номера расклада или правил.",
        "That link has no deal number or rules that can be read.";
    RUN_TOO_LONG = "Ряд слишком длинный. Сейчас можно перенести карт: {}.",
        "That run is too long. There is room to move only {} at once.";
    FILL_EMPTY_PILES = "Перед раздачей положите карту на каждое пустое место.",
        "Fill every empty pile before dealing a row.";
    NO_PASS_LEFT = "Проходов колоды больше нет.", "No pass through the stock is left.";
    NO_WIN = "Отсюда выиграть уже нельзя.", "There is no win from here.";
    NO_KNOWN_WIN = "Выигрыш найти не удалось.", "No win was found.";
    TRY_THIS = "Но можно сделать такой ход.", "You could still try this move.";
    CLICK_TO_STOP = "Показываю решение. Нажмите, чтобы остановить.", "Playing the solution. Press anywhere to stop.";
    STILL_WINNABLE = "Ошибки нет: отсюда ещё можно выиграть.", "Nothing is lost: you can still win from here.";
    NEVER_WINNABLE = "Вы не ошиблись: этот расклад не решался с самого начала.", "No move was to blame: this deal could never be won.";
    LOSING_MOVE = "Отсюда ещё можно выиграть. Ход {}, отмеченный красным, вёл к проигрышу.",
        "You can still win from here. Move {}, marked in red, lost the game.";
    DOUBTFUL_MOVE = "Отсюда ещё можно выиграть. После хода {}, отмеченного красным, выигрыш не найден.",
        "You can still win from here. After move {}, marked in red, no win was found.";
}

// The menu, and the dialogs that choose a deal.
crate::phrases! {
    RESTART = "Заново", "Restart";
    MY_GAMES = "Мои игры", "My games";
    DAILY = "Расклад дня", "Daily deal";
    BY_NUMBER = "По номеру", "By number";
    COPY_LINK = "Взять ссылку", "Copy link";
    SHOW_ME = "Показать", "Show me";
    RESCUE = "Где ошибка?", "Lost where?";
    STATISTICS = "Статистика", "Statistics";
    WINNABLE_ONLY = "Только решаемые", "Winnable deals only";
    ANY_GRADE = "Любые", "Any";
    EASY = "Лёгкие", "Easy";
    MEDIUM = "Средние", "Medium";
    HARD = "Трудные", "Hard";
    WINNABLE_FROM_NEXT = "Каждая новая игра будет решаемой.", "Every new game can be won.";
    RANDOM_FROM_NEXT = "Новая игра может и не решаться.", "In a new game, any deal may come.";

    PLAYING_WITH_HELP = "Игра с подсказками", "Playing with help";
    COST_OF_HELP = "Победа с подсказками остаётся победой, но не ставит рекордов и не удлиняет серию. Больше этот вопрос не появится.",
        "A win with help is still a win, but it sets no record and does not add to your streak. You will not be asked again.";
    GO_ON = "Подсказать", "Go on";

    NO_KEPT_GAMES = "Здесь будет каждая начатая и не законченная игра.", "Every game that you begin and do not finish will be here.";

    BY_NUMBER_LONG = "Расклад по номеру", "Play a deal by number";
    DEAL_NUMBER = "Номер расклада", "Deal number";
    ABOUT_NUMBERS = "Один номер даёт одни и те же карты на любом устройстве. Сейчас на столе расклад № {}.",
        "A number gives the same cards on every device. Deal {} is on the table now.";
    NOT_A_NUMBER = "Нужно целое число от 0 до 18446744073709551615.", "Enter a whole number from 0 to 18446744073709551615.";

    PLAY_TODAY = "Играть сегодняшний", "Play today's deal";
    EARLIER_MONTH = "Прошлый месяц", "Previous month";
    LATER_MONTH = "Следующий месяц", "Next month";
    DAY_SOLVED = "решён", "solved";
    DAY_BEGUN = "начат", "begun";
    WEEKDAYS = "Пн Вт Ср Чт Пт Сб Вс", "Mo Tu We Th Fr Sa Su";
    MONTHS = "Январь Февраль Март Апрель Май Июнь Июль Август Сентябрь Октябрь Ноябрь Декабрь",
        "January February March April May June July August September October November December";
    OF_MONTHS = "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
        "January February March April May June July August September October November December";
}

// Settings.
crate::phrases! {
    GAME_TAB = "Игра", "Game";
    CONTROLS_TAB = "Ввод", "Controls";
    LOOKS_TAB = "Вид", "Looks";
    FROM_NEXT_GAME = "Изменится со следующей игры.", "This applies from the next game.";
    KEEP_BANK = "Копить выигрыш в банке", "Keep a running bank";
    SAFE_CARDS = "Ненужные карты сами идут в дом", "Safe cards go home by themselves";
    DIM_CARDS = "Затемнять недоступные карты", "Dim cards that cannot move";
    INDICATOR = "Показывать, решается ли", "Show whether I can still win";
    ONE_TAP = "Одно нажатие на карту", "One tap on a card";
    TAP_NOTHING = "Ничего", "Nothing";
    TAP_MOVES = "Ходит", "Moves it";
    TAP_PICKS = "Берёт её", "Picks it up";
    RIGHT_CLICK = "Правая кнопка отправляет в дом", "Right click sends cards home";
    KEYBOARD = "Игра с клавиатуры", "Keyboard play";
    LEFT_HANDED = "Для левой руки", "Left-handed layout";
    STOCK_BELOW = "Колода внизу, если экран стоит", "Stock at the bottom when upright";
    BACK_AND_CLOTH = "Рубашка и стол", "Card back and table";
    BACK = "Рубашка {}", "Back {}";
    TABLE = "Стол {}", "Table {}";
    LARGE_PRINT = "Крупные индексы", "Large print";
    FOUR_COLOURS = "Масти четырёх цветов", "Four-colour suits";
    RUSSIAN_INDICES = "Русские индексы: Т, В, Д, К", "Russian indices: Т, В, Д, К";
    HIDE_CLOCK = "Скрыть часы", "Hide the clock";
    COUNT_STOCK = "Сколько карт в колоде", "Show cards left in the stock";
}

// Statistics.
crate::phrases! {
    PLAYED = "Сыграно", "Played";
    WON = "Побед", "Won";
    WON_WITH_HELP = "Из них с помощью", "Of them with help";
    WIN_RATE = "Доля побед", "Win rate";
    STREAK = "Побед подряд", "Streak";
    BEST_STREAK = "Лучшая серия", "Best streak";
    BEST_TIME = "Лучшее время", "Best time";
    AVERAGE_TIME = "Среднее время", "Average time";
    FEWEST_MOVES = "Минимум ходов", "Fewest moves";
    AVERAGE_MOVES = "В среднем ходов", "Average moves";
    BEST_SCORE = "Лучший счёт", "Best score";
    BEST_SCORE_IN = "Рекорд: {}", "Best score: {}";
    RECENT = "Время последних игр", "Time of recent games";
    UP_TO = "до {}", "up to {}";
    WON_LEGEND = "победа", "won";
    HELPED_LEGEND = "с помощью", "with help";
    UNWON_LEGEND = "без победы", "not won";
    CHART_SUMMARY = "Последних игр: {}, из них побед: {}", "Recent games: {}, of them won: {}";
    RESET = "Сбросить…", "Reset…";
    RESET_QUESTION = "Сбросить статистику?", "Reset the statistics?";
    RESET_TEXT = "Победы, серии, рекорды и банк этого пасьянса будут стёрты навсегда. Начатые игры и календарь останутся.",
        "This patience's wins, streaks, records and bank will be erased for good. Unfinished games and the calendar stay.";
    ERASE = "Стереть", "Erase";
}

// Help.
crate::phrases! {
    SOLVER = "Подсказки", "Hints";
    SOLVER_TEXT = "Подсказки дают решение целиком, ход за ходом: решатель видит и закрытые карты. «Где ошибка?» возвращает к последней решаемой позиции, а «Показать» доигрывает за вас. Победа с такой помощью засчитывается, но рекордов не ставит.",
        "Hints follow a real win, move by move: the solver knows the face-down cards. “Lost where?” goes back to the last winnable position, and “Show me” plays the game out. A win with such help counts, but sets no record.";
    MY_GAMES_TEXT = "Каждая начатая игра сохраняется, и к ней можно вернуться из меню. Серия побед прерывается, только если бросить игру ради новой случайной.",
        "Every game that you begin is kept, and the menu takes you back to it. A streak ends only if you leave a game for a new random one.";
    KEYS = "Клавиши", "Keys";
    DEAL_KEY = "F2 начинает", "F2 starts";
    ALL_DEAL_KEYS = "F2 и Ctrl+N начинают", "F2 and Ctrl+N start";
    KEYS_TEXT = "Ctrl+Z и Ctrl+Y отменяют и возвращают ход, {} новую игру. Если включена игра с клавиатуры: стрелки выбирают карту, пробел берёт и кладёт её, Enter действует как двойное нажатие, {}, H подсказывает, N сдаёт новую игру, P ставит паузу.",
        "Ctrl+Z and Ctrl+Y undo and redo, and {} a new game. With keyboard play on: arrows choose a card, Space picks it up and puts it down, Enter acts as a double click, {}, H hints, N deals and P pauses.";
    SAFE_CARDS_KEY = "A отправляет в дом ненужные карты", "A sends safe cards home";
    DRAW_KEY = "D берёт из колоды", "D draws";
}

// For a screen reader.
crate::phrases! {
    RANKS = "туз двойка тройка четверка пятерка шестерка семерка восьмерка девятка десятка валет дама король",
        "ace 2 3 4 5 6 7 8 9 10 jack queen king";
    OF_SUITS = "треф бубен червей пик", "clubs diamonds hearts spades";
    CARD_NAME = "{} {}", "{} of {}";
    STOCK = "Колода", "Stock";
    WASTE = "Сброс", "Waste";
    FOUNDATION = "Дом {}", "Foundation {}";
    PILE = "Столбец {}", "Pile {}";
    CELL = "Ячейка {}", "Cell {}";
    EMPTY = "пусто", "empty";
    MOVE_NAME = "{}, откуда: {}, куда: {}", "{} from {} to {}";
    CLICK_STOCK = "взять из колоды", "draw from the stock";
    STOCK_REFILLED = "Сброс вернулся в колоду", "The waste is back in the stock";
    TURNED_UP = "Открыто: {}", "Turned up: {}";
    CARDS_HOME = "Карт в домах: {}", "Cards home: {}";
    HINT_IS = "Подсказка: {}", "Hint: {}";
    NOT_ALLOWED = "Так ходить нельзя", "That move is not allowed";
    UNDONE = "Ход отменён", "Undone";
    REDONE = "Ход возвращён", "Redone";
}
