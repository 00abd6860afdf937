//! The picture: the canvas, what is drawn on it, and where.

pub mod atlas;
pub mod camera;
pub mod canvas;
pub mod font;
pub mod geometry;
pub mod outline;
mod packing;
mod scene;
pub mod screen;
pub mod theme;
pub mod tween;
