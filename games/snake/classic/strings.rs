//! What classic Snake says.

use super::rules::{Maze, Mode, Options, Setup, Speed, Switch};
use crate::kit::{Lang, Phrase, Screen};

crate::phrases! {
    NAME = "Змейка", "Snake";
    TITLE = "Игра \"Змейка\"", "Snake";
    BLURB = "Классика, лабиринты, игра вдвоём", "Classic, mazes, two players";
    SCORE = "Очки", "Score";
    SLOW = "Медленно", "Slow";
    NORMAL = "Обычно", "Normal";
    FAST = "Быстро", "Fast";
    NEXT_SPEED = "В новой игре", "Next game";
    SPEED_LATER = "Скорость изменится в новой игре", "The speed will change with the next game";
    GAME_OVER = "Конец Игры", "Game Over";
    RESULT = "Очки: {}. Рекорд: {}", "Score: {}. Best: {}";
    NEW_RECORD = "Новый рекорд: {}!", "A new best: {}!";
    HELP_RULES =
        "Ведите змейку к яблокам: каждое даёт 10 очков и удлиняет её на клетку. За краем поля \
         змейка появляется с другой стороны. Игра кончается, когда она кусает себя.",
        "Steer the snake to the apples: each is worth 10 points and makes it one cell longer. \
         Past an edge it comes back on the other side. The game ends when it bites itself.";
    HELP_MODES =
        "Можно добавить стены, лабиринт, порталы и яблоки или уменьшить поле. У каждого поля \
         и каждой скорости своя десятка рекордов. Поле дня одинаково у всех. Вдвоём играют до \
         трёх побед; лоб в лоб — ничья.",
        "You can add walls, a maze, portals and apples, or make the field smaller. Each board at \
         each speed has its own ten best scores. The daily board is the same for everyone. Two \
         play to three wins; head to head is a draw.";
    CONTROLS = "Управление", "Controls";
    HELP_CONTROLS =
        "Стрелки, WASD или свайп — поворот\nДва быстрых поворота — разворот\n\
         Пробел или P — пауза",
        "Arrows, WASD or a swipe — turn\nTwo quick turns — a U-turn\n\
         Space or P — pause";
    HELP_TOUCH =
        "Свайп в любом месте — поворот\nДва быстрых поворота — разворот",
        "A swipe anywhere — turn\nTwo quick turns — a U-turn";
    HELP_NEW_GAME_KEY = "\nCtrl+N — новая игра", "\nCtrl+N — new game";

    START_OVER_QUESTION = "Начать заново?", "Start over?";
    START_OVER = "Начать заново", "Start over";
    GIVE_UP_GAME = "В этой игре уже {} очков.", "This game has {} points already.";
    GIVE_UP_DUEL = "Игра вдвоём не окончена, счёт {} : {}.", "The game for two stands at {} : {}.";

    MODES = "Режимы", "Modes";
    SOLO = "Один", "Solo";
    DAILY = "Поле дня", "Daily";
    DUEL = "Вдвоём", "For two";
    CHANGES_LATER = "Режим изменится в новой игре", "The mode will change with the next game";
    DAILY_NOTE = "Сегодня у всех это поле и эти яблоки.", "Today everyone has this board and these apples.";
    DAILY_NAME = "Поле дня {}", "Daily board {}";
    DUEL_NAME = "До трёх побед", "First to three";
    CLASSIC_NAME = "Классика", "Classic";
    MAZE_CAPTION = "Лабиринт: {}", "Maze: {}";
    SCORES = "Рекорды", "Top ten";
    NO_SCORES = "Здесь ещё никто не набрал очков.", "Nobody has scored here yet.";

    WASD = "WASD", "WASD";
    ARROWS = "Стрелки", "Arrows";
    LEFT_HALF = "Слева", "Left";
    RIGHT_HALF = "Справа", "Right";
    DUEL_BY_KEYS = "Синяя — WASD, жёлтая — стрелки", "Blue has WASD, yellow the arrows";
    DUEL_BY_TOUCH = "Синяя — свайп слева, жёлтая — справа", "Blue swipes on the left, yellow on the right";
    DRAW = "Ничья", "A draw";
    WINS = "Синяя {} : {} Жёлтая", "Blue {} : {} Yellow";
    NEXT_ROUND = "Дальше", "Next round";
}

pub fn speed_name(speed: Speed) -> Phrase {
    [SLOW, NORMAL, FAST][speed as usize]
}

/// Says who steers with what in a game for two.
pub fn duel_controls(screen: Screen) -> Phrase {
    if screen.is_touch { DUEL_BY_TOUCH } else { DUEL_BY_KEYS }
}

/// By player.
pub const ROUND_WON_BY: [Phrase; 2] =
    [Phrase::new("Очко жёлтой", "Yellow scores"), Phrase::new("Очко синей", "Blue scores")];
pub const GAME_WON_BY: [Phrase; 2] =
    [Phrase::new("Победила жёлтая!", "Yellow wins!"), Phrase::new("Победила синяя!", "Blue wins!")];

pub fn maze_name(maze: Maze) -> Phrase {
    match maze {
        Maze::Open => Phrase::new("Нет", "None"),
        Maze::Corners => Phrase::new("Уголки", "Corners"),
        Maze::Lanes => Phrase::new("Аллеи", "Lanes"),
        Maze::Beds => Phrase::new("Клумбы", "Beds"),
        Maze::Comb => Phrase::new("Гребень", "Comb"),
        Maze::Diamond => Phrase::new("Ромб", "Diamond"),
    }
}

/// What stands beside an option's switch.
pub fn switch_label(switch: Switch) -> Phrase {
    match switch {
        Switch::Small => Phrase::new("Крупные клетки, 15×15", "Large cells, 15×15"),
        Switch::Walls => Phrase::new("Стены по краю", "Walls at the edge"),
        Switch::Portals => Phrase::new("Два портала", "Two portals"),
        Switch::ThreeApples => Phrase::new("Три яблока сразу", "Three apples at once"),
    }
}

fn switch_name(switch: Switch) -> Phrase {
    match switch {
        Switch::Small => Phrase::new("15×15", "15×15"),
        Switch::Walls => Phrase::new("Стены", "Walls"),
        Switch::Portals => Phrase::new("Порталы", "Portals"),
        Switch::ThreeApples => Phrase::new("3 яблока", "3 apples"),
    }
}

/// The short name of each option that is on.
pub fn option_names(options: Options, lang: Lang) -> Vec<&'static str> {
    let maze = (options.maze() != Maze::Open).then(|| maze_name(options.maze()));
    let switches = Switch::ALL.into_iter().filter(|&switch| options.has(switch)).map(switch_name);
    maze.into_iter().chain(switches).map(|name| name.of(lang)).collect()
}

/// Says how a setup differs from the classic one, such as `Lanes · Walls · Fast`.
pub fn setup_name(setup: Setup, lang: Lang) -> String {
    let mut names = option_names(setup.options(), lang);
    match setup.mode() {
        Mode::Daily(day) => return DAILY_NAME.fill(lang, &[&day]),
        Mode::Duel => names.insert(0, DUEL_NAME.of(lang)),
        Mode::Solo if names.is_empty() => names.push(CLASSIC_NAME.of(lang)),
        Mode::Solo => {}
    }
    if setup.speed() != Speed::Normal {
        names.push(speed_name(setup.speed()).of(lang));
    }
    names.join(" · ")
}
