//! The numbers of the columns and the rows, on the field's frame.

use super::viewport::{RULER, Viewport};
use crate::games::bug::model::Cell;
use crate::kit::{Canvas, Rect, RectExt, TextStyle, Vec2, theme, vec2};

const STYLE: TextStyle = TextStyle::sized(10.0).bold().centred();
/// The room that one number needs along a ruler.
const PITCH: f32 = 18.0;

/// Draws both rulers, with the column and the row of `marked` picked out.
pub fn draw(canvas: &mut Canvas, view: &Viewport, marked: Option<Cell>) {
    let ((first, last), window) = (view.visible(), view.window);
    let every = [1, 2, 5, 10, 20].into_iter().find(|&cells| cells as f32 * view.side >= PITCH);
    let every = every.unwrap_or(50);
    let above = |column| vec2(view.square(Cell::new(column, 0)).center().x, window.y - RULER / 2.0);
    let beside = |row| vec2(window.x - RULER / 2.0, view.square(Cell::new(0, row)).center().y);
    let mut draw_ruler =
        |first: usize, last, marked: Option<usize>, place: &dyn Fn(usize) -> Vec2| {
            let marked = marked.filter(|index| (first..=last).contains(index));
            let is_crowded = |index: usize| {
                marked.is_some_and(|marked| (marked.abs_diff(index) as f32) * view.side < PITCH)
            };
            for index in first..=last {
                let centre = place(index);
                let is_beyond = centre.x > window.right() || centre.y > window.bottom();
                let is_before = centre.x < window.x && centre.y < window.y;
                if is_beyond || is_before {
                    continue;
                }
                let spot = Rect::around(centre, vec2(RULER + 4.0, RULER));
                if marked == Some(index) {
                    canvas.rect(spot.inset_by(3.0, 2.0), 4.0, theme::AMBER);
                    canvas.text(&(index + 1).to_string(), spot, STYLE.color(theme::INK));
                } else if (index + 1).is_multiple_of(every) && !is_crowded(index) {
                    canvas.text(&(index + 1).to_string(), spot, STYLE);
                }
            }
        };
    draw_ruler(first.column, last.column, marked.map(|cell| cell.column), &above);
    draw_ruler(first.row, last.row, marked.map(|cell| cell.row), &beside);
}
