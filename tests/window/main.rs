//! The real executable in a real window, under Xvfb, with input from xdotool.
//!
//! These need xvfb, xdotool, x11-utils, x11-xkb-utils, openbox, imagemagick, faketime, pcmanfm,
//! xclip and ALSA, so they run only when asked for: `cargo test --test window -- --ignored`.

mod bug;
mod desktop;
#[cfg(unix)]
mod ending;
#[cfg(unix)]
mod endurance;
mod freecell_spider;
mod keyboard;
mod keys;
mod klondike;
mod orchard;
mod screens;
mod shell;
mod snake;
#[cfg(target_os = "linux")]
mod system;
