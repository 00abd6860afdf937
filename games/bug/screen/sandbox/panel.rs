//! The controls around the field.

use super::action::{Action, Change, DialogKind, ZOOM_STEP};
use super::layout::{CAPTION, GAP, Layout, Section};
use super::size_form::{SIDE_NAMES, SizeForm};
use crate::games::bug::screen::art::ART;
use crate::games::bug::screen::field::Viewport;
use crate::games::bug::session::{Activity, Sandbox, Speed, WALL_COLORS};
use crate::games::bug::strings;
use crate::kit::ui::{Control, Icon, TOUCH_SIZE};
use crate::kit::{Color, Phrase, Rect, RectExt, Screen, TextStyle, words};

type Controls = Vec<Control<Action>>;

/// A button of the toolbar, and whether it is enabled.
type Tool = (Icon, Phrase, Action, bool);

/// Describes the controls for the state that it is given.
pub struct Panel<'a> {
    pub sandbox: &'a Sandbox,
    pub size_form: &'a SizeForm,
    pub view: Viewport,
    pub screen: Screen,
}

impl Panel<'_> {
    pub fn controls(&self) -> Controls {
        let layout = Layout::new(self.screen);
        let sections =
            layout.sections.iter().flat_map(|&(section, rect)| self.section(section, rect));
        sections.chain(self.toolbar(&layout)).collect()
    }

    /// The controls of one section, on the panel or in the settings.
    pub fn section(&self, section: Section, rect: Rect) -> Controls {
        match section {
            // The chart takes their place.
            Section::Color | Section::Speed if self.sandbox.is_searching() => Vec::new(),
            Section::Size => self.size_controls(rect),
            Section::Run => self.run_controls(rect),
            Section::Color => self.color_controls(rect),
            Section::Speed => self.speed_controls(rect),
            Section::Saving => self.saving_controls(rect),
            Section::Scores | Section::Notice => Vec::new(),
        }
    }

    fn toolbar(&self, layout: &Layout) -> Controls {
        let (view, is_open) = (self.view, !self.sandbox.is_locked());
        let mut tools: Vec<Tool> = vec![
            (Icon::Home, words::ALL_GAMES, Action::Leave, true),
            (
                Icon::Undo,
                words::UNDO,
                Action::Change(Change::Undo),
                is_open && self.sandbox.editor().can_undo(),
            ),
            (
                Icon::Redo,
                words::REDO,
                Action::Change(Change::Redo),
                is_open && self.sandbox.editor().can_redo(),
            ),
        ];
        let mut bar = layout.toolbar;
        if layout.has_wide_toolbar() {
            tools.extend([
                (
                    Icon::Trash,
                    strings::CLEAR,
                    Action::Change(Change::Clear),
                    self.sandbox.can_clear(),
                ),
                (Icon::ZoomOut, strings::ZOOM_OUT, Action::Zoom(1.0 / ZOOM_STEP), view.is_zoomed()),
                (Icon::ZoomIn, strings::ZOOM_IN, Action::Zoom(ZOOM_STEP), view.can_zoom_in()),
                (Icon::Trophy, strings::RECORDS, Action::Open(DialogKind::Records), true),
            ]);
        }
        tools.push((Icon::Settings, words::SETTINGS, Action::Open(DialogKind::Settings), true));
        tools.push((Icon::Help, words::HELP, Action::Open(DialogKind::Help), true));

        let mut places = bar.columns(tools.len(), 0.0);
        let mut title = None;
        if layout.has_wide_toolbar() {
            let rest = tools.len() - 1;
            places = vec![bar.cut_left(TOUCH_SIZE)];
            places.extend(bar.cut_right((TOUCH_SIZE + 2.0) * rest as f32).columns(rest, 2.0));
            let (name, style) = (strings::NAME.of(self.screen.lang), TextStyle::sized(19.0).bold());
            bar.cut_left(8.0);
            title = (style.width(name) < bar.w).then(|| Control::label(bar, name, style));
        }
        let button = |((icon, label, action, is_enabled), rect): (Tool, Rect)| {
            Control::icon_button(rect, icon, label.of(self.screen.lang), action)
                .quiet()
                .enabled(is_enabled)
        };
        tools.into_iter().zip(places).map(button).chain(title).collect()
    }

    fn size_controls(&self, mut rect: Rect) -> Controls {
        let (resize, is_open) = (Action::Change(Change::Resize), !self.sandbox.is_locked());
        let mut controls = Vec::new();
        for (side, name) in SIDE_NAMES.into_iter().enumerate() {
            let (mut column, name) = (rect.cut_left(58.0), name.of(self.screen.lang));
            rect.cut_left(GAP);
            controls.push(caption(&mut column, name));
            let field = Control::field(column, name, self.size_form.text(side), move |text| {
                Action::TypeSide(side, text)
            });
            controls.push(field.on_enter(resize.clone()).enabled(is_open));
        }
        let label = strings::RESIZE.of(self.screen.lang);
        controls.push(Control::button(rect.cut_bottom(TOUCH_SIZE), label, resize).enabled(is_open));
        controls
    }

    fn run_controls(&self, rect: Rect) -> Controls {
        let button =
            |rect, label: Phrase, action| Control::button(rect, label.of(self.screen.lang), action);
        match self.sandbox.activity() {
            Activity::Editing | Activity::Arrived(_) => {
                let halves = rect.columns(2, GAP);
                vec![
                    button(halves[0], strings::START, Action::Start).icon(Icon::Play).primary(),
                    button(halves[1], strings::IMPROVE, Action::Improve).icon(Icon::Sparkles),
                ]
            }
            Activity::Running(run) => {
                let (thirds, is_paused) = (rect.columns(3, GAP), run.is_paused());
                let (icon, label) = if is_paused {
                    (Icon::Play, words::CONTINUE)
                } else {
                    (Icon::Pause, words::PAUSE)
                };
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

    fn color_controls(&self, mut rect: Rect) -> Controls {
        let chosen = self.sandbox.preferences().wall_color;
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
            swatch.selected(rgb == chosen)
        };
        let label =
            Control::label(rect, strings::WALL_COLOR.of(self.screen.lang), TextStyle::CAPTION);
        let other = strings::OTHER_COLOR.of(self.screen.lang);
        let more =
            Control::icon_button(places[3], Icon::More, other, Action::Open(DialogKind::Color));
        offered.into_iter().zip(&places).map(swatch).chain([label, more]).collect()
    }

    fn speed_controls(&self, mut rect: Rect) -> Controls {
        let (speed, name) =
            (self.sandbox.preferences().speed(), strings::SPEED.of(self.screen.lang));
        if self.screen.is_small() {
            rect.cut_left(8.0);
        }
        let lines = rect.cut_left(104.0).inset_by(0.0, 4.0).rows(2, 0.0);
        let on_change = |share| Action::SetSpeed(Speed::at_share(share));
        vec![
            Control::label(lines[0], name, TextStyle::CAPTION),
            Control::label(lines[1], speed.label(self.screen.lang), TextStyle::sized(14.0).bold()),
            Control::slider(rect, name, speed.share(), Speed::INTERVALS, on_change),
        ]
    }

    fn saving_controls(&self, mut rect: Rect) -> Controls {
        let (lang, is_open) = (self.screen.lang, !self.sandbox.is_locked());
        let mut row = rect.cut_top(TOUCH_SIZE);
        let files = row.cut_left(2.0 * TOUCH_SIZE + GAP).columns(2, GAP);
        row.cut_left(GAP);
        let ask_for_line = Action::Open(DialogKind::LoadLine { text: String::new(), error: None });
        let mut controls = vec![
            Control::icon_button(
                files[0],
                Icon::Save,
                strings::SAVE_FILE.of(lang),
                Action::SaveFile,
            ),
            Control::icon_button(
                files[1],
                Icon::Folder,
                strings::OPEN_FILE.of(lang),
                Action::Change(Change::OpenFile),
            )
            .enabled(is_open),
            Control::button(row, strings::LOAD_LINE.of(lang), ask_for_line).enabled(is_open),
        ];
        let record = self.sandbox.record().map_or("", |record| &record.line);
        for (name, line, copy_name, copy) in [
            (
                strings::CURRENT_LINE,
                self.sandbox.editor().line(),
                strings::COPY_CURRENT,
                Action::CopyCurrent,
            ),
            (strings::RECORD_LINE, record, strings::COPY_RECORD, Action::CopyRecord),
        ] {
            rect.cut_top(GAP);
            controls.push(caption(&mut rect, name.of(lang)));
            let mut row = rect.cut_top(TOUCH_SIZE);
            let button = Control::icon_button(
                row.cut_right(TOUCH_SIZE),
                Icon::Copy,
                copy_name.of(lang),
                copy,
            );
            row.cut_right(GAP);
            let hint = if line.is_empty() { strings::NO_RECORD } else { name }.of(lang);
            // A field lets a mouse select the line, but under a finger it would raise a keyboard.
            let field = if self.screen.is_touch {
                let shown =
                    if line.is_empty() { hint } else { &line[..line.floor_char_boundary(200)] };
                Control::label(row, shown, TextStyle::BODY)
            } else {
                Control::field(row, hint, line, |_| Action::Nothing)
            };
            controls.extend([field.enabled(!line.is_empty()), button.enabled(!line.is_empty())]);
        }
        controls
    }
}

/// Takes the top of a rectangle for a small label.
fn caption(rect: &mut Rect, text: &str) -> Control<Action> {
    Control::label(rect.cut_top(CAPTION).cut_top(CAPTION - 4.0), text, TextStyle::CAPTION)
}
