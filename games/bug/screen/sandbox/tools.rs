//! The tools of free play, in the toolbar's order.

use super::action::{Action, Change, DialogKind, ZOOM_STEP};
use super::layout::{Layout, Section};
use super::workbench::PanelState;
use crate::games::bug::screen::Destination;
use crate::games::bug::screen::toolbar::Tool;
use crate::games::bug::session::{BlockEdit, Edit};
use crate::games::bug::strings;
use crate::kit::ui::Icon;
use crate::kit::words;

/// Every tool for the moment. Those that the toolbar has no room for open the settings.
pub fn all(state: &PanelState) -> Vec<Tool<Action>> {
    if state.field.is_selecting() { block_tools(state) } else { usual_tools(state) }
}

fn usual_tools(state: &PanelState) -> Vec<Tool<Action>> {
    let (sandbox, layout) = (state.sandbox, &state.layout);
    let is_open = !sandbox.is_locked();
    let open = |rank, icon, label, kind| Tool::new(rank, icon, label, Action::Open(kind));
    let mut tools = vec![
        Tool::new(0, Icon::Home, words::ALL_GAMES, Action::Leave),
        Tool::new(3, Icon::Puzzle, strings::PUZZLES, Action::Go(Destination::Map))
            .named()
            .enabled(is_open),
    ];
    tools.extend(history_tools(state, [2, 6]));
    tools.push(
        Tool::new(7, Icon::Select, strings::SELECT, Action::SetSelecting(true)).enabled(is_open),
    );
    let effects =
        Tool::new(10, Icon::Eye, strings::EFFECTS, Action::ShowEffects(!sandbox.shows_effects));
    tools.push(effects.selected(sandbox.shows_effects));
    tools.extend(zoom_tools(state));
    let clear =
        Tool::new(11, Icon::Trash, strings::CLEAR, Action::Change(Change::Edit(Edit::Clear)));
    tools.push(clear.enabled(sandbox.can_clear()));
    if layout.place_of(Section::Saving).is_none() {
        tools.push(open(8, Icon::Share, words::SHARE, DialogKind::Export));
    }
    if Layout::gains_by_folding(state.screen, sandbox.size()) {
        let label = if layout.is_folded() { strings::SHOW_PANEL } else { strings::HIDE_PANEL };
        tools.push(Tool::new(5, Icon::Panel, label, Action::SetFolded(!layout.is_folded())));
    }
    tools.extend([
        open(4, Icon::Trophy, strings::RECORDS, DialogKind::Records),
        open(1, Icon::Settings, words::SETTINGS, DialogKind::Settings),
        open(9, Icon::Help, words::HELP, DialogKind::Help),
    ]);
    tools
}

fn block_tools(state: &PanelState) -> Vec<Tool<Action>> {
    let can_edit = state.sandbox.block().is_some() && !state.sandbox.is_locked();
    let edit = |rank, icon, label, edit| {
        Tool::new(rank, icon, label, Action::EditBlock(edit)).enabled(can_edit)
    };
    let done = Tool::new(0, Icon::Check, strings::STOP_SELECTING, Action::SetSelecting(false));
    let mut tools = vec![done.named()];
    tools.extend(history_tools(state, [4, 6]));
    tools.extend([
        edit(1, Icon::Copy, strings::DUPLICATE, BlockEdit::Duplicate),
        edit(2, Icon::MirrorAcross, strings::MIRROR_ACROSS, BlockEdit::MirrorAcross),
        edit(3, Icon::MirrorDown, strings::MIRROR_DOWN, BlockEdit::MirrorDown),
        edit(5, Icon::Trash, strings::CLEAR_BLOCK, BlockEdit::Clear),
    ]);
    tools.extend(zoom_tools(state));
    tools
}

fn history_tools(state: &PanelState, [undo_rank, redo_rank]: [u8; 2]) -> [Tool<Action>; 2] {
    let (editor, is_open) = (state.sandbox.editor(), !state.sandbox.is_locked());
    [
        Tool::new(undo_rank, Icon::Undo, words::UNDO, Action::Change(Change::Edit(Edit::Undo)))
            .enabled(is_open && editor.can_undo()),
        Tool::new(redo_rank, Icon::Redo, words::REDO, Action::Change(Change::Edit(Edit::Redo)))
            .enabled(is_open && editor.can_redo()),
    ]
}

/// The zoom buttons. A phone has none, as it has the pinch.
fn zoom_tools(state: &PanelState) -> Vec<Tool<Action>> {
    if state.screen.is_small() {
        return Vec::new();
    }
    vec![
        Tool::new(12, Icon::ZoomOut, strings::ZOOM_OUT, Action::Zoom(1.0 / ZOOM_STEP))
            .enabled(state.view.is_zoomed()),
        Tool::new(12, Icon::ZoomIn, strings::ZOOM_IN, Action::Zoom(ZOOM_STEP))
            .enabled(state.view.can_zoom_in()),
    ]
}
