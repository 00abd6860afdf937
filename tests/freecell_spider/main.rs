//! FreeCell and Spider, played by input events and asked on the command line.

mod freecell;
mod spider;
mod support;
mod verbs;
