//! The controls around the field.

use super::action::{Action, Change, DialogKind, Export};
use super::layout::{CAPTION, GAP, Section};
use super::lines::LineBox;
use super::tools;
use super::workbench::PanelState;
use crate::games::bug::screen::art::ART;
use crate::games::bug::screen::{Destination, toolbar, welcome};
use crate::games::bug::session::{Activity, Speed, WALL_COLORS};
use crate::games::bug::strings;
use crate::kit::ui::{Control, Icon, TOUCH_SIZE};
use crate::kit::{Color, Phrase, Rect, RectExt, TextStyle, words};

type Controls = Vec<Control<Action>>;

/// The controls of the panel and the toolbar, after those of the welcome on a first visit.
pub fn controls(state: &PanelState) -> Controls {
    let (layout, lang) = (&state.layout, state.screen.lang);
    let (tools, _) = toolbar::split(tools::all(state), layout.toolbar, lang);
    let sections = layout.sections.iter().flat_map(|&(kind, rect)| section(state, kind, rect));
    let mut controls = Vec::new();
    if state.sandbox.is_first_visit() {
        controls.extend(welcome::controls(
            layout.board,
            lang,
            [Action::CloseWelcome, Action::Go(Destination::Map)],
        ));
    }
    controls.extend(sections);
    controls.extend(toolbar::controls(tools, layout.toolbar, strings::NAME.of(lang), lang));
    controls
}

/// The controls of one section, on the panel or in the settings.
pub fn section(state: &PanelState, section: Section, rect: Rect) -> Controls {
    match section {
        // The chart takes their place.
        Section::Color | Section::Speed if state.sandbox.is_searching() => Vec::new(),
        Section::Size => size_controls(state, rect),
        Section::Run => run_controls(state, rect),
        Section::Color => color_controls(state, rect),
        Section::Speed => speed_controls(state, rect),
        Section::Saving => saving_controls(state, rect),
        Section::Scores | Section::Notice => Vec::new(),
    }
}

fn size_controls(state: &PanelState, mut rect: Rect) -> Controls {
    let (resize, is_open) = (Action::Change(Change::Resize), !state.sandbox.is_locked());
    let mut controls = Vec::new();
    for (side, name) in [strings::WIDTH, strings::HEIGHT].into_iter().enumerate() {
        let (mut column, name) = (rect.cut_left(58.0), name.of(state.screen.lang));
        rect.cut_left(GAP);
        controls.push(caption(&mut column, name));
        let field = Control::field(column, name, &state.size_form.texts[side], move |text| {
            Action::TypeSide(side, text)
        });
        controls.push(field.numeric().on_enter(resize.clone()).enabled(is_open));
    }
    let label = strings::RESIZE.of(state.screen.lang);
    controls.push(Control::button(rect.cut_bottom(TOUCH_SIZE), label, resize).enabled(is_open));
    controls
}

fn run_controls(state: &PanelState, rect: Rect) -> Controls {
    let button =
        |rect, label: Phrase, action| Control::button(rect, label.of(state.screen.lang), action);
    match state.sandbox.activity() {
        Activity::Editing | Activity::Arrived(_) | Activity::Scored(_) => {
            let halves = rect.columns(2, GAP);
            vec![
                button(halves[0], strings::START, Action::Start).icon(Icon::Play).primary(),
                button(halves[1], strings::IMPROVE, Action::Open(DialogKind::Improve))
                    .icon(Icon::Sparkles),
            ]
        }
        Activity::Running(run) => {
            let (thirds, is_paused) = (rect.columns(3, GAP), run.is_paused());
            let (icon, label) =
                if is_paused { (Icon::Play, words::CONTINUE) } else { (Icon::Pause, words::PAUSE) };
            vec![
                button(thirds[0], label, Action::Pause(!is_paused))
                    .icon_above(icon)
                    .selected(is_paused),
                button(thirds[1], strings::STOP, Action::Stop).icon_above(Icon::Stop),
                button(thirds[2], strings::FINISH, Action::Finish)
                    .icon_above(Icon::Finish)
                    .enabled(!run.is_rushing()),
            ]
        }
        Activity::Improving(_) => {
            vec![button(rect, strings::STOP_SEARCH, Action::Stop).icon(Icon::Stop).primary()]
        }
    }
}

fn color_controls(state: &PanelState, mut rect: Rect) -> Controls {
    let chosen = state.sandbox.preferences.wall_color;
    let mut offered = [WALL_COLORS[0], WALL_COLORS[1], WALL_COLORS[2]];
    if !offered.contains(&chosen) {
        offered[2] = chosen;
    }
    let places = rect.cut_right(4.0 * TOUCH_SIZE + 3.0 * GAP).columns(4, GAP);
    // Room for the ring around the chosen colour.
    rect.cut_right(GAP);
    let swatch = |(rgb, &place): (u32, &Rect)| {
        let swatch = Control::picture(
            place,
            format!("#{rgb:06X}"),
            Action::SetColor(rgb),
            move |canvas, rect| {
                canvas.tinted(ART.sprite("wall"), rect.inset(2.0), Color::from_hex(rgb));
            },
        );
        swatch.selected(rgb == chosen).spoken_note(strings::WALL_COLOR.of(state.screen.lang))
    };
    let label = Control::label(rect, strings::WALL_COLOR.of(state.screen.lang), TextStyle::CAPTION);
    let other = strings::OTHER_COLOR.of(state.screen.lang);
    let more = Control::icon_button(places[3], Icon::More, other, Action::Open(DialogKind::Color));
    offered.into_iter().zip(&places).map(swatch).chain([label, more]).collect()
}

fn speed_controls(state: &PanelState, mut rect: Rect) -> Controls {
    let (speed, name) = (state.sandbox.preferences.speed(), strings::SPEED.of(state.screen.lang));
    if state.screen.is_small() {
        rect.cut_left(8.0);
    }
    let lines = rect.cut_left(104.0).inset_by(0.0, 4.0).rows(2, 0.0);
    let on_change = |share| Action::SetSpeed(Speed::at_share(share));
    vec![
        Control::label(lines[0], name, TextStyle::CAPTION),
        Control::label(lines[1], speed.label(state.screen.lang), TextStyle::sized(14.0).bold()),
        Control::slider(rect, name, speed.share(), Speed::INTERVALS, on_change)
            .spoken_note(speed.label(state.screen.lang)),
    ]
}

fn saving_controls(state: &PanelState, mut rect: Rect) -> Controls {
    let (lang, is_open) = (state.screen.lang, !state.sandbox.is_locked());
    let mut row = rect.cut_top(TOUCH_SIZE);
    let mut small = |icon, label: Phrase, action| {
        let place = row.cut_left(TOUCH_SIZE);
        row.cut_left(GAP - 2.0);
        Control::icon_button(place, icon, label.of(lang), action)
    };
    let mut controls = vec![
        small(Icon::Save, strings::SAVE_FILE, Action::Export(Export::SaveJson)),
        small(Icon::Folder, strings::OPEN_FILE, Action::Change(Change::OpenFile)).enabled(is_open),
    ];
    // Where this section is in the settings, the same button is among the tools.
    if state.layout.place_of(Section::Saving).is_some() {
        controls.push(small(Icon::Share, words::SHARE, Action::Open(DialogKind::Export)));
    }
    let ask_for_line = Action::Open(DialogKind::LoadLine { text: String::new(), error: None });
    controls.push(Control::button(row, strings::LOAD_LINE.of(lang), ask_for_line).enabled(is_open));

    let current = state.sandbox.editor().line();
    let record = state.sandbox.records.session().map(|record| record.1.as_str());
    let record_box = LineBox::of_record(record, current, lang);
    for (name, shown, copy_name, export, exists) in [
        (
            strings::CURRENT_LINE,
            LineBox::new(current, record, lang),
            strings::COPY_CURRENT,
            Export::CopyLine,
            true,
        ),
        (
            strings::RECORD_LINE,
            record_box,
            strings::COPY_RECORD,
            Export::CopyRecord,
            record.is_some(),
        ),
    ] {
        rect.cut_top(GAP);
        controls.push(caption(&mut rect, name.of(lang)));
        let mut row = rect.cut_top(TOUCH_SIZE);
        let place = row.cut_right(TOUCH_SIZE);
        row.cut_right(GAP);
        let copy =
            Control::icon_button(place, Icon::Copy, copy_name.of(lang), Action::Export(export));
        controls.push(Control::decoration(row, move |canvas, rect| shown.draw(canvas, rect)));
        controls.push(copy.enabled(exists));
    }
    controls
}

/// Takes the top of a rectangle for a small label.
fn caption(rect: &mut Rect, text: &str) -> Control<Action> {
    Control::label(rect.cut_top(CAPTION).cut_top(CAPTION - 4.0), text, TextStyle::CAPTION)
}
