//! The bug's way as a line. It keeps to the right, so that there and back are two lanes.

use super::viewport::Viewport;
use crate::games::bug::model::Cell;
use crate::kit::{Canvas, Color, Vec2, theme};

const COLOR: Color = Color::from_hex(0x7A3B1E);
/// How far a lane lies from the middle of a cell, as a share of its side.
const LANE: f32 = 0.25;
/// The radius of a bend, as a share of a cell's side.
const BEND: f32 = 0.2;

/// Draws the way through `cells`, with an arrowhead wherever it crosses into another cell.
/// It is faint unless it is the subject of a picture.
pub fn draw(canvas: &mut Canvas, view: &Viewport, cells: &[Cell], is_bold: bool) {
    let centres: Vec<_> = cells.iter().map(|&cell| view.square(cell).center()).collect();
    let [first, second, ..] = centres[..] else { return };
    let lane = |way: Vec2| way.perp() * LANE;
    let mut corners = vec![first + lane(second - first)];
    for three in centres.windows(3) {
        let (arriving, leaving) = (three[1] - three[0], three[2] - three[1]);
        let agreement = arriving.dot(leaving) / arriving.length_squared();
        if agreement < -0.5 {
            let end = three[1] + arriving * LANE;
            corners.extend([end + lane(arriving), end + lane(leaving)]);
        } else if agreement < 0.5 {
            corners.push(three[1] + lane(arriving) + lane(leaving));
        }
    }
    let (before, last) = (centres[centres.len() - 2], centres[centres.len() - 1]);
    corners.push(last + lane(last - before));

    let (width, color) = if is_bold {
        (view.side * 0.06, theme::CORAL)
    } else {
        ((view.side * 0.03).clamp(1.2, 2.5), COLOR.with_alpha(0.28))
    };
    canvas.line(rounded(&corners, view.side * BEND), width, color);
    let (size, color) = if is_bold { (0.1, color) } else { (0.055, COLOR.with_alpha(0.55)) };
    for step in centres.windows(2) {
        let way = step[1] - step[0];
        let middle = step[0] + way / 2.0 + lane(way);
        let (length, wing) = (way * size, way.perp() * size);
        let arrowhead = [middle - length + wing, middle + length, middle - length - wing];
        canvas.polygon(arrowhead, color);
    }
}

/// The line through `corners`, with each corner cut by a curve.
fn rounded(corners: &[Vec2], radius: f32) -> Vec<Vec2> {
    let mut points = vec![corners[0]];
    for three in corners.windows(3) {
        let toward = |end: Vec2| three[1] + ((end - three[1]) / 2.1).clamp_length_max(radius);
        let (from, to) = (toward(three[0]), toward(three[2]));
        for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
            points.push(from.lerp(three[1], share).lerp(three[1].lerp(to, share), share));
        }
    }
    points.push(corners[corners.len() - 1]);
    points
}
