//! Everything that the game says, apart from what is wrong with a maze's text.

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
    KEPT_RECORD = "Лучший: {}", "Best ever: {}";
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
    NO_RECORD = "Рекорда пока нет", "No record yet";
    CLEAR = "Убрать все стены", "Remove all walls";
    ZOOM_IN = "Крупнее", "Zoom in";
    ZOOM_OUT = "Мельче", "Zoom out";
    CELL = "Столбец {}, строка {}", "Column {}, row {}";
    FOUND = "Найдено", "Found";

    RULE = "Правило", "Rule";
    CLOCKWISE = "По часовой", "Clockwise";
    BUGLAB = "Конкурсное", "Buglab";
    CLOCKWISE_TIES = "При равных числах жук идёт прямо, иначе выбирает по часовой стрелке: направо, назад, налево.",
        "Among equal numbers the bug goes straight, or else chooses clockwise: right, back, left.";
    BUGLAB_TIES = "Правило конкурса buglab: при равных числах жук идёт прямо, иначе вниз, вправо, вверх, влево.",
        "The contest's rule: among equal numbers the bug goes straight, or else down, right, up, left.";
    CONTEST = "Поле и правило конкурса, 19×29", "Contest field and rule, 19×29";
    PREVIEW = "Прогноз счёта при редактировании", "Preview the score while editing";
    RECORDS = "Рекорды", "Records";
    NO_RECORDS = "Здесь будут лучшие заходы для каждого размера поля и правила.",
        "The best run for each size and rule will be kept here.";
    RECORDS_HINT = "Выберите рекорд, чтобы открыть его поле.", "Choose a record to open its field.";
    LINE_HINT = "Строка вида ВхШ|XхY|XхY: высота и ширина, затем столбец и строка каждой стены. Можно вставить и JSON или сетку из # и точек.",
        "A line like HxW|XxY|XxY: height and width, then each wall's column and row. You can also paste JSON or a grid of # and dots.";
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
    RULE_CHANGED = "Правило: {}.", "The rule is {}.";
    SEARCHING = "Ищем лабиринт подлиннее. На поле лучший из найденных.", "Searching for a longer maze. The field shows the best so far.";
    IMPROVED = "Поиск удлинил путь: было {}, стало {}. Нажмите «Старт» или отмените.",
        "The search took the walk from {} to {}. Press Start, or undo.";
    NOT_IMPROVED = "Поиск не успел найти ничего лучше.", "The search found nothing better in that time.";

    HELP_GOAL = "Жук идёт из левого верхнего угла к яблоку. Постройте стены так, чтобы он шёл как можно дольше, но оставьте ему проход.",
        "The bug walks from the top left corner to the apple. Build walls so that it takes as long as possible, but leave it a way through.";
    HELP_RULE = "Каждая клетка считает, сколько раз на ней был жук. Он всегда идёт на соседнюю клетку с наименьшим числом.",
        "Each cell counts the bug's visits. The bug always moves to the neighbour with the lowest number.";
    HELP_LOWEST = "Где меньше", "The lowest";
    HELP_TIE = "Поровну — прямо", "A tie: straight on";
    HELP_BUILDING = "Стены", "Walls";
    HELP_MOUSE = "Двойной щелчок или пробел ставит и убирает стену, стрелки двигают курсор. Протяните мышью, чтобы нарисовать или стереть сразу несколько. Колесо меняет масштаб, полосы у края двигают поле.",
        "A double click or Space builds or removes a wall, and the arrows move the cursor. Drag to draw or erase several. The wheel zooms, and the bars at the edge move the field.";
    HELP_TOUCH = "Двойное касание ставит и убирает стену. Проведите пальцем, чтобы нарисовать или стереть сразу несколько. Два пальца меняют масштаб и двигают поле.",
        "A double tap builds or removes a wall. Drag a finger to draw or erase several. Two fingers zoom and move the field.";
    HELP_SEARCH = "«Улучшить» ищет лабиринт длиннее вашего, пока вы не остановите поиск. Рекорды, поставленные с его помощью, отмечены искрами.",
        "Improve searches for a longer maze than yours until you stop it. Records set with its help are marked with sparkles.";
    HELP_KEYS = "Клавиши", "Keys";
    HELP_SHORTCUTS = "Enter — старт и пауза, Esc — стоп. Ctrl+Z и Ctrl+Y — отменить и вернуть, Ctrl+C и Ctrl+V — копировать и вставить поле, Ctrl+S и Ctrl+O — файлы.",
        "Enter starts and pauses, Esc stops. Ctrl+Z and Ctrl+Y undo and redo, Ctrl+C and Ctrl+V copy and paste the field, Ctrl+S and Ctrl+O save and open.";

    NOT_A_MAZE = "лабиринт не прочитан: {}", "cannot read the maze: {}";
    NO_PATH = "стены отрезали яблоко от жука", "walls cut the apple off from the bug";
}
