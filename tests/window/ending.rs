//! A logout, in each of its forms, saves as closing the window does.

use crate::desktop::{Desktop, Window, until};

/// Begins an attempt at Orchard. Returns the window, and what is saved of the attempt so far.
fn play_unsaved(desktop: &Desktop) -> (Window<'_>, String) {
    // Tests that run in the background ignore some signals, and the program would inherit that.
    let mut program = desktop.command("env");
    program.args(["--default-signal=HUP,INT,TERM", env!("CARGO_BIN_EXE_igroteka")]);
    let window = desktop.open_by(program, &["orchard"]);
    window.key("Return");
    let waiting = window.picture();
    window.xdotool(&["keydown", "Left"]);
    let mut pictures = vec![waiting];
    until("the level runs", || {
        window.xdotool(&["keyup", "Left", "keydown", "Left"]);
        pictures.push(window.picture());
        pictures.dedup();
        pictures.len() > 3
    });
    (window, saved_run(desktop))
}

fn saved_run(desktop: &Desktop) -> String {
    let journal = igroteka::testing::Disk::of_folder(desktop.data_dir()).journal("orchard");
    journal.current().unwrap_or_default().state
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_to_end_saves_the_attempt() {
    for signal in ["-TERM", "-HUP", "-INT"] {
        let desktop = Desktop::new();
        let (window, before) = play_unsaved(&desktop);
        desktop.tool("kill", &[signal, &window.process_id().to_string()]);
        window.expect_exit();
        assert!(saved_run(&desktop).len() > before.len(), "{signal}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_the_x_server_saves_the_attempt() {
    let desktop = Desktop::new();
    let (window, before) = play_unsaved(&desktop);
    desktop.tool("kill", &["-KILL", &desktop.server_id().to_string()]);
    window.expect_exit();
    assert!(saved_run(&desktop).len() > before.len());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_sleeping_window_ends_with_its_x_server() {
    let desktop = Desktop::new();
    let window = desktop.open(&[]);
    desktop.tool("kill", &["-TERM", &desktop.server_id().to_string()]);
    window.expect_exit();
}
