//! The progress file: all games, settings and pictures, to keep or to take to another device.

mod format;
mod load;
mod save;
mod shares;
mod text;

pub use format::{KIND, Refusal};
pub use load::{Loaded, load};
pub use save::save;
pub use text::{MAY_ERASE, add_menu_rows, report_loading, report_saving};

use super::saves::{Notice, Owner, Saves};
use crate::platform::Storage;
use crate::registry::{Opened, Registry, Role};
use shares::Shares;
use std::hash::{BuildHasher, RandomState};

/// What saving and loading both work with.
pub struct Device<'a> {
    /// The program's id.
    program: &'a str,
    registry: &'a Registry,
    saves: &'a mut Saves,
    /// The name that this device gives itself in a profile's shares, if it has none there yet.
    random_name: String,
}

impl<'a> Device<'a> {
    pub fn new(program: &'a str, registry: &'a Registry, saves: &'a mut Saves, seed: u64) -> Self {
        // In a page only the seed is random, and in a test only the hasher.
        let random_name = format!("{:016x}", RandomState::new().hash_one(seed));
        Self { program, registry, saves, random_name }
    }

    /// Every save that the program may have, once each and repaired, with an owner of it.
    fn open_all(&mut self) -> Result<Vec<(Owner<'a>, Opened)>, Refusal> {
        let mut all: Vec<(Owner, Opened)> = Vec::new();
        for owner in Owner::all(self.registry) {
            let mut opened = Vec::new();
            self.saves.open(owner, &mut |read| {
                opened = owner.inspect(read).opened;
                opened.clone()
            });
            opened.retain(|save| all.iter().all(|(_, other)| other.name != save.name));
            all.extend(opened.into_iter().map(|save| (owner, save)));
        }
        let unreadable = self.saves.notices.iter().find_map(|notice| match notice {
            Notice::Unreadable { reason, .. } => Some(reason.clone()),
            _ => None,
        });
        unreadable.map_or(Ok(all), |reason| Err(reason.into()))
    }
}

/// Forgets who added what to a profile that is gone, so that a progress file can bring it all back.
/// The shares of a newer release's profile wait for that release.
pub fn forget_shares(save: &Opened, storage: &Storage) {
    let Role::Profile(merge) = save.role else { return };
    let name = Shares::name(&save.name);
    let is_ours = |stored: Vec<u8>| Shares::read(&stored, merge).is_some();
    if storage.read(&name).is_ok_and(|stored| stored.is_some_and(is_ours)) {
        storage.write(&name, None);
    }
}
