//! Checks of what a game stores.

use super::monkey::Monkey;
use super::{BOUT, Files, Subject, files, seeds};
use crate::kit::canvas::{Detail, Shape};
use crate::kit::{Key, Rng, document};
use crate::registry::{Item, Role};
use crate::shell::Owner;
use crate::testing::{Disk, Player};
use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

/// Takes the focus away, which saves, and lets what is moving come to rest.
fn pause(player: &mut Player) {
    player.focus(false);
    (0..4).for_each(|_| player.frame(Duration::from_secs(2)));
}

/// What shows of the game's state, with its places: the marks and texts under any dialog that have
/// a number in them, and the controls that are selected.
fn state_on_screen(player: &Player) -> BTreeSet<(String, [i32; 2])> {
    let canvas = player.app.draw(Detail::Marks);
    let selected = canvas.outline.nodes().iter().filter(|node| node.is_selected);
    let selected = Vec::from_iter(selected.map(|node| (node.name.clone(), node.rect)));
    let things = canvas.into_visible(|shape| match shape {
        Shape::Mark { name, rect } | Shape::Text { text: name, rect, .. } => Some((name, rect)),
        _ => None,
    });
    let of_game = things.into_iter().take_while(|(name, _)| name != "dialog");
    let state = of_game.filter(|(name, _)| name.contains(char::is_numeric)).chain(selected);
    state.map(|(name, rect)| (name, rect.center().round().as_ivec2().into())).collect()
}

/// After a kill it loads its saves without changing them, and shows what it showed before.
///
/// Not all that shows is worth saving, such as a crash or a cursor, so a kill may change a thing now
/// and then. What a game forgets to save comes back wrong in the same way after most kills.
pub fn resumes_as_it_was(game: &Subject) {
    let (id, progress) = (game.id, Item::PROGRESS.name(&game.entry));
    let has_progress = game.history().iter().any(|saves| saves.contains_key(&progress));
    let (mut kills, mut surprises) = (0, BTreeMap::new());
    for seed in seeds(2) {
        game.roam(game.setup(), seed, 10, |mut player| {
            pause(&mut player);
            player.focus(true);
            pause(&mut player);
            let (saved, before) = (files(player.disk()), state_on_screen(&player));
            let mut player = player.kill_and_restart();
            let picture = player.snapshot();
            // A game that had nothing worth resuming may begin a new one, and save that.
            let mut loaded = files(player.disk());
            loaded.retain(|name, _| saved.contains_key(name) || *name != progress);
            assert_eq!(loaded, saved, "{id} changed its saves by loading them");
            player = player.restart();
            assert!(player.snapshot() == picture, "{id} looks different after a second restart");

            // With nothing to continue, a game may well open on another screen.
            let is_begun =
                saved.get(&progress).is_some_and(|it| !document::is_finished(it.as_bytes()));
            if has_progress && !is_begun {
                return player;
            }
            let mut twin = player.setup.clone().disk(&copy_of(player.disk())).open(id);
            pause(&mut twin);
            let after = state_on_screen(&twin);
            for name in BTreeSet::from_iter(after.difference(&before).map(|(name, _)| name)) {
                *surprises.entry(name.clone()).or_insert(0) += 1;
            }
            kills += 1;
            player
        });
    }
    surprises.retain(|_, count| *count > (kills * 2 / 3).max(3));
    assert!(surprises.is_empty(), "in {kills} kills of {id}, these often came anew: {surprises:?}");
}

fn copy_of(disk: &Disk) -> Disk {
    let copy = Disk::default();
    disk.names().iter().for_each(|name| copy.write(name, disk.read(name).unwrap_or_default()));
    copy
}

fn disk_with(saves: &Files) -> Disk {
    let disk = Disk::default();
    saves.iter().for_each(|(name, text)| disk.write(name, text.as_bytes()));
    disk
}

/// The saves after each bout of some play. It goes on for a while if no game in progress is saved.
pub fn history(game: &Subject, first_seed: u64) -> Vec<Files> {
    let progress = Item::PROGRESS.name(&game.entry);
    let mut history = Vec::new();
    for seed in first_seed..first_seed + 20 {
        history.clear();
        game.roam(game.setup(), seed, 10, |mut player| {
            player.focus(false);
            history.push(files(player.disk()));
            player
        });
        if history.iter().any(|saves| saves.contains_key(&progress)) {
            break;
        }
    }
    history
}

/// The fullest saves that some play leaves on the disk.
fn fullest(history: &[Files]) -> Files {
    let size = |saves: &&Files| (saves.len(), saves.values().map(String::len).sum::<usize>());
    history.iter().max_by_key(size).cloned().unwrap_or_default()
}

/// A damaged or newer save is kept under another name, the player is told, the other profiles are
/// spared, and a damaged profile's last good copy comes back.
pub fn sets_damage_aside(game: &Subject) {
    let (id, saves) = (game.id, fullest(game.history()));
    let progress = Item::PROGRESS.name(&game.entry);
    for (name, text) in &saves {
        let newer = text.replacen("\"version\":", "\"version\":900", 1);
        let half = &text.as_bytes()[..text.len() / 2];
        for damaged in [half, b"", b"\xFF\0", b"[]", b"{\"z\":[1,", newer.as_bytes()] {
            let (disk, case) = (disk_with(&saves), String::from_utf8_lossy(damaged));
            game.setup().disk(&disk).open(id);
            disk.write(name, damaged);
            let player = game.setup().disk(&disk).open(id);
            let kept = format!("{name}.kept-1");
            assert!(disk.read(&kept).is_some_and(|it| it == damaged), "{name} was lost: {case}");
            assert!(player.texts().concat().contains(&kept), "nobody is told of {kept}");
            let is_gone =
                |other: &String| *other == progress || other == name && damaged == newer.as_bytes();
            for (other, text) in saves.iter().filter(|(other, _)| !is_gone(other)) {
                assert_eq!(files(&disk).get(other), Some(text), "{name}: {case}");
            }
        }
    }
}

/// No number in a save, however wrong, makes it panic.
pub fn survives_any_numbers(game: &Subject) {
    const NUMBERS: [&str; 8] =
        ["0", "1", "-1", "52", "255", "65535", "4294967295", "18446744073709551615"];
    let (id, saves) = (game.id, fullest(game.history()));
    for (name, text) in &saves {
        let is_digit = u8::is_ascii_digit;
        let parts = Vec::from_iter(text.as_bytes().chunk_by(|a, b| is_digit(a) == is_digit(b)));
        let numbers = Vec::from_iter((0..parts.len()).filter(|&at| is_digit(&parts[at][0])));
        for seed in seeds(24) {
            let (mut rng, mut parts) = (Rng::new(seed), parts.clone());
            parts[numbers[rng.below(numbers.len())]] = NUMBERS[rng.below(NUMBERS.len())].as_bytes();
            let (disk, tampered) = (disk_with(&saves), parts.concat());
            disk.write(name, &tampered[..]);
            let play = || Monkey::new(id, seed).play(game.setup().disk(&disk).open(id), BOUT);
            let survived = catch_unwind(AssertUnwindSafe(play)).is_ok();
            assert!(survived, "{name}: {}", String::from_utf8_lossy(&tampered));
        }
    }
}

/// A copy in which only time has passed changes nothing that another has stored, and shows that
/// when it gets the focus back.
pub fn yields_to_another_copy(game: &Subject) {
    let (id, progress) = (game.id, Item::PROGRESS.name(&game.entry));
    for pair in game.history().windows(2) {
        let disk = disk_with(&pair[0]);
        let mut idle = game.setup().disk(&disk).open(id);
        idle.frame(Duration::from_secs(1));
        let opened = files(&disk);
        // The other copy stores what the same play led to a little later.
        let played = files(game.setup().disk(&disk_with(&pair[1])).open(id).disk());
        if played.get(&progress) == opened.get(&progress) {
            continue;
        }
        opened.keys().for_each(|name| drop(disk.remove(name)));
        played.iter().for_each(|(name, text)| disk.write(name, text.as_bytes()));
        idle.focus(false);
        assert_eq!(files(&disk), played, "an idle copy of {id} changed the saves");
        idle.focus(true);
        let mut fresh = game.setup().disk(&disk_with(&played)).open(id);
        [&mut idle, &mut fresh].into_iter().for_each(pause);
        assert_eq!(state_on_screen(&idle), state_on_screen(&fresh), "{id} shows an old game");
    }
}

/// If only one of two copies has changed a profile, merging gives that copy's.
pub fn merges_its_profiles(game: &Subject) {
    // A merge may put a list in another order.
    let sorted = |bytes: &[u8]| {
        let mut bytes = bytes.to_vec();
        bytes.sort_unstable();
        bytes
    };
    let history = game.history();
    for save in Owner::Game(&game.entry).inspect(&mut |_| None).opened {
        let Role::Profile(merge) = save.role else { continue };
        let versions = history.iter().filter_map(|saves| Some(saves.get(&save.name)?.as_bytes()));
        let versions = Vec::from_iter(versions);
        for pair in versions.windows(2) {
            let (old, new) = (pair[0], pair[1]);
            let cases =
                [(new, Some(old), Some(old)), (old, Some(old), Some(new)), (new, None, None)];
            for (ours, before, theirs) in cases {
                let merged = merge(ours, before, theirs).unwrap_or_default();
                let [old, new, text] = [old, new, &merged].map(String::from_utf8_lossy);
                assert!(
                    sorted(&merged) == sorted(new.as_bytes()),
                    "{old}\nbecame {new}\nbut merges to {text}"
                );
            }
        }
    }
}

/// A progress file brings all of its saves to a new device. On one that has been played on, a
/// second load changes nothing, and neither does a file that comes back from there twice.
pub fn travels_in_a_progress_file(game: &Subject) {
    let choose = |disk: &Disk, row: &str| {
        let mut launcher = game.setup().disk(disk).launcher();
        launcher.click_on("Settings");
        launcher.click_on(row);
        launcher
    };
    let save = |disk: &Disk| choose(disk, "Save my progress to a file").accept_file().bytes;
    let load = |disk: &Disk, file: &[u8]| {
        let mut launcher = choose(disk, "Load progress");
        launcher.choose_file("progress.json", file);
        assert!(launcher.sees("Progress is loaded"), "{}: {:?}", game.id, launcher.texts());
        launcher.key(Key::Enter);
        files(disk)
    };
    let here = disk_with(&fullest(game.history()));
    let there = disk_with(&game.history()[0]);
    let (file, saves) = (save(&here), files(&here));
    assert_eq!(load(&Disk::default(), &file), saves, "{} arrives changed", game.id);
    assert_eq!(load(&here, &file), saves, "{} counts its own file again", game.id);
    assert_eq!(load(&there, &file), load(&there, &file), "{} counts a file twice", game.id);
    let reply = save(&there);
    assert_eq!(load(&here, &reply), load(&here, &reply), "{} counts a reply twice", game.id);
}
