//! A game with every kind of save, in which each typed letter is a move.
//!
//! `VERSION` is the version of its saves, so that one test can run an older and a newer release.

use igroteka::kit::{Canvas, Context, Document, Event, Key, Phrase, Profile, Rect, Wake};
use igroteka::kit::{from_json, merge_count, merge_setting};
use igroteka::registry::{Entry, Game, Registry, Saved, Start};
use igroteka::testing::{Disk, Player, Setup};
use nanoserde::{DeJson, SerJson};
use std::time::Duration;

pub const GAME: &str = "notebook.game.json";
pub const PROFILE: &str = "notebook.profile.json";
pub const PICTURE: &str = "notebook.picture.png";

pub fn entry<const VERSION: u32>(id: &'static str) -> Entry {
    Entry::new(id, Phrase::new("Тетрадь", "Notebook"), start::<VERSION>).family("paper")
}

pub fn release<const VERSION: u32>(disk: &Disk) -> Setup {
    Setup::new(Registry::default().with(entry::<VERSION>("notebook"))).disk(disk)
}

pub fn open(disk: &Disk) -> Player {
    release::<1>(disk).open("notebook")
}

/// A disk on which these letters have been typed.
pub fn disk_with(letters: &str) -> Disk {
    let disk = Disk::default();
    open(&disk).type_text(letters);
    disk
}

/// What the game marks as `NAME VALUE`.
#[track_caller]
pub fn shown(player: &Player, name: &str) -> String {
    let mut scene = player.scene().into_iter();
    let value = scene.find_map(|(mark, _)| Some(mark.strip_prefix(name)?.trim().to_owned()));
    value.expect("the game is open")
}

/// The page's text, and the count of all letters ever typed.
#[track_caller]
pub fn state(player: &Player) -> (String, u32) {
    (shown(player, "page"), shown(player, "typed").parse().unwrap())
}

#[track_caller]
pub fn expect(player: &Player, page: &str, typed: u32) {
    assert_eq!(state(player), (page.to_owned(), typed));
}

/// Declares a document whose version is the release's.
macro_rules! versioned {
    ($name:ident($inner:ty)) => {
        #[derive(Default)]
        struct $name<const VERSION: u32>($inner);

        impl<const VERSION: u32> SerJson for $name<VERSION> {
            fn ser_json(&self, depth: usize, state: &mut nanoserde::SerJsonState) {
                self.0.ser_json(depth, state);
            }
        }

        impl<const VERSION: u32> DeJson for $name<VERSION> {
            fn de_json(
                state: &mut nanoserde::DeJsonState,
                text: &mut std::str::Chars,
            ) -> Result<Self, nanoserde::DeJsonErr> {
                DeJson::de_json(state, text).map(Self)
            }
        }

        impl<const VERSION: u32> Document for $name<VERSION> {
            const VERSION: u32 = VERSION;

            fn migrate(_version: u32, json: &str) -> Option<Self> {
                from_json(json).ok()
            }
        }
    };
}

#[derive(Clone, Default, DeJson, SerJson)]
struct Page {
    text: String,
    /// It runs once there is any text.
    seconds: u64,
}

#[derive(Clone, Default, DeJson, SerJson)]
struct Tally {
    typed: u32,
    /// A setting: the last digit that was typed.
    pen: u32,
}

versioned!(StoredPage(Page));
versioned!(StoredTally(Tally));

impl<const VERSION: u32> Profile for StoredTally<VERSION> {
    fn merge(&self, before: &Self, theirs: Self) -> Self {
        Self(Tally {
            typed: merge_count(self.0.typed, before.0.typed, theirs.0.typed),
            pen: merge_setting(&self.0.pen, &before.0.pen, theirs.0.pen),
        })
    }
}

struct Notebook<const VERSION: u32> {
    page: Page,
    tally: Tally,
    /// The family's own count, of pictures that were drawn.
    shared: Tally,
    picture: Vec<u8>,
}

fn start<const VERSION: u32>(start: &mut Start) -> Box<dyn Game> {
    let is_possible = |tally: &StoredTally<VERSION>| tally.0.pen < 10;
    let page = start.progress(|page: StoredPage<VERSION>| Some(page.0));
    Box::new(Notebook::<VERSION> {
        page: page.unwrap_or_default(),
        tally: start.profile(is_possible).0,
        shared: start.family_profile(|_: &StoredTally<1>| true).unwrap_or_default().0,
        picture: start.stored("picture.png", |bytes| Some(bytes.to_vec())).unwrap_or_default(),
    })
}

impl<const VERSION: u32> Game for Notebook<VERSION> {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        match event {
            Event::Text('.') => self.page = Page::default(),
            Event::Text(digit @ '0'..='9') => self.tally.pen = digit as u32 - '0' as u32,
            Event::Text(capital @ 'A'..='Z') => {
                self.picture = vec![capital as u8, 0xFF, 0];
                self.shared.typed += 1;
                ctx.store("picture.png", Some(self.picture.clone()));
            }
            Event::Text(letter) => {
                self.page.text.push(letter);
                self.tally.typed += 1;
            }
            Event::Key(press) if press.key == Key::Escape => return ctx.leave(),
            Event::Key(press) if press.key == Key::F(1) => return ctx.open_menu(),
            _ => return,
        }
        ctx.save();
    }

    fn update(&mut self, dt: Duration, _: &mut Context) -> Wake {
        if !self.page.text.is_empty() {
            self.page.seconds += dt.as_secs();
        }
        Wake::OnInput
    }

    fn draw(&self, canvas: &mut Canvas) {
        let picture = self.picture.first().map_or(' ', |&byte| byte.into());
        canvas.mark(format_args!("page {}", self.page.text), Rect::default());
        canvas.mark(format_args!("typed {}", self.tally.typed), Rect::default());
        canvas.mark(format_args!("pen {}", self.tally.pen), Rect::default());
        canvas.mark(format_args!("picture {picture}"), Rect::default());
        canvas.mark(format_args!("drawn {}", self.shared.typed), Rect::default());
    }

    fn save(&self) -> Saved {
        let saved = Saved::default()
            .progress(&StoredPage::<VERSION>(self.page.clone()))
            .profile(&StoredTally::<VERSION>(self.tally.clone()))
            .family_profile(&StoredTally::<1>(self.shared.clone()));
        if self.page.text.is_empty() { saved.finished() } else { saved }
    }
}
