//! Keys, thumbs and pauses.

use igroteka::kit::{Phase, Wake};

use super::*;

#[test]
fn arrows_letters_and_space_all_steer() {
    let mut player = meadow(setup());
    let arrows = [Direction::Up, Direction::Down].map(Key::Arrow);
    let [w, a, s, d] = ['w', 'a', 's', 'd'].map(Key::Char);
    for key in [RIGHT, LEFT, arrows[0], arrows[1], d, a, w, s, Key::Space] {
        player.key_down(key);
        player.wait(STEP * 2);
        player.key_up(key);
    }
    assert_eq!(moves_made(&mut player), "R2 L2 J2 D2 R2 L2 J2 D2 J2");
}

#[test]
fn the_later_of_left_and_right_wins() {
    let mut player = meadow(setup());
    play(&mut player, "L3 LR3 L3");
    assert_eq!(moves_made(&mut player), "L3 R3 L3");
}

#[test]
fn presses_shorter_than_a_step_count() {
    let mut player = meadow(setup());
    player.key(Key::Space);
    player.wait(STEP * 3);
    play(&mut player, "J3");
    play(&mut player, "J3");
    assert_eq!(moves_made(&mut player), "J1 -2 J3 -1 J2");
}

#[test]
fn two_thumbs_run_and_jump_together() {
    for (width, height) in [(320, 568), (360, 640), (640, 360)] {
        let mut player = meadow(setup().size(width, height));
        let [left, right, jump] = ["pad Left", "pad Right", "pad Up"].map(|pad| player.locate(pad));
        assert!(left.w >= 64.0 && left.right() < right.x && right.right() < jump.x);
        for (finger, phase, pad) in [
            (1, Phase::Down, right),
            (2, Phase::Down, jump),
            (1, Phase::Drag, left),
            (1, Phase::Up, left),
            (2, Phase::Cancel, jump),
        ] {
            player.touch(finger, phase, pad.center());
            player.wait(STEP * 4);
        }
        assert_eq!(moves_made(&mut player), "R4 RJ4 LJ4 J4 -4");
    }
}

#[test]
fn a_large_screen_shows_pads_once_it_is_touched() {
    let mut player = meadow(setup());
    assert_eq!(player.find("pad Up"), None);
    player.touch(1, Phase::Down, player.size() / 2.0);
    assert!(player.find("pad Up").is_some());
}

#[test]
fn losing_focus_pauses_and_lets_go_of_keys_and_thumbs() {
    let mut player = meadow(setup().size(360, 640));
    player.key_down(RIGHT);
    player.touch(1, Phase::Down, player.locate("pad Up").center());
    player.wait(STEP * 5);
    player.focus(false);
    assert_eq!(player.wake(), Wake::OnInput);
    player.wait(Duration::from_secs(60));
    player.focus(true);
    player.click_on("Continue");
    player.wait(STEP * 5);
    play(&mut player, "L2 -60");
    // Only the jump that was under way goes on, until it lands.
    let moves = moves_made(&mut player).replace(char::is_numeric, "");
    assert_eq!(moves, "RJ LJ J -");
}

#[test]
fn help_and_the_list_of_levels_keep_the_attempt() {
    let mut player = meadow(setup());
    play(&mut player, "R10");
    player.key(Key::F(1));
    assert!(player.sees("sunflower"));
    play(&mut player, "J10");
    player.key(Key::Escape);
    player.key(Key::Escape);
    player.click_on("Continue: Meadow");
    play(&mut player, "L10");
    assert_eq!(moves_made(&mut player), "R10 L10");
}

#[test]
fn an_arrow_held_through_the_gate_does_not_change_what_enter_does() {
    let mut player = meadow(setup());
    play(&mut player, &run_of("meadow"));
    player.key_down(RIGHT);
    player.settle();
    player.key_down(RIGHT);
    player.key(Key::Enter);
    assert!(player.sees("2. Branches"));
}

#[test]
fn the_head_stays_out_of_a_wall_that_it_runs_against() {
    let mut player = meadow(setup());
    play(&mut player, "L60");
    assert!(player.locate("head").x >= 0.0, "{:?}", player.locate("head"));
}

#[test]
fn the_help_names_the_keys_at_full_size_on_a_narrow_screen() {
    let mut player = setup().locale("ru").size(320, 568).open("orchard");
    player.key(Key::F(1));
    player.key(Key::End);
    for (deed, keys) in [("Бег", "Влево, вправо, A, D"), ("Прыжок", "Пробел, вверх, W")]
    {
        let (deed, keys) = (player.locate(deed), player.locate(keys));
        assert!((deed.h - keys.h).abs() < 0.01 && deed.right() < keys.x, "{deed:?} {keys:?}");
    }
}

#[test]
fn a_run_that_is_continued_in_mid_jump_waits_for_a_press() {
    let ways: [fn(&mut Player); 3] =
        [|it| it.click_on("Continue"), |it| it.key(Key::Enter), |it| it.key(Key::Char('p'))];
    for go_on in ways {
        let mut player = meadow(setup());
        play(&mut player, "RJ10");
        player = player.restart();
        go_on(&mut player);
        player.wait(Duration::from_secs(5));
        assert!(player.sees("The clock waits until you move."));
        assert_eq!(moves_made(&mut player), "RJ10");
    }
}

#[test]
fn rotating_the_phone_pauses() {
    let mut player = meadow(setup().size(360, 640));
    play(&mut player, "R10");
    player.resize(640, 360);
    player.wait(Duration::from_secs(5));
    assert!(player.find("Continue").is_some());
    assert_eq!(moves_made(&mut player), "R10");
}

#[test]
fn the_pause_button_works_while_a_thumb_holds_a_pad() {
    let mut player = meadow(setup().size(640, 360));
    let [pad, pause] = ["pad Right", "Pause"].map(|name| player.locate(name).center());
    player.touch(1, Phase::Down, pad);
    player.wait(STEP * 5);
    player.touch(2, Phase::Down, pause);
    player.touch(2, Phase::Up, pause);
    assert!(player.find("Continue").is_some());
}

#[test]
fn a_tap_on_the_jump_pad_leaves_the_result_open() {
    for (width, height) in [(360, 640), (844, 390)] {
        let mut player = meadow(setup().size(width, height));
        play(&mut player, &run_of("meadow"));
        player.settle();
        let pad = player.locate("pad Up").center();
        player.touch(1, Phase::Down, pad);
        player.touch(1, Phase::Up, pad);
        assert!(player.sees("Level finished!"));
        player.click_on("Close");
        assert!(player.sees("Play: Branches"));
    }
}

#[test]
fn the_program_s_menu_is_in_the_list_and_in_the_pause() {
    let mut paused = meadow(setup());
    paused.key(Key::Char('p'));
    for mut player in [setup().size(320, 568).open("orchard"), paused] {
        player.click_on("Language, sound, screen");
        assert!(player.sees("Reduced motion"), "{:?}", player.texts());
    }
}

#[test]
fn a_jump_after_a_stray_tab_does_not_restart_the_level() {
    let mut player = meadow(setup());
    play(&mut player, "R10");
    player.key(Key::Tab);
    play(&mut player, "J3");
    assert_eq!(moves_made(&mut player), "R10 J3");
}

#[test]
fn escape_leads_out_one_screen_at_a_time_however_long_it_is_held() {
    let mut player = meadow(setup());
    play(&mut player, "R10");
    for text in ["Ghost of the best run", "The clock waits", "Continue: Meadow", "Klondike"] {
        (0..4).for_each(|_| player.key_down(Key::Escape));
        player.key_up(Key::Escape);
        assert!(player.sees(text), "{:?}", player.texts());
    }
}

#[test]
fn upright_the_ladybird_runs_near_the_middle_of_the_screen() {
    let player = meadow(setup().size(390, 844));
    let height = player.locate("shell").center().y / player.size().y;
    assert!((0.45..0.62).contains(&height), "{height}");
}
