//! Mazes on their way out of the window and into it.

use super::action::Export;
use crate::games::bug::format::{self, Format, FormatError, link};
use crate::games::bug::session::{Draft, Sandbox};
use crate::games::bug::strings;
use crate::kit::{Context, Phrase};

/// Saves or copies a field, and returns what to say at once. A saved file is reported later.
pub fn export(export: Export, sandbox: &mut Sandbox, ctx: &mut Context) -> Option<Phrase> {
    let draft = match export {
        Export::CopyRecord => sandbox.record()?.draft.clone(),
        _ => sandbox.editor().draft().clone(),
    };
    sandbox.change_preferences(ctx).note_export(&draft);
    let (maze, size) = (&draft.maze, draft.maze.size());
    let mut save = |format: Format, extension: &str| {
        let name = format!("maze-{}x{}.{extension}", size.height(), size.width());
        ctx.save_file(&name, (format.write(maze) + "\n").into_bytes());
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

/// A field from outside.
pub struct Import {
    pub draft: Draft,
    /// Whether it came with its rule. If not, it has the present one.
    pub has_rule: bool,
}

impl Import {
    /// Reads a maze in any format, or a pasted link.
    pub fn of_text(text: &str, sandbox: &Sandbox) -> Result<Self, FormatError> {
        if let Some(rest) = link::find(text) {
            return Self::of_link(rest, sandbox);
        }
        let maze = format::read(text)?;
        let origin = sandbox.preferences().origin_of(&maze);
        Ok(Self { draft: Draft::new(maze, sandbox.rule(), origin), has_rule: false })
    }

    /// Reads what follows `bug/` in a link.
    pub fn of_link(rest: &str, sandbox: &Sandbox) -> Result<Self, FormatError> {
        let (maze, rule) = link::read(rest)?;
        let origin = sandbox.preferences().origin_of(&maze);
        Ok(Self { draft: Draft::new(maze, rule, origin), has_rule: true })
    }
}
