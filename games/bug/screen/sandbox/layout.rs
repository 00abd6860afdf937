//! Where things stand on a screen of any size.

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
/// The width of the panel beside the field, unless the screen is small.
const PANEL: f32 = 332.0;
/// The height of the line under the field.
const STATUS: f32 = 24.0;
/// From this width on, the toolbar over the field has room for every tool.
const WIDE_TOOLBAR: f32 = 480.0;

/// The parts of the screen.
pub struct Layout {
    /// The translucent plates under the controls.
    pub plates: Vec<Rect>,
    pub toolbar: Rect,
    /// The room for the field with its frame.
    pub board: Rect,
    has_status: bool,
    /// From the top; those that are missing are in the settings.
    pub sections: Vec<(Section, Rect)>,
}

impl Layout {
    pub fn new(screen: Screen) -> Self {
        let is_small = screen.is_small();
        let (margin, padding) = if is_small { (6.0, 6.0) } else { (12.0, 14.0) };
        let mut board = screen.safe.inset(margin);
        let mut plates = Vec::new();
        let mut panel;
        let mut toolbar_on_top = |board: &mut Rect| {
            plates.push(board.cut_top(TOUCH_SIZE + 8.0));
            board.cut_top(margin);
            plates[0].inset(4.0)
        };
        let (toolbar, plate) = if screen.is_portrait() {
            let toolbar = toolbar_on_top(&mut board);
            let least = stack_height(&essential(), 2.0) + 2.0 * padding;
            // The field gets a square if it can, and the panel no more than it can use.
            let plate = board.cut_bottom((board.h - board.w - margin).clamp(least, least + 150.0));
            board.cut_bottom(margin);
            panel = plate.inset(padding);
            (toolbar, plate)
        } else {
            let (least, most) = (if is_small { 248.0 } else { PANEL }, PANEL);
            let plate = board.cut_right((board.w - board.h - margin).clamp(least, most));
            board.cut_right(margin);
            panel = plate.inset(padding);
            if board.w >= WIDE_TOOLBAR && !is_small {
                (toolbar_on_top(&mut board), plate)
            } else {
                let toolbar = panel.cut_top(TOUCH_SIZE);
                panel.cut_top(GAP);
                (toolbar, plate)
            }
        };
        plates.push(plate);
        board.cut_bottom(if is_small { 0.0 } else { STATUS });
        Self { plates, toolbar, board, has_status: !is_small, sections: stack(panel) }
    }

    /// The line under the field's frame, where there is room for one.
    pub fn status_under(&self, frame: Rect) -> Option<Rect> {
        let width = frame.w.max(WIDE_TOOLBAR).min(self.board.w) - 16.0;
        let line = Rect::new(frame.center().x - width / 2.0, frame.bottom() + 5.0, width, STATUS);
        self.has_status.then_some(line)
    }

    pub fn has_wide_toolbar(&self) -> bool {
        self.toolbar.w >= WIDE_TOOLBAR - 8.0
    }

    pub fn shows(&self, section: Section) -> bool {
        self.sections.iter().any(|&(shown, _)| shown == section)
    }
}

fn essential() -> Vec<Section> {
    Section::ALL.into_iter().filter(|section| !Section::OPTIONAL.contains(section)).collect()
}

fn stack_height(sections: &[Section], gap: f32) -> f32 {
    sections.iter().map(|section| section.height() + gap).sum::<f32>() - gap
}

/// Places as many sections as fit. Spare room goes to the gaps, the scores and the red panel.
fn stack(mut panel: Rect) -> Vec<(Section, Rect)> {
    let mut sections = Section::ALL.to_vec();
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
