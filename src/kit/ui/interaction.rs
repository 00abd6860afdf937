//! Turning events on controls into actions.

use super::control::{Control, Kind};
use super::editor::Editor;
use super::look::{self, State};
use crate::kit::{
    Canvas, Context, Direction, Event, Key, KeyPress, Note, Phase, Pointer, Rect, Sound, Vec2,
    topmost,
};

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

/// Remembers which of a list of controls is hovered, pressed and focused.
///
/// Tab moves the focus, and Enter or Space uses it. Until Tab is pressed or a field is clicked,
/// keys are left to the game.
#[derive(Clone, Debug, Default)]
pub struct Ui {
    hovered: Option<usize>,
    pressed: Option<usize>,
    /// The label that the pressed control had, since another may take its place before the release.
    pressed_label: String,
    pub(super) focused: Option<usize>,
    arrows_move_focus: bool,
    editor: Editor,
}

impl Ui {
    /// For screens with no other use for the arrow keys: they move the focus too.
    pub fn with_arrows() -> Self {
        Self { arrows_move_focus: true, ..Self::default() }
    }

    /// Forgets the hover, the press and the focus, as when a dialog covers the controls.
    pub fn release(&mut self) {
        self.drop_press();
        self.focused = None;
    }

    /// Offers an event to the controls.
    pub fn handle<A: Clone>(
        &mut self,
        event: &Event,
        controls: &[Control<A>],
        ctx: &mut Context,
    ) -> Reply<A> {
        self.focused = self.focused.filter(|&index| index < controls.len());
        let reply = match event {
            Event::Pointer(pointer) => self.point(pointer, controls),
            Event::Key(press) if press.key == Key::Tab => self.tab(press.shift, controls),
            Event::Key(_) | Event::Text(_) | Event::Paste(_) => {
                return self.type_in(event, controls, ctx);
            }
            Event::SecondaryClick { at } if control_at(*at, controls).is_some() => Reply::Consumed,
            Event::FocusOn { area } => self.focus_on(*area, controls),
            Event::FocusLost | Event::Resized => {
                self.hovered = None;
                Reply::Ignored
            }
            _ => Reply::Ignored,
        };
        if matches!(
            (&reply, event),
            (Reply::Action(_), Event::Pointer(Pointer { phase: Phase::Up, .. }))
        ) {
            ctx.play(&CLICK);
        }
        reply
    }

    /// Draws the controls.
    pub fn draw<A>(&self, canvas: &mut Canvas, controls: &[Control<A>]) {
        self.draw_some(canvas, controls, 0..controls.len());
        self.draw_tooltip(canvas, controls);
    }

    pub(super) fn draw_some<A>(
        &self,
        canvas: &mut Canvas,
        controls: &[Control<A>],
        which: std::ops::Range<usize>,
    ) {
        for index in which {
            let (control, this) = (&controls[index], Some(index));
            let is_hovered = self.hovered == this && control.is_enabled;
            // When a row goes, mere text may take its place in the list.
            let has_focus = self.focused == this && !control.is_decoration();
            let state = State {
                is_hovered,
                is_pressed: is_hovered && self.pressed == this,
                editor: has_focus.then_some(&self.editor),
            };
            look::draw(canvas, control, &state);
        }
    }

    pub(super) fn draw_tooltip<A>(&self, canvas: &mut Canvas, controls: &[Control<A>]) {
        if let Some(control) = self.hovered.or(self.focused).and_then(|index| controls.get(index)) {
            look::draw_tooltip(canvas, control);
        }
    }

    /// Whether the press is on a control that follows the pointer.
    pub(super) fn is_dragging<A>(&self, controls: &[Control<A>]) -> bool {
        let pressed = self.pressed.and_then(|index| controls.get(index));
        pressed.is_some_and(|control| !matches!(control.kind, Kind::Press { .. }))
    }

    pub(super) fn drop_press(&mut self) {
        self.hovered = None;
        self.pressed = None;
    }

    pub(super) fn focus<A>(&mut self, index: usize, controls: &[Control<A>]) {
        self.focused = Some(index);
        self.hovered = None;
        if let Kind::Field { text, .. } = &controls[index].kind {
            self.editor.select_all(text);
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
        if self.focused != Some(index) {
            self.focus(index, controls);
        }
        Reply::Consumed
    }

    /// Whether Tab would have to start over, having no further control to go to.
    pub(super) fn is_at_end<A>(&self, backwards: bool, controls: &[Control<A>]) -> bool {
        let Some(focused) = self.focused.filter(|&index| index < controls.len()) else {
            return true;
        };
        let rest = if backwards { &controls[..focused] } else { &controls[focused + 1..] };
        !rest.iter().any(Control::is_usable)
    }

    fn point<A: Clone>(&mut self, pointer: &Pointer, controls: &[Control<A>]) -> Reply<A> {
        let under = control_at(pointer.at, controls);
        let was_focused = self.focused;
        if pointer.phase == Phase::Down {
            self.pressed = under;
            self.pressed_label = under.map_or(String::new(), |index| controls[index].label.clone());
            self.focused =
                under.filter(|&index| controls[index].is_field() && controls[index].is_enabled);
        }
        let pressed = self.pressed;
        self.hovered = under.filter(|_| pointer.phase == Phase::Hover || under == pressed);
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
                return Reply::Action(action.clone());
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
        let start = self.focused.unwrap_or(if backwards { 0 } else { count.saturating_sub(1) });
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
        let focused =
            self.focused.map(|index| &controls[index]).filter(|control| control.is_enabled);
        match (focused.map(|control| &control.kind), press.map(|press| press.key)) {
            (Some(_), Some(Key::Escape)) if !self.arrows_move_focus => self.focused = None,
            (Some(Kind::Press { action, .. }), Some(Key::Enter | Key::Space)) => {
                if press.is_some_and(|press| !press.is_repeat) {
                    ctx.play(&CLICK);
                    return Reply::Action(action.clone());
                }
            }
            (
                Some(Kind::Slider { value, step, on_change, .. }),
                Some(Key::Arrow(way @ (Direction::Left | Direction::Right))),
            ) => {
                let change = way.vector().x * step * (0.02 / step).ceil();
                return Reply::Action(on_change((value + change).clamp(0.0, 1.0)));
            }
            (Some(Kind::Field { on_enter, .. }), Some(Key::Enter)) => {
                let Some(action) = on_enter else { return Reply::Ignored };
                self.focused = None;
                return Reply::Action(action.clone());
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
        let Some(from) = self.focused.map(|index| controls[index].rect) else {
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

/// The index of the topmost control at a point.
fn control_at<A>(at: Vec2, controls: &[Control<A>]) -> Option<usize> {
    let solid = controls.iter().enumerate().filter(|(_, control)| !control.is_decoration());
    topmost(solid.map(|(index, control)| (index, control.rect)), at)
}

fn leaves_field(press: KeyPress) -> bool {
    matches!(press.key, Key::Escape | Key::F(_) | Key::Arrow(Direction::Up | Direction::Down))
}
