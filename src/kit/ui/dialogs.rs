//! Which of a game's dialogs is open.

use super::{Dialog, Modal};
use crate::kit::{Canvas, Context, Event};

/// The dialog that is open, if any, with its focus and scrolling.
///
/// `K` is the game's own list of dialogs. The game describes the open one afresh for each event and
/// picture, as it does its controls.
#[derive(Clone, Debug)]
pub struct Dialogs<K> {
    open: Option<(K, Modal)>,
}

impl<K> Default for Dialogs<K> {
    fn default() -> Self {
        Self { open: None }
    }
}

impl<K> Dialogs<K> {
    /// Opens a dialog, scrolled to its top, in place of any other.
    pub fn open(&mut self, kind: K) {
        self.open = Some((kind, Modal::default()));
    }

    /// Closes the open dialog, and says which it was.
    pub fn close(&mut self) -> Option<K> {
        self.open.take().map(|(kind, _)| kind)
    }

    /// Whether a dialog is open.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// The open dialog.
    pub fn current(&self) -> Option<&K> {
        self.open.as_ref().map(|(kind, _)| kind)
    }

    /// The open dialog, to change what it holds while its focus and scrolling stay.
    pub fn current_mut(&mut self) -> Option<&mut K> {
        self.open.as_mut().map(|(kind, _)| kind)
    }

    /// Gives an event to the open dialog, which `dialog` describes, and returns its action.
    pub fn handle<A: Clone + 'static>(
        &mut self,
        event: &Event,
        dialog: &Dialog<A>,
        ctx: &mut Context,
    ) -> Option<A> {
        let (_, modal) = self.open.as_mut()?;
        modal.handle(event, dialog, ctx)
    }

    /// Draws the open dialog, if there is one, as `describe` has it.
    pub fn draw<A: Clone + 'static>(
        &self,
        canvas: &mut Canvas,
        describe: impl FnOnce(&K) -> Dialog<A>,
    ) {
        if let Some((kind, modal)) = &self.open {
            modal.draw(canvas, &describe(kind));
        }
    }
}
