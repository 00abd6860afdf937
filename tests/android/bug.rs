//! The Bug, which has the text fields, files and long search that other scenarios need.

use crate::support::Phone;
use igroteka::games;
use igroteka::testing::{Disk, Setup};
use serde_json::Value;
use std::path::Path;

pub const MAZE: &str = "9x12|3x1|3x2";

/// A phone at an empty field.
#[track_caller]
pub fn open() -> Phone {
    let mut phone = Phone::at("bug");
    phone.tap(&["Build freely"]);
    phone
}

/// Taps one of The Bug's commands that a phone keeps out of sight.
#[track_caller]
pub fn tap_command(phone: &mut Phone, name: &str) {
    if phone.settle().find("dialog").is_none() {
        phone.tap(&["Settings"]);
    }
    phone.tap(&[name]);
}

/// A maze of any format as a line, or nothing if it is no maze.
pub fn as_line(maze: &[u8]) -> String {
    let line =
        Setup::new(games::registry()).command(&["bug", "convert", "--to", "line", "-"], maze);
    line.unwrap_or_default().concat().replace('х', "x")
}

/// The field in The Bug's save, as a line.
pub fn saved_maze(save: &Path) -> String {
    let field = Disk::of_folder(save.parent().unwrap()).journal("bug").current();
    let save: Value = serde_json::from_str(&field.unwrap_or_default().state).unwrap_or_default();
    as_line(save["maze"].as_str().unwrap_or_default().as_bytes())
}

#[track_caller]
pub fn expect_maze(phone: &mut Phone) {
    let save = phone.save_path("bug.journal");
    phone.process.until("the maze is on the field", |_| saved_maze(&save) == MAZE);
}
