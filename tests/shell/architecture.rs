//! Imports point one way, and only the platform knows which system it is on.

use std::path::{Path, PathBuf};

/// The code of every Rust file under a folder, without its comments.
fn sources(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let read = |path: PathBuf| match std::fs::read_to_string(&path) {
        Ok(text) => {
            vec![(path, text.lines().filter(|line| !line.trim_start().starts_with("//")).collect())]
        }
        Err(_) => sources(path),
    };
    let found: Vec<_> =
        folder.read_dir().unwrap().flat_map(|entry| read(entry.unwrap().path())).collect();
    assert!(!found.is_empty(), "{folder:?} is empty");
    found
}

#[track_caller]
fn forbid(folder: &str, words: &[&str]) {
    for (path, code) in sources(folder) {
        for word in words {
            assert!(!code.contains(word), "{path:?} has {word}");
        }
    }
}

#[test]
fn games_reach_the_outside_only_through_the_kit() {
    forbid(
        "games",
        &[
            "shell::",
            "platform::",
            "macroquad::",
            "Instant",
            "SystemTime",
            "std::thread",
            "std::fs",
            "std::env",
        ],
    );
    forbid("src/kit", &["shell::", "platform::", "games::", "registry::"]);
}

#[test]
fn no_game_knows_another_and_the_shell_knows_none() {
    let games = ["patience", "snake", "bug", "orchard"];
    for game in games {
        forbid("src/shell", &["games::", &format!("\"{game}")]);
        for other in games.into_iter().filter(|&other| other != game) {
            forbid(
                &format!("games/{game}"),
                &[&format!("games::{other}"), &format!("super::super::{other}::")],
            );
        }
    }
}

#[test]
fn only_the_platform_has_unsafe_code_or_asks_for_the_target() {
    for folder in ["games", "src/kit", "src/shell", "src/testing"] {
        forbid(folder, &["unsafe ", "target_os", "target_arch", "cfg(windows", "cfg(unix"]);
    }
}
