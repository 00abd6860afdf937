//! Turning events on controls into actions.

use super::control::{Control, Kind, hash, id_at, index_of};
use super::editor::Editor;
use super::look::{self, State};
use crate::kit::context::{Effect, SettingChange};
use crate::kit::outline::ControlId;
use crate::kit::{
    Canvas, Context, Direction, Event, Key, KeyPress, Note, Phase, Pointer, Rect, Sound, Vec2,
    topmost,
};
use std::hash::Hash;

static CLICK: Sound = Sound::new("click", &[Note::tone(620.0, 45).to(480.0).volume(0.45)]);

/// What controls made of an event.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply<A> {
    /// It was not for them, so the game may use it.
    Ignored,
    /// It was for them, but asks nothing of the game.
    Consumed,
    /// The player used a control.
    Action(A),
}

impl<A> Reply<A> {
    /// The action, if there is one.
    pub fn action(self) -> Option<A> {
        if let Self::Action(action) = self { Some(action) } else { None }
    }
}

/// Remembers which of a list of controls is hovered, pressed and focused.
#[derive(Clone, Debug, Default)]
pub(super) struct Interaction {
    hovered: Option<ControlId>,
    pressed: Option<ControlId>,
    /// The label that the pressed control had. One that changes before the release does nothing.
    pressed_label: String,
    /// With its index, so that if it goes, the control in its place gets the focus.
    focused: Option<(ControlId, usize)>,
    arrows_move_focus: bool,
    editor: Editor,
}

impl Interaction {
    pub fn with_arrows() -> Self {
        Self { arrows_move_focus: true, ..Self::default() }
    }

    /// Forgets the hover, the press and the focus.
    pub fn release(&mut self) {
        self.drop_press();
        self.drop_focus();
    }

    pub fn drop_focus(&mut self) {
        self.focused = None;
    }

    pub fn focus_id(&mut self, id: impl Hash) {
        self.focused = Some((ControlId { key: hash(id), nth: 0 }, usize::MAX));
    }

    /// The index of the focused control.
    pub fn focused<A>(&self, controls: &[Control<A>]) -> Option<usize> {
        let (id, index) = self.focused?;
        let is_there = |&index: &usize| controls.get(index).is_some_and(|it| !it.is_decoration());
        index_of(controls, id).or(Some(index).filter(is_there))
    }

    fn set_focus<A>(&mut self, index: Option<usize>, controls: &[Control<A>]) {
        self.focused = index.map(|index| (id_at(controls, index), index));
    }

    /// Offers an event to the controls.
    pub fn handle<A: Clone>(
        &mut self,
        event: &Event,
        controls: &[Control<A>],
        ctx: &mut Context,
    ) -> Reply<A> {
        self.set_focus(self.focused(controls), controls);
        match event {
            Event::Pointer(pointer) => self.point(pointer, controls, ctx),
            Event::Key(press) if press.key == Key::Tab => self.tab(press.shift, controls),
            Event::Key(_) | Event::Text(_) | Event::Paste(_) => self.type_in(event, controls, ctx),
            Event::SecondaryClick { at } if control_at(*at, controls).is_some() => Reply::Consumed,
            Event::FocusOn { area } => self.focus_on(*area, controls),
            Event::FocusLost | Event::Resized => {
                self.hovered = None;
                Reply::Ignored
            }
            _ => Reply::Ignored,
        }
    }

    /// Draws the controls.
    pub fn draw<A>(&self, canvas: &mut Canvas, controls: &[Control<A>]) {
        self.draw_some(canvas, controls, 0..controls.len());
        self.draw_tooltip(canvas, controls);
    }

    pub fn draw_some<A>(
        &self,
        canvas: &mut Canvas,
        controls: &[Control<A>],
        which: std::ops::Range<usize>,
    ) {
        let focused = self.focused(controls);
        for index in which {
            let (control, id) = (&controls[index], id_at(controls, index));
            let is_hovered = self.hovered == Some(id) && control.is_enabled;
            let state = State {
                id,
                is_hovered,
                is_pressed: is_hovered && self.pressed == Some(id),
                editor: (focused == Some(index)).then_some(&self.editor),
            };
            look::draw(canvas, control, &state);
        }
    }

    pub fn draw_tooltip<A>(&self, canvas: &mut Canvas, controls: &[Control<A>]) {
        let hovered = self.hovered.and_then(|id| index_of(controls, id));
        if let Some(index) = hovered.or(self.focused(controls)) {
            look::draw_tooltip(canvas, &controls[index]);
        }
    }

    /// Whether the press is on a control that follows the pointer.
    pub fn is_dragging<A>(&self, controls: &[Control<A>]) -> bool {
        let pressed = self.pressed.and_then(|id| index_of(controls, id));
        pressed.is_some_and(|index| !matches!(controls[index].kind, Kind::Press { .. }))
    }

    pub fn drop_press(&mut self) {
        self.hovered = None;
        self.pressed = None;
    }

    pub fn focus<A>(&mut self, index: usize, controls: &[Control<A>]) {
        self.set_focus(Some(index), controls);
        self.hovered = None;
        if let Kind::Field { text, .. } = &controls[index].kind {
            self.editor.select_all(text);
        }
    }

    /// Focuses the amber button, or else the first control.
    pub fn focus_default<A>(&mut self, controls: &[Control<A>]) {
        let primary = controls.iter().rposition(Control::is_primary);
        if let Some(index) = primary.or(controls.iter().position(Control::is_usable)) {
            self.focus(index, controls);
        }
    }

    /// Focuses the control that fills an area, or else gives the focus up to the game.
    fn focus_on<A>(&mut self, area: Rect, controls: &[Control<A>]) -> Reply<A> {
        let fills_area = |control: &Control<A>| {
            let corners = control.rect.point().distance(area.point());
            control.is_usable() && corners + control.rect.size().distance(area.size()) < 0.5
        };
        let Some(index) = controls.iter().rposition(fills_area) else {
            self.focused = None;
            return Reply::Ignored;
        };
        if self.focused(controls) != Some(index) {
            self.focus(index, controls);
        }
        Reply::Consumed
    }

    /// Whether Tab would have to start over, having no further control to go to.
    pub fn is_at_end<A>(&self, backwards: bool, controls: &[Control<A>]) -> bool {
        let Some(focused) = self.focused(controls) else {
            return true;
        };
        let rest = if backwards { &controls[..focused] } else { &controls[focused + 1..] };
        !rest.iter().any(Control::is_usable)
    }

    fn point<A: Clone>(
        &mut self,
        pointer: &Pointer,
        controls: &[Control<A>],
        ctx: &mut Context,
    ) -> Reply<A> {
        let under = control_at(pointer.at, controls);
        let under_id = under.map(|index| id_at(controls, index));
        let was_focused = self.focused(controls);
        if pointer.phase == Phase::Down {
            self.pressed = under_id;
            self.pressed_label = under.map_or(String::new(), |index| controls[index].label.clone());
            let is_field =
                |&index: &usize| controls[index].is_field() && controls[index].is_enabled;
            self.set_focus(under.filter(is_field), controls);
        }
        let pressed = self.pressed.and_then(|id| index_of(controls, id));
        self.hovered = under_id.filter(|_| pointer.phase == Phase::Hover || under == pressed);
        if matches!(pointer.phase, Phase::Up | Phase::Cancel | Phase::Hover) {
            self.pressed = None;
        }
        if matches!(pointer.phase, Phase::Up | Phase::Cancel) {
            self.hovered = None;
        }
        let Some(control) =
            pressed.filter(|_| pointer.phase != Phase::Hover).and_then(|index| controls.get(index))
        else {
            return Reply::Ignored;
        };
        match (&control.kind, pointer.phase) {
            _ if !control.is_enabled => {}
            (Kind::Press { action, .. }, Phase::Up)
                if under == pressed && control.label == self.pressed_label =>
            {
                return activate(action, control.change, ctx);
            }
            (Kind::Slider { step, on_change, .. }, Phase::Down | Phase::Drag) => {
                let track = look::slider_track(control.rect);
                let value = (pointer.at.x - track.x) / track.w.max(1.0);
                return Reply::Action(on_change(((value / step).round() * step).clamp(0.0, 1.0)));
            }
            (Kind::Field { text, .. }, Phase::Down)
                if was_focused != pressed || pointer.clicks > 1 =>
            {
                self.editor.select_all(text);
            }
            (Kind::Field { text, .. }, Phase::Down) => {
                self.editor.point(text, control.rect, pointer.at.x, false)
            }
            (Kind::Field { text, .. }, Phase::Drag) if pointer.has_strayed => {
                self.editor.point(text, control.rect, pointer.origin.x, false);
                self.editor.point(text, control.rect, pointer.at.x, true);
            }
            _ => {}
        }
        Reply::Consumed
    }

    fn tab<A>(&mut self, backwards: bool, controls: &[Control<A>]) -> Reply<A> {
        let count = controls.len();
        let start =
            self.focused(controls).unwrap_or(if backwards { 0 } else { count.saturating_sub(1) });
        let mut order =
            (1..=count).map(|n| (start + if backwards { count - n } else { n }) % count);
        if let Some(next) = order.find(|&index| controls[index].is_usable()) {
            self.focus(next, controls);
        }
        Reply::Consumed
    }

    /// Gives a key, a character or a paste to the focused control.
    fn type_in<A: Clone>(
        &mut self,
        event: &Event,
        controls: &[Control<A>],
        ctx: &mut Context,
    ) -> Reply<A> {
        let press = if let Event::Key(press) = event { Some(*press) } else { None };
        let is_from_pad = ctx.pad().is_some();
        let focused = self
            .focused(controls)
            .map(|index| &controls[index])
            .filter(|control| control.is_enabled);
        match (focused.map(|control| &control.kind), press.map(|press| press.key)) {
            (Some(_), Some(Key::Escape)) if !self.arrows_move_focus => self.focused = None,
            (Some(Kind::Press { action, .. }), Some(Key::Enter | Key::Space)) => {
                if press.is_some_and(|press| !press.is_repeat) {
                    return activate(action, focused.and_then(|control| control.change), ctx);
                }
            }
            (
                Some(Kind::Slider { value, step, on_change, .. }),
                Some(Key::Arrow(way @ (Direction::Left | Direction::Right))),
            ) => {
                let change = way.vector().x * step * (0.02 / step).ceil();
                return Reply::Action(on_change((value + change).clamp(0.0, 1.0)));
            }
            (Some(Kind::Field { on_enter, .. }), Some(key))
                if key == Key::Enter || key == Key::Space && is_from_pad =>
            {
                let Some(action) = on_enter else { return Reply::Ignored };
                self.focused = None;
                return Reply::Action(action.clone());
            }
            (Some(Kind::Field { text, on_change, is_numeric: true, .. }), Some(key))
                if is_from_pad && !press.is_some_and(leaves_field) =>
            {
                return dialled(text, key)
                    .map_or(Reply::Consumed, |it| Reply::Action(on_change(it)));
            }
            (Some(Kind::Field { text, on_change, .. }), _) if !press.is_some_and(leaves_field) => {
                let changed = self.editor.edit(event, text, ctx);
                return changed.map_or(Reply::Consumed, |text| Reply::Action(on_change(text)));
            }
            (_, Some(Key::Arrow(way))) => return self.move_focus(way, controls),
            _ => return Reply::Ignored,
        }
        Reply::Consumed
    }

    /// Focuses the nearest control in a direction.
    fn move_focus<A>(&mut self, way: Direction, controls: &[Control<A>]) -> Reply<A> {
        if !self.arrows_move_focus {
            self.focused = None;
            return Reply::Ignored;
        }
        let Some(from) = self.focused(controls).map(|index| controls[index].rect) else {
            return self.tab(way == Direction::Up, controls);
        };
        let (along, across) = (way.vector(), way.vector().perp().abs());
        let cost = |control: &Control<A>| {
            let offset = control.rect.center() - from.center();
            let gaps = offset.abs() - (control.rect.size() + from.size()) / 2.0;
            let (ahead, aside) = (gaps.dot(along.abs()), gaps.dot(across).max(0.0));
            let is_ahead = control.is_usable() && offset.dot(along) > 0.0 && ahead > -1.0;
            let weight = if along.x == 0.0 { 0.1 } else { 50.0 };
            is_ahead.then(|| ahead + weight * aside + 0.01 * offset.dot(across).abs())
        };
        let costs = controls
            .iter()
            .enumerate()
            .filter_map(|(index, control)| Some((index, cost(control)?)));
        match costs.min_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((index, _)) => self.focus(index, controls),
            None => return Reply::Ignored,
        }
        Reply::Consumed
    }
}

/// Presses a button.
fn activate<A: Clone>(action: &A, change: Option<SettingChange>, ctx: &mut Context) -> Reply<A> {
    ctx.play(&CLICK);
    let Some(change) = change else { return Reply::Action(action.clone()) };
    ctx.effects.push(Effect::ChangeSetting(change));
    Reply::Consumed
}

/// The index of the topmost control at a point.
fn control_at<A>(at: Vec2, controls: &[Control<A>]) -> Option<usize> {
    let solid = controls.iter().enumerate().filter(|(_, control)| !control.is_decoration());
    topmost(solid.map(|(index, control)| (index, control.rect)), at)
}

/// A field's number after a gamepad's press: left and right step it, and the triggers, which come as
/// undo and redo, take a digit off and add one.
fn dialled(text: &str, key: Key) -> Option<String> {
    let number: u64 = if text.is_empty() { 0 } else { text.parse().ok()? };
    let changed = match key {
        Key::Arrow(Direction::Left) => number.checked_sub(1),
        Key::Arrow(Direction::Right) => number.checked_add(1),
        Key::Char('z') => Some(number / 10),
        Key::Char('y') => number.checked_mul(10),
        _ => None,
    };
    changed.map(|number| number.to_string())
}

fn leaves_field(press: KeyPress) -> bool {
    matches!(press.key, Key::Escape | Key::F(_) | Key::Arrow(Direction::Up | Direction::Down))
}
