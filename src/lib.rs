//! Small games in one macroquad program, and the means to add your own.
//!
//! A game implements [`registry::Game`] with the help of the [`kit`], is described by a
//! [`registry::Entry`], and is tested through [`testing`]. A [`Program`] does the rest.

#[path = "../games/mod.rs"]
pub mod games;
pub mod kit;
mod platform;
pub mod registry;
mod shell;
pub mod testing;

pub use shell::{Program, run};

/// Igroteka's own Android entry point. A crate that depends on this one has its own.
#[cfg(feature = "android-main")]
#[allow(unsafe_code)]
mod android {
    crate::android_main!(crate::games::registry);
}

/// The guide's code is compiled and run with the tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/adding-a-game.md")]
struct AddingAGame;
