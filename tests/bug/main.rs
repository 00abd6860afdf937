//! The Bug, played through input events with no window, and its verbs.

mod access;
mod blocks;
mod contest;
mod corners;
mod editing;
mod files;
mod making;
mod puzzles;
mod readouts;
mod records;
mod running;
mod saves;
mod searching;
mod verbs;

use igroteka::games;
use igroteka::kit::{Key, Rect, Vec2, vec2};
use igroteka::testing::{Player, Setup};
use std::time::Duration;

const MILLIONS: &str = include_str!("../fixtures/bug/millions.txt");
/// A walk that takes many slices of work.
const SLOW: &str = include_str!("../fixtures/bug/slow.txt");
/// Takes 12 steps under the clockwise rule, and 4 under the contest's.
const DETOUR: &str = "3х3|3х2";
/// Longer than the gap within a double click.
const MOMENT: Duration = Duration::from_secs(1);

fn setup() -> Setup {
    Setup::new(games::registry())
}

fn open() -> Player {
    setup().open("bug")
}

/// Free play on a screen of any size. A small one opens with the welcome alone.
fn open_free(setup: Setup) -> Player {
    let mut player = setup.open("bug");
    if player.find("field").is_none() {
        player
            .click(player.find("Build freely").or(player.find("Строить самому")).unwrap().center());
        player.wait(MOMENT);
    }
    player
}

fn open_with(maze: &str) -> Player {
    let mut player = open();
    player.paste(maze);
    player
}

/// What a player of this game can do and see.
trait Playing {
    fn paste(&mut self, text: &str);
    /// The field as its line.
    fn line(&mut self) -> String;
    /// The middle of a cell, counted from 1, on a field that is so many cells wide.
    fn cell_of(&self, width: u16, column: u16, row: u16) -> Vec2;
    fn double_click(&mut self, at: Vec2);
    fn figure(&self, name: &str) -> u64;
    fn run_to_the_end(&mut self);
    /// Lets a search with this goal run until it has changed the field, and stops it.
    fn search(&mut self, goal: &str);
    /// Makes a maze as by hand: a field of its size, and then a double click for each wall.
    fn build(&mut self, line: &str);
    /// The kept records, as a screen reader has them.
    fn kept_records(&mut self) -> Vec<String>;
    fn set_speed(&mut self, share: f32);
    fn fill(&mut self, field: &str, text: &str);
    /// Whether the red panel says this.
    fn is_told(&self, text: &str) -> bool;

    /// The middle of a cell on the usual field.
    fn cell(&self, column: u16, row: u16) -> Vec2 {
        self.cell_of(20, column, row)
    }

    fn score(&self) -> u64 {
        self.figure("Current score: ")
    }

    fn record(&self) -> u64 {
        self.figure("Current record: ")
    }
}

impl Playing for Player {
    fn paste(&mut self, text: &str) {
        text.clone_into(self.clipboard());
        self.ctrl(Key::Char('v'));
    }

    fn line(&mut self) -> String {
        self.ctrl(Key::Char('c'));
        self.clipboard().clone()
    }

    fn cell_of(&self, width: u16, column: u16, row: u16) -> Vec2 {
        let field = self.locate("field");
        field.point() + (vec2(column.into(), row.into()) - 0.5) * field.w / f32::from(width)
    }

    fn double_click(&mut self, at: Vec2) {
        self.wait(MOMENT);
        self.click(at);
        self.click(at);
    }

    fn figure(&self, name: &str) -> u64 {
        self.scene().iter().find_map(|(mark, _)| mark.strip_prefix(name)?.parse().ok()).unwrap()
    }

    fn run_to_the_end(&mut self) {
        self.click_on("Start");
        self.click_on("Finish");
        self.settle();
    }

    fn search(&mut self, goal: &str) {
        let before = self.line();
        self.click_on("Improve");
        self.click_on(goal);
        let has_changed = (0..2000).any(|_| {
            self.frame(Duration::from_millis(200));
            self.line() != before
        });
        assert!(has_changed, "the search found nothing");
        self.click_on("Stop the search");
    }

    fn build(&mut self, line: &str) {
        let pair = |text: &str| {
            let (first, second) = text.split_once(['x', 'х']).unwrap();
            (first.parse().unwrap(), second.parse().unwrap())
        };
        let pairs: Vec<(u16, u16)> = line.split('|').map(pair).collect();
        let (height, width) = pairs[0];
        self.paste(&format!("{height}x{width}"));
        for &(column, row) in &pairs[1..] {
            self.double_click(self.cell_of(width, column, row));
        }
    }

    fn kept_records(&mut self) -> Vec<String> {
        self.click_on("Records");
        let spoken = self.spoken();
        let buttons = spoken.iter().filter_map(|node| node.strip_prefix("button "));
        let records = buttons.filter(|name| name.contains('×')).map(str::to_owned).collect();
        self.key(Key::Escape);
        records
    }

    fn set_speed(&mut self, share: f32) {
        let slider = self.locate("Speed");
        self.click(vec2(slider.x + 1.0 + (slider.w - 2.0) * share, slider.center().y));
    }

    fn fill(&mut self, field: &str, text: &str) {
        self.click_on(field);
        self.ctrl(Key::Char('a'));
        self.type_text(text);
    }

    fn is_told(&self, text: &str) -> bool {
        let panel = self.locate("red panel");
        let is_inside = |rect: &Rect| panel.contains(rect.center());
        self.scene().iter().any(|(name, rect)| name.contains(text) && is_inside(rect))
    }
}
