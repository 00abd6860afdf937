//! Sends each frame's outline to the page, where packaging/web/app/mirror.js makes elements of it.

use super::page;
use crate::kit::outline::{Node, Outline};
use crate::kit::{Lang, Rect};
use nanoserde::SerJson;

/// While things move by themselves, one frame in so many is outlined.
const FRAMES_PER_OUTLINE: u8 = 6;

/// What the page was last told.
#[derive(Default)]
pub struct Mirror {
    outline: Outline,
    /// The language, and the CSS pixels in a logical one.
    setting: Option<(Lang, f32)>,
    frames_skipped: u8,
}

/// An outline, as the script reads it.
#[derive(SerJson)]
struct Message {
    lang: String,
    things: Vec<Thing>,
    /// An index, or -1.
    focus: i32,
}

/// A node, as the script reads it.
#[derive(SerJson)]
struct Thing {
    depth: u8,
    role: String,
    /// What stays the same when a control is renamed. Other things have none.
    id: String,
    name: String,
    value: String,
    note: String,
    rect: Vec<i32>,
    enabled: bool,
    selected: bool,
}

impl Thing {
    fn new(node: &Node, zoom: f32) -> Self {
        let Rect { x, y, w, h } = node.rect;
        Self {
            depth: node.depth,
            role: node.role.name().to_owned(),
            id: node.id.map(|id| format!("{:x} {}", id.key, id.nth)).unwrap_or_default(),
            name: node.name.clone(),
            value: node.value.clone(),
            note: node.note.clone(),
            rect: [x, y, w, h].map(|length| (length * zoom).round() as i32).to_vec(),
            enabled: node.is_enabled,
            selected: node.is_selected,
        }
    }
}

impl Mirror {
    /// Whether this frame is to be outlined.
    pub fn is_due(&mut self, is_animating: bool) -> bool {
        let is_due = !is_animating || self.frames_skipped + 1 == FRAMES_PER_OUTLINE;
        self.frames_skipped = if is_due { 0 } else { self.frames_skipped + 1 };
        is_due
    }

    /// Tells the page of an outline, unless nothing in it has changed.
    pub fn show(&mut self, outline: Outline, lang: Lang, zoom: f32) {
        if outline.nodes() == self.outline.nodes() && self.setting == Some((lang, zoom)) {
            return;
        }
        let message = Message {
            lang: lang.code().replace('_', "-"),
            things: outline.nodes().iter().map(|node| Thing::new(node, zoom)).collect(),
            focus: outline.focus().map_or(-1, |index| index as i32),
        };
        page::mirror(&message.serialize_json());
        self.outline = outline;
        self.setting = Some((lang, zoom));
    }

    /// Where the node is that the page knows by this index.
    pub fn area_of(&self, index: usize) -> Option<Rect> {
        self.outline.nodes().get(index).map(|node| node.rect)
    }
}
