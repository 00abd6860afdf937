//! What outlasts the program.

use igroteka::testing::Disk;

use super::*;

const GAME_1: &str = include_str!("../fixtures/release-1.0/orchard.game.json");
const PROFILE_1: &str = include_str!("../fixtures/release-1.0/orchard.profile.json");

fn open_with(file: &str, json: &str) -> Player {
    let disk = Disk::default();
    disk.write(&format!("orchard.{file}.json"), json);
    setup().disk(&disk).open("orchard")
}

#[test]
fn a_kill_resumes_paused_at_the_last_apple() {
    let mut player = meadow(setup());
    play(&mut player, "R50");
    player = player.kill_and_restart();
    assert!(player.sees("Pause") && player.sees("1/8"), "{:?}", player.texts());
}

#[test]
fn an_interrupted_run_finishes_as_if_it_were_whole() {
    let moves = run_of("stream");
    let (first, second) = moves.split_at(moves[..moves.len() / 2].rfind(" R").unwrap());
    let mut player = setup().open("orchard");
    player.click_on("Stream");
    play(&mut player, first);
    player = player.restart();
    player.key(Key::Enter);
    play(&mut player, second.trim());
    assert_eq!(best_moves(&player, "stream"), moves);
    assert_eq!(player.journal("orchard").unfinished(), []);
}

#[test]
fn the_first_release_s_files_open_whole() {
    let mut player = open_with("game", GAME_1);
    assert!(player.sees("1/10") && player.sees("0:01.5"), "{:?}", player.texts());
    player = open_with("profile", PROFILE_1);
    assert!(player.sees("2 of 8 finished") && player.sees("0:09.30") && player.sees("1:01.50"));
    player.click_on("Meadow");
    play(&mut player, "R10");
    assert!(player.find("ghost").is_some());
}

#[test]
fn a_time_outlives_moves_that_no_longer_finish() {
    let mut player = open_with("profile", PROFILE_1);
    player.click_on("Branches");
    play(&mut player, "R10");
    assert_eq!(player.find("ghost"), None);
}

#[test]
fn an_impossible_attempt_is_set_aside() {
    let finished = run_of("meadow");
    for (level, moves) in
        [("cellar", "R5"), ("meadow", "X5"), ("meadow", "R999999"), ("meadow", &finished)]
    {
        let player =
            open_with("game", &format!(r#"{{"version":1,"level":"{level}","moves":"{moves}"}}"#));
        assert!(player.find("dialog").is_some() && player.sees("Play: Meadow"), "{level} {moves}");
    }
}

#[test]
fn two_copies_keep_each_other_s_times() {
    let disk = Disk::default();
    let copies = [("meadow", "Meadow"), ("thorns", "Thorns")];
    for (mut player, (id, name)) in copies.map(|level| (setup().disk(&disk).open("orchard"), level))
    {
        player.click_on(name);
        play(&mut player, &run_of(id));
    }
    assert!(setup().disk(&disk).open("orchard").sees("2 of 8 finished"));
}

#[test]
fn a_run_that_resumes_high_over_a_mushroom_shows_the_mushroom() {
    let mut player = setup().size(640, 360).open("orchard");
    player.click_on("Mushrooms");
    player.key_down(RIGHT);
    assert!((0..120).any(|_| {
        player.frame(STEP);
        player.take_sounds().contains(&"spring")
    }));
    player.key_up(RIGHT);
    player.wait(STEP * 24);
    let player = player.restart();
    assert!(player.find_all("mushroom-cap").iter().any(|cap| cap.bottom() < player.size().y));
}

#[test]
fn another_level_or_a_seed_keeps_the_attempt() {
    let mut player = open_with("game", GAME_1);
    ["Levels", "Meadow"].into_iter().for_each(|name| player.click_on(name));
    play(&mut player, "R10");
    player.focus(false);
    let mut player = setup().disk(player.disk()).seed(9).open("orchard");
    assert_eq!(player.journal("orchard").unfinished().len(), 2);
    player.click_on("Thorns");
    assert!(player.sees("1/10") && player.sees("0:01.5"), "{:?}", player.texts());
    ["Pause", "My games", "Meadow"].into_iter().for_each(|name| player.click_on(name));
    assert!(player.sees("1. Meadow") && player.sees("0:00.1"), "{:?}", player.texts());
}

#[test]
fn restart_discards_a_short_run_and_keeps_a_long_one() {
    for (moves, kept) in [("-60", 0), ("-6000", 1)] {
        let mut player =
            open_with("game", &format!(r#"{{"version":1,"level":"meadow","moves":"{moves}"}}"#));
        player.click_on("Restart");
        assert_eq!(player.journal("orchard").unfinished().len(), kept);
    }
}

#[test]
fn a_run_of_over_half_an_hour_keeps_its_time_and_its_apples() {
    let mut player = open_with("game", r#"{"version":1,"level":"meadow","moves":"-107995"}"#);
    player.key(Key::Enter);
    play(&mut player, "R60");
    let player = player.restart();
    assert!(player.sees("30:00.9") && player.sees("1/8"), "{:?}", player.texts());
}

#[test]
fn the_second_format_opens() {
    let player = open_with("game", &fixture("game-v2.json"));
    assert!(player.sees("33:20.0") && player.sees("8/8"), "{:?}", player.texts());
}

#[test]
fn a_jump_goes_on_as_it_was_after_a_pause_or_a_reload() {
    for (is_reloaded, key) in [(false, RIGHT), (true, Key::Space)] {
        let mut player = meadow(setup());
        play(&mut player, "R5 RJ5");
        player.focus(false);
        let mut player = if is_reloaded { player.restart() } else { player };
        player.key(Key::Enter);
        player.key(key);
        player.wait(STEP * 10);
        let moves = moves_made(&mut player);
        assert!(!is_reloaded || moves == "R5 RJ15", "{moves}");
        assert!(moves.split(' ').skip(1).all(|word| word.contains('J')), "{moves}");
    }
}

#[test]
fn a_phone_has_no_restart_beside_pause() {
    let mut player = meadow(setup().size(390, 844));
    assert_eq!(player.find("Restart"), None);
    player.click_on("Pause");
    assert!(player.find("Restart").is_some());
}

#[test]
fn medals_are_spoken() {
    let mut player = open_with("profile", PROFILE_1);
    let says = |player: &Player, text| player.spoken().iter().any(|line| line.contains(text));
    assert!(says(&player, "Best time 0:09.30. Gold"), "{:?}", player.spoken());
    player.click_on("Meadow");
    assert!(says(&player, "Gold: 0:11, earned"), "{:?}", player.spoken());
}
