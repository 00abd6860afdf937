//! What the puzzles' screens say.

use crate::games::bug::puzzles::{CHAPTERS, Medal, PuzzleId};
use crate::kit::{Lang, Phrase};

pub fn medal_name(medal: Medal) -> Phrase {
    match medal {
        Medal::Bronze => BRONZE,
        Medal::Silver => SILVER,
        Medal::Gold => GOLD,
    }
}

/// Such as `Dead ends 2`.
pub fn title(id: PuzzleId, lang: Lang) -> String {
    match id {
        PuzzleId::Book { chapter, index } => {
            format!("{} {}", CHAPTERS[chapter].name.of(lang), index + 1)
        }
        PuzzleId::Daily(_) => DAILY.of(lang).to_owned(),
    }
}

/// The title where there is no room for a subtitle. A day's puzzle stays open after its day, so
/// it is named by its date.
pub fn lone_title(id: PuzzleId, lang: Lang) -> String {
    match id {
        PuzzleId::Book { .. } => title(id, lang),
        PuzzleId::Daily(date) => DATED.fill(lang, &[&date]),
    }
}

/// Such as `Chapter 2 · puzzle 3 of 6`.
pub fn subtitle(id: PuzzleId, lang: Lang) -> String {
    match id {
        PuzzleId::Book { chapter, index } => PLACE
            .fill(lang, &[&(chapter + 1), &(index + 1), &PuzzleId::in_chapter(chapter).count()]),
        PuzzleId::Daily(date) => date.to_string(),
    }
}

pub fn lesson(id: PuzzleId) -> Phrase {
    match id {
        PuzzleId::Book { chapter, .. } => CHAPTERS[chapter].lesson,
        PuzzleId::Daily(_) => DAILY_LESSON,
    }
}

crate::phrases! {
    BRONZE = "Бронза", "Bronze";
    SILVER = "Серебро", "Silver";
    GOLD = "Золото", "Gold";
    WON = ", получено", ", won";
    DAILY = "Задача дня", "Puzzle of the day";
    DATED = "Задача {}", "Puzzle {}";
    DAILY_LESSON = "Каждый день новая, и у всех одна и та же. Пригодиться может любой приём.",
        "A new one each day, and the same for everyone. Any of the tricks may be needed.";
    PLACE = "Глава {} · задача {} из {}", "Chapter {} · puzzle {} of {}";
    TALLY = "Золото: {} из {}", "Gold: {} of {}";
    FREE_PLAY = "Своё поле", "Free play";
    ALL_PUZZLES = "Все задачи", "All puzzles";

    STEPS = "Шаги", "Steps";
    WALLS_LEFT = "Стены в запасе", "Walls left";
    WATCH = "Пуск", "Watch";
    HINT = "Намёк", "Hint";
    CLEAR = "Сначала", "Reset";
    MY_BEST = "Лучшее", "My best";
    NEXT = "Дальше", "Next";

    HOW_MOUSE = "Щёлкните клетку, чтобы поставить или убрать стену. Стену можно перетащить.",
        "Click a cell to build a wall or take it back. You can also drag a wall.";
    HOW_TOUCH = "Коснитесь клетки, чтобы поставить или убрать стену. Стену можно перетащить.",
        "Tap a cell to build a wall or take it back. You can also drag a wall.";
    TO_BRONZE = "До бронзы ещё {}.", "Bronze is {} away.";
    TO_SILVER = "Бронза! До серебра ещё {}.", "Bronze! Silver is {} away.";
    TO_GOLD = "Серебро! До золота ещё {}.", "Silver! Gold is {} away.";
    BEST_POSSIBLE = "Золото! Дольше жуку здесь идти невозможно.", "Gold! No walls could keep the bug longer.";
    MOVED = "Стены кончились, и последняя переехала.", "No walls were left, so the newest moved.";
    STUMP = "Пень не сдвинуть.", "A stump cannot be moved.";
    HINTED = "В лучшем решении здесь стоит стена. {}.", "The best solution has a wall here. {}.";
    HELP_TITLE = "Задачи", "Puzzles";
    HELP = "Пни стоят на месте, а стен у вас мало. Счёт и путь жука видны сразу. Золото даётся за наибольший возможный счёт, и решение для него только одно.",
        "Stumps stay where they are, and you have few walls. The score and the bug's way show at once. Gold is the highest score there can be, and only one set of walls gives it.";
    HELP_KEYS = "Стрелки двигают курсор, пробел ставит стену, Enter показывает путь, Ctrl+Z отменяет. Tab ведёт к кнопкам.",
        "The arrows move the cursor, Space builds, Enter shows the walk and Ctrl+Z undoes. Tab leads to the buttons.";
}
