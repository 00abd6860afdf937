//! The Bug beside other real programs: a file manager, and one that holds the clipboard.

use crate::desktop::{Desktop, until};
use igroteka::kit::vec2;
use igroteka::testing::Disk;
use std::fs;

/// Whether the saved field is the one that a link with this end has.
fn holds(desktop: &Desktop, link: &str) -> bool {
    let field = Disk::of_folder(desktop.data_dir()).journal("bug").current();
    field.is_some_and(|it| it.state.contains(&format!("{link}\",\"earlier")))
}

#[test]
#[ignore = "needs Xvfb"]
fn a_maze_is_dropped_from_a_file_manager() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("мои лабиринты");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("первый 100%.txt"), "2x5|3x1").unwrap();

    let mut desktop = Desktop::with_window_manager();
    let mut manager = desktop.command("pcmanfm");
    // With folders of its own it starts afresh, and does not hand over to one that is running.
    for variable in ["HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"] {
        manager.env(variable, home.path());
    }
    desktop.start(manager.arg(&folder));
    let manager = desktop.window_of("pcmanfm");
    let window = desktop.open(&["bug"]);
    // The icon's height depends on the theme, and two presses on one spot would open the file.
    let mut heights = ["100", "120", "85", "140"].into_iter().cycle();
    until("the maze is loaded", || {
        let height = heights.next().unwrap();
        window.xdotool(&["windowmove", &manager, "750", "500", "windowraise", &manager]);
        window.xdotool(&["mousemove", "--window", &manager, "206", height, "mousedown", "1"]);
        for x in [700.0, 500.0, 300.0, 200.0, 100.0] {
            window.move_to(vec2(x, 300.0));
            // Waiting for a picture gives both sides time to answer each move.
            window.picture();
        }
        window.xdotool(&["mouseup", "1"]);
        holds(&desktop, "2x5/40")
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_maze_is_pasted_and_copied_and_a_silent_program_holds_nothing_up() {
    let mut desktop = Desktop::new();
    let offered = desktop.data_dir().join(".offered");
    fs::write(&offered, "2x5|3x1").unwrap();
    let mut xclip = desktop.command("xclip");
    let owner = desktop.start(xclip.args(["-quiet", "-selection", "clipboard"]).arg(offered));
    // xclip would wait for ever for an owner that has just gone.
    let paste =
        |kind| desktop.tool("timeout", &["5", "xclip", "-o", "-sel", "clipboard", "-t", kind]);
    until("the line is on offer", || paste("UTF8_STRING") == "2x5|3x1");

    let window = desktop.open(&["bug"]);
    until("the maze is loaded", || {
        // On a busy machine an answer may come too late to be used.
        window.key("ctrl+v");
        window.picture();
        holds(&desktop, "2x5/40")
    });

    desktop.tool("kill", &["-STOP", &owner.to_string()]);
    window.xdotool(&["key", "ctrl+v", "space"]);
    until("a wall is built", || holds(&desktop, "2x5/c0"));
    desktop.tool("kill", &["-KILL", &owner.to_string()]);

    window.key("ctrl+c");
    // A browser first asks what there is to paste.
    until("the copy is on offer", || paste("TARGETS").contains("UTF8_STRING"));
    until("the copy is pasted", || paste("UTF8_STRING") == "2х5|2х1|3х1");
}
