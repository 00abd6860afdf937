//! The figures, the counts and the messages never mislead.

use crate::{DETOUR, MILLIONS, Playing, SLOW, open, open_with, setup};
use igroteka::kit::{Key, Phase, Rect};
use igroteka::testing::Player;

/// The counts that are drawn in the cells.
fn counts(player: &Player) -> Vec<(String, Rect)> {
    let field = player.locate("field");
    let is_count = |(text, rect): &(String, Rect)| {
        text.starts_with(|letter: char| letter.is_ascii_digit()) && field.contains(rect.center())
    };
    player.scene().into_iter().filter(is_count).collect()
}

#[test]
fn the_score_goes_with_its_field() {
    let changes: [fn(&mut Player); 5] = [
        |player| player.paste("4x4"),
        |player| player.click_on("Undo"),
        |player| player.click_on("Remove all walls"),
        |player| {
            player.fill("Width", "5");
            player.key(Key::Enter);
        },
        |player| {
            player.click_on("Settings");
            player.click_on("Buglab");
        },
    ];
    for change in changes {
        let mut player = open_with(DETOUR);
        player.run_to_the_end();
        change(&mut player);
        assert_eq!((player.score(), player.record()), (0, 12));
    }
    let mut player = open_with("5x5");
    player.run_to_the_end();
    player.search("Build a new maze");
    assert!(player.score() > 8 && player.score() == player.record());
}

#[test]
fn after_a_wall_is_built_the_score_is_there_to_compare_and_says_so() {
    let mut player = open_with(DETOUR);
    player.run_to_the_end();
    player.double_click(player.cell_of(3, 1, 3));
    assert!(player.score() == 12 && player.sees("before your edit"));
    player.run_to_the_end();
    assert!(!player.sees("before your edit"));
}

#[test]
fn stop_leaves_no_preview_at_work() {
    let mut player = open_with(SLOW);
    player.click_on("Settings");
    player.click_on("Preview the score while editing");
    player.key(Key::Escape);
    assert!(player.is_working());
    for button in ["Start", "Finish", "Stop"] {
        player.click_on(button);
    }
    player.wait(crate::MOMENT / 20);
    assert!(!player.is_working() && player.sees("Preview: >"));
}

#[test]
fn counts_have_one_size_and_never_run_together() {
    for (lang, width, height) in [("ru", 1000, 700), ("en", 800, 600)] {
        let mut player = crate::open_free(setup().locale(lang).size(width, height));
        player.paste(MILLIONS);
        player.key(Key::Enter);
        player.key(Key::Enter);
        player.click_on(if lang == "ru" { "К финишу" } else { "Finish" });
        player.settle();
        let counts = counts(&player);
        assert!(counts.len() > 10, "{width}x{height}");
        for (text, rect) in &counts {
            assert!((rect.h - counts[0].1.h).abs() < 0.01, "{text} has another size");
            let is_close = |other: &Rect| {
                (other.y - rect.y).abs() < 1.0 && other.x > rect.x && other.x - rect.right() < 2.9
            };
            assert!(!counts.iter().any(|(_, other)| is_close(other)), "{text}");
        }
    }
}

#[test]
fn a_phone_gives_the_exact_count_of_a_tapped_cell_and_has_records_in_its_toolbar() {
    for (width, height) in [(320, 568), (568, 320)] {
        let mut player = crate::open_free(setup().size(width, height));
        player.paste(MILLIONS);
        player.click_on("Switch");
        player.run_to_the_end();
        assert!(!player.sees("visits"));
        player.click(player.cell_of(29, 1, 1));
        let spoken = player.spoken_focus().unwrap();
        let (_, visits) = spoken.rsplit_once(", ").unwrap();
        assert!(visits.contains(',') && player.sees(visits), "{spoken}");
        assert_eq!(player.kept_records(), ["19×29 · Buglab: Loaded"]);
    }
}

#[test]
fn success_and_an_error_have_their_own_signs() {
    let mut player = open();
    let signs = |player: &Player| ["check", "warning"].map(|sign| player.find(sign).is_some());
    player.paste(DETOUR);
    assert_eq!(signs(&player), [true, false]);
    player.paste("3x3|1x1");
    assert_eq!(signs(&player), [false, true]);
}

#[test]
fn the_two_lines_show_where_they_differ() {
    let mut player = open_with("20x20|2x2|3x2|4x2|5x2|6x2|7x2|8x2|9x2|5x19");
    player.run_to_the_end();
    assert!(player.sees("same field"));
    player.double_click(player.cell(7, 9));
    let texts = player.texts();
    for start in ["20х20|…|7х9|", "20х20|…|5х19"] {
        assert!(texts.iter().any(|text| text.starts_with(start)), "{texts:?}");
    }
}

#[test]
fn a_pinch_that_began_as_a_stroke_keeps_the_counts_and_the_score() {
    let mut player = crate::open_free(setup().size(360, 640));
    player.paste("8x8|8x7");
    player.run_to_the_end();
    player.touch(1, Phase::Down, player.cell_of(8, 3, 4));
    player.touch(1, Phase::Drag, player.cell_of(8, 2, 4));
    assert!(counts(&player).is_empty() && player.sees("before your edit"));
    player.touch(2, Phase::Down, player.cell_of(8, 6, 4));
    assert!(!counts(&player).is_empty() && !player.sees("before your edit"));
}
