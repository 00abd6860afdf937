//! What a game is started from.

use super::{Entry, Item};
use crate::kit::document::{self, Damage, Merge};
use crate::kit::{Document, Profile, Screen};
use std::any::Any;

/// What a game is started from.
///
/// Read all of the game's saves here, every time. The shell also starts a game without showing
/// it, to learn which saves it has and whether they are sound.
pub struct Start<'a> {
    pub(crate) entry: Entry,
    pub(crate) screen: Screen,
    pub(crate) seed: u64,
    pub(crate) is_seed_chosen: bool,
    pub(crate) read: &'a mut dyn FnMut(&str) -> Option<Vec<u8>>,
    pub(crate) opened: Vec<Opened>,
    pub(crate) memory: Option<Box<dyn Any>>,
}

/// A save that a game asked for.
#[derive(Clone)]
pub(crate) struct Opened {
    pub name: String,
    pub role: Role,
    /// Why the game could not use it.
    pub damage: Option<Damage>,
}

/// What a save is to its game, which decides how two of them are combined.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    Progress,
    Profile(Merge),
    Bytes,
}

impl<'a> Start<'a> {
    /// A start with nothing chosen and nothing remembered. `read` gives a save by its name.
    pub(crate) fn new(
        entry: Entry,
        screen: Screen,
        read: &'a mut dyn FnMut(&str) -> Option<Vec<u8>>,
    ) -> Self {
        Self {
            entry,
            screen,
            seed: 0,
            is_seed_chosen: false,
            read,
            opened: Vec::new(),
            memory: None,
        }
    }

    /// The screen at the start.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The seed for all of the game's randomness.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether the player chose the seed, and so wants a new game from it, not the saved one.
    pub fn is_seed_chosen(&self) -> bool {
        self.is_seed_chosen
    }

    /// The saved game in progress, if there is one and `restore` finds it possible.
    /// The shell sets any other aside and tells the player.
    pub fn progress<D: Document, T>(&mut self, restore: impl FnOnce(D) -> Option<T>) -> Option<T> {
        let read = |bytes: &[u8]| restore(document::decode(bytes)?).ok_or(Damage::Broken);
        self.load(Item::PROGRESS, Role::Progress, read)
    }

    /// The saved profile if `is_possible` holds for it, and otherwise its last good copy or the
    /// default one.
    pub fn profile<P: Profile>(&mut self, is_possible: impl FnOnce(&P) -> bool) -> P {
        self.load_profile(Item::PROFILE, is_possible).unwrap_or_default()
    }

    /// A further document that is kept and merged as a profile is, such as a list of kept games.
    /// Its name is a plain word other than `game`, `profile` and `family`.
    pub fn document<P: Profile>(&mut self, name: &str, is_possible: impl FnOnce(&P) -> bool) -> P {
        self.load_profile(Item::Document(name), is_possible).unwrap_or_default()
    }

    /// The profile that all games of this one's [family](Entry::family) share, once there is one.
    pub fn family_profile<P: Profile>(
        &mut self,
        is_possible: impl FnOnce(&P) -> bool,
    ) -> Option<P> {
        self.load_profile(Item::Family, is_possible)
    }

    /// A look at the profile of the game with this id, to fill a new family profile from.
    pub fn profile_of<D: Document>(&mut self, id: &'static str) -> Option<D> {
        let name = Item::PROFILE.name(&Entry { id, ..self.entry });
        document::decode(&(self.read)(&name)?).ok()
    }

    /// What the game last gave to [`Saved::memory`](super::Saved::memory) since the program was
    /// opened.
    pub fn memory<T: Any>(&mut self) -> Option<T> {
        self.memory.take()?.downcast().ok().map(|value| *value)
    }

    /// What [`Context::store`](crate::kit::Context::store) kept under this name, if `restore` can
    /// read it.
    pub fn stored<T>(&mut self, name: &str, restore: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        self.load(Item::Bytes(name), Role::Bytes, |bytes| restore(bytes).ok_or(Damage::Broken))
    }

    fn load_profile<P: Profile>(
        &mut self,
        item: Item,
        is_possible: impl FnOnce(&P) -> bool,
    ) -> Option<P> {
        let read =
            |bytes: &[u8]| Some(document::decode(bytes)?).filter(is_possible).ok_or(Damage::Broken);
        self.load(item, Role::Profile(document::merge::<P>), read)
    }

    fn load<T>(
        &mut self,
        item: Item,
        role: Role,
        read: impl FnOnce(&[u8]) -> Result<T, Damage>,
    ) -> Option<T> {
        let name = item.name(&self.entry);
        let loaded = (self.read)(&name).map(|bytes| read(&bytes)).transpose();
        self.opened.retain(|earlier| earlier.name != name);
        self.opened.push(Opened { name, role, damage: loaded.as_ref().err().copied() });
        loaded.ok()?
    }
}
