//! Whose saves there are, and asking an owner what it makes of them.

use crate::kit::document::{self, Damage};
use crate::kit::{Lang, Screen, vec2};
use crate::registry::{Entry, Opened, Registry, Role, Start};
use crate::shell::settings::Settings;

/// Gives the content of a save by its name.
pub type Reader<'a> = &'a mut dyn FnMut(&str) -> Option<Vec<u8>>;

/// A part of the program that has saves.
#[derive(Clone, Copy)]
pub enum Owner<'a> {
    Settings,
    Game(&'a Entry),
}

/// What an owner made of its saves.
pub struct Inspection {
    pub opened: Vec<Opened>,
    /// Whether it has a stored game in progress that is worth continuing.
    pub can_continue: bool,
}

impl<'a> Owner<'a> {
    /// The settings, and then every game.
    pub fn all(registry: &'a Registry) -> impl Iterator<Item = Self> {
        [Self::Settings].into_iter().chain(registry.entries().iter().map(Self::Game))
    }

    /// Has the owner read its saves. A game is started for this, unseen, and dropped.
    pub fn inspect(self, read: Reader) -> Inspection {
        let Self::Game(&entry) = self else {
            let damage = read(Settings::FILE).and_then(|bytes| read_settings(&bytes).err());
            let role = Role::Profile(document::merge::<Settings>);
            let opened = vec![Opened { name: Settings::FILE.to_owned(), role, damage }];
            return Inspection { opened, can_continue: false };
        };
        let mut found = Vec::new();
        let mut read = |name: &str| read(name).inspect(|_| found.push(name.to_owned()));
        let screen = Screen::new(vec2(entry.window.0.into(), entry.window.1.into()), Lang::En);
        let mut start = Start::new(entry, screen, &mut read);
        let progress = (entry.start)(&mut start).save().take_progress();
        let opened = start.opened;
        let is_loaded = |save: &Opened| {
            matches!(save.role, Role::Progress)
                && save.damage.is_none()
                && found.contains(&save.name)
        };
        let is_unfinished = progress.is_some_and(|game| !document::is_finished(&game));
        Inspection { can_continue: is_unfinished && opened.iter().any(is_loaded), opened }
    }

    /// Like [`Owner::inspect`], with `bytes` in place of the save `name`.
    pub fn inspect_with(self, name: &str, bytes: &[u8], read: Reader) -> Inspection {
        self.inspect(&mut |other| if other == name { Some(bytes.to_vec()) } else { read(other) })
    }
}

impl Inspection {
    /// Why the owner could not use the save `name`.
    pub fn damage(&self, name: &str) -> Option<Damage> {
        self.opened.iter().find(|save| save.name == name)?.damage
    }
}

/// The settings in these bytes, if they are possible.
pub fn read_settings(bytes: &[u8]) -> Result<Settings, Damage> {
    Some(document::decode(bytes)?).filter(Settings::is_possible).ok_or(Damage::Broken)
}
