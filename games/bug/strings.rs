//! Everything that the game says, apart from the help, the puzzles and what is wrong with a text.

use super::model::Rule;
use crate::kit::{Phrase, Plural};

pub const STEPS: Plural = Plural::new(["шаг", "шага", "шагов"], ["step", "steps"]);
pub const WALLS: Plural = Plural::new(["стена", "стены", "стен"], ["wall", "walls"]);
pub const VISITS: Plural =
    Plural::new(["посещение", "посещения", "посещений"], ["visit", "visits"]);

pub fn rule_name(rule: Rule) -> Phrase {
    match rule {
        Rule::Clockwise => CLOCKWISE,
        Rule::Buglab => BUGLAB,
    }
}

pub fn rule_ties(rule: Rule) -> Phrase {
    match rule {
        Rule::Clockwise => CLOCKWISE_TIES,
        Rule::Buglab => BUGLAB_TIES,
    }
}

crate::phrases! {
    NAME = "Запутай жука", "Confuse the Bug";
    TITLE = "Игра \"Запутай жука\"", "Confuse the Bug";
    BLURB = "Постройте самый долгий лабиринт", "Build the longest maze";
    MAZES = "Лабиринты", "Mazes";

    WIDTH = "Ширина", "Width";
    HEIGHT = "Высота", "Height";
    RESIZE = "Обновить поле", "Update field";
    START = "Старт", "Start";
    STOP = "Стоп", "Stop";
    FINISH = "К финишу", "Finish";
    IMPROVE = "Улучшить", "Improve";
    STOP_SEARCH = "Остановить поиск", "Stop the search";
    SCORE = "Текущий счет", "Current score";
    RECORD = "Текущий рекорд", "Current record";
    KEPT_RECORD = "Лучший {}: {}", "Best on {}: {}";
    BEFORE_EDIT = "до правки поля", "before your edit";
    BY_HAND = "Вручную", "By hand";
    BY_SEARCH = "Улучшен поиском", "Improved";
    FROM_OUTSIDE = "Загружен", "Loaded";
    FORECAST = "Прогноз: {}", "Preview: {}";
    NO_WAY = "нет пути", "no way";
    WALL_COLOR = "Цвет стен", "Wall colour";
    OTHER_COLOR = "Другой цвет", "Another colour";
    SPEED = "Скорость", "Speed";
    PER_TICK = "{} за 0,1 с", "{} per 0.1 s";
    POINT = ",", ".";
    AT_ONCE = "мгновенно", "at once";
    SAVE_FILE = "Сохранить в файл", "Save to a file";
    OPEN_FILE = "Загрузить из файла", "Load from a file";
    LOAD_LINE = "Загрузить из строки", "Load from a line";
    CURRENT_LINE = "Текстовое представление текущее", "The current field as text";
    RECORD_LINE = "Текстовое представление рекорд", "The record field as text";
    COPY_CURRENT = "Копировать текущее", "Copy the current field";
    COPY_RECORD = "Копировать рекорд", "Copy the record field";
    NO_RECORD = "С запуска заходов не было", "No run since the game opened";
    SAME_FIELD = "то же поле", "same field";
    CLEAR = "Убрать все стены", "Remove all walls";
    ZOOM_IN = "Крупнее", "Zoom in";
    ZOOM_OUT = "Мельче", "Zoom out";
    CELL = "Столбец {}, строка {}", "Column {}, row {}";
    FOUND = "Найдено", "Found";
    HIDE_PANEL = "Свернуть панель", "Fold the panel";
    SHOW_PANEL = "Развернуть панель", "Show the panel";
    PUZZLES = "Задачи", "Puzzles";

    GOAL = "Ставьте стены так, чтобы жук шёл к яблоку как можно дольше",
        "Build walls so that the bug takes as long as possible to reach the apple";
    TRY_PUZZLES = "Решать задачи", "Try the puzzles";
    BUILD_FREELY = "Строить самому", "Build freely";

    SELECT = "Выделить блок", "Select a block";
    STOP_SELECTING = "Снять выделение", "Stop selecting";
    DUPLICATE = "Повторить блок", "Duplicate the block";
    MIRROR_ACROSS = "Отразить слева направо", "Mirror left to right";
    MIRROR_DOWN = "Отразить сверху вниз", "Mirror top to bottom";
    CLEAR_BLOCK = "Очистить блок", "Clear the block";
    SELECT_HINT = "Обведите часть поля, чтобы выделить её.", "Drag across the field to select a block.";
    BLOCK_HINT = "Блок: ширина {}, высота {}. Перетащите его, повторите, отразите или улучшите.",
        "A block {} wide and {} high. Drag it, or duplicate, mirror or improve it.";

    EXPORT = "Поделиться", "Share";
    COPY_LINK = "Копировать ссылку", "Copy a link";
    COPY_GRID = "Копировать сеткой", "Copy as a grid";
    COPY_LINE = "Копировать строкой", "Copy as a line";
    SAVE_GRID = "Сохранить сеткой", "Save as a grid";
    SAVE_JSON = "Сохранить в JSON", "Save as JSON";
    EXPORT_HINT = "Ссылка несёт поле вместе с правилом. Сетку из # и точек принимает конкурс.",
        "A link carries the field and its rule. The contest takes a grid of # and dots.";

    SEARCH_TITLE = "Что искать?", "What to search for?";
    IMPROVE_OWN = "Улучшить мой лабиринт", "Improve my maze";
    IMPROVE_OWN_HINT = "Меняет по нескольку клеток и не делает хуже.", "Changes a few cells at a time, never for the worse.";
    BUILD_NEW = "Построить новый", "Build a new maze";
    BUILD_NEW_HINT = "С чистого поля, обычно намного длиннее. Ваш можно вернуть.",
        "From an empty field, and usually far longer. Undo brings yours back.";
    INSIDE = "Только внутри блока", "Only inside the block";
    INSIDE_HINT = "Остальное поле не меняется.", "The rest of the field stays as it is.";
    OUTSIDE = "Только вне блока", "Only outside the block";
    OUTSIDE_HINT = "Блок не меняется.", "The block stays as it is.";

    RULE = "Правило", "Rule";
    RULE_NOTE = "Правило: {}", "Rule: {}";
    CLOCKWISE = "По часовой", "Clockwise";
    BUGLAB = "Конкурсное", "Buglab";
    CLOCKWISE_TIES = "При равных числах жук идёт прямо, иначе выбирает по часовой стрелке: направо, назад, налево.",
        "Among equal numbers the bug goes straight, or else chooses clockwise: right, back, left.";
    BUGLAB_TIES = "Правило конкурса buglab: при равных числах жук идёт прямо, иначе вниз, вправо, вверх, влево.",
        "The contest's rule: among equal numbers the bug goes straight, or else down, right, up, left.";
    CONTEST = "Поле и правило конкурса, 19×29", "Contest field and rule, 19×29";
    CONTEST_TITLE = "Правило конкурса?", "The contest's rule?";
    CONTEST_OFFER = "{} — размер конкурса. Там жук выбирает путь по другому правилу, и счёт у того же лабиринта совсем другой.",
        "{} is the contest's size. There the bug breaks ties by another rule, and the same maze gets quite another score.";
    KEEP_RULE = "Оставить", "Keep mine";
    SWITCH_RULE = "Переключить", "Switch";
    PREVIEW = "Прогноз счёта при редактировании", "Preview the score while editing";
    RECORDS = "Рекорды", "Records";
    NO_RECORDS = "Здесь будут лучшие заходы для каждого размера поля и правила.",
        "The best run for each size and rule will be kept here.";
    RECORDS_HINT = "Рекорды разного происхождения не заменяют друг друга. Выберите рекорд, чтобы открыть его поле.",
        "A record never replaces one of another kind. Choose a record to open its field.";
    LINE_HINT = "Строка вида ВхШ|XхY|XхY: высота и ширина, затем столбец и строка каждой стены. Можно вставить и ссылку, JSON или сетку из # и точек.",
        "A line like HxW|XxY|XxY: height and width, then each wall's column and row. You can also paste a link, JSON or a grid of # and dots.";
    LINE_EXAMPLE = "20х20|2х1|3х4", "20x20|2x1|3x4";
    PASTE = "Вставить", "Paste";
    LOAD = "Загрузить", "Load";

    WELCOME = "Ставьте стены двойным щелчком или рисуйте их мышью, затем нажмите «Старт».",
        "Double-click or drag to build walls, then press Start.";
    WELCOME_TOUCH = "Рисуйте стены пальцем или ставьте их двойным касанием, затем нажмите «Старт».",
        "Draw walls with a finger or double-tap, then press Start.";
    RUNNING = "Жук ищет яблоко. Поле пока менять нельзя.", "The bug is looking for the apple. The field is locked.";
    RUSHING = "Жук спешит к финишу. Долгий заход можно остановить.", "The bug is rushing to the finish. You can stop a long run.";
    PAUSED = "Пауза. Чтобы менять поле, нажмите «Стоп».", "Paused. To change the field, press Stop.";
    STOPPED = "Жук вернулся в начало.", "The bug is back at the start.";
    ARRIVED = "Жук добрался до яблока за {}.", "The bug reached the apple in {}.";
    NEW_RECORD = "Новый рекорд!", "A new record!";
    NEW_ASSISTED_RECORD = "Новый рекорд, с помощью поиска!", "A new record, with the search's help!";
    NEW_LOADED_RECORD = "Новый рекорд, у загруженного лабиринта.", "A new record, by a loaded maze.";
    BEST_OF_SIZE = "На поле {} это лучший счёт.", "That is the best on {}.";
    BEST_BY_HAND = "Вручную на поле {} это ваш лучший счёт.", "That is your best by hand on {}.";
    BEST_IMPROVED = "Из улучшенных на поле {} это лучший.", "That is the best improved maze on {}.";
    BEST_LOADED = "Из загруженных на поле {} это лучший.", "That is the best loaded maze on {}.";
    UNHINDERED = "Короче не бывает: поставьте стены у него на пути.", "No way is shorter: build walls in its path.";
    NOT_CONTEST_RULE = "На конкурсе другое правило: оно есть в настройках.", "The contest uses another rule: see Settings.";
    TOO_LONG = "Жук не дошёл и за {}: дальше счёт не ведётся.", "The bug has not arrived in {}, where counting ends.";
    CUT_OFF = "Стены отрезали яблоко от жука. Откройте хотя бы один проход.",
        "Walls cut the apple off from the bug. Open at least one way through.";
    LOCKED = "Поле сейчас менять нельзя: сначала остановите жука.", "The field is locked: stop the bug first.";
    LOCKED_BY_SEARCH = "Поле сейчас менять нельзя: сначала остановите поиск.", "The field is locked: stop the search first.";
    WALL_ON_BUG = "На жука стену поставить нельзя.", "A wall cannot stand on the bug.";
    WALL_ON_APPLE = "На яблоко стену поставить нельзя.", "A wall cannot stand on the apple.";
    BAD_SIDE = "{}: нужно число от {} до {}.", "{} must be a number from {} to {}.";
    RESIZED = "Новое поле: ширина {}, высота {}.", "The field is now {} wide and {} high.";
    CLEARED = "Стены убраны. Это можно отменить.", "The walls are gone. You can undo this.";
    LOADED = "Поле загружено: ширина {}, высота {}, {}.", "Loaded a field {} wide and {} high, with {}.";
    NOT_LOADED = "Поле не загружено: {}.", "The field was not loaded: {}.";
    SAVED = "Поле сохранено в «{}».", "The field is saved as “{}”.";
    COPIED = "Строка скопирована.", "The line is copied.";
    GRID_COPIED = "Сетка скопирована.", "The grid is copied.";
    RULE_CHANGED = "Правило: {}.", "The rule is {}.";
    SEARCHING = "Ищем лабиринт подлиннее. На поле лучший из найденных.", "Searching for a longer maze. The field shows the best so far.";
    IMPROVED = "Поиск удлинил путь: было {}, стало {}. Нажмите «Старт» или отмените.",
        "The search took the walk from {} to {}. Press Start, or undo.";
    BUILT = "Поиск построил лабиринт на {}. Нажмите «Старт» или отмените.",
        "The search built a maze of {}. Press Start, or undo.";
    NOT_IMPROVED = "Поиск не успел найти ничего лучше.", "The search found nothing better in that time.";

    NOT_A_MAZE = "лабиринт не прочитан: {}", "cannot read the maze: {}";
    NO_PATH = "стены отрезали яблоко от жука", "walls cut the apple off from the bug";
}
