//! The picture of free play, up to its controls.

use super::workbench::PanelState;
use super::{messages, readouts};
use crate::games::bug::model::Cell;
use crate::games::bug::screen::art;
use crate::games::bug::screen::field::Board;
use crate::games::bug::screen::notice::Notice;
use crate::games::bug::session::{Activity, Run, Stance};
use crate::kit::Canvas;

/// What shows on the field. `cheer` is how far the celebration at the apple has come.
pub fn board<'a>(state: &PanelState<'a>, cheer: f32) -> Board<'a> {
    let (sandbox, field, run) = (state.sandbox, state.field, state.sandbox.run());
    let at_start = Stance::standing(Cell::START, sandbox.rule().first_heading());
    let has_arrived = matches!(sandbox.activity(), Activity::Arrived(_));
    Board {
        trace: sandbox.trace(),
        effects: sandbox.effects(),
        stance: run.map_or(at_start, Run::stance),
        block: sandbox.block(),
        cursor: (!sandbox.is_locked()).then(|| field.cursor()),
        hovered: field.hovered().filter(|_| !sandbox.is_first_visit()),
        cheer: has_arrived.then_some(cheer),
        ..Board::new(sandbox.maze(), state.view, sandbox.preferences.wall_color)
    }
}

/// Draws the meadow, the field and the figures. With no `notice`, the red panel gives advice.
pub fn draw(canvas: &mut Canvas, state: &PanelState, board: &Board, notice: Option<&Notice>) {
    let PanelState { sandbox, field, screen, ref layout, view, .. } = *state;
    let status = layout.status(view.frame());
    let taken: Vec<_> = layout.plates.iter().copied().chain(status).collect();
    art::draw_meadow(canvas, screen.bounds, view.frame(), &taken);
    board.draw(canvas);
    layout.plates.iter().for_each(|&plate| canvas.panel(plate));
    let advice = messages::advice(sandbox, field.is_selecting(), screen);
    readouts::draw(canvas, layout, sandbox, notice.unwrap_or(&advice));
    if let Some(rect) = status {
        readouts::draw_status(canvas, rect, sandbox, field.hovered().unwrap_or(field.cursor()));
    } else if let Some(cell) = field.inspected().filter(|_| !field.is_selecting()) {
        readouts::draw_bubble(canvas, &view, sandbox, cell);
    }
}
