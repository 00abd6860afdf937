//! Making a progress file.

use super::format::{Contents, KIND, Refusal, Save};
use super::{Device, Shares};
use crate::kit::document::{self, Merge};
use crate::kit::{Date, File};
use crate::platform::Storage;
use crate::registry::Role;
use nanoserde::SerJson;

/// A file with all that is stored, and all that is waiting to be: it also serves on a full disk.
pub fn save(mut device: Device, today: Date) -> Result<File, Refusal> {
    let mut contents = Contents::new(device.program);
    for (_, opened) in device.open_all()? {
        let (name, storage) = (&opened.name, &device.saves.storage);
        // Changes of other copies and a load that was cut short must be in before counting.
        let _ = storage.exclusively(|items| items.finish_pending(name));
        let Some(bytes) = storage.read(name)? else { continue };
        contents.saves.push(match opened.role {
            Role::Profile(merge) => with_shares(name, bytes, merge, &device.random_name, storage)?,
            Role::Progress | Role::Bytes => Save::new(name, bytes),
        });
    }
    let name = format!("{}-progress-{today}.json", device.program);
    KIND.admit(File { name, bytes: contents.serialize_json().into_bytes() }).map_err(Refusal::File)
}

/// A profile with its shares, which are brought up to date and stored.
fn with_shares(
    name: &str,
    bytes: Vec<u8>,
    merge: Merge,
    random_name: &str,
    storage: &Storage,
) -> Result<Save, Refusal> {
    let stored = storage.read(&Shares::name(name))?;
    let shares = Shares::of(&bytes, stored.as_deref(), merge, random_name);
    let mut save = Save::new(name, bytes);
    save.shares = shares.list().to_vec();
    let encoded = Some(document::encode(&shares).into_bytes());
    if encoded != stored {
        storage.write(&Shares::name(name), encoded);
    }
    if storage.exclusively(|_| Ok(())).is_err() {
        save.includes = storage.written().get(name)?.map(|written| crc32fast::hash(&written));
    }
    Ok(save)
}
