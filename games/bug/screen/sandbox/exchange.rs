//! Mazes on their way out of the window and into it.

use super::action::{Change, Export};
use crate::games::bug::format::{self, Format, FormatError, link};
use crate::games::bug::session::{Draft, Sandbox};
use crate::games::bug::strings;
use crate::kit::{Context, Phrase};

/// Saves or copies a field, and returns what to say once it is copied.
pub fn export(export: Export, sandbox: &Sandbox, ctx: &mut Context) -> Option<Phrase> {
    let draft = match export {
        Export::CopyRecord => &sandbox.records.session()?.0.draft,
        _ => sandbox.editor().draft(),
    };
    sandbox.records.note_export(draft);
    ctx.save();
    let (maze, size) = (&draft.maze, draft.maze.size());
    let mut save = |format: Format, extension: &str| {
        let name = format!("maze-{}x{}.{extension}", size.height(), size.width());
        ctx.save_file(&name, (format.write_with_rule(maze, Some(draft.rule)) + "\n").into_bytes());
        None
    };
    match export {
        Export::SaveJson => save(Format::Json, "json"),
        Export::SaveGrid => save(Format::Grid, "txt"),
        Export::CopyLine | Export::CopyRecord => {
            ctx.copy(Format::Line.write(maze));
            Some(strings::COPIED)
        }
        Export::CopyGrid => {
            ctx.copy(Format::Grid.write(maze) + "\n");
            Some(strings::GRID_COPIED)
        }
        Export::CopyLink => {
            ctx.copy_link(link::write(maze, draft.rule));
            None
        }
    }
}

/// Reads the field that a text or a link holds, and says whether it came with its rule. If not,
/// it has the present one. A link is a new game, so the old field stays among the unfinished ones.
pub fn import(change: &Change, sandbox: &mut Sandbox) -> Result<(Draft, bool), FormatError> {
    let (maze, rule) = match change {
        Change::FollowLink(rest) => link::read(rest).map(|(maze, rule)| (maze, Some(rule)))?,
        Change::Load(text) => format::read_with_rule(text)?,
        _ => return Err(FormatError::Empty),
    };
    let origin = sandbox.records.origin_of(&maze);
    let draft = Draft::new(maze, rule.unwrap_or(sandbox.rule()), origin);
    if matches!(change, Change::FollowLink(_)) {
        sandbox.leave_among_games(&draft);
    }
    Ok((draft, rule.is_some()))
}
