//! Finishing levels: times, the ghost and the camera.

use igroteka::kit::{Rect, Wake};

use super::*;

const LEVELS: [(&str, &str); 8] = [
    ("meadow", "Meadow"),
    ("branches", "Branches"),
    ("thorns", "Thorns"),
    ("stream", "Stream"),
    ("mushrooms", "Mushrooms"),
    ("ants", "Anthill"),
    ("old-tree", "Old tree"),
    ("dusk", "Dusk"),
];

#[test]
fn every_recorded_run_finishes_alike_at_any_frame_rate() {
    for rate in [30, 60, 144] {
        let mut player = setup().open("orchard");
        for (id, name) in LEVELS {
            player.key(Key::Enter);
            assert!(player.sees(name), "Enter leads on to {name}");
            let moves = run_of(id);
            let steps: u32 = moves.split(' ').map(|word| parse(word).1).sum();
            assert!(steps < 30 * 60, "{id} should leave a slower player time to spare in a minute");
            play_at(rate, &mut player, &moves);
            assert!(best_moves(&player, id) == moves, "{id} at {rate} frames a second");
            let path = format!("{}/assets/levels/{id}.txt", env!("CARGO_MANIFEST_DIR"));
            let apples = std::fs::read_to_string(path).unwrap().matches('o').count();
            let sounds = player.take_sounds();
            assert_eq!(sounds.iter().filter(|&&sound| sound == "apple").count(), apples);
            player.settle();
            assert!(player.find("Gold earned").is_some(), "the run of {id} is too slow");
        }
        assert!(player.sees("The harvest is in!"));
        player.key(Key::Enter);
        assert!(player.sees("Play: Dusk"), "with none unfinished, the list offers the latest");
    }
}

#[test]
fn the_camera_keeps_the_ladybird_in_sight_on_every_screen() {
    for (width, height) in [(1000, 700), (320, 568), (568, 320)] {
        let mut player = setup().size(width, height).open("orchard");
        // The ladybird's feet, with room for its body above them.
        let sight = Rect::new(20.0, 30.0, f32::from(width) - 40.0, f32::from(height) - 30.0);
        for (id, _) in LEVELS {
            player.key(Key::Enter);
            let (moves, mut held) = (run_of(id), "");
            for (letters, steps) in moves.split(' ').map(parse) {
                hold(&mut player, held, letters);
                held = letters;
                player.wait(STEP * steps);
                let foot = player.locate("ladybird").center();
                assert!(sight.contains(foot), "{id} at {width}x{height}: {foot}");
            }
            hold(&mut player, held, "");
            player.settle();
        }
    }
}

#[test]
fn frames_between_two_steps_show_movement() {
    let mut player = meadow(setup());
    player.key_down(RIGHT);
    player.wait(STEP * 12);
    let mut x = player.locate("ladybird").x;
    for _ in 0..8 {
        player.frame(STEP / 4);
        let before = std::mem::replace(&mut x, player.locate("ladybird").x);
        assert!((1.0..2.0).contains(&(x - before)), "from {before} to {x}");
    }
}

#[test]
fn farther_layers_move_more_slowly() {
    let mut player = meadow(setup().size(1000, 700));
    play(&mut player, "R30 RJ20 R20");
    player.key_down(RIGHT);
    let names = ["ridge-block", "hills-block", "hedge-block", "crown"];
    let before = names.map(|name| player.find_all(name)[0].x);
    player.wait(STEP * 4);
    let after = names.map(|name| player.find_all(name)[0].x);
    let shifts: Vec<f32> = before.iter().zip(after).map(|(from, to)| from - to).collect();
    assert!(shifts[0] > 0.0 && shifts.is_sorted_by(|a, b| a < b), "{shifts:?}");
}

#[test]
fn only_a_faster_run_becomes_the_record() {
    let mut player = meadow(setup());
    for (dawdle, title) in [(60, "Level finished!"), (30, "A new record!"), (90, "Level finished!")]
    {
        player.key(Key::Arrow(Direction::Down));
        player.wait(STEP * dawdle);
        play(&mut player, &run_of("meadow"));
        player.settle();
        assert!(player.sees(title), "{:?}", player.texts());
        player.assert_text_fits();
        player.click_on("Restart");
    }
    assert!(best_moves(&player, "meadow").contains("D1 -29 "));
}

#[test]
fn the_ghost_repeats_the_best_run_and_can_be_turned_off() {
    let mut player = meadow(setup());
    play(&mut player, "R10");
    assert_eq!(player.find("ghost"), None);
    player.key(Key::Char('r'));
    play(&mut player, &run_of("meadow"));
    player.key(Key::Char('r'));
    play(&mut player, "R10");
    assert_eq!(player.locate("ghost"), player.locate("ladybird"));
    play(&mut player, "-30");
    let lead = |player: &Player| player.locate("ghost").x - player.locate("ladybird").x;
    assert!(lead(&player) > 100.0);
    player = player.restart();
    assert!(lead(&player) > 100.0);
    player.click_on("Ghost of the best run");
    assert_eq!(player.kill_and_restart().find("ghost"), None);
}

#[test]
fn enter_starts_the_first_unfinished_level() {
    let mut player = setup().locale("ru").open("orchard");
    assert_eq!(player.title(), "Игра \"Яблоневый сад\"");
    assert_eq!((player.size().x, player.size().y), (1000.0, 700.0));
    for (id, name, next) in
        [("branches", "Ветки", "1. Лужайка"), ("meadow", "Лужайка", "3. Колючки")]
    {
        player.click_on(name);
        play(&mut player, &run_of(id));
        player = player.kill_and_restart();
        player.key(Key::Enter);
        assert!(player.sees(next) && player.sees("0:00,0"), "{:?}", player.texts());
        assert_eq!(player.wake(), Wake::OnInput);
        player.key(Key::Escape);
    }
    assert!(player.sees("Пройдено 2 из 8"));
}

#[test]
fn a_fall_returns_to_the_checkpoint_in_the_same_frame() {
    let mut player = meadow(setup());
    play(&mut player, "R50 RJ30 R20 RJ30 R60");
    player.key_down(RIGHT);
    assert!((0..300).any(|_| {
        player.frame(STEP);
        player.take_sounds().contains(&"splash")
    }));
    let (flower, ladybird) = (player.locate("bloom").center(), player.locate("ladybird").center());
    assert!((flower.x - ladybird.x).abs() < 8.0, "{flower} {ladybird}");
}

#[test]
fn the_shut_gate_points_to_a_missed_apple() {
    let mut player = meadow(setup());
    assert_eq!(player.find("way to the apple"), None);
    // Bounding along misses apples, but gets there.
    for bound in 0..200 {
        if player.find("way to the apple").is_some() {
            return assert!(player.locate("way to the apple").x < player.locate("ladybird").x);
        }
        play(&mut player, &format!("RJ30 R{}", 1 + bound * 7 % 23));
    }
    panic!("nothing points to an apple");
}

#[test]
fn the_result_shows_the_time_and_each_apple_apart_on_a_narrow_phone() {
    let mut player = setup().size(320, 568).open("orchard");
    player.click_on("Dusk");
    play(&mut player, &run_of("dusk"));
    player.settle();
    assert!(player.sees("0:22.71"), "{:?}", player.texts());
    let scene = player.scene().into_iter().skip_while(|(name, _)| name != "dialog");
    let apples: Vec<_> = scene.filter(|(name, _)| name == "apple").map(|(_, rect)| rect).collect();
    assert_eq!(apples.len(), 12);
    let picture = player.locate("dialog");
    let sky = Rect { h: 120.0, ..picture };
    let scene = player.scene().into_iter().skip_while(|(name, _)| name != "dialog");
    let stars = scene.filter(|(name, rect)| name == "sparkle" && sky.contains(rect.center()));
    assert!(stars.count() > 10, "the result of the night level is under the stars");
    for (index, apple) in apples.iter().enumerate() {
        let is_apart = |other: &Rect| other.center().distance(apple.center()) > 0.8 * apple.w;
        assert!(apples[..index].iter().all(is_apart), "{apples:?}");
    }
}

#[test]
fn a_thorn_returns_the_ladybird_in_the_same_frame_and_the_clock_runs_on() {
    let mut player = setup().open("orchard");
    player.click_on("Thorns");
    let start = player.locate("ladybird");
    player.key_down(RIGHT);
    assert!((0..300).any(|_| {
        player.frame(STEP);
        player.take_sounds().contains(&"hurt")
    }));
    assert_eq!(player.locate("ladybird"), start);
    assert!(!player.sees("0:00.0") && player.wake() == Wake::NextFrame);
}

#[test]
fn medal_times_show_before_and_after_a_run_and_the_best_medal_stays() {
    let mut player = meadow(setup().size(568, 320));
    let run_steps = 558;
    let runs = [(22 * 60 + 1, None), (22 * 60, Some("Bronze")), (11 * 60 + 1, Some("Silver"))];
    for (steps, medal) in runs {
        assert!(["0:22", "0:15", "0:11"].iter().all(|time| player.find(time).is_some()));
        player.key(Key::Arrow(Direction::Down));
        player.wait(STEP * (steps - run_steps));
        play(&mut player, &run_of("meadow"));
        player.settle();
        assert!(["0:22", "0:15", "0:11"].iter().all(|time| player.find(time).is_some()));
        let is_earned = |medal: &&str| player.find(&format!("{medal} earned")).is_some();
        assert_eq!(["Bronze", "Silver", "Gold"].into_iter().find(is_earned), medal);
        assert!(player.take_announcements().concat().contains(medal.unwrap_or("finished")));
        player.click_on("Restart");
    }
    player.key(Key::Escape);
    assert_eq!(player.find_all("Silver medal").len(), 1);
}

#[test]
fn an_upright_phone_shows_the_ladybird_large_and_above_the_thumbs() {
    let player = meadow(setup().size(360, 640));
    let ladybird = player.locate("shell").combine_with(player.locate("head"));
    assert!(ladybird.w > 45.0 && ladybird.bottom() < player.locate("pad Up").y, "{ladybird:?}");
}

#[test]
fn a_leaf_on_the_stream_lies_in_the_water() {
    let mut player = setup().size(1700, 700).open("orchard");
    player.click_on("Stream");
    let leaf = player.find_all("leaf")[0];
    assert!(player.find_all("pond").iter().any(|pond| pond.overlaps(&leaf)), "{leaf:?}");
}

#[test]
fn nothing_of_a_level_shows_between_the_cards_of_the_list() {
    let player = setup().open("orchard");
    let cards = LEVELS.map(|(_, name)| player.locate(name));
    for rect in ["trunk-block", "apple", "crown"].into_iter().flat_map(|name| player.find_all(name))
    {
        assert!(cards.iter().any(|card| card.contains(rect.center())), "{rect:?}");
    }
}
