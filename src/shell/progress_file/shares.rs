//! Which device added what to a profile, so that no progress file is counted twice.
//!
//! A profile is the sum of its devices' shares. A share is itself a profile: what one device would
//! have if it had never loaded a file. Loading adds only what a share has gained since it was last
//! seen here, whichever way it came and however often.

use crate::kit::document::{Damage, Merge};
use crate::kit::{Document, from_json};
use nanoserde::{DeJson, SerJson};

/// What one device has added to a profile.
#[derive(Clone, DeJson, SerJson, PartialEq)]
pub struct Share {
    device: String,
    /// Raised whenever the share changes.
    serial: u32,
    profile: String,
}

/// The shares of one profile on this device. They change only when a file is saved or loaded.
#[derive(Clone, DeJson, SerJson, PartialEq)]
pub struct Shares {
    /// This device's random name.
    device: String,
    /// The profile when the shares last added up to it. Any change since was made here.
    sum: String,
    shares: Vec<Share>,
}

impl Document for Shares {
    const VERSION: u32 = 1;
}

impl Shares {
    /// The name that a profile's shares are stored under.
    pub fn name(profile_name: &str) -> String {
        format!("{profile_name}.shares")
    }

    /// The stored shares, if this release can work with them.
    pub fn read(stored: &[u8], merge: Merge) -> Option<Self> {
        // They hold several profiles, so the limit on a document's size is not theirs.
        let shares: Self = from_json(str::from_utf8(stored).ok()?).ok()?;
        merge(shares.sum(), None, None).is_ok().then_some(shares)
    }

    /// The shares that add up to `profile`: the `stored` ones, with all that has changed since
    /// given to this device. Without any, it is all this device's, under `random_name`.
    pub fn of(profile: &[u8], stored: Option<&[u8]>, merge: Merge, random_name: &str) -> Self {
        let caught_up = stored.and_then(|stored| {
            let mut shares = Self::read(stored, merge)?;
            shares.catch_up(&String::from_utf8_lossy(profile), merge).ok()?;
            Some(shares)
        });
        caught_up.unwrap_or_else(|| {
            let text = String::from_utf8_lossy(profile).into_owned();
            let share = Share { device: random_name.to_owned(), serial: 1, profile: text };
            Self::from_elsewhere(profile, vec![share], random_name)
        })
    }

    /// The shares of a `profile` that comes whole from a file.
    pub fn from_elsewhere(profile: &[u8], shares: Vec<Share>, random_name: &str) -> Self {
        let sum = String::from_utf8_lossy(profile).into_owned();
        Self { device: random_name.to_owned(), sum, shares }
    }

    /// The profile that the shares add up to.
    pub fn sum(&self) -> &[u8] {
        self.sum.as_bytes()
    }

    /// The shares, the one that changed last first.
    pub fn list(&self) -> &[Share] {
        &self.shares
    }

    /// Adds to this device's share whatever has made the sum into `profile`.
    fn catch_up(&mut self, profile: &str, merge: Merge) -> Result<(), Damage> {
        if profile == self.sum {
            return Ok(());
        }
        let own = self.find(&self.device);
        let before = own.map(|own| &*own.profile);
        let share = Share {
            device: self.device.clone(),
            serial: own.map_or(1, |own| own.serial.saturating_add(1)),
            profile: merge_text(merge, profile, Some(&self.sum), before)?,
        };
        self.replace(share);
        profile.clone_into(&mut self.sum);
        Ok(())
    }

    /// Adds to the sum what a share from a file has gained since it was last seen here.
    pub fn add(&mut self, share: &Share, merge: Merge) -> Result<(), Damage> {
        let known = self.find(&share.device);
        if known.is_some_and(|known| known.serial >= share.serial) {
            return Ok(());
        }
        // The sum takes the part of "our change", so that a setting chosen here stays.
        let before = known.map(|known| &*known.profile);
        self.sum = merge_text(merge, &self.sum, before, Some(&share.profile))?;
        self.replace(share.clone());
        Ok(())
    }

    fn find(&self, device: &str) -> Option<&Share> {
        self.shares.iter().find(|share| share.device == device)
    }

    fn replace(&mut self, share: Share) {
        self.shares.retain(|other| other.device != share.device);
        self.shares.insert(0, share);
    }
}

impl Share {
    /// Why the share cannot be read as a profile.
    pub fn check(&self, merge: Merge) -> Result<(), Damage> {
        merge(self.profile.as_bytes(), None, None).map(drop)
    }
}

fn merge_text(
    merge: Merge,
    ours: &str,
    before: Option<&str>,
    theirs: Option<&str>,
) -> Result<String, Damage> {
    let merged = merge(ours.as_bytes(), before.map(str::as_bytes), theirs.map(str::as_bytes))?;
    String::from_utf8(merged).map_err(|_| Damage::Broken)
}
