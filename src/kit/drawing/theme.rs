//! The collection's colours.

use crate::kit::Color;

/// The darkest colour: panels and shadows.
pub const INK: Color = Color::from_hex(0x14262C);
/// Dialogs.
pub const TEAL: Color = Color::from_hex(0x1E3A42);
/// Ordinary buttons.
pub const SLATE: Color = Color::from_hex(0x2F5560);
/// Text, and paper.
pub const CREAM: Color = Color::from_hex(0xFBF6EA);
/// Less important text.
pub const MIST: Color = Color::from_hex(0xA9C2C4);
/// The accent: what to press next, and what is chosen.
pub const AMBER: Color = Color::from_hex(0xF4B740);
/// Errors and losses.
pub const CORAL: Color = Color::from_hex(0xE0513F);
/// Success.
pub const LEAF: Color = Color::from_hex(0x58B368);
/// Hints and focus.
pub const SKY: Color = Color::from_hex(0x7CC4FF);
/// Leaves a sprite's own colours as they are.
pub const WHITE: Color = Color::from_hex(0xFFFFFF);
/// For shadows.
pub const BLACK: Color = Color::from_hex(0x000000);

/// The colour that is `share` of the way from one to another.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}
