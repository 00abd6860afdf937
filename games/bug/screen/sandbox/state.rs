//! What the picture, the controls and the dialogs are described from.

use super::layout::Layout;
use super::size_form::SizeForm;
use crate::games::bug::screen::field::{FieldView, Viewport};
use crate::games::bug::session::Sandbox;
use crate::kit::Screen;

/// A read-only look at free play, for one event or one picture.
pub struct PanelState<'a> {
    pub sandbox: &'a Sandbox,
    pub size_form: &'a SizeForm,
    pub field: &'a FieldView,
    pub screen: Screen,
    pub layout: Layout,
    pub view: Viewport,
}
