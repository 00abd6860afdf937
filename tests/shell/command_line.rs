//! The executable, with no display.

use igroteka::games;
use igroteka::testing::Setup;
use std::io::Read;
use std::process::{Command, Stdio};

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_igroteka"));
    command
        .args(arguments.split_whitespace())
        .env_remove("DISPLAY")
        .current_dir(std::env::temp_dir());
    command
}

/// The exit status, the output and the complaints.
fn run(arguments: &str) -> (i32, String, String) {
    let output = command(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn list_help_and_version_come_from_the_registry_and_the_package() {
    let list = run("list --lang ru").1;
    let ids: Vec<_> = list.lines().map(|line| line.split('\t').next().unwrap()).collect();
    assert!(igroteka::games::registry().entries().iter().map(|entry| entry.id()).eq(ids));
    assert!(list.starts_with("klondike\tКосынка\n"));
    let (status, help, _) = run("--help");
    assert!(
        status == 0 && help.contains("igroteka klondike deal NUMBER") && help.contains("orchard")
    );
    assert_eq!(run("--version").1, format!("igroteka {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn bad_usage_exits_with_2_and_names_the_cause() {
    let cases = [
        ("chess", "no game \"chess\""),
        ("snake fly", "no command \"fly\""),
        ("--lang xx", " or en"),
        ("--seed -1", "--seed takes"),
        ("--seed", "--seed"),
        ("--size 10x10", "320 to 4096"),
        ("--colour red", "unknown option --colour"),
        ("--fullscreen", "--fullscreen"),
        ("-x", "-x"),
        ("list all", "unexpected \"all\""),
    ];
    for (arguments, cause) in cases {
        let (status, output, complaint) = run(arguments);
        assert!(
            status == 2 && output.is_empty() && complaint.contains(cause),
            "{arguments}: {complaint}"
        );
    }
}

#[test]
fn a_link_is_taken_for_a_game_and_a_size_within_its_bounds() {
    let accepts = |words: &[&str]| Setup::new(games::registry()).command(words, b"").is_ok();
    assert!(accepts(&["https://example.org/#klondike/1/draw3", "--size", "320x4096"]));
    assert!(!accepts(&["https://example.org/#chess/1"]));
    assert!(!accepts(&["--size", "319x4096"]) && !accepts(&["--size", "320x4097"]));
}

#[test]
fn with_no_display_it_says_so_and_exits_with_1() {
    // Only X11 can be taken away by the environment.
    if std::env::consts::OS == "linux" {
        let (status, _, complaint) = run("klondike");
        assert!(
            status == 1 && complaint.starts_with("igroteka: cannot open a window"),
            "{complaint}"
        );
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    let mut child = command("klondike deal 1 --count 100000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
