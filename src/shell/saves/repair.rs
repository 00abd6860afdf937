//! Putting an owner's saves in order before it uses them.

use super::notice::Notice;
use super::owner::{Inspection, Owner};
use crate::kit::Reason;
use crate::kit::document::{self, Damage, Merge};
use crate::platform::storage::{Items, Moved, Storage, backup_name};
use crate::registry::{Opened, Role};

/// Sets unusable saves aside, takes back those that have become usable, and restores backups.
pub struct Repair<'a> {
    pub owner: Owner<'a>,
    pub storage: &'a Storage,
    pub notices: &'a mut Vec<Notice>,
}

impl Repair<'_> {
    /// Repairs one save. `read` is what the owner was given for it. Returns what it should use.
    pub fn run(&mut self, save: &Opened, read: Result<Option<Vec<u8>>, Reason>) -> Option<Vec<u8>> {
        let name = &save.name;
        let mut content = match read {
            Ok(content) => content,
            Err(reason) => {
                // It may well be intact, so it stays where it is.
                self.notices.push(Notice::Unreadable { name: name.clone(), reason });
                return self.sound_backup(save);
            }
        };
        if let Some(damage) = save.damage {
            content = self.replace_unusable(save, content, damage);
        }
        // After a failure nothing has been counted twice, and the next start tries again.
        if self.take_back(save, &mut content).is_err() {
            return content;
        }
        match (&content, save.role) {
            (None, Role::Profile(_)) if save.damage.is_none() => self.restore_missing(save),
            (Some(profile), Role::Profile(_)) => {
                if self.storage.read(&backup_name(name)).is_ok_and(|backup| backup != content) {
                    self.storage.back_up(name, profile.clone());
                }
                content
            }
            _ => content,
        }
    }

    /// Sets a save aside, and puts its last good copy, if there is one, in its place.
    fn replace_unusable(
        &mut self,
        save: &Opened,
        unusable: Option<Vec<u8>>,
        damage: Damage,
    ) -> Option<Vec<u8>> {
        let name = &save.name;
        let backup = self.sound_backup(save).filter(|_| damage == Damage::Broken);
        let mut kept_as = name.clone();
        // If this fails, the next change to the save does the same.
        let _ = self.storage.exclusively(|items| {
            // Another copy may have got here first.
            if items.get(name)? != unusable {
                return Ok(());
            }
            kept_as = items.set_aside(name, damage)?;
            items.put(name, backup.as_deref())
        });
        let has_backup = backup.is_some();
        self.notices.push(Notice::Moved(Moved::Unusable { kept_as, damage, has_backup }));
        backup
    }

    /// Brings back the last good copy of a profile that has vanished.
    fn restore_missing(&mut self, save: &Opened) -> Option<Vec<u8>> {
        let (name, backup) = (&save.name, self.sound_backup(save)?);
        // If this fails, the next change to the profile does the same.
        let _ = self.storage.exclusively(|items| match items.get(name)? {
            None => items.put(name, Some(&backup)),
            Some(_) => Ok(()),
        });
        self.notices.push(Notice::Restored { name: name.clone() });
        Some(backup)
    }

    /// Takes back what an older release, or one that failed to read it, has set aside.
    fn take_back(&mut self, save: &Opened, content: &mut Option<Vec<u8>>) -> Result<(), Reason> {
        let (name, storage) = (&save.name, self.storage);
        for (kept_as, kept) in storage.written().kept(name)? {
            // The first test spares starting a game for each file that is plainly broken.
            let is_document = matches!(save.role, Role::Bytes) || document::has_version(&kept);
            if !is_document || self.inspect(name, &kept).damage(name).is_some() {
                continue;
            }
            storage.exclusively(|items| {
                items.finish_pending(name)?;
                if items.get(&kept_as)?.as_ref() == Some(&kept) {
                    self.take_one_back(save, (&kept_as, &kept), items)?;
                }
                *content = items.get(name)?;
                Ok(())
            })?;
        }
        Ok(())
    }

    fn take_one_back(
        &mut self,
        save: &Opened,
        (kept_as, kept): (&str, &[u8]),
        items: Items,
    ) -> Result<(), Reason> {
        let name = &save.name;
        let taken = match (items.get(name)?, save.role) {
            (None, _) => kept.to_vec(),
            // The player has copied it back by hand.
            (Some(present), _) if present == kept => return items.put(kept_as, None),
            (Some(present), Role::Profile(merge)) => match add_profiles(merge, &present, kept) {
                Some(sum) => sum,
                None => return Ok(()),
            },
            (Some(_), Role::Bytes) => return Ok(()),
            (Some(present), Role::Progress) if self.inspect(name, &present).can_continue => {
                if let Some(kept_as) = items.keep_other_game(name, kept)? {
                    let notice = Notice::other_game(self.owner, name, kept, Some(kept_as));
                    self.notices.extend(notice);
                }
                return items.put(kept_as, None);
            }
            (Some(_), Role::Progress) => kept.to_vec(),
        };
        if matches!(save.role, Role::Profile(_)) {
            return items.put_both((name, &taken), (kept_as, None));
        }
        items.put(name, Some(&taken))?;
        items.put(kept_as, None)
    }

    /// A profile's last good copy, if its owner accepts it.
    fn sound_backup(&self, save: &Opened) -> Option<Vec<u8>> {
        let name = &save.name;
        let Role::Profile(_) = save.role else { return None };
        let backup = self.storage.read(&backup_name(name)).ok()??;
        self.inspect(name, &backup).damage(name).is_none().then_some(backup)
    }

    fn inspect(&self, name: &str, bytes: &[u8]) -> Inspection {
        self.owner.inspect_with(name, bytes, &mut |other| self.storage.read(other).ok()?)
    }
}

/// The sum of two profiles that both began as the default. The later one's settings win.
fn add_profiles(merge: Merge, later: &[u8], earlier: &[u8]) -> Option<Vec<u8>> {
    merge(later, None, Some(earlier)).ok()
}
