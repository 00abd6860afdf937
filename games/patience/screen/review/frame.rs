//! Where the parts of a review lie.

use crate::kit::ui::TOUCH_SIZE;
use crate::kit::{Rect, RectExt, Screen, vec2};

const GAP: f32 = 6.0;
/// The controls of an upright tablet keep this close together.
const WIDEST_ROW: f32 = 560.0;
/// A side panel of this height lists the setbacks one under another.
const ROOMY_PANEL: f32 = 520.0;

/// The chart is always above the table. All else is around them when upright, and otherwise beside.
pub struct Frame {
    pub panels: [Rect; 2],
    pub close: Rect,
    /// Only a roomy panel has a title.
    pub title: Option<Rect>,
    pub headline: Rect,
    pub chart: Rect,
    /// The buttons of the setbacks that matter most.
    pub setbacks: Rect,
    pub table: Rect,
    /// What is said of the move that is shown.
    pub caption: Rect,
    /// Back, Replay and Forward.
    pub steps: Rect,
    pub play_on: Rect,
}

impl Frame {
    pub fn new(screen: Screen, is_left_handed: bool) -> Self {
        let area = screen.safe.inset(if screen.is_small() { 4.0 } else { 10.0 });
        if area.w < area.h * 1.15 {
            Self::upright(area, is_left_handed)
        } else {
            Self::sideways(area, is_left_handed)
        }
    }

    fn upright(mut area: Rect, is_left_handed: bool) -> Self {
        let chart_height = (area.h * 0.25 - 44.0).clamp(80.0, 190.0).round();
        let above = area.cut_top(2.0 * (TOUCH_SIZE + GAP) + chart_height + GAP);
        let below = area.cut_bottom(122.0);
        let narrowed =
            |rect: Rect| Rect::around(rect.center(), vec2(rect.w.min(WIDEST_ROW), rect.h));

        let mut top = above.inset_by(GAP, 0.0);
        let mut headline = top.cut_top(TOUCH_SIZE + GAP).inset_by(0.0, GAP / 2.0);
        let close = headline.cut_left(TOUCH_SIZE);
        let chart = top.cut_top(chart_height);
        let mut caption = narrowed(below.inset(GAP));
        let mut play_on = caption.cut_bottom(TOUCH_SIZE + 2.0);
        let cut_steps = if is_left_handed { Rect::cut_right } else { Rect::cut_left };
        let steps = cut_steps(&mut play_on, (caption.w * 0.48).max(3.0 * TOUCH_SIZE + 8.0));
        cut_steps(&mut play_on, GAP);
        Self {
            panels: [above, below],
            close,
            title: None,
            headline,
            chart,
            setbacks: narrowed(top.inset_by(0.0, GAP)),
            table: area.inset_by(0.0, GAP),
            caption: Rect { h: caption.h - 3.0, ..caption.inset_by(4.0, 0.0) },
            steps,
            play_on,
        }
    }

    fn sideways(mut area: Rect, is_left_handed: bool) -> Self {
        let is_roomy = area.h >= ROOMY_PANEL;
        let gap = if is_roomy { 2.0 * GAP } else { GAP - 2.0 };
        let cut_side = if is_left_handed { Rect::cut_left } else { Rect::cut_right };
        let width = (area.w * 0.28).clamp(228.0, 300.0).round();
        let side = cut_side(&mut area, width);
        cut_side(&mut area, gap);
        let above = area.cut_top((area.h * 0.26).clamp(84.0, 190.0).round());
        area.cut_top(gap);

        let mut rest = side.inset(gap.max(GAP));
        let mut title = is_roomy.then(|| rest.cut_top(TOUCH_SIZE));
        let mut headline = rest.cut_top((rest.h * 0.2).clamp(60.0, 84.0).round());
        let close = title.as_mut().unwrap_or(&mut headline).cut_right(TOUCH_SIZE);
        let height = if is_roomy { 52.0 } else { TOUCH_SIZE };
        rest.cut_top(gap);
        let setbacks = rest.cut_top(if is_roomy { 3.0 * height + 2.0 * GAP } else { height });
        let play_on = rest.cut_bottom(height);
        rest.cut_bottom(gap);
        let steps = rest.cut_bottom(height);
        Self {
            panels: [above, side],
            close: Rect { h: TOUCH_SIZE, ..close },
            title: title.map(|title| title.inset_by(4.0, 0.0)),
            headline: headline.inset_by(4.0, 0.0),
            chart: above.inset(gap / 2.0),
            setbacks,
            table: area,
            caption: rest.inset_by(4.0, gap),
            steps,
            play_on,
        }
    }
}
