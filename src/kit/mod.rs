//! What games share: drawing, text, input, time, sound, saves, cards and widgets.

mod audio;
mod cards;
mod drawing;
mod files;
mod input;
mod running;
mod text;
pub mod ui;

pub use audio::sound::{Note, Sound};
pub use audio::wav::WavError;

pub use cards::card::{Card, Suit};
pub use cards::deck::Deck;
pub use cards::victory::VictoryCycle;

pub(crate) use drawing::atlas::embedded_atlas;
pub use drawing::atlas::{Atlas, Sprite};
pub use drawing::camera::Camera;
pub use drawing::canvas::Canvas;
pub use drawing::font::TextStyle;
pub use drawing::geometry::{RectExt, most_overlapped, topmost};
pub use drawing::outline::Spot;
pub use drawing::screen::Screen;
pub use drawing::theme;
pub use drawing::tween::{Tween, ease_out};
pub use macroquad::color::Color;
pub use macroquad::math::{Rect, Vec2, vec2};

pub use files::document::{Document, Profile, merge_count, merge_setting};
pub use files::encoding::decode_text;
pub use files::file::{File, FileError, FileKind};
pub use files::json::{JsonError, from_json};
pub use files::picture::{PICTURE_FILES, PictureError, shrink_picture};
pub(crate) use files::reason::Reason;

pub use input::event::{Direction, Event, Key, KeyPress, Phase, Pointer};
pub use input::fingers::{Fingers, Touch};
pub use input::swipe::Swipe;

pub use running::context::Context;
pub use running::date::Date;
pub use running::job::{Slice, Task};
pub use running::rng::Rng;
pub use running::terminal::{Terminal, VerbError};
pub use running::time::{FixedStep, Wake, clock_text};

pub use text::lang::{Lang, Phrase, Plural};
pub use text::words;

// The shell and the platform work with the insides of these.
pub(crate) use audio::sound;
pub(crate) use drawing::{atlas, canvas, font, outline};
pub(crate) use files::{document, picture};
pub(crate) use running::{context, job, terminal};
