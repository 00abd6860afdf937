//! Merging a progress file into the saves.

use super::format::{Contents, Refusal, Save};
use super::{Device, Shares};
use crate::kit::document::{self, Damage, Merge};
use crate::kit::{File, Reason};
use crate::platform::storage::{Items, backup_name};
use crate::registry::{Opened, Role};
use crate::shell::saves::{Notice, Owner};

/// What loading a file did.
pub struct Loaded {
    pub has_added: bool,
    /// Whether the file has saves that no game of this program asked for.
    pub has_skipped: bool,
}

/// What is to be done with one save of the file.
enum Step {
    Nothing,
    Put(Vec<u8>),
    PutProfile {
        shares: Shares,
        has_added: bool,
    },
    /// Both have a game in progress, and the player may choose.
    Offer(Vec<u8>),
}

/// Checks the whole file, and then adds it to what is here. A file that is refused changes
/// nothing. After a failure to write, loading it again adds the rest.
pub fn load(mut device: Device, file: &File) -> Result<Loaded, Refusal> {
    let contents = Contents::read(&file.bytes, device.program)?;
    check(&contents, &device)?;
    let all = device.open_all()?;
    let in_file = all.iter().filter_map(|(owner, opened)| {
        Some(Incoming {
            owner: *owner,
            opened,
            save: contents.find(&opened.name)?,
            contents: &contents,
        })
    });
    let in_file: Vec<Incoming> = in_file.collect();
    let has_skipped = in_file.len() < contents.saves.len();
    let mut loaded = Loaded { has_added: false, has_skipped };
    let mut refusal = None;
    let saves = device.saves;
    saves.storage.exclusively(|items| {
        let steps = in_file.iter().map(|incoming| incoming.plan(items, &device.random_name));
        match steps.collect::<Result<Vec<Step>, Refusal>>() {
            Err(cause) => refusal = Some(cause),
            Ok(steps) => {
                for (incoming, step) in in_file.iter().zip(steps) {
                    loaded.has_added |= incoming.carry_out(step, items, &mut saves.notices)?;
                }
            }
        }
        Ok(())
    })?;
    refusal.map_or(Ok(loaded), Err)
}

/// Has every owner read the file's saves as if they were its own.
fn check(contents: &Contents, device: &Device) -> Result<(), Refusal> {
    for owner in Owner::all(device.registry) {
        for opened in owner.inspect(&mut |name| contents.find(name)?.bytes()).opened {
            let refuse = |damage| Refusal::of_damage(&opened.name, damage);
            opened.damage.map_or(Ok(()), Err).map_err(refuse)?;
            if let (Role::Profile(merge), Some(save)) = (opened.role, contents.find(&opened.name)) {
                if save.shares.is_empty() {
                    return Err(refuse(Damage::Broken));
                }
                save.shares.iter().try_for_each(|share| share.check(merge)).map_err(refuse)?;
            }
        }
    }
    Ok(())
}

/// A save of the file that this program has a use for.
struct Incoming<'a> {
    owner: Owner<'a>,
    opened: &'a Opened,
    save: &'a Save,
    contents: &'a Contents,
}

impl Incoming<'_> {
    fn plan(&self, items: Items, random_name: &str) -> Result<Step, Refusal> {
        let name = &self.opened.name;
        items.finish_pending(name)?;
        let theirs = self.save.bytes().unwrap_or_default();
        Ok(match (self.opened.role, items.get(name)?) {
            (Role::Profile(merge), ours) => self.plan_profile(ours, merge, items, random_name)?,
            (_, None) => Step::Put(theirs),
            (Role::Bytes, Some(_)) => Step::Nothing,
            (Role::Progress, Some(ours)) if ours == theirs => Step::Nothing,
            (Role::Progress, Some(ours)) => {
                let here =
                    self.owner.inspect_with(name, &ours, &mut |name| items.get(name).ok()?);
                let there = self.owner.inspect(&mut |name| self.contents.find(name)?.bytes());
                match (here.can_continue, there.can_continue) {
                    (_, false) => Step::Nothing,
                    (false, true) => Step::Put(theirs),
                    (true, true) => Step::Offer(theirs),
                }
            }
        })
    }

    fn plan_profile(
        &self,
        ours: Option<Vec<u8>>,
        merge: Merge,
        items: Items,
        random_name: &str,
    ) -> Result<Step, Refusal> {
        let name = &self.opened.name;
        let is_included = |ours: &Vec<u8>| self.save.includes == Some(crc32fast::hash(ours));
        let Some(ours) = ours.filter(|ours| !is_included(ours)) else {
            let theirs = self.save.bytes().unwrap_or_default();
            let shares = Shares::from_elsewhere(&theirs, self.save.shares.clone(), random_name);
            return Ok(Step::PutProfile { shares, has_added: true });
        };
        let stored = items.get(&Shares::name(name))?;
        let mut shares = Shares::of(&ours, stored.as_deref(), merge, random_name);
        let refuse = |damage| Refusal::of_damage(name, damage);
        for share in &self.save.shares {
            shares.add(share, merge).map_err(refuse)?;
        }
        let sum = shares.sum();
        let inspection = self.owner.inspect_with(name, sum, &mut |name| items.get(name).ok()?);
        inspection.damage(name).map_or(Ok(()), Err).map_err(refuse)?;
        Ok(Step::PutProfile { has_added: sum != ours, shares })
    }

    /// Returns whether the step added anything.
    fn carry_out(
        &self,
        step: Step,
        items: Items,
        notices: &mut Vec<Notice>,
    ) -> Result<bool, Reason> {
        let name = &self.opened.name;
        match step {
            Step::Nothing => Ok(false),
            Step::Put(bytes) => items.put(name, Some(&bytes)).map(|()| true),
            Step::PutProfile { shares, has_added } => {
                let encoded = document::encode(&shares).into_bytes();
                items.put_both((name, shares.sum()), (&Shares::name(name), Some(&encoded)))?;
                items.put(&backup_name(name), Some(shares.sum()))?;
                Ok(has_added)
            }
            Step::Offer(game) => {
                notices.extend(Notice::other_game(self.owner, name, &game, None));
                Ok(false)
            }
        }
    }
}
