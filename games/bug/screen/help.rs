//! The help.

use super::pictures;
use crate::games::bug::model::Rule;
use crate::games::bug::strings;
use crate::kit::ui::Dialog;
use crate::kit::{Canvas, Rect, RectExt, Screen, TextStyle, words};

crate::phrases! {
    GOAL = "The bug walks from the top left corner to the apple. Build walls so that it takes as long as possible, but leave it a way through.";
    RULE = "Each cell counts the bug's visits. The bug always moves to the neighbour with the lowest number.";
    /// Under a picture: the bug goes to the lowest number. At most 18 letters.
    LOWEST = "The lowest";
    /// Under a picture: among equal numbers the bug goes straight. At most 20 letters.
    TIE = "A tie: straight on";
    BUILDING = "Walls";
    MOUSE = "A double click or Space builds or removes a wall, and the arrows move the cursor. Drag to draw or erase several. The wheel zooms, and the bars at the edge move the field.";
    TOUCH = "A double tap builds or removes a wall. Drag a finger to draw or erase several. Two fingers zoom and move the field. After a run, tap a cell for its exact count.";
    BLOCKS = "With Select a block you can outline a part of the field, and then drag, duplicate or mirror it.";
    SEARCH = "Improve changes your maze, or builds a new one, until you stop it. With a block selected, it can keep inside or outside the block.";
    RECORDS = "Mazes built by hand, improved and loaded each keep their own records. Their signs are a pencil, sparkles and a folder.";
    /// A heading in the help: the keys of the keyboard.
    KEYS = "Keys";
    SHORTCUTS = "Enter starts and pauses, Esc stops. Ctrl+Z and Ctrl+Y undo and redo, Ctrl+C and Ctrl+V copy and paste the field, Ctrl+S and Ctrl+O save and open. Tab leads to the buttons.";
    BLOCK_KEYS = "Shift with the arrows selects a block, and Ctrl with the arrows moves it. D duplicates it, H and V mirror it, and Delete clears it.";
}

/// The help for free play.
pub fn free_play<A: Clone + 'static>(rule: Rule, screen: Screen, close: A) -> Dialog<A> {
    let lang = screen.lang;
    let building = match screen {
        _ if screen.has_pad => strings::WELCOME_PAD,
        _ if screen.is_touch => TOUCH,
        _ => MOUSE,
    };
    let mut dialog = rules(rule, screen, close)
        .heading(BUILDING.of(lang))
        .text(building.of(lang))
        .text(BLOCKS.of(lang))
        .text(SEARCH.of(lang))
        .heading(strings::RECORDS.of(lang))
        .text(RECORDS.of(lang))
        .pad_buttons(&[(words::UNDO, "LT"), (words::REDO, "RT")]);
    if screen.has_keyboard() {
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
