//! What a frame holds, in words: its controls, its text and the places that a game has named.
//!
//! A screen reader is given this outline, and the shell finds in it what a press lands on.

use crate::kit::{Rect, Vec2, topmost};

/// A place in a game that the keyboard's cursor can be on, such as a card, a pile or a cell.
///
/// When a screen reader goes to it the game gets [`Event::FocusOn`](crate::kit::Event::FocusOn),
/// and should put its cursor there. Pressing it is that event and then the Space key.
#[derive(Clone, Debug)]
pub struct Spot {
    name: String,
    has_focus: bool,
    is_selected: bool,
}

impl Spot {
    /// A place with this name, in the player's language.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), has_focus: false, is_selected: false }
    }

    /// Says whether the cursor is on it. A screen reader reads each spot that the cursor comes to.
    pub fn focused(self, has_focus: bool) -> Self {
        Self { has_focus, ..self }
    }

    /// Says whether it is picked up or chosen.
    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }

    pub(crate) fn into_node(self, rect: Rect) -> Node {
        let Self { name, has_focus, is_selected } = self;
        Node { has_focus, is_selected, ..Node::new(Role::Spot, name, rect) }
    }
}

/// What kind of thing a [`Node`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Text,
    Heading,
    Group,
    Dialog,
    Menu,
    MenuTitle,
    MenuItem,
    Button,
    Switch,
    Slider,
    Field,
    Spot,
}

impl Role {
    /// Whether it is one of the widgets that a pointer can press.
    pub fn is_control(self) -> bool {
        use Role::*;
        matches!(self, MenuTitle | MenuItem | Button | Switch | Slider | Field)
    }

    /// Its name in tests and in the page's script.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Heading => "heading",
            Self::Group => "group",
            Self::Dialog => "dialog",
            Self::Menu => "menu",
            Self::MenuTitle => "menutitle",
            Self::MenuItem => "menuitem",
            Self::Button => "button",
            Self::Switch => "switch",
            Self::Slider => "slider",
            Self::Field => "textbox",
            Self::Spot => "spot",
        }
    }
}

/// Tells a control from the others in its list, whatever its label and place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ControlId {
    /// A hash of the control's own id, or else of the kind of its action.
    pub key: u64,
    /// How many controls before it have the same key.
    pub nth: usize,
}

/// What the second press of a double click does to a control.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SecondPress {
    /// It counts unless the first has changed the control's label, or its dialog's title.
    #[default]
    CountsIfUnchanged,
    Counts,
    Ignored,
}

/// One thing on the screen.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Node {
    /// How many groups, menus and dialogs it lies in.
    pub depth: u8,
    pub role: Role,
    pub name: String,
    /// A field's text, or a slider's position in percent.
    pub value: String,
    /// What is read after the name.
    pub note: String,
    /// Its place on the screen.
    pub rect: Rect,
    /// Whether it is not scrolled out of sight.
    pub is_in_view: bool,
    pub is_enabled: bool,
    pub is_selected: bool,
    pub has_focus: bool,
    /// Only controls have one.
    pub id: Option<ControlId>,
    pub second_press: SecondPress,
}

impl Node {
    pub fn new(role: Role, name: impl Into<String>, rect: Rect) -> Self {
        Self {
            depth: 0,
            role,
            name: name.into(),
            value: String::new(),
            note: String::new(),
            rect,
            is_in_view: true,
            is_enabled: true,
            is_selected: false,
            has_focus: false,
            id: None,
            second_press: SecondPress::default(),
        }
    }
}

/// What becomes of text that is drawn.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum TextUse {
    /// Each piece is a node.
    #[default]
    Nodes,
    /// It joins the note of the control with this index, which it is drawn in.
    NoteOf(usize),
    Unspoken,
}

/// The nodes of one frame, in the order drawn. Those of a group follow it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    nodes: Vec<Node>,
    depth: u8,
    text_use: TextUse,
}

impl Outline {
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// The dialog that covers everything else, if one is open.
    pub fn dialog(&self) -> Option<&Node> {
        self.nodes.first().filter(|node| node.role == Role::Dialog)
    }

    /// The control that a press at this point lands on.
    pub fn control_at(&self, at: Vec2) -> Option<&Node> {
        let controls = self.nodes.iter().filter(|node| node.role.is_control() && node.is_in_view);
        topmost(controls.map(|node| (node, node.rect)), at)
    }

    /// The node that keys go to. A control with the focus takes them before a game's cursor does.
    pub fn focus(&self) -> Option<usize> {
        let focused = self.nodes.iter().enumerate().filter(|(_, node)| node.has_focus);
        focused.max_by_key(|(_, node)| node.role.is_control()).map(|(index, _)| index)
    }

    /// Adds a node, unless it is a part of a control's picture or of something unspoken.
    pub(super) fn add(&mut self, node: Node) {
        match self.text_use {
            TextUse::Nodes if self.is_echo(&node) => {}
            TextUse::Nodes => self.nodes.push(Node { depth: self.depth, ..node }),
            TextUse::NoteOf(index) => {
                let control = &mut self.nodes[index];
                if !control.name.contains(&node.name) && node.name != control.value {
                    control.note += if control.note.is_empty() { "" } else { ", " };
                    control.note += &node.name;
                }
            }
            TextUse::Unspoken => {}
        }
    }

    /// Adds a node, and takes what is drawn next as its content. Returns what `end` restores.
    pub(super) fn begin(&mut self, node: Node) -> (u8, TextUse) {
        let outer = (self.depth, self.text_use);
        let role = node.role;
        if role == Role::Dialog {
            // Nothing under a dialog can be used.
            *self = Self::default();
        }
        self.add(node);
        match (self.text_use, role) {
            (TextUse::Nodes, Role::Group | Role::Dialog | Role::Menu) => self.depth += 1,
            (TextUse::Nodes, _) if role.is_control() => {
                self.text_use = TextUse::NoteOf(self.nodes.len() - 1);
            }
            _ => self.text_use = TextUse::Unspoken,
        }
        outer
    }

    pub(super) fn end(&mut self, outer: (u8, TextUse)) {
        (self.depth, self.text_use) = outer;
    }

    /// Whether this is text with nothing to say, or the text before it again, as under a shadow.
    fn is_echo(&self, node: &Node) -> bool {
        let repeats = |last: &Node| last.name == node.name && last.rect.overlaps(&node.rect);
        let last_text = self.nodes.last().filter(|last| last.role == Role::Text);
        node.role == Role::Text && (node.name.trim().is_empty() || last_text.is_some_and(repeats))
    }
}
