//! Descriptions of controls.

use super::Icon;
use crate::kit::context::SettingChange;
use crate::kit::outline::{ControlId, Node, Role, SecondPress};
use crate::kit::{Canvas, Color, Rect, TextStyle};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::mem::discriminant;
use std::rc::Rc;

/// A screen reader is given no more than this of a field, which can hold megabytes.
const MAX_SPOKEN_BYTES: usize = 2000;

/// Draws something into a rectangle.
pub(super) type Painter = Rc<dyn Fn(&mut Canvas, Rect)>;

/// How a control that is pressed looks.
#[derive(Clone)]
pub(super) enum Face {
    Plain,
    Primary,
    Quiet,
    /// A line of a menu or a list, with a note at its right.
    Item(String),
    /// One of several in a [`segments`](super::dialog::segments) row.
    Segment,
    Toggle,
    Picture(Painter),
}

/// Where a button's label goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Caption {
    Beside,
    Below,
    Tooltip,
}

/// What a control does.
#[derive(Clone)]
pub(super) enum Kind<A> {
    Press {
        action: A,
        face: Face,
    },
    Slider {
        value: f32,
        step: f32,
        track: Vec<Color>,
        on_change: Rc<dyn Fn(f32) -> A>,
    },
    Field {
        text: String,
        on_change: Rc<dyn Fn(String) -> A>,
        on_enter: Option<A>,
        is_numeric: bool,
    },
    Decoration(Painter),
}

/// One control, with the action of type `A` that using it stands for.
///
/// Every control has a label, shown or not. A screen reader reads it, and tests find the control by it.
/// The focus and a screen reader follow a control by the variant of its action and its order
/// among those of that variant, unless it has an [`id`](Self::id).
#[derive(Clone)]
pub struct Control<A> {
    key: u64,
    pub(super) rect: Rect,
    pub(super) label: String,
    pub(super) kind: Kind<A>,
    pub(super) icon: Option<Icon>,
    pub(super) caption: Caption,
    pub(super) is_enabled: bool,
    pub(super) is_selected: bool,
    pub(super) spoken: Spoken,
    /// What it asks of the shell, in place of its action.
    pub(super) change: Option<SettingChange>,
}

/// What a control's entry in the frame's outline needs beyond its look.
#[derive(Clone, Default)]
pub(super) struct Spoken {
    /// In place of the label.
    name: Option<String>,
    note: String,
    /// In place of the one that its kind gives.
    role: Option<Role>,
    second_press: SecondPress,
}

impl<A> Control<A> {
    fn new(rect: Rect, label: impl Into<String>, kind: Kind<A>) -> Self {
        let (label, caption) = (label.into(), Caption::Beside);
        let key = match &kind {
            Kind::Press { action, .. } => hash(("press", discriminant(action))),
            other => hash(discriminant(other)),
        };
        Self {
            key,
            rect,
            label,
            kind,
            icon: None,
            caption,
            is_enabled: true,
            is_selected: false,
            spoken: Spoken::default(),
            change: None,
        }
    }

    /// A button.
    pub fn button(rect: Rect, label: impl Into<String>, action: A) -> Self {
        Self::new(rect, label, Kind::Press { action, face: Face::Plain })
    }

    /// A button that shows an icon, and its label only under the mouse or the focus.
    pub fn icon_button(rect: Rect, icon: Icon, label: impl Into<String>, action: A) -> Self {
        Self { caption: Caption::Tooltip, ..Self::button(rect, label, action).icon(icon) }
    }

    /// A line of a list, with a note such as a shortcut at its right.
    pub fn item(rect: Rect, label: impl Into<String>, note: impl Into<String>, action: A) -> Self {
        Self::button(rect, label, action).face(Face::Item(note.into()))
    }

    /// A switch with its label at the left.
    pub fn toggle(rect: Rect, label: impl Into<String>, is_on: bool, action: A) -> Self {
        Self::button(rect, label, action).face(Face::Toggle).selected(is_on)
    }

    /// A button that the caller draws.
    pub fn picture(
        rect: Rect,
        label: impl Into<String>,
        action: A,
        draw: impl Fn(&mut Canvas, Rect) + 'static,
    ) -> Self {
        Self::button(rect, label, action).face(Face::Picture(Rc::new(draw)))
    }

    /// A slider from 0 to 1 that moves in this many equal steps.
    pub fn slider(
        rect: Rect,
        label: impl Into<String>,
        value: f32,
        steps: u16,
        on_change: impl Fn(f32) -> A + 'static,
    ) -> Self {
        let (step, on_change) = (1.0 / f32::from(steps.max(1)), Rc::new(on_change));
        Self::new(rect, label, Kind::Slider { value, step, track: Vec::new(), on_change })
    }

    /// A line of text that can be edited, selected, copied and pasted into. The label shows while
    /// it is empty. The caller keeps the text, and may refuse or correct a change.
    pub fn field(
        rect: Rect,
        label: impl Into<String>,
        text: impl Into<String>,
        on_change: impl Fn(String) -> A + 'static,
    ) -> Self {
        let kind = Kind::Field {
            text: text.into(),
            on_change: Rc::new(on_change),
            on_enter: None,
            is_numeric: false,
        };
        Self::new(rect, label, kind)
    }

    /// A line of text that does nothing.
    pub fn label(rect: Rect, text: impl Into<String>, style: TextStyle) -> Self {
        let text = text.into();
        Self::decoration(rect, move |canvas, rect| canvas.text(&text, rect, style))
    }

    /// A drawing that does nothing.
    pub fn decoration(rect: Rect, draw: impl Fn(&mut Canvas, Rect) + 'static) -> Self {
        Self::new(rect, "", Kind::Decoration(Rc::new(draw)))
    }

    /// Makes a button the amber one. It acts [`once`](Self::once) on a double click.
    pub fn primary(self) -> Self {
        self.face(Face::Primary).once()
    }

    /// Leaves a button with no background until it is pointed at.
    pub fn quiet(self) -> Self {
        self.face(Face::Quiet)
    }

    /// Puts an icon before the label.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Puts an icon above a small label, as in a toolbar.
    pub fn icon_above(self, icon: Icon) -> Self {
        Self { caption: Caption::Below, ..self.icon(icon) }
    }

    /// A control that is not enabled is faint and does nothing.
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Shows a button as the chosen one of several.
    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    /// Gives a field an action for the Enter key.
    pub fn on_enter(mut self, action: A) -> Self {
        if let Kind::Field { on_enter, .. } = &mut self.kind {
            *on_enter = Some(action);
        }
        self
    }

    /// Has a field raise a phone's keyboard of digits.
    pub fn numeric(mut self) -> Self {
        if let Kind::Field { is_numeric, .. } = &mut self.kind {
            *is_numeric = true;
        }
        self
    }

    /// Gives a screen reader a fuller name, where the label leans on what is drawn around it.
    pub fn spoken_as(mut self, name: impl Into<String>) -> Self {
        self.spoken.name = Some(name.into());
        self
    }

    /// Has a screen reader read this after the name, and again whenever using the control changes it.
    pub fn spoken_note(mut self, note: impl Into<String>) -> Self {
        self.spoken.note = note.into();
        self
    }

    /// Lets quick presses all count though each changes the label, or its dialog's title.
    ///
    /// Otherwise it is taken for a control that has just appeared under the pointer, and such a
    /// one ignores the rest of a double click.
    pub fn repeatable(mut self) -> Self {
        self.spoken.second_press = SecondPress::Counts;
        self
    }

    /// Has a double click count as one, for a button such as New game or Next.
    pub fn once(mut self) -> Self {
        self.spoken.second_press = SecondPress::Ignored;
        self
    }

    /// Names a control in a list whose members come, go or change places.
    pub fn id(self, id: impl Hash) -> Self {
        Self { key: hash(id), ..self }
    }

    /// Has it change one of the program's settings, and not give its action.
    pub(super) fn changes(self, change: SettingChange) -> Self {
        Self { change: Some(change), ..self.id(discriminant(&change)) }
    }

    /// The same control in another place.
    pub(super) fn at(self, rect: Rect) -> Self {
        Self { rect, ..self }
    }

    /// The same control, with its action converted for an owner that has other actions too.
    pub fn map<B>(self, convert: impl Fn(A) -> B + 'static) -> Control<B>
    where
        A: 'static,
    {
        let Self { key, rect, label, kind, icon, caption, is_enabled, is_selected, spoken, change } =
            self;
        let kind = match kind {
            Kind::Press { action, face } => Kind::Press { action: convert(action), face },
            Kind::Slider { value, step, track, on_change } => {
                let on_change = Rc::new(move |value| convert(on_change(value)));
                Kind::Slider { value, step, track, on_change }
            }
            Kind::Field { text, on_change, on_enter, is_numeric } => {
                let on_enter = on_enter.map(&convert);
                let on_change = Rc::new(move |text| convert(on_change(text)));
                Kind::Field { text, on_change, on_enter, is_numeric }
            }
            Kind::Decoration(paint) => Kind::Decoration(paint),
        };
        Control { key, rect, label, kind, icon, caption, is_enabled, is_selected, spoken, change }
    }

    pub(super) fn role(mut self, role: Role) -> Self {
        self.spoken.role = Some(role);
        self
    }

    /// Its entry in the frame's outline.
    pub(super) fn node(&self, id: ControlId, has_focus: bool) -> Node {
        let (role, value) = match &self.kind {
            Kind::Press { face: Face::Toggle, .. } => (Role::Switch, String::new()),
            Kind::Slider { value, .. } => {
                (Role::Slider, ((value * 100.0).round() as u8).to_string())
            }
            Kind::Field { text, .. } => {
                (Role::Field, text[..text.floor_char_boundary(MAX_SPOKEN_BYTES)].to_owned())
            }
            Kind::Press { .. } | Kind::Decoration(_) => (Role::Button, String::new()),
        };
        let name = self.spoken.name.as_ref().unwrap_or(&self.label);
        Node {
            value,
            note: self.spoken.note.clone(),
            is_enabled: self.is_enabled,
            is_selected: self.is_selected,
            has_focus,
            id: Some(id),
            second_press: self.spoken.second_press,
            ..Node::new(self.spoken.role.unwrap_or(role), name, self.rect)
        }
    }

    /// Paints a slider's track in these colours, from left to right.
    pub(super) fn track(mut self, colors: Vec<Color>) -> Self {
        if let Kind::Slider { track, .. } = &mut self.kind {
            *track = colors;
        }
        self
    }

    pub(super) fn face(mut self, new: Face) -> Self {
        if let Kind::Press { face, .. } = &mut self.kind {
            *face = new;
        }
        self
    }

    pub(super) fn is_decoration(&self) -> bool {
        matches!(self.kind, Kind::Decoration(_))
    }

    pub(super) fn is_usable(&self) -> bool {
        self.is_enabled && !self.is_decoration()
    }

    pub(super) fn is_primary(&self) -> bool {
        self.is_enabled && matches!(self.kind, Kind::Press { face: Face::Primary, .. })
    }

    pub(super) fn is_field(&self) -> bool {
        matches!(self.kind, Kind::Field { .. })
    }
}

/// The id of the control with this index.
pub(super) fn id_at<A>(controls: &[Control<A>], index: usize) -> ControlId {
    let key = controls[index].key;
    ControlId { key, nth: controls[..index].iter().filter(|other| other.key == key).count() }
}

/// The index of the control with this id.
pub(super) fn index_of<A>(controls: &[Control<A>], id: ControlId) -> Option<usize> {
    (0..controls.len()).filter(|&index| controls[index].key == id.key).nth(id.nth)
}

pub(super) fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
