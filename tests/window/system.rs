//! What the system does to the program: a corrected date, gamepads, and the setting for animations.

use crate::desktop::{Desktop, until};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, PropMode, WindowClass};
use x11rb::wrapper::ConnectionExt as _;

const SMALL: [&str; 4] = ["--size", "360x640", "--lang", "en"];

/// Starts the program in the background, and returns the file in which it describes its frames.
fn start_traced(desktop: &mut Desktop, game: &str, variables: &[(&str, &Path)]) -> PathBuf {
    let scenes = desktop.data_dir().join(".scenes");
    let mut program = desktop.command("sh");
    program.args(["-c", r#"exec "$@" 2>>"$0""#]).arg(&scenes).arg(env!("CARGO_BIN_EXE_igroteka"));
    program.arg(game).args(SMALL).arg("--data-dir").arg(desktop.data_dir());
    desktop.start(program.env("IGROTEKA_TRACE", "scene").envs(variables.iter().copied()));
    until("a frame is drawn", || read(&scenes).contains("\nscene "));
    scenes
}

fn read(scenes: &Path) -> String {
    fs::read_to_string(scenes).unwrap_or_default()
}

#[test]
#[ignore = "needs Xvfb and faketime"]
fn a_date_that_is_corrected_by_a_century_freezes_nothing() {
    let mut desktop = Desktop::new();
    let [offset, draft] = [".offset", ".draft"].map(|name| desktop.data_dir().join(name));
    let jump_to =
        |text| fs::write(&draft, text).and_then(|()| fs::rename(&draft, &offset)).unwrap();
    jump_to("+0");
    let library = desktop.tool("faketime", &["-m", "-f", "+0", "printenv", "LD_PRELOAD"]);
    let variables = [
        ("LD_PRELOAD", Path::new(library.trim())),
        ("FAKETIME_TIMESTAMP_FILE", &offset),
        ("FAKETIME_NO_CACHE", Path::new("1")),
        ("FAKETIME_DONT_FAKE_MONOTONIC", Path::new("1")),
    ];
    let scenes = start_traced(&mut desktop, "orchard", &variables);
    jump_to("+100y");
    fs::write(&scenes, "").unwrap();
    until("the game still draws", || {
        desktop.tool("xdotool", &["mousemove", "9", "9", "mousemove", "99", "99"]);
        read(&scenes)
            .lines()
            .filter(|line| line.starts_with("scene ") && line.ends_with("orchard"))
            .count()
            > 5
    });
}

/// A pipe stands for the kernel's device.
#[test]
#[ignore = "needs Xvfb"]
fn a_gamepad_that_is_plugged_in_later_plays_and_can_be_unplugged() {
    let (mut desktop, devices) = (Desktop::new(), tempfile::tempdir().unwrap());
    let scenes = start_traced(&mut desktop, "orchard", &[("IGROTEKA_INPUT_DIR", devices.path())]);
    let path = devices.path().join("js0");
    desktop.tool("mkfifo", &[path.to_str().unwrap()]);
    let mut pad = File::options().read(true).write(true).open(path).unwrap();
    let [b_down, b_up] = [1, 0].map(|value| [0, 0, 0, 0, value, 0, 1, 1]);
    pad.write_all(&[b_down, b_up].concat()).unwrap();
    let shows_legend = || {
        let text = read(&scenes);
        let (_, launcher) = text.rsplit_once("orchard\n")?;
        Some(launcher.rsplit("\nscene ").nth(1)?.contains("Go back"))
    };
    until("B has led to the launcher", || shows_legend() == Some(true));
    drop(pad);
    until("the legend is gone", || shows_legend() == Some(false));
}

#[test]
#[ignore = "needs Xvfb"]
fn cards_are_dealt_at_once_where_the_desktop_has_animations_off() {
    let frames_in_motion = |animates: u8| {
        let mut desktop = Desktop::new();
        let (server, _) = x11rb::connect(Some(desktop.display())).unwrap();
        let atom = |name: &[u8]| server.intern_atom(false, name).unwrap().reply().unwrap().atom;
        let (owner, root) = (server.generate_id().unwrap(), server.setup().roots[0].root);
        let (unseen, plain) = (WindowClass::INPUT_ONLY, Default::default());
        server.create_window(0, owner, root, 0, 0, 1, 1, 0, unseen, 0, &plain).unwrap();
        let header = [0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 20, 0];
        let settings = [&header[..], b"Gtk/EnableAnimations", &[0, 0, 0, 0, animates, 0, 0, 0]];
        let name = atom(b"_XSETTINGS_SETTINGS");
        server.change_property8(PropMode::REPLACE, owner, name, name, &settings.concat()).unwrap();
        server.set_selection_owner(owner, atom(b"_XSETTINGS_S0"), 0_u32).unwrap().check().unwrap();
        let scenes = start_traced(&mut desktop, "klondike/1", &[]);
        until("the deal is over", || read(&scenes).contains("scene resting"));
        read(&scenes).matches("scene moving").count()
    };
    assert!(frames_in_motion(0) < frames_in_motion(1));
}
