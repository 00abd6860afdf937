//! Imports point one way, and only the platform knows which system it is on.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// What would let a game touch a clock, a thread, a file, the system or the GPU.
const OUTSIDE: [&str; 13] = [
    "shell",
    "platform",
    "macroquad",
    "libc",
    "Instant",
    "SystemTime",
    "RandomState",
    "std::thread",
    "std::fs",
    "std::env",
    "std::net",
    "std::process",
    "std::*",
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The code of a Rust file, or of every one under a folder, without its comments.
fn sources(path: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let path = root().join(path);
    if path.is_dir() {
        let paths = path.read_dir().unwrap().map(|entry| entry.unwrap().path());
        let is_code = |path: &PathBuf| path.extension().is_none_or(|extension| extension == "rs");
        return paths.filter(is_code).flat_map(sources).collect();
    }
    let text = std::fs::read_to_string(&path).unwrap_or_else(|_| panic!("{path:?} is missing"));
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    vec![(path, code.collect::<Vec<_>>().join("\n"))]
}

/// Every path of two or more names in some code, with `a::{b, c}` spelt out as `a::b` and `a::c`.
fn paths(code: &str) -> Vec<String> {
    let is_in_path = |letter: char| letter.is_alphanumeric() || "_:*".contains(letter);
    let (mut paths, mut prefixes) = (Vec::new(), Vec::<String>::new());
    for piece in code.split_inclusive(|letter| !is_in_path(letter)) {
        let word = piece.trim_end_matches(|letter| !is_in_path(letter));
        let path = prefixes.last().cloned().unwrap_or_default() + word;
        if piece.ends_with('{') {
            prefixes.push(if word.ends_with("::") { path } else { String::new() });
            continue;
        }
        if piece.ends_with('}') {
            prefixes.pop();
        }
        if !word.is_empty() && path.contains("::") {
            paths.push(path);
        }
    }
    paths
}

/// The first path in `code` that has one of `parts` in it, as whole names.
fn find_path(code: &str, parts: &[&str]) -> Option<String> {
    let has_part = |path: &String| {
        parts.iter().any(|part| format!("::{path}::").contains(&format!("::{part}::")))
    };
    paths(code).into_iter().find(has_part)
}

#[track_caller]
fn forbid_paths(place: &str, parts: &[&str]) {
    for (file, code) in sources(place) {
        assert_eq!(find_path(&code, parts), None, "in {file:?}");
    }
}

#[track_caller]
fn forbid_text(place: &str, texts: &[&str]) {
    for (file, code) in sources(place) {
        assert_eq!(texts.iter().find(|text| code.contains(*text)), None, "in {file:?}");
    }
}

#[test]
fn a_path_is_found_however_it_is_imported() {
    for code in [
        "use std::fs;",
        "use std::{fs, thread};",
        "use std::{\n    fmt::{self, Write},\n    thread,\n};",
        "use std::time::{Duration, Instant as Moment};",
        "use crate::{kit::Rect, platform};",
        "use std::*;",
        "fn now() { if true { std::env::args(); } }",
    ] {
        assert!(find_path(code, &OUTSIDE).is_some(), "{code}");
    }
    let innocent = "use std::{fmt, time::Duration}; use macroquad_platformer::World; let fs = 1;";
    assert_eq!(find_path(innocent, &OUTSIDE), None);
}

#[test]
fn games_reach_the_outside_only_through_the_kit() {
    // The trainer of the coach's networks writes their files, and is compiled only with the tests.
    for (file, code) in sources("games").iter().filter(|it| !it.0.ends_with("training.rs")) {
        assert_eq!(find_path(code, &OUTSIDE), None, "in {file:?}");
    }
    forbid_text("games", &["std as "]);
    for (file, code) in sources("src/kit") {
        // The one exception: on the web, the browser decodes text.
        let code = code.replace("crate::platform::decoder", "decoder");
        let upward = find_path(&code, &["shell", "platform", "games", "registry"]);
        assert_eq!(upward, None, "in {file:?}");
    }
    forbid_paths("src/platform", &["shell", "crate::games", "crate::registry"]);
}

#[test]
fn no_game_knows_another() {
    let entries = root().join("games").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let games: Vec<_> = entries.filter(|path| !path.ends_with("mod.rs")).collect();
    assert!(games.len() > 1);
    for (game, other) in games.iter().flat_map(|game| games.iter().map(move |other| (game, other)))
    {
        let name = other.file_stem().unwrap().to_str().unwrap();
        if game != other {
            let ways = [&format!("games::{name}"), &format!("super::{name}"), "games::*"];
            forbid_paths(game.to_str().unwrap(), &ways);
        }
    }
}

#[test]
fn the_shell_knows_no_game() {
    forbid_paths("src/shell", &["games"]);
    for entry in igroteka::games::registry().entries() {
        forbid_text("src/shell", &[&format!("\"{}", entry.id())]);
    }
}

#[test]
fn only_the_platform_has_unsafe_code_or_asks_for_the_target() {
    for place in ["games", "src/kit", "src/registry", "src/registry.rs", "src/shell", "src/testing"]
    {
        forbid_text(place, &["unsafe ", "target_os", "target_arch", "cfg(windows", "cfg(unix"]);
    }
}

/// For each file or folder in `folder`, the others there that it imports from.
fn imports_within(folder: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let module = folder.strip_prefix(root().join("src")).unwrap();
    let prefix = format!("crate::{}::", module.to_str().unwrap().replace(['/', '\\'], "::"));
    // What is imported as `crate::kit::Name` or `super::Name` is where a `mod.rs` has taken it from.
    let mut homes = BTreeMap::new();
    for parent in module.ancestors().filter(|parent| *parent != Path::new("")) {
        let list = root().join("src").join(parent).join("mod.rs");
        let list = if list.exists() { sources(list).remove(0).1 } else { continue };
        let parent = parent.to_str().unwrap().replace(['/', '\\'], "::");
        for path in list.split(';').filter(|line| line.contains("use ")).flat_map(paths) {
            let name = path.rsplit("::").next().unwrap();
            homes.insert(format!("crate::{parent}::{name}"), format!("crate::{parent}::{path}"));
        }
    }
    let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
    for (file, code) in sources(folder) {
        let inside = file.strip_prefix(folder).unwrap().with_extension("");
        let parts: Vec<_> = inside.iter().map(|part| part.to_str().unwrap()).collect();
        let depth = parts.iter().filter(|&&part| part != "mod").count();
        if depth == 0 || parts.contains(&"tests") {
            continue;
        }
        for path in paths(code.split("#[cfg(test)]\nmod tests").next().unwrap()) {
            let path = match path.strip_prefix(&"super::".repeat(depth)) {
                Some(rest) => format!("{prefix}{rest}"),
                None => path,
            };
            let is_it = |name: &&String| format!("{path}::").starts_with(&format!("{name}::"));
            let path = homes.keys().find(is_it).map_or(&path, |name| &homes[name]);
            let other = path.strip_prefix(&prefix).and_then(|rest| rest.split("::").next());
            let others = imports.entry(parts[0].to_owned()).or_default();
            others.extend(other.filter(|&other| other != parts[0]).map(str::to_owned));
        }
    }
    imports
}

#[test]
fn no_modules_of_the_kit_or_the_shell_import_in_a_circle() {
    let places = ["src/kit", "src/registry", "src/shell", "src/testing"];
    let files = places.into_iter().flat_map(sources);
    let folders: BTreeSet<_> = files.map(|(file, _)| file.parent().unwrap().to_owned()).collect();
    assert!(imports_within(&root().join("src/kit"))["ui"].contains("drawing"));
    for folder in folders {
        let mut left = imports_within(&folder);
        while let Some(free) =
            left.keys().find(|&name| !left[name].iter().any(|other| left.contains_key(other)))
        {
            left.remove(&free.clone());
        }
        assert!(left.is_empty(), "{folder:?} has a circle among {left:#?}");
    }
}
