//! Where things stand on a screen of any size.

use crate::games::bug::model::Size;
use crate::games::bug::screen::field::Viewport;
use crate::kit::ui::TOUCH_SIZE;
use crate::kit::{Rect, RectExt, Screen};

/// A group of controls in the panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Size,
    Run,
    Scores,
    Color,
    Speed,
    Notice,
    Saving,
}

impl Section {
    /// From the top of the panel.
    pub const ALL: [Self; 7] =
        [Self::Size, Self::Run, Self::Scores, Self::Color, Self::Speed, Self::Notice, Self::Saving];
    /// What a small screen leaves to the settings, from the first to go.
    const OPTIONAL: [Self; 3] = [Self::Saving, Self::Color, Self::Size];

    /// The least height.
    pub fn height(self) -> f32 {
        match self {
            Self::Size => CAPTION + TOUCH_SIZE,
            Self::Run | Self::Color | Self::Speed => TOUCH_SIZE,
            Self::Scores => 62.0,
            Self::Notice => 56.0,
            Self::Saving => TOUCH_SIZE + 2.0 * (CAPTION + 6.0 + TOUCH_SIZE),
        }
    }
}

/// The height of a small label over a control.
pub const CAPTION: f32 = 20.0;
/// Between controls in a row.
pub const GAP: f32 = 6.0;
/// The width of the panel beside the field, and the least that it may have on a small screen.
const PANEL: f32 = 332.0;
const SMALL_PANEL: f32 = 248.0;
/// How much higher than it must be the panel under the field may grow.
const PANEL_GROWTH: f32 = 150.0;
/// The height of the line under the field.
const STATUS: f32 = 24.0;
/// From this width on, the toolbar stands over the field.
const WIDE_TOOLBAR: f32 = 480.0;
/// From this width on, the panel under the field has two columns, and is this high.
const TWO_COLUMNS: f32 = 680.0;
const TWO_COLUMNS_HEIGHT: f32 = 336.0;
/// The least width of a screen whose panel can fold into two bars.
const FOLDABLE: f32 = 960.0;
/// The panel folds only if that makes the cells so much larger.
const WORTHWHILE_GAIN: f32 = 1.12;
/// The widths of the sections in the two bars.
const BAR_RUN: f32 = 240.0;
const BAR_SCORES: f32 = 310.0;
const BAR_SPEED: f32 = 250.0;
const BAR_STATUS: f32 = 230.0;

/// Where the status goes.
#[derive(Clone, Copy)]
enum StatusPlace {
    Nowhere,
    UnderField,
    InBar(Rect),
}

/// The parts of the screen.
pub struct Layout {
    /// The translucent plates under the controls.
    pub plates: Vec<Rect>,
    pub toolbar: Rect,
    /// The room for the field with its frame.
    pub board: Rect,
    status: StatusPlace,
    /// In the panel's order; those that are missing are in the settings.
    pub sections: Vec<(Section, Rect)>,
}

impl Layout {
    /// The field with the panel beside it or under it.
    pub fn with_panel(screen: Screen) -> Self {
        let is_small = screen.is_small();
        let (margin, padding) = if is_small { (6.0, 6.0) } else { (12.0, 14.0) };
        let status = if is_small { StatusPlace::Nowhere } else { StatusPlace::UnderField };
        let board = screen.safe.inset(margin);
        let mut layout = Self {
            plates: Vec::new(),
            toolbar: Rect::default(),
            board,
            status,
            sections: Vec::new(),
        };
        if screen.is_portrait() {
            layout.put_toolbar_on_top(margin);
            layout.put_panel_below(margin, padding);
        } else {
            let least = if is_small { SMALL_PANEL } else { PANEL };
            let plate = layout.board.cut_right((board.w - board.h - margin).clamp(least, PANEL));
            layout.board.cut_right(margin);
            let mut panel = plate.inset(padding);
            if layout.board.w >= WIDE_TOOLBAR && !is_small {
                layout.put_toolbar_on_top(margin);
            } else {
                layout.toolbar = panel.cut_top(TOUCH_SIZE);
                panel.cut_top(GAP);
            }
            layout.plates.push(plate);
            layout.sections = stack(&Section::ALL, panel);
        }
        layout.board.cut_bottom(if is_small { 0.0 } else { STATUS });
        layout
    }

    /// The field between two bars, which hold what a run needs.
    pub fn folded(screen: Screen) -> Self {
        let mut board = screen.safe.inset(GAP);
        let top = board.cut_top(Section::Scores.height() + 4.0);
        let bottom = board.cut_bottom(TOUCH_SIZE + 8.0);
        let (mut upper, mut lower) = (top.inset_by(GAP, 2.0), bottom.inset(4.0));
        let button_high = |rect: Rect| rect.inset_by(0.0, (rect.h - TOUCH_SIZE) / 2.0);
        let scores = upper.cut_right(BAR_SCORES).inset_by(0.0, 2.0);
        upper.cut_right(GAP);
        let run = button_high(upper.cut_right(BAR_RUN));
        upper.cut_right(GAP);
        let status = lower.cut_right(BAR_STATUS).inset_by(8.0, 3.0);
        let speed = lower.cut_right(BAR_SPEED);
        lower.cut_right(2.0 * GAP);
        Self {
            plates: vec![top, bottom],
            toolbar: button_high(upper),
            board: board.inset_by(0.0, GAP),
            status: StatusPlace::InBar(status),
            sections: vec![
                (Section::Run, run),
                (Section::Scores, scores),
                (Section::Speed, speed),
                (Section::Notice, lower),
            ],
        }
    }

    /// Whether a field of this size would be clearly larger with the panel folded.
    pub fn gains_by_folding(screen: Screen, size: Size) -> bool {
        let side = |layout: Self| Viewport::plain(size, layout.board).side;
        screen.safe.w >= FOLDABLE
            && !screen.is_small()
            && side(Self::folded(screen)) >= side(Self::with_panel(screen)) * WORTHWHILE_GAIN
    }

    fn put_toolbar_on_top(&mut self, margin: f32) {
        let plate = self.board.cut_top(TOUCH_SIZE + 8.0);
        self.board.cut_top(margin);
        self.plates.push(plate);
        self.toolbar = plate.inset(4.0);
    }

    fn put_panel_below(&mut self, margin: f32, padding: f32) {
        // The field gets a square if it can, and the panel no more than it can use.
        let spare = self.board.h - self.board.w - margin;
        let has_columns = self.board.w >= TWO_COLUMNS && spare > TWO_COLUMNS_HEIGHT / 2.0;
        let essential = Section::ALL.into_iter().filter(|it| !Section::OPTIONAL.contains(it));
        let least = stack_height(&essential.collect::<Vec<_>>(), 2.0) + 2.0 * padding;
        let height =
            if has_columns { TWO_COLUMNS_HEIGHT } else { spare.clamp(least, least + PANEL_GROWTH) };
        let plate = self.board.cut_bottom(height);
        self.board.cut_bottom(margin);
        self.plates.push(plate);
        let panel = plate.inset(padding);
        self.sections = if has_columns {
            let (columns, (left, right)) =
                (panel.columns(2, 2.0 * padding), Section::ALL.split_at(5));
            [stack(left, columns[0]), stack(right, columns[1])].concat()
        } else {
            stack(&Section::ALL, panel)
        };
    }

    /// Where the status goes, given the field's frame, if there is room for it.
    pub fn status(&self, frame: Rect) -> Option<Rect> {
        let width = frame.w.max(WIDE_TOOLBAR).min(self.board.w) - 16.0;
        match self.status {
            StatusPlace::Nowhere => None,
            StatusPlace::InBar(rect) => Some(rect),
            StatusPlace::UnderField => {
                Some(Rect::new(frame.center().x - width / 2.0, frame.bottom() + 5.0, width, STATUS))
            }
        }
    }

    pub fn has_status(&self) -> bool {
        !matches!(self.status, StatusPlace::Nowhere)
    }

    pub fn is_folded(&self) -> bool {
        matches!(self.status, StatusPlace::InBar(_))
    }

    pub fn place_of(&self, section: Section) -> Option<Rect> {
        self.sections.iter().find(|&&(shown, _)| shown == section).map(|&(_, rect)| rect)
    }
}

fn stack_height(sections: &[Section], gap: f32) -> f32 {
    sections.iter().map(|section| section.height() + gap).sum::<f32>() - gap
}

/// Places as many sections as fit. Spare room goes to the gaps, the scores and the red panel.
fn stack(sections: &[Section], mut panel: Rect) -> Vec<(Section, Rect)> {
    let mut sections = sections.to_vec();
    for optional in Section::OPTIONAL {
        if stack_height(&sections, 8.0) > panel.h {
            sections.retain(|&section| section != optional);
        }
    }
    let gaps = sections.len() as f32 - 1.0;
    let gap = ((panel.h - stack_height(&sections, 0.0)) / gaps / 2.0).clamp(2.0, 14.0);
    let spare = (panel.h - stack_height(&sections, gap)).max(0.0);
    let place = |section: Section| {
        let extra = match section {
            Section::Scores => (spare * 0.35).min(30.0),
            Section::Notice => (spare * 0.65).min(60.0),
            _ => 0.0,
        };
        let rect = panel.cut_top(section.height() + extra);
        panel.cut_top(gap);
        (section, rect)
    };
    sections.into_iter().map(place).collect()
}
