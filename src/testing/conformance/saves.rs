//! Checks of what a game stores.

use super::monkey::Monkey;
use super::{BOUT, Subject, seeds};
use crate::kit::canvas::{Detail, Shape};
use crate::kit::{Attempt, Rng};
use crate::platform::storage::journal_name;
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
    let selected: Vec<_> = selected.map(|node| (node.name.clone(), node.rect)).collect();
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
    let id = game.id;
    let has_progress = game.history().iter().any(|disk| has_game(disk, id));
    let (mut kills, mut surprises) = (0, BTreeMap::new());
    for seed in seeds(2) {
        game.roam(game.setup(), seed, 10, |mut player| {
            pause(&mut player);
            player.focus(true);
            pause(&mut player);
            let (saved, before) = (content(player.disk(), id), state_on_screen(&player));
            let is_begun = has_game(player.disk(), id);
            let mut player = player.kill_and_restart();
            let picture = player.snapshot();
            // A game that had nothing worth resuming may begin a new one, and save that.
            let loaded = content(player.disk(), id);
            let is_unchanged = if is_begun { loaded == saved } else { loaded.is_superset(&saved) };
            assert!(is_unchanged, "{id} changed its saves by loading them: {saved:?}\n{loaded:?}");
            player = player.restart();
            assert!(player.snapshot() == picture, "{id} looks different after a second restart");

            // With nothing to continue, a game may well open on another screen.
            if has_progress && !is_begun {
                return player;
            }
            let mut twin = player.setup.clone().disk(&player.disk().copy()).open(id);
            pause(&mut twin);
            let after = state_on_screen(&twin);
            for name in after.difference(&before).map(|(name, _)| name).collect::<BTreeSet<_>>() {
                *surprises.entry(name.clone()).or_insert(0) += 1;
            }
            kills += 1;
            player
        });
    }
    surprises.retain(|_, count| *count > (kills * 2 / 3).max(3));
    assert!(surprises.is_empty(), "in {kills} kills of {id}, these often came anew: {surprises:?}");
}

/// A game's attempts and values, without their ids and times, and without what stays on the device.
pub fn content(disk: &Disk, id: &str) -> BTreeSet<String> {
    let journal = disk.journal(id);
    let describe = |(index, it): (usize, &Attempt)| {
        let result = (it.outcome, it.help, it.score, it.moves, it.seconds, it.extra);
        format!("{index} {} {:?} {result:?} {} {}", it.variant, it.day, it.state, it.log)
    };
    let values = journal.values("").into_iter().filter(|(key, _)| !key.starts_with("here/"));
    let values = values.map(|(key, text)| format!("{key} {text}"));
    journal.attempts().iter().enumerate().map(describe).chain(values).collect()
}

fn has_game(disk: &Disk, id: &str) -> bool {
    disk.journal(id).current().is_some()
}

/// The saves after each bout of some play. It goes on for a while if no game in progress is saved.
pub fn history(game: &Subject, first_seed: u64) -> Vec<Disk> {
    let mut history = Vec::new();
    for seed in first_seed..first_seed + 20 {
        history.clear();
        game.roam(game.setup(), seed, 10, |mut player| {
            player.focus(false);
            history.push(player.disk().copy());
            player
        });
        if history.iter().any(|disk| has_game(disk, game.id)) {
            break;
        }
    }
    history
}

/// A copy of the fullest saves that some play leaves, with a game in progress if any has one.
fn fullest(game: &Subject) -> Disk {
    let size = |disk: &&Disk| (has_game(disk, game.id), disk.size());
    game.history().iter().max_by_key(size).map(Disk::copy).unwrap_or_default()
}

/// A damaged journal is kept under another name, one from a newer release is left alone, and the
/// player is told of both.
pub fn sets_damage_aside(game: &Subject) {
    let (id, saves, name) = (game.id, fullest(game), journal_name(game.id));
    let Some(sound) = saves.read(&name) else { return };
    let kept = format!("{name}.kept-1");
    let cases = [(&sound[..sound.len() / 2], &kept), (b"\xFF\0", &kept), (b"journal 900\n", &name)];
    for (damaged, place) in cases {
        let (disk, case) = (saves.copy(), String::from_utf8_lossy(damaged));
        disk.write(&name, damaged);
        let player = game.setup().disk(&disk).open(id);
        assert!(disk.read(place).is_some_and(|it| it == damaged), "{name} was lost: {case}");
        assert!(player.texts().concat().contains(place), "nobody is told of {place}");
    }
}

/// No number in a save, however wrong, makes it panic. Each field is tried with extreme ones.
pub fn survives_any_numbers(game: &Subject) {
    const SMALL: [&str; 6] = ["0", "1", "-1", "52", "127", "255"];
    const LARGE: [&str; 8] = [
        "32767",
        "65535",
        "2147483647",
        "-2147483648",
        "4294967295",
        "9223372036854775807",
        "-9223372036854775808",
        "18446744073709551615",
    ];
    let id = game.id;
    let text = fullest(game).journal(id).records().plain_text();
    let is_digit = u8::is_ascii_digit;
    let parts: Vec<_> = text.as_bytes().chunk_by(|a, b| is_digit(a) == is_digit(b)).collect();
    // A number's field is known by the last word before it.
    let mut fields: BTreeMap<&[u8], Vec<usize>> = BTreeMap::new();
    let mut field: &[u8] = b"";
    for (at, part) in parts.iter().enumerate().skip(2) {
        let mut words = part.rsplit(|byte| !byte.is_ascii_lowercase() && *byte != b'_');
        field = words
            .find(|word| word.len() > 3 && !word.iter().all(u8::is_ascii_hexdigit))
            .unwrap_or(field);
        fields.entry(field).or_default().extend(is_digit(&part[0]).then_some(at));
    }
    let (seed, mut rng) = (seeds(1).start, Rng::new(seeds(1).start));
    for (places, numbers) in fields.values().flat_map(|it| [(it, &SMALL[..]), (it, &LARGE)]) {
        let (Some(&at), Some(number)) = (rng.pick(places), rng.pick(numbers)) else { continue };
        let (disk, mut parts) = (Disk::default(), parts.clone());
        parts[at] = number.as_bytes();
        disk.write(&journal_name(id), parts.concat());
        let play = || Monkey::new(id, seed).play(game.setup().disk(&disk).open(id), BOUT);
        let survived = catch_unwind(AssertUnwindSafe(play)).is_ok();
        assert!(survived, "{id}: {}", String::from_utf8_lossy(&parts.concat()));
    }
}

/// A copy in which only time has passed changes nothing that another has stored, and shows that
/// when it gets the focus back.
pub fn yields_to_another_copy(game: &Subject) {
    let id = game.id;
    for (seed, saves) in (seeds(1).start..).zip(game.history().iter().step_by(2)) {
        let disk = saves.copy();
        let mut idle = game.setup().disk(&disk).open(id);
        idle.frame(Duration::from_secs(1));
        let opened = content(&disk, id);
        Monkey::new(id, seed).play(game.setup().disk(&disk).open(id), BOUT).focus(false);
        let played = content(&disk, id);
        if played == opened || !has_game(&disk, id) {
            continue;
        }
        idle.focus(false);
        assert_eq!(content(&disk, id), played, "an idle copy of {id} changed the saves");
        let mut fresh = game.setup().disk(&disk.copy()).open(id);
        idle.focus(true);
        [&mut idle, &mut fresh].into_iter().for_each(pause);
        assert_eq!(state_on_screen(&idle), state_on_screen(&fresh), "{id} shows an old game");
    }
}

/// A game that is started from a chosen seed leaves the one in progress as it was.
pub fn keeps_its_game_for_a_new_one(game: &Subject) {
    let (id, disk) = (game.id, fullest(game));
    let Some(before) = disk.journal(id).current() else { return };
    pause(&mut game.setup().disk(&disk).seed(987_654).open(id));
    let after = disk.journal(id).find(before.key());
    let is_kept = after.is_some_and(|after| after.is_over() || after.state == before.state);
    assert!(is_kept, "{id} must call `Journal::begin` before it records a new game");
}

/// A progress file brings its whole journal to a new device. On one that has been played on, a
/// second load changes nothing, and an exchange leaves both with the same.
pub fn travels_in_a_progress_file(game: &Subject) {
    let id = game.id;
    let (save, load) = (|disk| save(game, disk), |disk, file: &str| load(game, disk, file));
    let (here, there) = (fullest(game), Disk::default());
    Monkey::new(id, seeds(1).start + 1).play(game.setup().disk(&there).open(id), BOUT).focus(false);
    let (file, saves, new) = (save(&here), content(&here, id), Disk::default());
    assert_eq!(load(&new, &file), saves, "{id} arrives changed");
    assert!(has_game(&new, id) || !has_game(&here, id), "{id} arrives with nothing on the table");
    let player = game.setup().disk(&new).open(id);
    assert!(!player.sees("A save did not open"), "{id} cannot open what has arrived");
    assert_eq!(load(&here, &file), saves, "{id} counts its own file again");
    assert_eq!(load(&there, &file), load(&there, &file), "{id} counts a file twice");
    assert_eq!(load(&here, &save(&there)), content(&there, id), "{id} differs after an exchange");
}

/// Two devices that go on from one save each keep their own game after an exchange,
/// unless the other has ended or continued it.
pub fn keeps_both_devices_games(game: &Subject) {
    let (id, common) = (game.id, fullest(game));
    let devices = [1, 2].map(|turn| {
        let (disk, seed) = (common.copy(), seeds(1).start + turn);
        Monkey::new(id, seed).play(game.setup().disk(&disk).open(id), BOUT).focus(false);
        disk
    });
    let files = devices.each_ref().map(|disk| save(game, disk));
    let is_new = |it: &Attempt| common.journal(id).find(it.key()).as_ref() != Some(it);
    for (disk, file) in devices.iter().zip(files.iter().rev()) {
        let before = disk.journal(id).current().filter(is_new);
        load(game, disk, file);
        let Some(before) = before else { continue };
        pause(&mut game.setup().disk(disk).open(id));
        let is_kept = disk.journal(id).find(before.key()).is_some_and(|after| {
            let is_continued = !before.log.is_empty() && after.log.starts_with(&before.log);
            after.is_over() || is_continued || after.state == before.state
        });
        assert!(is_kept, "{id} has lost its game to another device's: {before:?}");
    }
}

/// The text of a disk's progress file.
fn save(game: &Subject, disk: &Disk) -> String {
    let lines = game.setup().disk(disk).command(&["progress", "save", "-"], b"");
    lines.expect("progress is saved").join("\n")
}

/// Loads a progress file, and gives the [`content`] that results.
fn load(game: &Subject, disk: &Disk, file: &str) -> BTreeSet<String> {
    let loaded = game.setup().disk(disk).command(&["progress", "load", "-"], file.as_bytes());
    assert!(loaded.is_ok(), "{}: {loaded:?}", game.id);
    content(disk, game.id)
}
