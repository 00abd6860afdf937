//! Which of several monitors a window is on, and how dense that one is.

use crate::kit::Rect;

/// Projectors and televisions report sizes that give densities outside these, in dots per inch.
const BELIEVABLE: std::ops::RangeInclusive<f32> = 60.0..=400.0;
/// A window belongs to another monitor once this many times more of it lies there. With an even
/// split, its own change of size could send it back.
const MAJORITY: f32 = 3.0;

/// One monitor, as the X server describes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Output {
    pub area: Rect,
    pub width_in_millimetres: f32,
    pub is_primary: bool,
}

impl Output {
    /// How much denser this monitor is than the primary one, to a quarter.
    ///
    /// X has one density setting for the whole desktop, which is taken to be the primary's.
    pub fn relative_density(&self, all: &[Self]) -> f32 {
        let primary = all.iter().find(|output| output.is_primary).or(all.first());
        match (self.dots_per_inch(), primary.and_then(Self::dots_per_inch)) {
            (Some(own), Some(primary)) => ((own / primary * 4.0).round() / 4.0).max(0.25),
            _ => 1.0,
        }
    }

    fn dots_per_inch(&self) -> Option<f32> {
        Some(self.area.w / self.width_in_millimetres * 25.4)
            .filter(|dots| BELIEVABLE.contains(dots))
    }
}

/// The monitor that a window is on, given the one that it was on.
pub fn output_under(window: Rect, all: &[Output], last: Option<Output>) -> Option<Output> {
    let weight = |output: &Output| {
        let shared = output.area.intersect(window).map_or(0.0, |both| both.w * both.h);
        if Some(*output) == last { shared * MAJORITY + 1.0 } else { shared }
    };
    all.iter().copied().max_by(|a, b| weight(a).total_cmp(&weight(b)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn output(x: f32, width: f32, width_in_millimetres: f32) -> Output {
        Output {
            area: Rect::new(x, 0.0, width, 1000.0),
            width_in_millimetres,
            is_primary: x == 0.0,
        }
    }

    #[test]
    fn density_follows_the_physical_size_where_that_can_be_believed() {
        let all = [
            output(0.0, 1920.0, 520.0),
            output(1920.0, 3840.0, 520.0),
            output(5760.0, 1920.0, 0.0),
        ];
        assert_eq!(all.map(|output| output.relative_density(&all)), [1.0, 2.0, 1.0]);
    }

    #[test]
    fn a_window_changes_monitor_only_when_most_of_it_has_crossed() {
        let all = [output(0.0, 2000.0, 500.0), output(2000.0, 2000.0, 250.0)];
        let under = |x| output_under(Rect::new(x, 0.0, 1000.0, 700.0), &all, Some(all[0]));
        assert_eq!([under(1600.0), under(1800.0)], [Some(all[0]), Some(all[1])]);
    }
}
