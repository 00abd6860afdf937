//! A game with every kind of save, which is played by typing.
//!
//! | Key | Does |
//! | --- | --- |
//! | A small letter | A move. `z` scores a point |
//! | `<` | Takes a move back |
//! | `.` `;` | Wins or loses, and begins a new page |
//! | `,` | Begins a new page |
//! | `>` `-` | Resumes or deletes the oldest unfinished page |
//! | `!` `?` | Resets the figures, or takes that back |
//! | A digit | Chooses a pen, which is an option |
//! | A capital | Stores a picture, and is the family's option |
#![allow(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use igroteka::kit::{Canvas, Context, Document, Event, Journal, Key, Outcome, Phrase, Rect, Wake};
use igroteka::registry::{Entry, Game, Registry, Saved, Start};
use igroteka::testing::{Disk, Player, Setup};
use nanoserde::{DeJson, SerJson};
use std::time::Duration;

pub const JOURNAL: &str = "notebook.journal";

pub fn entry(id: &'static str) -> Entry {
    Entry::new(id, Phrase::new("Notebook"), start).family("paper")
}

pub fn setup(disk: &Disk) -> Setup {
    Setup::new(Registry::default().with(entry("notebook"))).disk(disk)
}

pub fn open(disk: &Disk) -> Player {
    setup(disk).open("notebook")
}

/// A disk on which these keys have been typed.
pub fn disk_with(keys: &str) -> Disk {
    let disk = Disk::default();
    open(&disk).type_text(keys);
    disk
}

/// What the game marks as `NAME VALUE`.
#[track_caller]
pub fn shown(player: &Player, name: &str) -> String {
    let mut scene = player.scene().into_iter();
    let value = scene.find_map(|(mark, _)| Some(mark.strip_prefix(name)?.trim().to_owned()));
    value.expect("the game is open")
}

/// The texts of the unfinished pages, in alphabetical order.
pub fn pages(disk: &Disk) -> Vec<String> {
    let mut pages: Vec<_> =
        disk.journal("notebook").unfinished().into_iter().map(|it| it.log).collect();
    pages.sort();
    pages
}

/// Games played, games won and the best streak.
pub fn figures(disk: &Disk) -> [u32; 3] {
    let figures = disk.journal("notebook").figures(|_| true);
    [figures.played, figures.won, figures.best_streak]
}

/// The disk's progress file.
pub fn save(disk: &Disk) -> Vec<u8> {
    setup(disk).command(&["progress", "save", "-"], b"").unwrap().join("\n").into_bytes()
}

#[track_caller]
pub fn load(disk: &Disk, file: &[u8]) {
    setup(disk).command(&["progress", "load", "-"], file).unwrap();
}

#[derive(Default, DeJson, SerJson)]
struct Options {
    pen: u32,
    ink: Option<u32>,
}

impl Document for Options {
    const VERSION: u32 = 1;
}

struct Notebook {
    journal: Journal,
    text: String,
    /// It runs once there is any text.
    seconds: u32,
    options: Options,
    shared: Options,
    picture: Vec<u8>,
}

fn start(start: &mut Start) -> Box<dyn Game> {
    let page = start.journal().current().unwrap_or_default();
    Box::new(Notebook {
        journal: start.journal(),
        text: page.log,
        seconds: page.seconds,
        options: start.profile(|options: &Options| options.pen < 10),
        shared: start.family_profile(|_| true),
        picture: start.stored("picture.png", |bytes| Some(bytes.to_vec())).unwrap_or_default(),
    })
}

impl Notebook {
    fn record(&self, outcome: Outcome) {
        if !self.text.is_empty() {
            self.journal.record(|page| {
                (page.log, page.seconds, page.outcome) = (self.text.clone(), self.seconds, outcome);
                page.score = self.text.matches('z').count() as i64;
                // Long enough for a few pages to need the archive.
                page.state = " ".repeat(700);
            });
        }
    }

    fn end(&mut self, outcome: Outcome) {
        self.record(outcome);
        self.journal.begin();
        (self.text, self.seconds) = Default::default();
    }

    fn type_key(&mut self, key: char, ctx: &mut Context) {
        let mut others = self.journal.unfinished_keys();
        others.retain(|&key| Some(key) != self.journal.current_key());
        match (key, others.pop()) {
            ('.', _) => self.end(Outcome::Won),
            (';', _) => self.end(Outcome::Lost),
            (',', _) => self.end(Outcome::Unfinished),
            ('<', _) => _ = self.text.pop(),
            ('>', Some(oldest)) => {
                let page = self.journal.resume(oldest).unwrap();
                (self.text, self.seconds) = (page.log, page.seconds);
            }
            ('-', Some(oldest)) => self.journal.delete(oldest),
            ('!', _) => self.journal.reset(),
            ('?', _) => self.journal.undo_reset(),
            ('0'..='9', _) => self.options.pen = key as u32 - '0' as u32,
            ('A'..='Z', _) => {
                self.picture = vec![key as u8, 0xFF, 0];
                self.shared.ink = Some(key.into());
                ctx.store("picture.png", Some(self.picture.clone()));
            }
            _ if key.is_alphabetic() => self.text.push(key),
            _ => {}
        }
    }
}

impl Game for Notebook {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        match event {
            Event::Text(key) => self.type_key(key, ctx),
            Event::Key(press) if press.key == Key::Escape => return ctx.leave(),
            Event::Key(press) if press.key == Key::F(1) => return ctx.open_menu(),
            Event::Key(press) if press.key == Key::F(4) => return ctx.exit(),
            _ => return,
        }
        ctx.save();
    }

    fn update(&mut self, dt: Duration, _: &mut Context) -> Wake {
        if !self.text.is_empty() {
            self.seconds += dt.as_secs() as u32;
        }
        Wake::OnInput
    }

    fn draw(&self, canvas: &mut Canvas) {
        let picture = self.picture.first().map_or(' ', |&byte| byte.into());
        let ink = self.shared.ink.and_then(char::from_u32).unwrap_or(' ');
        canvas.mark(format_args!("page {}", self.text), Rect::default());
        canvas.mark(format_args!("pen {}", self.options.pen), Rect::default());
        canvas.mark(format_args!("picture {picture}"), Rect::default());
        canvas.mark(format_args!("ink {ink}"), Rect::default());
    }

    fn save(&self) -> Saved {
        self.record(Outcome::Unfinished);
        Saved::default().profile(&self.options).family_profile(&self.shared)
    }
}
