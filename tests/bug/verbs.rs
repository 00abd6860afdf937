//! The verbs of the built executable.

use crate::{DETOUR, MILLIONS};
use std::io::Write;
use std::process::{Child, Command, Stdio};

fn spawn(arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_igroteka"))
        .arg("bug")
        .args(arguments.split(' '))
        .envs([("LC_ALL", "en_US.UTF-8"), ("LANGUAGE", "en")])
        .env_remove("DISPLAY")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, the output and the errors.
fn finish(child: Child) -> (Option<i32>, String, String) {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &str, input: &str) -> (Option<i32>, String, String) {
    let mut child = spawn(arguments);
    // A verb that refuses its arguments may end without reading.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    finish(child)
}

fn score(rule: &str, maze: &str) -> u64 {
    run(&format!("score --rule {rule} -"), maze).1.trim().parse().unwrap()
}

#[test]
fn score_prints_the_number_alone() {
    assert_eq!(run("score -", DETOUR), (Some(0), "12\n".to_owned(), String::new()));
    assert_eq!(run("score --rule buglab tests/fixtures/bug/millions.txt", "").1, "2345834\n");
}

#[test]
fn convert_goes_round_the_formats() {
    let convert = |text: String, to| run(&format!("convert --to {to} -"), &text).1;
    assert_eq!(["line", "json", "grid"].into_iter().fold(MILLIONS.to_owned(), convert), MILLIONS);
}

#[test]
fn bad_input_is_status_1_and_bad_usage_2() {
    for (arguments, input, status, cause) in [
        ("score -", "3x3|1x1", 1, "on the bug"),
        ("score -", "3x3|2x1|1x2", 1, "cut the apple off"),
        ("improve --from -", "3x3|2x1|1x2", 1, "cut the apple off"),
        ("score no-such-file", "", 1, "no-such-file"),
        ("score --rule chess -", "", 2, "clockwise or buglab"),
        ("convert -", "", 2, "--to"),
        ("improve", "", 2, "--size or --from"),
        ("improve --size 1x5", "", 2, "from 2 to 100"),
        ("improve --size 5x5 --seconds -1", "", 2, "--seconds"),
        ("improve --size 5x5 --threads 0", "", 2, "--threads"),
        ("improve --size 5x5 --threads 257", "", 2, "from 1 to 256"),
    ] {
        let (code, output, errors) = run(arguments, input);
        assert_eq!((code, output.as_str()), (Some(status), ""), "{arguments}");
        assert!(errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn improve_prints_a_grid_that_is_never_worse() {
    let (status, grid, _) = run("improve --size 4x6 --seconds 0.2 --threads 2 --seed 1", "");
    assert_eq!((status, grid.lines().map(str::len).collect()), (Some(0), vec![8; 6]));
    assert!(score("clockwise", &grid) >= 8);
    let (_, grid, _) = run("improve --from - --rule buglab --seconds 0.2", MILLIONS);
    assert!(score("buglab", &grid) >= 2_345_834);
}

#[test]
#[cfg(target_os = "linux")]
fn improve_prints_its_best_after_ctrl_c() {
    let mut child = spawn("improve --size 5x5 --seconds 100000 --threads 1");
    let catches_ctrl_c = |status: &str| {
        let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(mask.trim(), 16).unwrap() & 2 != 0
    };
    while !catches_ctrl_c(&std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap())
    {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let (status, grid, _) = finish(child);
    assert_eq!(status, Some(0));
    assert!(score("clockwise", &grid) >= 8);
}

#[test]
fn a_search_that_is_killed_at_any_moment_goes_on_with_no_worse_a_maze() {
    let folder = tempfile::tempdir().unwrap();
    let state = folder.path().join("search");
    let command = format!("improve --size 11x14 --threads 1 --state {}", state.display());
    let reached = |seconds| {
        let (status, grid, errors) = run(&format!("{command} --seconds {seconds}"), "");
        assert_eq!(status, Some(0), "{errors}");
        score("clockwise", &grid)
    };
    let (mut best, mut rng) = (0, igroteka::kit::Rng::new(1));
    for _ in 0..6 {
        let before = std::mem::replace(&mut best, reached(0.1));
        assert!(best >= before);
        // A run begins by writing its state, so some of these kills fall within a write.
        let mut child = spawn(&format!("{command} --seconds 100"));
        std::thread::sleep(std::time::Duration::from_micros(rng.below(60_000) as u64));
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(reached(0.0) >= best);
    }
}

#[test]
fn a_wrong_state_is_refused_by_name_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let state = folder.path().join("my-search");
    let improve =
        |what| run(&format!("improve {what} --seconds 0 --state {}", state.display()), "5x5");
    assert_eq!(improve("--size 5x5").0, Some(0));
    let sound = std::fs::read_to_string(&state).unwrap();
    for (text, what, cause) in [
        (&sound[..], "--size 5x6", "on 5×5 under the rule clockwise"),
        (&sound[..], "--size 5x5 --rule buglab", "on 5×5 under the rule clockwise"),
        (&sound[..], "--from -", "another maze"),
        (&sound[..sound.len() - 9], "--size 5x5", "damaged"),
        ("A letter to Ira", "--size 5x5", "damaged"),
    ] {
        std::fs::write(&state, text).unwrap();
        let (status, grid, errors) = improve(what);
        assert_eq!((status, grid.as_str()), (Some(1), ""));
        assert!(errors.contains(cause) && errors.contains("my-search"), "{errors}");
        assert_eq!(std::fs::read_to_string(&state).unwrap(), text);
    }
    let nowhere = format!("improve --size 5x5 --state {}/search", state.display());
    assert_eq!(run(&nowhere, "").0, Some(1));
}
