//! How controls are drawn.

use super::Icon;
use super::control::{Caption, Control, Face, Kind};
use super::editor::{self, Editor};
use crate::kit::outline::ControlId;
use crate::kit::theme::{self, AMBER, BLACK, CREAM, INK, MIST, SKY, SLATE, WHITE};
use crate::kit::{Canvas, Color, Rect, RectExt, TextStyle, Vec2, vec2};

const RADIUS: f32 = 12.0;
const ICON: f32 = 22.0;

/// What the player is doing to a control.
pub struct State<'a> {
    pub id: ControlId,
    pub is_hovered: bool,
    pub is_pressed: bool,
    /// Present on the focused control.
    pub editor: Option<&'a Editor>,
}

impl State<'_> {
    /// Lightens a colour under the mouse, and darkens it under a press.
    fn shade(&self, color: Color) -> Color {
        match (self.is_pressed, self.is_hovered) {
            (true, _) => theme::mix(color, INK, 0.18),
            (_, true) => theme::mix(color, WHITE, 0.13),
            _ => color,
        }
    }

    /// The wash behind a control that has no background of its own.
    fn draw_wash(&self, canvas: &mut Canvas, rect: Rect) {
        if self.is_hovered {
            canvas.rect(rect, RADIUS, WHITE.with_alpha(if self.is_pressed { 0.06 } else { 0.11 }));
        }
    }
}

pub fn slider_track(slider: Rect) -> Rect {
    Rect::around(slider.center(), vec2((slider.w - 24.0).max(0.0), 8.0))
}

/// Draws a control, and enters it in the frame's outline even if it is scrolled out of sight.
pub fn draw<A>(canvas: &mut Canvas, control: &Control<A>, state: &State) {
    let is_visible = canvas.is_visible(control.rect);
    match &control.kind {
        Kind::Decoration(_) if is_visible => draw_visible(canvas, control, state),
        Kind::Decoration(paint) => canvas.outline_only(|canvas| paint(canvas, control.rect)),
        _ => canvas.within_node(
            || control.node(state.id, state.editor.is_some()),
            |canvas| {
                if is_visible {
                    draw_visible(canvas, control, state);
                }
            },
        ),
    }
}

fn draw_visible<A>(canvas: &mut Canvas, control: &Control<A>, state: &State) {
    let rect = control.rect;
    canvas.faded(if control.is_enabled { 1.0 } else { 0.38 }, |canvas| match &control.kind {
        Kind::Decoration(paint) => paint(canvas, rect),
        Kind::Slider { value, track, .. } => draw_slider(canvas, rect, *value, track, state),
        Kind::Field { text, is_numeric, .. } => {
            canvas.expects_digits |= *is_numeric && state.editor.is_some();
            canvas.unspoken(|canvas| draw_field(canvas, control, text, state));
        }
        Kind::Press { face: Face::Toggle, .. } => draw_toggle(canvas, control, state),
        Kind::Press { face: Face::Item(note), .. } => draw_item(canvas, control, note, state),
        Kind::Press { face: Face::Picture(paint), .. } => {
            let is_lifted = state.is_hovered && !state.is_pressed;
            let rect = rect.offset(vec2(0.0, if is_lifted { -2.0 } else { 0.0 }));
            paint(canvas, rect);
            if control.is_selected || state.is_hovered {
                let color = if control.is_selected { AMBER } else { CREAM.with_alpha(0.6) };
                canvas.outline(rect.inset(-3.0), RADIUS + 3.0, 2.0, color);
            }
        }
        Kind::Press { face, .. } => draw_button(canvas, control, face, state),
    });
    if state.editor.is_some() && !control.is_field() {
        canvas.outline(rect.inset(-3.0), RADIUS + 3.0, 2.0, SKY);
        canvas.mark("focus", rect);
    }
    if !control.is_decoration() {
        canvas.mark(&control.label, rect);
        canvas.mark(if control.is_enabled { "control" } else { "disabled control" }, rect);
    }
}

fn draw_button<A>(canvas: &mut Canvas, control: &Control<A>, face: &Face, state: &State) {
    let is_amber = control.is_selected || matches!(face, Face::Primary);
    let (fill, ink) = if is_amber { (AMBER, INK) } else { (SLATE, CREAM) };
    let mut rect = control.rect;
    match face {
        Face::Quiet if !is_amber => state.draw_wash(canvas, rect),
        Face::Segment if !is_amber => state.draw_wash(canvas, rect.inset(3.0)),
        Face::Segment => {
            canvas.gradient(rect.inset(3.0), RADIUS - 2.0, theme::mix(fill, WHITE, 0.22), fill);
        }
        _ => rect = draw_key(canvas, rect, state.shade(fill), state.is_pressed),
    }
    let style = TextStyle::sized(15.0).bold().color(ink).centred();
    let mut text = rect.inset_by(6.0, 0.0);
    match (control.icon, control.caption) {
        (None, _) => canvas.text(&control.label, text, style),
        (Some(icon), Caption::Tooltip) => canvas.tinted(icon.sprite(), icon_at(rect.center()), ink),
        (Some(icon), Caption::Below) => {
            let style = TextStyle::sized(11.5).color(ink).centred();
            let line = Rect::around(rect.center() + vec2(0.0, 14.0), vec2(rect.w - 4.0, 21.0));
            // A label on two lines pushes the icon up.
            let has_two_lines = style.two_lines(&control.label, line.size()).is_some();
            let lift = if has_two_lines { vec2(0.0, 4.0) } else { Vec2::ZERO };
            let icon_place =
                icon_at(rect.center() - vec2(0.0, 8.0) - lift / 2.0).inset(lift.y / 2.0);
            canvas.tinted(icon.sprite(), icon_place, ink);
            canvas.text(&control.label, line.offset(-lift), style);
        }
        (Some(icon), Caption::Beside) => {
            let spare = text.w - ICON - 7.0 - style.width(&control.label);
            text = text.inset_by((spare / 2.0 - 0.5).max(0.0), 0.0);
            canvas.tinted(icon.sprite(), icon_at(text.cut_left(ICON).center()), ink);
            text.cut_left(7.0);
            canvas.text(&control.label, text, style);
        }
    }
}

/// A raised button, which sinks onto its lower edge under a press. Returns where its top is.
fn draw_key(canvas: &mut Canvas, rect: Rect, fill: Color, is_pressed: bool) -> Rect {
    const EDGE: f32 = 3.0;
    let sunk = if is_pressed { EDGE - 1.0 } else { 0.0 };
    let top = Rect { y: rect.y + sunk, h: rect.h - EDGE, ..rect };
    let side = Rect { y: top.y, h: rect.h - sunk, ..rect };
    canvas.glow(side.offset(vec2(0.0, 2.0)), RADIUS, 5.0, BLACK.with_alpha(0.22));
    canvas.rect(side, RADIUS, theme::mix(fill, Color::from_hex(0x1A1008), 0.38));
    canvas.gradient(top, RADIUS, theme::mix(fill, WHITE, 0.04 + 0.2 * fill.r), fill);
    canvas.outline(top, RADIUS, 1.0, WHITE.with_alpha(0.06 + 0.2 * fill.r));
    top
}

/// The sunken strip that the parts of a choice lie in.
pub fn draw_groove(canvas: &mut Canvas, rect: Rect) {
    canvas.gradient(rect, RADIUS + 1.0, BLACK.with_alpha(0.36), BLACK.with_alpha(0.22));
}

/// The faint card behind a row of a dialog.
pub fn draw_row_plate(canvas: &mut Canvas, rect: Rect) {
    canvas.rect(rect, RADIUS + 1.0, WHITE.with_alpha(0.05));
}

fn icon_at(centre: Vec2) -> Rect {
    Rect::around(centre.round(), Vec2::splat(ICON))
}

fn draw_item<A>(canvas: &mut Canvas, control: &Control<A>, note: &str, state: &State) {
    state.draw_wash(canvas, control.rect);
    let mut line = control.rect.inset_by(10.0, 0.0);
    if let Some(icon) = control.icon {
        draw_row_plate(canvas, control.rect);
        let centre = line.cut_left(ICON + 4.0).center();
        canvas.rect(Rect::around(centre, Vec2::splat(32.0)), 9.0, AMBER.with_alpha(0.14));
        canvas.tinted(icon.sprite(), icon_at(centre).inset(1.0), AMBER);
        line.cut_left(11.0);
    }
    if !note.is_empty() {
        let style = TextStyle::CAPTION.right();
        canvas.text(note, line.cut_right(style.width(note) + 12.0), style);
    }
    let color = if control.is_selected { AMBER } else { CREAM };
    canvas.text(&control.label, line, TextStyle::BODY.color(color));
}

fn draw_toggle<A>(canvas: &mut Canvas, control: &Control<A>, state: &State) {
    let mut line = control.rect;
    draw_row_plate(canvas, line.inset_by(-8.0, 0.0));
    let track = Rect::around(line.cut_right(46.0).center(), vec2(46.0, 27.0));
    line.cut_right(4.0);
    let (fill, knob, side) =
        if control.is_selected { (theme::LEAF, CREAM, 9.5) } else { (INK, MIST, -9.5) };
    canvas.rect(track, 13.5, state.shade(fill));
    canvas.outline(track, 13.5, 1.0, WHITE.with_alpha(0.16));
    let centre = track.center() + vec2(side, 0.0);
    canvas.circle(centre + Vec2::Y, 11.0, BLACK.with_alpha(0.25));
    canvas.circle(centre, 10.5, knob);
    if control.is_selected {
        canvas.tinted(Icon::Check.sprite(), icon_at(centre).inset(4.5), theme::LEAF);
    }
    draw_label(canvas, &control.label, line);
}

/// A label on one line if it fits, and otherwise in smaller letters on two.
pub fn draw_label(canvas: &mut Canvas, label: &str, rect: Rect) {
    if TextStyle::BODY.width(label) <= rect.w || !label.contains(' ') {
        return canvas.text(label, rect, TextStyle::BODY);
    }
    let style = TextStyle::sized(13.0);
    canvas.paragraph(
        label,
        Rect::around(rect.center(), vec2(rect.w, style.height(label, rect.w))),
        style,
    );
}

fn draw_slider(canvas: &mut Canvas, rect: Rect, value: f32, colors: &[Color], state: &State) {
    let track = slider_track(rect);
    let reach = track.w * value.clamp(0.0, 1.0);
    if let [first, .., last] = *colors {
        canvas.circle(vec2(track.x, track.center().y), 4.0, first);
        canvas.circle(vec2(track.right(), track.center().y), 4.0, last);
        for (part, &color) in track.columns(colors.len(), 0.0).into_iter().zip(colors) {
            canvas.rect(part, 0.0, color);
        }
    } else {
        canvas.rect(track, 4.0, SLATE);
        canvas.rect(Rect { w: reach, ..track }, 4.0, AMBER);
    }
    let knob = vec2(track.x + reach, track.center().y);
    canvas.glow(Rect::around(knob + Vec2::Y, Vec2::splat(22.0)), 11.0, 5.0, BLACK.with_alpha(0.4));
    canvas.circle(knob, if state.is_hovered { 11.0 } else { 10.0 }, CREAM);
}

fn draw_field<A>(canvas: &mut Canvas, control: &Control<A>, text: &str, state: &State) {
    let (rect, area) = (control.rect, editor::text_area(control.rect));
    canvas.rect(rect, 9.0, BLACK.with_alpha(0.32));
    if text.is_empty() {
        canvas.text(&control.label, area, editor::STYLE.color(MIST.with_alpha(0.8)));
    }
    if let Some(editor) = state.editor {
        canvas.outline(rect, 9.0, 2.0, AMBER);
        editor.draw(canvas, text, rect);
    } else {
        canvas.outline(rect, 9.0, 1.0, state.shade(theme::mix(SLATE, MIST, 0.2)));
        canvas.text(&text[..editor::STYLE.fitting(text, area.w)], area, editor::STYLE);
    }
}

pub fn draw_tooltip<A>(canvas: &mut Canvas, control: &Control<A>) {
    let screen = canvas.screen();
    if control.caption != Caption::Tooltip || screen.is_touch {
        return;
    }
    let style = TextStyle::sized(13.0).color(INK).centred();
    let mut tip =
        Rect::around(control.rect.center(), vec2(style.width(&control.label) + 18.0, 26.0));
    let above = control.rect.y - tip.h - 5.0;
    tip.y = if above < screen.safe.y { control.rect.bottom() + 5.0 } else { above };
    tip.x = tip.x.min(screen.safe.right() - tip.w - 4.0).max(screen.safe.x + 4.0);
    canvas.glow(tip.offset(vec2(0.0, 2.0)), 8.0, 6.0, BLACK.with_alpha(0.3));
    canvas.rect(tip, 8.0, CREAM);
    canvas.unspoken(|canvas| canvas.text(&control.label, tip, style));
    canvas.mark(&control.label, control.rect);
}
