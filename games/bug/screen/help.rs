//! The help.

use super::pictures;
use crate::games::bug::model::Rule;
use crate::games::bug::strings;
use crate::kit::ui::Dialog;
use crate::kit::{Canvas, Rect, RectExt, Screen, TextStyle, words};

crate::phrases! {
    GOAL = "Жук идёт из левого верхнего угла к яблоку. Постройте стены так, чтобы он шёл как можно дольше, но оставьте ему проход.",
        "The bug walks from the top left corner to the apple. Build walls so that it takes as long as possible, but leave it a way through.";
    RULE = "Каждая клетка считает, сколько раз на ней был жук. Он всегда идёт на соседнюю клетку с наименьшим числом.",
        "Each cell counts the bug's visits. The bug always moves to the neighbour with the lowest number.";
    LOWEST = "Где меньше", "The lowest";
    TIE = "Поровну — прямо", "A tie: straight on";
    BUILDING = "Стены", "Walls";
    MOUSE = "Двойной щелчок или пробел ставит и убирает стену, стрелки двигают курсор. Протяните мышью, чтобы нарисовать или стереть сразу несколько. Колесо меняет масштаб, полосы у края двигают поле.",
        "A double click or Space builds or removes a wall, and the arrows move the cursor. Drag to draw or erase several. The wheel zooms, and the bars at the edge move the field.";
    TOUCH = "Двойное касание ставит и убирает стену. Проведите пальцем, чтобы нарисовать или стереть сразу несколько. Два пальца меняют масштаб и двигают поле. После захода коснитесь клетки, чтобы узнать её точное число.",
        "A double tap builds or removes a wall. Drag a finger to draw or erase several. Two fingers zoom and move the field. After a run, tap a cell for its exact count.";
    BLOCKS = "«Выделить блок» позволяет обвести часть поля, а потом перетащить, повторить или отразить её.",
        "With Select a block you can outline a part of the field, and then drag, duplicate or mirror it.";
    SEARCH = "«Улучшить» меняет ваш лабиринт или строит новый, пока вы не остановите поиск. Если выделен блок, поиск можно оставить внутри него или снаружи.",
        "Improve changes your maze, or builds a new one, until you stop it. With a block selected, it can keep inside or outside the block.";
    RECORDS = "Рекорды построенных вручную, улучшенных и загруженных лабиринтов хранятся отдельно. Их знаки: карандаш, искры и папка.",
        "Mazes built by hand, improved and loaded each keep their own records. Their signs are a pencil, sparkles and a folder.";
    KEYS = "Клавиши", "Keys";
    SHORTCUTS = "Enter — старт и пауза, Esc — стоп. Ctrl+Z и Ctrl+Y — отменить и вернуть, Ctrl+C и Ctrl+V — копировать и вставить поле, Ctrl+S и Ctrl+O — файлы. Tab ведёт к кнопкам.",
        "Enter starts and pauses, Esc stops. Ctrl+Z and Ctrl+Y undo and redo, Ctrl+C and Ctrl+V copy and paste the field, Ctrl+S and Ctrl+O save and open. Tab leads to the buttons.";
    BLOCK_KEYS = "Shift со стрелками выделяет блок, Ctrl со стрелками двигает его. D повторяет блок, H и V отражают, Delete очищает.",
        "Shift with the arrows selects a block, and Ctrl with the arrows moves it. D duplicates it, H and V mirror it, and Delete clears it.";
}

/// The help for free play.
pub fn free_play<A: Clone + 'static>(rule: Rule, screen: Screen, close: A) -> Dialog<A> {
    let lang = screen.lang;
    let mut dialog = rules(rule, screen, close)
        .heading(BUILDING.of(lang))
        .text(if screen.is_touch { TOUCH } else { MOUSE }.of(lang))
        .text(BLOCKS.of(lang))
        .text(SEARCH.of(lang))
        .heading(strings::RECORDS.of(lang))
        .text(RECORDS.of(lang));
    if !screen.is_touch {
        dialog = dialog.heading(KEYS.of(lang)).text(SHORTCUTS.of(lang)).text(BLOCK_KEYS.of(lang));
    }
    dialog
}

/// How every help begins: the goal, and how the bug chooses its way.
pub fn rules<A: Clone + 'static>(rule: Rule, screen: Screen, close: A) -> Dialog<A> {
    let lang = screen.lang;
    let draw_examples = move |canvas: &mut Canvas, rect: Rect| {
        let examples = [(LOWEST, [3, 1, 4, 2]), (TIE, [1, 1, 4, 1])];
        for (mut half, (caption, counts)) in rect.columns(2, 8.0).into_iter().zip(examples) {
            canvas.text(caption.of(lang), half.cut_bottom(24.0), TextStyle::CAPTION.centred());
            pictures::draw_choice(canvas, half.inset(3.0), counts, rule);
        }
    };
    Dialog::with_width(screen, 620.0, words::HELP.of(lang), close.clone())
        .text(GOAL.of(lang))
        .picture(140.0, move |canvas, rect| canvas.unspoken(|canvas| draw_examples(canvas, rect)))
        .text(format!("{} {}", RULE.of(lang), strings::rule_ties(rule).of(lang)))
        .primary(words::DONE.of(lang), close)
}
