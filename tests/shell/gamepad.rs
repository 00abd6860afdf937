//! Gamepads, as any game gets them.

use igroteka::kit::{
    Canvas, Context, Direction, Event, Key, PadButton, Phrase, Rect, TextStyle, Wake,
};
use igroteka::registry::{Entry, Game, Registry, Saved};
use igroteka::testing::{Player, Setup};
use std::time::Duration;

const UP: PadButton = PadButton::Arrow(Direction::Up);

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
