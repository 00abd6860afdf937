//! Gamepads, as any game gets them, and as a new player meets the real ones.

use igroteka::games;
use igroteka::kit::{
    Canvas, Context, Direction, Event, Key, PadButton, Phrase, Rect, TextStyle, Wake,
};
use igroteka::registry::{Entry, Game, Registry, Saved};
use igroteka::testing::{Player, Setup};
use std::time::Duration;

const UP: PadButton = PadButton::Arrow(Direction::Up);

const RIGHT: PadButton = PadButton::Arrow(Direction::Right);

/// A game that lists its presses, each as the pad's number, with a `+` for a repeat.
struct Log(String);

impl Game for Log {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        match event {
            Event::Key(press) => {
                self.0 += &ctx.pad().map_or("k".to_owned(), |pad| pad.to_string());
                self.0 += if press.is_repeat { "+" } else { "" };
            }
            Event::FocusLost => self.0 += "-paused",
            _ => {}
        }
    }

    fn update(&mut self, _dt: Duration, _ctx: &mut Context) -> Wake {
        Wake::OnInput
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(&format!("[{}]", self.0), Rect::new(0.0, 0.0, 300.0, 20.0), TextStyle::BODY);
    }

    fn save(&self) -> Saved {
        Saved::default()
    }
}

fn open() -> Player {
    let entry = Entry::new("log", Phrase::new("Sound"), |_| Box::new(Log(String::new())));
    Setup::new(Registry::default().with(entry)).open("log")
}

#[test]
fn two_pads_hold_one_direction_and_a_new_pad_takes_an_unplugged_ones_place() {
    let mut player = open();
    player.hold_pad(7, UP, true);
    player.hold_pad(3, UP, true);
    player.unplug_pad(7);
    player.hold_pad(9, PadButton::A, true);
    player.key(Key::Enter);
    assert!(player.sees("[01-paused0k]"), "{:?}", player.texts());
}

#[test]
fn a_held_direction_repeats_and_then_the_program_sleeps() {
    let mut player = open();
    player.hold_pad(0, UP, true);
    player.wait(Duration::from_millis(600));
    player.hold_pad(0, UP, false);
    assert!(player.sees("[00+0+]"), "{:?}", player.texts());
    assert_eq!(player.wake(), Wake::OnInput);
}

#[test]
fn a_pad_is_ignored_while_the_player_is_in_another_program() {
    let mut player = open();
    player.focus(false);
    player.pad(PadButton::A);
    assert!(player.sees("[-paused]"), "{:?}", player.texts());
}

#[test]
fn the_legend_shows_only_while_a_pad_is_in_use() {
    let mut player = open();
    assert!(!player.sees("Go back"));
    player.pad(PadButton::A);
    assert!(player.sees("Go back"));
    player.key(Key::Space);
    assert!(!player.sees("Go back"));
}

/// A real game, opened with a pad in hand.
fn real(id: &str) -> Player {
    let mut player = Setup::new(games::registry()).seed(7).open(id);
    player.settle();
    player.pad(PadButton::Y);
    player
}

/// Presses the right bumper until the focus is on a control with this name.
fn tab_to(player: &mut Player, name: &str) {
    let is_there = |player: &mut Player| {
        player.pad(PadButton::RightBumper);
        player.spoken_focus().is_some_and(|it| it.contains(name))
    };
    assert!((0..60).any(|_| is_there(player)), "{name}: {:?}", player.texts());
}

#[test]
fn a_begins_a_level_and_in_a_dialog_first_focuses_the_amber_button() {
    let mut player = real("orchard");
    player.pad(PadButton::A);
    assert!(player.sees("D-pad to run, A to jump."), "{:?}", player.texts());
    player.pad(PadButton::Select);
    assert!(player.sees("Gamepad") && !player.sees("Space, Up, W"), "{:?}", player.texts());
    player.pad(PadButton::A);
    assert!(player.locate("focus").contains(player.locate("Done").center()));
    player.pad(PadButton::A);
    assert_eq!(player.find("dialog"), None);
}

#[test]
fn a_alone_leads_from_the_launcher_into_a_game() {
    let mut player = Setup::new(games::registry()).launcher();
    (0..2).for_each(|_| player.pad(PadButton::A));
    assert!(player.sees("Select"), "{:?}", player.texts());
}

#[test]
fn a_alone_leads_from_the_bugs_welcome_into_a_puzzle() {
    let mut player = Setup::new(games::registry()).launcher();
    // Its challenge comes before its tile.
    (0..2).for_each(|_| tab_to(&mut player, "Confuse the Bug"));
    (0..3).for_each(|_| player.pad(PadButton::A));
    assert!(player.texts().concat().contains("press A to build"), "{:?}", player.texts());
}

#[test]
fn back_in_the_launcher_a_goes_on_with_the_game_that_was_left() {
    let mut player = real("klondike");
    player.pad(PadButton::A);
    player.pad(PadButton::B);
    assert!(!player.sees("Hint"), "{:?}", player.texts());
    player.pad(PadButton::A);
    assert!(player.sees("Hint"), "{:?}", player.texts());
}

#[test]
fn a_second_a_after_new_game_is_for_the_cards() {
    let mut player = real("klondike");
    player.pad(RIGHT);
    tab_to(&mut player, "New game");
    assert_eq!(player.find("cursor"), None);
    player.pad(PadButton::A);
    player.settle();
    player.pad(PadButton::A);
    assert!(player.find("cursor").is_some());
}

#[test]
fn a_pad_fills_in_a_number() {
    let mut player = real("bug");
    assert!(!player.texts().concat().contains("Double-click"));
    tab_to(&mut player, "Width");
    for button in [PadButton::LeftTrigger, RIGHT, PadButton::RightTrigger, RIGHT] {
        player.pad(button);
    }
    assert!(player.sees("31"), "{:?}", player.texts());
}
