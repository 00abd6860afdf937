//! One stack of layers over a game: its dialogs, its menu bar and its controls.

use super::interaction::Interaction;
use super::menu::MenuBar;
use super::modal::Modal;
use super::{Control, Dialog, Menu, Reply};
use crate::kit::{Canvas, Context, Event, Key, Rect};
use std::any::Any;
use std::hash::Hash;
use std::rc::Rc;

/// Any game's action. The widgets work on these, so that their code is compiled once for all games.
type AnyAction = Rc<dyn Any>;

/// What lies over a game at this moment. A plain list of controls converts to it.
pub struct Layers<A> {
    controls: Vec<Control<A>>,
    bar: Rect,
    menus: Vec<Menu<A>>,
    dialog: Option<Dialog<A>>,
}

impl<A> Layers<A> {
    /// Controls, with nothing above them.
    pub fn new(controls: Vec<Control<A>>) -> Self {
        Self { controls, bar: Rect::default(), menus: Vec::new(), dialog: None }
    }

    /// Adds menus whose titles stand in `bar`. F10 opens the first.
    pub fn menus(self, bar: Rect, menus: impl Into<Vec<Menu<A>>>) -> Self {
        Self { bar, menus: menus.into(), ..self }
    }

    /// Adds the description of [`Ui::dialog`], if one is open.
    pub fn dialog(self, dialog: Option<Dialog<A>>) -> Self {
        Self { dialog, ..self }
    }
}

impl<A: Clone + 'static> Layers<A> {
    fn erase_type(self) -> Layers<AnyAction> {
        let erase: fn(A) -> AnyAction = |action| Rc::new(action);
        Layers {
            controls: self.controls.into_iter().map(|it| it.map(erase)).collect(),
            bar: self.bar,
            menus: self.menus.into_iter().map(|it| it.map(erase)).collect(),
            dialog: self.dialog.map(|it| it.map(erase)),
        }
    }
}

impl<A: Clone, C: AsRef<[Control<A>]> + ?Sized> From<&C> for Layers<A> {
    fn from(controls: &C) -> Self {
        Self::new(controls.as_ref().to_vec())
    }
}

/// The state of a game's [`Layers`]: which dialogs and menu are open, and what is hovered,
/// pressed, focused or scrolled. `K` is the game's own list of dialogs.
///
/// Tab moves the focus, and Enter or Space uses it. Until Tab is pressed or a field is clicked,
/// keys are left to the game.
#[derive(Clone, Debug)]
pub struct Ui<K = ()> {
    controls: Interaction,
    menu_bar: MenuBar,
    /// The topmost is last. Only that one shows.
    dialogs: Vec<(K, Modal)>,
}

impl<K> Default for Ui<K> {
    fn default() -> Self {
        let (controls, menu_bar, dialogs) = Default::default();
        Self { controls, menu_bar, dialogs }
    }
}

impl<K> Ui<K> {
    /// For screens with no other use for the arrow keys: they move the focus too.
    pub fn with_arrows() -> Self {
        Self { controls: Interaction::with_arrows(), ..Self::default() }
    }

    /// Opens a dialog, scrolled to its top, in place of all others.
    pub fn open(&mut self, kind: K) {
        self.close_all();
        self.push(kind);
    }

    /// Opens a dialog over the open one, which comes back when this one closes.
    pub fn push(&mut self, kind: K) {
        self.release();
        self.dialogs.push((kind, Modal::default()));
    }

    /// Closes the topmost dialog, and says which it was.
    pub fn close(&mut self) -> Option<K> {
        self.dialogs.pop().map(|(kind, _)| kind)
    }

    /// Closes every dialog and the open menu.
    pub fn close_all(&mut self) {
        self.dialogs.clear();
        self.menu_bar = MenuBar::default();
    }

    /// The topmost dialog.
    pub fn dialog(&self) -> Option<&K> {
        self.dialogs.last().map(|(kind, _)| kind)
    }

    /// The topmost dialog, to change what it holds while its focus and scrolling stay.
    pub fn dialog_mut(&mut self) -> Option<&mut K> {
        self.dialogs.last_mut().map(|(kind, _)| kind)
    }

    /// Whether a dialog or a menu is open, and so takes all input.
    pub fn is_covered(&self) -> bool {
        !self.dialogs.is_empty() || self.menu_bar.is_open()
    }

    /// Closes the open menu, and takes the hover, the press and the focus from the controls.
    pub fn release(&mut self) {
        self.controls.release();
        self.menu_bar = MenuBar::default();
    }

    /// Puts the focus on the control that has this [`id`](Control::id).
    pub fn focus(&mut self, id: impl Hash) {
        self.controls.focus_id(id);
    }

    /// Offers an event to the dialog, then the menus, then the controls. The game may use what
    /// they ignore. Under a dialog, that is only what is no input, such as a link or a file.
    pub fn handle<A: Clone + 'static>(
        &mut self,
        event: &Event,
        layers: impl Into<Layers<A>>,
        ctx: &mut Context,
    ) -> Reply<A> {
        match self.offer(event, &layers.into().erase_type(), ctx) {
            Reply::Ignored => Reply::Ignored,
            Reply::Consumed => Reply::Consumed,
            Reply::Action(action) => {
                action.downcast_ref().cloned().map_or(Reply::Consumed, Reply::Action)
            }
        }
    }

    fn offer(
        &mut self,
        event: &Event,
        layers: &Layers<AnyAction>,
        ctx: &mut Context,
    ) -> Reply<AnyAction> {
        if let (Some((_, modal)), Some(dialog)) = (self.dialogs.last_mut(), &layers.dialog) {
            return match modal.handle(event, dialog, ctx) {
                Some(action) => Reply::Action(action),
                None if event.is_input() => Reply::Consumed,
                None => Reply::Ignored,
            };
        }
        if self.tab_into_menus(event, layers) {
            return Reply::Consumed;
        }
        match self.menu_bar.handle(event, layers.bar, &layers.menus, ctx) {
            Reply::Ignored => self.controls.handle(event, &layers.controls, ctx),
            reply => {
                self.controls.drop_focus();
                reply
            }
        }
    }

    /// Draws the layers, from the controls up.
    pub fn draw<A: Clone + 'static>(&self, canvas: &mut Canvas, layers: impl Into<Layers<A>>) {
        self.draw_around(canvas, layers, |_| {});
    }

    /// Draws the layers, with something between the controls and the menus, such as a held card.
    pub fn draw_around<A: Clone + 'static>(
        &self,
        canvas: &mut Canvas,
        layers: impl Into<Layers<A>>,
        between: impl FnOnce(&mut Canvas),
    ) {
        let layers = layers.into().erase_type();
        self.controls.draw(canvas, &layers.controls);
        between(canvas);
        self.menu_bar.draw(canvas, layers.bar, &layers.menus);
        if let (Some((_, modal)), Some(dialog)) = (self.dialogs.last(), &layers.dialog) {
            modal.draw(canvas, dialog);
        }
    }

    /// Makes Tab go round the menus and the controls, and says whether it has entered the menus.
    fn tab_into_menus(&mut self, event: &Event, layers: &Layers<AnyAction>) -> bool {
        let (Event::Key(press), Some(end)) = (event, layers.menus.len().checked_sub(1)) else {
            return false;
        };
        if press.key != Key::Tab {
            return false;
        }
        let (first, last) = if press.shift { (end, 0) } else { (0, end) };
        if self.menu_bar.open == Some(last) && layers.controls.iter().any(Control::is_usable) {
            self.menu_bar = MenuBar::default();
        } else if !self.menu_bar.is_open() && self.controls.is_at_end(press.shift, &layers.controls)
        {
            self.controls.release();
            self.menu_bar.step_to(first, &layers.menus);
            return true;
        }
        false
    }
}
