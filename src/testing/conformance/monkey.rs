//! A player who knows no game, and does seeded random things to any.

use crate::kit::{Direction, Key, Phase, Rng, Vec2, vec2};
use crate::testing::Player;
use std::time::Duration;

/// From the smallest phone, held both ways, to a large browser window.
pub const SIZES: [(u16, u16); 7] =
    [(320, 568), (568, 320), (360, 640), (640, 360), (768, 1024), (1000, 700), (1700, 1000)];

/// A search may be endless, and is slow in a debug build, so it is cut short after so many inputs.
const PATIENCE: usize = 3;

/// One thing that a player does.
#[derive(Debug)]
enum Input {
    Click(Vec2),
    Drag(Vec2, Vec2),
    Mouse(Phase, Vec2),
    Touch(u64, Phase, Vec2),
    Scroll(Vec2, f32),
    Key(Key),
    Ctrl(Key),
    Hold(Key),
    LetGo(Key),
    Type(&'static str),
    Frames(usize, Duration),
    Resize(u16, u16),
    Focus(bool),
    DropFile(&'static str),
    Kill,
}

/// Plays one game. If a panic passes through it, it prints how to get there again.
pub struct Monkey {
    game: &'static str,
    seed: u64,
    rng: Rng,
    done: Vec<Input>,
    /// For how many inputs in a row a background job has run.
    waited: usize,
}

impl Monkey {
    /// The same seed always does the same things to the same game.
    pub fn new(game: &'static str, seed: u64) -> Self {
        Self { game, seed, rng: Rng::new(seed), done: Vec::new(), waited: 0 }
    }

    /// Does so many things, and comes back whenever one of them leaves the game.
    pub fn play(&mut self, mut player: Player, inputs: usize) -> Player {
        for _ in 0..inputs {
            self.waited = if player.is_working() { self.waited + 1 } else { 0 };
            let input = if self.waited > PATIENCE { Input::Kill } else { self.choose(&player) };
            self.done.push(input);
            player = perform(&self.done[self.done.len() - 1], player);
            if player.has_exited() {
                player = player.restart();
            }
            if player.game().is_none() {
                player.follow(self.game);
            }
        }
        player
    }

    fn choose(&mut self, player: &Player) -> Input {
        let size = player.size();
        let phase = self.one_of(&[Phase::Down, Phase::Drag, Phase::Up, Phase::Up, Phase::Cancel]);
        match self.rng.below(100) {
            0..14 => Input::Click(self.aim(player, |name| name == "control")),
            14..19 => Input::Click(self.aim(player, |_| true)),
            19..24 => Input::Drag(self.aim(player, |_| true), self.point(size)),
            24..32 => Input::Mouse(phase, self.point(size)),
            32..42 => Input::Touch(self.one_of(&[1, 2, 3]), phase, self.point(size)),
            42..44 => Input::Scroll(self.point(size), self.one_of(&[-30.0, -1.0, 0.3, 30.0])),
            44..62 => Input::Key(self.key()),
            62..65 => Input::Ctrl(self.key()),
            65..71 => Input::Hold(self.key()),
            71..75 => Input::LetGo(self.key()),
            75..77 => {
                Input::Type(self.one_of(&["0", "7", "-1", " ", "99999999999999999999", "№😀"]))
            }
            77..94 => Input::Frames(
                self.rng.below(8),
                Duration::from_millis(self.one_of(&[1, 16, 240, 240])),
            ),
            94 => Input::Frames(1, Duration::from_secs(self.one_of(&[1, 4000]))),
            95..97 => {
                let (width, height) = self.one_of(&SIZES);
                Input::Resize(width, height)
            }
            97 => Input::Kill,
            98 => Input::Focus(self.one_of(&[false, true])),
            _ => Input::DropFile(self.one_of(&["", "{\"0\":[1,", "0 1\n1 0\n"])),
        }
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.below(choices.len())]
    }

    /// Anywhere on the screen, or a little outside it.
    fn point(&mut self, size: Vec2) -> Vec2 {
        (vec2(self.rng.unit(), self.rng.unit()) * 1.1 - 0.05) * size
    }

    /// The middle of something that is drawn.
    fn aim(&mut self, player: &Player, is_wanted: fn(&str) -> bool) -> Vec2 {
        let mut scene = player.scene();
        // What lies under a dialog is drawn, but cannot be used.
        scene.drain(..scene.iter().rposition(|(name, _)| name == "dialog").unwrap_or(0));
        scene.retain(|(name, _)| is_wanted(name));
        self.rng.pick(&scene).map_or(Vec2::ZERO, |(_, rect)| rect.center())
    }

    fn key(&mut self) -> Key {
        use Direction::{Down, Left, Right, Up};
        use Key::{Backspace, Delete, End, Enter, Escape, Home, PageDown, PageUp, Space, Tab};
        match self.rng.below(10) {
            0..4 => Key::Arrow(self.one_of(&[Up, Right, Down, Left])),
            4..7 => self.one_of(&[Enter, Enter, Space, Space, Tab, Escape]),
            7..9 => Key::Char(self.one_of(b"abcdefghijklmnopqrstuvwxyz0123456789+-").into()),
            _ => {
                self.one_of(&[Backspace, Delete, Home, End, PageUp, PageDown, Key::F(1), Key::F(2)])
            }
        }
    }
}

impl Drop for Monkey {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let (count, Self { game, seed, done, .. }) = (self.done.len(), &*self);
            let last = &done[count.saturating_sub(6)..];
            eprintln!("{game}, seed {seed}, after {count} events that end in {last:?}");
        }
    }
}

fn perform(input: &Input, mut player: Player) -> Player {
    match *input {
        Input::Click(at) => player.click(at),
        Input::Drag(from, to) => player.drag(from, to),
        Input::Mouse(Phase::Down, at) => player.press(at),
        Input::Mouse(Phase::Up, _) => player.release(),
        Input::Mouse(_, at) => player.move_to(at),
        Input::Touch(finger, phase, at) => player.touch(finger, phase, at),
        Input::Scroll(at, steps) => player.scroll(at, steps),
        Input::Key(key) => player.key(key),
        Input::Ctrl(key) => player.ctrl(key),
        Input::Hold(key) => player.key_down(key),
        Input::LetGo(key) => player.key_up(key),
        Input::Type(text) => player.type_text(text),
        Input::Frames(count, dt) => (0..count).for_each(|_| player.frame(dt)),
        Input::Resize(width, height) => player.resize(width, height),
        Input::Focus(is_focused) => player.focus(is_focused),
        Input::DropFile(text) => player.drop_file("1.txt", text.as_bytes()),
        Input::Kill => return player.kill_and_restart(),
    }
    player
}
