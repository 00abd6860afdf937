//! Checks of how a game looks and answers.

use super::monkey::SIZES;
use super::saves::content;
use super::{Subject, seeds};
use crate::kit::canvas::Detail;
use crate::kit::ui::TOUCH_SIZE;
use crate::kit::{Key, Lang, Rect, RectExt, Wake};
use crate::testing::Player;
use std::time::Duration;

const CYRILLIC: [&str; 2] = ["ru", "uk"];

/// In both languages, its controls are on the screen, and on a phone large enough for a finger.
pub fn starts_at_every_size(game: &Subject) {
    let id = game.id;
    for (lang, (width, height)) in
        ["ru", "en"].into_iter().flat_map(|lang| SIZES.map(|size| (lang, size)))
    {
        let mut player = game.setup().locale(lang).size(width, height).open(id);
        player.wait(Duration::from_secs(2));
        let place = format!("{id} at {width}x{height} in {lang:?}");
        let (texts, controls) = (player.texts(), player.find_all("control"));
        assert!(
            !texts.is_empty() && !controls.is_empty(),
            "{place} needs some text and at least one `kit::ui::Control`"
        );
        let screen = Rect::new(0.0, 0.0, width.into(), height.into()).inset(-0.5);
        let least = if width.min(height) < 560 { TOUCH_SIZE - 0.5 } else { 1.0 };
        for rect in controls {
            assert!(screen.combine_with(rect) == screen, "{place}: {rect:?} sticks out");
            assert!(rect.size().min_element() >= least, "{place}: {rect:?} is too small");
        }
    }
}

/// It survives random events, and the same ones give the same pictures and saves.
pub fn answers_the_same_events_alike(game: &Subject) {
    let id = game.id;
    for seed in seeds(2) {
        let mut seen = Vec::new();
        let look = |player: &Player| (player.snapshot(), content(player.disk(), id));
        game.roam(game.setup(), seed, 50, |player| {
            seen.push(look(&player));
            player
        });
        let mut seen = seen.into_iter();
        game.roam(game.setup(), seed, 50, |player| {
            assert!(seen.next() == Some(look(&player)), "{id} went another way the second time");
            player
        });
    }
}

/// No text is in another alphabet than its language's, or has a blank left unfilled.
pub fn speaks_one_language(game: &Subject) {
    // One letter is no word: it may be a sign in the player's data.
    let is_russian = |text: &str| {
        text.split(|letter| !('А'..='я').contains(&letter)).any(|word| word.chars().count() > 1)
    };
    // Names of keys, sites and files are in Latin letters in any language, but are no prose.
    let is_word =
        |word: &str| word.len() > 3 && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
    let is_name =
        |word: &str| ["Ctrl", "Shift", "Enter", "Home", "Delete", "Buglab"].contains(&word);
    let is_english = |text: &str| {
        !is_russian(text) && text.split([' ', ':']).any(|word| is_word(word) && !is_name(word))
    };
    let id = game.id;
    let languages = game.program.languages.all();
    let names: Vec<_> = languages.clone().map(Lang::name).collect();
    for mut lang in languages.map(Lang::code) {
        game.roam(
            game.setup().locale(lang),
            seeds(1).start,
            60 / names.len().max(2),
            |mut player| {
                let chosen = player.app.draw(Detail::Picture).lang().code();
                if chosen != lang {
                    // The shell's menu has been used. A passing message may finish in the old language.
                    lang = chosen;
                    player.frame(Duration::from_secs(20));
                }
                for text in player.texts().iter().map(String::as_str).chain([player.title()]) {
                    let is_foreign =
                        if CYRILLIC.contains(&lang) { is_english(text) } else { is_russian(text) };
                    let is_wrong = is_foreign && !names.contains(&text);
                    assert!(!is_wrong && !text.contains("{}"), "{id} says {text:?} in {lang:?}");
                }
                player
            },
        );
    }
}

/// Without the focus it asks for no frames, unless a background job is running.
pub fn rests_when_paused(game: &Subject) {
    let id = game.id;
    game.roam(game.setup(), seeds(1).start, 20, |mut player| {
        player.focus(false);
        // Time enough for an animation to end and a message to fade.
        for _ in 0..50 {
            if !player.is_working() {
                player.frame(Duration::from_millis(200));
            }
        }
        // Work that the player asked for may go on.
        let is_idle = player.wake() == Wake::OnInput;
        assert!(is_idle || player.is_working(), "{id} shows {:?}", player.texts());
        player.focus(true);
        player
    });
}

/// Escape, which is also Android's Back, leads to the launcher if it is pressed often enough.
pub fn leaves_on_escape(game: &Subject) {
    let id = game.id;
    game.roam(game.setup(), seeds(1).start, 20, |mut player| {
        player.focus(false);
        player.focus(true);
        let has_left = (0..8).any(|_| {
            player.key(Key::Escape);
            player.game().is_none()
        });
        assert!(has_left, "{id} is stuck at {:?}", player.texts());
        player.follow(id);
        player
    });
}
