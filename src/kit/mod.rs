//! What games share: drawing, text, input, time, sound, saves, cards and widgets.

mod audio;
mod cards;
pub(crate) mod context;
mod drawing;
mod files;
mod gestures;
mod input;
pub(crate) mod journal;
mod running;
mod share;
pub(crate) mod terminal;
mod text;
pub mod ui;

pub use audio::sound::{Note, Sound};
pub use audio::wav::WavError;

pub use cards::card::{Card, Suit};
pub use cards::deck::Deck;
pub(crate) use cards::victory::VictoryCycle;

pub(crate) use drawing::atlas::embedded_atlas;
pub use drawing::atlas::{Atlas, Sprite};
pub use drawing::camera::Camera;
pub use drawing::canvas::Canvas;
pub use drawing::font::TextStyle;
pub(crate) use drawing::geometry::most_overlapped;
pub use drawing::geometry::{RectExt, topmost};
pub use drawing::outline::Spot;
pub use drawing::screen::Screen;
pub use drawing::theme;
pub use drawing::tween::{Tween, ease_out};
pub use macroquad::color::Color;
pub use macroquad::math::{Rect, Vec2, vec2};

pub use files::document::Document;
pub use files::encoding::decode_text;
pub use files::file::{File, FileError, FileKind};
pub(crate) use files::json::json_fields;
pub use files::json::{JsonError, from_json};
pub use files::picture::{PICTURE_FILES, PictureError};
pub(crate) use files::reason::Reason;

pub use input::event::{Direction, Event, Key, KeyPress, Phase, Pointer};
pub use input::gamepad::PadButton;

pub use journal::{Attempt, AttemptKey, Attempts, Counts, Difficulty, Help, Outcome};
pub use journal::{Balance, Days, Figures, Journal, OldSaves};

pub use running::date::Date;
pub use running::job::{Slice, Task};
pub use running::rng::Rng;
pub use running::time::{FixedStep, Wake, clock_text};

pub use context::Context;
pub use gestures::{Fingers, Swipe, Touch};
pub use share::{Figure, Share};
pub use terminal::{Terminal, VerbError};

pub use text::lang::Lang;
pub(crate) use text::lang::Languages;
pub(crate) use text::packing::stable_hash;
pub use text::phrase::{Phrase, Plural};
pub use text::translation::Translation;
pub use text::words;

// The shell and the platform work with the insides of these.
pub(crate) use audio::sound;
pub(crate) use drawing::{atlas, canvas, font, outline, screen};
pub(crate) use files::{document, picture};
pub(crate) use running::job;
